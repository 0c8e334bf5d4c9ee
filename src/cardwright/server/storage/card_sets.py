"""The cards that tables play with. Each set is stored once, under a digest of its contents."""

from __future__ import annotations

import hashlib
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakValueDictionary

import orjson

from cardwright.catalogue.games import open_box
from cardwright.effects.program import ScriptedFace
from cardwright.engine.face import Cell, Face
from cardwright.engine.game import Game
from cardwright.engine.options import OptionValue
from cardwright.records.changes import Json
from cardwright.records.saved import faces_from
from cardwright.server.refusals import Refusal
from cardwright.server.storage.database import Store

SETS_IN_MEMORY = 16


@dataclass
class CardSet:
    game: str
    cards: list[dict[str, Cell]]
    pieces: list[dict[str, Cell]]

    @classmethod
    def of(cls, game: Game) -> CardSet:
        rows, count = [face.columns for face in game.faces], len(game.setup.faces)
        card_set = cls(game.name, rows[:count], rows[count:])
        card_set.playable = game.setup.faces
        return card_set

    def to_json(self) -> Json:
        return {"game": self.game, "cards": self.cards, "pieces": self.pieces}

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(orjson.dumps(self.to_json())).hexdigest()[:32]

    @cached_property
    def playable(self) -> Sequence[Face]:
        return faces_from(open_box(self.game), self.cards)

    @property
    def rows(self) -> list[dict[str, Cell]]:
        """Every face's columns, by its number."""
        return self.cards + self.pieces

    def to_draw(self, number: int) -> Face:
        """No text is compiled, so a card can be drawn even if today's rules can no longer play it."""
        rows = self.rows
        if not 0 <= number < len(rows):
            raise Refusal(404, f"This set has faces 0 to {len(rows) - 1}.")
        return ScriptedFace(rows[number], draft=bool(rows[number].get("draft")))


def address_of(set_id: str) -> str:
    return f"/api/sets/{set_id}"


class CardSets:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.recent: OrderedDict[str, CardSet] = OrderedDict()
        # Tables that play the same game share one Game, and so its bots' tactics.
        self.games: WeakValueDictionary[tuple[str, int, bytes], Shared] = WeakValueDictionary()

    def remember(self, card_set: CardSet) -> CardSet:
        card_set = self.recent.setdefault(card_set.id, card_set)
        self.recent.move_to_end(card_set.id)
        if len(self.recent) > SETS_IN_MEMORY:
            self.recent.popitem(last=False)
        return card_set

    def keep(self, card_set: CardSet) -> str:
        self.store.save_card_set(card_set.id, card_set.to_json())
        return self.remember(card_set).id

    def find(self, set_id: str) -> CardSet:
        if set_id in self.recent:
            return self.remember(self.recent[set_id])
        if stored := self.store.card_set(set_id):
            return self.remember(CardSet(**stored))
        raise Refusal(404, "There is no such set of cards.")

    def game(self, set_id: str, players: int, options: Mapping[str, OptionValue]) -> Shared:
        key = (set_id, players, orjson.dumps(options))
        if (shared := self.games.get(key)) is None:
            card_set = self.find(set_id)
            shared = self.games[key] = Shared(open_box(card_set.game).build(card_set.playable, players, options))
        return shared


@dataclass
class Shared:
    """Holds a Game, which when compiled can't be referred to weakly."""

    game: Game
