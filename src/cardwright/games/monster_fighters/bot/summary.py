"""How a rival stands as a turn begins, for the fitted value. After a change here, fit it again."""

from __future__ import annotations

import math

from cardwright.games.monster_fighters.bot.appraisal import Appraisal
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import worth
from cardwright.games.monster_fighters.rules.state import Realm


class Pile:
    """Totals over some of a seat's cards."""

    def __init__(self, world: Realm, seat: int, place: int, appraisals: list[Appraisal]) -> None:
        cards = world.zones[t.zone_of(seat, place)]
        self.count = len(cards)
        self.worth = worth.total(worth.worths(world, seat, cards, t.IN_BATTLE)) if cards else 0
        self.drawn = self.passive = self.when_drawn = self.when_spent = self.when_used = 0.0
        for card in cards:
            face = world.face[card]
            appraisal, traits = appraisals[face], world.rules.printings[face].traits
            self.drawn += appraisal.drawn
            self.passive += appraisal.passive
            if traits & (t.RANGER | t.AGENT):
                self.when_drawn += appraisal.effect
            elif traits & t.VANGUARD:
                self.when_spent += appraisal.effect
            else:
                self.when_used += appraisal.effect
        self.pull = self.drawn / max(1, self.count)


def summary_of(world: Realm, seat: int, appraisals: list[Appraisal], usual_power: float) -> list[float]:
    field, heroes = Pile(world, seat, t.FIELD, appraisals), Pile(world, seat, t.HERO_SPOT, appraisals)
    deck, discard = Pile(world, seat, t.DECK, appraisals), Pile(world, seat, t.DISCARD, appraisals)
    level, unit = world.level(seat), max(1.0, usual_power)
    left, force = world.rules.monsters_to_win - level, worth.field_worth(world, seat, t.IN_BATTLE)
    next_power = usual_power + worth.POWER_A_LEVEL * level
    last_power = next_power + worth.POWER_A_LEVEL * (left - 1)
    count, owned = field.count + deck.count + discard.count, force + deck.worth + discard.worth
    pull = (field.drawn + deck.drawn + discard.drawn) / max(1, count)
    readiness = math.tanh(2.0 * (force - next_power) / unit)
    known, margin, bargain = 0, -unit, 0.0
    for monster in world.zones[t.TRACK]:
        if world.knows(seat, monster):
            is_revealed = world.is_revealed(monster)
            known += not is_revealed
            power = world.printing(monster).power + worth.POWER_A_LEVEL * level + worth.POWER_IF_REVEALED * is_revealed
            margin = max(margin, float(force - power))
    for quest in world.zones[t.BOARD]:
        if world.printing(quest).cost <= force + 1:
            bargain = max(bargain, appraisals[world.face[quest]].lasting)
    sizes = [
        *(float(force), float(deck.worth), float(discard.worth), field.drawn, deck.drawn, discard.drawn),
        *(pull, deck.pull, discard.pull, bargain, field.passive + heroes.passive, deck.passive + discard.passive),
        *(field.when_spent, field.when_used, deck.when_drawn, field.when_drawn + discard.when_drawn),
        *(deck.when_spent + discard.when_spent, deck.when_used + discard.when_used),
        *(max(0.0, next_power - force), max(0.0, next_power + 4.0 - force - deck.worth)),
        *(max(0.0, next_power + 4.0 - owned), max(0.0, last_power + 4.0 - owned), min(0.0, margin)),
    ]
    return [
        *[size / unit for size in sizes],
        *(float(left), float(left == 1), readiness, readiness * float(left == 1), float(margin >= 0.0), float(known)),
        *(field.count / 10.0, deck.count / 10.0, discard.count / 10.0, float(deck.count == 0), float(deck.count == 1)),
        max(0.0, next_power + 2.0 - force) / (1.0 + pull) / 10.0,
        (next_power + last_power) * left / (1.0 + pull) / 40.0,
        float(world.has_token(seat)),
    ]
