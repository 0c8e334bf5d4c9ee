"""How a shape is declared, and the marks that it may leave for the resolver."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

# Players whom someone is yet to choose: any, or another.
SOME_PLAYER = -1
SOME_OTHER_PLAYER = -2
# Whoever has something, until the sentence says who.
SUBJECT = -3
# A noun with no word before it that says how many: one in an instruction, and all in standing text.
BARE = 9
# A duration that the text doesn't give.
UNSAID = -1
# The label of a grant that says "has" or "can't", and of one that says "gets". "Give" has none.
STATES = "states"
BECOMES = "becomes"
# The label of damage that doesn't say to whom, as in "deal 14 instead".
SAME = "same"
# The label of an act that lets an event happen after all, and of doing nothing in place of one.
AS_USUAL = "as usual"
PREVENTS = "prevents"


@dataclass
class Shapes:
    """Each is a name, a phrase, and a function of the vocabulary and the phrase's slots that gives its meaning.

    The function gives None if the phrase doesn't apply, or raises TextError to say why. A phrase that starts with
    "~" is loose, and gives way to any other reading. One that starts with "!" is taken before those like it.
    """

    listed: list[tuple[str, str, Callable[..., Any]]] = field(default_factory=list)

    def add(self, name: str, phrase: str, means: Callable[..., Any]) -> None:
        self.listed.append((name, phrase, means))

    def fixed(self, name: str, phrase: str, value: Any) -> None:
        self.add(name, phrase, lambda words, **_: value)

    def __call__(self, name: str, *phrases: str) -> Callable[[F], F]:
        def define(means: F) -> F:
            for phrase in phrases:
                self.add(name, phrase, means)
            return means

        return define
