"""Human reflexes: how long it takes to spot something, and how often the eye is wrong."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.engine.rng import Rng

# Nobody sees, decides and moves a hand in less than this.
QUICKEST_MS: Final = 250.0
# Whoever hasn't reacted by now has missed it.
SLOWEST_MS: Final = 2500.0


@mypyc_attr(serializable=True)
class Reflexes:
    """Reaction times are a shifted log-normal: a firm lower limit, a hump, and a long slow tail.

    `spread` is the deviation of the logarithm. `misses` is the chance of overlooking the real thing, and
    `false_alarms` that of reacting to something that only resembles it.
    """

    def __init__(self, median_ms: float, spread: float, misses: float, false_alarms: float) -> None:
        self.median_ms = median_ms
        self.spread = spread
        self.misses = misses
        self.false_alarms = false_alarms

    def reacts(self, rng: Rng, real: bool, resemblance: float) -> bool:
        """Whether the hand moves. `resemblance`, from 0 to 1, is how much a false signal looks like a real one."""
        return rng.fraction() < (1.0 - self.misses if real else self.false_alarms * resemblance)

    def time_ms(self, rng: Rng) -> float:
        """The time that one reaction takes."""
        while True:
            taken = QUICKEST_MS + (self.median_ms - QUICKEST_MS) * math.exp(self.spread * standard_normal(rng))
            if taken < SLOWEST_MS:
                return taken


def standard_normal(rng: Rng) -> float:
    """The Box-Muller transform."""
    return math.sqrt(-2.0 * math.log(1.0 - rng.fraction())) * math.cos(2.0 * math.pi * rng.fraction())


EASY: Final = Reflexes(2000.0, 0.2, 0.45, 0.07)
NORMAL: Final = Reflexes(1150.0, 0.3, 0.15, 0.025)
HARD: Final = Reflexes(680.0, 0.3, 0.03, 0.006)
