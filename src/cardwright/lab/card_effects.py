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
# A game, as the faces that each seat held and its winners.
Allotted = tuple[Sequence[Sequence[int]], tuple[int, ...]]

UNKNOWN = Estimate(0.0, -1.0, 1.0)
# The variance of a coin toss, which no win or loss can exceed.
MOST_VARIANCE = 0.25
# With fewer games to spare than this, the residual variance says too little.
FEWEST_SPARE_GAMES = 30
# One regression grows with the square of its cards, so a set of more than this is measured a block at a time.
MOST_AT_ONCE = 256
BLOCK = 24
# How many cells of rows are built at a time.
MOST_CELLS = 1 << 19


@dataclass(frozen=True)
class Effect:
    face: int
    # How many seats were given a copy.
    held: int
    change: Estimate

    @property
    def measured(self) -> bool:
        return self.change != UNKNOWN


class Columns:
    """Where the regression counts each face.

    The faces under test are split into blocks of one size, each a regression of its own. Every face has a row of
    `pooled`, whose columns all the blocks share: they stand for the cards outside a block.
    """

    def __init__(self, faces: int, tested: Sequence[int] | None = None, pooled: Matrix | None = None) -> None:
        tested = range(faces) if tested is None else tested
        self.size = len(tested) if len(tested) <= MOST_AT_ONCE else BLOCK
        self.blocks = -(-len(tested) // self.size) if tested else 1
        # A face that isn't tested has the slot after the last block.
        self.slot = np.full(faces, self.blocks * self.size)
        self.slot[list(tested)] = range(len(tested))
        self.pooled = np.zeros((faces, 0)) if pooled is None else pooled


def columns_for(experiment: Experiment, focus: Sequence[int] = ()) -> Columns:
    """A card outside a block counts as one of its group, and adds its price to the group's."""
    faces = len(experiment.game.faces)
    if not focus and faces <= MOST_AT_ONCE:
        return Columns(faces)
    groups = list(dict.fromkeys(experiment.groups.values()))
    pooled = np.zeros((faces, len(groups), 2))
    for face, group in experiment.groups.items():
        pooled[face, groups.index(group)] = 1, experiment.prices.get(face, 0)
    return Columns(faces, focus or list(experiment.groups), pooled[:, pooled.any(axis=0)])


class Holdings:
    """All that the regression needs, in a size that doesn't grow with the games.

    In each block, a seat's row holds which seat it is, its copies of each face, the pooled columns, and whether it
    won. `seats` sums each row's products with itself, and `tables` does so for the sum of a game's rows.
    """

    def __init__(self, players: int, columns: Columns) -> None:
        self.players = players
        self.columns = columns
        self.games = 0
        width = players + columns.size + columns.pooled.shape[1] + 1
        self.seats = np.zeros((columns.blocks, width, width), np.int64)
        self.tables = np.zeros_like(self.seats)

    def count(self, games: Sequence[Allotted]) -> None:
        blocks, width, _ = self.seats.shape
        step = max(1, MOST_CELLS // (blocks * width * self.players))
        for start in range(0, len(games), step):
            rows = self.rows(games[start : start + step])
            seats, tables = rows.reshape(blocks, -1, width), rows.sum(axis=2)
            self.seats += (seats.transpose(0, 2, 1) @ seats).astype(np.int64)
            self.tables += (tables.transpose(0, 2, 1) @ tables).astype(np.int64)
        self.games += len(games)

    def rows(self, games: Sequence[Allotted]) -> Matrix:
        """By block, game and seat. Floats multiply far faster than integers, and are exact at this size."""
        players, columns, (blocks, width, _) = self.players, self.columns, self.seats.shape
        held = [faces for hands, _ in games for faces in hands]
        holder = np.repeat(np.arange(len(held)), [len(faces) for faces in held])
        faces, slots = np.fromiter(chain.from_iterable(held), np.int64), blocks * columns.size + 1
        copies = np.bincount(holder * slots + columns.slot[faces], minlength=len(held) * slots).reshape(-1, slots)
        rows = np.empty((blocks, len(held), width))
        rows[:, :, :players] = np.tile(np.eye(players), (len(games), 1))
        rows[:, :, players : players + columns.size] = copies[:, :-1].reshape(len(held), blocks, -1).swapaxes(0, 1)
        for at, weights in enumerate(columns.pooled.T, players + columns.size):
            rows[:, :, at] = np.bincount(holder, weights[faces], len(held))
        rows[:, :, -1] = [seat in winners for _, winners in games for seat in range(players)]
        return rows.reshape(blocks, -1, players, width)

    def add(self, other: Holdings) -> None:
        self.games += other.games
        self.seats += other.seats
        self.tables += other.tables

    def place(self, face: int) -> tuple[int, int]:
        """A tested face's block and column."""
        block, at = divmod(int(self.columns.slot[face]), self.columns.size)
        return block, self.players + at

    def copies(self, face: int) -> int:
        block, at = self.place(face)
        return int(self.seats[block, : self.players, at].sum())

    def varies(self, face: int) -> bool:
        """Whether some seat had different numbers of the face in different games."""
        block, at = self.place(face)
        by_seat = self.seats[block, : self.players, at].tolist()
        return int(self.seats[block, at, at]) * self.games > sum(copies * copies for copies in by_seat)


class Fit:
    """Least squares, allowing for the seats of one game winning at each other's cost, or together."""

    def __init__(self, holdings: Holdings, block: int) -> None:
        players, games = holdings.players, holdings.games
        seats, tables = holdings.seats[block].astype(np.float64), holdings.tables[block].astype(np.float64)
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


def card_effects(holdings: Holdings, experiment: Experiment, focus: Sequence[int] = ()) -> list[Effect]:
    """Each card under test against the others of its group, strongest first; then those that couldn't be measured."""
    tested, groups = focus or list(experiment.groups), experiment.groups
    if not holdings.games:
        return [Effect(face, 0, UNKNOWN) for face in tested]
    fixed = {face for face in tested if not holdings.varies(face)}
    peers = {
        group: Peers([face for face in groups if groups[face] == group and face not in fixed], experiment.prices)
        for group in dict.fromkeys(groups.values())
    }
    blocks: dict[int, dict[int, int]] = {}
    for face in tested:
        if face not in fixed:
            block, at = holdings.place(face)
            blocks.setdefault(block, {})[face] = at
    changes, z = {}, critical(len(tested) - len(fixed))
    # One thread is as quick at this size, and gives the same last digits on any number of cores.
    with threadpool_limits(1):
        for block, columns in blocks.items():
            fit = Fit(holdings, block)
            for face, at in columns.items():
                if peers[groups[face]].count > 1:
                    # A card and its yardstick have the same group and price, so the pooled columns cancel.
                    near = [other for other in columns if other != face and groups[other] == groups[face]]
                    contrast = np.zeros(len(fit.slopes))
                    contrast[[columns[other] for other in near]] = -peers[groups[face]].yardstick(face, near)
                    contrast[at] = 1.0
                    changes[face] = fit.estimate(contrast, holdings.copies(face), z)
    effects = [Effect(face, holdings.copies(face), changes.get(face, UNKNOWN)) for face in tested]
    return sorted(effects, key=lambda effect: (not effect.measured, -effect.change.value))


class Peers:
    """The cards of one group."""

    def __init__(self, faces: Sequence[int], prices: dict[int, int]) -> None:
        self.prices = prices
        self.count = len(faces)
        self.total = sum(prices.get(face, 0) for face in faces)
        self.squares = sum(prices.get(face, 0) ** 2 for face in faces)

    def yardstick(self, face: int, some: Sequence[int]) -> Matrix:
        """The weights of `some` in the average of a card's peers; or, given prices, in their line at its price."""
        price = self.prices.get(face, 0)
        count, total = self.count - 1, self.total - price
        weights = np.full(len(some), 1 / count)
        if spread := (self.squares - price * price) * count - total * total:
            offsets = np.array([self.prices.get(peer, 0) for peer in some]) - total / count
            weights += offsets * (price * count - total) / spread
        return weights
