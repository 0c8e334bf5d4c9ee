"""Bans on playing cards. Playing is a game's own move, so the game asks before it offers one."""

from __future__ import annotations

from typing import Final

from cardwright.effects import modifiers
from cardwright.effects.program import CANT_PLAY, THIS, Modifier
from cardwright.effects.table import EffectTable
from cardwright.engine.zones import Card

# For a vocabulary's `player_modifiers`.
BANS: Final = {"can't play {about}": Modifier(CANT_PLAY)}


def is_banned(table: EffectTable, seat: int, card: Card) -> bool:
    return forbids_itself(table, seat, card) or is_forbidden(table, seat, card)


def is_forbidden(table: EffectTable, seat: int, card: Card) -> bool:
    """Whether another card keeps `seat` from playing it."""
    return any(modifiers.concerns(table, ban, card) for ban in modifiers.on_player(table, CANT_PLAY, seat))


def forbids_itself(table: EffectTable, seat: int, card: Card) -> bool:
    """Whether a card in hand says that it can't be played now."""
    bans: list[modifiers.Boost] = []
    modifiers.add_standing(table, card, seat, 1 << CANT_PLAY, 0, bans)
    return any(ban.modifier.about is not None and ban.modifier.about.pool == THIS for ban in bans)
