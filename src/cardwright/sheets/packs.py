"""Packs of cards, drawn from a set by its `rarity` column. See docs/sheets.md."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from cardwright.engine.errors import CardwrightError, either
from cardwright.engine.face import Face
from cardwright.engine.rng import Rng

RARITIES = ("common", "uncommon", "rare")
COMMON, UNCOMMON, RARE = range(3)
# Of every 18 cards, and the rest are common.
UNCOMMONS, RARES, USUAL_SIZE = 4, 1, 18
# A pool is drawn freely this often, and then as often again with as few repeats as can be.
TRIES = 50


@dataclass(frozen=True)
class PackFormat:
    """Each pack has `size` different cards, `sure` of which are of `sure_type`.

    A player opens `pool` packs together, and those are collated so that `is_enough` holds for their cards.
    """

    size: int = USUAL_SIZE
    sure_type: str = ""
    sure: int = 0
    pool: int = 1
    is_enough: Callable[[Sequence[Face]], bool] = bool


class Packer:
    """Draws packs from one set, as lists of places in `faces`, commonest first."""

    def __init__(self, faces: Sequence[Face], wanted: PackFormat) -> None:
        self.faces, self.wanted = faces, wanted
        self.rarity = {at: rarity_of(face) for at, face in enumerate(faces) if face.number("count", 1) > 0}
        if len(self.rarity) < wanted.size:
            raise CardwrightError(f"A pack holds {wanted.size} different cards, and this set has {len(self.rarity)}.")
        self.stock = [[*self.rarity.values()].count(rarity) for rarity in (COMMON, UNCOMMON, RARE)]
        # How many of each rarity are in every pack.
        self.make_up = make_up(wanted.size, self.stock)
        self.sure = [at for at in self.rarity if wanted.sure and faces[at].word("type") == wanted.sure_type]
        self.others = sorted(self.rarity.keys() - set(self.sure))

    def packs(self, count: int, rng: Rng) -> list[list[int]]:
        """Pool after pool, so that more packs from the same seed begin with the same ones."""
        packs: list[list[int]] = []
        while len(packs) < count:
            packs += self.pool(self.wanted.pool, rng)
        return packs[:count]

    def pool(self, count: int, rng: Rng) -> list[list[int]]:
        """One player's packs. Raises CardwrightError if so few can't hold enough."""
        for attempt in range(2 * TRIES):
            packs: list[list[int]] = []
            for _ in range(count):
                packs.append(self.pack(rng, {at for pack in packs for at in pack} if attempt >= TRIES else ()))
            if self.wanted.is_enough([self.faces[at] for pack in packs for at in pack]):
                return packs
        packs_of = f"{count} pack{'s' * (count != 1)} of this set"
        raise CardwrightError(f"A legal deck can't be made from {packs_of}. It takes more packs, or more common cards.")

    def pack(self, rng: Rng, avoided: Collection[int] = ()) -> list[int]:
        """Cards of one rarity and kind are equally likely, except that those `avoided` come last."""
        room, pack = self.make_up.copy(), list[int]()
        sure, others = self.shuffled(self.sure, rng, avoided), self.shuffled(self.others, rng, avoided)
        # A set that is short of other cards makes up with more of the sure kind.
        for cards, until in ((sure, self.wanted.sure), (others, self.wanted.size), (sure, self.wanted.size)):
            for card in cards:
                if len(pack) < until and room[self.rarity[card]] and card not in pack:
                    room[self.rarity[card]] -= 1
                    pack.append(card)
        return sorted(pack, key=lambda card: (self.rarity[card], card))

    def shuffled(self, cards: list[int], rng: Rng, avoided: Collection[int]) -> list[int]:
        """A weighted shuffle, in which a card tends to come as early as its rarity is likely."""

        def place(card: int) -> tuple[bool, float]:
            rarity = self.rarity[card]
            return card in avoided, -(rng.fraction() ** (self.stock[rarity] / max(1, self.make_up[rarity])))

        return sorted(cards, key=place)


def rarity_of(face: Face) -> int:
    """A rarity may be given by its first letter, and none is common."""
    given = face.word("rarity").casefold() or RARITIES[COMMON]
    for rarity, name in enumerate(RARITIES):
        if given in (name, name[0]):
            return rarity
    raise CardwrightError(f'{face.name} has the rarity "{face.word("rarity")}". Packs take {either(RARITIES)}.')


def make_up(size: int, stock: Sequence[int]) -> list[int]:
    """Where a set is short of one rarity, the commonest that can fills its places."""
    rares = max(1, round(size * RARES / USUAL_SIZE))
    uncommons = min(size - rares, max(1, round(size * UNCOMMONS / USUAL_SIZE)))
    places = [min(pair) for pair in zip((size - uncommons - rares, uncommons, rares), stock, strict=True)]
    for rarity, cards in enumerate(stock):
        places[rarity] = min(cards, places[rarity] + size - sum(places))
    return places
