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
from cardwright.sheets.sheet import Sheet, read_sheet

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
    expected, faces = format_of(box), dict[str, ScriptedFace]()
    for path in paths:
        try:
            sheet = starter_sheet(box) if is_starter(path) else read_layer(box, path, draft, reading)
            for remark in sheet.notes:
                note(f"{path}: {remark}" if len(paths) > 1 else remark)
            for face in sheet.playable():
                was = faces.get(loosely(face.name))
                faces[loosely(face.name)] = replacing(was, face, expected, sheet.header) if was else face
        except CardwrightError as error:
            raise CardwrightError(f"{path} can't be played as {box.title}.\n{error}") from error
    cards = list(faces.values())
    for remark in expected.remark_on_set(cards):
        note(remark)
    if whole and (faults := list(expected.check_set(cards))):
        if not any(map(is_starter, paths)) and len(cards) < len(cards_in(box)):
            faults.append("To add these cards to the starter set, put --cards starter first.")
        raise CardwrightError("\n".join([f"{' with '.join(map(str, paths))} can't be played as {box.title}.", *faults]))
    return cards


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
