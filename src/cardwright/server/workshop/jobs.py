"""What the Workshop has in hand: uploaded sets, and the slow work on them, which stays off the event loop."""

from __future__ import annotations

import asyncio
import logging
import re
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar

from starlette.requests import Request

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import open_box
from cardwright.catalogue.looks import USUAL_LOOK, Look, style_for
from cardwright.catalogue.sets import format_of, likely_game, tried
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.game import Game
from cardwright.faces.sizes import SIZES
from cardwright.faces.style import Style
from cardwright.faces.templates.layouts import shipped
from cardwright.server.background import Lane, while_wanted
from cardwright.server.limits import Allowance
from cardwright.server.refusals import Refusal
from cardwright.server.workshop.received import Received
from cardwright.sheets.reading import Reading
from cardwright.sheets.sheet import Sheet, read_bytes

T = TypeVar("T")

# docs/projects.md and docs/internals.md state each limit.
SETS_KEPT = 16
BYTES_KEPT = 2_000_000_000
TASKS_AT_ONCE = 4
TASKS_A_MINUTE = 60
FEWEST_GAMES = 100
MOST_GAMES = 1_000_000
REPORT_SECONDS = 600
MOST_CARDS_PRINTED = 1_000
NO_GAME = "none"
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


def without_options(message: str) -> str:
    """Advice on a sheet ends with the command's option that would also do, which the page doesn't have."""
    message = re.sub(r"(?<=, or )choose tabs with --tab|(?<= or )give --hidden-rows", "tick the box above", message)
    return re.sub(r",? or (?:(?! or )[^.])* --[a-z].*", ".", message)


class Upload:
    """A sheet as it was read. One with no game can only be looked at and printed.

    Its file is kept, to be read again with pictures that are fine enough for paper.
    """

    def __init__(self, received: Received, game: str, draft: bool, reading: Reading) -> None:
        """With no `game`, the sheet's columns tell."""
        self.received, self.draft, self.reading = received, draft, reading
        self.box = None if game == NO_GAME else open_box(game) if game else likely_game(received.path, reading)
        sheet = self.read(for_print=self.box is None)
        self.sheet = tried(sheet, self.box) if self.box else sheet
        style, notes = style_for(self.box, self.sheet.faces, self.sheet)
        self.sheet.notes.extend(notes)
        self.styles = {USUAL_LOOK: style}
        self.report: Report | None = None

    def style(self, layout: str = "", size: str = "", landscape: bool = False) -> Style:
        """In one of our templates and sizes, or else in its own."""
        for what, name, known in (("layout", layout, shipped()), ("size", size, SIZES)):
            if name and name not in known:
                raise unknown(what, name, known)
        look = Look(layouts=(str(shipped()[layout]),) if layout else (), size=SIZES.get(size), landscape=landscape)
        if look not in self.styles:
            self.styles[look] = style_for(self.box, self.sheet.faces, self.sheet, look)[0]
        return self.styles[look]

    def read(self, for_print: bool) -> Sheet:
        reading = replace(self.reading, for_print=for_print)
        expected = format_of(self.box) if self.box else None
        try:
            return read_bytes(self.received.path, expected, draft=self.draft, reading=reading)
        except CardwrightError as error:
            raise CardwrightError(without_options(str(error))) from None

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
        while len(self.uploads) > SETS_KEPT or sum(each.received.size for each in self.uploads.values()) > BYTES_KEPT:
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
        self.uploads.clear()
        if self.report:
            self.report.stop.set()
            await self.report.task
