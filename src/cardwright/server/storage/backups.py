"""Copying a data folder's database while its server runs, and putting a copy back."""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from cardwright.engine.errors import CardwrightError
from cardwright.server.storage.database import FILE_NAME, MIGRATIONS, sync
from cardwright.server.storage.failures import diagnose
from cardwright.server.storage.folder import FolderLock

SIDE_FILES = ("-wal", "-shm")


def back_up(folder: Path, target: Path) -> str:
    """Says what the copy holds. An earlier backup at `target` is replaced only once the new one is whole."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise CardwrightError(f"There are no tables in {folder}. Name the server's folder with --data.")
    if target.resolve().parent == folder.resolve() and target.name.startswith((FILE_NAME, "server.")):
        raise CardwrightError(f"{target} is one of the server's own files. Choose another name for the backup.")
    if target.exists() and not is_backup(target):
        raise CardwrightError(f"{target} is there already, and isn't a backup. Choose another name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    copy, contents = checked_copy(source, target.parent)
    copy.replace(target)
    return contents


def restore(backup: Path, folder: Path) -> tuple[str, Path | None]:
    """Says what was restored, and where the database that was there has been put. Raises FolderInUse."""
    if not is_backup(backup):
        raise CardwrightError(f"{backup} isn't a file that cardwright backup made, or is only part of one.")
    if is_cut_short(backup):
        raise CardwrightError(f"{backup} has lost its end, so nothing has been replaced. Copy it again.")
    lock, database, aside = FolderLock(folder), folder / FILE_NAME, None
    try:
        copy, contents = checked_copy(backup, folder)
        # A log that was left beside the database would be played into the restored one.
        if present := [path for end in ("", *SIDE_FILES) if (path := folder / f"{FILE_NAME}{end}").exists()]:
            aside = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=folder))
            for path in present:
                path.rename(aside / path.name)
        copy.replace(database)
    finally:
        lock.release()
    return contents, aside


def read_only(path: Path) -> closing[sqlite3.Connection]:
    """Such a connection never checkpoints, so it can't meet the bug that the store's single connection avoids."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True))


def is_backup(path: Path) -> bool:
    try:
        with read_only(path) as db:
            db.execute("SELECT 1 FROM tables, journal, card_sets LIMIT 0")
    except sqlite3.Error:
        return False
    return True


def is_cut_short(path: Path) -> bool:
    """SQLite takes the missing part of a last page for zeros, and its own check can then pass."""
    with read_only(path) as db:
        page_bytes: int = db.execute("PRAGMA page_size").fetchone()[0]
    return path.stat().st_size % page_bytes != 0


def checked_copy(source: Path, folder: Path) -> tuple[Path, str]:
    """One moment of a database, as a single file in `folder` that only its owner can read."""
    handle, name = tempfile.mkstemp(".partial", ".cardwright-", folder)
    os.close(handle)
    copy = Path(name)
    try:
        with read_only(source) as original, closing(sqlite3.connect(copy)) as db:
            original.backup(db)
            db.execute("PRAGMA journal_mode = DELETE")
            contents = inspect(db, source)
        sync(copy)
    except BaseException as error:
        copy.unlink()
        if isinstance(error, sqlite3.Error):
            raise CardwrightError(f"{source} can't be copied. {diagnose(error).cause} ({error}).") from error
        raise
    return copy, contents


def inspect(db: sqlite3.Connection, source: Path) -> str:
    [version] = db.execute("PRAGMA user_version").fetchone()
    if version > len(MIGRATIONS):
        raise CardwrightError(f"{source} is from a newer Cardwright. Upgrade first.")
    if (finding := db.execute("PRAGMA quick_check").fetchone()[0]) != "ok":
        raise CardwrightError(f"{source} is damaged, so nothing has been replaced: {finding}")
    [tables] = db.execute("SELECT count(*) FROM tables").fetchone()
    [players] = db.execute("SELECT count(*) FROM players").fetchone() if version > 1 else [0]
    [projects] = db.execute("SELECT count(*) FROM projects").fetchone() if version > 2 else [0]
    also = f", with {projects:,} project{'s' * (projects != 1)}" if projects else ""
    return f"{tables:,} table{'s' * (tables != 1)} and {players:,} player{'s' * (players != 1)}{also}"
