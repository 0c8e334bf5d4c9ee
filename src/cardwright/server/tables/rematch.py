"""The table that follows a finished one."""

from dataclasses import replace

from cardwright.server.storage.card_sets import CardSet
from cardwright.server.tables.record import RANDOM_DECK, Seat, TableRecord
from cardwright.server.tables.sealed import with_new_packs
from cardwright.server.tables.seating import arrive
from cardwright.server.tables.table import Table


def next_record(table: Table, asker: int) -> TableRecord:
    """The same cards, options, seats, decks and tokens. Raises CardwrightError if today's rules don't allow them."""
    old, sets = table.record, table.services.sets
    box, cards = table.box, sets.find(old.card_set)
    options = {option.name: old.options[option.name] for option in box.options if option.name in old.options}
    game = box.build(cards.playable, len(old.seats), options)
    # A script that only polls has no page to be asked on, and loses nothing by an early start.
    awaited = set(old.people) - {asker} if table.watched else set()
    seats = tuple(
        replace(with_dealt_deck(table, at), stand_in="", resigned=False, resigned_after=None, awaited=at in awaited)
        # Someone who has deleted their data has no key, and could never come.
        if seat and (seat.bot or seat.key)
        else None
        for at, seat in enumerate(old.seats)
    )
    record = TableRecord(
        game=old.game,
        revision=box.revision,
        options=game.options,
        card_set=sets.keep(CardSet.of(game, cards.origin)),
        seats=seats,
        host=asker,
        follows=old.id,
        timer=old.timer,
        notes=old.notes,
        project=old.project if old.is_playtest else "",
    )
    if game.sealed_packs:
        return with_new_packs(record)
    game.read_decks(record.decks)
    return record


def with_dealt_deck(table: Table, number: int) -> Seat:
    seat = table.record.taken(number)
    if seat.deck is not None or table.match is None or not table.game.brings_decks:
        return seat
    # Play may have added cards, so the deck is read from the deal.
    dealt = table.game.start(int(table.record.seed), table.record.decks)
    return replace(seat, deck=[dealt.name_of(card) for card in dealt.brought(number)] or None, deck_name=RANDOM_DECK)


def accept(rematch: Table, number: int, key: str) -> None:
    """Its player may have given the seat up, and someone else taken it."""
    if (seat := rematch.record.seats[number]) and seat.key == key:
        rematch.presence.heard_from(number)
        arrive(rematch, number)
