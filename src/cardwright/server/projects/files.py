"""A project as ordinary files: a sheet, a rules.md, and the pictures, templates and fonts beside them."""

from __future__ import annotations

import posixpath
import re
import secrets
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from cardwright.catalogue.games import RULES_FILE, open_box
from cardwright.catalogue.sets import format_of, likely_game
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Cell
from cardwright.engine.narrator import loosely
from cardwright.rulebooks.definition import LARGEST_PAGE_FILE
from cardwright.server.projects.document import FORMAT, LONGEST_TITLE, Appearance, Card, Document, Kind, is_supply
from cardwright.sheets import limits
from cardwright.sheets.archive import Archive
from cardwright.sheets.columns import SheetFormat
from cardwright.sheets.encoding import decode
from cardwright.sheets.export import delimited, workbook
from cardwright.sheets.faults import Findings
from cardwright.sheets.folders import NO_FOLDER, Folder, ZipFolder, is_clutter
from cardwright.sheets.grid import one_line
from cardwright.sheets.layout import Headings, columns_of
from cardwright.sheets.reading import AS_USUAL, Reading
from cardwright.sheets.sheet import refuse
from cardwright.sheets.source import KEYWORDS_FILE, SHEET_SUFFIXES, File, open_source
from cardwright.sheets.tables import Row, find_rows
from cardwright.sheets.tabs import is_for_keywords
from cardwright.sheets.workbook import is_workbook

SETTINGS_FILE = "cardwright.json"
SHEET_FILE = "cards.csv"


class Settings(msgspec.Struct):
    """What no sheet can say of a project."""

    format: int = FORMAT
    title: str = ""
    kind: Kind | None = None
    game: str = ""
    look: Appearance = msgspec.field(default_factory=Appearance)
    draft: bool = False


@dataclass
class Rows:
    """A sheet's cards, with every column and as they were typed, faults and all."""

    columns: list[str] = field(default_factory=list)
    cells: list[dict[str, str]] = field(default_factory=list)
    keywords: bytes = b""
    notes: list[str] = field(default_factory=list)
    # Whether the file holds nothing else, so that writing these rows over it would lose nothing.
    is_all: bool = True


@dataclass(frozen=True)
class Bundle:
    """The files that a project is read from."""

    title: str
    sheet: File | None
    rules: bytes | None
    folder: Folder = NO_FOLDER


@dataclass(frozen=True)
class Imported:
    document: Document
    notes: list[str]
    is_all: bool


def open_upload(path: Path, name: str) -> Bundle:
    """A sheet, a rules.md, or a zip of either or both with their files."""
    title = Path(name).stem.replace("_", " ")
    if name.lower().endswith(".md"):
        limits.check_size("The rulebook", path.stat().st_size, limits.LARGEST_TEXT_FILE)
        return Bundle(title, None, path.read_bytes())
    if not zipfile.is_zipfile(path) or is_workbook(archive := Archive(path)):
        return Bundle(title, path, None)
    names = [each for each in archive.members if not is_clutter(each)]
    page = min((each for each in names if posixpath.basename(each).lower() == RULES_FILE), key=len, default=None)
    sheet = the_sheet(names)
    if not (page or sheet):
        raise CardwrightError(f"There is no sheet and no {RULES_FILE} in this zip.")
    if sheet:
        limits.check_size("The sheet in the zip", archive.size(sheet), limits.LARGEST_WORKBOOK)
    return Bundle(
        title,
        archive.read(sheet, limits.LARGEST_WORKBOOK) if sheet else None,
        archive.read(page, LARGEST_PAGE_FILE) if page else None,
        ZipFolder(archive, posixpath.dirname(page or sheet or "")),
    )


def the_sheet(names: Sequence[str]) -> str | None:
    sheets = [name for name in names if name.lower().endswith(SHEET_SUFFIXES) and not is_clutter(name)]
    sheets = [name for name in sheets if posixpath.basename(name).lower() != KEYWORDS_FILE]
    sheets = [name for name in sheets if Path(name).stem.lower() == "cards"] or sheets
    if len(sheets) > 1:
        raise CardwrightError(f"There are two sheets, {sheets[0]} and {sheets[1]}. Call only one of them cards.")
    return sheets[0] if sheets else None


def imported(
    bundle: Bundle,
    keep: Callable[[bytes], str],
    wanted: Settings,
    reading: Reading = AS_USUAL,
    onto: Document | None = None,
) -> Imported:
    """`keep` stores a file and gives its digest. Whatever the bundle lacks stays as it is in `onto`."""
    settings = settled(bundle, wanted, reading, onto)
    expected = format_of(open_box(settings.game)) if settings.game else None
    rows = read_rows(bundle.sheet, expected, reading) if bundle.sheet is not None else Rows()
    old = onto or Document(title="", kind="print")
    files = dict(old.files)
    for path in filter(is_supply, bundle.folder.paths()):
        data = bundle.folder.read(path, limits.LARGEST_FONT) or b""
        limits.check_size(f"The file {path}", len(data), limits.LARGEST_FONT)
        files[path] = keep(data)
    if rows.keywords:
        files[KEYWORDS_FILE] = keep(rows.keywords)
    document = Document(
        title=settings.title[:LONGEST_TITLE],
        kind=settings.kind or "print",
        game=settings.game,
        columns=old.columns if bundle.sheet is None else rows.columns,
        cards=old.cards if bundle.sheet is None else [Card("", cells) for cells in rows.cells],
        rules=old.rules if bundle.rules is None else re.sub(r"\r\n?", "\n", decode(bundle.rules, [])),
        files=files,
        look=settings.look,
        draft=settings.draft,
    )
    misnamed = [] if bundle.rules else [it for it in bundle.folder.paths() if it.lower().startswith("rules.")]
    notes = [f"{it} was left out. A game of your own needs its rules as text in {RULES_FILE}." for it in misnamed]
    return Imported(with_ids(document, old), [*notes, *rows.notes], rows.is_all)


def settled(bundle: Bundle, wanted: Settings, reading: Reading, onto: Document | None) -> Settings:
    """As asked, or as the bundle says, or as the project was, or as its files suggest."""
    found = settings_in(bundle.folder) or (settings_of(onto) if onto else Settings())
    found = replace(found, title=wanted.title or found.title or bundle.title or "My cards")
    if bundle.rules is not None:
        return replace(found, kind="rulebook", game="")
    kind, game = (wanted.kind, wanted.game) if wanted.kind or wanted.game else (found.kind, found.game)
    if kind in ("print", "rulebook") or bundle.sheet is None:
        return replace(found, kind=kind, game="")
    if not (box := open_box(game) if game else likely_game(bundle.sheet, reading)):
        return replace(found, kind="print", game="")
    is_few = not kind and 2 * len(read_rows(bundle.sheet, box.sheet, reading).cells) < len(starter_rows(box.name).cells)
    return replace(found, kind=kind or ("expansion" if is_few else "set"), game=box.name)


def settings_in(folder: Folder) -> Settings | None:
    if (data := folder.read(SETTINGS_FILE, limits.MEGABYTE)) is None:
        return None
    try:
        settings = msgspec.json.decode(decode(data, []), type=Settings)
    except (msgspec.DecodeError, RecursionError) as error:
        raise CardwrightError(f"{SETTINGS_FILE} can't be read: {error}. Mend it, or delete it.") from error
    if settings.format > FORMAT:
        raise CardwrightError(f"A newer Cardwright wrote {SETTINGS_FILE}. Upgrade to open it.")
    return settings


def settings_of(document: Document) -> Settings:
    return Settings(FORMAT, document.title, document.kind, document.game, document.look, document.draft)


def read_rows(file: File, expected: SheetFormat | None, reading: Reading = AS_USUAL) -> Rows:
    findings, headings = Findings(), Headings(expected, keep_all=True)
    source = open_source(file, headings.count_in, findings.notes, reading)
    rows = find_rows(source.grids, headings, reading, findings)
    # Such a fault is in the shape of the table, and means that some cells have no place.
    refuse(findings.faults)
    limits.check_count("cards", len(rows), limits.MOST_CARDS)
    known = {column.name for column in columns_of(expected)} if expected else set()
    cells = [cells_of(row, known) for row in rows]
    grid = source.grids[0]
    header = [title for title in grid.rows[0] if title] if grid.rows else []
    columns = list(dict.fromkeys(title for row in cells for title in row)) or list(dict.fromkeys(header))
    keywords = [each for each in source.grids if is_for_keywords(each.tab, reading.tabs)]
    filled = [{title: cell for title, cell in row.items() if cell} for row in cells]
    is_all = sum(bool(cell) for row in grid.rows for cell in row) == len(columns) + sum(map(len, filled))
    listed = delimited([[*row] for row in keywords[0].rows], ",") if keywords else b""
    return Rows(columns, filled, listed, findings.notes, is_all)


def cells_of(row: Row, known: set[str]) -> dict[str, str]:
    """A game's columns go by its names for them. Any other keeps its header, and prints as the spreadsheet shows it."""
    grid, cells = row.grid, dict[str, str]()
    for place, column in row.layout.columns.items():
        text = row.texts.get(column.name, "")
        if column.name in known:
            cells[column.name] = text
            continue
        title = one_line(grid.rows[row.layout.header][place])[:60]
        title = column.name if title in cells or title in known else title
        is_private = place in grid.hidden_columns and column.name not in ("name", "text", "art", "count")
        is_value = column.name in ("art", "count")
        cells["_" * is_private + title] = text if is_value else grid.shown.get((row.number, place), text)
    return cells


@cache
def starter_rows(game: str) -> Rows:
    box = open_box(game)
    return read_rows(box.cards, format_of(box)) if isinstance(box.cards, Path) else Rows()


def with_ids(document: Document, old: Document) -> Document:
    """A card is the one that had its name before, or failing that the one in its place that is no longer there."""
    by_name: dict[str, list[str]] = {}
    for card in old.cards:
        by_name.setdefault(loosely(old.name_of(card)), []).append(card.id)
    ids = [ours.pop(0) if (ours := by_name.get(loosely(document.name_of(card)))) else "" for card in document.cards]
    free = {each for ours in by_name.values() for each in ours}
    for at, card in enumerate(old.cards[: len(ids)]):
        ids[at] = ids[at] or (card.id if card.id in free else "")
    cards = [Card(each or secrets.token_hex(6), card.cells) for each, card in zip(ids, document.cards, strict=True)]
    return replace(document, cards=cards)


def sheet_of(columns: Sequence[str], rows: Sequence[dict[str, str]], form: str = ",") -> bytes:
    """`form` is a separator, or "xlsx"."""
    table: list[list[Cell]] = [[*columns]]
    table += [[row.get(column, "") for column in columns] for row in rows]
    if form == "xlsx":
        return workbook({"Cards": [[as_value(str(cell)) for cell in row] for row in table]})
    return delimited(table, form)


def as_value(cell: str) -> Cell:
    is_number = cell.isascii() and cell.isdecimal() and len(cell) < 10 and str(int(cell)) == cell
    return int(cell) if is_number else cell or None


def texts_of(document: Document) -> Iterator[tuple[str, bytes]]:
    """The files of its folder, besides those that it stores."""
    if document.kind == "rulebook":
        yield RULES_FILE, document.rules.encode()
    if document.cards or document.kind != "rulebook":
        yield SHEET_FILE, sheet_of(document.columns or ["name"], [card.cells for card in document.cards])
    yield SETTINGS_FILE, msgspec.json.format(msgspec.json.encode(settings_of(document))) + b"\n"


def write_zip(path: Path, document: Document, folder: Folder) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in texts_of(document):
            archive.writestr(name, data, zipfile.ZIP_DEFLATED)
        for name in document.files:
            archive.writestr(name, folder.read(name, limits.LARGEST_FONT) or b"")
