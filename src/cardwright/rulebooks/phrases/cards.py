"""Shapes for cards: where they lie, what they match, sets and runs, and dealing them."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_HAND
from cardwright.effects.program import UNBOUNDED, Act, Amount, Condition, Group, Likeness, Limit, Selector, Who
from cardwright.effects.verb import Verb
from cardwright.effects.verbs import choices, numbers
from cardwright.effects.verbs.moving import draw
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import MANY, between, count_of, negated
from cardwright.language.shapes.nouns import joined
from cardwright.language.shapes.shape import BARE, Shapes
from cardwright.language.slots import Measured
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Spot
from cardwright.rulebooks.phrases.words import Words, owned_places, place_of, suit_in
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.verbs import cards as verbs

SHAPES = shape = Shapes()
Kind = tuple[Selector, bool]
# Ways for one card to stand to another. Each has a gap for some stats, and any one of them will do.
Relation = tuple[tuple[Limit, ...], ...]
ANY_CARD = Selector()
EVERY_CARD = Amount(UNBOUNDED)

# Places.

shape.add("cards", "{place}", lambda words, place: None if place.whose else place)
shape.add("one_place", "{place}", lambda words, place: place if place.places.bit_count() == 1 else None)


@shape("place", "(the | {whose}) {spot} and|or [in|on|from] (the | {whose2}) {spot2}")
def two_places(
    words: Words, spot: Spot, spot2: Spot, whose: Who | None = None, whose2: Who | None = None
) -> Selector | None:
    is_clear = whose is None or whose2 in (None, whose)
    return Selector(places=1 << spot.place | 1 << spot2.place, whose=whose or whose2) if is_clear else None


@shape("cards", "![all [of]] {whose} {here} card")
def their_cards(words: Words, whose: Who, here: Token) -> Selector | None:
    return Selector(places=owned_places(words.pieces), whose=whose) if here.inflected else None


@shape("cards", "the {row_end} [{count}] card of|in|from|on {one_place}")
def from_an_end(words: Words, row_end: int, one_place: Selector, count: Amount | None = None) -> Selector:
    return replace(one_place, pool=row_end, count=None if count is None or count.is_one() else count)


shape.fixed("row_end", "last", p.TOP)
shape.fixed("row_end", "first", p.BOTTOM)
shape.fixed("row_end", "~top", p.TOP)


@shape("cards", "!all but the top card of {one_place}", "!{one_place} [,] other than the|its top card [,]")
def all_but_the_top(words: Words, one_place: Selector) -> Selector:
    return replace(one_place, pool=p.BOTTOM, count=replace(count_of(one_place), plus=Amount(-1)))


@shape("cards", "the {kind}")
def the_only_one(words: Words, kind: Kind) -> Selector | None:
    """As in "the queen of spades"."""
    return kind[0] if kind[0].traits.bit_count() > 1 else None


@shape("cards", "~the {kind}")
def the_one_there(words: Words, kind: Kind) -> Selector | None:
    """As in "the card in your hand"."""
    return replace(kind[0], how=p.CHOSEN) if kind[0].places and not kind[1] else None


@shape("counted", "the {kind}")
def has_the_one(words: Words, kind: Kind) -> Condition | None:
    return Condition(count_of(kind[0])) if kind[0].traits and not kind[1] else None


# Matching.

shape.add("relation_to", "[the] same {stat}", lambda words, stat: ((Limit(stat, 0, 0),),))
shape.add("relation_to", "[a] higher {stat}", lambda words, stat: ((Limit(stat, 1),),))
shape.add("relation_to", "[a] lower {stat}", lambda words, stat: ((Limit(stat, high=-1),),))
shape.add("relation_to", "[a] different {stat}", lambda words, stat: ((Limit(stat, 1),), (Limit(stat, high=-1),)))
shape.add("relation_to", "[the] same or [a] higher {stat}", lambda words, stat: ((Limit(stat, 0),),))
shape.add("relation_to", "[the] same or [a] lower {stat}", lambda words, stat: ((Limit(stat, high=0),),))
shape.add("relation_to", "[the] next {stat} up", lambda words, stat: ((Limit(stat, 1, 1),),))
shape.add("relation_to", "[the] next {stat} down", lambda words, stat: ((Limit(stat, -1, -1),),))
shape.add("relation_to", "[a] neighbouring {stat}", lambda words, stat: ((Limit(stat, 1, 1),), (Limit(stat, -1, -1),)))
shape.add("relation", "{relation_to}", lambda words, relation_to: relation_to)
shape.add("relation", "{relation_to} or {relation}", lambda words, relation_to, relation: relation_to + relation)
shape.add(
    "relation",
    "{relation_to} and {relation}",
    lambda words, relation_to, relation: tuple(one + other for one in relation_to for other in relation),
)
shape.add("order", "in {stat}", lambda words, stat: stat)


@shape("others", "{cards}")
def others(words: Words, cards: Selector) -> Selector | None:
    """A card is like "a card in the row" if it is like any of them."""
    is_one = cards.how in (p.ALL, BARE) or (cards.how == p.CHOSEN and cards.count is None)
    return replace(cards, how=p.ALL) if is_one else None


def like(relation: Relation, cards: Selector) -> Selector:
    return Selector(like=tuple(Likeness(ANY_CARD, cards, gaps) for gaps in relation))


shape.add("after", "of|with {relation} as|than|to {others}", lambda words, relation, others: like(relation, others))

shape.add(
    "after",
    "of|with a different {stat} from {others}",
    lambda words, stat, others: like(((Limit(stat, 1),), (Limit(stat, high=-1),)), others),
)

GAPS = {
    "(more than | higher {order} than)": ((1, UNBOUNDED),),
    "(less than | lower {order} than)": ((-UNBOUNDED, -1),),
    "(at least | as high as | at least as high as)": ((0, UNBOUNDED),),
    "(at most | as low as)": ((-UNBOUNDED, 0),),
    "1 (more than | higher {order} than)": ((1, 1),),
    "1 (less than | lower {order} than)": ((-1, -1),),
    "(next [{order}] to | 1 higher or [1] (less than | lower {order} than))": ((1, 1), (-1, -1)),
}


def ranked(gaps: tuple[tuple[int, int], ...], words: Words, order: int | None = None) -> Relation:
    return tuple((Limit(words.rank if order is None else order, *gap),) for gap in gaps)


for phrase, gaps in GAPS.items():
    shape.add("ranking", phrase, lambda words, order=None, gaps=gaps: ranked(gaps, words, order))
shape.add("after", "[that is] {ranking} {others}", lambda words, ranking, others: like(ranking, others))


@shape("after", "![that is] {ranking} a card of (the same | its [own]) {stat} in|on {place}")
def next_in_its_suit(words: Words, ranking: Relation, stat: int, place: Selector) -> Selector:
    return like(tuple((*gaps, Limit(stat, 0, 0)) for gaps in ranking), place)


def led(words: Words, stat: int) -> Selector:
    return like(((Limit(stat, 0, 0),),), Selector(p.BOTTOM, places=1 << words.trick))


shape.add("after", "of the (led {stat} | {stat} [that is] led)", led)


def of_the_word(words: Words, key: int) -> Selector:
    against = Amount(source=p.PLAYER_NUMBER, key=key)
    return Selector(limits=(Limit(words.pieces.numbers[key].stat, 0, 0, against),))


@shape("after", "of the|your {word_number} [{stat}]")
def of_that_word(words: Words, word_number: int, stat: int | None = None) -> Selector | None:
    return of_the_word(words, word_number) if stat in (None, words.pieces.numbers[word_number].stat) else None


shape.add("noun", "~{word_number}", lambda words, word_number: of_the_word(words, word_number))
shape.add("before", "{word_number}", lambda words, word_number: of_the_word(words, word_number))
shape.add("after", "of {adjective}", lambda words, adjective: adjective if adjective.traits > r.FACE_DOWN else None)


@shape("after", "~other than [a] {noun}")
def other_than(words: Words, noun: Selector) -> Selector | None:
    return Selector(none_of=noun.traits) if noun.traits else None


# What an action's card must be.

shape.add("demand", "be {state}", lambda words, state: state if state.how in (p.ALL, BARE) and not state.pool else None)
shape.add("demand", "be the {kind}", lambda words, kind: kind[0] if kind[0].traits else None)
shape.add("demand", "have {limit}", lambda words, limit: Selector(limits=(limit,)))
shape.add("demand", "have {relation} as|than|to {others}", lambda words, relation, others: like(relation, others))
shape.add("demand", "follow [the] {stat} [led]", led)
shape.add("demand", "beat {others}", lambda words, others: like(((Limit(words.rank, 1),),), others))
shape.add("demands", "{demand}", lambda words, demand: demand)
shape.add("demands", "{demand} [,] and {demand2}", lambda words, demand, demand2: joined(demand, demand2))


@shape("demands", "{demand} (, | [,] or) {demands}", "~{demand} [,] or {state}")
def one_or_another(
    words: Words, demand: Selector, demands: Selector | None = None, state: Selector = ANY_CARD
) -> Selector | None:
    both = (demand, demands or state)
    if any(it.places or it.whose or it.pool or it.group for it in both):
        return None
    ways = [
        replace(way, kind=kind) for it in both for way in it.like or [Likeness(ANY_CARD)] if (kind := kind_of(it, way))
    ]
    return Selector(like=tuple(ways))


def kind_of(cards: Selector, way: Likeness) -> Selector | None:
    return joined(replace(cards, like=()), way.kind)


# Sets and runs. A `cluster` is the cards that could be in one.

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

# Measuring.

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
    return Condition(parts=(Condition(count_of(cards), 2), spread)) if cards.how == p.ALL else None


# Verbs.


def moving(verb: Verb, to: Selector, amount: Amount, source: Selector | None, words: Words) -> Act:
    if source is None and words.pieces.areas[IN_DECK] is None:
        raise TextError('There is no deck, so say where the cards come from, as in "from the stock".')
    key = IN_DECK if source is None else place_of(source)
    return Act(verb, amount=amount, who=to.whose or Who(), place=place_of(to), key=key)


shape.add("dealt", "{count} card", lambda words, count: count)
shape.add("dealt", "~{quantity} card", lambda words, quantity: quantity)
shape.add("dealt", "(card equal to | as many card as) {quantity}", lambda words, quantity: quantity)
shape.fixed("dealt", "[out] (all [of] [the] card | the rest [of the card]) [out]", EVERY_CARD)
shape.add("dealt_to", "to {player}", lambda words, player: hand_of(words, player))
shape.add("dealt_to", "(each | to the player | among the player)", lambda words: hand_of(words, Who(p.EACH_PLAYER)))
shape.add("dealt_to", "{into}", lambda words, into: into if into.places.bit_count() == 1 else None)


def hand_of(words: Words, who: Who) -> Selector:
    if words.pieces.areas[IN_HAND] is None:
        raise TextError("Players have no hands, so say which place the cards are dealt to.")
    return Selector(places=1 << IN_HAND, whose=who)


@shape(
    "verb",
    "!deal {dealt} [face up|down] [from {one_place}] {dealt_to} [from {one_place}]",
    "!deal [out] {one_place} [out] {dealt_to}",
)
def deal(words: Words, dealt_to: Selector, dealt: Amount = EVERY_CARD, one_place: Selector | None = None) -> Act:
    return moving(verbs.deal, dealt_to, dealt, one_place, words)


shape.add(
    "deals",
    "{dealt} {dealt_to} [(, | [,] and) {deals}]",
    lambda words, dealt, dealt_to, deals=(): ((dealt, dealt_to), *deals),
)


@shape("deed", "!deal {deals}")
def deal_several(words: Words, deals: tuple[tuple[Amount, Selector], ...]) -> tuple[Act, ...]:
    return tuple(deal(words, to, count) for count, to in deals)


@shape("verb", "!fill|refill {one_place} [up] to {filled} [from {one_place2}]")
def fill(words: Words, one_place: Selector, filled: Amount, one_place2: Selector | None = None) -> Act:
    return moving(verbs.fill, one_place, filled, one_place2, words)


shape.add("filled", "{quantity} [card]", lambda words, quantity: quantity)


@shape("verb", "!draw that many")
def draw_that_many(words: Words) -> Act | None:
    return Act(draw, amount=MANY) if words.has("deck") and words.has("hand") else None


@shape("verb", "!draw {amount:cards} from {one_place}")
def draw_from(words: Words, one_place: Selector, **slots: Measured) -> Act | None:
    count = slots["amount:cards"].amount
    if place_of(one_place) == IN_DECK and (one_place.whose is None or one_place.whose.kind in (p.YOU, p.THAT_PLAYER)):
        return None
    cards = replace(one_place, count=None if count.is_one() else count)
    cards = replace(cards, pool=p.TOP) if words.area(one_place).pile else replace(cards, how=p.CHOSEN)
    return Act(verbs.put, targets=(cards,), place=place_of(hand_of(words, Who())))


@shape("verb", "!put {a_copy} {cards} {into}", "!{shuffles} {a_copy} {cards} {into}")
def copies(words: Words, a_copy: bool, cards: Selector, into: Selector, shuffles: bool = False) -> Act | None:
    return gathering(cards, place_of(into), into.whose or Who(), verbs.COPIES, shuffles) if is_loose(cards) else None


shape.fixed("a_copy", "a copy of", True)
shape.fixed("shuffles", "shuffle", True)


def is_loose(cards: Selector) -> bool:
    """Whether it means all cards of a kind, and doesn't say where they lie."""
    return cards.pool == p.IN_PLACES and cards.how == p.ALL and not (cards.places or cards.whose or cards.group)


def carrying(cards: Selector) -> Amount:
    """A selector for a verb that only asks which faces it means."""
    return Amount(source=r.ITS_CARDS, cards=replace(cards, places=1 << r.IN_BOX))


def gathering(cards: Selector, place: int, who: Who, which: str, shuffles: bool) -> Act:
    label = which + verbs.SHUFFLED * shuffles
    return Act(verbs.gather, amount=carrying(replace(cards, other=False)), who=who, place=place, label=label)


@shape("verb", "!name|choose a {sort} (in|on|from {place} | [that] you have|hold)")
def name_one_held(words: Words, sort: str, place: Selector | None = None) -> Act | None:
    place = place or hand_of(words, Who(p.YOU))
    return (
        Act(choices.name, amount=Amount(source=r.ITS_CARDS, cards=place), label=sort) if sort in words.sorts else None
    )


@shape("deed", "!{verb} together", "!together {verb}")
def together(words: Words, verb: Act) -> tuple[Act]:
    return (at_once(verb),)


def at_once(act: Act) -> Act:
    return replace(act, verb=verbs.put_together) if act.verb is verbs.put else act


@shape("verb", "!swap|exchange {one_place} with|for|and {one_place2}")
def swap_places(words: Words, one_place: Selector, one_place2: Selector) -> Act | None:
    if one_place.places == one_place2.places or one_place2.whose not in (None, one_place.whose):
        return None
    return moving(verbs.swap_all, one_place, p.ONE, one_place2, words)


@shape("deed", "!choose|name [a new | the] {word_number}")
def choose_a_word(words: Words, word_number: int) -> tuple[Act, Act] | None:
    sort = words.pieces.columns.stats[words.pieces.numbers[word_number].stat].name
    keep = Act(numbers.set_number, amount=Amount(source=r.NAMED_VALUE), key=word_number)
    return (Act(choices.name, label=sort), keep) if sort in words.sorts else None
