"""Telling a row of totals from a card that happens to be called Total."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import isclose

from cardwright.sheets.grid import Grid, loose

LABELS = ("total", "totals", "sum", "subtotal", "grandtotal", "average")
FIGURE = re.compile(r"[-\d.,]+")
# Beyond this many, they aren't cards, and checking each would be slow.
MOST_CHECKED = 50


def rows_of_totals(grid: Grid, header: int) -> set[int]:
    below = {number: row for number, row in enumerate(grid.rows) if number > header and any(row)}
    labelled = [number for number, row in below.items() if is_labelled(row)]
    if not labelled or len(labelled) > MOST_CHECKED:
        return set(labelled)
    cards = {number: row for number, row in below.items() if number not in labelled and sum(map(bool, row)) > 1}
    found = set()
    for before, number in zip([header, *labelled], labelled, strict=False):
        section = [row for at, row in cards.items() if before < at < number]
        if any(is_total_of(below[number], rows) for rows in (section, [*cards.values()]) if rows):
            found.add(number)
    return found


def is_labelled(row: Sequence[str]) -> bool:
    label, *rest = filter(None, row)
    return loose(label) in LABELS and bool(rest) and all(map(FIGURE.fullmatch, rest))


def is_total_of(row: Sequence[str], cards: Sequence[Sequence[str]]) -> bool:
    """Most of its figures add up, or it lacks something that all of the cards have."""
    adds_up = []
    for place in range(max(len(row), len(cards[0]))):
        cells = [card[place] if place < len(card) else "" for card in cards]
        cell = row[place] if place < len(row) else ""
        if not cell and all(cells) and len(cards) > 1:
            return True
        if (figure := number_in(cell)) is not None:
            numbers = [number for number in map(number_in, cells) if number is not None]
            is_mean = loose(next(filter(None, row))) == "average"
            total = sum(numbers) / max(1, len(numbers)) if is_mean else sum(numbers)
            adds_up.append(isclose(figure, total, abs_tol=0.51 if is_mean else 0.01))
    return 2 * sum(adds_up) > len(adds_up)


def number_in(cell: str) -> float | None:
    try:
        return float(re.sub(r",(?=\d{3}\b)", "", cell).replace(",", ".")) if FIGURE.fullmatch(cell) else None
    except ValueError:
        return None
