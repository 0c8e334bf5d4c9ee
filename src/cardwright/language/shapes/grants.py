"""Bonuses and other modifiers, as things that cards and players have or get."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from cardwright.effects import program as p
from cardwright.effects.program import (
    Act,
    Amount,
    Modifier,
    Selector,
)
from cardwright.effects.verbs import numbers
from cardwright.language.shapes.amounts import scaled, times
from cardwright.language.shapes.bodies import (
    Body,
)
from cardwright.language.shapes.nouns import IT, THEM, THIS
from cardwright.language.shapes.shape import BECOMES, STATES, UNSAID, Shapes
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()


shape.add("signed", "{bonus}", lambda words, bonus: Amount(bonus))
shape.add("signed", "+ {count}", lambda words, count: count)
shape.add("signed", "- {count}", lambda words, count: scaled(count, -1))
shape.add("signed", "{change}", lambda words, change: change)
shape.add(
    "change", "(is (increased | raised | boosted) | go up | increase | rise) by {count}", lambda words, count: count
)
shape.add(
    "change",
    "(is (decreased | reduced | lowered) | go down | decrease | drop) by {count}",
    lambda words, count: scaled(count, -1),
)
shape.add("change", "is {n} [point] (higher | more) [than it otherwise be]", lambda words, n: Amount(n))
shape.add("change", "is {n} [point] lower|less [than it otherwise be]", lambda words, n: Amount(-n))
shape.add("a_bonus", "{signed} {stat}", lambda words, signed, stat: (Modifier(p.BONUS, amount=signed, key=stat),))
shape.add(
    "a_bonus",
    "[+] {stat} equal to {quantity}",
    lambda words, stat, quantity: (Modifier(p.BONUS, amount=quantity, key=stat),),
)
shape.add(
    "a_bonus",
    "- {stat} equal to {quantity}",
    lambda words, stat, quantity: (Modifier(p.BONUS, amount=scaled(quantity, -1), key=stat),),
)
shape.add("bonuses", "{a_bonus} [(, | [,] and) {bonuses}]", lambda words, a_bonus, bonuses=(): a_bonus + bonuses)


class Predicate(NamedTuple):
    modifiers: tuple[Modifier, ...]
    # STATES for "has" and "can't", and BECOMES for "gets".
    mood: str = STATES


def bonuses_only(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    """In "+2/+0", the 0 is only there for the look of it."""
    return tuple(each for each in modifiers if each.amount != Amount(0)) or modifiers


shape.add("bare_predicate", "have {bonuses}", lambda words, bonuses: Predicate(bonuses_only(bonuses)))
shape.add("bare_predicate", "get {bonuses}", lambda words, bonuses: Predicate(bonuses_only(bonuses), BECOMES))
shape.add("bare_predicate", "{modifier}", lambda words, modifier: Predicate((modifier,)))
shape.add("bare_player_predicate", "{player_modifier}", lambda words, player_modifier: Predicate((player_modifier,)))


def qualified(predicate: Predicate, situation: int, each: Amount | None) -> Predicate:
    modifiers = (replace(it, situation=it.situation | situation) for it in predicate.modifiers)
    return predicate._replace(
        modifiers=tuple(replace(it, amount=times(it.amount, each)) if each else it for it in modifiers)
    )


for sort in ("predicate", "player_predicate"):
    shape.add(
        sort,
        f"{{bare_{sort}}} [{{situations}}] [{{each}} [{{situations2}}]]",
        lambda words, situations=0, situations2=0, each=None, **bare: qualified(
            next(iter(bare.values())), situations | situations2, each
        ),
    )
shape.add("situations", "{situation} [{situations}]", lambda words, situation, situations=0: situation | situations)


@shape("predicates", "{predicate} [[,] (and | ,) [it|they] {predicates}]")
def predicates(words: Vocabulary, predicate: Predicate, predicates: Predicate | None = None) -> Predicate:
    return predicate._replace(modifiers=predicate.modifiers + predicates.modifiers) if predicates else predicate


def granting(predicate: Predicate, until: int, once: bool, cards: Selector | None = None) -> Body:
    targets = () if cards is None else (cards,)
    return (
        Act(
            numbers.grant, targets=targets, modifiers=predicate.modifiers, label=predicate.mood, until=until, once=once
        ),
    )


LASTING = "[{until}] [[,] {once}]"
shape.fixed("once", "the first time only", True)


@shape(
    "statement",
    "{cards} {predicates} " + LASTING,
    "{cards} {predicates} , (both | all of that) {until} [[,] {once}]",
    "~{predicates} " + LASTING,
)
def cards_have(
    words: Vocabulary, predicates: Predicate, cards: Selector = THIS, until: int = UNSAID, once: bool = False
) -> Body:
    return granting(predicates, until, once, cards)


@shape("statement", "{cards} {predicates} {until} [,] (and | but) {predicates2} [{until2}]")
def for_two_times(
    words: Vocabulary, cards: Selector, predicates: Predicate, until: int, predicates2: Predicate, until2: int = UNSAID
) -> Body:
    """What follows "and" is said of the same cards, and not of the one whose text it is."""
    same = (THEM if cards.count else IT) if cards.how > p.ALL else cards
    return granting(predicates, until, False, cards) + granting(predicates2, until2, False, same)


@shape("deed", "{player_predicate} " + LASTING)
def player_has(words: Vocabulary, player_predicate: Predicate, until: int = UNSAID, once: bool = False) -> Body:
    return granting(player_predicate, until, once)


@shape("deed", "give {cards} {bonuses} [{situations}] [{each}] " + LASTING)
def give(
    words: Vocabulary,
    cards: Selector,
    bonuses: tuple[Modifier, ...],
    situations: int = 0,
    each: Amount | None = None,
    until: int = UNSAID,
    once: bool = False,
) -> Body:
    return granting(qualified(Predicate(bonuses_only(bonuses), ""), situations, each), until, once, cards)
