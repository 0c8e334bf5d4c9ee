"""A game ready to start. Every state of it shares one."""

from __future__ import annotations

import os
from collections.abc import Sequence
from operator import index
from typing import Any, SupportsIndex, TypeAlias

from mypy_extensions import mypyc_attr

from cardwright.engine.components import Components, Setup
from cardwright.engine.errors import CardwrightError
from cardwright.engine.events import Event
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


def game_of(state: State) -> Game:
    game = state.game
    assert isinstance(game, Game)
    return game
