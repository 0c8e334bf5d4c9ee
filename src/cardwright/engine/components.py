"""What a game is made of, apart from its rules: its players, options, faces and zones."""

from __future__ import annotations

from typing import Any

from mypy_extensions import mypyc_attr

from cardwright.engine.face import Face
from cardwright.engine.narrator import Narrator, are_plain
from cardwright.engine.options import OptionValue
from cardwright.engine.zones import EVERYONE, Zone


@mypyc_attr(serializable=True)
class Setup:
    """All that a game is built from, already checked."""

    def __init__(
        self,
        name: str,
        players: int,
        options: dict[str, OptionValue],
        faces: list[Face],
        narrator: Narrator[Any],
        revision: int = 1,
        rulebook: str = "",
    ) -> None:
        self.name = name
        self.players = players
        self.options = options
        self.faces = faces
        self.narrator = narrator
        # A stored game is played by the revision of the rules that it began under.
        self.revision = revision
        # The whole definition of a game that is written as a rulebook, as JSON, so that it goes wherever the game does.
        self.rulebook = rulebook


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Components:
    """The part of a Game that its states read."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.name = setup.name
        self.players = setup.players
        self.options = setup.options
        self.narrator = setup.narrator
        self.max_turns = int(setup.options["max_turns"])
        # The set's faces come first; a game may append pieces of its own.
        self.faces = list(setup.faces)
        self.has_plain_names = are_plain([face.name for face in setup.faces])
        # One bit a face, where play can show that a hidden card is not of some sort.
        self.sorts: list[int] = []
        self.zones: list[Zone] = []
        self.audiences: list[int] = []
        self.pools: dict[str, list[int]] = {}
        self.move_count = 0
        self.feature_names: list[str] = []
        self.cooperative = False
        self.brings_decks = False
        # How many packs each player opens to build a deck from. With none, every card is theirs to use.
        self.sealed_packs = 0
        self.ready_decks: dict[str, list[str]] = {}

    def add_zone(self, zone: Zone) -> int:
        number = len(self.zones)
        self.zones.append(zone)
        self.audiences.append(zone.seen_by)
        if zone.seen_by != EVERYONE:
            self.pools.setdefault(zone.pool, []).append(number)
        return number
