"""Looking at the rules under "At any time" and "The end"."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects.queries import seats_meant
from cardwright.effects.tasks import NONE, Task
from cardwright.engine.events import VERDICT
from cardwright.engine.zones import NO_CARD, NO_SEAT
from cardwright.rulebooks.play.rules import (
    ANY_TIME,
    AT_ROUND_END,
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


def check(state: Table, seat: int, moment: int, at: int, mark: int) -> bool:
    """Look at "At any time" until nothing changes, and then at "The end". True if a rule is now on the stack."""
    watches, endings_start = state.rules.watches, state.rules.endings
    while True:
        if at == endings_start and moment == ANY_TIME and state.changes != mark:
            at, mark = 0, state.changes
        if at == len(watches):
            state.unchecked = False
            return False
        watch = watches[at]
        at += 1
        is_due = watch.moment == moment or (moment == AT_ROUND_END and watch.between_rounds)
        seats = concerned(state, watch, seat) if is_due else NONE
        if seats:
            if watch.peeks:
                state.tell(VERDICT, "")
            # It runs for all whom it concerns before any other rule does, so that they can tie.
            state.stack.append(Checking(seat, moment, at, mark if at <= endings_start else state.changes))
            for player in seats[::-1]:
                frame = state.text_frame(watch.text, seat)
                frame.player = player
                state.stack.append(frame)
            return True


def concerned(state: Table, watch: Watch, seat: int) -> list[int]:
    """The players whom a rule's condition holds for, or `seat` if it holds and names none."""
    test, frame = watch.test, state.board.bare_frames[seat]
    if not test.holds(state, frame, NO_SEAT):
        return NONE
    among = test.condition.for_some
    if among is None or test.condition.negated:
        return [seat]
    return [it for it in seats_meant(state, among, frame) if test.is_true(state, frame, it)]
