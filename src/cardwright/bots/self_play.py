"""Learning a game by playing it: a natural policy gradient, fitted by ridge regression. See docs/bots.md."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cardwright.bots.guide import Guide
from cardwright.bots.learned import FURTHEST, LearnedTactics, Lesson
from cardwright.bots.measures import LEAD, OUTCOMES, PAYOFF
from cardwright.bots.practice import Practice
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng, seeded

Matrix = NDArray[np.float64]

STEP = 8.0
# How much of a later surprise is put down to a decision, for each of the seat's decisions in between.
BLAME = 0.85
# How strongly each sort of weight is held to 0, in decisions' worth of evidence.
TRAIT_RIDGE, WHEN_RIDGE, OUTCOME_RIDGE, VALUE_RIDGE = 30.0, 120.0, 200.0, 60.0
# Before any evidence, a move that wins on the spot is taken, and one that scores is liked.
WINNING, SCORING = 6.0, 0.5
# Only the commonest traits vary with the context, so that there are at most this many such weights.
MOST_WHENS = 500
# The value of a position is fitted to so many of the latest rounds.
ROUNDS_VALUED = 4
# A search plays about so many decisions ahead in a game that is over twice as long.
DECISIONS_AHEAD = 8
# Rounding keeps a last digit that differs between machines from changing the games that follow.
PLACES = 4


class Batch:
    """One round's practice, a row a decision."""

    def __init__(self, practice: Practice) -> None:
        tactics, count = practice.tactics, practice.decisions
        self.runs, self.games, self.turns = practice.runs, practice.games, practice.turns
        self.known, self.positions, self.outcomes, self.ends = (
            np.array(numbers, float).reshape(-1, len(tactics.measures.names)) / tactics.measures.rivals
            for numbers in (practice.known, practice.positions, practice.outcomes, practice.ends)
        )
        width = len(tactics.traits.names)
        cells = np.array(practice.trait_rows, int) * width + np.array(practice.traits, int)
        self.traits = np.bincount(cells, practice.trait_amounts, count * width).reshape(count, width)


def learn(guide: Guide, rounds: Sequence[int], seed: int = 0) -> Lesson:
    learner, rng = Learner(guide), seeded(seed)
    with threadpool_limits(1):
        if not learner.take_bearings(learner.play(rng, rounds[0] // 2)):
            return {}
        for effort in rounds:
            learner.improve(learner.play(rng, effort))
    return learner.lesson


class Learner:
    def __init__(self, guide: Guide) -> None:
        self.game, self.guide = guide.game, guide
        self.lesson: Lesson = {"traits": guide.hunches}
        tactics = LearnedTactics(guide, {})
        self.names, self.trait_names = tactics.measures.names, tactics.traits.names
        # Of each round, the positions and how their games came out.
        self.valued: list[tuple[Matrix, Matrix, int]] = []

    def play(self, rng: Rng, effort: int) -> Batch:
        """Games in which every seat plays by the lesson so far."""
        return Batch(Practice(LearnedTactics(self.guide, self.lesson), rng, effort))

    def take_bearings(self, batch: Batch) -> bool:
        """Find by aimless play what varies, and by how much. False if the game has no decisions."""
        if not batch.runs:
            return False
        use, self.varied = np.square(batch.traits).sum(axis=0), distinct(batch.known)
        known, varied_names = batch.known[:, self.varied], [self.names[at] for at in self.varied]
        self.means, self.scales = known.mean(axis=0).round(PLACES), (1 / known.std(axis=0)).round(2 * PLACES)
        self.lesson["means"] = dict(zip(varied_names, self.means.tolist(), strict=True))
        self.lesson["scales"] = dict(zip(varied_names, self.scales.tolist(), strict=True))
        self.common = np.argsort(-use.round(PLACES), kind="stable")[: MOST_WHENS // max(1, len(self.varied))]
        spread = np.sqrt(np.square(batch.outcomes).mean(axis=0))
        self.outcome_scales = np.where(spread > 1e-6, 1 / np.maximum(spread, 0.1), 0.0)
        self.outcome_scales[PAYOFF] = 1 / max(spread[PAYOFF], 0.1)
        self.ridge = np.repeat(
            [TRAIT_RIDGE, WHEN_RIDGE, OUTCOME_RIDGE], [len(use), len(self.common) * len(self.varied), len(spread)]
        )
        self.weights = np.zeros(len(self.ridge))
        self.weights[: len(use)] = [self.guide.hunches.get(name, 0.0) for name in self.trait_names]
        self.weights[PAYOFF - len(spread)] = WINNING / self.outcome_scales[PAYOFF]
        self.weights[LEAD - len(spread)] = SCORING
        self.write_policy()
        return True

    def improve(self, batch: Batch) -> None:
        if not batch.runs:
            return
        contexts = ((batch.known[:, self.varied] - self.means) * self.scales).clip(-FURTHEST, FURTHEST)
        whens = (batch.traits[:, self.common, None] * contexts[:, None, :]).reshape(len(contexts), -1)
        gradients = np.hstack([batch.traits, whens, batch.outcomes * self.outcome_scales])
        self.weights += STEP * ridge_fit(gradients, self.advantages(batch), self.ridge)
        self.write_policy()
        is_long = len(contexts) > 2 * DECISIONS_AHEAD * batch.games
        self.lesson["horizon"] = max(1, round(DECISIONS_AHEAD * batch.turns / len(contexts))) if is_long else 0

    def advantages(self, batch: Batch) -> Matrix:
        """How much better than expected each decision turned out."""
        results, advantages = worth_of(batch.ends, self.game), np.zeros(len(batch.positions))
        values = self.fit_value(batch, results).tolist()
        for run, result in zip(batch.runs, results.tolist(), strict=True):
            after, carried = result, 0.0
            for decision in reversed(run):
                advantages[decision] = carried = after - values[decision] + BLAME * carried
                after = values[decision]
        scaled: Matrix = (advantages - advantages.mean()) / max(float(advantages.std()), 1e-6)
        return scaled

    def fit_value(self, batch: Batch, results: Matrix) -> Matrix:
        """Gives the value of each of the batch's positions."""
        targets = np.zeros(len(batch.positions))
        for run, result in zip(batch.runs, results, strict=True):
            targets[run] = result
        self.valued = [*self.valued, (batch.positions, targets, len(batch.runs))][-ROUNDS_VALUED:]
        positions, targets = np.vstack([it[0] for it in self.valued]), np.hstack([it[1] for it in self.valued])
        means, spreads = positions.mean(axis=0), positions.std(axis=0)
        scales = np.where(spreads > 1e-6, 1 / np.maximum(spreads, 1e-6), 0.0)
        # The positions of one game share a result, so each counts for only a part of one.
        ridge = np.full(len(scales), VALUE_RIDGE * np.sqrt(len(positions) / sum(it[2] for it in self.valued)))
        slopes = scales * ridge_fit((positions - means) * scales, targets - targets.mean(), ridge)
        self.lesson["value"] = self.named(slopes, range(len(slopes)))
        self.lesson["usual value"] = round(float(targets.mean() - means @ slopes), PLACES)
        values: Matrix = targets.mean() + (batch.positions - means) @ slopes
        return values

    def write_policy(self) -> None:
        names = self.trait_names
        usual, whens, outcomes = np.split(self.weights, [len(names), len(self.weights) - len(self.names)])
        rows = zip(self.common, whens.reshape(len(self.common), len(self.varied)), strict=True)
        self.lesson["traits"] = rounded(names, usual)
        self.lesson["when"] = {names[trait]: self.named(row, self.varied) for trait, row in rows}
        self.lesson["outcomes"] = rounded(self.names, outcomes * self.outcome_scales)

    def named(self, values: Matrix, places: Any) -> dict[str, float]:
        return rounded([self.names[at] for at in places], values)


def worth_of(ends: Matrix, game: Game) -> Matrix:
    """A result is half its payoff and half its margin, which tells more, if the margin has to do with winning."""
    payoffs, leads = ends[:, PAYOFF], ends[:, LEAD]
    if leads.std() < 1e-6:
        return payoffs
    # Those who play together may never win at first, and are then taken to want points.
    link = np.corrcoef(payoffs, leads)[0, 1] if payoffs.std() > 1e-6 else float(game.cooperative)
    worth: Matrix = (payoffs + link * np.tanh((leads - leads.mean()) / (2 * leads.std())) * 2) / 2
    return worth


def distinct(contexts: Matrix) -> list[int]:
    """The columns that vary, less those that only repeat an earlier one."""
    varied = [at for at in range(len(OUTCOMES), contexts.shape[1]) if contexts[:, at].std() > 1e-6]
    alike = np.abs(np.atleast_2d(np.corrcoef(contexts[:, varied].T))) > 0.99 if varied else np.zeros((0, 0))
    return [at for which, at in enumerate(varied) if not alike[which, :which].any()]


def ridge_fit(rows: Matrix, targets: Matrix, ridge: Matrix) -> Matrix:
    slopes, used = np.zeros(len(ridge)), rows.any(axis=0)
    rows = rows[:, used]
    slopes[used] = np.linalg.solve(rows.T @ rows + np.diag(ridge[used]), rows.T @ targets)
    return slopes


def rounded(names: Sequence[str], values: Matrix) -> dict[str, float]:
    return {name: value for name, value in zip(names, values.round(PLACES).tolist(), strict=True) if value}
