"""Fit a bot's weights by self-play, and write them to its weights.json.

It uses simultaneous perturbation: every weight is nudged up or down by lot, that bot meets its opposite, and the
weights move toward the winner. Each deal is played twice, with the seats exchanged.
"""

import argparse
import json
import math
from random import Random
from statistics import fmean

import cardwright
from cardwright.bots.driver import play_out
from cardwright.bots.tactics import NormalBot
from cardwright.bots.weights import file_of, weights_in
from cardwright.catalogue.games import open_box

# The other benchmarks use seeds from 7,000,000.
CHECKING_SEEDS = 5_000_000


def share(game: cardwright.Game, one: dict[str, float], other: dict[str, float], seeds: range) -> float:
    """The share of the games that the first weights win, with a draw as half."""
    tactics = [open_box(game.name).tactics(game, weights) for weights in (one, other)]
    won = 0.0
    for seed in seeds:
        for seat in range(2):
            state = game.start(seed)
            play_out(state, [NormalBot(game, seed + at, tactics[at ^ seat]) for at in range(2)])
            won += (state.returns[seat] + 1) / 2
    return won / (2 * len(seeds))


def scaled(weights: dict[str, float], logs: dict[str, float]) -> dict[str, float]:
    return {name: weight * math.exp(logs.get(name, 0.0)) for name, weight in weights.items()}


def fitted(game: cardwright.Game, start: dict[str, float], asked: argparse.Namespace) -> dict[str, float]:
    """The mean of the later rounds. A weight that changes no result, as one for co-op doesn't, is left alone."""
    logs = {name: 0.0 for name in start if share(game, scaled(start, {name: 1.0}), start, range(asked.deals)) != 0.5}
    dice, path = Random(0), []
    for number in range(asked.rounds):
        signs = {name: dice.choice((-1, 1)) for name in logs}
        one, other = ({name: log + way * asked.nudge * signs[name] for name, log in logs.items()} for way in (1, -1))
        seeds = range(number * asked.deals, (number + 1) * asked.deals)
        lead = share(game, scaled(start, one), scaled(start, other), seeds) - 0.5
        logs = {name: (1 - asked.pull) * log + asked.rate * lead * signs[name] for name, log in logs.items()}
        path.append(logs)
    means = {name: fmean(each[name] for each in path[len(path) // 3 :]) for name in logs}
    return {name: float(f"{weight:.3g}") for name, weight in scaled(start, means).items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--rounds", type=int, default=300)
    parser.add_argument("--deals", type=int, default=100, help="in each round")
    parser.add_argument("--nudge", type=float, default=0.3, help="as a log of the ratio")
    parser.add_argument("--rate", type=float, default=0.4)
    parser.add_argument("--pull", type=float, default=0.01, help="back to the start, so that noise doesn't add up")
    parser.add_argument("--output", "-o", help="instead of the bot's own file")
    asked = parser.parse_args()
    game = cardwright.load(asked.game, 2)
    package = open_box(game.name).tactics.__module__.rpartition(".")[0]
    start = weights_in(package)
    weights = fitted(game, start, asked)
    gain = share(game, weights, start, range(CHECKING_SEEDS, CHECKING_SEEDS + 2000))
    print(f"The fitted weights win {gain:.1%} of 4,000 fresh games against those that they started from.")
    if gain > 0.5:
        with open(asked.output or file_of(package), "w", encoding="utf-8") as file:  # noqa: PTH123
            file.write(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()
