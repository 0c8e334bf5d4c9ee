"""The twelve monsters, as outlines. Each fits 200 across and 250 down, around the origin."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from random import Random
from typing import Literal

Mood = Literal["smile", "fangs", "laugh", "teeth", "tongue", "buck", "oh"]
MOODS: tuple[Mood, ...] = ("smile", "fangs", "laugh", "teeth", "tongue", "buck", "oh")


@dataclass(frozen=True)
class Monster:
    """`body` is filled and each of `limbs` is a line with a width; together they take the card's colour.

    An eye is (x, y, radius), a mouth is (mood, x, y, half its width), and `horns` are ivory.
    """

    body: tuple[str, ...]
    eyes: tuple[tuple[float, float, float], ...]
    mouths: tuple[tuple[Mood, float, float, float], ...]
    limbs: tuple[tuple[str, float], ...] = ()
    horns: tuple[str, ...] = ()
    creases: str = ""


def pair(path: str) -> tuple[str, str]:
    """A path whose points are written as x,y, and its mirror image."""
    return path, re.sub(r"(-?[\d.]+),", lambda x: f"{-float(x[1]):g},", path)


def limbs(path: str, width: float) -> tuple[tuple[str, float], ...]:
    return tuple((side, width) for side in pair(path))


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    arc = f"A{across} {down or across} 0 0 1"
    return f"M{x - across},{y}{arc} {x + across},{y}{arc} {x - across},{y}Z"


def around(turns: float, across: float, down: float) -> str:
    return f"{across * math.sin(math.tau * turns):.0f},{-down * math.cos(math.tau * turns):.0f}"


def star(points: int, inner: float, outer: float) -> str:
    radii = [outer, inner] * points
    return "M" + "L".join(around(at / len(radii), radius, radius) for at, radius in enumerate(radii)) + "Z"


MONSTERS = {
    "flap": Monster(
        body=(
            oval(0, 5, 44, 54),
            *pair("M25,0Q50,-70 102,-78Q92,-30 104,22Q84,4 74,34Q56,14 36,40Z"),
            *pair("M8,-42L30,-84L40,-18Z"),
        ),
        limbs=limbs("M16,50L20,78L30,82", 10),
        eyes=((-18, -8, 16), (18, -8, 16)),
        mouths=(("fangs", 0, 20, 21),),
    ),
    "gloop": Monster(
        body=(
            "M-72,50C-104,-60 -24,-62 -4,-26C20,-52 96,-44 74,50Q102,58 100,78Q96,96 66,90Q52,112 26,98"
            "Q0,90 -20,102Q-48,112 -60,92Q-102,98 -100,74Q-98,56 -72,50Z",
            oval(34, -76, 14),
            oval(-6, -104, 9),
        ),
        eyes=((-40, 0, 25), (38, 4, 19)),
        mouths=(("tongue", 0, 42, 30),),
    ),
    "stilts": Monster(
        body=(oval(0, -62, 60, 48), *(oval(x, 116, 27, 13) for x in (-44, 44))),
        limbs=(*limbs("M22,-24L46,40L30,110", 16), *limbs("M6,-106L14,-126", 6)),
        eyes=((-22, -72, 18), (22, -72, 18)),
        mouths=(("buck", 0, -44, 20),),
    ),
    "noodle": Monster(
        body=(oval(22, -78, 58, 44), "M-58,84Q-86,84 -90,52Q-112,112 -52,122Z"),
        limbs=(("M0,-66C-80,-50 -74,6 0,18C84,32 76,104 4,104L-52,103", 38),),
        horns=("M-4,-112L-4,-138L18,-118Z", "M32,-118L52,-136L56,-108Z"),
        eyes=((4, -88, 16), (42, -88, 16)),
        mouths=(("tongue", 24, -62, 20),),
    ),
    "prickle": Monster(
        body=(star(12, 68, 104),),
        eyes=((-24, -16, 19), (24, -16, 19)),
        mouths=(("laugh", 0, 18, 25),),
    ),
    "dangle": Monster(
        body=("M-76,-14C-84,-146 84,-146 76,-14Q0,10 -76,-14Z",),
        limbs=(
            *limbs("M58,-14C50,24 86,30 78,62Q74,82 92,86", 18),
            *limbs("M20,-10C8,30 42,44 28,80Q20,108 42,116", 18),
        ),
        eyes=((-36, -58, 15), (0, -74, 17), (36, -58, 15)),
        mouths=(("smile", 0, -34, 20),),
    ),
    "peeper": Monster(
        body=(
            "M-88,30Q-88,-8 -50,-8Q-16,-8 -14,40L70,84Q92,92 104,86Q98,114 60,114L-52,114Q-90,114 -88,70Z",
            oval(36, 42, 56),
            oval(-72, -86, 25),
            oval(-14, -100, 25),
        ),
        limbs=(("M-62,0Q-56,-40 -72,-80", 12), ("M-38,0Q-36,-50 -14,-94", 12)),
        creases="M-18,56C-30,-26 92,-30 86,52C80,104 6,100 6,48C8,6 64,12 60,48C56,70 30,66 34,46",
        eyes=((-72, -86, 20), (-14, -100, 20)),
        mouths=(("laugh", -52, 34, 21),),
    ),
    "chomp": Monster(
        body=(
            "M-60,-82L60,-82Q78,-82 78,-64L78,68Q78,86 60,86L-60,86Q-78,86 -78,68L-78,-64Q-78,-82 -60,-82Z",
            *pair("M24,80L24,114L70,114Q70,98 56,96L56,80Z"),
        ),
        horns=pair("M36,-80Q62,-96 62,-126Q90,-100 68,-76Z"),
        eyes=((-30, -42, 19), (30, -42, 19)),
        mouths=(("teeth", 0, 2, 52),),
    ),
    "pinch": Monster(
        body=(oval(0, 44, 66, 46), *pair("M66,-30C22,-36 22,-96 52,-112L64,-70L84,-110C112,-90 108,-34 66,-30Z")),
        limbs=(*limbs("M50,24Q78,6 66,-36", 15), *limbs("M56,58L86,66L94,92", 10), *limbs("M36,78L56,92L58,114", 10)),
        eyes=((-19, 12, 18), (19, 12, 18)),
        mouths=(("smile", 0, 48, 28),),
    ),
    "twosome": Monster(
        body=(
            oval(-54, -80, 42),
            oval(54, -62, 42),
            oval(0, 62, 46, 44),
            oval(-28, 110, 23, 12),
            oval(28, 110, 23, 12),
        ),
        limbs=(("M-12,40Q-22,-10 -50,-60", 28), ("M12,40Q24,0 50,-44", 28), *limbs("M40,54L64,70", 12)),
        eyes=((-54, -90, 18), (40, -72, 12), (68, -72, 12)),
        mouths=(("laugh", -54, -64, 17), ("oh", 54, -46, 16)),
    ),
    "pointy": Monster(
        body=(
            "M-6,-122Q0,-132 6,-122L96,80Q102,96 84,96L-84,96Q-102,96 -96,80Z",
            oval(-34, 106, 21, 13),
            oval(34, 106, 21, 13),
        ),
        eyes=((0, -8, 30),),
        mouths=(("fangs", 0, 44, 36),),
    ),
    "floppy": Monster(
        body=(
            oval(0, 52, 60, 56),
            "M-44,18C-84,-50 -70,-126 -42,-128C-10,-126 -4,-50 -10,4Z",
            "M10,4C2,-50 14,-104 50,-104C86,-104 104,-64 98,-26C76,-28 62,-46 56,-60Q58,-16 44,18Z",
            oval(-42, 108, 28, 13),
            oval(42, 108, 28, 13),
        ),
        eyes=((-22, 36, 17), (22, 36, 17)),
        mouths=(("buck", 0, 66, 24),),
    ),
}


def invent(dice: Random) -> Monster:
    """A monster that we have no drawing of: a lumpy body with its own build, arms, horns and face."""
    across, down, lumps = dice.randint(52, 72), dice.randint(62, 86), dice.randint(5, 13)
    puff = dice.uniform(1.12, 1.4)
    outline = "".join(
        f"Q{around((at + 0.5) / lumps, across * puff, down * puff)} {around((at + 1) / lumps, across, down)}"
        for at in range(lumps)
    )
    stride, reach, tip = dice.randint(22, 46), dice.randint(-70, 50), dice.randint(16, 70)
    eyes = dice.choice(
        [((0, -22, 28),), ((-22, -20, 19), (22, -20, 19)), ((-30, -14, 13), (0, -32, 16), (30, -14, 13))]
    )
    return Monster(
        body=(f"M0,{-down}{outline}Z", oval(-stride - 8, 114, 22, 12), oval(stride + 8, 114, 22, 12)),
        limbs=(*limbs(f"M20,50L{stride},110", 16), *limbs(f"M44,10Q88,10 94,{reach}", 14)),
        horns=pair(f"M12,{8 - down}L{tip},{-down - 42}L38,{20 - down}Z") if dice.random() < 0.7 else (),
        eyes=eyes,
        mouths=((dice.choice(MOODS), 0, 18, 28),),
    )
