"""The routes that show what there is to play: the games, and their cards."""

import asyncio
import hashlib
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import RULES_FILE, built_in, coded_names, game_names, shipped_rulebooks, working_boxes
from cardwright.engine.errors import CardwrightError
from cardwright.engine.game import Game
from cardwright.engine.options import Option
from cardwright.language.compiler import reading_once
from cardwright.records.changes import Json
from cardwright.rulebooks.page import read_page
from cardwright.server.background import Lane, while_wanted
from cardwright.server.race.windows import has_races
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import CardSet, address_of
from cardwright.server.tables.packed_view import encode
from cardwright.server.tables.registry import Registry, registry_of

SVG = "image/svg+xml"
# A picture opened by itself is a page of ours, so it may load and run nothing.
PICTURE_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"
# The host's own games, those with cards and rules of their own in Python, and the rest.
SHELVES = ("own", "boxed", "more")
DRAWING = Lane("drawing")
LOADING = Lane("loading")

router = APIRouter(prefix="/api")
log = logging.getLogger(__name__)


class Catalogue:
    """Reading a game's rules and cards takes a moment, so it is done when first asked for, off the event loop."""

    def __init__(self, registry: Registry, draw: Callable[[CardSet, int | None], str]) -> None:
        self.registry = registry
        # A set's face by its number, or its back.
        self.draw = draw
        self.described: dict[str, Json] = {}
        self.sets: dict[str, CardSet] = {}
        self.reading = asyncio.Lock()

    def covers(self) -> list[Json]:
        """What can be said of every game without reading its cards or compiling its rulebook."""
        boxes = [*self.registry.own_games.values(), *working_boxes(coded_names())]
        covers = {box.name: self.cover(box) for box in boxes}
        covers |= {name: title_page(name) for name in shipped_rulebooks() if name not in covers}
        return shelved(covers.values())

    async def game(self, name: str) -> Json:
        if name not in self.described:
            async with self.reading:
                if name not in self.described:
                    self.described[name] = await asyncio.to_thread(self.describe, name)
        return self.described[name]

    async def games(self, rulebooks: bool = True) -> list[Json]:
        listing = []
        for name in dict.fromkeys([*self.registry.own_games, *coded_names(), *(game_names() if rulebooks else ())]):
            try:
                listing.append(await self.game(name))
            except Exception:
                log.exception("The game %s can't be loaded, and is left off the list", name)
        return shelved(listing)

    def shelf(self, box: Box) -> str:
        if box.name in self.registry.own_games:
            return "own"
        return "boxed" if box.name in built_in() and box.sheet is not None else "more"

    def cover(self, box: Box) -> Json:
        return {
            "name": box.name,
            "title": box.title,
            "shelf": self.shelf(box),
            "blurb": box.blurb,
            "credit": box.credit,
            "players": list(box.players),
            "min_age": box.min_age,
            "minutes": box.minutes,
            "options": options_of(box),
            "has_lesson": box.lesson is not None,
            "has_ladder": box.ladder is not None,
        }

    def describe(self, name: str) -> Json:
        with reading_once():
            box = self.registry.box(name)
            game = box.build(self.registry.usual_cards(name))
        card_set = CardSet.of(game)
        self.sets[card_set.id] = card_set
        return self.described_with(box, game, card_set)

    def describe_stored(self, name: str, set_id: str) -> Json:
        box, faces = self.registry.cards_for(name, set_id)
        card_set = self.registry.services.sets.find(set_id)
        return {**self.described_with(box, box.build(faces), card_set), "cards": set_id}

    def described_with(self, box: Box, game: Game, card_set: CardSet) -> Json:
        return {
            **self.cover(box),
            "default_players": game.players,
            "bots": self.registry.services.bot_levels,
            "races": has_races(game),
            "brings_decks": game.brings_decks,
            "decks": game.ready_decks,
            "faces": address_of(card_set.id),
            "face_count": len(game.faces),
        }

    async def card_set(self, set_id: str) -> CardSet:
        if set_id not in self.sets:
            with suppress(Refusal):
                return await self.stored(set_id)
            # A page may have been open since before a restart.
            await self.games()
        return self.sets.get(set_id) or await self.stored(set_id)

    async def stored(self, set_id: str) -> CardSet:
        return await LOADING.run(self.registry.services.sets.find, set_id)


def shelved(games: Iterable[Json]) -> list[Json]:
    return sorted(games, key=lambda game: SHELVES.index(game["shelf"]))


@cache
def title_page(name: str) -> Json:
    page = read_page((shipped_rulebooks()[name] / RULES_FILE).read_text(encoding="utf-8"))
    return {"name": name, "title": page.title, "shelf": "more", "blurb": page.blurb}


def options_of(box: Box) -> list[Json]:
    return [describe_option(option) for option in box.options]


def describe_option(option: Option) -> Json:
    low, high = (option.numbers[0], option.numbers[-1]) if option.numbers else (None, None)
    words = {"name": option.name, "about": option.about, "words": option.words}
    for_forms = {"only_if": option.only_if, "alone": option.alone, "is_seat": option.is_seat}
    return {**words, "default": option.default, "min": low, "max": high, **for_forms}


def catalogue_of(request: Request) -> Catalogue:
    catalogue: Catalogue = request.app.state.catalogue
    return catalogue


def cacheable(request: Request, body: bytes, kind: str) -> Response:
    """A set's address changes with its cards, but a new release may draw them anew, so a day is long enough."""
    tag = f'W/"{hashlib.sha256(body).hexdigest()[:24]}"'
    headers = {"ETag": tag, "Cache-Control": "private, max-age=86400", "Content-Security-Policy": PICTURE_POLICY}
    if request.headers.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    return Response(body, media_type=kind, headers=headers)


async def picture(request: Request, draw: Callable[[], str]) -> Response:
    """Fitting a card's text takes a while, and a page asks for dozens at once."""
    return cacheable(request, (await while_wanted(request, DRAWING.run(draw))).encode(), SVG)


@router.get("/games")
async def games(request: Request) -> Any:
    return await catalogue_of(request).games()


@router.get("/games/{name}")
async def game(request: Request, name: str, cards: str = "") -> Any:
    if cards:
        return await LOADING.run(catalogue_of(request).describe_stored, name, cards)
    if name not in registry_of(request).own_games and name not in game_names():
        raise Refusal(404, "There is no such game.")
    return await catalogue_of(request).game(name)


@router.get("/sets/{set_id}")
async def faces(request: Request, set_id: str) -> Response:
    card_set = await catalogue_of(request).card_set(set_id)
    return cacheable(request, await LOADING.run(described, card_set), "application/json")


def described(card_set: CardSet) -> bytes:
    """Each face's columns, without its picture, and with what its text is taken to mean."""
    from cardwright.sheets.rules_text import reads_as

    rows = [{key: cell for key, cell in row.items() if key != "picture"} for row in card_set.rows]
    # Cards that today's rules can't play can still be looked at.
    with suppress(CardwrightError):
        for row, face in zip(rows, card_set.playable, strict=False):
            if meaning := reads_as(face, card_set.box.sheet):
                row["reads_as"] = meaning
    return encode(rows)


@router.get("/sets/{set_id}/back.svg")
async def back(request: Request, set_id: str) -> Response:
    card_set = await catalogue_of(request).card_set(set_id)
    return await picture(request, lambda: catalogue_of(request).draw(card_set, None))


@router.get("/sets/{set_id}/{number}.svg")
async def face(request: Request, set_id: str, number: int) -> Response:
    card_set = await catalogue_of(request).card_set(set_id)
    return await picture(request, lambda: catalogue_of(request).draw(card_set, number))
