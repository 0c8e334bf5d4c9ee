"""The deck builder's page, and the route that judges a deck. The browser keeps the decks."""

from fastapi import APIRouter, Request, Response

from cardwright.catalogue.collecting import deck_faults
from cardwright.engine.errors import CardwrightError
from cardwright.engine.game import Game
from cardwright.engine.narrator import loosely
from cardwright.records.changes import Json
from cardwright.server.http.pages import missing, templates
from cardwright.server.http.routes import Body
from cardwright.server.refusals import Refusal
from cardwright.server.tables.packed_view import encode
from cardwright.server.tables.registry import registry_of
from cardwright.sheets.decklist import MOST_CARDS, read_decklist, write_decklist

router = APIRouter()


class Draft(Body):
    """Card names, or the text of a plain list."""

    deck: list[str] | str


def game_with_decks(request: Request, name: str, cards: str) -> Game:
    try:
        box, faces = registry_of(request).cards_for(name, cards)
    except CardwrightError as error:
        raise Refusal(404, str(error)) from error
    game = box.build(faces)
    if not game.brings_decks:
        raise Refusal(404, f"Players bring no decks of their own to {box.title}.")
    return game


@router.get("/decks/{game}", include_in_schema=False)
def builder(request: Request, game: str, cards: str = "") -> Response:
    try:
        game_with_decks(request, game, cards)
    except Refusal as refusal:
        return missing(request, refusal.detail)
    return templates.TemplateResponse(request, "decks.html", {"box": registry_of(request).box(game)})


@router.post("/api/games/{game}/deck")
def check(request: Request, game: str, draft: Draft, cards: str = "") -> Response:
    return Response(encode(judge(game_with_decks(request, game, cards), draft.deck)), media_type="application/json")


def judge(game: Game, deck: list[str] | str, owned: list[str] | None = None) -> Json:
    """The deck's cards as the set spells them, the same as a plain list, and every reason that it is illegal."""
    spelt = {loosely(face.name): face.name for face in game.faces}
    names = read_decklist(deck, spelt.values()) if isinstance(deck, str) else deck
    if len(names) > MOST_CARDS:
        raise CardwrightError(f"That is more than {MOST_CARDS} cards, which no deck holds.")
    # JSON can spell half a character, which can't be sent back.
    cards = [spelt.get(loosely(name), name.encode(errors="replace").decode()) for name in names]
    return {"cards": cards, "list": write_decklist(cards), "faults": deck_faults(game, cards, owned)}
