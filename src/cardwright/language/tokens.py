"""The first stage of reading: text becomes sentences of plain words, so that the grammar needn't know case, plurals,
abbreviations, synonyms or number words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
NUMBER_WORDS = {word: at for at, word in enumerate(NUMBERS)} | {word: 20 + 10 * at for at, word in enumerate(TENS)}
IRREGULAR = {"an": "a", "are": "is", "has": "have", "does": "do", "goes": "go", "dice": "die"}
SECOND_PERSON = {"they": "you", "their": "your"}
# They end in s without being plurals.
WHOLE_WORDS = frozenset(
    {
        "this",
        "its",
        "his",
        "plus",
        "minus",
        "always",
        "bonus",
        "versus",
        "yours",
        "theirs",
        "was",
        "yes",
        "species",
        "previous",
    }
)
PLAIN_MARKS = str.maketrans(
    {
        "’": "'",
        "‘": "'",
        "−": "-",
        "\N{NON-BREAKING HYPHEN}": "-",
        "•": ";",
        "●": ";",
        "×": " x ",
        "≤": "<=",
        "≥": ">=",
        "…": ",",
        "→": ":",
    }
    | dict.fromkeys('"“”*_`{}', " ")
)
MARKUP = re.compile(r"</?(?:b|i|em|strong|u)>", re.IGNORECASE)
LINE_BREAK = re.compile(r"<br\s*/?>|\\n", re.IGNORECASE)
WORD = re.compile(r"w/o?(?!\w)|[+-]?[0-9]+|[^\W\d_]+(?:'(?!s\b)[^\W\d_]+)*|'s\b|(?<=s)'|[<>]=|\S", re.IGNORECASE)
REWRITES = [
    (re.compile(r"(?<=\s)[:;]-?[()DP](?=\s|$)"), " "),
    (re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])|(?<=\d)-(?=[^\W\d_])"), " "),
    (re.compile(r"(?<![\d/+-])(\d+)\s?[-–]\s?(\d+)(?!/)"), r"\1 to \2"),
    (re.compile(r"(?<![+\d-])(\d+)\+(?!\d)"), r"\1 or more"),
    (re.compile(r"(?<=\s)[-–](?=\s)|—|--|->|=>"), " : "),
    (re.compile(r"–"), "-"),
    (re.compile(r"(?<![\w)])([+-]) (?=\d)"), r"\1"),
    (re.compile(r"\.{2,}"), ","),
    *((re.compile(rf"\b{short}\b"), word) for short, word in (("1st", "first"), ("2nd", "second"), ("3rd", "third"))),
    (re.compile(rf"(?:\b(?:{'|'.join(NUMBER_WORDS)}|hundred)[ -]?)*\((\d+)\)", re.IGNORECASE), r"\1"),
    (re.compile(r"(?<=[^\W\d_])- |(?<=\d)- (?=[^\W\d_])"), ", "),
    (re.compile(r"\b(non)(?=[a-z]{4})", re.IGNORECASE), r"\1 "),
    (re.compile(r"\. (?=X (?:is|equals|=) )"), ", where "),
    # The stop of an abbreviation ends no sentence.
    (
        re.compile(
            r"\b((?i:opp|disc|tgt|ctrl|shuf|lv|lvl|max|min|dmg|atk|def|vs|adj|orth|diag|ctr|approx))\.(?=\s*[a-z\d,:+-])"
        ),
        r"\1",
    ),
    (re.compile(r"\b(vs)\.", re.IGNORECASE), r"\1"),
]
ALREADY_PLAIN = re.compile(r"[a-z' ]*")
SENTENCE_END = re.compile(r"[.!?]+(?!\d)")


class Token(NamedTuple):
    word: str
    # As it was written, for messages; and whether it had the -s of a plural or of "draws".
    written: str = ""
    inflected: bool = False


Sentence = tuple[Token, ...]


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    word = word.lower()
    if word in IRREGULAR:
        return IRREGULAR[word]
    if len(word) <= 3 or not word.endswith("s") or word.endswith(("ss", "'s")) or word in WHOLE_WORDS:
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return (
        word[:-2]
        if word.endswith(("oes", "shes", "ches", "xes", "sses", "uses")) and word not in ("uses", "causes")
        else word[:-1]
    )


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    if ALREADY_PLAIN.fullmatch(text) and "non" not in text:
        return text
    text = LINE_BREAK.sub("\n", MARKUP.sub("", text)).translate(PLAIN_MARKS)
    for pattern, replacement in REWRITES:
        text = pattern.sub(replacement, text)
    return text


def words_in(text: str) -> list[Token]:
    tokens: list[Token] = []
    for written in WORD.findall(text):
        lower = written.lower()
        if lower in NUMBER_WORDS or (lower == "hundred" and tokens):
            add_number(tokens, written)
        else:
            word = "'s" if lower == "'" else stem(lower)
            tokens.append(Token(word, written, word != lower and lower.endswith("s") and word != "'s"))
    return tokens


def add_number(tokens: list[Token], written: str) -> None:
    """Number words add up, as in "twenty five" and "one hundred"."""
    last = tokens[-1] if tokens else Token("")
    spelled = last.word.isdecimal() and not last.written.isdecimal()
    if written.lower() == "hundred":
        hundreds = int(last.word) if spelled else 1 if last.word == "a" else 0
        tokens[len(tokens) - bool(hundreds) :] = [Token(str(100 * (hundreds or 1)), f"{last.written} {written}")]
    elif spelled and int(last.word) >= 20 and int(last.word) % (10 if NUMBER_WORDS[written.lower()] < 10 else 100) == 0:
        tokens[-1] = Token(str(int(last.word) + NUMBER_WORDS[written.lower()]), f"{last.written} {written}")
    else:
        tokens.append(Token(str(NUMBER_WORDS[written.lower()]), written))


def written(tokens: Iterable[Token]) -> str:
    return re.sub(r" ([,:;]|'s?(?!\w))", r"\1", " ".join(filter(None, (token.written for token in tokens))))


class Synonyms:
    """Phrases that stand for others. The longest is replaced first, and what it becomes isn't looked at again."""

    def __init__(self, pairs: Mapping[str, str]) -> None:
        # A word that may only be swapped when it has its -s, such as "dies", or only without it.
        self.exact = {phrase[1:]: words_in(meaning) for phrase, meaning in pairs.items() if phrase.startswith("=")}
        meanings = {meaning: words_in(plain(meaning)) for meaning in set(pairs.values())}
        self.phrases = {
            tuple(it.word for it in words_in(plain(phrase))): meanings[to]
            for phrase, to in pairs.items()
            if phrase[0] != "="
        }
        # What a phrase becomes is safe from the synonyms for its parts, as "each other player" is from "other players".
        for meaning in list(self.phrases.values()):
            words = tuple(it.word for it in meaning)
            if any(words[start:end] in self.phrases for end in range(len(words) + 1) for start in range(end - 1)):
                self.phrases.setdefault(words, meaning)
        self.beginnings = {words[:end] for words in self.phrases for end in range(1, len(words) + 1)}
        self.words = {word for words in self.phrases for word in words} | self.exact.keys()

    def found_at(self, words: tuple[str, ...], at: int, as_written: str) -> tuple[int, list[Token] | None]:
        """Where the phrase that starts here ends, and what it stands for."""
        exact, longest, end = self.exact.get(as_written.lower()), 0, at + 1
        while end <= len(words) and words[at:end] in self.beginnings:
            longest, end = end if words[at:end] in self.phrases else longest, end + 1
        return (longest, self.phrases[words[at:longest]]) if longest > at + (exact is not None) else (at + 1, exact)

    def said_for(self, written: list[str]) -> list[str]:
        """As `apply`, for bare words."""
        words, done, at = tuple(map(stem, written)), list[str](), 0
        while at < len(words):
            end, meaning = self.found_at(words, at, written[at])
            done += [words[at]] if meaning is None else [it.word for it in meaning]
            at = end
        return done

    def apply(self, tokens: Sequence[Token]) -> Sentence:
        words, done, at = tuple(token.word for token in tokens), list[Token](), 0
        while at < len(tokens):
            end, meaning = self.found_at(words, at, tokens[at].written)
            old, at = tokens[at:end], end
            if meaning is None:
                done += old
                continue
            has_s = any(token.inflected for token in old)
            done += [Token(it.word, "" if n else written(old), it.inflected or has_s) for n, it in enumerate(meaning)]
        return tuple(done)


def trimmed(tokens: Sentence) -> Sentence:
    """Without the stray marks that dropped words leave."""
    kept: list[Token] = []
    for token in tokens:
        if token.word not in ",:;" or (kept and kept[-1].word not in ",:;"):
            kept.append(token)
    return tuple(kept[:-1] if kept and kept[-1].word in ",;" else kept)


def in_second_person(sentences: Iterable[Sentence]) -> list[Sentence]:
    """After "the player who draws this", which is "you", so are "they" and "that player" until another is named."""
    found, is_you = [], False
    for tokens in sentences:
        done: list[Token] = []
        for token in tokens:
            if is_you and token.word == "player" and done and done[-1].word == "that":
                done[-1] = Token("you", written([done[-1], token]))
                continue
            if token.word in ("you", "player", "opponent", "owner", "controller"):
                is_you = token.word == "you" and token.written.lower().startswith(("the ", "who"))
            done.append(token._replace(word=SECOND_PERSON.get(token.word, token.word)) if is_you else token)
        found.append(tuple(done))
    return found
