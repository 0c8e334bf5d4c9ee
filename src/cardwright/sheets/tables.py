"""Finding the cards among a sheet's tabs, titles, notes and totals."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from cardwright.engine.errors import CardwrightError
from cardwright.sheets import limits
from cardwright.sheets.cells import DASHES, whole_number
from cardwright.sheets.columns import SheetFormat
from cardwright.sheets.faults import Fault, Findings, quoted
from cardwright.sheets.grid import Grid, letters, loose
from cardwright.sheets.layout import COUNT, NAME, Headings, Layout, filled

ROWS_ABOVE_A_HEADER = 50
TOTALS = ("total", "totals", "sum", "subtotal", "grandtotal", "average")
COMMENT = re.compile(r"#( \D|$)|//")


@dataclass(frozen=True)
class Row:
    """One card's cells, by column name."""

    grid: Grid
    layout: Layout
    number: int

    @cached_property
    def texts(self) -> dict[str, str]:
        cells = self.grid.rows[self.number]
        return {column.name: cells[place] for place, column in self.layout.columns.items() if place < len(cells)}

    def cell(self, column: str) -> str:
        place = self.layout.place_of(column)
        return f"Row {self.grid.row(self.number)}" if place is None else self.grid.cell(self.number, place)


def find_rows(grids: list[Grid], headings: Headings, findings: Findings) -> list[Row]:
    """The rows that are cards, from every tab that has any."""
    grids = [grid for grid in grids if any(map(any, grid.rows))]
    if not grids:
        raise CardwrightError("The sheet is empty.")
    tables = [(grid, header) for grid in grids if (header := find_header(grid, headings)) is not None]
    if not tables:
        names = ", ".join(column.name for column in headings.columns) if headings.expected else "name, type, text"
        raise CardwrightError(f"There is no header row. Above the cards, add a row that names the columns: {names}.")
    best = max(fit(grid.rows[header], headings) for grid, header in tables)
    tables = [(grid, header) for grid, header in tables if fit(grid.rows[header], headings) == best]
    for grid in grids:
        if not any(grid is chosen for chosen, _ in tables):
            findings.notes.append(f"The tab {grid.tab} was left out, since its columns aren't those of the cards.")
    if len(tables) > 1:
        findings.notes.append(f"The cards come from these tabs: {', '.join(grid.tab for grid, _ in tables)}.")
    return [row for grid, header in tables for row in rows_below(grid, header, headings, findings)]


def find_header(grid: Grid, headings: Headings) -> int | None:
    top = [number for number, row in enumerate(grid.rows) if any(row)][:ROWS_ABOVE_A_HEADER]
    best = max(top, key=lambda number: headings.count_in(grid.rows[number]))
    if headings.count_in(grid.rows[best]) > 1:
        return best
    # With few words that we know, only its shape tells a header from a title or a card.
    widths = {number: sum(map(bool, grid.rows[number])) for number in top}
    usual = Counter(reversed(widths.values())).most_common(1)[0][0]
    first = next(number for number in top if widths[number] >= usual)
    if headings.count_in(grid.rows[first]) or (not headings.expected and looks_like_a_header(grid, first)):
        return first
    return None


def looks_like_a_header(grid: Grid, number: int) -> bool:
    titles = {place: title for place, title in enumerate(grid.rows[number]) if title}
    return len(titles) > 1 and not any(
        len(title) > 40 or re.fullmatch(r"[-+\d.,]+|.* .*[.!]", title) or title in filled(grid, number, place).values()
        for place, title in titles.items()
    )


def fit(header: list[str], headings: Headings) -> tuple[bool, bool]:
    """How well a tab's header suits cards. A list of artists has names too, and a deck list has counts."""
    names = headings.names_in(header)
    required = {column.name for column in headings.columns if column.required}
    return required <= names, bool(names - {"name", "count", "art"})


def own_columns_found(grids: list[Grid], expected: SheetFormat) -> int:
    """How many of a game's own columns the best header names; 0 if it is fewer than half."""
    headings, own = Headings(expected), {column.name for column in expected.columns}
    top = (row for grid in grids for row in islice(filter(any, grid.rows), ROWS_ABOVE_A_HEADER))
    found = max((len(own & headings.names_in(row)) for row in top), default=0)
    return found if 2 * found >= len(own) else 0


def rows_below(grid: Grid, header: int, headings: Headings, findings: Findings) -> Iterator[Row]:
    layout, headers = checked_layout(grid, header, headings, findings), 1
    for number in range(header + 1, len(grid.rows)):
        cells = grid.rows[number]
        if all(DASHES.fullmatch(cell.strip(":")) for cell in cells) or cells == grid.rows[header]:
            continue
        if is_another_header(cells, headings):
            headers += 1
            limits.check_count("header rows on one tab", headers, limits.MOST_HEADERS)
            header, layout = number, checked_layout(grid, number, headings, findings)
        elif layout is None:
            continue
        elif aside := kind_of_aside(row := Row(grid, layout, number)):
            findings.notes.append(f"Row {grid.row(number)} was left out, since it is {aside}.")
        elif (place := spill(row)) is not None:
            reason = "This row has more cells than the header. Put quotes around any text with a separator in it."
            findings.faults.append(Fault(grid.cell(number, place), reason))
        else:
            yield row


def is_another_header(cells: list[str], headings: Headings) -> bool:
    has_name = any(loose(cell) in ("name", "cardname") for cell in cells if cell)
    return has_name and headings.count_in(cells) > max(1, sum(map(bool, cells)) / 2)


def kind_of_aside(row: Row) -> str:
    """What the row is, if it is not a card."""
    words = [cell for cell in row.grid.rows[row.number] if cell]
    if COMMENT.match(words[0]):
        return "a comment"
    if loose(words[0]) in TOTALS and words[1:] and all(re.fullmatch(r"[-\d.,]+", word) for word in words[1:]):
        return "a row of totals"
    if not any(row.texts.values()):
        return "empty in the cards' columns"
    return ""


def spill(row: Row) -> int | None:
    """Where a separator that wasn't in quotes has split a cell, if one has."""
    cells, header = row.grid.rows[row.number], row.grid.rows[row.layout.header]
    if not row.grid.ragged or len(cells) <= len(header):
        return None
    end = max(place for place, title in enumerate(header) if title) + 1
    text = row.layout.place_of("text")
    if text is not None and cells[text] and not cells[text].endswith((".", "!")) and cells[text + 1]:
        return text + 1
    return next((place for place in range(end, len(cells)) if cells[place]), None)


def checked_layout(grid: Grid, header: int, headings: Headings, findings: Findings) -> Layout | None:
    """None if a column is missing, since every row would then have the same fault."""
    layout = headings.lay_out(grid, header, findings)
    if not headings.expected:
        layout = with_a_name(grid, layout, findings)
    titles = grid.rows[header]
    untitled = [place for place in range(max(map(len, grid.rows))) if place >= len(titles) or not titles[place]]
    strays = {place: f"column {letters(place)}" for place in untitled if place < len(titles) or not grid.ragged}
    unused = {place: title for place, title in (layout.unused | strays).items() if filled(grid, header, place)}
    if unused:
        findings.notes.append(f"These columns were not used: {', '.join(title[:40] for title in unused.values())}.")
    if not headings.expected:
        return layout
    for place, title in unused.items():
        if loose(title) in (COUNT.name, *map(loose, COUNT.aliases)) and layout.place_of("count") is None:
            findings.notes.append(f"This game has one of each card, whatever {quoted(titles[place])} says.")
    missing = [column.name for column in headings.columns if column.required and layout.place_of(column.name) is None]
    prose = [place for place in unused if is_prose(list(filled(grid, header, place).values()))]
    if prose and headings.expected.vocabulary and layout.place_of("text") is None:
        reason = 'There is no text column. Head this one "text" if it holds the rules, or else add an empty one.'
        findings.faults.append(Fault(grid.cell(header, prose[0]), reason))
    for name in missing:
        findings.faults.append(Fault(f"Row {grid.row(header)}", f'There is no {name} column. Head one "{name}".'))
    return None if missing else layout


def is_prose(cells: list[str]) -> bool:
    return 2 * sum(cell.count(" ") > 1 for cell in cells) >= len(cells)


def with_a_name(grid: Grid, layout: Layout, findings: Findings) -> Layout:
    """A designer may call the name column anything, so take the first that reads like one."""
    if layout.place_of("name") is not None:
        return layout
    for place, column in layout.columns.items():
        cells = list(filled(grid, layout.header, place).values())
        wordy = cells and all(len(cell) <= 40 and whole_number(cell) is None for cell in cells)
        if (
            wordy
            and column.name not in ("type", "colour", "text", "flavour", "art")
            and len(set(cells)) > len(cells) / 2
        ):
            findings.notes.append(f"There is no name column, so {quoted(column.name)} gives the names.")
            return replace(layout, columns=layout.columns | {place: NAME})
    findings.notes.append("There is no name column, so the cards are numbered.")
    return layout
