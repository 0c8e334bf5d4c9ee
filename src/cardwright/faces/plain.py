"""The layout for a sheet that belongs to no game: a name, a picture, the text, and any other columns."""

from math import ceil
from random import Random

from cardwright.engine.face import Face
from cardwright.faces.canvas import CARD, WHITE, Area, Canvas
from cardwright.faces.colours import darker, hsl, lighter
from cardwright.faces.lettering import Font
from cardwright.faces.style import Style, dice, draw_picture, write_rules

# Columns with a place of their own, or none.
PLACED = {"name", "text", "flavour", "art", "picture", "count", "draft"}
MOST_BADGES = 4
TILE = 37


def front(canvas: Canvas, face: Face) -> None:
    cells = {name: face.word(name) for name in face.columns if name not in PLACED and face.word(name)}
    badges = dict([(name, cell) for name, cell in cells.items() if is_badge(cell)][:MOST_BADGES])
    details = [
        cell if name == "type" else f"{name.capitalize()}: {cell}" for name, cell in cells.items() if name not in badges
    ]
    # Cards of one type share a colour.
    hue = Random((face.word("type") or face.name).casefold().encode(errors="replace")).uniform(0, 360)
    colour = darker(hsl(hue, 55, 40))
    canvas.fill(colour)
    canvas.rect(Area(9, 62, 232, 279), WHITE, 8)
    canvas.write(face.name, Area(14, 10, 222, 48), 32, WHITE, font=Font.TITLE)

    bottom = 284 if badges else 334
    detail = " · ".join(details)
    detail_height = min(70, 4 + 16 * ceil(len(detail) / 34)) if detail else 0
    # The picture gives way to long text.
    text_height = max(70, 0.42 * len(face.word("text") + face.word("flavour")))
    window = Area(14, 67, 222, max(TILE, bottom - 71 - detail_height - text_height))
    if not draw_picture(canvas, face, window, 5):
        draw_quilt(canvas, window, hue, dice(face))
    canvas.write(detail, Area(18, window.bottom + 3, 214, detail_height), 15, colour, font=Font.TITLE)
    top = window.bottom + detail_height + 6
    write_rules(canvas, face, Area(20, top, 210, bottom - top))
    for at, (name, cell) in enumerate(badges.items()):
        share = 226 / len(badges)
        badge = Area(14 + at * share, 288, share - 4, 48)
        canvas.rect(badge, lighter(colour, 0.85), 5)
        canvas.write(cell, Area(badge.x + 2, 289, badge.width - 4, 33), 33, colour, font=Font.TITLE)
        canvas.write(name.upper(), Area(badge.x + 2, 320, badge.width - 4, 15), 11, colour)


def is_badge(cell: str) -> bool:
    return len(cell) <= 4 and any(letter.isdigit() for letter in cell)


def draw_quilt(canvas: Canvas, area: Area, hue: float, rng: Random) -> None:
    """Tiles of arcs and triangles, so that each card has a pattern to know it by."""
    half = TILE / 2
    patches = (
        f"M{-half} {-half}h{TILE}a{TILE} {TILE} 0 0 1-{TILE} {TILE}z",
        f"M{-half} {-half}h{TILE}L{-half} {half}z",
        f"M{-half} {-half}a{half} {half} 0 0 0 {TILE} 0z",
        "M-12 0a12 12 0 0 0 24 0a12 12 0 0 0-24 0",
    )
    colours = [hsl(hue, 50, 34), hsl(hue + 20, 60, 58), hsl(hue + rng.uniform(120, 240), 75, 66), hsl(hue, 60, 92)]
    with canvas.within(area, 5):
        for row in range(ceil(area.height / TILE)):
            for column in range(ceil(area.width / TILE)):
                ground, figure = rng.sample(colours, 2)
                with canvas.at(area.x + column * TILE + half, area.y + row * TILE + half, turn=90 * rng.randrange(4)):
                    canvas.rect(Area.around(0, 0, TILE + 0.6, TILE + 0.6), ground)
                    canvas.path(rng.choice(patches), figure)


def back(canvas: Canvas) -> None:
    canvas.fill("#27406b")
    with canvas.within(CARD.inset(16), 6):
        lattice = "".join(f"M{x} 0l350 350M{x} 350l350-350" for x in range(-350, 275, 25))
        canvas.line(lattice, "#4f6ea3", 2)
    canvas.rect(CARD.inset(16), "none", 6, stroke="#e9dfc4", stroke_width=3)
    canvas.path("M125 115l60 60-60 60-60-60z", "#27406b", stroke="#e9dfc4", stroke_width=3)
    canvas.path("M125 140q5 30 35 35-30 5-35 35-5-30-35-35 30-5 35-35z", "#e9dfc4")


PLAIN = Style(front, back)
