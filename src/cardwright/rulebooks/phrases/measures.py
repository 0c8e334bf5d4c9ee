"""Shapes that measure cards, and that test them."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import (
    UNBOUNDED,
    Act,
    Amount,
    Condition,
    If,
    Selector,
)
from cardwright.language.shapes.amounts import between, count_of, negated
from cardwright.language.shapes.bodies import Body, each_act
from cardwright.language.shapes.nouns import IT, joined
from cardwright.language.shapes.shape import BARE, Shapes
from cardwright.rulebooks.phrases.words import (
    Words,
)
from cardwright.rulebooks.play import rules as r

SHAPES = shape = Shapes()

shape.add("tally", "[total] {stat} in|on {place}", lambda words, stat, place: Amount(1, p.CARD_STAT, place, key=stat))
shape.add("measure", "the {tally}", lambda words, tally: tally)
shape.add("gauge", "{top_tally}", lambda words, top_tally: top_tally)
shape.add("tally", "{top_tally}", lambda words, top_tally: top_tally)
shape.add(
    "top_tally",
    "{stat} on top of {one_place}",
    lambda words, stat, one_place: Amount(1, p.CARD_STAT, replace(one_place, pool=p.TOP), key=stat),
)
shape.add("among", "in|on {place}", lambda words, place: place)
shape.add("among", "of|among {cards}", lambda words, cards: cards if cards.how == p.ALL else None)


@shape("top_tally", "total {stat} of|in (1 | a | any 1) {stat2} {among}")
def best_total(words: Words, stat: int, stat2: int, among: Selector) -> Amount:
    return Amount(1, r.BEST_TOTAL, among, key=r.stat_pair(stat, stat2))


shape.add(
    "measure",
    "the highest {top_tally}",
    lambda words, top_tally: top_tally if top_tally.source == r.BEST_TOTAL else None,
)


@shape("measure", "the {extreme} {stat} {among}")
def extreme_stat(words: Words, extreme: bool, stat: int, among: Selector) -> Amount:
    return Amount(1, r.LOWEST_STAT if extreme else r.HIGHEST_STAT, among, key=stat)


@shape("per", "different {sort} in|on {place}")
def different_words(words: Words, sort: str, place: Selector) -> Amount | None:
    return Amount(1, p.DIFFERENT_TRAITS, place, key=sum(words.sorts[sort].values())) if sort in words.sorts else None


shape.add("measure", "that {sort}", lambda words, sort: Amount(source=r.NAMED_VALUE) if sort in words.sorts else None)


def is_empty(place: Selector) -> Condition:
    return between(count_of(place), (0, 0))


shape.add("simple", "!{place} [is] empty", lambda words, place: is_empty(place))
shape.add("simple", "!{place} is not empty", lambda words, place: negated(is_empty(place)))
shape.add("simple", "!(it | the named card) is in|on {place}", lambda words, place: has_the_named(place))
shape.add("simple", "!(it | the named card) is not in|on {place}", lambda words, place: negated(has_the_named(place)))


def has_the_named(place: Selector) -> Condition:
    return Condition(count_of(replace(place, as_named=True)))


@shape("simple", "{others} is {state}", "{others} is {not} {state}")
def top_card_is(words: Words, others: Selector, state: Selector, **denied: bool) -> Condition | None:
    both = joined(others, state) if others.pool >= p.TOP and not state.pool and not state.places else None
    if both is None:
        return None
    return negated(Condition(count_of(both))) if denied else Condition(count_of(both))


shape.fixed("not", "not", True)
shape.add("some_cards", "(any | a) [of [the]] {kind}", lambda words, kind: kind[0] if kind[0].places else None)
shape.fixed("some_cards", "any of them", Selector(p.THEM))
shape.add("all_cards", "all|each [of] [the] {kind}", lambda words, kind: kind[0] if kind[0].places else None)
shape.fixed("all_cards", "(all of them | they all)", Selector(p.THEM))


def how_many_are(cards: Selector, state: Selector, low: int, high: int, of_all: bool) -> Condition | None:
    """How many of the cards answer to the state, or with `of_all` how many don't, as a number below 0."""
    both = joined(cards, state) if state.how in (p.ALL, BARE) and not state.pool and not state.places else None
    return None if both is None else Condition(count_of(both), low, high, count_of(cards) if of_all else None)


shape.add(
    "simple", "!{all_cards} is {state}", lambda words, all_cards, state: how_many_are(all_cards, state, 0, 0, True)
)
shape.add(
    "simple",
    "!{some_cards} is {state}",
    lambda words, some_cards, state: how_many_are(some_cards, state, 1, UNBOUNDED, False),
)


@shape("simple", "!{some_cards} is not {state}", "!not {all_cards} is {state}")
def not_all_are(words: Words, state: Selector, **cards: Selector) -> Condition | None:
    return how_many_are(next(iter(cards.values())), state, -UNBOUNDED, -1, True)


@shape("simple", "{cards} [all] (have the same | is of the same | match in) {stat}")
def are_alike(words: Words, cards: Selector, stat: int) -> Condition | None:
    spread = Condition(Amount(1, r.HIGHEST_STAT, cards, key=stat), 0, 0, Amount(1, r.LOWEST_STAT, cards, key=stat))
    return (
        Condition(parts=(Condition(count_of(cards), cards.count.number if cards.count else 2), spread))
        if cards.how == p.ALL
        else None
    )


@shape("guard", "!!if (it | the named card) is in|on {place} [,] {steps}")
def if_it_is_there(words: Words, place: Selector, steps: Body) -> Body:
    """In what follows, "it" is one such card."""

    def on_that_card(act: Act) -> Act:
        one = replace(place, how=p.AT_RANDOM, as_named=True)
        return replace(act, targets=tuple(one if cards == IT else cards for cards in act.targets))

    return (If(has_the_named(place), each_act(steps, on_that_card)),)
