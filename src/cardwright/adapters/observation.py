"""What one seat knows, as a fixed row of bytes. It is the same layout for every game: see docs/research.md."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from cardwright.effects.state import EffectState
from cardwright.engine.game import Game
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT, Card, Zone

MOST: Final = 255


class Observer:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.zones_from = [zones_from(game, seat) for seat in range(game.players)]
        self.has_effects = isinstance(game.new_state(0), EffectState)
        self.size = len(self.names())

    def names(self) -> list[str]:
        """What each position holds. "+1" is the seat after the observer's."""
        game = self.game
        seats = range(game.players)
        faces = [face.name for face in game.faces]
        names = [f"I am p{seat}" for seat in seats]
        names += [f"+{ahead} must act" for ahead in seats]
        names += [f"+{ahead} has the turn" for ahead in seats]
        names += game.feature_names
        names += [f"effect waiting: {face}" for face in faces if self.has_effects]
        for number in self.zones_from[0]:
            zone = game.zones[number]
            where = zone.name if zone.owner == NO_SEAT else f"+{zone.owner} {zone.name}"
            names += [f"{where}: count", *[f"{where}: {face}" for face in faces]]
            names += [f"{where} slot {slot}: {face}" for slot in range(zone.slots) for face in faces]
        return names

    def observe(self, state: State, seat: int) -> bytearray:
        row = bytearray(self.size)
        self.fill(row, 0, state, seat)
        return row

    def fill(self, row: bytearray, at: i64, state: State, seat: i64) -> None:
        """Write an observation from `at` on, where there are only zeros."""
        players: i64 = self.game.players
        faces: i64 = len(self.game.faces)
        row[at + seat] = 1
        actor: i64
        for actor in state.to_act:
            row[at + players + (players + actor - seat) % players] = 1
        row[at + 2 * players + (players + state.turn - seat) % players] = 1
        at += 3 * players
        for feature in state.features(seat):
            row[at] = feature if 0 <= feature <= MOST else MOST * (feature > 0)
            at += 1
        if isinstance(state, EffectState):
            frame = state.running()
            if frame is not None and frame.face < faces:
                row[at + frame.face] = 1
            at += faces
        number: i64
        for number in self.zones_from[seat]:
            zone, cards = self.game.zones[number], state.zones[number]
            if cards:
                fill_zone(row, at, faces, zone, cards, state, 1 << seat)
            at += 1 + faces * (1 + zone.slots)

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self.game,)


def fill_zone(row: bytearray, at: i64, faces: i64, zone: Zone, cards: list[Card], state: State, audience: i64) -> None:
    row[at] = min(len(cards), MOST)
    known, face = state.known, state.face
    card: i64
    for card in cards:
        seen_by: i64 = known[card]
        if audience & seen_by:
            tally: i64 = at + 1 + face[card]
            # With `+=`, the compiled code would make an object of each number.
            row[tally] = min(row[tally] + 1, MOST)
    for slot in range(min(zone.slots, len(cards))):
        card = cards[-1 - slot if zone.pile else slot]
        if audience & known[card]:
            row[at + 1 + faces * (1 + slot) + face[card]] = 1


def zones_from(game: Game, seat: int) -> list[int]:
    """The shared zones, and then each seat's, starting with this one's."""
    owners = [NO_SEAT, *[(seat + ahead) % game.players for ahead in range(game.players)]]
    return [number for owner in owners for number, zone in enumerate(game.zones) if zone.owner == owner]
