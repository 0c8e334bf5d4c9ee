"""Reading a card sheet into faces. See docs/sheets.md."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.effects.program import ScriptedFace
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Cell
from cardwright.sheets import limits
from cardwright.sheets.cardmaker import CardMaker, check_totals
from cardwright.sheets.cells import DASHES, whole_number
from cardwright.sheets.columns import Column, SheetFormat
from cardwright.sheets.delimited import read_delimited
from cardwright.sheets.faults import Fault, Findings
from cardwright.sheets.grid import tidy
from cardwright.sheets.layout import Headings, columns_of
from cardwright.sheets.pictures import Gallery
from cardwright.sheets.repeats import without_repeats
from cardwright.sheets.source import Folder, disk_folder, no_folder, open_source, read_file
from cardwright.sheets.tables import Row, find_rows, own_columns_found

__all__ = ["Fault", "Sheet", "best_fit", "read_bytes", "read_rows", "read_sheet", "read_text"]


@dataclass(frozen=True)
class Sheet:
    """The cards that could be read, every fault, and notes on what was assumed or left out."""

    faces: list[ScriptedFace]
    faults: list[Fault]
    notes: list[str] = field(default_factory=list)
    # Whether there are faults, and reading it as a draft would clear them all.
    only_text_is_at_fault: bool = False
    # The columns that the file has, in its own order.
    header: tuple[str, ...] = ()

    def readable(self) -> list[ScriptedFace]:
        """The cards, whether or not they make a whole set. Raises CardwrightError with every other fault."""
        refuse([fault for fault in self.faults if fault.cell])
        return self.faces

    def playable(self) -> list[ScriptedFace]:
        """The cards. Raises CardwrightError with every fault."""
        refuse(self.faults)
        return self.faces


def refuse(faults: Sequence[Fault]) -> None:
    if faults:
        raise CardwrightError("\n".join(map(str, faults)))


def read_sheet(path: Path, expected: SheetFormat | None, *, draft: bool = False) -> Sheet:
    """A game's sheet, or with no `expected` format, any designer's. It may be in a zip with its pictures.

    With `draft`, a card whose text isn't understood is a marked blank instead of a fault. Raises CardwrightError
    only for a file in which no table of cards can be found, or which is over a limit.
    """
    return read_bytes(read_file(path), expected, draft=draft, folder=disk_folder(path.parent))


def read_bytes(
    data: bytes,
    expected: SheetFormat | None,
    *,
    draft: bool = False,
    folder: Folder = no_folder,
    keep_all: bool = False,
) -> Sheet:
    """As `read_sheet`, for an upload. With `keep_all`, faces also have the columns that the game doesn't use."""
    findings, headings = Findings(), Headings(expected, keep_all)
    source = open_source(data, folder, headings.count_in, findings.notes)
    rows = find_rows(source.grids, headings, findings)
    if not rows and not findings.faults:
        raise CardwrightError("The sheet has a header, but no cards below it.")
    complete = not findings.faults
    maker = CardMaker(expected, findings, Gallery(source.folder), draft)
    faces = make_faces(rows, maker)
    # A set that lacks a row would seem to have faults that it doesn't.
    if expected and complete and not maker.lost:
        findings.faults += [Fault("", reason) for reason in expected.check_set(faces)]
    header = tuple(column.name for column in rows[0].layout.columns.values()) if rows else ()
    return Sheet(faces, findings.faults, findings.notes, 0 < maker.excusable == len(findings.faults), header)


def read_text(text: str, expected: SheetFormat) -> Sheet:
    """Rows of CSV, without checking that they make a whole set."""
    findings, headings = Findings(), Headings(expected)
    rows = find_rows([read_delimited(text, headings.count_in)], headings, findings) if text.strip() else []
    return Sheet(make_faces(rows, CardMaker(expected, findings, None, False)), findings.faults, findings.notes)


def read_rows(rows: Iterable[Mapping[str, Cell]], expected: SheetFormat) -> Sheet:
    """Faces from their own `columns`, as a saved game stores them."""
    texts = [{name: "" if cell is None else tidy(str(cell)) for name, cell in row.items()} for row in rows]
    check_totals(texts, expected)
    findings, columns = Findings(), columns_of(expected)
    maker = CardMaker(expected, findings, None, False)
    made = [maker.make(columns, row, lambda column: f"The {column} of a stored card") for row in texts]
    return Sheet(counted([face for face in made if face]), findings.faults)


def best_fit(data: bytes, formats: Mapping[str, SheetFormat]) -> str | None:
    """The format whose own columns a file has most of, if one stands out."""
    grids = open_source(data, no_folder, Headings(None).count_in, []).grids
    scores = {name: own_columns_found(grids, expected) for name, expected in formats.items()}
    best = [name for name, score in scores.items() if score and score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def make_faces(rows: Sequence[Row], maker: CardMaker) -> list[ScriptedFace]:
    limits.check_count("cards", len(rows), limits.MOST_CARDS)
    # A game's faces all have the same columns, in the same order.
    columns = {column.name: column for column in columns_of(maker.expected)} if maker.expected else {}
    columns = columns or {"name": Column("name")}
    for row in rows:
        columns |= {column.name: column for column in row.layout.columns.values() if column.name not in columns}
    limits.check_count("cells", len(rows) * len(columns), limits.MOST_CELLS)
    texts = [dict(row.texts) for row in rows]
    check_totals(texts, maker.expected)
    if not maker.expected:
        for number, cells in enumerate(texts, 1):
            if DASHES.fullmatch(cells.get("name", "")):
                cells["name"] = f"Card {number}"
    made = [(row, maker.make([*columns.values()], cells, row.cell)) for row, cells in zip(rows, texts, strict=True)]
    faces = counted(list(without_repeats(made, maker.expected, maker.findings)))
    own = {column.name for column in columns_of(maker.expected)} if maker.expected else set()
    for name in columns.keys() - own - {"name", "text", "flavour", "art", "count"}:
        find_numbers(faces, name)
    return faces


def find_numbers(faces: Sequence[ScriptedFace], column: str) -> None:
    """In a column that no game describes, a whole number is one, unless its sign or its zeros say something."""
    for face in faces:
        text = face.word(column)
        if (number := whole_number(text)) is not None and not (text.startswith(("+", "0")) and number):
            face.columns[column] = number


def counted(faces: list[ScriptedFace]) -> list[ScriptedFace]:
    limits.check_count("copies in all", sum(face.number("count", 1) for face in faces), limits.MOST_COPIES_IN_ALL)
    return faces
