"""The WebSocket that pushes a table's payload."""

import asyncio
from contextlib import suppress
from functools import partial

import orjson
from fastapi import WebSocket, WebSocketDisconnect

from cardwright.records.changes import Json
from cardwright.server.http.guards import address_in, too_large
from cardwright.server.players.identity import device_key
from cardwright.server.players.seats import BY_DEVICE, seat_for
from cardwright.server.refusals import Refusal
from cardwright.server.tables import seating
from cardwright.server.tables.payload import update
from cardwright.server.tables.presence import Link
from cardwright.server.tables.registry import Registry, registry_of
from cardwright.server.tables.table import Table

FIRST_CLOSE_CODE = 4000
HELLO = 'Start with {"type": "hello"}, and with "token" as text and "since" as a whole number if you give them.'


async def socket(websocket: WebSocket) -> None:
    registry, table_id = registry_of(websocket), websocket.path_params["table_id"]
    registry.sockets += 1
    try:
        with suppress(WebSocketDisconnect):
            await websocket.accept()
            try:
                await attend(websocket, registry, *await greet(websocket, registry, table_id))
            except Refusal as refusal:
                await turn_away(websocket, refusal)
    finally:
        registry.sockets -= 1


async def turn_away(websocket: WebSocket, refusal: Refusal) -> None:
    await websocket.send_json({"type": "error", "detail": refusal.detail})
    await websocket.close(FIRST_CLOSE_CODE + refusal.status_code)


async def greet(websocket: WebSocket, registry: Registry, table_id: str) -> tuple[Table, Link]:
    limits = registry.services.limits
    if registry.sockets > limits.sockets:
        raise Refusal(503, f"This server has {limits.sockets} connections, which is its limit. Try again soon.")
    try:
        async with asyncio.timeout(limits.hello_seconds):
            hello = await listen(websocket, registry)
    except TimeoutError:
        raise Refusal(408, HELLO) from None
    token, since = hello.get("token"), hello.get("since") or 0
    if hello.get("type") != "hello" or not isinstance(token, str | None) or not isinstance(since, int):
        raise Refusal(422, HELLO)
    table = await registry.find(table_id)
    seat = None if token is None else seat_for(websocket, table, token)
    if seat is None and table.presence.count(None) >= limits.spectators_a_table:
        raise Refusal(429, f"This table has {limits.spectators_a_table} spectators, which is its limit.")
    if seat is not None and table.presence.count(seat) >= limits.sockets_a_seat:
        raise Refusal(429, f"This seat is open in {limits.sockets_a_seat} pages, which is its limit. Close one.")
    return table, Link(seat, since, device_key(websocket) if token and token.startswith(BY_DEVICE) else "")


async def attend(websocket: WebSocket, registry: Registry, table: Table, link: Link) -> None:
    table.watched = True
    table.presence.add(link)
    writer = asyncio.create_task(deliver(websocket, table, link))
    try:
        if link.seat is not None:
            with suppress(Refusal):
                seating.reconnect(table, link.seat)
        while True:
            message = await listen(websocket, registry)
            if message.get("type") == "beat":
                link.send({"type": "beat"})
            else:
                # Not contained: a message that upsets the referee must end this socket, not everyone's game.
                table.race.heard(link, message)
    finally:
        writer.cancel()
        table.presence.remove(link)
        with suppress(Refusal), table.containing_faults():
            table.race.left(link)


async def deliver(websocket: WebSocket, table: Table, link: Link) -> None:
    # The reading side sees the socket close too, and tidies up.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            await link.deliver(websocket.send_text, partial(update, table))
        except Refusal as refusal:
            await turn_away(websocket, refusal)


async def listen(websocket: WebSocket, registry: Registry) -> Json:
    received = await websocket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    registry.messages.spend(address_in(websocket.scope))
    text = received.get("text") or received.get("bytes") or ""
    if len(text) > registry.services.limits.message_bytes:
        raise too_large(registry.services.limits.message_bytes)
    with suppress(orjson.JSONDecodeError):
        if isinstance(message := orjson.loads(text), dict):
            return message
    raise Refusal(422, "Each message is a JSON object.")
