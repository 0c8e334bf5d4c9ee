"""Amounts and conditions, made ready to be read. The commonest come straight off the table, and the rest ask the core.

Each is told who "they" are, which spares a copy of the frame for every player that a rule is tried on.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from cardwright.effects.game import CEILING, IN_PLAY
from cardwright.effects.program import (
    ACTOR,
    CARD_COUNT,
    CARD_STAT,
    EACH_PLAYER,
    FIXED,
    IT,
    PLAYER_NUMBER,
    THAT_PLAYER,
    UNBOUNDED,
    Amount,
    Condition,
    Group,
    Selector,
    Who,
)
from cardwright.effects.queries import about, holds, measure
from cardwright.effects.script import parts_of
from cardwright.effects.table import EffectTable
from cardwright.effects.tasks import Frame
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import NO_CARD, NO_SEAT

ONE_PLAYER: Final = (None, Who(ACTOR), Who(THAT_PLAYER))
# Cards are counted by the last four bits of a stat, in four bits each.
LARGEST_QUICK_SET: Final = 7


class Gauge:
    def __init__(self, amount: Amount) -> None:
        self.amount = amount
        self.is_theirs = speaks_of_them(amount)
        self.place = 0 if amount.cards is None else amount.cards.places.bit_length() - 1

    def of(self, table: EffectTable, frame: Frame, they: int) -> int:
        return measure(table, self.amount, about(frame, they) if self.is_theirs and they != frame.player else frame)


class Fixed(Gauge):
    def of(self, table: EffectTable, frame: Frame, they: int) -> int:
        return self.amount.number


class Kept(Gauge):
    def of(self, table: EffectTable, frame: Frame, they: int) -> int:
        seat = they if self.is_theirs else frame.seat
        return 0 if seat == NO_SEAT else table.number(self.amount.key, seat)


class ItsStat(Gauge):
    def of(self, table: EffectTable, frame: Frame, they: int) -> int:
        if frame.it == NO_CARD or table.departed or not table.is_public(frame.it):
            return measure(table, self.amount, frame)
        return table.stat(frame.it, self.amount.key)


class InAPlace(Gauge):
    """The count of a place's cards, or the total of a stat."""

    def of(self, table: EffectTable, frame: Frame, they: int) -> int:
        seat = they if self.is_theirs else frame.seat
        if seat == NO_SEAT or table.departed:
            return super().of(table, frame, they)
        cards = table.cards_in(self.place, seat)
        if self.amount.source == CARD_COUNT:
            return len(cards)
        total = 0
        for card in cards:
            if table.face[card] != HIDDEN:
                total += table.stat(card, self.amount.key)
        return total


class InSets(Gauge):
    """The count of a place's cards that are in sets, which is nearly always none."""

    def __init__(self, amount: Amount, group: Group) -> None:
        super().__init__(amount)
        self.stat = group.same[0]
        self.size = group.size.number

    def of(self, table: EffectTable, frame: Frame, they: int) -> int:
        seat = they if self.is_theirs else frame.seat
        counts: i64 = 0
        one: i64 = 1
        for card in table.cards_in(self.place, max(0, seat)):
            lane: i64 = 0 if table.face[card] == HIDDEN else 4 * (table.stat(card, self.stat) & 15)
            counts += one << lane
            if counts >> lane & 15 == self.size:
                return super().of(table, frame, they)
        return 0


class Sum(Gauge):
    def __init__(self, amount: Amount) -> None:
        super().__init__(amount)
        self.first = gauge_for(replace(amount, number=1, plus=None))
        self.rest = gauge_for(amount.plus or Amount(0))

    def of(self, table: EffectTable, frame: Frame, they: int) -> int:
        number = self.amount.number
        size = min(CEILING, abs(number) * self.first.of(table, frame, they))
        return (size if number > 0 else -size) + self.rest.of(table, frame, they)


def speaks_of_them(node: object) -> bool:
    """A word of the game's own for a player may be about them too, as "their partner" is."""
    return any(isinstance(it, Who) and THAT_PLAYER <= it.kind != EACH_PLAYER for it in parts_of(node))


def gauge_for(amount: Amount) -> Gauge:
    cards = amount.cards
    if amount.source == FIXED and amount.plus is None:
        return Fixed(amount)
    if amount.divisor != 1 or amount.most != UNBOUNDED:
        return Gauge(amount)
    if amount.number != 1 or amount.plus is not None:
        return Sum(amount)
    if amount.source == PLAYER_NUMBER and amount.who in ONE_PLAYER:
        return Kept(amount)
    if cards is None or amount.source not in (CARD_COUNT, CARD_STAT):
        return Gauge(amount)
    if amount.source == CARD_STAT and cards == Selector(IT, secret=True):
        return ItsStat(amount)
    if cards.places.bit_count() != 1 or cards.places == 1 << IN_PLAY or cards.whose not in ONE_PLAYER:
        return Gauge(amount)
    group = cards.group
    if cards != Selector(places=cards.places, whose=cards.whose, secret=cards.secret, group=group):
        return Gauge(amount)
    if group is None:
        return InAPlace(amount)
    is_a_set = len(group.same) == 1 and group.size.source == FIXED and 0 < group.size.number <= LARGEST_QUICK_SET
    return (
        InSets(amount, group) if is_a_set and group == Group(group.size, group.or_more, group.same) else Gauge(amount)
    )


class Test:
    def __init__(self, condition: Condition) -> None:
        self.condition = condition
        self.gauge = gauge_for(condition.amount)
        self.against = None if condition.against is None else gauge_for(condition.against)
        self.parts = [Test(part) for part in condition.parts]
        self.is_about_them = speaks_of_them((condition.amount, condition.against, condition.parts))
        self.is_for_anyone = condition.for_some == Who(EACH_PLAYER)

    def holds(self, table: EffectTable, frame: Frame, they: int) -> bool:
        condition = self.condition
        if condition.for_some is None:
            return self.is_true(table, frame, they) != condition.negated
        # It can hold for some players only if it does for someone.
        for seat in range(table.game.players if self.is_about_them else 1):
            if self.is_true(table, frame, seat):
                if self.is_for_anyone and not table.is_out(seat):
                    return not condition.negated
                return holds(table, condition, about(frame, they))
        return condition.negated

    def is_true(self, table: EffectTable, frame: Frame, they: int) -> bool:
        condition = self.condition
        if self.parts:
            for part in self.parts:
                if part.holds(table, frame, they) == condition.either:
                    return condition.either
            return not condition.either
        size = self.gauge.of(table, frame, they)
        if self.against is not None:
            size -= self.against.of(table, frame, they)
        return condition.low <= size <= condition.high
