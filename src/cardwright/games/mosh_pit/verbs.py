"""What the powers do."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.game import EffectGame
from cardwright.effects.program import Act
from cardwright.effects.tasks import Call
from cardwright.effects.verb import Question, verb
from cardwright.games.mosh_pit.grid import FACE_DOWN, FACE_UP, GridState
from cardwright.games.mosh_pit.pit import CELLS, SIDES, column, place_of, row

ROW_NAMES: Final = ("front", "middle", "back")
# The ways that a line can shift.
FORWARD: Final = 0
BACKWARD: Final = 1
LEFTWARD: Final = 2
RIGHTWARD: Final = 3
SHIFTED: Final = (
    "{seat} shifted the column of {word} toward the stage.",
    "{seat} shifted the column of {word} away from the stage.",
    "{seat} shifted the row of {word} to the crowd's left.",
    "{seat} shifted the row of {word} to the crowd's right.",
)


@verb(
    "swap {cards}",
    "swap {cards} with {cards2}",
    about="Two cards change places, each facing as it did.",
    ask="choose a card to swap",
    takes=2,
)
def swap(state: GridState, call: Call) -> bool:
    one, other = call.cards
    cells = [state.cells[one], state.cells[other]]
    state.cycle(cells)
    if state.events is not None:
        where = f"{CELLS[cells[0]]} and {CELLS[cells[1]]}"
        state.tell("swap", "{seat} swapped the cards in {word}.", call.seat, one, other, word=where)
    return True


@verb("swap {rows}", about="Each card of one row swaps with the card of the other that is in its column.")
def swap_rows(state: GridState, call: Call) -> bool:
    """Its key is the row that stays."""
    one, other = [depth for depth in range(3) if depth != call.act.key]
    for number in range(3):
        cells = column(number, state.stage)
        state.cycle([cells[one], cells[other]])
    if state.events is not None:
        state.tell("swap", f"{{seat}} swapped the {ROW_NAMES[one]} row with the {ROW_NAMES[other]} row.", call.seat)
    return True


@verb(
    "shift the column of {cards} {along_column}",
    about="Its cards move one place, and the one pushed off an end comes in at the other.",
    ask="choose any card in the column to shift",
)
def shift_column(state: GridState, call: Call) -> bool:
    for card in call.cards:
        shift(state, call, card, column(place_of(state.cells[card], state.stage) % 3, state.stage))
    return True


@verb(
    "shift the row of {cards} {along_row}",
    about="As for a column. Left and right are the crowd's.",
    ask="choose any card in the row to shift",
)
def shift_row(state: GridState, call: Call) -> bool:
    for card in call.cards:
        shift(state, call, card, row(place_of(state.cells[card], state.stage) // 3, state.stage))
    return True


def shift(state: GridState, call: Call, card: int, cells: list[int]) -> None:
    cell, way = state.cells[card], call.act.key
    state.cycle(cells if way in (FORWARD, LEFTWARD) else cells[::-1])
    state.tell("shift", SHIFTED[way], call.seat, word=CELLS[cell])


@verb("peek at {cards}", about="See face-down cards in secret.", ask="choose a card to peek at", needs=FACE_DOWN)
def peek(state: GridState, call: Call) -> bool:
    call.cards = [card for card in call.cards if not state.up[card]]
    for card in call.cards:
        state.peek(call.seat, card)
    return len(call.cards) > 0


@verb("flip {cards}", about="Turn cards over, whichever way up they are.", ask="choose a card to flip")
def flip(state: GridState, call: Call) -> bool:
    """MP4: a card turned by a power runs no power of its own."""
    for card in call.cards:
        if state.up[card]:
            state.turn_down(call.seat, card)
        else:
            state.turn_up(call.seat, card)
    return len(call.cards) > 0


@verb("turn {cards} face up", about="Their powers don't run.", ask="choose a card to turn face up", needs=FACE_DOWN)
def turn_up(state: GridState, call: Call) -> bool:
    call.cards = [card for card in call.cards if not state.up[card]]
    return flip.run(state, call)


@verb(
    "turn {cards} face down", about="They can be flipped again.", ask="choose a card to turn face down", needs=FACE_UP
)
def turn_down(state: GridState, call: Call) -> bool:
    call.cards = [card for card in call.cards if state.up[card]]
    return flip.run(state, call)


@mypyc_attr(serializable=True)
class WhichSide(Question):
    def words(self, game: EffectGame, act: Act) -> list[str]:
        return list(SIDES)

    def open(self, state: GridState, call: Call) -> list[int]:
        return [side for side in range(len(SIDES)) if side != state.stage]


@verb(
    "move the stage to another side",
    about="The player picks the side.",
    ask="choose a side for the stage",
    question=WhichSide(),
)
def move_stage(state: GridState, call: Call) -> bool:
    return set_stage(state, call.seat, call.answer)


@verb("move the stage {round}", about="The stage goes round the grid.")
def turn_stage(state: GridState, call: Call) -> bool:
    """Its key is how many sides, clockwise."""
    return set_stage(state, call.seat, state.stage + call.act.key)


def set_stage(state: GridState, seat: int, side: int) -> bool:
    """MP7: the front row is the one beside the stage, wherever it goes."""
    state.stage = side % len(SIDES)
    state.tell("stage", "{seat} moved the stage to the {word}.", seat, word=SIDES[state.stage])
    return True
