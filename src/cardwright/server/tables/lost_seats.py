"""Asking for a seat that one has lost, and answering. The seat then moves whole, so it can't be borrowed unnoticed."""

import asyncio
import secrets

from cardwright.server.refusals import Refusal
from cardwright.server.tables.record import SeatRequest, key_for
from cardwright.server.tables.seating import seat_numbered, unlink
from cardwright.server.tables.table import Table

LAPSE_SECONDS = 300
MOST_WAITING = 8


def ask(table: Table, number: int, player: str) -> tuple[str, str]:
    """Returns the request's id, and the token that will fit the seat if it is allowed."""
    seat = seat_numbered(table, number)
    if table.over:
        raise Refusal(409, "The game is over.")
    if seat.bot or seat.resigned:
        raise Refusal(409, f"A bot plays {seat.name}'s seat for the rest of the game.")
    if player and any(other and other.player == player for other in table.record.seats):
        raise Refusal(409, "You have a seat at this table already.")
    for earlier in [each for each in table.seat_requests.values() if player and each.player == player]:
        drop(table, earlier.id)
    if len(table.seat_requests) >= MOST_WAITING:
        raise Refusal(429, f"{MOST_WAITING} requests for seats are waiting here, which is the limit.")
    token = secrets.token_urlsafe(24)
    request = SeatRequest(secrets.token_hex(8), number, seat.key, key_for(token), player)
    table.seat_requests[request.id] = request
    asyncio.get_running_loop().call_later(LAPSE_SECONDS, drop, table, request.id)
    table.push()
    return request.id, token


def deciders(table: Table, request: SeatRequest) -> list[int]:
    """Any one of these may answer. Nobody else can give away the seat of someone who is there."""
    if table.presence.connected(request.seat):
        return [request.seat]
    return [number for number in table.record.people if number != request.seat]


def waiting(table: Table) -> list[SeatRequest]:
    """A request is void once its seat has changed hands."""
    seats, requests = table.record.seats, table.seat_requests.values()
    return [each for each in requests if not table.over and (seat := seats[each.seat]) and seat.key == each.old_key]


def answer(table: Table, decider: int, request_id: str, allow: bool) -> None:
    if not (request := next((each for each in waiting(table) if each.id == request_id), None)):
        raise Refusal(404, "That request has been answered, or has lapsed.")
    if decider != request.seat and decider not in deciders(table, request):
        raise Refusal(403, f"{table.record.taken(request.seat).name} is still here, so only they can answer that.")
    if allow:
        table.revise(table.record.changing(request.seat, key=request.key, player=request.player, keeper=""))
        unlink(table, request.seat)
    drop(table, request.id)


def drop(table: Table, request_id: str) -> None:
    if table.seat_requests.pop(request_id, None):
        table.push()
