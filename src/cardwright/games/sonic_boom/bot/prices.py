"""A bot's prices, in points of health: for a creature, for a fight, and for each thing that a card can do."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import EACH_PLAYER, YOU, VerbCall
from cardwright.engine.zones import Card
from cardwright.games.sonic_boom.rules import verbs
from cardwright.games.sonic_boom.rules.constants import (
    ATTACK_STAT,
    ATTACKING,
    CANT_ATTACK,
    CHAOS,
    CREATURE,
    DECK,
    HAND,
    IGNORES_SHIELDS,
    PASSIVE,
    SHIELD,
    SKY,
    SORCERIES,
    TOUGH,
)
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.turn import SonicBoomState

CARD: Final = 7.0
BODY: Final = 3.0
PER_DEFENSE: Final = 0.15
# A lost point of attack costs less than a point of health, since some of it comes back.
PER_WOUND: Final = 0.7
GAME: Final = 1000.0

DAMAGE: Final = 1
GAIN: Final = 2
DRAW: Final = 3
DISCARD: Final = 4
DISCARD_HAND: Final = 5
MILL: Final = 6
REVEAL: Final = 7
DESTROY: Final = 8
DESTROY_PLANET: Final = 9
DESTROY_SORCERIES: Final = 10
TO_HAND: Final = 11
TO_DECK: Final = 12
INTO_PLAY: Final = 13
FOIL: Final = 14
WOUND: Final = 15
HEAL: Final = 16
GIVE: Final = 17
LEND: Final = 18
SWAP: Final = 19
TO_ATTACK: Final = 20
TO_PASSIVE: Final = 21
TO_SHIELD: Final = 22
STUN: Final = 23
CONTROL: Final = 24
BORROW: Final = 25

DEEDS: Final[dict[Callable[[Any, VerbCall], bool], int]] = {
    verbs.damage: DAMAGE,
    verbs.gain_health: GAIN,
    verbs.draw: DRAW,
    verbs.discard: DISCARD,
    verbs.discard_hand: DISCARD_HAND,
    verbs.mill: MILL,
    verbs.reveal_hand: REVEAL,
    verbs.destroy: DESTROY,
    verbs.destroy_planet: DESTROY_PLANET,
    verbs.destroy_sorceries: DESTROY_SORCERIES,
    verbs.return_to_hand: TO_HAND,
    verbs.put_on_deck: TO_DECK,
    verbs.put_into_play: INTO_PLAY,
    verbs.cancel: FOIL,
    verbs.stop_attack: FOIL,
    verbs.damage_creatures: WOUND,
    verbs.heal: HEAL,
    verbs.give: GIVE,
    verbs.lend: LEND,
    verbs.swap_stats: SWAP,
    verbs.to_attack: TO_ATTACK,
    verbs.to_passive: TO_PASSIVE,
    verbs.to_shield: TO_SHIELD,
    verbs.stun: STUN,
    verbs.take_control: CONTROL,
    verbs.borrow: BORROW,
}


@mypyc_attr(serializable=True)
class Scales:
    def __init__(self) -> None:
        # For each face, what its lasting text adds.
        self.talents: list[float] = []

    def of_creature(self, state: SonicBoomState, creature: Creature) -> float:
        attack = creature.attack - creature.attack_loan
        return BODY + attack + PER_DEFENSE * creature.defense + self.talents[state.face[creature.card]]

    def in_hand(self, state: SonicBoomState, card: Card) -> float:
        """What it is worth to keep a card that the seat can see."""
        kind = state.print_of(card).type
        if kind == CREATURE:
            return 0.7 * self.of_creature(state, state.as_it_would_enter(card))
        return 0.0 if kind == CHAOS else CARD

    def of_harm(self, state: SonicBoomState, seat: int, amount: int) -> float:
        """What it costs `seat` to lose health."""
        return GAME if amount >= state.health[seat] else float(amount)

    def of_attack(self, state: SonicBoomState, attacker: Creature, strength: int, target: Creature | None) -> float:
        """What one blow gains for the attacker's side."""
        seat = attacker.controller
        if target is None:
            return self.of_harm(state, 1 - seat, strength)
        if target.stance == SHIELD and not attacker.has(IGNORES_SHIELDS):
            broken = strength >= target.defense
            return (
                self.of_creature(state, target)
                if broken
                else 0.5 * self.of_creature(state, target) * strength / target.defense
            )
        attack = target.attack
        margin = abs(strength - attack) if target.stance == ATTACKING or state.rules.passive_damage else 0
        if strength > attack:
            wounds = 0.0 if attacker.has(TOUGH) else PER_WOUND * attack
            return self.of_creature(state, target) + self.of_harm(state, 1 - seat, margin) - wounds
        # A borrowed creature is no loss to its borrower.
        loss = self.of_creature(state, attacker) if attacker.owner == seat else 0.3 * attacker.attack
        if strength == attack:
            return self.of_creature(state, target) - loss
        wounds = 0.0 if target.has(TOUGH) else PER_WOUND * strength
        return wounds - loss - self.of_harm(state, seat, margin)

    def best_attack(self, state: SonicBoomState, attacker: Creature, strength: int) -> float:
        """What a creature's best first blow with this strength would gain; 0 if it had better not strike."""
        if strength <= 0 or attacker.has(CANT_ATTACK):
            return 0.0
        best = self.of_attack(state, attacker, strength, None) if state.can_reach(attacker, None) else 0.0
        for target in state.creatures:
            if state.can_reach(attacker, target):
                best = max(best, self.of_attack(state, attacker, strength, target))
        return best

    def to_players(self, state: SonicBoomState, seat: int, deed: int, amount: int, player: int) -> float:
        """What a verb that names no cards is worth to the seat that does it."""
        deck = len(state.zones[DECK + seat])
        if deed == DAMAGE:
            mine = self.of_harm(state, seat, amount) if player in (YOU, EACH_PLAYER) else 0.0
            return (0.0 if player == YOU else self.of_harm(state, 1 - seat, amount)) - 1.1 * mine
        if deed == GAIN:
            return 0.9 * amount
        if deed == DRAW:
            return CARD * amount if deck > amount + 3 else -float(min(deck, amount))
        if deed == MILL:
            return -min(deck, amount) * (1.5 if deck > 10 else 4.0)
        if deed == DISCARD_HAND:
            return -CARD * max(0, len(state.zones[HAND + seat]) - (seat == state.turn))
        if deed == DESTROY_SORCERIES:
            return CARD * len(state.zones[SORCERIES + 1 - seat])
        if deed == DESTROY_PLANET and state.zones[SKY]:
            return self.to_card(state, seat, DESTROY, state.top(SKY), 0, 0)
        return -1.0 if deed == REVEAL else 0.0

    def to_card(self, state: SonicBoomState, seat: int, deed: int, card: Card, amount: int, stat: int) -> float:
        """What it is worth to `seat` to do this to a card."""
        creature = state.creature(card)
        if creature is not None:
            worth = self.to_creature(state, creature, deed, amount, stat)
            return worth if creature.controller == seat else -worth
        if state.where[card] == SKY:
            worth = -3.0
        elif deed == DISCARD:
            worth = -self.in_hand(state, card)
        elif deed == INTO_PLAY:
            from_hand = state.where[card] == HAND + seat
            worth = (0.1 if from_hand else 1.4) * self.in_hand(state, card) if state.has_free_slot(seat) else 0.0
        elif state.where[card] == HAND + seat:
            # The card is about to be played, and this is what it does to itself.
            worth = float(amount) if deed in (GIVE, LEND) else 0.0
        else:
            worth = self.in_hand(state, card) if deed == TO_HAND else 1.0 if deed == TO_DECK else 0.0
        return worth if state.owner[card] == seat else -worth

    def to_creature(self, state: SonicBoomState, creature: Creature, deed: int, amount: int, stat: int) -> float:
        """What it is worth to the creature's own controller."""
        worth, attack = self.of_creature(state, creature), creature.attack
        is_active = creature.controller == state.turn
        is_armed = is_poised(creature)
        if deed == DESTROY:
            return -worth
        if deed in (TO_DECK, TO_HAND):
            if creature.owner != creature.controller:
                return -1.7 * worth
            return -0.9 * worth if deed == TO_DECK else -(0.6 if is_armed else 0.3) * attack
        if deed in (CONTROL, BORROW):
            if is_active:
                return 0.0
            return -1.6 * worth if deed == CONTROL else -attack * (1.5 if is_armed else 0.2)
        if deed == WOUND:
            if creature.stance == SHIELD:
                return -worth if amount >= creature.defense else -0.3 * amount
            return 0.0 if creature.has(TOUGH) else -worth if amount >= attack else -0.9 * amount
        if deed in (GIVE, LEND):
            if amount <= -(attack if stat == ATTACK_STAT else creature.defense):
                return -worth
            if stat != ATTACK_STAT:
                return 2 * PER_DEFENSE * amount
            if deed == LEND:
                return float(amount) if is_active and is_armed else 0.2 * amount
            return amount * (1.2 if is_armed else 1.0)
        if deed == HEAL:
            return creature.wounds + PER_DEFENSE * creature.dents
        if deed == SWAP:
            return (1.0 - PER_DEFENSE) * (creature.defense - attack)
        if deed == TO_ATTACK:
            if is_active:
                return 0.0 if is_armed else 0.6 * self.best_attack(state, creature, creature.strength)
            return 0.0 if is_armed else 0.5 * attack
        if deed == TO_PASSIVE:
            return -2.0 if creature.stance != PASSIVE else 0.0
        if deed == TO_SHIELD:
            return 0.0 if creature.stance == SHIELD else 0.5 * (creature.defense - attack) - 0.5 * attack * is_armed
        return -0.6 * attack if deed == STUN and is_armed else 0.0


def is_poised(creature: Creature) -> bool:
    """Whether it can attack in its controller's present turn, or in the next if that isn't now."""
    if creature.has(CANT_ATTACK):
        return False
    return creature.strength > 0 if creature.stance == ATTACKING else creature.may_take(ATTACKING)
