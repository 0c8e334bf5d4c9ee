"""What the powers do."""

from cardwright.effects.program import VerbCall
from cardwright.games.mosh_pit.pit import CELLS, SIDES, column, place_of, row
from cardwright.games.mosh_pit.rules import GRID, MoshPitState


def cycle(state: MoshPitState, cells: list[int]) -> None:
    """MP6: each card moves to the cell listed before its own, and the first wraps round, facing as it did."""
    grid = state.zones[GRID]
    first = grid[cells[0]]
    for at in range(1, len(cells)):
        grid[cells[at - 1]] = grid[cells[at]]
    grid[cells[-1]] = first
    for cell in cells:
        state.cells[grid[cell]] = cell


def swap(state: MoshPitState, deed: VerbCall) -> bool:
    one, other = deed.cards
    cells = [state.cell_of(one), state.cell_of(other)]
    cycle(state, cells)
    if state.events is not None:
        where = f"{CELLS[cells[0]]} and {CELLS[cells[1]]}"
        state.tell("swap", "{seat} swapped the cards in {word}.", deed.seat, one, other, word=where)
    return True


def swap_rows(state: MoshPitState, deed: VerbCall, one: int, other: int, template: str) -> bool:
    for number in range(3):
        cells = column(number, state.stage)
        cycle(state, [cells[one], cells[other]])
    state.tell("swap", template, deed.seat)
    return True


def swap_front_and_back(state: MoshPitState, deed: VerbCall) -> bool:
    return swap_rows(state, deed, 0, 2, "{seat} swapped the front row with the back row.")


def swap_front_and_middle(state: MoshPitState, deed: VerbCall) -> bool:
    return swap_rows(state, deed, 0, 1, "{seat} swapped the front row with the middle row.")


def swap_middle_and_back(state: MoshPitState, deed: VerbCall) -> bool:
    return swap_rows(state, deed, 1, 2, "{seat} swapped the middle row with the back row.")


def shift(state: MoshPitState, deed: VerbCall, along_column: bool, backwards: bool, template: str) -> bool:
    cell = state.cell_of(deed.cards[0])
    place = place_of(cell, state.stage)
    cells = column(place % 3, state.stage) if along_column else row(place // 3, state.stage)
    cycle(state, cells[::-1] if backwards else cells)
    state.tell("shift", template, deed.seat, word=CELLS[cell])
    return True


def shift_column_forward(state: MoshPitState, deed: VerbCall) -> bool:
    return shift(state, deed, True, False, "{seat} shifted the column of {word} toward the stage.")


def shift_column_back(state: MoshPitState, deed: VerbCall) -> bool:
    return shift(state, deed, True, True, "{seat} shifted the column of {word} away from the stage.")


def shift_row_left(state: MoshPitState, deed: VerbCall) -> bool:
    return shift(state, deed, False, False, "{seat} shifted the row of {word} to the crowd's left.")


def shift_row_right(state: MoshPitState, deed: VerbCall) -> bool:
    return shift(state, deed, False, True, "{seat} shifted the row of {word} to the crowd's right.")


def peek(state: MoshPitState, deed: VerbCall) -> bool:
    for card in deed.cards:
        state.peek(deed.seat, card)
    return True


def flip(state: MoshPitState, deed: VerbCall) -> bool:
    """MP4: a card turned by a power runs no power of its own."""
    for card in deed.cards:
        if state.up[card]:
            state.turn_down(deed.seat, card)
        else:
            state.turn_up(deed.seat, card)
    return True


def set_stage(state: MoshPitState, seat: int, side: int) -> bool:
    """MP7: the front row is the one beside the stage, wherever it goes."""
    state.stage = side % len(SIDES)
    state.tell("stage", "{seat} moved the stage to the {word}.", seat, word=SIDES[state.stage])
    return True


def move_stage(state: MoshPitState, deed: VerbCall) -> bool:
    return set_stage(state, deed.seat, deed.cards[0])


def move_stage_clockwise(state: MoshPitState, deed: VerbCall) -> bool:
    return set_stage(state, deed.seat, state.stage + 1)


def move_stage_opposite(state: MoshPitState, deed: VerbCall) -> bool:
    return set_stage(state, deed.seat, state.stage + 2)


def move_stage_anticlockwise(state: MoshPitState, deed: VerbCall) -> bool:
    return set_stage(state, deed.seat, state.stage + 3)
