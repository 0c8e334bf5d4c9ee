"""How a set's cards look, and the parts of a face that every style shares."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from random import Random
from typing import NamedTuple

from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.faces.canvas import INK, LAST_RESORT, SMALLEST_TYPE, Across, Area, Canvas
from cardwright.faces.fonts import Font
from cardwright.faces.lettering import SHRINK_STEP
from cardwright.faces.markup import Markup, Text, words_of
from cardwright.faces.parts import icon_called, icon_names
from cardwright.faces.sizes import POKER, Size
from cardwright.faces.supplies import NO_SUPPLIES, Supplies
from cardwright.sheets.grid import loose
from cardwright.sheets.layout import DRAFT, MAYBE_COPIES, PICTURE, Headings

# A sentence that opens with a heading, such as "Level 2:", starts a line.
HEADING = re.compile(r"(?<=\.) (?=(?:\*\*|<b>)?[A-Z]\w+(?: \d+)?:)")
# A keyword and its reminder, as in "Spy 2 (Peek at 2 cards.)"
REMINDER = re.compile(r"(?:(?<![^\n])|(?<=\. ))([A-Z][\w' -]{0,30}:?) (\([A-Z][^()]*[.!]\))")
# Flavour is left out before it pushes the rules below this size.
COMFORTABLE = 11.5
SMALLEST_ASIDE = 8.5
USUAL_HEADINGS = Headings(None)


@dataclass(frozen=True)
class Style:
    """Functions that draw on a canvas. Anything that touches the edge should run into the bleed.

    They draw a poker card, which is scaled to `size`, unless they are `flexible` and fill `canvas.card`. `back` is
    what a table shows. On paper, `back_of` may give each card its own.
    """

    front: Callable[[Canvas, Face], None]
    back: Callable[[Canvas], None]
    back_of: Callable[[Canvas, Face], None] | None = None
    size: Size = POKER
    flexible: bool = False
    supplies: Supplies = NO_SUPPLIES


class Passage(NamedTuple):
    """One of several texts that share a panel, at `share` of the panel's type size."""

    text: Text
    font: Font = Font.BODY
    share: float = 1
    opacity: float | None = None


def dice(face: Face) -> Random:
    """Random numbers that depend only on the card's name, so that it keeps its art when its numbers change."""
    return Random(face.name.casefold().encode(errors="replace"))


def column_called(name: str, columns: Iterable[str]) -> str | None:
    """The column that a designer means, by its header or by another for the same thing."""
    return column_among(name, tuple(columns))


@lru_cache(maxsize=4096)
def column_among(name: str, columns: tuple[str, ...]) -> str | None:
    spelled = {loose(column) or column: column for column in reversed(columns) if column not in (PICTURE, DRAFT)}
    usual = USUAL_HEADINGS.meaning(name)
    meant = usual[1].name if usual else "count" if loose(name) in MAYBE_COPIES else None
    return spelled.get(loose(name) or name) or (meant if meant in columns else None)


def value_of(face: Face, name: str) -> str | None:
    column = column_called(name, face.columns)
    return None if column is None else face.word(column)


def markup_for(canvas: Canvas, face: Face, value: Callable[[str], str | None] | None = None) -> Markup:
    """A designer's icon comes before our drawing of the same name."""

    def icon(name: str) -> str | None:
        try:
            found = canvas.supplies.icon(name) or icon_called(name)
        except CardwrightError as error:
            canvas.warn(f"the icon {name} can't be used. {error}")
            return None
        for loss in canvas.supplies.losses.get(name, ()):
            canvas.warn(f"in the icon {name}, {loss}")
        return found

    def column(name: str) -> str | None:
        # Card is another header for the name, but "Draw 1 {card}" means the icon.
        return None if name.lower() == "card" else value(name) if value else value_of(face, name)

    def nearest(name: str) -> str:
        columns = get_close_matches(name.lower(), face.columns, 1, 0.75)
        return "".join(columns or get_close_matches(name.lower(), icon_names(), 1, 0.87))

    return Markup(column, icon, canvas.warn, nearest)


def write_rules(canvas: Canvas, face: Face, area: Area, size: float = 19, colour: str = INK) -> None:
    """The card's text, with its flavour below if there is room."""
    markup = markup_for(canvas, face)
    rules = Passage(markup.read(REMINDER.sub(r"<b>\1</b> <i>\2</i>", HEADING.sub("\n", face.word("text")))))
    flavour = Passage(markup.read(face.word("flavour")), Font.ITALIC, 0.68 if rules.text else 0.82, 0.75)
    if rules.text and flavour.text and shared_size(canvas, [rules, flavour], area, size) < COMFORTABLE:
        canvas.warn("its flavour is left out, since it would crowd the rules. Shorten one of them.")
        flavour = Passage(())
    write_passages(canvas, [rules, flavour], area, size, colour)


def write_passages(
    canvas: Canvas, passages: Sequence[Passage], area: Area, size: float, colour: str = INK, align: Across = "centre"
) -> None:
    """One below another, shrunk together until all fit."""
    passages = [passage for passage in passages if words_of(passage.text)]
    size = shared_size(canvas, passages, area, size)
    depths = depths_of(canvas, passages, area, size)
    gaps = size / 2 * (len(passages) - 1)
    # If they overrun even so, each is cut short by its share.
    squeeze = min(1, (area.height - gaps) / max(1, sum(depths)))
    gap = min(size, size / 2 + (area.height - gaps - squeeze * sum(depths)) / 4)
    y = area.centre[1] - (squeeze * sum(depths) + gap * (len(passages) - 1)) / 2
    for passage, depth in zip(passages, depths, strict=True):
        with canvas.group(fill_opacity=passage.opacity):
            room = area._replace(y=y, height=squeeze * depth + 0.01)
            # Anything smaller is left for the canvas to find, so that it warns.
            wanted = max(SMALLEST_TYPE, size_of(passage, size))
            canvas.write(passage.text, room, wanted, colour, font=passage.font, align=align)
        y += squeeze * depth + gap


def shared_size(canvas: Canvas, passages: Sequence[Passage], area: Area, size: float) -> float:
    while size > LAST_RESORT:
        if sum(depths_of(canvas, passages, area, size)) + size / 2 * (len(passages) - 1) <= area.height:
            break
        size = max(LAST_RESORT, size * SHRINK_STEP)
    return size


def depths_of(canvas: Canvas, passages: Sequence[Passage], area: Area, size: float) -> list[float]:
    endless = area._replace(height=float("inf"))
    return [canvas.fit(passage.text, endless, size_of(passage, size), passage.font).depth for passage in passages]


def size_of(passage: Passage, size: float) -> float:
    return max(size * passage.share, min(size, SMALLEST_ASIDE))
