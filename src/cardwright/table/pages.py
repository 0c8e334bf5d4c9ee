"""The table's pages. They hold no game state: their scripts get that from the HTTP interface."""

import sys
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse, Response
from fastapi.templating import Jinja2Templates
from markdown_it import MarkdownIt
from markupsafe import Markup

from cardwright.engine.errors import CardwrightError
from cardwright.games.box import Box
from cardwright.games.roster import bot_names
from cardwright.games.shelf import open_box
from cardwright.table.hall import hall_of
from cardwright.table.refusals import Refusal

WEB = Path(__file__).parent.parent / "web"
NAVIGATION = (("/", "Play"), ("/replay", "Replays"), ("/workshop", "Workshop"))

router = APIRouter(default_response_class=HTMLResponse, include_in_schema=False)


def own_layouts() -> list[str]:
    """The games that have a layout of their own."""
    return sorted(path.stem for path in (WEB / "static" / "layouts").glob("*.js"))


templates = Jinja2Templates(WEB / "templates")
templates.env.globals.update(navigation=NAVIGATION, layouts=own_layouts, bots=bot_names)


@router.get("/")
def home(request: Request) -> Response:
    return templates.TemplateResponse(request, "home.html")


@router.get("/favicon.ico")
def icon() -> Response:
    return FileResponse(WEB / "static" / "art" / "icon.svg")


@router.get("/t/{table_id}")
async def table(request: Request, table_id: str) -> Response:
    return table_page(request, table_id, "table.html")


@router.get("/t/{table_id}/replay")
async def table_replay(request: Request, table_id: str) -> Response:
    return table_page(request, table_id, "replay.html")


@router.get("/replay")
def file_replay(request: Request) -> Response:
    return templates.TemplateResponse(request, "replay.html", {"title": "Replays"})


@router.get("/rules/{game}")
def rules(request: Request, game: str) -> Response:
    try:
        box = open_box(game)
    except CardwrightError as error:
        return missing(request, str(error))
    return templates.TemplateResponse(request, "rules.html", {"box": box, "rules": rules_of(game)})


def table_page(request: Request, table_id: str, template: str) -> Response:
    try:
        box = open_box(hall_of(request).find(table_id).plan.game)
    except Refusal as refusal:
        return missing(request, refusal.detail, refusal.status_code)
    return templates.TemplateResponse(request, template, {"id": table_id, "title": box.title, "blurb": box.blurb})


def missing(request: Request, reason: str, status: int = 404) -> Response:
    return templates.TemplateResponse(request, "missing.html", {"reason": reason}, status_code=status)


@cache
def rules_of(game: str) -> Markup | None:
    """The game's rules.md as HTML. Any HTML in the file itself stays text."""
    path = rules_path(open_box(game))
    if path is None or not path.is_file():
        return None
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    return Markup(markdown.render(path.read_text(encoding="utf-8")))


def rules_path(box: Box) -> Path | None:
    """A game's rules.md lies beside the module that defines its game."""
    name = box.game.__module__
    # A compiled module's own `__file__` may not be where it lies, so its package is asked first.
    for module in (name, name.rpartition(".")[0]):
        if folders := getattr(sys.modules.get(module), "__path__", None):
            return Path(folders[0], "rules.md")
    alone = getattr(sys.modules.get(name), "__file__", None)
    return Path(alone).with_name("rules.md") if alone else None
