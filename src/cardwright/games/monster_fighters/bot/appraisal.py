"""What bots make of each face before a game begins. Every value is in points of worth."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import (
    ACT,
    ALL,
    CARD_COUNT,
    EACH_PLAYER,
    END,
    FIXED,
    FOR_PLAYERS,
    IF,
    OTHERWISE,
    UNBOUNDED,
    Ability,
    Amount,
    Modifier,
    Step,
)
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import triggers
from cardwright.games.monster_fighters.rules.game import Printing

# What one use of each purpose in `timing` is usually worth, a card or a point.
USUAL: Final[list[float]] = [2.2, 0.9, 0.7, 2.2, 0.7, 0.2, 0.4, -1.3, 0.7, 0.5, 1.2, 3.4, 1.2, 0.9, -4.0]
# How often each trigger fires while a card lies on the field, and how many cards each modifier usually reaches.
FIRINGS: Final[list[float]] = [0.0, 2.5, 2.5, 0.7, 0.7, 0.6, 0.3, 0.4, 0.3, 0.1, 0.0, 0.0]
REACH: Final[list[float]] = [2.5, 2.0, 1.2, 1.0, -1.0, 0.9, 0.3, 0.7, 0.0, 0.0, 0.0, 0.0]
MAYBE: Final = 0.7
# A hero is never spent, so its passive text outlasts a Specialist's.
HERO_STAYS: Final = 2.5
DEAREST_GAIN: Final = 7


@mypyc_attr(serializable=True)
class Stake:
    """A step of an effect, and how much it counts: less if it may not run, and against if it is a rival's."""

    def __init__(self, step: Step, weight: float, own: bool) -> None:
        self.step = step
        self.weight = weight
        self.own = own
        self.purpose = triggers.purpose_of(step.verb)
        self.usual = USUAL[self.purpose] * usual_size(step, self.purpose)


@mypyc_attr(serializable=True)
class Appraisal:
    def __init__(self, printing: Printing, cooperative: bool) -> None:
        traits, worth = printing.traits, float(printing.worth)
        self.stakes: list[Stake] = []
        self.passive = 0.0
        for ability in printing.script.abilities:
            stakes = stakes_in(printing.script.steps, ability, cooperative)
            if ability.trigger == t.BY_TYPE:
                self.stakes += stakes
            self.passive += FIRINGS[ability.trigger] * usual_value(stakes) * (MAYBE if ability.gates else 1.0)
        for modifier in printing.script.modifiers:
            self.passive += usual_reach(modifier)
        self.effect = usual_value(self.stakes)
        self.curses = any(stake.purpose == triggers.CURSES for stake in self.stakes)
        # What it brings when it is drawn, and on the turn that it is bought.
        self.drawn = (0.0 if traits & t.UNSPENDABLE else worth) + self.passive
        if traits & (t.RANGER | t.VANGUARD):
            self.drawn += self.effect
        elif traits & (t.AGENT | t.FREE_TO_USE):
            self.drawn = max(self.drawn, self.effect)
        elif traits & t.COSTS_AN_ACTION:
            self.drawn = max(self.drawn, self.effect - USUAL[triggers.HASTENS])
        self.bought = self.drawn
        if traits & t.COSTS_AN_ACTION:
            self.bought = max(worth, self.effect)
        elif traits & t.AGENT:
            self.bought = worth
        elif traits & (t.HERO | t.SPECIALIST):
            self.bought = 0.0
        # What it brings each later time that it comes round. A card that destroys itself does so only if kept.
        self.lasting = min(self.drawn, worth + 1.0) if traits & t.USED_UP else self.drawn
        if traits & t.HERO:
            self.lasting *= HERO_STAYS


def stakes_in(steps: list[Step], ability: Ability, cooperative: bool) -> list[Stake]:
    stakes: list[Stake] = []
    at, unsure_until, shared_until, share = ability.start, 0, 0, 1.0
    while steps[at].op != END or at < shared_until:
        step = steps[at]
        if step.op in (IF, OTHERWISE):
            unsure_until = step.skip_to
        elif step.op == FOR_PLAYERS:
            shared_until = step.skip_to
            share = (MAYBE if cooperative else -MAYBE) + (1.0 if step.player == EACH_PLAYER else 0.0)
        elif step.op == ACT:
            weight = (MAYBE if at < unsure_until else 1.0) * (share if at < shared_until else 1.0)
            stakes.append(Stake(step, weight, at >= shared_until))
        at += 1
    return stakes


def usual_value(stakes: list[Stake]) -> float:
    value = 0.0
    for stake in stakes:
        value += stake.weight * stake.usual
    return value


def usual_amount(amount: Amount) -> float:
    return amount.number * (1.0 if amount.source == FIXED else 2.0 if amount.source == CARD_COUNT else 1.5)


def usual_size(step: Step, purpose: int) -> float:
    if not step.targets:
        return usual_amount(step.amount)
    target = step.targets[0]
    count = 3.0 if target.how == ALL else float(target.count)
    if purpose == triggers.GAINS:
        return count * (DEAREST_GAIN if target.high == UNBOUNDED else min(target.high, DEAREST_GAIN))
    return count


def usual_reach(modifier: Modifier) -> float:
    """A modifier about all cards reaches twice as many as one about some."""
    group = modifier.group
    on_worth = group is not None and modifier.kind <= t.BUYING_WORTH
    everything = on_worth and group is not None and group.how == ALL and group.traits == 0 and group.stat < 0
    reach = 1.0 if on_worth and group is not None and group.how != ALL else REACH[modifier.kind]
    return reach * usual_amount(modifier.amount) * (2.0 if everything else 1.0) * (MAYBE if modifier.gates else 1.0)
