"""A paragraph's letters as glyphs, in pieces that each have one font and one direction."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cardwright.faces.fonts import EM, Font, Fonts, Typeface
from cardwright.faces.markup import JOINERS, Span

ICON_WIDTH = 1150
# What stands for an icon when the directions are worked out.
OBJECT = "\ufffc"


class Glyph(NamedTuple):
    number: int
    x: int
    y: int


class Piece(NamedTuple):
    """Some letters, a space or an icon. An odd `level` runs right to left. With no `typeface`, no font has them."""

    text: str
    typeface: Typeface | None
    level: int
    tracking: int = 0
    icon: str = ""

    @property
    def width(self) -> int:
        if self.icon:
            return ICON_WIDTH
        if self.typeface is None:
            return sum(EM if is_wide(letter) else 600 for letter in self.text)
        return shape(self)[1]


def is_wide(letter: str) -> bool:
    """Whether it is Chinese or Japanese, where a line may end anywhere. Korean has spaces for that."""
    return unicodedata.east_asian_width(letter) in "WF" and not "\uac00" <= letter <= "\ud7a3"


@lru_cache(maxsize=8192)
def shape(piece: Piece) -> tuple[tuple[Glyph, ...], int]:
    """Its glyphs from left to right, joined and kerned, and their width."""
    import uharfbuzz

    assert piece.typeface
    buffer = uharfbuzz.Buffer()
    buffer.add_str(piece.text)
    buffer.guess_segment_properties()
    buffer.direction = "rtl" if piece.level % 2 else "ltr"
    uharfbuzz.shape(piece.typeface.font, buffer)
    glyphs, x = [], 0
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append(Glyph(info.codepoint, x + position.x_offset, position.y_offset))
        # Spacing out letters that join would part them.
        x += position.x_advance + (piece.tracking if position.x_advance and not piece.level else 0)
    return tuple(glyphs), x


def pieces_of(spans: Sequence[Span], font: Font, fonts: Fonts) -> tuple[list[Piece], bool]:
    """In the order of reading, and whether the paragraph as a whole runs right to left."""
    levels, base = levels_of("".join(OBJECT if span.icon else span.text for span in spans))
    remaining = iter(levels)
    pieces: list[Piece] = []
    for span in spans:
        if span.icon:
            pieces.append(Piece(span.text, None, next(remaining), icon=span.icon))
            continue
        styled = replace(font, bold=span.bold, italic=span.italic != font.italic)
        letters = zip(span.text, typefaces(span.text, styled, fonts), remaining, strict=False)
        for (typeface, level, _), run in groupby(letters, lambda each: (each[1], each[2], each[0] == " ")):
            text = "".join(letter for letter, _, _ in run)
            parts = list(text) if not text.isascii() and any(map(is_wide, text)) else [text]
            pieces += [Piece(part, typeface, level, font.tracking) for part in parts]
    return pieces, bool(base)


def typefaces(text: str, font: Font, fonts: Fonts) -> Iterator[Typeface | None]:
    last, find = None, fonts.finder(font)
    for at, letter in enumerate(text):
        clings = letter in JOINERS or "\ufe00" <= letter <= "\ufe0f"
        # An accent stays with its letter, or it couldn't be placed on it.
        if not (at and (clings or (last and unicodedata.combining(letter) and ord(letter) in last.file.letters))):
            last = find(" " if clings else letter)
        yield last


def levels_of(text: str) -> tuple[list[int], int]:
    """Each letter's level by Unicode's bidirectional algorithm, and the paragraph's."""
    if text.isascii() or not any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        return [0] * len(text), 0
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    base: int = algorithm.get_base_level(text)
    storage.update(base_level=base, base_dir="LR"[base])
    # It would drop the joiners, so each goes as an accent, which likewise takes its neighbour's level.
    algorithm.get_embedding_levels(text.replace("\u200c", "\u0300").replace("\u200d", "\u0300"), storage)
    for step in (
        algorithm.explicit_embed_and_overrides,
        algorithm.resolve_weak_types,
        algorithm.resolve_neutral_types,
        algorithm.resolve_implicit_levels,
    ):
        step(storage, False)
    return [letter["level"] for letter in storage["chars"]], base


def left_to_right(pieces: Sequence[Piece]) -> list[Piece]:
    """One line's pieces in the order that they are seen."""
    seen = list(pieces)
    for level in range(max((piece.level for piece in seen), default=0), 0, -1):
        runs = groupby(seen, lambda piece: piece.level >= level)  # noqa: B023
        seen = [piece for turns, run in runs for piece in ([*run][::-1] if turns else run)]
    return seen
