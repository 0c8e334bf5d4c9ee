"""All of a player's data as one file, which another server can load. It holds no secret, and signs nobody in."""

import asyncio
from dataclasses import dataclass, field
from typing import Annotated, Any

import msgspec
from fastapi import APIRouter, Request, Response

from cardwright.engine.errors import CardwrightError
from cardwright.records.changes import Json
from cardwright.server.http.guards import address_in
from cardwright.server.http.invites import link_to
from cardwright.server.http.password import check_password
from cardwright.server.http.routes import private
from cardwright.server.limits import MB
from cardwright.server.players.identity import Me, device_with, players_of, secret_for, signed_in
from cardwright.server.players.routes import overview
from cardwright.server.projects.archive import KeptProject, kept_projects, load_projects
from cardwright.server.storage.players import Place, Result
from cardwright.server.storage.values import Kind, Stored
from cardwright.server.tables.record import LONGEST_NAME, tidied, unlike
from cardwright.server.tables.registry import registry_of

FORMAT = "cardwright-player"
VERSION = 1
NOT_ONE = "That isn't a player's file from Cardwright"
DATABASE = b"SQLite format 3"
LONGEST_WORD = 100
LARGEST_NUMBER = 2**40

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Heading:
    format: str
    version: int


@dataclass(frozen=True)
class Archive:
    """The parts that are loaded. A table belongs to everyone at it, so it stays on its own server."""

    name: Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)]
    values: Annotated[list[Stored], msgspec.Meta(max_length=500)]
    results: Annotated[list[Result], msgspec.Meta(max_length=50_000)]
    projects: list[KeptProject] = field(default_factory=list)


@router.get("/me/archive")
def download(request: Request, me: Me) -> Response:
    players = players_of(request)
    content = {
        "format": FORMAT,
        "version": VERSION,
        "name": players.name_of(me),
        "values": players.values.everything(me),
        "results": players.results(me),
        "tables": [describe(request, place) for place in players.places(me)],
        "devices": [{"label": each.label, "seen": each.seen} for each in players.sign_ins(me, "")],
    }
    # The file must stay small enough to be loaded again, even once a page has indented it.
    room = players.limits.archive_bytes - 2 * len(msgspec.json.encode(content)) - MB
    projects = kept_projects(request.app.state.studio.projects, me, room)
    return private(msgspec.json.encode({**content, "projects": projects}))


def describe(request: Request, place: Place) -> Json:
    record = registry_of(request).services.store.record(place.id)
    about = {"game": record.game, "options": record.options, "names": record.names} if record else {}
    return {"url": link_to(request, f"t/{place.id}"), "seats": place.seats, "over": place.over, **about}


@router.post("/players/archive")
async def load(request: Request) -> Response:
    """It becomes a new player on this device, so nothing that is here is replaced."""
    registry_of(request).new_players.spend(address_in(request.scope))
    archive, secret = read_archive(await request.body(), request.app.state.kinds), secret_for(request)
    if archive.projects:
        await check_password(request)
    players = players_of(request)
    name = tidied(archive.name)
    name = name and unlike(name, [each.name for each in signed_in(request)])
    player = players.add(name, device_with(request, secret), archive.values, archive.results)
    try:
        await asyncio.to_thread(load_projects, request.app.state.studio.projects, player, archive.projects)
    except BaseException:
        players.remove(player)
        raise
    return overview(request, secret)


def read_archive(content: bytes, kinds: list[Kind[Any]]) -> Archive:
    """A value of a kind that this server lacks is kept as it is, for the next download."""
    if content.startswith(DATABASE):
        raise CardwrightError("That is a backup of a whole server. Its host can load it with cardwright restore.")
    try:
        # An editor may have saved it with a byte order mark.
        text = content.decode("utf-16" if content.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
        heading = msgspec.json.decode(text, type=Heading)
        if heading.format != FORMAT or heading.version < 1:
            raise CardwrightError(f"{NOT_ONE}.")
        if heading.version > VERSION:
            raise CardwrightError("A newer Cardwright made that file. Upgrade this server to load it.")
        archive = msgspec.json.decode(text, type=Archive)
    except UnicodeError as error:
        raise CardwrightError(f"{NOT_ONE}. Choose the .json file that you downloaded.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise CardwrightError(f"{NOT_ONE}, or it is damaged: {error}.") from error
    labels = [(each.kind, each.key, each.version) for each in archive.values]
    labels += [(each.table, each.game, each.opened) for each in archive.results]
    if any(max(len(one), len(two)) > LONGEST_WORD or not 0 <= number < LARGEST_NUMBER for one, two, number in labels):
        raise CardwrightError(f"{NOT_ONE}, or it is damaged: a name is too long, or a number out of range.")
    known = {kind.name: kind for kind in kinds}
    for stored in archive.values:
        if stored.kind in known:
            known[stored.kind].read(stored)
    return archive
