"""A game's box: everything that the rest of Cardwright needs to know about it."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import index
from pathlib import Path
from typing import TYPE_CHECKING, Any, SupportsIndex

from cardwright.bots.bot import Bot
from cardwright.bots.tactics import Tactics
from cardwright.catalogue.experiment import Experiment
from cardwright.catalogue.positions import Positions
from cardwright.catalogue.slips import check_fields, check_game
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.engine.game import Game, Setup
from cardwright.engine.narrator import Narrator
from cardwright.engine.options import Option, read_options

if TYPE_CHECKING:
    from cardwright.faces.style import Style
    from cardwright.sheets.columns import SheetFormat

PLUGIN_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Box:
    name: str
    title: str
    blurb: str
    credit: str = ""
    players: range
    default_players: int = 0
    # The youngest age, and a game's length in minutes, where the rulebook gives them.
    min_age: int | None = None
    minutes: int | None = None
    # What the game's scores count, as the results head them.
    score_name: str = "Score"
    options: tuple[Option, ...]
    game: Callable[[Setup], Game]
    narrator: Narrator[Any]
    # The starter set: a sheet, which users may replace with their own, or fixed faces.
    cards: Path | Sequence[Face]
    # Where its rules.md and its web folder lie, if not beside the module that defines its game.
    folder: Path | None = None
    sheet: SheetFormat | None = None
    # How the cards are drawn. None is the plain layout, which shows any columns.
    style: Style | None = None
    # What a printed box needs besides the cards that are dealt, such as tokens, each with its `count`.
    extras: Callable[[Game], Iterable[Face]] = lambda game: ()
    # A card as a designer tries it: changed, if need be, so that a player can hold it from the start.
    at_hand: Callable[[Face], Face] = lambda face: face
    # Goes up when a change of rules can make old moves play out differently.
    revision: int = 1
    plugin_version: int = PLUGIN_VERSION
    tactics: Callable[[Game], Tactics] = Tactics
    # Replaces the standard bots of these names.
    bots: Mapping[str, Callable[[Game, int], Bot]] = field(default_factory=dict)
    # How the lab measures its cards.
    experiment: Callable[[Game], Experiment] = Experiment
    positions: Positions[Any] | None = None
    # TOML files: a guided first game, and the terms and rivals for collecting the starter set.
    lesson: Path | None = None
    ladder: Path | None = None
    # Options that change how the game plays, each of which the conformance suite tries.
    variants: tuple[Mapping[str, object], ...] = ({},)
    # For a game that is written as a rulebook: its whole definition as JSON, and the text of its rules.md.
    rulebook: str = field(default="", repr=False)
    rules: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        check_fields(self)

    def build(
        self,
        faces: Sequence[Face],
        players: SupportsIndex | None = None,
        options: Mapping[str, object] | None = None,
        revision: int | None = None,
    ) -> Game:
        """The game for these cards. Raises CardwrightError for players or options that it doesn't have."""
        if not isinstance(options, Mapping | None):
            raise CardwrightError(f"Give options as a mapping from name to value, not {options!r}.")
        chosen = read_options(self.options, options or {})
        seats, rules = self.read_players(players), min(revision or self.revision, self.revision)
        game = self.game(Setup(self.name, seats, chosen, list(faces), self.narrator, rules, self.rulebook))
        if self.sheet is not None and self.sheet.vocabulary is not None:
            check_game(game, self.sheet.vocabulary)
        return game

    def file(self, name: str) -> Path | None:
        """A file of the game's own, such as rules.md or web/layout.js, if it has one."""
        folder = self.folder or folder_of(self.game.__module__)
        return folder / name if folder and (folder / name).exists() else None

    def rules_page(self) -> str:
        """The game's rules in Markdown; empty if it came without any."""
        path = None if self.rules else self.file("rules.md")
        return path.read_text(encoding="utf-8-sig") if path else self.rules

    def read_players(self, players: SupportsIndex | None) -> int:
        if players is None:
            return self.default_players or self.players[0]
        if isinstance(players, SupportsIndex) and index(players) in self.players:
            return int(index(players))
        fewest, most = self.players[0], self.players[-1]
        allowed = f"{fewest} to {most}" if most > fewest else f"exactly {most}"
        raise CardwrightError(f"{self.title} is for {allowed} players, not {players!r}.")


def folder_of(module: str) -> Path | None:
    # A compiled module's own `__file__` may not be where it lies, so its package is asked first.
    for name in (module, module.rpartition(".")[0]):
        if folders := getattr(sys.modules.get(name), "__path__", None):
            return Path(folders[0])
    alone = getattr(sys.modules.get(module), "__file__", None)
    return Path(alone).parent if alone else None
