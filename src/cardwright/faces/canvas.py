"""The surface that a style draws a card on. A unit is a hundredth of an inch on a poker card."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from html import escape
from typing import Literal, NamedTuple

from cardwright.faces.lettering import CAP_HEIGHT, EM, Font, clean, depth, fit, measure, outline, shape

WIDTH = 250
HEIGHT = 350
# Print services cut this far inside the picture, and may miss by as much.
BLEED = 12.5
INK = "#1d1830"
WHITE = "#ffffff"
# About 5 points on paper.
SMALLEST_TYPE = 7

Attribute = str | float | None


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


class Canvas:
    """Shapes are drawn in order. Their keyword arguments are SVG attributes, such as `stroke_width=2`."""

    def __init__(self) -> None:
        self.ground = WHITE
        self.parts: list[str] = []
        self.definitions: dict[str, str] = {}
        # Every text written, the texts that had to be cut short, and the characters that the font lacks.
        self.texts: list[str] = []
        self.cut_short: list[str] = []
        self.foreign: set[str] = set()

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
        rest = f"{attributes(**values)}>{content}</{tag}>" if content else f"{attributes(**values)}/>"
        return self.definitions.setdefault(f'<{tag} id="{{}}"{rest}', f"d{len(self.definitions)}")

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

    def write(
        self,
        text: str,
        area: Area,
        size: float,
        colour: str = INK,
        *,
        font: Font = Font.BODY,
        align: Literal["left", "centre", "right"] = "centre",
        halo: str | None = None,
        smallest: float = SMALLEST_TYPE,
    ) -> None:
        """Wrap text and shrink it from `size` until it fits, midway down the area. `halo` outlines the letters."""
        text = clean(text)
        if not text:
            return
        block = fit(text, font, area.width, area.height, size, min(size, smallest), leading(font))
        self.texts.append(text)
        if not block.whole:
            self.cut_short.append(text)
        spread = depth(len(block.lines), block.size, leading(font)) - block.size
        scale = block.size / EM
        glyphs = []
        for row, line in enumerate(block.lines):
            spare = area.width / scale - measure(line, font) * EM
            indent = {"left": 0, "centre": spare / 2, "right": spare}[align]
            shift = f"translate({indent:.0f} {-row * leading(font) * EM:.0f})"
            glyphs.append(f'<g transform="{shift}">{self.glyphs(line, font)}</g>')
        baseline = area.centre[1] - spread / 2 + block.size * CAP_HEIGHT / 2
        place = f"matrix({scale:.5f} 0 0 {-scale:.5f} {short(area.x)} {short(baseline)})"
        with self.group(transform=place, fill=colour, stroke="none"):
            if halo:
                letters = self.define("g", "".join(glyphs))
                self.element("use", href=f"#{letters}", stroke=halo, stroke_width=220)
                self.element("use", href=f"#{letters}")
            else:
                self.parts += glyphs

    def glyphs(self, line: str, font: Font) -> str:
        uses = []
        for glyph in shape(line, font):
            if glyph.foreign:
                # Left to the viewer's own fonts, and held to the width that was allowed for it.
                self.foreign.update(glyph.foreign.replace(" ", ""))
                uses.append(
                    f'<text x="{glyph.x}" transform="scale(1 -1)" font-size="{EM}" font-family="sans-serif" '
                    f'textLength="{glyph.width}" lengthAdjust="spacingAndGlyphs">{escape(glyph.foreign)}</text>'
                )
            elif data := outline(glyph.number, font):
                uses.append(f'<use href="#{self.define("path", d=data)}" x="{glyph.x}"/>')
        return "".join(uses)

    def svg(self) -> str:
        defined = "".join(element.replace("{}", name, 1) for element, name in self.definitions.items())
        ground = f"<rect{attributes(**WITH_BLEED._asdict(), fill=self.ground)}/>"
        return f"<defs>{defined}</defs>{ground}{''.join(self.parts)}"


def leading(font: Font) -> float:
    return 1.0 if font is Font.TITLE else 1.14
