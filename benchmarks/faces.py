"""How long the starter sets take to draw and to print, in CPU time. Run with --short for Mosh Pit alone."""

import sys
from pathlib import Path
from statistics import mean
from time import process_time

from cardwright.catalogue.games import open_box, starter_set
from cardwright.faces.render import face_svg
from cardwright.printing.paper import print_pdf, print_pngs
from cardwright.printing.tabletop_simulator import print_tts

FORMATS = {
    "pdf": print_pdf,
    "png": print_pngs,
    "tts": lambda faces, style: print_tts(faces, style, Path("deck.json")),
}


def measure(game: str) -> None:
    faces, style = starter_set(game), open_box(game).style
    start = process_time()
    sizes = [len(face_svg(face, style)) for face in faces]
    each = (process_time() - start) / len(faces)
    print(f"{game}: {len(faces)} faces, {each * 1000:.1f} ms and {mean(sizes) / 1000:.0f} kB each as SVG")
    for name, make in FORMATS.items():
        start = process_time()
        printed = make(faces, style)
        megabytes = sum(map(len, printed.files.values())) / 1e6
        print(f"  {name}: {printed.cards} cards, {process_time() - start:.1f} s, {megabytes:.1f} MB")


if __name__ == "__main__":
    measure("mosh-pit" if "--short" in sys.argv else "sonic-boom")
