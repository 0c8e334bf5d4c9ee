"""What Sonic Boom adds to the shared changes: Chaos in a draw, sorceries that spring, the fallen, and health."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects import abilities, modifiers, runner
from cardwright.effects.game import IN_DISCARD, IN_HAND, IN_PLAY
from cardwright.effects.ordering import cancels_first
from cardwright.effects.program import CANT_BE_DESTROYED, DESTROYED, DRAWN, signal
from cardwright.effects.tasks import NONE, Frame, Moment
from cardwright.effects.verbs import moving
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules import moves
from cardwright.games.sonic_boom.rules.bonuses import apply_modifiers
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.decks import DECK_SIZE
from cardwright.games.sonic_boom.rules.features import features_for
from cardwright.games.sonic_boom.rules.field import Field
from cardwright.games.sonic_boom.rules.hidden_decks import imagine_deck


@mypyc_attr(serializable=True)
class Duel(Field):
    # Drawing.

    def take_card(self, seat: int) -> Card:
        """SB4: a Chaos card never stays in a hand, so everyone learns whether the card drawn was one."""
        card = self.take_top(c.DECK + seat, c.HAND + seat)
        if not self.sift(card, seat):
            self.tell("draw", "{seat} drew {card}.", seat, card)
        return card

    def sift(self, card: Card, seat: int) -> bool:
        """Whether a card that has come to hand is Chaos, which then leaves."""
        if self.print_of(card).type != c.CHAOS:
            if not self.is_public(card):
                self.rule_out([card], c.IS_CHAOS)
            return False
        self.move(card, c.OUT + seat)
        self.tell("chaos", "{seat} drew the Chaos card {card}.", seat, card)
        return True

    def after_draw(self, card: Card) -> None:
        height = len(self.stack)
        self.announce(DRAWN, self.owner[card], card)
        if self.print_of(card).type == c.CHAOS:
            abilities.run_text(self, card, self.owner[card])
            cancels_first(self, height)

    def draw_one(self, seat: int) -> None:
        self.after_draw(self.take_card(seat))
        if self.is_stale:
            self.after_change()

    def put(self, card: Card, place: int, seat: int) -> bool:
        """Chaos that comes to hand unseen counts as drawn."""
        if (place == IN_HAND and self.is_held_in_play(card)) or not super().put(card, place, seat):
            return False
        if place == IN_HAND and self.sift(card, seat):
            self.after_draw(card)
            return False
        if place == IN_PLAY:
            self.announce(c.ENTERS, seat, card)
        return True

    def is_held_in_play(self, card: Card) -> bool:
        creature = self.creature(card)
        if creature is None or not creature.has(c.CANT_RETREAT):
            return False
        return any(ban.amount == c.NOR_BE_RETURNED for ban in modifiers.on_card(self, c.CANT_RETREAT, card))

    # A waiting sorcery fires by itself, once (SB6). One that lies still shows what it is not.

    def before_alert(self, moment: Moment, side: int, seat: int) -> None:
        if self.zones[c.SORCERIES + seat] and self.rules.waited_for & signal(moment.event, side):
            self.spring(moment, side, seat, False)

    def before_replacing(self, moment: Moment, side: int, seat: int) -> bool:
        return len(self.zones[c.SORCERIES + seat]) > 0 and self.spring(moment, side, seat, True)

    def spring(self, moment: Moment, side: int, seat: int, instead: bool) -> bool:
        waiting, ruled_out = self.zones[c.SORCERIES + seat], -1
        for at in range(len(waiting) - 1, -1, -1):
            card = waiting[at]
            if not abilities.fire(self, moment, side, card, seat, instead):
                ruled_out &= self.ruled_out[card]
                continue
            self.move(card, c.OUT + seat)
            self.stop_listening(NO_CARD)
            self.tell("spring", "{seat} sprang {card}.", seat, card)
            if instead:
                return True
        would_fire, sorts = 0, self.rules.sorts
        for face in self.rules.waiting_for[3 * moment.event + side] if waiting else NONE:
            if not sorts[face] & ruled_out and abilities.would_fire(self, moment, side, face, seat, instead):
                would_fire |= sorts[face]
        if would_fire:
            self.rule_out(waiting, would_fire)
        return False

    # Losses.

    def destroy(self, cards: list[Card], seat: int) -> None:
        self.remove(cards, c.BY_A_CARD)

    def remove(self, cards: list[Card], situation: int) -> None:
        """Cards that go together all see each other go."""
        for card in cards:
            if self.lies_in(card, c.FACE_DOWN):
                self.move(card, c.OUT + self.owner[card])
                self.tell("destroy", "{card} was destroyed before it could fire.", self.owner[card], card)
            else:
                self.reveal(card)
                self.tell("destroy", "{card} was destroyed.", self.controller(card), card)
                if abilities.sides_hearing(self, DESTROYED, card):
                    self.announce(DESTROYED, self.controller(card), card, self.cause_of(card, situation), situation)
                if self.rules.looks_back and self.lies_in(card, IN_PLAY):
                    self.lost = [*self.lost, card]
        for card in cards:
            if not self.lies_in(card, IN_DISCARD):
                self.put(card, IN_DISCARD, self.owner[card])

    def cause_of(self, card: Card, situation: int) -> Card:
        """What is hurting a card: the other creature in its fight, or else the card whose text is running."""
        blow = self.blow() if situation & c.IN_A_FIGHT else None
        if blow is not None:
            return blow.it if blow.card == card else blow.card if blow.it == card else NO_CARD
        for task in self.stack[::-1]:
            if isinstance(task, Frame) and runner.routine_of(self, task).start < task.step:
                return task.card
        return NO_CARD

    def after_change(self) -> None:
        """Remove the fallen, whose bonuses may have kept others standing. SB3: then a player with no health loses."""
        apply_modifiers(self)
        while self.has_fallen():
            situation = self.situation() & c.IN_A_FIGHT or c.BY_A_CARD
            self.remove(
                [it.card for it in self.creatures.copy() if it.fallen and not self.is_saved(it, situation)], situation
            )
            apply_modifiers(self)
        if (self.health(0) == 0 or self.health(1) == 0) and not self.is_amid_harm():
            alive = [seat for seat in range(2) if self.health(seat) > 0]
            self.finish(alive, "health ran out" if alive else "both ran out of health")

    def has_fallen(self) -> bool:
        found = False
        for creature in self.creatures:
            found = not creature.stands() or found
        return found

    def is_saved(self, creature: Creature, situation: int) -> bool:
        """A creature that a card saves from a blow is left as it was before it. Nothing saves it from a bonus."""
        if not (self.replacing or self.modified & (1 << CANT_BE_DESTROYED)):
            return False
        standing = creature.copy()
        standing.get_up()
        card, situation = creature.card, situation | self.situation_of(creature.card)
        if standing.fallen or not moving.is_spared(self, card, situation, self.cause_of(card, situation)):
            return False
        creature.get_up()
        return True

    def tell_change(self, key: int, seat: int, change: int, source: Card) -> None:
        if change > 0:
            self.tell("heal", "{seat} gained {amount} health from {card}.", seat, source, amount=change)
        else:
            self.tell("damage", "{seat} lost {amount} health to {card}.", seat, source, amount=-change)

    # Stances.

    def turn_creature(self, creature: Creature, stance: int) -> None:
        creature.stance, creature.turned = stance, True
        creature.ready = creature.ready and stance != c.SHIELD
        self.tell("stance", "{card} went to {word} stance.", creature.controller, creature.card, word=c.STANCES[stance])
        self.announce(c.TURNS, creature.controller, creature.card, NO_CARD, c.INTO_STANCE << stance)

    # The engine's hooks.

    def choice(self, card: Card, frame: Frame) -> int:
        creature = self.creature(card)
        if creature is not None:
            return moves.CHOOSE + creature.spot(frame.seat)
        if self.where[card] == c.SKY:
            return moves.CHOOSE_PLANET
        act = self.step_of(frame).act
        discarding = act is not None and act.verb is moving.discard and self.where[card] == c.HAND + frame.seat
        return moves.by_face(moves.DISCARD if discarding else moves.PICK, self.face[card])

    def score(self, seat: int) -> int:
        return self.health(seat)

    def brought(self, seat: int) -> list[Card]:
        return list(range(DECK_SIZE * seat, DECK_SIZE * (seat + 1)))

    def features(self, seat: int) -> list[int]:
        return features_for(self, seat)

    def imagine(self, zone: int, cards: list[Card]) -> list[int]:
        return imagine_deck(self, self.game.zones[zone].owner, cards)
