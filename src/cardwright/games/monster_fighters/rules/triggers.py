"""When effects run: a card's own, those that watch from the field, and several that fire together (MF20)."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import ACT, END, FIXED, Verb, VerbCall
from cardwright.effects.script import script_of
from cardwright.effects.queries import Frame
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.rules.constants import (
    CHOOSE,
    HERO_SPOT,
    ON_FIELD,
    ORDERING,
    face_in,
    named,
    zone_of,
)
from cardwright.games.monster_fighters.rules.state import Realm

# What a verb is for. Those up to LOOKS come to the same in any order.
DRAWS: Final = 0
RALLIES: Final = 1
HAGGLES: Final = 2
HASTENS: Final = 3
LOOKS: Final = 4
REVEALS: Final = 5
HIDES: Final = 6
DISCARDS: Final = 7
DESTROYS: Final = 8
RESTORES: Final = 9
RESTORES_ALL: Final = 10
RETURNS: Final = 11
STACKS: Final = 12
GAINS: Final = 13
CURSES: Final = 14


@mypyc_attr(serializable=True)
class Effect(Verb):
    def __init__(
        self,
        purpose: int,
        run: Callable[[Any, VerbCall], bool],
        ask: str = "",
        places: tuple[int, ...] = (ON_FIELD,),
        needs: int = 0,
    ) -> None:
        super().__init__(run, ask, places=places, needs=needs)
        self.purpose = purpose


def purpose_of(verb: Verb | None) -> int:
    assert isinstance(verb, Effect)
    return verb.purpose


def run_once(state: Realm, trigger: int, card: Card, seat: int, it: Card = NO_CARD) -> None:
    """MF20: fire a card, unless it has already answered this trigger this turn."""
    fresh = state.rules.answers[state.face[card]] >> trigger & 1 and not state.is_marked(card, trigger)
    if fresh and state.fire(trigger, card, seat, it):
        state.mark(card, trigger)
        state.tell("effect", "{card} took effect for {seat}.", seat, card)


def alert(state: Realm, trigger: int, seat: int, it: Card = NO_CARD) -> None:
    """MF19: fire what the seat's hero and field do on a trigger that concerns `it`."""
    if state.triggers_in_play >> trigger & 1:
        answers, face, bit = state.rules.answers, state.face, 1 << trigger
        for card in state.field(seat):
            if answers[face[card]] & bit:
                run_once(state, trigger, card, seat, it)
        for card in state.zones[zone_of(seat, HERO_SPOT)]:
            run_once(state, trigger, card, seat, it)


def announce(state: Realm, trigger: int, seat: int, it: Card = NO_CARD) -> None:
    """As `alert`, for a moment at which nothing else fires."""
    height = len(state.stack)
    alert(state, trigger, seat, it)
    fire_together(state, seat, height)


def fire_together(state: Realm, seat: int, height: int, in_order: bool = False) -> None:
    """MF20: the effects above `height` on the stack keep to the targets valid now, and `seat` orders them."""
    if len(state.stack) - height < 2:
        return
    frames = state.stack[height:]
    if any(frame.card != frames[0].card for frame in frames):
        for frame in frames:
            state.confine(frame)
        if not in_order:
            state.push(ORDERING, seat, value=len(frames))


def waiting(state: Realm) -> list[Frame]:
    """The effects under the ORDERING task that haven't run, the next first."""
    return state.stack[-1 - state.stack[-1].value : -1][::-1]


def order_matters(state: Realm) -> bool:
    frames = waiting(state)
    if all(frame.face == frames[0].face for frame in frames):
        return False
    return not all(is_simple(state, frame) for frame in frames)


def is_simple(state: Realm, frame: Frame) -> bool:
    for step in script_of(state.game.faces[frame.face]).steps[frame.step :]:
        if step.op != ACT or step.amount.source != FIXED or purpose_of(step.verb) > LOOKS:
            return step.op == END
    return True


def orders(state: Realm) -> list[int]:
    return list(dict.fromkeys([named(CHOOSE, frame.face) for frame in waiting(state)]))


def run_next(state: Realm, move: int) -> None:
    """Lift the chosen effect over the ORDERING task, which then asks about the rest."""
    state.stack[-1].value -= 1
    at = len(state.stack) - 2
    while state.stack[at].face != face_in(move):
        at -= 1
    state.stack.append(state.stack.pop(at))
