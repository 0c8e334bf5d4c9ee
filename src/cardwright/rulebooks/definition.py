"""A rulebook as it is stored and sent: its page, and its cards' rows."""

from __future__ import annotations

import json
import os
import posixpath
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Cell, Face
from cardwright.rulebooks.columns import are_numbers, is_spoken_of
from cardwright.rulebooks.faults import Fault, RulebookError
from cardwright.rulebooks.limits import LONGEST_PAGE
from cardwright.sheets.archive import Archive
from cardwright.sheets.encoding import decode
from cardwright.sheets.folders import DiskFolder, Trespass, is_clutter
from cardwright.sheets.sheet import Sheet, read_sheet
from cardwright.sheets.source import SHEET_SUFFIXES

FORMAT_VERSION = 1
PAGE = "rules.md"
# No character takes more than four bytes.
LARGEST_PAGE_FILE = 4 * LONGEST_PAGE


@dataclass(frozen=True, eq=False)
class Definition:
    """All that a game is made from. A game for a standard pack has no `cards`."""

    rules: str
    cards: tuple[Mapping[str, Cell], ...] = ()
    version: int = FORMAT_VERSION

    def to_json(self) -> dict[str, Any]:
        return {"version": self.version, "rules": self.rules, "cards": [dict(row) for row in self.cards]}

    @classmethod
    def from_json(cls, data: object) -> Definition:
        """Raises CardwrightError for anything that `to_json` didn't give. The rules themselves aren't read yet."""
        if isinstance(data, dict) and type(data.get("version")) is int:
            if data["version"] > FORMAT_VERSION:
                raise CardwrightError(f"This rulebook has format {data['version']}, which needs a newer Cardwright.")
            rules, cards = data.get("rules"), data.get("cards")
            if data["version"] > 0 and isinstance(rules, str) and isinstance(cards, list) and all(map(is_row, cards)):
                return cls(rules, tuple(cards), data["version"])
        raise CardwrightError("The stored rulebook is damaged.")

    def with_cards(self, rows: Iterable[Mapping[str, Cell]]) -> Definition:
        return replace(self, cards=tuple(dict(row) for row in rows))

    @cached_property
    def canonical(self) -> str:
        return json.dumps(self.to_json())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Definition) and self.canonical == other.canonical

    def __hash__(self) -> int:
        return hash(self.canonical)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.rules, self.cards, self.version)


def is_row(row: object) -> bool:
    if not isinstance(row, dict) or not isinstance(row.get("name"), str | int):
        return False
    return all(isinstance(name, str) and (cell is None or type(cell) in (str, int)) for name, cell in row.items())


def read_definition(path: str | os.PathLike[str], cards: str | os.PathLike[str] | None = None) -> Definition:
    """From a folder, a zip or a rules.md, with the sheet that lies there or else the one at `cards`.

    Raises CardwrightError if the files can't be read. `box_of` finds the faults in what they say.
    """
    path = Path(path)
    if not path.exists():
        raise CardwrightError(f"There is no {path}.")
    page, sheet = in_zip(path) if path.is_file() and path.suffix.lower() == ".zip" else in_folder(path)
    if len(page) > LARGEST_PAGE_FILE:
        raise RulebookError([Fault(0, f"It is too long: the limit is {LONGEST_PAGE:,} characters.")])
    sheet = sheet if cards is None else Path(cards)
    rules = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", decode(page, [])))
    read = read_sheet(sheet, None) if sheet else Sheet([], [])
    return definition_of(rules, read.playable(), read.titles)


def definition_of(rules: str, faces: Iterable[Face], titles: Mapping[str, str]) -> Definition:
    """A header that sheets take for another, as "lore" for flavour, keeps its own name if the rules measure by it."""
    rows = [face.columns for face in faces]
    said = " ".join([rules, *(str(row.get("text") or "") for row in rows)])
    names = {
        name: title.lower()
        for name, title in titles.items()
        if name not in ("name", "count") and title.lower() not in titles
        if are_numbers([row.get(name) for row in rows]) and is_spoken_of(title, said)
    }
    return Definition(rules, tuple({names.get(name, name): cell for name, cell in row.items()} for row in rows))


def in_folder(path: Path) -> tuple[bytes, Path | None]:
    folder, name = (path, PAGE) if path.is_dir() else (path.parent, path.name)
    try:
        page = DiskFolder(folder).read(name, LARGEST_PAGE_FILE)
        sheets = sorted(
            it for it in folder.iterdir() if it.suffix.lower() in SHEET_SUFFIXES and not is_clutter(it.name)
        )
        sheets = [it for it in sheets if it.stem.lower() == "cards"] or sheets
        if any(not it.resolve().is_relative_to(folder.resolve()) for it in sheets):
            raise Trespass
    except Trespass:
        raise CardwrightError(f"A game's files must be in {folder} itself, and not links to other places.") from None
    except OSError as error:
        raise CardwrightError(f"{folder} can't be opened: {error.strerror}.") from None
    if page is None:
        raise CardwrightError(f"There is no {name} in {folder}.")
    if len(sheets) > 1:
        raise CardwrightError(f"{folder} has both {sheets[0].name} and {sheets[1].name}. Call only one of them cards.")
    return page, sheets[0] if sheets else None


def in_zip(path: Path) -> tuple[bytes, Path | None]:
    archive = Archive(path)
    with archive.zip:
        names = [name for name in archive.members if not is_clutter(name)]
        pages = [name for name in names if posixpath.basename(name).lower() == PAGE]
        if len(pages) != 1:
            raise CardwrightError(f"A game's zip holds one {PAGE}, and {path} has {len(pages) or 'none'}.")
        has_sheet = any(name.lower().endswith(SHEET_SUFFIXES) for name in names)
        return archive.read(pages[0], LARGEST_PAGE_FILE), path if has_sheet else None
