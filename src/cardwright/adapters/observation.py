"""What one seat knows, as a fixed row of bytes. It is the same layout for every game: see docs/research.md."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from cardwright.effects.state import EffectState
from cardwright.engine.game import Game
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT

MOST: Final = 255


class Observer:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.starts = [starts_for(game, seat) for seat in range(game.players)]
        self.slotted = [number for number, zone in enumerate(game.zones) if zone.slots]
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
        for number in zones_from(game, 0):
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
            if feature > 0:
                row[at] = min(feature, MOST)
            at += 1
        if isinstance(state, EffectState):
            frame = state.running()
            if frame is not None and frame.face < faces:
                row[at + frame.face] = 1
            at += faces
        self.fill_zones(row, at, state, seat)

    def fill_zones(self, row: bytearray, at: i64, state: State, seat: i64) -> None:
        starts, known, face, where = self.starts[seat], state.known, state.face, state.where
        audience: i64 = 1 << seat
        start: i64
        number: i64
        for number, cards in enumerate(state.zones):
            start = starts[number]
            row[at + start] = min(len(cards), MOST)
        # One pass over every card is much quicker than a short one over each zone.
        card: i64
        seen_by: i64
        for card, seen_by in enumerate(known):
            if audience & seen_by:
                number = where[card]
                start = starts[number]
                shown: i64 = face[card]
                tally = at + start + 1 + shown
                count: i64 = row[tally]
                if count < MOST:
                    row[tally] = count + 1
        faces: i64 = len(self.game.faces)
        slot: i64
        for number in self.slotted:
            zone, cards, start = self.game.zones[number], state.zones[number], starts[number]
            for slot in range(min(zone.slots, len(cards))):
                card = cards[-1 - slot if zone.pile else slot]
                seen_by = known[card]
                if audience & seen_by:
                    shown = face[card]
                    row[at + start + 1 + faces * (1 + slot) + shown] = 1

    def __reduce__(self) -> tuple[Any, ...]:
        return Observer, (self.game,)


def starts_for(game: Game, seat: int) -> list[int]:
    """By zone, how far its part of this seat's observation lies after the first zone's."""
    starts, at = [0] * len(game.zones), 0
    for number in zones_from(game, seat):
        starts[number] = at
        at += 1 + len(game.faces) * (1 + game.zones[number].slots)
    return starts


def zones_from(game: Game, seat: int) -> list[int]:
    """The shared zones, and then each seat's, starting with this one's."""
    owners = [NO_SEAT, *[(seat + ahead) % game.players for ahead in range(game.players)]]
    return [number for owner in owners for number, zone in enumerate(game.zones) if zone.owner == owner]
