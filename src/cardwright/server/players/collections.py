"""A player's collection of a game's cards: its page, and the routes that change it."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from cardwright.catalogue.collecting import Collection, Collector, collectable, collector_for
from cardwright.catalogue.games import open_box
from cardwright.engine.errors import CardwrightError
from cardwright.records.changes import Json
from cardwright.server.background import while_wanted
from cardwright.server.http.decks import judge
from cardwright.server.http.pages import missing, templates
from cardwright.server.http.password import NEEDS_PASSWORD
from cardwright.server.http.routes import READING_DECKS, READING_SETS, Body, private
from cardwright.server.players.identity import Me, players_of
from cardwright.server.players.occasions import lay_table
from cardwright.server.storage.card_sets import CardSet, address_of
from cardwright.server.storage.values import Kind
from cardwright.server.tables.record import SEED_BITS, Seat
from cardwright.server.tables.registry import registry_of

COLLECTIONS = Kind("collection", 1, Collection)
ADDRESS = "/api/me/collections/{game}"

router = APIRouter()

Name = Annotated[str, Field(max_length=100)]


class Named(Body):
    name: Name


class Draft(Body):
    deck: Annotated[list[Name], Field(max_length=200)]


@dataclass(frozen=True)
class Owner:
    """Nothing may be awaited between `collector` and `keep`, or two devices could undo each other's changes."""

    request: Request
    player: str
    game: str

    def collector(self) -> Collector:
        """With the prizes for games that have ended since it was last kept."""
        players = players_of(self.request)
        kept = players.values.get(self.player, COLLECTIONS, self.game)
        collector = collector_for(self.game, kept, secrets.randbits(SEED_BITS))
        games, store = collector.collection.games, registry_of(self.request).services.store
        for result in players.results(self.player) if games else ():
            if (rival := games.pop(result.table, None)) and result.outcome == "won":
                collector.win(rival)
        collector.collection.games = {table: rival for table, rival in games.items() if store.record(table)}
        return collector

    def keep(self, collector: Collector) -> None:
        players_of(self.request).values.put(self.player, COLLECTIONS, collector.collection, self.game)


async def owner_of(request: Request, me: Me, game: str) -> Owner:
    # The first call reads the game's cards.
    await READING_SETS.run(collectable, game)
    return Owner(request, me, game)


Owned = Annotated[Owner, Depends(owner_of)]


def describe(collector: Collector) -> Json:
    """The seed would tell what the next packs hold, and so it stays here, as rivals' decks do."""
    mine, reached = collector.collection, collector.open_rivals()
    tables = {rival: table for table, rival in mine.games.items()}
    return {
        "cards": collector.owned,
        "unopened": mine.unopened,
        "opened": mine.opened,
        "last_pack": collector.pack(mine.opened - 1) if mine.opened else [],
        "starting": mine.opened < collector.ladder.starting_packs,
        "spares": collector.spares.total(),
        "prices": {name: collector.price(name) for name in collector.missing},
        "deck": mine.deck,
        "playable": not collector.faults(mine.deck),
        "rivals": [
            {
                **{key: getattr(rival, key) for key in ("name", "about", "bot", "emblem", "deck_name")},
                "open": rival in reached,
                "wins": mine.wins.get(rival.name, 0),
                "prize": collector.prize(rival.name),
                "table": tables.get(rival.name),
            }
            for rival in collector.ladder.rivals
        ],
    }


@router.get("/collection/{game}", include_in_schema=False)
def page(request: Request, game: str) -> Response:
    try:
        cards = CardSet.of(collectable(game)[0])
    except CardwrightError as error:
        return missing(request, str(error))
    faces = address_of(registry_of(request).services.sets.keep(cards))
    return templates.TemplateResponse(request, "collection.html", {"box": open_box(game), "faces": faces})


@router.get(ADDRESS)
async def look(owner: Owned) -> Response:
    return private(describe(owner.collector()))


@router.post(f"{ADDRESS}/packs")
async def open_pack(owner: Owned) -> Response:
    collector = owner.collector()
    had, pack = collector.owned, collector.open_pack()
    owner.keep(collector)
    return private({"pack": pack, "new": [name for name in pack if name not in had], **describe(collector)})


@router.post(f"{ADDRESS}/trades")
async def trade(owner: Owned, card: Named) -> Response:
    collector = owner.collector()
    collector.trade(card.name)
    owner.keep(collector)
    return private(describe(collector))


@router.get(f"{ADDRESS}/suggestion")
async def suggestion(owner: Owned) -> Response:
    return private({"deck": owner.collector().suggestion()})


@router.put(f"{ADDRESS}/deck")
async def keep_deck(request: Request, owner: Owned, draft: Draft) -> Response:
    """A deck is kept while it is being built, legal or not, but only with cards that the set has."""
    collector = owner.collector()
    collector.game.faces_named(draft.deck)
    collector.collection.deck = draft.deck
    owner.keep(collector)
    verdict = await while_wanted(request, READING_DECKS.run(judge, collector.game, draft.deck, collector.usable()))
    return private(verdict)


@router.post(f"{ADDRESS}/games", dependencies=[NEEDS_PASSWORD])
async def challenge(request: Request, owner: Owned, body: Named) -> Response:
    """While a game against that rival is unfinished, it is the answer."""
    collector = owner.collector()
    games = collector.collection.games
    if table := next((table for table, rival in games.items() if rival == body.name), None):
        return private({"id": table})
    rival = collector.challenge(body.name)
    seat = Seat(rival.name, bot=rival.bot, deck=rival.deck, deck_name=rival.deck_name)
    table = lay_table(request, owner.player, owner.game, "ladder", collector.collection.deck, [seat]).id
    games[table] = rival.name
    owner.keep(collector)
    return private({"id": table})
