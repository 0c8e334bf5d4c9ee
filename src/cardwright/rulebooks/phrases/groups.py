"""Shapes for sets, runs and sums."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import (
    UNBOUNDED,
    UNSET,
    Amount,
    Condition,
    Group,
    Selector,
    Who,
)
from cardwright.language.shapes.amounts import count_of
from cardwright.language.shapes.nouns import YOU, had_by, joined
from cardwright.language.shapes.shape import Shapes
from cardwright.rulebooks.phrases.words import (
    ANY_CARD,
    EVERY_CARD,
    Kind,
    Words,
    hand_of,
    suit_in,
)
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.melds import POKER_KIND, POKER_KINDS

SHAPES = shape = Shapes()
# A `cluster` is the cards that could be in one.

shape.add("size", "{n}", lambda words, n: Group(Amount(n)) if n else None)
shape.add("size", "({n} or more | at least {n})", lambda words, n: Group(Amount(n), True) if n else None)
shape.add("alike", "of (the same | 1 | a) {stat} [and {stat2}]", lambda words, stat, stat2=None: same(stat, stat2))
shape.add("alike", "of any {stat}", lambda words, stat: ())


def same(*stats: int | None) -> tuple[int, ...]:
    return tuple(stat for stat in stats if stat is not None)


def cluster(group: Group, named: Kind | None, afters: Selector | None) -> Selector | None:
    found = joined(named[0] if named else ANY_CARD, afters or ANY_CARD)
    return found and replace(found, group=group)


@shape("cluster", "set of {size} [{named}] [{alike}] [{afters}]", "pair [of {named}] [{alike}] [{afters}]")
def a_set(
    words: Words,
    size: Group | None = None,
    named: Kind | None = None,
    alike: tuple[int, ...] | None = None,
    afters: Selector | None = None,
) -> Selector | None:
    if size is None and words.pieces.columns.has_word("pair"):
        return None
    return cluster(replace(size or Group(Amount(2)), same=(words.rank,) if alike is None else alike), named, afters)


@shape("cluster", "run of {size} [{named}] [{order}] [{alike}] [{afters}]")
def a_run(
    words: Words,
    size: Group,
    named: Kind | None = None,
    order: int | None = None,
    alike: tuple[int, ...] | None = None,
    afters: Selector | None = None,
) -> Selector | None:
    alike = same(suit_in(words.pieces)) if alike is None else alike
    return cluster(replace(size, same=alike, run=words.rank if order is None else order), named, afters)


@shape(
    "a_cluster", "{size} {named} {alike} [{afters}]", "{size} {named} {afters} {alike}", "{size} of a kind [{afters}]"
)
def of_a_kind(
    words: Words,
    size: Group,
    named: Kind | None = None,
    alike: tuple[int, ...] | None = None,
    afters: Selector | None = None,
) -> Selector | None:
    return a_set(words, size, named, alike, afters)


@shape("a_cluster", "as many {named} [{alike}] [{afters}] as {quantity}")
def as_many_as(
    words: Words, named: Kind, quantity: Amount, alike: tuple[int, ...] | None = None, afters: Selector | None = None
) -> Selector | None:
    return None if alike is None else cluster(Group(quantity, same=alike), named, afters)


shape.add("a_cluster", "a {cluster}", lambda words, cluster: cluster)
shape.add("cards", "!all|each|any {cluster}", lambda words, cluster: cluster)
shape.add("cards", "![all] {whose} {cluster}", lambda words, whose, cluster: replace(cluster, whose=whose))


@shape("cards", "!{a_cluster}")
def one_group(words: Words, a_cluster: Selector) -> Selector:
    assert a_cluster.group is not None
    return replace(a_cluster, how=p.UP_TO, count=EVERY_CARD if a_cluster.group.or_more else a_cluster.group.size)


@shape("cards", "!{n} (or more | to {n2}) {kind}", "!{n} or {n2} {kind}")
def at_least(words: Words, n: int, kind: Kind, n2: int = UNBOUNDED) -> Selector | None:
    return replace(kind[0], how=p.UP_TO, count=Amount(n2), group=Group(Amount(n), True)) if 0 < n < n2 else None


@shape("cards", "!!{n} to|or {n2} {named} {alike} [{afters}]")
def some_alike(
    words: Words, n: int, n2: int, named: Kind, alike: tuple[int, ...], afters: Selector | None = None
) -> Selector | None:
    found = cluster(Group(Amount(n), True, alike), named, afters)
    return replace(found, how=p.UP_TO, count=Amount(n2)) if found and 0 < n < n2 else None


@shape("cards", "as many {kind} as {quantity}")
def that_many_cards(words: Words, kind: Kind, quantity: Amount) -> Selector:
    return replace(kind[0], how=kind[0].how or p.CHOSEN, count=quantity)


def groups_in(cluster: Selector) -> Amount:
    assert cluster.group is not None
    return replace(count_of(cluster), divisor=max(1, cluster.group.size.number))


shape.add("gauge", "![number of] {cluster}", lambda words, cluster: groups_in(cluster))
shape.add("per", "!{cluster}", lambda words, cluster: groups_in(cluster))
shape.add("counted", "!!{a_cluster}", lambda words, a_cluster: Condition(count_of(a_cluster)))


@shape(
    "cards",
    "!!any number of {named} {alike} [{afters}]",
    "!!any number of {named} {afters} {alike}",
    "!!up to {n} {named} {alike} [{afters}]",
)
def any_alike(
    words: Words, named: Kind, alike: tuple[int, ...], afters: Selector | None = None, n: int = UNBOUNDED
) -> Selector | None:
    return some_alike(words, 1, n, named, alike, afters)


@shape("a_cluster", "[a | the] {noun} and [a | the] {noun2} {alike} [{afters}]")
def one_of_each(
    words: Words, noun: Selector, noun2: Selector, alike: tuple[int, ...], afters: Selector | None = None
) -> Selector | None:
    """With more packs than one, only a run keeps two kings from passing for a king and a queen."""
    group = Group(Amount(2), same=alike, run=words.rank if words.pieces.packs > 1 else UNSET)
    return cluster(group, (Selector(any_of=noun.traits | noun2.traits), True), afters) if words.pieces.packs else None


def value_in(words: Words) -> int:
    return words.rank if (stat := words.pieces.columns.stat("value")) is None else stat


@shape(
    "summing",
    "(whose total {stat} (is | equal | is equal to) | with a total {stat} (of | equal to)) {quantity}",
    "(that | whose {stat}) (add up to | total | sum to) {quantity}",
    "(totalling | totaling | adding up to) {quantity}",
)
def summing(words: Words, quantity: Amount, stat: int | None = None) -> Group:
    return Group(quantity, True, total=value_in(words) if stat is None else stat)


@shape("cards", "!!![any number of | 1 or more | some | {n}] {named} [{afters}] {summing} [{afters2}]")
def adding_up(
    words: Words,
    named: Kind,
    summing: Group,
    n: int = 0,
    afters: Selector | None = None,
    afters2: Selector | None = None,
) -> Selector | None:
    found = cluster(summing, named, afters or afters2)
    return found and replace(found, how=p.CHOSEN if n else p.UP_TO, count=Amount(n) if n else EVERY_CARD)


@shape("counted", "!![some] {named} [{afters}] {summing}")
def some_add_up(words: Words, named: Kind, summing: Group, afters: Selector | None = None) -> Condition | None:
    return Condition(count_of(found)) if (found := cluster(summing, named, afters)) else None


@shape("per", "combination of {kind} {summing}")
def combinations(words: Words, kind: Kind, summing: Group) -> Amount:
    return Amount(1, r.WAYS_TO_MAKE, kind[0], key=summing.total, operands=(summing.size,))


# What some cards make between them. Unless it says, they are a player's hand.


def appraised(words: Words, source: int, key: int, place: Selector | None) -> Amount:
    return Amount(1, source, place or Selector(places=hand_of(words, YOU).places), key=key)


@shape("appraisal", "poker hand [in|on|from|with {place}]")
def poker_hand(words: Words, place: Selector | None = None) -> Amount | None:
    return appraised(words, r.POKER_WORTH, words.rank, place) if words.pieces.packs else None


@shape("appraisal", "~deadwood [in {place}]", "[total] {stat} of [the | {whose}] unmatched card [in|on {place}]")
def deadwood(words: Words, stat: int | None = None, whose: Who | None = None, place: Selector | None = None) -> Amount:
    found = appraised(words, r.DEADWOOD, value_in(words) if stat is None else stat, place)
    return had_by(found, whose) if whose else found


@shape("appraisal", "[length of the] longest run [{alike}] [in|on {place}]")
def longest_run(words: Words, alike: tuple[int, ...] | None = None, place: Selector | None = None) -> Amount:
    alike = same(suit_in(words.pieces)) if alike is None else alike
    return appraised(words, r.LONGEST_RUN, alike[0] if alike else UNSET, place)


@shape("appraisal", "[size of the] (highest | longest) set [{alike}] [in|on {place}]")
def largest_set(words: Words, alike: tuple[int, ...] = (), place: Selector | None = None) -> Amount:
    return appraised(words, r.LARGEST_SET, alike[0] if alike else words.rank, place)


def unmatched(words: Words, place: Selector | None = None) -> Amount:
    return appraised(words, r.DEADWOOD, UNSET, place)


shape.add("gauge", "!unmatched card [in|on {place}]", unmatched)
shape.add("per", "!unmatched card [in|on {place}]", unmatched)
shape.add("gauge", "{appraisal}", lambda words, appraisal: appraisal)
shape.add("measure", "the {appraisal}", lambda words, appraisal: appraisal)
shape.add("measure", "{whose} {appraisal}", lambda words, whose, appraisal: had_by(appraisal, whose))
for kind, name in enumerate(POKER_KINDS, 1):
    shape.fixed("poker_kind", name, kind)


@shape("counted", "!![a] {poker_kind} or more [in|on {place}]", "~[a] {poker_kind} [in|on {place2}]")
def has_a_poker_hand(
    words: Words, poker_kind: int, place: Selector | None = None, place2: Selector | None = None
) -> Condition | None:
    """A better hand counts too."""
    return Condition(worth, poker_kind * POKER_KIND) if (worth := poker_hand(words, place or place2)) else None
