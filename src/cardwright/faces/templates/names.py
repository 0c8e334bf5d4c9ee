"""What a part of a template is told to do by its name, as in `art: fit` or `if type = spell; fill colour`."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from cardwright.faces.colours import colour_in, darker, ink_on, lighter
from cardwright.faces.placing import Plan
from cardwright.faces.style import column_called
from cardwright.sheets.grid import loose

CONDITION = re.compile(r"(?i)if[ :]+(?P<negated>not +)?(?P<column>[^=!]+?) *(?:(?P<differs>!)?==? *(?P<values>.*))?")
COMPARISON = re.compile(r"(?i)if[ :]+(?P<column>[^<>=!]+?) *(?P<sign>[<>]=?) *(?P<number>-?\d{1,9}(?:\.\d{1,9})?)%?")
SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
NUMBER = re.compile(r"-?\d{1,15}(?:\.\d{1,9})?")
PAINT = re.compile(r"(?i)(?P<property>fill|stroke)[ :]+(?P<column>[^:]*[^:\d\s][^:]*?) *(?::(?P<options>.*))?")
SHADES: dict[str, Callable[[str], str]] = {
    "dark": lambda colour: darker(colour, 0.55),
    "light": lambda colour: lighter(colour, 0.45),
    "pale": lambda colour: lighter(colour, 0.87),
    "ink": ink_on,
}
NO = ("", "no", "false", "-")


class Condition(NamedTuple):
    """With no `values`, that the cell says something."""

    column: str
    values: frozenset[str]
    negated: bool

    def holds(self, cell: str) -> bool:
        listed = {part.strip() for part in (cell.casefold(), *re.split("[,;/]", cell.casefold()))}
        return bool(listed & self.values if self.values else cell.casefold() not in NO) != self.negated


class Comparison(NamedTuple):
    """Of the number that a cell shows, as in 25% or $1,200."""

    column: str
    sign: str
    number: float
    negated: bool = False

    def holds(self, cell: str) -> bool:
        found = NUMBER.search(cell.replace(",", ""))
        return found is not None and bool(SIGNS[self.sign](float(found[0]), self.number))


class Paint(NamedTuple):
    column: str
    # By value. With none, a value that isn't a colour is given one.
    colours: dict[str, str]
    shade: str

    def colour(self, cell: str, plan: Plan) -> str:
        """Empty to leave the part as it was drawn."""
        if self.colours or not cell:
            colour = self.colours.get(cell.casefold(), "")
        else:
            colour = plan.tint_for(cell, column_called(self.column, plan.places) or "")
        return SHADES[self.shade](colour) if colour and self.shade else colour


@dataclass
class Orders:
    conditions: list[Condition | Comparison] = field(default_factory=list)
    # By the property that they set.
    paints: dict[str, Paint] = field(default_factory=dict)
    # What is left of the name, which may be a column's, and the words after its colon.
    subject: str = ""
    options: tuple[str, ...] = ()
    keeps_shape: bool = False

    def steered_by(self) -> list[str]:
        return [each.column for each in self.conditions] + [each.column for each in self.paints.values()]

    def is_called(self, *names: str) -> bool:
        return loose(self.subject) in names


def read_name(name: str) -> Orders:
    orders = Orders()
    # Figma numbers the layers that share a name.
    for clause in (part.strip() for part in re.sub(r"_\d+$", "", name[:500]).split(";")):
        if found := COMPARISON.fullmatch(clause):
            orders.conditions.append(Comparison(found["column"], found["sign"], float(found["number"])))
        elif found := CONDITION.fullmatch(clause):
            values = frozenset(filter(None, map(str.strip, re.split("[|,]", (found["values"] or "").casefold()))))
            orders.conditions.append(
                Condition(found["column"], values, bool(found["negated"]) != bool(found["differs"]))
            )
        elif found := PAINT.fullmatch(clause):
            options = [option.partition("=") for option in (found["options"] or "").casefold().split(",")]
            colours = {value.strip(): colour for value, _, given in options if (colour := colour_in(given))}
            shade = next((word.strip() for word, equals, _ in options if not equals and word.strip() in SHADES), "")
            orders.paints[found["property"].lower()] = Paint(found["column"], colours, shade)
        elif loose(clause) == "keepshape":
            orders.keeps_shape = True
        elif clause:
            subject, _, words = clause.partition(":")
            orders.subject, orders.options = subject.strip("{} "), tuple(words.lower().replace(",", " ").split())
    return orders
