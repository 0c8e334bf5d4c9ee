"""What the rules can read on each face, and sets of faces, a bit each."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.program import IN_PLACES, UNSET, Limit, Selector
from cardwright.rulebooks.play.rules import UNPRINTED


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

    def column(self, stat: int) -> list[int]:
        return [stats[stat] for stats in self.stats]

    def between(self, stat: i64, low: i64, high: i64) -> int:
        up_to = self.up_to[stat]
        lowest: i64 = self.lowest[stat]
        count: i64 = len(up_to)
        if high < lowest or low - lowest >= count:
            return 0
        faces = up_to[high - lowest] if high - lowest < count else self.every_face
        return faces if low <= lowest else faces & ~up_to[low - lowest - 1]

    def near(self, stats: list[int], gaps: tuple[Limit, ...]) -> int:
        """Those that are so far from a card with these stats."""
        faces = self.every_face
        for gap in gaps:
            faces &= self.between(gap.stat, stats[gap.stat] + gap.low, stats[gap.stat] + gap.high)
        return faces

    def meant_by(self, selector: Selector) -> int:
        """As far as that doesn't depend on the table."""
        faces = self.with_all(selector.traits) & ~self.with_any(selector.none_of)
        if selector.any_of:
            faces &= self.with_any(selector.any_of)
        for limit in selector.limits:
            if limit.against is None:
                faces &= self.between(limit.stat, limit.low, limit.high)
        return faces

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


def goes_by_face(selector: Selector) -> bool:
    """Whether a set of faces says all that the selector does about a card, besides where it lies."""
    if (selector.traits | selector.any_of | selector.none_of) & UNPRINTED or selector.other:
        return False
    is_alone = selector.ranked_by == UNSET and selector.group is None and not selector.relations
    return is_alone and all(goes_by_face(it.kind) for it in selector.like)


def is_printed(selector: Selector) -> bool:
    """Whether it means the cards in some places that have some faces, which are always the same."""
    is_fixed = not (selector.like or selector.as_named or any(it.against is not None for it in selector.limits))
    return selector.pool == IN_PLACES and is_fixed and goes_by_face(selector)
