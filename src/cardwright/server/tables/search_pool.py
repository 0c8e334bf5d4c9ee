"""Searches, run in other processes: a compiled loop would stall every table, even from a thread."""

import asyncio
import logging
import multiprocessing
import os
import secrets
import signal
import threading
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress

from cardwright.bots.window import Window
from cardwright.catalogue.bots import make_bot
from cardwright.engine.game import game_of
from cardwright.engine.state import State

MOST_WORKERS = 4
SHORTEST_SEARCH = 0.01

log = logging.getLogger(__name__)


class SearchPool:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.workers = max(1, min(MOST_WORKERS, (os.cpu_count() or 2) - 1))
        self.waiting = 0
        self.pool: ProcessPoolExecutor | None = None

    async def best_move(self, state: State, seat: int) -> int | None:
        """What `hard` would do. None if the search failed, which is no reason to stop a game.

        When many ask at once, each is given less time, so that the queue doesn't grow.
        """
        if len(moves := state.legal(seat)) == 1:
            return moves[0]
        self.waiting += 1
        share = self.seconds * min(1, self.workers / self.waiting)
        try:
            world = state.determinize(seat, secrets.randbits(64))
            # A worker that has died since the last search is found out only now.
            with suppress(BrokenExecutor):
                return await self.submit(world, seat, share)
            return await self.submit(world, seat, share)
        except Exception:
            log.exception("A search in %s failed", state.game.name)
            return None
        finally:
            self.waiting -= 1

    async def submit(self, world: State, seat: int, share: float) -> int:
        if self.pool is None:
            self.pool = ProcessPoolExecutor(self.workers, multiprocessing.get_context("spawn"), start_worker)
        pool = self.pool
        try:
            return await asyncio.wrap_future(pool.submit(search, world, seat, share, time.time() + self.seconds))
        except BrokenExecutor:
            if self.pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self.pool:
            self.pool.shutdown(wait=False, cancel_futures=True)
            self.pool = None


class Hints:
    """One table's hints. Asking twice costs one search, and gives one answer."""

    def __init__(self, pool: SearchPool) -> None:
        self.pool = pool
        self.latest: dict[int, tuple[State, asyncio.Task[int | None]]] = {}

    @property
    def busy(self) -> bool:
        return any(not search.done() for _, search in self.latest.values())

    async def best_move(self, state: State, seat: int) -> int | None:
        if seat not in self.latest or self.latest[seat][0] is not state:
            self.latest[seat] = state, asyncio.create_task(self.pool.best_move(state, seat))
        return await asyncio.shield(self.latest[seat][1])


def search(world: State, seat: int, share: float, deadline: float) -> int:
    seconds = max(min(share, deadline - time.time()), share / 4, SHORTEST_SEARCH)
    return make_bot("hard", game_of(world), secrets.randbits(64), seconds=seconds).choose(Window(world, seat))


def start_worker() -> None:
    """A worker yields the processor to the server, leaves Ctrl-C to it, and dies with it even after kill -9."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
