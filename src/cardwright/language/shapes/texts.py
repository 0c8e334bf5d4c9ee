"""Sentences about a card's own text: what it costs to play, and text that it gives to other cards.

Given text stands between « and », where `keywords` puts what a keyword means.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.program import UNBOUNDED, Act, Amount, Condition, If, Modifier, Selector, Trigger, Who
from cardwright.effects.script import is_chosen
from cardwright.effects.verbs import choices, numbers
from cardwright.language.shapes.amounts import count_of
from cardwright.language.shapes.bodies import Body, each_act, giving, is_cost, waiting
from cardwright.language.shapes.grants import Predicate, granting
from cardwright.language.shapes.headings import Lines
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import IT, THIS, YOU
from cardwright.language.shapes.shape import BARE, UNSAID, Shapes
from cardwright.language.shapes.variables import rewritten
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()
BAN = granting(Predicate((Modifier(p.CANT_PLAY, about=THIS),)), UNSAID, False)


@shape("line", "to play this [,] [you [must]] {deed}")
def costs(words: Vocabulary, deed: Body) -> Line | None:
    """It can't be played unless that can be paid, and paying is the first thing that it does."""
    act = deed[0]
    can_ban = any(it.kind == p.CANT_PLAY for it in words.player_modifiers.values())
    if (
        len(deed) > 1
        or not isinstance(act, Act)
        or not can_ban
        or any(it.pool for it in act.targets[:1])
        or act.targets[1:]
    ):
        return None
    if act.targets and act.targets[0].pool == p.IN_PLACES:
        cards = replace(act.targets[0], whose=YOU, other=True)
        cards.places = cards.places or 1 << words.sources(act.verb)[0]
        act, price = replace(act, targets=(cards,)), cards.count or p.ONE
        held = count_of(replace(cards, pool=p.IN_PLACES, how=p.ALL, count=None))
    else:
        price, held = act.amount, Amount(source=p.PLAYER_NUMBER, key=act.key)
    if price.source != p.FIXED or not is_cost((act,)) or (held.cards is None and act.verb is not numbers.lose):
        return None
    too_little = Condition(held, -UNBOUNDED, price.number - 1)
    return Lines((If(too_little, BAN),), rest=Line((replace(act, whole=False),), (Trigger(),)))


@shape("a_bonus", "« {plain_line} »")
def given_modifiers(words: Vocabulary, plain_line: Line) -> tuple[Modifier, ...] | None:
    acts = [it for it in plain_line.body if isinstance(it, Act) and it.modifiers and it.until == UNSAID]
    is_plain = plain_line == Line(tuple(acts)) and all(it.targets in ((THIS,), (IT,)) for it in acts)
    return tuple(modifier for act in acts for modifier in act.modifiers) if is_plain else None


shape.add(
    "given",
    "« {plain_line} »",
    lambda words, plain_line: plain_line if plain_line.triggers and plain_line.body else None,
)
shape.add("given", "[:] {trigger} ,|: {body}", lambda words, trigger, body: replace(trigger, body=body))


shape.add("plain_line", "!{this} have {given}", lambda words, this, given: given)


def about(line: Line, cards: Selector, pronoun: Selector) -> Line:
    """The same text, with other cards where it speaks of its own."""

    def swapped(to: Selector) -> Any:
        def swap(part: Any) -> Any:
            if not isinstance(part, Selector) or part.pool != p.THIS:
                return part
            return to if part == THIS else replace(part, pool=to.pool)

        return swap

    return replace(line, triggers=rewritten(line.triggers, swapped(cards)), body=rewritten(line.body, swapped(pronoun)))


@shape("plain_line", "{cards} (have | get) {given}")
def all_have(words: Vocabulary, cards: Selector, given: Line) -> Line | None:
    if cards.pool != p.IN_PLACES or cards.how not in (p.ALL, BARE) or given.once or given.triggers[0].event <= p.USED:
        return None
    group = replace(cards, how=p.ALL, places=0)
    if all(it.subject == THIS for it in given.triggers):
        line = about(given, group, IT)
        return line if cards.whose == YOU else replace(line, body=each_act(line.body, giving(Who(p.ITS_CONTROLLER))))
    if cards.whose not in (None, YOU, Who(p.ACTOR)):
        return None
    group = replace(group, whose=YOU)
    is_a_party = all(it.other == THIS for it in given.triggers)
    line = about(given, group, Selector(p.OTHER_PARTY) if is_a_party else group)
    return replace(line, is_for_each_side=cards.whose is None)


@shape("statement", "{cards} (have | get) {given} [{until}]", "give {cards} {given} [{until}]")
def one_gets(words: Vocabulary, cards: Selector, given: Line, until: int = UNSAID) -> Body | None:
    if given.triggers[0].event <= p.USED or cards.count is not None or cards.pool > p.IT:
        return None
    if cards.pool == p.IN_PLACES and not is_chosen(cards):
        line = all_have(words, cards, given) if until != UNSAID else None
        return (
            (waiting(line.triggers, line.body, until, False, line.instead),)
            if line and not line.is_for_each_side
            else None
        )
    line = given if cards.pool == p.THIS else about(given, IT, IT)
    if cards.pool != p.THIS and not all(it.subject in (None, IT) for it in line.triggers):
        return None
    choice = (Act(choices.choose, targets=(cards,)),) * (cards.pool == p.IN_PLACES)
    return *choice, waiting(line.triggers, line.body, until, line.once, line.instead)
