"""The routes that show what there is to play: the games, and their cards."""

import asyncio
import hashlib
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request, Response

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import built_in, coded_names, game_names
from cardwright.engine.errors import CardwrightError
from cardwright.engine.options import Option
from cardwright.faces.render import back_svg, face_svg
from cardwright.records.changes import Json
from cardwright.server.background import Lane, while_wanted
from cardwright.server.race.windows import has_races
from cardwright.server.refusals import Refusal
from cardwright.server.storage.card_sets import CardSet, address_of
from cardwright.server.tables.payload import encode
from cardwright.server.tables.registry import Registry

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
    """Reading every game's cards takes a moment, so it is done once, off the event loop."""

    def __init__(self, registry: Registry) -> None:
        self.registry = registry
        self.listing: list[Json] = []
        self.described: dict[str, Json] = {}
        self.sets: dict[str, CardSet] = {}
        self.reading = asyncio.Lock()

    async def games(self, rulebooks: bool = True) -> list[Json]:
        """Without the shipped `rulebooks`, the first answer comes sooner."""
        if not self.listing:
            first = await self.read(coded_names())
            if not rulebooks:
                return first
            self.listing = await self.read([*coded_names(), *game_names()])
        return self.listing

    async def read(self, names: list[str]) -> list[Json]:
        listing = []
        for name in dict.fromkeys([*self.registry.own_games, *names]):
            try:
                if name not in self.described:
                    await self.read_once(name)
                listing.append(self.described[name])
            except Exception:
                log.exception("The game %s can't be loaded, and is left off the list", name)
        return sorted(listing, key=lambda game: SHELVES.index(game["shelf"]))

    async def read_once(self, name: str) -> None:
        async with self.reading:
            if name not in self.described:
                self.described[name] = await asyncio.to_thread(self.describe, name)

    def shelf(self, box: Box) -> str:
        if box.name in self.registry.own_games:
            return "own"
        return "boxed" if box.name in built_in() and box.sheet is not None else "more"

    def describe(self, name: str) -> Json:
        box = self.registry.box(name)
        game = box.build(self.registry.usual_cards(name))
        card_set = CardSet.of(game)
        self.sets[card_set.id] = card_set
        return {
            "name": name,
            "title": box.title,
            "shelf": self.shelf(box),
            "blurb": box.blurb,
            "credit": box.credit,
            "players": list(box.players),
            "default_players": game.players,
            "min_age": box.min_age,
            "minutes": box.minutes,
            "options": [describe_option(option) for option in box.options],
            "bots": self.registry.services.bot_levels,
            "races": has_races(game),
            "brings_decks": game.brings_decks,
            "decks": game.ready_decks,
            "has_lesson": box.lesson is not None,
            "has_ladder": box.ladder is not None,
            "faces": address_of(card_set.id),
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
async def games(request: Request, rulebooks: bool = True) -> Any:
    return await catalogue_of(request).games(rulebooks)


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
    return await picture(request, lambda: back_svg(card_set.style))


@router.get("/sets/{set_id}/{number}.svg")
async def face(request: Request, set_id: str, number: int) -> Response:
    card_set = await catalogue_of(request).card_set(set_id)
    return await picture(request, lambda: face_svg(card_set.to_draw(number), card_set.style))
