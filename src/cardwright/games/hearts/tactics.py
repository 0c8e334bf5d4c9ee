"""What bots know about Hearts: shed high cards when it is safe, and duck when it isn't."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.tactics import Tactics
from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.games.hearts.rules import HAND, HEARTS, PASS, QUEEN_OF_SPADES, SPADES, SUIT, HeartsState

# Early in a deal, nearly everyone can still follow suit.
SAFE_TRICKS: Final = 2


@mypyc_attr(serializable=True)
class HeartsTactics(Tactics):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.simulations = 1000

    def rate(self, window: Window, move: int) -> float:
        state = window.state
        assert isinstance(state, HeartsState)
        return float(appeal(state, window.seat, move))

    def pick_in_playout(self, world: State, seat: int, rng: Rng) -> int:
        assert isinstance(world, HeartsState)
        best, best_appeal = 0, -1000
        for move in world.open_to(seat):
            # A little noise keeps the playouts from all running down one line.
            noisy = appeal(world, seat, move) + rng.below(3)
            if noisy > best_appeal:
                best, best_appeal = move, noisy
        return best


def appeal(state: HeartsState, seat: int, move: int) -> int:
    if state.passing:
        return danger(state, move - PASS)
    if state.is_leading():
        return appeal_to_lead(state, seat, move)
    if SUIT[move] != SUIT[state.best]:
        return danger(state, move)
    return appeal_to_follow(state, move)


def rank(face: int) -> int:
    return face - 13 * SUIT[face]


def queen_is_out(state: HeartsState) -> bool:
    return state.gone & (1 << QUEEN_OF_SPADES) == 0


def danger(state: HeartsState, face: int) -> int:
    """How glad a player is to be rid of a card."""
    if SUIT[face] == SPADES and queen_is_out(state):
        # Low spades are what a hand hides from the queen behind.
        return 50 if face == QUEEN_OF_SPADES else 30 if face > QUEEN_OF_SPADES else rank(face) - 6
    return rank(face) + (3 if SUIT[face] == HEARTS else 0)


def appeal_to_lead(state: HeartsState, seat: int, face: int) -> int:
    if SUIT[face] != SPADES or not queen_is_out(state):
        return -rank(face)
    if face >= QUEEN_OF_SPADES:
        return -50
    holds_queen = False
    for card in state.zones[HAND + seat]:
        holds_queen = holds_queen or state.face[card] == QUEEN_OF_SPADES
    return -rank(face) - 8 if holds_queen else 2


def appeal_to_follow(state: HeartsState, face: int) -> int:
    if face < state.best:
        return 60 if face == QUEEN_OF_SPADES else 20 + rank(face)
    if face == QUEEN_OF_SPADES:
        return -50
    last = state.cards_played & 3 == 3
    if not last and SUIT[face] == SPADES and face > QUEEN_OF_SPADES and queen_is_out(state):
        return -30
    if state.at_stake == 0 and SUIT[face] != HEARTS and (last or state.cards_played < 4 * SAFE_TRICKS):
        return 22 + rank(face)
    return rank(face) if last else -rank(face)
