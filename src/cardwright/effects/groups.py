"""Sets, runs and sums: finding them among some cards, and building one a card at a time."""

from __future__ import annotations

from typing import Final

from cardwright.effects.program import UNSET, Group
from cardwright.effects.table import EffectTable
from cardwright.engine.zones import Card, position

# More than the gap between any two values of a stat.
SPAN: Final = 4096


def sort_of(table: EffectTable, group: Group, card: Card) -> int:
    """A number that is the same for cards that are alike."""
    sort = 0
    for stat in group.same:
        sort = sort * SPAN + table.stat(card, stat)
    return sort


def kin_among(table: EffectTable, group: Group, cards: list[Card]) -> list[list[Card]]:
    """The cards, parted into those that are alike."""
    sorts: list[int] = []
    kin: list[list[Card]] = []
    for card in cards:
        sort = sort_of(table, group, card)
        at = position(sorts, sort)
        if at < 0:
            sorts.append(sort)
            kin.append([card])
        else:
            kin[at].append(card)
    return kin


def stretch(table: EffectTable, group: Group, card: Card, kin: list[Card]) -> list[Card]:
    """The largest such group that `card` could be part of, among cards that are alike."""
    if group.run == UNSET:
        return kin
    by_number = {table.stat(each, group.run): each for each in kin}
    found = [card]
    for direction in (1, -1):
        number = table.stat(card, group.run) + direction
        while number in by_number:
            found.append(by_number[number])
            number += direction
    return found


def grouped(table: EffectTable, group: Group, size: int, cards: list[Card]) -> list[Card]:
    """The cards of as many such groups as can be made. No card is in two. Of sums, any card that is in one."""
    if group.total != UNSET:
        return additions(table, group, size, [], cards)
    found: list[Card] = []
    size = max(1, size)
    if len(cards) < size:
        return found
    for left in kin_among(table, group, cards):
        if group.run != UNSET:
            left = [card for _, card in sorted([(table.stat(card, group.run), card) for card in left])]
        while len(left) >= size:
            some = stretch(table, group, left[0], left)
            if len(some) < size:
                some = some[:1]
            else:
                some = some if group.or_more else some[:size]
                found += some
            left = [card for card in left if position(some, card) < 0]
    return found


def additions(
    table: EffectTable, group: Group, size: int, picks: list[Card], cards: list[Card], count: int = UNSET
) -> list[Card]:
    """Those of `cards` that can be picked next, and leave a whole group in reach. A run grows at its ends.

    A sum may have to be of just `count` cards.
    """
    if group.total != UNSET:
        left, more = size - sum_of(table, group, picks), UNSET if count == UNSET else count - len(picks) - 1
        values = [table.stat(card, group.total) for card in cards]
        return [it for at, it in enumerate(cards) if can_make(left - values[at], values[:at] + values[at + 1 :], more)]
    if not picks:
        kin = kin_among(table, group, cards)
        able = [it for alike in kin for it in alike if len(stretch(table, group, it, alike)) >= size > 0]
        return [card for card in cards if position(able, card) >= 0]
    if len(picks) >= size and not group.or_more:
        return []
    alike = [card for card in cards if sort_of(table, group, card) == sort_of(table, group, picks[0])]
    if group.run == UNSET:
        return alike
    numbers = [table.stat(card, group.run) for card in picks]
    return [card for card in alike if table.stat(card, group.run) in (min(numbers) - 1, max(numbers) + 1)]


def is_whole(table: EffectTable, group: Group, size: int, picks: list[Card]) -> bool:
    return len(picks) >= size if group.total == UNSET else len(picks) > 0 and sum_of(table, group, picks) == size


def sum_of(table: EffectTable, group: Group, cards: list[Card]) -> int:
    return sum([table.stat(card, group.total) for card in cards])


def can_make(total: int, values: list[int], count: int) -> bool:
    """Whether some of the values add up to `total`, or just `count` of them. None that is below 0 is used."""
    if not 0 <= total < SPAN:
        return False
    # For each count of values, a bit for each sum that so many can make.
    sums, step = [1] + [0] * max(0, count), int(count != UNSET)
    for value in values:
        for used in range(len(sums) - 1, step - 1, -1):
            sums[used] |= sums[used - step] << value if 0 <= value <= total else 0
    return sums[-1] >> total & 1 != 0
