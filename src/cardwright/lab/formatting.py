"""Figures as people read them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

# Every command imports this module, and most need no statistics.
if TYPE_CHECKING:
    from cardwright.lab.stats import Estimate

PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def percent(share: float) -> str:
    return "under 0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def signed(number: float) -> str:
    return f"{round(number, 1) + 0.0:+.1f}".replace("-", "−")


def points(change: float) -> str:
    """A change in probability, in percentage points."""
    return signed(100 * change)


def percent_range(estimate: Estimate) -> str:
    return f"{estimate.low:.1%} to {estimate.high:.1%}"


def points_range(estimate: Estimate) -> str:
    return f"{points(estimate.low)} to {points(estimate.high)}"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def place(number: int) -> str:
    """A place in the order of play, counted from 0."""
    return PLACES[number] if number < len(PLACES) else f"{number + 1}th"


def listed(names: Sequence[str], most: int = 8) -> str:
    """Join names as "a, b and c", cutting a long list short."""
    shown = [*names[: most - 1], f"{len(names) - most + 1} more"] if len(names) > most else list(names)
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def who_played(bots: Sequence[str]) -> str:
    return f"{bots[0]} bots" if len(set(bots)) == 1 else f"the bots {listed(bots, 16)}"
