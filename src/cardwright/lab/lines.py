"""A line of play: what a bot does with one card whenever it can, whatever its own judgement says."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from cardwright.bots.bot import Bot
from cardwright.bots.window import Window
from cardwright.catalogue.experiment import Experiment

# An ability that pays for itself could be used for ever.
MOST_OVERRULINGS = 300


class Line(NamedTuple):
    face: int
    ways: tuple[str, ...]


def lines_for(experiment: Experiment, face: int) -> list[Line]:
    """Every mix of the card's ways of being used, with at most one from each step."""
    mixes = product(*(["", *step] for step in experiment.steps(face)))
    return [Line(face, ways) for mix in mixes if (ways := tuple(filter(None, mix)))]


class Coached(Bot):
    """Plays as `bot` does, but follows the lines."""

    def __init__(self, bot: Bot, experiment: Experiment, lines: Sequence[Line]) -> None:
        super().__init__(bot.game, 0)
        self.bot = bot
        self.experiment = experiment
        self.ways = [(line.face, way) for line in lines for way in line.ways]
        self.overrulings = 0

    def choose(self, window: Window) -> int:
        usual = self.bot.choose(window)
        for face, way in self.ways if self.overrulings < MOST_OVERRULINGS else ():
            if (move := self.experiment.move_for(window, face, way, usual)) is not None:
                self.overrulings += move != usual
                return move
        return usual

    def reaction_ms(self, window: Window, move: int) -> float:
        return self.bot.reaction_ms(window, move)
