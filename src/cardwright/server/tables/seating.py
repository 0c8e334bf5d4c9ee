"""Taking a seat, leaving it, lending it to a bot, and giving up."""

import secrets
from dataclasses import replace

from cardwright.engine.errors import CardwrightError
from cardwright.server.refusals import Refusal
from cardwright.server.tables.record import Deck, Seat, key_for, read_name, tidied, unlike
from cardwright.server.tables.sealed import with_new_packs
from cardwright.server.tables.table import Table
from cardwright.server.tables.verdicts import on_resigning


def sit(
    table: Table, name: str, wanted: int | None, deck: Deck, deck_name: str, player: str = "", keeper: str = ""
) -> tuple[int, str]:
    """Take the seat wanted, or else the first empty one. Returns its number and its token."""
    number, token = empty_seats(table, wanted)[0], secrets.token_urlsafe(24)
    check_deck(table, deck)
    seat = Seat(unlike(read_name(name), table.record.names), key_for(token), deck=deck, deck_name=tidied(deck_name))
    table.revise(table.record.seating(number, replace(seat, player=player, keeper=keeper)))
    table.presence.heard_from(number)
    return number, token


def seat_bot(table: Table, level: str, wanted: int | None, deck: Deck, deck_name: str) -> int:
    number = empty_seats(table, wanted)[-1]
    table.services.check_bot(level)
    check_deck(table, deck)
    table.revise(table.record.seating_bot(number, level, deck, tidied(deck_name)))
    return number


def empty_seats(table: Table, wanted: int | None) -> list[int]:
    seats = table.record.seats
    if table.status != "lobby" or all(seats):
        raise Refusal(409, "Every seat at this table is taken. You can still watch.")
    if wanted is None:
        return [number for number, seat in enumerate(seats) if seat is None]
    if not 0 <= wanted < len(seats):
        raise CardwrightError(f"There is no seat {wanted}. Seats go from 0 to {len(seats) - 1}.")
    if seats[wanted]:
        raise Refusal(409, "That seat is taken.")
    return [wanted]


def arrive(table: Table, number: int) -> None:
    """Coming to a rematch accepts it."""
    record = table.record
    if table.status != "lobby" or not (seat := record.seats[number]) or not seat.awaited:
        return
    # A race won't wait for anyone, so whoever has wandered off since accepting is awaited again.
    for other in record.people if table.refereed else []:
        if not table.presence.connected(other):
            record = record.changing(other, awaited=True)
    table.revise(record.changing(number, awaited=False))


def reconnect(table: Table, number: int) -> None:
    arrive(table, number)
    if table.record.taken(number).stand_in == "absent":
        take_seat_back(table, number, number)


def check_deck(table: Table, deck: Deck) -> None:
    if deck is not None:
        if table.game.sealed_packs:
            raise CardwrightError("In sealed play a deck is built from packs at the table, so sit down without one.")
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
    if asker not in (number, table.record.host) and not seat.bot:
        raise Refusal(403, f"Only {seat.name} or the host can free that seat.")
    record = table.record.seating(number, None)
    table.revise(with_new_packs(record) if table.building else record)
    unlink(table, number)


def unlink(table: Table, number: int) -> None:
    """Whoever sits there next has secrets that these sockets must not be sent."""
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
    record = table.record.changing(number, resigned=True, resigned_after=table.log.count, stand_in="")
    table.revise(replace(record, verdict=on_resigning(record, table.game.cooperative)))
