"""Pairs of cards that win more together than their two effects add up to."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from cardwright.lab.card_effects import MOST_VARIANCE, Allotted
from cardwright.lab.stats import Estimate, critical

# Each of having both cards, either one and neither must have come up this often.
FEWEST_SEATS = 30


class Pair(NamedTuple):
    faces: tuple[int, int]
    # What having both adds to the chance of winning, beyond what each does alone.
    extra: Estimate


class Together:
    """For each two of `faces`, how many seats had both, and how many of those won. Every seat has the last column."""

    def __init__(self, faces: Sequence[int]) -> None:
        self.column = {face: at for at, face in enumerate(faces)}
        self.seats = np.zeros((len(faces) + 1,) * 2, np.int64)
        self.wins = np.zeros_like(self.seats)

    def count(self, games: Sequence[Allotted]) -> None:
        held = [faces for hands, _ in games for faces in hands]
        rows = np.zeros((len(held), len(self.seats)), np.float32)
        for row, faces in zip(rows, held, strict=True):
            row[[-1, *(self.column[face] for face in faces if face in self.column)]] = 1
        won = rows[[seat in winners for hands, winners in games for seat in range(len(hands))]]
        self.seats += (rows.T @ rows).astype(np.int64)
        self.wins += (won.T @ won).astype(np.int64)

    def add(self, other: Together) -> None:
        self.seats += other.seats
        self.wins += other.wins

    def strong_pairs(self, focus: Collection[int] = ()) -> list[Pair]:
        """Those that surely help each other, best first. With a `focus`, one of the two is in it."""
        faces = list(self.column)
        seats, wins = (
            np.stack([both, one - both, one.T - both, sums[-1, -1] - one - one.T + both])
            for sums in (self.seats, self.wins)
            for both, one in [(sums[:-1, :-1], sums[:-1, -1:])]
        )
        wanted = np.array([not focus or face in focus for face in faces], bool)
        tested = np.argwhere(np.triu((seats.min(axis=0) >= FEWEST_SEATS) & (wanted | wanted[:, None]), 1))
        seats, wins = (cells[:, tested[:, 0], tested[:, 1]] for cells in (seats, wins))
        extras = np.array([1, -1, -1, 1]) @ (wins / seats)
        reaches = critical(len(tested)) * np.sqrt(MOST_VARIANCE * (1 / seats).sum(axis=0))
        pairs = [
            Pair((faces[one], faces[other]), Estimate(extra, extra - reach, extra + reach))
            for (one, other), extra, reach in zip(tested.tolist(), extras.tolist(), reaches.tolist(), strict=True)
            if extra > reach
        ]
        return sorted(pairs, key=lambda pair: -pair.extra.low)
