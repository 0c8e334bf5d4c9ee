"""Gathering the cards that an act works on, and finding those among which a player must choose."""

from __future__ import annotations

from typing import Final

from cardwright.effects.game import IN_DECK
from cardwright.effects.modifiers import OUT_OF_REACH, is_out_of_reach
from cardwright.effects.program import (
    ALL,
    ALL_BUT,
    AT_RANDOM,
    IN_PLACES,
    PREVIOUS_PLAYER,
    THAT_PLAYER,
    UNBOUNDED,
    UNSET,
    UP_TO,
    Act,
    Selector,
)
from cardwright.effects.queries import count_of, describes, pool_of, seats_meant, select
from cardwright.effects.script import END, is_chosen, is_plural
from cardwright.effects.table import EffectTable
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.zones import Card, only, position

# Far more cards than any game has.
CARD_NUMBERS: Final = 1 << 20


def targetable(table: EffectTable, selector: Selector, frame: Frame, most: int = UNBOUNDED) -> list[Card]:
    """The cards that a selector could still pick, or the first few."""
    # Most selectors can judge each card alone, which spares them a list.
    one_by_one = selector.pool == IN_PLACES and selector.ranked_by == UNSET and selector.group is None
    within, chosen = frame.within if selector.pool == IN_PLACES else None, is_chosen(selector)
    cards: list[Card] = []
    for card in pool_of(table, selector, frame) if one_by_one else select(table, selector, frame):
        if position(frame.picks, card) >= 0 or (one_by_one and not describes(table, selector, card, frame)):
            continue
        if within is not None and position(within, target_key(frame.step, card)) < 0:
            continue
        if table.modified & OUT_OF_REACH and is_out_of_reach(table, card, frame, chosen):
            continue
        if not chosen or table.is_choosable(card, frame.seat):
            cards.append(card)
            if len(cards) == most:
                break
    return cards


def wanted(table: EffectTable, selector: Selector, frame: Frame) -> int:
    """How many cards to pick. It is measured once, before the first."""
    if frame.wanted == UNSET:
        frame.wanted = count_of(table, selector, frame)
        if selector.how == ALL_BUT:
            frame.wanted = max(0, len(targetable(table, selector, frame)) - frame.wanted)
    return frame.wanted


def gather(table: EffectTable, frame: Frame, act: Act) -> bool:
    """Pick all that needs no decision. False if one is needed."""
    while frame.target < len(act.targets):
        selector = act.targets[frame.target]
        if selector.how == ALL:
            cards = targetable(table, selector, frame)
            frame.picks = frame.picks + cards if frame.picks else cards
        elif frame.taken < wanted(table, selector, frame):
            cards = targetable(table, selector, frame) if selector.how == AT_RANDOM else candidates(table, frame, act)
            if selector.how == AT_RANDOM or is_blind(table, selector, frame, cards):
                pick_by_chance(table, frame, selector, cards)
            elif cards or must_pretend(table, selector, frame):
                frame.offered = NONE if selector.secret else cards
                return False
        next_target(frame)
    return True


def pick_by_chance(table: EffectTable, frame: Frame, selector: Selector, cards: list[Card]) -> None:
    if selector.how != AT_RANDOM:
        cards = [card for card in cards if not table.knows(frame.seat, card)]
    while cards and frame.taken < frame.wanted:
        frame.picks = [*frame.picks, cards.pop(table.roll(len(cards)))]
        frame.taken += 1


def is_blind(table: EffectTable, selector: Selector, frame: Frame, cards: list[Card]) -> bool:
    """Whether the chooser can't tell the cards apart. To choose from a deck, or by what cards are, is to look."""
    audience = only(frame.seat)
    for card in pool_of(table, selector, frame) if selector.secret else cards:
        if not table.known[card] & audience and not table.can_point_at(card):
            if not (selector.secret or selector.places == 1 << IN_DECK or selector.pool != IN_PLACES):
                return True
            table.reveal(card, audience)
    return False


def must_pretend(table: EffectTable, selector: Selector, frame: Frame) -> bool:
    """Whether skipping a choice would show the table that some hidden cards hold no target."""
    return selector.secret and any(not table.is_public(card) for card in pool_of(table, selector, frame))


def candidates(table: EffectTable, frame: Frame, act: Act, most: int = UNBOUNDED) -> list[Card]:
    """The cards that a waiting act may pick next, or the first few."""
    if frame.target == len(act.targets):
        return []
    cards = targetable(table, act.targets[frame.target], frame)
    if not (act.whole or act.verb.takes):
        return cards
    able: list[Card] = []
    for card in cards:
        if len(able) < most and can_finish(table, frame, act, card):
            able.append(card)
    return able


def can_finish(table: EffectTable, frame: Frame, act: Act, card: Card) -> bool:
    """Whether an act that needs all its cards can still get them after picking this one."""
    selector = act.targets[frame.target]
    missing = 0 if selector.how == UP_TO else wanted(table, selector, frame) - frame.taken - 1
    if missing <= 0 and frame.target + 1 == len(act.targets):
        return True
    before = frame.picks, frame.target, frame.taken, frame.wanted
    frame.picks = [*frame.picks, card]
    if missing > 0:
        able = len(targetable(table, selector, frame, missing)) == missing
    else:
        next_target(frame)
        is_last = frame.target + 1 == len(act.targets) and act.targets[-1].count is None
        able = len(targetable(table, act.targets[-1], frame, 1) if is_last else candidates(table, frame, act, 1)) > 0
    frame.picks, frame.target, frame.taken, frame.wanted = before
    return able


def has_enough(table: EffectTable, frame: Frame, act: Act) -> bool:
    """Whether the picks are all that the act needs."""
    if not (act.whole or act.verb.takes):
        return len(frame.picks) > 0 or not act.targets
    needed = 0
    for selector in act.targets:
        needed += 0 if selector.how in (UP_TO, ALL_BUT) else count_of(table, selector, frame)
    return len(frame.picks) >= max(needed, act.verb.takes)


def next_target(frame: Frame) -> None:
    frame.target += 1
    frame.taken, frame.wanted = 0, UNSET


def confine(table: EffectTable, frame: Frame) -> None:
    """Let a text that hasn't begun target only what is a valid target now, however the table changes."""
    steps, probe = table.book.scripts[frame.face].steps, frame.copy()
    within: list[int] = []
    while steps[probe.step].op != END:
        act = steps[probe.step].act
        if act is not None and act.targets:
            probe.seat = frame.you
            knowable = is_plural(act.actor) or act.actor.kind <= PREVIOUS_PLAYER
            for seat in seats_meant(table, act.actor, probe) if knowable else range(table.game.players):
                probe.seat = seat
                for selector in act.targets:
                    within += [target_key(probe.step, card) for card in valid_now(table, selector, probe)]
        probe.step += 1
    frame.within = within


def valid_now(table: EffectTable, selector: Selector, frame: Frame) -> list[Card]:
    """What depends on a choice yet to be made, or on a hidden face, can't be settled now, and so is left open."""
    if selector.pool != IN_PLACES:
        return NONE
    unsettled = selector.as_named or any(limit.against is not None for limit in selector.limits)
    if unsettled or selector.secret or (selector.whose is not None and selector.whose.kind == THAT_PLAYER):
        return list(range(len(table.face)))
    return select(table, selector, frame)


def target_key(step: int, card: Card) -> int:
    return step * CARD_NUMBERS + card
