"""The style of a set of cards: its game's, a designer's templates, or the plain layout."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardwright.catalogue.box import Box
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.faces.fonts import FontFile
from cardwright.faces.pictures import read_focus
from cardwright.faces.placing import plan_for
from cardwright.faces.plain import plain_style
from cardwright.faces.sizes import POKER, Size
from cardwright.faces.style import Style
from cardwright.faces.supplies import Supplies
from cardwright.faces.templates.layouts import USUAL, Dressed, File, Layouts, size_of
from cardwright.sheets import limits
from cardwright.sheets.faults import quoted
from cardwright.sheets.folders import DiskFolder, Folder
from cardwright.sheets.sheet import Sheet

# The folder, in a game's own or beside a sheet, that holds its templates.
LAYOUTS = "layouts"


@dataclass(frozen=True, kw_only=True)
class Look:
    """What a designer asks for. `layouts` are as `Layouts.add` takes them, and `places` as `plan_for` does."""

    layouts: Sequence[str] = ()
    back: Path | None = None
    places: Sequence[tuple[str, str]] = ()
    size: Size | None = None
    landscape: bool = False
    fonts: Sequence[Path] = ()
    title_fonts: Sequence[Path] = ()


USUAL_LOOK = Look()


def style_at_table(box: Box, faces: Sequence[Face]) -> Style:
    """Keep it for as long as the set, since it reads the game's templates."""
    if box.style and not box.file(LAYOUTS):
        return box.style
    return style_for(box, faces, Sheet([], []))[0]


def style_for(box: Box | None, faces: Sequence[Face], sheet: Sheet, look: Look = USUAL_LOOK) -> tuple[Style, list[str]]:
    """With notes on what it leaves out. `sheet` is where the faces came from."""
    own = [DiskFolder(path) for path in ([box.file(".")] if box else []) if path]
    layouts = layouts_for(look, [sheet.folder, *own])
    # Cards that were numbered for want of names have no title.
    hidden = sheet.hidden - {"name", "text", "art"} | (
        {"name"} if sheet.header and "name" not in sheet.header else set()
    )
    plan = plan_for(faces, look.places, hidden, sheet.titles)
    under = box.style if box and box.style else plain_style(plan)
    if look.places and not under.flexible and not layouts.fronts:
        raise CardwrightError("A game's layout has its own places. Leave out --game, or give a --layout.")
    size = look.size or size_of(layouts, faces) or POKER
    size = size.landscape() if look.landscape else size
    supplies = Supplies([sheet.folder, *layouts.folders, *own], read_fonts(look.fonts), read_fonts(look.title_fonts))
    dressed = Dressed(layouts, faces, plan, replace(under, size=size, supplies=supplies))
    notes = list(dressed.notes())
    falls_back = not all(map(layouts.front_for, faces))
    if falls_back and not under.flexible and not size.is_shaped_like(POKER):
        notes.append(f"The game's layout is for poker cards, so it is scaled to fit {size}. A template can fill it.")
    shown = {name for template in dressed.templates.values() for name in template.values.used if name != "name"}
    withheld = [name for name in plan.withheld if name not in shown and name in sheet.header]
    if withheld and (under.flexible or layouts.fronts):
        example = f'--place "{withheld[0]}=footer"' if not withheld[0].isalnum() else f"--place {withheld[0]}=footer"
        advice = f"To print one, rename it, or place it, as in {example}."
        notes.append(f"These columns aren't printed: {', '.join(withheld)}. {advice}")
    if plan.places.get("focus") == "private" and "focus" not in dict(look.places):
        notes += [
            f"{face.name}: {quoted(focus)} is no focus, so it is ignored. Write one such as fit, top or 30% 20%."
            for face in faces
            if (focus := face.word("focus")) and not read_focus(focus)
        ]
    return dressed.style(), notes


def layouts_for(look: Look, folders: Sequence[Folder]) -> Layouts:
    """Those asked for, or else those in the first of the folders to have any."""
    layouts = Layouts()
    for given in look.layouts:
        layouts.add(given)
    for folder in folders:
        if not (look.layouts or layouts.fronts or layouts.backs):
            layouts.add_folder(folder, LAYOUTS)
    if look.back:
        path = look.back.resolve(strict=True)
        layouts.backs = {USUAL: File(DiskFolder(path.parent), path.name)}
        layouts.folders.append(DiskFolder(path.parent))
    return layouts


def read_fonts(paths: Sequence[Path]) -> list[FontFile]:
    for path in paths:
        limits.check_size(f"The font {path}", path.stat().st_size, limits.LARGEST_FONT)
    return [FontFile(path.read_bytes(), path.name) for path in paths]
