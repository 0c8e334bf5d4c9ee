"""What the cards do."""

from __future__ import annotations

from cardwright.effects.program import VerbCall
from cardwright.effects.queries import SCRIPT
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules.constants import (
    ATTACK_STAT,
    ATTACKING,
    DECK,
    DRAW,
    HAND,
    OUT,
    PASSIVE,
    SHIELD,
    SKY,
    SORCERIES,
)
from cardwright.games.sonic_boom.rules.creature import Creature, Grip
from cardwright.games.sonic_boom.rules.turn import SonicBoomState


def health(state: SonicBoomState, seat: int) -> int:
    return state.health[seat]


def hand_size(state: SonicBoomState, seat: int) -> int:
    return len(state.zones[HAND + seat])


def deck_size(state: SonicBoomState, seat: int) -> int:
    return len(state.zones[DECK + seat])


def creatures(state: SonicBoomState, deed: VerbCall) -> list[Creature]:
    """Those of a deed's cards that are still on the field."""
    return [creature for creature in state.creatures if creature.card in deed.cards]


def is_in_play(state: SonicBoomState, card: Card) -> bool:
    return state.where[card] == SKY or state.creature(card) is not None


# Players.


def damage(state: SonicBoomState, deed: VerbCall) -> bool:
    if deed.amount > 0:
        for seat in deed.players:
            state.hurt(seat, deed.amount, deed.source)
    return deed.amount > 0


def gain_health(state: SonicBoomState, deed: VerbCall) -> bool:
    """SB3: health has no upper limit."""
    if deed.amount > 0:
        state.health[deed.seat] += deed.amount
        state.tell("heal", "{seat} gained {amount} health from {card}.", deed.seat, deed.source, amount=deed.amount)
    return deed.amount > 0


def draw(state: SonicBoomState, deed: VerbCall) -> bool:
    possible = deed.amount > 0 and deck_size(state, deed.seat) > 0
    if possible:
        state.push(DRAW, deed.seat, value=deed.amount)
    return possible


def discard(state: SonicBoomState, deed: VerbCall) -> bool:
    cards = [card for card in deed.cards if state.where[card] == HAND + deed.seat]
    for card in cards:
        state.discard(card)
    return len(cards) > 0


def discard_hand(state: SonicBoomState, deed: VerbCall) -> bool:
    deed.cards = state.zones[HAND + deed.seat].copy()
    return discard(state, deed)


def mill(state: SonicBoomState, deed: VerbCall) -> bool:
    """A Chaos card that goes this way was never drawn, and doesn't run."""
    count = min(deed.amount, deck_size(state, deed.seat))
    for _ in range(count):
        card = state.top(DECK + deed.seat)
        state.send(card, OUT)
        state.tell("discard", "{seat} lost {card} from the top of the deck.", deed.seat, card)
    return count > 0


def reveal_hand(state: SonicBoomState, deed: VerbCall) -> bool:
    for card in state.zones[HAND + deed.seat]:
        state.reveal(card)
        state.tell("show", "{seat} showed {card}.", deed.seat, card)
    return hand_size(state, deed.seat) > 0


# Cards that come and go.


def destroy(state: SonicBoomState, deed: VerbCall) -> bool:
    cards = [card for card in deed.cards if is_in_play(state, card)]
    state.destroy(cards)
    return len(cards) > 0


def destroy_planet(state: SonicBoomState, deed: VerbCall) -> bool:
    deed.cards = state.zones[SKY].copy()
    return destroy(state, deed)


def destroy_sorceries(state: SonicBoomState, deed: VerbCall) -> bool:
    cards = state.zones[SORCERIES + 1 - deed.seat].copy()
    for card in cards:
        state.send(card, OUT)
        state.tell("destroy", "{card} was destroyed before it could fire.", 1 - deed.seat, card)
    return len(cards) > 0


def return_to_hand(state: SonicBoomState, deed: VerbCall) -> bool:
    cards = [card for card in deed.cards if is_in_play(state, card) or state.where[card] == OUT + state.owner[card]]
    for card in cards:
        state.send(card, HAND)
        state.tell("return", "{seat} took {card} back into hand.", state.owner[card], card)
    return len(cards) > 0


def put_on_deck(state: SonicBoomState, deed: VerbCall) -> bool:
    cards = [card for card in deed.cards if is_in_play(state, card) or state.where[card] == OUT + state.owner[card]]
    for card in cards:
        state.send(card, DECK)
        state.tell("return", "{seat} put {card} on top of the deck.", state.owner[card], card)
    return len(cards) > 0


def put_into_play(state: SonicBoomState, deed: VerbCall) -> bool:
    """It isn't played, so "when you play this" doesn't run."""
    entered = False
    for card in deed.cards:
        owner = state.owner[card]
        if state.where[card] in (OUT + owner, HAND + owner) and state.has_free_slot(owner):
            state.enter(card, PASSIVE)
            state.tell("play", "{seat} put {card} into play.", owner, card)
            entered = True
    return entered


def cancel(state: SonicBoomState, deed: VerbCall) -> bool:
    waiting = [frame for frame in state.stack if frame.task == SCRIPT and frame.card in deed.cards]
    if waiting:
        state.stack = [frame for frame in state.stack if frame not in waiting]
        state.tell("stop", "{card} cancelled {other}.", deed.seat, deed.source, deed.cards[0])
    return len(waiting) > 0


# Creatures.


def stop_attack(state: SonicBoomState, deed: VerbCall) -> bool:
    return state.stop_attack()


def damage_creatures(state: SonicBoomState, deed: VerbCall) -> bool:
    """As in a fight, a shield takes it on its defense and any other creature on its attack."""
    targets = creatures(state, deed) if deed.amount > 0 else []
    for creature in targets:
        if creature.stance == SHIELD:
            state.dent(creature, min(deed.amount, creature.defense))
        else:
            state.wound(creature, min(deed.amount, creature.attack))
    return len(targets) > 0


def heal(state: SonicBoomState, deed: VerbCall) -> bool:
    targets = [creature for creature in creatures(state, deed) if creature.wounds or creature.dents]
    for creature in targets:
        creature.wounds = creature.dents = 0
        state.tell("recover", "{card} was healed.", creature.controller, creature.card)
    return len(targets) > 0


def give_bonus(state: SonicBoomState, deed: VerbCall, brief: bool) -> bool:
    targets = creatures(state, deed) if deed.amount else []
    for creature in targets:
        if deed.stat == ATTACK_STAT:
            creature.attack_gift += deed.amount
            creature.attack_loan += deed.amount if brief else 0
        else:
            creature.defense_gift += deed.amount
            creature.defense_loan += deed.amount if brief else 0
        template = "{card} got {amount} more {word}." if deed.amount > 0 else "{card} lost {amount} {word}."
        stat = "attack" if deed.stat == ATTACK_STAT else "defense"
        state.tell("bonus", template, creature.controller, creature.card, amount=abs(deed.amount), word=stat)
    return len(targets) > 0


def give(state: SonicBoomState, deed: VerbCall) -> bool:
    return give_bonus(state, deed, False)


def lend(state: SonicBoomState, deed: VerbCall) -> bool:
    return give_bonus(state, deed, True)


def swap_stats(state: SonicBoomState, deed: VerbCall) -> bool:
    targets = creatures(state, deed)
    for creature in targets:
        gap = creature.defense - creature.attack
        creature.attack_gift += gap
        creature.defense_gift -= gap
        state.tell("bonus", "{card} swapped attack for defense.", creature.controller, creature.card)
    return len(targets) > 0


def force_stance(state: SonicBoomState, deed: VerbCall, stance: int) -> bool:
    """A card can do what SB8 and SB9 don't let a player do."""
    targets = [creature for creature in creatures(state, deed) if creature.stance != stance]
    for creature in targets:
        state.turn_creature(creature, stance)
    return len(targets) > 0


def to_attack(state: SonicBoomState, deed: VerbCall) -> bool:
    return force_stance(state, deed, ATTACKING)


def to_passive(state: SonicBoomState, deed: VerbCall) -> bool:
    return force_stance(state, deed, PASSIVE)


def to_shield(state: SonicBoomState, deed: VerbCall) -> bool:
    return force_stance(state, deed, SHIELD)


def stun(state: SonicBoomState, deed: VerbCall) -> bool:
    """Passive and not ready, as if it had just attacked."""
    targets = creatures(state, deed)
    for creature in targets:
        creature.turned = creature.turned or creature.stance != PASSIVE
        creature.stance, creature.ready = PASSIVE, False
        state.tell("stance", "{card} was stunned.", creature.controller, creature.card, word="passive")
    return len(targets) > 0


def grip(state: SonicBoomState, deed: VerbCall, taker: Card) -> bool:
    grips = [Grip(creature.card, deed.seat, taker, taker == NO_CARD) for creature in creatures(state, deed)]
    state.set_grips(state.grips + grips)
    return len(grips) > 0


def take_control(state: SonicBoomState, deed: VerbCall) -> bool:
    """SB17: control lasts while the card that took it is in play, so one that has left takes nothing."""
    return is_in_play(state, deed.source) and grip(state, deed, deed.source)


def borrow(state: SonicBoomState, deed: VerbCall) -> bool:
    return grip(state, deed, NO_CARD)
