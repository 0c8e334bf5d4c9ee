"""The table's web application."""

import asyncio
import os
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import coded_names, working_boxes
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.server.http import (
    catalogue,
    company,
    decks,
    invites,
    pages,
    password,
    previews,
    replays,
    routes,
    sealed,
    sockets,
)
from cardwright.server.http.guards import Guards, answer
from cardwright.server.http.invites import Reach
from cardwright.server.limits import Limits
from cardwright.server.players import archive, collections, devices, occasions
from cardwright.server.players import decks as kept_decks
from cardwright.server.players import routes as player_routes
from cardwright.server.projects import editing, playing, table_look
from cardwright.server.projects import pages as project_pages
from cardwright.server.projects import routes as project_routes
from cardwright.server.projects.studio import Studio
from cardwright.server.race import routes as race_routes
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import CardSets
from cardwright.server.storage.database import Store
from cardwright.server.storage.players import Players
from cardwright.server.storage.values import Kind
from cardwright.server.tables.registry import Registry
from cardwright.server.tables.search_pool import SearchPool
from cardwright.server.tables.services import Services
from cardwright.server.workshop import routes as workshop

ROUTERS = [
    routes.router,
    company.router,
    previews.router,
    race_routes.router,
    catalogue.router,
    invites.router,
    replays.router,
    pages.router,
    decks.router,
    project_pages.router,
    project_routes.router,
    editing.router,
    playing.router,
    playing.guest_router,
    workshop.router,
    password.router,
    player_routes.router,
    devices.router,
    archive.router,
    kept_decks.router,
    sealed.router,
    occasions.router,
    collections.router,
]
# What is kept for each player. A file that is loaded is checked against these.
KINDS: list[Kind[Any]] = [kept_decks.DECKS, collections.COLLECTIONS]
STATIC = Path(__file__).parents[1] / "web" / "static"


def create_app(
    data: Path,
    *,
    pace: float = 0.9,
    think: float = 0.9,
    warm: bool = False,
    limits: Limits | None = None,
    reach: Reach | None = None,
    own_bots: Mapping[str, str] | None = None,
    own_cards: Mapping[str, Sequence[Face]] | None = None,
    host_password: str | None = None,
    own_games: Sequence[Box] = (),
    project_folders: Sequence[Path] = (),
) -> FastAPI:
    """A server that keeps its tables in the folder `data`.

    A bot's move takes at least `pace` seconds, and a search at most `think`. With `warm`, the coded games' cards are
    read as the server starts, and not when they are first asked for. The password is CARDWRIGHT_PASSWORD unless given.
    """
    limits, reach, store = limits or Limits(), reach or Reach(), Store(data)
    services = Services(store, CardSets(store), Players(store, limits), SearchPool(think), limits, pace, own_bots or {})
    registry = Registry(services, own_cards or {}, own_games)
    # A table's address is what lets people in, so it goes into no trace. Looking for a tracer also slows each move.
    silent: Any = {"tracing": False, "metrics": False, "logs": False}
    app = FastAPI(title="Cardwright", lifespan=partial(lifespan, warm=warm), openapi_url=None, telemetry=silent)
    app.state.registry, app.state.reach = registry, reach
    try:
        app.state.studio = Studio(store, limits, project_folders)
    except BaseException:
        registry.close()
        raise
    app.state.catalogue = catalogue.Catalogue(registry, partial(table_look.draw, app.state.studio))
    app.state.replays = replays.Replays(limits)
    app.state.device_links, app.state.kinds = devices.DeviceLinks(limits), KINDS
    host_password = os.environ.get("CARDWRIGHT_PASSWORD", "") if host_password is None else host_password
    app.state.password = password.Password(host_password.strip(), store, limits)
    # The busiest two come first, and do without FastAPI's dependency machinery, which costs more than a move.
    app.add_route("/api/tables/{table_id}/moves", routes.make_move, methods=["POST"])
    app.router.add_websocket_route("/api/tables/{table_id}/socket", sockets.socket)
    for router in ROUTERS:
        app.include_router(router)
    for box in working_boxes(coded_names()):
        if layout := box.file("web"):
            app.mount(f"/static/games/{box.name}", pages.Files(directory=layout))
    app.mount("/static", pages.Files(directory=STATIC, check_dir=False), name="static")
    app.add_exception_handler(CardwrightError, refuse_input)
    app.add_exception_handler(RequestValidationError, refuse_shape)
    app.add_middleware(Guards, limits=limits, names=[reach.host], public_url=reach.public_url)
    return app


@asynccontextmanager
async def lifespan(app: FastAPI, warm: bool) -> AsyncIterator[None]:
    registry: Registry = app.state.registry
    tasks = [asyncio.create_task(registry.housekeeping())]
    if warm:
        tasks.append(asyncio.create_task(app.state.catalogue.games(rulebooks=False)))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        registry.close()


async def refuse_input(request: Request, error: Exception) -> Response:
    return answer(Refusal(422, printable(str(error))))


async def refuse_shape(request: Request, error: Exception) -> Response:
    assert isinstance(error, RequestValidationError)
    faults = [
        f"{fault['loc'][1]}: {fault['msg']}."
        if len(fault["loc"]) > 1 and fault["type"] != "json_invalid"
        else "Send a JSON object, with the header Content-Type: application/json."
        for fault in error.errors()[:5]
    ]
    return answer(Refusal(422, printable(" ".join(faults))))


def printable(message: str) -> str:
    """A message may quote its input, and JSON can spell half a character."""
    return message.encode(errors="backslashreplace").decode()
