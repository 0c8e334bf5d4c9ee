"""The drawings that generated art is put together from, and finding the one that a card's name calls for.

Each file in drawings/ is a sheet of SVG groups, centred on their origins and about 100 across. A group's id and
its `data-words` are the words that call for it, and `var(--main)` and the like are coloured from a palette.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple, TypeVar
from xml.etree import ElementTree

from cardwright.faces.canvas import INK, Canvas, attributes
from cardwright.faces.colours import darker, lighter

T = TypeVar("T")
# A shorter word turns up inside others by accident, as "rat" does in "Aristocrat".
SHORTEST_STEM = 4


class Palette(NamedTuple):
    main: str = "#8fbf5a"
    accent: str = "#ffcb3d"
    cloth: str = "#3f6fd1"
    hair: str = "#6b3f26"


@dataclass(frozen=True)
class Part:
    name: str
    sheet: str
    notes: Mapping[str, str]
    svg: str

    def numbers(self, note: str) -> list[float]:
        return [float(number) for number in self.notes.get(note, "").split()]

    def draw(self, canvas: Canvas, palette: Palette) -> None:
        """Draw at the origin, which must be `inked`."""
        main, cloth = palette.main, palette.cloth
        shades = {"dark": darker(main, 0.3), "light": lighter(main, 0.6), "lining": darker(cloth, 0.35)}
        colours = palette._asdict() | shades
        canvas.add(re.sub(r"var\(--(\w+)\)", lambda match: colours[match[1]], self.svg))


def inked(canvas: Canvas, x: float, y: float, scale: float = 1, turn: float = 0) -> AbstractContextManager[None]:
    """Move the origin, and outline what is drawn there."""
    return canvas.at(x, y, scale, turn, stroke=INK, stroke_width=3)


@cache
def all_parts() -> dict[str, Part]:
    parts = {}
    for path in sorted(Path(__file__).with_name("drawings").glob("*.svg")):
        for group in ElementTree.parse(path).getroot():
            notes = {key.removeprefix("data-"): value for key, value in group.items() if key.startswith("data-")}
            svg = "".join(f"<path{attributes(**shape.attrib)}/>" for shape in group)
            parts[group.attrib["id"]] = Part(group.attrib["id"], path.stem, notes, svg)
    return parts


def part(name: str) -> Part:
    return all_parts()[name]


def icon_names() -> dict[str, Part]:
    return index("gear", "forces", "gems")


@lru_cache(maxsize=256)
def icon_called(word: str) -> str | None:
    """One of our drawings of things, as SVG to set among words."""
    known = icon_names()
    if not (found := known.get(word.casefold()) or known.get(word.casefold().removesuffix("s"))):
        return None
    canvas = Canvas()
    with canvas.group(stroke=INK, stroke_width=5.5, stroke_linejoin="round", stroke_linecap="round"):
        found.draw(canvas, Palette(main="#4f8fe6"))
    return "".join(canvas.parts)


def parts_in(*sheets: str) -> list[Part]:
    return [found for found in all_parts().values() if found.sheet in sheets]


@cache
def index(*sheets: str) -> dict[str, Part]:
    parts = parts_in(*sheets)
    synonyms = {word: found for found in parts for word in found.notes.get("words", "").split()}
    return synonyms | {found.name: found for found in parts}


def look_up(name: str, meanings: Mapping[str, T]) -> T | None:
    """What a name is about: its last known word, or else the end or start of one, as in "Frostfang".

    A phrase such as "of the Deep" counts least.
    """
    phrases = re.split(r"\b(?:of|from|in)\b|,", name.casefold())
    words = [word for phrase in phrases for word in reversed(re.findall(r"[^\W\d_]+", phrase))]
    for word in words:
        for form in (word, word.removesuffix("s"), word.removesuffix("es")):
            if form in meanings:
                return meanings[form]
    for word in (word.removesuffix("s") for word in words):
        lengths = range(len(word) - 1, SHORTEST_STEM - 1, -1)
        # One letter before a word makes another, as in "Wheat".
        for stem in [*(word[-length:] for length in lengths[1:]), *(word[:length] for length in lengths)]:
            if stem in meanings:
                return meanings[stem]
    return None


def by_word(table: Mapping[str, T]) -> dict[str, T]:
    """Spread a table whose keys each list several words."""
    return {word: value for words, value in table.items() for word in words.split()}
