"""Any game's position as a row of numbers, for a bot that learns. It knows no rules."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.guide import Guide
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT

# The first measures of every game. A seat's context leaves them out, since a score may count hidden cards.
PAYOFF: Final = 0
SCORE: Final = 1
LEAD: Final = 2
OUTCOMES: Final = ("payoff", "score", "lead")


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
        self.totalled = [[at for at, each in enumerate(columns) if each[face]] for face in range(len(game.faces))]
        self.amounts = [[each[face] for each in columns if each[face]] for face in range(len(game.faces))]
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
        row[SCORE] = row[LEAD] = self.rivals * scores[seat]
        if not world.game.cooperative:
            row[LEAD] -= sum(scores) - scores[seat]
        return row

    def known_to(self, state: State, seat: int) -> list[int]:
        return self.tally(state, seat, False)

    def tally(self, state: State, seat: int, sees_all: bool) -> list[int]:
        row = [0] * len(self.names)
        row[len(OUTCOMES)] = self.rivals * int(state.must_act(seat))
        row[len(OUTCOMES) + 1] = self.rivals * int(state.turn == seat)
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

    def add(self, row: list[int], at: int, face: int, share: int) -> None:
        amounts = self.amounts[face]
        for which, quality in enumerate(self.totalled[face]):
            row[at + 1 + quality] += share * amounts[which]


def held_by_rivals(world: State, seat: int) -> list[int]:
    """The faces that others can see in their own places, and `seat` can't."""
    faces: list[int] = []
    for zone, spot in enumerate(world.game.zones):
        if spot.owner != NO_SEAT and spot.owner != seat and spot.seen_by == 1 << spot.owner:
            faces.extend([world.face[card] for card in world.zones[zone] if not world.knows(seat, card)])
    return faces
