"""Counting what happened in a plan's games, in a size that doesn't grow with them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardwright.lab.card_effects import MOST_AT_ONCE, Columns, Holdings, columns_for
from cardwright.lab.card_pairs import Together
from cardwright.lab.plan import Kind, Plan, Played
from cardwright.lab.rows import columns, row, to_csv


class Result(NamedTuple):
    """Many games end alike in all of these, so they are counted together."""

    part: int
    shift: int
    first: int
    winners: tuple[int, ...]
    ending: str
    unfinished: bool


class Tally:
    def __init__(self, plan: Plan, columns: Columns) -> None:
        self.games = 0
        self.results: Counter[Result] = Counter()
        # From the ordinary games: how many took each number of turns.
        self.lengths: Counter[int] = Counter()
        # From the match-ups: (side, whether it won), and (side, a side that lost to it).
        self.sides: Counter[tuple[str, bool]] = Counter()
        self.beat: Counter[tuple[str, str]] = Counter()
        # From the ordinary or focused games that were watched: in how many each face came up, and was used.
        self.watched = 0
        self.seen: Counter[int] = Counter()
        self.used: Counter[int] = Counter()
        # From the same games: (face, whether the player won) for each battle.
        self.battles: Counter[tuple[int, bool]] = Counter()
        self.holdings = Holdings(plan.game.players, columns)
        # Pairs grow with the square of the cards, so a large set counts only those within its focus.
        tested = list(plan.experiment.groups) if columns.size else []
        self.together = Together(tested if len(tested) <= MOST_AT_ONCE else plan.focus[:MOST_AT_ONCE])
        # For each thing that a report may want to show, the lowest (rank, number) of a game that shows it.
        self.examples: dict[Hashable, tuple[int, int]] = {}

    def add(self, other: Tally) -> None:
        self.games += other.games
        self.watched += other.watched
        for counter in ("results", "lengths", "sides", "beat", "seen", "used", "battles"):
            getattr(self, counter).update(getattr(other, counter))
        self.holdings.add(other.holdings)
        self.together.add(other.together)
        for subject, (rank, number) in other.examples.items():
            self.nominate(subject, rank, number)

    def nominate(self, subject: Hashable, rank: int, number: int) -> None:
        best = self.examples.get(subject)
        if best is None or (rank, number) < best:
            self.examples[subject] = rank, number

    def example(self, *subjects: Hashable) -> int | None:
        """The number of a game that shows the first of these that any game shows."""
        return next((self.examples[subject][1] for subject in subjects if subject in self.examples), None)

    def count(self, plan: Plan, played: Played) -> None:
        state, number, part = played.deal.state, played.number, plan.parts[played.part]
        winners = state.winners
        self.games += 1
        self.results[Result(played.part, played.shift, played.first, winners, state.ending, state.unfinished)] += 1
        if state.unfinished:
            self.nominate("unfinished", not part.ordinary, number)
        if part.ordinary:
            self.lengths[state.turns] += 1
            self.nominate(("ending", state.ending), 0, number)
            if not state.unfinished:
                self.nominate("longest", -state.turns, number)
                self.nominate(("place", (winners[0] - played.first) % len(plan.bots) if winners else None), 0, number)
        elif part.kind is Kind.MATCHUPS:
            self.count_sides(played.deal.sides, winners, number)
        elif part.kind is Kind.SWEEP:
            self.nominate((part.name, bool(winners)), 0, number)
        if played.events is not None:
            self.watch(plan, played)

    def count_sides(self, sides: Sequence[str], winners: tuple[int, ...], number: int) -> None:
        for seat, side in enumerate(sides):
            self.sides[side, seat in winners] += 1
            self.nominate(("side", side, seat in winners), 0, number)
            if seat not in winners:
                for winner in winners:
                    self.beat[sides[winner], side] += 1
                    self.nominate(("beat", sides[winner], side), 0, number)

    def watch(self, plan: Plan, played: Played) -> None:
        state, uses = played.deal.state, plan.experiment.uses
        named = [event for event in played.events or () if event.cards]
        used = {(event.cards[0].face, event.seat) for event in named if event.kind in uses}
        for line in plan.lines:
            if turns := sum(event.cards[0].face == line.face and event.seat in state.winners for event in named):
                self.nominate(("loop", line.face), -turns, played.number)
        if plan.parts[played.part].ordinary or plan.focus:
            self.watched += 1
            battles = plan.experiment.battles
            self.battles.update((it.cards[0].face, it.kind == battles[0]) for it in named if it.kind in battles)
            faces_seen, faces_used = {event.cards[0].face for event in named}, {face for face, _ in used}
            # Being handed a card is no chance to buy it.
            if played.deal.rigged:
                faces_seen -= {face for faces in played.deal.held for face in faces}
            self.seen.update(faces_seen)
            self.used.update(faces_used)
            for face in faces_seen - faces_used:
                self.nominate(("idle", face), 0, played.number)
        # A card shows best in a short game that had a winner, where its one holder used it.
        holders = Counter(face for faces in played.deal.held for face in set(faces))
        for seat, faces in enumerate(played.deal.held):
            for face in faces:
                flaws = (not state.winners) + (holders[face] > 1) + ((face, seat) not in used)
                rank = flaws * (state.game.max_turns + 1) + state.turns
                self.nominate(("card", face, seat in state.winners), rank, played.number)


@dataclass(frozen=True)
class Census:
    """The job of playing a plan's games and tallying them."""

    plan: Plan
    with_rows: bool = False

    @cached_property
    def tested(self) -> Columns:
        tests_cards = any(part.kind in (Kind.CARDS, Kind.MATCHUPS) for part in self.plan.parts)
        return columns_for(self.plan.experiment, self.plan.focus) if tests_cards else Columns(0)

    def header(self) -> list[str]:
        return columns(self.plan)

    def count(self, batch: range) -> tuple[Tally, str]:
        plan, tally = self.plan, Tally(self.plan, self.tested)
        allotted, rows = [], []
        for number in batch:
            played = plan.play(number)
            tally.count(plan, played)
            if played.deal.held:
                allotted.append((played.deal.held, played.deal.state.winners))
            if self.with_rows:
                rows.append(row(plan, played))
        if allotted:
            tally.holdings.count(allotted)
            tally.together.count(allotted)
        return tally, to_csv(rows)
