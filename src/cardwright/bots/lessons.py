"""Keeping what bots have learned, in memory and in the user's cache folder. Losing it costs only time."""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cardwright.bots.learned import Lesson

# Goes up when the same rulebook would give a different lesson.
LESSON_VERSION = 7
MOST_KEPT = 200
# Moves tried in each round. They are counts and not times, so that the same seed always gives the same lesson.
USUAL = (12_000,) * 7
FURTHER = (*USUAL, *(28_000,) * 6)
FEWEST_MOVES = 200

remembered: dict[str, Lesson] = {}
learning: dict[str, threading.Lock] = {}


def lesson_for(subject: str, learn: Callable[[], Lesson]) -> Lesson:
    """`subject` is all that the lesson depends on. Threads that want the same one wait for the first."""
    key = digest(f"{LESSON_VERSION} {subject}")
    with learning.setdefault(key, threading.Lock()):
        if key not in remembered:
            path = cache_folder() / f"{key}.json"
            if (lesson := read(path)) is None:
                write(path, lesson := learn())
            remembered[key] = lesson
        return remembered[key]


def rounds_of(schedule: Sequence[int]) -> tuple[int, ...]:
    """CARDWRIGHT_PRACTICE is a percentage of the usual practice."""
    given = os.environ.get("CARDWRIGHT_PRACTICE", "")
    percent = int(given) if given.isascii() and given.isdecimal() else 100
    return tuple(max(FEWEST_MOVES, effort * percent // 100) for effort in schedule)


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("CARDWRIGHT_CACHE") or user_cache_path("cardwright", appauthor=False)) / "lessons"


def read(path: Path) -> Lesson | None:
    """None if it is missing or damaged."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads(path.read_bytes())
        if stored["version"] == LESSON_VERSION and stored["digest"] == digest(json.dumps(stored["lesson"])):
            return dict(stored["lesson"])
    return None


def write(path: Path, lesson: Lesson) -> None:
    """Every edit of a rulebook leaves one, so the oldest make way."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        stored = {"version": LESSON_VERSION, "digest": digest(json.dumps(lesson)), "lesson": lesson}
        draft.write_text(json.dumps(stored), encoding="utf-8")
        draft.replace(path)
        for old in sorted(path.parent.glob("*.json"), key=lambda each: each.stat().st_mtime)[:-MOST_KEPT]:
            old.unlink()


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
