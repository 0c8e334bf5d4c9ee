"""Monster Mash's cards. Every colour has its own lightness, markings and badge, so none depends on hue."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from cardwright.engine.face import Face
from cardwright.faces.canvas import CARD, INK, WHITE, Area, Canvas
from cardwright.faces.colours import darker, hsl, lighter
from cardwright.faces.fonts import Font
from cardwright.faces.pictures import draw_picture
from cardwright.faces.style import Style
from cardwright.games.monster_mash.matches import MULTI, word_on
from cardwright.games.monster_mash.monsters import MONSTERS, Monster, Mood, invent, oval, star
from cardwright.games.monster_mash.scenery import SCENES, wallpaper

IVORY = "#fff6e0"
TONGUE = "#ff8fae"
OUTLINE = 4.5
HALO = 10
TILE = 30


@dataclass(frozen=True)
class Coat:
    """`markings` is a path that repeats every TILE, and `badge` a path around the origin."""

    paint: str
    trim: str
    markings: str
    badge: str


SPOTS = oval(7.5, 7.5, 5.5) + oval(22.5, 22.5, 5.5)
STRIPES = "M0,2H30V8H0ZM0,17H30V23H0Z"
LATTICE = "M-3,0L0,-3L33,30L30,33ZM30,-3L33,0L0,33L-3,30Z"
COATS = {
    "red": Coat("#dc2423", "#ffd9d0", SPOTS, oval(0, 0, 13)),
    "blue": Coat("#1c4fd6", "#7db4ff", STRIPES, "M-13,-12H13V-7H-13ZM-13,-2.5H13V2.5H-13ZM-13,7H13V12H-13Z"),
    "green": Coat("#6fdc5a", "#1b7f36", LATTICE, "M0,-16L14,0L0,16L-14,0Z"),
    "yellow": Coat("#ffe03a", "#ffe03a", "", star(5, 7.5, 17)),
}
OTHER_PAINTS = {
    "purple": "#8a45d0",
    "orange": "#ff8a1e",
    "pink": "#ff8fc7",
    "brown": "#8d5a34",
    "teal": "#17a8a0",
    "grey": "#9596a3",
    "gray": "#9596a3",
    "white": "#fafafa",
    "black": "#3a3648",
}
OTHER_MARKINGS = (
    "M2,0H9V30H2ZM17,0H24V30H17Z",
    "M15,4L27,25H3Z",
    "M0,0H15V30H30V15H0Z",
    "M0,0H12L30,18V30ZM0,18L12,30H0Z",
)


def dice_for(word: str) -> Random:
    """Cards that share a word must look alike, so the word alone decides."""
    return Random(word.encode(errors="replace"))


def coats_for(colour: str) -> list[Coat]:
    if colour == MULTI:
        return [COATS[name] for name in ("red", "yellow", "green", "blue")]
    if colour in COATS:
        return [COATS[colour]]
    dice = dice_for(colour)
    paint = OTHER_PAINTS.get(colour) or hsl(dice.randrange(360), 70, 56)
    trim = lighter(paint) if colour == "black" else darker(paint)
    return [Coat(paint, trim, dice.choice(OTHER_MARKINGS), star(dice.choice((3, 6, 7, 9)), 9, 16))]


def front(canvas: Canvas, face: Face) -> None:
    name, colour, background = (word_on(face, column) for column in ("monster", "colour", "background"))
    coats = coats_for(colour)
    if background in SCENES:
        SCENES[background](canvas)
    else:
        wallpaper(canvas, dice_for(background))
    if draw_picture(canvas, face, Area(35, 80, 180, 210), 16):
        canvas.rect(Area(35, 80, 180, 210), "none", 16, stroke=coats[0].paint, stroke_width=8)
    else:
        with canvas.at(125, 190, 1.02):
            draw_monster(canvas, MONSTERS.get(name) or invent(dice_for(name)), coats)
    with canvas.at(40, 40):
        draw_badge(canvas, coats)
    if name not in MONSTERS or background not in SCENES or colour not in (MULTI, *COATS):
        # Two invented looks may come out alike, so the words settle it.
        canvas.write(f"{colour} {name}, {background}", Area(16, 313, 218, 22), 19, font=Font.TITLE, halo=WHITE)


def draw_shape(canvas: Canvas, monster: Monster, paint: str, swell: float = 0) -> None:
    for limb, width in monster.limbs:
        canvas.line(limb, paint, width + 2 * swell)
    for part in monster.body:
        canvas.path(part, paint, stroke=paint if swell else None, stroke_width=2 * swell or None)


def draw_monster(canvas: Canvas, monster: Monster, coats: list[Coat]) -> None:
    horns = "".join(monster.horns)
    draw_shape(canvas, monster, WHITE, HALO)
    if horns:
        canvas.path(horns, WHITE, stroke=WHITE, stroke_width=2 * HALO - OUTLINE)
        canvas.path(horns, IVORY, stroke=INK, stroke_width=OUTLINE)
    draw_shape(canvas, monster, INK, OUTLINE)
    # A multi wears each coat in a band, from the left.
    for coat, left in zip(coats, (-125, -32, 0, 32), strict=False):
        with canvas.within(Area(left, -175, 250, 350)):
            draw_shape(canvas, monster, coat.paint)
            if coat.markings:
                draw_shape(canvas, monster, markings(canvas, coat))
    if monster.creases:
        canvas.line(monster.creases, INK, OUTLINE)
    for mouth in monster.mouths:
        draw_mouth(canvas, *mouth)
    for eye in monster.eyes:
        draw_eye(canvas, *eye)


def markings(canvas: Canvas, coat: Coat) -> str:
    tile = f'<path d="{coat.markings}" fill="{coat.trim}"/>'
    return f"url(#{canvas.define('pattern', tile, width=TILE, height=TILE, patternUnits='userSpaceOnUse')})"


def draw_eye(canvas: Canvas, x: float, y: float, radius: float) -> None:
    # Eyes turn a little toward the middle, which looks friendly.
    inward = -0.14 * radius * ((x > 0) - (x < 0))
    canvas.circle(x, y, radius, WHITE, stroke=INK, stroke_width=3.5)
    canvas.circle(x + inward, y + 0.1 * radius, 0.56 * radius, INK)
    canvas.circle(x + inward + 0.2 * radius, y - 0.12 * radius, 0.2 * radius, WHITE)


def draw_mouth(canvas: Canvas, mood: Mood, x: float, y: float, half_width: float) -> None:
    with canvas.at(x, y, half_width / 20, stroke=INK, stroke_width=60 / half_width):
        if mood == "oh":
            canvas.ellipse(0, 4, 8, 10, INK)
        elif mood in ("laugh", "teeth"):
            canvas.path("M-20,0Q0,3 20,0C20,30 -20,30 -20,0Z", INK)
            canvas.path("M-10,19Q0,7 10,19Q0,25 -10,19Z", TONGUE, stroke="none")
        else:
            canvas.path("M-20,0Q0,7 20,0C14,19 -14,19 -20,0Z", INK)
        if mood == "tongue":
            canvas.path("M-5,9Q3,6 11,9C14,29 -6,29 -5,9Z", TONGUE)
        elif teeth := TEETH.get(mood):
            canvas.path(teeth, WHITE, stroke_width=36 / half_width)


TEETH: dict[Mood, str] = {
    "fangs": "M-15,2L-10,17L-4,3ZM15,2L10,17L4,3Z",
    "buck": "M-8,3H0V18H-8ZM0,3H8V18H0Z",
    "teeth": "M-19,0.5L-14,9L-9.5,1L-5,10L0,1.5L5,10L9.5,1L14,9L19,0.5Z",
}


def draw_badge(canvas: Canvas, coats: list[Coat]) -> None:
    canvas.circle(0, 0, 25, WHITE, stroke=INK, stroke_width=3)
    places = [(0, 0)] if len(coats) == 1 else [(-9, -9), (9, -9), (-9, 9), (9, 9)]
    for coat, (x, y) in zip(coats, places, strict=True):
        with canvas.at(x, y, 1 if len(coats) == 1 else 0.52):
            canvas.path(coat.badge, coat.paint, stroke=INK, stroke_width=2)


def back(canvas: Canvas) -> None:
    """Something is looking out of the dark."""
    canvas.fill("#6a34b8")
    canvas.rect(CARD.inset(16), "#4a2190", 14, stroke="#c9a8ff", stroke_width=4)
    for x, y, size in ((68, 62, 0.5), (186, 84, 0.36), (64, 276, 0.36), (180, 292, 0.5), (125, 160, 1.4)):
        with canvas.at(x, y, size):
            draw_eye(canvas, -24, 0, 22)
            draw_eye(canvas, 24, 0, 22)
    draw_mouth(canvas, "fangs", 125, 204, 40)


STYLE = Style(front, back)
