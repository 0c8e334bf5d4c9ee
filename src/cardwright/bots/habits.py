"""Tactics that don't look ahead: a table of weights on each move and each sign that the seat can see.

They are several times quicker than learned.py's, so drill.py can fit them to far more games.
"""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from cardwright.bots.guide import NO_FACE, Guide
from cardwright.bots.holdings import MOST_PAIRED
from cardwright.bots.tactics import Tactics, chances, drawn
from cardwright.bots.window import Window
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT

# For each count of cards, its band. Any more are in the last.
BANDS: Final = [0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7]
LAST_BAND: Final = 8
# After the bands, the signs of a place are that another player knows a card in it, and then the faces.
SHOWN: Final = 9
FIRST_FACE: Final = 10
# A number is a sign by its exact value, up to this.
HIGHEST: Final = 24
PLACES: Final = 3
# The temperature of habits that are played to win, against the 1 of drill.
DECIDED: Final = 0.1


@mypyc_attr(serializable=True)
class Signs:
    """What a seat sees, as a few of many named things: how full a place is, what tops it, a card in a hand."""

    def __init__(self, guide: Guide) -> None:
        game = guide.game
        faces = [face.name for face in game.faces] if len(game.faces) <= MOST_PAIRED else []
        self.tells_faces = bool(faces)
        self.is_a_hand = [zone.owner != NO_SEAT and zone.seen_by == 1 << zone.owner for zone in game.zones]
        self.zones = [at for at, zone in enumerate(game.zones) if not zone.aside]
        self.names = ["always"]
        for feature in game.feature_names:
            self.names += [f"{feature}: {value}" for value in range(-1, HIGHEST + 1)]
        # By seat and zone, where its signs start.
        self.starts: list[list[int]] = [[] for _ in range(game.players)]
        parts = [*[f"band {band}" for band in range(LAST_BAND + 1)], "shown", *faces]
        for seat, starts in enumerate(self.starts):
            for zone in game.zones:
                whose = "the" if zone.owner == NO_SEAT else f"seat +{(zone.owner - seat) % game.players}"
                names = [f"{whose} {zone.name}: {part}" for part in parts]
                self.names += names if names[0] not in self.names else []
                starts.append(self.names.index(names[0]))

    def seen(self, world: State, seat: int) -> list[int]:
        signs, known, faces, starts = [0], world.known, world.face, self.starts[seat]
        audience: i64 = 1 << seat
        at: i64 = 2
        value: i64
        for value in world.features(seat):
            if value:
                signs.append(at + (-1 if value < 0 else HIGHEST if value > HIGHEST else value))
            at += HIGHEST + 2
        for zone in self.zones:
            cards, start = world.zones[zone], starts[zone]
            signs.append(start + (BANDS[len(cards)] if len(cards) < len(BANDS) else LAST_BAND))
            if cards and self.tells_faces:
                is_a_hand = self.is_a_hand[zone]
                for at in range(0 if is_a_hand else len(cards) - 1, len(cards)):
                    knowers: i64 = known[cards[at]]
                    if knowers & audience:
                        signs.append(start + FIRST_FACE + faces[cards[at]])
                        if is_a_hand and knowers != audience:
                            signs.append(start + SHOWN)
        return signs


class Choice:
    """A decision, as habits see it."""

    def __init__(self, signs: list[int], rows: list[int], facts: list[list[int]]) -> None:
        self.signs = signs
        # One a move.
        self.rows = rows
        self.facts = facts


@mypyc_attr(serializable=True)
class Habits(Tactics):
    """They read only what the seat knows, so they can be given any world."""

    def __init__(self, guide: Guide, lesson: dict[str, Any], temperature: float) -> None:
        super().__init__(guide.game)
        self.guide = guide
        self.temperature = temperature
        self.signs = Signs(guide)
        self.facts = guide.facts()
        faces, numbers = guide.game.faces, dict[str, int]()
        names = [kind if face == NO_FACE else f"{kind}: {faces[face].name}" for kind, face in guide.meanings]
        self.row_of = [numbers.setdefault(name, len(numbers)) for name in names]
        self.row_names = list(numbers)
        # A weight for each sign. Most meanings never come up, and their rows stay empty.
        rows = lesson.get("moves", {})
        self.rows = [in_order(rows[name], self.signs.names) if name in rows else [] for name in self.row_names]
        self.fact_weights = in_order(lesson.get("facts", {}), self.facts.names)

    def lesson(self, scale: float) -> dict[str, Any]:
        rows = {self.row_names[at]: by_name(row, self.signs.names, scale) for at, row in enumerate(self.rows) if row}
        return {"moves": rows, "facts": by_name(self.fact_weights, self.facts.names, scale)}

    def choice(self, world: State, seat: int, moves: list[int]) -> Choice:
        meanings = self.guide.meant_by(world, moves)
        rows = [self.row_of[meaning] for meaning in meanings]
        return Choice(self.signs.seen(world, seat), rows, self.facts.of(world, seat, meanings))

    def ratings(self, choice: Choice) -> list[float]:
        return [
            summed(self.rows[row], choice.signs) + summed(self.fact_weights, choice.facts[at])
            for at, row in enumerate(choice.rows)
        ]

    def pick(self, window: Window, rng: Rng) -> int:
        return self.pick_in_playout(window.sample(rng.word()), window.seat, rng)

    def pick_in_playout(self, world: State, seat: int, rng: Rng) -> int:
        moves = world.open_to(seat)
        return moves[drawn(chances(self.ratings(self.choice(world, seat, moves)), self.temperature), rng)]


def summed(weights: list[float], places: list[int]) -> float:
    total = 0.0
    at: i64
    if weights:
        for at in places:
            total += weights[at]
    return total


def in_order(weights: dict[str, float], names: list[str]) -> list[float]:
    return [float(weights.get(name, 0.0)) for name in names]


def by_name(weights: list[float], names: list[str], scale: float) -> dict[str, float]:
    return {names[at]: round(scale * weight, PLACES) for at, weight in enumerate(weights) if weight}
