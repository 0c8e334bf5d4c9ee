"""A player's seats: sitting in one from any of their devices, taking over those of a token, and leaving them all."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from starlette.requests import HTTPConnection

from cardwright.server.players.identity import signed_in
from cardwright.server.refusals import Refusal
from cardwright.server.tables import seating
from cardwright.server.tables.record import Seat, TableRecord, key_for, tidied, unlike
from cardwright.server.tables.registry import Registry
from cardwright.server.tables.table import Table

# A token such as "seat:0" is no secret. It means that seat, if a player on the device that sends it holds the seat.
BY_DEVICE = "seat:"
DELETED = "A former player"


def device_token(seat: int) -> str:
    return f"{BY_DEVICE}{seat}"


def seat_for(connection: HTTPConnection, table: Table, token: str) -> int:
    if not token.startswith(BY_DEVICE):
        return table.seat_of(token)
    here = [player.id for player in signed_in(connection)]
    for number, seat in enumerate(table.record.seats):
        if seat and token == device_token(number) and not seat.holders.isdisjoint(here):
            return number
    raise Refusal(401, "Nobody who is signed in on this device holds that seat.")


def holders_for(connection: HTTPConnection, record: TableRecord, asker: str, name: str) -> tuple[str, str]:
    """A new seat's player and keeper. A player's first seat is their own, and the rest are for others beside them."""
    seated = {seat.player for seat in record.seats if seat}
    if not asker:
        return "", ""
    here = sorted(signed_in(connection), key=lambda player: player.id != asker)
    named = [each.id for each in here if each.name.casefold() == tidied(name).casefold() and each.id not in seated]
    player = next(iter(named), "" if asker in seated else asker)
    return player, "" if player == asker else asker


async def adopt(registry: Registry, player: str, table_id: str | None, tokens: list[str]) -> bool:
    """Give a player the seats that these tokens fit, at a table and its rematches. False if there is no such table."""
    name, keys, found = registry.services.players.name_of(player), set(map(key_for, tokens)), False
    while table_id and (record := await registry.amend(table_id, partial(adopted, player, name, keys))):
        found = True
        table_id = record.rematch if any(seat and seat.key in keys for seat in record.seats) else None
    return found


def adopted(player: str, name: str, keys: set[str], record: TableRecord) -> TableRecord:
    numbers = [number for number in record.people if record.taken(number).key in keys]
    for number in sorted(numbers, key=lambda number: record.taken(number).name != name):
        if player not in (seat := record.taken(number)).holders:
            own = not seat.player and all(other.player != player for other in record.seats if other)
            record = record.changing(number, player=player) if own else record.changing(number, keeper=player)
    return record


def dismiss_signed_out(registry: Registry) -> None:
    """A socket outlives the request that opened it, so those of a device that has lost its seat become spectators'."""
    for table in registry.tables.values():
        for link in table.links:
            if link.device and link.seat is not None:
                here = [player.id for player in registry.services.players.on(link.device)]
                if table.record.taken(link.seat).holders.isdisjoint(here):
                    link.seat = None
                    table.presence_changed()


async def leave_every_table(registry: Registry, player: str) -> None:
    """A table that was theirs alone is deleted. At any other they resign, and their name is taken off the seat."""
    for place in registry.services.players.places(player):
        if not (record := registry.services.store.record(place.id)):
            continue
        if all(record.taken(number).holders == {player} for number in record.people):
            await registry.delete(place.id)
            continue
        if not place.over:
            # A table that can't be opened must not keep anyone from leaving.
            with suppress(Refusal):
                give_up(await registry.find(place.id), player)
        await registry.amend(place.id, partial(without, player))


def give_up(table: Table, player: str) -> None:
    for number in table.record.people:
        if is_only_theirs(table.record.taken(number), player):
            if table.status == "lobby":
                seating.vacate(table, number, number)
            elif not table.over:
                seating.resign(table, number)


def is_only_theirs(seat: Seat, player: str) -> bool:
    return (seat.player or seat.keeper) == player


def without(player: str, record: TableRecord) -> TableRecord:
    for number in record.people:
        seat = record.taken(number)
        if is_only_theirs(seat, player):
            nameless = replace(seat, name=unlike(DELETED, record.names), key="", player="", keeper="", deck_name="")
            record = record.seating(number, nameless)
        elif seat.keeper == player:
            record = record.changing(number, keeper="")
    return record
