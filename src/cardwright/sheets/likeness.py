"""Whether a sheet is meant for one of our games, or only has columns like one."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice

from cardwright.engine.errors import CardwrightError
from cardwright.sheets.cells import read_cell
from cardwright.sheets.columns import Column, SheetFormat
from cardwright.sheets.faults import CellError, Findings
from cardwright.sheets.grid import Grid
from cardwright.sheets.layout import Headings, columns_of, is_private
from cardwright.sheets.reading import Reading
from cardwright.sheets.sheet import read_bytes
from cardwright.sheets.source import File, open_source
from cardwright.sheets.tables import find_rows
from cardwright.sheets.tabs import ROWS_ABOVE_A_HEADER


def best_fit(file: File, formats: Mapping[str, SheetFormat], reading: Reading) -> str | None:
    """The format whose own columns a file has most of, if one stands out."""
    grids = open_source(file, Headings(None).count_in, [], reading).grids
    scores = {name: own_columns_found(grids, expected) for name, expected in formats.items()}
    best = [name for name, score in scores.items() if score and score == max(scores.values())]
    return best[0] if len(best) == 1 else None


def own_columns_found(grids: list[Grid], expected: SheetFormat) -> int:
    """How many of a game's own columns the best header names; 0 if it is fewer than half."""
    headings, own = Headings(expected), {column.name for column in expected.columns}
    top = (row for grid in grids for row in islice(filter(any, grid.rows), ROWS_ABOVE_A_HEADER))
    found = max((len(own & headings.names_in(row)) for row in top), default=0)
    return found if 2 * found >= len(own) else 0


def is_another_games(file: File, expected: SheetFormat, reading: Reading) -> bool:
    """Its types mostly aren't ours, or it shows two signs of three: other numbers, a missing column, other words."""
    reading, headings = replace(reading, keep_all=True, pictures=False), Headings(expected, keep_all=True)
    try:
        sheet = read_bytes(file, expected, draft=True, reading=reading)
        rows = find_rows(open_source(file, headings.count_in, [], reading).grids, headings, reading, Findings())
    except CardwrightError:
        return False
    if not sheet.faults:
        return False

    def cells(name: str) -> list[str]:
        return [cell for row in rows if (cell := row.texts.get(name))]

    ours = {column.name: column for column in columns_of(expected)}
    for column in ours.values():
        if column.required and column.choices and is_mostly([not suits(cell, column) for cell in cells(column.name)]):
            return True
    others = [name for name in sheet.header if name not in ours and not is_private(name)]
    signs = [
        any(is_mostly([bool(re.fullmatch(r"[-+]?\d+", cell)) for cell in cells(name)]) for name in others),
        any(name not in sheet.header for name, column in ours.items() if not column.unremarkable),
        is_mostly([face.draft for face in sheet.faces if face.word("text")]),
    ]
    return sum(signs) > 1


def suits(cell: str, column: Column) -> bool:
    try:
        read_cell(cell, column)
    except CellError:
        return False
    return True


def is_mostly(answers: list[bool]) -> bool:
    return 2 * sum(answers) > len(answers)
