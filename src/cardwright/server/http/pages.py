"""The table's pages. They hold no game state: their scripts get that from the HTTP interface."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from fastapi.templating import Jinja2Templates
from markdown_it import MarkdownIt
from markupsafe import Markup

from cardwright.catalogue.bots import bot_names
from cardwright.catalogue.games import coded_names, working_boxes
from cardwright.engine.errors import CardwrightError
from cardwright.server.http.catalogue import catalogue_of, options_of
from cardwright.server.refusals import Refusal
from cardwright.server.tables.registry import registry_of

WEB = Path(__file__).parents[2] / "web"
NAVIGATION = (("/", "Play"), ("/replay", "Replays"), ("/workshop", "Workshop"), ("/you", "You"))
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}

router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)


class Files(StaticFiles):
    """Python asks the system for content types, and Windows often calls a script plain text, which won't run."""

    def file_response(self, full_path: Any, *arguments: Any, **named: Any) -> Response:
        response = super().file_response(full_path, *arguments, **named)
        if isinstance(response, FileResponse) and (kind := CONTENT_TYPES.get(Path(full_path).suffix.lower())):
            response.headers["Content-Type"] = kind
        return response


def own_layouts() -> list[str]:
    """The games that have a layout of their own."""
    return [box.name for box in working_boxes(coded_names()) if box.file("web/layout.js")]


templates = Jinja2Templates(WEB / "templates")
templates.env.globals.update(navigation=NAVIGATION, layouts=own_layouts, bots=bot_names)


@router.get("/")
def home(request: Request) -> Response:
    return templates.TemplateResponse(request, "home.html", {"covers": catalogue_of(request).covers()})


@router.get("/you")
def you(request: Request) -> Response:
    return templates.TemplateResponse(request, "you.html")


@router.get("/link")
def device_link(request: Request) -> Response:
    return templates.TemplateResponse(request, "link.html")


@router.get("/favicon.ico")
def icon() -> Response:
    return FileResponse(WEB / "static" / "art" / "icon.svg", media_type=CONTENT_TYPES[".svg"])


@router.get("/t/{table_id}")
async def table(request: Request, table_id: str) -> Response:
    return await table_page(request, table_id, "table.html")


@router.get("/t/{table_id}/replay")
async def table_replay(request: Request, table_id: str) -> Response:
    return await table_page(request, table_id, "replay.html")


@router.get("/replay")
def file_replay(request: Request) -> Response:
    return templates.TemplateResponse(request, "replay.html", {"title": "Replays"})


@router.get("/rules/{game}")
def rules(request: Request, game: str, cards: str = "") -> Response:
    """With the id of a table's `cards`, the rules that it plays by, which may since have been edited."""
    registry = registry_of(request)
    try:
        box = registry.services.sets.find(cards).box if cards else registry.box(game)
    except CardwrightError as error:
        return missing(request, str(error))
    except Refusal as refusal:
        return missing(request, refusal.detail, refusal.status_code)
    return templates.TemplateResponse(request, "rules.html", {"box": box, "rules": rendered(box.rules_page())})


async def table_page(request: Request, table_id: str, template: str) -> Response:
    try:
        table = await registry_of(request).find(table_id)
    except Refusal as refusal:
        return missing(request, refusal.detail, refusal.status_code)
    box = table.box
    about = {"id": table_id, "title": box.title, "blurb": box.blurb, "options": options_of(box)}
    return templates.TemplateResponse(request, template, about)


def missing(request: Request, reason: str, status: int = 404) -> Response:
    return templates.TemplateResponse(request, "missing.html", {"reason": reason}, status_code=status)


@lru_cache(maxsize=32)
def rendered(rules: str) -> Markup:
    """Any HTML in the rules stays text, and they load no pictures."""
    return Markup(MarkdownIt("commonmark", {"html": False}).enable("table").disable("image").render(rules))
