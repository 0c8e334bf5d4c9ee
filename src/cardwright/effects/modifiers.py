"""Modifiers: those that cards in play hold up, and those that effects have left behind for a time."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.game import CEILING, IN_PLAY
from cardwright.effects.program import (
    ACTOR,
    BONUS,
    COUNTER,
    FIXED,
    IN_NEXT_TURN,
    IN_PLACES,
    MULTIPLE,
    ONE_MORE_TURN,
    THIS,
    THIS_MOMENT,
    THIS_TURN,
    THROUGH_THEIR_NEXT_TURN,
    THROUGH_YOUR_NEXT_TURN,
    UNAFFECTED,
    UNSET,
    UNTIL_YOUR_TURN,
    WARDED,
    WHILE_IN_PLAY,
    Modifier,
)
from cardwright.effects.queries import RULING, STANDING, all_hold, fits, is_meant, measure, select
from cardwright.effects.table import EffectTable
from cardwright.effects.tasks import Frame, Lasting
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card, position


@mypyc_attr(acyclic=True, free_list_len=1)
class Boost:
    """A modifier that holds now, as read from one seat's side, with its amount measured."""

    def __init__(self, modifier: Modifier, frame: Frame, amount: int, lasting: Lasting | None = None) -> None:
        self.modifier = modifier
        self.frame = frame
        self.amount = amount
        self.lasting = lasting
        # It is on a card that works for both sides, and so is read once for each.
        self.neutral = False


NO_BOOSTS: Final[list[Boost]] = []
OUT_OF_REACH: Final = 1 << WARDED | 1 << UNAFFECTED
KEPT_FRAMES: Final = 1024
FRAMES: Final = [Frame(NO_SEAT)] * KEPT_FRAMES


def boosts(table: EffectTable, kinds: i64, situation: int = 0) -> list[Boost]:
    """Every modifier of these kinds, a bit each, that holds now in this situation."""
    if not table.modified & kinds:
        return NO_BOOSTS
    found: list[Boost] = []
    for seat in range(table.game.players):
        for card in table.active_cards(seat):
            if table.script(card).kinds & kinds:
                add_standing(table, card, seat, kinds, situation, found)
    for card in table.neutral_cards():
        add_text(table, card, NO_SEAT, kinds, situation, found)
    add_lasting(table, kinds, situation, found)
    return found


def add_text(table: EffectTable, card: Card, seat: int, kinds: i64, situation: int, found: list[Boost]) -> None:
    """As `add_standing`, but with NO_SEAT the card is neutral."""
    before = len(found)
    for side in range(table.game.players):
        if seat in (side, NO_SEAT):
            add_standing(table, card, side, kinds, situation, found)
    for at in range(before, len(found)):
        found[at].neutral = seat == NO_SEAT


def add_standing(table: EffectTable, card: Card, seat: int, kinds: i64, situation: int, found: list[Boost]) -> None:
    for modifier in table.script(card).modifiers:
        kind: i64 = modifier.kind
        if not kinds >> kind & 1 or modifier.situation & situation != modifier.situation:
            continue
        frame = standing_frame(seat, card, situation, kind)
        if not modifier.gates or all_hold(table, modifier.gates, frame):
            amount = modifier.amount
            found.append(
                Boost(modifier, frame, amount.number if amount.source == FIXED else measure(table, amount, frame))
            )


def add_lasting(table: EffectTable, kinds: i64, situation: int, found: list[Boost]) -> None:
    for lasting in table.lasting:
        if kinds >> lasting.modifier.kind & 1 and lasting.until != IN_NEXT_TURN:
            frame = standing_frame(lasting.seat, lasting.source, situation, lasting.modifier.kind)
            if applies(table, lasting.modifier, frame, situation):
                found.append(Boost(lasting.modifier, frame, lasting.amount, lasting))


def standing_frame(seat: i64, card: i64, situation: i64, kind: i64 = BONUS) -> Frame:
    """The caller doesn't change it. Standing text is read so often that the latest frames are kept."""
    situation = max(0, situation)
    step: i64 = STANDING if kind <= MULTIPLE else RULING
    at = (7 * card + 3 * seat + 89 * situation - 500 * step) % KEPT_FRAMES
    frame = FRAMES[at]
    if frame.card != card or frame.seat != seat or frame.situation != situation or frame.step != step:
        frame = FRAMES[at] = Frame(seat, card, card)
        frame.step, frame.situation = step, situation
    return frame


def applies(table: EffectTable, modifier: Modifier, frame: Frame, situation: int) -> bool:
    return modifier.situation & situation == modifier.situation and all_hold(table, modifier.gates, frame)


def is_on_card(table: EffectTable, boost: Boost, card: Card) -> bool:
    group = boost.modifier.group
    if boost.lasting is not None and boost.lasting.card != NO_CARD:
        return boost.lasting.card == card
    if group is None:
        return False
    if group.pool == THIS:
        return card == boost.frame.card
    # A neutral card is read from the side of the card that it is about, or failing that from the other.
    if boost.neutral and group.whose is None and table.controller(card) != boost.frame.seat:
        return False
    if group.pool == IN_PLACES and group.ranked_by != UNSET:
        return position(select(table, group, boost.frame), card) >= 0
    return fits(table, group, card, boost.frame)


def is_on_player(table: EffectTable, boost: Boost, seat: int) -> bool:
    who = boost.modifier.who
    if boost.lasting is not None and boost.lasting.player != NO_SEAT:
        return boost.lasting.player == seat
    if who is None:
        return False
    if who.kind == ACTOR:
        return boost.frame.seat == seat
    return is_meant(table, who, seat, boost.frame) and not (boost.neutral and repeats(table, boost, seat))


def repeats(table: EffectTable, boost: Boost, seat: int) -> bool:
    """Whether another reading of a neutral card, from this seat's own side, says the same of it."""
    who = boost.modifier.who
    return seat != boost.frame.seat and who is not None and is_meant(table, who, seat, Frame(seat, boost.frame.card))


def on_card(table: EffectTable, kind: i64, card: Card, situation: int = 0) -> list[Boost]:
    if not table.modified >> kind & 1:
        return NO_BOOSTS
    found = boosts(table, 1 << kind, situation)
    return [boost for boost in found if is_on_card(table, boost, card)] if found else found


def on_player(table: EffectTable, kind: i64, seat: int, key: int = UNSET, situation: int = 0) -> list[Boost]:
    if not table.modified >> kind & 1:
        return NO_BOOSTS
    found = boosts(table, 1 << kind, situation)
    if not found:
        return found
    return [boost for boost in found if boost.modifier.key in (UNSET, key) and is_on_player(table, boost, seat)]


def total(found: list[Boost]) -> int:
    amount = 0
    for boost in found:
        amount += boost.amount
    return max(-CEILING, min(CEILING, amount))


def concerns(table: EffectTable, boost: Boost, card: Card) -> bool:
    """Whether a modifier such as "can't play sorceries" is about this card."""
    about = boost.modifier.about
    return about is None or fits(table, about, card, boost.frame)


def guards(table: EffectTable, kind: i64, card: Card, source: Card, situation: int = 0) -> list[Boost]:
    """The modifiers of a kind that shield a card from another."""
    found = on_card(table, kind, card, situation)
    return [boost for boost in found if concerns(table, boost, source)] if found else found


def is_out_of_reach(table: EffectTable, card: Card, frame: Frame, chosen: bool) -> bool:
    """Whether a text can't touch a card. A player who is made to give up a card of their own can still choose it."""
    if table.modified >> UNAFFECTED & 1 and table.is_unaffected(card, frame):
        return True
    is_aimed = chosen and (frame.seat == frame.you or frame.seat != table.controller(card))
    return is_aimed and len(guards(table, WARDED, card, frame.card)) > 0 and table.lies_in(card, IN_PLAY)


# Durations.


def leave(table: EffectTable, lasting: Lasting) -> None:
    """Leave a modifier behind. It joins one like it, so that a long game gathers no long list."""
    table.modified |= 1 << lasting.modifier.kind
    for at, old in enumerate(table.lasting):
        if old.card == lasting.card and is_alike(old, lasting):
            table.lasting = table.lasting.copy()
            table.lasting[at] = old.changed(max(-CEILING, min(CEILING, old.amount + lasting.amount)), old.until)
            return
    table.lasting = [*table.lasting, lasting]


def is_alike(old: Lasting, new: Lasting) -> bool:
    if old.modifier.kind == COUNTER:
        return new.modifier.kind == COUNTER and old.modifier.label == new.modifier.label
    plain = old.modifier is new.modifier and old.modifier.kind == BONUS and not new.once
    return plain and (old.seat, old.source, old.player, old.until) == (new.seat, new.source, new.player, new.until)


def expire(table: EffectTable, until: int) -> bool:
    """End all that lasts this long. False if there was nothing."""
    for lasting in table.lasting:
        if lasting.until == until:
            table.lasting = [each for each in table.lasting if each.until != until]
            return True
    return False


def end_turn(table: EffectTable) -> bool:
    """End all that lasts no longer than this turn. False if there was nothing."""
    return len(table.lasting) > 0 and expire(table, THIS_TURN) | expire(table, THIS_MOMENT)


def use_up(table: EffectTable, found: list[Boost]) -> None:
    """These have just counted, which ends any that was for "the next time"."""
    for boost in found:
        if boost.lasting is not None and boost.lasting.once:
            remove(table, boost.lasting)


def remove(table: EffectTable, lasting: Lasting) -> None:
    table.lasting = [each for each in table.lasting if each is not lasting]


def forget(table: EffectTable, card: Card) -> None:
    """A card has left play, and takes with it what was on it and what it kept up."""
    for lasting in table.lasting:
        if lasting.card == card or (lasting.source == card and lasting.until == WHILE_IN_PLAY):
            remove(table, lasting)


def stop_keeping_up(table: EffectTable, card: Card) -> None:
    """A card's text has stopped working, though the card is still there."""
    table.lasting = [each for each in table.lasting if each.source != card or each.until != WHILE_IN_PLAY]


def start_turn(table: EffectTable, seat: int) -> None:
    if not any(lasting.until >= UNTIL_YOUR_TURN for lasting in table.lasting):
        return
    kept: list[Lasting] = []
    for lasting in table.lasting:
        if lasting.clock == seat and lasting.until > ONE_MORE_TURN:
            turns_left = lasting.until // ONE_MORE_TURN - 1
            kept.append(lasting.changed(lasting.amount, THROUGH_YOUR_NEXT_TURN + ONE_MORE_TURN * turns_left))
        elif lasting.clock == seat and lasting.until in (THROUGH_YOUR_NEXT_TURN, THROUGH_THEIR_NEXT_TURN, IN_NEXT_TURN):
            kept.append(lasting.changed(lasting.amount, THIS_TURN))
        elif lasting.clock != seat or lasting.until != UNTIL_YOUR_TURN:
            kept.append(lasting)
    table.lasting = kept
