"""One seat's position, summed up once for a decision: what a draw would bring, and what any change to it would."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.window import Window, glance
from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_DISCARD
from cardwright.effects.modifiers import Boost, standing_frame
from cardwright.effects.program import Modifier
from cardwright.effects.queries import all_hold, describes, select
from cardwright.effects.script import Routine
from cardwright.effects.state import EffectState
from cardwright.effects.verbs.turns import WHOLE_GAME
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card
from cardwright.games.monster_fighters.bot.appraisal import Appraisal
from cardwright.games.monster_fighters.bot.weights import Weights
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import worth
from cardwright.games.monster_fighters.rules.state import Realm
from cardwright.games.monster_fighters.rules.verbs import FightersJudge

ANY_CARD: Final = p.Selector()
# About the most that a purchase or a battle can be eased by.
DEAREST: Final = 10
BOONS: Final = (t.ANY_COLOUR, t.COLOUR_BONUS, t.TAKES_NO_ACTION, t.LEVELS, p.CANT_BE_DESTROYED, p.UNAFFECTED)


@mypyc_attr(serializable=True)
class Outlook(FightersJudge):
    def __init__(self, window: Window, appraisals: list[Appraisal], weights: Weights, hardest: float) -> None:
        super().__init__(window.seat, window)
        state = glance(window)
        assert isinstance(state, Realm)
        self.state = state
        self.appraisals = appraisals
        self.weights = weights
        deck, discard, field = state.deck(self.seat), state.discards(self.seat), state.field(self.seat)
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
        # What the text last judged would add to a battle this turn, and how many Amethysts it would bring.
        self.rally = 0
        self.curses = 0
        # A rally is kept for the battle that needs it, so by itself it counts for nothing.
        self.rally_worth = 0.0
        self.leaving = NO_CARD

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
            return -self.weights.amethyst_away
        appraisal = self.appraisal(card)
        if self.state.is_a(card, t.AGENT | t.RANGER):
            return self.state.printing(card).worth + appraisal.passive
        return appraisal.drawn

    def effect_of(self, card: Card) -> float:
        """What the text that a card's type sets off would bring now."""
        value, self.rally, self.leaving = 0.0, 0, card if self.state.is_a(card, ~t.RANGER & t.ANY_TYPE) else NO_CARD
        for routine in self.state.script(card).routines:
            if routine.ability.triggers[0].event == p.NOW and not routine.delayed and self.holds(routine, card):
                value += self.text_of(self.state, card, self.seat, routine.start)
        self.leaving = NO_CARD
        return value

    def holds(self, routine: Routine, card: Card) -> bool:
        gates = routine.ability.gates
        return not gates or all_hold(self.state, gates, standing_frame(self.seat, card, 0))

    def rally_in(self, card: Card) -> int:
        """How much activating a card would add to a battle, beyond what it is worth spent."""
        if not self.appraisal(card).rallies:
            return 0
        self.effect_of(card)
        return max(0, self.rally - self.state.printing(card).worth)

    def favoured(self, card: Card, in_battle: list[Boost]) -> float:
        """How much more a card is worth to this seat than to any: its passives' bonuses, and the triggers it trips."""
        state = self.state
        printed = state.printing(card).worth
        value = float(worth.boosted(state, card, printed, in_battle) - printed)
        for hero in state.zones[t.zone_of(self.seat, t.HERO_SPOT)]:
            for routine in state.script(hero).routines:
                subject = routine.ability.triggers[0].subject
                if subject is not None and subject.traits & ~t.QUEST:
                    value += self.weights.favour * describes(state, subject, card, standing_frame(self.seat, hero, 0))
        return value

    # What the verbs ask.

    def side(self, seat: int) -> float:
        rules = self.state.rules
        if seat == self.seat:
            return 1.0
        return self.weights.spite if rules.cooperative else -self.weights.spite / (rules.players - 1)

    def is_leaving(self, state: EffectState, card: Card) -> bool:
        return card == self.leaving

    def lying(self, card: Card, zone: int) -> float:
        """What it is worth to the seat that a card lies in a zone, or on top of it, beside lying in a discard."""
        state, weights = self.state, self.weights
        owner, is_known = state.game.zones[zone].owner, state.knows(self.seat, card)
        if owner == NO_SEAT:
            return 0.0
        if zone == t.zone_of(owner, t.FIELD):
            return self.side(owner) * (self.held(card) if is_known else self.pull)
        if zone != t.zone_of(owner, t.DECK):
            return 0.0
        if is_known and state.is_a(card, t.AMETHYST):
            return -self.side(owner) * weights.amethyst_gone
        gain = self.appraisal(card).drawn - self.pull if is_known else 0.0
        return self.side(owner) * (0.4 + weights.stacking * gain)

    def owning(self, card: Card, seat: int) -> float:
        if seat == NO_SEAT or not self.state.knows(self.seat, card):
            return 0.0 if seat == NO_SEAT else self.side(seat) * self.weights.owning * self.pull
        if self.state.is_a(card, t.AMETHYST):
            return -self.side(seat) * self.weights.amethyst_gone
        return self.side(seat) * self.weights.owning * self.appraisal(card).lasting

    def leaving_place(self, card: Card) -> float:
        """A card that is being used has left the field by the time that its text runs."""
        return 0.0 if card == self.leaving else -self.lying(card, self.state.where[card])

    def moving(self, state: EffectState, card: Card, place: int, seat: int) -> float:
        zone, owner = state.zone_of(place, seat), state.owner_of(card)
        receiver = state.game.zones[zone].owner
        if receiver == NO_SEAT or (owner == NO_SEAT and place == IN_DISCARD and state.where[card] == t.TRACK):
            return self.destroying(state, card)
        value = self.lying(card, zone) + self.leaving_place(card)
        return value if receiver == owner else value + self.owning(card, receiver) - self.owning(card, owner)

    def destroying(self, state: EffectState, card: Card) -> float:
        owner, weights = state.owner_of(card), self.weights
        if owner == NO_SEAT or not state.knows(self.seat, card):
            return 0.1 if owner == NO_SEAT else 0.0
        if self.state.is_a(card, t.AMETHYST):
            return self.side(owner) * weights.amethyst_gone
        printed = self.state.printing(card).worth
        value = weights.thinning * (self.average - self.appraisal(card).drawn)
        value -= weights.owning * printed if self.shortfall + printed > 0 else 0.0
        return self.side(owner) * value + self.leaving_place(card)

    def drawing(self, state: EffectState, seat: int, count: int) -> float:
        each = self.pull if seat == self.seat else self.side(seat) * self.weights.card
        return each * min(count, len(state.cards_in(IN_DECK, seat)))

    def changing(self, state: EffectState, key: int, seat: int, change: int) -> float:
        if key != t.ACTIONS:
            return self.side(seat) * change * (self.weights.ambition if key == t.LEVEL else self.weights.action)
        return change * max(self.pull, 1.0) if seat == self.seat and self.state.has_this_turn(seat) else 0.0

    def seeing(self, state: EffectState, card: Card, seat: int) -> float:
        if state.knows(seat, card):
            return 0.05 * self.side(seat)
        return self.side(seat) * self.weights.look * (1.0 if state.where[card] == t.TRACK else 0.1)

    def standing(self, world: Realm) -> float:
        """For a verb that names no worth: each player's cards and numbers, at the prices above."""
        if world.over:
            return WHOLE_GAME * world.payoff(self.seat)
        real, self.state, total = self.state, world, 0.0
        for seat in range(world.game.players):
            for card in world.deck(seat) + world.field(seat) + world.discards(seat):
                total += self.lying(card, world.where[card]) + self.owning(card, seat)
            for key in (t.ACTIONS, t.LEVEL, t.TOKENS):
                total += self.changing(world, key, seat, world.number(key, seat))
        self.state = real
        return total

    def restoring(self, state: Realm, seat: int) -> float:
        if seat != self.seat or not state.discards(seat):
            return self.side(seat) * 0.5 * self.weights.card if state.discards(seat) else 0.0
        return self.pull_later if len(state.deck(seat)) < 2 else 0.3 * (self.pull_later - self.pull)

    def cursing(self, seat: int, count: int) -> float:
        self.curses += count
        return -self.side(seat) * self.weights.curse * count

    def hiding(self, count: int) -> float:
        return self.weights.hide * count

    def modifying(
        self, state: EffectState, modifier: Modifier, amount: int, card: Card, seat: int, until: int
    ) -> float:
        if card != NO_CARD and state.owner_of(card) != NO_SEAT:
            seat = state.owner_of(card)
        elif modifier.group is not None and modifier.group.whose is not None:
            return -self.weights.spite * self.points(modifier, amount, card, seat)
        points, is_brief = self.points(modifier, amount, card, seat), until in (p.THIS_TURN, p.THIS_MOMENT)
        if (
            modifier.kind == t.PRICE
            or (modifier.kind == p.BONUS and modifier.key == t.COST)
            or modifier.situation & t.BUYING
        ):
            is_of_use = not is_brief or seat != self.seat or (self.state.actions > 0 and self.shortfall > 0)
            return self.side(seat) * self.weights.discount * points if is_of_use else 0.0
        if seat == self.seat and is_brief and points > 0:
            self.rally += points
            return self.rally_worth * points
        return self.side(seat) * self.weights.rally * points

    def points(self, modifier: Modifier, amount: int, card: Card, seat: int) -> int:
        """About how much a modifier would add to one of the seat's sums."""
        state, group = self.state, modifier.group
        if not worth.ON_WORTH >> modifier.kind & 1:
            return points_for(modifier, amount)
        if modifier.key != t.WORTH:
            return -amount
        cards = [card] if group is None else select(state, group, standing_frame(seat, self.leaving, 0))
        cards = [each for each in cards if each != NO_CARD and (each != self.leaving or each == card)]
        boost = Boost(Modifier(modifier.kind, ANY_CARD, key=t.WORTH), standing_frame(seat, NO_CARD, 0), amount)
        printed = [state.printed_stat(each, t.WORTH) for each in cards]
        return sum([worth.boosted(state, each, printed[at], [boost]) - printed[at] for at, each in enumerate(cards)])


def points_for(modifier: Modifier, amount: int) -> int:
    """For a modifier that is about no card's number."""
    if modifier.kind in (t.EDGE, t.PRICE, t.FOE_POWER):
        amount = -DEAREST // 3 if modifier.key == t.HALF_PRICE else amount
        return amount if modifier.kind == t.EDGE else min(-amount, DEAREST)
    if modifier.kind == t.IGNORES:
        if modifier.key == t.ALL_POWER:
            return 3 * DEAREST
        return -1 if modifier.key == t.VICTORIES else 4 if modifier.key >= t.REVEALED_POWER else 1
    return amount if modifier.kind in BOONS else -2
