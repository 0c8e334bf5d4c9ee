"""A file, told by what is in it: its tabs as grids, and the folder that its pictures may come from."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from pathlib import Path

from cardwright.engine.errors import CardwrightError
from cardwright.sheets import limits
from cardwright.sheets.delimited import read_delimited
from cardwright.sheets.encoding import decode
from cardwright.sheets.folders import NO_FOLDER, Folder, Trespass, ZipFolder, is_clutter
from cardwright.sheets.grid import Grid, loose
from cardwright.sheets.reading import AS_USUAL, Reading
from cardwright.sheets.tabs import KEYWORDS, ROWS_ABOVE_A_HEADER, is_for_keywords, named_tabs

# What is in a file, or where it is.
File = bytes | Path

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
KEYWORDS_FILE = f"{KEYWORDS}.csv"
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "This is an old Excel file, or has a password. Save it as XLSX or CSV, with no password.",
    b"%PDF": "This is a PDF, not a spreadsheet. Give a CSV, TSV, XLSX or ODS file.",
    b"<?xml": "This is XML. Save it as XLSX, ODS or CSV.",
    b"<!doctype": "This is a web page, not a spreadsheet. Download the sheet as XLSX, ODS or CSV.",
    b"<html": "This is a web page, not a spreadsheet. Download the sheet as XLSX, ODS or CSV.",
}


@dataclass(frozen=True)
class Source:
    grids: list[Grid]
    folder: Folder
    # A workbook's tabs, and whether each is among the grids.
    tabs: Mapping[str, bool] = field(default_factory=dict)


def read_file(path: Path, most: int = limits.LARGEST_TEXT_FILE) -> bytes:
    """A byte more than `most`, if the file is longer."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise CardwrightError(f"The sheet {path} can't be opened: {error.strerror}.") from None


def open_source(
    file: File,
    known_headers: Callable[[list[str]], int],
    notes: list[str],
    reading: Reading = AS_USUAL,
    folder: Folder = NO_FOLDER,
) -> Source:
    start = file if isinstance(file, bytes) else read_file(file)
    limits.check_size("The file", len(file) if isinstance(file, bytes) else file.stat().st_size, limits.LARGEST_FILE)
    for mark, advice in OTHER_FORMATS.items():
        if start[: len(mark)].lower() == mark.lower():
            raise CardwrightError(advice)
    if not start.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        limits.check_size("The CSV file", len(start), limits.LARGEST_TEXT_FILE)
        named_tabs([], reading.tabs)
        return Source(headed([read_delimited(decode(start, notes), known_headers)], reading), folder)
    from cardwright.sheets.archive import Archive
    from cardwright.sheets.workbook import is_workbook, read_workbook

    # What came down a pipe can't be read again.
    archive = Archive(start if len(start) <= limits.LARGEST_TEXT_FILE else file)
    if is_workbook(archive):
        grids, tabs = read_workbook(archive, notes, reading.tabs)
        return Source(headed(grids, reading), folder, tabs)
    name = only_sheet(() if isinstance(folder, ZipFolder) else archive.members)
    limits.check_size("The sheet in the zip", archive.size(name), limits.LARGEST_WORKBOOK)
    sheet = archive.read(name, limits.LARGEST_WORKBOOK)
    return open_source(sheet, known_headers, notes, reading, ZipFolder(archive, posixpath.dirname(name)))


def headed(grids: list[Grid], reading: Reading) -> list[Grid]:
    is_bare = [bool(reading.columns) and not is_for_keywords(grid.tab, reading.tabs) for grid in grids]
    for grid in compress(grids, is_bare):
        refuse_second_header(grid, reading.columns)
    return [grid.headed(reading.columns) if bare else grid for grid, bare in zip(grids, is_bare, strict=True)]


def refuse_second_header(grid: Grid, columns: Sequence[str]) -> None:
    """--columns is easily taken for a way to choose among the columns of a sheet that has a header."""
    given = [(place, loose(name)) for place, name in enumerate(columns) if loose(name)]
    for number, row in enumerate(grid.rows[:ROWS_ABOVE_A_HEADER]):
        titles = list(map(loose, row))
        is_header = len(given) > 1 and all(name in titles for _, name in given)
        if is_header and any(titles[place : place + 1] != [name] for place, name in given):
            raise CardwrightError(
                f"Row {grid.row(number)} is a header already, and --columns is for a sheet with none. "
                "To leave columns off the cards, use --private."
            )


def keyword_grids(source: Source, reading: Reading, notes: list[str]) -> list[Grid]:
    """The sheet's keywords tab, or else the file of keywords beside it."""
    if tabs := [grid for grid in source.grids if is_for_keywords(grid.tab, reading.tabs)]:
        return tabs
    try:
        data = source.folder.read(KEYWORDS_FILE, limits.LARGEST_TEXT_FILE)
    except Trespass:
        return []
    if not data:
        return []
    limits.check_size(KEYWORDS_FILE, len(data), limits.LARGEST_TEXT_FILE)
    notes.append(f"Keywords were read from {KEYWORDS_FILE}.")
    return [replace(read_delimited(decode(data, notes), lambda row: min(2, len(row))), tab=KEYWORDS_FILE)]


def only_sheet(names: Iterable[str]) -> str:
    sheets = [name for name in names if name.lower().endswith(SHEET_SUFFIXES) and not is_clutter(name)]
    sheets = [name for name in sheets if posixpath.basename(name).lower() != KEYWORDS_FILE] or sheets
    if not sheets:
        raise CardwrightError("There is no sheet in this file. Give a CSV, TSV, XLSX or ODS file, or a zip with one.")
    if len(sheets) > 1:
        raise CardwrightError(f"The zip holds {len(sheets)} sheets, such as {sheets[0]} and {sheets[1]}. Keep one.")
    return sheets[0]
