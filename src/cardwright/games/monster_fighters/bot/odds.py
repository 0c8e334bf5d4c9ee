"""The chance that some cards win a battle, from what one seat knows of the monsters."""

from __future__ import annotations

from typing import Final

from cardwright.bots.window import Window
from cardwright.engine.zones import Card
from cardwright.games.monster_fighters.rules import battle, worth
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import NO_FACE
from cardwright.games.monster_fighters.rules.state import NO_ARMY, Army, Realm

UNWORKED: Final = -1.0
# A condition seldom helps an army by more than this, so one that is further short isn't worked out.
MOST_HELP: Final = 4


class Odds:
    def __init__(self, window: Window, state: Realm, cards: list[Card], extra: int = 0) -> None:
        self.window = window
        self.state = state
        self.seat = window.seat
        self.cards = cards
        self.extra = extra
        self.blind = UNWORKED
        self.army = NO_ARMY

    def army_against(self, foe: Card) -> Army:
        if self.army.situation != worth.situation_of(self.state, foe):
            self.army = worth.muster(self.state, self.seat, self.cards, foe)
            self.army.edge += self.extra
        return self.army

    def against(self, move: int) -> float:
        """The chance of winning the fight that `move` picks."""
        state, foe = self.state, battle.foe_in(self.state, move)
        if state.knows(self.seat, foe):
            return float(battle.Result(state, self.army_against(foe), foe, state.printing(foe)).is_won)
        if self.blind == UNWORKED:
            self.blind = self.against_unseen(self.army_against(foe), foe)
        return self.blind

    def against_unseen(self, army: Army, foe: Card) -> float:
        state, printings = self.state, self.state.rules.printings
        reach = battle.reach(state, army, foe)
        if reach < state.rules.weakest:
            return 0.0
        unseen, wins = self.window.unseen(t.MONSTERS), 0
        last, is_won = NO_FACE, False
        for face in unseen:
            monster = printings[face]
            if face != last:
                last, is_won = face, monster.power <= reach + MOST_HELP
                if is_won and (monster.script.modifiers or state.lasting):
                    is_won = battle.Result(state, army, foe, monster).is_won
                elif is_won:
                    is_won = monster.power <= reach
            wins += is_won
        return wins / len(unseen)

    def best(self) -> tuple[int, float]:
        """The fight most likely to be won, and its chance. Any chance against the boss is the one to take."""
        target, best = t.FIGHT_BOSS, -1.0
        for move in battle.foes(self.state):
            if (best < 1.0 or move == t.FIGHT_BOSS) and (
                (chance := self.against(move)) > best or (move == t.FIGHT_BOSS and chance > 0)
            ):
                target, best = move, chance
        return target, max(0.0, best)

    def beats_boss(self) -> bool:
        return len(self.state.zones[t.LAIR]) > 0 and self.against(t.FIGHT_BOSS) > 0.0
