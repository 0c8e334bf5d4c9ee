"""The search for the best line of play with one card.

It knows no loop beforehand. From positions in which a seat has just got the card, it plays ahead and notes every
kind of move that the rules offered and the bot passed up. Each is raced as a habit, the winner joins the line, and
the moves that are open along the longer line are tried in their turn.
"""

from __future__ import annotations

from collections import Counter
from math import sqrt
from statistics import fmean, pstdev
from typing import NamedTuple

from cardwright.bots.bot import Bot
from cardwright.bots.window import Window
from cardwright.catalogue.bots import tactics_for
from cardwright.engine.game import game_of
from cardwright.engine.rng import seeded
from cardwright.engine.state import State
from cardwright.lab.lines import Habit, Line, Scout, When
from cardwright.lab.plan import Plan

MOST_HABITS = 3
# How many turns each seat plays ahead, where the game's tactics can judge a position.
ROUNDS_AHEAD = 5
# A card may come up in few deals, or in none.
DEALS_AN_OPENING = 6
# Prospects beyond this leave a line little to change.
DECIDED = 0.5
# The race's first heat is on so many openings. Each later one has twice the openings, for fewer lines.
FIRST_HEAT, MOST_IN_SECOND_HEAT = 6, 12
# The share of the openings in which a habit must matter to be raced, and one that another habit opened up.
RARE, USUAL = 0.15, 0.5
# To join a line, a habit must add this much to the chance of winning, and so many standard errors.
PROMISING, SURE = 0.03, 1.5
# Until the last heat, a line has the benefit of so many.
HOPE = 1.0


class Opening(NamedTuple):
    """A game at the first decision in which `seat` has the card."""

    state: State
    seat: int
    bot_seeds: list[int]

    def bots(self, plan: Plan) -> list[Bot]:
        return plan.seated(game_of(self.state), 0, self.bot_seeds)


def opening(plan: Plan, face: int, number: int, stream: int) -> Opening | None:
    """Give one seat the card, and let the bots play until it comes to hand. None if it never does."""
    experiment, players = plan.experiment, plan.game.players
    lots, seat = seeded(plan.seed << 32 | number, stream), number % players
    deal = experiment.allot_with([[face] if each == seat else [] for each in range(players)], lots.word(), lots, None)
    holders = [each for each, faces in enumerate(deal.held) if face in faces]
    if not holders:
        return None
    found = Opening(deal.state, seat if seat in holders else holders[0], [lots.word() for _ in range(players)])
    state, bots = found.state, found.bots(plan)
    while not state.over:
        window = Window(state, state.to_act[0])
        if window.seat == found.seat and experiment.has(window, face):
            return found
        state.apply(window.seat, bots[window.seat].choose(window))
    return None


class Future(NamedTuple):
    """What came of following a line from an opening."""

    chance: float
    passed_up: set[Habit]


class LineSearch:
    def __init__(self, plan: Plan, face: int, openings: int, stream: int) -> None:
        self.plan, self.face = plan, face
        self.tactics = tactics_for(plan.game)
        self.openings: list[Opening] = []
        for number in range(openings * DEALS_AN_OPENING):
            found = opening(plan, face, number, stream) if len(self.openings) < openings else None
            if found and abs(self.tactics.prospects(found.state, found.seat)) < DECIDED:
                self.openings.append(found)
        self.futures: dict[tuple[Line, int], Future] = {}

    def best(self) -> Line:
        """It has no habits if none beats the bot's own play."""
        line = Line(self.face)
        while len(line.habits) < MOST_HABITS and (better := self.race(line, self.branches(line))):
            line = better
        for habit in line.habits:
            if self.chance(shorter := line.without(habit)) > self.chance(line) - PROMISING / 3:
                line = shorter
        return line

    def chance(self, line: Line) -> float:
        return fmean(self.future(line, at).chance for at in range(len(self.openings)))

    def branches(self, line: Line) -> dict[Line, list[int]]:
        """Each longer line that is worth a try, with the openings in which it would play otherwise."""
        everywhere = list(range(len(self.openings)))
        habits = self.habits_beside(line, everywhere, RARE)
        branches = {line.plus(habit): where for habit, where in habits.items()}
        for habit, where in habits.items():
            # Half a loop may only lose, so a habit that opens up new moves with the card is also tried with each.
            if habit.own and habit.when is When.FIRST:
                opened = self.habits_beside(line.plus(habit), where[:FIRST_HEAT], USUAL)
                branches |= {line.plus(habit).plus(it): where for it in opened if it.own and it not in habits}
        return branches

    def habits_beside(self, line: Line, among: list[int], share: float) -> dict[Habit, list[int]]:
        counts = Counter(habit for at in among for habit in self.future(line, at).passed_up)
        taken = {(habit.action, habit.own) for habit in line.habits}
        return {
            habit: [at for at in among if habit in self.future(line, at).passed_up]
            for habit in sorted(counts)
            if counts[habit] >= share * len(among) and (habit.action, habit.own) not in taken
        }

    def race(self, line: Line, branches: dict[Line, list[int]]) -> Line | None:
        """The branch that gains most on `line`, if it is promising. The least hopeful are dropped after each heat."""

        def gain(branch: Line, errors: float = 0.0) -> float:
            """Over all the openings, and moved by so many standard errors."""
            where = branches[branch]
            gains = [self.future(branch, at).chance - self.future(line, at).chance for at in where[:heat]]
            return (fmean(gains) + errors * pstdev(gains) / sqrt(len(gains))) * len(where) / len(self.openings)

        left, heat, room = list(branches), FIRST_HEAT, MOST_IN_SECOND_HEAT
        while heat < len(self.openings):
            hopes = {branch: gain(branch, HOPE) for branch in left}
            left = [branch for branch in sorted(left, key=lambda it: -hopes[it])[:room] if hopes[branch] > PROMISING]
            heat, room = 2 * heat, max(2, room // 2)
        return max((it for it in left if gain(it) >= PROMISING and gain(it, -SURE) > 0), key=gain, default=None)

    def future(self, line: Line, at: int) -> Future:
        if (line, at) not in self.futures:
            self.futures[line, at] = self.play_ahead(line, self.openings[at])
        return self.futures[line, at]

    def play_ahead(self, line: Line, start: Opening) -> Future:
        """Every line meets the same luck. The bots see only their windows, so none gains by knowing the deal."""
        state, bots, game = start.state.clone(), start.bots(self.plan), self.plan.game
        bots[start.seat] = scout = Scout(bots[start.seat], self.plan.experiment, line)
        last_turn = state.turns + (ROUNDS_AHEAD * game.players if self.tactics.horizon else game.max_turns)
        while not state.over and state.turns < last_turn:
            seat = state.to_act[0]
            state.act(seat, bots[seat].choose(Window(state, seat)))
        chance = start.seat in state.winners if state.over else (1 + self.tactics.prospects(state, start.seat)) / 2
        return Future(float(chance), scout.passed_up)
