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
# For beliefs about rivals' cards.
HELD_RIDGE, HELD_WHENS, NEWTON_STEPS = 8.0, 4, 3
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
        faces, (rows, held, signs) = len(tactics.game.faces), np.array(practice.held, int).reshape(-1, 3).T
        self.held = np.bincount(rows * faces + held, signs, count * faces).reshape(count, faces)


def learn(guide: Guide, rounds: Sequence[int], seed: int = 0) -> Lesson:
    learner, rng = Learner(guide), seeded(seed)
    with threadpool_limits(1):
        if not learner.take_bearings(learner.play(rng, rounds[0] // 2)):
            return {}
        for effort in rounds:
            learner.improve(batch := learner.play(rng, effort))
        learner.fit_beliefs(batch)
    return learner.lesson


class Learner:
    def __init__(self, guide: Guide) -> None:
        self.game, self.guide = guide.game, guide
        self.lesson: Lesson = {"traits": guide.hunches}
        tactics = LearnedTactics(guide, {})
        self.names, self.traits, self.trait_names = tactics.measures.names, tactics.traits, tactics.traits.names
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
        gradients = np.hstack(
            [batch.traits, self.in_context(batch.traits[:, self.common], batch), batch.outcomes * self.outcome_scales],
            dtype=np.float32,
        )
        used = gradients.any(axis=0)
        self.weights[used] += STEP * ridge_fit(gradients[:, used], self.advantages(batch), self.ridge[used])
        self.write_policy()
        is_long = len(gradients) > 2 * DECISIONS_AHEAD * batch.games
        self.lesson["horizon"] = max(1, round(DECISIONS_AHEAD * batch.turns / len(gradients))) if is_long else 0

    def in_context(self, traits: NDArray[Any], batch: Batch) -> NDArray[Any]:
        """Each trait times each measure of the context."""
        contexts = ((batch.known[:, self.varied] - self.means) * self.scales).clip(-FURTHEST, FURTHEST)
        products: NDArray[Any] = traits.astype(np.float32)[:, :, None] * contexts.astype(np.float32)[:, None, :]
        return products.reshape(len(contexts), -1)

    def fit_beliefs(self, batch: Batch) -> None:
        """What tells the cards that rivals really held from those of a sampled world, by logistic regression."""
        if not batch.held.any():
            return
        of_faces = np.zeros((len(self.game.faces), len(self.trait_names)))
        for face, row in enumerate(of_faces, self.traits.first_held):
            row[self.traits.had[face]] = self.traits.amounts[face]
        # Only what many faces share is let vary with the context.
        used = np.flatnonzero(of_faces.any(axis=0))
        shared = [at for at in used if np.count_nonzero(of_faces[:, at]) > 1 and of_faces[:, at].std() > 0][:HELD_WHENS]
        traits = batch.held @ of_faces
        gaps = np.hstack([traits[:, used], self.in_context(traits[:, shared], batch)])
        ridge = np.repeat([HELD_RIDGE, WHEN_RIDGE], [len(used), len(shared) * len(self.varied)])
        weights = np.zeros(len(ridge))
        for _ in range(NEWTON_STEPS):
            doubt = 1 / (1 + np.exp((gaps @ weights).clip(-30, 30)))
            curvature = gaps.T @ (gaps * (doubt * (1 - doubt))[:, None]) + np.diag(ridge)
            weights += np.linalg.solve(curvature, gaps.T @ doubt - ridge * weights)
        self.lesson["traits"] |= rounded([self.trait_names[at] for at in used], weights[: len(used)])
        whens = zip(shared, weights[len(used) :].reshape(len(shared), len(self.varied)), strict=True)
        self.lesson["when"] |= {self.trait_names[at]: self.named(row, self.varied) for at, row in whens}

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


def ridge_fit(rows: NDArray[Any], targets: Matrix, ridge: Matrix) -> Matrix:
    slopes: Matrix = np.linalg.solve(rows.T @ rows + np.diag(ridge), rows.T @ targets.astype(rows.dtype))
    return slopes


def rounded(names: Sequence[str], values: Matrix) -> dict[str, float]:
    return {name: value for name, value in zip(names, values.round(PLACES).tolist(), strict=True) if value}
