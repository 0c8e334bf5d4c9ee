"""The places where cards lie, and who sees a card that arrives in one."""

from typing import Final, TypeAlias

from mypy_extensions import i64, mypyc_attr

# One physical card. The number follows its back, so it is public; only its face can be secret.
Card: TypeAlias = int

NO_CARD: Final = -1
NO_SEAT: Final = -1

# An audience is a set of seats, one bit each.
NOBODY: Final = 0
EVERYONE: Final = -1

# Viewers who have no seat. A spectator is in no audience but EVERYONE.
SPECTATOR: Final = 30
ALL_SEEING: Final = 31


def only(seat: int) -> int:
    """The audience of one seat."""
    return 1 << seat


def is_among(viewer: int, audience: int) -> bool:
    return audience == EVERYONE or viewer == ALL_SEEING or audience & (1 << viewer) != 0


def position(cards: list[Card], card: i64) -> int:
    """Where a card is in a list, or -1. Compiled, this is several times quicker than `index` or `in`."""
    at: i64 = 0
    each: i64
    for each in cards:
        if each == card:
            return at
        at += 1  # noqa: SIM113
    return -1


def bit_for(number: i64) -> i64:
    """One of 64 bits. Many numbers share each, so a set of these only tells which numbers are surely not in a list."""
    # The last is the sign when compiled, which makes no difference to `&` and `|`.
    return 1 << (number & 63)


def distinct(numbers: list[int]) -> list[int]:
    """The first of each, in order."""
    found: list[int] = []
    seen: i64 = 0
    for number in numbers:
        if not seen & bit_for(number) or position(found, number) < 0:
            seen |= bit_for(number)
            found.append(number)
    return found


@mypyc_attr(serializable=True)
class Zone:
    """A list of cards, top last.

    Hidden cards trade faces, in a sampled world, only within their `pool`. What a pool holds is common
    knowledge unless it is `private`, when only its owner knows. A `pile` lies stacked, not spread out.
    Where order matters to play, `slots` says how many positions do, from the top of a pile. One that is
    `aside` holds cards that are no part of play, and is left out of views.
    """

    def __init__(
        self,
        name: str,
        *,
        owner: int = NO_SEAT,
        seen_by: int = NOBODY,
        pile: bool = False,
        slots: int = 0,
        pool: str = "",
        private: bool = False,
        aside: bool = False,
    ) -> None:
        self.name = name
        self.key = name if owner == NO_SEAT else f"p{owner}.{name}"
        self.owner = owner
        self.seen_by = seen_by
        self.pile = pile
        self.slots = slots
        self.pool = pool
        self.private = private
        self.aside = aside
