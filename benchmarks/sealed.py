"""Sealed play: the deck that a bot builds against a random legal one from the same pool.

    python benchmarks/sealed.py [--games N] [--seed N] [--packs N] [--cards SHEET]

Exits with 1 if the built deck wins under 65%. The builder was tuned on seeds below 1,000,000.
"""

import argparse

from shares import with_interval
from sonic_boom import play

import cardwright

TARGET = 0.65


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1_000_000)
    parser.add_argument("--packs", type=int, default=3)
    parser.add_argument("--cards")
    given = parser.parse_args()
    sealed = cardwright.load("sonic-boom", options={"mode": "sealed", "packs": given.packs}, cards=given.cards)
    # Two seats never share a pool in sealed play, so the decks meet in an ordinary game.
    free = cardwright.load("sonic-boom", cards=given.cards)
    wins = 0.0
    for seed in range(given.seed, given.seed + given.games):
        pool = [name for pack in sealed.packs(seed, 0) for name in pack]
        decks = [cardwright.make_bot(level, sealed, seed).build_deck(pool) for level in ("normal", "random")]
        wins += play(free, seed, ("normal", "normal"), decks)[1]
    print(
        f"The built deck wins {with_interval(wins, given.games)} of {given.games:,} games. The target is {TARGET:.0%}."
    )
    return int(wins < TARGET * given.games)


if __name__ == "__main__":
    raise SystemExit(main())
