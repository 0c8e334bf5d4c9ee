"""A viewer's picture of the game, built up from what that viewer knows."""

from __future__ import annotations

from typing import Any, Final

from cardwright.engine.tabletop import Tabletop
from cardwright.engine.zones import NO_SEAT, Card

VIEW_VERSION: Final = 1


def build_view(state: Any, viewer: int) -> dict[str, Any]:
    """Of a whole State. `viewer` is a seat, SPECTATOR or ALL_SEEING."""
    zones = {zone.key: zone_view(state, viewer, at) for at, zone in enumerate(state.game.zones) if not zone.aside}
    return view_with(zones, state, viewer)


def view_with(zones: dict[str, Any], state: Any, viewer: int) -> dict[str, Any]:
    game = state.game
    seated = viewer < game.players
    return {
        "version": VIEW_VERSION,
        "game": game.name,
        "players": game.players,
        "seat": viewer if seated else None,
        "turn": state.turn,
        "turns": state.turns,
        "to_act": list(state.to_act),
        "prompt": game.narrator.prompt(state, viewer) if seated and state.must_act(viewer) else "",
        "over": state.over,
        "unfinished": state.unfinished,
        "ending": state.ending,
        "winners": list(state.winners),
        "scores": list(state.scores),
        "zones": zones,
        "facts": game.narrator.facts(state, viewer),
    }


def zone_view(state: Tabletop, viewer: int, number: int) -> dict[str, Any]:
    """A spread lists all its cards. A pile lists its top card and those known, top first, with their depth."""
    zone, cards = state.game.zones[number], state.zones[number]
    shown: list[dict[str, Any]] = []
    if zone.pile:
        for depth in range(len(cards)):
            card = cards[-1 - depth]
            if depth == 0 or state.knows(viewer, card):
                shown.append({**card_view(state, viewer, card), "depth": depth})
    else:
        for card in cards:
            shown.append({**card_view(state, viewer, card), **state.game.narrator.card_facts(state, card)})
    owner = None if zone.owner == NO_SEAT else zone.owner
    return {"name": zone.name, "owner": owner, "pile": zone.pile, "count": len(cards), "cards": shown}


def card_view(state: Tabletop, viewer: int, card: Card) -> dict[str, Any]:
    if state.knows(viewer, card):
        return {"id": card, "face": state.face[card], "name": state.name_of(card)}
    return {"id": card}
