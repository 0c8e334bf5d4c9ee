"""SB1: what makes a deck legal, and making legal decks. SB18: the packs that cards come in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.engine.face import Face
from cardwright.engine.narrator import loosely
from cardwright.engine.rng import Rng
from cardwright.games.sonic_boom.rules.constants import CHAOS, PLANET
from cardwright.games.sonic_boom.rules.stats import Stats
from cardwright.sheets.packs import PackFormat

DECK_SIZE: Final = 30
CHAOS_CARDS: Final = 5
OTHER_CARDS: Final = DECK_SIZE - CHAOS_CARDS
MOST_PLANETS: Final = 3
DECK_SEPARATOR: Final = ";"


@mypyc_attr(serializable=True)
class Pool:
    """The faces of a card set, sorted for building decks."""

    def __init__(self, faces: Sequence[Face], prints: list[Stats]) -> None:
        self.names = [face.name for face in faces]
        self.exactly = {name: face for face, name in enumerate(self.names)}
        self.loosely = {loosely(name): face for face, name in enumerate(self.names)}
        self.prints = prints
        self.chaos = [face for face, printed in enumerate(prints) if printed.type == CHAOS]
        self.others = [face for face, printed in enumerate(prints) if printed.type != CHAOS]
        self.planets = [face for face in self.others if prints[face].type == PLANET]

    def look_up(self, name: str) -> int:
        """The face with this name, whatever its capitals and spacing; -1 if there is none."""
        return self.exactly[name] if name in self.exactly else self.loosely.get(loosely(name), -1)

    def count(self, faces: list[int], kind: int) -> int:
        return sum(self.prints[face].type == kind for face in faces)

    def is_legal(self, faces: list[int]) -> bool:
        """The quick check, for simulations. `faults` says what is wrong."""
        if len(faces) != DECK_SIZE or min(faces) < 0:
            return False
        singles = [face for face in faces if self.prints[face].type != PLANET]
        planets = DECK_SIZE - len(singles)
        return self.count(faces, CHAOS) == CHAOS_CARDS and planets <= MOST_PLANETS and len(set(singles)) == len(singles)

    def faults(self, names: Sequence[str]) -> list[str]:
        """Every reason that a list of card names is not a legal deck."""
        found = [self.look_up(name) for name in names]
        faces = [face for face in found if face >= 0]
        strangers = dict.fromkeys([name for at, name in enumerate(names) if found[at] < 0])
        faults = [self.no_such_card(name) for name in list(strangers)[:DECK_SIZE]]
        if len(names) != DECK_SIZE:
            faults.append(f"A deck has {DECK_SIZE} cards, and this has {len(names)}. {mend(len(names), DECK_SIZE)}")
        chaos, planets = self.count(faces, CHAOS), self.count(faces, PLANET)
        if chaos != CHAOS_CARDS:
            faults.append(
                f"A deck has exactly {CHAOS_CARDS} Chaos cards, and this has {chaos}. {mend(chaos, CHAOS_CARDS)}"
            )
        if planets > MOST_PLANETS:
            faults.append(
                f"A deck has at most {MOST_PLANETS} planets, and this has {planets}. {mend(planets, MOST_PLANETS)}"
            )
        for face, copies in Counter(faces).items():
            if copies > 1 and self.prints[face].type != PLANET:
                faults.append(f"{self.names[face]} is in the deck {copies} times. Only planets may repeat.")
        return faults

    def no_such_card(self, name: str) -> str:
        near = get_close_matches(loosely(name[:80]), list(self.loosely), n=1)
        guess = f" Did you mean {self.names[self.loosely[near[0]]]}?" if near else ""
        return f"There is no card called {name[:80]!r}.{guess}"

    def shortages(self) -> list[str]:
        """Every reason that no legal deck can be made from the set."""
        faults = []
        if len(self.chaos) < CHAOS_CARDS:
            faults.append(f"A deck needs {CHAOS_CARDS} different Chaos cards, and this set has {len(self.chaos)}.")
        others = len(self.others) - len(self.planets) + (MOST_PLANETS if self.planets else 0)
        counting = f", counting its planets as {MOST_PLANETS}" if 0 < len(self.planets) != MOST_PLANETS else ""
        if others < OTHER_CARDS:
            faults.append(
                f"A deck needs {OTHER_CARDS} different creatures and sorceries, of which planets may replace"
                f" {MOST_PLANETS}. This set can supply {others}{counting}."
            )
        return faults

    def random_deck(self, rng: Rng) -> list[int]:
        """A legal deck in which cards of one type are equally likely. Planets repeat only if they must."""
        return self.fill([], CHAOS_CARDS, OTHER_CARDS, rng)

    def first_deck(self, cards: list[int]) -> list[int]:
        """Each card in turn goes in if there is room for it. Too few cards give too small a deck."""
        chaos: list[int] = []
        others: list[int] = []
        for face in cards:
            kind = self.prints[face].type
            part, size = (chaos, CHAOS_CARDS) if kind == CHAOS else (others, OTHER_CARDS)
            if len(part) < size and (self.count(others, PLANET) < MOST_PLANETS if kind == PLANET else face not in part):
                part.append(face)
        return sorted(chaos + others)

    def fill(self, held: list[int], chaos: int, others: int, rng: Rng) -> list[int]:
        """So many Chaos and other faces at random, to go in a deck with those `held`."""
        taken = [False] * len(self.prints)
        for face in held:
            taken[face] = True
        room = MOST_PLANETS - self.count(held, PLANET)
        return self.pick(self.chaos, chaos, taken, 0, rng) + self.pick(self.others, others, taken, room, rng)

    def pick(self, faces: list[int], count: int, taken: list[bool], planets: int, rng: Rng) -> list[int]:
        left = faces.copy()
        picked: list[int] = []
        while left and len(picked) < count:
            at = rng.below(len(left))
            face = left[at]
            left[at] = left[-1]
            left.pop()
            is_planet = self.prints[face].type == PLANET
            if not taken[face] and (planets > 0 or not is_planet):
                planets -= is_planet
                picked.append(face)
        # A small set runs short. A real deck then repeats planets, and a scenario's may repeat anything.
        while len(picked) < count:
            picked.append(rng.choice(self.planets if planets > 0 and self.planets else faces))
            planets -= 1
        return picked


def holds_a_deck(cards: Sequence[Face]) -> bool:
    """A player has only the copies that they opened (SB19)."""
    planets = sum(card.word("type") == "planet" for card in cards)
    singles = Counter([card.word("type") for card in set(cards)])
    others = singles["creature"] + singles["sorcery"] + min(planets, MOST_PLANETS)
    return singles["chaos"] >= CHAOS_CARDS and others >= OTHER_CARDS


PACKS: Final = PackFormat(18, sure_type="chaos", sure=3, pool=3, is_enough=holds_a_deck)


def mend(have: int, want: int) -> str:
    return f"Add {want - have}." if have < want else f"Take out {have - want}."


def listed_decks(faces: Sequence[Face]) -> dict[str, list[str]]:
    """The decks that a sheet's `decks` column names, legal or not. A deck named twice holds two copies."""
    decks: dict[str, list[str]] = {}
    for face in faces:
        for deck in face.word("decks").split(DECK_SEPARATOR):
            if deck.strip():
                decks.setdefault(deck.strip(), []).append(face.name)
    return decks
