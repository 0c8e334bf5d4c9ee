"""Players on disk: their names, the devices that are signed in as them, their seats and their results."""

import secrets
import time
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import cached_property
from typing import Literal

from cardwright.server.limits import Limits
from cardwright.server.refusals import Refusal
from cardwright.server.storage.database import DAY, Store
from cardwright.server.storage.values import Stored, Values

Outcome = Literal["won", "drew", "lost"]


@dataclass(frozen=True)
class Player:
    id: str
    name: str


@dataclass(frozen=True)
class Device:
    """A browser. Only a hash of its secret is stored, as `key`, so a copy of the database signs nobody in."""

    key: str
    label: str = ""


@dataclass(frozen=True)
class SignIn:
    id: str
    label: str
    seen: int
    here: bool


@dataclass(frozen=True)
class Result:
    table: str
    game: str
    opened: int
    outcome: Outcome


@dataclass(frozen=True)
class Place:
    """The seats that a player holds at one table."""

    id: str
    seats: list[int]
    over: bool
    forgotten: bool


class Players:
    """Any thread may call it."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self.store = store
        self.limits = limits
        self.values = Values(store, limits.player_bytes)

    @cached_property
    def server_id(self) -> str:
        """Tells this database from others that are served at the same address. It is no secret."""
        return str(self.store.value("SELECT id FROM server"))

    def add(self, name: str, device: Device, values: Iterable[Stored] = (), results: Iterable[Result] = ()) -> str:
        if self.store.value("SELECT count(*) FROM players") >= (most := self.limits.players_stored):
            raise Refusal(503, f"This server keeps {most} players, which is its limit.")
        player = secrets.token_hex(16)
        with self.store.writing() as db:
            db.execute("INSERT INTO players VALUES (?, ?)", (player, name))
            self.insert_sign_in(player, device)
            for stored in values:
                self.values.insert(player, stored)
            rows = [(player, *astuple(result)) for result in results]
            db.executemany("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?)", rows)
        return player

    def name_of(self, player: str) -> str:
        return str(self.store.value("SELECT name FROM players WHERE id = ?", player) or "")

    def rename(self, player: str, name: str) -> None:
        self.store.write("UPDATE players SET name = ? WHERE id = ?", name, player)

    def remove(self, player: str) -> None:
        """Their devices, values, seats and results go with them."""
        self.store.write("DELETE FROM players WHERE id = ?", player)

    # Devices.

    def on(self, key: str) -> list[Player]:
        """Who is signed in on a device. Whoever was chosen last is first."""
        query = "SELECT player, name FROM sign_ins JOIN players ON player = players.id WHERE key = ? ORDER BY turn DESC"
        return [Player(*row) for row in self.store.rows(query, key)]

    def sign_in(self, player: str, device: Device) -> None:
        """Also makes them the device's chosen player."""
        with self.store.writing():
            self.insert_sign_in(player, device)

    def insert_sign_in(self, player: str, device: Device) -> None:
        db = self.store.db
        query = "SELECT count(*), coalesce(max(turn), 0) + 1 FROM sign_ins WHERE key = ? AND player != ?"
        others, turn = db.execute(query, (device.key, player)).fetchone()
        if others >= (most := self.limits.players_a_device):
            raise Refusal(409, f"This device has {most} players, which is its limit. Sign one out first.")
        query = "SELECT count(*) FROM sign_ins WHERE player = ? AND key != ?"
        if db.execute(query, (player, device.key)).fetchone()[0] >= (most := self.limits.devices_a_player):
            raise Refusal(409, f"That player is on {most} devices, which is the limit. Sign one out first.")
        row = (device.key, player, secrets.token_hex(8), device.label, turn, int(time.time()))
        query = "INSERT INTO sign_ins VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (key, player) DO UPDATE SET turn = ?"
        db.execute(query, (*row, turn))

    def note_visit(self, key: str) -> None:
        now = int(time.time())
        if self.store.value("SELECT 1 FROM sign_ins WHERE key = ? AND seen < ?", key, now - DAY // 24):
            self.store.write("UPDATE sign_ins SET seen = ? WHERE key = ?", now, key)

    def sign_ins(self, player: str, key: str) -> list[SignIn]:
        """A player's devices, starting with the one that has this key."""
        query = "SELECT id, label, seen, key = ? AS here FROM sign_ins WHERE player = ? ORDER BY here DESC, seen DESC"
        return [SignIn(id, label, seen, bool(here)) for id, label, seen, here in self.store.rows(query, key, player)]

    def sign_out(self, player: str, sign_in: str) -> None:
        self.store.write("DELETE FROM sign_ins WHERE player = ? AND id = ?", player, sign_in)

    # Tables. The store lists a table's seats here whenever it saves the table.

    def places(self, player: str) -> list[Place]:
        """Newest first."""
        query = """SELECT table_id, group_concat(seat), min(over), min(forgotten) FROM seats WHERE player = ?
            GROUP BY table_id ORDER BY max(rowid) DESC"""
        return [
            Place(table, sorted(map(int, seats.split(","))), bool(over), bool(forgotten))
            for table, seats, over, forgotten in self.store.rows(query, player)
        ]

    def forget(self, player: str, table: str) -> None:
        self.store.write("UPDATE seats SET forgotten = 1 WHERE player = ? AND table_id = ? AND over", player, table)

    def is_unsettled(self, table: str) -> bool:
        return bool(self.store.value("SELECT 1 FROM seats WHERE table_id = ? AND NOT over", table))

    def settle(self, table: str, game: str, outcomes: dict[str, Outcome]) -> None:
        """Note that a game has ended, and how for each player. Doing so again changes nothing."""
        query = """INSERT OR IGNORE INTO results SELECT players.id, tables.id, ?, opened, ? FROM players, tables
            WHERE players.id = ? AND tables.id = ?"""
        with self.store.writing() as db:
            db.execute("UPDATE seats SET over = 1 WHERE table_id = ?", (table,))
            db.executemany(query, [(game, outcome, player, table) for player, outcome in outcomes.items()])

    def results(self, player: str) -> list[Result]:
        """In the order in which the games ended."""
        query = "SELECT table_id, game, opened, outcome FROM results WHERE player = ? ORDER BY rowid"
        return [Result(*row) for row in self.store.rows(query, player)]

    def tally(self, player: str) -> dict[str, dict[Outcome, int]]:
        """How many results of each kind a player has, by game."""
        query = """SELECT game, sum(outcome = 'won'), sum(outcome = 'drew'), sum(outcome = 'lost') FROM results
            WHERE player = ? GROUP BY game ORDER BY count(*) DESC"""
        rows = self.store.rows(query, player)
        return {game: {"won": won, "drew": drew, "lost": lost} for game, won, drew, lost in rows}
