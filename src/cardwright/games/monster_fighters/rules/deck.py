"""A player's own cards: drawing, restoring, activating and destroying them."""

from __future__ import annotations

from cardwright.engine.zones import Card
from cardwright.games.monster_fighters.rules.constants import (
    AGENT,
    AGENT_DRAWN,
    AMETHYST,
    ASIDE,
    BY_TYPE,
    COSTS_AN_ACTION,
    COVERING,
    DECK,
    DISCARD,
    DRAWING,
    FIELD,
    FREE_TO_USE,
    IS_UNIQUE,
    ON_ACTIVATE,
    ON_DESTROY,
    ON_RESTORE,
    ON_SPEND,
    OUT,
    RANGER,
    UNIQUE,
    USED_UP,
    VANGUARD,
    zone_of,
)
from cardwright.games.monster_fighters.rules.state import BOUGHT, NONE, Realm
from cardwright.games.monster_fighters.rules.triggers import alert, announce, fire_together, run_once


def draw(state: Realm, seat: int, count: int) -> bool:
    """MF7: nothing reshuffles by itself, so drawing from an empty deck fails."""
    if count <= 0 or not state.deck(seat):
        return False
    # Cards are drawn one at a time, and each does what it does before the next.
    if count > 1:
        state.push(DRAWING, seat, value=count - 1)
    draw_one(state, seat)
    return True


def draw_one(state: Realm, seat: int) -> None:
    card = state.take_top(zone_of(seat, DECK), zone_of(seat, FIELD))
    state.tell("draw", "{seat} drew {card}.", seat, card)
    if state.lost_marks:
        state.find_marks(zone_of(seat, DECK), card)
    if state.is_a(card, AMETHYST):
        # MF27: a second Amethyst goes on the board, on anyone's turn.
        if any(other != card and state.is_a(other, AMETHYST) for other in state.field(seat)):
            state.move(card, ASIDE)
            state.push(COVERING, seat, card)
    elif state.is_own_turn(seat) and not state.is_marked(card, BY_TYPE):
        # MF15: Agents and Rangers act only when drawn on their owner's turn.
        if state.is_a(card, AGENT):
            state.push(AGENT_DRAWN, seat, card)
        elif state.is_a(card, RANGER):
            run_once(state, BY_TYPE, card, seat)


def restore_deck(state: Realm, seat: int) -> bool:
    """MF7: shuffle the discard into the deck."""
    if not state.discard(seat):
        return False
    state.tell("restore", "{seat} shuffled the discard back into the deck.", seat, amount=len(state.discard(seat)))
    state.move_all(zone_of(seat, DISCARD), zone_of(seat, DECK))
    state.shuffle_deck(zone_of(seat, DECK))
    announce(state, ON_RESTORE, seat)
    return True


def is_free(state: Realm, card: Card) -> bool:
    """MF17, MF18: Mystics and Powers take no action; nor does a Mage or Gemstone on the turn it is bought."""
    return state.is_a(card, FREE_TO_USE) or state.is_marked(card, BOUGHT)


def activatable(state: Realm, seat: int) -> list[Card]:
    usable, traits, face = NONE, state.rules.traits, state.face
    for card in state.field(seat):
        if not traits[face[card]] & (FREE_TO_USE | COSTS_AN_ACTION) or state.is_marked(card, BY_TYPE):
            continue
        if state.actions > 0 or is_free(state, card):
            usable = usable or []
            usable.append(card)
    return usable


def activate(state: Realm, seat: int, card: Card) -> None:
    """MF15, MF17, MF18: the card is discarded or destroyed, and then its effect runs."""
    state.tell("activate", "{seat} activated {card}.", seat, card)
    state.move(card, zone_of(seat, DISCARD))
    state.mark(card, BY_TYPE)
    height = len(state.stack)
    alert(state, ON_ACTIVATE, seat, card)
    state.fire(BY_TYPE, card, seat)
    if state.is_a(card, USED_UP):
        destroy(state, seat, card)
    fire_together(state, seat, height)


def destroy(state: Realm, seat: int, card: Card) -> None:
    """MF13: only uniques come round again, by way of their deck."""
    state.take(card, OUT)
    state.tell("destroy", "{seat} destroyed {card}.", seat, card)
    alert(state, ON_DESTROY, seat, card)
    if state.is_a(card, IS_UNIQUE):
        state.move(card, UNIQUE)
        state.shuffle_deck(UNIQUE)


def spend(state: Realm, seat: int, cards: list[Card]) -> None:
    for card in cards:
        state.move(card, zone_of(seat, DISCARD))
        state.tell("spend", "{seat} spent {card}.", seat, card)


def run_spent(state: Realm, seat: int, cards: list[Card], height: int) -> None:
    """MF16: Vanguards run in the order spent, together with whatever else has fired above `height`."""
    for card in cards:
        alert(state, ON_SPEND, seat, card)
    vanguards_alone = len(state.stack) == height
    for at in range(len(cards) - 1, -1, -1):
        if state.is_a(cards[at], VANGUARD):
            run_once(state, BY_TYPE, cards[at], seat)
    fire_together(state, seat, height, in_order=vanguards_alone)
