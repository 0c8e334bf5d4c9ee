"""Telling a row of units under the header from the first card."""

from __future__ import annotations

import re
from dataclasses import replace

from cardwright.sheets.cells import DASHES
from cardwright.sheets.layout import filled
from cardwright.sheets.tabs import Table

# What describes a column of any kind.
HINT = re.compile(r"(?i)\([^()]*\)|\[[^][]*\]|text|string|units?:?|int|integer|number|y/n|yes/no|optional|required")
# A number, or what a card has in place of one.
FIGURE = re.compile(r"(?i)[^\w(\[]{0,2}\d.*|[-+]?[xyz*?∞]|n/a|none|\{.*\}")


def without_units(table: Table, notes: list[str]) -> Table:
    """The table with its row of units emptied, so that nothing else is judged by it."""
    grid = table.grid
    number = next((at for at in range(table.header + 1, len(grid.rows)) if any(grid.rows[at])), None)
    if number is None or not holds_units(table, number):
        return table
    notes.append(f"Row {grid.row(number)} was left out, since it is a row of units.")
    rows = [[""] * len(row) if at == number else row for at, row in enumerate(grid.rows)]
    return replace(table, grid=replace(grid, rows=rows))


def holds_units(table: Table, number: int) -> bool:
    """It has no name and no number, and is mostly hints, or words above columns of numbers."""
    grid, titles = table.grid, table.grid.rows[table.header]
    cells = {place: cell for place, cell in enumerate(grid.rows[number][: len(titles)]) if not DASHES.fullmatch(cell)}
    names = [cell for place, cell in cells.items() if "name" in table.headings.names_in([titles[place]])]
    if not all(map(HINT.fullmatch, names)) or any(map(FIGURE.fullmatch, cells.values())):
        return False

    def is_above_numbers(place: int) -> bool:
        below = filled(grid, number, place).values()
        return 2 * sum(bool(FIGURE.fullmatch(cell)) for cell in below) > len(below)

    units = [place for place in cells if is_above_numbers(place)]
    hints = [place for place, cell in cells.items() if HINT.fullmatch(cell)]
    return bool(units) and 2 * len({*units, *hints}) > len(cells)
