"""The nine cards and the stage: where each lies, which way up, and what card text can say of it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects import modifiers
from cardwright.effects.game import EffectGame
from cardwright.effects.program import CHOSEN
from cardwright.effects.state import EffectState
from cardwright.effects.table import NO_LASTING
from cardwright.effects.tasks import NONE, Call, Frame
from cardwright.engine.zones import NO_CARD, NO_SEAT, NOBODY, Card, only
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.pit import CELLS, TRAITS, adjacent, lies_so, place_of

IN_ORDER: Final = list(range(9))
# The modifiers that keep a card from being chosen for a verb with each of these flags. All but the first two, which
# `cycle` heeds, also take it out of the verb's reach.
BANS: Final = {
    "swaps": 1 << c.CANT_MOVE | 1 << c.CANT_SWAP,
    "moves": 1 << c.CANT_MOVE,
    "mixes": 1 << c.CANT_MOVE,
    "turns": 1 << c.CANT_FLIP | 1 << c.STAYS_UP,
    "looks": 1 << c.CANT_BE_SEEN,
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

    def has_power(self, card: Card) -> bool:
        """MP4: the last card to be flipped has none."""
        return self.face_down > 0 or card != self.flipped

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

    def cells_of(self, cards: list[Card]) -> str:
        return ", ".join([CELLS[cell] for cell in sorted([self.cells[card] for card in cards])])

    def point_out(self, cards: list[Card], seat: int) -> None:
        self.tell("choose", "{seat} chose {word}.", seat, word=self.cells_of(cards))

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
        """Not while its own text is running, or two cards could answer each other for ever (MP11)."""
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
        return not self.is_under(1 << c.CANT_BE_PICKED | sum([BANS.get(flag, 0) for flag in act.verb.flags]), card)

    def reach(self, call: Call) -> None:
        """A card that stands for a line brings in the rest of it. Nobody looks at a face-up card."""
        traits, flags = call.act.targets[0].traits, call.act.verb.flags
        if traits & c.AS_LINE and "points" not in flags:
            call.cards = self.lines_of(call.cards, traits)
        if "looks" in flags:
            call.cards = [card for card in call.cards if not self.is_up(card)]
        if self.modified:
            bans = sum([BANS[flag] for flag in ("mixes", "turns", "looks") if flag in flags])
            call.cards = [card for card in call.cards if not self.is_under(bans, card)]

    def lines_of(self, cards: list[Card], traits: int) -> list[Card]:
        """The rows or columns of some cards, a line at a time. If `traits` has a facing, only cards that face so."""
        found: list[Card] = []
        where, grid = TRAITS[self.stage], self.zones[c.GRID]
        lines: i64 = c.ROWS if traits & c.AS_ROW else c.COLUMNS
        for card in cards:
            line: i64 = lines & where[self.cells[card]]
            lines ^= line
            for cell in range(9 if line else 0):
                if line & where[cell] and not traits & (c.FACE_DOWN if self.is_up(grid[cell]) else c.FACE_UP):
                    found.append(grid[cell])
        return found

    def is_related(self, kind: int, card: Card, other: Card) -> bool:
        return lies_so(kind, place_of(self.cells[card], self.stage), place_of(self.cells[other], self.stage))

    def place_traits(self, card: Card, frame: Frame) -> i64:
        cell, where = self.cells[card], TRAITS[self.stage]
        traits: i64 = where[cell]
        traits |= c.AS_LINE | c.DEFINITE | (c.FACE_UP if self.is_up(card) else c.FACE_DOWN)
        # An adjacent card is beside the card picked before it; or, where only one is picked, beside this card.
        beside = frame.card
        for pick in frame.picks:
            # No line is picked twice.
            beside, shared = pick, traits & where[self.cells[pick]]
            traits &= ~((c.AS_ROW if shared & c.ROWS else 0) | (c.AS_COLUMN if shared & c.COLUMNS else 0))
        if beside != NO_CARD and adjacent(cell, self.cells[beside]):
            return traits | c.ADJACENT
        return traits | c.ADJACENT if frame.wanted > 1 and not frame.picks and self.is_chosen_first(frame) else traits

    def is_chosen_first(self, frame: Frame) -> bool:
        act = self.step_of(frame).act
        return act is not None and act.targets[0].how == CHOSEN
