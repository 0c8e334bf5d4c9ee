"""Laying out a position of Monster Fighters, and playing on from it."""

from collections.abc import Mapping
from typing import Any

from cardwright.catalogue.games import starter_set
from cardwright.catalogue.positions import Given
from cardwright.games.monster_fighters.box import BOX
from cardwright.games.monster_fighters.rules.turn import FightersState
from cardwright.records.scenario import flatten, with_rows

HEADER = "name,type,pile,colour,cost,worth,power,text\n"
ROWS = """\
Dot,plain,starter,,0,1,,
Red,plain,basic,red,2,2,,
Dual,plain,basic,red/blue,4,3,,
Big,plain,basic,,9,10,,
Troll,monster,monster,,,,10,
"""


def position(given: Mapping[str, Any], rows: str = "", players: int = 2, **options: object) -> FightersState:
    game = BOX.build(with_rows(BOX, starter_set(BOX.name), HEADER + ROWS + rows), players, options)
    state = game.new_state(0)
    BOX.positions.arrange(state, 0, Given(game, flatten(given)))
    state.events = []
    return state


def play(state: FightersState, *moves: str) -> FightersState:
    """Each move is made by whoever must act."""
    for move in moves:
        state.apply(state.to_act[0], state.parse(state.to_act[0], move))
    return state


def moves_in(state: FightersState) -> list[str]:
    return [state.say(state.to_act[0], move) for move in state.legal(state.to_act[0])]


def names(state: FightersState, key: str) -> list[str]:
    zone = next(number for number, zone in enumerate(state.game.zones) if zone.key == key)
    return [state.name_of(card) for card in state.zones[zone]]
