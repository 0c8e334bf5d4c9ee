"""Drawing a card as standalone SVG, for the screen and for print alike."""

from __future__ import annotations

from collections.abc import Callable
from html import escape

from cardwright.effects.script import ScriptedFace
from cardwright.engine.face import Face
from cardwright.faces.canvas import BLEED, CARD, INK, Area, Canvas, attributes, short
from cardwright.faces.crops import Sketch
from cardwright.faces.fonts import Font
from cardwright.faces.markup import clean
from cardwright.faces.pieces import Piece
from cardwright.faces.plain import PLAIN
from cardwright.faces.style import Style

CORNER = 12.5
SCREEN_PPI = 300


def face_svg(face: Face, style: Style | None = None) -> str:
    """A card's front, with round corners. No style means the plain layout."""
    canvas = draw_face(face, style)
    return document(canvas, face.name, canvas.card, CORNER).finished(SCREEN_PPI)


def back_svg(style: Style | None = None) -> str:
    canvas = draw_back(style)
    return document(canvas, "Face-down card", canvas.card, CORNER).finished(SCREEN_PPI)


def draw_face(face: Face, style: Style | None) -> Canvas:
    style = style or PLAIN
    if isinstance(face, Piece):
        return drawn(face.front, style, flexible=False)
    canvas = drawn(lambda canvas: style.front(canvas, face), style, style.flexible)
    if isinstance(face, ScriptedFace) and face.draft:
        # Our layouts have their picture here, so the stamp hides nothing that matters.
        stamp = Area.around(canvas.card.width / 2, canvas.card.height / 4, 136, 42)
        canvas.rect(stamp, "#ffd93b", 4, stroke=INK, stroke_width=3)
        canvas.write("DRAFT\nPLAYS BLANK", stamp.inset(4, 1), 20, font=Font.TITLE)
    return canvas


def draw_back(style: Style | None, face: Face | None = None) -> Canvas:
    """The back that all cards show at a table, or the one that is printed on `face`."""
    style = style or PLAIN
    if isinstance(face, Piece):
        return drawn(face.back, style, flexible=False)
    if face and (back_of := style.back_of):
        return drawn(lambda canvas: back_of(canvas, face), style, style.flexible)
    return drawn(style.back, style, style.flexible)


def drawn(draw: Callable[[Canvas], None], style: Style, flexible: bool) -> Canvas:
    canvas = Canvas(style.size, style.supplies)
    if flexible:
        draw(canvas)
    else:
        as_poker_card(canvas, draw)
    return canvas


def as_poker_card(canvas: Canvas, draw: Callable[[Canvas], None]) -> None:
    """Draw at 250 by 350, scaled so that what is in the safe zone stays in it."""
    card, safe, usual = canvas.card, canvas.card.inset(BLEED), CARD.inset(BLEED)
    if card == CARD:
        draw(canvas)
        return
    scale = min(safe.width / usual.width, safe.height / usual.height)
    canvas.card, canvas.scale = CARD, scale
    with canvas.at((card.width - CARD.width * scale) / 2, (card.height - CARD.height * scale) / 2, scale):
        draw(canvas)
    canvas.card, canvas.scale = card, 1


def document(canvas: Canvas, title: str, view: Area, corner: float = 0) -> Sketch:
    """The part of a canvas that is in `view`, as an SVG file."""
    size = attributes(viewBox=" ".join(map(short, view)), width=view.width, height=view.height)
    body = canvas.svg()
    if corner:
        clip = f'<clipPath id="card"><rect{attributes(**view._asdict(), rx=corner)}/></clipPath>'
        body = f'{clip}<g clip-path="url(#card)">{body}</g>'
    return Sketch(
        f'<svg xmlns="http://www.w3.org/2000/svg"{size} stroke-linejoin="round" stroke-linecap="round">'
        f"<title>{escape(clean(title))}</title><desc>{escape(' '.join(canvas.texts))}</desc>{body}</svg>",
        canvas.crops,
    )
