"""Amounts and conditions."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import UNBOUNDED, Amount, Condition, Limit, Selector, Who
from cardwright.language.errors import TextError
from cardwright.language.shapes.nouns import IT, THEY, had_by, joined, said_of
from cardwright.language.shapes.shape import BARE, SOME_OTHER_PLAYER, SOME_PLAYER, SUBJECT, Shapes
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()
Bounds = tuple[int, int]
Kind = tuple[Selector, bool]
ROLL, MANY = Amount(source=p.THE_ROLL), Amount(source=p.THAT_MANY)
DONE = Condition(Amount(source=p.IT_WAS_DONE))


def count_of(cards: Selector) -> Amount:
    return Amount(source=p.CARD_COUNT, cards=cards)


def scaled(amount: Amount, factor: int) -> Amount:
    return replace(amount, number=amount.number * factor, plus=amount.plus and scaled(amount.plus, factor))


# A count stands before its noun, and a quantity after "equal to".

shape.fixed("count", "a", p.ONE)
shape.add("count", "{n}", lambda words, n: Amount(n))
shape.fixed("count", "that many", MANY)
shape.add("count", "twice that many", lambda words: scaled(MANY, 2))
shape.add("count", "half that many", lambda words: replace(MANY, divisor=2))


@shape("count", "[{n}] d {n2}")
@shape("measure", "[a | {n}] d {n2} [roll]", "a die roll")
def a_roll(words: Vocabulary, n: int = 1, n2: int = 6) -> Amount | None:
    """As in "deal d6 damage", which rolls first. The label is the die's sides, and the key how many are rolled."""
    return replace(ROLL, label=str(n2), key=n if n > 1 else p.UNSET) if 0 < n <= 10 and 1 < n2 <= 100 else None


shape.add("gauge", "{number}", lambda words, number: Amount(source=p.PLAYER_NUMBER, key=number))
shape.add("gauge", "{own_gauge}", lambda words, own_gauge: own_gauge)
shape.add("gauge", "[number of] {kind}", lambda words, kind: count_of(kind[0]))
shape.add("gauge", "[total] {stat} in|on {place}", lambda words, stat, place: Amount(1, p.CARD_STAT, place, key=stat))

shape.add("measure", "{n}", lambda words, n: Amount(n))
shape.fixed("measure", "the roll", ROLL)
shape.fixed("measure", "that many", MANY)
shape.add("measure", "the number of {per}", lambda words, per: per)
shape.add(
    "measure",
    "{whose} {gauge}",
    lambda words, whose, gauge: (
        None if gauge.cards and not gauge.key > 0 and gauge not in words.gauges.values() else had_by(gauge, whose)
    ),
)
shape.add("measure", "its {stat}", lambda words, stat: Amount(1, p.CARD_STAT, IT, key=stat))
shape.add("measure", "{ref} 's {stat}", lambda words, ref, stat: Amount(1, p.CARD_STAT, ref, key=stat))


@shape("measure", "the [total] {stat} of {cards}")
def stat_of(words: Vocabulary, stat: int, cards: Selector) -> Amount | None:
    if cards.how == p.CHOSEN and cards.ranked_by == stat:
        return None
    return Amount(1, p.CARD_STAT, cards, key=stat) if cards.how == p.ALL else None


shape.add("term", "{measure}", lambda words, measure: measure)
shape.add("term", "twice {measure}", lambda words, measure: scaled(measure, 2))
shape.add("term", "{n} time {measure}", lambda words, n, measure: scaled(measure, n))
shape.add("term", "{measure} time {n}", lambda words, n, measure: scaled(measure, n))
shape.fixed("rounded", "[,] rounded up", True)
shape.fixed("rounded", "[,] rounded down", False)


@shape("term", "half [of] {measure} [{rounded}]", "{measure} divided by {n} [{rounded}]")
def divided(words: Vocabulary, measure: Amount, n: int = 2, rounded: bool = False) -> Amount | None:
    return replace(measure, divisor=n, rounds_up=rounded) if measure.source != p.FIXED and n else None


shape.add("more", "[,] plus {term} [{more}]", lambda words, term, more=None: added(term, more))
shape.add("more", "[,] minus {term} [{more}]", lambda words, term, more=None: added(scaled(term, -1), more))


@shape("quantity", "{term} [{more} | {cap}]")
def quantity(words: Vocabulary, term: Amount, more: Amount | None = None, cap: int = UNBOUNDED) -> Amount:
    if more and term.source == more.source == p.FIXED and more.plus is None and term.number + more.number >= 0:
        return Amount(term.number + more.number)
    if more and term.source == p.FIXED and more.plus is None:
        term, more = more, term
    return added(replace(term, most=cap), more)


def added(amount: Amount, more: Amount | None) -> Amount:
    return replace(amount, plus=added(amount.plus, more) if amount.plus else more)


shape.add("cap", "[,] to a maximum of {n}", lambda words, n: n)
shape.add("cap", "[,] (maximum | up to | to a maximum of) {bonus}", lambda words, bonus: abs(bonus))

# What "for each" counts.

shape.add("per", "[of] {kind}", lambda words, kind: count_of(kind[0]) if kind[0].how == p.ALL else None)
shape.fixed("per", "(of them | {named} this way)", MANY)
shape.add("per", "{own_gauge} [{one} have]", lambda words, own_gauge, one=None: had_by(own_gauge, one or Who()))
shape.add("per", "{number} {one} have", lambda words, number, one: Amount(1, p.PLAYER_NUMBER, who=one, key=number))
shape.add("per", "{label} counter on {ref}", lambda words, label, ref: Amount(1, p.COUNTERS, ref, label=label))
shape.add("per", "[point of] {stat} {ref} have", lambda words, stat, ref: Amount(1, p.CARD_STAT, ref, key=stat))
shape.fixed("per", "(dot | pip) [rolled | shown | you roll | on the die]", ROLL)
shape.add("per", "player", lambda words: Amount(1, p.PLAYER_COUNT, who=Who(p.EACH_PLAYER)))
shape.add("per", "other player", lambda words: Amount(1, p.PLAYER_COUNT, who=Who(p.EACH_OTHER_PLAYER)))


@shape("per", "different {sort} among [the] {kind}")
def different(words: Vocabulary, sort: str, kind: Kind) -> Amount | None:
    return Amount(1, p.DIFFERENT_TRAITS, kind[0], key=sum(words.sorts[sort].values())) if sort in words.sorts else None


@shape("each", "for each [{n}] {per} [{cap}]")
def each(words: Vocabulary, per: Amount, n: int = 1, cap: int = UNBOUNDED) -> Amount | None:
    return replace(per, divisor=n * per.divisor, most=cap) if n else None


def times(amount: Amount, each: Amount) -> Amount:
    if amount.source != p.FIXED:
        raise TextError('"For each" needs a plain number to multiply.')
    return replace(each, number=amount.number)


# Bounds.

shape.add("bounds", "{n} or more", lambda words, n: (n, UNBOUNDED))
shape.add("bounds", "{n} or less", lambda words, n: (-UNBOUNDED, n))
shape.add("bounds", "more than {n}", lambda words, n: (n + 1, UNBOUNDED))
shape.add("bounds", "less than {n}", lambda words, n: (-UNBOUNDED, n - 1))
shape.add("bounds", "[exactly] {n}", lambda words, n: (n, n))
shape.add("bounds", "{n} to {n2}", lambda words, n, n2: (n, n2) if n < n2 else None)
shape.add("bounds", "{n} [,] or [a] {n2}", lambda words, n, n2: (n, n2) if n + 1 == n2 else None)
shape.add("bounds", "{n}, {bounds}", lambda words, n, bounds: (n, bounds[1]) if n + 1 == bounds[0] else None)
shape.add("compared", "more than {quantity}", lambda words, quantity: (1, UNBOUNDED, quantity))
shape.add("compared", "less than {quantity}", lambda words, quantity: (-UNBOUNDED, -1, quantity))
shape.add("compared", "at least {quantity}", lambda words, quantity: (0, UNBOUNDED, quantity))
shape.add("compared", "at most {quantity}", lambda words, quantity: (-UNBOUNDED, 0, quantity))
shape.add("compared", "equal to {quantity}", lambda words, quantity: (0, 0, quantity))

# Conditions.


def between(amount: Amount, bounds: Bounds) -> Condition:
    """Nothing that is measured is below 0, so "0 or less" and "no" are one condition."""
    return Condition(amount, -UNBOUNDED if bounds[0] <= 0 else bounds[0], bounds[1])


def negated(condition: Condition) -> Condition:
    plain = not (condition.parts or condition.against or condition.for_some or condition.negated)
    if plain and condition.amount.source in (p.CARD_COUNT, p.PLAYER_NUMBER, p.CARD_STAT, p.THE_ROLL, p.COUNTERS):
        if condition.high == UNBOUNDED:
            return Condition(condition.amount, -UNBOUNDED, condition.low - 1)
        if condition.low == -UNBOUNDED:
            return Condition(condition.amount, condition.high + 1)
    return replace(condition, negated=not condition.negated)


shape.fixed("some", "a", (1, UNBOUNDED))
shape.fixed("some", "no", (0, 0))
shape.add("some", "exactly {n}", lambda words, n: (n, n))
shape.add("some", "{bounds}", lambda words, bounds: bounds if bounds[0] != bounds[1] else None)


@shape("counted", "{some} {gauge}")
def counted(words: Vocabulary, some: Bounds, gauge: Amount) -> Condition:
    return between(gauge, some)


@shape("counted", "another {kind}")
def another(words: Vocabulary, kind: Kind) -> Condition:
    return Condition(count_of(replace(kind[0], other=True)))


@shape("counted", "{n} {gauge}")
def bare_number(words: Vocabulary, n: int, gauge: Amount) -> Condition:
    """To have 3 creatures is to have at least 3, but a player's number is exact."""
    return between(gauge, (n, n if gauge.cards is None or n == 0 else UNBOUNDED))


@shape("having", "have|control {counted}")
def having(words: Vocabulary, counted: Condition) -> Condition:
    return replace(counted, amount=had_by(counted.amount, Who(SUBJECT)))


@shape("having", "have|control {comparison} {gauge} than|as {one} [have|control|do]")
def having_more(words: Vocabulary, comparison: Bounds, gauge: Amount, one: Who) -> Condition:
    # In "more cards on their field than you", the second field is yours.
    theirs = replace(gauge, cards=gauge.cards and replace(gauge.cards, whose=None))
    if one.kind in (p.EACH_OTHER_PLAYER, SOME_OTHER_PLAYER):
        # More than every rival is to have no rival with as much.
        some = Condition(had_by(gauge, Who(SUBJECT)), *comparison, had_by(theirs, THEY), Who(p.EACH_OTHER_PLAYER))
        if one.kind == SOME_OTHER_PLAYER:
            return some
        low, high = (-UNBOUNDED, some.low - 1) if some.high == UNBOUNDED else (some.high + 1, UNBOUNDED)
        return replace(some, low=low, high=high, negated=True)
    return Condition(had_by(gauge, Who(SUBJECT)), *comparison, had_by(theirs, one))


shape.fixed("comparison", "more", (1, UNBOUNDED))
shape.fixed("comparison", "less", (-UNBOUNDED, -1))
shape.fixed("comparison", "at least as many", (0, UNBOUNDED))
shape.fixed("comparison", "at most as many", (-UNBOUNDED, 0))
shape.fixed("comparison", "the same", (0, 0))
shape.add("having", "do not {having}", lambda words, having: negated(having))


@shape("simple", "{one} {having}")
def player_has(words: Vocabulary, one: Who, having: Condition) -> Condition | None:
    if one.kind in (SOME_PLAYER, SOME_OTHER_PLAYER):
        among = Who(p.EACH_PLAYER if one.kind == SOME_PLAYER else p.EACH_OTHER_PLAYER)
        return None if having.for_some or having.negated else replace(said_of(having, THEY), for_some=among)
    if one.kind >= p.EACH_PLAYER:
        return None if having.for_some else replace(negated(said_of(having, THEY)), for_some=one, negated=True)
    return said_of(having, one)


shape.add("simple", "there is {counted}", lambda words, counted: counted if counted.amount.cards else None)
shape.add(
    "simple",
    "{quantity} is {bounds}",
    lambda words, quantity, bounds: between(quantity, bounds) if quantity.source else None,
)
shape.add(
    "simple",
    "{quantity} is not {bounds}",
    lambda words, quantity, bounds: negated(between(quantity, bounds)) if quantity.source else None,
)
shape.add(
    "simple",
    "{quantity} is {compared}",
    lambda words, quantity, compared: (
        Condition(quantity, *compared) if quantity.source and (compared[2].source or compared[2].plus) else None
    ),
)
shape.add("simple", "the roll is {rolled}", lambda words, rolled: rolled)
shape.fixed("simple", "you|they do", DONE)
shape.fixed("simple", "you|they do not", negated(DONE))
shape.add("simple", "it is {whose} turn", lambda words, whose: Condition(Amount(source=p.HAS_THE_TURN, who=whose)))
shape.add(
    "simple",
    "it is not {whose} turn",
    lambda words, whose: negated(Condition(Amount(source=p.HAS_THE_TURN, who=whose))),
)
shape.add(
    "simple", "[it is] {situation}", lambda words, situation: Condition(Amount(source=p.SITUATION, key=situation))
)
shape.add(
    "simple",
    "it is not {situation}",
    lambda words, situation: negated(Condition(Amount(source=p.SITUATION, key=situation))),
)
shape.add("simple", "{ref} is {state}", lambda words, ref, state: is_a(ref, state))
shape.add("simple", "{ref} is not {state}", lambda words, ref, state: (it := is_a(ref, state)) and negated(it))
shape.add("simple", "{ref} have {limit}", lambda words, ref, limit: has_stat(ref, limit))
shape.add(
    "simple",
    "{ref} have {some} {label} counter [on it]",
    lambda words, ref, some, label: between(Amount(1, p.COUNTERS, ref, label=label), some),
)


def at_present(words: Vocabulary, afters: Selector) -> Selector | None:
    return None if any(spot.is_a_record and afters.places >> spot.place & 1 for spot in words.places) else afters


shape.add("state", "[a] {kind}", lambda words, kind: at_present(words, kind[0]))
shape.add("state", "{before}", lambda words, before: before)
shape.add("state", "{afters}", at_present)
shape.fixed("state", "that {sort}", Selector(as_named=True))


def is_a(ref: Selector, state: Selector) -> Condition | None:
    both = joined(ref, state) if state.how in (p.ALL, BARE) and not state.pool else None
    return Condition(count_of(replace(both, hint=ref.hint))) if both else None


def has_stat(ref: Selector, limit: Limit) -> Condition:
    return Condition(count_of(replace(ref, limits=(limit,))))


shape.add(
    "rolled", "[a] {bounds}", lambda words, bounds: between(ROLL, bounds) if bounds[0] > 0 else Condition(ROLL, *bounds)
)
shape.fixed("rolled", "head", between(ROLL, (1, 1)))
shape.fixed("rolled", "tail", between(ROLL, (2, 2)))
shape.fixed("rolled", "odd", Condition(parts=tuple(between(ROLL, (n, n)) for n in (1, 3, 5)), either=True))
shape.fixed("rolled", "even", Condition(parts=tuple(between(ROLL, (n, n)) for n in (2, 4, 6)), either=True))


@shape("rolled", "[a] {n} [,] or [a] {n2}", "[a] {n}, {n2} [,] or {n3}")
def rolled_one_of(words: Vocabulary, n: int, n2: int, n3: int | None = None) -> Condition | None:
    rolls = [n, n2] if n3 is None else [n, n2, n3]
    in_a_row = rolls == list(range(n, n + len(rolls)))
    return None if in_a_row else Condition(parts=tuple(between(ROLL, (it, it)) for it in rolls), either=True)


shape.add("condition", "{simple}", lambda words, simple: simple)


def combined(first: Condition, rest: Condition, either: bool) -> Condition:
    if rest.parts and rest.either != either and rest.parts[0].amount != ROLL:
        raise TextError('"And" with "or" in one condition can be read in two ways.')
    return Condition(parts=(first, *(rest.parts if rest.parts and rest.either == either else [rest])), either=either)


shape.add("condition", "{simple} and {condition}", lambda words, simple, condition: combined(simple, condition, False))
shape.add("condition", "{simple} or {condition}", lambda words, simple, condition: combined(simple, condition, True))
shape.add("condition", "it is not so that {condition}", lambda words, condition: negated(condition))
