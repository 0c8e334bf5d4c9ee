"""A last check on a text that has been read: words that carry weight must show in its read-back.

Idioms and rewrites pass over many words, and each is harmless only in most sentences. `echoes.txt` lists the words
that never are, so that a careless idiom costs a refusal and not a wrong rule.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardwright.language.idioms import ECHO_SECTIONS, entries_in
from cardwright.language.tokens import plain

ECHOES = Path(__file__).with_name("echoes.txt")
LONGEST_QUOTE = 50
HEADING = re.compile(r"(?:^|(?<=[.!\n]))[ *]*\[?(\w+(?: \d)?)\**[:\]]\**(?= )")


class Echo(NamedTuple):
    section: str
    words: re.Pattern[str]
    answer: str


class Heard(NamedTuple):
    """A card's rule as it was written, in small letters, and again as the parser has it; its reminders; its reading."""

    written: str
    parsed: str
    reminders: str
    read_back: str


@cache
def echoes_of(own: Path | None) -> list[Echo]:
    entries = (entry for path in filter(None, (ECHOES, own)) for entry in entries_in(path))
    return [Echo(name, whole_words(words), answer) for name, words, answer in entries if name in ECHO_SECTIONS]


@cache
def whole_words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)", re.MULTILINE)


def lost_in(heard: Heard, echoes: Iterable[Echo]) -> Iterator[str]:
    """Why the reading can't be trusted. The read-back itself always passes."""
    back, text = heard.read_back.lower(), f"{heard.written}. ¦ {heard.parsed}"
    if heard.written == " ".join(plain(back).split()):
        return
    advice = f'It would read as "{heard.read_back}" Say it in other words.'
    for section, words, answer in echoes:
        sought, answering = {"echoes": (text, back), "reminders": (heard.reminders, back)}.get(section, (back, text))
        for found in () if section in ("caveats", "titles") else words.finditer(sought):
            if not whole_words(answer.replace("…", re.escape(found[found.lastindex or 0]))).search(answering):
                what = "is more than it says" if section == "guesses" else "would count for nothing"
                said = found[0].strip()
                yield f'"{said}" {what}. {advice}' if len(said) <= LONGEST_QUOTE else advice
                return


def caveats_on(heard: Heard, echoes: Iterable[Echo]) -> Iterator[str]:
    both = f"{heard.written}. ¦ {heard.parsed} → {heard.read_back.lower()}"
    return (it.answer for it in echoes if it.section == "caveats" and it.words.search(both))


def without_titles(text: str, echoes: Iterable[Echo]) -> str:
    """Without the headings that only name what follows them, as "Step 1:" does."""
    titles = [it.words for it in echoes if it.section == "titles"]
    return HEADING.sub(lambda found: "" if any(it.fullmatch(found[1].lower()) for it in titles) else found[0], text)
