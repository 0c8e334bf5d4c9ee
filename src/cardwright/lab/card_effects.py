"""What each card causes: a regression of winning on the cards that chance gave each seat."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from math import sqrt

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cardwright.catalogue.experiment import Experiment
from cardwright.lab.stats import Estimate, critical

Matrix = NDArray[np.float64]

UNKNOWN = Estimate(0.0, -1.0, 1.0)
# The variance of a coin toss, which no win or loss can exceed.
MOST_VARIANCE = 0.25
# With fewer games to spare than this, the residual variance says too little.
FEWEST_SPARE_GAMES = 30


@dataclass(frozen=True)
class Effect:
    face: int
    # How many seats were given a copy.
    held: int
    change: Estimate

    @property
    def measured(self) -> bool:
        return self.change != UNKNOWN


class Holdings:
    """All that the regression needs, in a size that doesn't grow with the games.

    A seat's row holds which seat it is, its copies of each face, and whether it won. `seats` sums each row's
    products with itself, and `tables` does so for the sum of a game's rows.
    """

    def __init__(self, players: int, faces: int) -> None:
        self.players = players
        self.faces = faces
        self.games = 0
        self.seats = np.zeros((players + faces + 1,) * 2, np.int64)
        self.tables = np.zeros_like(self.seats)

    def count(self, games: Sequence[tuple[Sequence[Sequence[int]], tuple[int, ...]]]) -> None:
        """Take in games, each as the faces that its seats held and its winners."""
        players, width = self.players, len(self.seats)
        held = [faces for hands, _ in games for faces in hands]
        starts = np.repeat(np.arange(len(held)) * width + players, [len(faces) for faces in held])
        cells = starts + np.fromiter(chain.from_iterable(held), np.int64)
        # Floats multiply far faster than integers, and are exact at this size.
        rows = np.bincount(cells, minlength=len(held) * width).reshape(-1, players, width).astype(np.float64)
        rows[:, :, :players] = np.eye(players)
        rows[:, :, -1] = [[seat in winners for seat in range(players)] for _, winners in games]
        seats, tables = rows.reshape(-1, width), rows.sum(axis=1)
        self.games += len(games)
        self.seats += (seats.T @ seats).astype(np.int64)
        self.tables += (tables.T @ tables).astype(np.int64)

    def add(self, other: Holdings) -> None:
        self.games += other.games
        self.seats += other.seats
        self.tables += other.tables

    def copies(self, face: int) -> int:
        return int(self.seats[: self.players, self.players + face].sum())

    def varies(self, face: int) -> bool:
        """Whether some seat had different numbers of the face in different games."""
        by_seat = self.seats[: self.players, self.players + face].tolist()
        squares = int(self.seats[self.players + face, self.players + face])
        return squares * self.games > sum(copies * copies for copies in by_seat)


class Fit:
    """Least squares, allowing for the seats of one game winning at each other's cost, or together."""

    def __init__(self, holdings: Holdings) -> None:
        players, games = holdings.players, holdings.games
        seats, tables = holdings.seats.astype(np.float64), holdings.tables.astype(np.float64)
        within, between = seats[:-1, :-1], tables[:-1, :-1] - seats[:-1, :-1]
        # A fixed count of cards makes the columns collinear. Differences between cards are still determined.
        inverse = np.linalg.pinv(within, rcond=1e-10, hermitian=True)
        self.determined = inverse @ within
        self.slopes = inverse @ seats[:-1, -1]
        self.spare_games = games - round(float(np.trace(self.determined)))
        residual = np.append(-self.slopes, 1.0)
        own = max(0.0, float(residual @ seats @ residual))
        shared = float(residual @ tables @ residual) - own
        correlation = shared / (own * (players - 1)) if players > 1 and own > 1e-9 else 0.0
        self.variance = own / max(1, self.spare_games + games * (players - 1))
        self.spread = inverse @ (within + correlation * between) @ inverse

    def estimate(self, contrast: Matrix, held: int, z: float) -> Estimate:
        if self.spare_games < FEWEST_SPARE_GAMES or not np.allclose(contrast @ self.determined, contrast, atol=1e-5):
            return UNKNOWN
        # As in Wilson's interval, a card that few seats held is assumed to vary as much as any could.
        variance = (held * self.variance + z * z * MOST_VARIANCE) / (held + z * z)
        # The first term of Student's correction, for the variance being an estimate.
        span = z + (z**3 + z) / (4 * self.spare_games)
        reach = span * sqrt(variance * max(0.0, float(contrast @ self.spread @ contrast)))
        value = float(contrast @ self.slopes)
        return Estimate(*(round(min(1.0, max(-1.0, end)), 6) + 0.0 for end in (value, value - reach, value + reach)))


def card_effects(holdings: Holdings, experiment: Experiment) -> list[Effect]:
    """Each card under test against the others of its group, strongest first; then those that couldn't be measured."""
    if not holdings.games:
        return [Effect(face, 0, UNKNOWN) for face in experiment.groups]
    varied = [face for face in experiment.groups if holdings.varies(face)]
    changes = {}
    # One thread is as quick at this size, and gives the same last digits on any number of cores.
    with threadpool_limits(1):
        fit, z = Fit(holdings), critical(len(varied))
        for face in varied:
            if peers := [
                other for other in varied if other != face and experiment.groups[other] == experiment.groups[face]
            ]:
                contrast = np.zeros(len(fit.slopes))
                contrast[holdings.players + face] = 1.0
                contrast[holdings.players + np.array(peers)] = -yardstick(face, peers, experiment.prices)
                changes[face] = fit.estimate(contrast, holdings.copies(face), z)
    effects = [Effect(face, holdings.copies(face), changes.get(face, UNKNOWN)) for face in experiment.groups]
    return sorted(effects, key=lambda effect: (not effect.measured, -effect.change.value))


def yardstick(face: int, peers: list[int], prices: dict[int, int]) -> Matrix:
    """The weights that average a card's peers; or, given prices, that read their straight line at its price."""
    costs = np.array([prices.get(peer, 0) for peer in peers], np.float64)
    weights, offsets = np.full(len(peers), 1 / len(peers)), costs - costs.mean()
    if spread := float(offsets @ offsets):
        weights += offsets * (prices.get(face, 0) - costs.mean()) / spread
    return weights
