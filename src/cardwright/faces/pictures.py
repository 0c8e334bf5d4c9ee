"""A designer's picture in its window: which part of it shows."""

from __future__ import annotations

import base64
import re
from typing import NamedTuple

from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.faces.canvas import BLEED, WHITE, Area, Canvas, attributes
from cardwright.faces.crops import Crop
from cardwright.faces.sizes import UNITS_AN_INCH
from cardwright.faces.style import value_of
from cardwright.sheets.folders import NO_FOLDER
from cardwright.sheets.imaging import open_picture
from cardwright.sheets.pictures import DATA_URI, SVG, PictureFile

SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
MIDDLE = ("centre", "center", "middle")
WHOLE = ("fit", "whole", "contain")
# Unless a focus says so, no more than this share of a picture is cut from its top.
HEADROOM = 0.04
# A portrait shows at least this share of its height, which reaches the chin, unless filling its window nearly does.
HEAD, NEARLY = 0.66, 0.9
# In pixels an inch.
COARSE = 100


class Focus(NamedTuple):
    """The point of a picture to keep in view, as shares of its sides, or else that the `whole` must show."""

    x: float = 0.5
    # Heads are near the top, so most of what is cut comes off the bottom.
    y: float | None = None
    whole: bool = False
    # Whether even a portrait must fill its window.
    fill: bool = False


USUAL_FOCUS = Focus()


def read_focus(text: str) -> Focus | None:
    """From "fit", "top left" or "30% 20%". None if it is no such thing."""
    if found := re.fullmatch(r"(\d{1,3}) ?%?[ ,;]+(\d{1,3}) ?%?", text.strip()):
        return Focus(min(100, int(found[1])) / 100, min(100, int(found[2])) / 100)
    words = re.findall(r"[^\s,-]+", text.lower())
    if not words or not all(word in (*SIDES, *MIDDLE, *WHOLE, "fill") for word in words):
        return None
    if words == ["fill"]:
        return Focus(fill=True)
    point = dict(SIDES[word] for word in words if word in SIDES)
    return Focus(point.get(0, 0.5), point.get(1, 0.5), any(word in WHOLE for word in words))


def focus_of(face: Face, otherwise: Focus = USUAL_FOCUS) -> Focus:
    return read_focus(value_of(face, "focus") or "") or otherwise


def draw_picture(canvas: Canvas, face: Face, area: Area, radius: float | None = None, backing: str = WHITE) -> bool:
    """Fill the area with the designer's own picture. False if the card has none, and needs generated art."""
    if not (picture := own_picture(face)):
        return False
    with canvas.within(area, radius):
        canvas.rect(area, backing)
        place_picture(canvas, picture, area, focus_of(face))
    return True


def own_picture(face: Face) -> str:
    cell = face.columns.get("picture")
    return cell if isinstance(cell, PictureFile) or (isinstance(cell, str) and DATA_URI.fullmatch(cell)) else ""


def place_picture(canvas: Canvas, picture: str, area: Area, focus: Focus) -> None:
    """A PictureFile or a data: URI. It may spill over the area, so the caller clips it."""
    if isinstance(picture, PictureFile):
        whole = covering(area, picture.size, focus)
        warn_if_coarse(canvas, picture.size, whole)
        place_file(canvas, picture, whole, area, blurs=not focus.whole)
    elif picture.startswith(f"data:image/{SVG}"):
        place_drawing(canvas, picture, area, focus)
    else:
        try:
            data = base64.b64decode(picture.partition(",")[2])
            size = open_picture(data).size
        except (CardwrightError, ValueError):
            canvas.warn("its picture is damaged, so it is left out.")
            return
        whole = covering(area, size, focus)
        warn_if_coarse(canvas, size, whole)
        if whole.width < area.width - 1 and not focus.whole:
            place_file(canvas, PictureFile.of(data, "its picture", size), whole, area, blurs=True)
        else:
            canvas.element("image", **whole._asdict(), preserveAspectRatio="none", href=picture)


def place_back(canvas: Canvas, picture: str) -> None:
    """Over the whole card and its bleed, and turned if one is upright and the other isn't."""
    area, (width, height) = canvas.card.inset(-BLEED), picture.size if isinstance(picture, PictureFile) else (1, 1)
    is_across = (width - height) * (area.width - area.height) < 0
    with canvas.at(*area.centre, turn=-90 * is_across):
        sides = (area.height, area.width) if is_across else (area.width, area.height)
        place_picture(canvas, picture, Area.around(0, 0, *sides), Focus(0.5, 0.5))


def place_file(canvas: Canvas, file: PictureFile, whole: Area, window: Area, blurs: bool) -> None:
    """With `blurs`, what the picture leaves empty at its sides is filled with a blur of it."""
    across = window if blurs and whole.width < window.width - 1 else whole
    x, y = max(across.x, window.x), max(whole.y, window.y)
    seen = Area(x, y, min(across.right, window.right) - x, min(whole.bottom, window.bottom) - y)
    if min(seen.width, seen.height) <= 0:
        return
    left, right = ((side - whole.x) / whole.width for side in (seen.x, seen.right))
    top, bottom = (min(1, (side - whole.y) / whole.height) for side in (seen.y, seen.bottom))
    size = seen.width * canvas.scale, seen.height * canvas.scale
    crop = Crop(file.name, str(file), file.read, (left, top, right, bottom), attributes(**seen._asdict()), size)
    canvas.crops.append(crop)
    canvas.add(crop.marker)


def place_drawing(canvas: Canvas, uri: str, area: Area, focus: Focus) -> None:
    from cardwright.faces.svg import embedded, read_drawing

    try:
        drawing = read_drawing(embedded(uri), "its picture is left out", NO_FOLDER)
    except CardwrightError as error:
        canvas.warn(str(error))
        return
    for warning in drawing.losses():
        canvas.warn(f"in its picture, {warning}")
    canvas.add(drawing.nested(attributes(**covering(area, drawing.view[2:], focus)._asdict())))


def covering(area: Area, size: tuple[float, float], focus: Focus) -> Area:
    """Where all of a picture lies, when `area` is the window on it."""
    scale = (min if focus.whole else max)(area.width / size[0], area.height / size[1])
    is_portrait = size[1] > 1.1 * size[0] and focus == USUAL_FOCUS
    if is_portrait and area.height < NEARLY * HEAD * size[1] * scale:
        scale = area.height / (HEAD * size[1])
    width, height = size[0] * scale, size[1] * scale
    usual = -min(0.15 * (height - area.height), HEADROOM * height)
    down = usual if focus.y is None else offset(area.height, height, focus.y)
    return Area(area.x + offset(area.width, width, focus.x), area.y + down, width, height)


def warn_if_coarse(canvas: Canvas, size: tuple[int, int], whole: Area) -> None:
    if size[0] * UNITS_AN_INCH < COARSE * whole.width * canvas.scale:
        ppi = size[0] * UNITS_AN_INCH / whole.width / canvas.scale
        canvas.warn(f"its picture has only {ppi:.0f} pixels an inch at this size, so it will blur. Aim for 300.")


def offset(window: float, length: float, share: float) -> float:
    """Puts the point at `share` as near the window's middle as leaves no gap."""
    return (window - length) * share if length <= window else min(0, max(window - length, window / 2 - length * share))


def picture_in(canvas: Canvas, face: Face, column: str) -> str:
    """The picture that a column names; empty if there is none."""
    if column == "art" or not face.word(column):
        return own_picture(face) if column == "art" else ""
    try:
        return canvas.supplies.picture(face.word(column))
    except CardwrightError as error:
        canvas.warn(f"its {column} is left out. {error}")
        return ""
