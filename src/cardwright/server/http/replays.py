"""The routes that show a game after it has ended."""

import asyncio

from fastapi import APIRouter, Request, Response

from cardwright.catalogue.games import open_box
from cardwright.engine.errors import CardwrightError
from cardwright.records.saved import SavedGame, from_text
from cardwright.server.http.routes import Found, private
from cardwright.server.limits import MB
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import CardSet, address_of
from cardwright.server.tables.payload import encode, worded
from cardwright.server.tables.registry import registry_of
from cardwright.server.tables.table import Table

MOST_REPLAY_BYTES = 128 * MB

router = APIRouter(prefix="/api")


def record_of(table: Table) -> SavedGame:
    # A halt that couldn't be written down would be forgotten by a restart, and the game would go on.
    if not table.over or (table.record.halted and table.final_view is None):
        raise Refusal(403, "The record holds every secret, so it is shown only once a game has been played out.")
    return table.saved()


def frames_of(saved: SavedGame, set_id: str) -> bytes:
    names = [*saved.names, *(f"Player {seat + 1}" for seat in range(len(saved.names), saved.players))]
    frames, size = [], 0
    for frame in saved.watch():
        frames.append(encode({**vars(frame), "events": [worded(event, names, None) for event in frame.events]}))
        # A small file of changes can stand for any number of large views.
        if (size := size + len(frames[-1])) > MOST_REPLAY_BYTES:
            raise Refusal(413, "That game is too long to show in a browser. `cardwright replay` can show it.")
    about = encode({"game": saved.game, "names": names, "faces": address_of(set_id)})
    return b'%s,"frames":[%s]}' % (about[:-1], b",".join(frames))


@router.get("/tables/{table_id}/record")
async def record(table: Found) -> Response:
    response = private(record_of(table).to_json())
    response.headers["Content-Disposition"] = f'attachment; filename="{table.record.game}-{table.id[:6]}.json"'
    return response


@router.get("/tables/{table_id}/replay")
async def replay(table: Found) -> Response:
    return private(await asyncio.to_thread(frames_of, record_of(table), table.record.card_set))


@router.post("/replays")
async def replay_upload(request: Request) -> Response:
    """The frames of a saved game that is sent as the body. Nothing is stored."""
    saved = await asyncio.to_thread(from_text, await request.body(), "That file")
    open_box(saved.game).read_players(saved.players)
    try:
        card_set = registry_of(request).services.sets.remember(CardSet(saved.game, saved.cards, saved.pieces))
        return private(await asyncio.to_thread(frames_of, saved, card_set.id))
    except TypeError as error:
        raise CardwrightError("That file is damaged: it holds values that no saved game does.") from error
