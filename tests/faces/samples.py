"""Cards and a style whose pixels are easy to measure."""

import io

import numpy as np
from PIL import Image

from cardwright.engine.face import Cell, Face
from cardwright.faces.canvas import CARD, Canvas
from cardwright.faces.style import Style

BACK = (0, 0, 255)
BLEED = (0, 255, 0)


def card(name: str = "Card", **columns: Cell) -> Face:
    return Face({"name": name, **columns})


def numbered(count: int) -> list[Face]:
    return [card(f"Card {number}", number=number) for number in range(count)]


def shade(number: int) -> tuple[int, int, int]:
    return 255, number, 0


def flat_front(canvas: Canvas, face: Face) -> None:
    canvas.fill("#" + bytes(BLEED).hex())
    canvas.rect(CARD, "#" + bytes(shade(face.number("number"))).hex())


FLAT = Style(flat_front, lambda canvas: canvas.fill("#" + bytes(BACK).hex()))


def opened(png: bytes) -> Image.Image:
    return Image.open(io.BytesIO(png)).convert("RGB")


def extent(picture: Image.Image, colour: tuple[int, int, int]) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of all pixels of a colour."""
    found = (np.asarray(picture) == colour).all(axis=2)
    columns, rows = np.flatnonzero(found.any(axis=0)), np.flatnonzero(found.any(axis=1))
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1
