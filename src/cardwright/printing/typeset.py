"""Turning drawn cards into PDF and PNG, with typst. Lengths are in inches."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, NamedTuple

from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.faces.canvas import HEIGHT, WIDTH, Area, Canvas
from cardwright.faces.render import document, draw_back, draw_face
from cardwright.faces.style import Style

UNITS_AN_INCH = 100
CARD_WIDTH = WIDTH / UNITS_AN_INCH
CARD_HEIGHT = HEIGHT / UNITS_AN_INCH
MOST_CARDS = 5000


class Design(NamedTuple):
    """A drawn card, and how many to print."""

    name: str
    canvas: Canvas
    copies: int


class Placed(NamedTuple):
    """The part of a design in `view`, with the corner of the card itself at (x, y)."""

    design: Design
    view: Area
    x: float
    y: float


class Mark(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    colour: str


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    cards: Sequence[Placed]
    marks: Sequence[Mark] = field(default_factory=tuple)


@dataclass(frozen=True)
class Printed:
    """Files by name, the number of cards in them, and what the designer should look at before printing."""

    files: dict[str, bytes]
    cards: int
    warnings: list[str]


class Run:
    """A set of cards, drawn and ready for any format."""

    def __init__(self, faces: Sequence[Face], style: Style | None) -> None:
        counts = [max(0, face.number("count", 1)) for face in faces]
        if not sum(counts):
            raise CardwrightError("There are no cards to print. Add a row, or give one a count of 1 or more.")
        if sum(counts) > MOST_CARDS:
            raise CardwrightError(f"That is {sum(counts):,} cards. Print at most {MOST_CARDS:,} at a time.")
        self.designs = [
            Design(face.name, draw_face(face, style), count) for face, count in zip(faces, counts, strict=True) if count
        ]
        self.cards = [design for design in self.designs for _ in range(design.copies)]
        self.back = Design("Back", draw_back(style), 1)

    def printed(self, files: dict[str, bytes]) -> Printed:
        warnings = []
        for name, canvas, _ in self.designs:
            warnings += [
                f"{name}: the text that starts “{text[:30]}” doesn't fit even in the smallest type, "
                "so it ends in “…”. Shorten it."
                for text in canvas.cut_short
            ]
            if canvas.foreign:
                warnings.append(
                    f"{name}: the card font has no glyph for {' '.join(sorted(canvas.foreign))}. "
                    "This computer's fonts stand in if they can, so check for empty boxes."
                )
        return Printed(files, len(self.cards), warnings)


def typeset(pages: Sequence[Page], kind: Literal["pdf", "png"], ppi: float | None = None) -> list[bytes]:
    """One PDF, or a PNG for each page."""
    import typst

    with TemporaryDirectory() as name:
        folder = Path(name)
        files: dict[tuple[Canvas, Area], str] = {}

        def describe(card: Placed) -> dict[str, object]:
            canvas = card.design.canvas
            if (canvas, card.view) not in files:
                files[canvas, card.view] = file = f"{len(files)}.svg"
                (folder / file).write_text(document(canvas, card.design.name, card.view), encoding="utf-8")
            x, y, width, height = (length / UNITS_AN_INCH for length in card.view)
            words = "\n".join(dict.fromkeys(canvas.texts)) if kind == "pdf" else ""
            place = {"x": card.x + x, "y": card.y + y, "width": width, "height": height}
            return {"file": files[canvas, card.view], "words": words, **place}

        job = [{**vars(page), "cards": [describe(card) for card in page.cards]} for page in pages]
        (folder / "job.json").write_text(json.dumps(job), encoding="utf-8")
        (folder / "pages.typ").write_bytes(Path(__file__).with_name("pages.typ").read_bytes())
        borrows_fonts = any(canvas.foreign for canvas, _ in files)
        compiler = typst.Compiler(folder / "pages.typ", ignore_system_fonts=not borrows_fonts)
        try:
            output = compiler.compile(format=kind, ppi=ppi, pdf_tags=False)
        except typst.TypstError as error:
            raise CardwrightError(f"The cards couldn't be printed: {error.message}. Check their pictures.") from error
    assert output is not None
    return output if isinstance(output, list) else [output]
