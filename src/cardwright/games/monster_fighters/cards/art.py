"""How Monster Fighters' cards look."""

from cardwright.engine.face import Face
from cardwright.faces import scenery
from cardwright.faces.canvas import CARD, HEIGHT, INK, WHITE, WIDTH, Area, Canvas
from cardwright.faces.colours import darker, lighter
from cardwright.faces.fonts import Font
from cardwright.faces.illustration import ANIMALS, THINGS, Subject, illustrate
from cardwright.faces.parts import Palette, index, inked, look_up, part
from cardwright.faces.pictures import draw_picture
from cardwright.faces.style import Style, dice, write_rules

# Each colour has a shape too, for players who can't tell the hues apart.
COLOURS = {
    "red": ("#cf3434", "M0-13L13 10H-13z"),
    "blue": ("#2b6fd4", "M0-14Q10-2 10 4A10 10 0 0 1-10 4Q-10-2 0-14z"),
    "green": ("#2e9147", "M-11 11Q-15-13 12-12Q13 14-11 11z"),
    "yellow": ("#e8ac1c", "M0-14L4-5 14-4 7 3 9 12 0 7-9 12-7 3-14-4-4-5z"),
    "purple": ("#8444c4", "M4-13A13 13 0 1 0 12 6A11 11 0 0 1 4-13z"),
    "orange": ("#ea7422", "M0-13L11-6V6L0 13-11 6V-6z"),
    "white": ("#cfcabb", "M-10 0A10 10 0 0 0 10 0A10 10 0 0 0-10 0z"),
    "black": ("#34303c", "M-4-12H4V-4H12V4H4V12H-4V4H-12V-4H-4z"),
    "grey": ("#7d8594", "M-9-9H9V9H-9z"),
    "gold": ("#b5832a", "M0-14L10 0 0 14-10 0z"),
}
COLOURLESS = "#8a7a66"
AMETHYST = "#a65cf0"
GOLD = "#ffcb3d"
PARCHMENT = "#fbf3df"
FRAMES = {"monster": "#3d1620", "boss": "#25103f", "amethyst": "#4b2182", "event": "#17666e"}
# Each type's sign, and who is drawn when the name suggests nobody.
TYPES = {
    "agent": ("mask", "hood"),
    "ranger": ("bow", "feathered"),
    "vanguard": ("shield", "helm"),
    "mystic": ("eye", "circlet"),
    "power": ("bolt", "bolt"),
    "mage": ("staff", "wizard"),
    "gemstone": ("gem", "gem"),
    "specialist": ("gear", "goggles"),
    "hero": ("coronet", None),
    "event": ("hourglass", "vortex"),
    "monster": ("claws", None),
    "boss": ("skull", "god"),
    "amethyst": ("crystal", "crystal"),
}
# A hero's name seldom says what they do, so unless their text hints at a calling, it is one of these.
CALLINGS = ("horned", "helm", "wizard", "hood", "tricorn", "feathered", "goggles", "circlet", "wreath", "topper")
UNSPENDABLE = ("hero", "amethyst")


def front(canvas: Canvas, face: Face) -> None:
    kind = face.word("type")
    colours = [COLOURS[colour] for colour in face.word("colour").split("/") if colour in COLOURS]
    paints = [paint for paint, _ in colours] or [FRAMES.get(kind, COLOURLESS)]
    canvas.fill(paints[0])
    canvas.rect(Area(WIDTH / 2, -HEIGHT, 2 * WIDTH, 3 * HEIGHT), paints[-1])
    canvas.rect(CARD.inset(11), PARCHMENT, 8)
    window = Area(11, 11, 228, 160 if face.word("text") else 206 if face.word("flavour") else 260)
    if not draw_picture(canvas, face, window, 8):
        with canvas.within(window, 8):
            draw_subject(canvas, window, face, AMETHYST if kind in ("amethyst", "boss") else paints[0])
    canvas.rect(CARD.inset(11), "none", 8, stroke=GOLD if kind in ("hero", "boss") else INK, stroke_width=3)

    top = window.bottom - 7
    ribbon = (
        GOLD if kind == "hero" else canvas.gradient(*(darker(paints[end], 0.5) for end in (0, -1)), direction="across")
    )
    canvas.path(f"M5 {top}h240l-5 22 5 22H5l5-22z", ribbon)
    canvas.title(face.name, Area(15, top + 1, 220, 42), 31, INK if kind == "hero" else WHITE)
    write_rules(canvas, face, Area(21, top + 48, 208, 262 - top), 19)
    draw_footer(canvas, face, paints[0])

    for at, (paint, shape) in enumerate(colours):
        with canvas.at(36, 93 + 44 * at, 1.1):
            canvas.circle(0, 0, 18, paint, stroke=WHITE, stroke_width=2.5)
            canvas.path(shape, WHITE, stroke=darker(paint, 0.6), stroke_width=1.5)
    draw_numbers(canvas, face)


def draw_subject(canvas: Canvas, window: Area, face: Face, colour: str) -> None:
    kind = face.word("type")
    usual = TYPES.get(kind, ("", None))[1]
    if kind == "hero":
        hinted = look_up(face.word("text"), index("hats"))
        usual = hinted.name if hinted else dice(face).choice(CALLINGS)
    if kind in ("gemstone", "amethyst"):
        illustrate(canvas, window, face, "gem", colour=colour, scene=scenery.CAVE, otherwise=usual)
        return
    scene = scenery.SPACE if kind == "boss" else None
    fierce = kind in ("monster", "boss") or face.number("worth") > 2
    cloth = colour if face.word("colour") else None
    illustrate(canvas, window, face, subject_of(face), fierce=fierce, colour=cloth, scene=scene, otherwise=usual)


def subject_of(face: Face) -> Subject:
    """Monsters are monsters and heroes people. Any other card is whatever its name is about."""
    if face.word("type") in ("monster", "boss"):
        return "monster"
    named = look_up(face.name, index("hats", "monsters", *ANIMALS, *THINGS))
    if face.word("type") == "hero" or named is None or named.sheet == "hats":
        return "person"
    return "thing" if named.sheet in THINGS else "monster"


def draw_footer(canvas: Canvas, face: Face, colour: str) -> None:
    """The type, which says when the text runs, and the pile, for sorting a printed set."""
    kind = face.word("type")
    canvas.rect(Area(14, 312, 222, 24), lighter(colour, 0.72), 6)
    if kind in TYPES:
        with inked(canvas, 30, 323, 0.26):
            part(TYPES[kind][0]).draw(canvas, Palette(main=AMETHYST))
    canvas.write(kind.upper(), Area(48, 313, 106, 22), 19, font=Font.TITLE, align="left")
    origin = [face.word("character"), "" if face.word("pile") == kind else face.word("pile")]
    canvas.write(" · ".join(filter(None, origin)), Area(154, 313, 77, 22), 11, align="right")


def draw_numbers(canvas: Canvas, face: Face) -> None:
    def write(value: str, x: float, colour: str) -> None:
        canvas.title(value, Area.around(x, 42, 42, 44), 42, colour)

    worth = "" if face.word("type") in UNSPENDABLE else face.word("worth")
    if face.word("cost"):
        canvas.circle(42, 42, 27, GOLD, stroke=INK, stroke_width=3)
        write(face.word("cost"), 42, INK)
    with inked(canvas, 208, 42, 0.9):
        if face.word("power"):
            canvas.path("M0-31l9 8 13 1 1 13 8 9-8 9-1 13-13 1-9 8-9-8-13-1-1-13-8-9 8-9 1-13 13-1z", "#d42a2a")
        elif worth:
            canvas.path("M-26-27H26V10Q24 24 0 32Q-24 24-26 10z", WHITE)
    write(face.word("power") or worth, 208, WHITE if face.word("power") else INK)


def back(canvas: Canvas) -> None:
    canvas.fill("#2a1745")
    with canvas.within(CARD.inset(14), 8):
        canvas.rect(CARD, canvas.gradient("#8a4bc9", "#2a1745", direction="out"))
        scenery.draw_rays(canvas, *CARD.centre, 16, WHITE, 0.07)
    canvas.rect(CARD.inset(14), "none", 8, stroke=GOLD, stroke_width=2.5)
    for turn in (-45, 45):
        with inked(canvas, *CARD.centre, 1.95, turn):
            part("sword").draw(canvas, Palette())
    canvas.circle(*CARD.centre, 52, "#2a1745", stroke=GOLD, stroke_width=5)
    with inked(canvas, *CARD.centre, 0.72):
        part("crystal").draw(canvas, Palette(main=AMETHYST))
    for word, y in (("MONSTER", 56), ("FIGHTERS", 294)):
        canvas.title(word, Area.around(125, y, 200, 44), 40, GOLD, halo=INK)


STYLE = Style(front, back)
