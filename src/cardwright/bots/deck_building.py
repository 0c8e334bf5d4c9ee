"""What each card is worth in a deck that its player builds up. self_play.py fits it to quick games.

A card's worth shows only over a whole game, and practice that looks ahead at each move finishes too few of those.
"""

from __future__ import annotations

import math
from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardwright.bots.guide import Guide
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT

# A card's worth is a polynomial in how much of the game is left, with so many terms.
TERMS: Final = 3
# The share of turns that are noted. Those of one game tell much the same.
NOTED: Final = 0.15


@mypyc_attr(serializable=True)
class DeckValue:
    """The lead that a seat can expect at the end, from a position at the start of a turn."""

    def __init__(self, guide: Guide, lesson: dict[str, Any]) -> None:
        """`clock` weighs the signs of time into the share of a game that is left."""
        game = guide.game
        self.guide = guide
        self.owners = [zone.owner for zone in game.zones]
        self.shared = [at for at, zone in enumerate(game.zones) if zone.owner == NO_SEAT]
        self.rivals = max(1, game.players - 1)
        self.clock_names = ["start", "turns a player", *[game.zones[at].name for at in self.shared]]
        # Each seat's numbers, by where its own and its rivals' lie among the features.
        self.numbers: dict[str, list[int]] = {}
        for at, feature in enumerate(game.feature_names):
            if feature.startswith("seat +"):
                self.numbers.setdefault(feature.split(" ", 2)[2], []).append(at)
        self.names = [*[f"card {face.name}" for face in game.faces], *self.numbers, "the lead", "the turn"]
        self.clock = [float(lesson.get("clock", {}).get(name, 0.0)) for name in self.clock_names]
        worths = lesson.get("worths", {})
        self.worths = [[float(it) for it in worths.get(name, [0.0] * TERMS)] for name in self.names]
        self.spread = float(lesson.get("spread", 0.0))

    def signs_of_time(self, world: State) -> list[float]:
        signs = [1.0, world.turns / world.game.players]
        return signs + [float(len(world.zones[at])) for at in self.shared]

    def leads(self, world: State, seat: int) -> list[float]:
        """How much more the seat has than its average rival, of all that `names` names."""
        leads, rival = [0.0] * len(world.game.faces), -1.0 / self.rivals
        for zone, owner in enumerate(self.owners):
            if owner != NO_SEAT:
                for card in world.zones[zone]:
                    leads[world.face[card]] += 1.0 if owner == seat else rival
        features = world.features(seat)
        for places in self.numbers.values():
            leads.append(features[places[0]] + rival * sum([features[at] for at in places[1:]]))
        return [*leads, self.lead(world, seat), 1.0 if world.turn == seat else rival]

    def lead(self, world: State, seat: int) -> float:
        scores = self.guide.scores(world)
        return scores[seat] - (sum(scores) - scores[seat]) / self.rivals

    def prospects(self, world: State, seat: int) -> float:
        left = total = 0.0
        for at, sign in enumerate(self.signs_of_time(world)):
            left += self.clock[at] * sign
        left = max(0.0, min(1.0, left))
        for at, lead in enumerate(self.leads(world, seat)):
            worth = self.worths[at]
            total += lead * (worth[0] + left * (worth[1] + left * worth[2]))
        return math.tanh(total / self.spread)


class QuickGames:
    """Games in which each meaning of a move has fixed odds. A row a noted turn, as the first seat sees it."""

    def __init__(self, value: DeckValue, odds: list[float], most_turns: int) -> None:
        self.value = value
        self.odds = odds
        self.most_turns = most_turns
        self.moves = 0
        self.signs: list[list[float]] = []
        self.leads: list[list[float]] = []
        # The turns that were still to come, the final lead and the payoff.
        self.ends: list[list[float]] = []
        # How many cards the players gained, in all the games.
        self.gained = 0

    def play_until(self, moves: int, rng: Rng) -> None:
        while self.moves < moves:
            self.play(rng)

    def play(self, rng: Rng) -> None:
        """A game that gets stuck is left out."""
        value, state, noted = self.value, self.value.guide.game.start(rng.word()), list[State]()
        owned, turns = self.owned(state), 0
        while not state.over and state.turns < self.most_turns:
            if state.turns != turns and rng.fraction() < NOTED:
                noted.append(state.clone())
            turns, seat = state.turns, state.to_act[0]
            state.act(seat, self.pick(state, state.open_to(seat), rng))
            self.moves += 1
        self.moves += 1
        self.gained += self.owned(state) - owned
        for world in noted if state.over and not state.unfinished else []:
            self.signs.append(value.signs_of_time(world))
            self.leads.append(value.leads(world, 0))
            self.ends.append([float(state.turns - world.turns), value.lead(state, 0), state.payoff(0)])

    def owned(self, state: State) -> int:
        return sum([len(state.zones[zone]) for zone, owner in enumerate(self.value.owners) if owner != NO_SEAT])

    def pick(self, state: State, moves: list[int], rng: Rng) -> int:
        chosen, total = moves[0], 0.0
        if len(moves) > 1:
            for at, meaning in enumerate(self.value.guide.meant_by(state, moves)):
                total += self.odds[meaning]
                if total * rng.fraction() < self.odds[meaning]:
                    chosen = moves[at]
        return chosen
