"""The deck that a seat's opponent may have brought."""

from __future__ import annotations

from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import Card
from cardwright.games.sonic_boom.rules.constants import CHAOS, IS_CHAOS, SORCERIES
from cardwright.games.sonic_boom.rules.decks import CHAOS_CARDS, DECK_SIZE
from cardwright.games.sonic_boom.rules.field import Field


def imagine_deck(world: Field, seat: int, unknown: list[Card]) -> list[int]:
    """Faces for `seat`'s unknown cards that make a legal deck with its known ones, and suit where they lie."""
    pool = world.rules.pool
    held = [face for card, face in enumerate(world.face) if world.owner[card] == seat and face < len(pool.names)]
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
