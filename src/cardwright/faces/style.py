"""How a game's cards look, and the parts of a face that every style shares."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from cardwright.engine.face import Face
from cardwright.faces.canvas import INK, Area, Canvas, leading
from cardwright.faces.lettering import Font, clean, depth, fit

PICTURE = re.compile(r"data:image/(png|jpeg|gif|webp);base64,[A-Za-z0-9+/]+=*")
# A sentence that opens with a heading, such as "Level 2:", starts a line.
HEADING = re.compile(r"(?<=\.) (?=[A-Z]\w+(?: \d+)?: )")
FLAVOUR_SIZE = 12.5
# Flavour is dropped before it pushes the rules below this size.
COMFORTABLE = 15


@dataclass(frozen=True)
class Style:
    """Two functions that draw on a canvas of 250 by 350. Anything that touches the edge should run into the bleed."""

    front: Callable[[Canvas, Face], None]
    back: Callable[[Canvas], None]


def dice(face: Face) -> Random:
    """Random numbers that depend only on the card's name, so that it keeps its art when its numbers change."""
    return Random(face.name.casefold().encode(errors="replace"))


def draw_picture(canvas: Canvas, face: Face, area: Area, radius: float | None = None) -> bool:
    """Fill the area with the designer's own picture. False if the card has none, and needs generated art."""
    picture = face.word("picture")
    if not PICTURE.fullmatch(picture):
        return False
    with canvas.within(area, radius):
        canvas.element("image", **area._asdict(), preserveAspectRatio="xMidYMid slice", href=picture)
    return True


def write_rules(canvas: Canvas, face: Face, area: Area, size: float = 19, colour: str = INK) -> None:
    """The card's text, with its flavour below if there is room."""
    text, flavour = HEADING.sub("\n", clean(face.word("text"))), clean(face.word("flavour"))
    if flavour:
        room = area.height * 0.45 if text else area.height
        aside = fit(flavour, Font.ITALIC, area.width, room, FLAVOUR_SIZE + (0 if text else 3), 10, leading(Font.ITALIC))
        taken = depth(len(aside.lines), aside.size, leading(Font.ITALIC)) + 9 if text else area.height
        above = area._replace(height=area.height - taken)
        if aside.whole and (
            not text or fit(text, Font.BODY, above.width, above.height, size, COMFORTABLE, leading(Font.BODY)).whole
        ):
            with canvas.group(opacity=0.75):
                canvas.write(flavour, area._replace(y=above.bottom, height=taken), aside.size, colour, font=Font.ITALIC)
            area = above
    canvas.write(text, area, size, colour)
