"""Setting text as outlines, so that it measures and looks the same in every browser and in print."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

# Glyphs are measured in thousandths of the type size.
EM = 1000
CAP_HEIGHT = 0.66
SHRINK_STEP = 0.95


class Font(Enum):
    """The faces of Source Sans Pro that cards use."""

    BODY = "SourceSansProSemibold"
    TITLE = "SourceSansProBlack"
    ITALIC = "SourceSansProIt"


class Glyph(NamedTuple):
    """One of the font's glyphs or, if `foreign` isn't empty, a run of characters that the font lacks."""

    number: int
    x: int
    width: int
    foreign: str = ""


@dataclass(frozen=True)
class Block:
    """Wrapped text. If it is not `whole`, its end was replaced by an ellipsis."""

    lines: list[str]
    size: float
    whole: bool = True


def clean(text: str) -> str:
    """Text with single spaces, and without the characters that XML refuses or that print as nothing."""
    lines = (" ".join(line.split()) for line in unicodedata.normalize("NFC", text).splitlines())
    return "\n".join(filter(None, ("".join(filter(str.isprintable, line)) for line in lines)))


@cache
def load(font: Font) -> Any:
    import font_source_sans_pro
    import uharfbuzz

    blob = uharfbuzz.Blob.from_file_path(font_source_sans_pro.font_files_otf[font.value])
    return uharfbuzz.Font(uharfbuzz.Face(blob))


@cache
def alphabet(font: Font) -> frozenset[str]:
    return frozenset(map(chr, load(font).face.unicodes))


@lru_cache(maxsize=4096)
def shape(line: str, font: Font) -> tuple[Glyph, ...]:
    """The kerned glyphs of one line."""
    import uharfbuzz

    glyphs, x = [], 0
    for known, run in runs(line, font):
        if not known:
            width = sum(EM if unicodedata.east_asian_width(letter) in "WFA" else 600 for letter in run)
            glyphs.append(Glyph(0, x, width, run))
            x += width
            continue
        buffer = uharfbuzz.Buffer()
        buffer.add_str(run)
        buffer.guess_segment_properties()
        uharfbuzz.shape(load(font), buffer)
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append(Glyph(info.codepoint, x + position.x_offset, position.x_advance))
            x += position.x_advance
    return tuple(glyphs)


def runs(line: str, font: Font) -> Iterator[tuple[bool, str]]:
    """Split a line by whether the font has it. Foreign words stay together, since they may read right to left."""
    known = [letter in alphabet(font) for letter in line]
    for at in range(1, len(line) - 1):
        if line[at] == " " and not known[at - 1] and not known[at + 1]:
            known[at] = False
    for has, letters in groupby(zip(known, line, strict=True), key=lambda pair: pair[0]):
        yield has, "".join(letter for _, letter in letters)


@cache
def outline(number: int, font: Font) -> str:
    """A glyph as SVG path data, y upward, in relative steps because they are shorter."""
    import uharfbuzz

    steps: list[str] = []
    pen = [0, 0]

    def step(command: str, *points: float) -> None:
        rounded = [round(value) for value in points]
        steps.append(command + " ".join(str(value - pen[at % 2]) for at, value in enumerate(rounded)))
        pen[:] = rounded[-2:]

    # HarfBuzz returns to a contour's start before it closes it, so the pen is right after "z".
    drawing = uharfbuzz.DrawFuncs()
    drawing.set_move_to_func(lambda *call: step("m", *call[:-1]))
    drawing.set_line_to_func(lambda *call: step("l", *call[:-1]))
    drawing.set_cubic_to_func(lambda *call: step("c", *call[:-1]))
    drawing.set_close_path_func(lambda _: steps.append("z"))
    load(font).draw_glyph(number, drawing, None)
    return re.sub(r"l(-?\d+) 0\b", r"h\1", "".join(steps)).replace("l0 ", "v").replace(" -", "-")


def measure(line: str, font: Font) -> float:
    """A line's width at size 1."""
    return sum(glyph.width for glyph in shape(line, font)) / EM


def wrap(text: str, font: Font, width: float, split_words: bool) -> list[str]:
    """Fill lines up to `width` at size 1. A longer word overruns unless `split_words`."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and measure(f"{line} {word}", font) <= width:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            *full, line = pieces(word, font, width) if split_words or is_unspaced(word) else [word]
            lines += full
        lines.append(line)
    return lines


def is_unspaced(word: str) -> bool:
    """Whether this is Chinese or Japanese, where a line may end anywhere."""
    return not word.isascii() and any(unicodedata.east_asian_width(letter) == "W" for letter in word)


def pieces(word: str, font: Font, width: float) -> list[str]:
    parts = [""]
    for letter in word:
        if parts[-1] and measure(parts[-1] + letter, font) > width:
            parts.append("")
        parts[-1] += letter
    return parts


def depth(lines: int, size: float, leading: float) -> float:
    """The height that lines need, accents and descenders included."""
    return size * (1 + (lines - 1) * leading)


def fit(text: str, font: Font, width: float, height: float, size: float, smallest: float, leading: float) -> Block:
    """The largest setting of `text`, from `size` down to `smallest`, that fits."""
    while True:
        last = size <= smallest
        lines = wrap(text, font, width / size, split_words=last)
        if depth(len(lines), size, leading) <= height and all(measure(line, font) * size <= width for line in lines):
            return Block(lines, size)
        if last:
            kept = lines[: 1 + max(0, int((height / size - 1) / leading))]
            kept[-1] = pieces(kept[-1], font, width / size - measure("…", font))[0] + "…"
            return Block(kept, size, whole=False)
        size = max(smallest, size * SHRINK_STEP)
