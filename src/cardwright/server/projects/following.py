"""A project that follows a folder. Each change there is a version, and each edit in the page is written there."""

from __future__ import annotations

import threading
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from cardwright.catalogue.games import RULES_FILE
from cardwright.engine.errors import CardwrightError
from cardwright.server.projects.document import Document, is_supply
from cardwright.server.projects.files import (
    SETTINGS_FILE,
    SHEET_FILE,
    Bundle,
    Settings,
    imported,
    sheet_of,
    texts_of,
    the_sheet,
)
from cardwright.server.projects.store import Projects
from cardwright.server.refusals import Refusal
from cardwright.sheets.delimited import SEPARATORS
from cardwright.sheets.encoding import decode
from cardwright.sheets.folders import DiskFolder
from cardwright.sheets.source import SHEET_SUFFIXES, read_file


class Follower:
    """Any thread may call it. It looks at the disk only when a page asks, so an idle server does nothing."""

    def __init__(self, path: Path, projects: Projects) -> None:
        """Raises CardwrightError unless the folder holds a project."""
        if not path.is_dir():
            raise CardwrightError(f"There is no folder called {path}.")
        self.path, self.projects = path.resolve(), projects
        self.turn = threading.RLock()
        self.seen: dict[str, tuple[int, int]] | None = None
        self.sheet: str | None = None
        # The files at the top of the folder, by their names in lower case.
        self.names: dict[str, str] = {}
        # Why the folder can't be read as it now stands, and why its cards can't be edited in the page.
        self.problem = self.locked = ""
        known = projects.select("folder = ?", str(self.path))
        self.id = known[0].id if known else projects.reserve(None, str(self.path))
        self.sync()
        if not projects.find(self.id).version:
            projects.delete(self.id)
            raise CardwrightError(self.problem)

    def stamps(self) -> dict[str, tuple[int, int]]:
        wanted = (*SHEET_SUFFIXES, RULES_FILE, SETTINGS_FILE)
        paths = (it for it in DiskFolder(self.path).paths() if is_supply(it) or it.lower().endswith(wanted))
        return {path: ((stat := (self.path / path).stat()).st_mtime_ns, stat.st_size) for path in paths}

    def sync(self) -> None:
        """A file that is half saved, or has a fault in its shape, leaves the project as it was."""
        with self.turn:
            try:
                if (stamps := self.stamps()) != self.seen:
                    self.seen = stamps
                    self.read([path for path in stamps if "/" not in path])
                    self.problem = ""
            except CardwrightError as error:
                self.problem = str(error)
            except OSError as error:
                self.seen, self.problem = None, f"{self.path} can't be read: {error.strerror}."

    def read(self, names: list[str]) -> None:
        self.sheet, version = the_sheet(names), self.projects.find(self.id).version
        self.names = {name.lower(): name for name in names}
        if not self.sheet and RULES_FILE not in self.names:
            raise CardwrightError(f"There is no sheet and no {RULES_FILE} in {self.path}.")
        rules = read_file(self.path / self.names[RULES_FILE]) if RULES_FILE in self.names else None
        bundle = Bundle(self.path.name, self.path / self.sheet if self.sheet else None, rules, DiskFolder(self.path))
        old = self.projects.document(self.id, version) if version else None
        onto = old and replace(old, files={}, cards=old.cards if self.sheet else [])
        found = imported(bundle, partial(self.projects.keep_file, self.id), Settings(), onto=onto)
        self.projects.save(self.id, version, found.document, why="" if old else f"Read from {self.path.name}")
        is_plain = not self.sheet or (found.is_all and self.sheet.lower().endswith((".csv", ".tsv")))
        reason = f"Edit the cards in {self.sheet}, since saving them from here would lose its formats or other rows."
        self.locked = "" if is_plain else reason

    def save(self, base: int, document: Document, continues: bool) -> int:
        with self.turn:
            self.sync()
            if self.problem:
                raise CardwrightError(f"Nothing is saved to the folder until it can be read. {self.problem}")
            version = self.projects.find(self.id).version
            if version == base:
                try:
                    self.write(self.projects.document(self.id, base), document)
                    self.seen = self.stamps()
                except OSError as error:
                    advice = "If a spreadsheet has it open, close it there."
                    raise Refusal(503, f"{error.filename} can't be written: {error.strerror}. {advice}") from error
            return self.projects.save(self.id, base, document, continues)

    def separator(self) -> str:
        """The one that the sheet has, since the designer's spreadsheet may open no other."""
        header = decode(read_file(self.path / self.sheet), []).partition("\n")[0] if self.sheet else ""
        return max(SEPARATORS, key=header.count)

    def write(self, old: Document, new: Document) -> None:
        """Only what has changed. No file is ever deleted."""
        before = dict(texts_of(old))
        changed = {name: data for name, data in texts_of(new) if before.get(name) != data and name != SHEET_FILE}
        changed = {self.names.get(name, name): data for name, data in changed.items()}
        if old.files.keys() - new.files.keys():
            raise CardwrightError(f"To remove a file, delete it in {self.path}.")
        if (old.columns, old.cards) != (new.columns, new.cards):
            if self.locked:
                raise CardwrightError(self.locked)
            rows, separator = [card.cells for card in new.cards], self.separator()
            self.sheet = self.sheet or SHEET_FILE
            changed[self.sheet] = sheet_of(new.columns, rows, separator)
        for path, name in new.files.items():
            if old.files.get(path) != name and (data := self.projects.file(self.id, name)) is not None:
                changed[path] = data
        for path in changed:
            if not (self.path / path).resolve().is_relative_to(self.path):
                raise CardwrightError(f"{path} leads out of {self.path}, so it isn't written.")
        for path, data in changed.items():
            target = self.path / path
            target.parent.mkdir(parents=True, exist_ok=True)
            partial_copy = target.with_name(f".{target.name}.partial")
            partial_copy.write_bytes(data)
            partial_copy.replace(target)
