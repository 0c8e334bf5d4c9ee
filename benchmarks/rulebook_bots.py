"""How well bots play rulebooks that they have only learned, and, with an empty cache, how long learning takes."""

import argparse
import os
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from math import sqrt
from statistics import fmean, stdev

import cardwright
from cardwright.bots.driver import play_out
from cardwright.bots.learned import LearnedTactics
from cardwright.catalogue.bots import tactics_for
from cardwright.catalogue.games import shipped_rulebooks
from cardwright.engine.game import Game

# Tuning used seeds below a million.
FIRST_SEED = 8_000_000


@cache
def load(name: str) -> Game:
    """A plug-in may have the name of a shipped rulebook."""
    return cardwright.load(shipped_rulebooks().get(name, name))


def share(name: str, first: str, second: str, number: int) -> float:
    """1 if the first bot's side won, and a half for a tie. Each deal is played twice, with the seats exchanged."""
    game, side = load(name), number % 2
    state = game.start(number // 2)
    names = [first if seat % 2 == side else second for seat in range(game.players)]
    play_out(state, [cardwright.make_bot(bot, game, number // 2 * 8 + seat) for seat, bot in enumerate(names)])
    return (1 + (side in state.winners) - (1 - side in state.winners)) / 2


def together(name: str, bot: str, number: int) -> float:
    game = load(name)
    state = game.start(number)
    play_out(state, [cardwright.make_bot(bot, game, number * 8 + seat) for seat in range(game.players)])
    return float(bool(state.winners))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(shipped_rulebooks()), help="names or folders")
    parser.add_argument("--normal", type=int, default=1000, help="games of normal against random")
    parser.add_argument("--hard", type=int, default=200, help="games of hard against normal")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--workers", type=int)
    asked = parser.parse_args()

    def rate(play: partial[float], games: int) -> str:
        before = sum(os.times()[2:4])
        with ProcessPoolExecutor(asked.workers) as pool:
            results = list(pool.map(play, range(2 * asked.seed, 2 * asked.seed + games), chunksize=10))
        seconds = (sum(os.times()[2:4]) - before) / games
        pairs = [fmean(results[at : at + 2]) for at in range(0, games, 2)]
        return f"{fmean(pairs):.1%} ± {196 * stdev(pairs) / sqrt(len(pairs)):.1f} ({games} games of {seconds:.3f} s)"

    for name in asked.games:
        game, figures = load(name), []
        # Learning here spares each worker from it.
        for level in ("normal", "hard") if asked.hard else ("normal",):
            began = time.process_time()
            tactics = tactics_for(game)
            if level == "hard" and isinstance(tactics, LearnedTactics):
                tactics.for_search()
            figures.append(f"{level} was ready in {time.process_time() - began:.1f} s")
        for first, second, games in (("normal", "random", asked.normal), ("hard", "normal", asked.hard)):
            if games and game.cooperative:
                levels = (second, first) if second == "random" else (first,)
                figures += [f"{bot} wins {rate(partial(together, name, bot), games)}" for bot in levels]
            elif games:
                figures.append(f"{first} against {second} {rate(partial(share, name, first, second), games)}")
        print(f"{name}, {game.players} players: {'; '.join(figures)}", flush=True)


if __name__ == "__main__":
    main()
