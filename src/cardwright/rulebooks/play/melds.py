"""What some cards make between them: a poker hand, melds and what is left over, runs and sums."""

from __future__ import annotations

from typing import Final

# A poker hand's worth is its kind times this, plus what settles a tie between two of a kind.
POKER_KIND: Final = 110_000
POKER_KINDS: Final = (
    "pair",
    "2 pair",
    "3 of a kind",
    "straight",
    "flush",
    "full house",
    "4 of a kind",
    "straight flush",
)
RANK_BITS: Final = 13
SMALLEST_MELD: Final = 3
# With more cards than this, melds are taken as they come, since trying every way would take too long.
MOST_MELDED: Final = 16
LARGEST_SUM: Final = 999


def poker_worth(ranks: list[int], suits: list[int]) -> int:
    """Of the best five cards. A rank goes from 2 to 14, and an ace may also be 1."""
    counts, by_suit = [0] * RANK_BITS, dict[int, int]()
    for at, rank in enumerate(ranks):
        if 1 <= rank <= RANK_BITS + 1:
            counts[(rank - 2) % RANK_BITS] += 1
            by_suit[suits[at]] = by_suit.get(suits[at], 0) | 1 << (rank - 2) % RANK_BITS
    held, pairs, threes, fours = [ranks_with(counts, least) for least in (1, 2, 3, 4)]
    flushes = [it for it in by_suit.values() if it.bit_count() >= 5]
    if straight_flush := max([0] + [straight_in(it) for it in flushes]):
        return 8 * POKER_KIND + straight_flush
    if fours:
        return worth(7, fours, held, 1)
    if threes and pairs != highest(threes, 1):
        return worth(6, threes, pairs, 1)
    if flushes:
        return 5 * POKER_KIND + max([highest(it, 5) for it in flushes])
    if straight_in(held):
        return 4 * POKER_KIND + straight_in(held)
    if threes:
        return worth(3, threes, held, 2)
    if pairs.bit_count() > 1:
        return 2 * POKER_KIND + highest(pairs, 2) * (RANK_BITS + 1) + (held & ~highest(pairs, 2)).bit_length()
    return worth(1, pairs, held, 3) if pairs else highest(held, 5)


def ranks_with(counts: list[int], least: int) -> int:
    return sum([1 << rank for rank, count in enumerate(counts) if count >= least])


def highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def worth(kind: int, main: int, others: int, kickers: int) -> int:
    return kind * POKER_KIND + (main.bit_length() - 1 << RANK_BITS) + highest(others & ~highest(main, 1), kickers)


def straight_in(ranks: int) -> int:
    """How high the best straight goes, from 1, or 0. An ace is high or low."""
    ranks = ranks << 1 | ranks >> RANK_BITS - 1
    return (ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4).bit_length()


def deadwood(ranks: list[int], suits: list[int], values: list[int]) -> int:
    """The least that can be left over once the cards are put into sets and runs of three or more."""
    cards = sorted([(ranks[at], suits[at], values[at]) for at in range(len(ranks))])
    return left_over(cards, (1 << len(cards)) - 1, {0: 0})


def left_over(cards: list[tuple[int, int, int]], left: int, known: dict[int, int]) -> int:
    if left not in known:
        first = (left & -left).bit_length() - 1
        melds = melds_from(cards, left, first)
        is_large = left.bit_count() > MOST_MELDED
        ways = [left_over(cards, left & ~meld, known) for meld in (melds[-1:] if is_large else melds)]
        if not (ways and is_large):
            ways.append(cards[first][2] + left_over(cards, left & left - 1, known))
        known[left] = min(ways)
    return known[left]


def melds_from(cards: list[tuple[int, int, int]], left: int, first: int) -> list[int]:
    """Those that start with the `first` of the cards that are left. A set of six or more is two smaller ones."""
    rank, suit, _ = cards[first]
    sets, runs = [1 << first], [1 << first]
    for at in range(first + 1, len(cards)):
        if left >> at & 1 and cards[at][0] == rank and len(sets) < 1 << SMALLEST_MELD + 2:
            sets += [it | 1 << at for it in sets]
        elif left >> at & 1 and cards[at][0] == rank + len(runs) and cards[at][1] == suit:
            runs.append(runs[-1] | 1 << at)
    return [it for it in sets + runs if it.bit_count() >= SMALLEST_MELD]


def longest_run(ranks: list[int], suits: list[int]) -> int:
    lengths: dict[tuple[int, int], int] = {}
    for rank, suit in sorted(zip(ranks, suits, strict=True)):
        lengths[rank, suit] = lengths.get((rank - 1, suit), 0) + 1
    return max([0, *lengths.values()])


def ways_to_make(total: int, values: list[int]) -> int:
    if not 0 < total <= LARGEST_SUM:
        return 0
    ways = [1] + [0] * total
    for value in values:
        for made in range(total, value - 1 if value > 0 else total, -1):
            ways[made] = min(ways[made] + ways[made - value], POKER_KIND)
    return ways[total]
