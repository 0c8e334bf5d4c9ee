"""The sums: what cards are worth, what quests cost, and how strong monsters are."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from cardwright.effects import modifiers
from cardwright.effects.modifiers import NO_BOOSTS, Boost
from cardwright.effects.program import BONUS, MULTIPLE, THIS, UNBOUNDED, UNSET
from cardwright.effects.queries import measure
from cardwright.effects.tasks import NONE
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.game import Printing
from cardwright.games.monster_fighters.rules.state import Army, Realm

POWER_A_LEVEL: Final = 10
POWER_IF_REVEALED: Final = 5
MOST_TIMES: Final = 1000

ON_WORTH: Final = 1 << BONUS | 1 << MULTIPLE | 1 << t.WORTH_IS | 1 << t.WORTH_AT_MOST | 1 << t.HALF_WORTH
ON_COLOURS: Final = 1 << t.ANY_COLOUR | 1 << t.COLOUR_BONUS
ON_PAYMENTS: Final = ON_WORTH | ON_COLOURS | 1 << t.EDGE
ON_PRICES: Final = 1 << t.PRICE | 1 << t.CANT_BUY
ON_BATTLES: Final = ON_WORTH | 1 << t.EDGE | 1 << t.FOE_POWER | 1 << t.IGNORES
ON_SUMS: Final = ON_PAYMENTS | ON_PRICES | ON_BATTLES


def boosts(state: Realm, seat: int, kinds: i64, situation: int, spent: list[Card] = NONE) -> list[Boost]:
    """MF19: the modifiers of these kinds, a bit each, that would bear on a seat that spent these cards."""
    if not state.modified & kinds:
        return NO_BOOSTS
    before, state.spent = state.spent, spent
    if state.rules.has_meddlers:
        found = [each for each in modifiers.boosts(state, kinds, situation) if bears_on(state, each, seat)]
    else:
        found = held_up(state, seat, kinds, situation)
        if state.lasting:
            left: list[Boost] = []
            modifiers.add_lasting(state, kinds, situation, left)
            found = found + [each for each in left if bears_on(state, each, seat)] if left else found
    state.spent = before
    if state.modified >> t.NO_TEXT & 1:
        return [each for each in found if each.lasting is not None or not state.has_no_text(each.frame.card)]
    return found


def held_up(state: Realm, seat: i64, kinds: i64, situation: i64) -> list[Boost]:
    found, where, field = NO_BOOSTS, state.where, t.zone_of(seat, t.FIELD)
    card: i64
    for card in state.passives:
        zone: i64 = where[card]
        if zone == field or zone == t.zone_of(seat, t.HERO_SPOT):
            printing = state.printing(card)
            if kinds & (printing.kinds_in_buying if situation & t.BUYING else printing.kinds_in_battle):
                found = found or []
                modifiers.add_standing(state, card, seat, kinds, situation, found)
    return found


def bears_on(state: Realm, boost: Boost, seat: int) -> bool:
    """What is said of cards, with no word of whose, is said of one's own."""
    group, card = boost.modifier.group, NO_CARD if boost.lasting is None else boost.lasting.card
    if group is None and card == NO_CARD:
        return modifiers.is_on_player(state, boost, seat)
    return boost.frame.seat == seat or group is None or group.whose is not None


def total(numbers: list[int]) -> int:
    result = 0
    for number in numbers:
        result += number
    return result


def amount_of(state: Realm, active: list[Boost], kind: int, goal: Card) -> int:
    """The sum of a player's modifiers of one kind. A `goal` is the card to be bought or battled."""
    result = 0
    for boost in active:
        if boost.modifier.kind == kind and modifiers.concerns(state, boost, goal):
            result += boost.amount
    return result


def amount_on(state: Realm, card: Card, active: list[Boost], kind: int, key: int = UNSET) -> int:
    """The sum of the modifiers of one kind that are on a card."""
    result = 0
    for boost in active:
        if boost.modifier.kind == kind and boost.modifier.key == key and modifiers.is_on_card(state, boost, card):
            result += boost.amount
    return result


def boosted(state: Realm, card: Card, worth: int, active: list[Boost], goal: Card = NO_CARD) -> int:
    """A card's worth as it is set, then with its bonuses, multiplied, halved and capped. It is never below 0."""
    if not active:
        return max(0, worth)
    bonus, times, parts, most = 0, 1, 1, UNBOUNDED
    lacks = ~(state.printing(card).traits | t.UNPRINTED)
    for boost in active:
        modifier, group = boost.modifier, boost.modifier.group
        kind: i64 = modifier.kind
        if modifier.key != t.WORTH or not ON_WORTH >> kind & 1:
            continue
        # Most groups are told at once by a card's printed traits.
        if (group is not None and group.traits & lacks) or not modifiers.is_on_card(state, boost, card):
            continue
        if modifier.about is not None and not modifiers.concerns(state, boost, goal):
            continue
        if kind == BONUS:
            bonus += boost.amount
        elif kind == MULTIPLE:
            times = min(times * boost.amount, MOST_TIMES)
        elif kind == t.WORTH_IS:
            worth = boost.amount
        elif kind == t.WORTH_AT_MOST:
            most = min(most, boost.amount)
        else:
            parts = 2
    worth = max(0, worth + bonus)
    return min(most, worth if times == parts else worth * times // parts)


def spendable(state: Realm, seat: int, situation: int) -> list[Card]:
    """The field, but for heroes and Amethysts (MF19, MF29)."""
    cards = [card for card in state.field(seat) if not state.is_a(card, t.UNSPENDABLE)]
    if bans := boosts(state, seat, 1 << t.CANT_BE_SPENT, situation):
        # A ban of -1 lifts the one that a card's type has.
        banned = [amount_on(state, card, bans, t.CANT_BE_SPENT) for card in state.field(seat)]
        return [card for at, card in enumerate(state.field(seat)) if banned[at] + state.is_a(card, t.UNSPENDABLE) <= 0]
    return cards


def worths(state: Realm, seat: int, cards: list[Card], situation: int) -> list[int]:
    """What each card is worth, before colours and conditions."""
    active = boosts(state, seat, ON_WORTH, situation, cards)
    return [boosted(state, card, state.printing(card).worth, active) for card in cards]


def field_worth(state: Realm, seat: int, situation: int) -> int:
    return total(worths(state, seat, spendable(state, seat, situation), situation))


# Buying.


def pays(state: Realm, card: Card, quest: Card, active: list[Boost]) -> int:
    """A card's worth, and 1 for each colour that it shares with the quest (MF8)."""
    printing, wanted = state.printing(card), state.printing(quest).colours
    bonus = count_colours(wanted & printing.colours)
    if not active:
        return printing.worth + bonus
    if state.modified & ON_COLOURS:
        bonus = count_colours(wanted) if amount_on(state, card, active, t.ANY_COLOUR) else bonus
        bonus = bonus or int(wanted != 0 and amount_on(state, card, active, t.ANY_COLOUR, 1) > 0)
        bonus *= max(0, 1 + amount_on(state, card, active, t.COLOUR_BONUS))
    return boosted(state, card, printing.worth, active, quest) + bonus


def count_colours(colours: i64) -> int:
    """A card has two at most."""
    return 0 if colours == 0 else 2 if colours & (colours - 1) else 1


def payments(state: Realm, seat: int, cards: list[Card], quest: Card) -> list[int]:
    active = boosts(state, seat, ON_PAYMENTS, t.BUYING, cards)
    return [pays(state, card, quest, active) for card in cards]


def payment(state: Realm, seat: int, cards: list[Card], quest: Card) -> int:
    return paid(state, cards, quest, boosts(state, seat, ON_PAYMENTS, t.BUYING, cards))


def price(state: Realm, seat: int, quest: Card) -> int:
    return price_under(state, seat, quest, boosts(state, seat, ON_PRICES, t.BUYING))


def price_under(state: Realm, seat: int, quest: Card, active: list[Boost]) -> int:
    """A card for sale may speak of its own price. The key of a PRICE is the least that it brings one down to."""
    printing = state.printing(quest)
    cost, least = printing.cost, 0
    if printing.kinds_in_buying >> t.PRICE & 1:
        own: list[Boost] = []
        modifiers.add_standing(state, quest, seat, 1 << t.PRICE, t.BUYING, own)
        active = active + [each for each in own if each.modifier.about is not None and each.modifier.about.pool == THIS]
    for boost in active:
        if boost.modifier.kind == t.PRICE and modifiers.concerns(state, boost, quest):
            cost -= printing.cost // 2 if boost.modifier.key == t.HALF_PRICE else 0
            cost, least = cost + boost.amount, max(least, min(boost.modifier.key, printing.cost))
    for lasting in state.lasting:
        if lasting.modifier.kind == BONUS and lasting.modifier.key == t.COST:
            return max(least, cost + amount_on(state, quest, boosts(state, seat, 1 << BONUS, t.BUYING), BONUS, t.COST))
    return max(least, cost)


def affordable(state: Realm, seat: int) -> list[Card]:
    """The cards for sale whose price the whole field would cover."""
    found, purse = NONE, spendable(state, seat, t.BUYING)
    on_prices, active = boosts(state, seat, ON_PRICES, t.BUYING), boosts(state, seat, ON_PAYMENTS, t.BUYING, purse)
    # Unless a modifier tells one quest from another, only colours do, and those add 2 a card at most.
    worth, varies, printings, face = 0, False, state.rules.printings, state.face
    for card in purse:
        printed = printings[face[card]].worth
        worth += boosted(state, card, printed, active)
    for boost in active:
        varies = varies or boost.modifier.about is not None or boost.modifier.kind in (t.EDGE, t.COLOUR_BONUS)
    for quest in state.for_sale():
        cost = price_under(state, seat, quest, on_prices)
        if varies:
            is_covered = paid(state, purse, quest, active) >= cost
        else:
            is_covered = cost <= worth or (cost <= worth + 2 * len(purse) and cost <= paid(state, purse, quest, active))
        if is_covered and not (on_prices and amount_of(state, on_prices, t.CANT_BUY, quest)):
            found = found or []
            found.append(quest)
    return found


def paid(state: Realm, cards: list[Card], quest: Card, active: list[Boost]) -> int:
    result = amount_of(state, active, t.EDGE, quest)
    for card in cards:
        result += pays(state, card, quest, active)
    return max(0, result)


# Battles.


def situation_of(state: Realm, foe: Card) -> int:
    """The boss is neither revealed nor face down."""
    if state.where[foe] == t.LAIR:
        return t.IN_BATTLE | t.VS_BOSS
    return t.IN_BATTLE | (t.VS_REVEALED if state.is_revealed(foe) else t.VS_FACE_DOWN)


def muster(state: Realm, seat: int, cards: list[Card], foe: Card) -> Army:
    """What these cards would bring against a foe. It reads no hidden face."""
    situation = situation_of(state, foe)
    active = boosts(state, seat, ON_BATTLES, situation, cards)
    army = Army(seat, situation, cards, [boosted(state, card, state.printing(card).worth, active) for card in cards])
    if active:
        army.edge, army.power = amount_of(state, active, t.EDGE, foe), power_bonus(state, foe, active)
        for boost in active:
            army.ignored |= 1 << boost.modifier.key if boost.modifier.kind == t.IGNORES else 0
    if state.has_no_text(foe):
        army.ignored |= 1 << t.CONDITIONS | 1 << t.DEFEATS | 1 << t.VICTORIES
    return army


def power_bonus(state: Realm, foe: Card, active: list[Boost]) -> int:
    return amount_of(state, active, t.FOE_POWER, foe) + amount_on(state, foe, active, BONUS, t.STRENGTH)


def conditions(state: Realm, army: Army, foe: Card, monster: Printing) -> list[Boost]:
    """What bears on a battle once the foe is turned and proves to be `monster`: its text, and Vanguards' (MF9)."""
    found, situation = NO_BOOSTS, army.situation | t.THIS_BATTLE
    before, state.spent = state.spent, army.cards
    if state.lasting:
        lasting: list[Boost] = []
        modifiers.add_lasting(state, -1, situation, lasting)
        found = [it for it in lasting if it.modifier.situation & t.THIS_BATTLE and bears_on(state, it, army.seat)]
    if monster.script.modifiers and not ignores(army, found, t.CONDITIONS):
        found, frame = found or [], modifiers.standing_frame(army.seat, foe, situation)
        for modifier in monster.script.modifiers:
            if modifiers.applies(state, modifier, frame, situation):
                found.append(Boost(modifier, frame, measure(state, modifier.amount, frame)))
    state.spent = before
    return found


def has_key(active: list[Boost], kind: int, key: int) -> bool:
    for boost in active:  # noqa: SIM110
        if boost.modifier.kind == kind and boost.modifier.key == key:
            return True
    return False


def ignores(army: Army, active: list[Boost], what: int) -> bool:
    return army.ignored >> what & 1 != 0 or has_key(active, t.IGNORES, what)


def army_worth(state: Realm, army: Army, foe: Card, active: list[Boost]) -> int:
    """What an army comes to under its battle's conditions."""
    left = army.worths
    if any(boost.modifier.key == t.WORTH for boost in active):
        left = [boosted(state, card, left[at], active) for at, card in enumerate(army.cards)]
    for boost in active:
        if boost.modifier.kind == t.BEST_ONLY:
            left = sorted(left)[-boost.amount :] if boost.amount > 0 else sorted(left)[: boost.amount or None]
    return max(0, total(left) + army.edge + amount_of(state, active, t.EDGE, foe))


def power(state: Realm, army: Army, foe: Card, monster: Printing, active: list[Boost]) -> int:
    if ignores(army, active, t.ALL_POWER):
        return 0
    base = boss_base_power(state) if army.situation & t.VS_BOSS else monster.power
    times = amount_on(state, foe, active, MULTIPLE, t.STRENGTH) or 1
    return max(0, base + added_power(state, army, active) + power_bonus(state, foe, active)) * times


def added_power(state: Realm, army: Army, active: list[Boost]) -> int:
    """For the fighter's level, and for lying face up (MF9). The boss never gets the second (MF22)."""
    result = army.power
    if not ignores(army, active, t.LEVEL_POWER) and (state.rules.boss_scales or not army.situation & t.VS_BOSS):
        result += POWER_A_LEVEL * state.level(army.seat)
    if army.situation & t.VS_REVEALED and not ignores(army, active, t.REVEALED_POWER):
        result += POWER_IF_REVEALED
    return result


def boss_base_power(state: Realm) -> int:
    """MF22: it grows with the number of players, and each defeated monster wears it down."""
    result = state.rules.printings[state.rules.boss].power * state.game.players
    for monster in state.zones[t.DEFEATED]:
        result -= state.printing(monster).power
    return max(0, result)


def boss_power(state: Realm, seat: int) -> int:
    if not state.rules.cooperative:
        return 0
    boss = state.top(t.LAIR)
    if boss == NO_CARD:
        return boss_base_power(state)
    return power(state, muster(state, seat, NONE, boss), boss, state.printing(boss), NO_BOOSTS)
