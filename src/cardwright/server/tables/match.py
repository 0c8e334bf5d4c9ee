"""One game as a table plays it: its state, each seat's step, what can be taken back, and the recent log."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from sys import intern

from cardwright.engine.events import Event, Glimpse
from cardwright.engine.game import Deck, Game
from cardwright.engine.state import State
from cardwright.engine.zones import ALL_SEEING, EVERYONE, NO_SEAT
from cardwright.records.changes import Json, changed
from cardwright.records.recorder import told_in_full, write_down
from cardwright.records.saved import Played
from cardwright.records.verify import move_meant
from cardwright.server.storage.database import Entry
from cardwright.server.tables.packed_view import PackedView

EVENTS_KEPT = 200
MOST_TAKE_BACKS = 30

NO_MOVE_YET = "You have no move to take back."
SHOWN = "Your last move showed a card or used chance, so it stands."
OVERTAKEN = "Another player has moved since you did, so your move stands."
RACED = "A move in a race can't be taken back."

# Puts an entry on disk, or raises. A match changes only once this has returned.
Commit = Callable[[Entry], None]


class Log:
    """The latest events, numbered from 1 in the same way however the table was loaded."""

    def __init__(self) -> None:
        self.recent: deque[Event] = deque(maxlen=EVENTS_KEPT)
        self.count = 0

    @classmethod
    def revealed(cls, journal: Iterable[Entry]) -> Log:
        """The log as it was stored, with every secret shown."""
        log = cls()
        for entry in journal:
            log.add(map(public_event, entry.played.events) if entry.played else [taking_back(entry.seat)])
        return log

    def with_secrets_shown(self) -> Log:
        log = Log()
        log.recent.extend(public_event(event.view(ALL_SEEING)) for event in self.recent)
        log.count = self.count
        return log

    def add(self, events: Iterable[Event]) -> None:
        told = [event for event in events if not event.irreversible]
        self.recent.extend(told)
        self.count += len(told)

    def since(self, number: int) -> Iterable[tuple[int, Event]]:
        first = self.count - len(self.recent) + 1
        skipped = min(max(0, number + 1 - first), len(self.recent))
        return enumerate(islice(self.recent, skipped, None), first + skipped)


class Match:
    def __init__(self, game: Game, seed: int, decks: Sequence[Deck] | None) -> None:
        events: list[Event] = []
        self.state = game.start(seed, decks, events)
        played, view = write_down(None, "", events, {}, self.state)
        self.packed = PackedView(view, self.state)
        self.log = Log()
        self.log.add(events)
        # One a seat, and last the spectators'. In the lobby they were all 0.
        self.steps = [1] * (game.players + 1)
        self.deal = Entry(0, None, 0, self.steps, played)
        self.entries = 1
        # The moves that stand, in notation.
        self.made: list[str] = []
        # The states before the moves that `last_mover` could still take back.
        self.earlier: deque[State] = deque(maxlen=MOST_TAKE_BACKS)
        self.last_mover = NO_SEAT
        # For each seat, why it can go no further back than `earlier` reaches.
        self.barriers = [NO_MOVE_YET] * game.players

    @property
    def view(self) -> Json:
        """The last view that was stored, with every secret shown."""
        return self.packed.unpacked()

    def play(self, seat: int, move: int, commit: Commit) -> None:
        text = self.state.say(seat, move)
        after, events = self.attempt(seat, move)
        packed = PackedView.of(after, self.packed)
        played = Played(seat, text, told_in_full(events), packed.changes_since(self.packed))
        entry = Entry(self.entries, seat, self.steps[seat], self.steps_for(seat, after), played)
        commit(entry)
        self.advance(entry, after, events)
        self.packed = packed

    def why_no_take_back(self, seat: int) -> str:
        return "" if seat == self.last_mover and self.earlier else self.barriers[seat]

    def take_back(self, seat: int, whole: bool, commit: Commit) -> None:
        """Undo the last decision, or if `whole`, all those that made up the last move."""
        undoes = 1
        while whole and undoes < len(self.earlier) and self.earlier[-undoes].mid_move():
            undoes += 1
        entry = Entry(self.entries, seat, self.steps[seat], self.steps_for(seat, self.earlier[-undoes]), None, undoes)
        commit(entry)
        self.retreat(entry)
        self.packed = PackedView.of(self.state)

    def resume(self, journal: list[Entry]) -> None:
        """Make the journal's moves again. Raises if today's rules don't allow one."""
        for entry in journal[1:]:
            assert entry.seat is not None
            if entry.played:
                self.advance(entry, *self.attempt(entry.seat, move_meant(self.state, entry.seat, entry.played)))
            else:
                self.retreat(entry)
        self.packed = PackedView(last_view(standing(journal)))

    def attempt(self, seat: int, move: int) -> tuple[State, list[Event]]:
        """The move is made on a copy, so that neither a fault nor a full disk leaves half of it behind."""
        after = self.state.clone()
        after.events = events = list[Event]()
        after.apply(seat, move)
        after.events = None
        return after, events

    def advance(self, entry: Entry, after: State, events: list[Event]) -> None:
        assert entry.seat is not None and entry.played
        self.made.append(intern(entry.played.move))
        if entry.seat != self.last_mover and self.earlier:
            self.bar(self.last_mover, OVERTAKEN)
        self.earlier.append(self.state)
        if after.racing() or self.state.racing():
            self.bar(entry.seat, RACED)
        elif after.over or any(event.irreversible for event in events):
            self.bar(entry.seat, SHOWN)
        self.last_mover = entry.seat
        self.arrive(entry, after, events)

    def bar(self, seat: int, why: str) -> None:
        self.earlier.clear()
        self.barriers[seat] = why

    def retreat(self, entry: Entry) -> None:
        del self.made[-entry.undoes :]
        for _ in range(entry.undoes - 1):
            self.earlier.pop()
        self.arrive(entry, self.earlier.pop(), [taking_back(entry.seat)])

    def arrive(self, entry: Entry, state: State, events: list[Event]) -> None:
        self.state = state
        self.steps = entry.steps
        self.entries = entry.number + 1
        self.log.add(events)

    def steps_for(self, mover: int, after: State) -> list[int]:
        """A step moves on only with its own seat's prompt, so it tells nothing of what the others are doing."""
        seats = range(after.game.players)
        fresh = [seat == mover or not same_prompt(self.state, after, seat) for seat in seats]
        return [step + moved for step, moved in zip(self.steps, [*fresh, True], strict=True)]


def same_prompt(before: State, after: State, seat: int) -> bool:
    if not (before.must_act(seat) and after.must_act(seat)):
        return before.must_act(seat) == after.must_act(seat)
    same_moment = before.turns == after.turns and before.racing() == after.racing()
    return same_moment and not set(before.open_to(seat)).isdisjoint(after.open_to(seat))


def standing(journal: Iterable[Entry]) -> list[Played]:
    """The deal, and the moves that were not taken back."""
    kept: list[Played] = []
    for entry in journal:
        if entry.played:
            kept.append(entry.played)
        else:
            del kept[-entry.undoes :]
    return kept


def last_view(moves: Iterable[Played]) -> Json:
    view: Json = {}
    for played in moves:
        view = changed(view, played.changes)
    return view


def taking_back(seat: int | None) -> Event:
    return Event("take-back", "{seat} took back a move.", NO_SEAT if seat is None else seat, NO_SEAT, [], 0, "")


def public_event(stored: Json) -> Event:
    seat, to = (NO_SEAT if stored[key] is None else stored[key] for key in ("seat", "to"))
    cards = [Glimpse(card["id"], card["face"], card["name"], EVERYONE) for card in stored["cards"]]
    return Event(stored["kind"], stored["template"], seat, to, cards, stored["amount"], stored["word"])
