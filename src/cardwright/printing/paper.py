"""Cards on paper: a PDF to cut up at home, and PNGs for a print service."""

from __future__ import annotations

import re
import struct
import zlib
from collections.abc import Iterator, Sequence
from itertools import product

from cardwright.engine.errors import unknown
from cardwright.engine.face import Face
from cardwright.faces.canvas import BLEED, CARD, WITH_BLEED
from cardwright.faces.style import Style
from cardwright.printing.typeset import (
    CARD_HEIGHT,
    CARD_WIDTH,
    UNITS_AN_INCH,
    Mark,
    Page,
    Placed,
    Printed,
    Run,
    typeset,
)

# In inches, as are all lengths here.
PAPERS = {"a4": (210 / 25.4, 297 / 25.4), "letter": (8.5, 11.0)}
ACROSS = DOWN = 3
MARK_GAP = 0.03
CROSS_ARM = 0.04
PNG_PPI = 300
# The length of the signature and the first chunk.
PNG_HEADER = 33


def print_pdf(faces: Sequence[Face], style: Style | None = None, paper: str = "a4", duplex: bool = False) -> Printed:
    """`cards.pdf`: nine poker cards a page. With `duplex`, each page is followed by its backs, for a long-edge flip."""
    if paper not in PAPERS:
        raise unknown("paper", paper, PAPERS)
    width, height = PAPERS[paper]
    xs = [width / 2 + (line - ACROSS / 2) * CARD_WIDTH for line in range(ACROSS + 1)]
    ys = [height / 2 + (line - DOWN / 2) * CARD_HEIGHT for line in range(DOWN + 1)]
    corners = [(x, y) for y, x in product(ys[:-1], xs[:-1])]
    run = Run(faces, style)
    pages = []
    for start in range(0, len(run.cards), len(corners)):
        fronts = [Placed(design, CARD, x, y) for design, (x, y) in zip(run.cards[start:], corners, strict=False)]
        pages.append(Page(width, height, fronts, list(cut_marks(xs, ys, width, height))))
        if duplex:
            # Printers seldom line up the two sides exactly, so the backs lie on their own bleed.
            backs = [
                Placed(run.back, view, width - CARD_WIDTH - front.x, front.y)
                for view in (WITH_BLEED, CARD)
                for front in fronts
            ]
            pages.append(Page(width, height, backs))
    return run.printed({"cards.pdf": typeset(pages, "pdf")[0]})


def cut_marks(xs: Sequence[float], ys: Sequence[float], width: float, height: float) -> Iterator[Mark]:
    """Lines in the margins, and crosses at the cards' corners, which outlast the first cut and a wide margin."""
    for x in xs:
        yield Mark(x, 0, x, ys[0] - MARK_GAP, "#000000")
        yield Mark(x, ys[-1] + MARK_GAP, x, height, "#000000")
    for y in ys:
        yield Mark(0, y, xs[0] - MARK_GAP, y, "#000000")
        yield Mark(xs[-1] + MARK_GAP, y, width, y, "#000000")
    for x, y in product(xs, ys):
        yield Mark(x - CROSS_ARM, y, x + CROSS_ARM, y, "#a0a0a0")
        yield Mark(x, y - CROSS_ARM, x, y + CROSS_ARM, "#a0a0a0")


def print_pngs(faces: Sequence[Face], style: Style | None = None) -> Printed:
    """A numbered 825×1125 picture for every copy of every card, bleed included, and `back.png`."""
    run = Run(faces, style)
    bleed = BLEED / UNITS_AN_INCH
    pages = [
        Page(CARD_WIDTH + 2 * bleed, CARD_HEIGHT + 2 * bleed, [Placed(design, WITH_BLEED, bleed, bleed)])
        for design in [*run.designs, run.back]
    ]
    *fronts, back = map(with_resolution, typeset(pages, "png", PNG_PPI))
    pictures = dict(zip(run.designs, fronts, strict=True))
    digits = max(3, len(str(len(run.cards))))
    files = {f"{at:0{digits}}-{slug(card.name)}.png": pictures[card] for at, card in enumerate(run.cards, 1)}
    return run.printed({**files, "back.png": back})


def with_resolution(png: bytes) -> bytes:
    """Add the chunk that gives a PNG its size on paper. typst leaves it out, and re-encoding would be slow."""
    pixels_a_metre = round(PNG_PPI / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", pixels_a_metre, pixels_a_metre, 1)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:PNG_HEADER] + framed + png[PNG_HEADER:]


def slug(name: str) -> str:
    """A card's name, made safe as part of a file's."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:40] or "card"
