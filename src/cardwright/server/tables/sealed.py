"""Sealed play at a table: once every seat is taken, each player builds a deck, and then the cards are dealt."""

from dataclasses import replace

from cardwright.catalogue.bots import sealed_deck
from cardwright.engine.game import Game
from cardwright.server.tables.record import TableRecord, new_seed
from cardwright.server.tables.services import Services

SEALED_DECK = "A sealed deck"


def has_decks(record: TableRecord, game: Game) -> bool:
    return not game.sealed_packs or all(seat and seat.deck for seat in record.seats)


def with_bots_decks(record: TableRecord, game: Game, services: Services) -> TableRecord:
    """They are stored as cards, so that a game still opens once bots have come to build differently."""
    for number, seat in enumerate(record.seats if game.sealed_packs else ()):
        if seat and seat.bot and not seat.deck:
            bot = services.make_bot(seat.bot, game) if seat.bot in services.bot_levels else None
            deck = sealed_deck(game, int(record.seed), number, bot)
            record = record.changing(number, deck=deck, deck_name=SEALED_DECK)
    return record


def with_new_packs(record: TableRecord) -> TableRecord:
    """Whoever has left a seat, or takes it for a moment, must not know the packs of the next player there."""
    seats = tuple(seat and replace(seat, deck=None, deck_name="") for seat in record.seats)
    return replace(record, seed=new_seed(), seats=seats)
