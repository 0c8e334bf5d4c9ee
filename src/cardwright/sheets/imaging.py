"""Decoding and shrinking a designer's picture files."""

from __future__ import annotations

import base64
import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from cardwright.sheets import limits
from cardwright.sheets.faults import CellError, quoted

if TYPE_CHECKING:
    from PIL.Image import Image

# Left, top, right and bottom.
Box = tuple[float, float, float, float]

FORMATS = ("PNG", "JPEG", "WEBP")
SMALL_ENOUGH = 150_000
DECODING_ERRORS = (OSError, ValueError, SyntaxError, EOFError, struct.error)
# Where a PNG gives its bits a channel.
PNG_DEPTH = 24
# The EXIF tag that says which way up a picture is, and its values for one that lies on its side.
ORIENTATION, SIDEWAYS = 0x0112, (5, 6, 7, 8)
START_OF_SCAN, END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"


def open_picture(data: bytes) -> Image:
    """Reads only the picture's header."""
    import PIL.Image

    too_large = CellError(f"A picture may have {limits.MOST_PIXELS // 1_000_000} million pixels at most.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = PIL.Image.open(io.BytesIO(data), formats=FORMATS)
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except DECODING_ERRORS:
        raise CellError("A picture must be a PNG, JPEG, WebP or SVG file.") from None
    if image.width * image.height > limits.MOST_PIXELS:
        raise too_large
    return image


@contextmanager
def decoding(name: str) -> Iterator[None]:
    try:
        yield
    except CellError:
        raise
    except DECODING_ERRORS:
        raise CellError(f"The picture {quoted(name)} is damaged. Save it again.") from None


def orientation(image: Image) -> object:
    # Pillow would decode a whole PNG to look for EXIF data after its pixels.
    return image.getexif().get(ORIENTATION, 1) if "exif" in image.info else 1


def upright_size(image: Image) -> tuple[int, int]:
    return (image.height, image.width) if orientation(image) in SIDEWAYS else image.size


def check_whole(image: Image, data: bytes) -> None:
    """Notices a file that was cut short, without decoding it. The image can't be used afterwards."""
    image.verify()
    # Phones add videos after a photograph, and put a thumbnail before it.
    thumbnail = len(image.info.get("exif", b""))
    if image.format == "JPEG" and data.rfind(END_OF_IMAGE) < data.find(START_OF_SCAN, thumbnail):
        raise EOFError


def decoded(image: Image, scale: float) -> Image:
    """Upright, with no details of the camera, and in RGB, or RGBA if any of it can be seen through.

    It has at least `scale` times its size, since a JPEG decodes faster to a half, a quarter or an eighth.
    """
    from PIL.ImageOps import exif_transpose

    image.draft("RGB", (int(image.width * scale) or 1, int(image.height * scale) or 1))
    if orientation(image) != 1:
        image = exif_transpose(image)
    if image.mode.startswith("I"):
        # Converting would clip 16-bit greys instead of scaling them.
        image = image.convert("I").point(lambda grey: grey / 257).convert("L")
        image.info.clear()
    if image.has_transparency_data and any((clear := image.convert("RGBA")).getchannel("A").histogram()[:255]):
        image = clear
    elif image.mode != "RGB":
        image = image.convert("RGB")
    image.load()
    image.info.clear()
    return image


def resized(image: Image, part: Box, width: int, height: int) -> Image:
    """A part of a `decoded` picture, given in shares of its sides. Pillow's own bicubic takes four times as long."""
    import cykooz_resizer as resizer
    from PIL.Image import frombytes

    left, top, right, bottom = part
    # Averaging first spares a copy of a very large picture, and leaves twice the pixels that are wanted.
    if (spare := int(min((right - left) * image.width / width, (bottom - top) * image.height / height) / 2)) > 1:
        image = image.reduce(spare, (0, 0, image.width // spare * spare, image.height // spare * spare))
    # Rounding must not take the box outside the picture.
    across, down = image.width * (1 - 1e-9), image.height * (1 - 1e-9)
    box = resizer.CropBox(left * across, top * down, (right - left) * across, (bottom - top) * down)
    kind = resizer.PixelType.U8x4 if image.mode == "RGBA" else resizer.PixelType.U8x3
    source, result = resizer.ImageData(*image.size, kind, image.tobytes()), resizer.ImageData(width, height, kind)
    bicubic = resizer.ResizeAlg.convolution(resizer.FilterType.catmull_rom)
    resizer.Resizer().resize(source, result, resizer.ResizeOptions(bicubic, use_alpha=True, crop_box=box))
    return frombytes(image.mode, (width, height), result.get_buffer())


def shrunk(data: bytes, name: str, side: int, most_bytes: int) -> str:
    """A PNG or JPEG data: URI of the picture, within both sizes."""
    image = open_picture(data)
    with decoding(name):
        is_usual = data[PNG_DEPTH] <= 8 if image.format == "PNG" else image.format == "JPEG" and image.mode != "CMYK"
        if is_usual and len(data) <= min(SMALL_ENOUGH, most_bytes) and max(image.size) <= side and not image.getexif():
            image.load()
            return data_uri(str(image.format).lower(), data)
        # Photographs seldom take under a tenth of a byte a pixel, so more pixels than this would only be thrown away.
        side = min(side, round((10 * most_bytes) ** 0.5))
        image = decoded(image, side / max(image.size))
    kind = "png" if image.mode == "RGBA" else "jpeg"
    while True:
        image.thumbnail((side, side))
        out = io.BytesIO()
        image.save(out, kind, quality=85)
        if out.tell() <= most_bytes or side == 1:
            return data_uri(kind, out.getvalue())
        side = max(1, int(max(image.size) * 0.95 * (most_bytes / out.tell()) ** 0.5))


def data_uri(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
