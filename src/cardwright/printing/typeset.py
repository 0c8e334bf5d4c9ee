"""Turning drawn cards into a PDF, with typst. Lengths are in hundredths of an inch."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

from cardwright.faces.crops import Sketch
from cardwright.faces.fonts import our_folder
from cardwright.faces.render import document
from cardwright.printing.progress import Progress, cores, no_progress
from cardwright.printing.run import Design
from cardwright.printing.typst_job import Job

# Print shops ask for 300.
PICTURE_PPI = 400


class Placed(NamedTuple):
    """A design with so much `bleed`, with its middle at (x, y), turned clockwise by degrees."""

    design: Design
    x: float
    y: float
    bleed: float = 0
    turn: int = 0


class Mark(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    colour: str = "#000000"
    dash: str = "solid"


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    cards: Sequence[Placed]
    marks: Sequence[Mark] = ()


def typeset(pages: Sequence[Page], progress: Progress = no_progress) -> bytes:
    job = job_for(pages, searchable=True)
    return job.pdf(finished(job.sketches, progress))


def finished(sketches: Sequence[Sketch], progress: Progress) -> Iterator[str]:
    # Pillow lets other threads run while it decodes.
    with ThreadPoolExecutor(cores()) as pool:
        for done, svg in enumerate(pool.map(lambda sketch: sketch.finished(PICTURE_PPI), sketches), 1):
            progress(done, len(sketches))
            yield svg


def job_for(pages: Sequence[Page], searchable: bool = False) -> Job:
    sides = dict.fromkeys((card.design, card.bleed) for page in pages for card in page.cards)
    numbers = {side: number for number, side in enumerate(sides)}

    def describe(card: Placed, is_seen: bool) -> dict[str, object]:
        canvas = card.design.canvas
        view = canvas.card.inset(-card.bleed)
        words = "\n".join(dict.fromkeys(canvas.texts)) if searchable and is_seen else ""
        place = {"x": card.x, "y": card.y, "width": view.width, "height": view.height, "turn": card.turn}
        return {"file": f"{numbers[card.design, card.bleed]}.svg", "words": words, **place}

    def cards_on(page: Page) -> list[dict[str, object]]:
        on_top = {(card.x, card.y): card for card in page.cards}
        return [describe(card, on_top[card.x, card.y] is card) for card in page.cards]

    borrows_fonts = any(design.canvas.foreign for design, _ in sides)
    return Job(
        [{**vars(page), "cards": cards_on(page), "marks": list(map(tuple, page.marks))} for page in pages],
        [document(canvas, name, canvas.card.inset(-bleed)) for (name, canvas), bleed in sides],
        [[numbers[card.design, card.bleed] for card in page.cards] for page in pages],
        [our_folder()] if searchable or borrows_fonts else [],
        borrows_fonts,
    )
