"""Fit the value that a game's `hard` plans by, and write it to the bot's value.json.

The first games are `normal`'s. Each later round is played by a hasty `hard` with the value so far, which finds where
that is wrong, and the network is fitted again by TD(λ). A few moves are random, so that it meets what good play avoids.
"""

import argparse
import json
from random import Random
from typing import NamedTuple

import numpy as np

import cardwright
from cardwright.bots.fitted import FittedTactics, Network
from cardwright.bots.tactics import NormalBot
from cardwright.bots.turn_plans import TurnPlanner
from cardwright.bots.weights import file_of
from cardwright.catalogue.games import open_box

UNITS = 32
LAMBDA = 0.7
SLIPS = 0.03
EPOCHS = 10
BATCH = 512
RATE = 0.003
DECAY = 0.0004


class Record(NamedTuple):
    """A game, with a row for each turn."""

    inputs: np.ndarray
    # 1 for the first seat's turn, and -1 for the second's.
    signs: list[int]
    slipped: list[bool]
    # The first seat's.
    payoff: float


def record_of(tactics: FittedTactics, bot: cardwright.Bot, seed: int) -> Record:
    """The set-up is random, and `normal` sees each move through, which saves most of the time."""
    state, dice, normal = tactics.game.start(seed), Random(seed), NormalBot(tactics.game, seed, tactics)
    rows, signs, slipped, turns = [], [], [], 0
    while not state.over:
        if state.turns > turns:
            turns = state.turns
            rows.append(tactics.summary(state, state.turn) + tactics.summary(state, 1 - state.turn))
            signs.append(1 - 2 * state.turn)
            slipped.append(False)
        window = cardwright.Window(state, state.to_act[0])
        if not rows:
            move = dice.choice(window.moves)
        elif len(window.moves) == 1 or state.mid_move():
            move = normal.choose(window)
        elif dice.random() < SLIPS:
            move, slipped[-1] = dice.choice(window.moves), True
        else:
            move = bot.choose(window)
        state.apply(window.seat, move)
    return Record(np.array(rows, np.float32), signs, slipped, state.returns[0])


class Learner:
    """The same network as `Network`, on standardised inputs, with Adam to fit it."""

    def __init__(self, records: list[Record]) -> None:
        rows = np.concatenate([record.inputs for record in records])
        self.mean, self.scale = rows.mean(0), rows.std(0) + 0.1
        self.dice = np.random.default_rng(0)
        self.inner = self.dice.normal(0, 0.05, (len(self.mean) + 1, UNITS)).astype(np.float32)
        self.outer = np.array([1, *self.dice.normal(0, 0.1, UNITS - 1)], np.float32)

    def hidden(self, inputs: np.ndarray) -> np.ndarray:
        levels = inputs @ self.inner
        levels[:, 1:] = levels[:, 1:].clip(0)
        return levels

    def targets(self, inputs: np.ndarray, records: list[Record]) -> np.ndarray:
        """For each turn, a blend of the values of the later ones and the result."""
        values, targets = np.tanh(self.hidden(inputs) @ self.outer / 2).tolist(), []
        for _, signs, slipped, later in reversed(records):
            for sign, is_slip in zip(reversed(signs), reversed(slipped), strict=True):
                value = sign * values.pop()
                # What follows a random move says nothing of the position before it.
                later = value if is_slip else later
                targets.append(sign * later)
                later = LAMBDA * later + (1 - LAMBDA) * value
        return np.array(targets[::-1], np.float32)

    def fit(self, records: list[Record]) -> None:
        rows = (np.concatenate([record.inputs for record in records]) - self.mean) / self.scale
        inputs = np.column_stack([rows, np.ones(len(rows), np.float32)])
        moments = [(np.zeros_like(part), np.full_like(part, 1e-4)) for part in (self.inner, self.outer)]
        for epoch in range(EPOCHS):
            targets, rate = self.targets(inputs, records), RATE * (1 - epoch / EPOCHS)
            for batch in np.array_split(self.dice.permutation(len(inputs)), len(inputs) // BATCH + 1):
                hidden = self.hidden(inputs[batch])
                error = (np.tanh(hidden @ self.outer / 2) - targets[batch]) / len(batch)
                slopes = inputs[batch].T @ (error[:, None] * self.outer * (hidden != 0)), error @ hidden
                for part, slope, (mean, square) in zip((self.inner, self.outer), slopes, moments, strict=True):
                    slope += DECAY * part
                    mean += 0.1 * (slope - mean)
                    square += 0.01 * (slope * slope - square)
                    part -= rate * mean / (np.sqrt(square) + 1e-6)

    def units(self) -> list[list[float]]:
        """Without those that have withered."""
        weights = self.inner[:-1] / self.scale[:, None]
        units = np.vstack([weights, self.inner[-1] - self.mean @ weights, self.outer]).T
        return [unit for at, unit in enumerate(units.astype(float).round(4).tolist()) if not at or abs(unit[-1]) > 0.01]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--games", type=int, default=400, help="in each round, after four times as many of `normal`'s")
    parser.add_argument("--playouts", type=int, default=20, help="for each move of the hasty `hard`")
    asked = parser.parse_args()
    game = cardwright.load(asked.game, 2)
    tactics = open_box(game.name).tactics(game)
    seeds = iter(range(1_000_000))

    def played(bot: cardwright.Bot, games: int) -> list[Record]:
        return [record for _ in range(games) if (record := record_of(tactics, bot, next(seeds))).signs]

    records = played(NormalBot(game, 0, tactics), 4 * asked.games)
    learner = Learner(records)
    hasty = TurnPlanner(game, 0, tactics)
    hasty.simulations, hasty.horizon = asked.playouts, 1
    for number in range(asked.rounds + 1):
        records += played(hasty, asked.games if number else 0)
        learner.fit(records)
        tactics.network = Network(learner.units())
        print(f"Round {number}: fitted to {len(records):,} games", flush=True)
    lines = ",\n".join(json.dumps(unit) for unit in learner.units())
    file_of(type(tactics).__module__.rpartition(".")[0], "value").write_text(f"[\n{lines}\n]\n", encoding="utf-8")


if __name__ == "__main__":
    main()
