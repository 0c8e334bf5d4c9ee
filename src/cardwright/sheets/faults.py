"""What is wrong with a sheet, and where."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardwright.engine.errors import CardwrightError


@dataclass(frozen=True)
class Fault:
    """`cell` is as a spreadsheet names it, such as "B2" or "Spells!B2", and is empty for the set as a whole."""

    cell: str
    message: str
    suggestion: str = ""
    card: str = ""

    def __str__(self) -> str:
        place = f"{self.cell} ({self.card})" if self.cell and self.card else self.cell or self.card
        advice = f' Did you mean "{self.suggestion}"?' if self.suggestion else ""
        return f"{place}: {self.message}{advice}" if place else self.message + advice


@dataclass
class Findings:
    """Faults stop a sheet from being used. Notes say what was assumed or left out."""

    faults: list[Fault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class CellError(CardwrightError):
    """A fault, before its place is known."""

    def __init__(self, reason: str, suggestion: str = "") -> None:
        super().__init__(reason)
        self.suggestion = suggestion


def quoted(text: str) -> str:
    return f'"{text if len(text) <= 40 else text[:39] + "…"}"'.replace("\n", " ")
