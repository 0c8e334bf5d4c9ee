"""What happened, kept as data. Each viewer's account is built from what that viewer knew at the time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardwright.engine.zones import NO_SEAT, SPECTATOR, Card, is_among

# The engine's own kinds. They have no text, and mark a move that can't be taken back.
REVEAL: Final = "reveal"
CHANCE: Final = "chance"
# The rules have gone by cards that stay hidden.
VERDICT: Final = "verdict"


@mypyc_attr(serializable=True)
class Glimpse:
    """A card as it was when something happened to it."""

    def __init__(self, card: Card, face: int, name: str, audience: int) -> None:
        self.card = card
        self.face = face
        self.name = name
        self.audience = audience

    def seen_by(self, viewer: int) -> dict[str, Any]:
        if is_among(viewer, self.audience):
            return {"id": self.card, "face": self.face, "name": self.name}
        return {"id": self.card}


@mypyc_attr(serializable=True)
class Event:
    """One thing that happened.

    `template` is a sentence in the past tense, so that it reads well with a name or with "You". It may
    use {seat}, {to}, {card}, {other}, {amount} and {word}. Only the cards can be secret.
    """

    def __init__(
        self, kind: str, template: str, seat: int, to: int, cards: list[Glimpse], amount: int, word: str
    ) -> None:
        self.kind = kind
        self.template = template
        self.seat = seat
        self.to = to
        self.cards = cards
        self.amount = amount
        self.word = word

    @property
    def irreversible(self) -> bool:
        """Whether someone learned something, or randomness was used."""
        return self.kind in (REVEAL, CHANCE, VERDICT)

    def view(self, seat: int | None) -> dict[str, Any]:
        """The event as `seat` saw it, ready for JSON. None is a spectator."""
        viewer = SPECTATOR if seat is None else seat
        return {
            "kind": self.kind,
            "template": self.template,
            "seat": None if self.seat == NO_SEAT else self.seat,
            "to": None if self.to == NO_SEAT else self.to,
            "cards": [card.seen_by(viewer) for card in self.cards],
            "amount": self.amount,
            "word": self.word,
        }

    def text(self, seat: int | None, names: Sequence[str] = ()) -> str:
        """The event in plain words as `seat` saw it; empty if there is nothing to say."""
        return narrate(self.view(seat), names)


def narrate(seen: dict[str, Any], names: Sequence[str] = ()) -> str:
    """Put an event's view into words. Seats without a name are p0, p1 and so on."""
    cards = [card.get("name", "a card") for card in seen["cards"]] + ["a card", "a card"]
    template: str = seen["template"]
    sentence = template.format(
        seat=seat_name(seen["seat"], names),
        to=seat_name(seen["to"], names),
        card=cards[0],
        other=cards[1],
        amount=seen["amount"],
        word=seen["word"],
    )
    return "A" + sentence[1:] if sentence.startswith("a card") else sentence


def seat_name(seat: int | None, names: Sequence[str]) -> str:
    if seat is None:
        return "nobody"
    return names[seat] if seat < len(names) else f"p{seat}"
