"""The pictures that an `art` column names, as data: URIs that travel with the cards."""

from __future__ import annotations

import base64
import io
import re
import struct
import warnings
from typing import TYPE_CHECKING

from cardwright.sheets import limits
from cardwright.sheets.faults import CellError, quoted
from cardwright.sheets.folders import Folder, inside

if TYPE_CHECKING:
    from PIL.Image import Image

# The heights of a poker card and of a tarot card at 300 dots an inch, with bleed.
LONGEST_SIDE = 1125
LONGEST_PRINTED_SIDE = 1500
SMALL_ENOUGH = 150_000
SUFFIXES = ("", ".png", ".jpg", ".jpeg")
FILE_NAME = re.compile(r"(?i).*\.(png|jpe?g|gif|webp|svg|bmp|tiff?|heic|psd)")
DATA_URI = re.compile(r"data:image/(?:png|jpeg);base64,([A-Za-z0-9+/]+={0,2})")
DECODING_ERRORS = (OSError, ValueError, SyntaxError, EOFError, struct.error)
# Where a PNG gives its bits a channel.
PNG_DEPTH = 24


class Gallery:
    """Each of `cards` pictures is shrunk to its share of what a set may carry."""

    def __init__(self, folder: Folder, cards: int = 1, for_print: bool = False) -> None:
        self.folder = folder
        self.side = LONGEST_PRINTED_SIDE if for_print else LONGEST_SIDE
        room = limits.LARGEST_PRINTED_GALLERY if for_print else limits.LARGEST_GALLERY
        # Base 64 makes four characters of three bytes.
        self.share = room * 3 // 4 // max(1, cards)
        self.made: dict[str, str] = {}
        self.pixels = 0

    def picture(self, art: str) -> str:
        """Raises CellError if there is no such picture, and Trespass if it would be outside the folder."""
        if re.match(r"(?i)(https?|data):", art):
            raise CellError("Pictures aren't fetched from the web. Put the file beside the sheet, and give its name.")
        path = inside(art)
        if path not in self.made:
            data = self.folder.find(*(path + suffix for suffix in SUFFIXES))
            if data is None:
                raise CellError(f"There is no picture called {quoted(path)} beside the sheet, or in a zip with it.")
            self.made[path] = self.prepare(data, path)
        return self.made[path]

    def prepare(self, data: bytes, name: str) -> str:
        if len(data) > limits.LARGEST_PICTURE:
            raise CellError(f"A picture may be {limits.LARGEST_PICTURE // limits.MEGABYTE} MB at most.")
        image = open_picture(data)
        self.pixels += image.width * image.height
        limits.check_count("pixels in the pictures", self.pixels, limits.MOST_PIXELS_IN_ALL)
        try:
            kind, data = fitted(image, data, self.side, self.share)
        except DECODING_ERRORS:
            raise CellError(f"The picture {quoted(name)} is damaged. Save it again.") from None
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


def fitted(image: Image, data: bytes, side: int, most_bytes: int) -> tuple[str, bytes]:
    """The picture upright, in 8-bit colour, within both sizes, and without the details that a camera adds."""
    from PIL.ImageOps import exif_transpose

    is_usual = image.mode != "CMYK" and not (image.format == "PNG" and data[PNG_DEPTH] > 8)
    if is_usual and len(data) <= min(SMALL_ENOUGH, most_bytes) and max(image.size) <= side and not image.getexif():
        image.load()
        return "png" if image.format == "PNG" else "jpeg", data
    # Photographs seldom take under a tenth of a byte a pixel, so more pixels than this would only be thrown away.
    side = min(side, round((10 * most_bytes) ** 0.5))
    image.draft("RGB", (side * image.width // max(image.size) or 1, side * image.height // max(image.size) or 1))
    image = in_eight_bits(exif_transpose(image))
    image.info.clear()
    kind = "png" if image.mode == "RGBA" else "jpeg"
    while True:
        image.thumbnail((side, side))
        out = io.BytesIO()
        image.save(out, kind, quality=85)
        if out.tell() <= most_bytes or side == 1:
            return kind, out.getvalue()
        side = max(1, int(max(image.size) * 0.95 * (most_bytes / out.tell()) ** 0.5))


def in_eight_bits(image: Image) -> Image:
    """RGB, or RGBA if any of it can be seen through."""
    if image.mode.startswith("I"):
        # Converting would clip 16-bit greys instead of scaling them.
        image = image.convert("I").point(lambda grey: grey / 257).convert("L")
        image.info.clear()
    if image.has_transparency_data and any((clear := image.convert("RGBA")).getchannel("A").histogram()[:255]):
        return clear
    return image.convert("RGB")


def check_stored(uri: str) -> str:
    """A picture from a saved game, which anyone may have edited."""
    if not (found := DATA_URI.fullmatch(uri)) or len(found[1]) % 4:
        raise CellError("A stored picture must be a PNG or JPEG data: URI.")
    if max(open_picture(base64.b64decode(found[1])).size) > LONGEST_SIDE:
        raise CellError(f"A stored picture may be {LONGEST_SIDE} pixels a side at most.")
    return uri
