"""Shapes for how a card stands to others, and for what an action's card must be."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import (
    UNBOUNDED,
    Amount,
    Condition,
    Likeness,
    Limit,
    Selector,
)
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import count_of
from cardwright.language.shapes.nouns import IT, YOU, joined
from cardwright.language.shapes.shape import BARE, Shapes
from cardwright.rulebooks.phrases.words import (
    ANY_CARD,
    Words,
    hand_of,
    suit_in,
    trump_in,
)
from cardwright.rulebooks.play import rules as r

SHAPES = shape = Shapes()
# Ways for one card to stand to another. Each has a gap for some stats, and any one of them will do.
Gaps = tuple[tuple[Limit, ...], ...]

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


def like(relation: Gaps, cards: Selector) -> Selector:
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
    "(more than | higher {order} than) or equal to": ((0, UNBOUNDED),),
    "(less than | lower {order} than) or equal to": ((-UNBOUNDED, 0),),
    "1 (more than | higher {order} than)": ((1, 1),),
    "1 (less than | lower {order} than)": ((-1, -1),),
    "(next [{order}] to | 1 higher or [1] (less than | lower {order} than))": ((1, 1), (-1, -1)),
}


def ranked(gaps: tuple[tuple[int, int], ...], words: Words, order: int | None = None) -> Gaps:
    return tuple((Limit(words.rank if order is None else order, *gap),) for gap in gaps)


for phrase, gaps in GAPS.items():
    shape.add("ranking", phrase, lambda words, order=None, gaps=gaps: ranked(gaps, words, order))
shape.add("after", "[that is] {ranking} {others}", lambda words, ranking, others: like(ranking, others))


@shape("after", "![that is] {ranking} a card of (the same | its [own]) {stat} in|on {place}")
def next_in_its_suit(words: Words, ranking: Gaps, stat: int, place: Selector) -> Selector:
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
shape.add("after", "of {adjective}", lambda words, adjective: adjective if adjective.traits > r.UNPRINTED else None)


@shape("after", "~other than [a] {noun}")
def other_than(words: Words, noun: Selector) -> Selector | None:
    return Selector(none_of=noun.traits) if noun.traits else None


# What an action's card must be.

shape.add("demand", "be {state}", lambda words, state: state if state.how in (p.ALL, BARE) and not state.pool else None)
shape.add("demand", "be the {kind}", lambda words, kind: kind[0] if kind[0].traits else None)
shape.add("demand", "have {limit}", lambda words, limit: Selector(limits=(limit,)))
shape.add("demand", "have {relation} as|than|to {others}", lambda words, relation, others: like(relation, others))
shape.add("demand", "follow [the] {stat} [led]", led)
shape.add("demands", "{demand}", lambda words, demand: demand)
shape.add("demands", "{demand} [,] and {demand2}", lambda words, demand, demand2: both(demand, demand2))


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


def both(one: Selector, other: Selector) -> Selector | None:
    found = joined(one, other)
    if not (found and one.like and other.like):
        return found
    ways = []
    for first in one.like:
        for second in other.like:
            if first.cards and second.cards and first.cards != second.cards:
                raise TextError("Compare it with one card in each sentence.")
            if kind := joined(first.kind, second.kind):
                ways.append(Likeness(kind, first.cards or second.cards, first.gaps + second.gaps))
    return replace(found, like=tuple(ways))


def trumps_if_any(words: Words) -> Selector | None:
    return None if (trump := trump_in(words.pieces)) is None else of_the_word(words, trump)


@shape("demand", "beat {others}")
def beats(words: Words, others: Selector) -> Selector:
    """Where there are trumps, that takes a higher card of the same suit, or a trump against another suit."""
    higher, trumps = Limit(words.rank, 1), trumps_if_any(words)
    if trumps is None:
        return like(((higher,),), others)
    suit = trumps.limits[0].stat
    ruffs = (Likeness(trumps, others, (gap,)) for gap in (Limit(suit, 1), Limit(suit, high=-1)))
    return Selector(like=(Likeness(ANY_CARD, others, (Limit(suit, 0, 0), higher)), *ruffs))


@shape("demand", "!(win | head | beat | take) the trick")
def heads_the_trick(words: Words) -> Selector:
    suit, trumps, winning = suit_in(words.pieces), trumps_if_any(words), Amount(source=r.WINNING_SUIT)
    follows = () if suit is None else (Limit(suit, 0, 0, winning),)
    ways = [Likeness(Selector(limits=(*follows, Limit(words.rank, 1, against=Amount(source=r.WINNING_RANK)))))]
    if trumps is not None and suit is not None:
        others = (Limit(suit, 1, against=winning), Limit(suit, high=-1, against=winning))
        ways += [Likeness(Selector(limits=(*trumps.limits, other))) for other in others]
    # No card is this far from another, so it holds only while the trick is empty.
    leads = Likeness(ANY_CARD, Selector(p.BOTTOM, places=1 << words.trick), (Limit(words.rank, UNBOUNDED),))
    return Selector(like=(*ways, leads))


@shape("demand", "!be (your | the) {extreme} card [in|on {place}]")
def be_the_extreme(words: Words, extreme: bool, place: Selector | None = None) -> Selector:
    best = Amount(1, r.LOWEST_STAT if extreme else r.HIGHEST_STAT, place or hand_of(words, YOU), key=words.rank)
    return Selector(limits=(Limit(words.rank, 0, 0, best),))


shape.add("after", "that beat {others}", beats)
shape.add("after", "of {word_number}", lambda words, word_number: of_the_word(words, word_number))
shape.add("after", "~~of|with the same {stat}", lambda words, stat: like(((Limit(stat, 0, 0),),), IT))


@shape("simple", "{others} have {relation} as|than|to {others2}")
def stands_so(words: Words, others: Selector, relation: Gaps, others2: Selector) -> Condition | None:
    found = joined(others, like(relation, others2)) if others.places else None
    return Condition(parts=(Condition(count_of(others2)), Condition(count_of(found)))) if found else None
