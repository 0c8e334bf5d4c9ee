"""Looking at the rules under "At any time" and "The end"."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.tasks import NONE, Task
from cardwright.engine.events import VERDICT
from cardwright.engine.zones import NO_CARD
from cardwright.rulebooks.play.rules import (
    ANY_TIME,
    Watch,
)
from cardwright.rulebooks.play.table import (
    CUT_ACTIONS,
    CUT_TURN,
    Table,
)


@mypyc_attr(serializable=True)
class Checking(Task):
    """The rules from `value` on are still to be looked at. `mark` is the count of changes when this pass began."""

    def __init__(self, seat: int, moment: int, at: int, mark: int) -> None:
        self.seat = seat
        self.card = NO_CARD
        self.it = NO_CARD
        self.value = at
        self.picks = NONE
        self.moment = moment
        self.mark = mark

    def copy(self) -> Task:
        return Checking(self.seat, self.moment, self.value, self.mark)

    def advance(self, state: Table) -> bool:
        state.stack.pop()
        if state.cuts & ~(CUT_TURN | CUT_ACTIONS):
            state.unchecked = False
        else:
            check(state, self.seat, self.moment, self.value, self.mark)
        return True


def check(state: Table, seat: int, moment: i64, at: i64, mark: int) -> bool:
    """Look at "At any time" until nothing changes, and then at "The end". True if a rule is now on the stack."""
    watches, frame = state.plans.watches, state.plans.bare_frames[seat]
    endings: i64 = state.rules.endings
    while True:
        if at == endings and moment == ANY_TIME and state.changes != mark:
            at, mark = 0, state.changes
        if at == len(watches):
            state.unchecked = False
            return False
        plan = watches[at]
        at += 1
        if plan.moments >> moment & 1 and (seats := plan.test.concerned(state, frame)):
            # It runs for all whom it concerns before any other rule does, so that they can tie.
            state.stack.append(Checking(seat, moment, at, mark if at <= endings else state.changes))
            apply(state, plan.watch, seat, seats)
            return True


def apply(state: Table, watch: Watch, seat: int, players: list[int]) -> None:
    if watch.peeks:
        state.tell(VERDICT, "")
    for player in reversed(players):
        frame = state.text_frame(watch.text, seat)
        frame.player = player
        state.stack.append(frame)
