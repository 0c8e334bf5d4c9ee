"""Today's bots and speed beside those of an earlier release, which is given as the folder that it is installed in.

The release runs in a process of its own, and follows each game move by move. Both play with the release's sheets.
Speeds are in CPU time.
"""

import argparse
import json
import math
import os
import random
import subprocess
import sys
import time
from functools import cache
from pathlib import Path
from statistics import fmean, median, stdev

import cardwright
from cardwright.bots.driver import play_out

FIRST_SEED = 7_000_000
ROUND_SECONDS = 0.1
SHEETS = Path(__file__).parents[1] / "tests" / "golden" / "612749b"


@cache
def load(name: str, players: int | None = None) -> cardwright.Game:
    sheet = SHEETS / f"{name}.csv"
    return cardwright.load(name, players, cards=sheet if sheet.exists() else None)


class Player:
    """One side of a match, or of a timing. Its methods are called in this process or in the release's."""

    def start(self, name: str, bot: str, seed: int, effort: float) -> None:
        game = load(name, 2)
        self.state, self.bot, self.seconds = game.start(seed), cardwright.make_bot(bot, game, seed), 0.0
        if bot == "hard":
            self.bot.simulations = round(effort * self.bot.simulations)

    def choose(self, moves: list[list[int]]) -> int:
        for seat, move in moves:
            self.state.apply(seat, move)
        started = time.process_time()
        move = self.bot.choose(cardwright.Window(self.state, self.state.to_act[0]))
        self.seconds += time.process_time() - started
        return move

    def thought(self) -> float:
        return self.seconds

    def rate(self, name: str, bot: str, first_seed: int) -> float:
        """Decisions a second at random, since corrected rules change a game's length. For a bot, games a second."""
        game, dice, started, seed, done = load(name), random.Random(0), time.process_time(), first_seed, 0
        while (seconds := time.process_time() - started) < ROUND_SECONDS:
            state, seed = game.start(seed), seed + 1
            if bot != "random":
                play_out(state, [cardwright.make_bot(bot, game, seed) for _ in range(game.players)])
                done += 1
            while not state.over:
                state.apply(state.to_act[0], dice.choice(state.legal(state.to_act[0])))
                done += 1
        return done / seconds


class Release:
    def __init__(self, folder: str) -> None:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        self.process = subprocess.Popen([sys.executable, __file__], env={**os.environ, "PYTHONPATH": folder}, **pipes)

    def call(self, *request: object) -> object:
        print(json.dumps(request), file=self.process.stdin)
        return json.loads(self.process.stdout.readline())


def serve() -> None:
    player = Player()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(player, method)(*arguments)), flush=True)


class Match:
    def __init__(self, release: Release, name: str, bot: str, effort: float) -> None:
        self.release, self.effort = release, effort
        self.terms = name, bot
        # Today's, and then the release's. A forced move doesn't count.
        self.seconds, self.choices = [0.0, 0.0], [0, 0]

    def duel(self, seed: int, our_seat: int) -> float:
        """1 for a win by today's bot, and a half for a draw."""
        ours, untold = Player(), []
        ours.start(*self.terms, seed, self.effort)
        self.release.call("start", *self.terms, seed, self.effort)
        while not (state := ours.state).over:
            seat = state.to_act[0]
            if len(moves := state.legal(seat)) == 1:
                move = moves[0]
            elif seat == our_seat:
                move = ours.choose([])
            else:
                move, untold = self.release.call("choose", untold), []
            self.choices[seat != our_seat] += len(moves) > 1
            state.apply(seat, move)
            untold.append([seat, move])
        self.seconds[0] += ours.thought()
        self.seconds[1] += self.release.call("thought")
        return 0.5 + (state.returns[our_seat] - state.returns[1 - our_seat]) / 4

    def result(self, seeds: range) -> str:
        pairs = [fmean(self.duel(seed, seat) for seat in range(2)) for seed in seeds]
        margin = 1.96 * stdev(pairs) / math.sqrt(len(pairs))
        ours, theirs = (1000 * seconds / count for seconds, count in zip(self.seconds, self.choices, strict=True))
        return f"{fmean(pairs):.1%} ± {margin:.1%} of {2 * len(pairs):,} games, at {ours:.2f} ms a move to {theirs:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--games", nargs="+", default=["sonic-boom", "monster-fighters", "mosh-pit"])
    parser.add_argument("--normal", type=int, default=2000, help="deals, each played from both seats")
    parser.add_argument("--hard", type=int, default=100, help="deals, each played from both seats")
    parser.add_argument("--effort", type=float, default=1.0, help="a share of each `hard` bot's usual playouts")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--timed", type=int, default=31, help="short rounds, taken in turn, of which the median counts")
    asked = parser.parse_args()
    release = Release(asked.folder)
    for name in asked.games:
        for bot in ("random", "normal") if asked.timed else ():
            rounds = [(name, bot, 1000 * number) for number in range(asked.timed)]
            ratio = median(Player().rate(*each) / release.call("rate", *each) for each in rounds)
            print(f"{name}: games of {bot} run at {ratio:.2f}× the release's speed", flush=True)
        for bot, deals in (("normal", asked.normal), ("hard", asked.hard)):
            if deals:
                result = Match(release, name, bot, asked.effort).result(range(asked.seed, asked.seed + deals))
                print(f"{name}: {bot} wins {result}", flush=True)


if __name__ == "__main__":
    main() if sys.argv[1:] else serve()
