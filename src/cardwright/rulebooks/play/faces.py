"""What the rules can read on each face, and sets of faces, a bit each."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import mypyc_attr

from cardwright.effects.program import UNSET


@mypyc_attr(serializable=True)
class FaceTables:
    """A game in which trumps change what a card is has one of these for each trump."""

    part_of_the_game: ClassVar[bool] = True

    def __init__(self, traits: list[int], stats: list[list[int]], trait_count: int) -> None:
        self.traits = traits
        self.stats = stats
        self.every_face = (1 << len(traits)) - 1
        self.by_trait = [faces_where([it >> bit & 1 == 1 for it in traits]) for bit in range(trait_count)]
        # For each stat: its lowest value, and the faces that have each value from there up, or less.
        self.lowest: list[int] = []
        self.up_to: list[list[int]] = []
        for column in zip(*stats, strict=True):
            self.lowest.append(min(column))
            exactly = [0] * (max(column) - min(column) + 1)
            for face, value in enumerate(column):
                exactly[value - self.lowest[-1]] |= 1 << face
            for at in range(1, len(exactly)):
                exactly[at] |= exactly[at - 1]
            self.up_to.append(exactly)

    def at_most(self, stat: int, value: int) -> int:
        at, up_to = value - self.lowest[stat], self.up_to[stat]
        return 0 if at < 0 else up_to[at] if at < len(up_to) else self.every_face

    def between(self, stat: int, low: int, high: int) -> int:
        return self.at_most(stat, high) & ~self.at_most(stat, low - 1)

    def with_any(self, traits: int) -> int:
        faces = 0
        while traits:
            bit = traits.bit_length() - 1
            faces |= self.by_trait[bit]
            traits ^= 1 << bit
        return faces

    def with_all(self, traits: int) -> int:
        faces = self.every_face
        while traits:
            bit = traits.bit_length() - 1
            faces &= self.by_trait[bit]
            traits ^= 1 << bit
        return faces

    def named(self, word: int) -> int:
        """A word that a player names is some traits, or below UNSET a face."""
        return 1 << UNSET - 1 - word if word < UNSET else self.with_any(word) if word > 0 else 0


def faces_where(truths: list[bool]) -> int:
    return sum([1 << face for face, is_so in enumerate(truths) if is_so])
