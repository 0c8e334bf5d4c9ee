"""The cards in play: how they come and go, who controls them, and how card text finds them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects import modifiers
from cardwright.effects.game import IN_DISCARD, IN_HAND, IN_PLAY
from cardwright.effects.program import (
    CANT_BE_CHOSEN,
    CONTROL,
    DELAYED,
    FOR_GOOD,
    ONE_MORE_TURN,
    THROUGH_THEIR_NEXT_TURN,
    UNAFFECTED,
    WHILE_IN_PLAY,
    Modifier,
)
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import NONE, Frame, Lasting, Task
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules.card_set import CardSet
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.stats import Stats

GRIP: Final = Modifier(CONTROL)


@mypyc_attr(serializable=True)
class Blow(Task):
    """An attack by `card` on `it`, or on the player, that has yet to land. Its `value` is 1 once it is stopped."""


@mypyc_attr(serializable=True)
class Field(EffectState):
    def __init__(self, game: CardSet, seed: int) -> None:
        super().__init__(game, seed)
        self.rules = game
        # By owner, then slot.
        self.creatures: list[Creature] = []
        # Clones share these: replace them, never write into them. The last two are of this turn.
        self.owner: list[int] = []
        self.scarred: list[Creature] = []
        self.played = self.lost = NONE
        self.retreating = False
        # Whether the modifiers need working out again, whether any card in play has some, and any that counts others.
        self.is_stale = True
        self.has_auras = self.is_intricate = False
        # The signals that some creature may answer.
        self.listening: i64 = 0

    def copy_rules_to(self, twin: EffectState) -> None:
        assert isinstance(twin, Field)
        twin.rules = self.rules
        twin.creatures = self.creatures if twin.is_a_glance_at(self) else [it.copy() for it in self.creatures]
        twin.owner, twin.scarred, twin.played, twin.retreating = self.owner, self.scarred, self.played, self.retreating
        twin.is_stale, twin.has_auras, twin.is_intricate = self.is_stale, self.has_auras, self.is_intricate
        twin.lost, twin.listening = self.lost, self.listening

    def bring(self, seat: int, zone: int, faces: list[int]) -> None:
        """Add cards that `seat` owns to the game."""
        self.add_cards(zone, faces)
        self.owner = self.owner + [seat] * len(faces)

    def health(self, seat: int) -> int:
        return self.numbers[seat]

    def print_of(self, card: i64) -> Stats:
        face: i64 = self.face[card]
        return self.rules.prints[face]

    def creature(self, card: i64) -> Creature | None:
        """The creature that a card is, if it is on the field."""
        for creature in self.creatures:
            if creature.card == card:
                return creature
        return None

    def creature_at(self, spot: i64, seat: i64) -> Creature | None:
        for creature in self.creatures:
            if creature.spot(seat) == spot:
                return creature
        return None

    def blow(self) -> Blow | None:
        """The attack that is under way."""
        for task in self.stack:
            if isinstance(task, Blow):
                return task
        return None

    # Coming and going.

    def as_it_would_enter(self, card: Card) -> Creature:
        """SB16: a creature that left the field alive still has its wounds."""
        creature = Creature(card, self.print_of(card), self.owner[card])
        for scarred in self.scarred:
            if scarred.card == card:
                creature.wounds, creature.dents = scarred.wounds, scarred.dents
        return creature

    def has_free_slot(self, seat: int) -> bool:
        """Three slots a side, and a controlled creature stays in its owner's (SB8, SB17)."""
        return len(self.zones[c.FIELD + seat]) < c.SLOTS

    def put(self, card: Card, place: int, seat: int) -> bool:
        """A card that goes to the other player's side becomes theirs."""
        kind = self.print_of(card).type
        if place == IN_PLAY and kind != c.PLANET and (kind != c.CREATURE or not self.has_free_slot(seat)):
            return False
        if place == c.FACE_DOWN or (place == IN_HAND and kind == c.CHAOS and self.is_public(card)):
            return False
        if place == IN_PLAY and self.lies_in(card, IN_PLAY):
            return False
        self.depart(card, keeps_wounds=place != IN_DISCARD)
        if self.owner[card] != seat:
            self.owner = [*self.owner[:card], seat, *self.owner[card + 1 :]]
        if place != IN_PLAY:
            self.move(card, self.zone_of(place, seat))
        elif kind == c.PLANET:
            self.replace_planet(card)
        else:
            self.enter(card, c.PASSIVE)
        return True

    def depart(self, card: Card, keeps_wounds: bool) -> None:
        gone = self.creature(card)
        if gone is None and self.where[card] != c.SKY:
            if self.scarred and not keeps_wounds:
                self.scarred = [scarred for scarred in self.scarred if scarred.card != card]
            return
        self.is_stale = self.is_stale or self.is_intricate or self.print_of(card).script.kinds != 0
        if gone is not None:
            if self.stack:
                self.remember(card, gone.controller, [gone.last_attack, gone.last_defense])
            self.creatures.pop(gone.slot + gone.owner * len(self.zones[c.FIELD]))
            for creature in self.creatures:
                if creature.owner == gone.owner and creature.slot > gone.slot:
                    creature.slot -= 1
            if keeps_wounds and (gone.wounds or gone.dents):
                self.scarred = [*self.scarred, gone]
        if self.print_of(card).script.signals:
            self.stop_listening(card)
        lasting = self.lasting
        if lasting:
            modifiers.forget(self, card)
            if self.lasting is not lasting:
                self.after_lasting_ends()

    def stop_listening(self, leaving: Card) -> None:
        """Look only for the moments that the cards still in play could answer."""
        if self.modified >> DELAYED & 1:
            return
        self.listening = 0
        for creature in self.creatures:
            self.listening |= self.script(creature.card).signals
        is_set = len(self.zones[c.SORCERIES]) + len(self.zones[c.SORCERIES + 1]) > 0
        self.awaited = self.listening | (self.rules.waited_for if is_set else 0)
        for planet in self.zones[c.SKY]:
            self.awaited |= 0 if planet == leaving else self.script(planet).signals

    def enter(self, card: Card, stance: int) -> Creature:
        creature = self.as_it_would_enter(card)
        creature.stance, creature.entered = stance, True
        creature.slot = len(self.zones[c.FIELD + creature.owner])
        self.creatures.insert(creature.slot + creature.owner * len(self.zones[c.FIELD]), creature)
        self.move(card, c.FIELD + creature.owner)
        if self.scarred:
            self.scarred = [scarred for scarred in self.scarred if scarred.card != card]
        self.listen_to(creature.printed.script)
        self.listening |= creature.printed.script.signals
        self.is_stale = self.is_stale or self.has_auras or creature.printed.script.kinds != 0
        return creature

    def replace_planet(self, card: Card) -> None:
        """SB7: a new planet sends the old one out of play."""
        for old in self.zones[c.SKY].copy():
            self.announce(c.REPLACED, self.owner[old], old)
            self.put(old, IN_DISCARD, self.owner[old])
            self.tell("leave", "{card} left play.", self.owner[old], old)
        self.move(card, c.SKY)
        self.listen_to(self.script(card))
        self.is_stale = True

    def create(self, face: int, place: int, seat: int) -> Card:
        if not self.has_free_slot(seat):
            return NO_CARD
        self.bring(seat, c.OUT + seat, [face])
        return self.enter(self.top(c.OUT + seat), c.PASSIVE).card

    # Control.

    def take_control(self, card: Card, seat: int, source: Card, until: int) -> bool:
        """SB17: it lasts while the card that took it is in play, so one that has left takes nothing.

        A sorcery's lasts as long as it says, or for good.
        """
        stays = source != NO_CARD and self.print_of(source).type & (c.CREATURE | c.PLANET) != 0
        until = WHILE_IN_PLAY if until == FOR_GOOD and stays else until
        if self.creature(card) is None or (until == WHILE_IN_PLAY and not (stays and self.lies_in(source, IN_PLAY))):
            return False
        grip = Lasting(GRIP, seat, source, 1, until)
        grip.card, grip.clock = card, 1 - seat if until % ONE_MORE_TURN == THROUGH_THEIR_NEXT_TURN else seat
        modifiers.leave(self, grip)
        self.after_lasting_ends()
        return True

    def after_lasting_ends(self) -> None:
        """The latest grip on a creature says who controls it (SB17). With none, it goes back to its owner."""
        self.is_stale = True
        for creature in self.creatures:
            controller = creature.owner
            for lasting in self.lasting:
                if lasting.card == creature.card and lasting.modifier.kind == CONTROL:
                    controller = lasting.seat
            if controller != creature.controller:
                creature.controller = controller
                self.tell("control", "{seat} took control of {card}.", controller, creature.card)

    def grant(self, lasting: Lasting) -> bool:
        self.is_stale = True
        return (lasting.card == NO_CARD or self.lies_in(lasting.card, IN_PLAY)) and super().grant(lasting)

    # What card text means here.

    def cards_in(self, place: int, seat: int) -> list[Card]:
        if place == IN_PLAY:
            cards = self.zones[c.FIELD] + self.zones[c.FIELD + 1]
            for planet in self.zones[c.SKY]:
                cards.append(planet)
            return cards
        if place == c.FACE_DOWN:
            return self.zones[c.SORCERIES] + self.zones[c.SORCERIES + 1]
        if place >= c.PLAYS:
            cards = self.played if place == c.PLAYS else self.lost
            return [card for card in cards if self.is_public(card) or self.lies_in(card, c.FACE_DOWN)]
        if place != IN_DISCARD or not self.stack:
            return self.zones[self.zone_of(place, seat)]
        # A sorcery lies out of play while it runs, but can't fetch itself from there.
        return [card for card in self.zones[c.OUT + seat] if card != self.stack[-1].card]

    def lies_in(self, card: Card, place: int) -> bool:
        return self.where[card] == self.zone_of(place, self.owner[card]) or (
            place == IN_PLAY and self.where[card] == c.SKY
        )

    def owner_of(self, card: Card) -> int:
        return self.owner[card]

    def controller(self, card: Card) -> int:
        creature = self.creature(card)
        return self.owner[card] if creature is None else creature.controller

    def active_cards(self, seat: int) -> list[Card]:
        cards = NONE
        for creature in self.creatures:
            if creature.controller == seat and creature.printed.has_text:
                cards = cards or []
                cards.insert(0, creature.card)
        return cards

    def listeners(self, seat: int, signal: i64) -> list[Card]:
        cards = NONE
        if not self.listening & signal:
            return cards
        for creature in self.creatures:
            if creature.printed.script.signals & signal and creature.controller == seat:
                cards = [creature.card, *cards] if cards else [creature.card]
        return cards

    def is_active(self, card: Card) -> bool:
        return self.lies_in(card, IN_PLAY)

    def is_choosable(self, card: Card, seat: int) -> bool:
        creature = self.creature(card) if self.modified >> CANT_BE_CHOSEN & 1 else None
        return creature is None or creature.controller == seat or not creature.has(CANT_BE_CHOSEN)

    def is_unaffected(self, card: Card, frame: Frame) -> bool:
        is_guarded = card != frame.card and len(modifiers.guards(self, UNAFFECTED, card, frame.card)) > 0
        return is_guarded and self.lies_in(card, IN_PLAY)

    def neutral_cards(self) -> list[Card]:
        """The planet works for both players (SB7)."""
        return self.zones[c.SKY]

    def traits(self, card: Card, frame: Frame) -> int:
        creature = self.creature(card)
        if creature is None:
            # Everyone knows that much of a card that lies face down.
            is_set = self.where[card] == c.SORCERIES + self.owner[card]
            return c.SORCERY | c.PLAYABLE if is_set else self.print_of(card).traits
        traits = creature.printed.traits | c.IN_STANCE << creature.stance
        traits |= c.WOUNDED if creature.wounds or creature.dents else 0
        traits |= c.CONTROLLED if creature.controller != creature.owner else 0
        if self.rules.looks_back:
            traits |= (c.NEW if creature.entered else 0) | (c.UNTRIED if creature.untried else 0)
            traits |= c.RESTED if creature.stance == c.PASSIVE and not creature.settled else 0
            traits |= c.FIGHTING if self.situation_of(card) & c.IN_A_FIGHT else 0
        return traits | c.HAS_ATTACKED if creature.attacked else traits

    def stat(self, card: Card, stat: int) -> int:
        creature = self.creature(card) or self.as_it_would_enter(card)
        return creature.attack if stat == c.ATTACK else creature.defense

    def printed_stat(self, card: Card, stat: int) -> int:
        printed = self.print_of(card)
        return printed.attack if stat == c.ATTACK else printed.defense

    def situation(self) -> int:
        blow = self.blow() if self.stack else None
        if blow is None:
            return 0
        return c.AS_ATTACKER | (c.DIRECTLY if blow.it == NO_CARD else c.IN_A_FIGHT | c.AS_DEFENDER)

    def situation_of(self, card: Card) -> int:
        """The fight that a card is in, with its part in it."""
        blow = self.blow()
        if blow is None or blow.it == NO_CARD or card not in (blow.card, blow.it):
            return 0
        return c.IN_A_FIGHT | (c.AS_ATTACKER if card == blow.card else c.AS_DEFENDER)
