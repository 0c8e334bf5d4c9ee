"""Shapes for numbers: reading them, sums with them, and paying them."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from cardwright.effects import program as p
from cardwright.effects.program import (
    UNBOUNDED,
    UNSET,
    Act,
    Amount,
    Condition,
    Who,
)
from cardwright.effects.verb import Verb
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import MANY, between, negated, scaled
from cardwright.language.shapes.nouns import had_by
from cardwright.language.shapes.shape import Shapes
from cardwright.language.slots import Measured
from cardwright.rulebooks.phrases.words import (
    Words,
)
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.verbs import numbers

SHAPES = shape = Shapes()


def shared(words: Words, key: int) -> Amount | None:
    return Amount(source=p.PLAYER_NUMBER, key=key) if words.pieces.numbers[key].owner == r.SHARED else None


shape.add("measure", "[the] {number}", lambda words, number: shared(words, number))
shape.add("players_number", "[the] {number}", lambda words, number: shared(words, number) and Measured(p.ONE, number))
shape.add("measure", "the (total | sum) of {whose} {gauge}", lambda words, whose, gauge: had_by(gauge, whose))
shape.fixed("measure", "!that number", MANY)
shape.fixed("measure", "the (round number | number of the round)", Amount(source=r.ROUND_NUMBER))
shape.fixed("measure", "(nothing | none)", Amount(0))
shape.add("measure", "~[a] {value}", lambda words, value: Amount(value))
shape.add("simple", "[the] {number} is on", lambda words, number: (it := shared(words, number)) and Condition(it))
shape.add(
    "simple", "[the] {number} is off", lambda words, number: (it := shared(words, number)) and between(it, (0, 0))
)


@shape("simple", "~{quantity} is [{not}] {quantity2}")
def are_equal(words: Words, quantity: Amount, quantity2: Amount, **denied: bool) -> Condition | None:
    return Condition(quantity, 0, 0, quantity2, negated=bool(denied)) if quantity.source else None


shape.add(
    "simple",
    "{quantity} is not {compared}",
    lambda words, quantity, compared: negated(Condition(quantity, *compared)) if quantity.source else None,
)


@shape("simple", "{quantity} is {n} or {n2}")
def is_either(words: Words, quantity: Amount, n: int, n2: int) -> Condition | None:
    parts = (between(quantity, (n, n)), between(quantity, (n2, n2)))
    return Condition(parts=parts, either=True) if quantity.source and n2 != n + 1 else None


shape.add("term", "!{n} [point] {each}", lambda words, n, each: replace(each, number=n))


@shape("verb", "!choose|name a number from {n} [up] to {quantity}")
def choose_a_number(words: Words, n: int, quantity: Amount) -> Act | None:
    return None if quantity.source == p.FIXED else Act(numbers.choose_number, amount=quantity, key=n)


def score_key(words: Words) -> int:
    key = words.pieces.number("score", "points")
    return UNSET if key is None else key


shape.add("scored", "{quantity} [point]", lambda words, quantity: Measured(quantity, score_key(words)))
shape.add("scored", "point equal to {quantity}", lambda words, quantity: Measured(quantity, score_key(words)))
shape.add("scored", "a point", lambda words: Measured(Amount(1), score_key(words)))


@shape("verb", "~lose {scored}")
def lose_points(words: Words, scored: Measured) -> Act:
    return Act(numbers.score, amount=scaled(scored.amount, -1), key=scored.key)


@shape("verb", "!choose|name a number (from {quantity} [up] to | between {quantity} and) {quantity2}")
def choose_between(words: Words, quantity: Amount, quantity2: Amount) -> Act | None:
    if not quantity.source or quantity2.operands:
        return None
    return Act(numbers.choose_number, amount=replace(quantity2, operands=(quantity,)), key=0)


shape.fixed("measure", "the turn number", Amount(source=r.TURN_NUMBER))
shape.add("measure", "the trick number", lambda words: Amount(source=r.TRICK_NUMBER) if words.trick >= 0 else None)

# Sums.


def worked(source: int, one: Amount, other: Amount) -> Amount:
    return Amount(source=source, operands=(one, other))


@shape("term", "!{measure} (time | x | multiplied by) {measure2}")
def product(words: Words, measure: Amount, measure2: Amount) -> Amount | None:
    return worked(r.PRODUCT, measure, measure2) if measure.source and measure2.source else None


@shape("term", "{measure} divided by {measure2}")
def quotient(words: Words, measure: Amount, measure2: Amount) -> Amount | None:
    return worked(r.QUOTIENT, measure, measure2) if measure2.source else None


@shape("term", "{measure} modulo|mod {measure2}", "the rest (when {quantity} is | of {quantity}) divided by {measure2}")
def remainder(words: Words, measure2: Amount, **first: Amount) -> Amount:
    return worked(r.REMAINDER, next(iter(first.values())), measure2)


shape.add("term", "the last digit of {measure}", lambda words, measure: worked(r.REMAINDER, measure, Amount(10)))
shape.add("term", "{measure} squared", lambda words, measure: worked(r.PRODUCT, measure, measure))
shape.fixed("operation", "the difference between", r.DIFFERENCE)
shape.fixed("operation", "the (higher | greater | larger) of", r.HIGHER)
shape.fixed("operation", "the (lower | lesser | smaller) of", r.LOWER)
shape.add(
    "term",
    "{operation} {quantity} and {term}",
    lambda words, operation, quantity, term: worked(operation, quantity, term),
)
shape.add(
    "term",
    "{n} time {operation} {quantity} and {term}",
    lambda words, n, operation, quantity, term: scaled(worked(operation, quantity, term), n),
)
shape.add("divisible", "a multiple of {n}", lambda words, n: (n, True))
shape.fixed("divisible", "even", (2, True))
shape.fixed("divisible", "odd", (2, False))


@shape("simple", "{quantity} is [{not}] {divisible}")
def is_divisible(words: Words, quantity: Amount, divisible: tuple[int, bool], **denied: bool) -> Condition | None:
    left = worked(r.REMAINDER, quantity, Amount(divisible[0]))
    return Condition(left, 0, 0, negated=divisible[1] == bool(denied)) if quantity.source > p.THE_ROLL else None


@shape("simple", "{quantity} is between {quantity2} and {quantity3}")
def is_between(words: Words, quantity: Amount, quantity2: Amount, quantity3: Amount) -> Condition | None:
    """Between two numbers as written includes them. Between two cards doesn't."""
    ends = worked(r.LOWER, quantity2, quantity3), worked(r.HIGHER, quantity2, quantity3)
    parts = Condition(quantity, 1, against=ends[0]), Condition(quantity, -UNBOUNDED, -1, ends[1])
    return Condition(parts=parts) if quantity2.source or quantity3.source else None


# Paying.

PURSES = ("chips", "coins", "money", "counters", "tokens", "gold", "points", "score")


def handing(verb: Verb, words: Words, player: Who, **slots: Measured) -> Act | None:
    measured = slots["amount:number"]
    is_owned = words.pieces.numbers[measured.key].owner != r.SHARED
    return Act(verb, amount=measured.amount, who=player, key=measured.key) if is_owned else None


shape("verb", "!!pay|give {amount:number} to {player}", "!!pay|give {player} {amount:number}")(
    partial(handing, numbers.pay)
)
shape("verb", "!!take|steal|collect|win {amount:number} from {player}")(partial(handing, numbers.collect))


@shape("statement", "!!{player} (win | take | share | split | collect) the {number} [as {number2}]")
def win_the_pot(words: Words, player: Who, number: int, number2: int | None = None) -> tuple[Act] | None:
    """Those who tie for it share it."""
    if (pot := shared(words, number)) is None:
        return None
    return (Act(numbers.share_out, amount=pot, who=player, key=purse_in(words) if number2 is None else number2),)


def purse_in(words: Words) -> int:
    """The number that players pay and are paid in, if a rule doesn't say."""
    own = [key for key, it in enumerate(words.pieces.numbers) if it.owner != r.SHARED]
    if (purse := own[0] if len(own) == 1 else words.pieces.number(*PURSES)) is None:
        raise TextError('Say which of their numbers it is, as in "takes the pot as chips" or "pays 2 chips".')
    return purse


@shape("verb", "~pay {player} {quantity}", "~pay {quantity} to {player}")
def pay_plainly(words: Words, player: Who, quantity: Amount) -> Act:
    return Act(numbers.pay, amount=quantity, who=player, key=purse_in(words))


@shape("deed", "!(win | take | collect) the {number} [as {number2}]")
def take_the_pot(words: Words, number: int, number2: int | None = None) -> tuple[Act] | None:
    return win_the_pot(words, Who(), number, number2)
