"""What a box holds besides its cards: tokens, counters and tracks, each printed at the size of a card."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence

from cardwright.engine.face import Face
from cardwright.faces.canvas import CARD, INK, WHITE, Area, Canvas
from cardwright.faces.colours import darker, lighter

Draw = Callable[[Canvas], None]


class Piece(Face):
    """It draws itself on a poker card, whatever the style. With no `back`, both sides are alike."""

    def __init__(self, name: str, count: int, front: Draw, back: Draw | None = None) -> None:
        super().__init__({"name": name, "count": count})
        self.front, self.back = front, back or front


def track(
    name: str,
    count: int,
    colour: str,
    rows: Sequence[Sequence[int]],
    advice: str,
    marked: Collection[int] = range(10, 1000, 10),
) -> Piece:
    """Numbers to keep count on with a coin or a paper clip. Those that are `marked` stand out."""

    def draw(canvas: Canvas) -> None:
        panel = draw_frame(canvas, name, advice, colour)
        height = panel.height / len(rows)
        for down, row in enumerate(rows):
            for across, number in enumerate(row):
                width = panel.width / len(row)
                cell = Area(panel.x + across * width, panel.y + down * height, width, height).inset(2)
                canvas.rect(cell, lighter(colour, 0.7 if number in marked else 0.92), 6)
                canvas.title(str(number), cell.inset(3), 22, darker(colour, 0.5))

    return Piece(name, count, draw)


def counters(name: str, count: int, colour: str, labels: Sequence[str], advice: str = "Cut along the lines.") -> Piece:
    """Twelve squares to cut apart."""

    def draw(canvas: Canvas) -> None:
        panel = draw_frame(canvas, name, advice, colour)
        for at, label in enumerate(labels):
            cell = Area(
                panel.x + at % 3 * panel.width / 3,
                panel.y + at // 3 * panel.height / 4,
                panel.width / 3,
                panel.height / 4,
            )
            canvas.rect(cell, WHITE, stroke=INK, stroke_width=0.6)
            canvas.circle(*cell.centre, 27, colour)
            canvas.title(label, Area.around(*cell.centre, 44, 40), 30)

    return Piece(name, count, draw, lambda canvas: canvas.fill(colour))


def draw_frame(canvas: Canvas, title: str, advice: str, colour: str) -> Area:
    canvas.fill(darker(colour, 0.35))
    canvas.title(title, Area(16, 14, 218, 36), 28)
    canvas.write(advice, Area(16, 312, 218, 24), 11, WHITE)
    return Area(14, 54, CARD.width - 28, 254)
