"""Many games, stepped in one compiled call, with NumPy arrays that are filled in place."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from operator import index
from typing import Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardwright.adapters.stepper import Stepper
from cardwright.bots.bot import Bot
from cardwright.catalogue.bots import import_bot
from cardwright.catalogue.games import load
from cardwright.engine.errors import CardwrightError, IllegalMove, unknown
from cardwright.engine.game import Deck, Game
from cardwright.engine.state import State

__all__ = ["Batch"]

ON_ILLEGAL = ("raise", "lose")


class Batch:
    """`size` games of one kind, which take the arguments of `cardwright.load`. Deals use `seed`, `seed` + 1 and so on.

    With `opponents`, that bot plays every seat but `seat`. Otherwise the caller plays them all. It is a name such as
    "normal", a `module:Class`, or anything that makes a Bot from a game and a seed.
    """

    def __init__(
        self,
        name: str | os.PathLike[str] | Game,
        size: SupportsIndex,
        seed: SupportsIndex = 0,
        *,
        players: SupportsIndex | None = None,
        options: Mapping[str, object] | None = None,
        cards: str | os.PathLike[str] | None = None,
        decks: Sequence[Deck] | None = None,
        opponents: str | Callable[[Game, int], Bot] | None = None,
        seat: SupportsIndex = 0,
        on_illegal: Literal["raise", "lose"] = "raise",
    ) -> None:
        if isinstance(name, Game) and (players, options, cards) != (None, None, None):
            raise CardwrightError("A game that is already loaded has its players, options and cards.")
        self.game = name if isinstance(name, Game) else load(name, players, options, cards)
        self.size, self.seat, self.on_illegal = index(size), index(seat), on_illegal
        if self.size < 1:
            raise CardwrightError(f"A batch holds at least one game, not {self.size}.")
        if on_illegal not in ON_ILLEGAL:
            raise unknown("answer to an illegal move", on_illegal, ON_ILLEGAL)
        if self._read_seat(seat) and opponents is None:
            raise CardwrightError("With no opponents you play every seat. Name some, or leave out the seat.")
        self._stepper = Stepper(self.game, self.size, bot_maker(opponents, self.game), self.seat)
        self._ended: list[tuple[int, State]] = []
        self.returns = np.zeros((self.size, self.game.players), np.float32)
        self.done = np.zeros(self.size, np.bool_)
        self.truncated = np.zeros(self.size, np.bool_)
        self._view_bytes()
        self.reset(seed, decks)

    def _view_bytes(self) -> None:
        self.observations = np.frombuffer(self._stepper.observations, np.uint8).reshape(self.size, -1)
        self.masks = np.frombuffer(self._stepper.masks, np.bool_).reshape(self.size, -1)
        self.seats = np.frombuffer(self._stepper.seats, np.int8)

    @property
    def next_seed(self) -> int:
        """That of the next game to be dealt."""
        return self._stepper.next_seed

    @next_seed.setter
    def next_seed(self, seed: SupportsIndex) -> None:
        self._stepper.next_seed = index(seed)

    def reset(self, seed: SupportsIndex | None = None, decks: Sequence[Deck] | None = None) -> None:
        """Deal every game anew, from `seed` or else `next_seed`. Any `decks`, one a seat, hold from now on."""
        first = self.next_seed if seed is None else index(seed)
        if decks is not None:
            self.game.read_decks(decks)
            self._stepper.decks = list(decks)
        self._clear()
        self._stepper.restart(first)

    def step(self, moves: ArrayLike, skip: ArrayLike | None = None) -> None:
        """Make one move in each game but those that `skip` marks, and deal again where it ends.

        If a move is illegal, none is made. With `on_illegal="lose"`, its game ends instead, at -1 for the mover.
        """
        numbers = self._one_a_game(moves, "iu", "whole numbers")
        skipped = None if skip is None else self._one_a_game(skip, "b", "booleans")
        if self.on_illegal == "raise":
            self._stepper.check(numbers, skipped)
        self._clear()
        self._ended = self._stepper.step(numbers, skipped)
        for at, state in self._ended:
            self.returns[at], self.done[at], self.truncated[at] = state.returns, True, state.unfinished
            if not state.over:
                self.returns[at, state.to_act[0]] = -1

    def _one_a_game(self, values: ArrayLike, kinds: str, what: str) -> list[Any]:
        given = np.asarray(values)
        if given.shape != (self.size,) or given.dtype.kind not in kinds:
            raise IllegalMove(f"Give {self.size} {what}, one a game, not {given.dtype} of shape {given.shape}.")
        listed: list[Any] = given.tolist()
        return listed

    def _clear(self) -> None:
        for array in (self.observations, self.masks, self.returns, self.done, self.truncated):
            array.fill(0)
        self._ended = []

    def _read_seat(self, seat: SupportsIndex) -> int:
        if not 0 <= index(seat) < self.game.players:
            raise CardwrightError(f"There is no seat {seat}. Seats go from 0 to {self.game.players - 1}.")
        return index(seat)

    def observation_names(self) -> list[str]:
        return self._stepper.observer.names()

    def final_observations(self, seat: SupportsIndex) -> dict[int, NDArray[np.uint8]]:
        """What a seat saw at the end of each game that is `done`, by its place in the batch."""
        observe, viewer = self._stepper.observer.observe, self._read_seat(seat)
        return {at: np.frombuffer(observe(state, viewer), np.uint8) for at, state in self._ended}

    def view(self, at: SupportsIndex) -> dict[str, Any]:
        """One game as the seat to move sees it, as `State.view` gives it."""
        state = self._stepper.states[at]
        return state.view(state.to_act[0])

    def __setstate__(self, fields: dict[str, Any]) -> None:
        """A copied array would no longer share the stepper's bytes."""
        vars(self).update(fields)
        self._view_bytes()


def bot_maker(opponents: str | Callable[[Game, int], Bot] | None, game: Game) -> Callable[[int], Bot] | None:
    if isinstance(opponents, str):
        return partial(import_bot, opponents, game)
    if opponents is not None and not callable(opponents):
        raise CardwrightError(f'Give one bot for all the opponents, such as "normal" or a class, not {opponents!r}.')
    return opponents and partial(opponents, game)
