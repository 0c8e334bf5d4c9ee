"""What a printed Monster Mash needs besides its cards."""

from collections.abc import Iterator

from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.faces.canvas import CARD, INK, WHITE, Area, Canvas
from cardwright.faces.pieces import Piece
from cardwright.faces.scenery import draw_rays
from cardwright.games.monster_mash.art import draw_eye, draw_mouth


def extras(game: Game) -> Iterator[Face]:
    yield Piece("Big monster", 1, draw_big_monster)


def draw_big_monster(canvas: Canvas) -> None:
    """What everyone races to slap."""
    canvas.fill("#ffcb3d")
    draw_rays(canvas, *CARD.centre, 14, WHITE, 0.4)
    with canvas.at(125, 150, stroke=INK, stroke_width=5):
        canvas.path("M-70-52Q-98-88-78-124Q-64-88-30-80zM70-52Q98-88 78-124Q64-88 30-80z", "#fff6dc")
        canvas.path("M-100 20Q-104-92 0-92T100 20Q102 108 0 108T-100 20z", "#8a4be0")
    for x in (88, 162):
        with canvas.at(x, 126):
            draw_eye(canvas, 0, 0, 29)
    draw_mouth(canvas, "fangs", 125, 184, 54)
    canvas.title("MASH!", Area(24, 268, 202, 62), 62, halo=INK)
