"""What a game is played with: its players, places, numbers and cards."""

from __future__ import annotations

from dataclasses import dataclass, field

from cardwright.engine.options import Option
from cardwright.rulebooks.columns import Columns, Kind
from cardwright.rulebooks.nouns import same_word
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.rules import Area, Number


@dataclass
class Pieces:
    columns: Columns
    players: range = range(0)
    areas: list[Area | None] = field(default_factory=list)
    numbers: list[Number] = field(default_factory=list)
    options: list[Option] = field(default_factory=list)
    teams: bool = False
    cooperative: bool = False
    destroyed_go_to: int = r.IN_DESTROYED
    packs: int = 0
    jokers: int = 0
    # Kinds of card, with whether they are the only ones used or else are left out.
    filters: list[tuple[list[Kind], bool]] = field(default_factory=list)

    def place(self, name: str) -> int | None:
        return next((at for at, area in enumerate(self.areas) if area and same_word(area.name, name)), None)

    def number(self, *names: str) -> int | None:
        found = (key for name in names for key, it in enumerate(self.numbers) if same_word(it.name, name))
        return next(found, None)
