"""Portraits of creatures and people, put together from parts at the origin, about 130 high."""

from __future__ import annotations

from random import Random

from cardwright.faces.canvas import Canvas
from cardwright.faces.colours import hsl, mix
from cardwright.faces.parts import Palette, Part, by_word, index, look_up, part

COATS = by_word(
    {
        "red crimson scarlet blood ruby fire flame lava magma ember cinder inferno phoenix firebird": "#e5502f",
        "gold golden yellow sun solar sand dune desert brass amber honey": "#f0b93f",
        "green emerald jade moss swamp bog marsh venom toxic acid thorn mantis": "#5fae4b",
        "blue azure sapphire sea tide storm thunder sky": "#4f8fe0",
        "purple violet amethyst void astral cosmic crystal": "#9260d6",
        "black shadow dark night obsidian panther raven crow midnight": "#544c73",
        "white snow polar arctic pale ghost swan": "#e9eff7",
        "ice frost frozen glacier winter": "#9fd8f2",
        "iron steel silver stone granite ash grey gray": "#9aa3b5",
        "rust copper bronze clay mud woolly monkey otter hyena": "#b8703f",
        "demonic": "#cf3f52",
    }
)
WINGS = by_word(
    {
        "flying winged demonic": "leather",
        "angel pegasus sphinx valkyrie seraph": "feathers",
        "fairy pixie sprite": "gauze",
    }
)
GENTLE = by_word({"baby little tiny young pup cub kitten hatchling whelp friendly lucky loyal gentle sleepy": True})
IS_WOMAN = by_word(
    {
        "queen princess empress lady duchess witch sorceress enchantress huntress priestess nun valkyrie hag": True,
        "sister mother girl woman maiden shepherdess nymph countess granny": True,
        "king prince emperor lord duke baron monk brother father boy man": False,
    }
)
SKINS = ("#ffd9b8", "#f0b98a", "#d99a66", "#b4764a", "#8d5a3b")
HAIRS = ("#33283f", "#6b3f26", "#b5502b", "#e8b84a", "#e3e0e8", "#4a3426")
LONG = ("sword", "dagger", "axe", "hammer", "pickaxe", "spear", "staff", "rocket", "banner")
FIT_ANY_HEAD = ("crown", "tricorn", "wizard", "horned", "topper", "goggles")
MOUTHS = ("mouth-fangs", "mouth-grin", "mouth-tusks", "mouth-roar")
HORNS = ("horns-curved", "horns-spikes", "horns-long", "horns-stubs")


def draw_creature(canvas: Canvas, head: Part, name: str, palette: Palette, rng: Random, fierce: bool) -> None:
    """The name can give a creature its colour, wings, a hat or a gentle look."""
    stray = hsl(rng.uniform(0, 360), 65, 58)
    natural = head.sheet in ("mammals", "wildlife")
    coat = look_up(name, COATS) or mix(head.notes["main"], stray, 0.1 if natural else rng.choice((0.05, 0.15, 0.3)))
    palette = palette._replace(main=coat)
    if wings := head.notes.get("wings") or look_up(name, WINGS):
        part(f"wings-{wings}").draw(canvas, palette)
    usual = {"aliens": "suit", "monsters": rng.choice(("brawn", "fur"))}.get(head.sheet, "fur")
    if (body := head.notes.get("body", usual)) != "none":
        part(f"body-{body}").draw(canvas, palette)
    with canvas.at(0, 0, turn=0 if body == "none" else rng.uniform(-7, 7)):
        for height in head.numbers("horns"):
            with canvas.at(0, height):
                part(rng.choice(HORNS)).draw(canvas, palette)
        head.draw(canvas, palette)
        for height in head.numbers("mouth"):
            with canvas.at(0, height):
                part(rng.choice(MOUTHS)).draw(canvas, palette)
        draw_eyes(canvas, head, palette, rng, fierce and not look_up(name, GENTLE))
        if "unicorn" in name.casefold():
            part("horn-unicorn").draw(canvas, palette)
        if (hat := look_up(name, index("hats"))) and hat.name in FIT_ANY_HEAD and body != "none":
            with canvas.at(0, -12, 0.85):
                hat.draw(canvas, palette)
    if head.sheet == "aliens" and body == "suit" and rng.random() < 0.3:
        part("dome").draw(canvas, palette)


def draw_eyes(canvas: Canvas, head: Part, palette: Palette, rng: Random, fierce: bool) -> None:
    if "eyes" not in head.notes:
        return
    x, y, scale = head.numbers("eyes")
    eye = part(rng.choice(("eye-fierce", "eye-keen") if fierce else ("eye-round", "eye-bright")))
    for side in (1, -1) if x else ():
        with canvas.group(transform=f"matrix({side * scale:g} 0 0 {scale:g} {side * x:g} {y:g})"):
            eye.draw(canvas, palette)
    for height in head.numbers("brow") if x else [y]:
        with canvas.at(0, height, scale):
            part("eye-lone").draw(canvas, palette)


def draw_person(canvas: Canvas, hat: Part, name: str, palette: Palette, rng: Random) -> None:
    """A person, dressed for the calling that the hat stands for, and holding what the name mentions."""
    palette = palette._replace(main=rng.choice(SKINS), hair=rng.choice(HAIRS))
    # A card with only a personal name may be anyone, so it gets no beard.
    has_calling = look_up(name, index("hats")) is not None
    woman = look_up(name, IS_WOMAN)
    names = [f"body-{hat.notes['body']}", "face", rng.choice(("look-smile", "look-stern", "look-shout", "look-smirk"))]
    if woman or (woman is None and rng.random() < 0.5):
        names.insert(1, rng.choice(("locks-long", "locks-braids", "locks-curls")))
    elif rng.random() < 0.5 and has_calling:
        names.append(rng.choice(("beard-full", "beard-moustache")))
    names.append(rng.choice(("hair-swept", "hair-parted")))
    if wings := look_up(name, WINGS):
        part(f"wings-{wings}").draw(canvas, palette._replace(main="#ffffff"))
    for piece in [*map(part, names), hat]:
        piece.draw(canvas, palette)
    tools = {word: tool for word, tool in index("gear", "forces").items() if "hand" in tool.notes}
    tool = look_up(name, tools) or (part(hat.notes["tool"]) if "tool" in hat.notes else None)
    if tool:
        grip_x, grip_y = tool.numbers("hand")
        size = 0.85 if tool.name in LONG else 0.55
        with canvas.group(transform=f"scale({rng.choice((1, -1))} 1)"), canvas.at(62, 50, turn=10):
            with canvas.at(-grip_x * size, -grip_y * size, size, stroke_width=3 / size):
                tool.draw(canvas, palette)
            canvas.circle(0, 0, 9, palette.main)
