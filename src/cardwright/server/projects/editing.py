"""The routes that answer the editor as a designer types, and that measure and print a project."""

import json
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from math import inf
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from cardwright.engine.errors import CardwrightError
from cardwright.language.haste import within
from cardwright.rulebooks.box import read_rulebook
from cardwright.rulebooks.mending import check_page
from cardwright.server.background import while_wanted
from cardwright.server.http.catalogue import picture
from cardwright.server.http.password import NEEDS_PASSWORD
from cardwright.server.projects import checking, keystrokes, rulebook
from cardwright.server.projects.document import Card
from cardwright.server.projects.files import starter_rows
from cardwright.server.projects.printing import PrintOrder, job_for, preview, printed_file
from cardwright.server.projects.routes import Number, answer
from cardwright.server.projects.runs import Outcome, Run, RunKind
from cardwright.server.projects.studio import READING, TYPING, Opened, studio_of
from cardwright.server.workshop.jobs import FEWEST_GAMES, MOST_GAMES, WORKING, without_options
from cardwright.server.workshop.routes import REPORT_POLICY, QueuedJobs
from cardwright.sheets.limits import MOST_COLUMNS

router = APIRouter(prefix="/api/projects/{project_id}", include_in_schema=False, dependencies=[NEEDS_PASSWORD])

Text = Annotated[str, Field(max_length=100_000)]


class TypedCard(BaseModel):
    """A card as the page has it, which may not be saved yet."""

    id: Text
    cells: dict[Text, Text]
    columns: Annotated[list[Text], Field(max_length=MOST_COLUMNS)]
    # Its text up to the caret, if that is to be completed.
    typed: Text | None = None

    @property
    def card(self) -> Card:
        return Card(self.id, self.cells)


class TypedRules(BaseModel):
    rules: Text
    typed: Text | None = None


class RunOrder(BaseModel):
    kind: RunKind = "report"
    games: Annotated[int, Field(ge=FEWEST_GAMES, le=MOST_GAMES)] = 20_000
    focus: list[str] = []
    players: int | None = None
    options: dict[str, Any] = {}


@router.get("/check")
async def check(request: Request, project: Opened) -> Response:
    snapshot = partial(studio_of(request).snapshot, project)
    return answer(await while_wanted(request, READING.run(lambda: checking.check(snapshot()))))


@router.post("/card")
async def check_card(request: Request, project: Opened, body: TypedCard, paused: bool = False) -> Response:
    """Once typing has `paused`, there is time to try every rewrite, and to look for mends."""

    def work() -> object:
        snapshot = studio_of(request).snapshot(project)
        if paused:
            return keystrokes.check_card(snapshot, body.columns, body.card, mends=True)
        return keystrokes.check_keystroke(snapshot, body.columns, body.card, body.typed)

    return answer(await while_wanted(request, (READING if paused else TYPING).run(work)))


@router.get("/mends")
async def mend_all(request: Request, project: Opened) -> Response:
    snapshot = partial(studio_of(request).snapshot, project)
    return answer(await while_wanted(request, READING.run(lambda: checking.mendable(snapshot()))))


@router.post("/face")
async def live_face(request: Request, project: Opened, body: TypedCard) -> Response:
    snapshot = partial(studio_of(request).snapshot, project)
    return await picture(request, lambda: keystrokes.draw(snapshot(), body.columns, body.card))


@router.get("/cards/{card_id}.svg")
async def saved_face(request: Request, project: Opened, card_id: str) -> Response:
    def draw() -> str:
        snapshot = studio_of(request).snapshot(project)
        return keystrokes.draw(snapshot, snapshot.document.columns, snapshot.document.card(card_id))

    return await picture(request, draw)


@router.get("/starter")
def starter(project: Opened) -> Response:
    return answer(starter_rows(project.game).cells if project.game else [])


@router.post("/rules")
async def check_rules(request: Request, project: Opened, body: TypedRules, paused: bool = False) -> Response:
    def work() -> object:
        snapshot = studio_of(request).snapshot(project)
        with nullcontext() if paused else within(inf):
            found = checking.rule_problems(snapshot, body.rules, read_rulebook if paused else check_page)
            offered = rulebook.complete_rule(snapshot, body.typed) if body.typed else []
        return {"problems": [each for each in found if not each.card], "completions": offered}

    return answer(await while_wanted(request, (READING if paused else TYPING).run(work)))


@router.get("/sample")
async def sample(request: Request, project: Opened, seed: Number = 0, players: int | None = None) -> Response:
    def work() -> object:
        if not (box := studio_of(request).snapshot(project).box) or not box.rulebook:
            raise CardwrightError("A sample game is played once the rules have no faults.")
        return rulebook.sample_game(box, players if players in box.players else None, seed)

    return answer(await while_wanted(request, READING.run(work)))


@router.get("/runs")
async def runs(request: Request, project: Opened) -> Response:
    return answer(studio_of(request).runs.finished(project.id))


@router.post("/runs")
async def start_run(request: Request, project: Opened, jobs: QueuedJobs, order: RunOrder) -> Response:
    studio = studio_of(request)

    def prepare() -> tuple[int, Callable[[Run], Outcome]]:
        from cardwright.server.projects import measuring

        snapshot = studio.snapshot(project)
        box, faces = snapshot.playing()
        game = box.build(faces, order.players, order.options)
        game.faces_named(order.focus)
        work = measuring.report if order.kind == "report" else measuring.tuning
        return snapshot.number, partial(work, game, order.focus, order.games)

    version, work = await READING.run(prepare)
    studio.runs.start(run := Run(project.id, order.kind, version, order.games if order.kind == "report" else 0), work)
    return answer(run.progress())


@router.delete("/runs")
async def stop_run(request: Request, project: Opened) -> Response:
    studio_of(request).runs.stop(project.id)
    return answer(studio_of(request).runs.progress(project.id))


@router.get("/runs/{run_id}.html")
def read_report(request: Request, project: Opened, run_id: str) -> Response:
    html = studio_of(request).runs.html(project.id, run_id)
    return HTMLResponse(html, headers={"Content-Security-Policy": REPORT_POLICY})


def printing(request: Request, project: Opened, order: PrintOrder, is_preview: bool) -> Response:
    studio = studio_of(request)
    snapshot = studio.snapshot(project)
    try:
        job = job_for(snapshot, order, studio.snapshot(project, order.since) if order.which == "changed" else None)
        if is_preview:
            return answer(preview(job, order))
        data, warnings = printed_file(snapshot, job, order)
    except CardwrightError as error:
        raise CardwrightError(without_options(str(error))) from None
    kind = "application/pdf" if data.startswith(b"%PDF") else "application/zip"
    return Response(data, 200, {"X-Warnings": json.dumps(warnings)}, kind)


@router.post("/preview")
async def show_sheet(request: Request, project: Opened, order: PrintOrder) -> Response:
    """In the same lane as printing, since two threads can't both use PDFium."""
    return await while_wanted(request, WORKING.run(printing, request, project, order, True))


@router.post("/print")
async def print_cards(request: Request, project: Opened, jobs: QueuedJobs, order: PrintOrder) -> Response:
    return await jobs.do(request, partial(printing, request, project, order, False))
