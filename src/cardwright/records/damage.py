"""What a saved game must hold, beyond its types, to be shown to its end in time that grows only with its size."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NotRequired, TypedDict

from msgspec import Meta, Struct, ValidationError, convert

from cardwright.engine.face import Cell
from cardwright.records.changes import Json
from cardwright.sheets import limits

MOST_PLAYERS = 99
LONGEST_NAME = 200
MOST_BLANKS = 16
# Python's format strings can do much more than fill a blank, and a file may come from anyone.
PLAIN_TEMPLATE = re.compile(rf"[^{{}}]*(?:\{{(?:seat|to|card|other|amount|word)\}}[^{{}}]*){{0,{MOST_BLANKS}}}")
# A game adds columns and pieces of its own to what a sheet may hold.
SLACK = 2

Seat = Annotated[int, Meta(ge=0)]


class Damage(Exception):
    """Says what is wrong, and where."""


class Heading(Struct):
    """What every version of the format has."""

    format: str = ""
    version: int | None = None


class Card(TypedDict):
    name: NotRequired[str]


class Event(TypedDict):
    template: str
    seat: Seat | None
    to: Seat | None
    cards: list[Card]
    amount: int | float
    word: str


class Result(TypedDict):
    over: bool
    ending: str
    winners: list[Seat]
    scores: list[int | float]
    zones: dict[str, Any]


def check_setup(players: int, names: Sequence[str], seed: str, *sets: Sequence[dict[str, Cell]]) -> None:
    if not 0 < players <= MOST_PLAYERS:
        raise Damage(f"it must have 1 to {MOST_PLAYERS} players")
    if len(names) > MOST_PLAYERS or any(len(name) > LONGEST_NAME for name in names):
        raise Damage(f"it may name {MOST_PLAYERS} players at most, in {LONGEST_NAME} characters each")
    try:
        int(seed)
    except ValueError:
        raise Damage("its seed is not a whole number") from None
    rows = [row for cards in sets for row in cards]
    if len(rows) > SLACK * limits.MOST_CARDS or sum(map(len, rows)) > SLACK * limits.MOST_CELLS:
        raise Damage("it has more cards or columns than a sheet may")
    for number, row in enumerate(rows):
        if "name" not in row:
            raise Damage(f"card {number} has no name")
        if len(row) > SLACK * limits.MOST_COLUMNS:
            raise Damage(f"card {number} has too many columns")
        for column, cell in row.items():
            if column != "picture" and max(len(column), len(str(cell))) > SLACK * limits.LONGEST_CELL:
                raise Damage(f"card {number} has a cell that is too long")


def check_frames(frames: Iterator[tuple[list[Json], Json]], players: int) -> Iterator[None]:
    """Checks each move's events and view, and yields after each."""
    number, view = 0, Json()
    try:
        for events, view in frames:
            for event in events:
                if not PLAIN_TEMPLATE.fullmatch(convert(event, Event)["template"]):
                    raise Damage("an event's sentence has blanks that can't be filled")
            if not view.keys() >= Result.__required_keys__ or view.get("players", players) != players:
                raise Damage("the view is not one of this game")
            number += 1
            yield
        number -= 1
        convert(view, Result)
    except (Damage, ValidationError) as error:
        raise Damage(f"in {place(number)}, {error}") from error
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise Damage(f"in {place(number)}, a change doesn't fit the view") from error


def place(number: int) -> str:
    return f"move {number}" if number else "the deal"
