"""The statistics that self-play is fitted with."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[Any]

NEWTON_STEPS = 3


def ridge_fit(rows: Matrix, targets: Matrix, ridge: Matrix) -> Matrix:
    return np.linalg.solve(rows.T @ rows + np.diag(ridge), rows.T @ targets)


def logistic_fit(gaps: Matrix, ridge: Matrix) -> Matrix:
    """Weights that favour the first of each pair. A row is the first less the second."""
    weights = np.zeros(len(ridge))
    for _ in range(NEWTON_STEPS):
        doubt = 1 / (1 + np.exp((gaps @ weights).clip(-30, 30)))
        curvature = gaps.T @ (gaps * (doubt * (1 - doubt))[:, None]) + np.diag(ridge)
        weights += np.linalg.solve(curvature, gaps.T @ doubt - ridge * weights)
    return weights


class Evidence:
    """Sums of ridge fits to several targets, of which only what stands out from luck is kept.

    A long game gives few results for its many decisions, and most of what they seem to show is noise.
    """

    def __init__(self, ridge: Matrix, targets: int, doubt: float) -> None:
        """A weight counts for nothing until its square is `doubt` times what luck alone would give."""
        self.ridge = ridge
        self.doubt = doubt
        self.sums = np.zeros((len(ridge), targets))
        self.luck = np.zeros((len(ridge), 1))

    def add(self, rows: Matrix, targets: Matrix) -> None:
        """Each column of `targets` has a variance of 1."""
        used = rows.any(axis=0)
        rows = rows[:, used]
        inverse = np.linalg.inv(rows.T @ rows + np.diag(self.ridge[used]))
        self.sums[used] += inverse @ (rows.T @ targets.astype(rows.dtype))
        self.luck[used, 0] += inverse.diagonal() - np.square(inverse) @ self.ridge[used]

    def weights(self) -> Matrix:
        kept = (1 - self.doubt * self.luck / np.maximum(np.square(self.sums), 1e-12)).clip(0, 1)
        weights: Matrix = (self.sums * kept).sum(axis=1)
        return weights
