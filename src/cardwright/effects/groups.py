"""Sets and runs: finding them among some cards, and building one a card at a time."""

from __future__ import annotations

from cardwright.effects.program import UNSET, Group
from cardwright.effects.table import EffectTable
from cardwright.engine.zones import Card


def are_alike(table: EffectTable, group: Group, one: Card, other: Card) -> bool:
    return all(table.stat(one, stat) == table.stat(other, stat) for stat in group.same)


def stretch(table: EffectTable, group: Group, card: Card, cards: list[Card]) -> list[Card]:
    """The largest such group that `card` could be part of: itself, and some of `cards`."""
    kin = [each for each in cards if each != card and are_alike(table, group, card, each)]
    if group.run == UNSET:
        return [card, *kin]
    by_number = {table.stat(each, group.run): each for each in kin}
    found = [card]
    for direction in (1, -1):
        number = table.stat(card, group.run) + direction
        while number in by_number:
            found.append(by_number[number])
            number += direction
    return found


def grouped(table: EffectTable, group: Group, size: int, cards: list[Card]) -> list[Card]:
    """The cards of as many such groups as can be made. No card is in two."""
    left, found = cards, list[Card]()
    if group.run != UNSET:
        left = [card for _, card in sorted([(table.stat(card, group.run), card) for card in cards])]
    while left:
        some = stretch(table, group, left[0], left)
        if len(some) < max(1, size):
            some = some[:1]
        else:
            some = some if group.or_more else some[: max(1, size)]
            found += some
        left = [card for card in left if card not in some]
    return found


def additions(table: EffectTable, group: Group, size: int, picks: list[Card], cards: list[Card]) -> list[Card]:
    """Those of `cards` that can be picked next, and leave a whole group in reach. A run grows at its ends."""
    if not picks:
        return [card for card in cards if len(stretch(table, group, card, cards)) >= size > 0]
    if len(picks) >= size and not group.or_more:
        return []
    kin = [card for card in cards if are_alike(table, group, picks[0], card)]
    if group.run == UNSET:
        return kin
    numbers = [table.stat(card, group.run) for card in picks]
    return [card for card in kin if table.stat(card, group.run) in (min(numbers) - 1, max(numbers) + 1)]
