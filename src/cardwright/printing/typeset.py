"""Turning drawn cards into a PDF, with typst. Lengths are in hundredths of an inch."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from cardwright.engine.errors import CardwrightError
from cardwright.faces.canvas import Canvas
from cardwright.faces.fonts import our_folder
from cardwright.faces.render import document
from cardwright.printing.run import Design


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


def typeset(pages: Sequence[Page], searchable: bool = True) -> bytes:
    with TemporaryDirectory() as name:
        files: dict[tuple[Canvas, float], str] = {}

        def describe(card: Placed, is_seen: bool) -> dict[str, object]:
            canvas = card.design.canvas
            view = canvas.card.inset(-card.bleed)
            if (canvas, card.bleed) not in files:
                files[canvas, card.bleed] = file = f"{len(files)}.svg"
                Path(name, file).write_text(document(canvas, card.design.name, view), encoding="utf-8")
            words = "\n".join(dict.fromkeys(canvas.texts)) if searchable and is_seen else ""
            place = {"x": card.x, "y": card.y, "width": view.width, "height": view.height, "turn": card.turn}
            return {"file": files[canvas, card.bleed], "words": words, **place}

        def cards_on(page: Page) -> list[dict[str, object]]:
            on_top = {(card.x, card.y): card for card in page.cards}
            return [describe(card, on_top[card.x, card.y] is card) for card in page.cards]

        job = [{**vars(page), "cards": cards_on(page)} for page in pages]
        return compiled("pages.typ", {"pages": job}, Path(name), any(canvas.foreign for canvas, _ in files))


def compiled(source: str, job: Mapping[str, object], folder: Path, borrows_fonts: bool) -> bytes:
    """Run one of our typst files on a job, in a folder that is all that it can read."""
    import typst

    (folder / "job.json").write_text(json.dumps(job), encoding="utf-8")
    (folder / source).write_bytes(Path(__file__).with_name(source).read_bytes())
    compiler = typst.Compiler(folder / source, font_paths=[our_folder()], ignore_system_fonts=not borrows_fonts)
    try:
        pdf = compiler.compile(format="pdf", pdf_tags=False)
    except typst.TypstError as error:
        raise CardwrightError(f"The cards couldn't be printed: {error.message}. Check their pictures.") from error
    assert isinstance(pdf, bytes)
    return pdf
