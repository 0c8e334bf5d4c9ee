"""Tactics for a game that nobody wrote any for: weights on what a move is and does, found by self-play."""

from __future__ import annotations

import math
from typing import Any, Final, TypeAlias

from mypy_extensions import mypyc_attr

from cardwright.bots.guide import NO_FACE, Guide
from cardwright.bots.measures import Measures
from cardwright.bots.tactics import Tactics
from cardwright.bots.window import Window
from cardwright.engine.rng import Rng
from cardwright.engine.state import State

# All that was learned, as JSON, and by name so that it outlasts an edit of the cards. See self_play.py.
Lesson: TypeAlias = dict[str, Any]

# In a larger set no one card comes up often enough to be learned, so cards are known by their qualities alone.
MOST_FACES: Final = 100
# A context is cut off at so many standard deviations, since a straight line holds only where it was fitted.
FURTHEST: Final = 3.0
MOST_FORCED_MOVES: Final = 4
# Against the 1 of self-play. A little chance keeps a bot from repeating a free move for ever.
TEMPERATURE: Final = 0.15
# Worlds that a move is tried in, where its outcome depends on hidden cards.
WORLDS: Final = 3
# A move that is rated this far above all the others isn't worth a search.
OBVIOUS: Final = 5.0


@mypyc_attr(serializable=True)
class Traits:
    """For each meaning of a move, how much it has of each trait: its kind, its card, and its card's qualities."""

    def __init__(self, guide: Guide, measures: Measures) -> None:
        faces = guide.game.faces
        spans = {name: (min(column), max(column)) for name, column in measures.qualities.items()}
        numbers: dict[str, int] = {}
        self.had: list[list[int]] = []
        self.amounts: list[list[float]] = []
        for kind, face in guide.meanings:
            found = {kind: 1.0}
            if face != NO_FACE:
                found[f"{kind}: {faces[face].name}"] = float(len(faces) <= MOST_FACES)
                for quality, column in measures.qualities.items():
                    low, high = spans[quality]
                    if low >= 0.0 and high <= 1.0:
                        found[f"{kind} by {quality}"] = column[face]
                    else:
                        size = 2.0 * (column[face] - low) / max(1.0, high - low) - 1.0
                        found[f"{kind} by {quality}"] = size
                        found[f"{kind} by {quality} squared"] = size * size
            self.had.append([numbers.setdefault(name, len(numbers)) for name, amount in found.items() if amount])
            self.amounts.append([amount for amount in found.values() if amount])
        self.names = list(numbers)


@mypyc_attr(serializable=True)
class Weights:
    """A few weights on a row of measures."""

    def __init__(self, by_name: dict[str, float], names: list[str]) -> None:
        self.places = [at for at, name in enumerate(names) if name in by_name]
        self.weights = [float(by_name[names[at]]) for at in self.places]

    def on(self, row: list[float]) -> float:
        total = 0.0
        for which, at in enumerate(self.places):
            total += self.weights[which] * row[at]
        return total


@mypyc_attr(serializable=True)
class Policy:
    """Rates a move by its traits, each worth more or less with the context, and by the measures that it leads to."""

    def __init__(self, learned: Lesson, traits: Traits, measures: Measures) -> None:
        self.traits = traits
        self.usual = [float(learned.get("traits", {}).get(name, 0.0)) for name in traits.names]
        self.when = [Weights(learned.get("when", {}).get(name, {}), measures.names) for name in traits.names]
        self.outcomes = Weights(learned.get("outcomes", {}), measures.names)

    def rate(self, meanings: list[int], context: list[float]) -> list[float]:
        worth: dict[int, float] = {}
        ratings: list[float] = []
        for meaning in meanings:
            rating, amounts = 0.0, self.traits.amounts[meaning]
            for which, trait in enumerate(self.traits.had[meaning]):
                if trait not in worth:
                    worth[trait] = self.usual[trait] + self.when[trait].on(context)
                rating += amounts[which] * worth[trait]
            ratings.append(rating)
        return ratings


@mypyc_attr(serializable=True)
class LearnedTactics(Tactics):
    """`judgement` tries each move in sampled worlds. In a search's playouts that would be slow, and would peek at
    the imagined cards, so there a seat plays by `habit`, which is fitted to `judgement` and looks at no outcome.
    """

    def __init__(self, guide: Guide, lesson: Lesson) -> None:
        super().__init__(guide.game)
        measures = Measures(guide)
        self.guide = guide
        self.measures = measures
        self.traits = Traits(guide, measures)
        self.judgement = Policy(lesson.get("judgement", {}), self.traits, measures)
        self.habit = Policy(lesson.get("habit", {}), self.traits, measures)
        self.value = Weights(lesson.get("value", {}), measures.names)
        self.usual_value = float(lesson.get("usual value", 0.0))
        self.means = [float(lesson.get("means", {}).get(name, 0.0)) for name in measures.names]
        self.scales = [float(lesson.get("scales", {}).get(name, 0.0)) for name in measures.names]
        self.horizon = int(lesson.get("horizon", 0))

    def context(self, state: State, seat: int) -> list[float]:
        """How unusual each measure is, by what the seat knows."""
        row = self.measures.known_to(state, seat)
        for at, scale in enumerate(self.scales):
            row[at] = max(-FURTHEST, min(FURTHEST, (row[at] - self.means[at]) * scale)) if scale else 0.0
        return row

    def outcome(self, world: State, seat: int, move: int) -> list[float]:
        after = world.clone()
        after.act(seat, move)
        for _ in range(MOST_FORCED_MOVES):
            if after.over or len(moves := after.open_to(after.to_act[0])) > 1:
                break
            after.act(after.to_act[0], moves[0])
        return self.measures.of_world(after, seat)

    def ratings(self, window: Window, rng: Rng) -> list[float]:
        seat, moves = window.seat, window.moves
        ahead = [0.0] * len(moves)
        tried = 0
        while tried < WORLDS:
            world = window.sample(rng.word())
            worth = [self.judgement.outcomes.on(self.outcome(world, seat, move)) for move in moves]
            gaps = [each - worth[0] for each in worth]
            # A second world that agrees with the first shows that hidden cards have no part in it.
            if tried == 1 and all(abs(gaps[at] - ahead[at]) < 1e-6 for at in range(len(moves))):
                break
            ahead = [ahead[at] + gaps[at] for at in range(len(moves))]
            tried += 1
        ratings = self.judgement.rate(self.guide.meant_by(window.state, moves), self.context(window.state, seat))
        return [rating + ahead[at] / tried for at, rating in enumerate(ratings)]

    def pick(self, window: Window, rng: Rng) -> int:
        return window.moves[drawn(chances(self.ratings(window, rng), TEMPERATURE), rng)]

    def by_habit(self, state: State, seat: int, moves: list[int]) -> list[float]:
        return self.habit.rate(self.guide.meant_by(state, moves), self.context(state, seat))

    def is_routine(self, window: Window) -> bool:
        ratings = sorted(self.by_habit(window.state, window.seat, window.moves))
        return self.horizon > 0 and ratings[-1] - ratings[-2] > OBVIOUS

    def pick_in_playout(self, world: State, seat: int, rng: Rng) -> int:
        moves = world.open_to(seat)
        return moves[drawn(chances(self.by_habit(world, seat, moves), TEMPERATURE), rng)]

    def prospects(self, world: State, seat: int) -> float:
        return max(-1.0, min(1.0, self.usual_value + self.value.on(self.measures.of_world(world, seat))))


def chances(ratings: list[float], temperature: float) -> list[float]:
    best = max(ratings)
    weights = [math.exp((rating - best) / temperature) for rating in ratings]
    total = math.fsum(weights)
    return [weight / total for weight in weights]


def drawn(odds: list[float], rng: Rng) -> int:
    left = rng.fraction()
    for at, chance in enumerate(odds):
        left -= chance
        if left < 0.0:
            return at
    return len(odds) - 1
