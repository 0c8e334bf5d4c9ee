"""Many games, stepped in one compiled call, with NumPy arrays that are filled in place."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import partial
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cardwright.adapters.stepper import Stepper
from cardwright.catalogue.bots import make_bot
from cardwright.catalogue.games import load
from cardwright.engine.errors import CardwrightError, IllegalMove
from cardwright.engine.state import State

__all__ = ["Batch"]


class Batch:
    """`size` games of one kind, which take the arguments of `cardwright.load`. Deals use `seed`, `seed` + 1 and so on.

    With `opponents`, such as "normal", that bot plays every seat but `seat`. Otherwise the caller plays them all.
    """

    def __init__(
        self,
        name: str | os.PathLike[str],
        size: SupportsIndex,
        seed: SupportsIndex = 0,
        *,
        players: SupportsIndex | None = None,
        options: Mapping[str, object] | None = None,
        cards: str | os.PathLike[str] | None = None,
        opponents: str | None = None,
        seat: SupportsIndex = 0,
    ) -> None:
        self.game, self.size = load(name, players, options, cards), index(size)
        if self.size < 1:
            raise CardwrightError(f"A batch holds at least one game, not {self.size}.")
        if not 0 <= index(seat) < self.game.players:
            raise CardwrightError(f"There is no seat {seat}. Seats go from 0 to {self.game.players - 1}.")
        opponent = None if opponents is None else partial(make_bot, opponents, self.game)
        self._stepper = Stepper(self.game, self.size, opponent, index(seat))
        self._ended: list[tuple[int, State]] = []
        self.returns = np.zeros((self.size, self.game.players), np.float32)
        self.done = np.zeros(self.size, np.bool_)
        self.truncated = np.zeros(self.size, np.bool_)
        self._view_bytes()
        self.reset(seed)

    def _view_bytes(self) -> None:
        self.observations = np.frombuffer(self._stepper.observations, np.uint8).reshape(self.size, -1)
        self.masks = np.frombuffer(self._stepper.masks, np.bool_).reshape(self.size, -1)
        self.seats = np.frombuffer(self._stepper.seats, np.int8)

    def reset(self, seed: SupportsIndex | None = None) -> None:
        """Deal every game anew: from `seed`, or else going on from the last one used."""
        self._clear()
        self._stepper.restart(self._stepper.next_seed if seed is None else index(seed))

    def step(self, moves: ArrayLike) -> None:
        """Make one move in each game, and deal again where it ends. If one is illegal, none is made."""
        given = np.asarray(moves)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise IllegalMove(f"Give {self.size} whole numbers, one a game, not {given.dtype} of shape {given.shape}.")
        numbers = given.tolist()
        self._stepper.check(numbers)
        self._clear()
        self._ended = self._stepper.step(numbers)
        for at, state in self._ended:
            self.returns[at], self.done[at], self.truncated[at] = state.returns, True, state.unfinished

    def _clear(self) -> None:
        for array in (self.observations, self.masks, self.returns, self.done, self.truncated):
            array.fill(0)
        self._ended = []

    def observation_names(self) -> list[str]:
        return self._stepper.observer.names()

    def final_observations(self, seat: SupportsIndex) -> dict[int, NDArray[np.uint8]]:
        """What a seat saw at the end of each game that is `done`, by its place in the batch."""
        observe = self._stepper.observer.observe
        return {at: np.frombuffer(observe(state, state.read_seat(seat)), np.uint8) for at, state in self._ended}

    def __setstate__(self, fields: dict[str, Any]) -> None:
        """A copied array would no longer share the stepper's bytes."""
        vars(self).update(fields)
        self._view_bytes()
