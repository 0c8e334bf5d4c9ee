"""The numbers that a learner reads."""

from __future__ import annotations

from typing import Final

from cardwright.games.sonic_boom.rules.constants import ATTACKING, SHIELD, SLOTS
from cardwright.games.sonic_boom.rules.field import Field
from cardwright.games.sonic_boom.rules.moves import SPOTS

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
    features = [state.health(seat), state.health(1 - seat), int(state.retreating)]
    for spot in range(SPOTS):
        creature = state.creature_at(spot, seat)
        if creature is None:
            features += [0] * len(ABOUT_A_CREATURE)
        else:
            features += [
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
    return features
