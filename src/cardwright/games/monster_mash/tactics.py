"""What bots know about Monster Mash, and the bots that play it with human eyes and hands."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.bot import Bot
from cardwright.bots.reflexes import EASY, HARD, NORMAL, SLOWEST_MS, Reflexes
from cardwright.bots.tactics import Tactics
from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.state import State
from cardwright.games.monster_mash.rules import FLIP, GIVE, MASH, STACKS, WAIT, MonsterMashState

# How much a table with no match looks like one: with a gap, with nothing alike, and with two of a kind.
GAP: Final = 0.05
NOTHING_ALIKE: Final = 0.25
TWO_ALIKE: Final = 1.0


@mypyc_attr(serializable=True)
class MonsterMashTactics(Tactics):
    """Perfect eyes: mash on every match, keep pairs showing, and load whoever is nearest to winning."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.horizon = 12

    def rate(self, window: Window, move: int) -> float:
        state = seen_through(window)
        if move >= GIVE:
            rival, stack = divmod(move - GIVE, STACKS)
            return len(state.zones[stack]) / (1.0 + state.held(rival))
        if move >= MASH:
            return float((move == MASH) == (state.match() != 0))
        return float(state.is_full() and leaves_a_pair(state, move - FLIP))

    def prospects(self, world: State, seat: int) -> float:
        assert isinstance(world, MonsterMashState)
        mine = world.held(seat)
        best = min([world.held(rival) for rival in range(world.game.players) if rival != seat])
        return (best - mine) / (best + mine + 1.0)


def seen_through(window: Window) -> MonsterMashState:
    state = window.state
    assert isinstance(state, MonsterMashState)
    return state


def leaves_a_pair(state: MonsterMashState, stack: int) -> bool:
    """Whether the other two stacks are alike, so that a flip onto this one could make a match."""
    return state.rules.looks.shared(state.showing((stack + 1) % STACKS), state.showing((stack + 2) % STACKS)) != 0


def resemblance(state: MonsterMashState) -> float:
    if not state.is_full():
        return GAP
    return TWO_ALIKE if leaves_a_pair(state, 0) or leaves_a_pair(state, 1) or leaves_a_pair(state, 2) else NOTHING_ALIKE


@mypyc_attr(serializable=True)
class MashBot(Bot):
    """Mashes by its reflexes. It flips and gives by the tactics with the chance `care`, or else anywhere."""

    def __init__(self, game: Game, seed: int, reflexes: Reflexes, care: float) -> None:
        super().__init__(game, seed)
        self.reflexes = reflexes
        self.care = care
        self.tactics = MonsterMashTactics(game)

    def choose(self, window: Window) -> int:
        if window.moves[0] == MASH:
            state = seen_through(window)
            return MASH if self.reflexes.reacts(self.rng, state.match() != 0, resemblance(state)) else WAIT
        if len(window.moves) > 1 and self.rng.fraction() < self.care:
            return self.tactics.pick(window, self.rng)
        return self.rng.choice(window.moves)

    def reaction_ms(self, window: Window, move: int) -> float:
        return self.reflexes.time_ms(self.rng) if move == MASH else SLOWEST_MS


def easy(game: Game, seed: int) -> Bot:
    return MashBot(game, seed, EASY, 0.0)


def normal(game: Game, seed: int) -> Bot:
    return MashBot(game, seed, NORMAL, 0.7)


def hard(game: Game, seed: int) -> Bot:
    return MashBot(game, seed, HARD, 1.0)
