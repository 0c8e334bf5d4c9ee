"""Setting up: the character draft, the decks, the board and the opening fields. MF1 to MF4."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.tasks import Task
from cardwright.engine.errors import CardwrightError
from cardwright.engine.zones import NO_CARD, Card, position
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.board import refill_track
from cardwright.games.monster_fighters.rules.state import Realm

CHARACTERS_DEALT: Final = 3
UNIQUE_SPOTS: Final = 2
CARDS_KEPT: Final = 3


def deal_characters(state: Realm) -> None:
    """MF1: three each. The other cards join the game only once their characters are picked."""
    players, heroes = state.game.players, state.rules.heroes
    if len(heroes) < CHARACTERS_DEALT * players:
        raise CardwrightError(
            f"Each player is dealt {CHARACTERS_DEALT} characters, so {players} players need "
            f"{CHARACTERS_DEALT * players}. This set has {len(heroes)}."
        )
    state.add_cards(t.CHARACTERS, heroes)
    state.shuffle(t.CHARACTERS)
    for seat in range(players - 1, -1, -1):
        for _ in range(CHARACTERS_DEALT):
            state.take_top(t.CHARACTERS, t.zone_of(seat, t.DEALT))
        state.stack.append(Drafting(seat))


@mypyc_attr(serializable=True)
class Drafting(Task):
    """One to play; then one to include, whose hero goes into the unique deck (MF1, MF2). The third is out."""

    def verb(self, state: Realm) -> int:
        return t.INCLUDE if state.zones[t.zone_of(self.seat, t.HERO_SPOT)] else t.CHARACTER

    def moves(self, state: Realm) -> list[int]:
        return state.moves_for(self.verb(state), state.zones[t.zone_of(self.seat, t.DEALT)])

    def play(self, state: Realm, move: int) -> None:
        seat, dealt = self.seat, t.zone_of(self.seat, t.DEALT)
        hero = state.find(dealt, t.face_in(move))
        if t.verb_in(move) == t.CHARACTER:
            state.move(hero, t.zone_of(seat, t.HERO_SPOT))
            state.tell("character", "{seat} chose to play {card}.", seat, hero)
            return
        state.reveal(hero)
        state.move(hero, t.UNIQUE)
        state.move_all(dealt, t.CHARACTERS)
        state.included = state.included.copy()
        state.included[seat] = state.face[hero]
        state.tell("include", "{seat} included {card}.", seat, hero)
        state.stack.pop()
        if not state.stack:
            set_up(state)


def set_up(state: Realm) -> None:
    """MF2 to MF4, and MF21's boss."""
    rules = state.rules
    basic, unique = rules.common.basic, rules.common.unique
    for seat in range(rules.players):
        played = rules.kit_of(state.face[state.top(t.zone_of(seat, t.HERO_SPOT))])
        included = rules.kit_of(state.included[seat])
        basic = basic + played.basic + included.basic
        unique = unique + played.unique + included.unique
        build(state, t.zone_of(seat, t.DECK), rules.common.starter + played.starter + included.starter)
    build(state, t.BASIC, basic)
    build(state, t.UNIQUE, unique)
    build(state, t.GEMSTONES, rules.gemstones)
    build(state, t.MONSTERS, rules.monsters)
    if rules.cooperative:
        state.add_card(t.LAIR, rules.boss)
    for spot in range(rules.quests):
        deal_quest(state, spot, t.BASIC if spot < rules.quests - UNIQUE_SPOTS else t.UNIQUE)
    refill_track(state)
    state.tell("set-up", "The quests and the monsters were dealt.")
    for seat in range(rules.players - 1, -1, -1):
        for _ in range(CARDS_KEPT + seat):
            state.take_top(t.zone_of(seat, t.DECK), t.zone_of(seat, t.FIELD))
        if len(state.field(seat)) > CARDS_KEPT:
            state.stack.append(Keeping(seat))


def build(state: Realm, zone: int, faces: list[int]) -> None:
    state.add_cards(zone, faces)
    state.shuffle(zone)


def deal_quest(state: Realm, spot: int, deck: int) -> None:
    """MF3: an event revealed now is shuffled back, which comes to dealing the topmost card that isn't one."""
    cards = state.zones[deck]
    at = len(cards) - 1
    while at >= 0 and state.is_a(cards[at], t.EVENT):
        at -= 1
    card = cards[at] if at >= 0 else NO_CARD
    if card != NO_CARD:
        state.move(card, t.BOARD)
        state.set_spot(spot, card)
    state.shuffle(deck)


@mypyc_attr(serializable=True)
class Keeping(Task):
    """MF4: keep three, and shuffle back the rest. No effects fire."""

    def left(self, state: Realm) -> list[Card]:
        return [card for card in state.field(self.seat) if position(self.picks, card) < 0]

    def moves(self, state: Realm) -> list[int]:
        return state.moves_for(t.KEEP, self.left(state))

    def play(self, state: Realm, move: int) -> None:
        card, deck = state.card_for(move, t.KEEP, self.left(state)), t.zone_of(self.seat, t.DECK)
        self.picks = [*self.picks, card]
        state.tell("keep", "{seat} kept {card} for the opening field.", self.seat, card)
        if len(self.picks) == CARDS_KEPT:
            for other in self.left(state):
                state.move(other, deck)
            state.shuffle(deck)
            state.stack.pop()
