"""The lab's figures: python benchmarks/lab.py {workers,report,memory,alarms} [--short]

Run it on the compiled build, with nothing else using the machine. All but `alarms` time the real command.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardwright import Game
from cardwright.cards.sheet import read_text
from cardwright.games.shelf import open_box
from cardwright.lab.balance import Balance
from cardwright.lab.plan import experiment
from cardwright.lab.runner import run
from cardwright.lab.stats import FALSE_ALARMS, rate
from cardwright.lab.tally import Census


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    # The most that any one process held, workers included.
    megabytes: float
    output: bytes


def command(*arguments: object) -> Usage:
    began = time.perf_counter()
    line = [sys.executable, "-c", "from cardwright.cli.main import run; run()", *map(str, arguments)]
    with subprocess.Popen(line, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, used = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"cardwright {arguments[0]} failed.")
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Usage(time.perf_counter() - began, used.ru_utime + used.ru_stime, megabytes, output)


def workers(short: bool) -> None:
    games = 4000 if short else 50_000
    one, two = (command("balance", "sonic-boom", "--games", games, "--workers", count, "--json") for count in (1, 2))
    print(f"{games:,} games of Sonic Boom: one worker {one.seconds:.1f} s, two {two.seconds:.1f} s")
    print(f"CPU time: {one.cpu_seconds:.1f} s and {two.cpu_seconds:.1f} s")
    print(
        f"Speed-up {one.seconds / two.seconds:.2f}×. Results are {'equal' if one.output == two.output else 'UNEQUAL'}."
    )


def report(short: bool) -> None:
    games = 10_000 if short else 100_000
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "report.html")
        used = command("balance", "sonic-boom", "--games", games, "--workers", 2, "--report", path)
        print(used.output.decode())
        print(f"A report on {games:,} games of Sonic Boom: {used.seconds:.1f} s, {used.cpu_seconds:.1f} s of CPU")
        print(f"The file is {path.stat().st_size / 2**20:.1f} MB.")


def memory(short: bool) -> None:
    """Random Mosh Pit games are the quickest to play, and go through all the same counting and CSV."""
    for games in (10_000, 100_000) if short else (100_000, 1_000_000):
        used = command("balance", "mosh-pit", "--bots", "random", "--games", games, "--csv", os.devnull, "--json")
        print(f"{games:>9,} games: at most {used.megabytes:.1f} MB in any process, in {used.seconds:.0f} s")


@cache
def identical_cards(planted: bool) -> Game:
    """Sonic Boom with 135 cards that differ only in name, but for Chaos being Chaos. Low health keeps games short."""
    rows = [f"Twin {number},creature,animal,8,8," for number in range(115)]
    rows += [f"Gust {number},chaos,,,,Gain 1 health." for number in range(20)]
    if planted:
        rows[50] = "Planted,creature,animal,40,40,"
    box = open_box("sonic-boom")
    sheet = read_text("\n".join(["name,type,species,attack,defense,text", *rows]), box.sheet)
    return box.build(sheet.playable(), options={"health": 10})


def small_balance(seed: int, planted: bool) -> Balance:
    plan = experiment(identical_cards(planted), seed=seed, watched=0)
    return Balance(plan, run(Census(plan), 2000 if planted else 1000))


def raises_an_alarm(seed: int) -> bool:
    effects = small_balance(seed, planted=False).effects
    assert all(effect.measured for effect in effects)
    return any(effect.change.beyond(0) for effect in effects)


def finds_the_plant(seed: int) -> bool:
    figures = small_balance(seed, planted=True)
    return figures.name(figures.effects[0].face) == "Planted"


def alarms(short: bool) -> None:
    seeds = 20 if short else 300
    with ProcessPoolExecutor() as pool:
        raised = sum(pool.map(raises_an_alarm, range(seeds)))
        found = sum(pool.map(finds_the_plant, range(seeds // 15)))
    share = rate(raised, seeds)
    print(f"135 identical cards, 1,000 games a seed: some card was called uneven for {raised} of {seeds} seeds")
    print(f"That is {share.value:.1%} ({share.low:.1%} to {share.high:.1%}); the stated rate is {FALSE_ALARMS:.0%}.")
    print(f"A planted card, 2,000 games a seed: ranked first for {found} of {seeds // 15} seeds")


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (workers, report, memory, alarms)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--short", action="store_true", help="a quick run, too small to quote")
    asked = parser.parse_args()
    measures[asked.measure](asked.short)
