"""The lab's figures: python benchmarks/lab.py MEASURE [--short]

Run it on the compiled build, with nothing else using the machine. Timings are of the real command.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from threadpoolctl import threadpool_limits

from cardwright import Game
from cardwright.catalogue.games import load, open_box, starter_set
from cardwright.engine.face import Face
from cardwright.engine.rng import seeded
from cardwright.lab.balance import Balance
from cardwright.lab.card_effects import Columns, Holdings, card_effects
from cardwright.lab.findings import Level, findings
from cardwright.lab.loops import find_loops
from cardwright.lab.plan import experiment
from cardwright.lab.runner import Runner, run
from cardwright.lab.stats import rate
from cardwright.lab.tally import Census
from cardwright.lab.workers import crew_of
from cardwright.sheets.export import write_sheet
from cardwright.sheets.sheet import read_text

DECK_GAMES = ("sonic-boom", "monster-fighters")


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


def focus(short: bool) -> None:
    for name in DECK_GAMES:
        trial = experiment(load(name)).experiment
        cards = [card.name for face in trial.prices or trial.groups if (card := trial.game.faces[face]).word("text")]
        time_focus(name, "cards", cards[:: len(cards) // 12][:12], short)
    others = ["Brakka", "Odile", "Mab", "Villager", "Sprite", "Messenger"]
    time_focus(name, "heroes, starting cards and market cards", [*others, *cards[:6]], short)


def time_focus(name: str, what: str, cards: list[str], short: bool) -> None:
    used = command("balance", name, "--focus", *cards, *(("--games", 2000) if short else ()), "--workers", 2, "--json")
    reach = max(card["high"] - card["low"] for card in json.loads(used.output)["cards"]) / 2
    print(f"{name}: 12 {what} to ±{100 * reach:.2f} in {used.seconds:.1f} s, {used.cpu_seconds:.1f} s of CPU")


def scaling(short: bool) -> None:
    """Copies of the starter cards, under other names."""
    starter = starter_set("sonic-boom")
    for size in (135, 500) if short else (135, 1000, 5000):
        rows = [starter[at % 135].columns | {"name": f"Card {at}", "decks": ""} for at in range(size)]
        with tempfile.TemporaryDirectory() as folder:
            sheet = Path(folder, "cards.csv")
            sheet.write_bytes(write_sheet([Face(row) for row in rows], ".csv", list(rows[0])))
            used = command("balance", "sonic-boom", "--cards", sheet, "--games", 1000, "--workers", 1, "--json")
        print(f"{size:>5,} cards, 1,000 games: {used.cpu_seconds:.1f} s of CPU and {used.megabytes:.0f} MB")


def tuning(short: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        planted, tuned = Path(folder, "planted.csv"), Path(folder, "tuned.csv")
        planted.write_text("name,type,text\nDoom,sorcery,Deal 45 damage to your opponent.\n")
        starter, size = ("sonic-boom", "--cards", "starter", "--cards"), ("--games", 1000) if short else ()
        used = command("tune", *starter, planted, "-o", tuned, *size)
        print(f"{used.output.decode()}Tuning took {used.cpu_seconds:.0f} s of CPU. An independent run:")
        print(command("balance", *starter, tuned, "--seed", 77, *size, "--json").output.decode())


def loops(short: bool) -> None:
    """Every starter card gets the search that a default run gives to each of twelve."""
    for name in DECK_GAMES:
        game = load(name)
        faces = [game.faces[face] for face in experiment(game).experiment.groups]
        cards = [face.name for face in faces if face.word("text")][:: 10 if short else 1]
        plans = [experiment(game, focus=cards[at : at + 12]) for at in range(0, len(cards), 12)]
        with Runner(crew_of(None)) as runner:
            found = [loop for plan in plans for loop in find_loops(runner, plan, 20_000)]
        print(f"{name}: {len(found)} of {len(cards)} cards have a line that surely beats the bots' own play")
        for line, gain in found:
            print(f"  {game.faces[line.face].name}: {line}: {gain.value:+.1%} ± {gain.reach:.1%}")


def starter_warnings(name: str, games: int, seed: int) -> list[str]:
    plan = experiment(load(name), seed=seed)
    warnings = [it.title for it in findings(Balance(plan, run(Census(plan), games))) if it.level is Level.WARNING]
    return [title for title in warnings if not title.startswith("Going ")]


def starters(short: bool) -> None:
    """Runs short enough that luck is large beside a warning's margin."""
    for name in DECK_GAMES:
        warns = partial(starter_warnings, name, 1000)
        count_seeds(warns, 2 if short else 20, f"{name}, 1,000 games: a warning on anything but the order of play")


@cache
def identical_cards(planted: bool) -> Game:
    """Sonic Boom with 135 cards that differ only in name, but for Chaos being Chaos. Low health keeps games short."""
    rows = [f"Twin {number},creature,animal,8,8," for number in range(115)]
    rows += [f"Gust {number},chaos,,,,Gain 1 health." for number in range(20)]
    if planted:
        rows[50] = "Planted,sorcery,,,,Deal 100 damage to your opponent."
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


def tosses_raise_an_alarm(seed: int) -> bool:
    """The same decks and regression, with a coin in place of each game, which is quick enough for many more seeds."""
    game, lots = identical_cards(planted=False), seeded(seed)
    holdings = Holdings(game.players, Columns(len(game.faces)))
    with threadpool_limits(1):
        holdings.count([([game.random_deck(lots), game.random_deck(lots)], (lots.below(2),)) for _ in range(1000)])
    return any(effect.change.beyond(0) for effect in card_effects(holdings, open_box(game.name).experiment(game)))


def count_seeds(holds: Callable[[int], object], seeds: int, what: str) -> None:
    with ProcessPoolExecutor() as pool:
        count = sum(map(bool, pool.map(holds, range(seeds))))
    share = rate(count, seeds)
    print(f"{what} for {count:,} of {seeds:,} seeds: {share.value:.1%} ({share.low:.1%} to {share.high:.1%})")


def alarms(short: bool) -> None:
    count_seeds(raises_an_alarm, 10 if short else 300, "135 identical cards, 1,000 games: a false alarm")


def tosses(short: bool) -> None:
    count_seeds(tosses_raise_an_alarm, 100 if short else 2000, "135 cards, 1,000 coin tosses: a false alarm")


def planted(short: bool) -> None:
    count_seeds(finds_the_plant, 2 if short else 10, "135 cards, 2,000 games: the planted card ranked first")


if __name__ == "__main__":
    known = (workers, report, memory, focus, scaling, tuning, loops, starters, alarms, tosses, planted)
    measures = {measure.__name__: measure for measure in known}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--short", action="store_true", help="a quick run, too small to quote")
    asked = parser.parse_args()
    measures[asked.measure](asked.short)
