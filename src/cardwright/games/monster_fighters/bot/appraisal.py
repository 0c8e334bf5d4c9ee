"""What bots make of each face before a game begins."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.games.monster_fighters.bot.weights import Weights
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import Printing


@mypyc_attr(serializable=True)
class Appraisal:
    def __init__(self, printing: Printing, weights: Weights, effect: float = 0.0, passive: float = 0.0) -> None:
        """The `effect` is what its type sets off, and the `passive` all that it does while it lies on the field."""
        traits, worth = printing.traits, float(printing.worth)
        self.effect = effect
        self.passive = passive
        # Whether its effect brings Amethysts, and whether it adds to a battle.
        self.curses = False
        self.rallies = False
        # What it brings when it is drawn, and on the turn that it is bought.
        self.drawn = (0.0 if traits & t.UNSPENDABLE else worth) + passive
        if traits & (t.RANGER | t.VANGUARD):
            self.drawn += effect
        elif traits & (t.AGENT | t.FREE_TO_USE):
            self.drawn = max(self.drawn, effect)
        elif traits & t.COSTS_AN_ACTION:
            self.drawn = max(self.drawn, effect - weights.action)
        self.bought = self.drawn
        if traits & t.COSTS_AN_ACTION:
            self.bought = max(worth, effect)
        elif traits & t.AGENT:
            self.bought = worth
        elif traits & (t.HERO | t.SPECIALIST):
            self.bought = 0.0
        # What it brings each later time that it comes round. A card that destroys itself does so only if kept.
        self.lasting = min(self.drawn, worth + 1.0) if traits & t.USED_UP else self.drawn
        if traits & t.HERO:
            self.lasting *= weights.hero_stays
