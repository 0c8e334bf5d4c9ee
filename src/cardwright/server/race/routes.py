"""The route that evens out a race."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from cardwright.server.http.routes import Body, Seated
from cardwright.server.race.windows import RefereedRace
from cardwright.server.refusals import Refusal

router = APIRouter(prefix="/api/tables")


class RaceSettings(Body):
    """What is null, a seat's head start included, stays as it is."""

    head_starts: list[Annotated[int, Field(ge=0, le=3000)] | None] | None = None
    window_ms: Annotated[int, Field(ge=1000, le=10_000)] | None = None


@router.put("/{table_id}/race")
async def set_race(player: Seated, body: RaceSettings) -> Response:
    table, seats = player.table, len(player.table.record.seats)
    if not isinstance(table.race, RefereedRace):
        raise Refusal(409, "Nobody races at this table, so it has no head starts.")
    if body.head_starts is not None and len(body.head_starts) != seats:
        raise Refusal(422, f"head_starts takes {seats} numbers of milliseconds, one a seat.")
    settings = table.race.settings
    wanted = zip(settings["head_starts"], body.head_starts or [None] * seats, strict=True)
    head_starts = [old if new is None else new for old, new in wanted]
    table.keep("race", {"head_starts": head_starts, "window_ms": body.window_ms or settings["window_ms"]})
    return player.answer()
