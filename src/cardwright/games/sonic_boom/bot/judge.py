"""What things are worth to a bot, in points of health."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.window import Window
from cardwright.effects import modifiers
from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_HAND, IN_PLAY
from cardwright.effects.judge import Judge
from cardwright.effects.program import Modifier
from cardwright.effects.queries import fits
from cardwright.effects.script import Routine
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules import combat
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules.card_set import CardSet
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.state import Duel

GAME: Final = 1000.0
# The modifiers that whoever they are about would rather not have.
BURDENS: Final = frozenset(
    {c.CANT_ATTACK, c.CANT_RETREAT, c.CANT_SHIELD, c.CANT_TURN, c.CANT_HIT, c.MUST_ATTACK, c.CANT_RECOVER, c.SLOW}
    | {p.CANT_GAIN, p.CANT_DRAW, p.CANT_PLAY, p.LOSES_MORE, p.LOSES_TIMES}
)


@mypyc_attr(serializable=True)
class Weights:
    """The fitted weights, and what they make of each face's lasting text."""

    def __init__(self, game: CardSet, fitted: Mapping[str, float]) -> None:
        self.card, self.body, self.defense = fitted["card"], fitted["body"], fitted["defense"]
        self.wound, self.damage, self.dent = fitted["wound"], fitted["damage"], fitted["dent"]
        self.in_hand, self.gain, self.own_health = fitted["in_hand"], fitted["gain"], fitted["own_health"]
        self.deck_card, self.bounce, self.tempo = fitted["deck_card"], fitted["bounce"], fitted["tempo"]
        self.control, self.borrow, self.planet = fitted["control"], fitted["borrow"], fitted["planet"]
        self.patience, self.replay, self.shield = fitted["patience"], fitted["replay"], fitted["shield"]
        self.talent = fitted["talent"]
        # For each face: where the abilities that run as it is played start, and what the rest of its text adds.
        self.openers = [[it.start for it in script.routines if runs_when_played(it)] for script in game.scripts]
        self.talents = [
            self.talent * (len(script.program.abilities) - len(self.openers[face]) + len(script.modifiers))
            for face, script in enumerate(game.scripts)
        ]


def runs_when_played(routine: Routine) -> bool:
    trigger = routine.ability.triggers[0]
    is_own = trigger.event in (p.PLAYED, c.ENTERS) and trigger.subject is not None and trigger.subject.pool == p.THIS
    return not routine.delayed and (trigger.event == p.NOW or is_own)


@mypyc_attr(serializable=True)
class Prices(Judge):
    def __init__(self, seat: int, window: Window, weights: Weights) -> None:
        super().__init__(seat, window)
        self.weights = weights

    # What there is.

    def of_creature(self, state: Duel, creature: Creature) -> float:
        weights = self.weights
        return (
            weights.body
            + creature.attack
            + weights.defense * creature.defense
            + weights.talents[state.face[creature.card]]
        )

    def in_hand(self, state: Duel, card: Card, sees_all: bool = False) -> float:
        """A card that the seat doesn't know is an average one, even in a world where it has a face."""
        if not (sees_all or state.knows(self.seat, card)):
            return self.weights.card
        kind = state.print_of(card).type
        if kind == c.CREATURE:
            return self.weights.in_hand * self.of_creature(state, state.as_it_would_enter(card))
        return 0.0 if kind == c.CHAOS else self.weights.card

    def of_planet(self, state: Duel, card: Card) -> float:
        """How much more its bonuses do for the seat's creatures, in play and in hand, than for the enemy's."""
        total, frame = 0.0, modifiers.standing_frame(self.seat, card, 0)
        for modifier in state.script(card).modifiers:
            group = modifier.group
            if group is None or group.whose is not None:
                continue
            each = (
                float(modifier.amount.number) if modifier.kind == p.BONUS else -1.0 if modifier.kind in BURDENS else 1.0
            )
            for creature in state.creatures:
                total += each * self.side(creature.controller) if fits(state, group, creature.card, frame) else 0.0
            for held in state.zones[c.HAND + self.seat]:
                total += each / 2 if held != card and fits(state, group, held, frame) else 0.0
        return total

    def on_playing(self, state: Duel, card: Card) -> float:
        total = 0.0
        for start in self.weights.openers[state.face[card]]:
            total += self.text_of(state, card, self.seat, start)
        return total

    def standing(self, world: Duel) -> float:
        if world.over:
            return GAME * world.payoff(self.seat)
        total = 0.0
        for seat in range(2):
            own = world.health(seat) + self.weights.card * len(world.zones[c.SORCERIES + seat])
            for card in world.zones[c.HAND + seat]:
                own += self.in_hand(world, card, True)
            total += self.side(seat) * (own - 8.0 * max(0, 6 - len(world.zones[c.DECK + seat])))
        for creature in world.creatures:
            total += self.side(creature.controller) * self.of_creature(world, creature)
        return total

    # Fights, to the attacker's side.

    def of_harm(self, state: Duel, seat: int, amount: int) -> float:
        return GAME if amount >= state.health(seat) else float(amount)

    def of_attack(self, state: Duel, attacker: Creature, strength: int, target: Creature | None) -> float:
        outcome, seat = combat.outcome_of(state, attacker, strength, target), attacker.controller
        gain = (
            self.of_harm(state, 1 - seat, outcome.harm)
            if outcome.harm >= 0
            else -self.of_harm(state, seat, -outcome.harm)
        )
        if target is None:
            return gain
        if target.would_fall(outcome.target_wounds, outcome.dents):
            gain += self.of_creature(state, target)
        else:
            gain += self.weights.wound * outcome.target_wounds
            gain += 0.5 * self.of_creature(state, target) * outcome.dents / target.defense
        if not attacker.would_fall(outcome.attacker_wounds, 0):
            return gain - self.weights.wound * outcome.attacker_wounds
        # A borrowed creature is no loss to its borrower.
        return gain - (self.of_creature(state, attacker) if attacker.owner == seat else 0.3 * attacker.attack)

    def best_attack(self, state: Duel, attacker: Creature) -> float:
        """What a creature's best first blow would gain; 0 if it had better not strike."""
        strength = attacker.strength
        if strength <= 0 or attacker.has(c.CANT_ATTACK):
            return 0.0
        best = self.of_attack(state, attacker, strength, None) if combat.can_reach(state, attacker, None) else 0.0
        for target in state.creatures:
            if combat.can_reach(state, attacker, target):
                best = max(best, self.of_attack(state, attacker, strength, target))
        return best

    # Changes to a creature.

    def wounding(self, state: Duel, creature: Creature, wounds: int, dents: int) -> float:
        loss = self.weights.damage * wounds + self.weights.dent * dents
        if creature.would_fall(wounds, dents):
            loss = self.of_creature(state, creature)
        return -self.side(creature.controller) * loss

    def boosting(self, state: Duel, creature: Creature, stat: int, amount: int, until: int) -> float:
        is_armed = is_poised(creature)
        if amount <= -(creature.attack if stat == c.ATTACK else creature.defense):
            worth = -self.of_creature(state, creature)
        elif stat == c.DEFENSE:
            worth = self.weights.dent * amount
        elif until in (p.FOR_GOOD, p.WHILE_IN_PLAY):
            worth = amount * (1.2 if is_armed else 1.0)
        else:
            worth = amount * (1.0 if is_armed and creature.controller == state.turn else 0.2)
        return self.side(creature.controller) * worth

    def turning(self, state: Duel, creature: Creature, stance: int) -> float:
        attack, is_armed, tempo = creature.attack, is_poised(creature), self.weights.tempo
        if stance == creature.stance or (stance == c.ATTACKING and is_armed):
            return 0.0
        if stance == c.ATTACKING:
            worth = tempo * (self.best_attack(state, creature) if creature.controller == state.turn else attack)
        else:
            worth = -2.0 if stance == c.PASSIVE else 0.5 * (creature.defense - attack) - tempo * attack * is_armed
        return self.side(creature.controller) * worth

    def disarming(self, state: Duel, creature: Creature) -> float:
        return -self.side(creature.controller) * self.weights.tempo * creature.attack * is_poised(creature)

    # What the shared verbs ask.

    def held_in(self, state: Duel, card: Card, place: int, seat: int) -> float:
        """What a card that isn't on the field is worth in a place, to the seat that has it there."""
        if place == IN_HAND or place == c.FACE_DOWN:
            return self.in_hand(state, card)
        if place == IN_DECK:
            return self.weights.deck_card * (1.0 if len(state.zones[c.DECK + seat]) > 10 else 2.7)
        if place != IN_PLAY or not state.knows(self.seat, card):
            return 0.0
        if state.print_of(card).type == c.PLANET:
            return self.weights.planet
        return self.in_hand(state, card) * 1.1 if state.has_free_slot(seat) else 0.0

    def moving(self, state: Duel, card: Card, place: int, seat: int) -> float:
        creature, owner = state.creature(card), state.owner[card]
        if creature is not None:
            worth = self.of_creature(state, creature)
            if place == IN_PLAY:
                return self.controlling(state, card, seat, False)
            lost = (self.weights.tempo if is_poised(creature) else self.weights.bounce) * creature.attack
            kept = worth - lost if place == IN_HAND else 0.1 * worth if place == IN_DECK else 0.0
            return self.side(seat) * kept - self.side(creature.controller) * worth
        source = IN_PLAY
        while not state.lies_in(card, source):
            source += 1
        return self.side(seat) * self.held_in(state, card, place, seat) - self.side(owner) * self.held_in(
            state, card, source, owner
        )

    def destroying(self, state: Duel, card: Card) -> float:
        return self.moving(state, card, IN_DISCARD, state.owner[card])

    def controlling(self, state: Duel, card: Card, seat: int, brief: bool) -> float:
        creature = state.creature(card)
        if creature is None or creature.controller == seat:
            return 0.0
        if brief:
            return self.side(seat) * creature.attack * (self.weights.borrow if is_poised(creature) else 0.2)
        return self.side(seat) * self.weights.control * self.of_creature(state, creature)

    def drawing(self, state: Duel, seat: int, count: int) -> float:
        deck = len(state.zones[c.DECK + seat])
        return self.side(seat) * (self.weights.card * count if deck > count + 3 else -float(min(deck, count)))

    def changing(self, state: Duel, key: int, seat: int, change: int) -> float:
        if change >= 0:
            return self.side(seat) * self.weights.gain * change
        return self.of_harm(state, seat, -change) * (-self.weights.own_health if seat == self.seat else 1.0)

    def modifying(self, state: Duel, modifier: Modifier, amount: int, card: Card, seat: int, until: int) -> float:
        if card != NO_CARD:
            creature = state.creature(card)
            if creature is None:
                # The card is about to be played, and this is what it does to itself.
                return float(amount) if modifier.kind == p.BONUS else 0.0
            return self.on_creature(state, modifier, amount, creature, until)
        group, frame = modifier.group, modifiers.standing_frame(seat, NO_CARD, 0)
        if group is not None:
            reached = [each for each in state.creatures if fits(state, group, each.card, frame)]
            return sum([self.on_creature(state, modifier, amount, each, until) for each in reached])
        worth = (
            min(amount, greatest_threat(state, seat))
            if modifier.kind in (p.SHIELDED, p.LOSES_LESS)
            else self.weights.card
        )
        return self.side(seat) * worth * (-1.0 if modifier.kind in BURDENS else 1.0)

    def on_creature(self, state: Duel, modifier: Modifier, amount: int, creature: Creature, until: int) -> float:
        if modifier.kind in (p.BONUS, p.MULTIPLE):
            times = 1 if modifier.kind == p.BONUS else state.stat(creature.card, modifier.key)
            return self.boosting(state, creature, modifier.key, (amount - (modifier.kind == p.MULTIPLE)) * times, until)
        if modifier.kind == c.NO_TEXT:
            return -self.side(creature.controller) * 2.0 * self.weights.talents[state.face[creature.card]]
        worth = self.weights.tempo * creature.attack * (1.0 if is_poised(creature) or until == p.FOR_GOOD else 0.2)
        return self.side(creature.controller) * worth * (-1.0 if modifier.kind in BURDENS else 1.0)

    def seeing(self, state: Duel, card: Card, seat: int) -> float:
        return 0.0 if state.knows(seat, card) else 0.3 * self.side(seat)

    def is_leaving(self, state: Duel, card: Card) -> bool:
        return state.lies_in(card, IN_HAND)


def is_poised(creature: Creature) -> bool:
    """Whether it can attack in its controller's present turn, or in the next if that isn't now."""
    if creature.has(c.CANT_ATTACK):
        return False
    return creature.strength > 0 if creature.stance == c.ATTACKING else creature.may_take(c.ATTACKING)


def strongest_foe(state: Duel, seat: int) -> Creature | None:
    """The creature with the highest attack that can come at `seat` next turn."""
    found = None
    for creature in state.creatures:
        if creature.controller != seat and is_poised(creature) and (found is None or creature.attack > found.attack):
            found = creature
    return found


def greatest_threat(state: Duel, seat: int) -> int:
    foe = strongest_foe(state, seat)
    return 0 if foe is None else foe.attack
