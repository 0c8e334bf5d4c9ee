"""Reading a card sheet into faces. See docs/sheets.md."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardwright.effects.script import ScriptedFace
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Cell
from cardwright.sheets import limits
from cardwright.sheets.cardmaker import CardMaker
from cardwright.sheets.cells import DASHES, whole_number
from cardwright.sheets.columns import Column, SheetFormat
from cardwright.sheets.delimited import read_delimited
from cardwright.sheets.faults import Fault, Findings
from cardwright.sheets.folders import NO_FOLDER, DiskFolder, Folder
from cardwright.sheets.grid import Grid, one_line, tidy
from cardwright.sheets.layout import ABOUT_TEXT, EXTRAS, KEYWORD_RULES, Headings, columns_held, columns_of
from cardwright.sheets.pictures import Gallery
from cardwright.sheets.reading import AS_USUAL, Reading
from cardwright.sheets.repeats import without_repeats
from cardwright.sheets.source import File, keyword_grids, open_source
from cardwright.sheets.tables import Row, find_rows

__all__ = ["Fault", "Sheet", "read_bytes", "read_rows", "read_sheet", "read_text"]

LONG_FRACTION = re.compile(r"-?\d{1,15}\.\d{6,30}")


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
    # Those of them that the spreadsheet hides.
    hidden: frozenset[str] = frozenset()
    # Where its pictures, icons and fonts are.
    folder: Folder = NO_FOLDER
    # Each column's header, as the designer wrote it.
    titles: Mapping[str, str] = field(default_factory=dict)
    # A workbook's tabs, and whether cards came from each.
    tabs: Mapping[str, bool] = field(default_factory=dict)
    has_hidden_rows: bool = False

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


def read_sheet(path: Path, expected: SheetFormat | None, *, draft: bool = False, reading: Reading = AS_USUAL) -> Sheet:
    """A game's sheet, or with no `expected` format, any designer's. It may be in a zip with its pictures.

    With `draft`, a card whose text isn't understood is a marked blank instead of a fault. Raises CardwrightError
    only for a file in which no table of cards can be found, or which is over a limit.
    """
    return read_bytes(path, expected, draft=draft, reading=reading, folder=DiskFolder(path.parent))


def read_bytes(
    file: File,
    expected: SheetFormat | None,
    *,
    draft: bool = False,
    reading: Reading = AS_USUAL,
    folder: Folder = NO_FOLDER,
) -> Sheet:
    """As `read_sheet`, for an upload, whose pictures can only be in its zip."""
    findings, headings = Findings(), Headings(expected, reading.keep_all)
    source = open_source(file, headings.count_in, findings.notes, reading, folder)
    rows = find_rows(source.grids, headings, reading, findings)
    if not rows and not findings.faults:
        raise CardwrightError(" ".join(["The sheet has a header, but no cards below it.", *findings.notes[-1:]]))
    complete = not findings.faults
    gallery = Gallery(source.folder, sum(bool(row.texts.get("art")) for row in rows), reading.for_print)
    maker = CardMaker(expected, findings, gallery if reading.pictures else None, draft, mends=reading.mends)
    keywords = keyword_grids(source, reading, findings.notes) if expected and expected.vocabulary else []
    faces = make_faces(rows, maker, reading.for_print, keywords)
    # A set that lacks a row would seem to have faults that it doesn't.
    if expected and complete and not maker.lost:
        findings.faults += [Fault("", reason) for reason in expected.check_set(faces)]
        findings.notes += expected.remark_on_set(faces)
    tables = list({id(row.layout): row for row in rows}.values())
    places = [(place, column.name, row.grid) for row in tables for place, column in row.layout.columns.items()]
    header = tuple(dict.fromkeys(name for _, name, _ in places))
    if expected and rows:
        findings.notes += notes_on_missing(expected, header, findings.faults)
    hidden = frozenset(name for place, name, grid in places if place in grid.hidden_columns)
    only_text = 0 < maker.excusable == len(findings.faults)
    titles = {
        column.name: one_line(row.grid.rows[row.layout.header][place])
        for row in reversed(tables)
        for place, column in row.layout.columns.items()
    }
    used = {row.grid.tab for row in tables}
    # The only tab that was opened goes without its name.
    tabs = {name: is_open and not used.isdisjoint((name, "")) for name, is_open in source.tabs.items()}
    hides = any(row.grid.hidden_rows for row in tables)
    return Sheet(faces, findings.faults, findings.notes, only_text, header, hidden, source.folder, titles, tabs, hides)


def notes_on_missing(expected: SheetFormat, header: Sequence[str], faults: Sequence[Fault]) -> Iterator[str]:
    for column in columns_of(expected):
        is_fault = any(f" {column.name} column" in fault.message for fault in faults)
        if column.name not in header and not column.unremarkable and not is_fault:
            result = "there is one of each card" if column.name == "count" else "it is empty on every card"
            yield f"There is no {column.name} column, so {result}."


def read_text(text: str, expected: SheetFormat) -> Sheet:
    """Rows of CSV, without checking that they make a whole set."""
    findings, headings = Findings(), Headings(expected)
    rows = find_rows([read_delimited(text, headings.count_in)], headings, AS_USUAL, findings) if text.strip() else []
    return Sheet(make_faces(rows, CardMaker(expected, findings)), findings.faults, findings.notes)


def read_rows(rows: Iterable[Mapping[str, Cell]], expected: SheetFormat) -> Sheet:
    """Faces from their own `columns`, as a saved game stores them."""
    texts = [{name: "" if cell is None else tidy(str(cell)) for name, cell in row.items()} for row in rows]
    findings, columns = Findings(), columns_held(expected, {name for row in texts for name in row})
    maker = CardMaker(expected, findings, stored=True)
    maker.survey(texts)
    made = [maker.make(columns, row, lambda column: f"The {column} of a stored card") for row in texts]
    faces = counted([face for face in made if face])
    find_numbers(faces, [column.name for column in EXTRAS if column not in ABOUT_TEXT])
    return Sheet(faces, findings.faults)


def make_faces(
    rows: Sequence[Row], maker: CardMaker, as_shown: bool = False, keywords: Sequence[Grid] = ()
) -> list[ScriptedFace]:
    expected, findings = maker.expected, maker.findings
    texts = [dict(row.texts) for row in rows]
    maker.survey(texts, keywords)
    found = {column.name: column for row in rows for column in row.layout.columns.values()}
    if maker.rules and any(KEYWORD_RULES.name in cells for cells in texts):
        found[KEYWORD_RULES.name] = KEYWORD_RULES
    # A game's faces all have the same columns, in the same order.
    columns = {column.name: column for column in (columns_held(expected, found) if expected else [Column("name")])}
    described = {name for name, column in columns.items() if column not in EXTRAS or column in ABOUT_TEXT}
    columns |= {name: column for name, column in found.items() if name not in columns}
    limits.check_count("cells", len(rows) * len(columns), limits.MOST_CELLS)
    made = []
    for number, (row, cells) in enumerate(zip(rows, texts, strict=True), 1):
        if not expected and DASHES.fullmatch(cells.get("name", "")):
            cells["name"] = f"Card {number}"
        absent = columns.keys() - {column.name for column in row.layout.columns.values()} - cells.keys()
        made.append((row, maker.make([*columns.values()], cells, row.cell, absent)))
    findings.faults[:0] = maker.missing_columns()
    kept = list(without_repeats(made, expected, findings))
    faces = counted([face for _, face in kept])
    if as_shown:
        findings.notes += show_as_the_spreadsheet_does(kept)
    find_numbers(faces, columns.keys() - described - {"text", "flavour", "art", "count"}, as_shown)
    return faces


def show_as_the_spreadsheet_does(made: Sequence[tuple[Row, ScriptedFace]]) -> list[str]:
    """Put each cell in its format. A long fraction that has none is rounded, which the note returned says."""
    rounded: dict[str, None] = {}
    for row, face in made:
        for place, column in row.layout.columns.items():
            value = face.columns[column.name]
            if not isinstance(value, str) or column.choices or column.lower or column.name == "art":
                continue
            text = row.grid.shown.get((row.number, place), value)
            if LONG_FRACTION.fullmatch(text) and len(text.rstrip("0").partition(".")[2]) > 4:
                rounded[column.name] = None
                text = f"{float(text):.2f}".rstrip("0").rstrip(".") if abs(float(text)) > 0.1 else f"{float(text):.2g}"
            if column.prose or "<" not in text:
                face.columns[column.name] = text if column.prose else one_line(text)
        face.name = face.word("name")
    return [f"Long fractions in {', '.join(rounded)} were rounded. Format them as you want them."] if rounded else []


def find_numbers(faces: Sequence[ScriptedFace], columns: Iterable[str], as_shown: bool = False) -> None:
    """In a column that no game describes, a whole number is one, unless its sign or its zeros say something."""
    for column in columns:
        for face in faces:
            text = face.word(column)
            number = whole_number(text)
            says_more = text != str(number) if as_shown else text.startswith(("+", "0")) and number
            if number is not None and not says_more:
                face.columns[column] = number


def counted(faces: list[ScriptedFace]) -> list[ScriptedFace]:
    limits.check_count("copies in all", sum(face.number("count", 1) for face in faces), limits.MOST_COPIES_IN_ALL)
    return faces
