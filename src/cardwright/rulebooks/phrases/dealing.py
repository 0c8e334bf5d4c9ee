"""Shapes for dealing, drawing, gathering and naming cards."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_HAND
from cardwright.effects.program import (
    Act,
    Amount,
    Condition,
    Selector,
    Who,
)
from cardwright.effects.verb import Verb
from cardwright.effects.verbs import choices
from cardwright.effects.verbs.moving import draw
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import MANY, between
from cardwright.language.shapes.shape import Shapes
from cardwright.language.slots import Measured
from cardwright.language.vocabulary import Spot, places_in
from cardwright.rulebooks.phrases.words import (
    EVERY_CARD,
    Words,
    hand_of,
    owned_places,
    place_of,
)
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.verbs import cards as verbs
from cardwright.rulebooks.play.verbs import numbers

SHAPES = shape = Shapes()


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


def gathering(cards: Selector, place: int, who: Who, which: int, shuffles: bool) -> Act:
    label = verbs.SHUFFLED * shuffles
    return Act(verbs.gather, amount=carrying(replace(cards, other=False)), who=who, place=place, key=which, label=label)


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


@shape("verb", "swap|exchange {spot} with {player}")
def swap_with_a_player(words: Words, spot: Spot, player: Who) -> Act | None:
    is_own = words.area(Selector(places=1 << spot.place)).owner != r.SHARED
    return Act(verbs.swap_with, place=spot.place, who=player) if is_own and spot.place != IN_HAND else None


@shape("deed", "!choose|name [a new | the] {word_number}")
def choose_a_word(words: Words, word_number: int) -> tuple[Act, Act] | None:
    sort = words.pieces.columns.stats[words.pieces.numbers[word_number].stat].name
    keep = Act(numbers.set_to, amount=Amount(source=r.NAMED_VALUE), key=word_number)
    return (Act(choices.name, label=sort), keep) if sort in words.sorts else None


def word_of(key: int) -> Amount:
    return Amount(source=p.PLAYER_NUMBER, key=key)


shape.add("simple", "!!there is no {word_number}", lambda words, word_number: between(word_of(word_number), (0, 0)))
shape.add("simple", "!!there is a {word_number}", lambda words, word_number: Condition(word_of(word_number)))


@shape("verb", "!take|collect the trick")
def take_the_trick(words: Words) -> Act:
    own = [place for place in places_in(owned_places(words.pieces)) if place not in (IN_HAND, IN_DECK)]
    if len(own) != 1:
        raise TextError('Say where it goes, as in "puts the trick on the discard".')
    return Act(verbs.put, targets=(Selector(places=1 << words.trick),), place=own[0])
