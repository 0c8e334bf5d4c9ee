"""XLSX and ODS workbooks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from cardwright.engine.errors import CardwrightError
from cardwright.sheets import limits
from cardwright.sheets.appearance import Appearance
from cardwright.sheets.archive import DAMAGED, Archive, pack
from cardwright.sheets.grid import Grid, tidy
from cardwright.sheets.survey import UNCALCULATED, Survey, Tab
from cardwright.sheets.tabs import is_for_keywords, named_tabs

# The parts that say what is in the cells. Pictures, charts and macros are never opened.
NEEDED = re.compile(
    r"(?i)mimetype|content\.xml|META-INF/manifest\.xml|_rels/\.rels"
    r"|xl/(?:_rels/workbook\.xml\.rels|[^/]+\.xml|worksheets/[^/]+\.xml)"
)
# How Excel writes a control character, such as the first half of a Windows line end.
ESCAPED_CONTROL = re.compile(r"_x00([01][0-9A-F])_")


def is_workbook(archive: Archive) -> bool:
    kind = archive.read("mimetype", 100) if "mimetype" in archive.members else b""
    return "xl/workbook.xml" in archive.members or kind.endswith(b"opendocument.spreadsheet")


def read_workbook(archive: Archive, notes: list[str], tabs: Sequence[str] = ()) -> tuple[list[Grid], dict[str, bool]]:
    """A grid for each of `tabs`, or else for each tab that is visible, if it has something in it.

    Also each tab that could be asked for, and whether it has a grid.
    """
    needed = [name for name in archive.members if NEEDED.fullmatch(name)]
    limits.check_size("Unpacked, the workbook", sum(map(archive.size, needed)), limits.LARGEST_WORKBOOK_XML)
    parts = {name: archive.read(name, limits.LARGEST_WORKBOOK_XML) for name in needed}
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise CardwrightError("The workbook has a password. Save it without one.")
    if any(name.startswith(("xl/media/", "Pictures/")) for name in archive.members):
        notes.append("Pictures inside the workbook aren't used. Save each as a file, and name it in an art column.")
    survey = Survey()
    for name in sorted(parts.keys() - {"mimetype"}):
        survey.look_through(name, parts[name])
    grids, names, appearance = [], [], Appearance(parts)
    try:
        # Packed afresh, so that calamine reads exactly what was surveyed.
        with CalamineWorkbook.from_filelike(pack(parts)) as book:
            limits.check_count("tabs", len(book.sheet_names), limits.MOST_TABS)
            chosen = named_tabs(book.sheet_names, tabs)
            for about in book.sheets_metadata:
                tab, name = survey.tab_named(about.name), tidy(about.name)
                is_wanted = about.name in chosen or is_for_keywords(name, tabs)
                if about.typ != SheetTypeEnum.WorkSheet or not tab.height:
                    continue
                names += [] if is_for_keywords(name, tabs) else [name]
                if chosen and not is_wanted:
                    continue
                if about.visible != SheetVisibleEnum.Visible and not is_wanted:
                    advice = "To keep it, unhide it, or choose tabs with --tab."
                    notes.append(f"The hidden tab {name} was left out. {advice}")
                    continue
                if survey.awaits_calculation:
                    tab.broken |= dict.fromkeys(tab.zeros, UNCALCULATED)
                values = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
                grids.append(
                    Grid(
                        mended([list(map(as_text, row)) for row in values], tab),
                        name,
                        shown={spot: as_text(text) for spot, text in appearance.of(tab, values)},
                        hidden_rows=frozenset(tab.hidden_rows),
                        hidden_columns=frozenset(tab.hidden_columns),
                    )
                )
                limits.check_count("rows", sum(len(grid.rows) for grid in grids), limits.MOST_ROWS)
    except CalamineError:
        raise CardwrightError(DAMAGED) from None
    opened = {name: any(grid.tab == name for grid in grids) for name in names}
    return [replace(grids[0], tab="")] if len(grids) == 1 else grids, opened


def as_text(value: object) -> str:
    if isinstance(value, float):
        # Fifteen digits are all that a spreadsheet shows, which hides the noise that its sums leave.
        return f"{value:.15g}"
    return tidy(ESCAPED_CONTROL.sub(lambda found: chr(int(found[1], 16)), str(value)))


def mended(rows: list[list[str]], tab: Tab) -> list[list[str]]:
    """The rows as the spreadsheet shows them: with their errors, and with a merged cell in each of its rows."""
    rows += [[] for _ in range(tab.height - len(rows))]
    rows = [row + [""] * (tab.width - len(row)) for row in rows]
    for (row, column), error in tab.broken.items():
        rows[row][column] = error
    for (top, column), bottom in tab.merged.items():
        if top < tab.height and column < tab.width:
            for below in range(top + 1, min(bottom + 1, tab.height)):
                if rows[below][column] or not rows[top][column]:
                    break
                if any(rows[below]):
                    rows[below][column] = rows[top][column]
    return rows
