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
from cardwright.engine.state import State

MOST_WORKERS = 4
SHORTEST_THOUGHT = 0.01

log = logging.getLogger(__name__)


class Thinkers:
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
            self.pool = ProcessPoolExecutor(self.workers, multiprocessing.get_context("spawn"), serve_parent)
        pool = self.pool
        try:
            return await asyncio.wrap_future(pool.submit(think, world, seat, share, time.time() + self.seconds))
        except BrokenExecutor:
            if self.pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self.pool:
            self.pool.shutdown(wait=False, cancel_futures=True)
            self.pool = None


def think(world: State, seat: int, share: float, deadline: float) -> int:
    seconds = max(min(share, deadline - time.time()), share / 4, SHORTEST_THOUGHT)
    return make_bot("hard", world.game, secrets.randbits(64), seconds=seconds).choose(Window(world, seat))


def serve_parent() -> None:
    """A worker yields the processor to the server, leaves Ctrl-C to it, and dies with it even after kill -9."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=outlive_nobody, daemon=True).start()


def outlive_nobody() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
