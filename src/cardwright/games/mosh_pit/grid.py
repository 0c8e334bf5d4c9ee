"""The nine cards and the stage: where each lies, which way up, and what card text can say of it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.game import EffectGame
from cardwright.effects.program import CHOSEN
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Frame
from cardwright.engine.zones import Card, only
from cardwright.games.mosh_pit.pit import CELLS, DEPTH, adjacent

IN_ORDER: Final = list(range(9))

# Zones. Each seat's token follows.
GRID: Final = 0
SPARE_TOKENS: Final = 1
FIRST_TOKEN: Final = 2

# Moves, after DECLINE and ACCEPT. Each adds a cell or a side.
PEEK: Final = 2
FLIP: Final = PEEK + 9
CHOOSE: Final = FLIP + 9
CHOOSE_SIDE: Final = CHOOSE + 9

# Traits.
FACE_UP: Final = 1
FACE_DOWN: Final = 2
ADJACENT: Final = 4
FRONT_ROW: Final = 8
MIDDLE_ROW: Final = 16
BACK_ROW: Final = 32


@mypyc_attr(serializable=True)
class GridState(EffectState):
    def __init__(self, game: EffectGame, seed: int) -> None:
        super().__init__(game, seed)
        self.up = [False] * 9
        self.face_down = 9
        # Each card's cell: the grid, the other way round.
        self.cells = IN_ORDER.copy()
        self.stage = 0

    def copy_rules_to(self, twin: EffectState) -> None:
        assert isinstance(twin, GridState)
        twin.up, twin.face_down, twin.cells, twin.stage = self.up.copy(), self.face_down, self.cells.copy(), self.stage

    def lay_out(self) -> None:
        """MP1: a shuffled face-down grid, with the stage to its north."""
        self.shuffle(GRID)
        self.up, self.face_down, self.cells, self.stage = [False] * 9, 9, IN_ORDER.copy(), 0

    def peek(self, seat: int, card: Card) -> None:
        self.reveal(card, only(seat))
        self.tell("peek", "{seat} peeked at {card} in {word}.", seat, card, word=CELLS[self.cells[card]])

    def turn_up(self, seat: int, card: Card) -> None:
        self.up[card] = True
        self.face_down -= 1
        self.reveal(card)
        self.tell("flip", "{seat} flipped {card} in {word}.", seat, card, word=CELLS[self.cells[card]])

    def turn_down(self, seat: int, card: Card) -> None:
        self.up[card] = False
        self.face_down += 1
        self.tell("flip", "{seat} turned {card} face down.", seat, card)

    def cycle(self, cells: list[int]) -> None:
        """MP6: each card moves to the cell listed before its own, and the first wraps round, facing as it did."""
        grid = self.zones[GRID]
        first = grid[cells[0]]
        for at in range(1, len(cells)):
            grid[cells[at - 1]] = grid[cells[at]]
        grid[cells[-1]] = first
        for cell in cells:
            self.cells[grid[cell]] = cell

    # What the words on cards mean.

    def cards_in(self, place: int, seat: int) -> list[Card]:
        return self.zones[GRID]

    def lies_in(self, card: Card, place: int) -> bool:
        return self.where[card] == GRID

    def choice(self, card: Card, frame: Frame) -> int:
        return CHOOSE + self.cells[card]

    def can_point_at(self, card: Card) -> bool:
        return True

    def traits(self, card: Card, frame: Frame) -> int:
        cell = self.cells[card]
        traits = (FACE_UP if self.up[card] else FACE_DOWN) | FRONT_ROW << DEPTH[self.stage][cell]
        return traits | ADJACENT if self.adjoins(cell, frame) else traits

    def adjoins(self, cell: int, frame: Frame) -> bool:
        """An adjacent card is beside the card picked before it; or, where only one is picked, beside this card."""
        if frame.picks:
            return adjacent(cell, self.cells[frame.picks[-1]])
        act = self.step_of(frame).act
        if act is not None and act.targets and act.targets[0].how == CHOSEN and act.targets[0].count is not None:
            return True
        return adjacent(cell, self.cells[frame.card])
