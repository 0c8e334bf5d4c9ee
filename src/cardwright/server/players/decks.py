"""The decks that a player has built. They change one at a time, so two devices don't undo each other's work."""

from typing import Annotated

import msgspec
from fastapi import APIRouter, Path, Request, Response
from pydantic import Field

from cardwright.server.http.routes import Body, private
from cardwright.server.players.identity import Me, players_of
from cardwright.server.storage.values import Kind, Values
from cardwright.server.tables.record import unlike

router = APIRouter(prefix="/api/me/decks")


class Deck(msgspec.Struct):
    name: str
    cards: list[str]


DECKS = Kind("decks", 1, list[Deck])


class SentDeck(Body):
    name: Annotated[str, Field(max_length=1000)]
    cards: list[Annotated[str, Field(max_length=1000)]]


class Change(Body):
    """`deck` takes the place of the one that was called `formerly`. With no `deck`, that one is deleted."""

    formerly: Annotated[str, Field(max_length=1000)]
    deck: SentDeck | None = None


@router.post("/{game}")
async def change(request: Request, me: Me, game: Annotated[str, Path(max_length=100)], body: Change) -> Response:
    values = players_of(request).values
    decks = changed(values.get(me, DECKS, game) or [], body)
    values.put(me, DECKS, decks, game)
    return private(msgspec.json.encode(decks))


def changed(decks: list[Deck], change: Change) -> list[Deck]:
    """Making the same change again does nothing more."""
    if change.deck is None:
        return [deck for deck in decks if deck.name != change.formerly]
    new, names = Deck(change.deck.name, change.deck.cards), [deck.name for deck in decks]
    at = next((names.index(name) for name in (change.formerly, new.name) if name in names), len(decks))
    others = names[:at] + names[at + 1 :]
    if new.name in others:
        new.name = unlike(new.name, others)
    return [*decks[:at], new, *decks[at + 1 :]]


def add_decks(values: Values, player: str, game: str, more: list[SentDeck]) -> None:
    """None is replaced: one whose name is taken by other cards gets a number."""
    decks = values.get(player, DECKS, game) or []
    cards_of = {deck.name: deck.cards for deck in decks}
    for deck in more:
        if cards_of.get(deck.name) != deck.cards:
            cards_of[unlike(deck.name, cards_of) if deck.name in cards_of else deck.name] = deck.cards
    values.put(player, DECKS, [Deck(name, cards) for name, cards in cards_of.items()], game)
