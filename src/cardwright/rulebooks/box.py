"""A definition as a box, which is all that the rest of Cardwright needs of a game."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardwright.catalogue.box import Box
from cardwright.engine.errors import CardwrightError
from cardwright.engine.face import Face
from cardwright.engine.game import Game, Setup
from cardwright.engine.options import Option, max_turns
from cardwright.faces.playing_cards import PLAYING_CARDS
from cardwright.rulebooks import limits
from cardwright.rulebooks.columns import (
    SELDOM_READ,
    SUITS,
    UNREAD,
    Columns,
    is_among,
    pack_columns,
    pack_faces,
    sheet_columns,
)
from cardwright.rulebooks.compiler import Compiler
from cardwright.rulebooks.definition import Definition
from cardwright.rulebooks.faults import Fault, refuse
from cardwright.rulebooks.narrator import RulebookNarrator
from cardwright.rulebooks.page import PIECES, Page, read_page
from cardwright.rulebooks.phrases.words import Words
from cardwright.rulebooks.pieces import Pieces
from cardwright.rulebooks.pieces_reader import read_pieces, uses_a_pack
from cardwright.rulebooks.play.rules import Rules
from cardwright.rulebooks.play.state import RulebookGame
from cardwright.rulebooks.positions import RulebookPositions
from cardwright.sheets.columns import Column, SheetFormat
from cardwright.sheets.layout import COUNT
from cardwright.sheets.sheet import read_rows

SHIPPED = Path(__file__).with_name("games")
NUMBERS = range(-limits.LARGEST_NUMBER, limits.LARGEST_NUMBER + 1)


@dataclass(frozen=True)
class Rulebook:
    """A definition that has been read, with no faults."""

    page: Page
    pieces: Pieces
    rules: Rules
    faces: list[Face]
    sheet: SheetFormat | None


@dataclass(frozen=True)
class Maker:
    """Builds the game. Unlike a closure, it pickles."""

    definition: Definition

    def __call__(self, setup: Setup) -> Game:
        book = read_rulebook(self.definition)
        return RulebookGame(setup, book.rules, book.pieces.columns.tables_of(setup.faces), self)


@lru_cache(maxsize=64)
def box_of(definition: Definition) -> Box:
    """Raises RulebookError, with every fault and its line."""
    book = read_rulebook(definition)
    players, page = book.pieces.players, book.page
    if book.pieces.teams:
        players = range(max(4, players[0] + players[0] % 2), players[-1] + 1, 2)
    first = Option("first", "random", "Who goes first", words=("random",), numbers=range(players[-1]), is_seat=True)
    variants: list[dict[str, Any]] = [{it.name: not it.default} for it in book.pieces.options if not it.numbers]
    return Box(
        name=page.slug,
        title=page.title,
        blurb=page.blurb,
        players=players,
        options=(*book.pieces.options, first, max_turns(2000)),
        game=Maker(definition),
        narrator=RulebookNarrator(),
        cards=book.faces,
        sheet=book.sheet,
        style=PLAYING_CARDS if book.pieces.packs else None,
        positions=RulebookPositions(book.rules),
        variants=({}, *variants),
    )


def compiler_for(definition: Definition, faults: list[Fault]) -> Compiler:
    """Raises RulebookError if the page or its pieces have faults, since nothing else can then be read."""
    page = read_page(definition.rules)
    pieces = read_pieces(page, columns_for(page, definition), faults)
    if pieces.teams and pieces.players and pieces.players[-1] // 2 * 2 < max(4, pieces.players[0]):
        faults.append(Fault(page.sections[PIECES].line, "Partners need an even number of players, and 4 at least."))
    refuse(faults)
    return Compiler(page, pieces, faults)


@lru_cache(maxsize=64)
def read_rulebook(definition: Definition) -> Rulebook:
    faults = list[Fault]()
    compiler = compiler_for(definition, faults)
    page, pieces, rules = compiler.page, compiler.pieces, compiler.compile()
    sheet = None if pieces.packs else format_of(definition, pieces.columns, compiler.words)
    faces = faces_in(definition, sheet, faults) if sheet else pack_for(pieces)
    if not faults:
        faults += [Fault(0, reason, card="The cards") for reason in check_set(faces)]
    refuse(faults)
    return Rulebook(page, pieces, rules, faces, sheet)


def columns_for(page: Page, definition: Definition) -> Columns:
    line = page.sections[PIECES].line
    if uses_a_pack(page):
        if definition.cards:
            refuse([Fault(line, "The game has both a standard pack and a card sheet. Keep one.")])
        return pack_columns()
    if not definition.cards:
        refuse(
            [Fault(line, "There is no card sheet beside it. Add cards.csv, or name a pack here.", "A standard pack.")]
        )
    if len(definition.cards) > limits.MOST_FACES:
        refuse([Fault(0, f"A game may have {limits.MOST_FACES} different cards at most.", card="The cards")])
    texts = [item.text for section in page.sections.values() for item in section.items]
    return sheet_columns(definition.cards, " ".join([*texts, *(str(it.get("text") or "") for it in definition.cards)]))


def format_of(definition: Definition, columns: Columns, words: Words) -> SheetFormat:
    numeric = {column.name for column in columns.stats if not column.words}
    unread = UNREAD | SELDOM_READ - numeric
    names = dict.fromkeys(name for row in definition.cards for name in row if name not in unread)
    own = [Column(name, numbers=NUMBERS if name in numeric else None, lower=name == "type") for name in names]
    return SheetFormat((*own, COUNT), words, check_set=check_set)


def faces_in(definition: Definition, expected: SheetFormat, faults: list[Fault]) -> list[Face]:
    try:
        sheet = read_rows(definition.cards, expected)
    except CardwrightError as error:
        faults.append(Fault(0, str(error), card="The cards"))
        return []
    for it in sheet.faults:
        faults.append(Fault(0, it.message, it.suggestion, it.cell.replace("a stored card", it.card or "a card")))
    return list(sheet.faces)


def check_set(faces: Any) -> list[str]:
    count, names = sum(face.number("count", 1) for face in faces), [face.name.casefold() for face in faces]
    if not 0 < count <= limits.MOST_CARDS or len(faces) > limits.MOST_FACES:
        return [f"A game has from 1 to {limits.MOST_CARDS:,} cards, of {limits.MOST_FACES} kinds at most."]
    return [f"Two cards are called {it.name}." for at, it in enumerate(faces) if names.index(names[at]) != at]


def pack_for(pieces: Pieces) -> list[Face]:
    faces = pack_faces(pieces.packs, pieces.jokers)
    for kinds, only in pieces.filters:
        faces = [face for face in faces if is_among(pieces.columns.words_of(face), kinds) == only]
    columns = pieces.columns
    # A hand is shown in the order of its faces.
    ranks = {face.name: columns.value(columns.stats[0], columns.words_of(face)) for face in faces}
    return sorted(faces, key=lambda face: ([*SUITS, ""].index(face.word("suit")), ranks[face.name]))
