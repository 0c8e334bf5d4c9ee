"""Finding the cards among a tab's titles, notes and totals."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from cardwright.engine.errors import unknown
from cardwright.sheets import limits
from cardwright.sheets.cells import DASHES, is_nothing, whole_number
from cardwright.sheets.columns import Column
from cardwright.sheets.faults import Fault, Findings, quoted
from cardwright.sheets.grid import Grid, letters, loose
from cardwright.sheets.layout import COUNT, MAYBE_COPIES, NAME, Headings, Layout, filled
from cardwright.sheets.reading import Reading
from cardwright.sheets.tabs import Table, find_tables
from cardwright.sheets.totals import rows_of_totals
from cardwright.sheets.units import without_units

COMMENT = re.compile(r"#( \D|$)|//")
SECTION = re.compile(r"([-=#~])\1.*\1\1")
MOST_LIKELY_COPIES = 99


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
        return f"Row {self.grid.row(self.layout.header)}" if place is None else self.grid.cell(self.number, place)


def find_rows(grids: list[Grid], headings: Headings, reading: Reading, findings: Findings) -> list[Row]:
    """The rows that are cards, from every tab that has any."""
    tables = find_tables(grids, headings, reading, findings.notes)
    rows = [row for table in tables for row in rows_below(table, reading, findings)]
    if rows and loose(reading.copies) not in ("", "none") and not any("count" in row.texts for row in rows):
        raise unknown("column", reading.copies, filter(None, rows[0].grid.rows[rows[0].layout.header]))
    hidden = [] if reading.hidden_rows else [row for row in rows if row.number in row.grid.hidden_rows]
    if hidden:
        which = ", ".join(f"{row.grid.row(row.number)} ({row.texts.get('name') or 'no name'})" for row in hidden[:5])
        findings.notes.append(
            f"Hidden rows were left out: {which}{f' and {len(hidden) - 5} more' * (len(hidden) > 5)}. "
            "To keep them, unhide them or give --hidden-rows."
        )
    return [row for row in rows if not hidden or row.number not in row.grid.hidden_rows]


def rows_below(table: Table, reading: Reading, findings: Findings) -> Iterator[Row]:
    table = without_units(table, findings.notes)
    grid, headers = table.grid, 1
    layout, totals = checked_layout(table, reading, findings), rows_of_totals(grid, table.header)
    for number in range(table.header + 1, len(grid.rows)):
        cells = grid.rows[number]
        if all(DASHES.fullmatch(cell.strip(":")) for cell in cells) or cells == grid.rows[layout.header]:
            continue
        if is_another_header(cells, table.headings):
            headers += 1
            limits.check_count("header rows on one tab", headers, limits.MOST_HEADERS)
            layout = checked_layout(replace(table, header=number), reading, findings)
        elif aside := "a row of totals" if number in totals else kind_of_aside(Row(grid, layout, number)):
            findings.notes.append(f"Row {grid.row(number)} was left out, since it is {aside}.")
        elif (place := spill(row := Row(grid, layout, number))) is not None:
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
    if len(words) == 1 and SECTION.fullmatch(words[0]):
        return "a heading"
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


def checked_layout(table: Table, reading: Reading, findings: Findings) -> Layout:
    grid, header, headings = table.grid, table.header, table.headings
    layout = with_copies(table, headings.lay_out(grid, header, findings), reading, findings)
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
    prose = [place for place in unused if is_prose(list(filled(grid, header, place).values()))]
    if prose and headings.expected.vocabulary and layout.place_of("text") is None:
        reason = 'There is no text column. Head this one "text" if it holds the rules, or else add an empty one.'
        findings.faults.append(Fault(grid.cell(header, prose[0]), reason))
    return layout


def with_copies(table: Table, layout: Layout, reading: Reading, findings: Findings) -> Layout:
    """Take the copies from the column that the user names, or else from one such as Amount, if it suits."""
    titles, expected = table.grid.rows[table.header], table.headings.expected
    count = next((column for column in table.headings.columns if column.name == "count"), None)
    # Where it isn't printed, a designer's own column keeps its name.
    if count is None or not (expected or reading.for_print or reading.copies):
        return layout
    columns, counted = dict(layout.columns), layout.place_of("count")
    if reading.copies:
        if counted is not None:
            columns[counted] = Column(f"{titles[counted].lower()} value")
        places = [place for place, title in enumerate(titles) if title and loose(title) == loose(reading.copies)]
    else:
        spare = [place for place, title in enumerate(titles) if counted is None and loose(title) in MAYBE_COPIES]
        own = {column.name for column in table.headings.columns}
        places = [place for place in spare if loose(titles[place]) not in own and holds_copies(table, place)]
        if places:
            advice = "" if expected else " If it doesn't, rename it, or give --copies none."
            findings.notes.append(f"{quoted(titles[places[0]])} gives each card's copies.{advice}")
        elif spare and not expected:
            title = quoted(titles[spare[0]])
            advice = f'If it is, head it "count", or give --copies {title}.'
            findings.notes.append(f"{title} doesn't look like each card's copies. {advice}")
    unused = {place: title for place, title in layout.unused.items() if place not in places[:1]}
    return replace(layout, columns=columns | dict.fromkeys(places[:1], count), unused=unused)


def holds_copies(table: Table, place: int) -> bool:
    grid, totals = table.grid, rows_of_totals(table.grid, table.header)
    cells = {row: cell for row, cell in filled(grid, table.header, place).items() if row not in totals}
    shown = [grid.shown.get((row, place), cell) for row, cell in cells.items() if not is_nothing(cell, COUNT)]
    # A spreadsheet's error is no sign either way, and must be reported.
    numbers = [whole_number(cell.strip("xX× ")) for cell in shown if not cell.startswith("#")]
    mention = f"{{{grid.rows[table.header][place].casefold()}}}"
    is_printed = any(mention in cell.casefold() for row in grid.rows for cell in row)
    return bool(shown) and not is_printed and all(number in range(MOST_LIKELY_COPIES + 1) for number in numbers)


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
