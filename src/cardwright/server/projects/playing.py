"""The routes that put a project on a table: for its designer, and by its playtest link for anyone."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from cardwright.catalogue.bots import make_bot
from cardwright.catalogue.box import Box
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.engine.game import Game
from cardwright.engine.narrator import loosely
from cardwright.records.changes import Json
from cardwright.server.http.catalogue import catalogue_of
from cardwright.server.http.guards import address_in
from cardwright.server.http.invites import link_to
from cardwright.server.http.password import NEEDS_PASSWORD
from cardwright.server.http.routes import Body, NewTable, Seated
from cardwright.server.players.identity import Me, players_of
from cardwright.server.players.occasions import NAMELESS
from cardwright.server.projects.playtests import leave_comment, note_table, playtests
from cardwright.server.projects.routes import answer
from cardwright.server.projects.snapshot import Snapshot
from cardwright.server.projects.store import Project
from cardwright.server.projects.studio import READING, Opened, Studio, studio_of
from cardwright.server.projects.table_look import origin_of
from cardwright.server.projects.trial import DESIGNER, Trial, find_trial, playtest_decks
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import CardSet, rules_address
from cardwright.server.tables import seating
from cardwright.server.tables.registry import Registry, registry_of
from cardwright.sheets.grid import one_line, tidy

RIVAL = "normal"
# A designer may be in the middle of a sentence, so a link plays the latest of so many versions that can be played.
VERSIONS_TRIED = 30
LONGEST_COMMENT = 1000
RECENT_TABLES = 20

router = APIRouter(prefix="/api/projects/{project_id}", include_in_schema=False, dependencies=[NEEDS_PASSWORD])
# The link is the host's leave to open tables, so these need no password.
guest_router = APIRouter(prefix="/api", include_in_schema=False)


class TrialOrder(Body):
    card: Annotated[str, Field(max_length=100)]
    players: int | None = None
    options: dict[str, Any] | None = None


class Comment(Body):
    text: Annotated[str, Field(max_length=LONGEST_COMMENT)]


def study(box: Box, faces: Sequence[Face]) -> None:
    """A rulebook's bots learn it first, which no table should wait for."""
    make_bot(RIVAL, box.build(faces), 0)


def prepare_trial(snapshot: Snapshot, order: TrialOrder) -> tuple[Box, Game, Trial]:
    """Other cards' faults don't stand in the way."""
    box, faces = snapshot.playing(despite_faults=True)
    name = one_line(tidy(snapshot.document.name_of(snapshot.document.card(order.card))))
    faults = [each for each in snapshot.sheet.faults if each.cell and loosely(each.card) == loosely(name)]
    number = next((at for at, face in enumerate(faces) if face.name == name), None)
    faults = faults or [each for each in snapshot.sheet.faults if not each.cell]
    if faults or number is None:
        fault = faults[0].message if faults else "The card has no name."
        raise CardwrightError(f"Mend {name or 'this'} first. {fault}")
    dealt = [box.at_hand(face) if at == number else face for at, face in enumerate(faces)]
    game = box.build(dealt, order.players, order.options)
    # Packs might not hold the card.
    game = box.build(dealt, order.players) if game.sealed_packs else game
    return box, game, find_trial(game, number)


@router.post("/trial")
async def try_card(request: Request, me: Me, project: Opened, order: TrialOrder) -> Response:
    registry, studio = registry_of(request), studio_of(request)
    registry.new_tables.spend(address_in(request.scope))
    snapshot = await READING.run(studio.snapshot, project)
    box, game, trial = await READING.run(prepare_trial, snapshot, order)
    await drop_earlier_trials(registry, me, project.id)
    # Any other bot would have to learn a rulebook again after each edit, which takes seconds.
    bots, origin = ["random" if box.rulebook else RIVAL] * (game.players - 1), origin_of(project, snapshot)
    table = registry.open_table(box, game.players, game.options, bots, faces=game.setup.faces, origin=origin)
    table.watched = "origin" in request.headers
    table.revise(replace(table.record, seed=str(trial.seed), occasion="trial", project=project.id))
    seating.sit(table, players_of(request).name_of(me) or NAMELESS, DESIGNER, trial.deck, "Trial deck", me)
    for seat, move in trial.moves:
        table.play(seat, move)
    return answer({"id": table.id})


async def drop_earlier_trials(registry: Registry, player: str, project: str) -> None:
    """Those left unfinished, which would soon fill the designer's list of tables."""
    for place in [place for place in registry.services.players.places(player) if not place.over][:RECENT_TABLES]:
        record, table = registry.services.store.record(place.id), registry.tables.get(place.id)
        if record and (record.occasion, record.project) == ("trial", project) and not (table and table.links):
            await registry.delete(place.id)


async def described(request: Request, project: Project, snapshot: Snapshot, tables: str) -> Response:
    """As `/api/games/NAME`, with the address at which to open a table."""

    def work() -> Json:
        box, faces = snapshot.playing()
        game = box.build(faces)
        registry_of(request).services.sets.keep(card_set := CardSet.of(game, origin_of(project, snapshot)))
        own = [number for number, face in enumerate(faces) if face.name in snapshot.own_names]
        more = {"cards": card_set.id, "own": own, "rules": rules_address(box, card_set.id), "tables": tables}
        decks = playtest_decks(game, own)
        return catalogue_of(request).described_with(box, game, card_set) | more | {"playtest_decks": decks}

    return answer(await READING.run(work))


async def playtest_table(request: Request, project: Project, snapshot: Snapshot, body: NewTable) -> Response:
    registry = registry_of(request)
    registry.new_tables.spend(address_in(request.scope))
    box, faces = await READING.run(snapshot.playing)
    await READING.run(study, box, faces)
    bots, origin = body.bots or (), origin_of(project, snapshot)
    table = registry.open_table(box, body.players, body.options, bots, faces=faces, origin=origin, timer=body.timer)
    table.watched = "origin" in request.headers
    table.revise(replace(table.record, project=project.id))
    note_table(registry.services.store, project.id, table.id, snapshot.number)
    return answer({"id": table.id})


@router.get("/game")
async def own_game(request: Request, project: Opened) -> Response:
    snapshot = await READING.run(studio_of(request).snapshot, project)
    return await described(request, project, snapshot, f"/api/projects/{project.id}/tables")


@router.post("/tables")
async def own_table(request: Request, project: Opened, body: NewTable) -> Response:
    return await playtest_table(request, project, await READING.run(studio_of(request).snapshot, project), body)


@router.get("/playtests")
def played(request: Request, project: Opened) -> Response:
    studio, uses = studio_of(request), frozenset[str]()
    with suppress(CardwrightError):
        if (box := studio.snapshot(project).box) and not box.rulebook:
            uses = getattr(box.experiment, "uses", uses)
    link = project.link and link_to(request, f"p/{project.link}")
    is_local = request.app.state.reach.loopback_only
    return answer({"link": link, "loopback_only": is_local, **playtests(studio.projects.store, project.id, uses)})


@router.put("/link")
async def share(request: Request, project: Opened) -> Response:
    studio_of(request).projects.set_link(project.id, project.link or secrets.token_urlsafe(12))
    return answer({})


@router.delete("/link")
async def stop_sharing(request: Request, project: Opened) -> Response:
    studio_of(request).projects.set_link(project.id, None)
    return answer({})


def linked(studio: Studio, link: str) -> Project:
    if found := studio.projects.select("link = ?", link):
        return found[0]
    raise Refusal(404, "This playtest link has been turned off, or was mistyped. Ask the designer for a new one.")


def last_playable(studio: Studio, project: Project) -> Snapshot:
    for version in studio.projects.versions(project.id, most=VERSIONS_TRIED):
        with suppress(CardwrightError, Refusal):
            (snapshot := studio.snapshot(project, version.number)).playing()
            return snapshot
    raise Refusal(409, "The designer is in the middle of a change, and the game can't be played just now.")


@guest_router.get("/playtests/{link}")
async def guest_game(request: Request, link: str) -> Response:
    project = linked(studio := studio_of(request), link)
    snapshot = await READING.run(last_playable, studio, project)
    return await described(request, project, snapshot, f"/api/playtests/{project.link}/tables")


@guest_router.post("/playtests/{link}/tables")
async def guest_table(request: Request, link: str, body: NewTable) -> Response:
    project = linked(studio := studio_of(request), link)
    return await playtest_table(request, project, await READING.run(last_playable, studio, project), body)


@guest_router.put("/tables/{table_id}/comment")
async def comment(player: Seated, body: Comment) -> Response:
    table = player.table
    if not table.record.is_playtest:
        raise Refusal(409, "Only a playtest takes comments.")
    text = body.text.encode(errors="replace").decode().strip()
    seat = table.record.taken(player.seat)
    leave_comment(table.services.store, table.id, player.seat, seat.player or seat.keeper, text)
    return answer({})
