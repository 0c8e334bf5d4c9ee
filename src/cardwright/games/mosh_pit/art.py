"""How Mosh Pit's cards and tokens look."""

from random import Random

from cardwright.effects.script import script_of
from cardwright.engine.face import Face
from cardwright.faces.canvas import CARD, INK, WHITE, Area, Canvas
from cardwright.faces.colours import darker, lighter
from cardwright.faces.figures import draw_person
from cardwright.faces.illustration import THINGS, suggested
from cardwright.faces.markup import clean
from cardwright.faces.parts import Palette, index, inked, look_up, part
from cardwright.faces.pictures import draw_picture
from cardwright.faces.scenery import draw_rays, draw_sparkles
from cardwright.faces.style import Style, dice, write_rules
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.cards import rare_verbs, verbs

# Each pantheon's colour, and its logo as lines 9 wide.
PANTHEONS = {
    "aztec": ("#12a594", "M-36 26V12H-24V-2H-12V-16H-8V-32H8V-16H12V-2H24V12H36V26zM0-8V24"),
    "egyptian": ("#e9a512", "M0-4C-32-32-8-38 0-38S32-32 0-4V38M-25 2H25"),
    "greek": ("#2a7de1", "M-32-14L0-34 32-14zM-22-12V26M0-12V26M22-12V26M-30 28H30"),
    "norse": ("#d93a32", "M-28-26H-8L0-31 8-26H28V-2H-28zM0-25V-20M-24-19H24M-24-10H24M-2-2V30H2V-2M-7 32H7"),
    "celtic": ("#4da32f", "M0-38A35 35 0 0 1-33 21A35 35 0 0 1 33 21A35 35 0 0 1 0-38z"),
    "shinto": ("#d9459b", "M-35-27Q0-17 35-27M-29-5H29M-17-20L-20 32M17-20L20 32M0-20V-6"),
}
# For a designer's own logos, and unlike any above.
OTHER_COLOURS = ("#ee6f1a", "#8a4be0", "#3340a8", "#9a5b2e", "#97214f", "#1c6b54", "#27b4dd", "#8f9412")
CREW = "#5a5872"
SWAP = "M-13-8H13M7-14l6 6-6 6M13 8H-13M-7 2l-6 6 6 6"
FORWARD = "M-13-14H13M0 14V-6M-8 2l8-8 8 8"
TURN = "M11 6A12 12 0 1 1 9-9M12-16V-6H2"
FLIP = "M-1-10H-14V10H-1M-1-10L13-15V15L-1 10z"
# The pictogram for each verb, or for a verb with its direction, and how it is transformed.
SIGNS: dict[object, tuple[str, str]] = {
    verbs.swap: (SWAP, ""),
    rare_verbs.reverse: (SWAP, ""),
    rare_verbs.rotate: (TURN, ""),
    (verbs.shift, c.FORWARD): (FORWARD, ""),
    (verbs.shift, c.BACKWARD): (FORWARD, "rotate(180)"),
    (verbs.shift, c.LEFTWARD): (FORWARD, "rotate(-90)"),
    (verbs.shift, c.RIGHTWARD): (FORWARD, "rotate(90)"),
    verbs.peek: ("M-16 0Q0-19 16 0Q0 19-16 0zM-1.5 0a1.5 1.5 0 0 0 3 0a1.5 1.5 0 0 0-3 0", ""),
    verbs.flip: (FLIP, ""),
    verbs.turn_up: (FLIP, ""),
    verbs.turn_down: (FLIP, ""),
    verbs.move_stage: ("M-15 0H15M0-15V15M-4-11l4-4 4 4M-4 11l4 4 4-4M-11-4l-4 4 4 4M11-4l4 4-4 4", ""),
    (verbs.turn_stage, 1): (TURN, ""),
    (verbs.turn_stage, 2): ("M0-15V15M-7-8l7-7 7 7M-7 8l7 7 7-7", ""),
    (verbs.turn_stage, 3): (TURN, "scale(-1 1)"),
}
HAIRCUTS = ("", "M-7-8l-3-13 7 6 3-11 4 11 7-6-4 13z", "M-11-3Q-16 12-13 20H13Q16 12 11-3z", "M-10-6h23v4h-23z")


def front(canvas: Canvas, face: Face) -> None:
    logo = face.word("logo")
    colour = colour_of(logo) if logo else CREW
    rng = dice(face)
    canvas.fill(darker(colour, 0.8))
    if face.word("type") == "token":
        draw_token(canvas, logo, colour, rng)
        return
    window = Area(10, 10, 230, 204)
    pictured = draw_picture(canvas, face, window, 8)
    if not pictured:
        with canvas.within(window, 8):
            draw_lights(canvas, window, colour, rng)
            if not logo:
                with inked(canvas, 125, 98, 1.25):
                    draw_person(canvas, suggested(face.name, "person") or part("cap"), face.name, Palette(), rng)
            draw_crowd(canvas, 190 if logo else 204, colour, rng)
    if logo:
        # Winning turns on the logo, so it shows even over a designer's picture.
        draw_logo(canvas, logo, *((52, 52, 0.7) if pictured else (125, 82, 1.27)))
    canvas.rect(Area(0, 206, 250, 20), canvas.ground)
    canvas.title(face.name, Area(14, 204, 222, 50), 33, halo=darker(colour, 0.8))
    canvas.rect(Area(10, 258, 230, 82), lighter(colour, 0.9), 8)
    sign = sign_of(face)
    if sign:
        with canvas.at(42, 299, 1.15):
            canvas.circle(0, 0, 23, darker(colour, 0.3))
            canvas.line(sign[0], WHITE, 4, transform=sign[1] or None)
    write_rules(canvas, face, Area(74, 262, 160, 74) if sign else Area(18, 262, 214, 74), 19)


def sign_of(face: Face) -> tuple[str, str] | None:
    """The pictogram for the first thing that the card does."""
    for act in (step.act for step in script_of(face).steps if step.act):
        if act.verb is verbs.swap and act.targets[0].traits & c.AS_ROW:
            return SWAP, "rotate(90)"
        if sign := SIGNS.get(act.verb) or SIGNS.get((act.verb, act.key)):
            return sign
    return None


def colour_of(logo: str) -> str:
    if logo.casefold() in PANTHEONS:
        return PANTHEONS[logo.casefold()][0]
    return Random(clean(logo).casefold()).choice(OTHER_COLOURS)


def draw_logo(canvas: Canvas, logo: str, x: float, y: float, scale: float) -> None:
    """A pantheon's sign, or else a drawing of the word, or else its first letters."""
    colour = colour_of(logo)
    with canvas.at(x, y, scale):
        canvas.circle(0, 0, 51, WHITE, stroke=darker(colour, 0.7), stroke_width=4)
        if logo.casefold() in PANTHEONS:
            with canvas.at(0, -2, 0.95):
                canvas.line(PANTHEONS[logo.casefold()][1], darker(colour, 0.3), 9)
        elif thing := look_up(logo, index(*THINGS)):
            with inked(canvas, 0, -3, 0.72):
                thing.draw(canvas, Palette(colour, colour, colour))
        else:
            canvas.title(logo[:2].title(), Area.around(0, -2, 76, 64), 62, darker(colour, 0.3))
        canvas.rect(Area.around(0, 50, 104, 21), darker(colour, 0.7), 5)
        canvas.title(logo.upper(), Area.around(0, 50, 98, 20), 18)


def draw_lights(canvas: Canvas, area: Area, colour: str, rng: Random) -> None:
    canvas.rect(area, canvas.gradient(darker(colour, 0.15), colour, lighter(colour, 0.6)))
    for lamp in range(5):
        x, sweep = 15 + 55 * lamp, rng.randint(-110, 110)
        canvas.path(f"M{x} {area.y - 8}l{sweep - 30} {area.height + 8}h60z", WHITE, opacity=0.16)
    draw_sparkles(canvas, area, rng, 16)


def draw_crowd(canvas: Canvas, y: float, colour: str, rng: Random) -> None:
    """Two rows of fans with their horns up, whose front row of heads is at `y`."""
    for shade, rise, scale, gap in ((0.45, 16, 0.85, 29), (0.8, 0, 1.1, 42)):
        paint = darker(colour, shade)
        for x in range(rng.randint(-10, 10), 270, gap):
            with canvas.at(x, y - rise + rng.randint(-5, 5), scale, rng.randint(-12, 12), fill=paint):
                canvas.circle(0, 0, 11, None)
                canvas.path("M-24 200V26Q-22 9 0 9T24 26V200z", None)
                if haircut := rng.choice(HAIRCUTS):
                    canvas.path(haircut, None)
                # Arms go up at the sides, and leave the logo clear.
                if abs(x - 125) > 52:
                    side, reach = rng.choice((1, -1)), rng.randint(28, 46)
                    canvas.line(f"M{side * 15} 20L{side * 23} -6 {side * 19} {-reach}", paint, 8)
                    canvas.line(f"M{side * 19 - 6} {-reach - 15}l2 14h8l2-14m-9 8h6", paint, 4)


def draw_token(canvas: Canvas, logo: str, colour: str, rng: Random) -> None:
    """A backstage pass."""
    with canvas.within(CARD.inset(10), 8):
        canvas.rect(CARD, colour)
        draw_rays(canvas, 125, 165, 14, WHITE, 0.2)
        draw_sparkles(canvas, CARD, rng, 16)
    canvas.rect(Area.around(125, 32, 64, 13), darker(colour, 0.8), 6.5)
    draw_logo(canvas, logo, 125, 160, 1.95)
    canvas.title("PANTHEON TOKEN", Area(20, 296, 210, 32), 26, halo=darker(colour, 0.6))


def back(canvas: Canvas, face: Face | None = None) -> None:
    """A poster for the gig. A token's is another colour, so that it isn't shuffled in with the audience."""
    is_token = face is not None and face.word("type") == "token"
    colour, rng = "#12806f" if is_token else "#7a3cc4", Random(5)
    sky = ("#062a33", "#0f6f73", "#c9d84a") if is_token else ("#2c1660", "#8a2a8c", "#f0703c")
    canvas.fill(darker(colour, 0.8))
    with canvas.within(CARD.inset(12), 8):
        canvas.rect(CARD, canvas.gradient(*sky))
        draw_rays(canvas, 125, 165, 16, WHITE, 0.08)
        with inked(canvas, 125, 160, 2.3, 8):
            part("bolt").draw(canvas, Palette())
        draw_crowd(canvas, 308, colour, rng)
    canvas.rect(CARD.inset(12), "none", 8, stroke="#ffcb3d", stroke_width=2.5)
    with canvas.at(125, 150, turn=-8):
        canvas.title("SECRET\nTOKEN" if is_token else "MOSH\nPIT", Area.around(0, 0, 200, 140), 68, halo=INK)


STYLE = Style(front, back, back)
