"""Monster Fighters' balance: game length, co-op by difficulty, the characters, and what skill and deck-building win.

    python benchmarks/monster_fighters.py [--games N] [--seed N] [--cards SHEET] [--only PART]

Exits with 1 if a target is missed. The cards and the bot were tuned on other seeds.
"""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from shares import with_interval

import cardwright
from cardwright.bots.bot import Bot
from cardwright.bots.driver import play_out
from cardwright.bots.window import Window
from cardwright.catalogue.bots import make_bot
from cardwright.engine.game import Game
from cardwright.games.monster_fighters.rules.constants import BUY, HERO_SPOT, verb_in, zone_of

MOST_UNFINISHED = 0.005
TURNS_A_PLAYER = (12, 30)
EASIEST, HARDEST = 0.70, 0.30
FAIR = (0.45, 0.55)
SKILL = 0.85


class NeverBuys(Bot):
    """Plays as `normal` does, but only draws, restores and battles with the deck that it starts with."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.normal = make_bot("normal", game, seed)

    def choose(self, window: Window) -> int:
        window.moves = [move for move in window.moves if verb_in(move) != BUY] or window.moves
        return self.normal.choose(window)


RIVALS: dict[str, Callable[[Game, int], Bot]] = {"random": partial(make_bot, "random"), "never buying": NeverBuys}


class End(NamedTuple):
    turns: int
    unfinished: bool
    winners: tuple[int, ...]
    characters: list[str]


@cache
def load(cards: str | None, players: int, difficulty: int | None) -> Game:
    options = {} if difficulty is None else {"mode": "coop", "difficulty": difficulty}
    return cardwright.load("monster-fighters", players, options, cards)


def play(cards: str | None, players: int, difficulty: int | None, rival: str, seed: int) -> End:
    """A game of `normal` bots, which is co-op if it has a difficulty. A rival moves up a seat with each seed."""
    game = load(cards, players, difficulty)
    bots = [make_bot("normal", game, players * seed + seat) for seat in range(players)]
    if rival:
        bots[seed % players] = RIVALS[rival](game, seed)
    state = game.start(seed)
    play_out(state, bots)
    heroes = [state.name_of(state.top(zone_of(seat, HERO_SPOT))) for seat in range(players)]
    return End(state.turns, state.unfinished, state.winners, heroes)


@dataclass(frozen=True)
class Runner:
    pool: ProcessPoolExecutor
    cards: str | None
    seeds: range

    def ends(self, players: int, difficulty: int | None = None, rival: str = "", times: int = 1) -> list[End]:
        seeds = range(self.seeds.start, self.seeds.start + times * len(self.seeds))
        return list(self.pool.map(partial(play, self.cards, players, difficulty, rival), seeds, chunksize=50))


def versus(runner: Runner) -> bool:
    print("Versus:")
    met = True
    for players in (2, 3, 4):
        ends = runner.ends(players)
        median = statistics.median(end.turns for end in ends) / players
        unfinished = sum(end.unfinished for end in ends)
        seats = ", ".join(f"{sum(seat in end.winners for end in ends) / len(ends):.1%}" for seat in range(players))
        print(f"  {players} players: median {median:.1f} turns a player; {unfinished} unfinished; by seat {seats}")
        met &= TURNS_A_PLAYER[0] <= median <= TURNS_A_PLAYER[1] and unfinished < MOST_UNFINISHED * len(ends)
    return met


def coop(runner: Runner) -> bool:
    print("Co-op wins for 1 to 4 players, at difficulty 0 to 5:")
    met, games = True, len(runner.seeds)
    for players in (1, 2, 3, 4):
        by_difficulty = [runner.ends(players, difficulty) for difficulty in range(6)]
        wins = [sum(bool(end.winners) for end in ends) for ends in by_difficulty]
        unfinished = max(sum(end.unfinished for end in ends) for ends in by_difficulty)
        print(f"  {players}:", " | ".join(with_interval(won, games) for won in wins), f"| {unfinished} unfinished")
        met &= wins[0] > EASIEST * games and wins[-1] < HARDEST * games and unfinished < MOST_UNFINISHED * games
        met &= all(easier > harder for easier, harder in pairwise(wins))
    return met


def characters(runner: Runner) -> bool:
    """`normal` picks its characters at random. Six times the games give each of twelve as many as any other figure."""
    played, won = Counter[str](), Counter[str]()
    for end in runner.ends(2, times=6):
        played.update(end.characters)
        won.update(end.characters[seat] for seat in end.winners)
    print("Characters' wins in two-player games:")
    for character in sorted(played, key=lambda name: -won[name] / played[name]):
        print(f"  {character:10}", with_interval(won[character], played[character]))
    return all(FAIR[0] <= won[character] / played[character] <= FAIR[1] for character in played)


def skill(runner: Runner) -> bool:
    print("Wins of normal in two-player games:")
    met = True
    for rival, target in zip(RIVALS, (SKILL, 0.5), strict=True):
        ends = runner.ends(2, rival=rival)
        wins = sum(1 - seed % 2 in end.winners for seed, end in zip(runner.seeds, ends, strict=True))
        print(f"  against {rival}:", with_interval(wins, len(ends)))
        met &= wins >= target * len(ends)
    return met


PARTS = {part.__name__: part for part in (versus, coop, characters, skill)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000, help="games for each figure")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first seed")
    parser.add_argument("--cards", help="a sheet to use in place of the starter set")
    parser.add_argument("--only", choices=PARTS, action="append")
    args = parser.parse_args()
    print(f"{args.games:,} games a figure, with 95% intervals.")
    with ProcessPoolExecutor() as pool:
        runner = Runner(pool, args.cards, range(args.seed, args.seed + args.games))
        missed = [name for name in args.only or PARTS if not PARTS[name](runner)]
    print(f"Missed: {', '.join(missed)}." if missed else "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
