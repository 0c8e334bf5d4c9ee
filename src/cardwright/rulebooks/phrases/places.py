"""Shapes for cards by where they lie."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import (
    Amount,
    Condition,
    Relation,
    Selector,
    Who,
)
from cardwright.language.shapes.amounts import count_of
from cardwright.language.shapes.shape import Shapes
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Spot, mask_of
from cardwright.rulebooks.phrases.words import (
    Kind,
    Words,
    hand_of,
    owned_places,
)
from cardwright.rulebooks.play import rules as r

SHAPES = shape = Shapes()

shape.add("cards", "{place}", lambda words, place: None if place.whose else place)
shape.add("one_place", "{place}", lambda words, place: place if place.places.bit_count() == 1 else None)


@shape("place", "(the | {whose}) {spot} and|or [in|on|from] (the | {whose2}) {spot2}")
def two_places(
    words: Words, spot: Spot, spot2: Spot, whose: Who | None = None, whose2: Who | None = None
) -> Selector | None:
    is_clear = whose is None or whose2 in (None, whose)
    return Selector(places=1 << spot.place | 1 << spot2.place, whose=whose or whose2) if is_clear else None


@shape("place", "(the | {whose}) {spot} , (the | {whose2}) {spot2} [,] and|or {one_place}")
def three_places(
    words: Words, spot: Spot, spot2: Spot, one_place: Selector, whose: Who | None = None, whose2: Who | None = None
) -> Selector | None:
    is_clear = {whose, whose2} <= {None, one_place.whose}
    return replace(one_place, places=one_place.places | 1 << spot.place | 1 << spot2.place) if is_clear else None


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


for at, ordinal in enumerate(("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"), 1):
    shape.fixed("ordinal", ordinal, at)


@shape("cards", "the {ordinal} card [down | from the top] of|in|from|on {one_place}")
def further_along(words: Words, ordinal: int, one_place: Selector) -> Selector:
    """A pile is counted from its top, and a row from its start."""
    end = replace(one_place, pool=p.TOP if words.area(one_place).pile else p.BOTTOM)
    return replace(
        end, count=Amount(ordinal + 1), relations=(Relation(ordinal if end.pool == p.TOP else -ordinal, end),)
    )


@shape("cards", "!the card (under | below | before) the top|last card of|in|on {one_place}")
def under_the_top(words: Words, one_place: Selector) -> Selector:
    top = replace(one_place, pool=p.TOP)
    return replace(top, count=Amount(2), relations=(Relation(1, top),))


def lying(words: Words, kind: int, ref: Selector) -> Selector:
    shared = [at for at, area in enumerate(words.pieces.areas) if area and area.owner == r.SHARED]
    return Selector(places=mask_of(shared), relations=(Relation(kind, ref),))


shape.add(
    "cards",
    "!!{ref} and (all | each) [the] card (above | on top of) it",
    lambda words, ref: lying(words, r.AT_OR_ABOVE, ref),
)
shape.add("cards", "!(all | each) [the] card (above | on top of) {ref}", lambda words, ref: lying(words, r.ABOVE, ref))
shape.add("cards", "!(all | each) [the] card (below | under) {ref}", lambda words, ref: lying(words, r.BELOW, ref))
# To take a card that was asked for by name is not to search for it.
shape.add("cards", "!!the named card in|from {place}", lambda words, place: replace(place, as_named=True))

TAKEN = "the (card [that] you|they [have] (took | taken | draw | drawn | picked up) [this turn] | (taken | drawn) card)"
shape.add("cards", f"~~{TAKEN}", lambda words: replace(hand_of(words, Who()), traits=r.JUST_TAKEN))
shape.fixed("demand", f"be {TAKEN}", Selector(traits=r.JUST_TAKEN))
shape.add(
    "cards", "!!any {kind}", lambda words, kind: None if kind[1] else replace(kind[0], how=kind[0].how or p.CHOSEN)
)
