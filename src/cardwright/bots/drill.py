"""Fitting habits for a game of two: one set that does as `normal` does, and one that learns to beat the first."""

from __future__ import annotations

import math
from typing import Any, Final

from cardwright.bots.habits import DECIDED, Choice, Habits, summed
from cardwright.bots.learned import LearnedTactics
from cardwright.bots.tactics import chances, drawn
from cardwright.bots.window import Window
from cardwright.engine.rng import Rng
from cardwright.engine.state import State

# Of the effort of a lesson, the share for watching `normal`, and for the match against it. Quick games are so cheap
# that they get a multiple.
WATCHING: Final = 0.25
MATCH: Final = 0.25
DRILLING: Final = 8
# How fast weights move: of signs and of facts in imitation, and then in drill. Facts are few, and so can be trusted.
COPYING_SIGNS: Final = 0.3
COPYING_FACTS: Final = 0.6
DRILLING_SIGNS: Final = 0.16
DRILLING_FACTS: Final = 0.3
VALUING: Final = 0.1
PASSES: Final = 3
# How much squared slope a weight starts with, so that its first steps aren't huge.
CAUTION_IN_COPYING: Final = 1.0
CAUTION: Final = 10.0
# Drill starts from the imitation's weights times this, so that it tries other moves.
LOOSENING: Final = 0.5
# The reward for a surprising move. It keeps a rating in step with what the move is worth.
CURIOSITY: Final = 0.2
# How much of a later surprise is put down to a decision, for each of the seat's decisions in between.
BLAME: Final = 0.8
# Where the score decides so many of the games, the margin is so much of a result, since it tells more than the payoff.
DECISIVE: Final = 0.9
MARGIN: Final = 0.7
NEGLIGIBLE: Final = 0.002


def drilled(normal: LearnedTactics, effort: int, rng: Rng) -> dict[str, Any]:
    """Both sets of habits. Empty if they lose to `normal`, as they do where a move is understood only by trying it."""
    drill = Drill(normal, rng)
    drill.imitate(int(WATCHING * effort))
    own = drill.improve(DRILLING * effort)
    if drill.match(own, int(MATCH * effort)) <= 0.0:
        return {}
    return {"habits": own.lesson(1.0), "normal's habits": drill.rival.lesson(1.0)}


class Record:
    """A game, and the decisions in it that were made by habit or are to be copied."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.choices: list[Choice] = []
        self.made: list[int] = []


class Steps:
    """AdaGrad, in which a weight's steps shrink as they add up."""

    def __init__(self, habits: Habits, for_signs: float, for_facts: float, caution: float) -> None:
        self.habits = habits
        self.for_signs = for_signs
        self.for_facts = for_facts
        self.caution = caution
        self.row_squares: list[list[float]] = [[] for _ in habits.rows]
        self.fact_squares = [caution] * len(habits.fact_weights)

    def favour(self, choice: Choice, odds: list[float], made: int, amount: float) -> None:
        habits = self.habits
        for at, row in enumerate(choice.rows):
            slope = amount * (float(at == made) - odds[at])
            if abs(slope) > NEGLIGIBLE:
                if not self.row_squares[row]:
                    self.row_squares[row] = [self.caution] * len(habits.signs.names)
                    habits.rows[row] = habits.rows[row] or [0.0] * len(habits.signs.names)
                step(habits.rows[row], self.row_squares[row], choice.signs, slope, self.for_signs)
                step(habits.fact_weights, self.fact_squares, choice.facts[at], slope, self.for_facts)


def step(weights: list[float], squares: list[float], places: list[int], slope: float, rate: float) -> None:
    for at in places:
        squares[at] = total = squares[at] + slope * slope
        weights[at] += rate * slope / math.sqrt(total)


class Drill:
    """Effort is a count of the moves that players choose among. A game in which it runs out is cut short."""

    def __init__(self, normal: LearnedTactics, rng: Rng) -> None:
        self.normal = normal
        self.game = normal.game
        self.rng = rng
        self.rival = Habits(normal.guide, {}, 1.0)
        self.stake = normal.stake()
        self.effort_left = 0
        # The usual size of a final lead, if that is what decides a game.
        self.usual_lead = 0.0

    def imitate(self, effort: int) -> None:
        games: list[Record] = []
        self.effort_left = effort
        while self.effort_left > 0:
            games.append(self.play([None, None], [0, 1]))
        ends = [it.state for it in games if it.state.over and not it.state.unfinished]
        leads = [self.lead(it, 0) for it in ends]
        decided = [at for at, lead in enumerate(leads) if lead * ends[at].payoff(0) > 0]
        if len(decided) > DECISIVE * len([it for it in ends if it.payoff(0)]):
            self.usual_lead = math.sqrt(sum([lead * lead for lead in leads]) / len(leads))
        steps = Steps(self.rival, COPYING_SIGNS * self.stake, COPYING_FACTS, CAUTION_IN_COPYING)
        for game in games * PASSES:
            for at, choice in enumerate(game.choices):
                steps.favour(choice, chances(self.rival.ratings(choice), 1.0), game.made[at], 1.0)

    def improve(self, effort: int) -> Habits:
        """Policy gradient, in which a result is set against a value of the signs that is learned alongside."""
        own = Habits(self.normal.guide, self.rival.lesson(LOOSENING), 1.0)
        steps = Steps(own, DRILLING_SIGNS * self.stake, DRILLING_FACTS, CAUTION)
        values, squares = [0.0] * len(own.signs.names), [CAUTION] * len(own.signs.names)
        self.effort_left = effort
        while self.effort_left > 0:
            seat = self.rng.below(2)
            game = self.play([self.rival, own] if seat else [own, self.rival], [seat])
            result = self.result(game.state, seat)
            for at in range(len(game.choices) - 1, -1, -1):
                choice, made = game.choices[at], game.made[at]
                value, odds = summed(values, choice.signs), chances(own.ratings(choice), 1.0)
                novelty = -CURIOSITY * self.stake * math.log(max(NEGLIGIBLE, odds[made]) * len(odds))
                step(values, squares, choice.signs, result - value, VALUING)
                steps.favour(choice, odds, made, result - value + novelty)
                result = value + BLAME * (result - value)
        return own

    def match(self, own: Habits, effort: int) -> float:
        """The sum of their results against `normal` itself."""
        own.temperature, total, seat = DECIDED, 0.0, 0
        self.effort_left = effort
        while self.effort_left > 0:
            seat = 1 - seat
            total += self.result(self.play([None, own] if seat else [own, None], []).state, seat)
        return total

    def play(self, players: list[Habits | None], watched: list[int]) -> Record:
        """None stands for `normal`."""
        record = Record(self.game.start(self.rng.word()))
        state = record.state
        while not state.over and self.effort_left > 0:
            seat = state.to_act[0]
            moves, player, made = state.open_to(seat), players[seat], 0
            self.effort_left -= len(moves)
            if len(moves) > 1:
                choice = self.rival.choice(state, seat, moves)
                if player is None:
                    made = moves.index(self.normal.pick(Window(state, seat, True), self.rng))
                else:
                    made = drawn(chances(player.ratings(choice), player.temperature), self.rng)
                if seat in watched:
                    record.choices.append(choice)
                    record.made.append(made)
            state.act(seat, moves[made])
        self.effort_left -= 1 + state.turns * int(state.unfinished)
        return record

    def result(self, state: State, seat: int) -> float:
        if not state.over or state.unfinished:
            return 0.0
        if not self.usual_lead:
            return state.payoff(seat)
        return (1.0 - MARGIN) * state.payoff(seat) + MARGIN * self.lead(state, seat) / self.usual_lead

    def lead(self, state: State, seat: int) -> int:
        scores = self.normal.guide.scores(state)
        return scores[seat] - scores[1 - seat]
