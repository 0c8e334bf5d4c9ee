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
# PNG's filter that stores each row as its difference from the one above.
FROM_ABOVE = 2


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
            page, bitmap = document[number], pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGRx)
            bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
            pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
            pictures.append(png(bitmap.buffer, width, height, ppi))
            page.close()
    return pictures


def png(pixels: bytes, width: int, height: int, ppi: float) -> bytes:
    """From four bytes a pixel. Pillow would try every filter on every row, which takes longer than the drawing."""
    from PIL import Image, ImageChops
    from zlib_ng import zlib_ng

    picture = Image.frombytes("RGB", (width, height), pixels, "raw", "BGRX")
    above = picture.crop((0, -1, width, height - 1))
    # Each row is written with a spare byte, which becomes the next row's choice of filter.
    stride, a_metre = 3 * width + 1, round(ppi / 0.0254)
    rows = bytearray(b"\0" + ImageChops.subtract_modulo(picture, above).tobytes("raw", "RGB", stride)[:-1])
    rows[::stride] = bytes([FROM_ABOVE]) * height
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"pHYs" + struct.pack(">IIB", a_metre, a_metre, 1),
        b"IDAT" + zlib_ng.compress(rows, 2),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib_ng.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
