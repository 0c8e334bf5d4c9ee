"""The cards in play: how they come and go, who controls them, and what their standing text comes to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import mypyc_attr

from cardwright.effects.program import THIS, Modifier, Selector
from cardwright.effects.queries import SCRIPT, Frame
from cardwright.effects.runner import ScriptedState, is_chosen
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.sonic_boom.rules.constants import (
    ATTACK_STAT,
    BONUS,
    ELUSIVE,
    ENEMY,
    FIELD,
    HAND,
    IN_HAND,
    IN_PLAY,
    IN_STANCE,
    OUT,
    PRINTED_TRAITS,
    SKY,
    SLOTS,
    WOUNDED,
    YOURS,
)
from cardwright.games.sonic_boom.rules.creature import Creature, Grip
from cardwright.games.sonic_boom.rules.stats import Print

if TYPE_CHECKING:
    from cardwright.games.sonic_boom.rules.game import SonicBoom


@mypyc_attr(serializable=True)
class Field(ScriptedState):
    def __init__(self, game: SonicBoom, seed: int) -> None:
        super().__init__(game, seed)
        self.rules = game
        self.health = [game.health, game.health]
        # By owner, then slot.
        self.creatures: list[Creature] = []
        # Clones share these three: replace them, never write into them.
        self.owner: list[int] = []
        self.grips: list[Grip] = []
        self.scarred: list[Creature] = []
        # One bit for each card played this turn.
        self.played = 0
        self.retreating = False
        # Whether the bonuses need working out again, whether there are any, and the triggers worth announcing.
        self.is_stale = True
        self.has_auras = False
        self.listening = 0

    def copy_rules_to(self, twin: ScriptedState) -> None:
        assert isinstance(twin, Field)
        twin.rules = self.rules
        twin.health = self.health.copy()
        twin.creatures = [creature.copy() for creature in self.creatures]
        twin.owner = self.owner
        twin.grips = self.grips
        twin.scarred = self.scarred
        twin.played = self.played
        twin.retreating = self.retreating
        twin.is_stale = self.is_stale
        twin.has_auras = self.has_auras
        twin.listening = self.listening

    def bring(self, seat: int, zone: int, faces: list[int]) -> None:
        """Add cards that `seat` owns to the game."""
        self.add_cards(zone, faces)
        self.owner = self.owner + [seat] * len(faces)

    def brought(self, seat: int) -> list[Card]:
        return [card for card, owner in enumerate(self.owner) if owner == seat]

    def print_of(self, card: Card) -> Print:
        return self.rules.prints[self.face[card]]

    def creature(self, card: Card) -> Creature | None:
        """The creature that a card is, if it is on the field."""
        for creature in self.creatures:
            if creature.card == card:
                return creature
        return None

    def creature_at(self, spot: int, seat: int) -> Creature | None:
        for creature in self.creatures:
            if creature.spot(seat) == spot:
                return creature
        return None

    def as_it_would_enter(self, card: Card) -> Creature:
        """SB16: a creature that left the field alive still has its wounds."""
        creature = Creature(card, self.print_of(card), self.owner[card])
        for scarred in self.scarred:
            if scarred.card == card:
                creature.wounds, creature.dents = scarred.wounds, scarred.dents
        return creature

    def has_free_slot(self, seat: int) -> bool:
        """SB8, SB17: three slots a side, and a controlled creature stays in its owner's."""
        return len(self.zones[FIELD + seat]) < SLOTS

    def enter(self, card: Card, stance: int) -> Creature:
        creature = self.as_it_would_enter(card)
        creature.stance = stance
        creature.entered = True
        creature.slot = len(self.zones[FIELD + creature.owner])
        self.creatures.insert(creature.slot + creature.owner * len(self.zones[FIELD]), creature)
        self.send(card, FIELD)
        self.listening |= creature.printed.script.triggers
        self.is_stale = self.is_stale or self.has_auras or len(creature.printed.script.modifiers) > 0
        return creature

    def send(self, card: Card, zone: int) -> None:
        """Move a card to its owner's zone of this kind. Out of play, it forgets its wounds."""
        source = self.where[card]
        self.move(card, zone + self.owner[card])
        if self.scarred and zone in (FIELD, OUT):
            self.scarred = [scarred for scarred in self.scarred if scarred.card != card]
        if source == FIELD + self.owner[card]:
            self.vacate(card, keeps_wounds=zone != OUT)
        self.is_stale = self.is_stale or (self.has_auras and source in (FIELD + self.owner[card], SKY))
        if self.grips and zone != FIELD:
            self.set_grips([grip for grip in self.grips if grip.card != card and grip.taker != card])

    def vacate(self, card: Card, keeps_wounds: bool) -> None:
        gone = self.creature(card)
        assert gone is not None
        self.creatures.pop(gone.slot + gone.owner * len(self.zones[FIELD]))
        for creature in self.creatures:
            if creature.owner == gone.owner and creature.slot > gone.slot:
                creature.slot -= 1
        if keeps_wounds and (gone.wounds or gone.dents):
            self.scarred = [*self.scarred, gone]

    def set_grips(self, grips: list[Grip]) -> None:
        """SB17: the latest grip on a creature says who controls it. With none, it goes back to its owner."""
        self.grips, self.is_stale = grips, True
        for creature in self.creatures:
            controller = creature.owner
            for grip in grips:
                if grip.card == creature.card:
                    controller = grip.seat
            if controller != creature.controller:
                creature.controller = controller
                self.tell("control", "{seat} took control of {card}.", controller, creature.card)

    def apply_modifiers(self) -> None:
        """SB10: work out the standing bonuses afresh, so that one that comes or goes counts at once."""
        if not self.is_stale:
            return
        self.is_stale, self.has_auras, self.listening = False, False, 0
        for creature in self.creatures:
            creature.attack_aura = creature.defense_aura = creature.powers = 0
        for source in self.creatures:
            self.apply_text(source.printed, source.card, source.controller, False)
        for planet in self.zones[SKY]:
            self.apply_text(self.print_of(planet), planet, 0, True)

    def apply_text(self, printed: Print, card: Card, seat: int, both_sides: bool) -> None:
        self.listening |= printed.script.triggers
        for modifier in printed.script.modifiers:
            self.has_auras = True
            self.is_stale = self.is_stale or printed.is_fickle
            self.apply_modifier(modifier, Frame(SCRIPT, seat, card), both_sides)

    def apply_modifier(self, modifier: Modifier, frame: Frame, both_sides: bool) -> None:
        group = modifier.group
        assert group is not None
        for creature in self.creatures:
            if not (self.covers(group, creature, frame, both_sides) and self.all_hold(modifier.gates, frame)):
                continue
            if modifier.kind != BONUS:
                creature.powers |= modifier.kind
            elif modifier.stat == ATTACK_STAT:
                creature.attack_aura += self.measure(modifier.amount, frame)
            else:
                creature.defense_aura += self.measure(modifier.amount, frame)

    def covers(self, group: Selector, creature: Creature, frame: Frame, both_sides: bool) -> bool:
        """SB7: a planet is read for each creature from its controller's side, or failing that from the other."""
        if group.how == THIS:
            return creature.card == frame.card
        if group.traits & PRINTED_TRAITS & ~creature.printed.traits:
            return False
        if both_sides:
            frame.seat = creature.controller
            if self.fits(creature.card, group, frame):
                return True
            frame.seat = 1 - creature.controller
        return self.fits(creature.card, group, frame)

    # What card text means here.

    def cards_in(self, place: int, seat: int) -> list[Card]:
        if place == IN_PLAY:
            return self.zones[FIELD] + self.zones[FIELD + 1] + self.zones[SKY]
        if place == IN_HAND:
            return self.zones[HAND + seat]
        # A sorcery lies out of play while it runs, but can't fetch itself from there.
        running = self.stack[-1].card if self.stack else NO_CARD
        return [card for card in self.zones[OUT + seat] if card != running]

    def traits(self, card: Card, frame: Frame) -> int:
        creature = self.creature(card)
        if creature is None:
            side = YOURS if self.owner[card] == frame.seat else ENEMY
            # A bot may count the cards in a hand that it can't read.
            return side if self.face[card] == HIDDEN else side | self.print_of(card).traits
        side = YOURS if creature.controller == frame.seat else ENEMY
        hurt = WOUNDED if creature.wounds or creature.dents else 0
        return side | hurt | creature.printed.traits | IN_STANCE << creature.stance

    def stat(self, card: Card, stat: int) -> int:
        creature = self.creature(card) or self.as_it_would_enter(card)
        return creature.attack if stat == ATTACK_STAT else creature.defense

    def printed_stat(self, card: Card, stat: int) -> int:
        printed = self.print_of(card)
        return printed.attack if stat == ATTACK_STAT else printed.defense

    def may_target(self, card: Card, selector: Selector, frame: Frame) -> bool:
        creature = self.creature(card)
        if creature is not None and creature.has(ELUSIVE) and creature.controller != frame.seat and is_chosen(selector):
            return False
        return super().may_target(card, selector, frame)
