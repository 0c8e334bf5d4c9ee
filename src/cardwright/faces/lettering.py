"""Wrapping text and shrinking it to fit. It is set as outlines, so it is the same in every browser and in print."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from cardwright.faces.fonts import EM, OUR_FONTS, Font, Fonts
from cardwright.faces.markup import Span, Text
from cardwright.faces.shaping import Piece, is_wide, pieces_of

CAP_HEIGHT = 0.66
SHRINK_STEP = 0.95
# The space between paragraphs, in type sizes.
PARAGRAPH_GAP = 0.45
NEVER_FIRST = "、。，．！？：；）」』】ー々"  # noqa: RUF001
NEVER_LAST = "（「『【"  # noqa: RUF001


class Word(NamedTuple):
    """What can't be split between lines, and the space before it."""

    space: tuple[Piece, ...]
    pieces: tuple[Piece, ...]
    width: int


class Paragraph(NamedTuple):
    words: list[Word]
    right_to_left: bool
    # Whether an empty line comes before it.
    spaced: bool


class Line(NamedTuple):
    """Its `width`, and its `drop` below the first line, are at size 1."""

    pieces: list[Piece]
    width: float
    drop: float
    right_to_left: bool


@dataclass(frozen=True)
class Block:
    """Wrapped text. If it is not `whole`, its end was replaced by an ellipsis."""

    lines: list[Line]
    size: float
    whole: bool = True

    @property
    def depth(self) -> float:
        """The height that it needs, accents and descenders included."""
        return self.size * (1 + self.lines[-1].drop) if self.lines else 0


@lru_cache(maxsize=256)
def fit(
    text: Text, font: Font, width: float, height: float, size: float, smallest: float, fonts: Fonts = OUR_FONTS
) -> Block:
    """The largest setting of `text`, from `size` down to `smallest`, that fits."""
    paragraphs, leading = paragraphs_of(text, font, fonts), 1.0 if font.title else 1.14
    while True:
        last = size <= smallest
        block = Block(list(wrap(paragraphs, width / size * EM, leading, split_words=last)), size)
        if block.depth <= height and (last or all(line.width * size <= width for line in block.lines)):
            return block
        if last:
            return cut_short(block, width, height, pieces_of([Span("…")], font, fonts)[0][0])
        size = max(smallest, size * SHRINK_STEP)


@lru_cache(maxsize=256)
def paragraphs_of(text: Text, font: Font, fonts: Fonts) -> list[Paragraph]:
    lines: list[list[Span]] = [[]]
    for span in text:
        first, *rest = (span._replace(text=part) for part in span.text.split("\n"))
        lines[-1].append(first)
        lines += [[part] for part in rest]
    paragraphs: list[Paragraph] = []
    spaced = False
    for spans in lines:
        pieces, right_to_left = pieces_of(spans, font, fonts)
        if words := list(words_in(pieces)):
            paragraphs.append(Paragraph(words, right_to_left, spaced and bool(paragraphs)))
        spaced = not words
    return paragraphs


def words_in(pieces: Sequence[Piece]) -> Iterator[Word]:
    space: tuple[Piece, ...] = ()
    word: list[Piece] = []
    for piece, after in zip(pieces, [*pieces[1:], None], strict=False):
        # A number stays with its icon.
        is_space = piece.text.isspace() and not (word and word[-1].text[-1].isdigit() and after and after.icon)
        if word and (is_space or may_part(word[-1].text[-1], piece.text[0])):
            yield Word(space, tuple(word), width_of(word))
            space, word = (), []
        if is_space:
            space = (piece._replace(text=" "),)
        else:
            word.append(piece)
    if word:
        yield Word(space, tuple(word), width_of(word))


def may_part(before: str, after: str) -> bool:
    return (is_wide(before) or is_wide(after)) and after not in NEVER_FIRST and before not in NEVER_LAST


def width_of(pieces: Sequence[Piece]) -> int:
    return sum(piece.width for piece in pieces)


def wrap(paragraphs: Sequence[Paragraph], width: float, leading: float, split_words: bool) -> Iterator[Line]:
    """Fill lines up to `width`. A longer word overruns unless `split_words`."""
    drop = 0.0
    for whole_words, right_to_left, spaced in paragraphs:
        drop += PARAGRAPH_GAP * spaced
        words = [part for word in whole_words for part in split(word, width)] if split_words else whole_words
        lines = filled(words, width)
        # A last line that is only a stub looks lost, so the others give it a word or two if they can.
        if len(lines) > 1 and lines[-1][1] < width / 4 and len(evener := filled(words, width * 0.85)) == len(lines):
            lines = evener
        for pieces, used in lines:
            yield Line(pieces, used / EM, drop, right_to_left)
            drop += leading


def filled(words: Sequence[Word], width: float) -> list[tuple[list[Piece], int]]:
    """Each line's pieces and width."""
    lines = [([*words[0].pieces], words[0].width)]
    for word in words[1:]:
        pieces, used = lines[-1]
        if (longer := used + width_of(word.space) + word.width) <= width:
            lines[-1] = ([*pieces, *word.space, *word.pieces], longer)
        else:
            lines.append(([*word.pieces], word.width))
    return lines


def split(word: Word, width: float) -> Iterator[Word]:
    space, rest = word.space, list(word.pieces)
    while word.width > width and rest:
        part, rest = fill(rest, width)
        yield Word(space, tuple(part), width_of(part))
        space = ()
    if rest:
        yield word


def fill(pieces: Sequence[Piece], width: float) -> tuple[list[Piece], list[Piece]]:
    """As much as fits, but at least a letter, and the rest."""
    for at, piece in enumerate(pieces):
        length = len(piece.text) if piece.icon and piece.width <= width else 0
        while (
            not piece.icon and length < len(piece.text) and piece._replace(text=piece.text[: length + 1]).width <= width
        ):
            length += 1
        if not (length or at):
            length = len(piece.text) if piece.icon else 1
        if length < len(piece.text):
            start = [piece._replace(text=piece.text[:length])] if length else []
            return [*pieces[:at], *start], [piece._replace(text=piece.text[length:]), *pieces[at + 1 :]]
        width -= piece.width
    return list(pieces), []


def cut_short(block: Block, width: float, height: float, ellipsis: Piece) -> Block:
    *lines, last = [line for line in block.lines if (1 + line.drop) * block.size <= height] or block.lines[:1]
    if len(block.lines) == 1:
        # It overruns a low frame by a little, which is better than losing it.
        return block
    pieces = fill(last.pieces, width / block.size * EM - ellipsis.width)[0]
    pieces.append(ellipsis._replace(level=int(last.right_to_left)))
    return replace(block, lines=[*lines, last._replace(pieces=pieces, width=width_of(pieces) / EM)], whole=False)
