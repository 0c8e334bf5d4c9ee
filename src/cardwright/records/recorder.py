"""Writing a game down while it is played."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import orjson

from cardwright.catalogue.games import stored_rulebook
from cardwright.engine.events import Event
from cardwright.engine.game import Deck, Game
from cardwright.engine.state import State
from cardwright.engine.views import build_view
from cardwright.engine.zones import ALL_SEEING
from cardwright.records.changes import Json, changes_between
from cardwright.records.saved import Played, SavedGame


class Recorder:
    """A live game that remembers. Read `state` freely, but make its moves through `apply`."""

    def __init__(self, game: Game, seed: int, decks: Sequence[Deck] | None = None, names: Sequence[str] = ()) -> None:
        self.game = game
        self.seed = seed
        self.decks = decks
        self.names = list(names)
        # The events of the last move, or of the deal.
        self.events: list[Event] = []
        self.state = game.start(seed, decks, self.events)
        self.deal, self.view = write_down(None, "", self.events, {}, self.state)
        self.moves: list[Played] = []

    def apply(self, seat: int, move: int) -> list[Event]:
        """Make a move, and return its events. Raises IllegalMove, and then changes nothing."""
        self.state.events = events = list[Event]()
        # Notation can name what the move is about to change, so it is taken first.
        text = self.state.say(seat, move) if move in self.state.legal(seat) else ""
        self.state.apply(seat, move)
        played, self.view = write_down(int(seat), text, events, self.view, self.state)
        self.moves.append(played)
        self.events = events
        return events

    def saved(self) -> SavedGame:
        """The game so far."""
        return SavedGame(
            game=self.game.name,
            revision=self.game.setup.revision,
            players=self.game.players,
            options=dict(self.game.options),
            seed=str(self.seed),
            decks=None if self.decks is None else [plain_deck(deck) for deck in self.decks],
            cards=[dict(face.columns) for face in self.game.setup.faces],
            pieces=[dict(face.columns) for face in self.game.faces[len(self.game.setup.faces) :]],
            deal=self.deal,
            moves=self.moves.copy(),
            names=self.names,
            rulebook=stored_rulebook(self.game),
        )


def record(
    game: Game,
    seed: int,
    moves: Iterable[tuple[int, int]],
    decks: Sequence[Deck] | None = None,
    names: Sequence[str] = (),
) -> SavedGame:
    """The saved game for moves, each a (seat, number), that were played without a recorder."""
    recorder = Recorder(game, seed, decks, names)
    for seat, move in moves:
        recorder.apply(seat, move)
    return recorder.saved()


def write_down(seat: int | None, move: str, events: list[Event], before: Json, state: State) -> tuple[Played, Json]:
    """A move that has just been made, and the view that it led to."""
    view = whole_view(state)
    return Played(seat, move, told_in_full(events), changes_between(before, view)), view


def told_in_full(events: list[Event]) -> list[Json]:
    return [event.view(ALL_SEEING) for event in events if not event.irreversible]


def whole_view(state: State) -> Json:
    """The view with every secret shown, as JSON would give it back, and sharing no list with the state."""
    view = build_view(state, ALL_SEEING)
    return view | {"facts": plain(view["facts"])}


def plain(value: Any) -> Any:
    return orjson.loads(orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS))


def plain_deck(deck: Deck) -> str | list[str] | None:
    return deck if deck is None or isinstance(deck, str) else list(deck)
