"""Players, places and cards."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import UNBOUNDED, UNSET, Amount, Condition, Limit, Selector, Who
from cardwright.language.errors import TextError
from cardwright.language.shapes.shape import BARE, SOME_OTHER_PLAYER, SOME_PLAYER, SUBJECT, Shapes
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Spot, Vocabulary

SHAPES = shape = Shapes()
THIS, IT, THEM = Selector(p.THIS), Selector(p.IT), Selector(p.THEM)
YOU, THEY = Who(p.YOU), Who(p.THAT_PLAYER)
# A trait that no card has, for one that would have to be on two sides at once.
NO_SUCH_CARD = 1 << 60
# More cards than are ever looked at, so that each is picked in turn.
ONE_BY_ONE = Amount(99)
RANDOM = Selector(how=p.AT_RANDOM)

# Players.

shape.fixed("one", "you|yourself", YOU)
shape.fixed("one", "(they | that player)", THEY)
shape.fixed("one", "the next player", Who(p.NEXT_PLAYER))
shape.fixed("one", "the previous player", Who(p.PREVIOUS_PLAYER))
shape.fixed("one", "the active player", Who(p.ACTIVE_PLAYER))
shape.fixed("one", "(its | their) controller", Who(p.ITS_CONTROLLER))
shape.fixed("one", "(its | their) owner", Who(p.ITS_OWNER))
# Until its pronoun is settled, `alone` marks it as being of a card other than this one.
shape.fixed("one", "that|the {named} 's controller", Who(p.ITS_CONTROLLER, alone=True))
shape.fixed("one", "that|the {named} 's owner", Who(p.ITS_OWNER, alone=True))
shape.fixed("one", "each player", Who(p.EACH_PLAYER))
shape.fixed("one", "you and that player", Who(p.BOTH_OF_YOU))
shape.fixed("one", "a player", Who(SOME_PLAYER))
shape.add("one", "each other player", lambda words: Who(p.NEXT_PLAYER if words.duel else p.EACH_OTHER_PLAYER))
shape.add("one", "another player", lambda words: Who(p.NEXT_PLAYER if words.duel else SOME_OTHER_PLAYER))
shape.add("player", "{one}", lambda words, one: one)


@shape("one", "your {here} opponent")
def opponent(words: Vocabulary, here: Token) -> Who:
    if not (words.duel or here.inflected):
        raise TextError('"Your opponent" could be several players. Say "each other player" or "another player".')
    return Who(p.NEXT_PLAYER if words.duel else p.EACH_OTHER_PLAYER)


shape.add("one", "{here} opponent", lambda words, here: opponent(words, here) if here.inflected else None)


@shape("player", "{one} who {having}")
def player_who(words: Vocabulary, one: Who, having: Condition) -> Who | None:
    several = one.kind in (p.EACH_PLAYER, p.EACH_OTHER_PLAYER, SOME_PLAYER, SOME_OTHER_PLAYER)
    several |= words.duel and one.kind == p.NEXT_PLAYER
    return replace(one, test=said_of(having, THEY)) if several and not having.for_some else None


@shape("player", "{one} with the {extreme} {gauge}", "the {alone} player with the {extreme} {gauge}")
def player_with_most(
    words: Vocabulary, extreme: bool, gauge: Amount, one: Who | None = None, alone: bool = False
) -> Who | None:
    if one is not None and one.kind not in (p.EACH_PLAYER, p.EACH_OTHER_PLAYER):
        return None
    return Who(one.kind if one else p.EACH_PLAYER, most=had_by(gauge, THEY), fewest=extreme, alone=alone)


shape.fixed("alone", "1|sole", True)
shape.fixed("extreme", "highest", False)
shape.fixed("extreme", "lowest", True)

shape.fixed("whose", "your", YOU)
shape.fixed("whose", "their", THEY)
shape.fixed("whose", "own", Who(p.ACTOR))
shape.add("whose", "{one} 's", lambda words, one: one)
shape.fixed("your", "your|their|own", True)


def had_by(gauge: Amount, who: Who) -> Amount:
    """A player's number, or a count of their cards."""
    if gauge.cards is None:
        return replace(gauge, who=who)
    return replace(gauge, cards=replace(gauge.cards, whose=gauge.cards.whose or who))


def said_of(condition: Condition, who: Who) -> Condition:
    amount, cards = condition.amount, condition.amount.cards
    if cards is not None and cards.whose in (Who(SUBJECT), THEY):
        amount = replace(amount, cards=replace(cards, whose=who))
    return replace(condition, amount=replace(amount, who=who) if amount.who.kind == SUBJECT else amount)


# Places. Each is a selector that says only where.


@shape(
    "place", "[{whose} | the] {spot} [or [in|on|from] [{whose2}] {spot2}]", "[{whose}] {spot} and [{whose2}] {spot2}"
)
def place(
    words: Vocabulary, spot: Spot, whose: Who | None = None, spot2: Spot | None = None, whose2: Who | None = None
) -> Selector | None:
    if (whose and not spot.owned) or whose2 not in (None, whose):
        return None
    return Selector(places=1 << spot.place | (1 << spot2.place if spot2 else 0), whose=whose)


# Kinds of card.


def joined(one: Selector, other: Selector) -> Selector | None:
    """Both descriptions at once."""
    if (one.any_of and other.any_of) or (one.ranked_by != UNSET and other.ranked_by != UNSET):
        return None
    sides = {YOU if who.kind in (p.ACTOR, p.THAT_PLAYER) else who for who in (one.whose, other.whose) if who}
    if len(sides) > 1:
        one = replace(one, traits=one.traits | NO_SUCH_CARD, none_of=one.none_of | NO_SUCH_CARD)
    return Selector(
        pool=one.pool or other.pool,
        how=one.how or other.how,
        count=one.count or other.count,
        # A noun that says only where cards lie, such as "face-down sorcery", has the last word on it.
        places=one.places if one.places and not one.traits and other.places == 1 else other.places or one.places,
        whose=one.whose or other.whose,
        traits=one.traits | other.traits,
        any_of=one.any_of or other.any_of,
        none_of=one.none_of | other.none_of,
        other=one.other or other.other,
        limits=one.limits + other.limits,
        ranked_by=max(one.ranked_by, other.ranked_by),
        lowest=one.lowest or other.lowest,
        as_named=one.as_named or other.as_named,
        like=one.like or other.like,
        group=one.group or other.group,
        relations=one.relations + other.relations,
    )


def either(one: Selector, other: Selector) -> Selector | None:
    """Two words, of which a card need answer to only one."""
    shared = one.traits & other.traits
    own = [one.traits & ~shared, other.traits & ~shared | other.any_of]
    if one.places != other.places and one.places and other.places:
        return None
    if not all(own):
        return None
    # A noun such as "alien" has its type's trait beside its own, and only its own tells it apart.
    picked = (1 << own[0].bit_length() - 1) | (other.any_of or 1 << own[1].bit_length() - 1)
    return Selector(traits=shared, any_of=picked, places=one.places & other.places)


shape.add("before", "{adjective}", lambda words, adjective: adjective)
shape.add("before", "{adjective} or {adjective2}", lambda words, adjective, adjective2: either(adjective, adjective2))
shape.fixed("before", "other", Selector(other=True))
shape.fixed("before", "random", RANDOM)
shape.fixed("before", "friendly", Selector(whose=Who(p.ACTOR)))
shape.fixed("before", "named", Selector(as_named=True))
shape.add("before", "enemy", lambda words: Selector(whose=Who(p.NEXT_PLAYER if words.duel else p.EACH_OTHER_PLAYER)))


@shape("before", "non {noun}", "non {adjective}")
def not_a(words: Vocabulary, noun: Selector | None = None, adjective: Selector | None = None) -> Selector | None:
    traits = (noun or adjective or THIS).traits
    return Selector(none_of=1 << traits.bit_length() - 1) if traits else None


@shape("before", "{adjective} and {adjective2}")
def both_adjectives(words: Vocabulary, adjective: Selector, adjective2: Selector) -> None:
    raise TextError('Two words joined by "and" can be read in two ways: cards that are both, or either. Say "or".')


@shape("head", "{here} {noun}")
def head(words: Vocabulary, here: Token, noun: Selector) -> tuple[Selector, bool]:
    return noun, here.inflected


@shape("head", "{noun} {head}")
def compound(words: Vocabulary, noun: Selector, head: tuple[Selector, bool]) -> tuple[Selector, bool] | None:
    both = joined(head[0], noun)
    return (both, head[1]) if both and noun.traits and not head[0].any_of else None


@shape("head", "{noun} [,] or [a] {head}", "~{noun}, {head}")
def one_or_other(words: Vocabulary, noun: Selector, head: tuple[Selector, bool]) -> tuple[Selector, bool] | None:
    one = either(noun, head[0])
    return (one, head[1]) if one else None


@shape("named", "{head}", "{before} {named}")
def named(
    words: Vocabulary,
    head: tuple[Selector, bool] | None = None,
    before: Selector = THIS,
    named: tuple[Selector, bool] = (THIS, False),
) -> tuple[Selector, bool] | None:
    if head:
        return head
    both = joined(named[0], before)
    return (both, named[1]) if both else None


shape.add("special", "{named}", lambda words, named: named if named[0] != Selector() else None)
shape.add("after", "{qualifier}", lambda words, qualifier: qualifier)
shape.add("after", "in|on|from {place}", lambda words, place: place)
shape.add("after", "{one} control", lambda words, one: Selector(whose=one))
shape.add("after", "with {limit}", lambda words, limit: Selector(limits=(limit,)))
shape.add("after", "that {stat} {bounds}", lambda words, stat, bounds: Selector(limits=(Limit(stat, *bounds),)))
shape.add("after", "that is {before}", lambda words, before: before)
shape.add("after", "that is [a] {noun}", lambda words, noun: noun if noun.traits else None)
shape.add("after", "that is not {before}", lambda words, before: not_a(words, adjective=before))
shape.add("after", "that is not [a] {noun}", not_a)
shape.add("after", "with the {extreme} {stat}", lambda words, extreme, stat: Selector(ranked_by=stat, lowest=extreme))
shape.fixed("after", "other than {this}", Selector(other=True))
shape.fixed("after", "at random", RANDOM)
shape.fixed("after", "of that {sort}", Selector(as_named=True))
shape.fixed("after", "among them", Selector(p.SHOWN))


@shape("after", "[,] (other than | not) [a] {head}")
def other_than(words: Vocabulary, head: tuple[Selector, bool]) -> Selector | None:
    cards = head[0]
    is_plain = (cards.any_of or cards.traits) and not cards.places and cards.traits.bit_count() < 2
    return Selector(none_of=cards.any_of or cards.traits) if is_plain else None


@shape("after", "other than {ref}")
def other_than_those(words: Vocabulary, ref: Selector) -> Selector | None:
    is_earlier = ref.pool in (p.IT, p.THEM) and words.has("deck") and not words.refereed
    return Selector(relations=(p.Relation(p.APART, ref),)) if is_earlier else None


@shape("afters", "{after} [{afters}]")
def afters(words: Vocabulary, after: Selector, afters: Selector | None = None) -> Selector | None:
    if afters and after.places and afters.places:
        # "In play" may follow "you control", but a card can't be in two places.
        return joined(after, afters) if after.places == afters.places else None
    return joined(after, afters) if afters else after


@shape("limit", "{bounds} {stat}", "[a] {stat} [of] {bounds}")
def limit(words: Vocabulary, bounds: tuple[int, int], stat: int) -> Limit:
    return Limit(stat, *bounds)


@shape("limit", "[a] {stat} {compared}")
def relative_limit(words: Vocabulary, stat: int, compared: tuple[int, int, Amount]) -> Limit | None:
    return None if compared[2].source == p.FIXED and not compared[2].plus else Limit(stat, *compared)


@shape("kind", "[{whose}] {named} [{afters}]")
def kind(
    words: Vocabulary, named: tuple[Selector, bool], whose: Who | None = None, afters: Selector | None = None
) -> tuple[Selector, bool] | None:
    """All the cards of a kind, and whether the noun was plural."""
    found = joined(named[0], Selector(whose=whose))
    found = found and joined(found, afters or Selector())
    return (found, named[1]) if found else None


@shape("kind", "[{whose}] [{before}] {here} {noun} and {head} [{afters}]")
def two_kinds(
    words: Vocabulary,
    here: Token,
    noun: Selector,
    head: tuple[Selector, bool],
    whose: Who | None = None,
    before: Selector | None = None,
    afters: Selector | None = None,
) -> tuple[Selector, bool] | None:
    both = either(noun, head[0]) if here.inflected and head[1] else None
    if both and afters and afters.limits:
        raise TextError('A limit after two kinds of card can be read in two ways: for both, or for the last. Say "or".')
    both = both and joined(both, before or Selector())
    return kind(words, (both, True), whose, afters) if both else None


# Cards.

shape.fixed("this", "(this [{named}] | itself)", THIS)
shape.fixed("this", "~[the] {name}", THIS)
shape.add("ref", "{this}", lambda words, this: this)
shape.fixed("ref", "it", IT)
shape.fixed("ref", "(them | those | all of them | each of them)", THEM)
shape.fixed("ref", "the rest", Selector(p.SHOWN))
shape.fixed("ref", "the other card", Selector(p.OTHER_PARTY))
shape.add("cards", "{ref}", lambda words, ref: ref)


@shape("ref", "that|those {named}", "~the {named}")
def that_card(words: Vocabulary, named: tuple[Selector, bool]) -> Selector | None:
    if named[0].other or named[0].as_named:
        return None
    return Selector(p.THEM if named[1] else p.IT, hint=named[0].traits or UNSET)


def picked(kind: tuple[Selector, bool], how: int, count: Amount | None = None) -> Selector | None:
    selector = kind[0]
    if selector.how == p.AT_RANDOM and how != p.CHOSEN:
        return None
    if count is not None and count.source == p.FIXED and count.number == 0 and how != p.ALL_BUT:
        raise TextError("That names no cards at all.")
    return replace(selector, how=selector.how or how, count=None if count is None or count.is_one() else count)


shape.add("of_kind", "[of] {kind}", lambda words, kind: kind)
shape.add("of_kind", "of the {kind}", lambda words, kind: kind)
shape.fixed("of_kind", "of (them | those [card])", (Selector(p.SHOWN), True))
shape.add("of_kind", "of those {kind}", lambda words, kind: (replace(kind[0], pool=p.SHOWN), True))
shape.add("cards", "{count} {of_kind}", lambda words, count, of_kind: picked(of_kind, p.CHOSEN, count))
shape.add("cards", "up to {count} {of_kind}", lambda words, count, of_kind: picked(of_kind, p.UP_TO, count))
shape.add("cards", "up to as many {kind} as {quantity}", lambda words, kind, quantity: picked(kind, p.UP_TO, quantity))
shape.add("cards", "any number {of_kind}", lambda words, of_kind: picked(of_kind, p.UP_TO, Amount(UNBOUNDED)))
shape.add(
    "cards",
    "any {kind} you like|want|wish",
    lambda words, kind: picked(kind, p.UP_TO, Amount(UNBOUNDED)) if kind[1] else picked(kind, p.CHOSEN),
)
shape.add("cards", "all but {count} {of_kind}", lambda words, count, of_kind: picked(of_kind, p.ALL_BUT, count))
shape.add("cards", "all|each {of_kind}", lambda words, of_kind: picked(of_kind, p.ALL))
shape.add(
    "cards", "another {of_kind}", lambda words, of_kind: picked((replace(of_kind[0], other=True), False), p.CHOSEN)
)
shape.add("cards", "{kind} equal to {quantity}", lambda words, kind, quantity: picked(kind, p.CHOSEN, quantity))
shape.add(
    "cards",
    "~{kind}",
    lambda words, kind: picked(kind, p.ALL) if kind[1] else replace(kind[0], how=kind[0].how or BARE),
)
shape.add("cards", "{place}", lambda words, place: place if place.whose else None)


@shape("cards", "~1", "~the other [1]")
def one_of_those(words: Vocabulary) -> Selector:
    return Selector(p.SHOWN, p.CHOSEN)


@shape("cards", "the {kind}")
def the_kind(words: Vocabulary, kind: tuple[Selector, bool]) -> Selector | None:
    """The planet; the creature with the highest attack; the cards in your hand."""
    selector, plural = kind
    if selector.traits & words.unique or (
        plural and (selector.places or selector.whose or selector.ranked_by != UNSET)
    ):
        return picked(kind, p.ALL)
    return picked(kind, p.CHOSEN) if selector.ranked_by != UNSET or selector.as_named else None


@shape("cards", "the {end} [{count}] card of|in|from {place}")
def from_the_end(words: Vocabulary, end: int, place: Selector, count: Amount | None = None) -> Selector | None:
    if place.places.bit_count() > 1 or not words.spot(place.places.bit_length() - 1).pile:
        return None
    return replace(place, pool=end, count=None if count is None or count.is_one() else count)


shape.add(
    "cards",
    "as many card from the {end} of {place} as {quantity}",
    lambda words, end, place, quantity: from_the_end(words, end, place, quantity),
)


@shape("cards", "the card of {place} down to the first {kind}")
def down_to(words: Vocabulary, place: Selector, kind: tuple[Selector, bool]) -> Selector | None:
    sought = joined(kind[0], place) if not (kind[0].places or kind[0].whose or kind[0].how) else None
    return sought and from_the_end(words, p.TOP, place, Amount(1, p.DEPTH, sought))


shape.add("cards", "all {of_kind} 1 by 1", lambda words, of_kind: picked(of_kind, p.CHOSEN, ONE_BY_ONE))
shape.add("cards", "!all {of_kind} 1 by 1 at random", lambda words, of_kind: picked(of_kind, p.AT_RANDOM, ONE_BY_ONE))
shape.fixed("end", "top", p.TOP)
shape.fixed("end", "bottom", p.BOTTOM)
