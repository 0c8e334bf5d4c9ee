"""A sentence beside its reading, and how a cue is declared."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from cardwright.effects import program as p
from cardwright.effects.program import Trigger, Who
from cardwright.language.shapes.lines import Line
from cardwright.language.vocabulary import CardType, Vocabulary

RIVAL = Who(p.NEXT_PLAYER)


@dataclass(frozen=True)
class Said:
    """A sentence as it was written, in small letters; what it was read as; and the sentences before it."""

    text: str
    line: Line
    before: tuple[Line, ...]
    words: Vocabulary
    card: CardType

    def has(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", self.text))

    @property
    def trigger(self) -> Trigger | None:
        """Its own, or the one that it follows."""
        return next((it.triggers[0] for it in (self.line, *self.before[::-1]) if it.triggers), None)


Heed = Callable[[Said], Line | None]


class Cues(list[tuple[re.Pattern[str], Heed]]):
    """Each is some words, and a function that gives the line as it should be, or None if it is right as it is."""

    def __call__(self, pattern: str) -> Callable[[Heed], Heed]:
        def define(heed: Heed) -> Heed:
            self.append((re.compile(rf"\b(?:{pattern})\b"), heed))
            return heed

        return define
