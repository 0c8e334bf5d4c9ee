"""Amounts, made ready to be read. The commonest come straight off the table, and the rest ask the core."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from mypy_extensions import i64

from cardwright.effects.game import CEILING, IN_PLAY
from cardwright.effects.program import (
    CARD_COUNT,
    CARD_STAT,
    EACH_PLAYER,
    FIXED,
    IT,
    IT_WAS_DONE,
    PLAYER_NUMBER,
    THAT_PLAYER,
    Amount,
    Group,
    Selector,
    Who,
)
from cardwright.effects.queries import about, measure
from cardwright.effects.script import is_plural, parts_of
from cardwright.effects.tasks import Frame
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import NO_CARD, NO_SEAT
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.counters import Counters
from cardwright.rulebooks.play.faces import FaceTables, is_printed
from cardwright.rulebooks.play.places import Places, is_simple, seat_of
from cardwright.rulebooks.play.rules import ITS_CARDS, PER_PLAYER, PER_TEAM, PLAYERS_IN, ROUND_NUMBER, SCORE

# Cards are counted in 15 lanes of four bits each, by the remainder of a stat.
LARGEST_QUICK_SET: Final = 7


class Gauge:
    def __init__(self, amount: Amount) -> None:
        self.amount = amount
        self.is_theirs = speaks_of_them(amount)

    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        return measure(table, self.amount, about(frame, they) if self.is_theirs and they != frame.player else frame)

    def of_each(self, table: Counters, frame: Frame, seats: list[int]) -> list[int]:
        return [self.of(table, frame, seat) for seat in seats]


class Fixed(Gauge):
    def __init__(self, amount: Amount, number: int) -> None:
        super().__init__(amount)
        self.number: i64 = number

    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        return self.number


class Kept(Gauge):
    """A number of one player's, or of the whole table's."""

    def __init__(self, amount: Amount, board: Board) -> None:
        super().__init__(amount)
        self.who: i64 = amount.who.kind
        self.first: i64 = amount.key * board.players
        self.stride: i64 = int(board.rules.numbers[amount.key].owner == PER_PLAYER)

    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        seat = seat_of(table, self.who, frame, they)
        return 0 if seat == NO_SEAT else table.numbers[self.first + self.stride * seat]


class WasDone(Gauge):
    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        return 1 if frame.done else 0


class Round(Gauge):
    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        return table.round


class PlayersIn(Gauge):
    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        if self.is_theirs:
            return 1 if they != NO_SEAT and table.is_in(they) else 0
        return table.players_in()


class TheirScore(Gauge):
    def of_each(self, table: Counters, frame: Frame, seats: list[int]) -> list[int]:
        scores = table.tallies()
        return [min(CEILING, scores[seat]) for seat in seats]


class ItsStat(Gauge):
    def __init__(self, amount: Amount, faces: FaceTables) -> None:
        super().__init__(amount)
        self.by_face = faces.column(amount.key)

    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        card: i64 = frame.it
        if card == NO_CARD or table.departed or table.modified or not table.is_readable(card, frame):
            return super().of(table, frame, they)
        face: i64 = table.face[card]
        return 0 if face == HIDDEN else self.by_face[face]


class Count(Gauge):
    """Of all the cards in some places."""

    def __init__(self, amount: Amount, places: Places) -> None:
        super().__init__(amount)
        self.places = places

    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        count: i64 = 0
        zone: i64
        for zone in self.places.zones(table, frame, they):
            count += len(table.zones[zone])
        return count


class Total(Gauge):
    """Of the cards in some places, each of which adds what its face does."""

    def __init__(self, amount: Amount, places: Places, by_face: list[int]) -> None:
        super().__init__(amount)
        self.places = places
        self.by_face = by_face
        self.is_in_play = IN_PLAY in places.places

    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        if table.departed or (self.is_in_play and table.modified):
            return super().of(table, frame, they)
        faces, by_face = table.face, self.by_face
        total: i64 = 0
        zone: i64
        card: i64
        for zone in self.places.zones(table, frame, they):
            for card in table.zones[zone]:
                face: i64 = faces[card]
                if face == HIDDEN:
                    return super().of(table, frame, they)
                adds: i64 = by_face[face]
                total += adds
        return total if total < CEILING else CEILING


class InSets(Gauge):
    """Of the cards that are in sets, which is nearly always none."""

    def __init__(self, amount: Amount, places: Places, group: Group, faces: FaceTables) -> None:
        super().__init__(amount)
        self.places = places
        self.lanes = [4 * (stat % 15) for stat in faces.column(group.same[0])]
        self.size: i64 = group.size.number

    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        faces, lanes = table.face, self.lanes
        counts: i64 = 0
        one: i64 = 1
        zone: i64
        card: i64
        for zone in self.places.zones(table, frame, they):
            for card in table.zones[zone]:
                face: i64 = faces[card]
                lane: i64 = 0 if face == HIDDEN else lanes[face]
                counts += one << lane
                if counts >> lane & 15 == self.size:
                    return super().of(table, frame, they)
        return 0


class Sum(Gauge):
    """So many times one amount, divided, and then another."""

    def __init__(self, amount: Amount, first: Gauge, rest: Gauge) -> None:
        super().__init__(amount)
        self.first = first
        self.rest = rest
        self.times: i64 = abs(amount.number)
        self.sign: i64 = -1 if amount.number < 0 else 1
        self.divisor: i64 = amount.divisor
        self.rounding: i64 = amount.divisor - 1 if amount.rounds_up else 0
        self.most: i64 = min(amount.most, CEILING)

    def of(self, table: Counters, frame: Frame, they: i64) -> i64:
        size = (self.times * self.first.of(table, frame, they) + self.rounding) // self.divisor
        return self.sign * (size if size < self.most else self.most) + self.rest.of(table, frame, they)


def speaks_of_them(node: object) -> bool:
    """A word of the game's own for a player may be about them too, as "their partner" is."""
    return any(isinstance(it, Who) and THAT_PLAYER <= it.kind != EACH_PLAYER for it in parts_of(node))


def gauge_for(board: Board, faces: FaceTables, amount: Amount) -> Gauge:
    source, who = amount.source, amount.who
    if amount.plus is None and source in (FIXED, ITS_CARDS):
        return Fixed(amount, amount.number if source == FIXED else 0)
    bare = Amount(1, source, amount.cards, who, amount.key, amount.label, operands=amount.operands)
    if amount != bare:
        first = gauge_for(board, faces, bare)
        is_known = type(first) is not Gauge
        return Sum(amount, first, gauge_for(board, faces, amount.plus or Amount(0))) if is_known else Gauge(amount)
    if source == PLAYER_NUMBER and not is_plural(who) and board.rules.numbers[amount.key].owner != PER_TEAM:
        return Kept(amount, board)
    if source == PLAYERS_IN and who in (Who(EACH_PLAYER), Who(THAT_PLAYER)):
        return PlayersIn(amount)
    if source == SCORE and who == Who(THAT_PLAYER):
        return TheirScore(amount)
    if source in (IT_WAS_DONE, ROUND_NUMBER):
        return WasDone(amount) if source == IT_WAS_DONE else Round(amount)
    if amount.cards is not None and source in (CARD_COUNT, CARD_STAT):
        return gauge_of_cards(board, faces, amount, amount.cards)
    return Gauge(amount)


def gauge_of_cards(board: Board, faces: FaceTables, amount: Amount, cards: Selector) -> Gauge:
    if amount.source == CARD_STAT and cards == Selector(IT, secret=True):
        return ItsStat(amount, faces)
    group, ungrouped = cards.group, replace(cards, group=None)
    if not (is_printed(ungrouped) and is_simple(cards.whose)):
        return Gauge(amount)
    places, meant = Places(board, cards), faces.meant_by(cards)
    if group is not None:
        is_a_set = len(group.same) == 1 and group == Group(Amount(group.size.number), group.or_more, group.same)
        is_quick = is_a_set and 0 < group.size.number <= LARGEST_QUICK_SET and IN_PLAY not in places.places
        return InSets(amount, places, group, faces) if is_quick else Gauge(amount)
    if amount.source == CARD_COUNT and cards == Selector(places=cards.places, whose=cards.whose):
        return Count(amount, places)
    column = faces.column(amount.key) if amount.source == CARD_STAT else [1] * len(faces.traits)
    return Total(amount, places, [worth * (meant >> face & 1) for face, worth in enumerate(column)])
