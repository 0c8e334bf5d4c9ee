"""Sharing long work among the cores, and saying how far it has got."""

import os
from collections.abc import Callable

# Told how many pictures are done, and of how many.
Progress = Callable[[int, int], None]


def no_progress(done: int, total: int) -> None:
    pass


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
