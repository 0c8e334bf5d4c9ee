"""What one seat knows, as a fixed row of bytes. It is the same layout for every game: see docs/research.md."""

from __future__ import annotations

from typing import Final

from cardwright.effects.state import EffectState
from cardwright.engine.game import Game
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT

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
        players, faces = self.game.players, len(self.game.faces)
        row[seat] = 1
        for actor in state.to_act:
            row[players + (actor - seat) % players] = 1
        row[2 * players + (state.turn - seat) % players] = 1
        at = 3 * players
        for feature in state.features(seat):
            if feature > 0:
                row[at] = min(feature, MOST)
            at += 1
        if isinstance(state, EffectState):
            frame = state.running()
            if frame is not None and frame.face < faces:
                row[at + frame.face] = 1
            at += faces
        for zone in self.zones_from[seat]:
            self.add_zone(row, at, state, seat, zone)
            at += 1 + faces * (1 + self.game.zones[zone].slots)
        return row

    def add_zone(self, row: bytearray, at: int, state: State, seat: int, number: int) -> None:
        zone, cards, faces = self.game.zones[number], state.zones[number], len(self.game.faces)
        row[at] = min(len(cards), MOST)
        for position, card in enumerate(cards):
            if state.knows(seat, card):
                copies = at + 1 + state.face[card]
                row[copies] = min(row[copies] + 1, MOST)
                slot = len(cards) - 1 - position if zone.pile else position
                if slot < zone.slots:
                    row[copies + faces * (1 + slot)] = 1


def zones_from(game: Game, seat: int) -> list[int]:
    """The shared zones, and then each seat's, starting with this one's."""
    owners = [NO_SEAT, *[(seat + ahead) % game.players for ahead in range(game.players)]]
    return [number for owner in owners for number, zone in enumerate(game.zones) if zone.owner == owner]
