"""A game ready to start. Every state of it shares one."""

from __future__ import annotations

import os
from collections.abc import Sequence
from operator import index
from typing import Any, SupportsIndex, TypeAlias

from mypy_extensions import mypyc_attr

from cardwright.engine.components import Components, Setup
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.events import Event
from cardwright.engine.pools import not_owned, pack_rng
from cardwright.engine.rng import Rng
from cardwright.engine.state import State

__all__ = ["Deck", "Game", "Setup", "game_of"]

# A ready-made deck's name, a list of card names, or None for the game's own choice.
Deck: TypeAlias = str | Sequence[str] | None


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Game(Components):
    """A subclass declares its zones and its number of moves in `__init__`, and supplies `new_state`."""

    def new_state(self, seed: int) -> State:
        """An empty table for this game."""
        raise NotImplementedError

    def read_deck(self, deck: str | Sequence[str]) -> list[int]:
        """The faces in a player's own deck. Raises CardwrightError with every reason that it is illegal."""
        raise CardwrightError(f"Players bring no decks of their own to {self.name}.")

    def open_packs(self, count: int, rng: Rng) -> list[list[int]]:
        """The faces in so many packs, which between them hold a legal deck."""
        raise CardwrightError(f"{self.name} isn't played from packs.")

    def first_deck(self, cards: list[int]) -> list[int]:
        """The legal deck that takes the earliest of these faces. Raises CardwrightError if they hold none."""
        raise CardwrightError(f"Players bring no decks of their own to {self.name}.")

    def packs(self, seed: SupportsIndex, seat: SupportsIndex) -> list[list[str]]:
        """In sealed play, the names in each pack that `seat` opens for the game with this seed."""
        if not self.sealed_packs:
            raise CardwrightError("Packs are opened only in sealed play.")
        if not 0 <= index(seat) < self.players:
            raise CardwrightError(f"There is no seat {seat}. Seats go from 0 to {self.players - 1}.")
        return [self.names_of(pack) for pack in self.open_packs(self.sealed_packs, pack_rng(index(seed), index(seat)))]

    def start(
        self,
        seed: SupportsIndex | None = None,
        decks: Sequence[Deck] | None = None,
        events: list[Event] | None = None,
    ) -> State:
        """Deal a new game; without a seed, a different one each time. Its events are appended to `events`."""
        number = int.from_bytes(os.urandom(12)) if seed is None else index(seed)
        state, brought = self.new_state(number), self.read_decks(decks)
        state.events = events
        if self.sealed_packs:
            brought = [self.sealed_deck(number, seat, deck) for seat, deck in enumerate(brought)]
        state.deal(brought)
        if not state.to_act and not state.over:
            raise CardwrightError(
                f"{type(state).__name__}.deal left nobody to act. End it with settle() if cards have text, "
                "and otherwise with begin_turn(seat) or ask(seat)."
            )
        return state

    def sealed_deck(self, seed: int, seat: int, deck: list[int] | None) -> list[int]:
        """The seat's deck if its packs hold it, or with none a random one that they do."""
        rng = pack_rng(seed, seat)
        owned = [face for pack in self.open_packs(self.sealed_packs, rng) for face in pack]
        if deck is None:
            return self.any_deck(owned, rng)
        if faults := not_owned(self.faces, deck, owned):
            raise CardwrightError("\n".join([f"Seat {seat}'s deck must come from its own packs.", *faults]))
        return deck

    def any_deck(self, owned: list[int], rng: Rng) -> list[int]:
        """A random legal deck, in which a second copy of a card makes it no likelier to be taken."""
        different = sorted(set(owned))
        rng.shuffle(different)
        return self.first_deck([face for face in different for _ in range(owned.count(face))])

    def names_of(self, faces: list[int]) -> list[str]:
        return [self.faces[face].name for face in faces]

    def faces_named(self, names: Sequence[str]) -> list[int]:
        """Raises CardwrightError for a name that isn't spelt as the set spells it."""
        numbers = {face.name: at for at, face in enumerate(self.setup.faces)}
        for name in names:
            if not isinstance(name, str) or name not in numbers:
                raise unknown("card", str(name)[:80], numbers)
        return [numbers[name] for name in names]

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


def game_of(state: State) -> Game:
    game = state.game
    assert isinstance(game, Game)
    return game
