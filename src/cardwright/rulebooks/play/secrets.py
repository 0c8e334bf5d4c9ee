"""What a rule gives away when it goes by hidden cards, and worlds that fit all that a seat has learned."""

from __future__ import annotations

from cardwright.effects.program import ALL, CARD_COUNT, IN_PLACES, TOP, UNSET, Amount, Condition, Likeness, Selector
from cardwright.effects.queries import has_tests, measure, pool_of, select
from cardwright.effects.script import Step, is_plural, peeks
from cardwright.effects.tasks import Frame
from cardwright.engine.determinize import Dealer, hide_from
from cardwright.engine.events import VERDICT
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import EVERYONE, Card, only
from cardwright.rulebooks.play.rules import UNPRINTED
from cardwright.rulebooks.play.table import Table

# Sets of faces, a bit each.


def goes_by_face(selector: Selector) -> bool:
    """Whether `faces_meant` says all that the selector does about a card, besides where it lies."""
    if (selector.traits | selector.any_of | selector.none_of) & UNPRINTED or selector.other:
        return False
    is_alone = selector.ranked_by == UNSET and selector.group is None and not selector.relations
    return is_alone and all(goes_by_face(it.kind) for it in selector.like)


def is_open(selector: Selector) -> bool:
    """Whether everyone can tell which faces it means."""
    is_plain = not (selector.limits or selector.like)
    return goes_by_face(selector) and (is_plain or not peeks((selector.limits, selector.like)))


def faces_meant(table: Table, selector: Selector, frame: Frame) -> int:
    tables = table.faces
    faces = tables.with_all(selector.traits) if selector.traits else tables.every_face
    if selector.any_of:
        faces &= tables.with_any(selector.any_of)
    if selector.none_of:
        faces &= ~tables.with_any(selector.none_of)
    for limit in selector.limits:
        base = 0 if limit.against is None else measure(table, limit.against, frame)
        faces &= tables.between(limit.stat, base + limit.low, base + limit.high)
    if selector.like:
        alike = 0
        for like in selector.like:
            alike |= faces_like(table, like, frame)
        faces &= alike
    return faces & tables.named(frame.word) if selector.as_named else faces


def faces_like(table: Table, like: Likeness, frame: Frame) -> int:
    faces = faces_meant(table, like.kind, frame)
    if like.cards is None:
        return faces
    others, found = compared_with(table, like.cards, frame), 0
    for other in others:
        near = 0 if table.face[other] == HIDDEN else faces
        for gap in like.gaps:
            if near:
                base = table.stat(other, gap.stat)
                near &= table.faces.between(gap.stat, base + gap.low, base + gap.high)
        found |= near
    return faces if not others and like.cards.pool >= TOP else found


def compared_with(table: Table, cards: Selector, frame: Frame) -> list[Card]:
    """As `select`, and quicker for the one card at an end of a place."""
    is_one = cards.pool >= TOP and cards.count is None and cards.whose is None and cards.places & cards.places - 1 == 0
    if not is_one or cards.traits or cards.any_of or cards.none_of or has_tests(cards):
        return select(table, cards, frame)
    there = table.cards_in(cards.places.bit_length() - 1, frame.seat)
    return [there[-1] if cards.pool == TOP else there[0]] if there else there


# What the table learns.


def witness(table: Table, step: Step, frame: Frame) -> None:
    table.tell(VERDICT, "")
    if step.condition is not None:
        witness_condition(table, step.condition, frame)
    elif step.act is not None and step.who.kind == 0:
        for selector in step.act.targets:
            witness_finding(table, selector, frame)


def witness_condition(table: Table, condition: Condition, frame: Frame) -> None:
    """Only "there is one" and "there is none" are remembered. Any other answer leaves sampled worlds a little loose."""
    cards = condition.amount.cards
    asks_if_any = (condition.low == 1 and condition.high > len(table.face)) or (condition.low < 0 == condition.high)
    if cards is None or not asks_if_any or not is_plain_count(condition.amount) or not is_in_the_open(cards):
        return
    if condition.against is not None or condition.for_some is not None or condition.parts:
        return
    pool, faces = pool_of(table, cards, frame), faces_meant(table, cards, frame)
    if not any(faces >> table.face[card] & 1 for card in pool):
        table.rule_out(pool, faces)
    elif len(pool) == 1:
        table.rule_out(pool, table.faces.every_face & ~faces)


def is_plain_count(amount: Amount) -> bool:
    return amount.source == CARD_COUNT and amount.number == 1 and amount.divisor == 1 and amount.plus is None


def is_in_the_open(cards: Selector) -> bool:
    return cards.secret and (cards.pool == IN_PLACES or cards.pool >= TOP) and is_open(cards)


def witness_finding(table: Table, selector: Selector, frame: Frame) -> None:
    """Cards that are picked for what they are, with no choice in it, are shown. The others are known not to be such."""
    if selector.how != ALL or not selector.secret:
        return
    if not is_in_the_open(selector) or (selector.whose is not None and is_plural(selector.whose)):
        for card in select(table, selector, frame):
            table.reveal(card)
        return
    pool, faces = pool_of(table, selector, frame), faces_meant(table, selector, frame)
    for card in pool:
        if faces >> table.face[card] & 1:
            table.reveal(card)
    table.rule_out(pool, faces)


def mix_if_tracked(table: Table, zone: int, seat: int) -> bool:
    """Before a card leaves a hand face down. Otherwise those who knew some of the hand could tell which went."""
    cards = table.zones[zone]
    if len(cards) < 2 or table.game.audiences[zone] != only(seat):
        return False
    ruled_out, is_tracked = -1, False
    for card in cards:
        ruled_out &= table.ruled_out[card]
        is_tracked |= table.known[card] != only(seat)
    if is_tracked:
        table.shuffle(zone)
        table.rule_out(cards, ruled_out)
    return is_tracked


def resample(world: Table, seat: int) -> None:
    """Deal anew all that `seat` doesn't know. A face stays within its batch."""
    batches: dict[int, list[Card]] = {}
    for card, known in enumerate(world.known):
        if known != EVERYONE and not known & only(seat):
            batches.setdefault(world.batch[card], []).append(card)
    faces = [sorted([world.face[card] for card in cards]) for cards in batches.values()]
    hide_from(world, seat)
    for at, cards in enumerate(batches.values()):
        Dealer(world, cards, faces[at]).deal()
