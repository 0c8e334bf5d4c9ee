"""Why a program that is understood could never do all that it says, in any game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from cardwright.effects.program import (
    BOTH_OF_YOU,
    NEXT_PLAYER,
    PLAYED,
    THAT_PLAYER,
    USED,
    Ability,
    Act,
    If,
    Modifier,
    Program,
    Selector,
    Trigger,
    Who,
)
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import choices, moving
from cardwright.effects.verbs.turns import cancel
from cardwright.language.parts import every, is_this
from cardwright.language.vocabulary import Vocabulary

NO_EFFECT = "It says when, but not what happens then."


def faults_in(program: Program, words: Vocabulary) -> Iterator[str]:
    def is_untimely(situation: int, key: int, possible: Mapping[int, int] | None) -> bool:
        clashes = any((situation & each).bit_count() > 1 for each in words.exclusive_situations)
        return clashes or (possible is not None and situation & ~possible.get(key, 0) != 0)

    parts = list(parts_of(program))
    names_a_card = any(isinstance(part, Act) and part.label.partition(" ")[0] == "card" for part in parts)
    for ability in program.abilities:
        is_unprompted = ability.triggers[0].event <= USED and not any(isinstance(it, Act) and it.later for it in parts)
        if is_unprompted and any(isinstance(it, Act) and it.verb is cancel for it in parts_of(ability)):
            yield 'Only a card that is about to run can be cancelled. Start with "When …".'
    for part in parts:
        waits_for = part.later.triggers if isinstance(part, Act) and part.later else ()
        if any(it.event == PLAYED and is_this(it.subject) for it in waits_for):
            yield "A card can't tell whether it has been played before."
        if isinstance(part, Act) and part.verb is moving.take_control and part.targets[0].whose == Who():
            yield "Nobody can take control of a card that they have. Say who takes it."
        if isinstance(part, Trigger) and is_this(part.subject) and is_this(part.other):
            yield "Its trigger can never fire, because a card doesn't do that to itself."
        if isinstance(part, Trigger) and is_untimely(part.situation, part.event, words.event_situations):
            yield "Its trigger can never fire, because that never happens at such a time."
        if isinstance(part, Modifier) and is_untimely(part.situation, part.kind, words.kind_situations):
            yield "That makes no difference at such a time."
        if isinstance(part, Modifier) and names_a_card and any(it and it.as_named for it in (part.group, part.about)):
            yield "A lasting effect can go by a sort of card that a player names, but not by one card."


def loose_ends(ability: Ability) -> Iterator[str]:
    """What a later sentence could still have made good."""
    acts = every(Act, ability)
    if any(not each.body for each in every(If, ability)):
        yield NO_EFFECT
    if any(it.verb is choices.choose and not (it.names or it.shows or it.counts) for it in acts):
        yield "It chooses a card, but does nothing with it."
    if any(it.verb is choices.choose_player for it in acts) and {THAT_PLAYER, BOTH_OF_YOU}.isdisjoint(
        it.kind for it in every(Who, ability)
    ):
        yield 'It chooses a player, but does nothing with them. Say "that player".'
    if ability.triggers[0].event == USED and all(isinstance(it, Act) and it.whole for it in ability.body):
        yield "It says how it is used, but not what happens then."


def notes_on(program: Program) -> Iterator[str]:
    """What it may seem to say otherwise."""
    rival = Who(NEXT_PLAYER)
    if any(act.actor == rival and rival in [it.whose for it in every(Selector, act)] for act in every(Act, program)):
        yield 'Where your opponent acts, "enemy" cards are yours. For their own, say "their".'
