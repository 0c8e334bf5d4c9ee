"""How Sonic Boom's cards look."""

from random import Random

from cardwright.engine.face import Face
from cardwright.faces import scenery
from cardwright.faces.canvas import CARD, INK, WHITE, Area, Canvas
from cardwright.faces.colours import darker, hsl, lighter
from cardwright.faces.figures import COATS
from cardwright.faces.illustration import THINGS, Subject, illustrate, suggested
from cardwright.faces.parts import Palette, by_word, inked, look_up, part
from cardwright.faces.pictures import draw_picture
from cardwright.faces.style import Style, dice, write_rules

FRAMES = {
    "monster": "#a82238",
    "human": "#2459b3",
    "animal": "#2b7a3b",
    "alien": "#7130b0",
    "sorcery": "#0d7580",
    "planet": "#27235f",
    "chaos": "#221c26",
}
SUBJECTS: dict[str, Subject] = {"monster": "monster", "human": "person", "animal": "animal", "alien": "alien"}
# The picture for a spell whose name suggests none, by a word of its text.
EFFECTS = by_word(
    {"damage": "blast", "destroy": "skull", "health": "heart", "draw discard": "cards", "return": "arrows"}
    | {"die": "die", "stop defense": "shield", "attack": "fist", "control": "eye"}
)
GLOBES = COATS | by_word({"ocean water earth": "#3f8fe0", "moon": "#b9b4d0", "star library": "#ffd95e"})
HAZARD = "#ffc531"
BURST = "M0-34l8 9 12-4 1 12 12 4-6 11 7 10-12 5v12l-13-2-9 10-8-10-13 2v-12l-12-5 7-10-7-11 12-4 1-12 12 4z"
SHIELD = "M0-31q14 7 29 5q3 42-29 58q-32-16-29-58q15 2 29-5z"


def front(canvas: Canvas, face: Face) -> None:
    kind = face.word("species") or face.word("type")
    is_creature = face.word("type") == "creature"
    frame = FRAMES.get(kind, FRAMES["monster"])
    canvas.fill(frame)
    if kind == "chaos":
        canvas.line("".join(f"M{x} 580l800-800" for x in range(-780, 460, 36)), HAZARD, 11)
        canvas.rect(Area(9, 9, 232, 332), frame, 8)
    canvas.title(face.name, Area(14, 13, 222, 48), 33, HAZARD if kind == "chaos" else WHITE)

    has_words = face.word("text") or face.word("flavour")
    window = Area(12, 63, 226, 126 if face.word("text") else 168 if has_words else 240)
    if has_words:
        canvas.rect(Area(12, 180, 226, 126), lighter(frame, 0.92), 8)
        bottom = 278 if is_creature else 302
        write_rules(canvas, face, Area(19, window.bottom + 6, 212, bottom - window.bottom - 6))
    if not draw_picture(canvas, face, window, 8):
        with canvas.within(window, 8):
            draw_subject(canvas, window, face, kind)
    canvas.rect(window, "none", 8, stroke=INK, stroke_width=2.5)

    label = Area(78, 310, 94, 27) if is_creature else Area(30, 309, 190, 28)
    canvas.title(kind.upper(), label, 20 if is_creature else 26, lighter(frame, 0.85))
    if is_creature:
        draw_stat(canvas, 45, BURST, "#e8432f", face.word("attack"))
        draw_stat(canvas, 207, SHIELD, "#2f7fe0", face.word("defense"))


def draw_stat(canvas: Canvas, x: float, shape: str, colour: str, value: str) -> None:
    with canvas.at(x, 305, 0.92):
        canvas.path(shape, colour, stroke=WHITE, stroke_width=3)
        canvas.title(value, Area.around(0, -1, 46 if len(value) < 2 else 40, 46), 42, halo=darker(colour, 0.6))


def draw_subject(canvas: Canvas, window: Area, face: Face, kind: str) -> None:
    if kind == "planet":
        draw_planet(canvas, window, face)
    elif kind in SUBJECTS:
        illustrate(canvas, window, face, SUBJECTS[kind], fierce=face.number("attack") > 5)
    else:
        illustrate(canvas, window, face, "thing", otherwise=look_up(face.word("text"), EFFECTS) or "staff")


def draw_planet(canvas: Canvas, window: Area, face: Face) -> None:
    rng = dice(face)
    hue = rng.uniform(0, 360)
    globe = look_up(face.name, GLOBES) or hsl(hue, 65, 58)
    canvas.rect(window, canvas.gradient("#0e0b30", darker(globe, 0.6)))
    scenery.draw_sparkles(canvas, window, rng, 26)
    x, y = window.centre
    radius, ringed = 50, rng.random() < 0.5
    with inked(canvas, x, y, window.height / 130, rng.uniform(-25, 25)):
        canvas.circle(0, 0, radius + 11, globe, stroke="none", opacity=0.25)
        if ringed:
            canvas.line("M-88 0a88 20 0 0 1 176 0", lighter(globe, 0.6), 8)
        with canvas.within(Area.around(0, 0, 2 * radius, 2 * radius), radius), canvas.group(stroke="none"):
            canvas.circle(0, 0, radius, globe)
            for level in range(-42, 50, 14):
                band = f"M{rng.randint(-70, 10)} {level}h{rng.randint(20, 70)}"
                canvas.line(band, rng.choice((lighter(globe, 0.45), darker(globe, 0.25))), rng.randint(6, 12))
            canvas.path("M20-60Q50 44-60 34V60H60V-60z", INK, opacity=0.3)
        canvas.circle(0, 0, radius, "none")
        if ringed:
            canvas.line("M-88 0a88 20 0 0 0 176 0", lighter(globe, 0.6), 8)
        canvas.circle(rng.choice((-78, 78)), -34, rng.randint(6, 11), hsl(hue + 150, 45, 75))
    if (landmark := suggested(face.name, "thing")) and landmark.sheet in THINGS:
        with inked(canvas, window.x + 30, window.bottom - 28, 0.42):
            landmark.draw(canvas, Palette())


def back(canvas: Canvas) -> None:
    canvas.fill("#1a1446")
    with canvas.within(CARD.inset(13), 8):
        for ring in range(8, 0, -1):
            canvas.circle(*CARD.centre, 28 * ring, hsl(335 - 11 * ring, 70, 60 - 4.6 * ring))
        scenery.draw_rays(canvas, *CARD.centre, 18, WHITE, 0.07)
        scenery.draw_sparkles(canvas, CARD, Random(3), 30)
    canvas.rect(CARD.inset(13), "none", 8, stroke=HAZARD, stroke_width=2.5)
    with inked(canvas, *CARD.centre, 1.8):
        part("blast").draw(canvas, Palette())
    with canvas.at(*CARD.centre, turn=-9):
        canvas.title("SONIC\nBOOM", Area.around(0, 0, 190, 120), 56, halo=INK)


STYLE = Style(front, back)
