"""Playing games on a Dask cluster. Its scheduler gives a dead worker's batches to another."""

from __future__ import annotations

import queue
from typing import Any

from threadpoolctl import threadpool_limits

from cardwright.engine.errors import CardwrightError
from cardwright.lab.workers import Crew, Done, work, workers_keep_dying

CONNECT_SECONDS = 10
# One batch running and one waiting, so that a worker never waits on the network.
BATCHES_A_THREAD = 2


def work_on_one_thread(job: bytes, batch: range) -> Done:
    with threadpool_limits(1):
        return work(job, batch)


class Cluster(Crew):
    def __init__(self, address: str, timeout: float = CONNECT_SECONDS) -> None:
        super().__init__()
        try:
            import distributed
        except ImportError as error:
            raise CardwrightError("A cluster needs Dask. In a clone, run: pip install '.[cluster]'") from error
        self.dask: Any = distributed
        try:
            self.client = self.dask.Client(address, timeout=timeout, set_as_default=False)
        except (OSError, ValueError) as error:
            raise CardwrightError(
                f"No Dask scheduler answers at {address}. Give its address, such as tcp://127.0.0.1:8786."
            ) from error
        self.address = address
        self.pending: dict[Any, range] = {}
        self.ended: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def size(self) -> int:
        """Asked anew each time, since workers come and go."""
        return BATCHES_A_THREAD * max(1, self.threads())

    def threads(self) -> int:
        if self.client.status != "running":
            raise self.lost()
        try:
            return sum(self.client.nthreads().values())
        except OSError as error:
            raise self.lost() from error

    def give(self, job: bytes, batch: range) -> None:
        future = self.client.submit(work_on_one_thread, job, batch, pure=False)
        self.pending[future] = batch
        future.add_done_callback(self.ended.put)

    def collect(self, seconds: float) -> list[Done]:
        try:
            future = self.ended.get(timeout=seconds)
        except queue.Empty:
            return []
        batch = self.pending.pop(future)
        if future.cancelled():
            raise self.lost()
        try:
            return [future.result()]
        except self.dask.KilledWorker as error:
            raise workers_keep_dying(batch) from error
        except ImportError as error:
            raise CardwrightError(f"A worker failed: {error}. Install the same packages on every worker.") from error

    def lost(self) -> CardwrightError:
        return CardwrightError(f"The Dask scheduler at {self.address} went away. Start it, and run this again.")

    def dismiss(self) -> None:
        self.pending.clear()
        self.client.close()
