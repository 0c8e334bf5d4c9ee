"""A game's rules of thumb, and the two bots that play by nothing else."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.bot import Bot
from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.engine.state import State

SLIP_CHANCE: Final = 0.35
TIE_BREAK: Final = 1e-6


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Tactics:
    """What bots know about one game. This one knows nothing, which is enough for search to play any game.

    One instance serves many bots and games at once, so it keeps only what it works out from the card set.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        # How many turns a search plays ahead before it asks `prospects`; 0 plays to the end.
        self.horizon = 0
        # How many playouts a search makes for one move where results must repeat.
        self.simulations = 400

    def rate(self, window: Window, move: int) -> float:
        """How good a move looks, beside the others in `window.moves`."""
        return 0.0

    def pick(self, window: Window, rng: Rng) -> int:
        """The best-looking move, with ties broken at random."""
        best, best_rating = window.moves[0], -1e30
        for move in window.moves:
            rating = self.rate(window, move) + TIE_BREAK * rng.fraction()
            if rating > best_rating:
                best, best_rating = move, rating
        return best

    def is_routine(self, window: Window) -> bool:
        """Whether `pick` settles this decision well enough that a search needn't."""
        return False

    def pick_in_playout(self, world: State, seat: int, rng: Rng) -> int:
        """The move that a search expects of a seat in an imagined world."""
        return self.pick(Window(world, seat, True), rng)

    def prospects(self, world: State, seat: int) -> float:
        """The payoff, from -1 to 1, that `seat` can expect from a playout cut off at the horizon."""
        return 0.0

    def worth_in_a_deck(self, face: int) -> float:
        """How much a card would add to a deck, beside the others that could take its place."""
        return 0.0

    def build_deck(self, cards: Sequence[str]) -> list[str]:
        """The best-looking legal deck from these cards."""
        ranked = sorted([(-self.worth_in_a_deck(face), face) for face in self.game.faces_named(cards)])
        return self.game.names_of(self.game.first_deck([face for _, face in ranked]))


@mypyc_attr(serializable=True)
class NormalBot(Bot):
    def __init__(self, game: Game, seed: int, tactics: Tactics) -> None:
        super().__init__(game, seed)
        self.tactics = tactics

    def choose(self, window: Window) -> int:
        return window.moves[0] if len(window.moves) == 1 else self.tactics.pick(window, self.rng)

    def build_deck(self, cards: Sequence[str]) -> list[str] | None:
        return self.tactics.build_deck(cards)


@mypyc_attr(serializable=True)
class EasyBot(NormalBot):
    """Knows what `normal` knows, but often plays without looking."""

    def choose(self, window: Window) -> int:
        if self.rng.fraction() < SLIP_CHANCE:
            return self.rng.choice(window.moves)
        return super().choose(window)


def chances(ratings: list[float], temperature: float) -> list[float]:
    best = max(ratings)
    weights = [math.exp((rating - best) / temperature) for rating in ratings]
    total = math.fsum(weights)
    return [weight / total for weight in weights]


def drawn(odds: list[float], rng: Rng) -> int:
    left = rng.fraction()
    for at, chance in enumerate(odds):
        left -= chance
        if left < 0.0:
            return at
    return len(odds) - 1
