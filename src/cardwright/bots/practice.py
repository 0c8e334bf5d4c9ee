"""Games of self-play, and a record of each decision in them for self_play.py to learn from."""

from __future__ import annotations

from typing import Final

from cardwright.bots.learned import LearnedTactics
from cardwright.bots.tactics import chances, drawn
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT

# A game that goes on for this share of the effort is cut short.
LONGEST_GAME: Final = 0.25
# A move that is less likely than this counts for too little to be worth measuring.
UNLIKELY: Final = 0.002


class Practice:
    """Effort is a count of the moves that are tried. A decision's traits and outcomes are those of the chosen move,
    less their average over the moves that might have been chosen.
    """

    def __init__(
        self, tactics: LearnedTactics, rng: Rng, effort: int, strangers: float = 0.0, temperature: float = 1.0
    ) -> None:
        """`strangers` is the share of games in which one seat plays at random."""
        self.tactics = tactics
        self.temperature = temperature
        # A row a decision, laid end to end: what the seat knew, the whole position, and the outcome.
        self.known: list[int] = []
        self.positions: list[int] = []
        self.outcomes: list[float] = []
        # Which decision, which trait, and how much.
        self.trait_rows: list[int] = []
        self.traits: list[int] = []
        self.trait_amounts: list[float] = []
        # Which decision, which holding, and 1 if a rival held it or -1 if one did in a sampled world.
        self.held: list[int] = []
        # For each seat of each game: the numbers of its decisions, and its measures at the end.
        self.runs: list[list[int]] = []
        self.ends: list[list[int]] = []
        self.decisions = 0
        self.turns = 0
        self.games = 0
        self.effort = 0
        while self.effort < effort:
            stranger = rng.below(tactics.game.players) if strangers and rng.fraction() < strangers else NO_SEAT
            self.play(rng, self.effort + int(LONGEST_GAME * effort), stranger)

    def play(self, rng: Rng, until: int, stranger: int) -> None:
        game = self.tactics.game
        state, runs = game.start(rng.word()), [list[int]() for _ in range(game.players)]
        while not state.over and self.effort < until:
            seat = state.to_act[0]
            moves = state.open_to(seat)
            self.effort += len(moves)
            if len(moves) == 1 or seat == stranger:
                state.act(seat, moves[0] if len(moves) == 1 else rng.choice(moves))
            else:
                runs[seat].append(self.decisions)
                state.act(seat, moves[self.decide(state, seat, moves, rng)])
        self.effort += game.players + (0 if any(runs) and not state.unfinished else state.turns)
        self.turns += state.turns
        self.games += 1
        for seat, run in enumerate(runs):
            if run:
                self.runs.append(run)
                self.ends.append(self.tactics.measures.of_world(state, seat))

    def decide(self, state: State, seat: int, moves: list[int], rng: Rng) -> int:
        tactics, world = self.tactics, state.determinize(seat, rng.word())
        outcomes = [tactics.outcome(world, seat, move) for move in moves]
        known = tactics.measures.known_to(state, seat)
        meanings = tactics.guide.meant_by(state, moves)
        ratings = tactics.by_traits(meanings, tactics.context(known))
        ratings = [it + tactics.outcomes.of(outcomes[at], seat) for at, it in enumerate(ratings)]
        odds = chances(ratings, self.temperature)
        chosen = drawn(odds, rng)
        self.known.extend(known)
        for sign, each in ((1, state), (-1, world)):
            for holding in tactics.holdings.hidden_from(each, seat):
                self.held.extend([self.decisions, holding, sign])
        self.positions.extend(tactics.measures.of_world(state, seat))
        surprise, made = [0.0] * len(known), list[int]()
        for at, chance in enumerate(odds):
            if at != chosen and chance > UNLIKELY:
                self.note_traits(meanings[at], -chance)
                self.note_traits(meanings[chosen], chance)
                made = made or tactics.measures.of_world(outcomes[chosen], seat)
                for measure, size in enumerate(tactics.measures.of_world(outcomes[at], seat)):
                    if size != made[measure]:
                        surprise[measure] += chance * (made[measure] - size)
        self.outcomes.extend(surprise)
        self.decisions += 1
        return chosen

    def note_traits(self, meaning: int, share: float) -> None:
        traits = self.tactics.traits
        for which, trait in enumerate(traits.had[meaning]):
            self.trait_rows.append(self.decisions)
            self.traits.append(trait)
            self.trait_amounts.append(share * traits.amounts[meaning][which])
