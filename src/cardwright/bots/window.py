"""All that a bot is given: what its seat knows, its moves, and a way to imagine the rest."""

from __future__ import annotations

from typing import Any, SupportsIndex

from cardwright.engine.determinize import unseen_faces
from cardwright.engine.game import game_of
from cardwright.engine.state import State


class Window:
    """One seat's window on one decision. Nothing done through it changes the game."""

    def __init__(self, state: State, seat: SupportsIndex, imagined: bool = False) -> None:
        self.game = game_of(state)
        self.seat = state.read_seat(seat)
        self.moves = state.open_to(self.seat).copy()
        self._truth = state
        # A world that a bot imagined holds no real secret, so playouts needn't pay for hiding it.
        self._known: State | None = state if imagined else None
        self._glanced = self._known

    @property
    def state(self) -> State:
        """A copy of the game with every unknown face taken out. Read it; to play ahead, use `sample`."""
        if self._known is None:
            self._known = self._truth.blinded(self.seat)
        return self._known

    def sample(self, seed: SupportsIndex) -> State:
        """A whole world that fits what the seat knows."""
        return self._truth.determinize(self.seat, seed)

    def unseen(self, zone: int) -> list[int]:
        """The faces that lie hidden in the pool of `zone`, sorted; none if that is another seat's secret."""
        return unseen_faces(self._truth, self.seat, zone) or []

    def view(self) -> dict[str, Any]:
        return self._truth.view(self.seat)

    def say(self, move: SupportsIndex) -> str:
        return self._truth.say(self.seat, move)


def glance(window: Window) -> State:
    """`window.state` for the built-in tactics, which are tested to move no card, and so needn't pay for a copy."""
    if window._glanced is None:
        window._glanced = window._truth.glance(window.seat)
    return window._glanced
