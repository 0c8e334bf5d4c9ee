"""What the Workshop has in hand: uploaded sets, and the slow work on them, which stays off the event loop."""

from __future__ import annotations

import asyncio
import logging
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from starlette.requests import Request

from cardwright.catalogue.box import Box
from cardwright.engine.errors import CardwrightError
from cardwright.engine.game import Game
from cardwright.server.background import Lane, while_wanted
from cardwright.server.limits import Allowance
from cardwright.server.refusals import Refusal

if TYPE_CHECKING:
    from cardwright.sheets.sheet import Sheet

T = TypeVar("T")

# docs/workshop.md states each limit.
SETS_KEPT = 16
TASKS_AT_ONCE = 4
TASKS_A_MINUTE = 60
FEWEST_GAMES = 100
MOST_GAMES = 1_000_000
REPORT_SECONDS = 600
MOST_CARDS_PRINTED = 1_000
WORKING = Lane("workshop")

log = logging.getLogger(__name__)


class Report:
    """A balance report, made in a thread that waits on the lab's worker processes."""

    def __init__(self, game: Game, games: int) -> None:
        self.games = games
        self.played = 0
        self.html = self.problem = ""
        self.stop = threading.Event()
        self.deadline = time.monotonic() + REPORT_SECONDS
        self.task = asyncio.create_task(asyncio.to_thread(self.make, game))

    @property
    def running(self) -> bool:
        return not self.task.done()

    def make(self, game: Game) -> None:
        from cardwright.lab.report import run_report

        try:
            self.html = run_report(game, self.games, progress=self.count, cancelled=self.is_stopped)
        except CardwrightError as error:
            self.problem = str(error)
        except Exception:
            log.exception("A report on %s failed", game.name)
            self.problem = "The report failed. The server's log says why."

    def count(self, played: int) -> None:
        self.played = played

    def is_stopped(self) -> bool:
        return self.stop.is_set() or time.monotonic() > self.deadline


@dataclass
class Upload:
    """A sheet as it was read. One with no game can only be looked at and printed."""

    box: Box | None
    sheet: Sheet
    report: Report | None = None

    def playing(self) -> Box:
        if self.box is None:
            raise CardwrightError("These cards belong to no game. Choose one to play them.")
        return self.box


class Jobs:
    """Call it only from the event loop."""

    def __init__(self) -> None:
        self.uploads: OrderedDict[str, Upload] = OrderedDict()
        self.report: Report | None = None
        self.allowance = Allowance(TASKS_A_MINUTE, "uploads, reports and PDFs")
        self.tasks = 0

    @contextmanager
    def place_in_line(self, address: str) -> Iterator[None]:
        """Held from before an upload is received, so that waiting ones can't fill the memory."""
        self.allowance.spend(address)
        if self.tasks >= TASKS_AT_ONCE:
            raise Refusal(429, "The Workshop is busy with other sheets. Try again in a moment.")
        self.tasks += 1
        try:
            yield
        finally:
            self.tasks -= 1

    async def do(self, request: Request, task: Callable[[], T]) -> T:
        """One at a time, so that tables still get their share of the processor; and not for someone who has left."""
        return await while_wanted(request, WORKING.run(task))

    def keep(self, upload: Upload) -> str:
        key = secrets.token_urlsafe(16)
        self.uploads[key] = upload
        if len(self.uploads) > SETS_KEPT:
            _, oldest = self.uploads.popitem(last=False)
            if oldest.report:
                oldest.report.stop.set()
        return key

    def find(self, key: str) -> Upload:
        if key not in self.uploads:
            raise Refusal(404, "The Workshop no longer has that sheet. Choose the file again.")
        self.uploads.move_to_end(key)
        return self.uploads[key]

    def start_report(self, upload: Upload, game: Game, games: int) -> Report:
        if not FEWEST_GAMES <= games <= MOST_GAMES:
            raise CardwrightError(f"A report here plays from {FEWEST_GAMES} to {MOST_GAMES:,} games.")
        if self.report and self.report.running:
            raise Refusal(429, "Another report is running, and the limit is one at a time. Try again when it is done.")
        self.report = upload.report = Report(game, games)
        return self.report

    async def close(self) -> None:
        if self.report:
            self.report.stop.set()
            await self.report.task
