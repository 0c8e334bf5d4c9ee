"""A card set made of several sheets, each adding to those before it or replacing their cards."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import cards_in
from cardwright.catalogue.sets import format_of
from cardwright.effects.script import ScriptedFace
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.engine.narrator import loosely
from cardwright.sheets.columns import SheetFormat, no_faults
from cardwright.sheets.layout import ABOUT_TEXT, PICTURE, columns_of
from cardwright.sheets.reading import AS_USUAL, Reading
from cardwright.sheets.sheet import Fault, Sheet, read_sheet

STARTER = Path("starter")


def is_starter(path: Path) -> bool:
    """A file of that name comes first."""
    return path == STARTER and not path.is_file()


def read_layer(box: Box, path: Path, draft: bool = False, reading: Reading = AS_USUAL) -> Sheet:
    """One sheet, which needn't be a whole set."""
    partial = replace(format_of(box), check_set=no_faults, remark_on_set=no_faults)
    return read_sheet(path, partial, draft=draft, reading=reading)


def read_layers(
    box: Box,
    paths: Sequence[Path],
    draft: bool = False,
    reading: Reading = AS_USUAL,
    note: Callable[[str], object] = lambda _: None,
    whole: bool = True,
) -> Sequence[Face]:
    """The starter set if there are no sheets. Raises CardwrightError for a faulty card, or a set that isn't `whole`."""
    if all(map(is_starter, paths)):
        return cards_in(box)
    expected, cards = format_of(box), list[ScriptedFace]()
    for path in paths:
        try:
            sheet = starter_sheet(box) if is_starter(path) else read_layer(box, path, draft, reading)
            for remark in sheet.notes:
                note(f"{path}: {remark}" if len(paths) > 1 else remark)
            sheet.playable()
            cards = laid_over(cards, sheet, expected)
        except CardwrightError as error:
            raise CardwrightError(f"{path} can't be played as {box.title}.\n{error}") from error
    for remark in expected.remark_on_set(cards):
        note(remark)
    if whole and (faults := list(expected.check_set(cards))):
        if not any(map(is_starter, paths)) and len(cards) < len(cards_in(box)):
            faults.append("To add these cards to the starter set, put --cards starter first.")
        raise CardwrightError("\n".join([f"{' with '.join(map(str, paths))} can't be played as {box.title}.", *faults]))
    return cards


def laid_over(cards: Sequence[ScriptedFace], sheet: Sheet, expected: SheetFormat) -> list[ScriptedFace]:
    faces = {loosely(face.name): face for face in cards}
    for face in sheet.faces:
        was = faces.get(loosely(face.name))
        faces[loosely(face.name)] = replacing(was, face, expected, sheet.header) if was else face
    return list(faces.values())


def added_to(box: Box, paths: Sequence[Path], sheet: Sheet, draft: bool = False) -> Sheet:
    """A layer as the whole set that it makes with those under it. Raises CardwrightError if they have faults."""
    expected = format_of(box)
    under = [face for face in read_layers(box, paths, draft, whole=False) if isinstance(face, ScriptedFace)]
    cards = laid_over(under, sheet, expected)
    if sheet.faults:
        # A set that lacks a row would seem to have faults that it doesn't.
        return replace(sheet, faces=cards)
    faults = [Fault("", reason) for reason in expected.check_set(cards)]
    return replace(sheet, faces=cards, faults=faults, notes=[*sheet.notes, *expected.remark_on_set(cards)])


def starter_sheet(box: Box) -> Sheet:
    faces = [face for face in cards_in(box) if isinstance(face, ScriptedFace)]
    return Sheet(faces, [], header=tuple(faces[0].columns))


def replacing(old: Face, new: ScriptedFace, expected: SheetFormat, header: Sequence[str]) -> ScriptedFace:
    """A sheet that lacks a column such as `decks` or `art` doesn't mean to take a card out of its deck or frame."""
    optional = [column.name for column in columns_of(expected) if column.unremarkable and column not in ABOUT_TEXT]
    kept = [name for name in [*optional, "rarity", "focus"] if name not in header]
    kept += [PICTURE] if "art" in kept else []
    columns = new.columns | {name: old.columns[name] for name in kept if name in old.columns}
    return ScriptedFace(columns, new.script, new.draft)
