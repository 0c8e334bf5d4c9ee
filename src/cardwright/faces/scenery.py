"""Backdrops: a sky, a light behind the subject, and two rows of skyline."""

from __future__ import annotations

from collections.abc import Callable
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from cardwright.faces.canvas import WHITE, Area, Canvas
from cardwright.faces.colours import lighter, mix
from cardwright.faces.parts import by_word

# One stretch of a skyline, as relative path data that ends level with its start, given its width and height.
Stretch = Callable[[int, int], str]


def peaks(width: int, height: int) -> str:
    return f"l{width / 2} {-height} {width / 2} {height}"


def hills(width: int, height: int) -> str:
    return f"q{width} {-height} {width * 2} 0"


def pines(width: int, height: int) -> str:
    step, rise = width / 4, height / 2
    return f"l{step} {-rise}h-4l{step} {-rise} {step} {rise}h-4l{step} {rise}"


def waves(width: int, height: int) -> str:
    return f"q{width / 2} 0 {width / 2} {-height / 2}q0 {height / 2} {width / 2} {height / 2}"


def roofs(width: int, height: int) -> str:
    return f"v{-height}l{width / 4} -12 {width / 4} 12v{height}h5"


def blocks(width: int, height: int) -> str:
    return f"v{-height}h{width / 2}v{height}h3"


def shards(width: int, height: int) -> str:
    return f"l3 {-height} {width / 4} -12 {width / 4} 16-3 {height - 4}"


class Scene(NamedTuple):
    sky: str
    horizon: str
    land: str
    skyline: Stretch
    # The colour of what glows here.
    accent: str


FIRE = Scene("#8a1c3c", "#ffb347", "#4a1230", peaks, "#ffd23f")
ICE = Scene("#3f86d4", "#e0f7ff", "#4f7fc0", shards, "#8ef0ff")
FOREST = Scene("#2f9c8a", "#e9f7a1", "#17523f", pines, "#c6f25a")
SWAMP = Scene("#2d5a52", "#c3dc6e", "#1d3a34", pines, "#b6f23c")
SEA = Scene("#1f78c8", "#b2f4ec", "#14478f", waves, "#6fe3ff")
DESERT = Scene("#f0813f", "#ffeeb0", "#b0562e", hills, "#ffd23f")
NIGHT = Scene("#241a52", "#a874d6", "#1b1338", roofs, "#7dffc4")
STORM = Scene("#2d3a6b", "#aac4e6", "#1e2548", peaks, "#ffe94d")
SPACE = Scene("#15124a", "#d9569f", "#251454", shards, "#6dffd8")
CAVE = Scene("#3b2a5e", "#e0a37a", "#2a1c40", shards, "#ff9de2")
TOWN = Scene("#4b9be6", "#ffe9bd", "#4a4a8c", roofs, "#ffcb3d")
MEADOW = Scene("#45b1ee", "#fff7c9", "#3d9a4c", hills, "#ffcb3d")
WORKS = Scene("#22707e", "#ffd98f", "#203a52", blocks, "#5ff0e0")

SCENES = by_word(
    {
        "fire flame lava magma ember cinder ash inferno blaze volcano phoenix demon devil imp dragon pyre": FIRE,
        "ice frost snow winter glacier frozen polar arctic tundra yeti blizzard mammoth penguin cold freeze": ICE,
        "forest wood grove jungle moss thorn vine wild leaf treant druid ranger stag bear ape bramble timber": FOREST,
        "swamp bog marsh mire fen poison venom toxic acid plague slime ooze frog toad spore mud rot sewer": SWAMP,
        "sea ocean tide tidal abyss octopus drowned otter harbour reef": SEA,
        "river deep coral water wave shark kraken crab pirate fish turtle": SEA,
        "desert sand dune sun solar savanna mummy scorpion lion cobra dust canyon rhino elephant": DESERT,
        "night shadow dark moon grave ghost vampire bone skeleton crypt wraith dusk bat owl curse thief lich": NIGHT,
        "storm thunder lightning sky wind cloud gale tempest volt spark mountain eagle peak": STORM,
        "space star void cosmic astral nebula comet orbit galaxy meteor warp rift alien": SPACE,
        "cave cavern stone rock crystal gem mine golem troll spider tunnel burrow mole amethyst": CAVE,
        "town castle royal king queen knight market city guild village guard squire merchant": TOWN,
        "meadow field farm spring rabbit hare bee horse garden dawn prairie": MEADOW,
        "iron steel clockwork gear robot engineer machine scrap rust mech forge factory": WORKS,
    }
)


def draw_scene(canvas: Canvas, area: Area, scene: Scene, rng: Random) -> None:
    """Fill an area, and a little beyond it. An `opacity` would give each shape a layer, which is slow to print."""
    x, y = area.centre
    canvas.rect(area, canvas.gradient(scene.sky, scene.horizon))
    if rng.random() < 0.5:
        draw_rays(canvas, x, y, rng.randint(10, 16), WHITE, 0.13)
    canvas.circle(x, y, area.height * 0.56, lighter(scene.horizon), fill_opacity=0.22)
    canvas.circle(x, y, area.height * 0.44, lighter(scene.horizon), fill_opacity=0.4)
    draw_sparkles(canvas, area._replace(height=area.height * 0.65), rng, 10)
    for share, rise in ((0.5, 0.2), (1, 0.05)):
        stretches = "".join(
            scene.skyline(rng.randrange(32, 64, 4), round(area.height * rng.uniform(0.1, 0.3))) for _ in range(14)
        )
        start = f"M{area.x - rng.randint(0, 30):.0f} {area.bottom:.0f}v{-area.height * rise:.0f}"
        canvas.path(f"{start}{stretches}V{area.bottom + 1:.0f}z", mix(scene.horizon, scene.land, share))


def draw_rays(canvas: Canvas, x: float, y: float, count: int, colour: str, opacity: float) -> None:
    def tip(half_steps: int) -> str:
        angle = tau * half_steps / count / 2
        return f"{x + 400 * cos(angle):.0f} {y + 400 * sin(angle):.0f}"

    rays = "".join(f"M{x:.0f} {y:.0f}L{tip(2 * ray)} {tip(2 * ray + 1)}z" for ray in range(count))
    canvas.path(rays, colour, fill_opacity=opacity)


def draw_sparkles(canvas: Canvas, area: Area, rng: Random, count: int, colour: str = WHITE) -> None:
    sparkles = []
    for _ in range(count):
        x, y, arm = rng.uniform(area.x, area.right), rng.uniform(area.y, area.bottom), rng.choice((2, 2, 3, 4, 6))
        sparkles.append(f"M{x:.0f} {y:.0f}" + "q0 a a aq-a 0-a aq0-a-a-aqa 0 a-a".replace("a", str(arm)))
    canvas.path("".join(sparkles), colour, fill_opacity=0.85)
