"""What three cards have in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.engine.face import Face

MULTI: Final = "multi"
ANY_COLOUR: Final = -1

# Matches, one bit each, since three cards can make several.
COLOUR: Final = 1
BACKGROUND: Final = 2
MONSTER: Final = 4


def numbers_for(words: list[str]) -> list[int]:
    """The same number for each use of the same word."""
    distinct = list(dict.fromkeys(words))
    return [distinct.index(word) for word in words]


def word_on(face: Face, column: str) -> str:
    return face.word(column).strip().casefold()


@mypyc_attr(serializable=True)
class Looks:
    """The monster, colour and background of every face, as numbers."""

    def __init__(self, faces: Sequence[Face]) -> None:
        self.monster = numbers_for([word_on(face, "monster") for face in faces])
        self.background = numbers_for([word_on(face, "background") for face in faces])
        colours = [word_on(face, "colour") for face in faces]
        self.colour = [ANY_COLOUR if colours[at] == MULTI else number for at, number in enumerate(numbers_for(colours))]

    def is_multi(self, face: int) -> bool:
        return self.colour[face] == ANY_COLOUR

    def shared(self, one: int, other: int) -> int:
        """What two faces have in common. MM7: a multi is every colour, and wild for nothing else."""
        same_colour = self.colour[one] == self.colour[other] or self.is_multi(one) or self.is_multi(other)
        return (
            (COLOUR if same_colour else 0)
            | (BACKGROUND if self.background[one] == self.background[other] else 0)
            | (MONSTER if self.monster[one] == self.monster[other] else 0)
        )

    def match(self, a: int, b: int, c: int) -> int:
        """What all three have in common; 0 if nothing."""
        return self.shared(a, b) & self.shared(b, c) & self.shared(a, c)

    def can_start(self, a: int, b: int, c: int) -> bool:
        """Whether three cards neither match nor show two multis."""
        return not self.match(a, b, c) and int(self.is_multi(a)) + int(self.is_multi(b)) + int(self.is_multi(c)) < 2

    def has_a_start(self) -> bool:
        for a in range(len(self.colour)):
            for b in range(a):
                for c in range(b):
                    if self.can_start(a, b, c):
                        return True
        return False


def match_name(match: int) -> str:
    """The match with the best reward, in a word; empty for none."""
    if match & MONSTER:
        return "monster"
    return "colour" if match & COLOUR else "background" if match else ""
