"""Where a template's parts lie on the card."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import hypot

from svgelements import Matrix, Path

from cardwright.engine.errors import CardwrightError
from cardwright.faces.canvas import BLEED, Area
from cardwright.faces.sizes import POKER, SIZES, Size, checked
from cardwright.faces.svg import DEFINITIONS, Drawing, Node
from cardwright.faces.templates.names import Orders, read_name

INHERITED = ("fill", "stroke", "color", "font", "letter", "text", "dominant")
GEOMETRY_ERRORS = (ValueError, IndexError, TypeError, AttributeError, ArithmeticError)


@dataclass(eq=False)
class Part:
    """A node in its place. `outer` and `inner` lead to the card from its parent's space and from its own."""

    node: Node
    orders: Orders
    outer: Matrix
    inner: Matrix
    style: Mapping[str, str]
    children: list[Part]
    is_drawn: bool

    def walk(self) -> Iterator[Part]:
        yield self
        for child in self.children:
            yield from child.walk()


def parts_of(node: Node, outer: Matrix, inherited: Mapping[str, str], is_drawn: bool = True) -> Part:
    try:
        inner = Matrix(node.attributes.get("transform", "")) * outer
        # A length with a unit is left unresolved, and is no number.
        float(inner.e + inner.f)
    except GEOMETRY_ERRORS:
        raise CardwrightError(f"The transform of {node.name or node.tag} can't be read.") from None
    style = {**inherited, **{key: value for key, value in node.attributes.items() if key.startswith(INHERITED)}}
    is_drawn = is_drawn and node.tag not in DEFINITIONS
    children = [parts_of(child, inner, style, is_drawn) for child in node.nodes()]
    return Part(node, read_name(node.name) if is_drawn else Orders(), outer, inner, style, children, is_drawn)


def bounds(node: Node) -> Area:
    """In its own space."""
    if node.tag in ("rect", "image"):
        return Area(*map(node.length, Area._fields))
    if node.tag in ("circle", "ellipse"):
        across, down = (2 * node.length(radius, node.length("r")) for radius in ("rx", "ry"))
        return Area.around(node.length("cx"), node.length("cy"), across, down)
    try:
        left, top, right, bottom = Path(node.attributes.get("d") or f"M{node.attributes.get('points')}").bbox()
    except GEOMETRY_ERRORS:
        raise CardwrightError(f"The shape of {node.name or node.tag} can't be read, so it can't be a frame.") from None
    return Area(left, top, right - left, bottom - top)


def moved(area: Area, matrix: Matrix) -> Area:
    """The upright box around an area, once it is transformed."""
    corners = [matrix.point_in_matrix_space((x, y)) for x in (area.x, area.right) for y in (area.y, area.bottom)]
    xs, ys = [corner.x for corner in corners], [corner.y for corner in corners]
    return Area(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def stretch_of(matrix: Matrix) -> tuple[float, float]:
    return hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d)


def unstretched(area: Area, matrix: Matrix) -> tuple[Area, Matrix]:
    """The same place, in the card's own units, so that what is put there keeps its proportions."""
    across, down = stretch_of(matrix)
    turn = Matrix(matrix.a / across, matrix.b / across, matrix.c / down, matrix.d / down, matrix.e, matrix.f)
    return Area(area.x * across, area.y * down, area.width * across, area.height * down), turn


def is_flat(matrix: Matrix) -> bool:
    return not 1e-12 < abs(matrix.determinant) < 1e12


def as_attribute(matrix: Matrix) -> str:
    return f"matrix({' '.join(f'{getattr(matrix, name):.6g}' for name in 'abcdef')})"


def trim_of(drawing: Drawing) -> tuple[Area, Size]:
    """The card within the page, and its real size. That is the shape called `trim`, or the page without any bleed."""
    parts = parts_of(drawing.root, Matrix(), {}).walk()
    marked = next((part for part in parts if part.orders.is_called("trim") and part.node.tag in ("rect", "path")), None)
    area = moved(bounds(marked.node), marked.inner) if marked else Area(*drawing.view)
    if min(area.width, area.height) <= 0:
        raise CardwrightError("Its trim has no size.")
    known = [turned for size in SIZES.values() for turned in (size, size.landscape())]
    for bleed in (0,) if marked else (0, BLEED):
        for size in known:
            scale = drawing.scale or (size.width + 2 * bleed) / area.width
            if all(abs(side * scale - 2 * bleed - wanted) < 0.3 for side, wanted in zip(area[2:], size, strict=True)):
                return area.inset(bleed / scale), size
    # Pixels say nothing of the real size, so it is as wide as a poker card.
    scale = drawing.scale or POKER.width / min(area.width, area.height)
    return area, checked(Size(area.width * scale, area.height * scale))


def into_bleed(part: Part, card: Area) -> Area:
    """An upright rectangle's bounds, with each side that lies on the card's edge moved out into the bleed."""
    if part.inner.b or part.inner.c or is_flat(part.inner):
        return bounds(part.node)
    area = moved(bounds(part.node), part.inner)
    edges = zip((area.x, area.y, area.right, area.bottom), (0, 0, card.right, card.bottom), (-1, -1, 1, 1), strict=True)
    left, top, right, bottom = (side + out * BLEED * (abs(side - edge) < 0.6) for side, edge, out in edges)
    return moved(Area(left, top, right - left, bottom - top), ~part.inner)
