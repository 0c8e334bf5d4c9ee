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
TALENT: Final = 0.3
OPENER: Final = 0.7
SORCERY: Final = -3.5
SORCERY_PLAYED: Final = 1.3
WAITING: Final = 10.0
PLANET: Final = 7.0
HEALTH: Final = 0.4
# No one position counts for more, or one in which any blow would win would outweigh all the others.
MOST_AT_ONCE: Final = 25.0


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
        text = TALENT * weights.talents[face] + OPENER * max(0.0, mean(played))
        return BODY + ATTACK * float(printed.attack) + text
    # A sorcery is kept for its better moments, and Chaos comes when it comes.
    return SORCERY + SORCERY_PLAYED * mean(played[len(played) // 2 :]) if printed.type == c.SORCERY else mean(played)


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
    worth = BuildingPrices(seat, Window(state, seat, True), weights).on_playing(state, state.top(c.HAND + seat))
    return max(-MOST_AT_ONCE, min(MOST_AT_ONCE, worth))


def mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers)
