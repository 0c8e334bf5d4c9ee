"""What each card is worth to a deck: what a bot would make of playing it, in some ordinary positions.

The factors were fitted to the starter cards' effects on winning. They hold for kinds of card, never for one card.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.tactics import Tactics
from cardwright.bots.window import Window
from cardwright.engine.rng import seeded
from cardwright.games.sonic_boom.bot.judge import Prices, Weights
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules.state import Duel

GAMES: Final = 8
TURNS: Final = (4, 7, 10, 13)

BODY: Final = -4.0
ATTACK: Final = 2.2
TALENT: Final = 0.6
WAITING: Final = 9.0
PLANET: Final = 5.0
HEALTH: Final = 0.4


@mypyc_attr(serializable=True)
class BuildingPrices(Prices):
    def changing(self, state: Duel, key: int, seat: int, change: int) -> float:
        """Whoever holds the field takes the health in the end, so a card is poorly spent on health alone."""
        return HEALTH * self.side(seat) * change


def worth_of(face: int, positions: list[Duel], weights: Weights) -> float:
    printed = positions[0].rules.prints[face]
    if printed.type == c.PLANET or printed.waits:
        # What these will meet can't be seen from one position.
        return WAITING if printed.waits else PLANET
    played = sorted([on_playing(face, position, weights) for position in positions] if weights.openers[face] else [0.0])
    if printed.type == c.CREATURE:
        return BODY + ATTACK * float(printed.attack) + TALENT * weights.talents[face] + max(0.0, mean(played))
    # A sorcery is kept for its best moments, and Chaos comes when it comes.
    return mean(played[len(played) * 3 // 4 :] if printed.type == c.SORCERY else played)


def ordinary_positions(tactics: Tactics) -> list[Duel]:
    """The starts of some turns, in games between random decks. They are the same every time."""
    positions: list[Duel] = []
    for seed in range(GAMES):
        state, rng = tactics.game.new_state(seed), seeded(seed, 1)
        state.deal([None, None])
        for turn in TURNS:
            while not state.over and (state.turns < turn or state.mid_move()):
                seat = state.to_act[0]
                state.act(seat, tactics.pick(Window(state, seat, True), rng))
            position = state.clone()
            assert isinstance(position, Duel)
            positions.append(position)
    return positions


def on_playing(face: int, position: Duel, weights: Weights) -> float:
    state, seat = position.clone(), position.turn
    assert isinstance(state, Duel)
    state.bring(seat, c.HAND + seat, [face])
    return BuildingPrices(seat, Window(state, seat, True), weights).on_playing(state, state.top(c.HAND + seat))


def mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)
