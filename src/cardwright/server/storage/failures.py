"""What has gone wrong with the database, in words that say what to do about it."""

import errno
import sqlite3
from dataclasses import dataclass


@dataclass(frozen=True)
class Failure:
    status: int
    cause: str
    advice: str


class DamagedRow(sqlite3.DatabaseError):
    """SQLite keeps no checksums, so it can hand back a damaged row as if it were whole."""


FULL = Failure(507, "The server's disk is full", "Nothing is lost: make room and try again.")
READ_ONLY = Failure(
    507, "The server's database is read-only", "Its host must allow writing to the file and its folder, and restart."
)
BUSY = Failure(503, "Another program has locked the server's database", "Nothing is lost: try again when it is done.")
DAMAGED = Failure(
    503,
    "The server's database is damaged",
    "Tables in its other parts play on. Its host can restore a backup, or rescue the rest with sqlite3's .recover.",
)
NO_DATABASE = Failure(503, "The file is not a database of tables", "It has been left as it is.")
NO_ACCESS = Failure(503, "The server can't open its files", "Its host should check the folder and its permissions.")
DISK = Failure(507, "The server's disk can't be read or written", "Its host should check the disk and its free space.")
UNKNOWN = Failure(503, "The server's database failed", "The server's terminal says how.")

BY_RESULT_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_PERM: READ_ONLY,
    sqlite3.SQLITE_BUSY: BUSY,
    sqlite3.SQLITE_LOCKED: BUSY,
    sqlite3.SQLITE_PROTOCOL: BUSY,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: NO_DATABASE,
    sqlite3.SQLITE_CANTOPEN: NO_ACCESS,
    sqlite3.SQLITE_IOERR: DISK,
}
BY_ERRNO = {errno.ENOSPC: FULL, errno.EROFS: READ_ONLY, errno.EACCES: READ_ONLY, errno.EIO: DISK}


def diagnose(error: sqlite3.Error | OSError) -> Failure:
    if isinstance(error, OSError):
        return BY_ERRNO.get(error.errno or 0, NO_ACCESS)
    if code := getattr(error, "sqlite_errorcode", None):
        # An extended code has its primary one in its low byte.
        return BY_RESULT_CODE.get(code & 0xFF, UNKNOWN)
    # Python raises an OperationalError of its own for text that isn't UTF-8.
    return DAMAGED if isinstance(error, DamagedRow | sqlite3.OperationalError) else UNKNOWN
