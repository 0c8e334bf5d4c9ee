"""One tab of a sheet as rows of tidy text, whatever file it came from."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

from cardwright.sheets.limits import LONGEST_CELL

STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")
# Colour codes, soft hyphens, zero-width spaces, and marks that reorder text or aren't characters at all.
INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\xad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
SPACES = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


@dataclass(frozen=True)
class Grid:
    """Rows keep their places, and are `ragged` where each is only as long as it was typed."""

    rows: list[list[str]]
    tab: str = ""
    ragged: bool = False

    def cell(self, row: int, column: int) -> str:
        return f"{self.prefix}{letters(column)}{row + 1}"

    def row(self, row: int) -> str:
        return f"{row + 1} of {self.tab}" if self.tab else str(row + 1)

    @property
    def prefix(self) -> str:
        return f"{self.tab}!" if self.tab else ""


def letters(column: int) -> str:
    """A for 0, and AA for 26."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def tidy(text: str) -> str:
    """One spelling for text that looks the same: composed accents, straight quotes and single spaces."""
    if not text or len(text) > 4 * LONGEST_CELL:
        # Too long to be used, so not worth the time.
        return text
    text = SPACES.sub(" ", INVISIBLE.sub("", text)).strip()
    return unicodedata.normalize("NFC", text).translate(STRAIGHT_QUOTES)


def loose(text: str) -> str:
    """Only the letters and digits of a keyword, in lower case."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text[:100]).casefold()))
