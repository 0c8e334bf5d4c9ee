"""Tactics that can tell who is winning, by a small network that benchmarks/fit_value.py fits by self-play."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.tactics import Tactics
from cardwright.engine.game import Game
from cardwright.engine.state import State

# Log-odds are cut off here, so that no set of cards can overflow them.
CERTAIN: Final = 30.0


@mypyc_attr(serializable=True)
class Network:
    """One hidden layer. A unit is a weight for each input, a bias, and its own weight. The first isn't rectified."""

    def __init__(self, units: list[list[float]]) -> None:
        self.units = units

    def on(self, inputs: list[float]) -> float:
        total, count = 0.0, len(inputs)
        for number, unit in enumerate(self.units):
            level = unit[count]
            for at in range(count):
                level += unit[at] * inputs[at]
            if number == 0 or level > 0.0:
                total += level * unit[count + 1]
        return total


@mypyc_attr(serializable=True)
class FittedTactics(Tactics):
    """The network takes two seats' summaries as a turn begins, and gives the log-odds that the sooner to move wins."""

    def __init__(self, game: Game, units: list[list[float]]) -> None:
        super().__init__(game)
        self.network = Network(units)
        # How many turns a plan is played out for, counting its own, before the network judges it.
        self.turns_planned = 1

    def summary(self, world: State, seat: int) -> list[float]:
        """How a seat stands, in numbers of about 1 that mean the same with any cards."""
        raise NotImplementedError

    def value(self, world: State, seat: int) -> float:
        """The payoff that `seat` can expect. It is sharper than `prospects`, but holds only as a turn begins."""
        players, own, odds_against = self.game.players, self.summary(world, seat), 0.0
        for rival in range(players):
            if rival != seat:
                theirs = self.summary(world, rival)
                is_sooner = (seat - world.turn) % players < (rival - world.turn) % players
                lead = self.network.on(own + theirs) if is_sooner else -self.network.on(theirs + own)
                odds_against += math.exp(-max(-CERTAIN, min(CERTAIN, lead)))
        return 2.0 / (1.0 + odds_against) - 1.0
