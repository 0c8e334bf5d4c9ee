"""A file, told by what is in it: its tabs as grids, and the folder that its pictures may come from."""

from __future__ import annotations

import posixpath
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from cardwright.engine.errors import CardwrightError
from cardwright.sheets import limits
from cardwright.sheets.delimited import read_delimited
from cardwright.sheets.encoding import decode
from cardwright.sheets.faults import CellError
from cardwright.sheets.grid import Grid

# Gives the file at a relative path, or None if there is none.
Folder = Callable[[str], bytes | None]

SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "This is an old Excel file, or has a password. Save it as XLSX or CSV, with no password.",
    b"%PDF": "This is a PDF, not a spreadsheet. Give a CSV, TSV, XLSX or ODS file.",
    b"<?xml": "This is XML. Save it as XLSX, ODS or CSV.",
    b"<!doctype": "This is a web page, not a spreadsheet. Download the sheet as XLSX, ODS or CSV.",
    b"<html": "This is a web page, not a spreadsheet. Download the sheet as XLSX, ODS or CSV.",
}


class Trespass(CellError):
    def __init__(self) -> None:
        super().__init__("A picture must be in the sheet's own folder, or in a folder inside it.")


@dataclass(frozen=True)
class Source:
    grids: list[Grid]
    folder: Folder


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.LARGEST_FILE + 1)
    except OSError as error:
        raise CardwrightError(f"The sheet {path} can't be opened: {error.strerror}.") from None


def open_source(
    data: bytes, folder: Folder, known_headers: Callable[[list[str]], int], notes: list[str], zipped: bool = False
) -> Source:
    limits.check_size("The file", len(data), limits.LARGEST_FILE)
    for start, advice in OTHER_FORMATS.items():
        if data[: len(start)].lower() == start.lower():
            raise CardwrightError(advice)
    if not data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        limits.check_size("The CSV file", len(data), limits.LARGEST_TEXT_FILE)
        return Source([read_delimited(decode(data, notes), known_headers)], folder)
    from cardwright.sheets.archive import unpack

    files = unpack(data)
    if "xl/workbook.xml" in files or files.get("mimetype", b"").endswith(b"opendocument.spreadsheet"):
        from cardwright.sheets.workbook import read_workbook

        return Source(read_workbook(files, notes), folder)
    name = only_sheet({} if zipped else files)
    return open_source(files[name], zip_folder(files, posixpath.dirname(name)), known_headers, notes, zipped=True)


def only_sheet(files: dict[str, bytes]) -> str:
    # A Mac adds ._NAME beside each file, and Excel keeps ~$NAME while one is open.
    names = [name for name in files if not posixpath.basename(name).startswith((".", "~$"))]
    sheets = [name for name in names if name.lower().endswith(SHEET_SUFFIXES)]
    if not sheets:
        raise CardwrightError("There is no sheet in this file. Give a CSV, TSV, XLSX or ODS file, or a zip with one.")
    if len(sheets) > 1:
        raise CardwrightError(f"The zip holds {len(sheets)} sheets, such as {sheets[0]} and {sheets[1]}. Keep one.")
    return sheets[0]


def no_folder(_: str) -> None:
    return None


def zip_folder(files: dict[str, bytes], base: str) -> Folder:
    by_path = {folded(name): data for name, data in files.items()}
    return lambda path: by_path.get(folded(posixpath.join(base, path)))


def disk_folder(base: Path) -> Folder:
    def read(path: str) -> bytes | None:
        try:
            found = base
            for part in path.split("/"):
                alike = (each for each in found.iterdir() if folded(each.name) == folded(part))
                found = found / part if (found / part).exists() else next(alike, found / part)
                # A link could lead anywhere.
                if not found.resolve().is_relative_to(base.resolve()):
                    raise Trespass
            if not found.is_file():
                return None
            with found.open("rb") as file:
                return file.read(limits.LARGEST_PICTURE + 1)
        except (OSError, RuntimeError):
            return None

    return read


def folded(name: str) -> str:
    """A file's name as Windows and macOS match it, so that a set works on every system."""
    return unicodedata.normalize("NFC", name).casefold().replace("’", "'")
