"""A picture for any card, steered by the words of its name and otherwise by chance that the name seeds."""

from __future__ import annotations

import re
from random import Random
from typing import Literal

from cardwright.engine.face import Face
from cardwright.faces import scenery
from cardwright.faces.canvas import INK, Area, Canvas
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
LARGEST = 1.4
# What a card with no name is called.
NUMBERED = re.compile(r"Card \d+")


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
    scene = scene or scene_for(face.name, chosen) or rng.choice(HAUNTS[subject])
    cloth = colour or look_up(face.name, COATS) or hsl(rng.uniform(0, 360), 60, 50)
    palette = Palette(main=cloth, accent=scene.accent, cloth=cloth)
    draw_scene(canvas, area, scene, rng)
    x, y = area.centre
    scale = min(LARGEST, min(area.height, area.width * 0.85) / FULL_HEIGHT)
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


def scene_for(name: str, chosen: Part) -> Scene | None:
    """The other words come before the subject's own home, so that a Frost Dragon is among ice."""
    return look_up(name, {word: it for word, it in SCENES.items() if word != chosen.name}) or SCENES.get(chosen.name)


def suggested(name: str, subject: Subject) -> Part | None:
    """The drawing that the words of a name call for, if any."""
    return next(filter(None, (look_up(name, index(*sheets)) for sheets in SHEETS[subject])), None)


def at_random(subject: Subject, rng: Random) -> Part:
    if subject == "monster":
        # These mean nothing in particular, so they can't contradict a name.
        return part(rng.choice(("fuzzball", "lump", "snapper", "ogre", "cyclops", "gazer")))
    return rng.choice(parts_in(*SHEETS[subject][0]))


def subject_of(face: Face) -> Part | None:
    """For a card of no game: what its name is about, or else its type."""
    known = index("hats", "monsters", *ANIMALS, *THINGS)
    name = "" if NUMBERED.fullmatch(face.name) else face.name
    return look_up(name, known) or look_up(face.word("type"), known)


def illustrate_anything(canvas: Canvas, area: Area, face: Face) -> None:
    """An empty landscape, if nothing suggests a subject."""
    if chosen := subject_of(face):
        subject: Subject = "thing" if chosen.sheet in THINGS else "person" if chosen.sheet == "hats" else "monster"
        illustrate(canvas, area, face, subject, fierce=chosen.sheet == "monsters", otherwise=chosen.name)
    else:
        rng = dice(face)
        draw_scene(canvas, area, look_up(face.name, SCENES) or rng.choice(HAUNTS["person"]), rng)


def outline_anything(canvas: Canvas, area: Area, face: Face) -> None:
    """The subject alone, in thin lines, to save ink."""
    chosen, sketch, rng = subject_of(face) or part("star"), Canvas(), dice(face)
    if chosen.sheet in THINGS:
        chosen.draw(sketch, Palette())
    elif chosen.sheet == "hats":
        draw_person(sketch, chosen, face.name, Palette(), rng)
    else:
        draw_creature(sketch, chosen, face.name, Palette(), rng, chosen.sheet == "monsters")
    lines = re.sub(rf'(fill|stroke)="(?!{INK})#[0-9a-f]+"', r'\1="#fff"', "".join(sketch.parts))
    with canvas.at(
        *area.centre,
        min(area.width, area.height) / (115 if chosen.sheet in THINGS else 150),
        stroke=INK,
        stroke_width=1.8,
        fill="none",
    ):
        canvas.add(lines)
