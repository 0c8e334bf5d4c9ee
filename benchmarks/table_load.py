"""Hold many busy tables on loopback, and time each move from being sent to reaching the other seat.

    python benchmarks/table_load.py           # 500 tables, alone and then beside 5,000 idle ones
    python benchmarks/table_load.py --short

Each table has two people, with a WebSocket each, and makes a move a second by POST, as browsers do.
The clients share the machine with the server, and their own delays count against it.
"""

import argparse
import asyncio
import gc
import random
import statistics
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import orjson
import psutil
import uvloop
from table_kills import start_server
from websockets.asyncio.client import ClientConnection, connect

from cardwright.server.run import allow_many_sockets

MB = 1 << 20
AT_ONCE = 16
IDLE_MOVES = 4


class Caller:
    """A bare HTTP client on one connection. A full one would use more of the machine than the server does."""

    async def open(self, address: str) -> "Caller":
        self.address = address
        self.reader, self.writer = await asyncio.open_connection(*address.split(":"))
        return self

    async def ask(self, path: str, body: dict | None = None, token: str = "") -> dict:
        content = b"" if body is None else orjson.dumps(body)
        head = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: {self.address}\r\n"
        head += f"Authorization: Bearer {token}\r\n" if token else ""
        head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        self.writer.write(head.encode() + content)
        headers = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(headers.split(b"content-length: ")[1].split(b"\r\n")[0]))
        assert headers.split()[1] == b"200", answer
        return orjson.loads(answer)

    async def start_game(self, game: str) -> tuple[str, list[str]]:
        path = "/api/tables/" + (await self.ask("/api/tables", {"game": game, "players": 2}))["id"]
        return path, [(await self.ask(f"{path}/seats", {"name": name}))["token"] for name in ("Ana", "Bo")]


class Page:
    """One seat's socket, and the last update that it was sent."""

    def __init__(self, socket: ClientConnection, token: str) -> None:
        self.socket, self.token = socket, token
        self.latest, self.arrived = b"", 0.0
        self.updated = asyncio.Event()
        self.reading = asyncio.create_task(self.read())

    async def read(self) -> None:
        await self.socket.send(orjson.dumps({"type": "hello", "token": self.token}).decode())
        while True:
            self.latest, self.arrived = await self.socket.recv(decode=False), time.perf_counter()
            self.updated.set()

    async def close(self) -> None:
        self.reading.cancel()
        await self.socket.close()


@dataclass
class BusyTable:
    caller: Caller
    game: str
    rng: random.Random

    async def sit_down(self) -> None:
        self.path, tokens = await self.caller.start_game(self.game)
        url = f"ws://{self.caller.address}{self.path}/socket"
        self.pages = []
        for token in tokens:
            self.pages.append(Page(await connect(url, ping_interval=None, proxy=None), token))
            await self.all_updated()
        self.seen = orjson.loads(self.pages[0].latest)

    async def all_updated(self) -> None:
        """Each arrival and each move sends every page one update, so none is ever taken for another's."""
        for page in self.pages:
            await page.updated.wait()
            page.updated.clear()

    async def stand_up(self) -> None:
        for page in self.pages:
            await page.close()

    async def play(self, seconds: int, delays: list[float]) -> None:
        due = time.perf_counter() + self.rng.random()
        await asyncio.sleep(due - time.perf_counter())
        for _ in range(seconds):
            seat = self.seen["view"]["to_act"][0]
            mover, other = self.pages[seat], self.pages[1 - seat]
            seen = self.seen if self.seen["view"]["seat"] == seat else orjson.loads(mover.latest)
            move = {"step": seen["step"], "move": self.rng.choice(seen["moves"])}
            self.seen = await self.caller.ask(f"{self.path}/moves", move, mover.token)
            await self.all_updated()
            # From when the move was due, so that a backlog can't hide by making us send later.
            delays.append(other.arrived - due)
            if self.seen["over"]:
                await self.stand_up()
                await self.sit_down()
            due += 1
            await asyncio.sleep(due - time.perf_counter())


async def hold(address: str, server: psutil.Process, count: int, seconds: int, games: list[str]) -> None:
    tables = [BusyTable(await Caller().open(address), games[at % len(games)], random.Random(at)) for at in range(count)]
    for first in range(0, count, AT_ONCE):
        await asyncio.gather(*(table.sit_down() for table in tables[first : first + AT_ONCE]))
    await asyncio.sleep(0.5)
    delays: list[float] = []
    began, cpu, memory = time.perf_counter(), cpu_seconds(server), 0
    playing = asyncio.gather(*(table.play(seconds, delays) for table in tables))
    while not playing.done():
        memory = max(memory, server.memory_info().rss)
        await asyncio.sleep(0.25)
    playing.result()
    cpu, took = cpu_seconds(server) - cpu, time.perf_counter() - began
    print(f"  {len(delays)} moves in {took:.0f} s. Move to the other seat's update: {spread(delays)}")
    print(f"  Server: at most {memory / MB:.0f} MB, and {1000 * cpu / len(delays):.2f} ms of CPU a move")
    await asyncio.gather(*(table.stand_up() for table in tables))


async def leave_idle(address: str, games: list[str]) -> list[tuple[str, list[str]]]:
    """Start these games, play a little of each, and walk away."""
    caller, left = await Caller().open(address), []
    for game in games:
        path, tokens = await caller.start_game(game)
        seen = await caller.ask(path, token=tokens[0])
        for _ in range(IDLE_MOVES):
            token = tokens[seen["view"]["to_act"][0]]
            seen = seen if seen["moves"] else await caller.ask(path, token=token)
            seen = await caller.ask(f"{path}/moves", {"step": seen["step"], "move": seen["moves"][0]}, token)
        left.append((path, tokens))
    return left


async def measure(address: str, server: psutil.Process, data: Path, options: argparse.Namespace) -> None:
    games = options.games.split(",")
    await (await Caller().open(address)).ask("/api/games")
    print(f"{options.tables} busy tables of {', '.join(games)}:")
    await hold(address, server, options.tables, options.seconds, games)
    if not options.idle:
        return
    wanted = [games[at % len(games)] for at in range(options.idle)]
    batches = await asyncio.gather(*(leave_idle(address, wanted[at::AT_ONCE]) for at in range(AT_ONCE)))
    print(f"The same, beside {options.idle} idle tables:")
    await hold(address, server, options.tables, options.seconds, games)
    caller, waits = await Caller().open(address), []
    for path, tokens in [table for batch in batches for table in batch[:10]]:
        began = time.perf_counter()
        await caller.ask(path, token=tokens[0])
        waits.append(time.perf_counter() - began)
    print(f"  Opening an idle table: {spread(waits)}")
    print(f"  On disk: {sum(file.stat().st_size for file in data.iterdir()) / MB:.0f} MB")


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def spread(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive") if len(seconds) > 1 else seconds * 99
    return f"p50 {1000 * cuts[49]:.1f} ms, p99 {1000 * cuts[98]:.1f} ms, worst {1000 * max(seconds):.1f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--idle", type=int, default=5000)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--games", default="mosh-pit,sonic-boom,monster-fighters", help="turn-based games for two")
    parser.add_argument("--short", action="store_true", help="30 tables and 300 idle ones, for 3 seconds")
    options = parser.parse_args()
    if min(options.tables, options.seconds) < 1 or options.idle < 0:
        parser.error("Give at least 1 table and 1 second, and 0 or more idle tables.")
    if options.short:
        options.tables, options.idle, options.seconds = 30, 300, 3
    allow_many_sockets()
    # This process's own pauses would be counted as the server's.
    gc.disable()
    with tempfile.TemporaryDirectory() as data:
        server, url = start_server(data)
        with server:
            try:
                uvloop.run(measure(url.removeprefix("http://"), psutil.Process(server.pid), Path(data), options))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
