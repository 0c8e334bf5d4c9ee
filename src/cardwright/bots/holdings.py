"""The cards that rivals are hiding, as a bot that learns sees them."""

from __future__ import annotations

import math
from bisect import bisect_left
from itertools import accumulate
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.window import Window
from cardwright.engine.game import Game
from cardwright.engine.rng import Rng
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, NO_CARD, NO_SEAT, Card

# With more faces than this, no pair of them comes up often enough to be learned.
MOST_PAIRED: Final = 14
GOLDEN: Final = 0.6180339887498949


@mypyc_attr(serializable=True)
class Holdings:
    """The cards that rivals can see in their own places. What a rival has just played hints at what they kept."""

    def __init__(self, game: Game) -> None:
        self.faces = len(game.faces)
        self.is_paired = self.faces <= MOST_PAIRED
        self.zones = [at for at, it in enumerate(game.zones) if it.owner != NO_SEAT and it.seen_by == 1 << it.owner]
        self.owners = [game.zones[zone].owner for zone in self.zones]
        shown = [(at, it.owner) for at, it in enumerate(game.zones) if it.seen_by == EVERYONE and not it.aside]
        # For each of those zones, the one that its owner most likely plays to, or -1.
        self.played_to: list[int] = []
        for owner in self.owners:
            likely = [at for each in (owner, NO_SEAT) for at, holder in shown if holder == each]
            self.played_to.append(likely[0] if likely and self.is_paired else -1)

    def hidden_from(self, world: State, seat: int) -> list[int]:
        """Each is a face, plus `faces` times one more than the face that was played in preference to it."""
        held: list[int] = []
        for at, zone in enumerate(self.zones):
            if self.owners[at] != seat:
                for card in world.zones[zone]:
                    if not world.knows(seat, card):
                        for played in self.played_instead(world, at, card):
                            is_seen = played != NO_CARD and world.knows(seat, played)
                            held.append(world.face[card] + (self.faces * (1 + world.face[played]) if is_seen else 0))
        return held

    def played_instead(self, world: State, at: int, card: Card) -> list[Card]:
        """The last card played; and before it, those that the card must have been held through.

        A shuffled pile is drawn from its highest number down, so one with a lower number came to the hand later.
        """
        zone = self.played_to[at]
        if zone < 0 or not world.zones[zone]:
            return [NO_CARD]
        played = world.zones[zone]
        first = len(played) - 1
        while first > 0 and played[first] < card and world.game.zones[zone].owner != NO_SEAT:
            first -= 1
        return played[first:]


@mypyc_attr(serializable=True)
class LikelyWorlds:
    """Sampled worlds, which come up as often as the rivals are likely to have kept their cards.

    A pool is sorted by those cards and stepped through by the golden ratio, so that even the first few cover it evenly.
    """

    def __init__(self, window: Window, holdings: Holdings, liking: list[float], size: int, rng: Rng) -> None:
        self.window = window
        self.rng = rng
        self.at = rng.fraction()
        worlds = [window.sample(rng.word())]
        hides_cards = len(holdings.hidden_from(worlds[0], window.seat)) > 0
        worlds += [window.sample(rng.word()) for _ in range(size - 1 if hides_cards else 0)]
        hands = sorted([(sorted(holdings.hidden_from(it, window.seat)), at) for at, it in enumerate(worlds)])
        self.pool = [worlds[at] for _, at in hands] if hides_cards else []
        odds = [math.fsum([liking[it] for it in hand]) for hand, _ in hands]
        best = max(odds)
        self.up_to = list(accumulate([math.exp(it - best) for it in odds]))

    def another(self) -> State:
        """The caller doesn't change it."""
        if not self.pool:
            return self.window.sample(self.rng.word())
        self.at = (self.at + GOLDEN) % 1.0
        return self.pool[bisect_left(self.up_to, self.at * self.up_to[-1])]
