"""Who mashed first: the lowest reaction time wins, whatever the order of arrival. See docs/referee.md.

All times are in milliseconds. The clock is passed in, and nothing here waits or sends.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum

# How much less than the server's own measurement a claim may be. It covers jitter and painting.
ALLOWANCE_MS = 140.0
# Anything quicker was under way before the card could be seen.
TOO_EARLY_MS = 120.0
# The longest round trip that is made up for, and so waited for.
LONGEST_ROUND_TRIP_MS = 400.0
ROUND_TRIPS_KEPT = 8


class RoundTrip:
    """A link's round trip: the quickest of its last few, so that holding back some answers gains nothing."""

    def __init__(self) -> None:
        self.samples: deque[float] = deque(maxlen=ROUND_TRIPS_KEPT)

    @property
    def ms(self) -> float:
        return min(self.samples, default=0.0)


@dataclass(frozen=True)
class Entrant:
    round_trip_ms: float = 0.0
    head_start_ms: float = 0.0

    @property
    def lag_ms(self) -> float:
        return min(self.round_trip_ms, LONGEST_ROUND_TRIP_MS)


@dataclass(frozen=True)
class Mash:
    seat: int
    reaction_ms: float
    head_start_ms: float

    @property
    def time_ms(self) -> float:
        """What counts."""
        return self.reaction_ms - self.head_start_ms


class Call(StrEnum):
    COUNTED = "counted"
    TOO_EARLY = "too-early"
    TOO_LATE = "too-late"


class Referee:
    """Judges one window, which opens now. Ties go to the seat that comes first in `entrants`.

    It is never told whether the cards match, so windows with and without a match can't behave differently.
    """

    def __init__(self, clock: Callable[[], float], entrants: Mapping[int, Entrant], length_ms: float) -> None:
        self.clock = clock
        self.opened = clock()
        self.entrants = entrants
        self.length_ms = length_ms
        self.awaited = set(entrants)
        self.calls: dict[int, Call] = {}
        # Quickest first.
        self.mashes: list[Mash] = []

    def claim(self, seat: int, reaction_ms: float | None) -> Call:
        """A mash has just arrived. Without a reaction time, the server's measurement stands."""
        measured = self.clock() - self.opened - self.entrants[seat].lag_ms
        claimed = measured if reaction_ms is None else reaction_ms
        if min(claimed, measured) < TOO_EARLY_MS:
            self.excuse(seat)
            return self.calls.setdefault(seat, Call.TOO_EARLY)
        return self.enter(seat, max(claimed, measured - ALLOWANCE_MS))

    def enter(self, seat: int, reaction_ms: float) -> Call:
        """Take a time on trust, such as a bot's, which may lie ahead. Only a seat's first mash counts."""
        self.excuse(seat)
        if seat not in self.calls:
            mash = Mash(seat, reaction_ms, self.entrants[seat].head_start_ms)
            self.calls[seat] = Call.COUNTED if mash.time_ms <= self.length_ms else Call.TOO_LATE
            if self.calls[seat] is Call.COUNTED:
                order = list(self.entrants)
                self.mashes = sorted([*self.mashes, mash], key=lambda each: (each.time_ms, order.index(each.seat)))
        return self.calls[seat]

    def also_ran(self, seat: int, reaction_ms: float) -> None:
        """A mash has arrived after the verdict. It is listed, to show the margin, but can't come first."""
        winner = self.mashes[0]
        self.claim(seat, reaction_ms)
        self.mashes = self.mashes[self.mashes.index(winner) :]

    def withdraw(self, seat: int) -> None:
        """A seat has let the window go by, which also cancels the mash of a bot that stood in for it."""
        self.excuse(seat)
        self.mashes = [mash for mash in self.mashes if mash.seat != seat]

    def excuse(self, seat: int) -> None:
        """Stop waiting for a seat that has answered or dropped out."""
        self.awaited.discard(seat)

    def remaining_ms(self) -> float:
        """How long until the first of `mashes` has won; or, if there is none, until the window closes.

        That is the moment after which no claim could be credited with a better time.
        """
        to_beat = self.mashes[0].time_ms if self.mashes else self.length_ms
        awaited = [self.entrants[seat] for seat in self.awaited]
        ends = [to_beat + each.head_start_ms + each.lag_ms + ALLOWANCE_MS for each in awaited]
        if self.mashes:
            ends.append(self.mashes[0].reaction_ms)
        return max(0.0, self.opened + max(ends, default=0.0) - self.clock())
