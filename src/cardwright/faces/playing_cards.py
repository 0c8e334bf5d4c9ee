"""A standard pack, for any game whose faces have a `rank` (2 to 9, T, J, Q, K or A) and a `suit`."""

from cardwright.engine.face import Face
from cardwright.faces.canvas import CARD, INK, WHITE, Area, Canvas
from cardwright.faces.colours import lighter
from cardwright.faces.fonts import Font
from cardwright.faces.parts import Palette, inked, part
from cardwright.faces.plain import PLAIN
from cardwright.faces.scenery import draw_rays
from cardwright.faces.style import Style

RED = "#d21f35"
PAPER = "#fffdf7"
STEM = "M0 8Q-3 38-17 48H17Q3 38 0 8z"
# Each is about 100 high.
PIPS = {
    "hearts": "M0 48C-14 26-47 6-47-20C-47-52-8-54 0-24C8-54 47-52 47-20C47 6 14 26 0 48z",
    "diamonds": "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52z",
    "spades": "M0-50C14-28 45-12 45 11C45 38 10 40 0 16C-10 40-45 38-45 11C-45-12-14-28 0-50z" + STEM,
    "clubs": "M-11-6A23 23 0 1 1 11-6A23 23 0 1 1 3 17H-3A23 23 0 1 1-11-6z" + STEM,
}
# The pips above the middle of a card, which are repeated upside down, and those on its middle line.
LAYOUTS: dict[str, tuple[list[tuple[float, float]], list[tuple[float, float]]]] = {
    "2": ([(0, -1)], []),
    "3": ([(0, -1)], [(0, 0)]),
    "4": ([(-1, -1), (1, -1)], []),
    "5": ([(-1, -1), (1, -1)], [(0, 0)]),
    "6": ([(-1, -1), (1, -1)], [(-1, 0), (1, 0)]),
    "7": ([(-1, -1), (1, -1)], [(-1, 0), (1, 0), (0, -0.5)]),
    "8": ([(-1, -1), (1, -1), (0, -0.5)], [(-1, 0), (1, 0)]),
    "9": ([(-1, -1), (1, -1), (-1, -1 / 3), (1, -1 / 3)], [(0, 0)]),
    "T": ([(-1, -1), (1, -1), (-1, -1 / 3), (1, -1 / 3), (0, -2 / 3)], []),
}
COURT = {
    "J": ("body-tunic", "face", "look-smirk", "hair-swept", "feathered"),
    "Q": ("body-robe", "locks-long", "face", "look-smile", "hair-parted", "crown"),
    "K": ("body-armour", "face", "look-stern", "beard-full", "hair-parted", "crown"),
}
HOUSES = {
    "hearts": Palette("#ffd9b8", cloth=RED, hair="#e8b84a"),
    "diamonds": Palette("#b4764a", cloth="#f08a24", hair="#4a3426"),
    "spades": Palette("#f0b98a", cloth="#4553b8", hair="#33283f"),
    "clubs": Palette("#d99a66", cloth="#2c8a5a", hair="#b5502b"),
}


def front(canvas: Canvas, face: Face) -> None:
    rank, suit = face.word("rank"), face.word("suit")
    if suit not in PIPS or rank not in (*LAYOUTS, *COURT, "A"):
        PLAIN.front(canvas, face)
        return
    colour = RED if suit in ("hearts", "diamonds") else INK
    shape = canvas.define("path", d=PIPS[suit], fill=colour)

    def pip(x: float, y: float, scale: float) -> None:
        with canvas.at(x, y, scale):
            canvas.element("use", href=f"#{shape}")

    canvas.fill(PAPER)
    if rank in LAYOUTS:
        # The panel keeps the corner pips from being counted with the rest.
        canvas.rect(Area.around(*CARD.centre, 114, 300), lighter(HOUSES[suit].cloth, 0.86), 6)
    paired, single = LAYOUTS.get(rank, ([], []))
    for turn in (0, 180):
        with canvas.at(*CARD.centre, turn=turn):
            if rank in COURT:
                draw_courtier(canvas, rank, HOUSES[suit])
            # The index is large, since it is all that shows of a card in a fanned hand.
            canvas.write("10" if rank == "T" else rank, Area(-112, -169, 54, 72), 68, colour, font=Font.TITLE)
            pip(-85, -72, 0.48)
            for across, down in paired + ([] if turn else single):
                pip(across * 30, down * 118, 0.45)
    if rank == "A":
        canvas.circle(*CARD.centre, 66, "none", stroke=colour, stroke_width=2, stroke_dasharray="0.1 7")
        pip(*CARD.centre, 0.95)
    if rank in COURT:
        canvas.circle(*CARD.centre, 19, PAPER, stroke=INK, stroke_width=2.5)
        pip(*CARD.centre, 0.25)


def draw_courtier(canvas: Canvas, rank: str, house: Palette) -> None:
    panel = Area(-57, -150, 114, 150)
    with canvas.within(panel):
        canvas.rect(panel, lighter(house.cloth, 0.78))
        draw_rays(canvas, 0, -80, 12, WHITE, 0.6)
        with inked(canvas, 0, -82, 1.02):
            for name in COURT[rank]:
                part(name).draw(canvas, house)
    canvas.rect(panel, "none", stroke=INK, stroke_width=2.5)


def back(canvas: Canvas) -> None:
    wine, gold = "#a3203a", "#f6d98a"
    canvas.fill(PAPER)
    canvas.rect(CARD.inset(13), wine, 8)
    with canvas.within(CARD.inset(22), 4):
        scales = "".join(f"M{row % 2 * 14 - 15} {row * 14 + 7}" + "a14 14 0 0 0 28 0" * 10 for row in range(25))
        canvas.line(scales, lighter(wine, 0.25), 1.5)
    canvas.rect(CARD.inset(22), "none", 4, stroke=gold, stroke_width=2.5)
    canvas.circle(*CARD.centre, 62, wine, stroke=gold, stroke_width=3)
    for quarter, suit in enumerate(("spades", "hearts", "clubs", "diamonds")):
        with canvas.at(*CARD.centre, turn=90 * quarter), canvas.at(0, -32, 0.36):
            canvas.path(PIPS[suit], gold)


PLAYING_CARDS = Style(front, back)
