"""A designer's picture in its window: which part of it shows."""

from __future__ import annotations

import base64
import re
from typing import NamedTuple

from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.faces.canvas import WHITE, Area, Canvas
from cardwright.faces.sizes import UNITS_AN_INCH
from cardwright.faces.style import value_of
from cardwright.sheets.pictures import DATA_URI, open_picture

SIDES = {"left": (0, 0.0), "right": (0, 1.0), "top": (1, 0.0), "bottom": (1, 1.0)}
MIDDLE = ("centre", "center", "middle")
WHOLE = ("fit", "whole", "contain")
# Unless a focus says so, no more than this share of a picture is cut from its top.
HEADROOM = 0.04
# In pixels an inch.
COARSE = 100


class Focus(NamedTuple):
    """The point of a picture to keep in view, as shares of its sides, or else that the `whole` must show."""

    x: float = 0.5
    # Heads are near the top, so most of what is cut comes off the bottom.
    y: float | None = None
    whole: bool = False


USUAL_FOCUS = Focus()


def read_focus(text: str) -> Focus | None:
    """From "fit", "top left" or "30% 20%". None if it is no such thing."""
    if found := re.fullmatch(r"(\d{1,3}) ?%?[ ,;]+(\d{1,3}) ?%?", text.strip()):
        return Focus(min(100, int(found[1])) / 100, min(100, int(found[2])) / 100)
    words = re.findall(r"[^\s,-]+", text.lower())
    if not words or not all(word in (*SIDES, *MIDDLE, *WHOLE, "fill") for word in words):
        return None
    if words == ["fill"]:
        return USUAL_FOCUS
    point = dict(SIDES[word] for word in words if word in SIDES)
    return Focus(point.get(0, 0.5), point.get(1, 0.5), any(word in WHOLE for word in words))


def focus_of(face: Face, otherwise: Focus = USUAL_FOCUS) -> Focus:
    return read_focus(value_of(face, "focus") or "") or otherwise


def draw_picture(canvas: Canvas, face: Face, area: Area, radius: float | None = None, backing: str = WHITE) -> bool:
    """Fill the area with the designer's own picture. False if the card has none, and needs generated art."""
    if not DATA_URI.fullmatch(picture := face.word("picture")):
        return False
    with canvas.within(area, radius):
        canvas.rect(area, backing)
        place_picture(canvas, picture, area, focus_of(face))
    return True


def place_picture(canvas: Canvas, uri: str, area: Area, focus: Focus) -> None:
    """It may spill over the area, so the caller clips it."""
    try:
        across, down = open_picture(base64.b64decode(uri.partition(",")[2])).size
    except (CardwrightError, ValueError):
        canvas.warn("its picture is damaged, so it is left out.")
        return
    scale = (min if focus.whole else max)(area.width / across, area.height / down)
    width, height = across * scale, down * scale
    x = area.x + offset(area.width, width, focus.x)
    usual = -min(0.15 * (height - area.height), HEADROOM * height)
    y = area.y + (usual if focus.y is None else offset(area.height, height, focus.y))
    if scale > UNITS_AN_INCH / COARSE:
        ppi = UNITS_AN_INCH / scale
        canvas.warn(f"its picture has only {ppi:.0f} pixels an inch at this size, so it will blur. Aim for 300.")
    canvas.element("image", x=x, y=y, width=width, height=height, preserveAspectRatio="none", href=uri)


def offset(window: float, length: float, share: float) -> float:
    """Puts the point at `share` as near the window's middle as leaves no gap."""
    return (window - length) * share if length <= window else min(0, max(window - length, window / 2 - length * share))


def picture_in(canvas: Canvas, face: Face, column: str) -> str:
    """The picture that a column names, as a data: URI; empty if there is none."""
    if column == "art" or not face.word(column):
        return face.word("picture") if column == "art" and DATA_URI.fullmatch(face.word("picture")) else ""
    try:
        return canvas.supplies.picture(face.word(column))
    except CardwrightError as error:
        canvas.warn(f"its {column} is left out. {error}")
        return ""
