"""What a printed Mosh Pit needs besides its cards and tokens."""

from collections.abc import Iterator
from random import Random

from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.faces.canvas import INK, Area, Canvas
from cardwright.faces.parts import Palette, inked, part
from cardwright.faces.pieces import Piece, track
from cardwright.games.mosh_pit.art import draw_lights


def extras(game: Game) -> Iterator[Face]:
    yield Piece("Stage", 1, draw_stage)
    if game.options["mode"] == "match":
        scores = [range(start, start + 4) for start in range(0, 20, 4)]
        advice = "Each player keeps a coin on their points."
        yield track("Match score", 1, "#7a3cc4", scores, advice, [int(game.options["target"])])


def draw_stage(canvas: Canvas) -> None:
    """MP1. It lies on its side along the grid."""
    canvas.fill("#1f1638")
    with canvas.at(250, 0, turn=90):
        window = Area(12, 12, 326, 226)
        with canvas.within(window, 8):
            with canvas.at(12, 12, 1.31):
                draw_lights(canvas, Area(0, 0, 250, 130), "#7a3cc4", Random(2))
            canvas.rect(Area(0, 172, 350, 80), "#2d2150")
            canvas.line("M0 172H350", "#ffcb3d", 4)
        for x, drawing, scale in ((58, "speaker", 0.85), (175, "note", 1.2), (292, "speaker", 0.85)):
            with inked(canvas, x, 168 - 52 * scale, scale):
                part(drawing).draw(canvas, Palette())
        canvas.title("STAGE", Area(40, 180, 270, 52), 52, halo=INK)
