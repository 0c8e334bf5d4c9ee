"""The quest board: buying from it and refilling it, and in co-op possessing and covering it."""

from __future__ import annotations

from typing import Final

from cardwright.effects.queries import Frame
from cardwright.engine.zones import NO_CARD, Card, position
from cardwright.games.monster_fighters.rules.constants import (
    ASIDE,
    BASIC,
    BOARD,
    BY_TYPE,
    COSTS_AN_ACTION,
    DISCARD,
    EVENT,
    FIELD,
    GEMSTONES,
    HERO,
    LEAVING,
    MONSTERS,
    ON_BUY,
    OUT,
    POSSESSED,
    RANGER,
    REFILL_BASIC,
    REFILL_UNIQUE,
    SPECIALIST,
    TRACK,
    UNIQUE,
    zone_of,
)
from cardwright.games.monster_fighters.rules.deck import run_spent, spend
from cardwright.games.monster_fighters.rules.state import BOUGHT, Realm
from cardwright.games.monster_fighters.rules.triggers import alert, run_once

NO_SPOT: Final = -1


def gain(state: Realm, seat: int, card: Card) -> None:
    """MF8: a purchase is ready to use at once, but for Heroes and Specialists, which must be drawn first."""
    state.take(card, zone_of(seat, DISCARD if state.is_a(card, HERO | SPECIALIST) else FIELD))


def complete_purchase(state: Realm, seat: int, quest: Card, cards: list[Card]) -> None:
    """MF8, MF9: the cards leave, the quest is gained, and only then does anything run."""
    spend(state, seat, cards)
    gain(state, seat, quest)
    state.tell("buy", "{seat} bought {card}.", seat, quest)
    height = len(state.stack)
    alert(state, ON_BUY, seat, quest)
    if state.is_a(quest, RANGER):
        run_once(state, BY_TYPE, quest, seat)
    elif state.is_a(quest, COSTS_AN_ACTION):
        state.mark(quest, BOUGHT)
    run_spent(state, seat, cards, height)


def first_gap(state: Realm) -> int:
    for spot, card in enumerate(state.spots):
        if card == NO_CARD and not state.is_covered(spot):
            return spot
    return NO_SPOT


def can_refill(state: Realm) -> bool:
    return len(state.zones[BASIC]) + len(state.zones[UNIQUE]) > 0 and first_gap(state) != NO_SPOT


def refills(state: Realm) -> list[int]:
    """MF12: either deck that has cards."""
    return ([REFILL_BASIC] if state.zones[BASIC] else []) + ([REFILL_UNIQUE] if state.zones[UNIQUE] else [])


def refill(state: Realm, seat: int, deck: int) -> None:
    """MF14: an event runs for the player refilling, and leaves its gap to be filled again."""
    card = state.take_top(deck, ASIDE)
    word = state.game.zones[deck].name
    if state.is_a(card, EVENT):
        state.tell("event", "{seat} turned up the event {card} from the {word} deck.", seat, card, word=word)
        state.push(LEAVING, seat, card)
        state.fire(BY_TYPE, card, seat)
    else:
        state.move(card, BOARD)
        state.set_spot(first_gap(state), card)
        state.tell("refill", "{seat} turned up {card} from the {word} deck.", seat, card, word=word)


def refill_track(state: Realm) -> None:
    """MF12: face down."""
    while len(state.zones[TRACK]) < len(state.slots) and state.zones[MONSTERS]:
        state.set_slot(position(state.slots, NO_CARD), state.take_top(MONSTERS, TRACK))


def possess(state: Realm, seat: int, card: Card) -> None:
    """MF25: one quest or the whole gemstone stack, for good."""
    if state.where[card] == GEMSTONES:
        state.move_all(GEMSTONES, POSSESSED)
        state.tell("possess", "{seat} gave up all the gemstones.", seat)
    else:
        state.take(card, POSSESSED)
        state.tell("possess", "{seat} gave up {card}.", seat, card)


def cover(state: Realm, frame: Frame, spot: int) -> None:
    """MF28: the spot is dead for good, and when all are, everyone loses."""
    if frame.card != NO_CARD:
        state.move(frame.card, OUT)
    state.covered |= 1 << spot
    state.tell("cover", "{seat} placed an Amethyst on spot {amount}.", frame.seat, amount=spot + 1)
    if not state.open_spots():
        state.finish([], "Amethysts covered the board")
