"""Which column of a set goes where on its cards: a first guess, and the designer's corrections."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from random import Random

from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.faces.colours import colour_in
from cardwright.faces.pictures import read_focus
from cardwright.faces.style import column_called
from cardwright.sheets.grid import loose
from cardwright.sheets.layout import DRAFT, PICTURE, is_private
from cardwright.sheets.pictures import FILE_NAME

PLACES = (
    "title",
    "type",
    "corner",
    "badge",
    "picture",
    "text",
    "detail",
    "flavour",
    "footer",
    "colour",
    "back",
    "private",
)
# These take one column each.
SINGLE = ("title", "corner", "picture", "colour", "back")
USUAL_PLACES = {"name": "title", "type": "type", "art": "picture", "text": "text", "flavour": "flavour"}
PLACE_BY_HEADER = {
    **dict.fromkeys(("subtype", "subtitle", "species"), "type"),
    **dict.fromkeys(("artist", "illustrator", "credit", "copyright", "set", "rarity", "pile"), "footer"),
    **dict.fromkeys(("back", "cardback", "backs"), "back"),
    **dict.fromkeys(("layout", "template"), "private"),
}
PRICES = ("cost", "mana", "manacost", "price", "energy")
# A number with a sign or a unit, or what stands in for one.
FIGURE = re.compile(r"(?=.*\d).{1,8}|[-+]?[XYZ*?∞]|(\{[^{}]+\} ?){1,3}")
LONGEST_BADGE = 8
SHORT_DETAIL = 45
TINTS = {
    "red": "#a8323a",
    "orange": "#c2621d",
    "yellow": "#b98a10",
    "green": "#2f7a48",
    "teal": "#17747d",
    "blue": "#2c5ca8",
    "purple": "#67409e",
    "pink": "#b03f7c",
    "brown": "#7a5236",
    "grey": "#586072",
}
# For a card that has no value where others do.
NO_TINT = "#6f6a62"
NAMED_TINTS = TINTS | {"gray": TINTS["grey"], "black": "#2b2833", "white": "#d9d4c5", "gold": "#b98a10"}


@dataclass(frozen=True)
class Plan:
    """One for a whole set, so that a column has the same place on every card."""

    places: Mapping[str, str]
    # The column whose values colour the cards, and what each column holds.
    tinted_by: str
    cells: Mapping[str, Sequence[str]]
    # The columns that were guessed to be private.
    withheld: Sequence[str]
    # The designer's own header, for a column that goes by another name.
    titles: Mapping[str, str] = field(default_factory=dict)
    tints: dict[str, dict[str, str]] = field(default_factory=dict)

    def label(self, column: str) -> str:
        title = self.titles.get(column, column)
        return title[:1].upper() + title[1:]

    def details(self, face: Face, columns: Sequence[str]) -> str:
        """As markup, in the order given. Short ones that come together share a line."""
        told = [f"<b>{self.label(column)}:</b> {face.word(column)}" for column in columns if face.word(column)]
        runs = groupby(told, key=lambda each: len(each) < SHORT_DETAIL)
        return "\n".join((" · " if are_short else "\n").join(run) for are_short, run in runs)

    @property
    def has_picture(self) -> bool:
        return self.places.get("art") != "private" or bool(self.columns("picture"))

    def columns(self, *places: str) -> list[str]:
        return [column for column, place in self.places.items() if place in places]

    def words(self, face: Face, place: str, between: str = " · ", but: Collection[str] = ()) -> str:
        return between.join(filter(None, (face.word(column) for column in self.columns(place) if column not in but)))

    def tint(self, face: Face) -> str:
        return self.tint_for(face.word(self.tinted_by), self.tinted_by)

    def tint_for(self, value: str, column: str) -> str:
        """One that the column's other values don't have, while there are enough to go round."""
        if not value and self.cells.get(column):
            return NO_TINT
        if column not in self.tints:
            self.tints[column] = tints_for(self.cells.get(column, ()))
        return self.tints[column].get(value) or tint_alone(value)


@lru_cache(maxsize=256)
def tint_alone(value: str) -> str:
    return tints_for([value])[value]


def plan_for(
    faces: Sequence[Face],
    chosen: Sequence[tuple[str, str]] = (),
    hidden: Collection[str] = (),
    titles: Mapping[str, str] | None = None,
) -> Plan:
    """`chosen` pairs columns with places. `hidden` columns are private unless chosen."""
    names = dict.fromkeys(name for face in faces for name in face.columns if name not in (PICTURE, DRAFT))
    cells = {name: [cell for face in faces if (cell := face.word(name))] for name in names}
    places = {name: "private" if name in hidden else guess(name, cells[name]) for name in names}
    price = next((name for name in names if places[name] == "badge" and loose(name) in PRICES), None)
    places |= {price: "corner"} if price else {}
    guessed = dict(places)
    asked = read_choices(chosen, names)
    for name, place in asked.items():
        if place in SINGLE:
            places |= {other: "badge" if place == "corner" else "private" for other in names if places[other] == place}
        # Columns that share a place come in the order asked for.
        places = {other: at for other, at in places.items() if other != name} | {name: place}
    withheld = [name for name in names if places[name] == "private" and name not in asked and cells[name]]
    withheld = [name for name in withheld if guessed[name] != "private" or not steers_printing(name, cells[name])]
    tinted_by = next((name for name in names if places[name] == "colour"), None)
    hues = [
        name for name in names if places[name] != "private" and NAMED_TINTS.keys() >= {*map(str.lower, cells[name])}
    ]
    tinted_by = tinted_by or next((name for name in ("colour", *hues, "type") if cells.get(name)), "")
    return Plan(places, tinted_by, cells, withheld, titles or {})


def read_choices(chosen: Sequence[tuple[str, str]], names: Collection[str]) -> dict[str, str]:
    asked: dict[str, str] = {}
    for given, place in chosen:
        place = {"flavor": "flavour", "color": "colour"}.get(place.lower(), place.lower())
        # A set with no pictures of its own may still do without ours.
        if (name := column_called(given, [*names, "art"])) is None:
            raise unknown("column", given, names)
        if place not in PLACES:
            raise unknown("place", place, PLACES)
        if asked.setdefault(name, place) != place:
            raise CardwrightError(f"{name} was given two places, {asked[name]} and {place}. Choose one.")
        if place in SINGLE and len(rivals := [other for other in asked if asked[other] == place]) > 1:
            raise CardwrightError(f"The {place} takes one column, and was given {' and '.join(rivals)}. Choose one.")
    return asked


def guess(name: str, cells: Sequence[str]) -> str:
    if name in USUAL_PLACES or loose(name) in PLACE_BY_HEADER:
        place = USUAL_PLACES.get(name) or PLACE_BY_HEADER[loose(name)]
        return "private" if name.startswith("_") else place
    if is_private(name) or steers_printing(name, cells) or not cells:
        return "private"
    if all(cell.startswith(("http://", "https://")) or FILE_NAME.fullmatch(cell) for cell in cells):
        return "private"
    if all(cell.startswith("#") and len(cell) > 4 and colour_in(cell) for cell in cells):
        return "colour"
    figures = [bool(FIGURE.fullmatch(cell)) for cell in cells]
    are_short = all(figure or len(cell) <= LONGEST_BADGE for cell, figure in zip(cells, figures, strict=True))
    return "badge" if are_short and 2 * sum(figures) >= len(cells) else "detail"


def steers_printing(name: str, cells: Sequence[str]) -> bool:
    if name == "focus":
        # It may also be one of the game's own figures.
        return 2 * sum(read_focus(cell) is not None for cell in cells) >= len(cells)
    return name in ("count", "decks", "layout", "template")


def tints_for(values: Sequence[str]) -> dict[str, str]:
    """A colour's name gives that colour. Other words get different ones, and mostly keep them as a set grows."""
    tints: dict[str, str] = {}
    used: set[str] = set()
    for value in sorted(set(values), key=lambda value: (tint_in(value) is None, value)):
        choices = list(TINTS.values())
        Random(value.casefold().encode(errors="replace")).shuffle(choices)
        unused = (tint for tint in choices if tint not in used)
        used.add(tints.setdefault(value.casefold(), tint_in(value) or next(unused, choices[0])))
    return {value: tints[value.casefold()] for value in values}


def tint_in(value: str) -> str | None:
    first = re.split(r"\s*[/+&]", value.casefold())[0]
    return NAMED_TINTS.get(first or "blue") or colour_in(first)
