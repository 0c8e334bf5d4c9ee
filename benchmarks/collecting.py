"""How many games it takes to fill Sonic Boom's album, and how often each rival is beaten.

    python benchmarks/collecting.py [--players N] [--bot LEVEL] [--up-to N]

A bot stands in for each player. It opens every pack, has its deck built anew, trades for the dearest missing card as
soon as it can, and plays the next rival. After three losses running, or once past the last, it plays any that it has
beaten. Exits with 1 unless the median is from 20 to 60 games.
"""

import argparse
from collections import Counter
from random import Random
from statistics import median, quantiles

from shares import with_interval
from sonic_boom import play

from cardwright.catalogue.collecting import Collector, collector_for

TENS = (20, 60)
PATIENCE = 3


def tidy(collector: Collector) -> None:
    while collector.collection.unopened:
        collector.open_pack()
    while collector.missing and collector.spares.total() >= collector.price(
        max(collector.missing, key=collector.price)
    ):
        collector.trade(max(collector.missing, key=collector.price))
    collector.collection.deck = collector.suggestion()


def games_to_fill(seed: int, bot: str, up_to: int, played: Counter[str], won: Counter[str]) -> int:
    collector, dice, games, losses = collector_for("sonic-boom", None, seed), Random(seed), 0, 0
    tidy(collector)
    while collector.missing:
        rivals = collector.open_rivals()[:up_to]
        beaten = [rival for rival in rivals if collector.collection.wins.get(rival.name)]
        rival = dice.choice(beaten) if beaten and (beaten == rivals or losses >= PATIENCE) else rivals[-1]
        decks = (collector.collection.deck, collector.challenge(rival.name).deck)
        _, share = play(collector.game, dice.getrandbits(48), (bot, rival.bot), decks)
        games, losses = games + 1, 0 if share == 1 else losses + 1
        played[rival.name] += 1
        if share == 1:
            won[rival.name] += 1
            collector.win(rival.name)
            tidy(collector)
    return games


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--up-to", type=int, default=7, help="the last rival played: the eighth searches, and is slow")
    given, played, won = parser.parse_args(), Counter[str](), Counter[str]()
    lengths = [games_to_fill(seed, given.bot, given.up_to, played, won) for seed in range(given.players)]
    for name, games in played.items():
        print(f"{name:24} is beaten in {with_interval(won[name], games)} of {games:,} games")
    low, *_, high = quantiles(lengths, n=10)
    print(f"The album is full after a median of {median(lengths):.0f} games, and 8 in 10 take {low:.0f} to {high:.0f}.")
    return int(not TENS[0] <= median(lengths) <= TENS[1])


if __name__ == "__main__":
    raise SystemExit(main())
