"""Trying out moves, so that a page can show the rules' own sums for a purchase that it hasn't yet sent."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from cardwright.catalogue.lessons import lesson_of
from cardwright.engine.errors import IllegalMove
from cardwright.engine.rehearsal import suppose
from cardwright.server.http.routes import Seated, Step, private
from cardwright.server.refusals import Refusal
from cardwright.server.tables.payload import offers_to

router = APIRouter(prefix="/api/tables")

MOST_MOVES = 100


class Moves(Step):
    moves: Annotated[list[Annotated[str, Field(max_length=300)] | int], Field(max_length=MOST_MOVES)]


@router.post("/{table_id}/preview")
async def preview(player: Seated, body: Moves) -> Response:
    table, seat = player.table, player.seat
    state = table.at_step(seat, body.step).state
    if table.racing:
        raise Refusal(409, "There are no previews in a race.")
    with table.containing_faults(IllegalMove):
        if (supposed := suppose(state, seat, body.moves)) is None:
            raise Refusal(409, "Those moves would show a card or use chance, so they can only be made.")
        world, moves = supposed
        cue = table.cue
        after = cue and lesson_of(table.record.game).cue([*table.in_play().made, *moves])
        if cue and not after:
            raise Refusal(409, cue.reminder)
        offers = offers_to(world, seat, table.record.names, after)
        return private({"moves": moves, "view": world.view(seat), "offers": offers})
