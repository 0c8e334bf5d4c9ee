"""One tab of a sheet as rows of tidy text, whatever file it came from."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cardwright.sheets.limits import LONGEST_CELL

STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
# Colour codes, soft hyphens, zero-width spaces, and marks that reorder text or aren't characters at all.
INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\xad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
BLANK_LINES = re.compile(r"\n{3,}")

# A row and a column.
Spot = tuple[int, int]


@dataclass(frozen=True)
class Grid:
    """Rows keep their places, and are `ragged` where each is only as long as it was typed."""

    rows: list[list[str]]
    tab: str = ""
    ragged: bool = False
    # The cells that a spreadsheet shows otherwise than as their values, such as 25% for 0.25.
    shown: Mapping[Spot, str] = field(default_factory=dict)
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    # The spreadsheet's number for `rows[0]`.
    first: int = 1

    def headed(self, header: Sequence[str]) -> Grid:
        """With a header above its first row."""
        width = max(map(len, self.rows), default=0)
        return replace(
            self,
            rows=[[*map(tidy, header), *[""] * (width - len(header))], *self.rows],
            shown={(row + 1, column): text for (row, column), text in self.shown.items()},
            hidden_rows=frozenset(row + 1 for row in self.hidden_rows),
            first=self.first - 1,
        )

    def cell(self, row: int, column: int) -> str:
        return f"{self.prefix}{letters(column)}{max(1, row + self.first)}"

    def row(self, row: int) -> str:
        number = max(1, row + self.first)
        return f"{number} of {self.tab}" if self.tab else str(number)

    @property
    def prefix(self) -> str:
        return f"{self.tab}!" if self.tab else ""


def letters(column: int) -> str:
    """A for 0, and AA for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def tidy(text: str) -> str:
    """One spelling for text that looks the same: composed accents, straight quotes and single spaces.

    Line breaks stay, and one empty line between paragraphs.
    """
    if not text or len(text) > 4 * LONGEST_CELL:
        # Too long to be used, so not worth the time.
        return text
    lines = (SPACES.sub(" ", line).strip() for line in INVISIBLE.sub("", text).splitlines())
    text = BLANK_LINES.sub("\n\n", "\n".join(lines)).strip()
    return unicodedata.normalize("NFC", text).translate(STRAIGHT_QUOTES)


def one_line(text: str) -> str:
    return text.replace("\n\n", " ").replace("\n", " ")


def loose(text: str) -> str:
    """Only the letters and digits of a keyword, in lower case."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:100]).casefold()))
