"""One card set with its options: its cards as numbers, its decks, and the zones."""

from __future__ import annotations

from collections.abc import Sequence

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.game import EffectGame, Place
from cardwright.effects.program import SIGNALS, THIS, Act, Selector
from cardwright.effects.script import parts_of
from cardwright.engine.errors import CardwrightError, unknown
from cardwright.engine.face import Face
from cardwright.engine.game import Setup
from cardwright.engine.narrator import loosely
from cardwright.engine.rng import Rng, seeded
from cardwright.engine.zones import EVERYONE, Zone, only
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules.decks import PACKS, Pool, listed_decks
from cardwright.games.sonic_boom.rules.moves import by_face
from cardwright.games.sonic_boom.rules.stats import Stats, is_a_ban_by_stats
from cardwright.sheets.packs import Packer


@mypyc_attr(serializable=True)
class CardSet(EffectGame):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.health = int(setup.options["health"])
        self.passive_damage = bool(setup.options["passive_damage"])
        self.adds_half = setup.options["recovery"] == "add-half"
        self.numbers, self.starts, self.stats = ["health"], [self.health], ["attack", "defense"]
        if any("roll off" in act.verb.phrases for act in self.acts()):
            self.numbers, self.starts = ["health", "die score"], [self.health, 0]
        self.places = [
            Place("into play", c.FIELD, 1, common=True, logged="play"),
            Place("into hand", c.HAND, 1),
            Place("out of play", c.OUT, 1, logged="discard"),
            Place("on top of the deck", c.DECK, 1),
            Place("face down", c.SORCERIES, 1, common=True, logged="set"),
            Place("among this turn's plays", common=True),
            Place("among this turn's losses", common=True),
        ]
        self.by_a_card = c.BY_A_CARD
        self.sorts_of_word = {"species": c.SPECIES, "type": c.TYPES}
        self.prints = [Stats(face) for face in self.faces]
        self.looks_back = any(it.traits >= c.NEW or it.places >> c.PLAYS for it in self.scripts)
        self.bans_by_stats = any(is_a_ban_by_stats(it) for script in self.scripts for it in parts_of(script.program))
        self.limits_plays = any(each.about == Selector(THIS) for it in self.scripts for each in it.modifiers)
        # The sorceries that wait, and all that any of them waits for.
        self.waiting = [face for face, printed in enumerate(self.prints) if printed.waits]
        self.waited_for: i64 = 0
        self.replaced_by_waiting: i64 = 0
        self.waiting_for: list[list[int]] = [[] for _ in range(SIGNALS)]
        self.sorts = [c.NEVER_WAITS | (c.IS_CHAOS if printed.type == c.CHAOS else 0) for printed in self.prints]
        for at, face in enumerate(self.waiting):
            self.sorts[face] = c.FIRST_WAITING_SORT << at
            self.waited_for |= self.scripts[face].signals
            self.replaced_by_waiting |= self.scripts[face].replaces
            triggers = [it for ability in self.scripts[face].program.abilities for it in ability.triggers]
            for event_and_side in {3 * it.event + it.side for it in triggers}:
                self.waiting_for[event_and_side].append(face)
        self.pool = Pool(setup.faces, self.prints[: len(setup.faces)])
        self.shortages = self.pool.shortages()
        self.brings_decks = True
        self.listed_decks = listed_decks(setup.faces)
        self.ready_decks = {name: cards for name, cards in self.listed_decks.items() if not self.pool.faults(cards)}
        self.first_shared_move = self.move_count = by_face(0, len(self.faces))
        self.number_answers()
        self.lay_out_zones()
        self.packer: Packer | None = None
        if setup.options["mode"] == "sealed":
            self.sealed_packs = int(setup.options["packs"])
            # A set whose packs can't hold a deck is refused now, and not at the deal.
            self.open_packs(self.sealed_packs, seeded(0))

    def token_face(self, act: Act) -> Face:
        """Its label is such as "2/3 animal token"."""
        numbers, species, _ = act.label.split()
        attack, defense = numbers.split("/")
        columns = {"name": act.label, "type": "creature", "species": species if species in c.SPECIES else None}
        return Face({**columns, "attack": int(attack), "defense": int(defense), "text": None})

    def lay_out_zones(self) -> None:
        """A deck list is private, so all of a seat's hidden cards are one private pool (SB1)."""
        for name in ("deck", "hand", "sorceries"):
            for seat in range(2):
                audience = 0 if name == "deck" else only(seat)
                self.add_zone(
                    Zone(name, owner=seat, seen_by=audience, pile=name == "deck", pool=f"p{seat}", private=True)
                )
        for seat in range(2):
            self.add_zone(Zone("field", owner=seat, seen_by=EVERYONE, slots=c.SLOTS))
        for seat in range(2):
            self.add_zone(Zone("out", owner=seat, seen_by=EVERYONE, pile=True))
        self.add_zone(Zone("planet", seen_by=EVERYONE))

    def random_deck(self, rng: Rng) -> list[int]:
        """The faces of a legal deck, drawn from the whole set."""
        if self.shortages:
            raise CardwrightError("\n".join(self.shortages))
        return self.pool.random_deck(rng)

    def open_packs(self, count: int, rng: Rng) -> list[list[int]]:
        """SB19: they are collated so that they hold a legal deck."""
        self.packer = self.packer or Packer(self.setup.faces, PACKS)
        return self.packer.pool(count, rng)

    def first_deck(self, cards: list[int]) -> list[int]:
        deck = self.pool.first_deck(cards)
        if not self.pool.is_legal(deck):
            raise CardwrightError("No legal deck can be made from those cards.")
        return deck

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
