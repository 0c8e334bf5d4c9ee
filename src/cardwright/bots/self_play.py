"""Learning a game by playing it: a natural policy gradient, fitted by ridge regression. See docs/bots.md."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cardwright.bots.guide import Guide
from cardwright.bots.learned import LearnedTactics, Lesson, chances, drawn
from cardwright.bots.measures import LEAD, OUTCOMES, PAYOFF
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng, seeded

Matrix = NDArray[np.float64]

ROUNDS = 6
# Moves made or tried in all. It is a count and not a time, so that the same seed always gives the same lesson.
EFFORT = 64_000
# A game that goes on for this share of a round's effort is cut short.
LONGEST_GAME = 0.5
STEP = 8.0
# How much of a later surprise is put down to a decision, for each of the seat's decisions in between.
BLAME = 0.85
# How strongly each sort of weight is held to 0, in decisions' worth of evidence.
TRAIT_RIDGE, WHEN_RIDGE, OUTCOME_RIDGE, VALUE_RIDGE = 30.0, 120.0, 200.0, 60.0
# Before any evidence, a move that wins on the spot is taken.
WINNING = 6.0
# Only the commonest traits vary with the context, so that there are at most this many such weights.
MOST_WHENS = 700
# A search plays about so many decisions ahead in a game that is over twice as long.
DECISIONS_AHEAD = 30
# Rounding keeps a last digit that differs between machines from changing the games that follow.
PLACES = 4


@dataclass
class Batch:
    """One round's decisions. `traits` and `outcomes` are the chosen move's, less the average over the policy's."""

    contexts: list[list[float]] = field(default_factory=list)
    positions: list[list[float]] = field(default_factory=list)
    traits: list[Matrix] = field(default_factory=list)
    outcomes: list[Matrix] = field(default_factory=list)
    # For each seat of each game: the numbers of its decisions, and its measures at the end.
    runs: list[tuple[list[int], list[float]]] = field(default_factory=list)
    turns: int = 0
    effort: int = 0


def learn(guide: Guide, seed: int = 0, effort: int = EFFORT) -> Lesson:
    learner, rng = Learner(guide), seeded(seed)
    with threadpool_limits(1):
        if not learner.take_bearings(rng, effort // (2 * ROUNDS)):
            return {}
        for _ in range(ROUNDS):
            learner.improve(learner.play(rng, effort // ROUNDS))
        return learner.finish()


class Learner:
    def __init__(self, guide: Guide) -> None:
        self.game, self.guide = guide.game, guide
        self.lesson: Lesson = {}
        self.tactics = LearnedTactics(guide, {})
        self.names = self.tactics.measures.names
        self.gradients: list[Matrix] = []

    def play(self, rng: Rng, effort: int, raw: bool = False) -> Batch:
        """Games in which every seat plays by the lesson so far. With `raw`, contexts aren't yet standardised."""
        tactics, batch = LearnedTactics(self.guide, self.lesson), Batch()
        measures, policy = tactics.measures, tactics.judgement
        while batch.effort < effort:
            state, until = self.game.start(rng.word()), batch.effort + LONGEST_GAME * effort
            decided: list[list[int]] = [[] for _ in range(self.game.players)]
            batch.effort += self.game.players
            while not state.over and batch.effort < until:
                seat = state.to_act[0]
                moves, chosen = state.open_to(seat), 0
                batch.effort += len(moves)
                if len(moves) > 1:
                    world = state.determinize(seat, rng.word())
                    context = measures.known_to(state, seat) if raw else tactics.context(state, seat)
                    outcomes = [tactics.outcome(world, seat, move) for move in moves]
                    meanings = self.guide.meant_by(state, moves)
                    ratings = zip(policy.rate(meanings, context), map(policy.outcomes.on, outcomes), strict=True)
                    odds = chances([rating + ahead for rating, ahead in ratings], 1.0)
                    chosen = drawn(odds, rng)
                    surprise = -np.array(odds)
                    surprise[chosen] += 1.0
                    decided[seat].append(len(batch.contexts))
                    batch.contexts.append(context)
                    batch.positions.append(measures.of_world(state, seat))
                    batch.traits.append(self.mixed(meanings, surprise.tolist()))
                    batch.outcomes.append(surprise @ np.array(outcomes))
                state.act(seat, moves[chosen])
            batch.turns += state.turns
            batch.runs += [(run, measures.of_world(state, seat)) for seat, run in enumerate(decided) if run]
        return batch

    def mixed(self, meanings: list[int], shares: list[float]) -> Matrix:
        traits, total = self.tactics.traits, [0.0] * len(self.tactics.traits.names)
        for meaning, share in zip(meanings, shares, strict=True):
            for trait, amount in zip(traits.had[meaning], traits.amounts[meaning], strict=True):
                total[trait] += share * amount
        return np.array(total)

    def take_bearings(self, rng: Rng, effort: int) -> bool:
        """Find by random play what varies, and by how much. False if the game has no decisions."""
        batch = self.play(rng, effort, raw=True)
        if not batch.contexts:
            return False
        contexts, use = np.array(batch.contexts), np.square(batch.traits).sum(axis=0)
        self.varied = distinct(contexts)
        self.lesson["means"] = self.named(contexts.mean(axis=0)[self.varied], self.varied)
        self.lesson["scales"] = self.named(1 / contexts.std(axis=0)[self.varied], self.varied)
        self.common = np.argsort(-use.round(PLACES), kind="stable")[: MOST_WHENS // max(1, len(self.varied))]
        spread = np.sqrt(np.square(batch.outcomes).mean(axis=0))
        self.outcome_scales = np.where(spread > 1e-6, 1 / np.maximum(spread, 0.1), 0.0)
        self.outcome_scales[PAYOFF] = 1 / max(spread[PAYOFF], 0.1)
        self.ridge = np.repeat(
            [TRAIT_RIDGE, WHEN_RIDGE, OUTCOME_RIDGE], [len(use), len(self.common) * len(self.varied), len(spread)]
        )
        self.weights = np.zeros(len(self.ridge))
        self.weights[PAYOFF - len(spread)] = WINNING / self.outcome_scales[PAYOFF]
        self.lesson["judgement"] = self.policy(self.weights)
        return True

    def improve(self, batch: Batch) -> None:
        if not batch.contexts:
            return
        traits, contexts = np.array(batch.traits), np.array(batch.contexts)[:, self.varied]
        whens = (traits[:, self.common, None] * contexts[:, None, :]).reshape(len(traits), -1)
        gradients = np.hstack([traits, whens, np.array(batch.outcomes) * self.outcome_scales])
        self.weights += STEP * ridge_fit(gradients, self.advantages(batch), self.ridge)
        self.gradients.append(gradients.astype(np.float32))
        self.lesson["judgement"] = self.policy(self.weights)
        seats_a_game = len(batch.runs) / self.game.players
        is_long = len(traits) > 2 * DECISIONS_AHEAD * seats_a_game
        self.lesson["horizon"] = max(2, round(DECISIONS_AHEAD * batch.turns / len(traits))) if is_long else 0

    def advantages(self, batch: Batch) -> Matrix:
        """How much better than expected each decision turned out. It also fits the value of a position."""
        positions, results = np.array(batch.positions), worth_of(np.array([end for _, end in batch.runs]), self.game)
        targets = np.zeros(len(positions))
        for (run, _), result in zip(batch.runs, results, strict=True):
            targets[run] = result
        means, spreads = positions.mean(axis=0), positions.std(axis=0)
        scales = np.where(spreads > 1e-6, 1 / np.maximum(spreads, 1e-6), 0.0)
        # The positions of one game share a result, so each counts for only a part of one.
        ridge = np.full(len(scales), VALUE_RIDGE * np.sqrt(len(positions) / len(batch.runs)))
        slopes = scales * ridge_fit((positions - means) * scales, targets - targets.mean(), ridge)
        self.lesson["value"] = self.named(slopes, range(len(slopes)))
        self.lesson["usual value"] = round(float(targets.mean() - means @ slopes), PLACES)
        values, advantages = targets.mean() + (positions - means) @ slopes, np.zeros(len(positions))
        for (run, _), result in zip(batch.runs, results, strict=True):
            after, carried = result, 0.0
            for decision in reversed(run):
                advantages[decision] = carried = after - values[decision] + BLAME * carried
                after = values[decision]
        scaled: Matrix = (advantages - advantages.mean()) / max(float(advantages.std()), 1e-6)
        return scaled

    def finish(self) -> Lesson:
        """Fit the habit to the judgement, over all the decisions that were met."""
        if self.gradients:
            blind = len(self.weights) - len(self.names)
            gradients = np.vstack(self.gradients).astype(np.float64)
            habit = ridge_fit(gradients[:, :blind], gradients @ self.weights, self.ridge[:blind] / 10)
            self.lesson["habit"] = self.policy(np.append(habit, np.zeros(len(self.names))))
        return self.lesson

    def policy(self, weights: Matrix) -> Lesson:
        names = self.tactics.traits.names
        usual, whens, outcomes = np.split(weights, [len(names), len(weights) - len(self.names)])
        rows = whens.reshape(len(self.common), len(self.varied))
        return {
            "traits": rounded(names, usual),
            "when": {names[trait]: self.named(row, self.varied) for trait, row in zip(self.common, rows, strict=True)},
            "outcomes": rounded(self.names, outcomes * self.outcome_scales),
        }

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
