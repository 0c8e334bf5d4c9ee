"""What the powers do to the cards and the stage. A verb's flags also name the `grid.BANS` that stop it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.game import EffectGame
from cardwright.effects.program import Act
from cardwright.effects.tasks import Call
from cardwright.effects.verb import Question, verb
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.grid import GridState
from cardwright.games.mosh_pit.pit import CELLS, SIDES, TRAITS, lane

# In the order of their traits.
LINES: Final = ("front row", "middle row", "back row", "left column", "centre column", "right column")
WAYS: Final = {"forward": c.FORWARD, "back": c.BACKWARD, "left": c.LEFTWARD, "right": c.RIGHTWARD}
SHIFTED: Final = {
    c.FORWARD: "{seat} shifted the column of {word} toward the stage.",
    c.BACKWARD: "{seat} shifted the column of {word} away from the stage.",
    c.LEFTWARD: "{seat} shifted the row of {word} to the crowd's left.",
    c.RIGHTWARD: "{seat} shifted the row of {word} to the crowd's right.",
}

# Seeing and turning.


@verb(
    "peek at {cards}",
    "!peek at {cards} and {cards2}",
    about="See face-down cards in secret.",
    ask="choose a card to peek at",
    flags="looks",
)
def peek(state: GridState, call: Call) -> bool:
    if not call.cards or state.is_barred(c.CANT_PEEK, call.seat):
        return False
    if call.seat == state.turn:
        state.peeked = sum([1 << card for card in call.cards])
    for card in call.cards:
        state.peek(call.seat, card)
    return True


@verb("flip {cards}", about="Turn cards over, whichever way up they are.", ask="choose a card to flip", flags="turns")
def flip(state: GridState, call: Call) -> bool:
    """A card turned by a power runs no power of its own (MP4)."""
    needs = call.act.verb.needs
    call.cards = [card for card in call.cards if needs != (c.FACE_DOWN if state.is_up(card) else c.FACE_UP)]
    for card in call.cards:
        if state.is_up(card):
            state.turn_down(call.seat, card)
        else:
            state.turn_up(call.seat, card)
    return len(call.cards) > 0


@verb(
    "turn {cards} face up",
    about="Their powers don't run.",
    ask="choose a card to turn face up",
    needs=c.FACE_DOWN,
    flags="turns",
)
def turn_up(state: GridState, call: Call) -> bool:
    return flip.run(state, call)


@verb(
    "turn {cards} face down",
    about="Their powers run again when a player next flips them.",
    ask="choose a card to turn face down",
    needs=c.FACE_UP,
    flags="turns",
)
def turn_down(state: GridState, call: Call) -> bool:
    return flip.run(state, call)


# Swapping.


@verb(
    "swap {cards}",
    "swap {cards} with {cards2}",
    about="Two cards change places, each facing as it did. Two rows or columns do so card by card.",
    ask="choose a card to swap",
    takes=2,
    flags="swaps",
)
def swap(state: GridState, call: Call) -> bool:
    cards, cells, swapped = call.cards, state.cells, False
    if len(cards) == 2:
        return swap_cells(state, call.seat, cells[cards[0]], cells[cards[1]])
    for at in range(3 if len(cards) == 6 else 0):
        swapped = state.cycle([cells[cards[at]], cells[cards[at + 3]]], call.seat, c.BY_A_SWAP) or swapped
    if swapped and state.events is not None:
        where = [TRAITS[state.stage][cells[card]] & (c.ROWS | c.COLUMNS) for card in cards]
        one, other = sorted([(where[at] & where[at + 1]).bit_length() - 1 for at in (0, 3)])
        state.tell("swap", f"{{seat}} swapped the {LINES[one]} with the {LINES[other]}.", call.seat)
    return swapped


def swap_cells(state: GridState, seat: int, here: int, there: int, situation: int = c.BY_A_SWAP) -> bool:
    one, other = state.zones[c.GRID][here], state.zones[c.GRID][there]
    swapped = state.cycle([here, there], seat, situation)
    if swapped and state.events is not None:
        where = f"{CELLS[here]} and {CELLS[there]}"
        state.tell("swap", "{seat} swapped the cards in {word}.", seat, one, other, word=where)
    return swapped


# Shifting.


@verb(
    "shift {cards} {way}",
    about="A whole line wraps round. Any other card swaps with the one in its way, and stops at the edge.",
    ask="choose a card to shift",
    flags="moves points",
)
def shift(state: GridState, call: Call) -> bool:
    return shift_toward(state, call, call.act.key & c.ANY_WAY)


@mypyc_attr(serializable=True)
class WhichWay(Question):
    def words(self, game: EffectGame, act: Act) -> list[str]:
        return list(WAYS)

    def open(self, state: GridState, call: Call) -> list[int]:
        """A line goes along itself, and a card wherever it has room."""
        ways, lines = call.act.key, c.WHERE
        for card in call.cards:
            lines &= TRAITS[state.stage][state.cells[card]]
        if len(call.cards) == 1 and not call.act.targets[0].traits & c.AS_LINE:
            for way, edge in c.EDGES.items():
                ways &= ~way if lines & edge else -1
        elif len(call.cards) == 3 and lines & (c.ROWS | c.COLUMNS):
            ways &= c.ALONG_ROW if lines & c.ROWS else c.ALONG_COLUMN
        return [at for at, way in enumerate(WAYS.values()) if ways & way]


@verb(
    "~shift {cards} {way}",
    about="The same, where the player picks the way.",
    ask="choose which way",
    question=WhichWay(),
    flags="moves points",
)
def steer(state: GridState, call: Call) -> bool:
    return shift_toward(state, call, list(WAYS.values())[call.answer])


def shift_toward(state: GridState, call: Call, way: int) -> bool:
    """MP10: a whole line wraps round. Any other card swaps with the one in its way, and stops at the edge."""
    picked, traits, moved = [state.cells[card] for card in call.cards], call.act.targets[0].traits, False
    movers = call.cards
    if traits & c.AS_LINE:
        # "A row or column" is whichever goes that way.
        movers = state.lines_of(movers, traits & ~c.AS_ROW if way & c.ALONG_COLUMN and traits & c.AS_COLUMN else traits)
        call.frame.them = movers if call.act.names else call.frame.them
    steps, grid = 2 if call.act.key > c.ANY_WAY else 1, state.zones[c.GRID]
    for number in range(3):
        cells = lane(number, way, state.stage)
        if grid[cells[0]] in movers and grid[cells[1]] in movers and grid[cells[2]] in movers and not traits & c.FACING:
            if state.cycle(cells if steps == 1 else cells[::-1], call.seat):
                named = next(cell for cell in picked + cells if cell in cells)
                state.tell("shift", SHIFTED[way], call.seat, word=CELLS[named])
                moved = True
            continue
        for at in [1, 2] * steps:
            if grid[cells[at]] in movers and grid[cells[at - 1]] not in movers:
                moved = swap_cells(state, call.seat, cells[at], cells[at - 1], 0) or moved
    return moved


# The stage.


@verb("move the stage {round}", about="The stage goes round the grid.")
def turn_stage(state: GridState, call: Call) -> bool:
    """Its key is how many sides, clockwise; or 0 for any of the three, by chance."""
    return set_stage(state, call.seat, state.stage + (call.act.key or 1 + state.roll(3)))


@mypyc_attr(serializable=True)
class WhichSide(Question):
    """The act's key has a bit for each number of sides, clockwise, that the stage may go."""

    def words(self, game: EffectGame, act: Act) -> list[str]:
        return list(SIDES)

    def open(self, state: GridState, call: Call) -> list[int]:
        sides = [] if state.is_barred(c.CANT_MOVE_STAGE, call.seat) else range(len(SIDES))
        if call.cards:
            return [side for side in sides if TRAITS[side][state.cells[call.cards[0]]] & c.FRONT_ROW]
        return [side for side in sides if call.act.key >> (side + 4 - state.stage) % 4 & 1]


@verb(
    "move the stage {sides}",
    "move the stage adjacent to {cards}",
    about="The player picks the side.",
    ask="choose a side for the stage",
    question=WhichSide(),
)
def move_stage(state: GridState, call: Call) -> bool:
    return set_stage(state, call.seat, call.answer)


def set_stage(state: GridState, seat: int, side: int) -> bool:
    """The front row is the one beside the stage, wherever it goes (MP7)."""
    if side == state.stage or state.is_barred(c.CANT_MOVE_STAGE, seat):
        return False
    state.stage = side % len(SIDES)
    state.tell("stage", "{seat} moved the stage to the {word}.", seat, word=SIDES[state.stage])
    state.announce(c.STAGE_MOVES, seat)
    return True
