"""The `hard` bot of a game that was learned: it plays each likely move out, in many sampled worlds.

In a playout it goes by its longer lesson, and the others by `normal`'s. A tree would let the rivals learn this seat's
cards, which are the same in every world.
"""

from __future__ import annotations

import math
import time
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.holdings import LikelyWorlds
from cardwright.bots.learned import LearnedTactics
from cardwright.bots.search import SearchBot
from cardwright.bots.window import Window, glance
from cardwright.engine.game import Game
from cardwright.engine.rng import seeded
from cardwright.engine.state import State

# Where results must repeat, so many moves are tried in a usual game. Each decision has its share, within bounds.
EFFORT_A_GAME: Final = 60_000
LEAST_EFFORT: Final = 400
MOST_EFFORT: Final = 6000
# For each so much effort, a world is sampled to weigh, one is used to rate the moves, and one to see if they end it.
EFFORT_A_SAMPLE: Final = 15
EFFORT_A_RATING: Final = 200
EFFORT_AN_ENDING: Final = 40
LONGEST_PLAYOUT: Final = 1000
MOST_RIVALS: Final = 7
# A move that is rated this far below the best isn't tried.
HOPELESS: Final = 6.0
# What a point of rating is expected to add to the payoff, and how far the truth usually lies from that.
PER_RATING: Final = 0.02
SURPRISE: Final = 0.1
# How wrong a learned value usually is about the difference between two moves.
BIAS: Final = 0.05
# With this much impatience, it stops searching.
RESTLESS: Final = 0.5
# After so many worlds, a move is dropped once it is so many standard errors behind.
FEWEST_WORLDS: Final = 8
SURE: Final = 2.0


class Rival:
    def __init__(self, move: int, rating: float) -> None:
        self.move = move
        # What it is expected to be worth before any playout, as a payoff.
        self.promise = PER_RATING * rating
        # One a world.
        self.results: list[float] = []


@mypyc_attr(serializable=True)
class RolloutBot(SearchBot):
    def __init__(self, game: Game, seed: int, tactics: LearnedTactics, seconds: float = 0.0) -> None:
        super().__init__(game, seed, tactics, MOST_EFFORT, seconds)
        self.learned = tactics
        self.effort = max(LEAST_EFFORT, min(MOST_EFFORT, int(EFFORT_A_GAME / max(1.0, tactics.usual_choices))))

    def choose(self, window: Window) -> int:
        if len(window.moves) == 1:
            return window.moves[0]
        tactics = self.learned.for_search()
        if tactics.impatience(glance(window).turns) > RESTLESS:
            return tactics.pick(window, self.rng)
        started = time.monotonic()
        liking = tactics.liking_to_hold(window)
        worlds = LikelyWorlds(window, tactics.holdings, liking, self.effort // EFFORT_A_SAMPLE, self.rng)
        ratings = tactics.ratings(window, worlds.another, self.effort // EFFORT_A_RATING)
        ranked = sorted([(-rating, at) for at, rating in enumerate(ratings)])[:MOST_RIVALS]
        rivals = [Rival(window.moves[at], ratings[at]) for behind, at in ranked if behind - ranked[0][0] < HOPELESS]
        world = window.sample(self.rng.word())
        rivals[1:] = [it for it in rivals[1:] if not can_wait(tactics, world, window.seat, rivals[0].move, it.move)]
        if len(rivals) > 1 and not tactics.horizon:
            weigh_endings(tactics, rivals, worlds, window.seat, self.effort // EFFORT_AN_ENDING)
        playouts = effort = 0
        while len(rivals) > 1 and self.has_budget(1.0, playouts, started) and (self.seconds or effort < self.effort):
            world, seed = worlds.another(), self.rng.word()
            for rival in rivals:
                effort += self.play_out(tactics, rival, world.clone(), window.seat, seed)
            playouts += len(rivals)
            rivals = self.still_in(rivals, tactics.horizon > 0)
        self.simulated += playouts
        return rivals[0].move

    def play_out(self, tactics: LearnedTactics, rival: Rival, world: State, seat: int, seed: int) -> int:
        """To the end, or past the horizon to where the value holds. Returns how many moves were tried."""
        rng, effort = seeded(seed, 2), 1
        last_turn = world.turns + tactics.horizon if tactics.horizon else world.game.max_turns + 1
        world.act(seat, rival.move)
        while not world.over and effort < LONGEST_PLAYOUT:
            actor = world.to_act[0]
            moves = world.open_to(actor)
            can_be_valued = actor == seat or tactics.deck is not None
            if world.turns >= last_turn and (can_be_valued or world.turns > last_turn + world.game.players):
                break
            mind = tactics if actor == seat else self.learned
            world.act(actor, moves[0] if len(moves) == 1 else mind.pick_in_playout(world, actor, rng))
            effort += len(moves)
        if world.over:
            rival.results.append(0.0 if world.unfinished else world.payoff(seat))
        else:
            rival.results.append(tactics.prospects(world, seat))
        return effort

    def still_in(self, rivals: list[Rival], is_cut_off: bool) -> list[Rival]:
        """The best comes first."""
        best = rivals[0]
        for rival in rivals[1:]:
            if lead_over(rival, best, is_cut_off)[0] > 0.0:
                best = rival
        kept = [best]
        for rival in rivals:
            lead, error = lead_over(best, rival, is_cut_off)
            if rival is not best and (len(rival.results) < FEWEST_WORLDS or lead < SURE * error):
                kept.append(rival)
        return kept


def weigh_endings(tactics: LearnedTactics, rivals: list[Rival], worlds: LikelyWorlds, seat: int, count: int) -> None:
    """A move that may win or lose on the spot is tried in far more worlds than could be played out."""
    has_ended = False
    for tried in range(count):
        if tried == count // 6 and not has_ended:
            return
        world = worlds.another()
        for rival in rivals:
            after = tactics.outcome(world, seat, rival.move)
            if after.over and not after.unfinished:
                rival.promise += after.payoff(seat) / count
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


def lead_over(one: Rival, other: Rival, is_cut_off: bool) -> tuple[float, float]:
    """How much better one move is, and the error in that. The ratings count until the playouts outweigh them."""
    count, total, squares = len(one.results), 0.0, 0.0
    for at, result in enumerate(one.results):
        gap = result - other.results[at]
        total += gap
        squares += gap * gap
    # One imagined world in which they differ keeps a few that agree from seeming certain.
    spread = (squares - total * total / count + (0.25 if is_cut_off else 1.0)) / count
    noise = spread / count + (BIAS * BIAS if is_cut_off else 0.0)
    trust = SURPRISE * SURPRISE / (SURPRISE * SURPRISE + noise)
    return trust * total / count + (1.0 - trust) * (one.promise - other.promise), math.sqrt(trust * noise)
