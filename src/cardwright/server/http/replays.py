"""The routes that show a game after it has ended."""

import threading
from collections.abc import Callable, Iterator
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from cardwright.catalogue.box import Box
from cardwright.engine.errors import CardwrightError
from cardwright.records.saved import SavedGame, from_text
from cardwright.server.background import Lane, while_wanted
from cardwright.server.http.guards import address_in
from cardwright.server.http.routes import Found
from cardwright.server.limits import KB, Allowance, Limits
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import CardSet, CardSets, address_of, rules_address
from cardwright.server.tables.packed_view import encode
from cardwright.server.tables.payload import worded
from cardwright.server.tables.registry import registry_of
from cardwright.server.tables.table import Table

PIECE_BYTES = 256 * KB
# No other thread runs while JSON is parsed, and each list or object costs far more time and memory than its bracket.
# A real game has about 45 bytes for each.
FEWEST_BYTES_A_BRACKET = 16
TOO_LONG = "That game is too long to show in a browser. `cardwright replay` can show it."
REPLAYING = Lane("replaying")

# Raises once whoever asked has left.
Check = Callable[[], None]

router = APIRouter(prefix="/api")


class Replays:
    """Makes one answer at a time, and bounds the memory of those that are still being sent."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.allowance = Allowance(limits.replays_a_minute, "replays")
        self.unsent = 0

    async def answer(self, request: Request, write: Callable[[Check], Iterator[bytes]]) -> Response:
        self.allowance.spend(address_in(request.scope))
        gone = threading.Event()

        def check() -> None:
            if gone.is_set():
                raise ClientDisconnect

        try:
            return Download(await while_wanted(request, REPLAYING.run(self.gather, write(check), check)), self)
        finally:
            gone.set()

    def gather(self, parts: Iterator[bytes], check: Check) -> bytearray:
        """A small file of changes can stand for any number of large views."""
        body = bytearray()
        for part in parts:
            check()
            body += part
            if len(body) > self.limits.replay_answer_bytes:
                raise Refusal(413, TOO_LONG)
            if len(body) + self.unsent > 2 * self.limits.replay_answer_bytes:
                raise Refusal(503, "The server is busy sending other replays. Try again soon.")
        return body


class Download(StreamingResponse):
    """Sent in pieces, as fast as they are read, so that it is never copied whole."""

    def __init__(self, body: bytearray, replays: Replays) -> None:
        pieces = (bytes(body[start : start + PIECE_BYTES]) for start in range(0, len(body), PIECE_BYTES))
        super().__init__(pieces, media_type="application/json", headers={"Cache-Control": "no-store"})
        self.size, self.replays = len(body), replays

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.replays.unsent += self.size
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.replays.unsent -= self.size


def replays_of(request: Request) -> Replays:
    replays: Replays = request.app.state.replays
    return replays


def check_over(table: Table) -> None:
    # A halt that couldn't be written down would be forgotten by a restart, and the game would go on.
    if not table.over or (table.record.halted and table.final_view is None):
        raise Refusal(403, "The record holds every secret, so it is shown only once a game has been played out.")


def frames_of(saved: SavedGame, box: Box, set_id: str) -> Iterator[bytes]:
    """A replay's JSON, in parts."""
    names = [*saved.names, *(f"Player {seat + 1}" for seat in range(len(saved.names), saved.players))]
    about = {"game": saved.game, "title": box.title, "rules": rules_address(box, set_id)}
    yield encode({**about, "names": names, "faces": address_of(set_id)})[:-1] + b',"frames":['
    for number, frame in enumerate(saved.skim()):
        yield b"," * bool(number) + encode({"seat": frame.seat, "move": frame.move, "view": frame.view})[:-1]
        yield b',"events":['
        for at, event in enumerate(frame.events):
            yield b"," * bool(at) + encode(worded(event, names, None))
        yield b"]}"
    yield b"]}"


def frames_of_upload(text: bytes, sets: CardSets, limits: Limits, check: Check) -> Iterator[bytes]:
    if text.count(b"[") + text.count(b"{") > limits.replay_bytes // FEWEST_BYTES_A_BRACKET:
        raise Refusal(413, TOO_LONG)
    saved = from_text(text, "That file", check)
    cards = CardSet(saved.game, saved.cards, saved.pieces, rulebook=saved.rulebook)
    cards.box.read_players(saved.players)
    try:
        yield from frames_of(saved, cards.box, sets.remember(cards).id)
    except TypeError as error:
        raise CardwrightError("That file is damaged: it holds values that no saved game does.") from error


@router.get("/tables/{table_id}/record")
async def record(request: Request, table: Found) -> Response:
    def write(check: Check) -> Iterator[bytes]:
        yield encode(table.saved().to_json())

    check_over(table)
    response = await replays_of(request).answer(request, write)
    response.headers["Content-Disposition"] = f'attachment; filename="{table.record.game}-{table.id[:6]}.json"'
    return response


@router.get("/tables/{table_id}/replay")
async def replay(request: Request, table: Found) -> Response:
    def write(check: Check) -> Iterator[bytes]:
        yield from frames_of(table.saved(), table.box, table.record.card_set)

    check_over(table)
    return await replays_of(request).answer(request, write)


@router.post("/replays")
async def replay_upload(request: Request) -> Response:
    """The frames of a saved game that is sent as the body. Nothing is stored."""
    services = registry_of(request).services
    write = partial(frames_of_upload, await request.body(), services.sets, services.limits)
    return await replays_of(request).answer(request, write)
