"""Shapes for what a bonus is about: which payments and battles, for how long, and how it grows."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from cardwright.effects import program as p
from cardwright.effects.program import UNSET, Amount, Modifier, Selector, Trigger, Who
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.language.errors import TextError
from cardwright.language.parts import is_you
from cardwright.language.shapes.amounts import times
from cardwright.language.shapes.bodies import Body, acted_by, each_act
from cardwright.language.shapes.grants import Predicate, granting
from cardwright.language.shapes.nouns import THIS
from cardwright.language.shapes.shape import BECOMES, SOME_OTHER_PLAYER, SOME_PLAYER, UNSAID, Shapes
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()
WHOLE_PRICE = 999
# The label of a modifier that doesn't say who has it, as "+2 worth" doesn't.
TERSE = "terse"
ANY_ONE = (SOME_PLAYER, SOME_OTHER_PLAYER)
Kind = tuple[Selector, bool]


class Scope(NamedTuple):
    """All that may follow a bonus, in any order. `once` is for "your next battle", and `least` for "minimum 1"."""

    situation: int = 0
    about: Selector | None = None
    until: int = UNSAID
    once: bool = False
    each: Amount | None = None
    least: int = UNSET
    who: Who = Who()


def buying(cards: Selector, once: bool = False) -> Scope:
    """To buy "a quest" or "a card" is to make any purchase."""
    about = replace(cards, how=p.ALL)
    is_any = replace(about, traits=about.traits & ~t.QUEST, places=0) == Selector()
    return Scope(t.BUYING, None if is_any else about, once=once)


shape.add("scope", "{situation}", lambda words, situation: Scope(situation))
shape.add("scope", "{until}", lambda words, until: Scope(until=until))
shape.add("scope", "{each}", lambda words, each: Scope(each=each))
shape.add("scope", "{goal}", lambda words, goal: goal)
shape.add("scope", "[in | on | for | to | toward | during | against | of] {next_sum}", lambda words, next_sum: next_sum)
shape.add("scope", "[to a] minimum [cost] [of] {n}", lambda words, n: Scope(least=n or UNSET) if n < 2 else None)
shape.add("boon", "{bonus}", lambda words, bonus: bonus if bonus > 0 else None)
shape.add("goal", "toward {about}", lambda words, about: buying(about))
shape.fixed("next", "[your | the] next", Who())
shape.add("next", "{whose} next", lambda words, whose: others(whose))
for phrase, situation in (
    ("(battle [{one} [have | battle]] | monster [that] {one} battle)", t.IN_BATTLE),
    ("buy [{one} make]", t.BUYING),
    ("(buy or battle | battle or buy)", 0),
):
    shape.add(
        "next_sum",
        f"{{next}} {phrase}",
        lambda words, next, one=None, situation=situation: Scope(situation, once=True, who=others(one) or next),
    )


@shape("next_sum", "{next} {kind}")
def next_card(words: Vocabulary, next: Who, kind: Kind) -> Scope | None:
    cards, who = replace(kind[0], whose=None), others(kind[0].whose) or next
    if cards.traits & t.MONSTER:
        return Scope(t.IN_BATTLE, once=True, who=who) if cards.traits == t.MONSTER else None
    return None if cards.places >> t.SPENT & 1 else buying(cards, True)._replace(who=who)


def others(who: Who | None) -> Who | None:
    return None if who is None or is_you(who) else who


@shape("scopes", "[,] {scope} [{scopes}]")
def scopes(words: Vocabulary, scope: Scope, scopes: Scope | None = None) -> Scope | None:
    return merged(scope, scopes) if scopes else scope


def merged(one: Scope, other: Scope) -> Scope | None:
    situation = one.situation | other.situation
    if (one.about and other.about) or (one.each and other.each) or UNSAID not in (one.until, other.until):
        return None
    until, least = max(one.until, other.until), max(one.least, other.least)
    both = Scope(situation, one.about or other.about, until, one.once or other.once, one.each or other.each, least)
    return None if situation & t.BUYING and situation & t.IN_BATTLE else both._replace(who=others(one.who) or other.who)


def within(modifier: Modifier, scope: Scope) -> Modifier:
    is_price = modifier.kind == t.PRICE or (modifier.kind == p.BONUS and modifier.key == t.COST)
    return replace(
        modifier,
        situation=modifier.situation | (scope.situation & ~t.BUYING if is_price else scope.situation),
        about=scope.about or modifier.about,
        amount=times(modifier.amount, scope.each) if scope.each else modifier.amount,
        key=scope.least if modifier.kind == t.PRICE and scope.least != UNSET else modifier.key,
    )


def scoped(body: Body, scope: Scope) -> Body | None:
    def changed(act: p.Act) -> p.Act:
        if not act.modifiers:
            return act
        until = act.until if scope.until == UNSAID else scope.until
        modifiers = tuple(within(each, scope) for each in act.modifiers)
        return replace(act, modifiers=modifiers, until=until, once=act.once or scope.once)

    done = each_act(body, changed)
    return done if done != body else None


def granted(predicate: Predicate, scope: Scope | None, cards: Selector | None = None) -> Body | None:
    first = predicate.modifiers[0]
    if cards is not None and first.kind == p.BONUS and first.key == t.COST and is_a_kind(cards):
        # What is said of the cost of a kind of card is said of what its player pays.
        price = Modifier(t.PRICE, amount=first.amount, about=replace(cards, how=p.ALL, whose=None))
        if len(predicate.modifiers) == 1 and not others(cards.whose):
            predicate, cards = Predicate((price,)), None
    body = granting(predicate, UNSAID, False, cards)
    if scope is not None and scope.least != UNSET and predicate.modifiers[0].kind != t.PRICE:
        return None
    return body if scope is None or scope == Scope() else scoped(body, scope)


def is_a_kind(cards: Selector) -> bool:
    return cards.pool <= p.THIS and cards.how not in (p.CHOSEN, p.UP_TO, p.AT_RANDOM, p.ALL_BUT)


@shape("phrase", "{scopes} [,|:] {group}")
def scope_first(words: Vocabulary, scopes: Scope, group: Body) -> Body | None:
    body = None if scopes.each or scopes.who.kind in ANY_ONE else scoped(group, scopes)
    return acted_by(body, scopes.who) if body and others(scopes.who) else body


@shape("deed", "{bare_player_predicate} {scopes}")
def player_has(words: Vocabulary, bare_player_predicate: Predicate, scopes: Scope) -> Body | None:
    return granted(bare_player_predicate, scopes)


@shape("statement", "!{cards} {bare_predicate} [{scopes}]", "~{bare_predicate} [{scopes}]")
def cards_have(
    words: Vocabulary, bare_predicate: Predicate, cards: Selector = THIS, scopes: Scope | None = None
) -> Body | None:
    return granted(bare_predicate, scopes, cards)


@shape(
    "statement",
    "!{cards} [:] {bonuses} [{scopes}]",
    "!give {cards} {bonuses} [{scopes}]",
    "{bonuses} to|on {cards} [{scopes}]",
)
def cards_get(
    words: Vocabulary, cards: Selector, bonuses: tuple[Modifier, ...], scopes: Scope | None = None
) -> Body | None:
    return granted(Predicate(bonuses, BECOMES), scopes, cards)


@shape("statement", "!!any {kind} {bare_predicate} [{scopes}]")
def any_has(words: Vocabulary, kind: Kind, bare_predicate: Predicate, scopes: Scope | None = None) -> Body | None:
    return granted(bare_predicate, scopes, kind[0])


@shape(
    "statement",
    "{next_sum} [{until}] [,|:] {bare_predicate} [{scopes}]",
    "~{next_sum} [{until}] [,|:] {bonuses} [{scopes}]",
)
def the_next(
    words: Vocabulary,
    next_sum: Scope,
    bare_predicate: Predicate | None = None,
    bonuses: tuple[Modifier, ...] = (),
    until: int = UNSAID,
    scopes: Scope | None = None,
) -> Body | None:
    """What is said of a player's next battle or purchase is said of that player."""
    if next_sum.who.kind in ANY_ONE:
        raise TextError('Say whose: "each opponent", or "Choose an opponent." and then "their".')
    first = (bare_predicate.modifiers if bare_predicate else bonuses)[0]
    scope = merged(next_sum._replace(until=until), scopes or Scope())
    kind = {t.COST: t.PRICE, t.WORTH: t.EDGE, t.STRENGTH: t.FOE_POWER}.get(first.key)
    if scope is None or first.kind != p.BONUS or kind is None or (kind == t.EDGE and scope.about is not None):
        return None
    body = granted(Predicate((Modifier(kind, amount=first.amount),)), scope)
    return acted_by(body, next_sum.who) if body and others(next_sum.who) else body


@shape("bare_player_predicate", "{signed} worth")
def terse(words: Vocabulary, signed: Amount) -> Predicate:
    return Predicate((Modifier(t.EDGE, amount=signed, label=TERSE),))


@shape("bare_player_predicate", "have|get|gain [+] worth equal to {quantity}")
def worth_equal_to(words: Vocabulary, quantity: Amount) -> Predicate:
    return Predicate((Modifier(t.EDGE, amount=quantity),))


@shape("occasion", "{event} {goal}")
def spent_toward(words: Vocabulary, event: Trigger, goal: Scope) -> Trigger | None:
    return replace(event, situation=t.BUYING, other=goal.about) if event.event == t.SPENDS else None


@shape("statement", "only {kind} (count | have worth | (can | may) be (commit | used) | add worth) [{scopes}]")
def only_these(words: Vocabulary, kind: Kind, scopes: Scope | None = None) -> Body | None:
    """All others have no worth."""
    cards = kind[0]
    traits = cards.traits & ~(t.COMMITTED | t.IS_SPENT)
    limit = cards.limits[0] if len(cards.limits) == 1 and not (traits or cards.any_of or cards.none_of) else None
    if limit is not None and limit.against is None and p.UNBOUNDED in (limit.high, -limit.low):
        bounds = (-p.UNBOUNDED, limit.low - 1) if limit.high == p.UNBOUNDED else (limit.high + 1, p.UNBOUNDED)
        others = Selector(limits=(p.Limit(limit.stat, *bounds),))
    elif not cards.limits and not cards.none_of and traits.bit_count() + bool(cards.any_of) == 1:
        others = Selector(none_of=traits | cards.any_of)
    else:
        return None
    return granted(Predicate((words.modifiers["have no worth"],)), scopes, others)
