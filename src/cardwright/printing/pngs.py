"""Cards as pictures for a print service."""

from __future__ import annotations

import re
from collections.abc import Sequence

from cardwright.engine.face import Face
from cardwright.faces.canvas import BLEED
from cardwright.faces.sizes import UNITS_AN_INCH
from cardwright.faces.style import Style
from cardwright.printing.progress import Progress, no_progress
from cardwright.printing.raster import rasterise
from cardwright.printing.run import Printed, Run
from cardwright.printing.typeset import Page, Placed
from cardwright.sheets.layout import fresh_name

PPI = 300


def print_pngs(faces: Sequence[Face], style: Style | None = None, progress: Progress = no_progress) -> Printed:
    """A numbered picture for every copy of every card, bleed included, and one of each back."""
    run = Run(faces, style)
    _, _, width, height = run.area.inset(-BLEED)
    backs = list(run.backs.values())
    designs = [*(card.front for card in run.kinds), *backs]
    pages = [Page(width, height, [Placed(each, width / 2, height / 2, BLEED)]) for each in designs]
    pixels = round(width * PPI / UNITS_AN_INCH), round(height * PPI / UNITS_AN_INCH)
    pictures = dict(zip(designs, rasterise(pages, [pixels] * len(designs), PPI, progress), strict=True))
    digits = max(3, len(str(len(run.cards))))
    files = {
        f"{at:0{digits}}-{slug(card.front.name)}.png": pictures[card.front] for at, card in enumerate(run.cards, 1)
    }
    taken: set[str] = set()
    for back in backs:
        # Backs that no column tells apart go by the first card to have each.
        first = next(card.front.name for card in run.cards if card.back is back)
        name = f"back-{slug(back.name or first)}" if len(backs) > 1 and (back.name or "back" in taken) else "back"
        files[f"{fresh_name(name, taken).replace(' ', '-')}.png"] = pictures[back]
    return run.printed(files)


def slug(name: str) -> str:
    """A card's name, made safe as part of a file's."""
    return "-".join(re.findall(r"[^\W_]+", name.lower()))[:40] or "card"
