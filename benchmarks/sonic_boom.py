"""Sonic Boom's balance: the ready-made decks against each other, `normal` against `random`, and a game's cost.

    python benchmarks/sonic_boom.py [--games N] [--seed N] [--cards SHEET]

Exits with 1 if a target is missed. The cards were tuned on other seeds.
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from shares import with_interval

import cardwright
from cardwright.bots.driver import play_out
from cardwright.catalogue.bots import make_bot
from cardwright.engine.game import Deck, Game
from cardwright.engine.state import State

FAIR = (0.45, 0.55)
SKILL = 0.85


def play(game: Game, seed: int, bots: Sequence[str], decks: Sequence[Deck] = (None, None)) -> tuple[State, float]:
    """A game and the first side's share of the win. The sides change seats with each seed."""
    seat = seed % 2
    order = (seat, 1 - seat)
    state = game.start(seed, [decks[side] for side in order])
    play_out(state, [make_bot(bots[side], game, 2 * seed + side) for side in order])
    return state, (state.returns[seat] + 1) / 2


def decks_are_fair(game: Game, seeds: range) -> bool:
    names = list(game.ready_decks)
    wins: dict[tuple[str, str], float] = {}
    for at, (one, other) in enumerate(combinations(names, 2), start=1):
        fresh = [seed + at * len(seeds) for seed in seeds]
        wins[one, other] = sum(play(game, seed, ("normal", "normal"), (one, other))[1] for seed in fresh)
        wins[other, one] = len(seeds) - wins[one, other]
    print(f"Ready-made decks, normal bots, {len(seeds):,} games a pair. The row's wins, a draw counting half:")
    print(" " * 16, *(f"{name:>15}" for name in names), "  Against all three")
    games = len(seeds) * (len(names) - 1)
    for name in names:
        total = sum(wins.get((name, other), 0) for other in names)
        cells = [f"{wins[name, other] / len(seeds):15.1%}" if other != name else " " * 15 for other in names]
        print(f"{name:16}", *cells, " ", with_interval(total, games))
    return all(FAIR[0] <= won / len(seeds) <= FAIR[1] for won in wins.values())


def skill_wins(game: Game, seeds: range) -> bool:
    wins = sum(play(game, seed, ("normal", "random"))[1] == 1 for seed in seeds)
    print(f"normal beats random, random decks, {len(seeds):,} games: {with_interval(wins, len(seeds))}")
    return wins / len(seeds) >= SKILL


def describe_games(game: Game, seeds: range) -> None:
    endings: Counter[str] = Counter()
    turns, started = 0, time.process_time()
    for seed in seeds:
        state, _ = play(game, seed, ("normal", "normal"))
        endings[state.ending] += 1
        turns += state.turns
    each = (time.process_time() - started) / len(seeds)
    print(f"normal against normal, random decks: {turns / len(seeds):.1f} turns and {each * 1000:.2f} CPU ms a game")
    print("Endings:", ", ".join(f"{ending} {count / len(seeds):.1%}" for ending, count in endings.most_common()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=5000, help="games for each figure; 200 is a short run")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first seed")
    parser.add_argument("--cards", help="a sheet to use in place of the starter set")
    given = parser.parse_args()
    game = cardwright.load("sonic-boom", cards=given.cards)
    seeds = range(given.seed, given.seed + given.games)
    met = [decks_are_fair(game, seeds), skill_wins(game, seeds)]
    describe_games(game, seeds)
    return int(not all(met))


if __name__ == "__main__":
    raise SystemExit(main())
