"""What a text means on a card of its type."""

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Ability, Program, Selector, Trigger
from cardwright.games.monster_fighters.rules import constants as t

THIS = Selector(p.THIS)
ARRIVES = {Trigger(p.DRAWN, p.OWN_SIDE, THIS), Trigger(t.BUYS, p.OWN_SIDE, THIS)}


def finish(program: Program, card_type: str) -> Program:
    return replace(program, abilities=tuple(by_type(each, card_type) for each in program.abilities))


def by_type(ability: Ability, card_type: str) -> Ability:
    """Words that only repeat what the card's type says add nothing to it."""
    if card_type == "ranger" and set(ability.triggers) == ARRIVES:
        return replace(ability, triggers=(Trigger(),))
    return ability
