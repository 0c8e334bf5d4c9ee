"""MM1: the columns of a Monster Mash card sheet. The cards themselves are in cards.csv."""

from collections.abc import Iterator, Sequence

from cardwright.engine.face import Face
from cardwright.games.monster_mash.matches import Looks
from cardwright.games.monster_mash.rules import STACKS
from cardwright.sheets.columns import Column, SheetFormat

MOST_PLAYERS = 8


def check_set(faces: Sequence[Face]) -> Iterator[str]:
    fewest = STACKS + MOST_PLAYERS
    if len(faces) < fewest:
        yield f"A set needs at least {fewest} cards, to start the stacks and fill a table. This has {len(faces)}."
    elif not Looks(faces).has_a_start():
        yield "Every three of these cards match or show two multis, so no game can start. Vary them more."


SHEET = SheetFormat(
    (
        Column("monster", aliases=("creature", "shape"), required=True, lower=True),
        Column("colour", aliases=("color",), required=True, lower=True),
        Column("background", aliases=("backdrop", "scene"), required=True, lower=True),
    ),
    check_set=check_set,
)
