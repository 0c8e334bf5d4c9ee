"""The parts of a template that take a card's words or picture."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from svgelements import Matrix

from cardwright.engine.face import Face
from cardwright.faces.canvas import BLEED, SMALLEST_TYPE, Across, Area, Canvas, Down
from cardwright.faces.fonts import EM, Font
from cardwright.faces.illustration import illustrate_anything, outline_anything
from cardwright.faces.lettering import CAP_HEIGHT, fit
from cardwright.faces.markup import PLACEHOLDER, Markup, Span
from cardwright.faces.pictures import USUAL_FOCUS, focus_of, picture_in, place_picture, read_focus
from cardwright.faces.svg import Node, length_of
from cardwright.faces.templates.geometry import Part, as_attribute, bounds, moved, stretch_of, unstretched

ACROSS: dict[str, Across] = {"left": "left", "right": "right", "end": "right", "centre": "centre", "center": "centre"}
ANCHORS: dict[str, Across] = {"middle": "centre", "end": "right"}
DOWN: dict[str, Down] = {"top": "top", "middle": "middle", "bottom": "bottom"}
WEIGHTS = {"bold": 700, "bolder": 700, "lighter": 300}
# Columns that run to several lines, even where the template gives them no frame.
PROSE = re.compile(r"(?i)\{(text|flavou?r|details)\}")
ENDLESS = 10_000
# Type that is drawn small, such as a label, may still shrink to this share of its size.
SMALLEST_SHARE = 0.7


class Line(NamedTuple):
    """A line of a text element, where the drawing program put it. Its `words` are markup."""

    words: str
    x: float
    y: float
    style: Mapping[str, str]


@dataclass(frozen=True)
class TextFrame:
    """`area` is in the card's units, and `transform` leads there from the space that the frame is drawn in."""

    words: str
    area: Area
    transform: str
    size: float
    font: Font
    across: Across
    down: Down
    capitals: bool
    # The width of the letters' outline, in type sizes.
    outline: float

    def draw(self, canvas: Canvas, markup: Markup, fill: str, stroke: str | None) -> None:
        text = markup.read(self.words)
        if self.capitals:
            text = tuple(span._replace(text=span.text.upper()) for span in text)
        with canvas.group(transform=self.transform, fill_rule="nonzero", stroke_linejoin="round"):
            canvas.write(
                text,
                self.area,
                self.size,
                fill,
                font=self.font,
                align=self.across,
                down=self.down,
                halo=stroke,
                halo_width=self.outline,
                smallest=min(SMALLEST_TYPE, SMALLEST_SHARE * self.size),
            )


def lines_of(part: Part) -> list[Line]:
    lines: list[Line] = []
    x, y, is_new = part.node.length("x"), part.node.length("y"), True
    # Inkscape ends a line that it wrapped with a space, and one that the designer broke with a line break.
    is_broken = False
    for piece, each in pieces_of(part):
        if piece is None:
            node = each.node
            below = node.length("y", y) + (node.length("dy") if "x" in node.attributes else 0)
            is_new |= below != y or node.tag == "flowPara"
            x, y = node.length("x", x) if is_new else x, below
            continue
        if is_new and piece.strip():
            if is_broken and lines:
                lines[-1] = lines[-1]._replace(words=lines[-1].words.rstrip())
            lines.append(Line(re.sub(r"\s+", " ", piece), x, y, each.style))
            is_new = False
        elif lines and not is_new:
            lines[-1] = lines[-1]._replace(words=lines[-1].words + emphasised(piece, each.style, lines[-1].style))
        is_broken = piece.endswith("\n")
    return lines


def pieces_of(part: Part) -> Iterator[tuple[str | None, Part]]:
    """Each run of letters with the element that styles it, and None where an element starts."""
    inner = iter(part.children)
    for child in part.node.children:
        if isinstance(child, Node):
            yield None, (each := next(inner))
            yield from pieces_of(each) if child.tag != "flowRegion" else ()
        else:
            yield child, part


def emphasised(words: str, style: Mapping[str, str], usual: Mapping[str, str]) -> str:
    words, own, others = re.sub(r"\s+", " ", words), font_of(style), font_of(usual)
    words = f"<b>{words}</b>" if own.weight > others.weight and words.strip() else words
    return f"<i>{words}</i>" if own.italic != others.italic and words.strip() else words


def joined(lines: Sequence[Line]) -> str:
    """Lines that a frame wraps afresh. One that was left empty parts two paragraphs."""
    words, size = lines[0].words, length_of(lines[0].style.get("font-size", ""), 16)
    for above, line in pairwise(lines):
        gap = "\n\n" if line.y - above.y > 1.8 * size else " " if above.words.endswith(" ") else "\n"
        words += gap + emphasised(line.words, line.style, lines[0].style)
    return words


def font_of(style: Mapping[str, str], title: bool = False) -> Font:
    weight, size = style.get("font-weight", ""), length_of(style.get("font-size", ""), 16) or 16
    spacing = style.get("letter-spacing", "")
    tracking = length_of(spacing.removesuffix("em")) * EM / (1 if spacing.endswith("em") else size)
    return Font(
        WEIGHTS.get(weight) or round(length_of(weight, 400)),
        italic=style.get("font-style", "").startswith(("italic", "oblique")),
        title=title,
        family=style.get("font-family", "").split(",")[0].strip("'\" "),
        tracking=round(max(-EM / 10, min(EM, tracking))),
    )


def text_frame(
    words: str, at: Part, style: Mapping[str, str], place: tuple[Area, Matrix], options: Sequence[str]
) -> TextFrame:
    """`at` is the element that gives the style, and in whose place the words are drawn."""
    area, turn = place
    size, unit = length_of(style.get("font-size", ""), 16) or 16, min(stretch_of(at.inner))
    is_prose, is_text = bool(PROSE.search(words)), at.node.tag in ("text", "flowRoot")
    aligned = ACROSS.get(style.get("text-align", "")) or ANCHORS.get(style.get("text-anchor", ""))
    return TextFrame(
        words,
        area,
        as_attribute(turn * ~at.outer),
        max(1, min(400, size * unit))
        if is_text or "font-size" in style
        else 15
        if is_prose
        else min(34, 0.8 * area.height),
        font_of(style if is_text or is_prose else {"font-weight": "700", **style}, "{name}" in words.lower()),
        next((ACROSS[word] for word in options if word in ACROSS), aligned or ("start" if is_text else "centre")),
        next((DOWN[word] for word in options if word in DOWN), "middle"),
        "capitals" in options or style.get("text-transform") == "uppercase",
        length_of(style.get("stroke-width", ""), 1) / size,
    )


def anchored(part: Part, line: Line) -> Line:
    """Figma gives only where a line starts, so one that its name aligns is anchored by the width of its words."""
    across = next((ACROSS[word] for word in part.orders.options if word in ACROSS), "left")
    if across == "left" or line.style.get("text-anchor", "start") != "start" or part.node.length("inline-size"):
        return line
    size = length_of(line.style.get("font-size", ""), 16) or 16
    block = fit((Span(line.words),), font_of(line.style), float("inf"), float("inf"), size, size)
    width = size * sum(each.width for each in block.lines)
    share, anchor = (0.5, "middle") if across == "centre" else (1, "end")
    return line._replace(x=line.x + share * width, style={**line.style, "text-anchor": anchor})


def unframed(part: Part, lines: Sequence[Line], card: Area, over: Iterable[Area]) -> Iterator[TextFrame]:
    """Fixed words stay where they are. A card's own have the element's width, or else the room up to the safe zone
    or to a shape that is drawn `over` it.
    """
    is_fixed = not any(PLACEHOLDER.search(line.words) for line in lines)
    for line in lines if is_fixed else [lines[0]._replace(words=joined(lines))]:
        (x, y, width, _), turn = unstretched(Area(line.x, line.y, part.node.length("inline-size"), 0), part.inner)
        size = length_of(line.style.get("font-size", ""), 16) * min(stretch_of(part.inner))
        safe = moved(card.inset(BLEED), ~turn)
        share = {"middle": 0.5, "end": 1}.get(line.style.get("text-anchor", ""), 0)
        boxes = [] if is_fixed else [moved(box, ~turn).inset(-size / 5, 0) for box in over]
        beside = [box for box in boxes if box.y < y and box.bottom > y - size * CAP_HEIGHT]
        left = max([safe.x, *(box.right for box in beside if box.right < x - size)])
        right = min([safe.right, *(box.x for box in beside if box.x > x + size)])
        room = [side / part for side, part in ((x - left, share), (right - x, 1 - share)) if part]
        width = ENDLESS if is_fixed else width or max(2 * size, min(room))
        is_centred = line.style.get("dominant-baseline") in ("middle", "central")
        top = y - size * (0.5 if is_centred else (1 + CAP_HEIGHT) / 2)
        runs_on = not is_fixed and (PROSE.search(line.words) or part.node.length("inline-size") or len(lines) > 1)
        start = x - share * width
        below = [box.y for box in boxes if box.y >= y and box.x < start + width and box.right > start]
        area = Area(start, top, width, max(size + 0.01, min([safe.bottom, *below]) - top if runs_on else 0))
        across = {0: "left" if is_fixed else "", 0.5: "centre", 1: "right"}[share]
        style = {key: value for key, value in line.style.items() if key != "text-align"}
        yield text_frame(line.words, part, style, (area, turn), [*part.orders.options, across, "top" * bool(runs_on)])


def draw_picture_frame(canvas: Canvas, face: Face, part: Part, column: str) -> None:
    """A card that has no picture gets one of ours with the option `drawn`, and a line drawing with `outline`."""
    picture, options = picture_in(canvas, face, column), part.orders.options
    if not picture and not {"drawn", "outline"} & set(options):
        return
    node = part.node
    outline = {
        key: value for key, value in node.attributes.items() if key not in ("id", "href", "display", "clip-path")
    }
    shape = Node("rect" if node.tag == "image" else node.tag, outline)
    area, turn = unstretched(bounds(node), part.inner)
    clip = canvas.define("clipPath", shape.svg())
    rounded = {"stroke": "none", "stroke_linejoin": "round", "stroke_linecap": "round"}
    with (
        canvas.group(clip_path=node.attributes.get("clip-path")),
        canvas.group(clip_path=f"url(#{clip})"),
        canvas.group(transform=as_attribute(turn * ~part.outer), **rounded),
    ):
        if picture:
            focus = (
                read_focus(" ".join(word for word in options if word not in ("picture", "drawn", "outline")))
                or USUAL_FOCUS
            )
            place_picture(canvas, picture, area, focus_of(face, focus) if column == "art" else focus)
        elif "outline" in options:
            outline_anything(canvas, area, face)
        else:
            illustrate_anything(canvas, area, face)
    # The picture would hide half of the frame's border.
    if part.style.get("stroke", "none") != "none" and node.tag != "image":
        canvas.add(f"{shape.opening(fill='none')}</{shape.tag}>")
