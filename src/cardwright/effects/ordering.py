"""For games in which a player orders the effects that fire together, and none may target what another has changed."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects import abilities, runner, targets
from cardwright.effects.program import ACTOR, ANY_SIDE, FIXED, NOW
from cardwright.effects.script import END
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Frame, Moment, Task
from cardwright.effects.verbs import numbers
from cardwright.engine.zones import NO_CARD, Card, distinct


def by_type(seat: int, other: Card, situation: int) -> Moment:
    """The moment of the text that a card's type sets off. It may be about an `other` card."""
    moment = Moment(NOW, seat, NO_CARD, other)
    moment.situation = situation
    return moment


def run_once(state: EffectState, card: Card, seat: int, other: Card = NO_CARD, situation: int = 0) -> None:
    abilities.hear(state, by_type(seat, other, situation), ANY_SIDE, card, seat)


def announce(state: EffectState, event: int, seat: int, card: Card = NO_CARD, situation: int = 0) -> None:
    """For a moment at which nothing else fires."""
    height = len(state.stack)
    state.announce(event, seat, card, NO_CARD, situation)
    fire_together(state, seat, height)


def fire_together(state: EffectState, seat: int, height: int, in_order: bool = False) -> None:
    """The effects above `height` on the stack keep to the targets valid now, and `seat` orders them."""
    if len(state.stack) - height < 2 or cancels_first(state, height):
        return
    frames = [task for task in state.stack[height:] if isinstance(task, Frame)]
    if any(frame.card != frames[0].card for frame in frames):
        for frame in frames:
            targets.confine(state, frame)
        # What happens instead of something comes where that would have.
        if state.replacing and any(runner.routine_of(state, frame).ability.instead for frame in frames):
            return
        if not in_order and len(frames) == len(state.stack) - height:
            state.stack.append(Ordering(seat, value=len(frames)))


def cancels_first(state: EffectState, height: int) -> bool:
    """Lift each text above `height` that may cancel another. False if there is none."""
    if not state.book.has_cancels or len(state.stack) - height < 2:
        return False
    early = [it for it in state.stack[height:] if isinstance(it, Frame) and runner.routine_of(state, it).cancels]
    if early:
        state.stack = [it for it in state.stack if it not in early] + [it for it in state.stack if it in early]
    return len(early) > 0


@mypyc_attr(serializable=True)
class Ordering(Task):
    """Its value is how many of the effects under it haven't run."""

    def waiting(self, state: EffectState) -> list[Frame]:
        """The next first."""
        under = len(state.stack) - 2
        return [task for at in range(self.value) if isinstance(task := state.stack[under - at], Frame)]

    def advance(self, state: EffectState) -> bool:
        frames = self.waiting(state)
        if any(frame.face != frames[0].face for frame in frames) and not all(commutes(state, it) for it in frames):
            return False
        state.stack.pop()
        return True

    def moves(self, state: EffectState) -> list[int]:
        return distinct([state.choice_of_text(frame.face) for frame in self.waiting(state)])

    def play(self, state: EffectState, move: int) -> None:
        """Lift the chosen effect over this task, which then asks about the rest."""
        chosen = next(frame for frame in self.waiting(state) if state.choice_of_text(frame.face) == move)
        self.value -= 1
        state.stack.remove(chosen)
        state.stack.append(chosen)


def commutes(state: EffectState, frame: Frame) -> bool:
    """Whether an effect comes to the same in any order."""
    steps = state.book.scripts[frame.face].steps
    for at in range(frame.step, len(steps)):
        act = steps[at].act
        if act is None:
            return steps[at].op == END
        is_fixed = act.amount.source == FIXED and all(each.amount.source == FIXED for each in act.modifiers)
        only_adds = act.verb is numbers.grant or act.verb is numbers.gain or "commutes" in act.verb.flags
        if not (is_fixed and only_adds and act.actor.kind == ACTOR):
            return False
    return True
