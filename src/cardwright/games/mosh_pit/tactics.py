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
from cardwright.games.mosh_pit.grid import FIRST_TOKEN, GRID, PEEK
from cardwright.games.mosh_pit.rules import MoshPitState

# Enough imagined worlds to notice a good power, and few enough to stay a rule of thumb.
GUESSES: Final = 3


@mypyc_attr(serializable=True)
class MoshPitTactics(Tactics):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.simulations = 1000

    def pick(self, window: Window, rng: Rng) -> int:
        state = glance(window)
        assert isinstance(state, MoshPitState)
        if not state.in_script() and state.is_peeking():
            return best_peek(state, window.moves, rng)
        worlds = [window.sample(rng.word()) for _ in range(GUESSES)]
        best, best_standing = window.moves[0], -1.0
        for move in window.moves:
            standing = rng.fraction() / 100
            for world in worlds:
                standing += standing_after(world, window.seat, move, 2)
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
        return float(after.points[seat] - world.points[seat])
    if choices_left and after.in_script() and after.must_act(seat):
        return max([standing_after(after, seat, choice, choices_left - 1) for choice in after.open_to(seat)])
    return float(after.points_for(after.face[after.top(FIRST_TOKEN + seat)]))
