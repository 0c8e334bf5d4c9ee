"""Playing at a table as a script does."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from unittest.mock import patch

import httpx
from fastapi.testclient import TestClient

from cardwright.server.app import create_app

PATIENCE = 30


@contextmanager
def serving(data: Path, address: str = "127.0.0.1", seed: int | None = 1, **settings: Any) -> Iterator[TestClient]:
    """A server in this process, and a client that seems to be at `address`. With no `seed`, deals are really random."""
    app = create_app(data, **{"pace": 0, "think": 0.02, **settings})
    seeded = patch("secrets.randbits", random.Random(seed).getrandbits) if seed is not None else nullcontext()
    with seeded, TestClient(app, base_url="http://localhost", client=(address, 50000)) as client:
        yield client


@dataclass
class Guest:
    """A seat's holder, or with no token a spectator."""

    client: httpx.Client
    table: str
    token: str | None = None
    seat: int | None = None

    def ask(self, method: str, path: str = "", **body: Any) -> httpx.Response:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.client.request(method, f"/api/tables/{self.table}{path}", headers=headers, json=body or None)

    def look(self) -> dict[str, Any]:
        return self.ask("GET").raise_for_status().json()

    def send(self, step: int, move: str) -> httpx.Response:
        return self.ask("POST", "/moves", step=step, move=move)

    def play(self, move: str | None = None) -> dict[str, Any]:
        """Make this move, or the first legal one."""
        seen = self.look()
        return self.send(seen["step"], move or seen["moves"][0]).raise_for_status().json()

    def wait_for(self, wanted: Callable[[dict[str, Any]], Any]) -> dict[str, Any]:
        return eventually(lambda: seen if wanted(seen := self.look()) else None)

    @contextmanager
    def socket(self, **hello: Any) -> Iterator[Any]:
        with self.client.websocket_connect(f"ws://localhost/api/tables/{self.table}/socket") as socket:
            socket.send_json({"type": "hello", "token": self.token, **hello})
            yield socket

    def at(self, client: httpx.Client) -> Guest:
        """The same guest, at a server that has been restarted."""
        return Guest(client, self.table, self.token, self.seat)

    @property
    def spectator(self) -> Guest:
        return Guest(self.client, self.table)


def eventually(attempt: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def open_table(client: httpx.Client, game: str = "mosh-pit", players: int = 2, **more: Any) -> str:
    return client.post("/api/tables", json={"game": game, "players": players, **more}).raise_for_status().json()["id"]


def join(client: httpx.Client, table: str, name: str = "Ana", **more: Any) -> Guest:
    seat = client.post(f"/api/tables/{table}/seats", json={"name": name, **more}).raise_for_status().json()
    return Guest(client, table, seat["token"], seat["seat"])


def party(client: httpx.Client, game: str = "mosh-pit", players: int = 2, **more: Any) -> list[Guest]:
    """A game that has started, and the people in it."""
    table = open_table(client, game, players, **more)
    names = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"][: players - len(more.get("bots", ()))]
    return [join(client, table, name) for name in names]


def whose_move(guests: list[Guest]) -> Guest:
    return eventually(lambda: next((guest for guest in guests if guest.look()["moves"]), None))


def play_out(guests: list[Guest], seed: int = 0) -> dict[str, Any]:
    rng = random.Random(seed)
    while True:
        for guest in guests:
            seen = guest.look()
            while seen["moves"]:
                seen = guest.send(seen["step"], rng.choice(seen["moves"])).raise_for_status().json()
            if seen["over"]:
                return seen


def update_where(socket: Any, wanted: Callable[[dict[str, Any]], Any] = bool) -> dict[str, Any]:
    while not ((message := socket.receive_json())["type"] == "update" and wanted(message)):
        pass
    return message
