"""Collecting a game's starter set: packs to open, rivals who give more, and spare cards to trade."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct, toml

from cardwright.catalogue.bots import tactics_for
from cardwright.catalogue.games import load, open_box
from cardwright.engine.errors import CardwrightError
from cardwright.engine.game import Game
from cardwright.engine.pools import not_owned, pack_rng
from cardwright.sheets.packs import RARITIES, rarity_of

# A collection may come from a file that anyone could edit.
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Name = Annotated[str, Meta(max_length=100)]


class Rival(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: str
    bot: str
    # The card that stands for them.
    emblem: str
    deck_name: str
    deck: list[str]


class Ladder(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's terms for collecting. `prices` gives what a missing card costs in spare ones, by its rarity."""

    starting_packs: int
    packs_a_win: int
    packs_a_first_win: int
    prices: dict[str, int]
    rivals: list[Rival]


class Collection(Struct):
    """What one player has. Cards go by name, so that it outlives a change to the set."""

    seed: Annotated[str, Meta(pattern=r"^[0-9]{1,30}$")]
    unopened: Count
    opened: Count = 0
    cards: Annotated[dict[Name, Count], Meta(max_length=5000)] = {}
    deck: Annotated[list[Name], Meta(max_length=1000)] = []
    # Wins, by the rival's name.
    wins: Annotated[dict[Name, Count], Meta(max_length=1000)] = {}
    # By a table's id, the rival in each game that has yet to be paid for.
    games: Annotated[dict[Name, Name], Meta(max_length=1000)] = {}


class Collector:
    """Makes changes to a collection. One that is refused raises CardwrightError, and changes nothing."""

    def __init__(self, game: Game, ladder: Ladder, collection: Collection) -> None:
        self.game = game
        self.ladder = ladder
        self.collection = collection
        self.faces = {face.name: face for face in game.setup.faces}

    @property
    def owned(self) -> dict[str, int]:
        return {name: copies for name, copies in self.collection.cards.items() if copies and name in self.faces}

    @property
    def missing(self) -> list[str]:
        return [name for name in self.faces if not self.collection.cards.get(name)]

    @property
    def spares(self) -> Counter[str]:
        """Every copy after the first, except those in the deck."""
        return Counter(self.owned) - (Counter(self.faces.keys()) | Counter(self.collection.deck))

    def usable(self) -> list[str]:
        """Each card, as often as it is owned or as a deck has places."""
        most = len(self.ladder.rivals[0].deck)
        return [name for name, copies in self.owned.items() for _ in range(min(copies, most))]

    def pack(self, number: int) -> list[str]:
        """Packs come in pools that each hold a legal deck, and the first pool is the one that a player starts with."""
        size = self.ladder.starting_packs
        pool, place = divmod(number, size)
        return self.game.names_of(self.game.open_packs(size, pack_rng(int(self.collection.seed), pool))[place])

    def open_pack(self) -> list[str]:
        mine, size = self.collection, self.ladder.starting_packs
        if not mine.unopened:
            raise CardwrightError("You have no pack to open. Beat a rival to earn one.")
        pack = self.pack(mine.opened)
        mine.cards = dict(Counter(mine.cards) + Counter(pack))
        mine.unopened, mine.opened = mine.unopened - 1, mine.opened + 1
        if mine.opened == size:
            mine.deck = self.suggestion()
        return pack

    def suggestion(self) -> list[str]:
        return tactics_for(self.game).build_deck(self.usable())

    def faults(self, deck: Sequence[str]) -> list[str]:
        return deck_faults(self.game, deck, self.usable())

    def price(self, name: str) -> int:
        return self.ladder.prices[RARITIES[rarity_of(self.faces[name])]]

    def trade(self, name: str) -> None:
        """The spares that go are those of which there are most."""
        if name not in self.missing:
            raise CardwrightError(f"Spare cards trade only for a missing one, which {name[:80]} isn't.")
        spares, price = self.spares, self.price(name)
        if spares.total() < price:
            raise CardwrightError(f"{name} takes {price} spare cards, and you have {spares.total()}.")
        for _ in range(price):
            [(given, _)] = spares.most_common(1)
            spares[given] -= 1
            self.collection.cards[given] -= 1
        self.collection.cards[name] = 1

    def open_rivals(self) -> list[Rival]:
        """Those who have been beaten, and the next."""
        rivals, wins = self.ladder.rivals, self.collection.wins
        return rivals[: next((at + 1 for at, rival in enumerate(rivals) if not wins.get(rival.name)), None)]

    def challenge(self, name: str) -> Rival:
        """The rival of this name, if they can be played now."""
        if not (rival := next((each for each in self.open_rivals() if each.name == name), None)):
            raise CardwrightError(f"Your next rival is {self.open_rivals()[-1].name}.")
        if faults := self.faults(self.collection.deck):
            raise CardwrightError("\n".join(["Your deck can't be played yet.", *faults]))
        return rival

    def prize(self, rival: str) -> int:
        return self.ladder.packs_a_win if self.collection.wins.get(rival) else self.ladder.packs_a_first_win

    def win(self, rival: str) -> None:
        self.collection.unopened += self.prize(rival)
        self.collection.wins[rival] = self.collection.wins.get(rival, 0) + 1


def deck_faults(game: Game, deck: Sequence[str], owned: Sequence[str] | None) -> list[str]:
    """Every reason that a deck is illegal, or else every card in it that its player lacks. None owns them all."""
    try:
        faces = game.read_deck(deck)
        return [] if owned is None else not_owned(game.faces, faces, game.faces_named(owned))
    except CardwrightError as error:
        return str(error).splitlines()


@cache
def collectable(name: str) -> tuple[Game, Ladder]:
    """A game with its starter set, and its terms."""
    box = open_box(name)
    if box.ladder is None:
        raise CardwrightError(f"{box.title} has no cards to collect.")
    return load(name), toml.decode(box.ladder.read_bytes(), type=Ladder)


def collector_for(name: str, collection: Collection | None, seed: int) -> Collector:
    """With no collection, it starts one from the seed."""
    game, ladder = collectable(name)
    return Collector(game, ladder, collection or Collection(str(seed), ladder.starting_packs))
