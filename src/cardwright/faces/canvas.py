"""The surface that a style draws a card on. A unit is a hundredth of an inch."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from html import escape
from typing import Literal, NamedTuple

from cardwright.faces.crops import Crop
from cardwright.faces.fonts import EM, Font
from cardwright.faces.lettering import CAP_HEIGHT, Block, fit
from cardwright.faces.markup import Span, Text, clean, words_of
from cardwright.faces.shaping import ICON_WIDTH, Piece, left_to_right, shape
from cardwright.faces.sizes import POKER, Size
from cardwright.faces.supplies import NO_SUPPLIES, Supplies

WIDTH, HEIGHT = 250, 350
# Print services cut this far inside the picture, and may miss by as much.
BLEED = 12.5
INK = "#1d1830"
WHITE = "#ffffff"
# About 5 points on paper, and the 4 that a text shrinks to, with a warning, before it is cut.
SMALLEST_TYPE, LAST_RESORT = 7, 5.5
POINTS_A_UNIT = 0.72

Attribute = str | float | None
# Text that runs right to left starts on the right.
Across = Literal["start", "left", "centre", "right"]
Down = Literal["top", "middle", "bottom"]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float | None = None) -> Area:
        down = across if down is None else down
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Area:
        return cls(x - width / 2, y - height / 2, width, height)


CARD = Area(0, 0, WIDTH, HEIGHT)
WITH_BLEED = CARD.inset(-BLEED)


def short(value: float) -> str:
    return f"{round(value, 2):g}"


def attributes(**values: Attribute) -> str:
    """SVG attributes, escaped. An underscore in a name is a hyphen, and None is left out."""
    return "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else short(value)}"'
        for name, value in values.items()
        if value is not None
    )


def definition(tag: str, content: str = "", /, **values: Attribute) -> str:
    """An element with a gap for its id."""
    rest = f"{attributes(**values)}>{content}</{tag}>" if content else f"{attributes(**values)}/>"
    return f'<{tag} id="{{}}"{rest}'


@lru_cache(maxsize=4096)
def glyph_path(outline: str) -> str:
    return definition("path", d=outline)


class Canvas:
    """Shapes are drawn in order. Their keyword arguments are SVG attributes, such as `stroke_width=2`."""

    def __init__(self, size: Size = POKER, supplies: Supplies = NO_SUPPLIES) -> None:
        self.card = Area(0, 0, *size)
        self.supplies = supplies
        self.ground = WHITE
        # How much larger than it is drawn the card is printed.
        self.scale = 1.0
        self.crops: list[Crop] = []
        self.parts: list[str] = []
        self.definitions: dict[str, str] = {}
        # Every text written, what the designer should know about this card, and the letters that no font has.
        self.texts: list[str] = []
        self.warnings: list[str] = []
        self.foreign: set[str] = set()

    def warn(self, message: str) -> None:
        if message not in self.warnings:
            self.warnings.append(message)

    def add(self, svg: str) -> None:
        """Add ready-made SVG, which must hold no text of a user's."""
        self.parts.append(svg)

    def element(self, tag: str, /, **values: Attribute) -> None:
        self.parts.append(f"<{tag}{attributes(**values)}/>")

    def fill(self, paint: str) -> None:
        """Set the ground, which lies under everything and runs into the bleed."""
        self.ground = paint

    def rect(self, area: Area, fill: str | None, radius: float | None = None, **more: Attribute) -> None:
        self.element("rect", **area._asdict(), rx=radius, fill=fill, **more)

    def circle(self, x: float, y: float, radius: float, fill: str | None, **more: Attribute) -> None:
        self.element("circle", cx=x, cy=y, r=radius, fill=fill, **more)

    def ellipse(self, x: float, y: float, across: float, down: float, fill: str | None, **more: Attribute) -> None:
        self.element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill, **more)

    def path(self, data: str, fill: str | None, **more: Attribute) -> None:
        self.element("path", d=data, fill=fill, **more)

    def line(self, data: str, colour: str, width: float, **more: Attribute) -> None:
        self.path(data, "none", stroke=colour, stroke_width=width, **more)

    @contextmanager
    def group(self, **values: Attribute) -> Iterator[None]:
        self.parts.append(f"<g{attributes(**values)}>")
        yield
        self.parts.append("</g>")

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, **more: Attribute
    ) -> AbstractContextManager[None]:
        """Draw with the origin at (x, y), scaled, and turned clockwise by degrees."""
        scaled = f"scale({scale:.4g})" if scale != 1 else ""
        turned = f"rotate({short(turn)})" if turn else ""
        return self.group(transform=f"translate({short(x)} {short(y)}){scaled}{turned}", **more)

    def within(self, area: Area, radius: float | None = None) -> AbstractContextManager[None]:
        """Draw only inside an area."""
        clip = self.define("clipPath", f"<rect{attributes(**area._asdict(), rx=radius)}/>")
        return self.group(clip_path=f"url(#{clip})")

    def define(self, tag: str, content: str = "", /, **values: Attribute) -> str:
        """The id of a definition, which is written once however often it is asked for."""
        return self.id_of(definition(tag, content, **values))

    def id_of(self, element: str) -> str:
        return self.definitions.setdefault(element, f"d{len(self.definitions)}")

    def gradient(self, *colours: str, direction: Literal["down", "across", "out"] = "down") -> str:
        """A paint that passes evenly through the colours."""
        stops = "".join(
            f"<stop{attributes(offset=at / (len(colours) - 1), stop_color=colour)}/>"
            for at, colour in enumerate(colours)
        )
        if direction == "out":
            return f"url(#{self.define('radialGradient', stops)})"
        return (
            f"url(#{self.define('linearGradient', stops, x2=int(direction == 'across'), y2=int(direction == 'down'))})"
        )

    def fit(self, text: Text, area: Area, size: float, font: Font, smallest: float = SMALLEST_TYPE) -> Block:
        return fit(text, font, max(1, area.width), area.height, size, min(size, smallest), self.supplies.fonts)

    def write(
        self,
        text: str | Text,
        area: Area,
        size: float,
        colour: str = INK,
        *,
        font: Font = Font.BODY,
        align: Across = "centre",
        down: Down = "middle",
        halo: str | None = None,
        halo_width: float = 0.22,
        smallest: float = SMALLEST_TYPE,
    ) -> None:
        """Wrap text and shrink it from `size` until it fits. A string is taken literally.

        `halo` outlines the letters, with a stroke of `halo_width` type sizes.
        """
        text = (Span(clean(text)),) if isinstance(text, str) else text
        if not (words := words_of(text)):
            return
        block = self.fit(text, area, size, font, smallest)
        self.texts.append(words)
        if not block.whole:
            block = self.fit(text, area, block.size, font, LAST_RESORT)
            start, end = (" ".join(part.split()) for part in (words[:30], words[-30:]))
            which = f"“{words}”" if len(words) <= 60 else f"the text from “{start}” to “{end}”"
            trouble = (
                f"fits only at {block.size * self.scale * POINTS_A_UNIT:.1f} points, which is hard to read"
                if block.whole
                else "doesn't fit even in the smallest type, so its end is cut"
            )
            self.warn(f"{which} {trouble}. Shorten it.")
        scale = block.size / EM
        glyphs, icons = [], []
        for line in block.lines:
            spare = area.width / scale - line.width * EM
            x = round(spare * {"start": line.right_to_left, "left": 0, "centre": 0.5, "right": 1}[align])
            y, uses = round(-line.drop * EM), list[str]()
            for piece in left_to_right(line.pieces):
                if piece.icon:
                    place = f"matrix(10 0 0 -10 {x + ICON_WIDTH // 2} {y + CAP_HEIGHT * EM / 2:.0f})"
                    icons.append(f'<use href="#{self.define("g", piece.icon)}" transform="{place}"/>')
                else:
                    uses += self.glyphs(piece, x)
                x += piece.width
            glyphs.append(f'<g transform="translate(0 {y})">{"".join(uses)}</g>')
        top = area.y + (area.height - block.depth) * {"top": 0, "middle": 0.5, "bottom": 1}[down]
        baseline = top + block.size * (1 + CAP_HEIGHT) / 2
        place = f"matrix({scale:.5f} 0 0 {-scale:.5f} {short(area.x)} {short(baseline)})"
        with self.group(transform=place, fill=colour, stroke="none"):
            if halo:
                letters = self.define("g", "".join(glyphs))
                self.element("use", href=f"#{letters}", stroke=halo, stroke_width=halo_width * EM)
                self.element("use", href=f"#{letters}")
            else:
                self.parts += glyphs
            self.parts += icons

    def title(self, text: str, area: Area, size: float, colour: str = WHITE, halo: str | None = None) -> None:
        """As `write`, in the lettering of names and numbers."""
        self.write(text, area, size, colour, font=Font.TITLE, halo=halo)

    def glyphs(self, piece: Piece, x: int) -> Iterator[str]:
        if piece.typeface is None:
            # Left to the viewer's own fonts, and held to the width that was allowed for it.
            self.foreign.update(piece.text)
            yield (
                f'<text x="{x}" transform="scale(1 -1)" font-size="{EM}" font-family="sans-serif" '
                f'textLength="{piece.width}" lengthAdjust="spacingAndGlyphs">{escape(piece.text)}</text>'
            )
            return
        for glyph in shape(piece)[0]:
            if data := piece.typeface.outline(glyph.number):
                rise = f' y="{glyph.y}"' if glyph.y else ""
                yield f'<use href="#{self.id_of(glyph_path(data))}" x="{x + glyph.x}"{rise}/>'

    def svg(self) -> str:
        defined = "".join(element.replace("{}", name, 1) for element, name in self.definitions.items())
        ground = f"<rect{attributes(**self.card.inset(-BLEED)._asdict(), fill=self.ground)}/>"
        return f"<defs>{defined}</defs>{ground}{''.join(self.parts)}"
