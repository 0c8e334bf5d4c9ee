"""The `hard` bot of a game that was learned, whose plans are its likeliest moves.

In a playout it goes by its longer lesson, and the others by `normal`'s. Where it has habits, everyone goes by those.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.holdings import LikelyWorlds
from cardwright.bots.learned import LearnedTactics
from cardwright.bots.planning import Plan, PlanningBot, Worlds
from cardwright.bots.window import Window, glance
from cardwright.engine.game import Game
from cardwright.engine.state import State

# Where results must repeat, so many moves are tried in a usual game. Each decision has its share, within bounds.
EFFORT_A_GAME: Final = 60_000
LEAST_EFFORT: Final = 400
MOST_EFFORT: Final = 6000
# For each so much effort, a world is sampled to weigh, one is used to rate the moves, and one to see if they end it.
EFFORT_A_SAMPLE: Final = 15
EFFORT_A_RATING: Final = 200
EFFORT_AN_ENDING: Final = 40
MOST_PLANS: Final = 7
# A move that is rated this far below the best isn't tried.
HOPELESS: Final = 6.0
# What a point of rating is expected to add to the payoff.
PER_RATING: Final = 0.02
# How wrong a learned value usually is about the difference between two moves.
BIAS: Final = 0.05
# With this much impatience, it stops searching.
RESTLESS: Final = 0.5
# Habits are quick, so with them this many moves are tried in a usual game, with no bound on a decision's share.
EFFORT_WITH_HABITS: Final = 120_000
# In stakes: what a point of their rating is expected to add, and how far the truth usually lies from that.
PER_HABIT: Final = 0.1
SURPRISE_AT_A_HABIT: Final = 0.2
# Comparing plans reads all their results, so past this many worlds it is done only once in so many.
WORLDS_A_LOOK: Final = 16


@mypyc_attr(serializable=True)
class LearnedPlanner(PlanningBot):
    def __init__(self, game: Game, seed: int, tactics: LearnedTactics, seconds: float = 0.0) -> None:
        super().__init__(game, seed, tactics, MOST_EFFORT, seconds)
        self.normal = self.learned = tactics
        choices = max(1.0, tactics.usual_choices)
        self.effort = max(LEAST_EFFORT, min(MOST_EFFORT, int(EFFORT_A_GAME / choices)))
        self.effort_with_habits = max(LEAST_EFFORT, int(EFFORT_WITH_HABITS / choices))

    def choose(self, window: Window) -> int:
        if len(window.moves) == 1:
            return window.moves[0]
        self.learned = tactics = self.normal.for_search()
        if tactics.impatience(glance(window).turns) > RESTLESS:
            return self.normal.pick(window, self.rng)
        self.tactics, self.others_tactics = tactics.habits or tactics, tactics.normals_habits or self.normal
        if tactics.habits is not None:
            self.surprise = SURPRISE_AT_A_HABIT * self.normal.stake()
        self.horizon, self.bias = tactics.horizon, BIAS if tactics.horizon else 0.0
        return super().choose(window)

    def worlds_for(self, window: Window) -> Worlds:
        liking, size = self.learned.liking_to_hold(window), self.effort // EFFORT_A_SAMPLE
        return LikelyWorlds(window, self.learned.holdings, liking, size, self.rng).another

    def plans(self, window: Window, worlds: Worlds) -> list[Plan]:
        tactics, seat = self.learned, window.seat
        habits, world = tactics.habits, window.sample(self.rng.word())
        if habits is None:
            ratings, worth = tactics.ratings(window, worlds, self.effort // EFFORT_A_RATING), PER_RATING
        else:
            ratings, worth = habits.ratings(habits.choice(world, seat, window.moves)), PER_HABIT * self.normal.stake()
        ranked = sorted([(-rating, at) for at, rating in enumerate(ratings)])[:MOST_PLANS]
        likely = [at for behind, at in ranked if behind - ranked[0][0] < HOPELESS]
        plans = [Plan([window.moves[at]], [], worth * ratings[at]) for at in likely]
        plans[1:] = [it for it in plans[1:] if not can_wait(tactics, world, seat, plans[0].moves[0], it.moves[0])]
        if len(plans) > 1 and not self.horizon and habits is None:
            weigh_endings(tactics, plans, worlds, seat, self.effort // EFFORT_AN_ENDING)
        return plans

    def may_go_on(self) -> bool:
        effort = self.effort if self.learned.habits is None else self.effort_with_habits
        return super().may_go_on() and (self.seconds > 0.0 or self.tried < effort)

    def still_in(self, plans: list[Plan]) -> list[Plan]:
        worlds = len(plans[0].results)
        is_due = worlds < WORLDS_A_LOOK or worlds % WORLDS_A_LOOK == 0 or not self.may_go_on()
        return super().still_in(plans) if is_due else plans

    def payoff(self, world: State, seat: int) -> float:
        return super().payoff(world, seat) if world.over else self.learned.prospects(world, seat)

    def can_value(self, world: State, seat: int) -> bool:
        return world.to_act[0] == seat or self.learned.deck is not None


def weigh_endings(tactics: LearnedTactics, plans: list[Plan], worlds: Worlds, seat: int, count: int) -> None:
    """A move that may win or lose on the spot is tried in far more worlds than could be played out."""
    has_ended = False
    for tried in range(count):
        if tried == count // 6 and not has_ended:
            return
        world = worlds()
        for plan in plans:
            after = tactics.outcome(world, seat, plan.moves[0])
            if after.over and not after.unfinished:
                plan.expected += after.payoff(seat) / count
                has_ended = True


def can_wait(tactics: LearnedTactics, world: State, seat: int, first: int, second: int) -> bool:
    """Whether the second move could follow the first, and either order comes to the same."""
    ends: list[list[int]] = []
    for one, other in ((first, second), (second, first)):
        after = world.clone()
        after.act(seat, one)
        if after.turns != world.turns or other not in after.open_to(seat):
            return False
        ends.append(tactics.measures.of_world(tactics.outcome(after, seat, other), seat))
    return ends[0] == ends[1]
