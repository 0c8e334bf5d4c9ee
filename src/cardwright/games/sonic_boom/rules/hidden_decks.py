"""What a seat can work out: the deck that its opponent may have brought, and the numbers that a learner reads."""

from __future__ import annotations

from typing import Final

from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import Card
from cardwright.games.sonic_boom.rules.constants import ATTACKING, CHAOS, IS_CHAOS, SHIELD, SLOTS, SORCERIES, SPOTS
from cardwright.games.sonic_boom.rules.decks import CHAOS_CARDS, DECK_SIZE
from cardwright.games.sonic_boom.rules.state import Field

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
    features = [state.health[seat], state.health[1 - seat], int(state.retreating)]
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


def imagine_deck(world: Field, seat: int, unknown: list[Card]) -> list[int]:
    """Faces for `seat`'s unknown cards that make a legal deck with its known ones, and suit where they lie."""
    pool = world.rules.pool
    held = [face for card, face in enumerate(world.face) if world.owner[card] == seat and face != HIDDEN]
    is_whole_deck = len(held) + len(unknown) == DECK_SIZE
    waiting: list[int] = []
    # The longer a sorcery has waited, the more it can't be, so the oldest picks first.
    for card in world.zones[SORCERIES + seat]:
        if world.face[card] == HIDDEN:
            suitable = [face for face in world.rules.waiting if not world.game.sorts[face] & world.ruled_out[card]]
            fresh = [face for face in suitable if face not in held and face not in waiting]
            waiting.append(world.rng.choice(fresh or suitable))
    room = sum(not world.ruled_out[card] & IS_CHAOS for card in unknown)
    # A scenario's few cards get their share of Chaos, and not all five.
    chaos = CHAOS_CARDS - pool.count(held, CHAOS) if is_whole_deck else room * CHAOS_CARDS // DECK_SIZE
    chaos = max(0, min(chaos, room, len(pool.chaos)))
    return waiting + pool.fill(held + waiting, chaos, len(unknown) - len(waiting) - chaos, world.rng)
