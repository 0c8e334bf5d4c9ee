"""Cards and a style whose pixels are easy to measure."""

import base64
import io

import numpy as np
import pypdfium2
from PIL import Image

from cardwright.engine.face import Cell, Face
from cardwright.faces.canvas import CARD, Canvas
from cardwright.faces.style import Style
from cardwright.printing.paper import Paper, print_pdf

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


def drawn(faces, style=None, ppi=100) -> list[Image.Image]:
    """Each card's front as it is printed, without its bleed."""
    pages = pypdfium2.PdfDocument(print_pdf(faces, style, Paper("card")).files["cards.pdf"])
    return [page.render(scale=ppi / 72, crop=(9, 9, 9, 9)).to_pil().convert("RGB") for page in pages]


def data_uri(picture: Image.Image) -> str:
    file = io.BytesIO()
    picture.save(file, "png")
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def extent(picture: Image.Image, colour: tuple[int, int, int]) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of all pixels of a colour."""
    found = (np.asarray(picture) == colour).all(axis=2)
    columns, rows = np.flatnonzero(found.any(axis=0)), np.flatnonzero(found.any(axis=1))
    return int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1
