"""Tables that the server lays for one player against bots: a guided game, or one on the ladder."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from cardwright.catalogue.games import starter_set
from cardwright.catalogue.lessons import LEARNER, lesson_of
from cardwright.server.http.guards import address_in
from cardwright.server.http.password import NEEDS_PASSWORD
from cardwright.server.http.routes import READING_SETS, Seated, private
from cardwright.server.players.identity import Me, players_of
from cardwright.server.tables import seating
from cardwright.server.tables.record import Deck, Occasion, Seat
from cardwright.server.tables.registry import registry_of
from cardwright.server.tables.table import Table

NAMELESS = "Player 1"
DECK_NAMES = {"lesson": "Practice deck", "ladder": "Collected deck"}
COACH = Seat("Coach", bot="easy")

router = APIRouter(prefix="/api")


def lay_table(
    request: Request,
    player: str,
    game: str,
    occasion: Occasion,
    deck: Deck,
    bots: Sequence[Seat],
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
) -> Table:
    """It plays with the starter set, whatever cards the host has chosen for other tables."""
    registry = registry_of(request)
    registry.new_tables.spend(address_in(request.scope))
    table = registry.open_table(game, 1 + len(bots), options, faces=starter_set(game))
    table.watched = "origin" in request.headers
    record = replace(table.record, occasion=occasion, seats=(None, *bots))
    table.revise(record if seed is None else replace(record, seed=str(seed)))
    seating.sit(table, players_of(request).name_of(player) or NAMELESS, LEARNER, deck, DECK_NAMES[occasion], player)
    return table


@router.post("/games/{game}/lesson", dependencies=[NEEDS_PASSWORD])
async def begin_lesson(request: Request, me: Me, game: str) -> Response:
    lesson = await READING_SETS.run(lesson_of, game)
    await READING_SETS.run(starter_set, game)
    decks: list[Deck] = list(lesson.decks) if lesson.decks else [None] * lesson.players
    mine, *others = decks
    coaches = [replace(COACH, deck=deck, deck_name=DECK_NAMES["lesson"]) for deck in others]
    return private({"id": lay_table(request, me, game, "lesson", mine, coaches, lesson.options, lesson.seed).id})


@router.delete("/tables/{table_id}/lesson")
async def skip_lesson(player: Seated) -> Response:
    """The game goes on from where it stands, with every move allowed."""
    if player.table.record.occasion == "lesson":
        player.table.revise(replace(player.table.record, occasion=""))
    return player.answer()
