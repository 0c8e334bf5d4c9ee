"""Any game's position as a row of numbers, for a bot that learns. It knows no rules."""

from __future__ import annotations

import math
import re
from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.bots.guide import Guide
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT

# The first measures of every game. A seat's context leaves them out, since a score may count hidden cards.
PAYOFF: Final = 0
SCORE: Final = 1
LEAD: Final = 2
OUTCOMES: Final = ("payoff", "score", "lead")
MUST_ACT: Final = 3
HAS_THE_TURN: Final = 4


@mypyc_attr(serializable=True)
class Measures:
    """Rivals are averaged, so that a measure's name means the same with any number of players.

    Rows are whole numbers, which are quicker. So the rivals' are summed, and the others multiplied by `rivals`.
    """

    def __init__(self, guide: Guide) -> None:
        game = guide.game
        self.guide = guide
        self.rivals = max(1, game.players - 1)
        columns = list(guide.qualities.values())
        # By face, each quality that it has some of, and how much.
        self.amounts = [
            [it for at, each in enumerate(columns) if each[face] for it in (1 + at, each[face])]
            for face in range(len(game.faces))
        ]
        self.names: list[str] = [*OUTCOMES, "must act", "has the turn"]
        self.feature_at: list[int] = []
        self.feature_share: list[int] = []
        for feature in [*game.feature_names, *guide.extra_names]:
            name = re.sub(r"^seat \+[1-9]\d* ", "rival ", feature)
            self.feature_at.append(self.place([name]))
            self.feature_share.append(self.rivals if name == feature else 1)
        self.owners = [zone.owner for zone in game.zones]
        self.piles = [zone.pile for zone in game.zones]
        parts = ["count", *guide.qualities]
        self.own_at: list[int] = []
        self.rival_at: list[int] = []
        for zone in game.zones:
            shared = zone.owner == NO_SEAT
            self.own_at.append(self.place([f"{'the' if shared else 'own'} {zone.name}: {part}" for part in parts]))
            # Of a shared zone, which has no rival's, these are the top card's.
            self.rival_at.append(self.place([f"{'top' if shared else 'rival'} {zone.name}: {part}" for part in parts]))

    def place(self, names: list[str]) -> int:
        if names[0] not in self.names:
            self.names.extend(names)
        return self.names.index(names[0])

    def of_world(self, world: State, seat: int) -> list[int]:
        """Of an imagined world, hidden cards and all."""
        row = self.tally(world, seat, True)
        if world.over and not world.unfinished:
            row[PAYOFF] = self.rivals * round(world.payoff(seat))
        scores = self.guide.scores(world)
        row[SCORE], row[LEAD] = self.rivals * scores[seat], self.lead(scores, seat)
        return row

    def lead(self, scores: list[int], seat: int) -> int:
        return self.rivals * scores[seat] - (0 if self.guide.game.cooperative else sum(scores) - scores[seat])

    def known_to(self, state: State, seat: int) -> list[int]:
        return self.tally(state, seat, False)

    def tally(self, state: State, seat: int, sees_all: bool) -> list[int]:
        row = [0] * len(self.names)
        row[MUST_ACT] = self.rivals * int(state.must_act(seat))
        row[HAS_THE_TURN] = self.rivals * int(state.turn == seat)
        for at, value in enumerate(state.features(seat) + self.guide.extras(state, seat)):
            if value:
                row[self.feature_at[at]] += self.feature_share[at] * value
        audience, known, face = 1 << seat, state.known, state.face
        for zone, cards in enumerate(state.zones):
            if not cards:
                continue
            owner = self.owners[zone]
            is_rivals = owner != NO_SEAT and owner != seat
            at = self.rival_at[zone] if is_rivals else self.own_at[zone]
            share = 1 if is_rivals else self.rivals
            row[at] += share * len(cards)
            if owner == NO_SEAT and known[cards[-1]] & audience:
                row[self.rival_at[zone]] = share
                self.add(row, self.rival_at[zone], face[cards[-1]], share)
            # What a shared pile holds under its top card follows from the rest, and is slow to count.
            if owner != NO_SEAT or not self.piles[zone]:
                for card in cards:
                    if sees_all or known[card] & audience:
                        self.add(row, at, face[card], share)
        return row

    def add(self, row: list[int], at: i64, face: i64, share: i64) -> None:
        amounts = self.amounts[face]
        which: i64
        for which in range(0, len(amounts), 2):
            quality: i64 = amounts[which]
            amount: i64 = amounts[which + 1]
            before: i64 = row[at + quality]
            row[at + quality] = before + share * amount


@mypyc_attr(serializable=True)
class ZoneWorth:
    """What each card of a zone adds, whatever it is and by its face; and what its top card does if it is seen."""

    def __init__(self, measures: Measures, weights: list[float], zone: int, seat: int) -> None:
        owner = measures.owners[zone]
        is_rivals = owner != NO_SEAT and owner != seat
        at, share = (measures.rival_at[zone], 1) if is_rivals else (measures.own_at[zone], measures.rivals)
        self.zone = zone
        self.each = share * weights[at]
        is_counted = owner != NO_SEAT or not measures.piles[zone]
        self.by_face = by_face(measures, weights, at, share, 0.0) if is_counted else []
        top = measures.rival_at[zone]
        self.on_top = by_face(measures, weights, top, share, weights[top]) if owner == NO_SEAT else []


def by_face(measures: Measures, weights: list[float], at: int, share: int, base: float) -> list[float]:
    """Empty if it is all zeros."""
    worths = [
        share * (base + math.fsum([weights[at + it[which]] * it[which + 1] for which in range(0, len(it), 2)]))
        for it in measures.amounts
    ]
    return worths if any(worths) else []


@mypyc_attr(serializable=True)
class Appraisal:
    """Weights on `Measures.of_world`, laid out so that no row is made and nothing without a weight is measured."""

    def __init__(self, measures: Measures, by_name: dict[str, float]) -> None:
        weights = [float(by_name.get(name, 0.0)) / measures.rivals for name in measures.names]
        game = measures.guide.game
        self.measures = measures
        self.payoff, self.score, self.lead = [weights[at] for at in (PAYOFF, SCORE, LEAD)]
        self.must_act, self.has_the_turn = weights[MUST_ACT], weights[HAS_THE_TURN]
        features = [weights[at] * measures.feature_share[which] for which, at in enumerate(measures.feature_at)]
        own, extras = features[: len(game.feature_names)], features[len(game.feature_names) :]
        self.features = own if any(own) else []
        self.extras = extras if any(extras) else []
        # By seat.
        self.zones: list[list[ZoneWorth]] = []
        for seat in range(game.players):
            zones = [ZoneWorth(measures, weights, zone, seat) for zone in range(len(game.zones))]
            self.zones.append([it for it in zones if it.each or it.by_face or it.on_top])

    def of(self, world: State, seat: int) -> float:
        measures = self.measures
        own = (self.must_act if world.must_act(seat) else 0.0) + (self.has_the_turn if world.turn == seat else 0.0)
        if world.over and not world.unfinished:
            own += self.payoff * round(world.payoff(seat))
        total = own * measures.rivals + self.of_cards(world, seat)
        if self.score or self.lead:
            scores = measures.guide.scores(world)
            total += self.score * (measures.rivals * scores[seat]) + self.lead * measures.lead(scores, seat)
        if self.features:
            total += weighed(world.features(seat), self.features)
        return total + weighed(measures.guide.extras(world, seat), self.extras) if self.extras else total

    def of_cards(self, world: State, seat: int) -> float:
        total, faces = 0.0, world.face
        card: i64
        for worth in self.zones[seat]:
            cards, each = world.zones[worth.zone], worth.by_face
            if cards:
                total += worth.each * float(len(cards))
                if worth.on_top and world.knows(seat, cards[-1]):
                    total += worth.on_top[faces[cards[-1]]]
                if each:
                    for card in cards:
                        total += each[faces[card]]
        return total


def weighed(values: list[int], weights: list[float]) -> float:
    total = 0.0
    for at, value in enumerate(values):
        if value:
            total += weights[at] * value
    return total
