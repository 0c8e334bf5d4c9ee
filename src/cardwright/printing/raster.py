"""Pages as PNG files, on every core."""

from __future__ import annotations

import multiprocessing
import signal
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor

from cardwright.printing.pixels import Pixels, draw_pages
from cardwright.printing.progress import Progress, cores, no_progress
from cardwright.printing.typeset import Page, job_for
from cardwright.printing.typst_job import Job

# A worker takes about as long to start as this many pixels take to draw.
PIXELS_A_WORKER = 12_000_000
PIXELS_A_BATCH = 8_000_000
# Windows allows no more.
MOST_WORKERS = 60


def rasterise(
    pages: Sequence[Page], sizes: Sequence[Pixels], ppi: float, progress: Progress = no_progress
) -> list[bytes]:
    """Each page at exactly its number of pixels."""
    pixels = sum(width * height for width, height in sizes)
    step = max(1, PIXELS_A_BATCH * len(sizes) // pixels)
    starts = range(0, len(pages), step)
    batches = ((job_for(pages[at : at + step]), sizes[at : at + step], ppi) for at in starts)
    # This process draws too.
    workers = min(cores(), len(starts), pixels // PIXELS_A_WORKER, MOST_WORKERS) - 1
    pictures: list[bytes] = []
    for batch in shared_out(batches, workers) if workers > 0 else (draw_pages(*batch) for batch in batches):
        pictures += batch
        progress(len(pictures), len(pages))
    return pictures


def shared_out(batches: Iterable[tuple[Job, Sequence[Pixels], float]], workers: int) -> Iterator[list[bytes]]:
    """In order. A batch is drawn here if the workers have enough in hand, since each holds its pictures' files."""
    # Ctrl-C is for this process, which then stops the others.
    ignore = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), signal.signal, ignore)
    in_hand: deque[Future[list[bytes]]] = deque()
    try:
        for job, sizes, ppi in batches:
            if sum(not batch.done() for batch in in_hand) < 2 * workers:
                in_hand.append(pool.submit(draw_pages, job.loaded(), sizes, ppi))
            else:
                in_hand.append(Future())
                in_hand[-1].set_result(draw_pages(job, sizes, ppi))
            while in_hand and in_hand[0].done():
                yield in_hand.popleft().result()
        yield from (batch.result() for batch in in_hand)
    finally:
        pool.shutdown(cancel_futures=True)
