"""Tables, players and projects on disk, in SQLite. Every write is one transaction, committed before it returns.

There is one connection, which one thread uses at a time. So a commit can never overlap a checkpoint, which SQLite
3.7.0 to 3.51.2 can answer by corrupting the file: see "The WAL-Reset Bug" in https://sqlite.org/wal.html.
"""

from __future__ import annotations

import hashlib
import logging
import os
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from cardwright.engine.errors import CardwrightError
from cardwright.records.changes import Json
from cardwright.records.saved import Played
from cardwright.server.refusals import Refusal
from cardwright.server.storage.failures import DamagedRow, diagnose
from cardwright.server.storage.folder import FolderLock
from cardwright.server.tables.record import TableRecord

FILE_NAME = "tables.sqlite3"
DAY = 24 * 60 * 60
LOBBY_DAYS = 30
# Every table waits for this long whenever another program has locked the file.
BUSY_SECONDS = 0.02
ENTRIES_A_READ = 200
# Every table waits for the disk during a checkpoint, so they are kept rare: one in some 2,000 moves.
CHECKPOINT_PAGES = 8000
# A commit outlives the process without waiting for the disk, and `flush` does the waiting. Only macOS has fullfsync.
SETTINGS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"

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
    """
    ALTER TABLE journal ADD COLUMN undoes INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE server (id TEXT NOT NULL, salt BLOB NOT NULL);
    INSERT INTO server VALUES (lower(hex(randomblob(4))), randomblob(32));
    CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL);
    CREATE TABLE sign_ins (
        key TEXT NOT NULL, player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        id TEXT NOT NULL, label TEXT NOT NULL, turn INTEGER NOT NULL, seen INTEGER NOT NULL,
        PRIMARY KEY (key, player)
    );
    CREATE INDEX sign_ins_by_player ON sign_ins (player);
    CREATE TABLE player_values (
        player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        kind TEXT NOT NULL, key TEXT NOT NULL, version INTEGER NOT NULL, value BLOB NOT NULL,
        PRIMARY KEY (player, kind, key)
    );
    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, seat INTEGER NOT NULL,
        player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        over INTEGER NOT NULL DEFAULT 0, forgotten INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (table_id, seat, player)
    );
    CREATE INDEX seats_by_player ON seats (player);
    CREATE TABLE results (
        player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
        table_id TEXT NOT NULL, game TEXT NOT NULL, opened INTEGER NOT NULL, outcome TEXT NOT NULL,
        PRIMARY KEY (player, table_id)
    );
    """,
    """
    CREATE TABLE projects (
        id TEXT PRIMARY KEY, player TEXT REFERENCES players ON DELETE CASCADE, folder TEXT UNIQUE, link TEXT UNIQUE,
        title TEXT NOT NULL DEFAULT '', kind TEXT NOT NULL DEFAULT '', game TEXT NOT NULL DEFAULT '',
        cards INTEGER NOT NULL DEFAULT 0, version INTEGER NOT NULL DEFAULT 0, changed INTEGER NOT NULL DEFAULT 0,
        bytes INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX projects_by_player ON projects (player);
    CREATE TABLE project_versions (
        project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE, number INTEGER NOT NULL,
        saved INTEGER NOT NULL, summary TEXT NOT NULL, document BLOB NOT NULL,
        PRIMARY KEY (project, number)
    );
    CREATE TABLE project_files (
        project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE, digest TEXT NOT NULL, data BLOB NOT NULL,
        PRIMARY KEY (project, digest)
    );
    CREATE TABLE project_runs (
        project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE, id TEXT NOT NULL, kind TEXT NOT NULL,
        version INTEGER NOT NULL, started INTEGER NOT NULL, figures BLOB, html TEXT NOT NULL,
        PRIMARY KEY (project, id)
    );
    CREATE TABLE project_tables (
        project TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
        table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE, version INTEGER NOT NULL
    );
    CREATE INDEX project_tables_by_project ON project_tables (project);
    CREATE TABLE comments (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, seat INTEGER NOT NULL,
        player TEXT REFERENCES players ON DELETE CASCADE, text TEXT NOT NULL,
        PRIMARY KEY (table_id, seat)
    );
    """,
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
    """Any thread may call it. Once it is open, whatever goes wrong with the file is a Refusal that says what."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.turn = threading.Lock()
        self.unflushed = False
        self.last_logged = ""
        self.table_count = 0
        try:
            self.open()
        except (OSError, sqlite3.Error) as error:
            failure = diagnose(error)
            trouble = f"Tables can't be kept in {self.path}. {failure.cause} ({error})."
            raise CardwrightError(f"{trouble} Choose another folder with --data, or mend this one.") from error
        with suppress(Refusal):
            self.table_count = self.value("SELECT count(*) FROM tables")

    def open(self) -> None:
        with ExitStack() as undo:
            self.folder_lock = FolderLock(self.path.parent)
            undo.callback(self.folder_lock.release)
            # The file holds the seeds of games in play. Closing any handle on a database drops SQLite's locks.
            if not self.path.exists():
                self.path.touch(mode=0o600)
            self.db = sqlite3.connect(self.path, check_same_thread=False)
            undo.callback(self.db.close)
            self.migrate()
            self.db.executescript(f"{SETTINGS} PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f};")
            self.db.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
            self.closing = undo.pop_all()

    def migrate(self) -> None:
        [version] = self.db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise CardwrightError(f"{self.path} is from a newer Cardwright. Upgrade, or choose a folder with --data.")
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            with self.db:
                self.db.executescript(f"BEGIN; {script} PRAGMA user_version = {number};")

    @contextmanager
    def explaining(self, consequence: str = "this can't be read") -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            self.report(error)
            failure = diagnose(error)
            raise Refusal(failure.status, f"{failure.cause}, so {consequence}. {failure.advice}") from error

    def report(self, error: sqlite3.Error | OSError) -> None:
        """Bots and pages try again and again, and once is enough to say it."""
        if (message := f"{diagnose(error).cause}: {self.path}: {error}") != self.last_logged:
            log.error("%s", message)
            self.last_logged = message

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.explaining("that was not done"), self.turn, self.db:
            yield self.db
        self.unflushed = True

    def write(self, statement: str, *parameters: object) -> None:
        with self.writing():
            self.db.execute(statement, parameters)

    @contextmanager
    def decoding(self) -> Iterator[None]:
        with self.explaining():
            try:
                yield
            except (ValueError, TypeError, LookupError) as error:
                raise DamagedRow(error) from error

    def flush(self) -> None:
        """Wait until what is committed would outlive a power cut too. Commits go on meanwhile.

        Each is in the write-ahead log, or was synced when SQLite moved it from there. SQLite has no lock on the log.
        """
        self.unflushed = False
        try:
            sync(self.path.with_name(f"{FILE_NAME}-wal"))
        except OSError as error:
            self.report(error)

    def close(self) -> None:
        with self.turn:
            self.closing.close()

    def save(self, record: TableRecord, deal: Entry | None = None) -> None:
        """Add or update a table, along with its deal if it is starting."""
        row = {"id": record.id, "code": record.code, "opened": int(time.time()), "plan": orjson.dumps(record)}
        with self.writing():
            new = not self.db.execute("UPDATE tables SET code = :code, plan = :plan WHERE id = :id", row).rowcount
            if new:
                self.db.execute("INSERT INTO tables VALUES (:id, :code, :opened, :plan)", row)
            if deal:
                self.insert(record.id, deal)
            self.list_seats(record)
        self.table_count += new

    def list_seats(self, record: TableRecord) -> None:
        """The record says who holds each seat. This list is for finding a player's tables."""
        held = {(record.id, number, player) for number in record.people for player in record.taken(number).holders}
        listed = set(self.db.execute("SELECT table_id, seat, player FROM seats WHERE table_id = ?", (record.id,)))
        self.db.executemany("DELETE FROM seats WHERE table_id = ? AND seat = ? AND player = ?", listed - held)
        query = "INSERT INTO seats (table_id, seat, player) SELECT ?, ?, id FROM players WHERE id = ?"
        self.db.executemany(query, held - listed)

    def delete(self, table_id: str) -> None:
        with self.writing():
            self.db.execute("DELETE FROM journal WHERE table_id = ?", (table_id,))
            deleted = self.db.execute("DELETE FROM tables WHERE id = ?", (table_id,)).rowcount
        self.table_count -= deleted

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
        with self.decoding():
            return None if stored is None else TableRecord.from_json(orjson.loads(stored))

    def journal(self, table_id: str) -> list[Entry]:
        """It is read in pieces, so that a long one keeps nobody from the connection."""
        query = """SELECT number, seat, step, move, steps, outcome, undoes FROM journal
            WHERE table_id = ? AND number >= ? ORDER BY number LIMIT ?"""
        entries: list[Entry] = []
        with self.decoding():
            while rows := self.rows(query, table_id, len(entries), ENTRIES_A_READ):
                for number, seat, step, move, steps, outcome, undoes in rows:
                    if number != len(entries):
                        raise DamagedRow(f"table {table_id} lacks entry {len(entries)}")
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
        """Only a table that never started is ever deleted unasked."""
        query = """DELETE FROM tables WHERE code IS NOT NULL AND opened < ?
            AND NOT EXISTS (SELECT 1 FROM journal WHERE table_id = tables.id)"""
        with suppress(Refusal), self.writing():
            self.table_count -= self.db.execute(query, (time.time() - LOBBY_DAYS * DAY,)).rowcount

    def save_card_set(self, set_id: str, cards: Json) -> None:
        """A damaged copy is replaced, which also mends the tables that play with it."""
        content = orjson.dumps(cards)
        if not self.value("SELECT cards = ? FROM card_sets WHERE id = ?", content, set_id):
            with self.writing():
                self.db.execute("INSERT OR REPLACE INTO card_sets VALUES (?, ?)", (set_id, content))

    def card_set(self, set_id: str) -> Json | None:
        stored = self.value("SELECT cards FROM card_sets WHERE id = ?", set_id)
        with self.decoding():
            if stored is not None and digest(stored) != set_id:
                raise DamagedRow(f"the set of cards {set_id} has changed")
            return None if stored is None else orjson.loads(stored)

    def rows(self, query: str, *parameters: object) -> list[Any]:
        with self.explaining(), self.turn:
            return self.db.execute(query, parameters).fetchall()

    def value(self, query: str, *parameters: object) -> Any:
        rows = self.rows(query, *parameters)
        return rows[0][0] if rows else None


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def sync(path: Path) -> None:
    with path.open("r+b") as file:
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's own cache. Some file systems offer nothing more.
            with suppress(OSError):
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
        os.fsync(file.fileno())
