"""Learning a game by playing it: a natural policy gradient, fitted by ridge regression. See docs/bots.md."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from cardwright.bots.deck_building import TERMS, DeckValue, QuickGames
from cardwright.bots.drill import drilled
from cardwright.bots.guide import Guide
from cardwright.bots.learned import FURTHEST, LearnedTactics, Lesson
from cardwright.bots.measures import HAS_THE_TURN, LEAD, OUTCOMES, PAYOFF
from cardwright.bots.practice import Practice
from cardwright.bots.regression import Evidence, Matrix, logistic_fit, ridge_fit
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng, seeded

STEP = 6.0
# How far a weight must stand out from luck.
DOUBT = 3.5
# Where a long game's first lesson has failed, the next has more doubt, and a hunch that it is good to keep the turn.
MORE_DOUBT, KEEPING_THE_TURN = 8.0, 4.0
# How much of a later surprise is put down to a decision, for each of the seat's decisions in between. A quick
# effect shows best under the first, and a slow one, such as a card's in a deck, only under the second.
BLAMES = (0.7, 1.0)
# How strongly each sort of weight is held to 0, in decisions' worth of evidence.
TRAIT_RIDGE, WHEN_RIDGE, OUTCOME_RIDGE, VALUE_RIDGE = 30.0, 120.0, 200.0, 60.0
# Before any evidence, a move that wins on the spot is taken, and one that scores is liked.
WINNING, SCORING = 6.0, 0.5
# Only the commonest traits vary with the context, so that there are at most this many such weights.
MOST_WHENS = 500
# The mean payoff against random play below which a game is learned again, with this share of random rivals.
ENOUGH_AGAINST_RANDOM, FEWEST_GAMES, STRANGERS = 0.35, 30, 0.75
# For beliefs about rivals' cards, which come from so many rounds of play at this temperature.
HELD_RIDGE, PAIR_RIDGE, HELD_WHENS, ROUNDS_WATCHED, IN_EARNEST = 8.0, 2.0, 4, 3, 0.25
# The value of a position is fitted to so many of the latest rounds.
ROUNDS_VALUED = 4
# A search plays about so many decisions ahead in a game that is over twice as long.
DECISIONS_AHEAD = 8
# For the worth of cards in a deck. So many quick moves are made in place of each that practice would try.
QUICK_MOVES, QUICK_TEMPERATURE, DECK_RIDGE, FEWEST_NOTED = 8, 0.7, 3.0, 50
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
        # A column for each face, after nothing and then after each face that a rival may have played.
        faces, (rows, held, signs) = len(tactics.game.faces), np.array(practice.held, int).reshape(-1, 3).T
        kinds = max(faces, len(tactics.kept_after))
        self.held = np.bincount(rows * kinds + held, signs, count * kinds).reshape(count, kinds // faces, faces)


def learn(guide: Guide, rounds: Sequence[int], seed: int = 0) -> Lesson:
    with threadpool_limits(1):
        return practised(guide, rounds, seeded(seed)).lesson


def practised(guide: Guide, rounds: Sequence[int], rng: Rng) -> Learner:
    """Self-play can settle into habits that suit only itself, such as never calling a bet since nobody bluffs.

    So a lesson that does little against random play is learned again, with some of that in its games.
    """
    learner = Learner(guide).taught(rng, rounds, 0.0)
    if learner.lesson and guide.game.players == 2 and not guide.game.cooperative:
        payoffs = learner.play(rng, rounds[0] // 2, 1.0).ends[:, PAYOFF]
        if 0 < len(payoffs) < FEWEST_GAMES and payoffs.mean() < ENOUGH_AGAINST_RANDOM:
            payoffs = learner.play(rng, 2 * rounds[0], 1.0).ends[:, PAYOFF]
        if len(payoffs) >= FEWEST_GAMES and payoffs.mean() < ENOUGH_AGAINST_RANDOM:
            return Learner(guide, is_wary=bool(learner.lesson.get("horizon"))).taught(rng, rounds, STRANGERS)
    return learner


def learn_for_search(guide: Guide, usual: Lesson, rounds: Sequence[int], is_a_duel: bool, seed: int = 0) -> Lesson:
    """If players build decks, the `usual` lesson and each card's worth. Else habits, if it is for a game of two and
    they do well, or a longer lesson; and what rivals keep.
    """
    rivals, rng = LearnedTactics(guide, usual), seeded(seed)
    with threadpool_limits(1):
        if deck := fit_deck_value(rivals, sum(rounds) * QUICK_MOVES, rng):
            return usual | {"deck": deck}
        if not usual:
            return {}
        habits = drilled(rivals, sum(rounds), rng) if is_a_duel else {}
        learner = Learner(guide) if habits else practised(guide, rounds, rng)
        if habits or (learner.lesson and rivals.holdings.zones):
            watched = Batch(Practice(rivals, rng, ROUNDS_WATCHED * rounds[-1], 0.0, IN_EARNEST))
            if habits and learner.take_bearings(watched):
                learner.improve(watched)
            learner.fit_beliefs(watched.held, watched.known)
    return learner.lesson | habits


def fit_deck_value(tactics: LearnedTactics, moves: int, rng: Rng) -> Lesson:
    """Empty unless the players' decks grow, in a long game that quick play can finish."""
    guide, value = tactics.guide, DeckValue(tactics.guide, {})
    if not guide.has_own_decks or guide.game.cooperative or not tactics.usual_turns:
        return {}
    ratings = tactics.by_traits(list(range(len(guide.meanings))), [0.0] * len(tactics.scales.places))
    odds = np.exp((np.array(ratings) / QUICK_TEMPERATURE).clip(-30, 30))
    games = QuickGames(value, odds.tolist(), round(1.5 * tactics.usual_turns))
    games.play_until(moves // 50, rng)
    if games.gained > 0:
        games.play_until(moves, rng)
    if games.gained <= 0 or len(games.ends) < FEWEST_NOTED:
        return {}
    signs, leads, (to_come, margins, payoffs) = np.array(games.signs), np.array(games.leads), np.array(games.ends).T
    clock = ridge_fit(signs, to_come / max(1.0, np.quantile(to_come, 0.98)), np.ones(signs.shape[1]))
    powers = (signs @ clock).clip(0, 1)[:, None] ** np.arange(TERMS)
    rows = (leads[:, :, None] * powers[:, None, :]).reshape(len(leads), -1)
    # The margin tells more than the payoff, if it is what decides the game.
    results = margins if np.mean(np.sign(margins) == payoffs) > 0.8 else payoffs
    worths = ridge_fit(rows, results, np.full(rows.shape[1], DECK_RIDGE))
    return {
        "clock": rounded(value.clock_names, clock),
        "worths": dict(zip(value.names, worths.round(PLACES).reshape(-1, TERMS).tolist(), strict=True)),
        "spread": round(max(0.1, 1.5 * float(np.std(results - rows @ worths))), PLACES),
    }


class Learner:
    def __init__(self, guide: Guide, is_wary: bool = False) -> None:
        self.game, self.guide, self.is_wary = guide.game, guide, is_wary
        self.lesson: Lesson = {"traits": guide.hunches}
        tactics = LearnedTactics(guide, {})
        self.names, self.traits, self.trait_names = tactics.measures.names, tactics.traits, tactics.traits.names
        # Of each round, the positions and how their games came out.
        self.valued: list[tuple[Matrix, Matrix, int]] = []

    def taught(self, rng: Rng, rounds: Sequence[int], strangers: float) -> Learner:
        if not self.take_bearings(self.play(rng, rounds[0] // 2, strangers)):
            self.lesson = {}
            return self
        for effort in rounds:
            self.improve(self.play(rng, effort, strangers))
        return self

    def play(self, rng: Rng, effort: int, strangers: float) -> Batch:
        """Games that are played by the lesson so far."""
        return Batch(Practice(LearnedTactics(self.guide, self.lesson), rng, effort, strangers))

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
        ridge = np.repeat(
            [TRAIT_RIDGE, WHEN_RIDGE, OUTCOME_RIDGE], [len(use), len(self.common) * len(self.varied), len(spread)]
        )
        self.hunches = np.zeros(len(ridge))
        self.hunches[: len(use)] = [self.guide.hunches.get(name, 0.0) for name in self.trait_names]
        self.hunches[PAYOFF - len(spread)] = WINNING / self.outcome_scales[PAYOFF]
        self.hunches[LEAD - len(spread)] = SCORING
        if self.is_wary and self.outcome_scales[HAS_THE_TURN]:
            self.hunches[HAS_THE_TURN - len(spread)] = KEEPING_THE_TURN / self.outcome_scales[HAS_THE_TURN]
        self.evidence = Evidence(ridge, len(BLAMES), MORE_DOUBT if self.is_wary else DOUBT)
        self.write_policy()
        return True

    def improve(self, batch: Batch) -> None:
        if not batch.runs:
            return
        whens = self.in_context(batch.traits[:, self.common], batch.known)
        gradients = np.hstack(
            [batch.traits, whens, batch.outcomes * self.outcome_scales],
            dtype=np.float32,
        )
        self.evidence.add(gradients, self.advantages(batch))
        self.write_policy()
        is_long = len(gradients) > 2 * DECISIONS_AHEAD * batch.games
        self.lesson["horizon"] = max(1, round(DECISIONS_AHEAD * batch.turns / len(gradients))) if is_long else 0
        self.lesson["choices a player"] = round(len(gradients) / len(batch.runs), PLACES)
        self.lesson["turns a player"] = round(is_long * batch.turns / batch.games / self.game.players, PLACES)

    def in_context(self, traits: Matrix, known: Matrix) -> Matrix:
        """Each trait times each measure of the context."""
        contexts = ((known[:, self.varied] - self.means) * self.scales).clip(-FURTHEST, FURTHEST)
        products: Matrix = traits.astype(np.float32)[:, :, None] * contexts.astype(np.float32)[:, None, :]
        return products.reshape(len(contexts), -1)

    def fit_beliefs(self, held: Matrix, known: Matrix) -> None:
        """What tells the cards that rivals really held from those of a sampled world, by logistic regression."""
        telling = held.any(axis=(1, 2))
        if not telling.any():
            return
        held, known = held[telling], known[telling]
        of_faces = np.zeros((len(self.game.faces), len(self.trait_names)))
        for face, row in enumerate(of_faces, self.traits.first_held):
            row[self.traits.had[face]] = self.traits.amounts[face]
        # Only what many faces share is let vary with the context.
        used = np.flatnonzero(of_faces.any(axis=0))
        shared = [at for at in used if np.count_nonzero(of_faces[:, at]) > 1 and of_faces[:, at].std() > 0][:HELD_WHENS]
        traits, pairs = held.sum(axis=1) @ of_faces, held[:, 1:].reshape(len(held), -1)
        gaps = [traits[:, used], self.in_context(traits[:, shared], known), pairs]
        widths = [it.shape[1] for it in gaps]
        weights = logistic_fit(np.hstack(gaps), np.repeat([HELD_RIDGE, WHEN_RIDGE, PAIR_RIDGE], widths))
        usual, whens, after = np.split(weights, np.cumsum(widths)[:2])
        self.lesson["traits"] |= rounded([self.trait_names[at] for at in used], usual)
        rows = zip(shared, whens.reshape(len(shared), len(self.varied)), strict=True)
        self.lesson["when"] |= {self.trait_names[at]: self.named(row, self.varied) for at, row in rows}
        names = [face.name for face in self.game.faces]
        self.lesson["after"] = {names[at]: rounded(names, row) for at, row in enumerate(after.reshape(-1, len(names)))}

    def advantages(self, batch: Batch) -> Matrix:
        """How much better than expected each decision turned out."""
        results, advantages = worth_of(batch, self.game), np.zeros((len(batch.positions), len(BLAMES)))
        values = self.fit_value(batch, results).tolist()
        for run, result in zip(batch.runs, results.tolist(), strict=True):
            worths = [*(values[decision] for decision in run), result]
            surprises = [after - before for before, after in pairwise(worths)][::-1]
            for column, blame in enumerate(BLAMES):
                advantages[run[::-1], column] = list(accumulate(surprises, lambda later, own: own + blame * later))  # noqa: B023
        scaled: Matrix = (advantages - advantages.mean(axis=0)) / np.maximum(advantages.std(axis=0), 1e-6)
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
        names, weights = self.trait_names, self.hunches + STEP * self.evidence.weights()
        usual, whens, outcomes = np.split(weights, [len(names), len(weights) - len(self.names)])
        rows = zip(self.common, whens.reshape(len(self.common), len(self.varied)), strict=True)
        self.lesson["traits"] = rounded(names, usual)
        self.lesson["when"] = {names[trait]: self.named(row, self.varied) for trait, row in rows}
        self.lesson["outcomes"] = rounded(self.names, outcomes * self.outcome_scales)

    def named(self, values: Matrix, places: Any) -> dict[str, float]:
        return rounded([self.names[at] for at in places], values)


def worth_of(batch: Batch, game: Game) -> Matrix:
    """A result is half its payoff and half its margin, which tells more, if the margin has to do with winning."""
    payoffs: Matrix = batch.ends[:, PAYOFF]
    leads = batch.ends[:, LEAD]
    if game.cooperative and leads.std() < 1e-6:
        # With no score, the margin is how long they lasted.
        leads = np.array([len(run) for run in batch.runs], float)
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


def rounded(names: Sequence[str], values: Matrix) -> dict[str, float]:
    return {name: value for name, value in zip(names, values.round(PLACES).tolist(), strict=True) if value}
