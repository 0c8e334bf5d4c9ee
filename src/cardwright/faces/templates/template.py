"""A designer's drawing, made ready to take the cards of one set."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property

from svgelements import Matrix

from cardwright.engine.face import Face
from cardwright.faces.canvas import INK, WHITE, Area, Canvas
from cardwright.faces.colours import colour_in, ink_on
from cardwright.faces.fonts import OUR_FAMILY
from cardwright.faces.markup import PLACEHOLDER
from cardwright.faces.placing import Plan
from cardwright.faces.sizes import Size
from cardwright.faces.style import markup_for
from cardwright.faces.svg import REFERENCE, SHAPES, Drawing
from cardwright.faces.templates import frames
from cardwright.faces.templates.geometry import (
    Part,
    around,
    as_attribute,
    bounds,
    fitted,
    into_bleed,
    is_flat,
    moved,
    spread,
    trim_of,
    unstretched,
)
from cardwright.faces.templates.names import Paint
from cardwright.faces.templates.values import Values, key_for
from cardwright.sheets import limits
from cardwright.sheets.grid import loose

MOST_FRAMES = 300
TEXTS = ("text", "flowRoot")
# Shapes that only mark a place.
GUIDES = ("trim", "frame", "safe", "safezone", "guide", "guides")
# A4 and Letter, which a new drawing starts as.
PAPERS = ("210 × 297 mm", "216 × 279 mm")
ANY_SANS = ("", "sansserif", "sans", "sourcesans3", loose(OUR_FAMILY))


class Template:
    """It is stretched to `size`, but the words and pictures that it takes are not."""

    def __init__(self, drawing: Drawing, plan: Plan, size: Size) -> None:
        trim, self.drawn_at = trim_of(drawing)
        self.plan, self.card, self.warnings = plan, Area(0, 0, *size), list(drawing.warnings)
        self.root = fitted(drawing, trim, size)
        self.parts = [part for part in self.root.walk() if not is_flat(part.inner)]
        self.by_id = {part.node.attributes["id"]: part for part in self.parts if "id" in part.node.attributes}
        self.texts: dict[Part, list[frames.TextFrame]] = {}
        self.pictures: dict[Part, str] = {}
        # Under a fixed picture that reaches the edge, a copy that is stretched into the bleed.
        self.underlays: dict[Part, str] = {}
        self.find_frames()
        self.reach_into_bleed(moved(trim, self.root.outer))
        named = [name for each in self.texts.values() for frame in each for name in PLACEHOLDER.findall(frame.words)]
        self.values = Values(plan, {key for name in (*named, *self.pictures.values()) if (key := key_for(name, plan))})
        self.moves = {
            part: move
            for group in self.parts
            if group.orders.is_called("spread")
            for part, move in spread(group.children, list(filter(self.is_ever_shown, group.children)))
        }
        steering = [name for part in self.parts for name in part.orders.steered_by()]
        self.steered_by = {key_for(name, plan) for name in steering}
        self.warnings += [
            f"it asks for a column called {name}, and there is none."
            for name in dict.fromkeys(steering)
            if not key_for(name, plan)
        ]
        if str(self.drawn_at) in PAPERS:
            self.warnings.append("its page is a sheet of paper. Resize it to the card, or name a rectangle trim.")
        if any(part.node.tag == "textPath" for part in self.parts):
            self.warnings.append("its text on a path is set straight. Convert that text to a path.")

    @property
    def is_made_to_stretch(self) -> bool:
        return any(part.orders.keeps_shape for part in self.parts)

    @property
    def leaves_art_empty(self) -> bool:
        """On the cards that lack a picture, in a set that has some."""
        options = [part.orders.options for part, column in self.pictures.items() if column == "art"]
        is_plain = any({"drawn", "outline"}.isdisjoint(each) for each in options)
        return is_plain and bool(self.plan.cells.get("art")) and self.plan.columns("picture") == ["art"]

    def is_ever_shown(self, part: Part) -> bool:
        return all(each.negated or self.values.is_in_set(each.column) for each in part.orders.conditions)

    def families(self) -> set[str]:
        """The fonts that it names, other than ours."""
        return {
            each.font.family for text in self.texts.values() for each in text if loose(each.font.family) not in ANY_SANS
        }

    def column_of(self, part: Part) -> str | None:
        # Card is another word for name, but in a drawing it means the whole.
        return (
            key_for(part.orders.subject, self.plan)
            if part.orders.subject and not part.orders.is_called("card", "back", "tint", "badges", "spread")
            else None
        )

    def find_frames(self) -> None:
        for group in (part for part in self.parts if part.node.tag == "g" and self.column_of(part)):
            self.hand_name_down(group)
        shapes = {
            part: column
            for part in self.parts
            if part.node.tag in (*SHAPES, "image") and (column := self.column_of(part))
        }
        for part, column in list(shapes.items()):
            if column == "art" or part.node.tag == "image" or "picture" in part.orders.options:
                self.pictures[part] = shapes.pop(part)
        lines = {part: found for part in self.parts if part.node.tag in TEXTS and (found := frames.lines_of(part))}
        limits.check_count("texts and frames", len(lines) + len(shapes), MOST_FRAMES)
        asked = {
            key_for(name, self.plan) for each in lines.values() for name in PLACEHOLDER.findall(frames.joined(each))
        }
        self.lettered = {part: drawn[0].style for part, drawn in lines.items()}
        taken = set()
        for part, drawn in lines.items():
            column, words, own = self.column_of(part), frames.joined(drawn), drawn
            # Figma names a text after its words, so Cost may be only the label of a frame for the cost.
            is_label = loose(words) == loose(part.orders.subject) and (
                column in asked
                or any(
                    self.column_of(other) == column and other is not part
                    for other in self.parts
                    if other.node.tag != "g"
                )
            )
            if column and not PLACEHOLDER.search(words) and not is_label:
                own = [own[0]._replace(words=f"{{{column}}}")]
            if frame := self.frame_for(part, own, shapes):
                taken.add(frame)
                options = (*part.orders.options, *frame.orders.options, "top" * (not frame.is_drawn))
                place = unstretched(bounds(frame.node), frame.inner)
                self.texts[part] = [frames.text_frame(frames.joined(own), part, own[0].style, place, options)]
            else:
                first = frames.anchored(part, drawn[0])._replace(words=own[0].words)
                rest = [frames.anchored(part, line) for line in own[1:]]
                self.texts[part] = list(frames.unframed(part, [first, *rest], self.card, self.shapes_over(part)))
        for part, column in shapes.items():
            if part not in taken:
                area, turn = unstretched(bounds(part.node), part.inner)
                padded = area.inset(min(4, area.height / 10) * (part.style.get("fill") != "none"))
                self.texts[part] = [
                    frames.text_frame(f"{{{column}}}", part, part.style, (padded, turn), part.orders.options)
                ]

    @cached_property
    def solids(self) -> list[tuple[int, Area]]:
        """The topmost filled shapes, each with its place among the parts and its box."""
        guides = {each for part in self.parts if part.orders.is_called(*GUIDES) for each in part.walk()}
        filled = [
            (at, part)
            for at, part in enumerate(self.parts)
            if part.node.tag in (*SHAPES, "image") and part.style.get("fill") != "none" and part not in guides
        ]
        return [(at, box) for at, part in filled[-MOST_FRAMES:] if (box := around(part))]

    def shapes_over(self, text: Part) -> Iterator[Area]:
        """Those that would hide its words."""
        place = self.parts.index(text)
        yield from (box for at, box in self.solids if at > place)

    def hand_name_down(self, group: Part) -> None:
        """A group that is named for a column means its one text, and its first shape."""
        inside = [part for part in group.walk() if part is not group and part.is_drawn]
        texts = [part for part in inside if part.node.tag in TEXTS]
        if len(texts) > 1 or any(self.column_of(part) not in (None, self.column_of(group)) for part in inside):
            return
        shapes = [part for part in inside if part.node.tag in (*SHAPES, "image") and not part.orders.is_called("frame")]
        for part in (*texts, *shapes[:1]) if texts or len(shapes) == 1 else ():
            part.orders = replace(part.orders, subject=group.orders.subject, options=group.orders.options)

    def frame_for(self, text: Part, lines: list[frames.Line], shapes: Mapping[Part, str]) -> Part | None:
        """The shape that it flows into, or one beside it called frame, or one around it named for its column."""
        flowed = REFERENCE.search(text.node.attributes.get("shape-inside", ""))
        region = (
            self.by_id.get(flowed[1])
            if flowed
            else next((each for each in text.walk() if each.node.tag in SHAPES), None)
        )
        if region and region.node.tag in SHAPES:
            # Such a shape is measured in the space of the text.
            inner = Matrix(region.node.attributes.get("transform", "")) * text.inner
            return None if is_flat(inner) else replace(region, inner=inner, is_drawn=False)
        siblings = next(part.children for part in self.root.walk() if text in part.children)
        before = reversed(siblings[: siblings.index(text)])
        marked = [part for part in (*before, *siblings) if part.orders.is_called("frame") and part.node.tag in SHAPES]
        columns = {key_for(name, self.plan) for name in PLACEHOLDER.findall(frames.joined(lines))}
        x, y = text.inner.point_in_matrix_space((lines[0].x, lines[0].y))
        for part in (*marked, *(part for part, column in shapes.items() if column in columns)):
            box = moved(bounds(part.node), part.inner).inset(-3)
            if box.x <= x <= box.right and box.y <= y <= box.bottom and not is_flat(part.inner):
                return part
        return None

    def reach_into_bleed(self, trim: Area) -> None:
        """A rectangle that ends at the card's edge would leave a white line where the cut misses."""
        clips = [child for part in self.parts if part.node.tag == "clipPath" for child in part.children]
        for part in self.parts:
            is_fill = part.style.get("stroke", "none") == "none" and (part.is_drawn or part in clips)
            if is_fill and part.node.tag in ("rect", "image"):
                wider = into_bleed(part, trim, self.card)
                sides = {side: f"{length:.6g}" for side, length in wider._asdict().items()}
                if part.node.tag == "rect" or part in self.pictures:
                    part.node.attributes |= sides
                elif wider.width > 1.01 * bounds(part.node).width:
                    under = part.node.opening(id="", preserveAspectRatio="none", **sides)
                    self.underlays[part] = f"{under}</image>"

    def draw(self, canvas: Canvas, face: Face) -> None:
        with canvas.group(transform=as_attribute(self.root.outer), stroke_linejoin="miter", stroke_linecap="butt"):
            self.draw_part(canvas, face, self.root, {})

    def draw_part(self, canvas: Canvas, face: Face, part: Part, paints: Mapping[str, Paint]) -> None:
        node, orders = part.node, part.orders
        if orders.is_called(*GUIDES) or not all(
            each.holds(self.values.of(face, each.column) or "") for each in orders.conditions
        ):
            return
        # A part that a column shows may be hidden in the drawing, to keep it out of the way.
        changes = {"display": ""} if orders.conditions else {}
        if node.attributes.get("display") == "none" and not changes and part.is_drawn:
            return
        paints = orders.paints if node.tag in TEXTS else {**paints, **orders.paints}
        for name, paint in paints.items():
            colour = paint.colour(self.values.of(face, paint.column) or "", self.plan)
            if colour and (name in orders.paints or part.style.get(name, "none" if name == "stroke" else "") != "none"):
                changes[name] = colour
        if node.tag not in TEXTS and not (node.tag == "image" and part in self.pictures):
            canvas.add(self.underlays.get(part, "") + node.opening(**changes))
            for child in part.children:
                with canvas.group(transform=self.moves[child]) if child in self.moves else nullcontext():
                    self.draw_part(canvas, face, child, paints)
            canvas.add(f"</{node.tag}>")
        if part in self.pictures and (self.plan.has_picture or self.pictures[part] != "art"):
            column = self.pictures[part]
            chosen = next(iter(self.plan.columns("picture")), column) if column == "art" else column
            frames.draw_picture_frame(canvas, face, part, chosen)
        for frame in self.texts.get(part, ()):
            fill, stroke = self.inks(part, changes)
            with canvas.group(opacity=node.attributes.get("opacity") if node.tag in TEXTS else None):
                frame.draw(canvas, markup_for(canvas, face, lambda name: self.values.of(face, name)), fill, stroke)

    def inks(self, part: Part, changes: Mapping[str, str]) -> tuple[str, str | None]:
        """The colours of a frame's letters and of their outline. A bare shape's stand out from what is behind them."""
        if part.node.tag in TEXTS:
            style = {**self.lettered[part], **changes}
            return self.flat(style.get("fill", "black")) or INK, self.flat(style.get("stroke", ""))
        x, y = moved(bounds(part.node), part.inner).centre
        behind = WHITE
        for other in self.parts[: self.parts.index(part) + 1]:
            if other.is_drawn and (other.node.tag in ("rect", "circle", "ellipse") or other is part):
                box = moved(bounds(other.node), other.inner)
                if box.x <= x <= box.right and box.y <= y <= box.bottom and not other.orders.is_called(*GUIDES):
                    behind = self.flat(other.style.get("fill", "black")) or behind
        return ink_on(changes.get("fill", behind)), None

    def flat(self, paint: str) -> str | None:
        """A paint as one colour: a gradient gives its first."""
        found = REFERENCE.search(paint)
        gradient = self.by_id.get(found[1]) if found else None
        if gradient and not gradient.children:
            gradient = self.by_id.get(gradient.node.attributes.get("href", "")[1:])
        stops = [stop.node.attributes.get("stop-color", "") for stop in gradient.children] if gradient else []
        return colour_in(stops[0] if stops else paint)
