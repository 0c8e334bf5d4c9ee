"""The part of a picture file that a card shows. It is decoded only when the output's resolution is known."""

from __future__ import annotations

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardwright.faces.sizes import UNITS_AN_INCH
from cardwright.sheets.imaging import (
    SMALL_ENOUGH,
    Box,
    data_uri,
    decoded,
    decoding,
    open_picture,
    resized,
    upright_size,
)

if TYPE_CHECKING:
    from PIL.Image import Image

# The colour of the rectangle that keeps a picture's place.
MARKER = (1, 254, 3)
BLURRED_BANDS = 8


@dataclass(frozen=True)
class Crop:
    """`part` is in shares of the picture's sides, and may be wider. `place` is where it goes, as SVG attributes."""

    name: str
    checksum: str
    read: Callable[[], bytes | None]
    part: Box
    place: str
    # On the finished card.
    size: tuple[float, float]

    @property
    def marker(self) -> str:
        shows = "-".join([self.checksum, *(f"{side:.4f}" for side in self.part)])
        return f'<rect{self.place} class="{shows}" fill="#{bytes(MARKER).hex()}" fill-opacity="1" stroke="none"/>'

    def loaded(self) -> Crop:
        """With its file in memory, for another process."""
        return replace(self, read=partial(bytes, self.read() or b""))

    def pixels(self, width: int, height: int) -> Image:
        return self.scaled(open_picture(self.read() or b""), width, height)

    def scaled(self, image: Image, width: int, height: int) -> Image:
        across, down = self.pixels_in(image)
        with decoding(self.name):
            image = decoded(image, max(width / across, height / down))
        left, top, right, bottom = self.part
        start, end = (round((min(max(side, left), right) - left) / (right - left) * width) for side in (0, 1))
        picture = resized(image, (max(0, left), top, min(1, right), bottom), max(1, end - start), height)
        return picture if picture.width == width else widened(picture, start, width)

    def pixels_in(self, image: Image) -> tuple[float, float]:
        (left, top, right, bottom), (width, height) = self.part, upright_size(image)
        return (right - left) * width, (bottom - top) * height

    def embedded(self, ppi: float) -> str:
        """An SVG image, which is no finer than its file."""
        image = open_picture(data := self.read() or b"")
        is_flat_art = image.format == "PNG" and len(data) <= SMALL_ENOUGH
        sides = zip(self.size, self.pixels_in(image), strict=True)
        image = self.scaled(image, *(max(1, round(min(side * ppi / UNITS_AN_INCH, most))) for side, most in sides))
        kind, out = "png" if is_flat_art or image.mode == "RGBA" else "jpeg", io.BytesIO()
        image.save(out, kind, quality=90, subsampling=0, compress_level=1)
        return f'<image{self.place} preserveAspectRatio="none" href="{data_uri(kind, out.getvalue())}"/>'


def widened(picture: Image, left: int, width: int) -> Image:
    """With a blur of its own edges on each side. A picture that can be seen through gets nothing there."""
    from PIL.Image import Resampling, new

    wide, strip = new(picture.mode, (width, picture.height)), max(1, picture.width // 8)
    margins = ((0, 0, left), (picture.width - strip, left + picture.width, width))
    for edge, start, end in margins if picture.mode == "RGB" else ():
        if end > start:
            blur = picture.resize((1, BLURRED_BANDS), Resampling.BILINEAR, (edge, 0, edge + strip, picture.height))
            wide.paste(blur.resize((end - start, picture.height), Resampling.BICUBIC), (start, 0))
    wide.paste(picture, (left, 0))
    return wide


class Sketch(NamedTuple):
    """An SVG file with a marker in place of each of its `crops`."""

    svg: str
    crops: Sequence[Crop]

    def finished(self, ppi: float) -> str:
        svg = self.svg
        for crop in self.crops:
            svg = svg.replace(crop.marker, crop.embedded(ppi), 1)
        return svg
