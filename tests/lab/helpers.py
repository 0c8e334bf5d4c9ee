"""Runs for the lab's tests, and bots that misbehave."""

import os
import signal
from pathlib import Path

from cardwright import Bot, Game, Window
from cardwright.lab.balance import Balance
from cardwright.lab.plan import experiment
from cardwright.lab.runner import run
from cardwright.lab.tally import Census, Tally


def balance(game: Game, games: int, seed: int = 0, bot: str = "random") -> Balance:
    plan = experiment(game, [bot], seed=seed)
    return Balance(plan, run(Census(plan), games))


def contents(tally: Tally) -> dict[str, object]:
    """Everything in a tally, in a form that compares."""
    holdings, together = tally.holdings, tally.together
    return vars(tally) | {
        "holdings": (holdings.games, holdings.seats.tolist(), holdings.tables.tolist()),
        "together": (together.seats.tolist(), together.wins.tolist()),
    }


class Steady(Bot):
    def choose(self, window: Window) -> int:
        return self.rng.choice(window.moves)


class DiesOnce(Steady):
    """Plays as Steady does, but some way into its work kills the first worker that finds the file $LAB_FUSE."""

    choices = 0

    def choose(self, window: Window) -> int:
        DiesOnce.choices += 1
        if DiesOnce.choices == 500:
            try:
                Path(os.environ["LAB_FUSE"]).unlink()
                os.kill(os.getpid(), signal.SIGKILL)
            except FileNotFoundError:
                pass
        return super().choose(window)


class AlwaysDies(Bot):
    def choose(self, window: Window) -> int:
        os._exit(1)


class Cheats(Bot):
    def choose(self, window: Window) -> int:
        return 10**6


class PressesCtrlC(Steady):
    choices = 0

    def choose(self, window: Window) -> int:
        PressesCtrlC.choices += 1
        if PressesCtrlC.choices == 200:
            signal.raise_signal(signal.SIGINT)
        return super().choose(window)
