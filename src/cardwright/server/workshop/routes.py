"""The routes that check, play, measure and print a sheet that is sent whole, and not kept as a project."""

import json
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from cardwright.catalogue.games import open_box, starter_set
from cardwright.catalogue.sets import export_set, verdict
from cardwright.engine.errors import CardwrightError
from cardwright.faces.render import face_svg
from cardwright.faces.sizes import SIZES
from cardwright.faces.style import Style
from cardwright.faces.templates.layouts import shipped
from cardwright.records.changes import Json
from cardwright.server.http.catalogue import describe_option, picture
from cardwright.server.http.guards import address_in
from cardwright.server.http.password import NEEDS_PASSWORD
from cardwright.server.http.routes import private
from cardwright.server.refusals import Refusal
from cardwright.server.tables.registry import registry_of
from cardwright.server.workshop.jobs import MOST_CARDS_PRINTED, Jobs, Report, Upload, without_options
from cardwright.server.workshop.received import Received
from cardwright.sheets.reading import Reading
from cardwright.sheets.rules_text import reads_as

SETS = "/api/workshop/sets"
REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'; sandbox allow-downloads"
)
MOST_WARNINGS = 10


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.jobs = jobs = Jobs()
    try:
        yield
    finally:
        await jobs.close()


router = APIRouter(lifespan=lifespan, include_in_schema=False, dependencies=[NEEDS_PASSWORD])


class Setting(BaseModel):
    players: int | None = None
    options: dict[str, Any] = {}


class ReportOrder(Setting):
    games: int


class TableOrder(Setting):
    bots: list[str] = []


class Appearance(BaseModel):
    layout: str = ""
    size: str = ""
    landscape: bool = False

    def of(self, upload: Upload) -> Style:
        return upload.style(self.layout, self.size, self.landscape)


class PrintOrder(Appearance):
    paper: str = "a4"
    duplex: bool = False
    fold: bool = False


def jobs_of(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs


async def in_line(request: Request) -> AsyncIterator[Jobs]:
    with jobs_of(request).place_in_line(address_in(request.scope)):
        yield jobs_of(request)


# For a route that does slow work.
QueuedJobs = Annotated[Jobs, Depends(in_line)]


@router.get("/api/workshop/starters/{game}.{kind}")
async def starter(request: Request, jobs: QueuedJobs, game: str, kind: str) -> Response:
    box = open_box(game)
    data = await jobs.do(request, lambda: export_set(box, starter_set(box.name), f".{kind}"))
    return Response(data, media_type="application/octet-stream", headers={"Content-Disposition": "attachment"})


@router.post(SETS)
async def upload(
    request: Request,
    jobs: QueuedJobs,
    game: str = "",
    draft: bool = False,
    tab: Annotated[Sequence[str], Query()] = (),
    hidden_rows: bool = False,
) -> Response:
    """The body is the file. With no `game`, its columns tell."""
    received = await Received.of(request.stream())
    read_in = await jobs.do(
        request, lambda: Upload(received, game, draft, Reading(tabs=tuple(tab), hidden_rows=hidden_rows))
    )
    return private({"address": f"{SETS}/{jobs.keep(read_in)}", **describe(read_in)})


def describe(upload: Upload) -> Json:
    box, sheet = upload.box, upload.sheet
    return {
        "game": box
        and {
            "name": box.name,
            "players": list(box.players),
            "default_players": box.read_players(None),
            "options": [describe_option(option) for option in box.options],
        },
        "verdict": verdict(sheet, box),
        "printable": not any(fault.cell for fault in sheet.faults),
        "playable": bool(box) and not sheet.faults,
        "draft_would_play": sheet.only_text_is_at_fault,
        "faults": [asdict(fault) | {"message": without_options(fault.message)} for fault in sheet.faults],
        "notes": list(map(without_options, sheet.notes)),
        "tabs": [{"name": name, "read": is_read} for name, is_read in sheet.tabs.items()],
        "has_hidden_rows": sheet.has_hidden_rows,
        "layouts": list(shipped()),
        "sizes": list(SIZES),
        "cards": [
            {"name": face.name, "text": face.word("text"), "count": face.number("count", 1), "blank": face.draft}
            | {"plays_as": face.word("plays as"), "reads_as": reads_as(face, box.sheet if box else None)}
            for face in sheet.faces
        ],
    }


@router.get(SETS + "/{key}/{number}.svg")
async def face(request: Request, key: str, number: int, appearance: Annotated[Appearance, Query()]) -> Response:
    upload = jobs_of(request).find(key)
    if not 0 <= number < len(upload.sheet.faces):
        raise Refusal(404, "This set has no such card.")
    return await picture(request, lambda: face_svg(upload.sheet.faces[number], appearance.of(upload)))


@router.post(SETS + "/{key}/pdf")
async def pdf(request: Request, jobs: QueuedJobs, key: str, order: PrintOrder) -> Response:
    upload = jobs.find(key)
    if sum(face.number("count", 1) for face in upload.sheet.readable()) > MOST_CARDS_PRINTED:
        raise CardwrightError(f"The limit here is {MOST_CARDS_PRINTED:,} cards. For more, use cardwright print.")

    def make() -> Response:
        from cardwright.printing.paper import Paper, print_pdf

        paper = Paper(order.paper, order.duplex, order.fold)
        printed = print_pdf(upload.read(for_print=True).readable(), order.of(upload), paper)
        warnings = [without_options(warning)[:200] for warning in printed.warnings[:MOST_WARNINGS]]
        if more := len(printed.warnings) - len(warnings):
            warnings.append(f"There are {more} more warnings, which cardwright print shows.")
        return Response(printed.files["cards.pdf"], 200, {"X-Warnings": json.dumps(warnings)}, "application/pdf")

    return await jobs.do(request, make)


@router.post(SETS + "/{key}/table")
async def table(request: Request, key: str, order: TableOrder) -> Json:
    upload, registry = jobs_of(request).find(key), registry_of(request)
    registry.new_tables.spend(address_in(request.scope))
    name, faces = upload.playing().name, upload.sheet.playable()
    return {"id": registry.open_table(name, order.players, order.options, order.bots, faces=faces).id}


@router.post(SETS + "/{key}/report")
async def start_report(jobs: QueuedJobs, key: str, order: ReportOrder) -> Json:
    upload = jobs.find(key)
    game = upload.playing().build(upload.sheet.playable(), order.players, order.options)
    return progress(jobs.start_report(upload, game, order.games))


@router.get(SETS + "/{key}/report")
async def watch_report(request: Request, key: str) -> Json:
    return progress(report_of(request, key))


@router.delete(SETS + "/{key}/report")
async def stop_report(request: Request, key: str) -> Json:
    """It then reports on the games played so far."""
    report = report_of(request, key)
    report.stop.set()
    return progress(report)


@router.get(SETS + "/{key}/report.html")
async def read_report(request: Request, key: str) -> Response:
    if not (html := report_of(request, key).html):
        raise Refusal(404, "The report isn't ready.")
    return HTMLResponse(html, headers={"Content-Security-Policy": REPORT_POLICY})


def report_of(request: Request, key: str) -> Report:
    if not (report := jobs_of(request).find(key).report):
        raise Refusal(404, "No report has been started for this sheet.")
    return report


def progress(report: Report) -> Json:
    return {"running": report.running, "played": report.played, "games": report.games, "problem": report.problem}
