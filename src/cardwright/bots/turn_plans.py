"""The `hard` bot of a game with a fitted value, whose plans are for the rest of its turn.

They are found in one sampled world, by changing one move of the best so far. That favours those that were lucky there,
which the fresh worlds of the search then weed out.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.fitted import FittedTactics
from cardwright.bots.planning import LONGEST_PLAYOUT, Plan, PlanningBot, Worlds
from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng, seeded
from cardwright.engine.state import State
from cardwright.engine.zones import position

# The most that goes on finding plans, as a share of the budget and in playouts, and how many longer ones are kept.
FINDING: Final = 0.3
MOST_FOUND: Final = 150
LONGER: Final = 5


class Find:
    """A plan, and its payoff in the world where it was found."""

    def __init__(self, plan: Plan, promise: float) -> None:
        self.plan = plan
        self.promise = promise


@mypyc_attr(serializable=True)
class TurnPlanner(PlanningBot):
    def __init__(self, game: Game, seed: int, tactics: FittedTactics, seconds: float = 0.0) -> None:
        super().__init__(game, seed, tactics, 0, seconds)
        self.fitted, self.horizon = tactics, tactics.turns_planned
        self.fewest_worlds, self.sure, self.trifle = 5, 1.5, 0.004

    def payoff(self, world: State, seat: int) -> float:
        return super().payoff(world, seat) if world.over else self.fitted.value(world, seat)

    def plans(self, window: Window, worlds: Worlds) -> list[Plan]:
        """Each single move that leads somewhere of its own, and the most promising of the longer plans."""
        favourite = self.tactics.pick(window, self.rng)
        if self.tactics.is_routine(window) or not self.may_go_on():
            return [Plan([favourite], [])]
        world, seat, rng = worlds(), window.seat, seeded(self.rng.word(), 2)
        finds: list[Find] = []
        for move in [favourite, *[move for move in window.moves if move != favourite]]:
            plan = Plan([move], [])
            note(finds, plan, self.play_out(world, seat, plan, 1, rng))
        singles, untried = len(finds), finds.copy()
        while untried and self.may_find_more():
            untried.sort(key=lambda find: find.promise)
            known = len(finds)
            self.vary(untried.pop().plan, world.clone(), seat, rng.copy(), finds)
            untried += finds[known:]
        finds[singles:] = sorted(finds[singles:], key=lambda find: -find.promise)[:LONGER]
        return [find.plan for find in finds]

    def may_find_more(self) -> bool:
        return self.spent < MOST_FOUND and self.has_budget(FINDING, self.spent, self.started)

    def vary(self, plan: Plan, world: State, seat: int, rng: Rng, finds: list[Find]) -> None:
        """Follow a plan through the turn. Try it without each of its moves, and with others where the tactics chose."""
        made: list[int] = []
        turns = world.turns
        while not world.over and world.turns == turns and self.may_find_more() and len(made) < LONGEST_PLAYOUT:
            actor = world.to_act[0]
            moves = world.open_to(actor)
            if len(moves) == 1 or actor != seat:
                world.act(actor, moves[0] if len(moves) == 1 else self.tactics.pick_in_playout(world, actor, rng))
                continue
            is_planned = len(made) < len(plan.moves)
            move = plan.moves[len(made)] if is_planned else self.pick_without(plan.shunned, world, seat, rng)
            if position(moves, move) < 0:
                return
            if len(made) + 1 >= len(plan.moves) and not self.tactics.is_routine(Window(world, seat, True)):
                shunned = [*plan.shunned, move]
                changes = [Plan([other], plan.shunned) for other in moves if other != move and not is_planned]
                changes.append(Plan([self.pick_without(shunned, world, seat, rng.copy())], shunned))
                for change in changes:
                    promise = self.play_out(world, seat, change, 1, rng)
                    note(finds, Plan(made + change.moves, change.shunned), promise)
            made.append(move)
            world.act(actor, move)


def note(finds: list[Find], plan: Plan, promise: float) -> None:
    """The very same promise shows the same position, reached in another order. But a game can end in many ways."""
    if abs(promise) == 1.0 or not any(find.promise == promise for find in finds):
        finds.append(Find(plan, promise))
