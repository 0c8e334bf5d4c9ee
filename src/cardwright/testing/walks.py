"""Seeded random games to check things along, and a way to compare whole states."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from random import Random
from typing import Any

from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.pickling import fields_of
from cardwright.engine.state import State

# They are no part of the position: a listener, and a cache.
PASSING = {"events", "listed", "listed_for", "unshared_face"}


def snapshot(value: Any) -> Any:
    """Everything in a state as plain values, hidden cards and generator included."""
    if isinstance(value, int | str | float | None):
        return value
    if isinstance(value, list | tuple):
        return [snapshot(item) for item in value]
    if isinstance(value, dict):
        return {key: snapshot(item) for key, item in value.items()}
    if isinstance(value, set | frozenset | bytearray):
        return value.copy()
    if isinstance(value, Game):
        return value.name
    if getattr(value, "part_of_the_game", False):
        return type(value).__name__
    return {name: snapshot(field) for name, field in fields_of(value).items() if name not in PASSING}


def random_move(state: State, dice: Random) -> tuple[int, int]:
    seat = dice.choice(state.to_act)
    return seat, dice.choice(state.legal(seat))


def walk(state: State, dice: Random) -> Iterator[State]:
    """Play randomly to the end, pausing before each move and after the last."""
    while not state.over:
        yield state
        state.apply(*random_move(state, dice))
    yield state


def moments(game: Game, seed: int, count: int) -> list[State]:
    """Copies of a random game at a few of its decisions, and at some inside cards' effects if it has any."""
    dice = Random(seed)
    states = [state.clone() for state in walk(game.start(seed), dice) if not state.over]
    mid_effect = [state for state in states if getattr(state, "stack", None)]
    return [state for among in (states, mid_effect) for state in dice.sample(among, min(count, len(among)))]


def fingerprint(game: Game, seed: int) -> str:
    """A digest of all that happens in a random game, and of a world sampled at its end."""
    events: list[Event] = []
    state = game.start(seed, events=events)
    moves = [[now.legal(seat) for seat in now.to_act] for now in walk(state, Random(seed))]
    story = [moves, [event.view(0) for event in events], snapshot(state), snapshot(state.determinize(0, seed))]
    return hashlib.sha256(json.dumps(story, sort_keys=True, default=sorted).encode()).hexdigest()
