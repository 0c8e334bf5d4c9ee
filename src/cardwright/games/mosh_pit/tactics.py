"""What bots know about Mosh Pit: find your fans, push them forward, and spend the powers that could undo it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.tactics import Tactics
from cardwright.bots.window import Window, glance
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import only
from cardwright.games.mosh_pit.constants import CHOOSE_SIDE, FIRST_TOKEN, GRID, PEEK
from cardwright.games.mosh_pit.pit import FRONT_CENTRE
from cardwright.games.mosh_pit.rules import MoshPitState

# Enough imagined worlds to notice a good power, and few enough to stay a rule of thumb.
GUESSES: Final = 3
# What a card is worth to have seen: enough to settle a tie.
A_LOOK: Final = 0.01


@mypyc_attr(serializable=True)
class MoshPitTactics(Tactics):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.simulations = 1300

    def pick(self, window: Window, rng: Rng) -> int:
        state = glance(window)
        assert isinstance(state, MoshPitState)
        if not state.mid_move() and state.is_peeking():
            return best_peek(state, window.moves, rng)
        worlds = [window.sample(rng.word()) for _ in range(GUESSES)]
        best, best_standing = window.moves[0], -1e9
        for move in window.moves:
            standing = rng.fraction() / 100
            for world in worlds:
                standing += standing_after(world, window.seat, move, 2 + int(not is_a_pick(move)))
            if standing > best_standing:
                best, best_standing = move, standing
        return best

    def pick_in_playout(self, world: State, seat: int, rng: Rng) -> int:
        """A world shows every card, so looking ahead in one would play better than anyone can."""
        return rng.choice(world.open_to(seat))


def best_peek(state: MoshPitState, moves: list[int], rng: Rng) -> int:
    unseen = [move for move in moves if state.face[state.zones[GRID][move - PEEK]] == HIDDEN]
    return rng.choice(unseen or moves)


def standing_after(world: State, seat: int, move: int, choices_left: int) -> float:
    """What the seat's place is worth once it has made this move and the best choices that follow it."""
    after = world.clone()
    assert isinstance(world, MoshPitState)
    assert isinstance(after, MoshPitState)
    after.act(seat, move)
    if after.over or after.round != world.round:
        return float(after.score(seat) - world.score(seat))
    if choices_left and after.mid_move() and after.must_act(seat):
        best = -1e9
        for choice in after.open_to(seat):
            best = max(best, standing_after(after, seat, choice, choices_left - 1))
            # No place is better, so the other choices needn't be tried.
            if best >= FRONT_CENTRE:
                break
        return best
    gained = after.score(seat) - world.score(seat) if after.rules.is_match else 0
    seen, audience = 0, only(seat)
    for known in after.known:
        seen += known & audience != 0
    return after.points_for(after.face[after.top(FIRST_TOKEN + seat)]) + gained + A_LOOK * seen


def is_a_pick(move: int) -> bool:
    """A flip, or a choice of a card. To take an option or say yes only leads to one."""
    return PEEK <= move < CHOOSE_SIDE
