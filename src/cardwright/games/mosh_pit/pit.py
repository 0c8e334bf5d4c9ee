"""The pit: nine cells fixed to the table, and their rows and columns as seen from the stage."""

from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from cardwright.engine.zones import position
from cardwright.games.mosh_pit import constants as c

CELLS: Final = ("a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3")
SIDES: Final = ("north", "east", "south", "west")

# MP7: for each side of the stage, the cells row by row from the front.
FROM_STAGE: Final[list[list[int]]] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
]
# The outer cells, clockwise.
RING: Final[list[int]] = [0, 1, 2, 5, 8, 7, 6, 3]

# The places that score, best first, each with its points (MP9).
FRONT_CENTRE: Final = 3
FRONT_AISLE: Final = 2
POINTS: Final = {1: FRONT_CENTRE, 0: FRONT_AISLE, 2: FRONT_AISLE, 4: 1}
SCORING: Final = list(POINTS)


def place_of(cell: int, stage: int) -> int:
    """A cell's number when counted row by row from the front."""
    return position(FROM_STAGE[stage], cell)


def adjacent(one: i64, other: i64) -> bool:
    """Cells that share an edge (MP6)."""
    gap = one - other if one > other else other - one
    return gap == 3 or (gap == 1 and one // 3 == other // 3)


def lane(number: int, way: int, stage: int) -> list[int]:
    """The cells of a column or a row, from the end that its cards go toward when they shift that way."""
    first, step = (number, 3) if way & c.ALONG_COLUMN else (3 * number, 1)
    cells = [FROM_STAGE[stage][first + step * at] for at in range(3)]
    return cells if way & (c.FORWARD | c.LEFTWARD) else cells[::-1]


def traits_at(place: int) -> int:
    depth, across = divmod(place, 3)
    traits = c.FRONT_ROW << depth | c.LEFT_COLUMN << across | (c.VERY_MIDDLE if place == 4 else c.OUTER)
    return traits if across == 1 else traits | c.AISLE | (0 if depth == 1 else c.CORNER)


# By the side of the stage, and then by cell.
TRAITS: Final = [[traits_at(cells.index(cell)) for cell in range(9)] for cells in FROM_STAGE]

# How one place can lie to another, in the words that say so. Each is a test of how many rows further back it is, how
# many columns further right, and whether the two face each other across the middle.
LIES: Final[dict[str, Callable[[int, int, bool], bool]]] = {
    "adjacent to {anchor}": lambda back, right, across: abs(back) + abs(right) == 1,
    "distinct [from {anchor}]": lambda back, right, across: back != 0 or right != 0,
    "not adjacent [to {anchor}]": lambda back, right, across: abs(back) + abs(right) > 1,
    "diagonally adjacent [to {anchor}]": lambda back, right, across: abs(back) == abs(right) == 1,
    "adjacent or diagonal [to {anchor}]": lambda back, right, across: max(abs(back), abs(right)) == 1,
    "diagonally opposite [{anchor}]": lambda back, right, across: across,
    "in the same row [as {anchor}]": lambda back, right, across: back == 0,
    "in the same column [as {anchor}]": lambda back, right, across: right == 0,
    "in the same row or column [as {anchor}]": lambda back, right, across: back == 0 or right == 0,
    "in a different row [from {anchor}]": lambda back, right, across: back != 0,
    "in a different column [from {anchor}]": lambda back, right, across: right != 0,
    "directly in front [of {anchor}]": lambda back, right, across: back == -1 and right == 0,
    "directly behind [{anchor}]": lambda back, right, across: back == 1 and right == 0,
    "directly to the left [of {anchor}]": lambda back, right, across: back == 0 and right == -1,
    "directly to the right [of {anchor}]": lambda back, right, across: back == 0 and right == 1,
    "directly in front or behind [{anchor}]": lambda back, right, across: abs(back) == 1 and right == 0,
    "directly to the left or right [of {anchor}]": lambda back, right, across: back == 0 and abs(right) == 1,
    "anywhere in front [of {anchor}]": lambda back, right, across: back < 0 and right == 0,
    "anywhere behind [{anchor}]": lambda back, right, across: back > 0 and right == 0,
    "at the other end of the row [from {anchor}]": lambda back, right, across: back == 0 and abs(right) == 2,
    "at the other end of the column [from {anchor}]": lambda back, right, across: abs(back) == 2 and right == 0,
    "2 sections away [from {anchor}]": lambda back, right, across: abs(back) + abs(right) == 2 and back * right == 0,
    "closer to the stage [than {anchor}]": lambda back, right, across: back < 0,
    "further from the stage [than {anchor}]": lambda back, right, across: back > 0,
    "in the row in front [of {anchor}]": lambda back, right, across: back == -1,
    "in the row behind [{anchor}]": lambda back, right, across: back == 1,
    "in a row next [to {anchor}]": lambda back, right, across: abs(back) == 1,
    "in a column next [to {anchor}]": lambda back, right, across: abs(right) == 1,
}
RELATIONS: Final = list(LIES.values())


def lies_so(relation: int, place: int, other: int) -> bool:
    return RELATIONS[relation](place // 3 - other // 3, place % 3 - other % 3, place + other == 8 and place != other)
