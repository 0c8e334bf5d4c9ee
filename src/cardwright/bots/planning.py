"""The search of the deck games and of rulebooks: a few plans are played out in many sampled worlds.

All meet the same worlds and dice, and each drops out once it can hardly be the best. Everyone in a playout goes by
the tactics. A tree would let the rivals learn this seat's cards, which are the same in every world.
"""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from typing import Final, TypeAlias

from mypy_extensions import mypyc_attr

from cardwright.bots.search import SearchBot
from cardwright.bots.tactics import Tactics
from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng, seeded
from cardwright.engine.state import State
from cardwright.engine.zones import position

# In moves tried. An ability that pays for itself could be used for ever.
LONGEST_PLAYOUT: Final = 1000
# How far the truth usually lies from what a plan was expected to gain.
SURPRISE: Final = 0.1
# One imagined world, in which two plans differ by so much, keeps a few that agree from seeming certain.
DOUBT_IN_A_RESULT: Final = 1.0
DOUBT_IN_A_VALUE: Final = 0.5

# Each call gives another, which the caller doesn't change.
Worlds: TypeAlias = Callable[[], State]


class Plan:
    """Some moves, after which the tactics play on. For the rest of the turn they do without those that are shunned."""

    def __init__(self, moves: list[int], shunned: list[int], expected: float = 0.0) -> None:
        self.moves = moves
        self.shunned = shunned
        # Beside the other plans. It counts until the playouts outweigh it.
        self.expected = expected
        # One a world.
        self.results: list[float] = []


@mypyc_attr(serializable=True)
class PlanningBot(SearchBot):
    """A subclass supplies `plans`. The bot makes the first move of the best, and plans afresh for the next."""

    def __init__(self, game: Game, seed: int, tactics: Tactics, simulations: int, seconds: float) -> None:
        super().__init__(game, seed, tactics, simulations, seconds)
        self.others_tactics = tactics
        self.horizon = tactics.horizon
        # How wrong the value usually is about the difference between two plans.
        self.bias = 0.0
        self.surprise = SURPRISE
        # After so many worlds, a plan is dropped unless so many standard errors would put it more than a trifle ahead.
        self.fewest_worlds = 8
        self.sure = 2.0
        self.trifle = 0.0
        # Of the present decision: when it began, its playouts, and the moves tried in them.
        self.started = 0.0
        self.spent = 0
        self.tried = 0

    def plans(self, window: Window, worlds: Worlds) -> list[Plan]:
        """The first is the answer if there is no time to try them."""
        raise NotImplementedError

    def worlds_for(self, window: Window) -> Worlds:
        return lambda: window.sample(self.rng.word())

    def may_go_on(self) -> bool:
        return self.has_budget(1.0, self.spent, self.started)

    def can_value(self, world: State, seat: int) -> bool:
        return True

    def choose(self, window: Window) -> int:
        if len(window.moves) == 1:
            return window.moves[0]
        self.started, self.spent, self.tried = time.monotonic(), 0, 0
        worlds = self.worlds_for(window)
        plans = self.plans(window, worlds)
        while any(plan.moves[0] != plans[0].moves[0] for plan in plans) and self.may_go_on():
            world, rng = worlds(), seeded(self.rng.word(), 2)
            for plan in plans:
                plan.results.append(self.play_out(world, window.seat, plan, self.horizon, rng))
            plans = self.still_in(plans)
        self.simulated += self.spent
        return plans[0].moves[0]

    def play_out(self, start: State, seat: int, plan: Plan, turns: int, dice: Rng) -> float:
        """A plan's payoff after so many turns, or with 0 at the end. Where it can't be followed, it is given up."""
        world, rng, tried, made = start.clone(), dice.copy(), 1, 1
        last_turn = start.turns + turns if turns else start.game.max_turns + 1
        world.act(seat, plan.moves[0])
        while not world.over and tried < LONGEST_PLAYOUT:
            overrun = world.turns - last_turn
            if overrun >= 0 and (self.can_value(world, seat) or overrun > world.game.players):
                break
            actor = world.to_act[0]
            moves = world.open_to(actor)
            tried += len(moves)
            if len(moves) == 1:
                move = moves[0]
            elif actor != seat:
                move = self.others_tactics.pick_in_playout(world, actor, rng)
            elif world.turns != start.turns:
                move = self.tactics.pick_in_playout(world, actor, rng)
            elif made < len(plan.moves) and position(moves, plan.moves[made]) >= 0:
                move, made = plan.moves[made], made + 1
            else:
                move, made = self.pick_without(plan.shunned, world, seat, rng), len(plan.moves)
            world.act(actor, move)
        self.spent += 1
        self.tried += tried
        return self.payoff(world, seat)

    def pick_without(self, shunned: list[int], world: State, seat: int, rng: Rng) -> int:
        if not shunned:
            return self.tactics.pick_in_playout(world, seat, rng)
        window = Window(world, seat, True)
        window.moves = [move for move in window.moves if position(shunned, move) < 0] or window.moves
        return self.tactics.pick(window, rng)

    def still_in(self, plans: list[Plan]) -> list[Plan]:
        """The best comes first."""
        best = plans[0]
        for plan in plans[1:]:
            if self.lead_over(plan, best)[0] > 0.0:
                best = plan
        kept = [best]
        for plan in plans:
            if plan is not best:
                lead, error = self.lead_over(best, plan)
                if len(plan.results) < self.fewest_worlds or lead + self.trifle < self.sure * error:
                    kept.append(plan)
        return kept

    def lead_over(self, one: Plan, other: Plan) -> tuple[float, float]:
        """How much better one plan is, and the error in that."""
        count, total, squares = len(one.results), 0.0, 0.0
        for at, result in enumerate(one.results):
            gap = result - other.results[at]
            total += gap
            squares += gap * gap
        doubt = DOUBT_IN_A_VALUE if self.horizon else DOUBT_IN_A_RESULT
        spread = (squares - total * total / count + doubt * doubt) / count
        noise = spread / count + self.bias * self.bias
        trust = self.surprise * self.surprise / (self.surprise * self.surprise + noise)
        return trust * total / count + (1.0 - trust) * (one.expected - other.expected), math.sqrt(trust * noise)
