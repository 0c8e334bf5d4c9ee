"""Information-set Monte Carlo tree search: the `hard` bot of every turn-based game.

Each simulation samples a world that fits what the seat knows, walks one tree that all the worlds share, and
plays on by the game's tactics. Luck swamps a small difference between two moves, so the moves at the root are
tried on the same worlds, and the worse half is dropped after each round.
"""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.bot import Bot
from cardwright.bots.tactics import Tactics
from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng, seeded
from cardwright.engine.state import State

EXPLORATION: Final = 1.0
# Below the root, the share of attention that goes to the move which the tactics would make.
TRUST: Final = 0.8
# At the root, that move starts ahead by this much over √visits, so it is given up only on evidence.
HEAD_START: Final = 0.3


class Node:
    """What came of one move, for the seat that made it."""

    def __init__(self, seat: int, move: int) -> None:
        self.seat = seat
        self.move = move
        self.visits = 0
        self.total = 0.0
        self.children: list[Node] = []

    def child(self, seat: int, move: int) -> Node | None:
        for child in self.children:
            if child.move == move and child.seat == seat:
                return child
        return None


@mypyc_attr(serializable=True)
class SearchBot(Bot):
    """Makes a fixed count of simulations, so that it repeats itself; or, given `seconds`, as many as fit."""

    def __init__(self, game: Game, seed: int, tactics: Tactics, simulations: int = 0, seconds: float = 0.0) -> None:
        super().__init__(game, seed)
        self.tactics = tactics
        self.simulations = simulations or tactics.simulations
        self.seconds = seconds
        self.simulated = 0

    def build_deck(self, cards: Sequence[str]) -> list[str] | None:
        return self.tactics.build_deck(cards)

    def choose(self, window: Window) -> int:
        if len(window.moves) == 1:
            return window.moves[0]
        started = time.monotonic()
        favourite = self.tactics.pick(window, self.rng)
        if self.tactics.is_routine(window):
            return favourite
        worlds = self.rng.word() << 20
        # The favourite goes first, so that it is the answer if there is no time to try anything.
        moves = [favourite, *[move for move in window.moves if move != favourite]]
        rivals = [Node(window.seat, move) for move in moves]
        rounds, spent = math.ceil(math.log2(len(rivals))), 0
        for done in range(1, rounds + 1):
            while self.has_budget(done / rounds, spent, started):
                rival = least_tried(rivals)
                self.simulate(rival, window, worlds + rival.visits)
                spent += 1
            rivals.sort(key=lambda node: -standing(node, favourite))
            del rivals[(len(rivals) + 1) // 2 :]
        self.simulated += spent
        return rivals[0].move

    def has_budget(self, share: float, spent: int, started: float) -> bool:
        if self.seconds:
            return time.monotonic() - started < share * self.seconds
        return spent < share * self.simulations

    def simulate(self, first: Node, window: Window, seed: int) -> None:
        tactics, world, rng = self.tactics, window.sample(seed), seeded(seed, 2)
        last_turn = world.turns + tactics.horizon if tactics.horizon else world.game.max_turns
        world.act(first.seat, first.move)
        path = [first]
        while not world.over and world.turns <= last_turn:
            seat = world.to_act[0]
            moves = world.open_to(seat)
            if len(moves) == 1:
                world.act(seat, moves[0])
            elif path[-1].visits:
                path.append(self.descend(path[-1], world, seat, rng))
                world.act(seat, path[-1].move)
            else:
                world.act(seat, tactics.pick_in_playout(world, seat, rng))
        payoffs = [self.payoff(world, seat) for seat in range(world.game.players)]
        for node in path:
            node.visits += 1
            node.total += payoffs[node.seat]

    def descend(self, node: Node, world: State, seat: int, rng: Rng) -> Node:
        """Pick among the moves that are legal in this world, by PUCT."""
        moves = world.open_to(seat)
        favourite = self.tactics.pick_in_playout(world, seat, rng)
        total, visits = 0.0, 0
        for child in node.children:
            if child.seat == seat:
                total += child.total
                visits += child.visits
        usual = total / visits if visits else 0.0
        attention = EXPLORATION * math.sqrt(visits + 1)
        best, best_score = favourite, -1e30
        for move in moves:
            tried = node.child(seat, move)
            prior = TRUST if move == favourite else (1.0 - TRUST) / len(moves)
            # One imagined visit of the usual worth keeps a single result from deciding a move's fate.
            score = usual + attention * prior
            if tried is not None:
                score = (score + tried.total) / (1 + tried.visits)
            if score > best_score:
                best, best_score = move, score
        chosen = node.child(seat, best)
        if chosen is None:
            chosen = Node(seat, best)
            node.children.append(chosen)
        return chosen

    def payoff(self, world: State, seat: int) -> float:
        if not world.over:
            return self.tactics.prospects(world, seat)
        return 0.0 if world.unfinished else world.payoff(seat)


def least_tried(nodes: list[Node]) -> Node:
    least = nodes[0]
    for node in nodes:
        if node.visits < least.visits:
            least = node
    return least


def standing(node: Node, favourite: int) -> float:
    if not node.visits:
        return -2.0
    return node.total / node.visits + (HEAD_START / math.sqrt(node.visits) if node.move == favourite else 0.0)
