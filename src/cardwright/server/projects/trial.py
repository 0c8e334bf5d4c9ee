"""Finding a game in which one card is at hand. It is a real deal, so it can be saved and replayed like any other."""

from __future__ import annotations

import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from cardwright.engine.errors import CardwrightError
from cardwright.engine.events import Event
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng, seeded
from cardwright.engine.state import State
from cardwright.server.tables.record import SEED_BITS

DESIGNER = 0
DEALS = 400
# Where the deal alone doesn't bring the card up, so many more are played on, at random and for so many moves.
OPENINGS = 150
MOVES_A_PLAYER = 12
SECONDS = 5
MOST_OWN_CARDS = 12


class Reach(IntEnum):
    ABSENT = 0
    HIDDEN = 1
    IN_SIGHT = 2
    HELD = 3


@dataclass(frozen=True)
class Trial:
    seed: int
    # The designer's own, where players bring decks.
    deck: list[str] | None
    # The seats and moves that lead to the card.
    moves: list[tuple[int, int]]
    reach: Reach
    is_to_act: bool

    @property
    def merit(self) -> tuple[int, int, bool]:
        return self.reach, -len(self.moves), self.is_to_act


def find_trial(game: Game, face: int) -> Trial:
    """Raises CardwrightError if the card is in no game."""
    rng, deadline = seeded(secrets.randbits(64)), time.monotonic() + SECONDS
    deck = deck_with(game, [face], rng) if game.brings_decks else None
    best = Trial(0, deck, [], Reach.ABSENT, False)
    for tries, most_moves in ((DEALS, 0), (OPENINGS, MOVES_A_PLAYER * game.players)):
        for _ in range(tries):
            best = max(best, *trials(game, face, deck, most_moves, rng), key=lambda trial: trial.merit)
            if (best.reach == Reach.HELD and best.is_to_act) or time.monotonic() > deadline:
                break
        if best.reach >= Reach.IN_SIGHT:
            break
    if best.reach == Reach.ABSENT:
        raise CardwrightError(f"{game.faces[face].name} isn't dealt in this game. Check its count, and the set-up.")
    return best


def deck_with(game: Game, faces: Sequence[int], rng: Rng) -> list[str]:
    others = [each for each in range(len(game.setup.faces)) if each not in faces]
    rng.shuffle(others)
    return game.names_of(game.first_deck([*faces, *others]))


def playtest_decks(game: Game, own: Sequence[int]) -> list[list[str]]:
    """One a seat, each with some of the designer's `own` cards. A random deck might have none of them."""
    rng, faces, decks = seeded(secrets.randbits(64)), list(own), []
    for _ in range(game.players if own and game.brings_decks else 0):
        rng.shuffle(faces)
        decks.append(deck_with(game, faces[:MOST_OWN_CARDS], rng))
    return decks


def trials(game: Game, face: int, deck: list[str] | None, most_moves: int, rng: Rng) -> Iterator[Trial]:
    seed, events, moves = secrets.randbits(SEED_BITS), list[Event](), list[tuple[int, int]]()
    state = game.start(seed, deck and [deck, *[None] * (game.players - 1)], events)
    yield Trial(seed, deck, [], reach_of(state, face, events), state.must_act(DESIGNER))
    while len(moves) < most_moves and not state.over:
        moves.append((state.to_act[0], rng.choice(state.legal(state.to_act[0]))))
        state.apply(*moves[-1])
        if state.must_act(DESIGNER) and not state.mid_move():
            yield Trial(seed, deck, moves.copy(), reach_of(state, face, []), True)


def reach_of(state: State, face: int, events: list[Event]) -> Reach:
    """A card that acts as it is drawn is never held, and is in sight if the deal's `events` show it."""
    shown = (card for event in events if event.seat == DESIGNER for card in event.view(DESIGNER)["cards"])
    best = Reach.IN_SIGHT if any(card.get("face") == face for card in shown) else Reach.ABSENT
    for card in (card for card, each in enumerate(state.face) if each == face):
        zone = state.game.zones[state.where[card]]
        is_seen = state.knows(DESIGNER, card) and not (zone.pile and state.zones[state.where[card]][-1] != card)
        if not zone.aside:
            is_held = zone.owner == DESIGNER and not zone.pile
            best = max(best, Reach.HIDDEN if not is_seen else Reach.HELD if is_held else Reach.IN_SIGHT)
    return best
