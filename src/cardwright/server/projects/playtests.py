"""The games that people have played with a project, and what they said of them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from statistics import median_low
from typing import NamedTuple

from cardwright.records.changes import Json
from cardwright.server.storage.database import Store
from cardwright.server.tables.match import last_view, standing
from cardwright.server.tables.record import TableRecord
from cardwright.server.tables.verdicts import verdict_on

MOST_TABLES = 200
# In these a seat has done nothing with the card.
PASSIVE = frozenset({"deal", "draw", "discard", "shuffle", "reveal", "chance", "verdict"})


class Played(NamedTuple):
    view: Json
    first: int
    # By seat, the cards that its own moves showed it using.
    used: dict[int, set[str]]


def note_table(store: Store, project: str, table: str, version: int) -> None:
    store.write("INSERT INTO project_tables VALUES (?, ?, ?)", project, table, version)


def leave_comment(store: Store, table: str, seat: int, player: str, text: str) -> None:
    """Each seat has one a game. It goes with its player's data."""
    if text:
        store.write("INSERT OR REPLACE INTO comments VALUES (?, ?, ?, ?)", table, seat, player or None, text)
    else:
        store.write("DELETE FROM comments WHERE table_id = ? AND seat = ?", table, seat)


def playtests(store: Store, project: str, uses: frozenset[str]) -> Json:
    """Newest first. A game in play tells only who is at it, since the designer may be one of them."""
    games, turns, first_wins = list[Json](), list[int](), list[bool]()
    used, won = Counter[str](), Counter[str]()
    for record, version in tables_of(store, project):
        entries = store.value("SELECT count(*) FROM journal WHERE table_id = ?", record.id)
        if not entries:
            continue
        played = replayed(store, record.id, entries, uses)
        view = played.view | (verdict_on(record, played.view) if record.resigned else {})
        is_over = bool(view["over"])
        comments = dict(store.rows("SELECT seat, text FROM comments WHERE table_id = ?", record.id))
        seats = [
            {"name": seat.name, "bot": seat.bot, "won": is_over and at in view["winners"], "comment": comments.get(at)}
            for at, seat in enumerate(map(record.taken, range(len(record.seats))))
        ]
        opened = store.value("SELECT opened FROM tables WHERE id = ?", record.id)
        ending = {"ending": view["ending"], "turns": view["turns"]} if is_over else {}
        games.append({"id": record.id, "opened": opened, "version": version, "over": is_over, "seats": seats, **ending})
        if is_over:
            # Bots never resign, so only games that were played out compare with theirs.
            if not record.resigned:
                turns.append(view["turns"])
                first_wins.append(played.first in view["winners"])
            for seat in record.people:
                used.update(played.used.get(seat, ()))
                won.update(played.used.get(seat, ()) if seat in view["winners"] else ())
    return {
        "games": sorted(games, key=lambda game: -game["opened"]),
        "finished": sum(game["over"] for game in games),
        "turns": median_low(turns) if turns else None,
        "first_wins": sum(first_wins) / len(first_wins) if first_wins else None,
        "cards": {name: {"used": count, "won": won[name]} for name, count in used.items()},
    }


def tables_of(store: Store, project: str) -> Iterator[tuple[TableRecord, int]]:
    """With their rematches."""
    query = "SELECT table_id, version FROM project_tables WHERE project = ? ORDER BY rowid DESC LIMIT ?"
    for table, version in store.rows(query, project, MOST_TABLES):
        while table and (record := store.record(table)):
            yield record, version
            table = record.rematch


@lru_cache(maxsize=2 * MOST_TABLES)
def replayed(store: Store, table: str, entries: int, uses: frozenset[str]) -> Played:
    """A journal only grows, so its number of `entries` says whether it has changed."""
    moves, used = standing(store.journal(table)), dict[int, set[str]]()
    for event in (event for move in moves for event in move.events):
        if event["cards"] and (event["kind"] in uses if uses else event["kind"] not in PASSIVE):
            used.setdefault(event["seat"], set()).add(event["cards"][0]["name"])
    return Played(last_view(moves), last_view(moves[:1])["turn"], used)
