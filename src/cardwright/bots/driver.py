"""Playing games between bots."""

from __future__ import annotations

from typing import Any

from cardwright.bots.bot import Bot
from cardwright.bots.window import Window
from cardwright.engine.rng import Rng
from cardwright.engine.state import State, whole_number


def move_of(bot: Bot, window: Window) -> int:
    """A user's bot may give a NumPy integer, which a typed call would refuse once compiled."""
    untyped: Any = bot
    return whole_number(untyped.choose(window), "move")


def play_out(state: State, bots: list[Bot], record: list[tuple[int, int]] | None = None) -> None:
    """Play to the end, one bot a seat. Each (seat, move) is appended to `record`."""
    while not state.over:
        if state.racing():
            run_race(state, bots, record)
            continue
        seat = state.to_act[0]
        move = move_of(bots[seat], Window(state, seat))
        state.apply(seat, move)
        if record is not None:
            record.append((seat, move))


def run_race(state: State, bots: list[Bot], record: list[tuple[int, int]] | None) -> None:
    """Everyone decides at once, and the moves land in order of reaction time until one ends the race."""
    entries: list[tuple[float, int, int, int]] = []
    for place, seat in enumerate(state.to_act):
        window = Window(state, seat)
        move = move_of(bots[seat], window)
        entries.append((bots[seat].reaction_ms(window, move), place, seat, move))
    for _, _, seat, move in sorted(entries):
        if not state.racing():
            return
        state.apply(seat, move)
        if record is not None:
            record.append((seat, move))


def play_randomly(state: State, rng: Rng) -> int:
    """Play to the end with random moves, and return how many there were."""
    decisions = 0
    while not state.over:
        seat = state.to_act[0]
        state.act(seat, rng.choice(state.open_to(seat)))
        decisions += 1
    return decisions
