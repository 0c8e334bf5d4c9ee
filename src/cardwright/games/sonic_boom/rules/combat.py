"""Fights and what follows from them: SB11 to SB13, the cards that answer a moment, and the fallen."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects.program import END, FOR_PLAYERS
from cardwright.effects.queries import SCRIPT, Frame
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules.constants import (
    ATTACKED,
    ATTACKING,
    ATTACKS,
    CANT_ATTACK,
    DESTROYED,
    DIRECT,
    GUARD,
    HITS,
    IGNORES_SHIELDS,
    OUT,
    SHIELD,
    SKY,
    SORCERIES,
    STRIKE,
    TOUGH,
    WINS,
)
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.state import Field
from cardwright.games.sonic_boom.rules.stats import Harm


@mypyc_attr(serializable=True)
class Combat(Field):
    def can_attack(self, attacker: Creature) -> bool:
        """SB10: in attack stance, while strength remains."""
        return attacker.stance == ATTACKING and attacker.strength > 0 and not attacker.has(CANT_ATTACK)

    def can_reach(self, attacker: Creature, target: Creature | None) -> bool:
        """SB13: the player, who is None here, is safe while a creature defends them."""
        if target is not None and (target.controller == attacker.controller or target.has(GUARD)):
            return target.controller != attacker.controller
        blocked = target is None and not attacker.has(DIRECT)
        for defender in self.creatures:
            if defender.controller != attacker.controller and (blocked or defender.has(GUARD)):
                return False
        return True

    def declare_attack(self, attacker: Creature, target: Creature | None) -> None:
        """The blow lands only after every card that answers an attack has run."""
        seat = attacker.controller
        attacker.attacked = True
        self.push(STRIKE, seat, attacker.card, NO_CARD if target is None else target.card)
        if target is None:
            self.tell("attack", "{card} attacked {to}.", seat, attacker.card, to=1 - seat)
        else:
            self.tell("attack", "{card} attacked {other}.", seat, attacker.card, target.card)
            self.announce(ATTACKED, 1 - seat, target.card)
        self.announce(ATTACKS, seat, attacker.card)

    def stop_attack(self) -> bool:
        """SB10: a stopped attack uses the strength up."""
        for frame in self.stack:
            attacker = self.creature(frame.card) if frame.task == STRIKE else None
            if attacker is not None and not frame.done:
                frame.done = True
                self.tell("stop", "The attack by {card} was stopped.", frame.seat, frame.card)
                return True
        return False

    def land_blow(self, frame: Frame) -> None:
        """Nothing happens if a card has since taken either creature out of the fight."""
        attacker, target = self.creature(frame.card), self.creature(frame.it)
        if attacker is None or attacker.controller != frame.seat:
            return
        if frame.done:
            attacker.spent += attacker.strength
            return
        target_left = target is None and frame.it != NO_CARD
        if not target_left and self.can_attack(attacker) and self.can_reach(attacker, target):
            self.strike(attacker, target)
            self.announce_result(attacker, target)
            self.after_deed()

    def strike(self, attacker: Creature, target: Creature | None) -> None:
        if target is None:
            self.strike_player(attacker)
        elif target.stance == SHIELD and not attacker.has(IGNORES_SHIELDS):
            self.strike_shield(attacker, target)
        else:
            self.fight(attacker, target)

    def fight(self, attacker: Creature, defender: Creature) -> None:
        """SB11: strength meets attack. The lower goes, the higher is wounded, and the difference hits the loser."""
        strength, attack = attacker.strength, defender.attack
        if strength == attack:
            attacker.wounds += attacker.attack
            defender.wounds += attack
            return
        winner, loser = (attacker, defender) if strength > attack else (defender, attacker)
        loser.wounds += loser.attack
        self.wound(winner, min(strength, attack))
        if defender.stance == ATTACKING or self.rules.passive_damage:
            self.hurt(loser.controller, abs(strength - attack), winner.card)
        if winner is attacker and attacker.has(TOUGH):
            attacker.spent += attack

    def strike_shield(self, attacker: Creature, shield: Creature) -> None:
        """SB12: strength and defense wear each other down, and nobody loses health."""
        soaked = min(attacker.strength, shield.defense)
        attacker.spent += soaked
        self.dent(shield, soaked)

    def strike_player(self, attacker: Creature) -> None:
        """SB13: all the strength that remains, and attack is untouched."""
        self.hurt(1 - attacker.controller, attacker.strength, attacker.card)
        attacker.spent += attacker.strength

    def wound(self, creature: Creature, amount: int) -> None:
        if not creature.has(TOUGH):
            creature.wounds += amount
            self.tell("wound", "{card} lost {amount} attack.", creature.controller, creature.card, amount=amount)

    def dent(self, creature: Creature, amount: int) -> None:
        creature.dents += amount
        self.tell("wound", "{card} lost {amount} defense.", creature.controller, creature.card, amount=amount)

    def hurt(self, seat: int, amount: int, source: Card) -> None:
        self.health[seat] = max(0, self.health[seat] - amount)
        self.tell("damage", "{seat} lost {amount} health to {card}.", seat, source, amount=amount)

    def announce_result(self, attacker: Creature, target: Creature | None) -> None:
        if target is None:
            self.announce(HITS, attacker.controller, attacker.card)
        elif attacker.fallen != target.fallen:
            winner = target if attacker.fallen else attacker
            self.announce(WINS, winner.controller, winner.card)

    def destroy(self, cards: list[Card]) -> None:
        """Cards that go together all see each other go."""
        for card in cards:
            creature = self.creature(card)
            seat = self.owner[card] if creature is None else creature.controller
            self.tell("destroy", "{card} was destroyed.", seat, card)
            self.announce(DESTROYED, seat, card)
        for card in cards:
            self.send(card, OUT)

    def after_deed(self) -> None:
        """SB12 removes the fallen, whose bonuses may have kept others standing. SB3 then looks at health."""
        self.apply_modifiers()
        while any(creature.fallen for creature in self.creatures):
            self.destroy([creature.card for creature in self.creatures if creature.fallen])
            self.apply_modifiers()
        if (self.health[0] == 0 or self.health[1] == 0) and not self.amid_harm():
            alive = [seat for seat in range(2) if self.health[seat] > 0]
            self.finish(alive, "health ran out" if alive else "both ran out of health")

    def amid_harm(self) -> bool:
        """SB3: whether the running card takes more health straight away. It all goes at once, so it can draw."""
        for frame in reversed(self.stack):
            if frame.task != SCRIPT or frame.card != self.stack[-1].card:
                return False
            script = self.rules.prints[frame.face].script
            if any(ability.start == frame.step for ability in script.abilities):
                return False
            steps = script.steps
            step = steps[frame.step + 1] if steps[frame.step].op == FOR_PLAYERS else steps[frame.step]
            if step.op != END:
                return isinstance(step.verb, Harm) and not step.optional
        return False

    # Moments. What is pushed last runs first: the side concerned, then the other, then the planet.

    def announce(self, trigger: int, seat: int, it: Card = NO_CARD) -> None:
        """SB7: a planet answers once, from the side concerned, or failing that from the other."""
        if not self.is_awaited(trigger):
            return
        for planet in self.zones[SKY]:
            if not self.fire(trigger, planet, seat, it):
                self.fire(trigger, planet, 1 - seat, it)
        self.alert(trigger, 1 - seat, it)
        self.alert(trigger, seat, it)

    def announce_to(self, trigger: int, seat: int, it: Card = NO_CARD) -> None:
        """A moment that only one side has, such as the start of "your" turn."""
        if not self.is_awaited(trigger):
            return
        for planet in self.zones[SKY]:
            self.fire(trigger, planet, seat, it)
        self.alert(trigger, seat, it)

    def is_awaited(self, trigger: int) -> bool:
        if self.listening >> trigger & 1:
            return True
        if not self.rules.waiting_triggers >> trigger & 1:
            return False
        return len(self.zones[SORCERIES]) + len(self.zones[SORCERIES + 1]) > 0

    def alert(self, trigger: int, seat: int, it: Card) -> None:
        if self.zones[SORCERIES + seat] and self.rules.waiting_for[trigger]:
            self.spring_sorceries(trigger, seat, it)
        for creature in reversed(self.creatures):
            if creature.controller == seat and creature.printed.script.answers(trigger):
                self.fire(trigger, creature.card, seat, it)

    def spring_sorceries(self, trigger: int, seat: int, it: Card) -> None:
        """SB6: a waiting sorcery fires by itself, once. One that lies still shows what it is not."""
        for card in self.zones[SORCERIES + seat][::-1]:
            if self.fire(trigger, card, seat, it):
                self.send(card, OUT)
                self.tell("spring", "{seat} sprang {card}.", seat, card)
        if not self.zones[SORCERIES + seat]:
            return
        would_fire = 0
        frame = Frame(SCRIPT, seat, NO_CARD, it)
        for face in self.rules.waiting_for[trigger]:
            for ability in self.rules.prints[face].script.abilities:
                if ability.trigger == trigger and (ability.subject is None or self.fits(it, ability.subject, frame)):
                    would_fire |= self.game.sorts[face]
        self.rule_out(self.zones[SORCERIES + seat], would_fire)
