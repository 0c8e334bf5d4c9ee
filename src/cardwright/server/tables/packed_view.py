"""A state's view with every secret shown, kept as JSON. So it is small, and no work to collect.

Each zone is packed apart. A move changes few, and a viewer who knows all of a zone's cards is sent it as it is.
"""

from __future__ import annotations

from functools import partial

import orjson

from cardwright.engine.state import State
from cardwright.engine.views import view_with, zone_view
from cardwright.engine.zones import ALL_SEEING, SPECTATOR
from cardwright.records.changes import Json, changes_between


def encode(value: object) -> bytes:
    return orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS)


def trimmed(encoded: bytes) -> bytes:
    """For keeping. What orjson gives holds its whole buffer, which is 4 KB or three times too large."""
    return bytes(memoryview(encoded))


class PackedView:
    """Without a `state`, it is one that was stored, perhaps by an earlier release."""

    def __init__(self, view: Json, state: State | None = None, earlier: PackedView | None = None) -> None:
        self.state = state
        self.head = view | {"zones": None, "facts": None}
        self.facts = trimmed(encode(view["facts"]))
        self.zones: dict[str, bytes] = {}
        before = earlier.zones if earlier else {}
        for key, zone in view["zones"].items():
            encoded = zone if isinstance(zone, bytes) else encode(zone)
            self.zones[key] = before[key] if encoded == before.get(key) else trimmed(encoded)

    @classmethod
    def of(cls, state: State, earlier: PackedView | None = None) -> PackedView:
        zones = {
            zone.key: (earlier and earlier.same_pile(state, at)) or zone_view(state, ALL_SEEING, at)
            for at, zone in enumerate(state.game.zones)
            if not zone.aside
        }
        return cls(view_with(zones, state, ALL_SEEING), state, earlier)

    def same_pile(self, later: State, at: int) -> bytes | None:
        """For a clone that has moved on. A pile shows only its cards and their faces, and a move seldom touches one."""
        state, zone = self.state, later.game.zones[at]
        if zone.pile and state is not None and state.face is later.face and state.zones[at] == later.zones[at]:
            return self.zones[zone.key]
        return None

    def unpacked(self, unlike: PackedView | None = None) -> Json:
        """All of it, or without the zones that another has too."""
        others = unlike.zones if unlike else {}
        zones = {key: orjson.loads(zone) for key, zone in self.zones.items() if zone is not others.get(key)}
        return self.head | {"zones": zones, "facts": orjson.loads(self.facts)}

    def changes_since(self, earlier: PackedView) -> list[Json]:
        return changes_between(earlier.unpacked(self), self.unpacked(earlier))

    def seen_by(self, state: State, seat: int | None) -> Json:
        """`state.view(seat)`, but only for encoding. A game may have its own way to build that."""
        if state is not self.state or type(state).view is not State.view:
            return state.view(seat)
        viewer, game = SPECTATOR if seat is None else seat, state.game
        knows, cards, packed = partial(state.knows, viewer), state.zones, self.zones
        zones = {
            key: orjson.Fragment(packed[key]) if all(map(knows, cards[at])) else zone_view(state, viewer, at)
            for at, zone in enumerate(game.zones)
            if (key := zone.key) in packed
        }
        prompt = game.narrator.prompt(state, seat) if seat is not None and state.must_act(seat) else ""
        return self.head | {"seat": seat, "prompt": prompt, "zones": zones, "facts": game.narrator.facts(state, viewer)}
