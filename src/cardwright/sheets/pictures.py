"""The pictures that an `art` column names, as data: URIs that travel with the cards."""

from __future__ import annotations

import base64
import io
import posixpath
import re
import struct
import warnings
from typing import TYPE_CHECKING

from cardwright.sheets import limits
from cardwright.sheets.faults import CellError, quoted
from cardwright.sheets.source import Folder, Trespass

if TYPE_CHECKING:
    from PIL.Image import Image

# A card's height at 300 dots an inch, with bleed.
LONGEST_SIDE = 1125
SMALL_ENOUGH = 150_000
SUFFIXES = ("", ".png", ".jpg", ".jpeg")
FILE_NAME = re.compile(r"(?i).*\.(png|jpe?g|gif|webp|svg|bmp|tiff?|heic|psd)")
DATA_URI = re.compile(r"data:image/(?:png|jpeg);base64,([A-Za-z0-9+/]+={0,2})")
DECODING_ERRORS = (OSError, ValueError, SyntaxError, EOFError, struct.error)


class Gallery:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.made: dict[str, str] = {}
        self.size = self.pixels = 0

    def picture(self, art: str) -> str:
        """Raises CellError if there is no such picture, and Trespass if it would be outside the folder."""
        if re.match(r"(?i)(https?|data):", art):
            raise CellError("Pictures aren't fetched from the web. Put the file beside the sheet, and give its name.")
        path = posixpath.normpath(art.replace("\\", "/"))
        if re.match(r"/|~/|\.\.(/|$)|[A-Za-z]+:/", path):
            raise Trespass
        if path not in self.made:
            self.made[path] = self.make(path)
        # Each card carries its own copy.
        self.size += len(self.made[path])
        limits.check_size("Even when shrunk, the set of pictures", self.size, limits.LARGEST_GALLERY)
        return self.made[path]

    def make(self, path: str) -> str:
        data = next(filter(None, (self.folder(path + suffix) for suffix in SUFFIXES)), None)
        if data is None:
            raise CellError(f"There is no picture called {quoted(path)} beside the sheet, or in a zip with it.")
        if len(data) > limits.LARGEST_PICTURE:
            raise CellError(f"A picture may be {limits.LARGEST_PICTURE // limits.MEGABYTE} MB at most.")
        image = open_picture(data)
        self.pixels += image.width * image.height
        limits.check_count("pixels in the pictures", self.pixels, limits.MOST_PIXELS_IN_ALL)
        try:
            kind, data = fitted(image, data)
        except DECODING_ERRORS:
            raise CellError(f"The picture {quoted(path)} is damaged. Save it again.") from None
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def open_picture(data: bytes) -> Image:
    """Reads only the picture's header."""
    import PIL.Image

    too_large = CellError(f"A picture may have {limits.MOST_PIXELS // 1_000_000} million pixels at most.")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = PIL.Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except DECODING_ERRORS:
        raise CellError("A picture must be a PNG or JPEG file.") from None
    if image.width * image.height > limits.MOST_PIXELS:
        raise too_large
    return image


def fitted(image: Image, data: bytes) -> tuple[str, bytes]:
    """The picture upright, no larger than print needs, and without the details that a camera adds."""
    from PIL.ImageOps import exif_transpose

    if len(data) <= SMALL_ENOUGH and max(image.size) <= LONGEST_SIDE and not image.getexif():
        image.load()
        return "png" if image.format == "PNG" else "jpeg", data
    image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    image = exif_transpose(image).convert("RGBA")
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    image.info.clear()
    out = io.BytesIO()
    if any(image.getchannel("A").histogram()[:255]):
        image.save(out, "PNG")
        return "png", out.getvalue()
    image.convert("RGB").save(out, "JPEG", quality=85)
    return "jpeg", out.getvalue()


def check_stored(uri: str) -> str:
    """A picture from a saved game, which anyone may have edited."""
    if not (found := DATA_URI.fullmatch(uri)) or len(found[1]) % 4:
        raise CellError("A stored picture must be a PNG or JPEG data: URI.")
    if max(open_picture(base64.b64decode(found[1])).size) > LONGEST_SIDE:
        raise CellError(f"A stored picture may be {LONGEST_SIDE} pixels a side at most.")
    return uri
