"""CSV and its relatives, with whichever separator they use."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from itertools import islice

from cardwright.engine.errors import CardwrightError
from cardwright.sheets import limits
from cardwright.sheets.grid import Grid, tidy

SEPARATORS = ",;\t|"
SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
CODE_FENCE = re.compile(r"(?m)^```\w*(?=\s*$)")
# A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")  # noqa: RUF001


def read_delimited(text: str, known_headers: Callable[[list[str]], int]) -> Grid:
    """`known_headers` counts the column names in a row, which is the surest sign of the right separator."""
    text = CODE_FENCE.sub("", text)
    if told := SEP_LINE.match(text):
        separator, text = told[1], text[told.end() :]
    else:
        separator = max(SEPARATORS, key=lambda candidate: fitness(text[:50_000], candidate, known_headers))
    if separator in '" ':
        raise CardwrightError("The first line names a separator that can't be used. Use commas, semicolons or tabs.")
    try:
        rows = split(text, separator)
    except CardwrightError:
        # Columns that were lined up by hand have spaces after their closing quotes.
        rows = split(re.sub(rf'" +(?=[{re.escape(separator)}\r\n]|$)', '"', text), separator)
    return Grid([[unguard(tidy(cell)) for cell in row] for row in rows], ragged=True)


def fitness(sample: str, separator: str, known_headers: Callable[[list[str]], int]) -> tuple[int, int, int]:
    rows = list(islice(csv.reader(io.StringIO(sample, newline=""), delimiter=separator, skipinitialspace=True), 60))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    width, alike = widths.most_common(1)[0] if widths else (1, 0)
    return max((known_headers(row) for row in rows if len(row) > 1), default=0), alike, width


def split(text: str, separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    cells = 0
    try:
        for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True):
            # Spreadsheets write a separator for every cell that was ever formatted.
            limits.check_count("columns", limits.MOST_COLUMNS + any(row[limits.MOST_COLUMNS :]), limits.MOST_COLUMNS)
            rows.append(row[: limits.MOST_COLUMNS] if any(row) else [])
            if rows[-1]:
                cells += len(row) - row.count("")
                limits.check_count("rows", len(rows), limits.MOST_ROWS)
                limits.check_count("cells", cells, limits.MOST_CELLS)
            elif len(rows) > limits.MOST_ROWS + 1:
                rows.pop()
    except csv.Error as error:
        if "field larger" in str(error):
            reason = f"a cell longer than the limit of {limits.LONGEST_CELL:,} characters, or a quote that never closes"
        else:
            reason = 'a quote that doesn\'t close at the end of its cell. Inside a quoted cell, write a quote as ""'
        raise CardwrightError(f"Row {len(rows) + 1} has {reason}.") from None
    return rows


def guard(text: str) -> str:
    """Text as a CSV cell that no spreadsheet will run."""
    return "'" + text if FORMULA.match(text) else text


def unguard(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
