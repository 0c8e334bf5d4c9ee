"""The chance that some cards win a battle, from what one seat knows of the monsters."""

from __future__ import annotations

from typing import Final

from cardwright.bots.window import Window
from cardwright.engine.zones import Card
from cardwright.games.monster_fighters.rules import battle, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.state import Realm

UNWORKED: Final = -1.0
# A condition seldom helps an army by more than this, so one that is further short isn't worked out.
MOST_HELP: Final = 4


class Odds:
    def __init__(self, window: Window, state: Realm, cards: list[Card], extra: int = 0) -> None:
        self.window = window
        self.state = state
        self.seat = window.seat
        self.faces = [state.face[card] for card in cards]
        self.worths = worth.worths(state, self.seat, cards, worth.IN_BATTLE)
        self.force = worth.total(self.worths)
        self.extra = extra
        self.blind = UNWORKED

    def against(self, move: int) -> float:
        """The chance of winning the fight that `move` picks."""
        state, foe = self.state, battle.foe_in(self.state, move)
        seen = state.knows(self.seat, foe)
        if not seen and self.blind != UNWORKED:
            return self.blind
        edge = self.extra + battle.edge_in(state, self.seat, foe)
        if move == t.FIGHT_BOSS:
            return float(self.force + edge >= worth.boss_power(state, self.seat))
        if seen:
            return float(self.beats(state.face[foe], edge, state.is_revealed(foe)))
        self.blind = 0.0
        if self.force + edge >= state.rules.weakest + worth.POWER_A_LEVEL * state.level(self.seat):
            unseen = self.window.unseen(t.MONSTERS)
            self.blind = len([face for face in unseen if self.beats(face, edge, False)]) / len(unseen)
        return self.blind

    def beats(self, face: int, edge: int, revealed: bool) -> bool:
        monster = self.state.rules.printings[face]
        needed = worth.monster_power(self.state, self.seat, monster, revealed) - edge
        if not monster.modifies or self.force + MOST_HELP < needed:
            return self.force >= needed
        return worth.army_against(self.state, self.seat, monster, self.faces, self.worths) >= needed

    def best(self) -> float:
        chance = 0.0
        for move in battle.foes(self.state):
            chance = max(chance, self.against(move))
        return chance

    def beats_boss(self) -> bool:
        return len(self.state.zones[t.LAIR]) > 0 and self.against(t.FIGHT_BOSS) > 0.0
