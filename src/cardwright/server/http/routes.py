"""The routes that play a game. docs/http.md describes each."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from cardwright.engine.errors import CardwrightError
from cardwright.engine.game import Game
from cardwright.records.changes import Json
from cardwright.server.background import Lane, while_wanted
from cardwright.server.http.guards import address_in
from cardwright.server.http.password import NEEDS_PASSWORD
from cardwright.server.players.identity import named_player
from cardwright.server.players.seats import device_token, holders_for, seat_for
from cardwright.server.refusals import Refusal
from cardwright.server.tables import seating
from cardwright.server.tables.packed_view import encode
from cardwright.server.tables.payload import payload
from cardwright.server.tables.record import LONGEST_NAME, Deck
from cardwright.server.tables.registry import registry_of
from cardwright.server.tables.table import Table

READING_SETS, READING_DECKS = Lane("sets"), Lane("decks")

router = APIRouter(prefix="/api/tables")


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)


# For each move. With 0, there is no timer.
Seconds = Annotated[int, Field(ge=0, le=3600)]


class NewTable(Body):
    game: Annotated[str, Field(max_length=100)]
    players: int | None = None
    options: dict[str, Any] | None = None
    bots: list[str] | None = None
    timer: Seconds = 0
    # The id of a stored set to play with.
    cards: Annotated[str, Field(max_length=100)] = ""


class Sitter(Body):
    seat: int | None = None
    deck: Deck = None
    deck_name: Annotated[str, Field(max_length=LONGEST_NAME)] = ""


class NewSeat(Sitter):
    name: str


class NewBot(Sitter):
    bot: str = "normal"


class Step(Body):
    step: int


class TakeBack(Step):
    whole: bool = False


class Move(Step):
    move: str
    reaction_ms: float | None = None


@dataclass(frozen=True)
class Player:
    table: Table
    seat: int

    def answer(self) -> Response:
        """The payload as it now stands, with no events."""
        return private(payload(self.table, self.seat, self.table.log.count))


def private(content: bytes | Json) -> Response:
    body = content if isinstance(content, bytes) else encode(content)
    return Response(body, media_type="application/json", headers={"Cache-Control": "no-store"})


async def found(request: Request) -> Table:
    table = await registry_of(request).find(request.path_params["table_id"])
    # Browsers send these and scripts don't. A page's socket opens too late to slow the bots' first moves.
    table.watched |= "origin" in request.headers or "sec-fetch-site" in request.headers
    return table


def viewer(request: Request, table: Table) -> int | None:
    if (authorization := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = authorization.partition(" ")
    return seat_for(request, table, token.strip() if scheme.lower() == "bearer" else "")


async def seated(request: Request) -> Player:
    table = await found(request)
    if (seat := viewer(request, table)) is None:
        raise Refusal(401, "That needs a seat. Send its token in the header Authorization: Bearer TOKEN.")
    table.presence.heard_from(seat)
    return Player(table, seat)


Found = Annotated[Table, Depends(found)]
Seated = Annotated[Player, Depends(seated)]


async def make_move(request: Request) -> Response:
    content = await request.body()
    player = await seated(request)
    try:
        body = Move.model_validate_json(content)
    except ValidationError as error:
        raise RequestValidationError([{**fault, "loc": ("body", *fault["loc"])} for fault in error.errors()]) from None
    player.table.submit(player.seat, body.step, body.move, body.reaction_ms)
    return player.answer()


@router.get("/{table_id}")
async def look(request: Request, table: Found, since: int = 0, present: bool = True) -> Response:
    if (seat := viewer(request, table)) is not None and present:
        table.presence.heard_from(seat)
        seating.arrive(table, seat)
    return private(payload(table, seat, since))


@router.post("", dependencies=[NEEDS_PASSWORD])
async def open_table(request: Request, body: NewTable) -> Response:
    registry = registry_of(request)
    registry.new_tables.spend(address_in(request.scope))
    # The first table of a game compiles its cards.
    box, faces = await READING_SETS.run(registry.cards_for, body.game, body.cards)
    origin, bots = registry.services.sets.find(body.cards).origin if body.cards else None, body.bots or ()
    table = registry.open_table(box, body.players, body.options, bots, faces=faces, origin=origin, timer=body.timer)
    table.watched = "origin" in request.headers
    return private({"id": table.id})


async def found_for(request: Request, deck: Deck) -> Table:
    """The table, once it is known to allow the deck. Working out what misspelt names meant can take seconds."""
    if deck is not None:
        table = await found(request)
        if table.status == "lobby":
            await while_wanted(request, READING_DECKS.run(refuse_if_illegal, table.game, deck))
    return await found(request)


def refuse_if_illegal(game: Game, deck: str | list[str]) -> None:
    try:
        game.read_deck(deck)
    except CardwrightError:
        raise
    except Exception:
        # Seating meets the fault again, on the event loop, where it can stop the table.
        return


@router.post("/{table_id}/seats")
async def take_seat(request: Request, body: NewSeat) -> Response:
    table = await found_for(request, body.deck)
    asker = named_player(request)
    player, keeper = holders_for(request, table.record, asker, body.name)
    seat, token = seating.sit(table, body.name, body.seat, body.deck, body.deck_name, player, keeper)
    # A player's browser is given nothing that would still work once it had been signed out.
    return private({"seat": seat, "token": device_token(seat) if asker else token})


@router.post("/{table_id}/bots")
async def seat_bot(request: Request, body: NewBot) -> Response:
    table = await found_for(request, body.deck)
    return private({"seat": seating.seat_bot(table, body.bot, body.seat, body.deck, body.deck_name)})


@router.delete("/{table_id}/seats/{number}")
async def free_seat(player: Seated, number: int) -> Response:
    seating.vacate(player.table, player.seat, number)
    return private(payload(player.table, None)) if number == player.seat else player.answer()


@router.get("/{table_id}/hint")
async def hint(player: Seated) -> Response:
    table, seat = player.table, player.seat
    state, step = table.in_play().state, table.step(seat)
    if not state.must_act(seat):
        raise Refusal(409, "A hint is for when it is your move.")
    if table.racing:
        raise Refusal(409, "There are no hints in a race.")
    if cue := table.cue:
        return private({"step": step, "move": cue.moves[0]})
    if (move := await table.hints.best_move(state, seat)) is None:
        raise Refusal(503, "No hint could be worked out this time. The game is not affected.")
    return private({"step": step, "move": state.say(seat, move)})


@router.post("/{table_id}/take-back")
async def take_back(player: Seated, body: TakeBack) -> Response:
    player.table.take_back(player.seat, body.step, body.whole)
    return player.answer()


@router.post("/{table_id}/resign")
async def resign(player: Seated) -> Response:
    seating.resign(player.table, player.seat)
    return player.answer()


@router.put("/{table_id}/seats/{number}/stand-in")
async def call_stand_in(player: Seated, number: int) -> Response:
    seating.call_stand_in(player.table, player.seat, number)
    return player.answer()


@router.delete("/{table_id}/seats/{number}/stand-in")
async def take_seat_back(player: Seated, number: int) -> Response:
    seating.take_seat_back(player.table, player.seat, number)
    return player.answer()


@router.post("/{table_id}/rematch")
async def rematch(request: Request, player: Seated) -> Response:
    registry = registry_of(request)
    if not player.table.record.rematch:
        registry.new_tables.spend(address_in(request.scope))
    return private({"id": await registry.rematch(player.table, player.seat)})
