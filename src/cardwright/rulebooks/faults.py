"""What is wrong with a rulebook, and where."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from cardwright.engine.errors import CardwrightError


@dataclass(frozen=True)
class Fault:
    """`line` is of rules.md, and is 0 for the page as a whole. A fault in the sheet has its `card` instead."""

    line: int
    message: str
    suggestion: str = ""
    card: str = ""

    def __str__(self) -> str:
        place = self.card or (f"rules.md, line {self.line}" if self.line else "rules.md")
        return f"{place}: {self.message}" + (f' Did you mean "{self.suggestion}"?' if self.suggestion else "")


class RulebookError(CardwrightError):
    """Every fault of a rulebook, one a line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(dict.fromkeys(faults), key=lambda fault: (bool(fault.card), fault.line))
        super().__init__("\n".join(map(str, self.faults)))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.faults,)


def refuse(faults: list[Fault]) -> None:
    if faults:
        raise RulebookError(faults)


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str:
    return next(iter(get_close_matches(word.lower(), sorted(choices), 1, cutoff)), "")
