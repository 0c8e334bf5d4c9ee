"""The data folder's lock. Two servers would each keep their own copy of a table, and write over the other's."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from cardwright.engine.errors import CardwrightError

# Long enough for a server that is just starting to give its address, or one that is stopping to go.
PATIENCE_SECONDS = 1.0


@dataclass(frozen=True)
class Notice:
    """What a server leaves in its folder for anyone who finds it locked."""

    url: str
    settings: dict[str, str]


class FolderInUse(CardwrightError):
    def __init__(self, folder: Path, notice: Notice | None) -> None:
        where = f" at {notice.url}" if notice else ""
        super().__init__(f"Cardwright is already running{where}, with the tables in {folder}.")
        self.notice = notice


class FolderLock:
    """The system holds it for the process, so it can't outlast a crash. Raises FolderInUse, or OSError."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.notice_path = folder / "server.json"
        self.lock = FileLock(folder / "server.lock", PATIENCE_SECONDS, thread_local=False)
        try:
            self.lock.acquire()
        except Timeout:
            raise FolderInUse(folder, self.read_notice()) from None
        self.remove_notice()

    def post(self, notice: Notice) -> None:
        # A full disk is no reason not to start.
        with suppress(OSError):
            self.notice_path.write_bytes(msgspec.json.encode(notice))

    def read_notice(self) -> Notice | None:
        with suppress(OSError, ValueError, msgspec.DecodeError):
            notice = msgspec.json.decode(self.notice_path.read_bytes(), type=Notice)
            return notice if notice.url.startswith("http://") else None
        return None

    def remove_notice(self) -> None:
        with suppress(OSError):
            self.notice_path.unlink()

    def release(self) -> None:
        if self.lock.is_locked:
            self.remove_notice()
            self.lock.release()
