"""The sums: what cards are worth, what quests cost, and how strong monsters are."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import FIXED, GAUGE, THIS, UNSET, YOU, Amount, Modifier, Selector
from cardwright.effects.queries import SCRIPT, Frame
from cardwright.engine.zones import NO_CARD, Card
from cardwright.games.monster_fighters.rules.constants import (
    ALWAYS_WORTH,
    BATTLE_WORTH,
    BEST_ONLY,
    BOARD,
    BUYING_WORTH,
    COST,
    COSTS_LESS,
    COSTS_MORE,
    DEFEATED,
    EDGE,
    EDGE_IF_FACE_DOWN,
    EDGE_IF_REVEALED,
    HERO_SPOT,
    NO_WORTH_HERE,
    OWN_POWER,
    QUEST,
    UNSPENDABLE,
    WORTH_HERE,
    zone_of,
)
from cardwright.games.monster_fighters.rules.game import Printing
from cardwright.games.monster_fighters.rules.state import NONE, Realm

POWER_A_LEVEL: Final = 10
POWER_IF_REVEALED: Final = 5

IN_BATTLE: Final = 1 << ALWAYS_WORTH | 1 << BATTLE_WORTH
IN_BUYING: Final = 1 << ALWAYS_WORTH | 1 << BUYING_WORTH
ON_PRICES: Final = 1 << COSTS_LESS | 1 << COSTS_MORE


@mypyc_attr(acyclic=True, free_list_len=1)
class Boost:
    """A standing modifier that holds now, with its amount measured."""

    def __init__(self, source: Card, group: Selector | None, amount: int) -> None:
        self.source = source
        self.group = group
        self.amount = amount


NO_BOOSTS: Final[list[Boost]] = []


def boosts(state: Realm, seat: int, kinds: int) -> list[Boost]:
    """MF19: the seat's modifiers of these kinds, a bit each, from its hero and its field."""
    if not state.modifiers_in_play & kinds:
        return NO_BOOSTS
    found = boosts_among(state, seat, kinds, state.zones[zone_of(seat, HERO_SPOT)], NO_BOOSTS)
    return boosts_among(state, seat, kinds, state.field(seat), found)


def boosts_among(state: Realm, seat: int, kinds: int, cards: list[Card], found: list[Boost]) -> list[Boost]:
    modifies, face = state.rules.modifies, state.face
    for card in cards:
        if modifies[face[card]] & kinds:
            for modifier in state.printing(card).script.modifiers:
                amount = strength(state, modifier, seat, card) if kinds >> modifier.kind & 1 else 0
                if amount:
                    found = found or []
                    found.append(Boost(card, modifier.group, -amount if modifier.kind == COSTS_LESS else amount))
    return found


def strength(state: Realm, modifier: Modifier, seat: int, source: Card) -> int:
    """A modifier's amount, or 0 while it doesn't hold."""
    for gate in modifier.gates:
        if not gate.low <= measured(state, gate.amount, seat, source) <= gate.high:
            return 0
    return measured(state, modifier.amount, seat, source)


def measured(state: Realm, amount: Amount, seat: int, source: Card) -> int:
    """As `measure`, but quick for a plain number and for the one gauge, which is level."""
    if amount.source == FIXED:
        return amount.number
    if amount.source == GAUGE and amount.player == YOU:
        return amount.number * state.level(seat)
    return state.measure(amount, Frame(SCRIPT, seat, source))


def describes(group: Selector | None, printing: Printing, more_traits: int = 0) -> bool:
    if group is None:
        return True
    if (printing.traits | more_traits) & group.traits != group.traits:
        return False
    return group.stat == UNSET or group.low <= (printing.cost if group.stat == COST else printing.worth) <= group.high


def boosted(state: Realm, card: Card, printed: int, active: list[Boost]) -> int:
    """A card's printed number with every boost that is about it, and never below 0."""
    for boost in active:
        group = boost.group
        if group is not None and (card != boost.source if group.how == THIS else group.other and card == boost.source):
            continue
        if describes(group, state.printing(card), QUEST if state.where[card] == BOARD else 0):
            printed += boost.amount
    return max(0, printed)


def spendable(state: Realm, seat: int) -> list[Card]:
    """MF19, MF29: the field, but for heroes and Amethysts."""
    return [card for card in state.field(seat) if not state.is_a(card, UNSPENDABLE)]


def worths(state: Realm, seat: int, cards: list[Card], purpose: int) -> list[int]:
    """What each card is worth IN_BATTLE or IN_BUYING, before colours and conditions."""
    active = boosts(state, seat, purpose)
    return [boosted(state, card, state.printing(card).worth, active) for card in cards]


def total_worth(state: Realm, seat: int, cards: list[Card], purpose: int) -> int:
    """What those of the cards that can be spent come to."""
    if not cards:
        return 0
    active, result = boosts(state, seat, purpose), 0
    for card in cards:
        printing = state.printing(card)
        if not printing.traits & UNSPENDABLE:
            result += boosted(state, card, printing.worth, active)
    return result


def total(numbers: list[int]) -> int:
    result = 0
    for number in numbers:
        result += number
    return result


def colour_bonus(spent: Printing, bought: Printing) -> int:
    """MF8: 1 for each colour that they share."""
    shared = spent.colours & bought.colours
    return 0 if shared == 0 else 2 if shared & (shared - 1) else 1


def colour_bonuses(state: Realm, cards: list[Card], quest: Card) -> int:
    bought, bonus, traits, face = state.printing(quest), 0, state.rules.traits, state.face
    for card in cards:
        if traits[face[card]] & bought.colours and not traits[face[card]] & UNSPENDABLE:
            bonus += colour_bonus(state.printing(card), bought)
    return bonus


def payment(state: Realm, seat: int, cards: list[Card], quest: Card) -> int:
    return total_worth(state, seat, cards, IN_BUYING) + colour_bonuses(state, cards, quest)


def price(state: Realm, seat: int, quest: Card) -> int:
    return boosted(state, quest, state.printing(quest).cost - state.discount, boosts(state, seat, ON_PRICES))


def affordable(state: Realm, seat: int) -> list[Card]:
    """The cards for sale whose price the whole field would cover."""
    among, found = state.for_sale(), NONE
    if not among:
        return found
    purse = state.field(seat)
    worth, on_prices = total_worth(state, seat, purse, IN_BUYING), boosts(state, seat, ON_PRICES)
    for quest in among:
        short = boosted(state, quest, state.printing(quest).cost - state.discount, on_prices) - worth
        if short <= 0 or (short <= 2 * len(purse) and short <= colour_bonuses(state, purse, quest)):
            found = found or []
            found.append(quest)
    return found


def edge(state: Realm, seat: int, kind: int) -> int:
    """The worth that a seat has in a battle besides its cards'. `kind` says which edge applies beside EDGE."""
    extra = state.rally if state.is_own_turn(seat) else 0
    for boost in boosts(state, seat, 1 << EDGE | 1 << kind):
        extra += boost.amount
    return extra


def edge_against(state: Realm, seat: int, revealed: bool) -> int:
    return edge(state, seat, EDGE_IF_REVEALED if revealed else EDGE_IF_FACE_DOWN)


def monster_power(state: Realm, seat: int, monster: Printing, revealed: bool) -> int:
    """MF9: printed power, raised by the fighter's level, by lying face up, and by its own text."""
    power = monster.power + POWER_A_LEVEL * state.level(seat) + (POWER_IF_REVEALED if revealed else 0)
    for modifier in monster.script.modifiers:
        if modifier.kind == OWN_POWER:
            power += strength(state, modifier, seat, NO_CARD)
    return max(0, power)


def boss_base_power(state: Realm) -> int:
    """MF22: it grows with the number of players, and each defeated monster wears it down."""
    power = state.rules.printings[state.rules.boss].power * state.game.players
    for monster in state.zones[DEFEATED]:
        power -= state.printing(monster).power
    return max(0, power)


def boss_power(state: Realm, seat: int) -> int:
    return boss_base_power(state) + (POWER_A_LEVEL * state.level(seat) if state.rules.boss_scales else 0)


def worth_against(state: Realm, seat: int, monster: Printing, face: int, worth: int) -> int:
    """What a monster's condition leaves of one card's worth."""
    for modifier in monster.script.modifiers:
        if modifier.kind in (NO_WORTH_HERE, WORTH_HERE) and describes(modifier.group, state.rules.printings[face]):
            amount = strength(state, modifier, seat, NO_CARD)
            if modifier.kind == WORTH_HERE:
                worth += amount
            elif amount:
                return 0
    return max(0, worth)


def cards_that_count(state: Realm, seat: int, monster: Printing) -> int:
    """How many of the best cards a monster lets count, or 0 for all."""
    for modifier in monster.script.modifiers:
        if modifier.kind == BEST_ONLY:
            return strength(state, modifier, seat, NO_CARD)
    return 0


def army_against(state: Realm, seat: int, monster: Printing, faces: list[int], each_worth: list[int]) -> int:
    """MF9: what these cards come to under a monster's condition."""
    if not monster.modifies:
        return total(each_worth)
    left = [worth_against(state, seat, monster, face, each_worth[at]) for at, face in enumerate(faces)]
    most = cards_that_count(state, seat, monster)
    if 0 < most < len(left):
        left.sort()
        left = left[-most:]
    return total(left)
