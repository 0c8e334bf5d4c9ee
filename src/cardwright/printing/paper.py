"""Cards on paper: sheets to cut up at home, or a page each for a print shop. Lengths are in hundredths of an inch."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.faces.canvas import BLEED
from cardwright.faces.sizes import UNITS, Size
from cardwright.faces.style import Style
from cardwright.printing.progress import Progress, no_progress
from cardwright.printing.run import Card, Printed, Run
from cardwright.printing.typeset import Mark, Page, Placed, typeset

PAPERS = {"a4": Size(210 * UNITS["mm"], 297 * UNITS["mm"]), "letter": Size(850, 1100)}
A_PAGE_EACH = "card"
# Few printers reach nearer the edge.
MARGIN = 20
MARK_GAP = 3
CROSS_ARM = 4
WIDEST_GUTTER, LARGEST_OFFSET = 25 * UNITS["mm"], 10 * UNITS["mm"]


@dataclass(frozen=True)
class Paper:
    """`duplex` puts backs on the next page, moved by `offset`, and `fold` puts them across a fold from the fronts."""

    name: str = "a4"
    duplex: bool = False
    fold: bool = False
    gutter: float = 0
    offset: tuple[float, float] = (0, 0)

    def __post_init__(self) -> None:
        if self.name not in (*PAPERS, A_PAGE_EACH):
            raise unknown("paper", self.name, [*PAPERS, A_PAGE_EACH])
        if self.fold and self.duplex:
            raise CardwrightError("--fold and --duplex are two ways to give cards backs. Choose one.")
        if self.name == A_PAGE_EACH and (self.fold or self.gutter or any(self.offset)):
            raise CardwrightError("--paper card has one card a page, so it takes no --fold, --gutter or --offset.")
        if any(self.offset) and not self.duplex:
            raise CardwrightError("--offset moves the backs, so it needs --duplex.")
        if not 0 <= self.gutter <= WIDEST_GUTTER or max(map(abs, self.offset)) > LARGEST_OFFSET:
            raise CardwrightError("A gutter is from 0 to 25 mm, and an offset is 10 mm at most.")


USUAL_PAPER = Paper()


class Grid(NamedTuple):
    """The middles of the cards on a page, the room that each takes, and how far they are turned."""

    xs: list[float]
    ys: list[float]
    cell: Size
    turn: int


def print_pdf(
    faces: Sequence[Face], style: Style | None = None, paper: Paper = USUAL_PAPER, progress: Progress = no_progress
) -> Printed:
    """`cards.pdf`"""
    run = Run(faces, style, backs=paper.duplex or paper.fold)
    if paper.name == A_PAGE_EACH:
        return run.printed({"cards.pdf": with_trim_boxes(typeset(list(single_pages(run, paper.duplex)), progress))})
    grid = grid_for(run.style.size, paper)
    fit = len(grid.xs) * len(grid.ys)
    pages = [page for at in range(0, len(run.cards), fit) for page in sheet(run.cards[at : at + fit], grid, paper)]
    return run.printed({"cards.pdf": typeset(pages, progress)})


def single_pages(run: Run, duplex: bool) -> Iterator[Page]:
    _, _, width, height = run.area.inset(-BLEED)
    for card in run.cards:
        yield from (Page(width, height, [Placed(side, width / 2, height / 2, BLEED)]) for side in card[: 1 + duplex])


def with_trim_boxes(pdf: bytes) -> bytes:
    """Tell a print shop's software where to cut."""
    import pypdfium2

    out, bleed = io.BytesIO(), BLEED / UNITS["pt"]
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            width, height = page.get_size()
            page.set_bleedbox(0, 0, width, height)
            page.set_trimbox(bleed, bleed, width - bleed, height - bleed)
        document.save(out)
    return out.getvalue()


def grid_for(card: Size, paper: Paper) -> Grid:
    """Upright, unless more fit on their sides. On a fold-over sheet the fronts lie left of the fold."""
    width, height = PAPERS[paper.name]
    grids = []
    for cell, turn in ((card, 0), (Size(card.height, card.width), 90)):
        room = width / 2 - MARGIN - BLEED if paper.fold else width - 2 * MARGIN
        xs, ys = middles(cell.width, room, paper.gutter), middles(cell.height, height - 2 * MARGIN, paper.gutter)
        middle = width / 2 - (BLEED + cell.width / 2 + max(xs, default=0) if paper.fold else 0)
        grids.append(Grid([middle + x for x in xs], [height / 2 + y for y in ys], cell, turn))
    best = max(grids, key=lambda grid: len(grid.xs) * len(grid.ys))
    if not best.xs or not best.ys:
        raise CardwrightError(
            f"A card of {card} doesn't fit on {'half of ' * paper.fold}{paper.name}. Try --paper card."
        )
    return best


def middles(length: float, room: float, gutter: float) -> list[float]:
    """Of as many cards as fit in a row, from the middle of the row."""
    count = int((room + gutter) // (length + gutter))
    return [(at - (count - 1) / 2) * (length + gutter) for at in range(count)]


def sheet(cards: Sequence[Card], grid: Grid, paper: Paper) -> list[Page]:
    """A back mirrors its front's place, which suits both a fold down the middle and a flip on the long edge."""
    width, height = PAPERS[paper.name]
    places = list(zip(cards, product(grid.ys, grid.xs), strict=False))
    (right, down), bleed = paper.offset, min(BLEED, paper.gutter / 2)
    fronts = [Placed(card.front, x, y, bleed, grid.turn) for card, (y, x) in places]
    # The two sides seldom line up exactly, so the backs lie on their own bleed.
    backs = [
        Placed(card.back, width - x + right, y + down, each, -grid.turn)
        for each in dict.fromkeys((BLEED, bleed))
        for card, (y, x) in places
    ]
    marks = list(cut_marks(grid, width, height, paper.fold))
    if paper.fold:
        return [Page(width, height, fronts + backs, [*marks, Mark(width / 2, 0, width / 2, height, dash="dashed")])]
    return [Page(width, height, fronts, marks), Page(width, height, backs)][: 1 + paper.duplex]


def cut_marks(grid: Grid, width: float, height: float, fold: bool) -> Iterator[Mark]:
    """Lines in the margins, and crosses at the cards' corners, which outlast the first cut and a wide margin."""
    xs, ys = (
        sorted({round(middle + side * length / 2, 3) for middle in line for side in (-1, 1)})
        for line, length in zip((grid.xs, grid.ys), grid.cell, strict=True)
    )
    for x in xs:
        yield Mark(x, 0, x, ys[0] - MARK_GAP)
        yield Mark(x, ys[-1] + MARK_GAP, x, height)
    for y in ys:
        yield Mark(0, y, xs[0] - MARK_GAP, y)
        yield Mark(xs[-1] + MARK_GAP, y, width / 2 if fold else width, y)
    for x, y in product(xs, ys):
        yield Mark(x - CROSS_ARM, y, x + CROSS_ARM, y, "#a0a0a0")
        yield Mark(x, y - CROSS_ARM, x, y + CROSS_ARM, "#a0a0a0")
