"""Where a template's parts lie on the card."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from math import hypot

from svgelements import Matrix, Path

from cardwright.engine.errors import CardwrightError
from cardwright.faces.canvas import BLEED, Area
from cardwright.faces.sizes import POKER, SIZES, Size, checked
from cardwright.faces.svg import DEFINITIONS, SHAPES, Drawing, Node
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


def around(part: Part) -> Area | None:
    """The upright box around all its shapes."""
    boxes = []
    for each in part.walk():
        if each.is_drawn and each.node.tag in (*SHAPES, "image"):
            # A shape that can't be measured draws nothing, or only a line.
            with suppress(CardwrightError):
                boxes.append(moved(bounds(each.node), each.inner))
    if not boxes:
        return None
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Area(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


def marked(drawing: Drawing, *names: str) -> Area | None:
    parts = parts_of(drawing.root, Matrix(), {}).walk()
    found = next((part for part in parts if part.orders.is_called(*names) and part.node.tag in ("rect", "path")), None)
    return moved(bounds(found.node), found.inner) if found else None


def fitted(drawing: Drawing, trim: Area, size: Size) -> Part:
    """A copy of a drawing, stretched to a card. Any safe zone that it marks stays inside the card's."""
    across, down = size.width / trim.width, size.height / trim.height
    if safe := marked(drawing, "safe", "safezone"):
        across = min(across, (size.width - 2 * BLEED) / max(safe.width, 1e-6))
        down = min(down, (size.height - 2 * BLEED) / max(safe.height, 1e-6))
    x, y = trim.centre
    stretch = Matrix(across, 0, 0, down, size.width / 2 - x * across, size.height / 2 - y * down)
    root, scale = deepcopy(drawing.root), min(across, down)
    if abs(across / down - 1) > 1e-3:
        unstretch(parts_of(root, stretch, {}), scale / across, scale / down, Area(0, 0, *size))
    return parts_of(root, stretch, {})


def unstretch(part: Part, across: float, down: float, card: Area) -> None:
    """Narrow the parts that keep their shape. One that is near an edge stays near it, and one in the middle there."""
    if not part.orders.keeps_shape:
        for child in part.children:
            unstretch(child, across, down, card)
    elif not is_flat(part.outer) and (box := around(part)):
        x = box.x + box.width * min(1, max(0, box.x / max(1, card.width - box.width)))
        y = box.y + box.height * min(1, max(0, box.y / max(1, card.height - box.height)))
        narrowed = Matrix(across, 0, 0, down, x * (1 - across), y * (1 - down))
        part.node.attributes["transform"] = as_attribute(part.inner * narrowed * ~part.outer)


def spread(parts: Sequence[Part], kept: Sequence[Part]) -> Iterator[tuple[Part, str]]:
    """For those that are `kept`, the moves that space them evenly from the first part's place to the last's."""
    middles = {part: box.centre for part in parts if not is_flat(part.outer) and (box := around(part))}
    if len(kept := [part for part in kept if part in middles]) < 2:
        return
    first, *_, last = middles.values()
    for at, part in enumerate(kept):
        sides = zip(first, last, middles[part], strict=True)
        move = Matrix.translate(*(start + (end - start) * at / (len(kept) - 1) - now for start, end, now in sides))
        yield part, as_attribute(part.outer * move * ~part.outer)


def trim_of(drawing: Drawing) -> tuple[Area, Size]:
    """The card within the page, and its real size. That is the shape called `trim`, or the page without any bleed."""
    trim = marked(drawing, "trim")
    area = trim or Area(*drawing.view)
    if min(area.width, area.height) <= 0:
        raise CardwrightError("Its trim has no size.")
    known = [turned for size in SIZES.values() for turned in (size, size.landscape())]
    for bleed in (0,) if trim else (0, BLEED):
        for size in known:
            scale = drawing.scale or (size.width + 2 * bleed) / area.width
            if all(abs(side * scale - 2 * bleed - wanted) < 0.3 for side, wanted in zip(area[2:], size, strict=True)):
                return area.inset(bleed / scale), size
    # Pixels say nothing of the real size, so it is as wide as a poker card.
    scale = drawing.scale or POKER.width / min(area.width, area.height)
    return area, checked(Size(area.width * scale, area.height * scale))


def into_bleed(part: Part, trim: Area, card: Area) -> Area:
    """An upright rectangle's bounds, with each side that reaches the drawing's `trim` run out over the card's bleed."""
    if part.inner.b or part.inner.c or is_flat(part.inner):
        return bounds(part.node)
    area, near, far = moved(bounds(part.node), part.inner), trim.inset(0.6), card.inset(-BLEED)
    left = min(area.x, far.x) if area.x < near.x else area.x
    top = min(area.y, far.y) if area.y < near.y else area.y
    right = max(area.right, far.right) if area.right > near.right else area.right
    bottom = max(area.bottom, far.bottom) if area.bottom > near.bottom else area.bottom
    return moved(Area(left, top, right - left, bottom - top), ~part.inner)
