"""Selecting and measuring: which cards and players a text means, how much, and whether a condition holds."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from cardwright.effects.game import CEILING
from cardwright.effects.groups import grouped
from cardwright.effects.program import (
    ACTIVE_PLAYER,
    ACTOR,
    ALL,
    APART,
    BOTH_OF_YOU,
    BOTTOM,
    CARD_COUNT,
    CARD_STAT,
    COUNTER,
    COUNTERS,
    DEPTH,
    DIFFERENT_TRAITS,
    EACH_OTHER_PLAYER,
    EACH_PLAYER,
    FIRST_OWN_PLAYER,
    FIRST_OWN_SOURCE,
    FIXED,
    HAS_THE_TURN,
    IN_PLACES,
    IT,
    IT_WAS_DONE,
    ITS_CONTROLLER,
    NEXT_PLAYER,
    OTHER_PARTY,
    PLAYER_COUNT,
    PLAYER_NUMBER,
    PREVIOUS_PLAYER,
    SHOWN,
    SITUATION,
    THAT_MANY,
    THAT_PLAYER,
    THE_ROLL,
    THEM,
    THIS,
    TOP,
    UNSET,
    YOU,
    Amount,
    Condition,
    Likeness,
    Relation,
    Selector,
    Who,
)
from cardwright.effects.table import EffectTable
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.state import MAX_PLAYERS
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card, position

# A frame on this step is reading standing text. That goes by printed stats, or a bonus could switch itself on and off.
STANDING: Final = -1
# The same for a may, must or can't. That changes no stat, and so goes by them as they are.
RULING: Final = -2
ALONE: Final = [[seat] for seat in range(MAX_PLAYERS)]

# Players.


def seat_meant(table: EffectTable, kind: int, frame: Frame) -> int:
    """The one seat that a word such as "the next player" means, or NO_SEAT."""
    if kind == ACTOR:
        return frame.seat
    if kind == YOU:
        return frame.you
    if kind == NEXT_PLAYER:
        return table.seat_after(frame.seat)
    if kind == PREVIOUS_PLAYER:
        return table.seat_along(frame.seat, -table.direction)
    if kind == THAT_PLAYER:
        return frame.player
    if kind == ACTIVE_PLAYER:
        return table.turn
    if kind >= FIRST_OWN_PLAYER:
        return table.own_player(kind, frame)
    if kind == ITS_CONTROLLER or frame.it == NO_CARD:
        return table.last_controller(frame.it)
    return table.owner_of(frame.it)


def seats_meant(table: EffectTable, who: Who, frame: Frame) -> list[int]:
    """In turn order from whoever acts. The caller doesn't change the list."""
    if who.kind < EACH_PLAYER:
        seat = seat_meant(table, who.kind, frame)
        seats = NONE if seat == NO_SEAT else ALONE[seat]
    elif who.kind == BOTH_OF_YOU:
        seats = [frame.you] if frame.player in (NO_SEAT, frame.you) else [frame.you, frame.player]
        if who.most is not None and len(seats) == 1:
            return NONE
    else:
        players, first = table.game.players, int(who.kind == EACH_OTHER_PLAYER)
        seats = [(frame.seat + ahead * (players + table.direction)) % players for ahead in range(first, players)]
    if table.out and who.kind >= EACH_PLAYER:
        seats = [seat for seat in seats if not table.is_out(seat)]
    if who.test is not None:
        seats = [seat for seat in seats if holds(table, who.test, about(frame, seat))]
    if who.most is not None and seats:
        amounts = [measure(table, who.most, about(frame, seat)) for seat in seats]
        best = min(amounts) if who.fewest else max(amounts)
        seats = [seat for at, seat in enumerate(seats) if amounts[at] == best]
    return [] if who.alone and len(seats) > 1 else seats


def about(frame: Frame, seat: int) -> Frame:
    """The frame, with `seat` as "that player"."""
    probe = frame.copy()
    probe.player = seat
    return probe


def is_meant(table: EffectTable, who: Who, seat: int, frame: Frame) -> bool:
    if who.kind < EACH_PLAYER and who.test is None and who.most is None:
        return seat != NO_SEAT and seat_meant(table, who.kind, frame) == seat
    return position(seats_meant(table, who, frame), seat) >= 0


# Cards.


def stat_of(table: EffectTable, card: Card, stat: int, frame: Frame) -> int:
    """A card that has left play is measured as it last was."""
    if frame.step == STANDING:
        return table.printed_stat(card, stat)
    departed = table.as_it_was(card) if table.departed else None
    return table.stat(card, stat) if departed is None else departed.stats[stat]


def describes(table: EffectTable, selector: Selector, card: Card, frame: Frame) -> bool:
    """Whether a card answers to the selector's words, wherever it lies and whoever has it."""
    if selector.other and card == frame.card:
        return False
    if selector.secret and table.face[card] == HIDDEN:
        return False
    if selector.traits or selector.any_of or selector.none_of:
        traits = table.traits(card, frame)
        if traits & selector.traits != selector.traits or traits & selector.none_of:
            return False
        if selector.any_of and not traits & selector.any_of:
            return False
    return not has_tests(selector) or passes_tests(table, selector, card, frame)


def has_tests(selector: Selector) -> bool:
    return len(selector.limits) + len(selector.like) + len(selector.relations) > 0 or selector.as_named


def passes_tests(table: EffectTable, selector: Selector, card: Card, frame: Frame) -> bool:
    for limit in selector.limits:
        stat = stat_of(table, card, limit.stat, frame)
        if limit.against is not None:
            stat -= measure(table, limit.against, frame)
        if not limit.low <= stat <= limit.high:
            return False
    if selector.like and not any(is_like(table, each, card, frame) for each in selector.like):
        return False
    for relation in selector.relations:
        if not lies_so(table, relation, card, frame):
            return False
    return not selector.as_named or is_named(table, card, frame)


def lies_so(table: EffectTable, relation: Relation, card: Card, frame: Frame) -> bool:
    if relation.to is not None and relation.kind == APART:
        return position(select(table, relation.to, frame), card) < 0
    if relation.to is not None:
        return any(table.is_related(relation.kind, card, other) for other in select(table, relation.to, frame))
    if frame.picks:
        return all(table.is_related(relation.kind, card, other) for other in frame.picks)
    act = None if frame.step < 0 else table.step_of(frame).act
    if act is not None and act.targets and act.targets[0].count is not None:
        return True
    return frame.card != NO_CARD and table.is_related(relation.kind, card, frame.card)


def is_like(table: EffectTable, like: Likeness, card: Card, frame: Frame) -> bool:
    """Any card goes with the top of an empty pile."""
    if not describes(table, like.kind, card, frame):
        return False
    if like.cards is None:
        return True
    others = select(table, like.cards, frame)
    for other in others:
        if (other == card and like.cards.pool == IN_PLACES) or table.face[other] == HIDDEN:
            continue
        if all(it.low <= table.stat(card, it.stat) - table.stat(other, it.stat) <= it.high for it in like.gaps):
            return True
    return not others and like.cards.pool >= TOP


def is_named(table: EffectTable, card: Card, frame: Frame) -> bool:
    """A word that a player names is some traits, or below UNSET a face."""
    if frame.word < UNSET:
        return table.face[card] == UNSET - 1 - frame.word
    return frame.word > 0 and table.traits(card, frame) & frame.word != 0


def fits(table: EffectTable, selector: Selector, card: Card, frame: Frame) -> bool:
    """As `describes`, but it must also be the right card, or on the right side."""
    if card == NO_CARD or (selector.pool == THIS and card != frame.card) or (selector.pool == IT and card != frame.it):
        return False
    if selector.whose is not None and not is_meant(table, selector.whose, table.last_controller(card), frame):
        return False
    return describes(table, selector, card, frame)


def pool_of(table: EffectTable, selector: Selector, frame: Frame) -> list[Card]:
    """The cards among which a selector looks. The caller doesn't change the list."""
    pool = selector.pool
    if pool in (IN_PLACES, TOP, BOTTOM):
        cards = NONE
        place: i64 = 0
        places: i64 = selector.places
        while places:
            if places & 1:
                more = in_place(table, place, selector, frame)
                cards = cards + more if cards else more
            place, places = place + 1, places >> 1
        return cards
    if pool == SHOWN or (pool == THEM and frame.them):
        return frame.shown if pool == SHOWN else frame.them
    card = frame.card if pool == THIS else frame.other if pool == OTHER_PARTY else frame.it
    # A card that has since gone out of sight can't be read, even by the card that named it.
    return NONE if card == NO_CARD or (selector.secret and not table.is_readable(card, frame)) else [card]


def in_place(table: EffectTable, place: int, selector: Selector, frame: Frame) -> list[Card]:
    spot, whose = table.book.places[place], selector.whose
    if whose is None or spot.common or not spot.stride:
        cards = table.cards_in(place, frame.seat)
        cards = cards if selector.pool == IN_PLACES else ends_of(table, cards, selector, frame)
        if whose is None or not spot.common:
            return cards
        seats = seats_meant(table, whose, frame) if cards else NONE
        return [card for card in cards if position(seats, table.controller(card)) >= 0]
    cards = NONE
    for seat in seats_meant(table, whose, frame):
        more = ends_of(table, table.cards_in(place, seat), selector, frame)
        cards = cards + more if cards else more
    return cards


def ends_of(table: EffectTable, cards: list[Card], selector: Selector, frame: Frame) -> list[Card]:
    if selector.pool == IN_PLACES:
        return cards
    depth = count_of(table, selector, frame)
    return cards[::-1][:depth] if selector.pool == TOP else cards[:depth]


def lies_in(table: EffectTable, card: Card, places: i64) -> bool:
    """A card that a pronoun means may have moved since it was named."""
    place: i64 = 0
    while places >> place:
        if places >> place & 1 and table.lies_in(card, place):
            return True
        place += 1
    return places == 0


def count_of(table: EffectTable, selector: Selector, frame: Frame) -> int:
    return 1 if selector.count is None else max(0, measure(table, selector.count, frame))


def select(table: EffectTable, selector: Selector, frame: Frame) -> list[Card]:
    """Every card that the selector could mean."""
    pool = pool_of(table, selector, frame)
    if selector.pool == IN_PLACES or selector.pool >= TOP:
        cards = [card for card in pool if describes(table, selector, card, frame)]
    else:
        cards = [card for card in pool if fits(table, selector, card, frame) and lies_in(table, card, selector.places)]
    if selector.group is not None and selector.how == ALL:
        cards = grouped(table, selector.group, measure(table, selector.group.size, frame), cards)
    if selector.ranked_by == UNSET or not cards:
        return cards
    stats = [0 if table.face[card] == HIDDEN else stat_of(table, card, selector.ranked_by, frame) for card in cards]
    best = min(stats) if selector.lowest else max(stats)
    return [card for at, card in enumerate(cards) if stats[at] == best]


# Amounts and conditions.


def measure(table: EffectTable, amount: Amount, frame: Frame) -> int:
    if amount.source == FIXED and amount.plus is None:
        return amount.number
    size = (amount.number if amount.number > 0 else -amount.number) * quantity(table, amount, frame)
    if amount.divisor != 1:
        size = (size + (amount.divisor - 1 if amount.rounds_up else 0)) // amount.divisor
    # Of two ints, min is inlined. Of three, it is a call.
    most = min(amount.most, CEILING)
    size = min(size, most)
    if amount.number < 0:
        size = -size
    return size if amount.plus is None else size + measure(table, amount.plus, frame)


def quantity(table: EffectTable, amount: Amount, frame: Frame) -> int:
    source = amount.source
    if source >= FIRST_OWN_SOURCE:
        return table.own_quantity(amount, frame)
    if amount.cards is not None:
        cards = amount.cards
        if source == CARD_COUNT and cards.pool == IN_PLACES and cards.group is None and cards.ranked_by == UNSET:
            return count_in(table, cards, frame)
        if source == DEPTH:
            return depth_of(table, cards, frame)
        return quantity_in(table, amount, select(table, cards, frame), frame)
    if source == PLAYER_NUMBER:
        if amount.who.kind == ACTOR:
            return table.number(amount.key, frame.seat)
        return sum([table.number(amount.key, seat) for seat in seats_meant(table, amount.who, frame)])
    if source == THE_ROLL:
        return frame.value
    if source == THAT_MANY:
        return frame.many
    if source == IT_WAS_DONE:
        return int(frame.done)
    if source == SITUATION:
        return int((frame.situation | table.situation()) & amount.key == amount.key)
    if source == HAS_THE_TURN:
        return int(is_meant(table, amount.who, table.turn, frame))
    return len(seats_meant(table, amount.who, frame)) if source == PLAYER_COUNT else 1


def count_in(table: EffectTable, selector: Selector, frame: Frame) -> int:
    """For a selector that can judge each card alone."""
    pool = pool_of(table, selector, frame)
    if not (
        selector.traits
        or selector.any_of
        or selector.none_of
        or selector.other
        or selector.secret
        or has_tests(selector)
    ):
        return len(pool)
    count = 0
    for card in pool:
        count += describes(table, selector, card, frame)
    return count


def depth_of(table: EffectTable, cards: Selector, frame: Frame) -> int:
    """A bot, which can't see the pile, expects it to be the third card."""
    pile = pool_of(table, cards, frame)[::-1]
    for at, card in enumerate(pile):
        if describes(table, cards, card, frame) or (at == 2 and table.face[card] == HIDDEN):
            return at + 1
    return len(pile)


def quantity_in(table: EffectTable, amount: Amount, cards: list[Card], frame: Frame) -> int:
    if amount.source == CARD_COUNT:
        return len(cards)
    total = 0
    for card in cards:
        if amount.source == COUNTERS:
            total += counters_on(table, card, amount.label)
        elif table.face[card] == HIDDEN:
            continue
        elif amount.source == CARD_STAT:
            total += max(table.book.lowest_stat, stat_of(table, card, amount.key, frame))
        else:
            total |= table.traits(card, frame) & amount.key
    return total.bit_count() if amount.source == DIFFERENT_TRAITS else total


def counters_on(table: EffectTable, card: Card, label: str) -> int:
    total = 0
    departed = table.as_it_was(card) if table.departed else None
    for lasting in table.lasting if departed is None else departed.lasting:
        if lasting.card == card and lasting.modifier.kind == COUNTER and lasting.modifier.label == label:
            total += lasting.amount
    return total


def holds(table: EffectTable, condition: Condition, frame: Frame) -> bool:
    if condition.for_some is None:
        return is_true(table, condition, frame) != condition.negated
    seats = seats_meant(table, condition.for_some, frame)
    return any(is_true(table, condition, about(frame, seat)) for seat in seats) != condition.negated


def is_true(table: EffectTable, condition: Condition, frame: Frame) -> bool:
    if condition.parts:
        if condition.either:
            return any(holds(table, part, frame) for part in condition.parts)
        return all_hold(table, condition.parts, frame)
    size = measure(table, condition.amount, frame)
    if condition.against is not None:
        size -= measure(table, condition.against, frame)
    return condition.low <= size <= condition.high


def all_hold(table: EffectTable, conditions: tuple[Condition, ...], frame: Frame) -> bool:
    for condition in conditions:  # noqa: SIM110
        if not holds(table, condition, frame):
            return False
    return True
