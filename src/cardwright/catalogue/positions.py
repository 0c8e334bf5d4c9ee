"""Positions: a game laid out from a scenario's `given`, and read back for its `expect`."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Generic, TypeVar

from cardwright.engine.errors import CardwrightError, either, unknown
from cardwright.engine.game import Game
from cardwright.engine.state import State

S = TypeVar("S", bound=State)
T = TypeVar("T", int, bool, str)

GAP = -1
KIND_NAMES = {int: "a whole number", bool: "true or false", str: "a word"}


class Given:
    """Keys such as "p0.hand" with their values. It notes what is asked for, so the rest can be refused."""

    def __init__(self, game: Game, values: Mapping[str, Any], face: int = GAP) -> None:
        self.game = game
        self.values = values
        # Where these are one card's fields, its face; GAP for an empty spot.
        self.face = face
        self.asked: list[str] = []
        self.parts: list[Given] = []

    def has(self, key: str) -> bool:
        self.asked.append(key)
        return key in self.values

    def value(self, key: str, default: T, choices: Sequence[T] = ()) -> T:
        found: T = self.values[key] if self.has(key) else default
        if type(found) is not type(default) or (choices and found not in choices):
            allowed = either(map(str, choices)) or KIND_NAMES[type(default)]
            raise CardwrightError(f"{key} can't be {found!r}. It takes {allowed}.")
        return found

    def cards(self, key: str, gaps: bool = False) -> list[Given]:
        """The cards of a zone in the order written, each with its own fields."""
        written = self.values[key] if self.has(key) else []
        if not isinstance(written, list):
            raise CardwrightError(f"{key} must be a list of cards, not {written!r}.")
        return [self.read_card(card, gaps) for card in written]

    def card(self, key: str) -> Given | None:
        """The card of a place that holds one at most. Like any zone, it may be written as a list."""
        written = self.values[key] if self.has(key) else ""
        if isinstance(written, list):
            if len(written) > 1:
                raise CardwrightError(f"{key} holds one card at most.")
            written = written[0] if written else ""
        return None if written == "" else self.read_card(written, gaps=False)

    def faces(self, key: str, top_first: bool = False) -> list[int]:
        """The faces of a zone whose cards have no fields, in the engine's order: top last."""
        faces = [card.face for card in self.cards(key)]
        return faces[::-1] if top_first else faces

    def read_card(self, written: object, gaps: bool) -> Given:
        fields = dict(written) if isinstance(written, dict) else {"card": written}
        name = fields.pop("card", "")
        names = [face.name for face in self.game.faces]
        if name not in names and not (gaps and name == ""):
            raise unknown("card", name, names)
        self.parts.append(Given(self.game, fields, names.index(name) if name else GAP))
        return self.parts[-1]

    def refuse_the_rest(self) -> None:
        for key in self.values:
            if key not in self.asked:
                raise unknown("key", key, dict.fromkeys(self.asked))
        for part in self.parts:
            part.refuse_the_rest()


class Positions(Generic[S]):
    """A game's position keys, in both directions."""

    # The zones whose order counts, without their seat: "deck" stands for "p0.deck" too.
    ordered: frozenset[str] = frozenset()
    # The zones whose empty places are compared only if a scenario writes one.
    spaced: frozenset[str] = frozenset()

    def arrange(self, state: S, turn: int, given: Given) -> None:
        """Lay out an empty state as given, with `turn` about to decide."""
        raise NotImplementedError

    def describe(self, state: S) -> dict[str, Any]:
        """Every key's value. A card is {"card": NAME} with all its fields, and a zone is a list of cards."""
        raise NotImplementedError

    def lay(self, state: S, given: Given, names: Collection[str]) -> None:
        """Fill the zones of these names, whose cards have no fields. One that is `ordered` is written top first."""
        for number, zone in enumerate(state.game.zones):
            if zone.name in names:
                state.add_cards(number, given.faces(zone.key, top_first=zone.name in self.ordered))

    def listed(self, state: S, names: Collection[str]) -> dict[str, Any]:
        """The zones of these names, as `lay` takes them."""
        zones = (each for each in enumerate(state.game.zones) if each[1].name in names)
        return {zone.key: listing(state, number, zone.name in self.ordered) for number, zone in zones}


def listing(state: State, zone: int, top_first: bool = False) -> list[dict[str, Any]]:
    """A zone as `describe` gives it, with each card's public facts as its fields."""
    cards = state.zones[zone][::-1] if top_first else state.zones[zone]
    return [{"card": state.name_of(card), **state.game.narrator.card_facts(state, card)} for card in cards]
