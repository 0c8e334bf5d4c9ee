"""Sonic Boom ready to start."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.engine.game import Setup
from cardwright.games.sonic_boom.rules.card_set import CardSet
from cardwright.games.sonic_boom.rules.constants import DECK
from cardwright.games.sonic_boom.rules.features import FEATURE_NAMES
from cardwright.games.sonic_boom.rules.state import Duel
from cardwright.games.sonic_boom.rules.turn import DISCARD_PHASE, TURN

OPENING_HAND: Final = 3


@mypyc_attr(serializable=True)
class SonicBoom(CardSet):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.turn, self.feature_names = TURN, FEATURE_NAMES

    def new_state(self, seed: int) -> SonicBoomState:
        return SonicBoomState(self, seed)


@mypyc_attr(serializable=True)
class SonicBoomState(Duel):
    def deal(self, decks: list[list[int] | None]) -> None:
        """SB2: shuffle, roll for who starts, and draw 3. Chaos in those hands runs, the starter's first."""
        for seat, deck in enumerate(decks):
            self.bring(seat, DECK + seat, deck or self.rules.random_deck(self.rng))
            self.shuffle(DECK + seat)
        self.turn = self.upcoming = self.roll(2)
        self.tell("start", "{seat} won the roll and went first.", self.turn)
        drawn = [self.take_card(seat) for seat in (self.turn, 1 - self.turn) for _ in range(OPENING_HAND)]
        for card in reversed(drawn):
            self.after_draw(card)
        self.settle()

    def mid_move(self) -> bool:
        return len(self.stack) > 0 or self.phase == DISCARD_PHASE
