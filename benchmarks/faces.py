"""The CPU time that drawing and printing a card takes. Run with --short for a few cards.

Each figure is for the whole of `cardwright print`, in a process of its own with its workers, divided by the cards.
So it includes starting, reading the sheet and the pictures, and writing the files. The illustrated set has a different
JPEG of 1 MB and 2400 by 1600 pixels on each card: smooth colour under grain, which decodes as slowly as a photograph.
"""

import argparse
import io
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from cardwright.catalogue.games import starter_set

OUTPUTS = {"pdf": "cards.pdf", "png": "card.png", "tts": "deck.json"}
WIDTH, HEIGHT = 2400, 1600
SCENE = (WIDTH + 100, HEIGHT + 100)
TEXT = "**Swift.** When this attacks, draw {} cards and gain 2 {{coin}}. Then discard a card."


def photographs(count: int) -> Iterator[bytes]:
    colours = Image.merge("RGB", [Image.effect_noise((36, 24), 70) for _ in range(3)]).resize(SCENE)
    scene = Image.blend(colours, Image.effect_noise(SCENE, 60).convert("RGB"), 0.08)
    for number in range(count):
        x, y = number % 97, number // 97
        scene.crop((x, y, x + WIDTH, y + HEIGHT)).save(file := io.BytesIO(), "jpeg", quality=90)
        yield file.getvalue()


def illustrated_set(folder: Path, cards: int) -> Path:
    rows = ["name,type,cost,attack,health,text,art"]
    for number, photograph in enumerate(photographs(cards)):
        (folder / f"{number}.jpg").write_bytes(photograph)
        rows.append(f'Wanderer {number},Kind {number % 6},{number % 9},3,4,"{TEXT.format(number)}",{number}.jpg')
    (sheet := folder / "cards.csv").write_text("\n".join(rows), encoding="utf-8")
    return sheet


def measure(label: str, cards: int, kind: str, *arguments: str) -> None:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "cardwright", "print", *arguments, "-o", str(Path(folder, OUTPUTS[kind]))]
        start, process = time.perf_counter(), subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, failed, used = os.wait4(process.pid, 0)
        seconds, size = time.perf_counter() - start, sum(path.stat().st_size for path in Path(folder).iterdir())
    if failed:
        sys.exit(f"{label} couldn't be printed.")
    memory = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(
        f"{label}, {kind}: {cards} cards, {(used.ru_utime + used.ru_stime) / cards * 1000:.0f} ms of CPU each, "
        f"{seconds:.1f} s in all, {size / 1e6:.1f} MB of files, {memory:.0f} MB in the largest process"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true")
    parser.add_argument("--cards", type=int, default=500, help="in the illustrated set")
    parser.add_argument("--layout", action="append", default=[], help="also time its PNGs in this template")
    asked = parser.parse_args()
    game, cards = ("mosh-pit", 2) if asked.short else ("sonic-boom", asked.cards)
    with TemporaryDirectory() as folder:
        sheet = str(illustrated_set(Path(folder), cards))
        for kind in ["png"] if asked.short else OUTPUTS:
            measure(game, sum(face.number("count", 1) for face in starter_set(game)), kind, game)
            measure("photographs", cards, kind, sheet)
        for layout in asked.layout:
            measure(f"photographs in {layout}", cards, "png", sheet, "--layout", layout)


if __name__ == "__main__":
    main()
