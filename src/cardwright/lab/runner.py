"""Playing many games in batches.

Totals are whole numbers, so they don't depend on how the games were batched. Batches are added in order, so a
run that is stopped after N games gives just what a run of N games would.
"""

from __future__ import annotations

import csv
import pickle
from collections.abc import Callable
from typing import Protocol, Self, TextIO, TypeVar

from threadpoolctl import threadpool_limits

from cardwright.engine.errors import CardwrightError
from cardwright.lab.workers import Crew, Done

# Long enough to hide the cost of handing a batch over, and short enough to stop promptly.
BATCH_SECONDS = 0.25
LARGEST_BATCH = 4000
# How far the quick workers may run ahead of a slow one, which bounds what waits in memory.
BATCHES_AHEAD = 8
MOST_GAMES = 1_000_000_000


class Totals(Protocol):
    games: int

    def add(self, other: Self) -> None: ...


T_co = TypeVar("T_co", bound=Totals, covariant=True)


class Job(Protocol[T_co]):
    def count(self, batch: range) -> tuple[T_co, str]:
        """Play these games, and give their totals and any rows of CSV."""

    def header(self) -> list[str]: ...


class Stopped(CardwrightError):
    """A run was cancelled with nothing to show."""


class Runner:
    """Plays one job after another with the same crew, which is dismissed at the end of the `with` block."""

    def __init__(
        self,
        crew: Crew | None = None,
        progress: Callable[[int], object] | None = None,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        self.crew = crew or Crew()
        self.progress = progress
        self.cancelled = cancelled
        # The games of all the jobs that count towards progress.
        self.played = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.crew.dismiss()

    def play(self, job: Job[T_co], games: int, rows: TextIO | None = None, counted: bool = True) -> T_co:
        """Play games 0 to `games` - 1, or as many as are done when `cancelled()`."""
        if not 1 <= games <= MOST_GAMES:
            raise CardwrightError(f"Play from 1 to {MOST_GAMES:,} games, not {games}.")
        if rows:
            csv.writer(rows).writerow(job.header())
        totals, _ = job.count(range(0))
        feed = Feed(pickle.dumps(job), games, self.crew)
        with threadpool_limits(1):
            while totals.games < games and not self.cancelled():
                feed.turn()
                while done := feed.waiting.pop(totals.games, None):
                    totals.add(done.totals)
                    self.played += counted * len(done.batch)
                    if rows:
                        rows.write(done.rows)
                if self.progress:
                    self.progress(self.played)
        if not totals.games:
            raise Stopped("Stopped before any game had finished.")
        return totals

    def play_all(self, job: Job[T_co], games: int, counted: bool = False) -> T_co:
        """For a step of a search, where part of a job is no use."""
        totals = self.play(job, games, counted=counted)
        if totals.games < games:
            raise Stopped("Stopped before the search had finished.")
        return totals


def run(
    job: Job[T_co],
    games: int,
    crew: Crew | None = None,
    *,
    progress: Callable[[int], object] | None = None,
    cancelled: Callable[[], bool] = lambda: False,
    rows: TextIO | None = None,
) -> T_co:
    """Play one job, and dismiss the crew."""
    with Runner(crew, progress, cancelled) as runner:
        return runner.play(job, games, rows)


class Feed:
    """Keeps a crew busy, with batches sized by how long the last one took."""

    def __init__(self, job: bytes, games: int, crew: Crew) -> None:
        self.job = job
        self.games = games
        self.crew = crew
        self.given = 0
        self.out = 0
        self.batch_size = 1
        # Finished batches by their first game, until all before them are in.
        self.waiting: dict[int, Done] = {}

    def turn(self) -> None:
        hands = self.crew.size()
        while self.given < self.games and self.out < hands and len(self.waiting) < BATCHES_AHEAD * hands:
            # The last batches shrink, so that the workers finish together.
            size = min(self.batch_size, -((self.given - self.games) // hands))
            self.crew.give(self.job, range(self.given, self.given + size))
            self.given += size
            self.out += 1
        for done in self.crew.collect(BATCH_SECONDS):
            self.out -= 1
            self.waiting[done.batch.start] = done
            fitting = int(len(done.batch) * BATCH_SECONDS / max(done.seconds, 1e-6))
            self.batch_size = max(1, min(fitting, 8 * len(done.batch), LARGEST_BATCH))
