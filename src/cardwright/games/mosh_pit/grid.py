"""The nine cards and the stage: where each lies, which way up, and what card text can say of it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects import modifiers
from cardwright.effects.game import EffectGame
from cardwright.effects.program import CHOSEN
from cardwright.effects.queries import STANDING
from cardwright.effects.state import EffectState
from cardwright.effects.table import NO_LASTING
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.zones import NO_CARD, NO_SEAT, NOBODY, Card, only
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.pit import CELLS, TRAITS, adjacent, lies_so, place_of

IN_ORDER: Final = list(range(9))
# The modifiers that keep a card from being chosen for a verb with each of these flags.
BANS: Final = {
    "swaps": 1 << c.CANT_MOVE | 1 << c.CANT_SWAP,
    "moves": 1 << c.CANT_MOVE,
    "turns": 1 << c.CANT_FLIP | 1 << c.STAYS_UP,
    "sees": 1 << c.CANT_BE_SEEN,
}


@mypyc_attr(serializable=True)
class GridState(EffectState):
    def __init__(self, game: EffectGame, seed: int) -> None:
        super().__init__(game, seed)
        # By card: who turned it face up, or NO_SEAT; and its cell, which is the grid the other way round.
        self.flipper = [NO_SEAT] * 9
        self.cells = IN_ORDER.copy()
        self.face_down = 9
        self.stage = 0
        # A bit for each card of this turn's latest peek; and the last two cards that were turned face up.
        self.peeked = 0
        self.flipped = NO_CARD
        self.flipped_before = NO_CARD

    def copy_rules_to(self, twin: EffectState) -> None:
        assert isinstance(twin, GridState)
        twin.flipper, twin.cells, twin.face_down = self.flipper.copy(), self.cells.copy(), self.face_down
        twin.stage, twin.peeked = self.stage, self.peeked
        twin.flipped, twin.flipped_before = self.flipped, self.flipped_before

    def lay_out(self) -> None:
        """MP1: a shuffled face-down grid, with the stage to its north. Nothing lasts from the round before."""
        self.shuffle(c.GRID)
        self.flipper, self.cells, self.face_down, self.stage = [NO_SEAT] * 9, IN_ORDER.copy(), 9, 0
        self.flipped = self.flipped_before = NO_CARD
        self.lasting, self.used, self.extra_turns, self.resume_after = NO_LASTING, NONE, NONE, NO_SEAT
        self.direction = 1

    def is_up(self, card: Card) -> bool:
        return self.flipper[card] != NO_SEAT

    def peek(self, seat: int, card: Card) -> None:
        self.reveal(card, only(seat))
        self.tell("peek", "{seat} peeked at {card} in {word}.", seat, card, word=CELLS[self.cells[card]])
        if self.awaited:
            self.announce(c.PEEKED_AT, seat, card)

    def turn_up(self, seat: int, card: Card) -> None:
        self.flipper[card] = seat
        self.face_down -= 1
        self.flipped_before, self.flipped = self.flipped, card
        self.reveal(card)
        self.tell("flip", "{seat} flipped {card} in {word}.", seat, card, word=CELLS[self.cells[card]])
        self.listen_to(self.script(card))
        self.announce(c.FLIPPED, seat, card)

    def turn_down(self, seat: int, card: Card) -> None:
        self.tell("flip", "{seat} turned {card} face down.", seat, card)
        self.announce(c.TURNED_DOWN, seat, card)
        self.flipper[card] = NO_SEAT
        self.face_down += 1
        if self.lasting:
            modifiers.stop_keeping_up(self, card)

    def cycle(self, cells: list[int], seat: int, situation: int = 0) -> bool:
        """MP6: each card moves to the cell listed before its own, and the first wraps round, facing as it did.

        If one of them can't move, none does.
        """
        grid = self.zones[c.GRID]
        bans = BANS["swaps" if situation else "moves"] if self.modified else 0
        if bans and any(self.is_under(bans, grid[cell]) for cell in cells):
            return False
        first = grid[cells[0]]
        for at in range(1, len(cells)):
            grid[cells[at - 1]] = grid[cells[at]]
        grid[cells[-1]] = first
        for cell in cells:
            self.cells[grid[cell]] = cell
        if self.awaited:
            for cell in cells:
                self.announce(c.MOVED, seat, grid[cell], situation=situation)
        return True

    def mix(self, cards: list[Card], seat: int) -> None:
        """Deal some cards anew among their cells, facing as they did. Nobody can follow those that are face down."""
        grid, cells = self.zones[c.GRID], [self.cells[card] for card in cards]
        hidden = [card for card in cards if not self.is_up(card)]
        for at in range(len(cells) - 1, 0, -1):
            other = self.roll(at + 1)
            cells[at], cells[other] = cells[other], cells[at]
        for at, card in enumerate(cards):
            grid[cells[at]], self.cells[card] = card, cells[at]
        if len(hidden) > 1:
            faces = [self.face[card] for card in hidden]
            self.rng.shuffle(faces)
            self.face = self.face.copy()
            for at, card in enumerate(hidden):
                self.face[card], self.known[card] = faces[at], NOBODY
                self.lose_sight_of(card)
        for card in cards:
            self.announce(c.MOVED, seat, card)

    def lose_sight_of(self, card: Card) -> None:
        self.peeked &= ~(1 << card)
        self.flipped = NO_CARD if card == self.flipped else self.flipped
        self.flipped_before = NO_CARD if card == self.flipped_before else self.flipped_before
        modifiers.forget(self, card)
        for task in self.stack:
            task.card = NO_CARD if task.card == card else task.card

    def is_under(self, kinds: int, card: Card) -> bool:
        """Whether a modifier of one of these kinds, a bit each, is on a card."""
        if not self.is_up(card):
            kinds &= ~(1 << c.STAYS_UP)
        return any(modifiers.is_on_card(self, boost, card) for boost in modifiers.boosts(self, kinds))

    def is_bound(self, kind: int, seat: int) -> bool:
        return self.modified != 0 and len(modifiers.on_player(self, kind, seat)) > 0

    # What the words on cards mean.

    def cards_in(self, place: int, seat: int) -> list[Card]:
        return self.zones[c.GRID]

    def lies_in(self, card: Card, place: int) -> bool:
        return self.where[card] == c.GRID

    def controller(self, card: Card) -> int:
        """MP11: a face-up card works for whoever turned it up."""
        return self.flipper[card]

    def active_cards(self, seat: int) -> list[Card]:
        return [card for card in self.zones[c.GRID] if self.flipper[card] == seat]

    def may_hear(self, card: Card, event: int) -> bool:
        """MP11: not while its own text is running, or two cards could answer each other for ever."""
        return self.is_up(card) and not any(task.card == card for task in self.stack)

    def choice(self, card: Card, frame: Frame) -> int:
        return c.CHOOSE + self.cells[card]

    def can_point_at(self, card: Card) -> bool:
        return True

    def is_choosable(self, card: Card, seat: int) -> bool:
        frame = self.running() if self.modified else None
        act = None if frame is None else self.step_of(frame).act
        if act is None or any(target.traits & c.AS_LINE for target in act.targets):
            return True
        kinds = 1 << c.CANT_BE_PICKED
        for flag, bans in BANS.items():
            kinds |= bans if flag in act.verb.flags else 0
        return not self.is_under(kinds, card)

    def is_related(self, kind: int, card: Card, other: Card) -> bool:
        return lies_so(kind, place_of(self.cells[card], self.stage), place_of(self.cells[other], self.stage))

    def traits(self, card: Card, frame: Frame) -> int:
        cell, where = self.cells[card], TRAITS[self.stage]
        traits = where[cell] | (c.FACE_UP if self.is_up(card) else c.FACE_DOWN) | c.AS_LINE | c.DEFINITE
        # No line is picked twice.
        for pick in frame.picks:
            shared = where[cell] & where[self.cells[pick]]
            traits &= ~((c.AS_ROW if shared & c.ROWS else 0) | (c.AS_COLUMN if shared & c.COLUMNS else 0))
        traits |= (c.ADJACENT if self.adjoins(cell, frame) else 0) | (c.SEEN if self.knows(frame.seat, card) else 0)
        traits |= c.JUST_PEEKED if self.peeked >> card & 1 else 0
        return traits | c.FLIPPED_BEFORE if card == self.flipped_before else traits

    def adjoins(self, cell: int, frame: Frame) -> bool:
        """An adjacent card is beside the card picked before it; or, where only one is picked, beside this card."""
        if frame.picks:
            return adjacent(cell, self.cells[frame.picks[-1]])
        act = None if frame.step == STANDING else self.step_of(frame).act
        if act is not None and act.targets and act.targets[0].how == CHOSEN and act.targets[0].count is not None:
            return True
        return frame.card != NO_CARD and adjacent(cell, self.cells[frame.card])
