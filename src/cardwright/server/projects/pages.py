"""The Workshop's pages: the list of projects, the studio, the language guide, and a playtest's front door."""

from collections.abc import Iterator

from fastapi import APIRouter, Request, Response

from cardwright.catalogue.games import open_box, shipped_rulebooks, starter_set
from cardwright.catalogue.sets import format_of, sheet_formats
from cardwright.faces.placing import PLACES
from cardwright.faces.sizes import SIZES
from cardwright.faces.templates.layouts import shipped
from cardwright.language.reference import reference
from cardwright.rulebooks.page import HEADINGS
from cardwright.server.http.catalogue import title_page
from cardwright.server.http.pages import missing, rendered, templates
from cardwright.server.http.password import CHALLENGE, password_of
from cardwright.server.projects.playing import linked
from cardwright.server.projects.rulebook import shipped_pages
from cardwright.server.projects.snapshot import Snapshot
from cardwright.server.projects.studio import READING, opened, studio_of
from cardwright.server.refusals import Refusal

router = APIRouter(include_in_schema=False)


def page(request: Request, template: str, **context: object) -> Response:
    if not password_of(request).admits(request):
        return templates.TemplateResponse(request, "locked.html", status_code=401, headers=CHALLENGE)
    choices = {
        "games": {name: open_box(name).title for name in sheet_formats()},
        "rulebooks": {name: title_page(name)["title"] for name in shipped_rulebooks()},
        "layouts": list(shipped()),
        "sizes": list(SIZES),
        "places": PLACES,
    }
    return templates.TemplateResponse(request, template, {"choices": choices, **context})


@router.get("/workshop")
def workshop(request: Request) -> Response:
    return page(request, "workshop.html")


@router.get("/workshop/{project_id}")
async def studio(request: Request) -> Response:
    try:
        return page(request, "studio.html", project=await opened(request))
    except Refusal as refusal:
        return missing(request, refusal.detail, refusal.status_code)


@router.get("/workshop/{project_id}/guide")
async def guide(request: Request) -> Response:
    try:
        project = await opened(request)
        return await READING.run(lambda: page(request, "guide.html", **guide_to(studio_of(request).snapshot(project))))
    except Refusal as refusal:
        return missing(request, refusal.detail, refusal.status_code)


def guide_to(snapshot: Snapshot) -> dict[str, object]:
    """All of it comes from the game's own words and cards, so it can't fall behind them."""
    document = snapshot.document
    if document.kind == "rulebook":
        words, title = snapshot.words, "Writing a rulebook"
        items = {name: [item.text for page in shipped_pages() for item in page.items(name)] for name in HEADINGS}
        examples = {name: sorted(set(texts)) for name, texts in items.items() if texts}
    elif document.has_game:
        box = open_box(document.game)
        words, title, examples = format_of(box).vocabulary, f"Card text in {box.title}", dict(by_type(document.game))
    else:
        words, title, examples = None, "Text on printed cards", {}
    listing = rendered(reference(words)) if words else ""
    return {"title": title, "kind": document.kind, "examples": examples, "reference": listing}


def by_type(game: str) -> Iterator[tuple[str, list[str]]]:
    faces = [face for face in starter_set(game) if face.word("text")]
    for kind in dict.fromkeys(face.word("type") for face in faces):
        texts = {face.word("text") for face in faces if face.word("type") == kind}
        yield f"{kind.capitalize()} cards".strip().capitalize(), sorted(texts)


@router.get("/p/{link}")
async def playtest(request: Request, link: str) -> Response:
    try:
        project = linked(studio_of(request), link)
    except Refusal as refusal:
        return missing(request, refusal.detail)
    return templates.TemplateResponse(request, "playtest.html", {"title": project.title, "link": link})
