"""Writing cards as a sheet that reads back the same, and in which no text can run as a formula."""

from __future__ import annotations

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Cell, Face
from cardwright.sheets.delimited import guard
from cardwright.sheets.grid import one_line
from cardwright.sheets.layout import DRAFT, KEYWORD_RULES, PICTURE, definitions_in
from cardwright.sheets.tabs import KEYWORDS

WIDEST_COLUMN = 60


def as_written(face: Face) -> dict[str, Cell]:
    """A face's columns, without those that reading it added."""
    return {name: value for name, value in face.columns.items() if name not in (PICTURE, DRAFT)}


def as_listed(face: Face) -> dict[str, Cell]:
    """As `as_written`, with each cell on one line."""
    return {name: one_line(value) if isinstance(value, str) else value for name, value in as_written(face).items()}


def write_sheet(faces: Sequence[Face], suffix: str, first: Sequence[str] = ()) -> bytes:
    """A file of the kind that `suffix` names, which starts with the columns in `first`."""
    written = [as_written(face) for face in faces]
    header = list(dict.fromkeys([*first, *(name for row in written for name in row)]))
    # A workbook has a tab for keywords. In a plain file, each card carries those that it uses.
    keywords = definitions_in(face.word(KEYWORD_RULES.name) for face in faces) if suffix.lower() == ".xlsx" else []
    header = [name for name in header if not keywords or name != KEYWORD_RULES.name]
    rows: list[list[Cell]] = [[*header], *([row.get(name) for name in header] for row in written)]
    match suffix.lower():
        case ".csv":
            return delimited(rows, ",")
        case ".tsv":
            return delimited(rows, "\t")
        case ".xlsx":
            return workbook({"Cards": rows} | ({KEYWORDS: [("keyword", "meaning"), *keywords]} if keywords else {}))
    raise CardwrightError("A sheet is written as CSV, TSV or XLSX, so end its name with .csv, .tsv or .xlsx.")


def delimited(rows: list[list[Cell]], separator: str) -> bytes:
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(
        [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    # Without a byte-order mark Excel garbles accents, but some other programs stumble on one.
    return out.getvalue().encode("utf-8" if out.getvalue().isascii() else "utf-8-sig")


def workbook(tabs: Mapping[str, Sequence[Sequence[Cell]]]) -> bytes:
    import xlsxwriter  # type: ignore[import-untyped]

    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        for name, rows in tabs.items():
            write_tab(book, name, rows)
    return out.getvalue()


def write_tab(book: Any, name: str, rows: Sequence[Sequence[Cell]]) -> None:
    tab = book.add_worksheet(name)
    heading = book.add_format({"bold": True, "bottom": 1})
    for place, cells in enumerate(zip(*rows, strict=True)):
        # A column of words is formatted as text, so that "+2 attack" stays text when it is typed there too.
        is_text = not any(isinstance(cell, int) for cell in cells)
        style = book.add_format({"text_wrap": True, "valign": "top", "num_format": "@" if is_text else "General"})
        tab.set_column(place, place, min(WIDEST_COLUMN, 3 + max(len(str(cell or "")) for cell in cells)), style)
        for number, cell in enumerate(cells):
            if isinstance(cell, str):
                tab.write_string(number, place, cell, style if number else heading)
            elif cell is not None:
                tab.write_number(number, place, cell, style)
    tab.freeze_panes(1, 1)
