"""Reading for someone who is typing. Rewrites and mends can take a hundred times as long as a plain reading."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic

LONGEST_WAIT = 0.1

deadline = ContextVar[float | None]("deadline", default=None)
# Set while no thread is in haste.
calm = threading.Event()
calm.set()


class Undecided(Exception):
    """Why a sentence is refused, unless the rewrites that weren't tried would read it. No cache keeps this."""


@contextmanager
def within(seconds: float) -> Iterator[None]:
    """A text that is still being rewritten after so long raises Undecided. Other threads' searches wait meanwhile."""
    before = deadline.set(monotonic() + seconds)
    calm.clear()
    try:
        yield
    finally:
        calm.set()
        deadline.reset(before)


def keep_time() -> None:
    """A long search calls this at each step."""
    if (end := deadline.get()) is None:
        calm.wait(LONGEST_WAIT)
    elif monotonic() >= end:
        raise Undecided
