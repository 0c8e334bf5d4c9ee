"""Printing a project with the choices of `cardwright print`, and showing a sheet first."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from cardwright.catalogue.games import cards_in
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.engine.narrator import loosely
from cardwright.faces.sizes import UNITS
from cardwright.faces.style import Style
from cardwright.printing import selection
from cardwright.printing.contents import contents, counted
from cardwright.printing.leaflet import bound_together, print_leaflet
from cardwright.printing.paper import A_PAGE_EACH, PAPERS, Paper, grid_for, print_pdf
from cardwright.records.changes import Json
from cardwright.server.projects.snapshot import Snapshot, Table
from cardwright.server.workshop.jobs import MOST_CARDS_PRINTED, without_options
from cardwright.sheets.archive import pack
from cardwright.sheets.packs import PackFormat

PREVIEW_PIXELS = 1300
MOST_NOTES = 20

Millimetres = Annotated[float, Field(allow_inf_nan=False)]


class PrintOrder(BaseModel):
    format: Literal["pdf", "png", "tts"] = "pdf"
    host: Annotated[str, Field(max_length=1000)] = ""
    paper: str = "a4"
    backs: Literal["", "duplex", "fold"] = ""
    gutter: Millimetres = 0
    right: Millimetres = 0
    down: Millimetres = 0
    # "own" is an expansion's cards without the starter set's.
    which: Literal["all", "own", "only", "where", "deck", "list", "changed", "packs", "box"] = "own"
    names: list[str] = []
    where: str = ""
    deck: str = ""
    decklist: Annotated[str, Field(max_length=100_000)] = ""
    since: Annotated[int, Field(ge=0, lt=2**40)] = 0
    packs: Annotated[int, Field(ge=1, le=1000)] = 1
    pack_size: Annotated[int, Field(ge=0, le=1000)] = 0
    seed: Annotated[int, Field(ge=0, lt=2**62)] = 1
    players: int | None = None
    options: dict[str, Any] = {}
    tokens: bool = False
    # The one to preview, from 0.
    sheet: Annotated[int, Field(ge=0)] = 0

    def sheets(self) -> Paper:
        """Choices that don't go with the paper or the backs are passed over, since the page hides them."""
        if self.format != "pdf" or self.paper == A_PAGE_EACH:
            return Paper(A_PAGE_EACH, duplex=self.format != "pdf" or self.backs == "duplex")
        is_duplex, mm = self.backs == "duplex", UNITS["mm"]
        offset = (self.right * mm, self.down * mm) if is_duplex else (0, 0)
        return Paper(self.paper, is_duplex, self.backs == "fold", self.gutter * mm, offset)


@dataclass(frozen=True)
class Job:
    cards: Sequence[Face]
    style: Style
    notes: list[str]
    decks: list[str]


def job_for(snapshot: Snapshot, order: PrintOrder, earlier: Snapshot | None) -> Job:
    """A card with a fault is left out with a note, unless all that is wrong is its text."""
    document, box = snapshot.document, snapshot.box
    is_partial = document.kind == "expansion" and order.which in ("own", "changed")
    table = Table(snapshot.table.columns, document.cards) if is_partial else snapshot.table
    sheet = snapshot.read(table, for_print=True)
    faces: Sequence[Face] = sheet.faces if document.cards or document.has_game or not box else cards_in(box)
    if not faces:
        raise CardwrightError(str(replace(sheet.faults[0], cell="")) if sheet.faults else "There are no cards yet.")
    style, notes = snapshot.style_of(sheet, faces)
    notes += [str(replace(fault, cell="")) for fault in sheet.faults if fault.cell]
    decks = selection.decks_in(faces)
    cards = chosen(snapshot, faces, order, list(decks))
    if earlier and not (
        cards := selection.changed_since(cards, earlier.read(earlier.table, for_print=True).faces, style)
    ):
        raise CardwrightError("No card looks different from how it did in that version.")
    if box and order.tokens and order.which != "box":
        whole = snapshot.playing()[1]
        cards = [*cards, *(face for face in box.build(whole).faces[len(whole) :] if face.word("type") == "token")]
    return Job(cards, style, notes, list(decks))


def chosen(snapshot: Snapshot, faces: Sequence[Face], order: PrintOrder, decks: list[str]) -> Sequence[Face]:
    box = snapshot.box
    match order.which:
        case "only" if not order.names:
            raise CardwrightError("Tick the cards to print.")
        case "only":
            return selection.only(faces, order.names)
        case "where":
            return selection.where(faces, [order.where])
        # Any other name would be taken for a file's.
        case "deck" if loosely(order.deck) not in map(loosely, decks):
            raise CardwrightError("Choose a deck." if decks else "No column of these cards names a deck.")
        case "deck":
            return selection.in_decks(faces, [order.deck])
        case "list" if not order.decklist.strip():
            raise CardwrightError("Paste a deck list, with a card on each line.")
        case "list":
            return selection.in_list(faces, order.decklist)
        case "packs":
            usual = box.sheet.packs if box and box.sheet else PackFormat()
            wanted = PackFormat(order.pack_size) if order.pack_size else usual
            return selection.in_packs(faces, wanted, order.packs, order.seed)
        case "box":
            box, whole = snapshot.playing()
            return contents(box, whole if box.rulebook else faces, order.players, order.options)
    return faces


def copies(cards: Sequence[Face]) -> list[Face]:
    return [face for face in cards for _ in range(face.number("count", 1))]


def preview(job: Job, order: PrintOrder) -> Json:
    """One sheet of the PDF itself, as a picture of each of its sides."""
    import pypdfium2

    paper, cards = order.sheets(), copies(job.cards)
    grid = None if paper.name == A_PAGE_EACH else grid_for(job.style.size, paper)
    fit = len(grid.xs) * len(grid.ys) if grid else 1
    sheets = ceil(len(cards) / fit)
    shown = max(0, min(order.sheet, sheets - 1))
    some = [counted(face, len(list(run))) for face, run in groupby(cards[shown * fit : (shown + 1) * fit])]
    printed, sides = print_pdf(some, job.style, paper), []
    with pypdfium2.PdfDocument(printed.files["cards.pdf"]) as document:
        for page in document:
            out = io.BytesIO()
            page.render(PREVIEW_PIXELS / max(page.get_size())).to_pil().convert("RGB").save(out, "JPEG", quality=88)
            sides.append(f"data:image/jpeg;base64,{base64.b64encode(out.getvalue()).decode()}")
    notes = worded([*job.notes, *printed.warnings])
    return {"cards": len(cards), "sheets": sheets, "sheet": shown, "sides": sides, "notes": notes, "decks": job.decks}


def printed_file(snapshot: Snapshot, job: Job, order: PrintOrder) -> tuple[bytes, list[str]]:
    """A PDF, or a zip of pictures; and warnings."""
    if len(copies(job.cards)) > MOST_CARDS_PRINTED:
        raise CardwrightError(f"The limit here is {MOST_CARDS_PRINTED:,} cards. For more, use cardwright print.")
    paper, box, leaflet = order.sheets(), snapshot.box, None
    if box and order.which == "box" and (rules := box.rules_page()):
        leaflet = print_leaflet(rules, job.cards, box.read_players(order.players), PAPERS.get(paper.name, PAPERS["a4"]))
    if order.format == "pdf":
        printed = print_pdf(job.cards, job.style, paper)
        if not leaflet or paper.name in PAPERS:
            pdf = printed.files["cards.pdf"]
            return bound_together(pdf, leaflet) if leaflet else pdf, worded(printed.warnings)
    elif order.format == "png":
        from cardwright.printing.pngs import print_pngs

        printed = print_pngs(job.cards, job.style)
    else:
        from cardwright.printing.tabletop_simulator import print_tts

        if not order.host.lower().startswith(("http://", "https://")):
            raise CardwrightError("Give the address of the folder that will hold the pictures, from https:// on.")
        printed = print_tts(job.cards, job.style, Path("cards.json"), order.host)
    return pack(printed.files | ({"rules.pdf": leaflet} if leaflet else {})).read(), worded(printed.warnings)


def worded(notes: list[str]) -> list[str]:
    shown = [without_options(note)[:300] for note in dict.fromkeys(notes)]
    return shown[:MOST_NOTES] + [f"There are {len(shown) - MOST_NOTES} more notes."] * (len(shown) > MOST_NOTES)
