"""The pit: nine cells fixed to the table, and their rows and columns as seen from the stage."""

from typing import Final

from cardwright.engine.zones import position

CELLS: Final = ("a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3")
SIDES: Final = ("north", "east", "south", "west")

# MP7: for each side of the stage, the cells row by row from the front.
FROM_STAGE: Final[list[list[int]]] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
]
DEPTH: Final = [[cells.index(cell) // 3 for cell in range(9)] for cells in FROM_STAGE]

# MP9: what each place is worth, in the same order.
FRONT_CENTRE: Final = 3
FRONT_AISLE: Final = 2
POINTS: Final[list[int]] = [FRONT_AISLE, FRONT_CENTRE, FRONT_AISLE, 0, 1, 0, 0, 0, 0]


def place_of(cell: int, stage: int) -> int:
    """A cell's number when counted row by row from the front."""
    return position(FROM_STAGE[stage], cell)


def row(number: int, stage: int) -> list[int]:
    """The cells of a row, where 0 is the front, from the crowd's left."""
    return FROM_STAGE[stage][3 * number : 3 * number + 3]


def column(number: int, stage: int) -> list[int]:
    """The cells of a column, from the front."""
    return [FROM_STAGE[stage][3 * depth + number] for depth in range(3)]


def adjacent(one: int, other: int) -> bool:
    """MP6: cells that share an edge."""
    gap = one - other if one > other else other - one
    return gap == 3 or (gap == 1 and one // 3 == other // 3)
