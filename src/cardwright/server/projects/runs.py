"""Reports and tuning. A run belongs to its project and not to a page, so it outlasts any connection."""

from __future__ import annotations

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import orjson

from cardwright.engine.errors import CardwrightError
from cardwright.records.changes import Json
from cardwright.server.projects.store import Projects
from cardwright.server.refusals import Refusal
from cardwright.server.workshop.jobs import REPORT_SECONDS

MOST_WAITING = 8
RUNS_KEPT = 50

RunKind = Literal["report", "tuning"]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Outcome:
    figures: Json
    html: str = ""


@dataclass(eq=False)
class Run:
    project: str
    kind: RunKind
    version: int
    # How many it will play, or 0 if that isn't known beforehand.
    games: int
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    played: int = 0
    began: float | None = None
    stop: threading.Event = field(default_factory=threading.Event)

    def count(self, played: int) -> None:
        self.played = played

    def is_stopped(self) -> bool:
        return self.stop.is_set() or (self.began is not None and time.monotonic() > self.began + REPORT_SECONDS)

    def progress(self) -> Json:
        state = "waiting" if self.began is None else "stopping" if self.stop.is_set() else "running"
        return {"id": self.id, "kind": self.kind, "state": state, "played": self.played, "games": self.games}


class Runs:
    """One runs at a time, since each uses every core, and the rest wait their turn. Call it from the event loop."""

    def __init__(self, projects: Projects) -> None:
        self.projects = projects
        self.active: dict[str, tuple[Run, asyncio.Task[None]]] = {}
        self.turn = asyncio.Lock()

    def start(self, run: Run, work: Callable[[Run], Outcome]) -> None:
        if run.project in self.active:
            raise Refusal(409, "This project has a run going already. Wait for it, or stop it.")
        if len(self.active) > MOST_WAITING:
            raise Refusal(429, f"{MOST_WAITING} runs are waiting already. Try again in a few minutes.")
        query = "INSERT INTO project_runs VALUES (?, ?, ?, ?, ?, NULL, '')"
        self.projects.store.write(query, run.project, run.id, run.kind, run.version, int(time.time()))
        self.active[run.project] = run, asyncio.create_task(self.carry_out(run, work))

    async def carry_out(self, run: Run, work: Callable[[Run], Outcome]) -> None:
        try:
            async with self.turn:
                run.began = time.monotonic()
                await asyncio.to_thread(lambda: self.keep(run, attempt(run, work)))
        except Refusal as refusal:
            log.warning("A run on project %s can't be kept: %s", run.project, refusal.detail)
        finally:
            if run.began is not None:
                del self.active[run.project]

    def keep(self, run: Run, outcome: Outcome) -> None:
        figures = orjson.dumps(outcome.figures | {"stopped": run.is_stopped()})
        with self.projects.store.writing() as db:
            query = "UPDATE project_runs SET figures = ?, html = ? WHERE project = ? AND id = ?"
            db.execute(query, (figures, outcome.html, run.project, run.id))
            query = """DELETE FROM project_runs WHERE project = ?1 AND rowid NOT IN
                (SELECT rowid FROM project_runs WHERE project = ?1 ORDER BY rowid DESC LIMIT ?2)
                RETURNING length(html)"""
            freed = sum(size for [size] in db.execute(query, (run.project, RUNS_KEPT)).fetchall())
            self.projects.charge(run.project, len(outcome.html) - freed)

    def stop(self, project: str) -> None:
        """One that has begun reports on the games that it has played."""
        if project not in self.active:
            return
        run, task = self.active[project]
        run.stop.set()
        if run.began is None:
            task.cancel()
            del self.active[project]
            self.projects.store.write("DELETE FROM project_runs WHERE project = ? AND id = ?", project, run.id)

    def progress(self, project: str) -> Json | None:
        return self.active[project][0].progress() if project in self.active else None

    def latest(self, project: str) -> str | None:
        """The id of the last run that is no longer going."""
        return next((each["id"] for each in self.finished(project, figures=False)), None)

    def finished(self, project: str, figures: bool = True) -> list[Json]:
        """Newest first."""
        query = f"""SELECT id, kind, version, started, {"figures" if figures else "'{}'"} FROM project_runs
            WHERE project = ? AND id != ? ORDER BY rowid DESC"""
        going = self.active[project][0].id if project in self.active else ""
        lost = b'{"problem": "This run was cut short: the server stopped, or had no room to keep it."}'
        return [
            {**orjson.loads(found or lost), "id": run_id, "kind": kind, "version": version, "started": started}
            for run_id, kind, version, started, found in self.projects.store.rows(query, project, going)
        ]

    def html(self, project: str, run_id: str) -> str:
        query = "SELECT html FROM project_runs WHERE project = ? AND id = ?"
        if not (html := self.projects.store.value(query, project, run_id)):
            raise Refusal(404, "There is no such report.")
        return str(html)

    async def close(self) -> None:
        tasks = [task for _, task in self.active.values()]
        for project in list(self.active):
            self.stop(project)
        await asyncio.gather(*tasks, return_exceptions=True)


def attempt(run: Run, work: Callable[[Run], Outcome]) -> Outcome:
    try:
        return work(run)
    except CardwrightError as error:
        return Outcome({"problem": str(error)})
    except Exception:
        log.exception("A run on project %s failed", run.project)
        return Outcome({"problem": "The run failed. The server's log says why."})
