"""The numbers that a learner reads."""

from __future__ import annotations

from typing import Final

from cardwright.games.sonic_boom.rules.constants import ATTACKING, SHIELD, SLOTS
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.field import Field

ABOUT_A_CREATURE: Final = (
    "attack",
    "defense",
    "strength",
    "wounds",
    "is in attack stance",
    "is a shield",
    "is ready",
    "can't change stance this turn",
    "has attacked",
    "is controlled",
)
FEATURE_NAMES: Final = [
    "my health",
    "their health",
    "only retreats remain",
    *[
        f"{side} slot {slot + 1}: {about}"
        for side in ("my", "their")
        for slot in range(SLOTS)
        for about in ABOUT_A_CREATURE
    ],
]


def features_for(state: Field, seat: int) -> list[int]:
    features = [0] * len(FEATURE_NAMES)
    features[0], features[1], features[2] = state.health(seat), state.health(1 - seat), int(state.retreating)
    for creature in state.creatures:
        at = 3 + len(ABOUT_A_CREATURE) * creature.spot(seat)
        for number in numbers_of(creature):
            features[at] = number
            at += 1
    return features


def numbers_of(creature: Creature) -> list[int]:
    return [
        creature.attack,
        creature.defense,
        creature.strength,
        creature.wounds,
        int(creature.stance == ATTACKING),
        int(creature.stance == SHIELD),
        int(creature.ready),
        int(creature.settled),
        int(creature.attacked),
        int(creature.controller != creature.owner),
    ]
