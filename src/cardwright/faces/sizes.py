"""The sizes of cards, in hundredths of an inch."""

from __future__ import annotations

import re
from typing import NamedTuple

from cardwright.engine.errors import CardwrightError, either

UNITS_AN_INCH = 100
UNITS = {"in": 100.0, "mm": 100 / 25.4, "cm": 100 / 2.54, "pt": 100 / 72}
SHORTEST, LONGEST = 20 * UNITS["mm"], 300 * UNITS["mm"]
NUMBER = r"-?\d{0,4}\.?\d{1,6}"


class Size(NamedTuple):
    width: float
    height: float

    def landscape(self) -> Size:
        return Size(max(self), min(self))

    def is_shaped_like(self, other: Size) -> bool:
        return abs(self.width * other.height / (self.height * other.width) - 1) < 0.025

    def __str__(self) -> str:
        return f"{self.width / UNITS['mm']:.0f} × {self.height / UNITS['mm']:.0f} mm"


POKER = Size(250, 350)
SIZES = {
    "poker": POKER,
    "bridge": Size(225, 350),
    "tarot": Size(275, 475),
    "mini": Size(175, 250),
    "square": Size(250, 250),
}


def read_size(text: str) -> Size:
    """A size's name, or its width and height, as in 63x88mm."""
    if text.lower() in SIZES:
        return SIZES[text.lower()]
    if re.fullmatch(rf"{NUMBER} ?[x×] ?{NUMBER}", text):
        likely = "in" if float(re.split("[x×]", text)[0]) * UNITS["mm"] < SHORTEST else "mm"
        raise CardwrightError(f"Give the size its unit, as in {text}{likely}.")
    if not (found := re.fullmatch(rf"({NUMBER})(?:mm|cm|in)?[x×]({NUMBER})(mm|cm|in)", text.lower().replace(" ", ""))):
        raise CardwrightError(f"There is no size called {text!r}. Choose {either([*SIZES, 'one such as 63x88mm'])}.")
    return checked(Size(float(found[1]) * UNITS[found[3]], float(found[2]) * UNITS[found[3]]))


def checked(size: Size) -> Size:
    if not SHORTEST - 0.01 <= min(size) <= max(size) <= LONGEST + 0.01:
        raise CardwrightError(f"A card's sides are from 20 to 300 mm, so it can't be {size}.")
    return size


def read_length(text: str) -> float:
    """In millimetres unless it says otherwise."""
    if not (found := re.fullmatch(rf"\+?({NUMBER})(mm|cm|in|pt)?", text.lower().replace(" ", ""))):
        raise CardwrightError(f"Write a length as in 3mm or 0.125in, not {text!r}.")
    return float(found[1]) * UNITS[found[2] or "mm"]
