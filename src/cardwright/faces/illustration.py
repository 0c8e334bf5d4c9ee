"""A picture for any card, steered by the words of its name and otherwise by chance that the name seeds."""

from __future__ import annotations

from random import Random
from typing import Literal

from cardwright.engine.face import Face
from cardwright.faces import scenery
from cardwright.faces.canvas import Area, Canvas
from cardwright.faces.colours import hsl
from cardwright.faces.figures import COATS, LONG, draw_creature, draw_person
from cardwright.faces.parts import Palette, Part, index, inked, look_up, part, parts_in
from cardwright.faces.scenery import SCENES, Scene, draw_scene
from cardwright.faces.style import dice

Subject = Literal["monster", "animal", "alien", "person", "thing", "gem"]

ANIMALS = ("mammals", "wildlife")
THINGS = ("gear", "forces", "gems")
# For each subject, the sheets in which a name is looked up, best first.
SHEETS: dict[Subject, tuple[tuple[str, ...], ...]] = {
    "monster": (("monsters", *ANIMALS),),
    "animal": (ANIMALS,),
    "alien": (("aliens",), ("monsters", *ANIMALS)),
    "person": (("hats",),),
    "thing": (THINGS, ("hats", "monsters", *ANIMALS)),
    "gem": (("gems",),),
}
HAUNTS: dict[Subject, tuple[Scene, ...]] = {
    "monster": (scenery.FIRE, scenery.NIGHT, scenery.SWAMP, scenery.CAVE, scenery.STORM),
    "animal": (scenery.FOREST, scenery.MEADOW, scenery.DESERT),
    "alien": (scenery.SPACE, scenery.SPACE, scenery.WORKS),
    "person": (scenery.TOWN, scenery.MEADOW, scenery.DESERT, scenery.FOREST, scenery.STORM),
    "gem": (scenery.CAVE,),
    "thing": (scenery.NIGHT, scenery.STORM, scenery.CAVE, scenery.SPACE, scenery.WORKS),
}
# The height of picture in which a figure is drawn at its own size.
FULL_HEIGHT = 140


def illustrate(
    canvas: Canvas,
    area: Area,
    face: Face,
    subject: Subject,
    *,
    fierce: bool = True,
    colour: str | None = None,
    scene: Scene | None = None,
    otherwise: str | None = None,
) -> None:
    """Draw a subject in a scene. It spills over the area, so the caller clips it.

    `colour` is for clothes and gems. `otherwise` is the part to draw when the name suggests none.
    """
    rng = dice(face)
    chosen = suggested(face.name, subject) or (part(otherwise) if otherwise else at_random(subject, rng))
    scene = scene or look_up(face.name, SCENES) or SCENES.get(chosen.name) or rng.choice(HAUNTS[subject])
    cloth = colour or look_up(face.name, COATS) or hsl(rng.uniform(0, 360), 60, 50)
    palette = Palette(main=cloth, accent=scene.accent, cloth=cloth)
    draw_scene(canvas, area, scene, rng)
    x, y = area.centre
    scale = min(area.height, area.width * 0.85) / FULL_HEIGHT
    if chosen.sheet in THINGS:
        with inked(canvas, x, y, scale * 1.08, rng.uniform(-14, 14) + (25 if chosen.name in LONG else 0)):
            chosen.draw(canvas, palette)
        return
    # In a tall picture, a figure still stands on the bottom edge.
    with inked(canvas, x, max(y, area.bottom - 0.56 * FULL_HEIGHT * scale), scale):
        if chosen.sheet == "hats":
            draw_person(canvas, chosen, face.name, palette, rng)
        else:
            draw_creature(canvas, chosen, face.name, palette, rng, fierce)


def suggested(name: str, subject: Subject) -> Part | None:
    """The drawing that the words of a name call for, if any."""
    return next(filter(None, (look_up(name, index(*sheets)) for sheets in SHEETS[subject])), None)


def at_random(subject: Subject, rng: Random) -> Part:
    if subject == "monster":
        # These mean nothing in particular, so they can't contradict a name.
        return part(rng.choice(("fuzzball", "lump", "snapper", "ogre", "cyclops", "gazer")))
    return rng.choice(parts_in(*SHEETS[subject][0]))
