"""The little that a game must tell a learner, beyond what every state shows."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.engine.game import Game
from cardwright.engine.state import State

NO_FACE: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Facts:
    """What a seat can know of a move without trying it, such as how many it holds of the rank that it names."""

    def __init__(self) -> None:
        self.names: list[str] = []

    def of(self, world: State, seat: int, meanings: list[int]) -> list[list[int]]:
        """For each meaning, the numbers of the facts that are so."""
        return [[] for _ in meanings]


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Guide:
    """Names must mean the same with any number of players, since one lesson serves them all."""

    def __init__(self, game: Game) -> None:
        self.game = game
        # All that a move can mean: a kind, such as an action's name, and the face that it names or NO_FACE.
        self.meanings: list[tuple[str, int]] = []
        # By face, each number of a card's that matters, and 1 or 0 for each sort of card.
        self.qualities: dict[str, list[int]] = {}
        self.extra_names: list[str] = []
        # What some kinds of move are taken to be worth before any game has been played.
        self.hunches: dict[str, float] = {}
        # Whether each player has a deck, which they may be adding to.
        self.has_own_decks = False

    def meant_by(self, state: State, moves: list[int]) -> list[int]:
        """The number of each legal move's meaning."""
        raise NotImplementedError

    def scores(self, world: State) -> list[int]:
        """As they would be if an imagined game ended now, with more being better."""
        return list(world.scores)

    def facts(self) -> Facts:
        return Facts()

    def extras(self, state: State, seat: int) -> list[int]:
        """Facts that the seat knows and that are worth learning from, which `extra_names` names."""
        return []
