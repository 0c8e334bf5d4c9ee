"""MF20: several effects that fire together."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects import abilities, targets
from cardwright.effects.program import ACTOR, ANY_SIDE, FIXED, NOW
from cardwright.effects.script import END
from cardwright.effects.tasks import Frame, Moment, Task
from cardwright.effects.verbs import numbers
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.state import Realm


def by_type(seat: int, other: Card, situation: int) -> Moment:
    """The moment of the text that a card's type sets off. The `other` card is the one bought or battled."""
    moment = Moment(NOW, seat, NO_CARD, other)
    moment.situation = situation
    return moment


def run_once(state: Realm, card: Card, seat: int, other: Card = NO_CARD, situation: int = 0) -> None:
    abilities.hear(state, by_type(seat, other, situation), ANY_SIDE, card, seat)


def announce(state: Realm, event: int, seat: int, card: Card = NO_CARD, situation: int = 0) -> None:
    """For a moment at which nothing else fires."""
    height = len(state.stack)
    state.announce(event, seat, card, NO_CARD, situation)
    fire_together(state, seat, height)


def fire_together(state: Realm, seat: int, height: int, in_order: bool = False) -> None:
    """The effects above `height` on the stack keep to the targets valid now, and `seat` orders them."""
    if len(state.stack) - height < 2:
        return
    frames = [task for task in state.stack[height:] if isinstance(task, Frame)]
    if any(frame.card != frames[0].card for frame in frames):
        for frame in frames:
            targets.confine(state, frame)
        if not in_order and len(frames) == len(state.stack) - height:
            state.stack.append(Ordering(seat, value=len(frames)))


@mypyc_attr(serializable=True)
class Ordering(Task):
    """Its value is how many of the effects under it haven't run."""

    def waiting(self, state: Realm) -> list[Frame]:
        """The next first."""
        return [task for task in state.stack[-1 - self.value : -1][::-1] if isinstance(task, Frame)]

    def advance(self, state: Realm) -> bool:
        frames = self.waiting(state)
        if any(frame.face != frames[0].face for frame in frames) and not all(commutes(state, it) for it in frames):
            return False
        state.stack.pop()
        return True

    def moves(self, state: Realm) -> list[int]:
        return list(dict.fromkeys([t.named(t.CHOOSE, frame.face) for frame in self.waiting(state)]))

    def play(self, state: Realm, move: int) -> None:
        """Lift the chosen effect over this task, which then asks about the rest."""
        chosen = next(frame for frame in self.waiting(state) if frame.face == t.face_in(move))
        self.value -= 1
        state.stack.remove(chosen)
        state.stack.append(chosen)


def commutes(state: Realm, frame: Frame) -> bool:
    """Whether an effect comes to the same in any order."""
    for step in state.book.scripts[frame.face].steps[frame.step :]:
        act = step.act
        if act is None:
            return step.op == END
        is_fixed = act.amount.source == FIXED and all(each.amount.source == FIXED for each in act.modifiers)
        only_adds = "commutes" in act.verb.flags or act.verb is numbers.grant or act.verb is numbers.gain
        if not (is_fixed and only_adds and act.actor.kind == ACTOR):
            return False
    return True
