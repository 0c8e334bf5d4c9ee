"""Playing a saved game again, to find the first place where it comes out differently."""

import json
from collections.abc import Iterator
from typing import Any

from cardwright.engine.errors import CardwrightError
from cardwright.engine.events import Event
from cardwright.engine.state import State
from cardwright.records.changes import Json, RunningView
from cardwright.records.recorder import Recorder, write_down
from cardwright.records.saved import Played, SavedGame

MOST_QUOTED = 80


def verify(saved: SavedGame) -> str:
    """The first difference in plain words; empty if every move, event and view is as stored.

    Raises CardwrightError if the game is not installed.
    """
    revision = saved.box().revision
    try:
        difference = first_difference(saved)
    except Exception as error:
        # A file may hold a set of cards that no sheet would have been allowed to.
        difference = f"The rules fail on this game's cards or moves: {error!r}."
    if difference and revision != saved.revision:
        return f"{difference} It was played by revision {saved.revision} of the rules, and this is revision {revision}."
    return difference


def first_difference(saved: SavedGame) -> str:
    try:
        recorder = Recorder(saved.build(), int(saved.seed), saved.decks)
    except CardwrightError as error:
        return f"The game can't be set up as it was: {error}"
    running = RunningView()
    view = running.follow(saved.deal.changes)
    if difference := compare(saved.deal, view, recorder.deal, recorder.view):
        return f"The deal differs: {difference}."
    for number, played in enumerate(saved.moves, 1):
        which = f"Move {number} (p{played.seat}: {played.move})"
        try:
            seat = recorder.state.read_seat(-1 if played.seat is None else played.seat)
            recorder.apply(seat, move_meant(recorder.state, seat, played))
        except CardwrightError as error:
            return f"{which} is not legal: {error}"
        view = running.follow(played.changes)
        if difference := compare(played, view, recorder.moves[-1], recorder.view):
            return f"{which} differs: {difference}."
    return ""


def move_meant(state: State, seat: int, played: Played) -> int:
    """Version 0.1 could give two moves one text, as with cards named "Knight" and "Knight as shield".

    The events that were stored tell which it was. Raises IllegalMove if the text names no move.
    """
    move, narrator = state.parse(seat, played.move), state.game.narrator
    if state.game.has_plain_names:
        return move
    alike = [each for each in state.open_to(seat) if narrator.notate(state, seat, each) == played.move]
    if len(alike) < 2:
        return move
    return next((each for each in [move, *alike] if leads_to(state, seat, each, played)), move)


def leads_to(state: State, seat: int, move: int, played: Played) -> bool:
    after = state.clone()
    after.events = events = list[Event]()
    after.apply(seat, move)
    fresh, _ = write_down(seat, played.move, events, {}, after)
    return not mismatch(unworded(played), unworded(fresh), "")


def compare(stored: Played, stored_view: Json, fresh: Played, fresh_view: Json) -> str:
    return mismatch(stored_view, fresh_view, "view") or mismatch(unworded(stored), unworded(fresh), "events")


def unworded(played: Played) -> list[Json]:
    """Rewording a sentence is no change of rules."""
    return [{key: value for key, value in event.items() if key != "template"} for event in played.events]


def mismatch(stored: Any, fresh: Any, path: str) -> str:
    """Where `fresh` first departs from `stored`. It may have gained keys, as views do from one release to the next."""
    return next(mismatches(stored, fresh, path), "")


def mismatches(stored: Any, fresh: Any, path: str) -> Iterator[str]:
    if stored == fresh:
        return
    if isinstance(stored, dict) and isinstance(fresh, dict):
        for key, value in stored.items():
            yield from mismatches(value, fresh.get(key), f"{path}/{key}")
    elif isinstance(stored, list) and isinstance(fresh, list | tuple) and len(stored) == len(fresh):
        for at, value in enumerate(stored):
            yield from mismatches(value, fresh[at], f"{path}/{at}")
    else:
        yield f"{path} was {quoted(stored)} and is now {quoted(fresh)}"


def quoted(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= MOST_QUOTED else text[: MOST_QUOTED - 1] + "…"
