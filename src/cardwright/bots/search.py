"""Information-set Monte Carlo tree search: the `hard` bot of every turn-based game.

Each playout samples a world that fits what the seat knows, walks one tree that all the worlds share, and
plays on by the game's tactics.
"""

from __future__ import annotations

import math
import time
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.bot import Bot
from cardwright.bots.tactics import Tactics
from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.state import State

EXPLORATION: Final = 0.7


class Node:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.visits = 0
        self.chances = 0
        self.total = 0.0
        self.children: dict[int, Node] = {}


@mypyc_attr(serializable=True)
class SearchBot(Bot):
    """Makes a fixed count of playouts, or with `seconds` as many as there is time for."""

    def __init__(self, game: Game, seed: int, tactics: Tactics, simulations: int = 0, seconds: float = 0.0) -> None:
        super().__init__(game, seed)
        self.tactics = tactics
        self.simulations = simulations or tactics.simulations
        self.seconds = seconds

    def choose(self, window: Window) -> int:
        if len(window.moves) == 1:
            return window.moves[0]
        root = Node(window.seat)
        deadline = time.monotonic() + self.seconds
        while time.monotonic() < deadline if self.seconds else root.visits < self.simulations:
            self.simulate(root, window.sample(self.rng.word()), window.seat)
        return max(window.moves, key=lambda move: root.children[move].visits if move in root.children else 0)

    def simulate(self, root: Node, world: State, seat: int) -> None:
        last_turn = world.turns + self.tactics.horizon if self.tactics.horizon else world.game.max_turns
        path = [root]
        while not world.over and (len(path) == 1 or path[-1].visits):
            best, best_score = -1, -1e30
            for move in world.open_to(seat):
                child = path[-1].children.get(move)
                if child is None:
                    child = path[-1].children[move] = Node(seat)
                child.chances += 1
                score = 1e9 + self.rng.fraction()
                if child.visits:
                    score = child.total / child.visits + EXPLORATION * math.sqrt(math.log(child.chances) / child.visits)
                if score > best_score:
                    best, best_score = move, score
            path.append(path[-1].children[best])
            world.act(seat, best)
            if not world.over:
                seat = world.to_act[0]
        while not world.over and world.turns <= last_turn:
            seat = world.to_act[0]
            world.act(seat, self.tactics.pick_in_playout(world, seat, self.rng))
        for node in path:
            node.visits += 1
            node.total += world.returns[node.seat] if world.over else self.tactics.prospects(world, node.seat)
