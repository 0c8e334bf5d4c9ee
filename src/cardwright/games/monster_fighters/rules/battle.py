"""Battles: committing blind, turning the monster, and what comes of it."""

from __future__ import annotations

from cardwright.effects.queries import Frame
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.rules.constants import (
    ASIDE,
    CLAIMING,
    CLASHING,
    DEFEAT,
    DEFEATED,
    DISCARD,
    EDGE,
    FIGHT,
    FIGHT_BOSS,
    LAIR,
    ON_LOSS,
    ON_WIN,
    TUCKED,
    VICTORY,
    zone_of,
)
from cardwright.games.monster_fighters.rules.deck import run_spent, spend
from cardwright.games.monster_fighters.rules.state import NONE, Realm
from cardwright.games.monster_fighters.rules.triggers import alert, fire_together
from cardwright.games.monster_fighters.rules.worth import (
    IN_BATTLE,
    army_against,
    boss_power,
    edge,
    edge_against,
    monster_power,
    total,
    worths,
)


def foes(state: Realm) -> list[int]:
    """The move that fights each monster on the track, and the boss."""
    moves = [FIGHT + slot for slot, monster in enumerate(state.slots) if monster != NO_CARD]
    if state.zones[LAIR]:
        moves.append(FIGHT_BOSS)
    return moves


def foe_in(state: Realm, move: int) -> Card:
    return state.top(LAIR) if move == FIGHT_BOSS else state.slots[move - FIGHT]


def edge_in(state: Realm, seat: int, foe: Card) -> int:
    """The boss is neither revealed nor face down."""
    return edge(state, seat, EDGE) if state.where[foe] == LAIR else edge_against(state, seat, state.is_revealed(foe))


def fight(state: Realm, seat: int, foe: Card, cards: list[Card]) -> None:
    """MF9: worth is fixed, the cards are spent and Vanguards run, all before the monster is turned."""
    state.army = [state.face[card] for card in cards]
    state.army_worth = worths(state, seat, cards, IN_BATTLE)
    state.foe_was_revealed = state.is_revealed(foe)
    state.push(CLASHING, seat, foe, value=edge_in(state, seat, foe))
    spend(state, seat, cards)
    run_spent(state, seat, cards, len(state.stack))


def clash(state: Realm, frame: Frame) -> None:
    """MF9, MF22: equal worth wins. The boss has no condition, and never the 5."""
    seat, foe = frame.seat, frame.card
    if state.where[foe] == LAIR:
        worth, power = total(state.army_worth), boss_power(state, seat)
    else:
        state.turn_up(foe)
        worth = army_against(state, seat, state.printing(foe), state.army, state.army_worth)
        power = monster_power(state, seat, state.printing(foe), state.foe_was_revealed)
    worth = max(0, worth + frame.value)
    state.army = state.army_worth = NONE
    against = "" if state.events is None else str(power)
    if worth >= power:
        state.tell("victory", "{seat} beat {card}, {amount} against {word}.", seat, foe, amount=worth, word=against)
        win(state, seat, foe)
    else:
        state.tell("defeat", "{seat} lost to {card}, {amount} against {word}.", seat, foe, amount=worth, word=against)
        lose(state, seat, foe)


def win(state: Realm, seat: int, foe: Card) -> None:
    """MF10, MF11, MF22: the boss or the last monster needed ends the game at once."""
    rules = state.rules
    if state.where[foe] == LAIR:
        state.finish(list(range(rules.players)), "the boss was beaten")
    elif not rules.cooperative and state.level(seat) + 1 >= rules.monsters_to_win:
        tuck(state, seat, foe)
        state.finish([seat], "enough monsters were beaten")
    else:
        state.take(foe, ASIDE)
        state.push(CLAIMING, seat, foe)
        height = len(state.stack)
        alert(state, ON_WIN, seat)
        state.fire(VICTORY, foe, seat)
        fire_together(state, seat, height)


def lose(state: Realm, seat: int, foe: Card) -> None:
    """MF10, MF24: the monster stays revealed. In co-op an Amethyst takes the place of its Defeat effect."""
    height = len(state.stack)
    alert(state, ON_LOSS, seat)
    if state.rules.cooperative:
        curse(state, seat)
    else:
        state.fire(DEFEAT, foe, seat)
    fire_together(state, seat, height)


def curse(state: Realm, seat: int) -> None:
    amethyst = state.add_card(zone_of(seat, DISCARD), state.rules.amethyst)
    state.tell("amethyst", "{seat} took an {card} into the discard.", seat, amethyst)


def tuck(state: Realm, seat: int, monster: Card) -> None:
    state.take(monster, zone_of(seat, TUCKED))
    state.tell("tuck", "{seat} tucked {card} and reached level {amount}.", seat, monster, amount=state.level(seat))


def pile(state: Realm, seat: int, monster: Card) -> None:
    """MF23: a monster in the defeated pile weakens the boss."""
    state.move(monster, DEFEATED)
    power = state.printing(monster).power
    state.tell("pile", "{seat} piled {card}, and the boss lost {amount} power.", seat, monster, amount=power)
