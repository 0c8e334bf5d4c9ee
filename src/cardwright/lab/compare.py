"""What an edit to a card set changed: both versions play the same seeds, and each game is set beside its twin."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from cardwright.catalogue.games import box_for
from cardwright.engine.face import Face
from cardwright.engine.game import Deck, Game
from cardwright.lab.formatting import place
from cardwright.lab.plan import Kind, Played, experiment
from cardwright.lab.rows import Row, columns, row, side_of, to_csv
from cardwright.lab.stats import Estimate, critical
from cardwright.sheets.layout import EXTRAS

# A measure that fewer games than this bear on is left out.
FEWEST_GAMES = 20
# These are printed on a card, and play no part in a game.
COSMETIC = frozenset({"flavour", "art", "focus", "rarity"})

# What one game adds to a measure, and to what that is out of: (1, 2) is one win for two holders.
Reading = tuple[int, int]
NO_READING = (0, 0)


class Measure(NamedTuple):
    name: str
    unit: str = "share"


class Edit(NamedTuple):
    card: str
    # "added", "removed", or what changed.
    change: str
    matters: bool = True


@dataclass(frozen=True)
class Change:
    measure: Measure
    old: float
    new: float
    difference: Estimate

    @property
    def real(self) -> bool:
        return self.difference.beyond(0)


def edits_between(old: Sequence[Face], new: Sequence[Face]) -> list[Edit]:
    before, after = {face.name: face for face in old}, {face.name: face for face in new}
    edits = [Edit(name, "removed") for name in before if name not in after]
    for name, face in after.items():
        if (was := before.get(name)) is None:
            edits.append(Edit(name, "added"))
        elif changed := changed_columns(was, face):
            told = [f"{column} {was.word(column) or '(none)'} → {face.word(column) or '(none)'}" for column in changed]
            edits.append(Edit(name, "; ".join(told), not COSMETIC.issuperset(changed)))
    return edits


def changed_columns(was: Face, face: Face) -> list[str]:
    # One sheet may leave out a column such as rarity, which is no edit to every card.
    unshared = {column.name for column in EXTRAS} & (was.columns.keys() ^ face.columns.keys())
    return [name for name in was.columns | face.columns if name not in unshared and was.word(name) != face.word(name)]


def aligned(new: Game, old: Game) -> Game:
    """`new` with its cards where they stood in `old`, so that a seed deals the two as nearly alike as it can."""
    faces = {face.name: face for face in new.setup.faces}
    kept = [faces.pop(face.name, None) for face in old.setup.faces]
    added = iter(faces.values())
    # An added card takes a removed one's place, so a renamed card keeps its own.
    ordered = [face for was in kept if (face := was or next(added, None))]
    return box_for(new).build([*ordered, *added], new.players, new.options)


class Twins:
    """For each measure, how many pairs of games gave each pair of readings."""

    def __init__(self) -> None:
        self.games = 0
        # Pairs that differed in their winners, length or ending.
        self.differed = 0
        self.readings: Counter[tuple[Measure, Reading, Reading]] = Counter()
        self.endings: Counter[tuple[str, str]] = Counter()

    def add(self, other: Twins) -> None:
        self.games += other.games
        self.differed += other.differed
        self.readings.update(other.readings)
        self.endings.update(other.endings)

    def changes(self) -> list[Change]:
        """Every measure's change, the real ones first. Their intervals all hold together, 19 times in 20."""
        by_measure: dict[Measure, Counter[tuple[Reading, Reading]]] = {}
        for (measure, old, new), games in sorted(self.readings.items()):
            by_measure.setdefault(measure, Counter())[old, new] = games
        for ending in sorted({ending for pair in self.endings for ending in pair}):
            pairs = by_measure[Measure(f"Ending: {ending}")] = Counter()
            for (one, other), games in sorted(self.endings.items()):
                pairs[(int(one == ending), 1), (int(other == ending), 1)] += games
        usable = {measure: pairs for measure, pairs in by_measure.items() if fewest_games(pairs) >= FEWEST_GAMES}
        changes = [paired_change(measure, pairs, critical(len(usable))) for measure, pairs in usable.items()]
        return sorted(changes, key=lambda change: not change.real)


def fewest_games(pairs: Counter[tuple[Reading, Reading]]) -> int:
    return min(sum(games for pair, games in pairs.items() if pair[version][1]) for version in (0, 1))


def paired_change(measure: Measure, pairs: Counter[tuple[Reading, Reading]], z: float) -> Change:
    """The difference of two ratios. Luck that twins share cancels out of its variance."""
    old_sum, old_count, new_sum, new_count = (
        sum(pair[version][end] * games for pair, games in pairs.items()) for version in (0, 1) for end in (0, 1)
    )
    # The variance is taken as if nothing had changed, as in McNemar's test, so a few odd pairs can't look sure.
    pooled = (old_sum + new_sum) / (old_count + new_count)
    variance = sum(
        games * ((new[0] - pooled * new[1]) / new_count - (old[0] - pooled * old[1]) / old_count) ** 2
        for (old, new), games in pairs.items()
    )
    before, after = old_sum / old_count, new_sum / new_count
    difference, reach = after - before, z * sqrt(variance)
    return Change(measure, before, after, Estimate(difference, difference - reach, difference + reach))


class Comparison:
    """The job of playing each seed with both sets."""

    def __init__(
        self,
        old: Game,
        new: Game,
        bots: Sequence[str] = (),
        decks: Sequence[Deck] | None = None,
        seed: int = 0,
        with_rows: bool = False,
    ) -> None:
        self.edits = edits_between(old.setup.faces, new.setup.faces)
        self.with_rows = with_rows
        self.plans = [experiment(game, bots, decks, seed, watched=0) for game in (old, aligned(new, old))]
        edited = [edit.card for edit in self.edits if edit.matters]
        # For each set, the edited cards that its experiment hands out.
        self.tested = [
            {name: face for face in plan.experiment.groups if (name := plan.game.faces[face].name) in edited}
            for plan in self.plans
        ]
        # Twins must draw the same part, so a part that only one set has is dropped.
        shared = set.intersection(*({part.name for part in plan.parts} for plan in self.plans))
        for plan, tested in zip(self.plans, self.tested, strict=True):
            plan.divide([part for part in plan.parts if part.name in shared], watched=0)
            plan.experiment.focus = list(tested.values())

    def header(self) -> list[str]:
        return ["set", *columns(self.plans[0])]

    def count(self, batch: range) -> tuple[Twins, str]:
        twins, rows = Twins(), list[Row]()
        for number in batch:
            pair = [plan.play(number) for plan in self.plans]
            one, other = (played.deal.state for played in pair)
            twins.games += 1
            twins.differed += (one.winners, one.turns, one.ending) != (other.winners, other.turns, other.ending)
            old, new = (dict(self.read(version, played)) for version, played in enumerate(pair))
            for measure in old | new:
                twins.readings[measure, old.get(measure, NO_READING), new.get(measure, NO_READING)] += 1
            if self.plans[0].parts[pair[0].part].ordinary:
                twins.endings[one.ending, other.ending] += 1
            if self.with_rows:
                rows += [["old", *row(self.plans[0], pair[0])], ["new", *row(self.plans[1], pair[1])]]
        return twins, to_csv(rows)

    def read(self, version: int, played: Played) -> Iterator[tuple[Measure, Reading]]:
        plan, deal, state = self.plans[version], played.deal, played.deal.state
        part, players, winners = plan.parts[played.part], plan.game.players, state.winners
        if part.kind is Kind.SWEEP:
            yield Measure(f"Co-op wins at {part.name}"), (int(bool(winners)), 1)
        if part.ordinary:
            yield Measure("Game length", "turns"), (state.turns, 1)
            if state.game.cooperative:
                yield Measure("Wins for the team"), (int(bool(winners)), 1)
            else:
                for at in range(players):
                    yield Measure(f"Wins going {place(at)}"), (int((played.first + at) % players in winners), 1)
        sides = [side_of(played, seat) for seat in range(players)]
        for side in filter(None, dict.fromkeys(sides)):
            seats = [seat for seat in range(players) if sides[seat] == side]
            where = "" if deal.sides else " in the decks given"
            yield Measure(f"Wins for {side}{where}"), share_of(seats, winners)
        for name in self.tested[0] | self.tested[1] if deal.held else ():
            # Where a set lacks the card, any seat stands for comparison.
            face = self.tested[version].get(name)
            if seats := [seat for seat in range(players) if face is None or face in deal.held[seat]]:
                yield Measure(f"Wins with {name}"), share_of(seats, winners)


def share_of(seats: list[int], winners: tuple[int, ...]) -> Reading:
    return sum(seat in winners for seat in seats), len(seats)
