"""Tactics for a game that nobody wrote any for: weights on what a move is and does, found by self-play."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Final, TypeAlias

from mypy_extensions import mypyc_attr

from cardwright.bots.deck_building import DeckValue
from cardwright.bots.guide import NO_FACE, Guide
from cardwright.bots.habits import DECIDED, Habits
from cardwright.bots.holdings import Holdings
from cardwright.bots.measures import Appraisal, Measures
from cardwright.bots.tactics import Tactics, chances, drawn
from cardwright.bots.window import Window, glance
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import position

# All that was learned, as JSON, and by name so that it outlasts an edit of the cards. See self_play.py.
Lesson: TypeAlias = dict[str, Any]

# In a larger set no one card comes up often enough to be learned, so cards are known by their qualities alone.
MOST_FACES: Final = 100
# A context is cut off at so many standard deviations, since a straight line holds only where it was fitted.
FURTHEST: Final = 3.0
HELD: Final = "a rival holds"
MOST_FORCED_MOVES: Final = 4
# Against the 1 of self-play. A little chance keeps a bot from repeating a free move for ever.
TEMPERATURE: Final = 0.15
# A game that has gone on this many times as long as usual may be stuck, since nobody likes the move that frees it.
OVERDUE: Final = 1.2
# Worlds that a move is tried in, where its outcome depends on hidden cards.
WORLDS: Final = 3


@mypyc_attr(serializable=True)
class Traits:
    """For each meaning of a move, how much it has of each trait: its kind, its card, and its card's qualities."""

    def __init__(self, guide: Guide) -> None:
        faces = guide.game.faces
        spans = {name: (min(column), max(column)) for name, column in guide.qualities.items()}
        numbers: dict[str, int] = {}
        self.had: list[list[int]] = []
        self.amounts: list[list[float]] = []
        # After the moves come the faces, as cards that a rival holds.
        self.first_held = len(guide.meanings)
        for kind, face in [*guide.meanings, *[(HELD, face) for face in range(len(faces))]]:
            found = {kind: 1.0}
            if face != NO_FACE:
                found[f"{kind}: {faces[face].name}"] = float(len(faces) <= MOST_FACES)
                for quality, column in guide.qualities.items():
                    low, high = spans[quality]
                    if low >= 0 and high <= 1:
                        found[f"{kind} by {quality}"] = float(column[face])
                    else:
                        size = 2.0 * (column[face] - low) / max(1, high - low) - 1.0
                        found[f"{kind} by {quality}"] = size
                        found[f"{kind} by {quality} squared"] = size * size
            self.had.append([numbers.setdefault(name, len(numbers)) for name, amount in found.items() if amount])
            self.amounts.append([amount for amount in found.values() if amount])
        self.names = list(numbers)


@mypyc_attr(serializable=True)
class Weights:
    """A few weights on a context."""

    def __init__(self, by_name: dict[str, float], names: list[str], unit: float = 1.0) -> None:
        self.places = [at for at, name in enumerate(names) if name in by_name]
        self.weights = [unit * float(by_name[names[at]]) for at in self.places]

    def in_context(self, context: list[float]) -> float:
        total = 0.0
        for which, at in enumerate(self.places):
            total += self.weights[which] * context[at]
        return total


@mypyc_attr(serializable=True)
class LearnedTactics(Tactics):
    """Rates a move by its traits, each worth more or less with the context, and by the measures that it leads to."""

    def __init__(self, guide: Guide, lesson: Lesson, further: Callable[[], Lesson] | None = None) -> None:
        """`further` gives a longer lesson, which only a search waits for."""
        super().__init__(guide.game)
        measures, traits = Measures(guide), Traits(guide)
        self.guide = guide
        self.measures = measures
        self.traits = traits
        self.further = further
        self.deeper: LearnedTactics | None = None
        unit = 1.0 / measures.rivals
        # The context is those measures that were found to vary.
        self.means = Weights(lesson.get("means", {}), measures.names, float(measures.rivals))
        self.scales = Weights(lesson.get("scales", {}), measures.names, unit)
        varied = [measures.names[at] for at in self.scales.places]
        self.usual = [float(lesson.get("traits", {}).get(name, 0.0)) for name in traits.names]
        self.when = [Weights(lesson.get("when", {}).get(name, {}), varied) for name in traits.names]
        self.outcomes = Appraisal(measures, lesson.get("outcomes", {}))
        self.value = Appraisal(measures, lesson.get("value", {}))
        self.usual_value = float(lesson.get("usual value", 0.0))
        self.deck = DeckValue(guide, lesson["deck"]) if "deck" in lesson else None
        self.horizon = 1 if self.deck is not None else int(lesson.get("horizon", 0))
        self.habits = Habits(guide, lesson["habits"], DECIDED) if "habits" in lesson else None
        self.normals_habits = Habits(guide, lesson["normal's habits"], 1.0) if "habits" in lesson else None
        self.holdings = Holdings(guide.game)
        after, names = lesson.get("after", {}), [face.name for face in guide.game.faces]
        pairs = [(one, other) for one in ["", *names] for other in names] if self.holdings.is_paired else []
        self.kept_after = [float(after.get(one, {}).get(other, 0.0)) for one, other in pairs]
        self.usual_choices = float(lesson.get("choices a player", 0.0))
        self.usual_turns = float(lesson.get("turns a player", 0.0)) * guide.game.players

    def for_search(self) -> LearnedTactics:
        if self.deeper is None and self.further is not None:
            self.deeper = LearnedTactics(self.guide, self.further())
        return self.deeper or self

    def stake(self) -> float:
        """About how much hangs on one decision, beside a game that has only the one."""
        return 1.0 / math.sqrt(max(1.0, self.usual_choices))

    def context(self, known: list[int]) -> list[float]:
        """How unusual each measure is, by what a seat knows."""
        means, scales = self.means.weights, self.scales.weights
        context: list[float] = []
        for which, at in enumerate(self.scales.places):
            size = (known[at] - means[which]) * scales[which]
            context.append(FURTHEST if size > FURTHEST else -FURTHEST if size < -FURTHEST else size)
        return context

    def by_traits(self, meanings: list[int], context: list[float]) -> list[float]:
        met: list[int] = []
        worths: list[float] = []
        ratings: list[float] = []
        for meaning in meanings:
            rating, amounts = 0.0, self.traits.amounts[meaning]
            for which, trait in enumerate(self.traits.had[meaning]):
                at = position(met, trait)
                if at < 0:
                    met.append(trait)
                    worths.append(self.usual[trait] + self.when[trait].in_context(context))
                rating += amounts[which] * worths[at]
            ratings.append(rating)
        return ratings

    def outcome(self, world: State, seat: int, move: int) -> State:
        after = world.clone()
        after.act(seat, move)
        for _ in range(MOST_FORCED_MOVES):
            if after.over or len(moves := after.open_to(after.to_act[0])) > 1:
                break
            after.act(after.to_act[0], moves[0])
        return after

    def ratings(self, window: Window, world: Callable[[], State], worlds: int = WORLDS) -> list[float]:
        """`world` gives another each time that it is called."""
        seat, moves = window.seat, window.moves
        ahead, tried = self.gaps(world(), seat, moves), 1
        while tried < worlds:
            gaps = self.gaps(world(), seat, moves)
            # Worlds that all agree show that hidden cards have no part in it.
            is_alike = all(abs(gaps[at] * tried - ahead[at]) < 1e-6 for at in range(len(moves)))
            if is_alike and tried == worlds // 3:
                break
            ahead = [ahead[at] + gaps[at] for at in range(len(moves))]
            tried += 1
        ratings = self.at_sight(glance(window), seat, moves)
        return [rating + ahead[at] / tried for at, rating in enumerate(ratings)]

    def gaps(self, world: State, seat: int, moves: list[int]) -> list[float]:
        """How much better each move's outcome is than the first's."""
        worths = [self.outcomes.of(self.outcome(world, seat, move), seat) for move in moves]
        return [worth - worths[0] for worth in worths]

    def at_sight(self, state: State, seat: int, moves: list[int]) -> list[float]:
        """The part of the ratings that needs no looking ahead."""
        meanings = self.guide.meant_by(state, moves)
        varies = any(len(self.when[trait].places) > 0 for it in meanings for trait in self.traits.had[it])
        return self.by_traits(meanings, self.context(self.measures.known_to(state, seat)) if varies else [])

    def pick(self, window: Window, rng: Rng) -> int:
        temperature = TEMPERATURE + self.impatience(glance(window).turns)
        ratings = self.ratings(window, lambda: window.sample(rng.word()))
        return window.moves[drawn(chances(ratings, temperature), rng)]

    def impatience(self, turns: int) -> float:
        """How much more to leave to chance. At its most that is as in self-play, where games did end."""
        return max(0.0, min(1.0, turns / self.usual_turns - OVERDUE)) if self.usual_turns else 0.0

    def pick_in_playout(self, world: State, seat: int, rng: Rng) -> int:
        """The seat imagines a world of its own, so that it doesn't play as if it saw this one's cards."""
        moves = world.open_to(seat)
        ratings, gaps = self.at_sight(world, seat, moves), self.gaps(world.determinize(seat, rng.word()), seat, moves)
        return moves[drawn(chances([it + gaps[at] for at, it in enumerate(ratings)], TEMPERATURE), rng)]

    def liking_to_hold(self, window: Window) -> list[float]:
        """For each holding, how much likelier than by chance a rival is to have kept such a card, as a logarithm."""
        first, known = self.traits.first_held, self.measures.known_to(glance(window), window.seat)
        faces = self.by_traits(list(range(first, first + len(self.game.faces))), self.context(known))
        return [faces[at % len(faces)] + more for at, more in enumerate(self.kept_after)] or faces

    def prospects(self, world: State, seat: int) -> float:
        if self.deck is not None:
            return self.deck.prospects(world, seat)
        return max(-1.0, min(1.0, self.usual_value + self.value.of(world, seat)))
