"""The pictures that an `art` column names: small copies that travel with the cards, or for print, their files."""

from __future__ import annotations

import base64
import re
from collections.abc import Callable
from functools import partial

from isal.isal_zlib import crc32

from cardwright.sheets import limits
from cardwright.sheets.faults import CellError, quoted
from cardwright.sheets.folders import Folder, inside
from cardwright.sheets.imaging import check_whole, data_uri, decoding, open_picture, shrunk, upright_size

# The height of a poker card at 300 dots an inch, with bleed.
LONGEST_SIDE = 1125
SUFFIXES = ("", ".png", ".jpg", ".jpeg", ".webp", ".svg")
FILE_NAME = re.compile(r"(?i).*\.(png|jpe?g|gif|webp|svg|bmp|tiff?|heic|psd)")
# An SVG picture is just as the designer saved it, so it is only ever drawn through `faces.svg`.
SVG = "svg+xml"
DATA_URI = re.compile(r"data:image/(png|jpeg|svg\+xml);base64,([A-Za-z0-9+/]+={0,2})")
START_OF_XML = re.compile(rb"(?:\xef\xbb\xbf)?\s*<")


class PictureFile(str):
    """A `picture` cell that leaves its pixels in their file. As text, it is the file's checksum."""

    name: str
    size: tuple[int, int]
    read: Callable[[], bytes | None]

    @classmethod
    def of(
        cls, data: bytes, name: str, size: tuple[int, int], read: Callable[[], bytes | None] | None = None
    ) -> PictureFile:
        """Without `read`, it keeps the data."""
        file = cls(f"{crc32(data):x}-{len(data)}")
        file.name, file.size, file.read = name, size, read or (lambda: data)
        return file


class Gallery:
    """For play, each of `cards` pictures is shrunk to its share of what a set may carry."""

    def __init__(self, folder: Folder, cards: int = 1, for_print: bool = False) -> None:
        self.folder, self.for_print = folder, for_print
        room = limits.LARGEST_PRINTED_DRAWINGS if for_print else limits.LARGEST_GALLERY
        # Base 64 makes four characters of three bytes.
        self.share = room * 3 // 4 // max(1, cards)
        self.made: dict[str, str] = {}
        self.pixels = 0

    def picture(self, art: str) -> str:
        """A data: URI or a PictureFile. Raises CellError if there is none, and Trespass if it is outside the folder."""
        if re.match(r"(?i)(https?|data):", art):
            raise CellError("Pictures aren't fetched from the web. Put the file beside the sheet, and give its name.")
        path = inside(art)
        if path not in self.made:
            self.made[path] = self.prepare(path, partial(self.folder.find, *(path + suffix for suffix in SUFFIXES)))
        return self.made[path]

    def prepare(self, name: str, read: Callable[[], bytes | None]) -> str:
        if (data := read()) is None:
            raise CellError(f"There is no picture called {quoted(name)} beside the sheet, or in a zip with it.")
        if len(data) > limits.LARGEST_PICTURE:
            raise CellError(f"A picture may be {limits.LARGEST_PICTURE // limits.MEGABYTE} MB at most.")
        if is_drawing(data):
            if len(data) > self.share:
                raise CellError(f"In this set an SVG picture may be {self.share // 1000:,} kB. Save it as a PNG.")
            return data_uri(SVG, data)
        image = open_picture(data)
        self.pixels += image.width * image.height
        limits.check_count("pixels in the pictures", self.pixels, limits.MOST_PIXELS_IN_ALL)
        if not self.for_print:
            return shrunk(data, name, LONGEST_SIDE, self.share)
        with decoding(name):
            file = PictureFile.of(data, name, upright_size(image), read)
            check_whole(image, data)
        return file


def is_drawing(data: bytes) -> bool:
    return bool(START_OF_XML.match(data)) and data.rstrip().endswith(b"svg>")


def check_stored(uri: str) -> str:
    """A picture from a saved game, which anyone may have edited."""
    if not (found := DATA_URI.fullmatch(uri)) or len(found[2]) % 4:
        raise CellError("A stored picture must be a PNG, JPEG or SVG data: URI.")
    data = base64.b64decode(found[2])
    if not (found[1] == SVG and is_drawing(data)) and max(open_picture(data).size) > LONGEST_SIDE:
        raise CellError(f"A stored picture may be {LONGEST_SIDE} pixels a side at most.")
    return uri
