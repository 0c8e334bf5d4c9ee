"""Reading a designer's SVG as data. Only what draws is kept: no script, and nothing from outside its folder."""

from __future__ import annotations

import base64
import binascii
import posixpath
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from urllib.parse import unquote
from xml.parsers import expat

from cardwright.engine.errors import CardwrightError
from cardwright.faces.css import PROPERTIES, Rule, declarations, read_rules
from cardwright.faces.sizes import UNITS
from cardwright.sheets import limits
from cardwright.sheets.folders import Folder
from cardwright.sheets.imaging import data_uri, shrunk
from cardwright.sheets.pictures import SVG

SHAPES = frozenset({"rect", "circle", "ellipse", "path", "polygon", "polyline", "line"})
TEXTS = frozenset({"text", "tspan", "textPath", "flowRoot", "flowRegion", "flowPara", "flowSpan"})
DEFINITIONS = frozenset({"defs", "symbol", "marker", "clipPath", "mask", "pattern", "filter"})
FILTERS = "Blend ColorMatrix ComponentTransfer Composite DropShadow Flood FuncA FuncB FuncG FuncR GaussianBlur Merge"
KEPT = SHAPES | TEXTS | DEFINITIONS | {"svg", "g", "use", "image", "linearGradient", "radialGradient", "stop"}
KEPT |= {f"fe{name}" for name in f"{FILTERS} MergeNode Morphology Offset Turbulence DisplacementMap Tile".split()}
GROUPS = ("a", "switch")
UNDRAWN = ("title", "desc", "metadata", "style")
GEOMETRY = frozenset(
    """
    x y width height rx ry cx cy r fx fy x1 y1 x2 y2 dx dy d points transform viewBox preserveAspectRatio offset
    gradientUnits gradientTransform spreadMethod patternUnits patternContentUnits patternTransform clipPathUnits
    maskUnits maskContentUnits markerUnits markerWidth markerHeight refX refY orient filterUnits primitiveUnits in
    in2 result mode type values operator k1 k2 k3 k4 stdDeviation radius scale seed baseFrequency numOctaves
    xChannelSelector yChannelSelector tableValues slope intercept amplitude exponent
    """.split()  # noqa: SIM905
)
REFERENCE = re.compile(r"""url\(\s*["']?#([^"')\s]+)["']?\s*\)""")
LENGTH = re.compile(r"\s*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d\d?)?)([a-z]*|%)")
PIXELS = {unit: units * 0.96 for unit, units in UNITS.items()} | {"pc": 16, "em": 16}
MOST_NODES = 50_000
DEEPEST = 60
# A picture in a drawing is shrunk to the height of a tarot card at 300 dots an inch, and to so many bytes.
PICTURE_SIDE, PICTURE_BYTES = 1500, 1_500_000
# A filter takes as long as very many shapes, and these settings of one could make it take for ever.
FILTER_WORK = 200
FILTER_LIMITS = {"numOctaves": 8, "radius": 30}


@dataclass(eq=False)
class Node:
    """An element, with its styles among its `attributes`. Only text has strings among its `children`."""

    tag: str
    attributes: dict[str, str]
    # Its layer name, or else its id.
    name: str = ""
    children: list[Node | str] = field(default_factory=list)

    def nodes(self) -> list[Node]:
        return [child for child in self.children if isinstance(child, Node)]

    def walk(self) -> Iterator[Node]:
        yield self
        for node in self.nodes():
            yield from node.walk()

    def length(self, name: str, default: float = 0) -> float:
        return length_of(self.attributes.get(name, ""), default)

    def opening(self, **changes: str) -> str:
        written = "".join(f' {name}="{escape(value)}"' for name, value in (self.attributes | changes).items() if value)
        return f"<{self.tag}{written}>"

    def svg(self) -> str:
        """Without its text, which only a template sets."""
        return "" if self.tag in TEXTS else f"{self.opening()}{''.join(map(Node.svg, self.nodes()))}</{self.tag}>"


@dataclass(frozen=True)
class Drawing:
    """`root` is a group. `scale` is the hundredths of an inch in one of its units, if the file gives a real size."""

    root: Node
    view: tuple[float, float, float, float]
    scale: float | None
    warnings: list[str]

    def losses(self) -> list[str]:
        """What it lacks when it is `nested`."""
        has_text = any(isinstance(each, str) and each.strip() for node in self.root.walk() for each in node.children)
        return self.warnings + ["text is left out. Convert it to paths."] * has_text

    def nested(self, place: str) -> str:
        """To lie within another drawing, at the attributes in `place`."""
        view = " ".join(f"{number:g}" for number in self.view)
        return f'<svg {place} viewBox="{view}" stroke-linejoin="miter" stroke-linecap="butt">{self.root.svg()}</svg>'


def length_of(text: str, default: float = 0) -> float:
    found = LENGTH.match(text)
    return float(found[1]) * PIXELS.get(found[2], 1) if found and found[2] != "%" else default


def read_drawing(data: bytes, name: str, folder: Folder, base: str = "", linked: bool = False) -> Drawing:
    """Its pictures are sought from `base` in `folder`. Raises CardwrightError, naming the file."""
    try:
        limits.check_size("It", len(data), limits.LARGEST_TEMPLATE)
        root = parse(data)
        cleaner = Cleaner(root, f"s{zlib.crc32(data):x}-", folder, base, linked)
        view, scale = page_of(root)
        group = cleaner.clean(root, view)
        assert group
        check_work(group)
    except CardwrightError as error:
        raise CardwrightError(f"{name}: {error}") from None
    style = {key: value for key, value in group.attributes.items() if key in PROPERTIES}
    return Drawing(Node("g", style, children=group.children), view, scale, list(dict.fromkeys(cleaner.warnings)))


def parse(data: bytes) -> Node:
    stack, count = [Node("", {})], 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal count
        limits.check_count("shapes", count := count + 1, MOST_NODES)
        limits.check_count("groups within groups", len(stack), DEEPEST)
        stack[-1].children.append(node := Node(tag.removeprefix("svg:"), attributes))
        stack.append(node)

    def refuse_entity(*_: object) -> None:
        raise CardwrightError("It defines XML entities. Export it again as plain SVG.")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, lambda _: stack.pop()
    parser.CharacterDataHandler, parser.EntityDeclHandler = lambda text: stack[-1].children.append(text), refuse_entity
    try:
        parser.Parse(data.lstrip(), True)
    except CardwrightError:
        raise
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise CardwrightError(f"It can't be read as SVG ({error}). Save it again as SVG, in UTF-8.") from None
    if (root := stack[0].nodes()[0]).tag != "svg":
        raise CardwrightError("It isn't an SVG drawing.")
    return root


def page_of(root: Node) -> tuple[tuple[float, float, float, float], float | None]:
    box = [length_of(number) for number in re.split(r"[\s,]+", root.attributes.get("viewBox", "").strip())]
    x, y, width, height = box if len(box) == 4 else (0, 0, root.length("width"), root.length("height"))
    if not (1e-3 < width < 1e7 and 1e-3 < height < 1e7):
        raise CardwrightError("It has no size. Give its page a width and a height.")
    is_real = root.attributes.get("width", "").strip()[-2:] in UNITS and root.length("width") > 0
    return (x, y, width, height), root.length("width") / 0.96 / width if is_real else None


class Cleaner:
    """Ids get a `prefix`, so that several drawings can share a card."""

    def __init__(self, root: Node, prefix: str, folder: Folder, base: str, linked: bool) -> None:
        self.prefix, self.folder, self.base, self.linked = prefix, folder, base, linked
        self.warnings: list[str] = []
        self.ids: dict[str, str] = {}
        self.embedded = 0
        sheets = ("".join(map(str, node.children)) for node in root.walk() if node.tag == "style")
        self.rules: list[Rule] = read_rules("\n".join(sheets), self.warnings)

    def clean(self, node: Node, view: tuple[float, float, float, float]) -> Node | None:
        tag, given = "g" if node.tag in GROUPS else node.tag, node.attributes
        if tag not in KEPT:
            if ":" not in tag and tag not in UNDRAWN:
                self.warnings.append(f"its <{tag[:30]}> is left out, since only shapes are drawn.")
            return None
        styles = {
            key: value for rule in self.rules if rule.matches(node.tag, given) for key, value in rule.styles.items()
        }
        values = given | styles | declarations(given.get("style", ""))
        attributes = {key: self.local(value) for key, value in values.items() if key in PROPERTIES or key in GEOMETRY}
        for side, whole in zip(("x", "y", "width", "height"), (*view[2:], *view[2:]), strict=True):
            if tag in ("rect", "image") and attributes.get(side, "").endswith("%"):
                attributes[side] = f"{length_of(attributes[side][:-1]) * whole / 100:g}"
        for key in FILTER_LIMITS.keys() & attributes.keys():
            attributes[key] = f"{min(length_of(attributes[key]), FILTER_LIMITS[key]):g}"
        if "id" in given:
            attributes["id"] = self.id_for(given["id"])
        name = given.get("inkscape:label") or given.get("data-name") or given.get("serif:id") or given.get("id", "")
        clean = Node(tag, attributes, name.strip())
        link = next((value.strip() for key, value in given.items() if key.rpartition(":")[2] == "href"), "")
        if tag == "image":
            return self.image(clean, link)
        if link and node.tag != "a":
            if not link.startswith("#"):
                raise outside(link)
            attributes["href"] = f"#{self.id_for(link[1:])}"
        for child in node.children:
            if kept := self.clean(child, view) if isinstance(child, Node) else tag in TEXTS and child:
                clean.children.append(kept)
        return clean

    def id_for(self, name: str) -> str:
        return self.ids.setdefault(name, f"{self.prefix}{len(self.ids)}")

    def local(self, value: str) -> str:
        if re.search(r"(?i)url|\\", REFERENCE.sub("", value)) and "(" in value:
            raise outside(value)
        return REFERENCE.sub(lambda found: f"url(#{self.id_for(found[1])})", value.strip())

    def image(self, node: Node, link: str) -> Node:
        if not link:
            return node
        if link.startswith("data:"):
            name, data = "in it", embedded(link)
        elif re.match(r"(?i)[a-z][a-z0-9+.-]*:|[/\\]", link):
            raise outside(link)
        elif (found := self.folder.read(name := posixpath.join(self.base, unquote(link)))) is None:
            raise CardwrightError(f"It links to {link[:60]}, which isn't there. Embed it.")
        else:
            data = found
        if link.startswith("data:image/svg") or name.lower().endswith(".svg"):
            if self.linked:
                raise CardwrightError("It is linked from a drawing, so it can't link to another.")
            inner = read_drawing(data, name, self.folder, posixpath.dirname(name), linked=True)
            file = inner.nested('xmlns="http://www.w3.org/2000/svg"').encode()
            node.attributes["href"] = data_uri(SVG, file)
            self.warnings += [f"in a picture, {loss}" for loss in inner.losses()]
        else:
            node.attributes["href"] = shrunk(data, name, PICTURE_SIDE, PICTURE_BYTES)
        self.embedded += len(node.attributes["href"])
        limits.check_size("With its pictures, it", self.embedded, limits.LARGEST_TEMPLATE)
        return node


def embedded(uri: str) -> bytes:
    kind, _, data = uri.partition(",")
    try:
        return base64.b64decode(unquote(data)) if kind.endswith("base64") else unquote(data).encode()
    except (binascii.Error, ValueError):
        raise CardwrightError("A picture in it is damaged.") from None


def outside(link: str) -> CardwrightError:
    return CardwrightError(f"It links to {link[:60]}, outside its folder. Embed that, or link to a copy beside it.")


def check_work(root: Node) -> None:
    """Clones of clones can make a small file endless to draw."""
    by_id = {node.attributes["id"]: node for node in root.walk() if "id" in node.attributes}
    sizes: dict[Node, int] = {}

    def size(node: Node, depth: int) -> int:
        limits.check_count("clones within clones", depth, 2 * DEEPEST)
        if node not in sizes:
            names = [name for value in node.attributes.values() for name in REFERENCE.findall(value)]
            linked = [by_id[name] for name in (*names, node.attributes.get("href", "")[1:]) if name in by_id]
            own = FILTER_WORK if "filter" in node.attributes or node.tag.startswith("fe") else 1
            sizes[node] = own + sum(size(each, depth + 1) for each in (*node.nodes(), *linked))
            limits.check_count("shapes, counting clones and filters", sizes[node], 4 * MOST_NODES)
        return sizes[node]

    size(root, 0)
