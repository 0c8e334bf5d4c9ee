"""The faces that a selector means, a bit each. All that doesn't depend on the table is worked out once."""

from __future__ import annotations

from mypy_extensions import i64

from cardwright.effects.program import IN_PLACES, IT, TOP, Likeness, Limit, Selector
from cardwright.effects.queries import pool_of, select
from cardwright.effects.script import peeks
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import NO_CARD, Card
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.counters import Counters
from cardwright.rulebooks.play.faces import FaceTables, goes_by_face
from cardwright.rulebooks.play.gauges import Gauge, gauge_for
from cardwright.rulebooks.play.places import Places, is_simple


def is_open(selector: Selector) -> bool:
    """Whether everyone can tell which faces it means."""
    return goes_by_face(selector) and not peeks((selector.limits, selector.like))


class Sieve:
    def __init__(self, board: Board, faces: FaceTables, selector: Selector) -> None:
        self.selector = selector
        self.printed = faces.meant_by(selector)
        self.bounds = [Bound(it, gauge_for(board, faces, it.against)) for it in selector.limits if it.against]
        self.likes = [Like(board, faces, it) for it in selector.like]
        self.is_fixed = not (self.bounds or self.likes or selector.as_named)
        self.is_open = is_open(selector)
        is_placed = selector.pool == IN_PLACES and is_simple(selector.whose)
        self.places = Places(board, selector) if is_placed else None

    def faces(self, table: Counters, frame: Frame) -> int:
        faces = self.printed
        if self.is_fixed:
            return faces
        for bound in self.bounds:
            base = bound.against.of(table, frame, frame.player)
            faces &= table.faces.between(bound.stat, base + bound.low, base + bound.high)
        if self.likes:
            alike = 0
            for like in self.likes:
                alike |= like.faces(table, frame)
            faces &= alike
        return faces & table.faces.named(frame.word) if self.selector.as_named else faces

    def pool(self, table: Counters, frame: Frame) -> list[Card]:
        """As `pool_of`."""
        places = self.places
        return pool_of(table, self.selector, frame) if places is None else places.cards(table, frame)


class Bound:
    """A limit that is measured against something on the table."""

    def __init__(self, limit: Limit, against: Gauge) -> None:
        self.stat: i64 = limit.stat
        self.low: i64 = limit.low
        self.high: i64 = limit.high
        self.against = against


class Like:
    def __init__(self, board: Board, faces: FaceTables, like: Likeness) -> None:
        self.kind = Sieve(board, faces, like.kind)
        self.gaps = like.gaps
        self.cards = cards = like.cards
        # By the face of the card that it is compared with.
        self.near = [] if cards is None else [faces.near(stats, like.gaps) for stats in faces.stats]
        self.is_it = cards == Selector(IT, secret=True)
        self.places: Places | None = None
        if cards is not None and cards == Selector(cards.pool, places=cards.places, secret=cards.secret):
            is_an_end = cards.pool >= TOP and cards.places.bit_count() == 1
            self.places = Places(board, cards) if is_an_end or cards.pool == IN_PLACES else None

    def faces(self, table: Counters, frame: Frame) -> int:
        faces, cards = self.kind.faces(table, frame), self.cards
        if cards is None:
            return faces
        if self.is_it:
            is_read = frame.it != NO_CARD and table.is_readable(frame.it, frame)
            return faces & self.near_to(table, frame.it) if is_read else 0
        places = self.places
        others = select(table, cards, frame) if places is None else places.cards(table, frame)
        if not others:
            return faces if cards.pool >= TOP else 0
        if places is not None and cards.pool >= TOP:
            return faces & self.near_to(table, others[len(others) - 1 if cards.pool == TOP else 0])
        near = 0
        for other in others:
            near |= self.near_to(table, other)
        return faces & near

    def near_to(self, table: Counters, card: i64) -> int:
        face: i64 = table.face[card]
        if face == HIDDEN:
            return 0
        if table.modified:
            return table.faces.near([table.stat(card, stat) for stat in range(len(table.rules.stats))], self.gaps)
        return self.near[face]


def holds_any(table: Counters, cards: list[Card], faces: int) -> bool:
    face = table.face
    card: i64
    for card in cards:  # noqa: SIM110
        if faces >> face[card] & 1:
            return True
    return False


def sifted(table: Counters, cards: list[Card], faces: int) -> list[Card]:
    face, found = table.face, NONE
    for card in cards:
        if faces >> face[card] & 1:
            found = found or []
            found.append(card)
    return found
