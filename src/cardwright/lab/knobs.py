"""The numbers on a card that tuning may change, in its columns and inside its text."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardwright.engine.face import Cell, Face
from cardwright.language.tokens import NUMBER_WORDS
from cardwright.sheets.columns import SheetFormat
from cardwright.sheets.layout import program_column
from cardwright.sheets.sheet import read_rows

# "One" is seldom an amount, as in "choose one", and a word such as "five" may be half of "twenty-five".
WORDS = "|".join(word for word, number in NUMBER_WORDS.items() if number > 1)
# Reminder text is matched so that it can be passed over.
NUMBER = re.compile(
    rf"\([^)]*\)|(?P<number>\b\d{{1,4}}\b|(?<!-)\b(?:{WORDS})\b(?!-))(?P<noun> (?:card|creature|turn|time)s?\b)?",
    re.IGNORECASE,
)


class Knob(NamedTuple):
    column: str
    # Which of the text's numbers it is, or None for the whole cell.
    place: int | None
    printed: int
    # The values that are worth trying.
    lowest: int
    highest: int


Settings = Mapping[Knob, int]


def knobs_of(face: Face, others: Sequence[Face], expected: SheetFormat) -> list[Knob]:
    """Numbers in the text come first. How many copies there are says nothing about one copy, so it is left alone."""
    knobs, rules = [], program_column(face.columns)
    numbers = numbers_in(face.word(rules))
    # What a card says must go on agreeing with what it plays as.
    if not getattr(face, "draft", False) and numbers == numbers_in(face.word("text")):
        knobs += [Knob(rules, at, it, min(1, it), max(3 * it, it + 4)) for at, it in enumerate(numbers)]
    for column in expected.columns:
        value = face.columns.get(column.name)
        if column.numbers and column.name != "count" and isinstance(value, int):
            usual = [it for other in others if isinstance(it := other.columns.get(column.name), int)]
            highest = min(max([2 * value, value + 4, *usual]), column.numbers[-1])
            knobs.append(Knob(column.name, None, value, min([value, 1, *usual]), highest))
    return knobs


def numbers_in(text: str) -> list[int]:
    written = [found["number"].lower() for found in NUMBER.finditer(text) if found["number"]]
    return [int(number) if number.isdecimal() else NUMBER_WORDS[number] for number in written]


def with_number(text: str, place: int, value: int) -> str:
    found = [found for found in NUMBER.finditer(text) if found["number"]][place]
    noun = found["noun"].removesuffix("s") + "s" * (value != 1) if found["noun"] else ""
    return f"{text[: found.start()]}{value}{noun}{text[found.end() :]}"


def cells_for(face: Face, settings: Settings) -> dict[str, Cell]:
    """The cells that differ from the card's own."""
    cells: dict[str, Cell] = {}
    for knob, value in settings.items():
        if value != knob.printed and knob.place is None:
            cells[knob.column] = value
        elif value != knob.printed and knob.place is not None:
            for column in dict.fromkeys([knob.column, "text"]):
                cells[column] = with_number(str(cells.get(column, face.word(column))), knob.place, value)
    return cells


def reprinted(face: Face, settings: Settings, expected: SheetFormat) -> Face | None:
    """None if the game would refuse such a card."""
    if not (cells := cells_for(face, settings)):
        return face
    sheet = read_rows([face.columns | cells], expected)
    return None if sheet.faults else sheet.faces[0]


def without_text(face: Face, expected: SheetFormat) -> Face:
    sheet = read_rows([face.columns | dict.fromkeys(["text", program_column(face.columns)], "")], expected)
    return face if sheet.faults else sheet.faces[0]
