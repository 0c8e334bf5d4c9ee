"""Which of a workbook's tabs hold the cards, and where each one's header is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from cardwright.engine.errors import CardwrightError, unknown
from cardwright.sheets.grid import Grid, loose, tidy
from cardwright.sheets.layout import Headings, filled
from cardwright.sheets.reading import Reading

ROWS_ABOVE_A_HEADER = 50
# The tab on which a designer defines words of their own.
KEYWORDS = "keywords"
ANALYSIS = re.compile(
    r"(?i)\b(stats?|statistics|analy[sz][a-z]*|summary|totals|balanc(e|ing)|pivot|charts?|calc[a-z]*|maths?|curve"
    r"|notes|ideas|to ?do|change ?log|playtest[a-z]*)\b"
)


@dataclass(frozen=True, eq=False)
class Table:
    """A tab that has a header."""

    grid: Grid
    header: int
    headings: Headings

    @cached_property
    def titles(self) -> frozenset[str]:
        return frozenset(filter(None, map(loose, self.grid.rows[self.header])))

    @cached_property
    def known(self) -> set[str]:
        return self.headings.names_in(self.grid.rows[self.header])

    @cached_property
    def names(self) -> set[str]:
        header = self.grid.rows[self.header]
        places = [place for place, title in enumerate(header) if self.headings.names_in([title]) == {"name"}]
        return {name.casefold() for place in places[:1] for name in filled(self.grid, self.header, place).values()}

    def fit(self) -> tuple[bool, bool]:
        """How well its header suits cards. A list of artists has names too, and a deck list has counts."""
        required = {column.name for column in self.headings.columns if column.required}
        return required <= self.known, bool(self.known - {"name", "count", "art"})

    def is_about(self, other: Table) -> bool:
        """Whether it says other things about the cards of another tab. With the same columns, it is a version."""
        return self.titles != other.titles and 2 * len(self.names & other.names) > len(self.names)


def named_tabs(names: Sequence[str], asked: Sequence[str]) -> list[str]:
    """The tabs that a user asked for, as the workbook spells them."""
    if asked and not names:
        raise CardwrightError("Only a workbook has tabs, so leave out --tab.")
    spelled = {tidy(name).casefold(): name for name in names}
    for name in asked:
        if tidy(name).casefold() not in spelled:
            raise unknown("tab", name, names)
    return [spelled[tidy(name).casefold()] for name in asked]


def is_for_keywords(tab: str, asked: Sequence[str]) -> bool:
    """Unless the user asks for its rows as cards."""
    return loose(tab) == KEYWORDS and KEYWORDS not in map(loose, asked)


def find_tables(grids: list[Grid], headings: Headings, reading: Reading, notes: list[str]) -> list[Table]:
    """The tabs that hold cards. A note names each of the others."""
    grids = [grid for grid in grids if any(map(any, grid.rows[bool(reading.columns) :]))]
    if not grids:
        raise CardwrightError("The sheet is empty.")
    keywords = [grid for grid in grids if is_for_keywords(grid.tab, reading.tabs)]
    headers = [(grid, 0 if reading.columns else find_header(grid, headings)) for grid in grids if grid not in keywords]
    tables = [Table(grid, header, headings) for grid, header in headers if header is not None]
    if not tables:
        names = ",".join(column.name for column in headings.columns if not column.unremarkable)
        raise CardwrightError(
            "There is no header row. Above the cards, add a row that names the columns, or name them in order, as in "
            f"--columns {names if headings.expected else 'name,type,text'}"
        )
    analysis = [] if reading.tabs else tabs_of_analysis(tables)
    tables = [table for table in tables if table not in analysis]
    best = max(map(Table.fit, tables))
    tables = [table for table in tables if reading.tabs or table.fit() == best]
    for grid in grids:
        if any(grid is table.grid for table in tables):
            continue
        if grid in keywords and (reading.tabs or (headings.expected and headings.expected.vocabulary)):
            continue
        is_analysis = any(grid is table.grid for table in analysis)
        reason = "it looks like analysis" if is_analysis else "its columns aren't those of the cards"
        advice = "To keep it, give it the cards' headers, or choose tabs with --tab."
        notes.append(f"The tab {grid.tab} was left out, since {reason}. {advice}")
    if len(tables) > 1:
        notes.append(f"The cards come from these tabs: {', '.join(table.grid.tab for table in tables)}.")
    return tables


def tabs_of_analysis(tables: list[Table]) -> list[Table]:
    """Those named as such that are unlike the cards' tabs, and those that go over the same cards again."""

    def likeliest_first(table: Table) -> tuple[bool, bool, bool]:
        # A designer's own cards need no column of names, and usually come first.
        may_be_cards = table.fit()[0] or (table is tables[0] and not table.headings.expected)
        return not may_be_cards, bool(ANALYSIS.search(table.grid.tab)), not table.known & {"text", "art", "flavour"}

    cards: list[Table] = []
    for table in sorted(tables, key=likeliest_first):
        is_named = ANALYSIS.search(table.grid.tab) and all(table.titles != other.titles for other in cards)
        if not (cards and (is_named or any(map(table.is_about, cards)))):
            cards.append(table)
    return [table for table in tables if table not in cards]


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
