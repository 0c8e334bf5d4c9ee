"""Users' card sets: which game a sheet is for, and whether it can be played."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import coded_names, open_box, working_boxes
from cardwright.engine.errors import CardwrightError, either
from cardwright.engine.face import Face
from cardwright.sheets.columns import SheetFormat
from cardwright.sheets.export import write_sheet
from cardwright.sheets.faults import Fault
from cardwright.sheets.folders import DiskFolder
from cardwright.sheets.likeness import best_fit, is_another_games
from cardwright.sheets.limits import LARGEST_WORKBOOK
from cardwright.sheets.reading import AS_USUAL, Reading
from cardwright.sheets.sheet import Sheet, read_bytes, read_sheet
from cardwright.sheets.source import File, read_file


def sheet_formats() -> dict[str, SheetFormat]:
    """By name, each game that takes a sheet."""
    return {box.name: box.sheet for box in working_boxes(coded_names()) if box.sheet}


def format_of(box: Box) -> SheetFormat:
    if box.sheet is None:
        raise CardwrightError(f"{box.title} has fixed cards, so it has no sheet. Try {either(sheet_formats())}.")
    return box.sheet


def export_set(box: Box, faces: Sequence[Face], suffix: str) -> bytes:
    """A sheet of these cards, with its columns in the order of the game's starter sheet."""
    expected = format_of(box)
    return write_sheet(faces, suffix, read_sheet(box.cards, expected).header if isinstance(box.cards, Path) else ())


def likely_game(file: File, reading: Reading = AS_USUAL) -> Box | None:
    """The game that a sheet's columns point to, unless what is in them belongs to another."""
    formats = sheet_formats()
    name = best_fit(file, formats, reading)
    return open_box(name) if name and not is_another_games(file, formats[name], reading) else None


def game_of(path: Path, reading: Reading = AS_USUAL) -> Box:
    """As `likely_game`, but raises CardwrightError if there is none."""
    if box := likely_game(path, reading):
        return box
    raise CardwrightError(
        f"The columns of {path} aren't those of {either(sheet_formats())}, or what is in them isn't. "
        "It can still be listed and printed. To see a game's columns, run: cardwright cards export GAME -o cards.csv"
    )


def read_any(path: Path, draft: bool = False, reading: Reading = AS_USUAL) -> Sheet:
    """With all its columns: as a game's if every card suits that game, and otherwise as a designer's own."""
    formats = sheet_formats()
    # A pipe can be read only once.
    file, folder = path if path.is_file() else read_file(path, LARGEST_WORKBOOK), DiskFolder(path.parent)
    if name := best_fit(file, formats, reading):
        with suppress(CardwrightError):
            sheet = read_bytes(file, formats[name], draft=draft, reading=replace(reading, keep_all=True), folder=folder)
            sheet.readable()
            return sheet
    sheet = read_bytes(file, None, reading=reading, folder=folder)
    if box := likely_game(file, reading):
        sheet.notes.append(f"Read with no game. If it is for {box.title}, it has faults: cards check shows them.")
    return sheet


def tried(sheet: Sheet, box: Box) -> Sheet:
    """With a fault if no game can be set up from its cards, or a note if one can only for some numbers of players."""
    refusals: dict[int, str] = {}
    for players in () if sheet.faults else box.players:
        try:
            alone = {option.name: option.alone for option in box.options if option.alone and players == 1}
            box.build(sheet.faces, players, alone).start(0)
        except CardwrightError as error:
            refusals[players] = str(error)
    if not refusals:
        return sheet
    reason = refusals.get(box.read_players(None)) or next(iter(refusals.values()))
    if len(refusals) == len(box.players):
        return replace(sheet, faults=[Fault("", reason)])
    return replace(
        sheet, notes=[*sheet.notes, f"It can't be set up for {either(map(str, refusals))} players. {reason}"]
    )


def verdict(sheet: Sheet, box: Box | None) -> str:
    """One line on whether the set can be played."""
    cards, faults, blanks = len(sheet.faces), len(sheet.faults), sum(face.draft for face in sheet.faces)
    read = f"{cards} card{'s' * (cards != 1)}"
    found = f"{faults} fault{'s' * (faults != 1)}."
    if box is None:
        copies = sum(face.number("count", 1) for face in sheet.faces)
        read += f" ({copies} with their copies)" * (copies > cards)
        return found if faults else f"{read}, ready to print. To play them, choose a game."
    if any(fault.cell for fault in sheet.faults):
        return f"{found} Not playable as {box.title} yet."
    if faults:
        return f"{read} read with no faults, but not yet a playable set for {box.title}."
    return f"{read}, {f'{blanks} of them blank' if blanks else 'no faults'}. Playable as {box.title}."
