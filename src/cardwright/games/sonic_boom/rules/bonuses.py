"""What the modifiers in play come to for each creature. It is worked out when it changes, and kept on the creature."""

from __future__ import annotations

from typing import Final

from cardwright.effects import modifiers
from cardwright.effects.game import CEILING
from cardwright.effects.modifiers import NO_BOOSTS, Boost
from cardwright.effects.program import (
    BONUS,
    CANT_BE_CHOSEN,
    IN_NEXT_TURN,
    MULTIPLE,
    UNAFFECTED,
)
from cardwright.effects.tasks import Lasting
from cardwright.engine.face import Face
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.games.sonic_boom.rules.creature import Creature
from cardwright.games.sonic_boom.rules.field import Field
from cardwright.games.sonic_boom.rules.stats import Aura, Stats

POWERS: Final = (1 << c.LAST_POWER + 1) - (1 << c.CANT_ATTACK)
ON_CREATURES: Final = 1 << BONUS | 1 << MULTIPLE | 1 << CANT_BE_CHOSEN | POWERS


def apply_modifiers(state: Field) -> None:
    """Work the bonuses out afresh, so that one that comes or goes counts at once (SB10)."""
    if not state.is_stale:
        return
    state.is_stale = state.has_auras = state.is_intricate = False
    if state.modified >> c.NO_TEXT & 1:
        blank_text(state)
    for creature in state.creatures:
        creature.attack_bonus = creature.defense_bonus = creature.powers = 0
    intricate = NO_BOOSTS
    for creature in state.creatures:
        if creature.printed.script.kinds:
            intricate = apply_text(state, creature.printed, creature.card, creature.controller, intricate)
    for planet in state.zones[c.SKY]:
        intricate = apply_text(state, state.print_of(planet), planet, NO_SEAT, intricate)
    are_gifts = True
    for lasting in state.lasting:
        are_gifts = apply_gift(state, lasting) and are_gifts
    if not are_gifts:
        lasting_ones: list[Boost] = []
        modifiers.add_lasting(state, ON_CREATURES, state.situation(), lasting_ones)
        intricate = intricate + [it for it in lasting_ones if it.lasting is not None and not is_gift(it.lasting)]
        state.is_stale = True
    if intricate:
        add_up(state, intricate)
    if state.rules.bans_by_stats:
        apply_powers(state)


def apply_powers(state: Field) -> None:
    """Again, now that the numbers which they go by are settled."""
    state.is_stale = True
    for creature in state.creatures:
        creature.powers = 0
    for boost in modifiers.boosts(state, POWERS | 1 << CANT_BE_CHOSEN, state.situation()):
        add_power(state, boost)


def blank_text(state: Field) -> None:
    state.is_intricate = True
    for creature in state.creatures:
        creature.printed = state.print_of(creature.card)
        state.listen_to(creature.printed.script)
    for creature in [it for it in state.creatures if modifiers.on_card(state, c.NO_TEXT, it.card)]:
        creature.printed = Stats(Face(state.printed(creature.card).columns))


def apply_text(state: Field, printed: Stats, card: Card, seat: int, intricate: list[Boost]) -> list[Boost]:
    """Apply a card's auras. If it has other modifiers, add all that hold to `intricate` instead."""
    state.has_auras = state.has_auras or printed.script.kinds != 0
    if len(printed.auras) < len(printed.script.modifiers) or state.modified >> UNAFFECTED & 1:
        state.is_stale, state.is_intricate, intricate = state.is_stale or printed.is_fickle, True, intricate or []
        modifiers.add_text(state, card, seat, ON_CREATURES, state.situation(), intricate)
        return intricate
    for aura in printed.auras:
        for creature in state.creatures:
            if creature.card == card if aura.is_for_itself else reaches(aura, creature, card, seat):
                creature.attack_bonus += aura.attack
                creature.defense_bonus += aura.defense
                creature.powers |= aura.power
    return intricate


def apply_gift(state: Field, lasting: Lasting) -> bool:
    """False if it is a modifier about creatures that is more than a plain bonus on one."""
    if not is_gift(lasting):
        return not ON_CREATURES >> lasting.modifier.kind & 1
    creature = state.creature(lasting.card)
    if creature is not None and lasting.modifier.key == c.ATTACK:
        creature.attack_bonus += lasting.amount
    elif creature is not None:
        creature.defense_bonus += lasting.amount
    return True


def add_up(state: Field, boosts: list[Boost]) -> None:
    """Bonuses come first, since a power may go by what they come to."""
    for boost in boosts:
        if boost.modifier.kind == BONUS:
            for creature in state.creatures:
                if is_about(state, boost, creature):
                    creature.attack_bonus += boost.amount if boost.modifier.key == c.ATTACK else 0
                    creature.defense_bonus += boost.amount if boost.modifier.key == c.DEFENSE else 0
    for boost in boosts:
        if boost.modifier.kind != BONUS:
            add_power(state, boost)


def add_power(state: Field, boost: Boost) -> None:
    for creature in state.creatures:
        if not is_about(state, boost, creature):
            continue
        if boost.modifier.kind != MULTIPLE:
            creature.powers |= 1 << boost.modifier.kind
        elif boost.modifier.key == c.ATTACK:
            creature.attack_bonus += min(CEILING, (boost.amount - 1) * creature.attack)
        else:
            creature.defense_bonus += min(CEILING, (boost.amount - 1) * creature.defense)


def is_about(state: Field, boost: Boost, creature: Creature) -> bool:
    """A modifier for a fight holds only for the two in it. One `about` some cards holds against those."""
    if not modifiers.is_on_card(state, boost, creature.card):
        return False
    if state.modified >> UNAFFECTED & 1 and boost.lasting is None and state.is_unaffected(creature.card, boost.frame):
        return False
    if not boost.modifier.situation and (boost.modifier.about is None or boost.modifier.kind == c.CANT_BE_ATTACKED):
        return True
    blow = state.blow()
    if blow is None or creature.card not in (blow.card, blow.it):
        return False
    if boost.modifier.situation & (c.AS_DEFENDER if creature.card == blow.card else c.AS_ATTACKER):
        return False
    return modifiers.concerns(state, boost, blow.it if creature.card == blow.card else blow.card)


def reaches(aura: Aura, creature: Creature, source: Card, seat: int) -> bool:
    """A planet has NO_SEAT, and is both friend and enemy to every creature (SB7)."""
    if creature.printed.traits & aura.traits != aura.traits or (aura.is_for_others and creature.card == source):
        return False
    return seat == NO_SEAT or (aura.is_for_friends if creature.controller == seat else aura.is_for_enemies)


def is_gift(lasting: Lasting) -> bool:
    """Whether it is a plain bonus on one card."""
    modifier = lasting.modifier
    is_plain = modifier.kind == BONUS and not modifier.situation and modifier.about is None
    return is_plain and lasting.card != NO_CARD and lasting.until != IN_NEXT_TURN
