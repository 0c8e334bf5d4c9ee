"""Taking a seat, leaving it, lending it to a bot, and giving up."""

import secrets
from dataclasses import replace

from cardwright.engine.errors import CardwrightError
from cardwright.records.changes import Json
from cardwright.server.refusals import Refusal
from cardwright.server.tables.record import Seat, TableRecord, key_for, read_name, unlike
from cardwright.server.tables.table import Table

Deck = str | list[str] | None


def sit(table: Table, name: str, deck: Deck) -> tuple[int, str]:
    """Take the first empty seat. Returns its number and its token."""
    number, token = empty_seats(table)[0], secrets.token_urlsafe(24)
    check_deck(table, deck)
    seat = Seat(unlike(read_name(name), table.record.names), key_for(token), deck=deck)
    table.revise(table.record.seating(number, seat))
    table.presence.heard_from(number)
    return number, token


def seat_bot(table: Table, level: str, deck: Deck) -> int:
    number = empty_seats(table)[-1]
    table.services.check_bot(level)
    check_deck(table, deck)
    table.revise(table.record.seating_bot(number, level, deck))
    return number


def empty_seats(table: Table) -> list[int]:
    if table.status != "lobby":
        raise Refusal(409, "Every seat at this table is taken. You can still watch.")
    return [number for number, seat in enumerate(table.record.seats) if seat is None]


def check_deck(table: Table, deck: Deck) -> None:
    if deck is not None:
        with table.containing_faults(CardwrightError):
            table.game.read_deck(deck)


def seat_numbered(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.record.seats) or (seat := table.record.seats[number]) is None:
        raise Refusal(404, f"Nobody is in seat {number}.")
    return seat


def vacate(table: Table, asker: int, number: int) -> None:
    seat = seat_numbered(table, number)
    if table.status != "lobby":
        raise Refusal(409, "The game has started. You can resign, or let a bot hold your seat.")
    if number != asker and not seat.bot:
        raise Refusal(403, f"Only {seat.name} can leave that seat.")
    table.revise(table.record.seating(number, None))
    # Whoever sits there next has secrets that these sockets must not be sent.
    for link in table.links:
        if link.seat == number:
            link.seat = None


def call_stand_in(table: Table, asker: int, number: int) -> None:
    seat = seat_numbered(table, number)
    table.in_play()
    if table.bot_level(number):
        return
    if number != asker and table.presence.connected(number):
        raise Refusal(403, f"{seat.name} is still here, so only they can hand their seat to a bot.")
    table.revise(table.record.changing(number, stand_in="asked" if number == asker else "absent"))


def take_seat_back(table: Table, asker: int, number: int) -> None:
    seat = seat_numbered(table, number)
    if number != asker:
        raise Refusal(403, f"Only {seat.name} can take that seat back.")
    if seat.stand_in:
        table.revise(table.record.changing(number, stand_in=""))


def resign(table: Table, number: int) -> None:
    if table.record.taken(number).resigned:
        return
    table.in_play()
    record = table.record.changing(number, resigned=True, stand_in="")
    table.revise(replace(record, verdict=verdict_on(record, table.game.cooperative)))


def verdict_on(record: TableRecord, cooperative: bool) -> Json:
    """How the last view reads if resigning has ended the game. Otherwise bots play the empty seats out."""
    left = [number for number in range(len(record.seats)) if not record.taken(number).resigned]
    someone_is_left = any(not record.taken(number).bot for number in left)
    if someone_is_left and (cooperative or len(left) > 1):
        return {}
    return {"over": True, "ending": "resigned", "winners": [] if cooperative else left, "to_act": [], "prompt": ""}
