"""What a printed Monster Fighters needs besides the cards that are dealt."""

from collections.abc import Iterator
from functools import partial

from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.faces import scenery
from cardwright.faces.canvas import CARD, INK, WHITE, Area, Canvas
from cardwright.faces.colours import darker
from cardwright.faces.parts import Palette, inked, part
from cardwright.faces.pieces import Piece

# MF26 has Amethysts never run out. These, besides one for each spot, outlast even games of random moves.
SPARE_AMETHYSTS = 15
AMETHYSTS_A_PLAYER = 3


def extras(game: Game) -> Iterator[Face]:
    ready = partial(draw_token, colour="#d9861c", sign="bolt", words="Once a game, flip this to take another action.")
    used = partial(draw_token, colour="#6b6880", sign="hourglass", words="Used")
    yield Piece("Action token", game.players, ready, used)
    if game.cooperative:
        supply = int(game.options["quests"]) + SPARE_AMETHYSTS + AMETHYSTS_A_PLAYER * game.players
        yield from (Face({**face.columns, "count": supply}) for face in game.faces if face.word("type") == "amethyst")


def draw_token(canvas: Canvas, colour: str, sign: str, words: str) -> None:
    """MF6."""
    canvas.fill(darker(colour, 0.7))
    with canvas.within(CARD.inset(14), 8):
        canvas.rect(CARD, colour)
        scenery.draw_rays(canvas, 125, 165, 16, WHITE, 0.14)
    canvas.circle(125, 165, 76, darker(colour, 0.7), stroke=WHITE, stroke_width=5)
    with inked(canvas, 125, 165, 1.15):
        part(sign).draw(canvas, Palette())
    canvas.title("ACTION TOKEN", Area(24, 30, 202, 40), 30, halo=INK)
    canvas.title(words, Area(28, 262, 194, 60), 21, halo=INK)
