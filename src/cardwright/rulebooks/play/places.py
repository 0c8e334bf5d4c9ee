"""Where a selector looks, worked out once for each seat."""

from __future__ import annotations

from mypy_extensions import i64

from cardwright.effects.program import ACTOR, BOTH_OF_YOU, EACH_PLAYER, THAT_PLAYER, THE_ACTOR, Selector, Who
from cardwright.effects.queries import about, seat_meant, seats_meant
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.zones import Card
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.counters import Counters


def seat_of(table: Counters, kind: i64, frame: Frame, they: i64) -> i64:
    """As `seat_meant`. To be told who "they" are spares a copy of the frame for each player that a rule is tried on."""
    if kind == ACTOR:
        return frame.seat
    if kind == THAT_PLAYER:
        return they
    return seat_meant(table, kind, frame if they == frame.player else about(frame, they))


def is_simple(who: Who | None) -> bool:
    """Whether it goes by seats alone."""
    return who is None or (who.test is None and who.most is None and who.kind != BOTH_OF_YOU)


def round_from(board: Board, kind: int, seat: int) -> list[int]:
    """Each player, or each other player, while nobody is out and play goes the usual way."""
    return [(seat + ahead) % board.players for ahead in range(int(kind != EACH_PLAYER), board.players)]


class Places:
    """For a selector whose owners are simple."""

    def __init__(self, board: Board, cards: Selector) -> None:
        self.board = board
        self.selector = cards
        self.places = [place for place in range(cards.places.bit_length()) if cards.places >> place & 1]
        self.whose = cards.whose or THE_ACTOR
        self.kind: i64 = self.whose.kind
        # The first is for nobody.
        self.by_seat = [self.zones_of([])] + [
            self.zones_of(round_from(board, self.whose.kind, seat) if self.kind >= EACH_PLAYER else [seat])
            for seat in range(board.players)
        ]

    def zones_of(self, seats: list[int]) -> list[int]:
        board, zones = self.board, list[int]()
        for place in self.places:
            spot, each = board.places[place], board.zone_at[place * board.players : (place + 1) * board.players]
            if spot.common:
                zones += [it for it in each if self.selector.whose is None or board.zones[it].owner in seats]
            elif spot.zone >= 0:
                zones += [each[seat] for seat in seats] if spot.stride else each[:1]
        return zones

    def zones(self, table: Counters, frame: Frame, they: i64) -> list[int]:
        if self.kind < EACH_PLAYER:
            return self.by_seat[1 + seat_of(table, self.kind, frame, they)]
        if table.out or table.direction != 1:
            return self.zones_of(seats_meant(table, self.whose, frame))
        return self.by_seat[1 + frame.seat]

    def cards(self, table: Counters, frame: Frame) -> list[Card]:
        """The caller doesn't change the list."""
        cards = NONE
        zone: i64
        for zone in self.zones(table, frame, frame.player):
            cards = cards + table.zones[zone] if cards else table.zones[zone]
        return cards
