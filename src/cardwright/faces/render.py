"""Drawing a card as standalone SVG, for the screen and for print alike."""

from __future__ import annotations

from html import escape

from cardwright.effects.script import ScriptedFace
from cardwright.engine.face import Face
from cardwright.faces.canvas import CARD, INK, Area, Canvas, attributes, short
from cardwright.faces.lettering import Font, clean
from cardwright.faces.plain import PLAIN
from cardwright.faces.style import Style

CORNER = 12.5
# Every layout has its picture here, so the stamp hides nothing that matters.
STAMP = Area.around(125, 86, 136, 42)


def face_svg(face: Face, style: Style | None = None) -> str:
    """A card's front, five wide by seven high, with round corners. No style means the plain layout."""
    return document(draw_face(face, style), face.name, CARD, CORNER)


def back_svg(style: Style | None = None) -> str:
    return document(draw_back(style), "Face-down card", CARD, CORNER)


def draw_face(face: Face, style: Style | None) -> Canvas:
    canvas = Canvas()
    (style or PLAIN).front(canvas, face)
    if isinstance(face, ScriptedFace) and face.draft:
        canvas.rect(STAMP, "#ffd93b", 4, stroke=INK, stroke_width=3)
        canvas.write("DRAFT\nPLAYS BLANK", STAMP.inset(4, 1), 20, font=Font.TITLE)
    return canvas


def draw_back(style: Style | None) -> Canvas:
    canvas = Canvas()
    (style or PLAIN).back(canvas)
    return canvas


def document(canvas: Canvas, title: str, view: Area, corner: float = 0) -> str:
    """The part of a canvas that is in `view`, as an SVG file."""
    size = attributes(viewBox=" ".join(map(short, view)), width=view.width, height=view.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg"{size} stroke-linejoin="round" stroke-linecap="round">'
        f"<title>{escape(clean(title))}</title><desc>{escape(' '.join(canvas.texts))}</desc>"
        f'<clipPath id="card"><rect{attributes(**view._asdict(), rx=corner)}/></clipPath>'
        f'<g clip-path="url(#card)">{canvas.svg()}</g></svg>'
    )
