"""Searching for the strongest deck: decks of the best cards so far play each other, and the winners' cards rise."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev
from typing import NamedTuple

from cardwright.bots.driver import play_out
from cardwright.catalogue.bots import tactics_for
from cardwright.engine.game import Deck
from cardwright.engine.rng import Rng, seeded
from cardwright.lab.card_effects import MOST_VARIANCE, Effect
from cardwright.lab.plan import Plan
from cardwright.lab.runner import Runner
from cardwright.lab.stats import Estimate, critical, rate

FIRST_STREAM = 9
ROUNDS = 4
# About how far a card's effect lies from the bots' opinion of it, and how far that opinion spreads.
SPREAD = 0.015
# The search chooses among this many times as many cards of each group as a deck holds.
CHOICE = 2


class StrongestDeck(NamedTuple):
    cards: list[str]
    # Its wins on fresh seeds against the ready-made decks, or against random ones if there are none.
    share: Estimate
    games: int


class Belief(NamedTuple):
    """What a card is thought to add to a deck, and the precision of that: one over its variance."""

    worth: float
    precision: float = SPREAD**-2

    def given(self, worth: float, precision: float) -> Belief:
        total = self.precision + precision
        return Belief((self.worth * self.precision + worth * precision) / total, total)


class Duels:
    """Of the games in which just one deck had a card: how many there were, and how many that deck won."""

    def __init__(self) -> None:
        self.games = 0
        self.first_deck_won = 0
        self.alone: Counter[int] = Counter()
        self.won: Counter[int] = Counter()

    def add(self, other: Duels) -> None:
        self.games += other.games
        self.first_deck_won += other.first_deck_won
        self.alone.update(other.alone)
        self.won.update(other.won)


@dataclass(frozen=True)
class Round:
    """The job of playing decks drawn from the beliefs against each other; or the best against any `rivals`."""

    plan: Plan
    beliefs: Mapping[int, Belief]
    stream: int
    rivals: Sequence[Deck] = ()

    def header(self) -> list[str]:
        return []

    def deck(self, lots: Rng | None = None) -> list[int]:
        """With `lots`, each card's worth is first moved by chance, as far as it is in doubt."""
        worths = {
            face: belief.worth + ((4 * lots.fraction() - 2) * belief.precision**-0.5 if lots else 0)
            for face, belief in self.beliefs.items()
        }
        return self.plan.game.first_deck(sorted(worths, key=lambda face: -worths[face]))

    def count(self, batch: range) -> tuple[Duels, str]:
        game, duels = self.plan.game, Duels()
        for number in batch:
            lots, seat = seeded(self.plan.seed << 32 | number, self.stream), number % 2
            held = [self.deck()] if self.rivals else [self.deck(lots), self.deck(lots)]
            decks: list[Deck] = [game.names_of(faces) for faces in held]
            decks += [self.rivals[number // 2 % len(self.rivals)]] if self.rivals else []
            state = game.start(lots.word(), decks[::-1] if seat else decks)
            play_out(state, self.plan.seated(game, number // 2 % 2, [lots.word(), lots.word()]))
            duels.games += 1
            duels.first_deck_won += seat in state.winners
            if not self.rivals and len(state.winners) == 1:
                winner, loser = map(set, held if seat in state.winners else held[::-1])
                duels.alone.update(winner ^ loser)
                duels.won.update(winner - loser)
        return duels, ""


def strongest_deck(runner: Runner, plan: Plan, effects: Sequence[Effect], games: int) -> StrongestDeck:
    """The best deck that `games` could find. Some of them are kept to measure it."""
    beliefs, each = shortlist(plan, first_beliefs(plan, effects)), games // (ROUNDS + 1)
    for number in range(ROUNDS):
        duels = runner.play_all(Round(plan, beliefs, FIRST_STREAM + number), each)
        # A card is measured against those that it competes with, which are better than the average card.
        usual = sum(beliefs[face].worth * alone for face, alone in duels.alone.items()) / max(1, duels.alone.total())
        for face, alone in duels.alone.items():
            beliefs[face] = beliefs[face].given(usual + duels.won[face] / alone - 0.5, alone / MOST_VARIANCE)
    final = Round(plan, beliefs, FIRST_STREAM + ROUNDS, [*sorted(plan.game.ready_decks)] or [None])
    wins = runner.play_all(final, each).first_deck_won
    return StrongestDeck(sorted(plan.game.names_of(final.deck())), rate(wins, each), each)


def first_beliefs(plan: Plan, effects: Sequence[Effect]) -> dict[int, Belief]:
    """The bots' opinion of each card beside its group, corrected by what was measured."""
    groups, beliefs = plan.experiment.groups, dict[int, Belief]()
    for group in dict.fromkeys(groups.values()):
        worths = {face: tactics_for(plan.game).worth_in_a_deck(face) for face in groups if groups[face] == group}
        mean, spread = fmean(worths.values()), pstdev(worths.values()) or 1.0
        beliefs |= {face: Belief(SPREAD * (worth - mean) / spread) for face, worth in worths.items()}
    for effect in effects:
        error = max(effect.change.reach, 1e-3) / critical(len(effects))
        beliefs[effect.face] = beliefs[effect.face].given(effect.change.value, error**-2)
    return beliefs


def shortlist(plan: Plan, beliefs: dict[int, Belief]) -> dict[int, Belief]:
    """A card's worth in a strong deck is in doubt again, however well it is known in a random one."""
    groups, ranked = plan.experiment.groups, sorted(beliefs, key=lambda face: -beliefs[face].worth)
    kept = plan.game.first_deck(ranked)
    for group, size in Counter(groups[face] for face in kept).items():
        kept += [face for face in ranked if groups[face] == group][: CHOICE * size]
    return {face: Belief(beliefs[face].worth) for face in kept}
