"""Card text as sentences of stemmed words, so that the grammar needn't know case, plurals or agreement."""

from __future__ import annotations

import re
from dataclasses import dataclass

from cardwright.engine.errors import CardwrightError

NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
SAME_WORDS = {
    "an": "a",
    "are": "is",
    "has": "have",
    "does": "do",
    "fewer": "less",
    "cannot": "can't",
    "whenever": "when",
    "towards": "toward",
    "defence": "defense",
    "center": "centre",
    "color": "colour",
    "owners'": "owner's",
    "anti-clockwise": "anticlockwise",
    "counter-clockwise": "counterclockwise",
    "facedown": "face-down",
    "faceup": "face-up",
    "this": "this",
    **{word: str(number) for number, word in enumerate(NUMBERS)},
}
PLAIN_MARKS = str.maketrans({"’": "'", "‘": "'", "−": "-", "–": "-"})
WORD = re.compile(r"[+-]?[0-9]+(?![\w'])|\w+(?:['-]\w+)*'?|\S")
SENTENCE_END = re.compile(r"[.!](?!\d)")


class TextError(CardwrightError):
    """Card text that isn't understood. `suggestion` is the nearest thing that would be, if any is near."""

    def __init__(self, reason: str, suggestion: str = "") -> None:
        super().__init__(f'{reason} Did you mean "{suggestion}"?' if suggestion else reason)
        self.reason = reason
        self.suggestion = suggestion


def stem(word: str) -> str:
    word = word.lower()
    if word in SAME_WORDS:
        return SAME_WORDS[word]
    if len(word) <= 3 or not word.endswith("s") or word.endswith(("ss", "'s")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("oes", "shes", "ches", "xes", "sses")) else word[:-1]


@dataclass(frozen=True)
class Sentence:
    """The words as printed, without the full stop."""

    words: tuple[str, ...]

    @property
    def stems(self) -> list[str]:
        return [stem(word) for word in self.words]

    @property
    def stemmed(self) -> str:
        return " ".join(self.stems)

    def index_at(self, offset: int) -> int:
        """Which word stands at this offset into `stemmed`."""
        return self.stemmed.count(" ", 0, offset)

    def between(self, start: int, end: int) -> Sentence:
        return Sentence(self.words[self.index_at(start) : self.index_at(end) + 1])

    def with_word(self, at: int, word: str) -> Sentence:
        cased = word.capitalize() if self.words[at][:1].isupper() else word
        return Sentence((*self.words[:at], cased, *self.words[at + 1 :]))

    def __str__(self) -> str:
        return re.sub(r" ([,:])", r"\1", " ".join(self.words))


def sentences(text: str) -> list[Sentence]:
    split = (tuple(WORD.findall(part)) for part in SENTENCE_END.split(text.translate(PLAIN_MARKS)))
    return [Sentence(words) for words in split if words]
