"""The routes by which people at a table look after each other: the turn timer, and seats that have been lost."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from cardwright.server.http.guards import address_in
from cardwright.server.http.routes import Body, Found, Seated, Seconds, private
from cardwright.server.players.identity import named_player
from cardwright.server.players.seats import device_token
from cardwright.server.refusals import Refusal
from cardwright.server.tables import lost_seats
from cardwright.server.tables.payload import payload
from cardwright.server.tables.registry import registry_of

router = APIRouter(prefix="/api/tables")


class TimerSettings(Body):
    """What is left out stays as it is."""

    seconds: Seconds | None = None
    paused: bool | None = None


class Answer(Body):
    allow: bool


@router.put("/{table_id}/timer")
async def set_timer(player: Seated, body: TimerSettings) -> Response:
    record = player.table.record
    if body.seconds not in (None, record.timer):
        if player.seat != record.host:
            raise Refusal(403, "Only the host can set the timer. Any player can pause it.")
        record = replace(record, timer=body.seconds or 0, paused_by=None)
    if body.paused is not None:
        if not record.timer:
            raise Refusal(409, "This table has no timer.")
        record = replace(record, paused_by=player.seat if body.paused else None)
    player.table.revise(record)
    return player.answer()


@router.post("/{table_id}/seats/{number}/requests")
async def ask_for_seat(request: Request, table: Found, number: int) -> Response:
    registry_of(request).seat_requests.spend(address_in(request.scope))
    request_id, token = lost_seats.ask(table, number, asker := named_player(request))
    return private({"id": request_id, "seat": number, "token": device_token(number) if asker else token})


@router.put("/{table_id}/requests/{request_id}")
async def answer_request(player: Seated, request_id: str, body: Answer) -> Response:
    key = player.table.record.taken(player.seat).key
    lost_seats.answer(player.table, player.seat, request_id, body.allow)
    return (
        player.answer() if player.table.record.taken(player.seat).key == key else private(payload(player.table, None))
    )
