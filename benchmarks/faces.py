"""How long a starter set takes to draw and to print, in CPU time. Run with --short for Mosh Pit alone."""

import os
import sys
from pathlib import Path
from statistics import mean

from cardwright.catalogue.games import open_box, starter_set
from cardwright.faces.render import face_svg
from cardwright.printing.paper import print_pdf
from cardwright.printing.pngs import print_pngs
from cardwright.printing.tabletop_simulator import print_tts

FORMATS = {
    "pdf": print_pdf,
    "png": print_pngs,
    "tts": lambda faces, style: print_tts(faces, style, Path("deck.json")),
}


def cpu_seconds() -> float:
    """Of this process, and of its workers that have ended."""
    return sum(os.times()[:4])


def measure(game: str) -> None:
    faces, style = starter_set(game), open_box(game).style
    start = cpu_seconds()
    sizes = [len(face_svg(face, style)) for face in faces]
    each = (cpu_seconds() - start) / len(faces)
    print(f"{game}: {len(faces)} faces, {each * 1000:.1f} ms and {mean(sizes) / 1000:.0f} kB each as SVG")
    for name, make in FORMATS.items():
        start = cpu_seconds()
        printed = make(faces, style)
        each, megabytes = (cpu_seconds() - start) / printed.cards, sum(map(len, printed.files.values())) / 1e6
        print(f"  {name}: {printed.cards} cards, {each * 1000:.0f} ms each, {megabytes:.1f} MB")


if __name__ == "__main__":
    measure("mosh-pit" if "--short" in sys.argv else "sonic-boom")
