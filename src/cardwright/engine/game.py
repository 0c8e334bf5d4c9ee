"""A game ready to start: its players, options, faces and zones. Every state of it shares one."""

from __future__ import annotations

import os
from collections.abc import Sequence
from operator import index
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from mypy_extensions import mypyc_attr

from cardwright.engine.errors import CardwrightError
from cardwright.engine.events import Event
from cardwright.engine.face import Face
from cardwright.engine.narrator import Narrator
from cardwright.engine.options import OptionValue
from cardwright.engine.zones import EVERYONE, Zone

if TYPE_CHECKING:
    from cardwright.engine.state import State

# A ready-made deck's name, a list of card names, or None for the game's own choice.
Deck: TypeAlias = str | Sequence[str] | None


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
    ) -> None:
        self.name = name
        self.players = players
        self.options = options
        self.faces = faces
        self.narrator = narrator
        # A stored game is played by the revision of the rules that it began under.
        self.revision = revision


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Game:
    """A subclass declares its zones and its number of moves in `__init__`, and supplies `new_state`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.name = setup.name
        self.players = setup.players
        self.options = setup.options
        self.narrator = setup.narrator
        self.max_turns = int(setup.options["max_turns"])
        # The set's faces come first; a game may append pieces of its own.
        self.faces = list(setup.faces)
        # One bit a face, where play can show that a hidden card is not of some sort.
        self.sorts: list[int] = []
        self.zones: list[Zone] = []
        self.audiences: list[int] = []
        self.pools: dict[str, list[int]] = {}
        self.move_count = 0
        self.feature_names: list[str] = []
        self.cooperative = False
        self.brings_decks = False
        self.ready_decks: dict[str, list[str]] = {}

    def add_zone(self, zone: Zone) -> int:
        number = len(self.zones)
        self.zones.append(zone)
        self.audiences.append(zone.seen_by)
        if zone.seen_by != EVERYONE:
            self.pools.setdefault(zone.pool, []).append(number)
        return number

    def new_state(self, seed: int) -> State:
        """An empty table for this game."""
        raise NotImplementedError

    def read_deck(self, deck: str | Sequence[str]) -> list[int]:
        """The faces in a player's own deck. Raises CardwrightError with every reason that it is illegal."""
        raise CardwrightError(f"Players bring no decks of their own to {self.name}.")

    def start(
        self,
        seed: SupportsIndex | None = None,
        decks: Sequence[Deck] | None = None,
        events: list[Event] | None = None,
    ) -> State:
        """Deal a new game; without a seed, a different one each time. Its events are appended to `events`."""
        state = self.new_state(int.from_bytes(os.urandom(12)) if seed is None else index(seed))
        state.events = events
        state.deal(self.read_decks(decks))
        return state

    def read_decks(self, decks: Sequence[Deck] | None) -> list[list[int] | None]:
        if decks is None:
            return [None] * self.players
        if isinstance(decks, str) or len(decks) != self.players:
            raise CardwrightError(f"Give a list of {self.players} decks, one a seat; None stands for a random one.")
        return [None if deck is None else self.read_deck(deck) for deck in decks]

    def __deepcopy__(self, memo: object) -> Game:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.setup,)

    def __repr__(self) -> str:
        return f"<Game {self.name} for {self.players}>"
