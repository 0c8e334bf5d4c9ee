"""The routes by which a seat opens its sealed packs and builds from them."""

from fastapi import APIRouter, Request, Response

from cardwright.catalogue.bots import sealed_deck, sealed_pool
from cardwright.engine.errors import CardwrightError
from cardwright.server.background import while_wanted
from cardwright.server.http.decks import Draft, judge
from cardwright.server.http.pages import table_page
from cardwright.server.http.routes import READING_DECKS, Body, Player, Seated, private, seated
from cardwright.server.refusals import Refusal
from cardwright.server.tables.sealed import SEALED_DECK

router = APIRouter()


class Choice(Body):
    """With no deck, one is built for the player."""

    deck: list[str] | str | None = None


def seed_for(player: Player) -> int:
    if not player.table.building:
        raise Refusal(409, "Packs are opened in sealed play, once every seat is taken and before the deal.")
    return int(player.table.record.seed)


@router.get("/t/{table_id}/packs", include_in_schema=False)
async def page(request: Request, table_id: str) -> Response:
    return await table_page(request, table_id, "sealed.html")


@router.get("/api/tables/{table_id}/packs")
async def packs(player: Seated) -> Response:
    seed, game, seat = seed_for(player), player.table.game, player.seat
    drafted_from, deck = player.table.drafts.get(seat, (None, []))
    draft = deck if drafted_from == seed else None
    return private({"packs": game.packs(seed, seat), "suggestion": sealed_deck(game, seed, seat), "draft": draft})


@router.post("/api/tables/{table_id}/deck")
async def check(request: Request, player: Seated, draft: Draft) -> Response:
    seed, game, seat = seed_for(player), player.table.game, player.seat
    pool = sealed_pool(game, seed, seat)
    if isinstance(draft.deck, list):
        player.table.drafts[seat] = seed, [name for name in draft.deck if name in pool][: len(pool)]
    return private(await while_wanted(request, READING_DECKS.run(judge, game, draft.deck, pool)))


@router.put("/api/tables/{table_id}/deck")
async def choose(request: Request, player: Seated, body: Choice) -> Response:
    seed, game, seat = seed_for(player), player.table.game, player.seat
    deck = sealed_deck(game, seed, seat) if body.deck is None else body.deck
    verdict = await while_wanted(request, READING_DECKS.run(judge, game, deck, sealed_pool(game, seed, seat)))
    if verdict["faults"]:
        raise CardwrightError("\n".join(verdict["faults"]))
    player = await seated(request)
    if seed_for(player) != seed:
        raise Refusal(409, "A seat has changed hands, so everyone has new packs.")
    player.table.revise(player.table.record.changing(seat, deck=verdict["cards"], deck_name=SEALED_DECK))
    return player.answer()
