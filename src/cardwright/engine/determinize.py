"""Possible worlds: dealing anew all that one seat doesn't know."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mypy_extensions import i64

from cardwright.engine.tabletop import HIDDEN, Tabletop
from cardwright.engine.zones import Card, only

FREE: Final = -1


def hide_from(table: Tabletop, seat: int) -> None:
    # As objects, the faces change lists without being unpacked and packed again.
    truth: list[Any] = table.face
    face: list[Any] = [HIDDEN] * len(truth)
    audience: i64 = only(seat)
    card: i64 = 0
    known: i64
    for known in table.known:
        if known & audience:
            face[card] = truth[card]
        card += 1  # noqa: SIM113
    table.face = face


def unknown_cards(table: Tabletop, seat: int, zones: list[int]) -> list[Card]:
    audience = only(seat)
    return [card for zone in zones for card in table.zones[zone] if not table.known[card] & audience]


def unseen_faces(table: Tabletop, seat: int, zone: int) -> list[int] | None:
    """What `seat` can tell lies hidden in the pool of `zone`, sorted. None if the pool is another's secret."""
    place = table.game.zones[zone]
    if place.private and place.owner != seat:
        return None
    faces = [table.face[card] for card in unknown_cards(table, seat, table.game.pools.get(place.pool, []))]
    faces.sort()
    return faces


def resample(world: Tabletop, seat: int, imagine: Callable[[int, list[Card]], list[int]]) -> None:
    pools = list(world.game.pools.values())
    unseen = [unseen_faces(world, seat, zones[0]) for zones in pools]
    # From here on the truth is gone, so nothing that a game imagines can depend on it.
    hide_from(world, seat)
    for at, zones in enumerate(pools):
        cards = unknown_cards(world, seat, zones)
        if cards:
            faces = unseen[at]
            Dealer(world, cards, imagine(zones[0], cards) if faces is None else faces).deal()


class Dealer:
    """Gives each card one of the faces at random, but never a sort that play has ruled out for it."""

    def __init__(self, world: Tabletop, cards: list[Card], faces: list[int]) -> None:
        self.world = world
        self.cards = cards
        self.faces = faces
        self.holder = [FREE] * len(faces)

    def deal(self) -> None:
        world = self.world
        world.rng.shuffle(self.faces)
        choosy = [card for card in self.cards if world.ruled_out[card]]
        world.rng.shuffle(choosy)
        for card in choosy:
            if not self.take_free(card) and not self.displace(card, [False] * len(self.faces)):
                raise AssertionError(f"{world.game.name} has ruled out every face that card {card} could have")
        rest = [card for card in self.cards if not world.ruled_out[card]]
        # The choosy cards leave the sorts they refuse at the front, so the rest take theirs in any order.
        if choosy:
            world.rng.shuffle(rest)
        for at, card in enumerate(self.holder):
            world.face[rest.pop() if card == FREE else card] = self.faces[at]

    def suits(self, card: Card, at: int) -> bool:
        return self.world.game.sorts[self.faces[at]] & self.world.ruled_out[card] == 0

    def take_free(self, card: Card) -> bool:
        for at, holder in enumerate(self.holder):
            if holder == FREE and self.suits(card, at):
                self.holder[at] = card
                return True
        return False

    def displace(self, card: Card, tried: list[bool]) -> bool:
        """Take a face from a card that can find another: an augmenting path."""
        for at, holder in enumerate(self.holder):
            if not tried[at] and self.suits(card, at):
                tried[at] = True
                if self.take_free(holder) or self.displace(holder, tried):
                    self.holder[at] = card
                    return True
        return False
