"""The backgrounds. Each has its own lightness and its own motif, so that none depends on hue."""

from collections.abc import Callable
from random import Random

from cardwright.faces.canvas import WHITE, Area, Canvas
from cardwright.faces.colours import hsl
from cardwright.games.monster_mash.monsters import around, star

# Places around the edge, where no monster hides them.
MARGIN = (
    (92, 24),
    (150, 34),
    (22, 104),
    (230, 124),
    (18, 196),
    (234, 216),
    (26, 278),
    (228, 290),
    (70, 330),
    (176, 332),
)


def night(canvas: Canvas) -> None:
    canvas.fill("#1f1747")
    canvas.path("M214,14A30 30 0 1 0 238,60A26 26 0 0 1 214,14Z", "#fff6d6")
    for at, (x, y) in enumerate(MARGIN):
        with canvas.at(x, y, turn=at * 25):
            canvas.path(star(5, 5, 11) if at % 3 else star(4, 3, 9), "#fff6d6")


def snow(canvas: Canvas) -> None:
    canvas.fill("#f1f9ff")
    canvas.path("M-15,300Q50,270 130,300T265,290L265,365L-15,365Z", WHITE, stroke="#b5d6ee", stroke_width=3)
    for x, y, size in [(212, 42, 1.7), *[(x, y, 0.85) for x, y in MARGIN]]:
        with canvas.at(x, y, size):
            arms = [
                f"M0,0L{around(arm / 6, 16, 16)}M{around(arm / 6 - 0.055, 14, 14)}L{around(arm / 6, 9, 9)}"
                f"L{around(arm / 6 + 0.055, 14, 14)}"
                for arm in range(6)
            ]
            canvas.line("".join(arms), "#6fa8d6", 2.4)


def desert(canvas: Canvas) -> None:
    canvas.fill("#f0a878")
    with canvas.at(212, 42):
        rays = [f"M0,0L{around(ray / 18, 420, 420)}L{around((ray + 0.5) / 18, 420, 420)}Z" for ray in range(18)]
        canvas.path("".join(rays), "#fad0a8")
        canvas.circle(0, 0, 27, "#fff7e0", stroke="#c9713d", stroke_width=3)
    canvas.path("M-15,312Q60,280 140,312T265,300L265,365L-15,365Z", "#d98a52")
    for x, y in ((24, 334), (226, 340)):
        with canvas.at(x, y):
            canvas.line("M0,0L0,-48M0,-14Q-14,-14 -14,-32M0,-22Q14,-22 14,-38", "#7a4526", 9)


def swamp(canvas: Canvas) -> None:
    canvas.fill("#4b7a80")
    for y in range(10, 370, 34):
        canvas.line(f"M-25,{y}q12.5,-14 25,0" + "t25,0" * 11, "#6c9da0", 6)
    for x, y, radius in ((214, 36, 19), (184, 22, 8), (230, 72, 9), (20, 120, 9), (232, 220, 8), (124, 332, 9)):
        canvas.circle(x, y, radius, "#8ebcbb", stroke="#e3f5f1", stroke_width=3)
    for x, top in ((14, 262), (34, 292), (216, 296), (236, 266)):
        canvas.line(f"M{x},365L{x},{top - 10}", "#1e3a40", 3.5)
        canvas.rect(Area(x - 6, top, 12, 32), "#1e3a40", 6)


SCENES: dict[str, Callable[[Canvas], None]] = {"night": night, "snow": snow, "desert": desert, "swamp": swamp}


def wallpaper(canvas: Canvas, dice: Random) -> None:
    """A background that we have no drawing of."""
    hue, lightness = dice.randrange(360), dice.choice((24, 42, 62, 82))
    motif = star(dice.randint(3, 8), dice.randint(5, 12), 15)
    canvas.fill(hsl(hue, 38, lightness))
    for row in range(9):
        for column in range(6):
            with canvas.at(50 * column - 25 * (row % 2), 44 * row):
                canvas.path(motif, hsl(hue, 42, lightness + (14 if lightness < 50 else -14)))
