"""The choices that a user has in how a sheet is read."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Reading:
    # The tabs that hold the cards. With none, we choose.
    tabs: tuple[str, ...] = ()
    # The header of a sheet that has none.
    columns: tuple[str, ...] = ()
    hidden_rows: bool = False
    # In a sheet with no game, the column that gives each card's copies, or "none".
    copies: str = ""
    # Also the columns that the game doesn't use.
    keep_all: bool = False
    # Cells as the spreadsheet shows them, and pictures left in their files.
    for_print: bool = False
    pictures: bool = True
    # Whether to look for a mend for text that isn't understood, which takes far longer than finding the fault.
    mends: bool = True


AS_USUAL = Reading()
