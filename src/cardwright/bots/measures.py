"""Any game's position as a row of numbers, for a bot that learns. It knows no rules."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.guide import Guide
from cardwright.engine.face import Face
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT

# These describe the printing of a card, not its play.
UNPLAYED: Final = ("name", "text", "count", "flavour", "art", "focus", "rarity", "picture", "draft")
# A column with more different words than this is a label, not a sort of card.
MOST_SORTS: Final = 6
MOST_QUALITIES: Final = 12

# The first measures of every game. A seat's context leaves them out, since a score may count hidden cards.
PAYOFF: Final = 0
SCORE: Final = 1
LEAD: Final = 2
OUTCOMES: Final = ("payoff", "score", "lead")


def qualities_of(faces: list[Face]) -> dict[str, list[float]]:
    """By face, each column of numbers, and 1 or 0 for each word of a column that sorts the cards."""
    numbers: dict[str, list[float]] = {}
    sorts: dict[str, list[float]] = {}
    for column in sorted({name for face in faces for name in face.columns if name not in UNPLAYED}):
        words = sorted({face.word(column) for face in faces})
        if len(words) < 2:
            continue
        if any(isinstance(face.columns.get(column), int) for face in faces):
            numbers[column] = [float(face.number(column)) for face in faces]
        elif len(words) <= MOST_SORTS:
            for word in words:
                sorts[f"{column} {word}"] = [float(face.word(column) == word) for face in faces]
    return dict([*numbers.items(), *sorts.items()][:MOST_QUALITIES])


@mypyc_attr(serializable=True)
class Measures:
    """Rivals are averaged, so that a measure's name means the same with any number of players."""

    def __init__(self, guide: Guide) -> None:
        game = guide.game
        self.guide = guide
        self.players = game.players
        self.qualities = qualities_of(game.faces)
        columns = list(self.qualities.values())
        self.totalled = [[at for at, each in enumerate(columns) if each[face]] for face in range(len(game.faces))]
        self.amounts = [[each[face] for each in columns if each[face]] for face in range(len(game.faces))]
        self.names: list[str] = [*OUTCOMES, "must act", "has the turn"]
        self.feature_at: list[int] = []
        self.feature_share: list[float] = []
        self.rival_share = 1.0 / max(1, game.players - 1)
        for feature in [*game.feature_names, *guide.extra_names]:
            name = re.sub(r"^seat \+[1-9]\d* ", "rival ", feature)
            self.feature_at.append(self.place([name]))
            self.feature_share.append(1.0 if name == feature else self.rival_share)
        self.owners = [zone.owner for zone in game.zones]
        self.piles = [zone.pile for zone in game.zones]
        parts = ["count", *self.qualities]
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

    def of_world(self, world: State, seat: int) -> list[float]:
        """Of an imagined world, hidden cards and all."""
        row = self.tally(world, seat, True)
        if world.over and not world.unfinished:
            row[PAYOFF] = world.payoff(seat)
        scores = self.guide.scores(world)
        row[SCORE] = float(scores[seat])
        row[LEAD] = row[SCORE]
        if not world.game.cooperative:
            for other in range(self.players):
                if other != seat:
                    row[LEAD] -= self.rival_share * scores[other]
        return row

    def known_to(self, state: State, seat: int) -> list[float]:
        return self.tally(state, seat, False)

    def tally(self, state: State, seat: int, sees_all: bool) -> list[float]:
        row = [0.0] * len(self.names)
        row[len(OUTCOMES)] = float(state.must_act(seat))
        row[len(OUTCOMES) + 1] = float(state.turn == seat)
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
            share = self.rival_share if is_rivals else 1.0
            row[at] += share * len(cards)
            if owner == NO_SEAT and known[cards[-1]] >> seat & 1:
                row[self.rival_at[zone]] = 1.0
                self.add(row, self.rival_at[zone], face[cards[-1]], 1.0)
            # What a shared pile holds under its top card follows from the rest, and is slow to count.
            if owner != NO_SEAT or not self.piles[zone]:
                for card in cards:
                    if sees_all or known[card] & audience:
                        self.add(row, at, face[card], share)
        return row

    def add(self, row: list[float], at: int, face: int, share: float) -> None:
        amounts = self.amounts[face]
        for which, quality in enumerate(self.totalled[face]):
            row[at + 1 + quality] += share * amounts[which]
