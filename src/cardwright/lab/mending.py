"""The search for one card's numbers. It yields the settings that it wants measured, and is sent their effect."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from math import log, sqrt
from typing import NamedTuple, TypeVar

from cardwright.lab.knobs import Knob, Settings

T = TypeVar("T")
Search = Generator[Settings, float, T]

EVEN = 0.03
# The furthest from even that the search stops, and the standard errors that it leaves between there and `EVEN`.
FURTHEST_AIM, ROOM_FOR_LUCK = 0.012, 2.5
LEAST_GAIN = 0.008
MOST_NARROWINGS = 8


class Aim(NamedTuple):
    # Near enough to even that another run's luck leaves the card within 3 points.
    effect: float
    # A change that gains less than this can't be told from luck, and a result this near the aim is near enough.
    slight: float


def aim_for(error: float) -> Aim:
    """Given the standard error of what the search is sent."""
    return Aim(min(FURTHEST_AIM, max(0.0, EVEN - ROOM_FOR_LUCK * error)), max(LEAST_GAIN, error))


class Trial(NamedTuple):
    value: int
    # How far the effect is past the aim, on the side where it began. At 0 or below, the card is mended.
    excess: float


def mend(
    knobs: Sequence[Knob], settings: Settings, effect: float, aim: Aim, allowed: Callable[[Settings], bool]
) -> Search[Settings]:
    """Change one number as little as will do. If none is enough, the most helpful goes to its limit, and so on."""
    side = 1 if effect > 0 else -1
    excess, left = abs(effect) - aim.effect, list(knobs)

    def attempt(knob: Knob, value: int) -> Search[Trial | None]:
        changed = {**settings, knob: value}
        return Trial(value, side * (yield changed) - aim.effect) if allowed(changed) else None

    while left and excess > aim.slight:
        starts = {knob: Trial(settings.get(knob, knob.printed), excess) for knob in left}
        limits = {}
        for knob, start in starts.items():
            if limit := (yield from helpful_limit(knob, start, side, aim, attempt)):
                limits[knob] = limit
        if enough := [knob for knob, limit in limits.items() if limit.excess <= 0]:
            knob = min(enough, key=lambda it: size_of(starts[it].value, crossing(starts[it], limits[it])))
            reached = yield from narrow(knob, starts[knob], limits[knob], aim, attempt)
        elif limits:
            knob = min(limits, key=lambda it: limits[it].excess)
            reached = limits[knob]
        else:
            break
        # Where one step is too coarse, the other numbers may do the rest.
        left = [other for other in limits if other != knob]
        settings, excess = {**settings, knob: reached.value}, reached.excess
    return settings


Attempt = Callable[[Knob, int], Search[Trial | None]]


def helpful_limit(knob: Knob, start: Trial, side: int, aim: Aim, attempt: Attempt) -> Search[Trial | None]:
    """The end of a number's range that helps. More is usually stronger, so that guess is tried first."""
    for value in (knob.lowest, knob.highest)[::side]:
        trial = None
        # The game may refuse the very end, such as an attack of 0.
        for nearby in dict.fromkeys([value, (value + start.value + 1) // 2]):
            if not trial and nearby != start.value:
                trial = yield from attempt(knob, nearby)
        if trial and trial.excess < start.excess - aim.slight:
            return trial
    return None


def narrow(knob: Knob, short: Trial, past: Trial, aim: Aim, attempt: Attempt) -> Search[Trial]:
    """Close in on the aim from a value that falls `short` of it and one that goes `past`."""
    for guesses in range(MOST_NARROWINGS):
        low, high = sorted([short.value, past.value])
        if high - low < 2 or past.excess > -aim.slight:
            break
        # An effect levels off as a number grows, so a guess at either end of the gap would gain little.
        margin = max(1, (high - low) // 4)
        guess = min(max(round(crossing(short, past)), low + margin), high - margin)
        # A loop makes it level off at once. So every other guess halves the gap, in proportion.
        if guesses % 2:
            guess = min(max(round(sqrt((low + 1) * (high + 1)) - 1), low + 1), high - 1)
        trial = yield from attempt(knob, guess)
        if trial is None:
            break
        short, past = (trial, past) if trial.excess > 0 else (short, trial)
    return min(short, past, key=lambda trial: abs(trial.excess + aim.effect))


def crossing(short: Trial, past: Trial) -> float:
    """Where a straight line between the two meets the aim."""
    return short.value + (past.value - short.value) * short.excess / (short.excess - past.excess)


def size_of(old: float, new: float) -> float:
    """A change is measured in proportion, so that 45 to 40 is smaller than 2 to 1."""
    return abs(log((new + 1) / (old + 1)))
