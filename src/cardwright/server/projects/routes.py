"""The routes that keep projects: making, saving, versions, and files in and out. They serve only our own pages."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.responses import FileResponse
from msgspec.structs import replace
from pydantic import Field
from starlette.background import BackgroundTask

from cardwright.catalogue.games import RULES_FILE, shipped_rulebooks
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.faces.templates.layouts import shipped
from cardwright.records.changes import Json
from cardwright.server.http.catalogue import cacheable
from cardwright.server.http.pages import CONTENT_TYPES
from cardwright.server.http.password import NEEDS_PASSWORD
from cardwright.server.http.routes import Body, private
from cardwright.server.players.identity import Me, named_player
from cardwright.server.projects import files
from cardwright.server.projects.changes import changes
from cardwright.server.projects.document import LONGEST_TITLE, Card, Document, Kind, check_game, read_document
from cardwright.server.projects.store import Project
from cardwright.server.projects.studio import READING, SAVING, Opened, studio_of
from cardwright.server.refusals import Refusal
from cardwright.server.workshop.jobs import without_options
from cardwright.server.workshop.received import Received
from cardwright.server.workshop.routes import QueuedJobs
from cardwright.sheets.folders import DiskFolder
from cardwright.sheets.reading import Reading

PRINTED_COLUMNS = ["name", "type", "cost", "count", "text", "flavour", "art"]
MOST_CHANGES = 2000

Number = Annotated[int, Field(ge=0, lt=2**62)]


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    try:
        yield
    finally:
        await app.state.studio.runs.close()


router = APIRouter(prefix="/api/projects", lifespan=lifespan, include_in_schema=False, dependencies=[NEEDS_PASSWORD])


class NewProject(Body):
    kind: Kind
    # One of our games, or for a rulebook the one to start from.
    game: Annotated[str, Field(max_length=100)] = ""
    title: Annotated[str, Field(max_length=LONGEST_TITLE)] = ""


def answer(content: object) -> Response:
    return private(msgspec.json.encode(content))


def listed(project: Project) -> Json:
    return {name: getattr(project, name) for name in ("id", "title", "kind", "game", "cards", "changed", "folder")}


@router.get("")
async def my_projects(request: Request) -> Response:
    """A followed folder is listed only where nobody else could be asking."""
    studio, reach = studio_of(request), request.app.state.reach
    followed = map(studio.projects.find, studio.followers if reach.loopback_only else ())
    found = [*followed, *studio.projects.owned_by(named_player(request))]
    return answer([listed(project) for project in found if project.version])


def added(request: Request, player: str, fill: Callable[[Callable[[bytes], str]], Document], why: str) -> str:
    """`fill` is given the means to store files. If it fails, nothing is left."""
    projects = studio_of(request).projects
    project_id = projects.reserve(player)
    try:
        document = read_document(msgspec.json.encode(fill(partial(projects.keep_file, project_id))))
        check_game(document)
        projects.save(project_id, 0, document, why=why)
    except BaseException:
        projects.delete(project_id)
        raise
    return project_id


@router.post("")
async def create(request: Request, me: Me, jobs: QueuedJobs, body: NewProject) -> Response:
    return answer({"id": await READING.run(added, request, me, partial(first_version, body), "Started")})


def first_version(wanted: NewProject, keep: Callable[[bytes], str]) -> Document:
    title = wanted.title.strip()
    if wanted.kind == "print":
        cells = {"name": "My first card", "type": "Item", "cost": "2", "count": "1", "text": "Say what it does."}
        return Document(title=title or "My cards", kind="print", columns=PRINTED_COLUMNS, cards=[Card("1", cells)])
    if wanted.kind == "rulebook":
        if not (folder := shipped_rulebooks().get(wanted.game)):
            raise unknown("rulebook", wanted.game, shipped_rulebooks())
        title, sheet = title or "My Game", folder / files.SHEET_FILE
        rules = re.sub(r"(?m)^# .*$", lambda _: f"# {title}", (folder / RULES_FILE).read_text("utf-8"), count=1)
        bundle = files.Bundle(title, sheet if sheet.exists() else None, rules.encode(), DiskFolder(folder))
        return files.imported(bundle, keep, files.Settings()).document
    rows = files.starter_rows(wanted.game)
    cards = [Card(str(at), cells) for at, cells in enumerate(rows.cells if wanted.kind == "set" else [])]
    title = title or f"My {wanted.kind}"
    return Document(title=title, kind=wanted.kind, game=wanted.game, columns=rows.columns, cards=cards)


class Source(Body):
    """How to read an uploaded file. What isn't said is told from the file."""

    model_config = {"strict": False}  # noqa: RUF012

    name: Annotated[str, Field(max_length=300)] = ""
    kind: Kind | None = None
    game: Annotated[str, Field(max_length=100)] = ""
    tab: Sequence[str] = ()
    column: Sequence[str] = ()
    hidden_rows: bool = False

    def read(self, path: Path, keep: Callable[[bytes], str], onto: Document | None = None) -> files.Imported:
        reading = Reading(tabs=tuple(self.tab), columns=tuple(self.column), hidden_rows=self.hidden_rows)
        wanted = files.Settings(title=onto.title if onto else "", kind=self.kind, game=self.game)
        try:
            return files.imported(files.open_upload(path, self.name), keep, wanted, reading, onto)
        except CardwrightError as error:
            raise CardwrightError(for_the_page(str(error))) from None


def for_the_page(message: str) -> str:
    choices = r"choose tabs with --tab|give --hidden-rows|name them in order, as in --columns .*"
    return without_options(re.sub(choices, "say so under “How to read it”", message))


@router.post("/import")
async def import_new(request: Request, me: Me, jobs: QueuedJobs, source: Annotated[Source, Query()]) -> Response:
    """The body is the file."""
    received, notes = await Received.of(request.stream()), list[str]()

    def fill(keep: Callable[[bytes], str]) -> Document:
        found = source.read(received.path, keep)
        notes.extend(map(for_the_page, found.notes))
        return found.document

    project_id = await jobs.do(request, lambda: added(request, me, fill, f"Read from {source.name or 'a file'}"))
    return answer({"id": project_id, "notes": notes})


@router.post("/{project_id}/import")
async def import_over(
    request: Request, project: Opened, jobs: QueuedJobs, source: Annotated[Source, Query()]
) -> Response:
    """What the project would be with this file in it. The page saves that as an edit, which can be undone."""
    studio, received = studio_of(request), await Received.of(request.stream())
    keep = partial(studio.projects.keep_file, project.id)
    found = await jobs.do(request, lambda: source.read(received.path, keep, studio.snapshot(project).document))
    return answer({"document": found.document, "notes": list(map(for_the_page, found.notes))})


@router.get("/{project_id}")
async def latest(request: Request, project: Opened) -> Response:
    now = await news_of(request, project)
    document = await SAVING.run(studio_of(request).projects.document, project.id, now["version"])
    return answer({**now, "document": document, "folder": project.folder})


@router.get("/{project_id}/news")
async def news(request: Request, project: Opened) -> Response:
    """An open page asks every second or two."""
    return answer(await news_of(request, project))


async def news_of(request: Request, project: Project) -> Json:
    studio, disk = studio_of(request), {"disk_problem": "", "locked": ""}
    if follower := studio.followers.get(project.id):
        await SAVING.run(follower.sync)
        project, disk = studio.projects.find(project.id), {"disk_problem": follower.problem, "locked": follower.locked}
    runs = {"run": studio.runs.progress(project.id), "last_run": studio.runs.latest(project.id)}
    return {"version": project.version, **runs, **disk}


@router.put("/{project_id}")
async def save(request: Request, project: Opened, base: Number, continues: bool = False) -> Response:
    """The body is the whole document. Refused with 409 unless `base` is the latest version."""
    content = await request.body()

    def work() -> int:
        check_game(document := read_document(content))
        return studio_of(request).save(project, base, document, continues)

    return answer({"version": await asyncio.shield(SAVING.run(work))})


@router.delete("/{project_id}")
async def delete(request: Request, project: Opened) -> Response:
    if project.folder:
        raise Refusal(409, "This project follows a folder. To stop that, start the server without --project.")
    studio_of(request).runs.stop(project.id)
    await SAVING.run(studio_of(request).projects.delete, project.id)
    return answer({})


@router.post("/{project_id}/copy")
async def duplicate(request: Request, me: Me, project: Opened, jobs: QueuedJobs) -> Response:
    studio = studio_of(request)

    def fill(keep: Callable[[bytes], str]) -> Document:
        document = studio.snapshot(project).document
        for name in set(document.files.values()):
            keep(studio.projects.file(project.id, name) or b"")
        return replace(document, title=f"{document.title[: LONGEST_TITLE - 7]} (copy)")

    return answer({"id": await jobs.do(request, lambda: added(request, me, fill, f"Copied from {project.title}"))})


@router.get("/{project_id}/versions")
def versions(request: Request, project: Opened, before: Number = 2**61) -> Response:
    return answer(studio_of(request).projects.versions(project.id, before))


@router.get("/{project_id}/versions/{number}")
def version(request: Request, project: Opened, number: Number) -> Response:
    return answer(studio_of(request).projects.document(project.id, number))


@router.get("/{project_id}/changes")
def compare(request: Request, project: Opened, old: Number, new: Number) -> Response:
    found = changes(*(studio_of(request).projects.document(project.id, number) for number in (old, new)))
    return answer({"changes": found[:MOST_CHANGES], "count": len(found)})


@router.post("/{project_id}/files")
async def upload(request: Request, project: Opened) -> Response:
    """The body is the file. A version then gives its digest a path."""
    if not (data := await request.body()):
        raise CardwrightError("That file is empty.")
    return answer({"digest": await SAVING.run(studio_of(request).projects.keep_file, project.id, data)})


@router.post("/{project_id}/layouts/{name}")
def copy_layout(request: Request, project: Opened, name: str) -> Response:
    """Stores one of our templates, and gives its files as a version lists them."""
    if name not in shipped():
        raise unknown("layout", name, shipped())
    keep = partial(studio_of(request).projects.keep_file, project.id)
    return answer({f"layouts/{path.name}": keep(path.read_bytes()) for path in shipped()[name].glob("*.svg")})


@router.get("/{project_id}/files/{digest}/{name}")
def stored_file(request: Request, project: Opened, digest: str, name: str) -> Response:
    if (data := studio_of(request).projects.file(project.id, digest)) is None:
        raise Refusal(404, "This project has no such file.")
    kind = CONTENT_TYPES.get(Path(name).suffix.lower(), "")
    return cacheable(request, data, kind if kind.startswith("image/") else "application/octet-stream")


@router.get("/{project_id}/export.{suffix}")
async def export(
    request: Request, project: Opened, jobs: QueuedJobs, suffix: Literal["csv", "xlsx", "md", "zip"]
) -> Response:
    snapshot = await READING.run(studio_of(request).snapshot, project)
    document, file = snapshot.document, Received()
    stem = re.sub(r"[^\w -]+", "", document.title).strip() or "cards"
    name = RULES_FILE if suffix == "md" else f"{stem}.{suffix}"

    def write() -> None:
        if suffix == "zip":
            files.write_zip(file.path, document, snapshot.folder)
        elif suffix == "md":
            file.path.write_bytes(document.rules.encode())
        else:
            rows = [card.cells for card in document.cards]
            file.path.write_bytes(files.sheet_of(document.columns, rows, "," if suffix == "csv" else suffix))

    await jobs.do(request, write)
    # The file lasts for as long as something refers to it.
    return FileResponse(
        file.path, filename=name, media_type="application/octet-stream", background=BackgroundTask(id, file)
    )
