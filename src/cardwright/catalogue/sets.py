"""Users' card sets: which game a sheet is for, and whether it can be played."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import game_names, open_box
from cardwright.engine.errors import CardwrightError, either
from cardwright.engine.face import Face
from cardwright.sheets.columns import SheetFormat
from cardwright.sheets.export import write_sheet
from cardwright.sheets.sheet import Sheet, best_fit, read_bytes, read_sheet
from cardwright.sheets.source import disk_folder, read_file


def sheet_formats() -> dict[str, SheetFormat]:
    """By name, each game that takes a sheet."""
    return {name: expected for name in game_names() if (expected := open_box(name).sheet)}


def format_of(box: Box) -> SheetFormat:
    if box.sheet is None:
        raise CardwrightError(f"{box.title} has fixed cards, so it has no sheet. Try {either(sheet_formats())}.")
    return box.sheet


def export_set(box: Box, faces: Sequence[Face], suffix: str) -> bytes:
    """A sheet of these cards, with its columns in the order of the game's starter sheet."""
    expected = format_of(box)
    return write_sheet(faces, suffix, read_sheet(box.cards, expected).header if isinstance(box.cards, Path) else ())


def likely_game(data: bytes) -> Box | None:
    """The game that a sheet's columns point to, if any."""
    name = best_fit(data, sheet_formats())
    return open_box(name) if name else None


def game_of(path: Path) -> Box:
    """As `likely_game`, but raises CardwrightError if there is none."""
    if box := likely_game(read_file(path)):
        return box
    raise CardwrightError(
        f"The columns of {path} aren't those of {either(sheet_formats())}. "
        "To see a game's columns, run: cardwright cards export GAME -o cards.csv"
    )


def read_any(path: Path, draft: bool = False) -> Sheet:
    """With all its columns: as a game's if every card suits that game, and otherwise as a designer's own."""
    data, folder = read_file(path), disk_folder(path.parent)
    if box := likely_game(data):
        with suppress(CardwrightError):
            sheet = read_bytes(data, box.sheet, draft=draft, folder=folder, keep_all=True)
            sheet.readable()
            return sheet
    sheet = read_bytes(data, None, folder=folder)
    if box:
        sheet.notes.append(f"Read with no game. If it is for {box.title}, it has faults: cards check shows them.")
    return sheet


def verdict(sheet: Sheet, box: Box | None) -> str:
    """One line on whether the set can be played."""
    cards, faults, blanks = len(sheet.faces), len(sheet.faults), sum(face.draft for face in sheet.faces)
    read = f"{cards} card{'s' * (cards != 1)}"
    found = f"{faults} fault{'s' * (faults != 1)}."
    if box is None:
        return found if faults else f"{read}, ready to print. To play them, choose a game."
    if any(fault.cell for fault in sheet.faults):
        return f"{found} Not playable as {box.title} yet."
    if faults:
        return f"{read} read with no faults, but not yet a playable set for {box.title}."
    return f"{read}, {f'{blanks} of them blank' if blanks else 'no faults'}. Playable as {box.title}."
