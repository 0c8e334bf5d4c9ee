"""How strong the bots are: seats rotated, fixed simulation counts, and 95% intervals."""

import argparse
import math
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from statistics import fmean, stdev

import pyspiel
from speed import SPIEL, spiel_ismcts

import cardwright
from cardwright.bots.driver import play_out
from cardwright.bots.search import SearchBot
from cardwright.catalogue.bots import tactics_for
from cardwright.catalogue.games import built_in, open_box
from cardwright.games.hearts.rules import HAND

# Tuning used seeds below a million.
FIRST_SEED = 7_000_000
HEARTS_SIMULATIONS = 1000

# Game, the two bots, and how many games. The two larger games' own benchmarks have `normal` against `random`.
DUELS = [
    ("sonic-boom", "hard", "normal", 200),
    ("monster-fighters", "hard", "normal", 200),
    ("mosh-pit", "normal", "random", 2000),
    ("mosh-pit", "hard", "random", 300),
    *[(name, "easy", rival, 1000) for name in built_in() for rival in ("normal", "random")],
]

load = cache(cardwright.load)


def duel(name: str, first: str, second: str, number: int) -> tuple[bool, bool]:
    """Whether each bot won, in any of its seats. Each deal is played twice, with the seats exchanged."""
    game = load(name, max(2, open_box(name).players[0]))
    state, sides = game.start(number // 2), [(number + seat) % 2 for seat in range(game.players)]
    names = (first, second)
    play_out(state, [cardwright.make_bot(names[it], game, number * game.players + at) for at, it in enumerate(sides)])
    winners = {sides[seat] for seat in state.winners}
    return 0 in winners, 1 in winners


def hearts_deal(exploration: float, number: int) -> tuple[float, float]:
    """Mean points of two `hard` seats and of two OpenSpiel ISMCTS seats, with one deal kept on both engines."""
    game = load("hearts")
    dealt, ours, theirs = game.start(number // 2), game.new_state(number), SPIEL.new_initial_state()
    # No cards are passed: OpenSpiel 2.0.2's ISMCTS crashes if it has to pass after another seat.
    ours.deal_hands([[dealt.face[card] for card in dealt.zones[HAND + seat]] for seat in range(4)], 0)
    theirs.apply_action(0)
    action_for = {theirs.action_to_string(0, action): action for action in range(52)}
    for at in range(52):
        theirs.apply_action(action_for[ours.name_of(ours.zones[HAND + at % 4][at // 4])])
    hard = SearchBot(game, number, tactics_for(game), HEARTS_SIMULATIONS)
    rival: pyspiel.Bot = spiel_ismcts(number, HEARTS_SIMULATIONS, exploration)
    while not ours.over:
        window = cardwright.Window(ours, ours.to_act[0])
        moves = {action_for[window.say(move).split()[1]]: move for move in window.moves}
        if window.seat % 2 == number % 2:
            action = action_for[window.say(hard.choose(window)).split()[1]]
        else:
            action = rival.step(theirs)
        ours.apply(window.seat, moves[action])
        theirs.apply_action(action)
    return fmean(ours.scores[number % 2 :: 2]), fmean(ours.scores[1 - number % 2 :: 2])


def estimate(values: list[float]) -> tuple[float, float]:
    """The mean and its 95% margin. The two games of a deal aren't independent, so they count as one."""
    deals = [fmean(values[at : at + 2]) for at in range(0, len(values), 2)]
    return fmean(deals), 1.96 * stdev(deals) / math.sqrt(len(deals))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="words that a line's title must have, such as 'sonic hard'")
    parser.add_argument("--scale", type=float, default=1.0, help="a share of the usual number of games")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--exploration", type=float, default=26.0, help="for OpenSpiel: the best of 3, 10 and 26")
    asked = parser.parse_args()

    def results(title: str, play: Callable[[int], tuple], games: int) -> list[tuple]:
        if not all(word in title for word in asked.only.split()):
            return []
        numbers = range(2 * asked.seed, 2 * (asked.seed + max(2, int(games * asked.scale / 2))))
        with ProcessPoolExecutor(asked.workers) as pool:
            played = list(pool.map(play, numbers, chunksize=max(1, games // 100)))
        print(f"{title}, {len(played)} games: ", end="")
        return played

    for name, first, second, games in DUELS:
        if played := results(f"{name}: {first} against {second}", partial(duel, name, first, second), games):
            rates = [estimate(list(wins)) for wins in zip(*played, strict=True)]
            print(" against ".join(f"{rate:.1%} ± {margin:.1%}" for rate, margin in rates), flush=True)
    if played := results("hearts: hard against OpenSpiel's ISMCTS", partial(hearts_deal, asked.exploration), 200):
        points = [estimate(list(taken)) for taken in zip(*played, strict=True)]
        print(" against ".join(f"{mean:.2f} ± {margin:.2f}" for mean, margin in points), "points a seat")


if __name__ == "__main__":
    main()
