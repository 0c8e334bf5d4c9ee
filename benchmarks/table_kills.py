"""Kill the table's server with SIGKILL at random moments, and check that no acknowledged move is ever lost.

python benchmarks/table_kills.py --kills 100
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

import httpx

from cardwright.records.saved import from_text
from cardwright.records.verify import verify

PLAYERS = 6
LONGEST_LIFE = 0.4


def start_server(data: str) -> tuple[subprocess.Popen[str], str]:
    command = [sys.executable, "-c", "from cardwright.cli.main import run; run()", "serve", "--no-browser"]
    server = subprocess.Popen([*command, "--port", "0", "--data", data], stdout=subprocess.PIPE, text=True)
    return server, server.stdout.readline().split()[-1]


@dataclass
class Table:
    """Two people's seats, and all that the server has acknowledged to them."""

    path: str
    tokens: list[str] = field(default_factory=list)
    moves: list[tuple[int, str]] = field(default_factory=list)
    # The last move that was acknowledged, with its answer; and one that was sent and never answered.
    last: tuple[int, dict, dict] | None = None
    unanswered: tuple[int, dict] | None = None

    def ask(self, client: httpx.Client, seat: int, path: str = "", body: dict | None = None) -> dict:
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        answer = client.request("GET" if body is None else "POST", self.path + path, headers=headers, json=body)
        return answer.raise_for_status().json()

    def send(self, client: httpx.Client, seat: int, move: dict) -> dict:
        self.unanswered = seat, move
        seen = self.ask(client, seat, "/moves", move)
        self.unanswered, self.last = None, (seat, move, seen)
        self.moves.append((seat, move["move"]))
        return seen

    def check_resumed(self, client: httpx.Client) -> None:
        for seat in range(len(self.tokens)):
            assert self.ask(client, seat)["table"]["status"] in ("lobby", "playing", "over"), self.path
        if self.last:
            seat, move, seen = self.last
            now = self.ask(client, seat)
            assert now["step"] > move["step"], f"{self.path} lost {move}"
            assert self.unanswered or now["view"] == seen["view"], f"{self.path} came back different"
        if self.unanswered:
            # It may or may not have been made. Either way, sending it again must leave it made once.
            self.send(client, *self.unanswered)

    def check_record(self, client: httpx.Client) -> None:
        if not self.ask(client, 0)["over"]:
            self.ask(client, 0, "/resign", {})
        if not self.ask(client, 1)["over"]:
            self.ask(client, 1, "/resign", {})
        saved = from_text(client.get(f"{self.path}/record").raise_for_status().content, self.path)
        assert [(played.seat, played.move) for played in saved.moves] == self.moves, f"{self.path} has other moves"
        assert not verify(saved), verify(saved)


def keep_playing(client: httpx.Client, tables: list[Table], games: list[str], rng: random.Random) -> None:
    """Play at the last table, and at new ones, until the server dies."""
    with suppress(httpx.TransportError):
        while True:
            if tables and len(tables[-1].tokens) == 2:
                play_out(client, tables[-1], rng)
            opened = client.post("/api/tables", json={"game": rng.choice(games), "players": 2})
            tables.append(table := Table(f"/api/tables/{opened.raise_for_status().json()['id']}"))
            for name in ("Ana", "Bo"):
                table.tokens.append(client.post(f"{table.path}/seats", json={"name": name}).json()["token"])


def play_out(client: httpx.Client, table: Table, rng: random.Random) -> None:
    seat, seen = 0, table.ask(client, 0)
    while not seen["over"]:
        if seen["moves"]:
            seen = table.send(client, seat, {"step": seen["step"], "move": rng.choice(seen["moves"])})
        else:
            seat = 1 - seat
            seen = table.ask(client, seat)


@contextmanager
def restarted(data: str) -> Iterator[tuple[subprocess.Popen[str], httpx.Client]]:
    server, url = start_server(data)
    with server, httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        try:
            yield server, client
        finally:
            server.kill()


def play_until_killed(
    server: subprocess.Popen[str], client: httpx.Client, players: list[list[Table]], games: list[str], seed: float
) -> list[Table]:
    """Returns the tables that were in use."""
    rng, firsts = random.Random(seed), [max(0, len(tables) - 1) for tables in players]
    # Reading a game's cards takes a moment, and the kill should land in the thick of play.
    for game in games:
        client.post("/api/tables", json={"game": game}).raise_for_status()
    with ThreadPoolExecutor(PLAYERS) as pool:
        playing = [pool.submit(keep_playing, client, tables, games, random.Random(rng.random())) for tables in players]
        # However slow the machine, there must be a move to lose.
        while not any(table.moves for tables in players for table in tables) and not playing[0].done():
            time.sleep(0.01)
        time.sleep(rng.uniform(0, LONGEST_LIFE))
        server.kill()
    for player in playing:
        player.result()
    return [table for tables, first in zip(players, firsts, strict=True) for table in tables[first:]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--games", default="mosh-pit", help="turn-based games for two, with commas between")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, games = random.Random(options.seed), options.games.split(",")
    players: list[list[Table]] = [[] for _ in range(PLAYERS)]
    in_use: list[Table] = []
    in_flight = 0
    with tempfile.TemporaryDirectory() as data:
        for _ in range(options.kills):
            with restarted(data) as (server, client):
                for table in in_use:
                    table.check_resumed(client)
                in_use = play_until_killed(server, client, players, games, rng.random())
                in_flight += sum(table.unanswered is not None for table in in_use)
        started = [table for tables in players for table in tables if len(table.tokens) == 2]
        with restarted(data) as (_, client):
            for table in started:
                table.check_resumed(client)
                table.check_record(client)
    moves = sum(len(table.moves) for table in started)
    print(f"{options.kills} kills, with {in_flight} moves in flight at the time.")
    print(f"{len(started)} tables and {moves} acknowledged moves: none lost, none doubled, and every record verifies.")


if __name__ == "__main__":
    main()
