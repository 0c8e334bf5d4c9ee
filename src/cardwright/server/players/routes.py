"""The routes by which a page learns who is at the device, and keeps their name, tables and decks."""

from contextlib import suppress
from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response
from pydantic import Field

from cardwright.catalogue.games import game_names, open_box
from cardwright.server.http.guards import address_in
from cardwright.server.http.routes import Body, private
from cardwright.server.players.decks import DECKS, SentDeck, add_decks
from cardwright.server.players.identity import (
    DEVICE,
    HEADER,
    Me,
    device_key,
    device_with,
    players_of,
    secret_for,
)
from cardwright.server.players.seats import adopt, device_token, dismiss_signed_out, leave_every_table
from cardwright.server.refusals import Refusal
from cardwright.server.storage.players import Players
from cardwright.server.tables.record import LONGEST_NAME, key_for, tidied
from cardwright.server.tables.registry import registry_of

MOST_FINISHED_LISTED = 100

router = APIRouter(prefix="/api")

Short = Annotated[str, Field(max_length=100)]


class Named(Body):
    name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""


class Belongings(Body):
    """What a browser kept for itself: seat tokens by table, and decks by game."""

    tokens: Annotated[dict[Short, list[Short]], Field(max_length=1000)]
    decks: Annotated[dict[Short, Annotated[list[SentDeck], Field(max_length=1000)]], Field(max_length=20)]


def overview(request: Request, secret: str, wanted: str = "") -> Response:
    """The device's players, and what every page needs of the one wanted, or else the one chosen last."""
    players = players_of(request)
    here = players.on(key_for(secret))
    me = next((player for player in here if player.id == wanted), here[0] if here else None)
    content = {
        "server": players.server_id,
        "players": here,
        "id": me and me.id,
        "name": me.name if me else "",
        "tables": tables_of(players, me.id) if me else [],
        "decks": players.values.by_key(me.id, DECKS) if me else {},
    }
    response = private(msgspec.json.encode(content))
    if here:
        # Each visit starts the cookie's life again.
        DEVICE.write(request, response, secret)
    return response


def tables_of(players: Players, player: str) -> list[dict[str, object]]:
    places = [place for place in players.places(player) if not place.forgotten]
    too_old = {place.id for place in [place for place in places if place.over][MOST_FINISHED_LISTED:]}
    return [
        {"id": place.id, "over": place.over, "seats": [{"seat": n, "token": device_token(n)} for n in place.seats]}
        for place in places
        if place.id not in too_old
    ]


@router.get("/me")
async def who_is_here(request: Request) -> Response:
    # A full disk must not keep anyone from their tables.
    with suppress(Refusal):
        players_of(request).note_visit(device_key(request))
    return overview(request, DEVICE.read(request), request.headers.get(HEADER, ""))


@router.post("/players")
async def add_player(request: Request, body: Named) -> Response:
    registry_of(request).new_players.spend(address_in(request.scope))
    secret, name = secret_for(request), tidied(body.name)
    for other in players_of(request).on(key_for(secret)):
        if name and other.name.casefold() == name.casefold():
            raise Refusal(409, f"{other.name} already plays on this device. Switch to them, or choose another name.")
    players_of(request).add(name, device_with(request, secret))
    return overview(request, secret)


@router.put("/me/name")
async def rename(request: Request, me: Me, body: Named) -> Response:
    players_of(request).rename(me, tidied(body.name))
    return overview(request, DEVICE.read(request), me)


@router.post("/me/choose")
async def choose(request: Request, me: Me) -> Response:
    """Pages that open on this device from now on are this player's."""
    secret = DEVICE.read(request)
    players_of(request).sign_in(me, device_with(request, secret))
    return overview(request, secret)


@router.delete("/me/tables/{table_id}")
async def forget_table(request: Request, me: Me, table_id: str) -> Response:
    players_of(request).forget(me, table_id)
    return overview(request, DEVICE.read(request), me)


@router.post("/me/belongings")
async def take_over(request: Request, me: Me, body: Belongings) -> Response:
    """Answers with the tables whose tokens the browser need keep no longer."""
    registry, moved = registry_of(request), []
    for game, decks in body.decks.items():
        add_decks(registry.services.players.values, me, game, decks)
    for table, tokens in body.tokens.items():
        with suppress(Refusal):
            if await adopt(registry, me, table, tokens):
                moved.append(table)
    return private({"moved": moved})


@router.get("/me/results")
def results(request: Request, me: Me) -> Response:
    return private({game: {"title": title_of(game), **tally} for game, tally in players_of(request).tally(me).items()})


def title_of(game: str) -> str:
    """A result may have come from a server that has other games."""
    return open_box(game).title if game in game_names() else game


@router.delete("/me")
async def delete_player(request: Request, me: Me) -> Response:
    registry = registry_of(request)
    await leave_every_table(registry, me)
    request.app.state.studio.stop_runs_of(me)
    registry.services.players.remove(me)
    dismiss_signed_out(registry)
    return overview(request, DEVICE.read(request))
