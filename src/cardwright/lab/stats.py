"""Estimates with intervals that hold for a whole family of them at once."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist

# The chance that any interval of a family misses its true value.
FALSE_ALARMS = 0.05


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def beyond(self, centre: float, margin: float = 0.0) -> bool:
        """Whether the whole interval is more than `margin` away from `centre`."""
        return self.low > centre + margin or self.high < centre - margin

    @property
    def reach(self) -> float:
        return (self.high - self.low) / 2


def critical(family: int) -> float:
    """How many standard errors an interval spans on each side, when it is one of `family` (Bonferroni)."""
    return -NormalDist().inv_cdf(FALSE_ALARMS / 2 / max(1, family))


def rate(hits: float, tries: int, family: int = 1) -> Estimate:
    """A proportion with Wilson's interval, which stays sound near 0 and 1 and for few tries."""
    if not tries:
        return Estimate(0.0, 0.0, 1.0)
    z, share = critical(family), hits / tries
    centre = (hits + z * z / 2) / (tries + z * z)
    reach = z * sqrt(tries * share * (1 - share) + z * z / 4) / (tries + z * z)
    return Estimate(share, max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach)))
