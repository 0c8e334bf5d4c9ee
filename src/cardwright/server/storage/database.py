"""Tables on disk, in SQLite. Every write is one transaction, committed before it returns."""

from __future__ import annotations

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from cardwright.engine.errors import CardwrightError
from cardwright.records.changes import Json
from cardwright.records.saved import Played
from cardwright.server.refusals import Refusal
from cardwright.server.tables.record import TableRecord

FILE_NAME = "tables.sqlite3"
DAY = 24 * 60 * 60
LOBBY_DAYS = 30

# Script N takes the schema from version N to N + 1. Add to the end, and never change one that was released.
MIGRATIONS = (
    """
    CREATE TABLE card_sets (id TEXT PRIMARY KEY, cards BLOB NOT NULL);
    CREATE TABLE tables (id TEXT PRIMARY KEY, code TEXT UNIQUE, opened INTEGER NOT NULL, plan BLOB NOT NULL);
    CREATE TABLE journal (
        table_id TEXT NOT NULL REFERENCES tables, number INTEGER NOT NULL,
        seat INTEGER, step INTEGER NOT NULL, move TEXT, steps BLOB NOT NULL, outcome BLOB NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    """,
    # From here on, a table keeps its code once play has begun.
    "ALTER TABLE journal ADD COLUMN undoes INTEGER NOT NULL DEFAULT 1;",
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entry:
    """One line of a table's journal, which only ever grows: the deal, a move, or with no `played` a take-back."""

    number: int
    seat: int | None
    # The step that it answered, and everyone's steps afterwards.
    step: int
    steps: list[int]
    played: Played | None
    # How many moves a take-back undoes.
    undoes: int = 1


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # The file holds the seeds of games in play. Closing any handle on a database drops SQLite's locks.
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self.db = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
            self.migrate()
            # A commit then outlives the process without waiting for the disk; `flush` does the waiting.
            self.db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;")
            # A checkpoint made by a commit waits for the disk too, so it is only a backstop for `flush`.
            self.db.execute("PRAGMA wal_autocheckpoint = 8000")
            self.table_count: int = self.db.execute("SELECT count(*) FROM tables").fetchone()[0]
        except (OSError, sqlite3.Error) as error:
            advice = "Choose another folder with --data."
            raise CardwrightError(f"Tables can't be kept in {self.path}: {error}. {advice}") from error
        self.unflushed = False

    def migrate(self) -> None:
        [version] = self.db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            self.db.close()
            raise CardwrightError(f"{self.path} is from a newer Cardwright. Upgrade, or choose a folder with --data.")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            with self.db:
                self.db.executescript(f"BEGIN; {script} PRAGMA user_version = {number};")

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            with self.db:
                yield
        except sqlite3.Error as error:
            log.error("Writing to %s failed: %s", self.path, error)
            full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            trouble = "The server's disk is full" if full else "The server's disk is full or can't be written"
            raise Refusal(507, f"{trouble}, so that was not done. Nothing is lost: make room and try again.") from error
        self.unflushed = True

    def flush(self) -> None:
        """Wait until what is committed would outlive a power cut too. Safe to call from another thread."""
        self.unflushed = False
        with suppress(sqlite3.Error), closing(sqlite3.connect(self.path)) as db:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        self.db.close()

    def save(self, record: TableRecord, deal: Entry | None = None) -> None:
        """Add or update a table, along with its deal if it is starting."""
        row = {"id": record.id, "code": record.code, "opened": int(time.time()), "plan": orjson.dumps(record)}
        with self.writing():
            new = not self.db.execute("UPDATE tables SET code = :code, plan = :plan WHERE id = :id", row).rowcount
            if new:
                self.db.execute("INSERT INTO tables VALUES (:id, :code, :opened, :plan)", row)
            if deal:
                self.insert(record.id, deal)
        self.table_count += new

    def append(self, table_id: str, entry: Entry) -> None:
        with self.writing():
            self.insert(table_id, entry)

    def insert(self, table_id: str, entry: Entry) -> None:
        played = entry.played
        outcome = orjson.dumps(played and [played.events, played.changes], option=orjson.OPT_NON_STR_KEYS)
        row = (table_id, entry.number, entry.seat, entry.step, played and played.move, orjson.dumps(entry.steps))
        self.db.execute("INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*row, outcome, entry.undoes))

    def record(self, table_id: str) -> TableRecord | None:
        stored = self.value("SELECT plan FROM tables WHERE id = ?", table_id)
        return TableRecord.from_json(orjson.loads(stored)) if stored else None

    def journal(self, table_id: str) -> list[Entry]:
        query = """SELECT number, seat, step, move, steps, outcome, undoes
            FROM journal WHERE table_id = ? ORDER BY number"""
        entries = []
        for number, seat, step, move, steps, outcome, undoes in self.db.execute(query, (table_id,)):
            played = None if move is None else Played(seat, move, *orjson.loads(outcome))
            entries.append(Entry(number, seat, step, orjson.loads(steps), played, undoes))
        return entries

    def move_made(self, table_id: str, seat: int, step: int) -> str | None:
        """The move with which a seat answered a step."""
        query = "SELECT move FROM journal WHERE table_id = ? AND seat = ? AND step = ?"
        move: str | None = self.value(query, table_id, seat, step)
        return move

    def table_with_code(self, code: str) -> str | None:
        table_id: str | None = self.value("SELECT id FROM tables WHERE code = ?", code)
        return table_id

    def drop_old_lobbies(self) -> None:
        """Only a table that never started is ever deleted."""
        query = """DELETE FROM tables WHERE code IS NOT NULL AND opened < ?
            AND NOT EXISTS (SELECT 1 FROM journal WHERE table_id = tables.id)"""
        with suppress(Refusal), self.writing():
            self.table_count -= self.db.execute(query, (time.time() - LOBBY_DAYS * DAY,)).rowcount

    def save_card_set(self, set_id: str, cards: Json) -> None:
        if not self.value("SELECT 1 FROM card_sets WHERE id = ?", set_id):
            with self.writing():
                self.db.execute("INSERT INTO card_sets VALUES (?, ?)", (set_id, orjson.dumps(cards)))

    def card_set(self, set_id: str) -> Json | None:
        stored = self.value("SELECT cards FROM card_sets WHERE id = ?", set_id)
        return orjson.loads(stored) if stored else None

    def value(self, query: str, *parameters: object) -> Any:
        row = self.db.execute(query, parameters).fetchone()
        return row[0] if row else None
