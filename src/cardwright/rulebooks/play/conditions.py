"""Conditions, and the players who meet them, made ready to be read."""

from __future__ import annotations

from dataclasses import replace

from mypy_extensions import i64

from cardwright.effects.program import BOTH_OF_YOU, EACH_PLAYER, PLAYER_COUNT, Amount, Condition, Who
from cardwright.effects.queries import ALONE, about, seats_meant
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.zones import NO_SEAT
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.counters import Counters
from cardwright.rulebooks.play.faces import FaceTables
from cardwright.rulebooks.play.gauges import Gauge, gauge_for, speaks_of_them
from cardwright.rulebooks.play.places import round_from, seat_of


class Test:
    def __init__(self, condition: Condition) -> None:
        self.condition = condition
        self.negated = condition.negated

    def holds(self, table: Counters, frame: Frame, they: i64) -> bool:
        raise NotImplementedError

    def concerned(self, table: Counters, frame: Frame) -> list[int]:
        """The players whom it holds for, or whoever acts if it holds and names none."""
        return ALONE[frame.seat] if self.holds(table, frame, NO_SEAT) else NONE


class HowManyPlayers(Gauge):
    def __init__(self, board: Board, faces: FaceTables, amount: Amount) -> None:
        super().__init__(amount)
        self.players = Players(board, faces, amount.who)

    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        return len(self.players.of(table, frame, they))


class Between(Test):
    def __init__(self, board: Board, faces: FaceTables, condition: Condition) -> None:
        super().__init__(condition)
        amount = condition.amount
        counts_players = amount == Amount(1, PLAYER_COUNT, who=amount.who)
        self.gauge = HowManyPlayers(board, faces, amount) if counts_players else gauge_for(board, faces, amount)
        self.against = None if condition.against is None else gauge_for(board, faces, condition.against)
        self.low: i64 = condition.low
        self.high: i64 = condition.high

    def holds(self, table: Counters, frame: Frame, they: i64) -> bool:
        size, against = self.gauge.of(table, frame, they), self.against
        if against is not None:
            size -= against.of(table, frame, they)
        return (self.low <= size <= self.high) != self.negated


class Joined(Test):
    def __init__(self, board: Board, faces: FaceTables, condition: Condition) -> None:
        super().__init__(condition)
        self.parts = [test_for(board, faces, part) for part in condition.parts]
        self.either = condition.either

    def holds(self, table: Counters, frame: Frame, they: i64) -> bool:
        for part in self.parts:
            if part.holds(table, frame, they) == self.either:
                return self.either != self.negated
        return self.either == self.negated


class ForSome(Test):
    def __init__(self, board: Board, faces: FaceTables, condition: Condition, among: Who) -> None:
        super().__init__(condition)
        self.among = Players(board, faces, among)
        self.test = test_for(board, faces, replace(condition, for_some=None, negated=False))
        self.is_about_them = speaks_of_them(self.test.condition)

    def holds(self, table: Counters, frame: Frame, they: i64) -> bool:
        return (len(self.those(table, frame, they)) > 0) != self.negated

    def concerned(self, table: Counters, frame: Frame) -> list[int]:
        return super().concerned(table, frame) if self.negated else self.those(table, frame, NO_SEAT)

    def those(self, table: Counters, frame: Frame, they: i64) -> list[int]:
        if self.is_about_them:
            return passing(self.test, table, frame, self.among.of(table, frame, they))
        return self.among.of(table, frame, they) if self.test.holds(table, frame, they) else NONE


def test_for(board: Board, faces: FaceTables, condition: Condition) -> Test:
    if condition.for_some is not None:
        return ForSome(board, faces, condition, condition.for_some)
    return Joined(board, faces, condition) if condition.parts else Between(board, faces, condition)


def passing(test: Test, table: Counters, frame: Frame, seats: list[int]) -> list[int]:
    passed = NONE
    seat: i64
    for seat in seats:
        if test.holds(table, frame, seat):
            passed = passed + ALONE[seat] if passed else ALONE[seat]
    return passed


class Players:
    def __init__(self, board: Board, faces: FaceTables, who: Who) -> None:
        self.who = who
        self.kind: i64 = who.kind
        self.rounds = [round_from(board, who.kind, seat) for seat in range(board.players)]
        self.test = None if who.test is None else test_for(board, faces, who.test)
        self.most = None if who.most is None else gauge_for(board, faces, who.most)
        self.sign: i64 = -1 if who.fewest else 1
        self.of_the_kind = Who(who.kind)

    def of(self, table: Counters, frame: Frame, they: i64) -> list[int]:
        """As `seats_meant`."""
        test, most = self.test, self.most
        if self.kind < EACH_PLAYER:
            seat = seat_of(table, self.kind, frame, they)
            seats = NONE if seat == NO_SEAT else ALONE[seat]
        elif self.kind == BOTH_OF_YOU:
            return seats_meant(table, self.who, frame if they == frame.player else about(frame, they))
        elif table.out or table.direction != 1:
            seats = seats_meant(table, self.of_the_kind, frame)
        else:
            seats = self.rounds[frame.seat]
        if test is not None:
            seats = passing(test, table, frame, seats)
        if most is not None and len(seats) > 1:
            seats = self.best(seats, most.of_each(table, frame, seats))
        return NONE if len(seats) > 1 and self.who.alone else seats

    def best(self, seats: list[int], amounts: list[int]) -> list[int]:
        found = NONE
        best: i64 = 0
        at: i64
        for at in range(len(seats)):
            amount: i64 = amounts[at]
            amount *= self.sign
            if at == 0 or amount > best:
                found, best = ALONE[seats[at]], amount
            elif amount == best:
                found = [*found, seats[at]]
        return found
