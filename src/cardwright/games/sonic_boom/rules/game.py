"""Sonic Boom ready to start: its options, its cards as numbers, and its decks."""

from __future__ import annotations

from collections.abc import Sequence

from mypy_extensions import mypyc_attr

from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.game import Game, Setup
from cardwright.engine.narrator import loosely
from cardwright.engine.rng import Rng
from cardwright.engine.zones import EVERYONE, Zone, only
from cardwright.games.sonic_boom.rules.constants import (
    BY_FACE,
    CHAOS,
    FIRST_WAITING_SORT,
    IS_CHAOS,
    NEVER_WAITS,
    SLOTS,
    USES,
    YOUR_TURN_ENDS,
)
from cardwright.games.sonic_boom.rules.decks import Pool, listed_decks
from cardwright.games.sonic_boom.rules.hidden_decks import FEATURE_NAMES
from cardwright.games.sonic_boom.rules.stats import Print
from cardwright.games.sonic_boom.rules.turn import SonicBoomState


@mypyc_attr(serializable=True)
class SonicBoom(Game):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.health = int(setup.options["health"])
        self.passive_damage = bool(setup.options["passive_damage"])
        self.adds_half = setup.options["recovery"] == "add-half"
        self.prints = [Print(face) for face in self.faces]
        # The sorceries that wait, and those that wait for each trigger.
        self.waiting = [face for face, printed in enumerate(self.prints) if printed.waits]
        self.waiting_for = [
            [face for face in self.waiting if self.prints[face].script.answers(trigger)]
            for trigger in range(YOUR_TURN_ENDS + 1)
        ]
        self.waiting_triggers = sum(1 << trigger for trigger, faces in enumerate(self.waiting_for) if faces)
        self.sorts = [NEVER_WAITS | (IS_CHAOS if printed.type == CHAOS else 0) for printed in self.prints]
        for at, face in enumerate(self.waiting):
            self.sorts[face] = FIRST_WAITING_SORT << at
        self.pool = Pool(self.faces, self.prints)
        self.shortages = self.pool.shortages()
        self.brings_decks = True
        self.listed_decks = listed_decks(self.faces)
        self.ready_decks = {name: cards for name, cards in self.listed_decks.items() if not self.pool.faults(cards)}
        self.move_count = BY_FACE + USES * len(self.faces)
        self.feature_names = FEATURE_NAMES
        self.lay_out_zones()

    def lay_out_zones(self) -> None:
        """SB1: a deck list is private, so all of a seat's hidden cards are one private pool."""
        for name in ("deck", "hand", "sorceries"):
            for seat in range(2):
                audience = 0 if name == "deck" else only(seat)
                self.add_zone(
                    Zone(name, owner=seat, seen_by=audience, pile=name == "deck", pool=f"p{seat}", private=True)
                )
        for seat in range(2):
            self.add_zone(Zone("field", owner=seat, seen_by=EVERYONE, slots=SLOTS))
        for seat in range(2):
            self.add_zone(Zone("out", owner=seat, seen_by=EVERYONE, pile=True))
        self.add_zone(Zone("planet", seen_by=EVERYONE))

    def new_state(self, seed: int) -> SonicBoomState:
        return SonicBoomState(self, seed)

    def random_deck(self, rng: Rng) -> list[int]:
        """The faces of a legal deck, drawn from the whole set."""
        if self.shortages:
            raise CardwrightError("\n".join(self.shortages))
        return self.pool.random_deck(rng)

    def read_deck(self, deck: str | Sequence[str]) -> list[int]:
        names = self.cards_of(deck) if isinstance(deck, str) else card_names(deck)
        faces = [self.pool.look_up(name) for name in names]
        if not self.pool.is_legal(faces):
            raise CardwrightError("\n".join(self.pool.faults(names)))
        # The order of a list means nothing, so it mustn't change the deal.
        return sorted(faces)

    def cards_of(self, deck: str) -> list[str]:
        for name, cards in self.listed_decks.items():
            if loosely(name) == loosely(deck):
                return cards
        raise unknown("ready-made deck", deck[:80], self.ready_decks)


def card_names(deck: object) -> list[str]:
    if isinstance(deck, list | tuple) and all(isinstance(name, str) for name in deck):
        return list(deck)
    raise CardwrightError("Give a deck as the name of a ready-made one, or as a list of card names.")
