"""Stored games that began under revision 1 of the rules, which took each text at its word, whatever its card's type."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Ability, Amount, Program
from cardwright.effects.script import Script, ScriptedFace
from cardwright.engine.face import Face
from cardwright.engine.game import Setup
from cardwright.games.monster_fighters.cards.vocabulary import WORDS
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules.turn import MonsterFighters
from cardwright.language.compiler import Context, compile_text, is_released
from cardwright.language.parts import is_this
from cardwright.language.shapes.nouns import THIS
from cardwright.language.shapes.variables import each_of


def edition(setup: Setup) -> MonsterFighters:
    if setup.revision == 1:
        setup.faces = list(map(as_first_read, setup.faces))
    return MonsterFighters(setup)


def as_first_read(face: Face) -> Face:
    """Then a card heard nothing unless it lay on the field, and had no say in its own price."""
    text, kind = face.word("text"), face.word("type")
    if not isinstance(face, ScriptedFace) or face.draft or face.word("plays as") or not is_released(text, WORDS):
        return face
    program = compile_text(text, WORDS, Context(card_type=kind if kind == "monster" else "")).program
    abilities = tuple(each for each in program.abilities if is_heard(each, kind))
    modifiers = tuple(each for each in program.modifiers if not is_this(each.about))
    return ScriptedFace(face.columns, Script(each_of(Program(abilities, modifiers), Amount, wherever_it_lies)))


def is_heard(ability: Ability, kind: str) -> bool:
    trigger = ability.triggers[0]
    return trigger.subject != THIS or (trigger.event == t.BUYS and kind not in ("hero", "specialist"))


def wherever_it_lies(amount: Amount) -> Amount:
    cards = amount.cards
    return replace(amount, cards=replace(cards, places=0)) if cards and cards.pool == p.IT else amount
