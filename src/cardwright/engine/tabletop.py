"""The cards on the table: where each lies, what it is, and who knows that.

A card's number is public, like a mark on its back. A shuffle moves faces between numbers, so no number can
be followed through one. That leaves two secrets in a whole state, `face` and `rng`. Whatever else a game
keeps must be common knowledge.
"""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from cardwright.engine.components import Components
from cardwright.engine.events import CHANCE, REVEAL, Event, Glimpse
from cardwright.engine.face import Face
from cardwright.engine.rng import seeded
from cardwright.engine.zones import EVERYONE, NO_CARD, NO_SEAT, NOBODY, Card, is_among

# Stands for a face that a bot may not see. It indexes no table, so a peek fails loudly.
HIDDEN: Final = 1 << 20
NO_FACES: Final[list[int]] = []


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Tabletop:
    def __init__(self, game: Components, seed: int) -> None:
        self.game = game
        self.rng = seeded(seed)
        self.zones: list[list[Card]] = [[] for _ in game.zones]
        self.where: list[int] = []
        self.known: list[int] = []
        self.ruled_out: list[int] = []
        # It changes seldom, so clones share it: replace it, never write into it.
        self.face: list[int] = []
        # The same list, for as long as no clone shares it. Only a shuffle writes into that.
        self.unshared_face = NO_FACES
        self.events: list[Event] | None = None

    def printed(self, card: Card) -> Face:
        return self.game.faces[self.face[card]]

    def name_of(self, card: Card) -> str:
        return self.printed(card).name

    def top(self, zone: int) -> Card:
        cards = self.zones[zone]
        return cards[-1] if cards else NO_CARD

    def find(self, zone: int, face: int) -> Card:
        """The first card in `zone` with this face, or NO_CARD."""
        faces = self.face
        for card in self.zones[zone]:
            if faces[card] == face:
                return card
        return NO_CARD

    def add_cards(self, zone: int, faces: list[int]) -> None:
        """Bring new cards into the game, the last on top."""
        first, count = len(self.face), len(faces)
        cards = self.zones[zone]
        for card in range(first, first + count):
            cards.append(card)
        self.where.extend([zone] * count)
        self.known.extend([self.game.audiences[zone]] * count)
        self.face = self.face + faces
        self.ruled_out = self.ruled_out + [0] * count

    def add_card(self, zone: int, face: int) -> Card:
        self.add_cards(zone, [face])
        return len(self.face) - 1

    def move(self, card: Card, zone: int) -> None:
        """Put a card on top of a zone. Whoever knew it still does."""
        self.lift(card)
        self.zones[zone].append(card)
        self.arrive(card, zone)

    def move_all(self, source: int, zone: int) -> None:
        """Put one zone's cards on top of another's, in their order."""
        cards = self.zones[source]
        self.zones[source] = []
        self.zones[zone].extend(cards)
        # Cards that everyone could already see have nothing left to show.
        public = self.game.audiences[source] == EVERYONE
        for card in cards:
            if public:
                self.where[card] = zone
            else:
                self.arrive(card, zone)

    def take_top(self, source: int, zone: int) -> Card:
        """Move the top card of `source`, and return it; NO_CARD if there is none."""
        if not self.zones[source]:
            return NO_CARD
        card = self.zones[source].pop()
        self.zones[zone].append(card)
        self.arrive(card, zone)
        return card

    def take_face(self, source: int, face: int, zone: int) -> Card:
        """Move a card with this face, which `source` must hold, and return it. The last card fills its place."""
        cards, faces = self.zones[source], self.face
        card = cards.pop()
        if faces[card] != face:
            for at, other in enumerate(cards):
                if faces[other] == face:
                    cards[at], card = card, other
                    break
        self.zones[zone].append(card)
        self.arrive(card, zone)
        return card

    @final
    def lift(self, card: Card) -> None:
        cards = self.zones[self.where[card]]
        at = len(cards) - 1
        while cards[at] != card:
            at -= 1
        cards.pop(at)

    def arrive(self, card: Card, zone: int) -> None:
        self.where[card] = zone
        audience = self.game.audiences[zone]
        if audience != NOBODY:
            self.reveal(card, audience)

    def shuffle(self, zone: int) -> None:
        """Mix a zone, so that nobody knows which of its cards is which."""
        cards = self.zones[zone]
        # As objects, the ints change lists without being unpacked and packed again.
        face: list[Any] = self.face if self.face is self.unshared_face else self.face.copy()
        known: list[Any] = self.known
        audience: object = self.game.audiences[zone]
        mixed = [face[card] for card in cards]
        self.rng.shuffle(mixed)
        cards.sort()
        for at, card in enumerate(cards):
            face[card], known[card] = mixed[at], audience
        if self.game.sorts:
            for card in cards:
                self.ruled_out[card] = 0
        self.face = self.unshared_face = face
        self.tell(CHANCE, "")

    def roll(self, sides: int) -> int:
        """A random number from 0 to `sides` - 1."""
        self.tell(CHANCE, "")
        return self.rng.below(sides)

    @final
    def knows(self, viewer: int, card: Card) -> bool:
        return is_among(viewer, self.known[card])

    def reveal(self, card: Card, audience: int = EVERYONE) -> None:
        before = self.known[card]
        if before | audience != before:
            self.known[card] = before | audience
            if self.events is not None:
                self.tell(REVEAL, "")

    def rule_out(self, cards: list[Card], sorts: int) -> None:
        """Play has shown everyone that none of these cards is of these sorts."""
        learned = False
        for card in cards:
            before = self.ruled_out[card]
            if before | sorts != before and self.known[card] != EVERYONE:
                self.ruled_out[card] = before | sorts
                learned = True
        if learned:
            self.tell(REVEAL, "")

    def tell(
        self,
        kind: str,
        template: str,
        seat: int = NO_SEAT,
        card: Card = NO_CARD,
        other: Card = NO_CARD,
        amount: int = 0,
        to: int = NO_SEAT,
        word: str = "",
    ) -> None:
        """Report an event, if anyone is listening. Pass a constant template, so that playouts build no text."""
        if self.events is not None:
            self.add_event(kind, template, seat, card, other, amount, to, word)

    @final
    def add_event(
        self, kind: str, text: str, seat: int, card: Card, other: Card, amount: int, to: int, word: str
    ) -> None:
        """Apart from `tell`, so that little of that is compiled into each of its callers."""
        assert self.events is not None
        cards = [self.glimpse(each) for each in (card, other) if each != NO_CARD]
        self.events.append(Event(kind, text, seat, to, cards, amount, word))

    def glimpse(self, card: Card) -> Glimpse:
        return Glimpse(card, self.face[card], self.name_of(card), self.known[card])
