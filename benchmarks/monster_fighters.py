"""Monster Fighters' balance: game length, co-op by difficulty, the characters, and what skill and deck-building win.

    python benchmarks/monster_fighters.py [--games N] [--seed N] [--cards SHEET] [--only PART]

Exits with 1 if a target is missed. The cards and the bot were tuned on seeds below 1,000,000.
"""

import argparse
import math
import statistics
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import pairwise

import cardwright
from cardwright.bots.bot import Bot
from cardwright.bots.driver import play_out
from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.state import State
from cardwright.games.monster_fighters.terms import BUY, HERO_SPOT, verb_in, zone_of
from cardwright.games.roster import make_bot

MOST_UNFINISHED = 0.005
TURNS_A_PLAYER = (12, 30)
EASIEST, HARDEST = 0.70, 0.30
FAIR = (0.42, 0.58)
SKILL = 0.85

Loader = Callable[..., Game]


class NeverBuys(Bot):
    """Plays as `normal` does, but only draws, restores and battles with the deck that it starts with."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.normal = make_bot("normal", game, seed)

    def choose(self, window: Window) -> int:
        window.moves = [move for move in window.moves if verb_in(move) != BUY] or window.moves
        return self.normal.choose(window)


def play(game: Game, seed: int, rival: Callable[[Game, int], Bot] | None = None) -> State:
    """A game of `normal` bots. A `rival` takes each seat in turn as the seed goes up."""
    bots = [make_bot("normal", game, game.players * seed + seat) for seat in range(game.players)]
    if rival:
        bots[seed % game.players] = rival(game, seed)
    state = game.start(seed)
    play_out(state, bots)
    return state


def with_interval(wins: int, games: int) -> str:
    """The share won, and Wilson's 95% interval."""
    share, z = wins / games, 1.96
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    reach = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games * games)) / (1 + z * z / games)
    return f"{share:.1%} ({max(0, middle - reach):.1%} to {middle + reach:.1%})"


def versus(load: Loader, seeds: range) -> bool:
    print(f"Versus, {len(seeds):,} games each:")
    met = True
    for players in (2, 3, 4):
        game = load(players)
        ends = [(end.turns, end.unfinished, end.winners) for end in (play(game, seed) for seed in seeds)]
        median = statistics.median(turns for turns, _, _ in ends) / players
        unfinished = sum(stalled for _, stalled, _ in ends)
        seats = ", ".join(f"{sum(seat in won for _, _, won in ends) / len(ends):.1%}" for seat in range(players))
        print(f"  {players} players: median {median:.1f} turns a player; {unfinished} unfinished; by seat {seats}")
        met &= TURNS_A_PLAYER[0] <= median <= TURNS_A_PLAYER[1] and unfinished < MOST_UNFINISHED * len(ends)
    return met


def coop(load: Loader, seeds: range) -> bool:
    print(f"Co-op wins at difficulty 0 to 5, {len(seeds):,} games each:")
    met = True
    for players in (1, 2, 3, 4):
        wins, unfinished = [], 0
        for difficulty in range(6):
            game = load(players, {"mode": "coop", "difficulty": difficulty})
            ends = [(bool(end.winners), end.unfinished) for end in (play(game, seed) for seed in seeds)]
            wins.append(sum(won for won, _ in ends))
            unfinished = max(unfinished, sum(stalled for _, stalled in ends))
        print(f"  {players}:", " | ".join(with_interval(won, len(seeds)) for won in wins), f"| {unfinished} unfinished")
        met &= wins[0] > EASIEST * len(seeds) and wins[-1] < HARDEST * len(seeds)
        met &= all(easier > harder for easier, harder in pairwise(wins)) and unfinished < MOST_UNFINISHED * len(seeds)
    return met


def characters(load: Loader, seeds: range) -> bool:
    """`normal` picks its characters at random. Six times the games give each of twelve as many as the other parts."""
    game, played, won = load(2), Counter[str](), Counter[str]()
    for seed in range(seeds.start, seeds.start + 6 * len(seeds)):
        end = play(game, seed)
        for seat in range(2):
            character = end.name_of(end.top(zone_of(seat, HERO_SPOT)))
            played[character] += 1
            won[character] += seat in end.winners
    print(f"Characters, {6 * len(seeds):,} two-player games:")
    for character in sorted(played, key=lambda name: -won[name] / played[name]):
        print(f"  {character:10}", with_interval(won[character], played[character]))
    return all(FAIR[0] <= won[character] / played[character] <= FAIR[1] for character in played)


def skill(load: Loader, seeds: range) -> bool:
    game, met = load(2), True
    print(f"Wins of normal, {len(seeds):,} two-player games each:")
    for name, rival, target in (("random", partial(make_bot, "random"), SKILL), ("never buying", NeverBuys, 0.5)):
        wins = sum(1 - seed % 2 in play(game, seed, rival).winners for seed in seeds)
        print(f"  against {name}:", with_interval(wins, len(seeds)))
        met &= wins >= target * len(seeds)
    return met


PARTS = {part.__name__: part for part in (versus, coop, characters, skill)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000, help="games for each figure")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first seed")
    parser.add_argument("--cards", help="a sheet to use in place of the starter set")
    parser.add_argument("--only", choices=PARTS, action="append")
    args = parser.parse_args()
    load = partial(cardwright.load, "monster-fighters", cards=args.cards)
    seeds = range(args.seed, args.seed + args.games)
    missed = [name for name in args.only or PARTS if not PARTS[name](load, seeds)]
    print(f"Missed: {', '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
