"""Who plays the games: this process, or worker processes. A cluster is in cluster.py."""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple

from threadpoolctl import threadpool_limits

from cardwright.engine.errors import CardwrightError

# A batch that takes down this many workers is at fault itself.
MOST_DEATHS = 4


class Done(NamedTuple):
    batch: range
    totals: Any
    rows: str
    seconds: float


@lru_cache(maxsize=4)
def unpack(job: bytes) -> Any:
    return pickle.loads(job)


def work(job: bytes, batch: range) -> Done:
    """Play a batch of a pickled job. The job carries its cards, so a worker needs no files."""
    counter = unpack(job)
    began = time.perf_counter()
    totals, rows = counter.count(batch)
    return Done(batch, totals, rows, time.perf_counter() - began)


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Crew:
    """Takes batches of games, and hands each back once, in any order. This one plays them itself."""

    def __init__(self) -> None:
        self.finished: list[Done] = []

    def size(self) -> int:
        """How many batches it can hold at once."""
        return 1

    def give(self, job: bytes, batch: range) -> None:
        self.finished.append(work(job, batch))

    def collect(self, seconds: float) -> list[Done]:
        """The batches that are done, waiting up to `seconds` for one."""
        finished, self.finished = self.finished, []
        return finished

    def dismiss(self) -> None:
        """Drop whatever is still being played."""


class Processes(Crew):
    """Worker processes, each on a pipe of its own, so that one can die without harm to the others."""

    def __init__(self, workers: int) -> None:
        super().__init__()
        self.workers = workers
        self.hired: dict[Connection, BaseProcess] = {}
        self.starting: set[Connection] = set()
        self.busy: dict[Connection, tuple[bytes, range]] = {}
        self.deaths: Counter[range] = Counter()

    def size(self) -> int:
        return self.workers

    def give(self, job: bytes, batch: range) -> None:
        pipe = next((pipe for pipe in self.hired if pipe not in self.busy), None) or self.hire()
        self.busy[pipe] = job, batch
        # Sending to a worker that isn't listening yet would hold up the hiring of the rest.
        if pipe not in self.starting:
            self.send(pipe)

    def send(self, pipe: Connection) -> None:
        # A dead worker is found, and replaced, when its pipe is read.
        with suppress(OSError):
            pipe.send(self.busy[pipe])

    def collect(self, seconds: float) -> list[Done]:
        ready = wait(list(self.busy), seconds)
        finished = []
        for pipe in [pipe for pipe in self.busy if pipe in ready]:
            try:
                answer = pipe.recv()
            except (EOFError, OSError):
                self.replace(pipe)
                continue
            if isinstance(answer, Exception):
                raise answer
            if pipe in self.starting:
                self.starting.remove(pipe)
                self.send(pipe)
            else:
                del self.busy[pipe]
                finished.append(answer)
        return finished

    def hire(self) -> Connection:
        # Forking is unsafe where there are threads, as in the table's server.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs,), daemon=True)
        with theirs, interrupts_held():
            process.start()
        self.hired[ours] = process
        self.starting.add(ours)
        return ours

    def replace(self, pipe: Connection) -> None:
        job, batch = self.busy.pop(pipe)
        self.fire(pipe)
        self.deaths[batch] += 1
        if self.deaths[batch] >= MOST_DEATHS:
            raise workers_keep_dying(batch)
        self.give(job, batch)

    def fire(self, pipe: Connection) -> None:
        process = self.hired.pop(pipe)
        process.kill()
        process.join()
        self.starting.discard(pipe)
        pipe.close()

    def dismiss(self) -> None:
        self.busy.clear()
        for pipe in list(self.hired):
            self.fire(pipe)


def crew_of(workers: int | None) -> Crew:
    """One worker is this process, and None is a process for each core."""
    return Crew() if workers == 1 else Processes(workers or all_cores())


def workers_keep_dying(batch: range) -> CardwrightError:
    return CardwrightError(
        f"Every worker that was given games {batch[0]} to {batch[-1]} died. Run with --workers 1 to see why."
    )


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A process started here inherits the block, so Ctrl-C can't reach it while it is still importing."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    from multiprocessing import resource_tracker

    # Starting the tracker lifts the block, so it goes first.
    resource_tracker.ensure_running()
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def serve(pipe: Connection) -> None:
    """A worker's life. It ends when the pipe closes, so no worker outlives a parent that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # There is a worker for each core already. NumPy reads these if it isn't loaded yet.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    threadpool_limits(1)
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            job, batch = pipe.recv()
            try:
                answer: Done | Exception = work(job, batch)
            except CardwrightError as error:
                answer = error
            except Exception:
                answer = RuntimeError(f"A worker failed:\n{traceback.format_exc()}")
            pipe.send(answer)
