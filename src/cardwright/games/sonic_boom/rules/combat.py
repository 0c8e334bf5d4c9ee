"""Attacks and what comes of them: SB10 to SB13."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects import abilities, modifiers
from cardwright.effects.program import THIS_MOMENT
from cardwright.effects.state import LOSS_KINDS, ON_LOSSES
from cardwright.effects.tasks import Moment
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.field import Blow
from cardwright.games.sonic_boom.rules.state import Duel


def can_attack(attacker: Creature) -> bool:
    """SB10: in attack stance, while strength remains."""
    return attacker.stance == c.ATTACKING and attacker.strength > 0 and not attacker.has(c.CANT_ATTACK)


def can_reach(state: Duel, attacker: Creature, target: Creature | None) -> bool:
    """SB13: the player, who is None here, is safe while a creature defends them."""
    if target is None and attacker.has(c.CANT_HIT):
        return False
    if target is not None and (target.controller == attacker.controller or is_shunned(state, attacker, target)):
        return False
    if target is not None and target.has(c.GUARD):
        return True
    blocked = target is None and not attacker.has(c.DIRECT)
    for defender in state.creatures:
        is_in_the_way = defender.controller != attacker.controller and (blocked or defender.has(c.GUARD))
        if is_in_the_way and not is_shunned(state, attacker, defender):
            return False
    return True


def is_shunned(state: Duel, attacker: Creature, target: Creature) -> bool:
    """A creature that can't be attacked defends nobody."""
    if not target.has(c.CANT_BE_ATTACKED):
        return False
    return any(
        modifiers.concerns(state, it, attacker.card) for it in modifiers.on_card(state, c.CANT_BE_ATTACKED, target.card)
    )


@mypyc_attr(acyclic=True, free_list_len=1)
class Outcome:
    """What one blow does. Wounds that reach a creature's attack, or dents its defense, remove it."""

    def __init__(self) -> None:
        self.spent = 0
        self.attacker_wounds = 0
        self.target_wounds = 0
        self.dents = 0
        # Health that the target's side loses; below 0, the attacker's.
        self.harm = 0


def outcome_of(state: Duel, attacker: Creature, strength: int, target: Creature | None) -> Outcome:
    outcome = Outcome()
    if target is None:
        # All the strength that remains, and attack is untouched (SB13).
        outcome.harm = outcome.spent = strength
    elif target.stance == c.SHIELD and not attacker.has(c.IGNORES_SHIELDS):
        # SB12: strength and defense wear each other down, and nobody loses health.
        outcome.dents = min(strength, target.defense)
        outcome.spent = strength if attacker.has(c.PIERCES) else outcome.dents
        outcome.harm = outcome.spent - outcome.dents
    else:
        # SB11: strength meets attack. The lower goes, the higher is wounded, and the difference hits the loser.
        attack = target.attack
        outcome.attacker_wounds = attacker.attack if strength <= attack else 0 if attacker.has(c.TOUGH) else attack
        outcome.target_wounds = attack if strength >= attack else 0 if target.has(c.TOUGH) else strength
        outcome.spent = attack if attacker.has(c.TOUGH) and strength > attack else 0
        outcome.harm = strength - attack if target.stance == c.ATTACKING or state.rules.passive_damage else 0
    return outcome


def declare_attack(state: Duel, attacker: Creature, target: Creature | None) -> None:
    """The blow lands only after every card that answers an attack has run."""
    seat, card = attacker.controller, NO_CARD if target is None else target.card
    attacker.attacked, attacker.untried = True, False
    state.stack.append(Landing(seat, attacker.card, card))
    if target is None:
        state.tell("attack", "{card} attacked {to}.", seat, attacker.card, to=1 - seat)
    else:
        state.tell("attack", "{card} attacked {other}.", seat, attacker.card, card)
        state.announce(c.ATTACKED, 1 - seat, card, attacker.card, c.IN_A_FIGHT)
    state.announce(c.ATTACKS, seat, attacker.card, card, c.DIRECTLY if target is None else c.IN_A_FIGHT)


@mypyc_attr(serializable=True)
class Landing(Blow):
    def advance(self, state: Duel) -> bool:
        """Nothing happens if a card has since taken either creature out of the fight."""
        height, attacker, target = len(state.stack), state.creature(self.card), state.creature(self.it)
        if attacker is not None and attacker.controller == self.seat:
            if self.value:
                # A stopped attack uses the strength up (SB10).
                attacker.spent += attacker.strength
            elif (
                (target is not None or self.it == NO_CARD)
                and can_attack(attacker)
                and can_reach(state, attacker, target)
            ):
                strike(state, attacker, target)
                state.after_change()
        state.stack.pop(height - 1)
        if state.lasting and modifiers.expire(state, THIS_MOMENT):
            state.is_stale = True
        if state.is_stale and not state.over:
            state.after_change()
        return True


def strike(state: Duel, attacker: Creature, target: Creature | None) -> None:
    outcome, seat = outcome_of(state, attacker, attacker.strength, target), attacker.controller
    attacker.spent += outcome.spent
    if target is None:
        if state.lose(c.HEALTH, 1 - seat, outcome.harm, attacker.card, c.DIRECTLY):
            state.announce(c.HITS, seat, attacker.card)
        return
    if state.modified & ON_LOSSES or state.replacing:
        wounds = softened(state, attacker, outcome.attacker_wounds, target.card)
        attacker.spent += outcome.attacker_wounds - wounds if wounds < outcome.attacker_wounds else 0
        outcome.attacker_wounds, outcome.dents = wounds, softened(state, target, outcome.dents, attacker.card)
        outcome.target_wounds = softened(state, target, outcome.target_wounds, attacker.card)
    if outcome.dents:
        dent(state, target, outcome.dents, attacker.card)
    take_wounds(state, attacker, outcome.attacker_wounds, target.card)
    take_wounds(state, target, outcome.target_wounds, attacker.card)
    if outcome.harm > 0:
        state.lose(c.HEALTH, 1 - seat, outcome.harm, attacker.card, c.IN_A_FIGHT)
    elif outcome.harm < 0:
        state.lose(c.HEALTH, seat, -outcome.harm, target.card, c.IN_A_FIGHT)
    if attacker.fallen != target.fallen:
        winner, loser = (target, attacker) if attacker.fallen else (attacker, target)
        part = c.AS_ATTACKER if winner is attacker else c.AS_DEFENDER
        state.announce(c.WINS, winner.controller, winner.card, loser.card, c.IN_A_FIGHT | part)
    if not target.fallen:
        state.announce(c.SURVIVES, target.controller, target.card, attacker.card, c.IN_A_FIGHT | c.AS_DEFENDER)
    if not attacker.fallen:
        state.announce(c.SURVIVES, seat, attacker.card, target.card, c.IN_A_FIGHT | c.AS_ATTACKER)


def softened(state: Duel, creature: Creature, amount: int, source: Card) -> int:
    """What a creature loses of this much damage, after whatever prevents it."""
    left, moment = amount, wounding(state, creature, amount, source)
    for kind in LOSS_KINDS:
        left = state.altered(left, modifiers.on_card(state, kind, creature.card, moment.situation), source)
    if left <= 0 or abilities.replaced(state, wounding(state, creature, left, source)):
        left = 0
    if left < amount:
        state.tell("prevent", "{card} was spared {amount} damage.", moment.seat, creature.card, amount=amount - left)
    return left


def wounding(state: Duel, creature: Creature, amount: int, source: Card) -> Moment:
    moment = Moment(c.IS_WOUNDED, creature.controller, creature.card, source, amount)
    is_a_blow = state.situation_of(source) and state.situation_of(creature.card)
    moment.situation = state.situation_of(creature.card) if is_a_blow else c.BY_A_CARD
    return moment


def take_wounds(state: Duel, creature: Creature, wounds: int, source: Card) -> None:
    """The loser's go without saying."""
    if wounds >= creature.attack:
        creature.wounds += wounds
    elif wounds:
        wound(state, creature, wounds, source)


def wound(state: Duel, creature: Creature, amount: int, source: Card) -> None:
    creature.wounds += amount
    tell_wound(state, creature, amount, source, "{card} lost {amount} attack.")


def dent(state: Duel, creature: Creature, amount: int, source: Card) -> None:
    creature.dents += amount
    tell_wound(state, creature, amount, source, "{card} lost {amount} defense.")


def tell_wound(state: Duel, creature: Creature, amount: int, source: Card, template: str) -> None:
    state.tell("wound", template, creature.controller, creature.card, amount=amount)
    if abilities.is_awaited(state, c.IS_WOUNDED):
        abilities.announce(state, wounding(state, creature, amount, source))
