"""Searching for a better way to play each focused card than the bots' own, such as a loop."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from cardwright.bots.driver import play_out
from cardwright.engine.game import game_of
from cardwright.engine.rng import seeded
from cardwright.lab.lines import Coached, Line, lines_for
from cardwright.lab.plan import DEFAULT_BOT, Plan
from cardwright.lab.runner import Runner
from cardwright.lab.stats import Estimate, critical

SCOUTING_STREAM, PROVING_STREAM = 7, 8
# The deals on which every line is tried, and the fresh ones on which each card's best must prove itself.
SCOUTING_DEALS, PROVING_DEALS = 80, 400
# A run of fewer games than this searches less, in proportion.
FULL_SEARCH_GAMES = 2000
PROMISING = 0.04


class Loop(NamedTuple):
    line: Line
    # How much more often the card's holder wins by it.
    gain: Estimate


class Gains:
    """For each line, how many deals it turned into a win (1), into a loss (-1), or left alone (0)."""

    def __init__(self) -> None:
        self.games = 0
        self.turned: Counter[tuple[Line, int]] = Counter()

    def add(self, other: Gains) -> None:
        self.games += other.games
        self.turned.update(other.turned)

    def of(self, line: Line, family: int = 1) -> Estimate:
        lost, same, won = (self.turned[line, turn] for turn in (-1, 0, 1))
        deals = lost + same + won
        # As in McNemar's test, the variance is taken as if the line changed nothing.
        gain, reach = (won - lost) / deals, critical(family) * sqrt(won + lost) / deals
        return Estimate(gain, gain - reach, gain + reach)


@dataclass(frozen=True)
class Trials:
    """The job of giving one seat a card, and playing that deal in the bot's own way and then by each line."""

    plan: Plan
    # A card, its lines.
    lines: Sequence[Sequence[Line]]
    stream: int

    def header(self) -> list[str]:
        return []

    def count(self, batch: range) -> tuple[Gains, str]:
        gains = Gains()
        for number in batch:
            deal, at = divmod(number, len(self.lines))
            usual = self.wins(deal, Line(self.lines[at][0].face, ()))
            gains.games += 1
            gains.turned.update((line, self.wins(deal, line) - usual) for line in self.lines[at])
        return gains, ""

    def wins(self, number: int, line: Line) -> bool:
        plan, players = self.plan, self.plan.game.players
        lots, holder = seeded(plan.seed << 32 | number, self.stream), number % players
        wanted = [[line.face] if seat == holder else [] for seat in range(players)]
        state = plan.experiment.allot_with(wanted, lots.word(), lots, None).state
        bots = plan.seated(game_of(state), 0, [lots.word() for _ in range(players)])
        if line.ways:
            bots[holder] = Coached(bots[holder], plan.experiment, [line])
        play_out(state, bots)
        return holder in state.winners


def find_loops(runner: Runner, plan: Plan, games: int) -> list[Loop]:
    """The focused cards' lines that surely beat the normal bot's own play. Other bots are measured as they are."""
    candidates = [lines for face in plan.focus if (lines := lines_for(plan.experiment, face))]
    if not candidates or set(plan.bots) != {DEFAULT_BOT}:
        return []
    scouted = runner.play_all(Trials(plan, candidates, SCOUTING_STREAM), len(candidates) * deals(SCOUTING_DEALS, games))
    best = [max(lines, key=lambda line: scouted.of(line).value) for lines in candidates]
    promising = [line for line in best if scouted.of(line).value >= PROMISING]
    return [loop for loop in prove(runner, plan, promising, games) if loop.gain.low > 0]


def prove(runner: Runner, plan: Plan, lines: Sequence[Line], games: int) -> list[Loop]:
    if not lines:
        return []
    trials = Trials(plan, [[line] for line in lines], PROVING_STREAM)
    gains = runner.play_all(trials, len(lines) * deals(PROVING_DEALS, games))
    return [Loop(line, gains.of(line, len(lines))) for line in lines]


def deals(most: int, games: int) -> int:
    return max(1, most * min(games, FULL_SEARCH_GAMES) // FULL_SEARCH_GAMES)
