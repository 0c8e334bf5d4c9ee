"""Setting up: the character draft, the decks, the board and the opening fields. MF1 to MF4."""

from __future__ import annotations

from typing import Final

from cardwright.effects.queries import Frame
from cardwright.engine.errors import CardwrightError
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.rules.board import refill_track
from cardwright.games.monster_fighters.rules.constants import (
    BASIC,
    BOARD,
    CHARACTER,
    CHARACTERS,
    DEALT,
    DECK,
    DRAFTING,
    EVENT,
    FIELD,
    GEMSTONES,
    HERO_SPOT,
    INCLUDE,
    KEEPING,
    LAIR,
    MONSTERS,
    SETTING_UP,
    STARTING,
    UNIQUE,
    zone_of,
)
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
    state.add_cards(CHARACTERS, heroes)
    state.shuffle(CHARACTERS)
    state.push(STARTING, 0)
    state.push(SETTING_UP, 0)
    for seat in range(players - 1, -1, -1):
        for _ in range(CHARACTERS_DEALT):
            state.take_top(CHARACTERS, zone_of(seat, DEALT))
        state.push(DRAFTING, seat)


def draft_verb(state: Realm, seat: int) -> int:
    return INCLUDE if state.zones[zone_of(seat, HERO_SPOT)] else CHARACTER


def draft(state: Realm, seat: int, hero: Card) -> None:
    """MF1, MF2: one to play; then one to include, whose hero goes into the unique deck. The third is out."""
    if draft_verb(state, seat) == CHARACTER:
        state.move(hero, zone_of(seat, HERO_SPOT))
        state.tell("character", "{seat} chose to play {card}.", seat, hero)
        return
    state.reveal(hero)
    state.move(hero, UNIQUE)
    state.move_all(zone_of(seat, DEALT), CHARACTERS)
    state.included = state.included.copy()
    state.included[seat] = state.face[hero]
    state.tell("include", "{seat} included {card}.", seat, hero)
    state.stack.pop()


def set_up(state: Realm) -> None:
    """MF2 to MF4, and MF21's boss."""
    rules = state.rules
    basic, unique = rules.common.basic, rules.common.unique
    for seat in range(rules.players):
        played = rules.kit_of(state.face[state.top(zone_of(seat, HERO_SPOT))])
        included = rules.kit_of(state.included[seat])
        basic = basic + played.basic + included.basic
        unique = unique + played.unique + included.unique
        build(state, zone_of(seat, DECK), rules.common.starter + played.starter + included.starter)
    build(state, BASIC, basic)
    build(state, UNIQUE, unique)
    build(state, GEMSTONES, rules.gemstones)
    build(state, MONSTERS, rules.monsters)
    if rules.cooperative:
        state.add_card(LAIR, rules.boss)
    for spot in range(rules.quests):
        deal_quest(state, spot, BASIC if spot < rules.quests - UNIQUE_SPOTS else UNIQUE)
    refill_track(state)
    state.tell("set-up", "The quests and the monsters were dealt.")
    for seat in range(rules.players - 1, -1, -1):
        for _ in range(CARDS_KEPT + seat):
            state.take_top(zone_of(seat, DECK), zone_of(seat, FIELD))
        if len(state.field(seat)) > CARDS_KEPT:
            state.push(KEEPING, seat)


def build(state: Realm, zone: int, faces: list[int]) -> None:
    state.add_cards(zone, faces)
    state.shuffle(zone)


def deal_quest(state: Realm, spot: int, deck: int) -> None:
    """MF3: an event revealed now is shuffled back, which comes to dealing the topmost card that isn't one."""
    cards = state.zones[deck]
    at = len(cards) - 1
    while at >= 0 and state.is_a(cards[at], EVENT):
        at -= 1
    card = cards[at] if at >= 0 else NO_CARD
    if card != NO_CARD:
        state.move(card, BOARD)
        state.set_spot(spot, card)
    state.shuffle(deck)


def keep(state: Realm, frame: Frame, card: Card) -> None:
    """MF4: keep three, and shuffle back the rest. No effects fire."""
    frame.picks = [*frame.picks, card]
    state.tell("keep", "{seat} kept {card}.", frame.seat, card)
    if len(frame.picks) == CARDS_KEPT:
        deck = zone_of(frame.seat, DECK)
        for other in state.field(frame.seat).copy():
            if other not in frame.picks:
                state.move(other, deck)
        state.shuffle(deck)
        state.stack.pop()
