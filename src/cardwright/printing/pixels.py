"""Drawing a job's pages as PNG files.

PDFium draws shapes several times faster than typst does, but is slow with pictures. So each picture's place is kept by
a marker, and the picture is scaled once, to its final pixels, and laid between the shapes under it and those over it.
"""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil, floor
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from isal import isal_zlib
from PIL import Image, ImageChops

from cardwright.faces.crops import MARKER, Crop
from cardwright.printing.typst_job import Job

Pixels = tuple[int, int]
# What starts a PNG's row that is stored as its difference from the one above, which halves a photograph.
FROM_ABOVE = 2
# So few stay in the processor's cache from one step to the next.
PIXELS_A_BAND = 50_000


def draw_pages(job: Job, sizes: Sequence[Pixels], ppi: float) -> list[bytes]:
    keep_freed_memory()
    with pypdfium2.PdfDocument(job.pdf(sketch.svg for sketch in job.sketches)) as document:
        pages = [
            Layers(page, size, job.crops_on(at)) for at, (page, size) in enumerate(zip(document, sizes, strict=True))
        ]
        if all(len(page.markers) == len(page.crops) for page in pages):
            return [png(page.draw(), ppi) for page in pages]
    # A picture is turned, or is under an effect such as a shadow, so PDFium has to draw it after all.
    with pypdfium2.PdfDocument(job.pdf(sketch.finished(ppi) for sketch in job.sketches)) as document:
        return [png(Layers(page, size, ()).draw(), ppi) for page, size in zip(document, sizes, strict=True)]


@cache
def keep_freed_memory() -> None:
    """Getting each page's buffers afresh from the system would take a tenth of the time.

    Linux's malloc keeps blocks as large as the largest that it has had back, up to 32 MB. See mallopt(3).
    """
    bytes(30 << 20)


class Layers:
    """A page's shapes, from the lowest up, and which of them are markers."""

    def __init__(self, page: pypdfium2.PdfPage, size: Pixels, crops: Sequence[Crop]) -> None:
        self.page, self.size, self.crops = page, size, crops
        count = pdfium.FPDFPage_CountObjects(page) if crops else 0
        self.shapes = [pdfium.FPDFPage_GetObject(page.raw, at) for at in range(count)]
        self.markers = [at for at, shape in enumerate(self.shapes) if is_upright_marker(shape)]

    def draw(self) -> Image.Image:
        # In this format PDFium and Pillow draw on the same memory.
        bitmap = pypdfium2.PdfBitmap.new_native(*self.size, pdfium.FPDFBitmap_BGRx, rev_byteorder=True)
        ctypes.memset(bitmap.buffer, 255, len(bitmap.buffer))
        image: Image.Image = bitmap.to_pil()
        show(self.shapes, False)
        start = 0
        for at, crop in zip(self.markers, self.crops, strict=True):
            self.render(self.shapes[start:at], bitmap)
            self.lay(crop, self.shapes[at], image)
            start = at + 1
        self.render(self.shapes[start:], bitmap)
        return image

    def render(self, shapes: Sequence[Any], bitmap: pypdfium2.PdfBitmap, left: int = 0, top: int = 0) -> None:
        show(shapes, True)
        # PDFium's own order is BGR. It crashes if asked to reverse a grey bitmap's.
        flags = pdfium.FPDF_REVERSE_BYTE_ORDER if bitmap.n_channels > 1 else 0
        pdfium.FPDF_RenderPageBitmap(bitmap, self.page, -left, -top, *self.size, 0, flags)
        show(shapes, False)

    def lay(self, crop: Crop, marker: Any, image: Image.Image) -> None:
        left, top, right, bottom = self.box_of(marker)
        if right <= max(0, left) or bottom <= max(0, top) or left >= image.width or top >= image.height:
            return
        # The marker, white on black, is the shape that the picture is cut to.
        stencil = pypdfium2.PdfBitmap.new_native(right - left, bottom - top, pdfium.FPDFBitmap_Gray)
        pdfium.FPDFPageObj_SetFillColor(marker, 255, 255, 255, 255)
        self.render([marker], stencil, left, top)
        mask, picture = stencil.to_pil(), crop.pixels(right - left, bottom - top)
        if picture.mode == "RGBA":
            mask, picture = ImageChops.multiply(mask, picture.getchannel("A")), picture.convert("RGB")
        image.paste(picture, (left, top), mask)

    def box_of(self, shape: Any) -> tuple[int, int, int, int]:
        sides = [ctypes.c_float() for _ in range(4)]
        pdfium.FPDFPageObj_GetBounds(shape, *sides)
        (left, bottom, right, top), (width, height) = (side.value for side in sides), self.page.get_size()
        across, down = self.size[0] / width, self.size[1] / height
        return floor(left * across), floor((height - top) * down), ceil(right * across), ceil((height - bottom) * down)


def show(shapes: Sequence[Any], shown: bool) -> None:
    for shape in shapes:
        pdfium.FPDFPageObj_SetIsActive(shape, shown)


def is_upright_marker(shape: Any) -> bool:
    red, green, blue, alpha = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint()
    pdfium.FPDFPageObj_GetFillColor(shape, red, green, blue, alpha)
    if (red.value, green.value, blue.value, alpha.value) != (*MARKER, 255):
        return False
    pdfium.FPDFPageObj_GetMatrix(shape, matrix := pdfium.FS_MATRIX())
    is_upright = matrix.a > 0 > matrix.d and abs(matrix.b) + abs(matrix.c) < 1e-4 * matrix.a
    return bool(is_upright and pdfium.FPDFPageObj_GetType(shape) == pdfium.FPDF_PAGEOBJ_PATH)


def png(image: Image.Image, ppi: float) -> bytes:
    """In RGB. Pillow would try every filter on every row, which takes longer than the drawing."""
    (width, height), a_metre = image.size, round(ppi / 0.0254)
    packer = isal_zlib.compressobj(1)
    packed = b"".join([*map(packer.compress, filtered(image)), packer.flush()])
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", a_metre, a_metre, 1),
        b"IDAT" + packed,
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def filtered(image: Image.Image) -> Iterator[memoryview]:
    """Its rows as a PNG stores them, a band at a time."""
    step = max(8, PIXELS_A_BAND // image.width)
    stored = np.full((step, 1 + 3 * image.width), FROM_ABOVE, np.uint8)
    for top in range(0, image.height, step):
        # Above the first row, cropping gives the zeros that a PNG supposes.
        band = image.crop((0, top - 1, image.width, min(top + step, image.height)))
        rows = np.frombuffer(band.tobytes("raw", "RGB"), np.uint8).reshape(band.height, -1)
        np.subtract(rows[1:], rows[:-1], out=stored[: band.height - 1, 1:])
        yield stored[: band.height - 1].data
