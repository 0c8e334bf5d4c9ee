"""The cards that tables play with. Each set is stored once, under a digest of its contents."""

from __future__ import annotations

import threading
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote
from weakref import WeakValueDictionary

import orjson

from cardwright.catalogue.box import Box
from cardwright.catalogue.games import stored_box, stored_rulebook
from cardwright.catalogue.looks import style_at_table
from cardwright.effects.script import ScriptedFace
from cardwright.engine.face import Cell, Face
from cardwright.engine.game import Game
from cardwright.engine.options import OptionValue
from cardwright.faces.style import Style
from cardwright.records.changes import Json
from cardwright.records.saved import faces_from
from cardwright.server.refusals import Refusal
from cardwright.server.storage.database import Store, digest

SETS_IN_MEMORY = 16

# A project's id, and the number of one of its versions.
Origin = tuple[str, int]


@dataclass(eq=False)
class CardSet:
    game: str
    cards: list[dict[str, Cell]]
    pieces: list[dict[str, Cell]]
    faces: Sequence[Face] | None = None
    # Where the game is written as a rulebook, its whole definition. So it is part of the set's digest.
    rulebook: Json | None = None
    # Whose templates, fonts and icons it is drawn with.
    origin: Origin | None = None
    compiling: threading.Lock = field(default_factory=threading.Lock)

    @classmethod
    def of(cls, game: Game, origin: Origin | None = None) -> CardSet:
        rows, count = [face.columns for face in game.faces], len(game.setup.faces)
        return cls(game.name, rows[:count], rows[count:], game.setup.faces, stored_rulebook(game), origin)

    def to_json(self) -> Json:
        more = {name: value for name in ("rulebook", "origin") if (value := getattr(self, name))}
        return {"game": self.game, "cards": self.cards, "pieces": self.pieces, **more}

    @cached_property
    def box(self) -> Box:
        return stored_box(self.game, self.rulebook)

    @cached_property
    def id(self) -> str:
        return digest(orjson.dumps(self.to_json()))

    @property
    def playable(self) -> Sequence[Face]:
        """Compiling a large set takes seconds. In Python 3.11, `cached_property` would make every other set wait."""
        with self.compiling:
            if self.faces is None:
                self.faces = faces_from(self.box, self.cards)
            return self.faces

    @property
    def rows(self) -> list[dict[str, Cell]]:
        """Every face's columns, by its number."""
        return self.cards + self.pieces

    @cached_property
    def style(self) -> Style:
        return style_at_table(self.box, [Face(row) for row in self.rows])

    def to_draw(self, number: int, more: Mapping[str, Cell] | None = None) -> Face:
        """No text is compiled, so a card can be drawn even if today's rules can no longer play it."""
        rows = self.rows
        if not 0 <= number < len(rows):
            raise Refusal(404, f"This set has faces 0 to {len(rows) - 1}.")
        return ScriptedFace({**(more or {}), **rows[number]}, draft=bool(rows[number].get("draft")))


def address_of(set_id: str) -> str:
    return f"/api/sets/{set_id}"


def rules_address(box: Box, set_id: str) -> str:
    """A rulebook's name may by now stand for other rules, or none."""
    return f"/rules/{quote(box.name, safe='')}" + (f"?cards={set_id}" if box.rulebook else "")


class CardSets:
    """Any thread may call it."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.turn = threading.Lock()
        self.recent: OrderedDict[str, CardSet] = OrderedDict()
        # The recent sets, and those of every table in memory.
        self.held: WeakValueDictionary[str, CardSet] = WeakValueDictionary()
        # Tables that play the same game share one Game, and so its bots' tactics.
        self.games: WeakValueDictionary[tuple[str, int, bytes, int], Shared] = WeakValueDictionary()

    def remember(self, card_set: CardSet) -> CardSet:
        set_id = card_set.id
        with self.turn:
            known = self.recent[set_id] = self.held.setdefault(set_id, card_set)
            known.faces = known.faces or card_set.faces
            self.recent.move_to_end(set_id)
            if len(self.recent) > SETS_IN_MEMORY:
                self.recent.popitem(last=False)
        return known

    def keep(self, card_set: CardSet) -> str:
        self.store.save_card_set(card_set.id, card_set.to_json())
        return self.remember(card_set).id

    def find(self, set_id: str) -> CardSet:
        if card_set := self.held.get(set_id):
            return self.remember(card_set)
        if stored := self.store.card_set(set_id):
            return self.remember(CardSet(**stored))
        raise Refusal(404, "There is no such set of cards.")

    def game(self, set_id: str, players: int, options: Mapping[str, OptionValue], revision: int) -> Shared:
        key = (set_id, players, orjson.dumps(options), revision)
        if (shared := self.games.get(key)) is None:
            card_set = self.find(set_id)
            game = card_set.box.build(card_set.playable, players, options, revision)
            shared = self.games[key] = Shared(game, card_set)
        return shared


@dataclass
class Shared:
    """Holds a Game, which when compiled can't be referred to weakly, and keeps its cards in memory."""

    game: Game
    cards: CardSet
