"""Shapes for what a bonus is about: which payments and battles, for how long, and how it grows."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from cardwright.effects import program as p
from cardwright.effects.program import UNSET, Amount, Modifier, Selector, Trigger
from cardwright.effects.verbs import moving
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.errors import TextError
from cardwright.language.grammar import grammar_for
from cardwright.language.shapes.amounts import times
from cardwright.language.shapes.clauses import Body, Predicate, each_act, granting
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import THIS, joined
from cardwright.language.shapes.shape import BECOMES, SOME_OTHER_PLAYER, SOME_PLAYER, UNSAID, Shapes
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Vocabulary
from cardwright.language.wording import Wording

SHAPES = shape = Shapes()
WHOLE_PRICE = 999
# The label of a modifier that doesn't say who has it, as "+2 worth" doesn't; and of a bare "+5", as in "+5 instead".
TERSE = "terse"
ELLIPSIS = "ellipsis"
# The label of an act with no noun, as in "discard 1"; and a trait that stands for the words "of your choice".
NO_NOUN = "no noun"
YOUR_CHOICE = 1 << 40
Kind = tuple[Selector, bool]


class Scope(NamedTuple):
    """All that may follow a bonus, in any order. `once` is for "your next battle", and `least` for "minimum 1"."""

    situation: int = 0
    about: Selector | None = None
    until: int = UNSAID
    once: bool = False
    each: Amount | None = None
    least: int = UNSET


def buying(cards: Selector, once: bool = False) -> Scope:
    """To buy "a quest" or "a card" is to make any purchase."""
    about = replace(cards, how=p.ALL)
    is_any = replace(about, traits=about.traits & ~t.QUEST, places=0) == Selector()
    return Scope(t.BUYING, None if is_any else about, once=once)


shape.add("scope", "{situation}", lambda words, situation: Scope(situation))
shape.add("scope", "{until}", lambda words, until: Scope(until=until))
shape.add("scope", "{each}", lambda words, each: Scope(each=each))
shape.add("scope", "{goal}", lambda words, goal: goal)
shape.add("scope", "[in | on | for | to | toward | during | against] {next_sum}", lambda words, next_sum: next_sum)
shape.add("scope", "[to a] minimum [cost] [of] {n}", lambda words, n: Scope(least=n or UNSET) if n < 2 else None)
shape.add("goal", "toward {about}", lambda words, about: buying(about))
shape.fixed("next_sum", "[your | their | the] next battle [{one} [have | battle]]", Scope(t.IN_BATTLE, once=True))
shape.fixed("next_sum", "[your | their | the] next monster [that] {one} battle", Scope(t.IN_BATTLE, once=True))
shape.fixed("next_sum", "[your | their | the] next buy [{one} make]", Scope(t.BUYING, once=True))
shape.add("next_sum", "[your | their | the] next {kind}", lambda words, kind: next_card(kind[0]))


def next_card(cards: Selector) -> Scope | None:
    if cards.traits & t.MONSTER:
        return Scope(t.IN_BATTLE, once=True) if cards.traits == t.MONSTER else None
    return None if cards.places >> t.SPENT & 1 else buying(cards, True)


@shape("scopes", "[,] {scope} [{scopes}]")
def scopes(words: Vocabulary, scope: Scope, scopes: Scope | None = None) -> Scope | None:
    return merged(scope, scopes) if scopes else scope


def merged(one: Scope, other: Scope) -> Scope | None:
    situation = one.situation | other.situation
    if (one.about and other.about) or (one.each and other.each) or UNSAID not in (one.until, other.until):
        return None
    until, least = max(one.until, other.until), max(one.least, other.least)
    both = Scope(situation, one.about or other.about, until, one.once or other.once, one.each or other.each, least)
    return None if situation & t.BUYING and situation & t.IN_BATTLE else both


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
        if len(predicate.modifiers) == 1 and (cards.whose is None or cards.whose.kind <= p.YOU):
            predicate, cards = Predicate((price,)), None
    body = granting(predicate, UNSAID, False, cards)
    if scope is not None and scope.least != UNSET and predicate.modifiers[0].kind != t.PRICE:
        return None
    return body if scope is None or scope == Scope() else scoped(body, scope)


def is_a_kind(cards: Selector) -> bool:
    return cards.pool <= p.THIS and cards.how not in (p.CHOSEN, p.UP_TO, p.AT_RANDOM, p.ALL_BUT)


shape.add("deed", "{bare_player_predicate} {scopes}", lambda words, scopes, **said: granted(*said.values(), scopes))
shape.add(
    "phrase", "{scopes} [,|:] {group}", lambda words, scopes, group: None if scopes.each else scoped(group, scopes)
)


@shape("statement", "!{cards} {bare_predicate} [{scopes}]")
def cards_have(
    words: Vocabulary, cards: Selector, bare_predicate: Predicate, scopes: Scope | None = None
) -> Body | None:
    return granted(bare_predicate, scopes, cards)


@shape(
    "statement",
    "!{cards} [:] {bonuses} [{scopes}]",
    "!give {cards} {bonuses} [{scopes}]",
    "{bonuses} to|on|for {cards} [{scopes}]",
)
def cards_get(
    words: Vocabulary, cards: Selector, bonuses: tuple[Modifier, ...], scopes: Scope | None = None
) -> Body | None:
    return granted(Predicate(bonuses, BECOMES), scopes, cards)


@shape("statement", "!any {kind} {bare_predicate} [{scopes}]")
def any_has(words: Vocabulary, kind: Kind, bare_predicate: Predicate, scopes: Scope | None = None) -> Body | None:
    return granted(bare_predicate, scopes, kind[0])


@shape("statement", "~{bare_predicate} [{scopes}]")
def this_has(words: Vocabulary, bare_predicate: Predicate, scopes: Scope | None = None) -> Body | None:
    return granted(bare_predicate, scopes, THIS)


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
    """What is said of your next battle or purchase is said of you."""
    first = (bare_predicate.modifiers if bare_predicate else bonuses)[0]
    scope = merged(next_sum._replace(until=until), scopes or Scope())
    kind = {t.COST: t.PRICE, t.WORTH: t.EDGE, t.STRENGTH: t.FOE_POWER}.get(first.key)
    if scope is None or first.kind != p.BONUS or kind is None or (kind == t.EDGE and scope.about is not None):
        return None
    return granted(Predicate((Modifier(kind, amount=first.amount),)), scope)


@shape("bare_player_predicate", "{signed} worth")
def terse(words: Vocabulary, signed: Amount) -> Predicate:
    return Predicate((Modifier(t.EDGE, amount=signed, label=TERSE),))


@shape("bare_player_predicate", "have|get|gain [+] worth equal to {quantity}")
def worth_equal_to(words: Vocabulary, quantity: Amount) -> Predicate:
    return Predicate((Modifier(t.EDGE, amount=quantity),))


@shape("deed", "~[get | have] {bonus}")
def ellipsis(words: Vocabulary, bonus: int) -> Body:
    return granting(Predicate((Modifier(t.EDGE, amount=Amount(bonus), label=ELLIPSIS),)), UNSAID, False)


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


@shape("head", "~{here} {adjective}")
def adjective_alone(words: Vocabulary, here: Token, adjective: Selector) -> Kind | None:
    """Your reds; a unique."""
    is_noun = adjective.traits & (t.IS_UNIQUE | t.IS_BASIC | t.IS_STARTER) or (here.inflected and not adjective.places)
    return (adjective, here.inflected) if is_noun else None


@shape(
    "after",
    "{spent_how} [{on_what}] ([together | along] with | alongside) ({this} | it)",
    "{spent_how} at the same time",
)
def spent_with(words: Vocabulary, spent_how: Selector, **_: object) -> Selector | None:
    return joined(spent_how, Selector(other=True))


for word, trait in (("spend", t.IS_SPENT), ("commit", t.COMMITTED)):
    shape.fixed(
        "spent_how", f"[that] [{{one}} [have] | is] {word} [by you]", Selector(traits=trait, places=1 << t.SPENT)
    )
shape.add(
    "after", "{spent_how} [{on_what}]", lambda words, spent_how, on_what=0: joined(spent_how, Selector(traits=on_what))
)
shape.fixed("on_what", "(in | on | to | for | into) [a | the | this | that] battle [against {foe}]", t.COMMITTED)
shape.fixed("on_what", "(against | on | to | to battle) {foe}", t.COMMITTED)
shape.fixed("on_what", "(on | for | in) (the | this | that) (buy | payment)", 0)
# These say nothing that the verb doesn't.
shape.fixed("after", "([that] {one} (buy | battle | face | complete) | [,] gratis [,] | for you)", Selector())


@dataclass(frozen=True)
class Lines(Line):
    """A sentence that runs on into another with a heading of its own."""

    rest: Line = Line()  # noqa: RUF009


@shape("line", "~{line} (; | , | / | [,] and | [,] but) [and | but] {headed}", "~~{line} {headed}")
def run_on(words: Vocabulary, line: Line, headed: Line) -> Line | None:
    if isinstance(line, Lines):
        rest = run_on(words, line.rest, headed)
        return rest and replace(line, rest=rest)
    return Lines(**vars(line), rest=headed) if line.body else None


shape.add("headed", "{level} :|, {gated_line}", lambda words, level, gated_line: replace(gated_line, level=level))


@shape("headed", "{plain_line}")
def outcome(words: Vocabulary, plain_line: Line) -> Line | None:
    return (
        plain_line
        if plain_line.body and plain_line.triggers[:1] and plain_line.triggers[0].event in (t.WINS, t.LOSES)
        else None
    )


shape.fixed("ref", "the card paid for", Selector(p.OTHER_PARTY, none_of=t.MONSTER | t.BOSS))


shape.fixed("after", "[,] ofyourchoice", Selector(traits=YOUR_CHOICE))
shape.add("one", "{here} opponent", lambda words, here: p.Who(p.EACH_OTHER_PLAYER) if here.inflected else None)
shape.add("cards", "~{n} {afters}", lambda words, n, afters: among_them(n, afters))


def among_them(count: int, cards: Selector) -> Selector | None:
    some = replace(cards, pool=p.SHOWN, how=cards.how or p.CHOSEN, count=Amount(count) if count > 1 else None)
    return some if count and not cards.places else None


for word, verb in (("discard", moving.discard), ("destroy", moving.destroy)):
    shape.add(
        "verb",
        f"!{word} {{n}}",
        partial(
            lambda verb, words, n: (it := among_them(n, Selector())) and p.Act(verb, targets=(it,), label=NO_NOUN), verb
        ),
    )


@shape("verb", "(take | get | grab | snag | collect | nab | claim) {cards}")
def take_for_free(words: Vocabulary, cards: Selector) -> p.Act | None:
    """Only if it is plain that the cards are for sale."""
    has_a_price = any(limit.stat == t.COST for limit in cards.limits)
    is_for_sale = cards.places >> t.FOR_SALE or has_a_price or cards.traits & (t.GEMSTONE | t.IS_BASIC | t.IS_UNIQUE)
    return p.Act(verbs.gain, targets=(cards,)) if is_for_sale else None


@shape("line", "~~{card_name} : {line}")
def with_a_title(words: Vocabulary, card_name: str, line: Line) -> Line | None:
    """A word of no meaning may head a line that says for itself when it holds, or which cards it is about."""
    grammar, first = grammar_for(words), line.body[0] if line.body else None
    is_about_cards = (
        isinstance(first, p.Act) and first.modifiers and first.targets[:1] and first.targets[0].pool == p.IN_PLACES
    )
    is_whole = line.triggers or line.gates or isinstance(first, p.If) or is_about_cards
    return line if is_whole and any(grammar.unknown(grammar.tokens(card_name))) else None


shape.fixed("before", "!enemy", Selector(whose=p.Who(SOME_OTHER_PLAYER)))
ANY_ONE = {p.EACH_PLAYER: SOME_PLAYER, p.EACH_OTHER_PLAYER: SOME_OTHER_PLAYER}


def refine(act: p.Act) -> p.Act:
    for cards in act.targets:
        if cards.how in (p.CHOSEN, p.UP_TO, p.AT_RANDOM) and cards.whose is not None and cards.whose.kind in ANY_ONE:
            raise TextError('For one from each player, say what each does, as in "Each other player discards a card."')
    return act


def says(wording: Wording, cards: Selector) -> str:
    if cards.how != p.ALL and cards.pool == p.IN_PLACES and cards.whose is not None and cards.whose.kind in ANY_ONE:
        return wording.cards(replace(cards, whose=replace(cards.whose, kind=ANY_ONE[cards.whose.kind])))
    if cards.pool != p.OTHER_PARTY:
        return ""
    return "the card paid for" if cards.none_of else "that monster"


# Only idioms use these, and they need only to know where they end.
PHRASES = {
    "foe": "({this} | it | (the | that) monster | (the | that) beast)",
    "beat": "(beat | defeat | defeated | win against | win a battle against)",
    "the_battle": "((this | the | that) battle [against {foe}] | against {foe} | here)",
    "extra": "(another | a extra | a additional | 1 more | 1 extra | 1 additional | a second | a bonus | a free | a further)",
    "no_action": "([,] (gratis | as a (free | extra | bonus | additional) action | [and] without (use | using | spend | taking | cost | using up | expenditure of | the expenditure of | consuming) (a | your | their) action | at no action cost))",
    "tie": "(if | on | in [case of | the case of]) [it is | its | there is | they is | player is] [a] tie|tied [,|:] "
    "(they [all] do | [each player | they all | each of them | all of them | all tied player | each tied player | all] (do | do so | do it | do this | draw | discard | count) | you choose)",
    "any_order": "in (any order | (whichever | whatever | any | the) order you (prefer | like | choose | wish | want) | [a] order)",
    "end_draw": "({your} | the) [next] (end of turn draw | end phase draw | end [step] draw | draw (at the end of [the | this | {your}] [next] turn | phase | step))",
    "fighter": "(you | they | the (challenger | attacker | player | hero | battle player))",
    "supply": "from the (supply | pile | amethyst (supply | pile | spot | stack))",
}
for name, phrase in PHRASES.items():
    shape.fixed(name, phrase, True)
