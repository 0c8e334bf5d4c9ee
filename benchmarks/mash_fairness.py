"""Does the quicker player win a mash, whatever the links? Real sockets on loopback, behind added delay.

python benchmarks/mash_fairness.py --windows 1000

Three seats play Monster Mash at each of many tables, on round trips drawn from 10 to 300 ms. Every message, in each
direction, is delayed by up to 20 ms more or less. On a match, two of them mash 30 ms apart. The third mashes rightly
too, but so late that play has often moved on: none of that may cost anyone a card.
"""

import argparse
import asyncio
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import orjson
from websockets.asyncio.client import connect

import cardwright

ROUND_TRIPS = (0.010, 0.300)
JITTER = 0.020
REACTIONS = (0.250, 0.600)
LEAD = 0.030
LATE_REACTIONS = (1.2, 2.0)
LOOKS = cardwright.load("monster-mash").looks


@dataclass
class Contest:
    """A window with a match. Times are the benchmark's, taken at the server's end of each link."""

    quicker: int
    reactions: list[float]
    arrivals: dict[int, float] = field(default_factory=dict)
    winner: int | None = None
    decided: float = 0


@dataclass
class Tally:
    wanted: int
    settled: list[Contest] = field(default_factory=list)
    penalties: int = 0
    overtaken: int = 0
    # How long after its plan each mash was made. On a busy machine the players themselves are late.
    slips: list[float] = field(default_factory=list)

    @property
    def done(self) -> bool:
        return len(self.settled) >= self.wanted


class Poster:
    """POSTs over one kept connection. An HTTP library would take enough of the CPU to spoil the players' timing."""

    def __init__(self, host: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.host, self.reader, self.writer = host, reader, writer
        self.lock = asyncio.Lock()

    async def post(self, path: str, token: str = "", **fields: object) -> dict:
        body = orjson.dumps(fields)
        lines = [f"POST /api/tables{path} HTTP/1.1", f"Host: {self.host}", f"Content-Length: {len(body)}"]
        lines += ["Content-Type: application/json", *([f"Authorization: Bearer {token}"] if token else [])]
        async with self.lock:
            self.writer.write("\r\n".join([*lines, "", ""]).encode() + body)
            head = await self.reader.readuntil(b"\r\n\r\n")
            answer = await self.reader.readexactly(int(re.search(rb"(?i)content-length: (\d+)", head)[1]))
        assert head.startswith(b"HTTP/1.1 200"), answer
        return orjson.loads(answer)


class Wire:
    """One direction of a slow link. As in TCP, nothing overtakes."""

    def __init__(self, delay: float, dice: random.Random, deliver: Callable[[dict], Awaitable[None]]) -> None:
        self.delay, self.dice, self.deliver = delay, dice, deliver
        self.queue: asyncio.Queue[tuple[float, dict]] = asyncio.Queue()

    def put(self, message: dict) -> None:
        self.queue.put_nowait((time.monotonic() + self.delay + self.dice.uniform(-JITTER, JITTER), message))

    async def run(self) -> None:
        while True:
            due, message = await self.queue.get()
            await asyncio.sleep(due - time.monotonic())
            await self.deliver(message)


class Game:
    def __init__(self, http: Poster, tally: Tally, dice: random.Random) -> None:
        self.http, self.tally, self.dice = http, tally, dice
        self.contests: dict[int, Contest] = {}
        self.turns = 0
        self.over = asyncio.Event()
        self.tasks = asyncio.TaskGroup()
        self.running: list[asyncio.Task] = []

    def start(self, work: Awaitable[None]) -> None:
        self.running.append(self.tasks.create_task(work))

    async def play(self) -> None:
        table = (await self.http.post("", game="monster-mash", players=3))["id"]
        seats = [await self.http.post(f"/{table}/seats", name=f"Seat {seat}") for seat in range(3)]
        async with self.tasks:
            for seat in seats:
                self.start(Player(self, table, **seat).play())
            await self.over.wait()
            for task in self.running:
                task.cancel()

    def contest(self, window: int) -> Contest:
        if window not in self.contests:
            quicker, reaction = self.dice.randrange(2), self.dice.uniform(*REACTIONS)
            reactions = [reaction + LEAD * (seat != quicker) for seat in range(2)]
            self.contests[window] = Contest(quicker, [*reactions, self.dice.uniform(*LATE_REACTIONS)])
        return self.contests[window]

    def watch(self, update: dict) -> None:
        """Keep score from one seat's updates, as they leave the server."""
        for event in update["events"]:
            self.tally.penalties += event["kind"] == "mistake"
            if event["kind"] == "mash":
                self.contests[update["race"]["result"]["window"]].winner = event["seat"]
        self.turns = update["view"]["turns"]
        # A match that nobody was given counts as lost.
        for window, contest in self.contests.items():
            if not contest.decided and window != update["race"]["window"] and window <= self.turns:
                contest.decided = time.monotonic()
                self.tally.settled.append(contest)
        if update["over"] or self.tally.done:
            self.over.set()


class Player:
    def __init__(self, game: Game, table: str, seat: int, token: str) -> None:
        self.game, self.table, self.seat, self.token = game, table, seat, token
        one_way = game.dice.uniform(*ROUND_TRIPS) / 2
        self.down, self.up = Wire(one_way, game.dice, self.hear), Wire(one_way, game.dice, self.arrive)
        self.step = 0

    async def play(self) -> None:
        address = f"ws://{self.game.http.host}/api/tables/{self.table}/socket"
        async with connect(address, proxy=None, close_timeout=1) as self.socket:
            self.game.start(self.down.run())
            self.game.start(self.up.run())
            self.up.put({"type": "hello", "token": self.token})
            self.up.put({"type": "measure"})
            async for text in self.socket:
                message = orjson.loads(text)
                if self.seat == 0 and message["type"] == "update":
                    self.game.watch(message)
                self.down.put(message)

    async def hear(self, message: dict) -> None:
        if message["type"] == "ping":
            self.up.put({"type": "pong", "n": message["n"]})
        elif message["moves"] and message["step"] != self.step and not self.game.over.is_set():
            self.step = message["step"]
            self.game.start(self.react(message, time.monotonic()) if message["race"]["window"] else self.move(message))

    async def move(self, update: dict) -> None:
        if update["view"]["turns"] == 1:
            # About as long as it takes a person to find the first stack.
            await asyncio.sleep(1)
        # Covering the odd card out makes the most matches, and so the shortest run.
        faces = showing(update)
        odd = [f"flip {n + 1}" for n in range(3) if len(faces) == 3 and LOOKS.shared(faces[n - 1], faces[n - 2])]
        move = self.game.dice.choice([move for move in update["moves"] if move in odd] or update["moves"])
        self.up.put({"type": "move", "step": update["step"], "move": move})

    async def react(self, update: dict, painted: float) -> None:
        window, faces = update["race"]["window"], showing(update)
        if match := len(faces) == 3 and LOOKS.match(*faces):
            planned = painted + self.game.contest(window).reactions[self.seat]
            await asyncio.sleep(planned - time.monotonic())
            self.game.tally.slips.append(1000 * (time.monotonic() - planned))
        move, taken = "mash" if match else "wait", 1000 * (time.monotonic() - painted)
        self.up.put({"type": "claim", "window": window, "move": move, "reaction_ms": taken})

    async def arrive(self, message: dict) -> None:
        if message["type"] == "move":
            await self.game.http.post(f"/{self.table}/moves", self.token, step=message["step"], move=message["move"])
            return
        if message.get("move") == "mash":
            self.game.contests[message["window"]].arrivals[self.seat] = time.monotonic()
            self.game.tally.overtaken += message["window"] < self.game.turns
        await self.socket.send(orjson.dumps(message), text=True)


def showing(update: dict) -> list[int]:
    return [card["face"] for stack in (1, 2, 3) for card in update["view"]["zones"][f"stack{stack}"]["cards"]]


async def measure(url: str, windows: int, tables: int, seed: int) -> Tally:
    tally, address = Tally(windows), urlsplit(url)

    async def keep_playing(number: int) -> None:
        dice = random.Random(f"{seed} {number}")
        await asyncio.sleep(number * 0.05)
        while not tally.done:
            reader, writer = await asyncio.open_connection(address.hostname, address.port)
            with closing(writer):
                await Game(Poster(address.netloc, reader, writer), tally, dice).play()

    async with asyncio.timeout(60 + windows * 20 / tables):
        await asyncio.gather(*map(keep_playing, range(tables)))
    return tally


def report(tally: Tally) -> bool:
    contests = tally.settled[: tally.wanted]
    won = sum(contest.winner == contest.quicker for contest in contests)
    arrived = sum(min(contest.arrivals, key=contest.arrivals.get) == contest.quicker for contest in contests)
    waits = [1000 * (contest.decided - min(contest.arrivals.values())) for contest in contests]
    print(f"Contested windows:                       {len(contests)}")
    print(f"The player 30 ms sooner won:             {won / len(contests):.1%}")
    print(f"If the first to arrive had won:          {arrived / len(contests):.1%}")
    print(f"Right mashes that came after a new flip: {tally.overtaken}")
    print(f"Penalties:                               {tally.penalties}")
    print(
        f"From first claim to verdict:             median {statistics.median(waits):.0f} ms, most {max(waits):.0f} ms"
    )
    print(f"The players' own timing error:           99% under {statistics.quantiles(tally.slips, n=100)[-1]:.0f} ms")
    return won >= 0.99 * len(contests) and not tally.penalties


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--windows", type=int, default=1000, help="contested windows to play")
    parser.add_argument("--tables", type=int, default=32, help="tables that play at once")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-c", "from cardwright.cli.main import run; run()", "serve", "--no-browser"]
        with subprocess.Popen([*command, "--port", "0", "--data", data], stdout=subprocess.PIPE, text=True) as server:
            try:
                url = server.stdout.readline().split()[-1]
                tally = asyncio.run(measure(url, options.windows, options.tables, options.seed))
            finally:
                server.terminate()
    sys.exit(0 if report(tally) else "The referee missed its target: 99% won, and no penalties.")


if __name__ == "__main__":
    main()
