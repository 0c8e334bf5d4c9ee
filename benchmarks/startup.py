"""How long the command line takes to start, and to read each starter set. The target for --help is 0.3 s."""

import argparse
import os
import subprocess
import sys
import time

from cardwright.catalogue.games import open_box
from cardwright.catalogue.sets import sheet_formats


def best_of(runs: int, *arguments: str) -> tuple[float, float]:
    """The least wall time and processor time of a whole command, in seconds."""
    walls, processors = [], []
    for _ in range(runs):
        start, before = time.perf_counter(), os.times()
        subprocess.run([sys.executable, "-m", "cardwright", *arguments], check=True, capture_output=True)
        walls.append(time.perf_counter() - start)
        after = os.times()
        processors.append(after.children_user + after.children_system - before.children_user - before.children_system)
    return min(walls), min(processors)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    commands = {"--help": ["--help"]}
    for game in sheet_formats():
        commands[f"cards check, {game}"] = ["cards", "check", str(open_box(game).cards), "--game", game]
    for name, arguments in commands.items():
        wall, processor = best_of(runs, *arguments)
        print(f"{name:32} {wall:.2f} s ({processor:.2f} s of processor time)")
