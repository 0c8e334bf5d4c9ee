"""A PDF's pages as PNG files, on every core. PDFium draws them several times faster than typst does."""

from __future__ import annotations

import multiprocessing
import os
import signal
import struct
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

# Told how many pictures are done, and of how many.
Progress = Callable[[int, int], None]
Pixels = tuple[int, int]

# A worker takes about as long to start as this many pixels take to draw.
PIXELS_A_WORKER = 12_000_000
PIXELS_A_BATCH = 6_000_000
# What starts each row of a PNG. Storing a row as its difference from the one above halves a photograph, and does
# nothing for flat art, which shrinks to under this share without it.
NO_FILTER, FROM_ABOVE = b"\0", b"\2"
PHOTOGRAPHIC = 0.15


def no_progress(done: int, total: int) -> None:
    pass


def rasterise(pdf: bytes, sizes: Sequence[Pixels], ppi: float, progress: Progress = no_progress) -> list[bytes]:
    """Each page at exactly its number of pixels."""
    pixels = sum(width * height for width, height in sizes)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    pages, step = list(enumerate(sizes)), max(1, PIXELS_A_BATCH * len(sizes) // pixels)
    batches = [pages[start : start + step] for start in range(0, len(pages), step)]
    pictures: list[bytes] = []
    with TemporaryDirectory() as folder, ExitStack() as stack:
        (path := Path(folder, "pages.pdf")).write_bytes(pdf)
        jobs = ([path] * len(batches), batches, [ppi] * len(batches))
        if (workers := min(cores, len(batches), pixels // PIXELS_A_WORKER, 60)) > 1:
            # Ctrl-C is for this process, which then stops the others.
            ignore = (signal.SIGINT, signal.SIG_IGN)
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), signal.signal, ignore)
            stack.callback(pool.shutdown, cancel_futures=True)
            done = pool.map(draw_pages, *jobs)
        else:
            done = map(draw_pages, *jobs)
        for batch in done:
            pictures += batch
            progress(len(pictures), len(sizes))
    return pictures


def draw_pages(path: Path, pages: Sequence[tuple[int, Pixels]], ppi: float) -> list[bytes]:
    import pypdfium2
    import pypdfium2.raw as pdfium

    pictures = []
    with pypdfium2.PdfDocument(path) as document:
        for number, (width, height) in pages:
            page, bitmap = document[number], pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGR)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, pdfium.FPDF_REVERSE_BYTE_ORDER)
            pictures.append(png(memoryview(bitmap.buffer), width, height, ppi))
            page.close()
    return pictures


def png(pixels: memoryview, width: int, height: int, ppi: float) -> bytes:
    """From rows of RGB. Pillow would try every filter on every row, which takes longer than the drawing."""
    from PIL import Image, ImageChops
    from zlib_ng import zlib_ng

    stride, a_metre, row_filter = len(pixels) // height, round(ppi / 0.0254), NO_FILTER
    sample = b"".join(pixels[at : at + stride] for at in range(0, len(pixels), 16 * stride))
    if len(zlib_ng.compress(sample, 2)) > PHOTOGRAPHIC * len(sample):
        picture = Image.frombytes("L", (stride, height), pixels)
        pixels = memoryview(ImageChops.subtract_modulo(picture, picture.crop((0, -1, stride, height - 1))).tobytes())
        row_filter = FROM_ABOVE
    rows = row_filter.join([b"", *(pixels[at : at + 3 * width] for at in range(0, len(pixels), stride))])
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", a_metre, a_metre, 1),
        b"IDAT" + zlib_ng.compress(rows, 2),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib_ng.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
