"""One seat's position, summed up once for a decision: what a draw would bring, and what an effect would."""

from __future__ import annotations

from typing import Final

from cardwright.bots.window import Window
from cardwright.effects.program import FIXED, UP_TO
from cardwright.effects.queries import SCRIPT, Frame
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.bot.appraisal import Appraisal, Stake
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import triggers, worth
from cardwright.games.monster_fighters.rules.turn import FightersState

# What it is worth to be rid of an Amethyst for good, and to have one off the field.
AMETHYST_GONE: Final = 5.0
AMETHYST_AWAY: Final = 0.3
# The share of the gap between a card and the deck's average that destroying it makes up.
THINNING: Final = 1.0


class Outlook:
    def __init__(self, window: Window, state: FightersState, appraisals: list[Appraisal], hardest: float) -> None:
        self.window = window
        self.state = state
        self.seat = window.seat
        self.appraisals = appraisals
        deck, discard, field = state.deck(self.seat), state.discard(self.seat), state.field(self.seat)
        faces = window.unseen(t.zone_of(self.seat, t.DECK))
        faces += [state.face[card] for card in deck if state.knows(self.seat, card)]
        discarded = [state.face[card] for card in discard]
        self.pull = self.mean(faces)
        self.pull_later = self.mean(discarded)
        faces += discarded
        faces += [state.face[card] for card in field]
        self.average = self.mean(faces)
        if deck and state.knows(self.seat, deck[-1]):
            self.pull = appraisals[state.face[deck[-1]]].drawn
        # The end of the turn brings the last card without any help.
        self.is_all_out = len(deck) + len(discard) <= 1
        # How far all the seat's cards together fall short of the hardest battle ahead.
        self.shortfall = hardest
        for face in faces:
            self.shortfall -= state.rules.printings[face].worth

    def mean(self, faces: list[int]) -> float:
        value = 0.0
        for face in faces:
            value += self.appraisals[face].drawn
        return value / len(faces) if faces else 0.0

    def appraisal(self, card: Card) -> Appraisal:
        return self.appraisals[self.state.face[card]]

    def held(self, card: Card) -> float:
        """What a card is worth where it lies on the field."""
        if self.state.is_a(card, t.AMETHYST):
            return -AMETHYST_AWAY
        appraisal = self.appraisal(card)
        if self.state.is_a(card, t.AGENT | t.RANGER):
            return self.state.printing(card).worth + appraisal.passive
        return appraisal.drawn

    def picking(self, purpose: int, card: Card) -> float:
        """What it is worth to have an effect of this purpose done to a card."""
        state = self.state
        zone = state.where[card]
        if zone == t.TRACK:
            unseen = not state.knows(self.seat, card)
            return 0.5 if purpose == triggers.HIDES else 0.9 if unseen and purpose == triggers.LOOKS else 0.05
        on_field, appraisal = zone == t.zone_of(self.seat, t.FIELD), self.appraisal(card)
        if purpose == triggers.DESTROYS:
            return self.destroying(card, on_field) if zone >= t.FIRST_SEAT_ZONE else 0.1
        if on_field:
            return -self.held(card)
        if state.is_a(card, t.AMETHYST):
            return -AMETHYST_GONE
        if purpose == triggers.GAINS:
            return (0.0 if state.is_a(card, t.HERO | t.SPECIALIST) else self.held(card)) + 0.3 * appraisal.lasting
        if purpose == triggers.RETURNS:
            return self.held(card)
        return 0.2 + (appraisal.drawn - self.pull) * (0.3 if purpose == triggers.RESTORES else 0.8)

    def destroying(self, card: Card, on_field: bool) -> float:
        if self.state.is_a(card, t.AMETHYST):
            return AMETHYST_GONE
        printed = self.state.printing(card).worth
        value = THINNING * (self.average - self.appraisal(card).drawn) - (self.held(card) if on_field else 0.0)
        return value - 0.3 * printed if self.shortfall + printed > 0 else value

    def effect_of(self, card: Card) -> float:
        """What a card's own effect would bring now."""
        value = 0.0
        for stake in self.appraisal(card).stakes:
            value += stake.weight * (self.step_value(stake, card) if stake.own else stake.usual)
        return value

    def step_value(self, stake: Stake, source: Card) -> float:
        state, step, purpose = self.state, stake.step, stake.purpose
        if step.targets:
            return self.targets_value(stake, source)
        if purpose == triggers.DRAWS:
            amount = step.amount
            count = amount.number if amount.source == FIXED else state.measure(amount, Frame(SCRIPT, self.seat, source))
            return min(count, len(state.deck(self.seat))) * self.pull
        if purpose == triggers.RESTORES_ALL:
            return self.pull_later if len(state.deck(self.seat)) < 2 else 0.3 * (self.pull_later - self.pull)
        if purpose == triggers.HASTENS:
            return max(self.pull, 1.0)
        if purpose == triggers.HAGGLES:
            return stake.usual if state.actions and self.shortfall > 0 else 0.0
        # A rally is kept for the battle that needs it.
        return 0.0 if purpose == triggers.RALLIES else stake.usual

    def targets_value(self, stake: Stake, source: Card) -> float:
        target = stake.step.targets[0]
        cards = self.state.select(target, Frame(SCRIPT, self.seat, source))
        values = [self.picking(stake.purpose, card) for card in cards if card != source]
        values.sort()
        value = 0.0
        for each in values[-target.count :]:
            value += max(0.0, each) if stake.step.optional or target.how == UP_TO else each
        return value

    def rally_in(self, card: Card) -> int:
        """How much activating a card would add to a battle, beyond what it is worth spent."""
        added = 0
        for stake in self.appraisal(card).stakes:
            if stake.purpose == triggers.RALLIES and stake.weight == 1.0:
                added += self.state.measure(stake.step.amount, Frame(SCRIPT, self.seat, card, NO_CARD))
        return max(0, added - self.state.printing(card).worth)

    def favoured(self, card: Card, in_battle: list[worth.Boost]) -> float:
        """How much more a card is worth to this seat than to any: its passives' bonuses, and the triggers it trips."""
        state = self.state
        printed = state.printing(card).worth
        value = float(worth.boosted(state, card, printed, in_battle) - printed)
        for hero in state.zones[t.zone_of(self.seat, t.HERO_SPOT)]:
            for ability in state.script(hero).abilities:
                subject = ability.subject
                if subject is not None and subject.traits & ~t.QUEST and worth.describes(subject, state.printing(card)):
                    value += 1.2
        return value
