"""A guided first game: a fixed deal, every move of it, and what to say along the way. See docs/plugins.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from msgspec import Struct, toml

from cardwright.catalogue.games import open_box
from cardwright.engine.errors import CardwrightError
from cardwright.engine.options import OptionValue

LEARNER = 0


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """One thing to learn. Its words show until its moves are made, by whichever seat is to act.

    Moves in an inner list may come in any order.
    """

    title: str
    text: str
    task: str
    moves: list[str | list[str]]


@dataclass(frozen=True)
class Cue:
    """Where a lesson stands: a step, counted from 1, and the moves that may come next."""

    number: int
    step: Step
    moves: list[str]

    @property
    def reminder(self) -> str:
        return f"Not in this lesson. {self.step.task}"


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    seed: int
    ending: str
    steps: list[Step]
    players: int = 2
    options: dict[str, OptionValue] = {}
    decks: list[str | list[str]] | None = None

    def cue(self, made: Sequence[str]) -> Cue | None:
        """What follows these moves. None if they have finished the lesson, or left it."""
        done = 0
        for number, step in enumerate(self.steps, 1):
            for entry in step.moves:
                wanted = Counter([entry] if isinstance(entry, str) else entry)
                played = Counter(made[done : done + wanted.total()])
                if played - wanted:
                    return None
                if left := wanted - played:
                    return Cue(number, step, list(left))
                done += wanted.total()
        return None


@cache
def lesson_of(game: str) -> Lesson:
    box = open_box(game)
    if box.lesson is None:
        raise CardwrightError(f"{box.title} has no guided game.")
    return toml.decode(box.lesson.read_bytes(), type=Lesson)
