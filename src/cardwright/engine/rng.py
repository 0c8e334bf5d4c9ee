"""A small seeded generator that is cheap to copy and gives the same numbers compiled or not."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

WORD: Final = 0xFFFF_FFFF
WARM_UP: Final = 12


@mypyc_attr(serializable=True, acyclic=True)
class Rng:
    """SFC32. Its words are 32 bits wide, so no sum overflows an i64, which wraps only when compiled."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter

    def copy(self) -> Rng:
        return Rng(self.a, self.b, self.c, self.counter)

    def word(self) -> i64:
        """The next 32 random bits."""
        result: i64 = (self.a + self.b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & WORD
        return result

    def below(self, limit: i64) -> int:
        """A number from 0 to `limit` - 1, for a limit under 2**31."""
        return (self.word() * limit) >> 32

    def fraction(self) -> float:
        """A number from 0 up to but not including 1."""
        return float(self.word()) / 4294967296.0

    def choice(self, items: list[int]) -> int:
        return items[self.below(len(items))]

    def shuffle(self, items: list[int]) -> None:
        # As objects, the ints change places without being unpacked and packed again.
        boxed: list[Any] = items
        for last in range(len(boxed) - 1, 0, -1):
            other = self.below(last + 1)
            boxed[last], boxed[other] = boxed[other], boxed[last]


def seeded(seed: int, stream: int = 0) -> Rng:
    """A generator set by the low 96 bits of `seed`. The streams of one seed are independent."""
    rng = Rng(seed & WORD, (seed >> 32) & WORD, (seed >> 64) & WORD, (1 + stream * 0x9E37_79B9) & WORD)
    for _ in range(WARM_UP):
        rng.word()
    return rng
