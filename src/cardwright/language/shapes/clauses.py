"""Clauses, and how they join: one after another, under a condition, at a cost, or as a choice."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cardwright.effects import program as p
from cardwright.effects.program import (
    Ability,
    Act,
    Amount,
    Condition,
    If,
    Modes,
    Modifier,
    Otherwise,
    Repeat,
    Selector,
    Statement,
    Trigger,
    Who,
)
from cardwright.effects.script import is_chosen, parts_of, speaks_of_earlier_cards
from cardwright.effects.verbs import choices, moving, numbers, turns
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import DONE, negated, scaled, times
from cardwright.language.shapes.nouns import THIS
from cardwright.language.shapes.shape import BARE, BECOMES, SAME, STATES, UNSAID, Shapes
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()
Body = tuple[Statement, ...]
TWO_WAYS = '"And" with "or" can be read in two ways. Say "Choose one: …; or …".'


class Clause(NamedTuple):
    """One with no `actor` has that of the one before if its verb has an -s, or if that one `spreads`, as "may" does."""

    body: Body
    actor: Who | None = None
    inflected: bool = False
    spreads: bool = False


def each_act(body: Body, change: Callable[[Act], Act]) -> Body:
    def changed(statement: Statement) -> Statement:
        if isinstance(statement, Act):
            return change(statement)
        if isinstance(statement, Modes):
            return replace(statement, options=tuple(each_act(option, change) for option in statement.options))
        return replace(statement, body=each_act(statement.body, change))

    return tuple(map(changed, body))


def acted_by(body: Body, actor: Who) -> Body:
    if len(body) > 1 or not isinstance(body[0], Act):
        # Whoever is named first is "they" from then on, so that each player does it all in turn.
        first = body[0]
        if actor.kind != p.YOU and isinstance(first, Act | Modes):
            rest = acted_by(body[1:], Who(p.THAT_PLAYER)) if len(body) > 1 else ()
            if isinstance(first, Modes):
                options = tuple(each_act(option, giving(Who(p.THAT_PLAYER))) for option in first.options)
                return replace(first, chooser=actor, options=options), *rest
            return giving(actor)(first), *rest
    return each_act(body, giving(actor))


def giving(actor: Who) -> Callable[[Act], Act]:
    return lambda act: replace(act, actor=actor) if act.actor.kind == p.ACTOR and actor.kind != p.YOU else act


def is_gate(statement: Statement) -> bool:
    return isinstance(statement, Act) and (statement.optional or statement.whole)


def in_order(*bodies: Body) -> Body:
    """What follows a "may" or a cost in one sentence happens only if that did."""
    first, rest = bodies[0], in_order(*bodies[1:]) if len(bodies) > 1 else ()
    if not rest or (isinstance(rest[0], If) and rest[0].condition.amount == DONE.amount):
        return first + rest
    if len(first) > 1 and is_gate(first[-2]) and isinstance(first[-1], If) and first[-1].condition == DONE:
        return *first[:-1], replace(first[-1], body=in_order(first[-1].body, rest))
    return (*first, If(DONE, rest)) if is_gate(first[-1]) and not is_gate(rest[0]) else first + rest


def bodies_of(clauses: tuple[Clause, ...]) -> list[Body]:
    bodies, last = [], Clause(())
    for clause in clauses:
        if clause.actor is None and last.actor is not None and (clause.inflected or last.spreads):
            chosen = last.actor.kind < 0 or last.actor.test or last.actor.most or last.spreads
            last = clause._replace(actor=last.actor, spreads=last.spreads)
            actor = Who(p.THAT_PLAYER) if chosen and last.actor and last.actor.kind != p.YOU else last.actor
        else:
            last, actor = clause, clause.actor
        bodies.append(acted_by(clause.body, actor) if actor else clause.body)
    return bodies


def with_first(body: Body, **changes: bool) -> Body | None:
    first = body[0]
    if isinstance(first, Modes) and "optional" in changes:
        return replace(first, optional=True), *body[1:]
    if not isinstance(first, Act):
        return None
    changed = (
        replace(first, optional=first.optional or "optional" in changes, whole=first.whole or "whole" in changes),
    )
    return in_order(changed, body[1:]) if len(body) > 1 and not first.verb.flags & {"rolls"} else changed + body[1:]


# What is done, whoever does it.

shape.add("deed", "{verb}", lambda words, verb: (verb,))
shape.add("deed", "as a cost [,] {deed}", lambda words, deed: with_first(deed, whole=True))
shape.add("deed", "~{deed_once} twice", lambda words, deed_once: (Repeat(Amount(2), deed_once),))
shape.add("deed_once", "{verb}", lambda words, verb: (verb,))


@shape("deed", "{verb} {each}")
def for_each(words: Vocabulary, verb: Act, each: Amount) -> Body | None:
    if "{amount" in "".join(verb.verb.phrases):
        return (replace(verb, amount=times(verb.amount, each)),)
    if len(verb.targets) != 1 or (verb.targets[0].how == p.ALL and verb.targets[0].pool < p.TOP):
        raise TextError('"For each" needs a plain number to multiply.')
    target = verb.targets[0]
    return (replace(verb, targets=(replace(target, count=times(target.count or p.ONE, each)),)),)


@shape("deed", "~~{deed} {each}")
def in_other_words_for_each(words: Vocabulary, deed: Body, each: Amount) -> Body | None:
    act = deed[0]
    if len(deed) > 1 or not isinstance(act, Act) or act.amount.source != p.FIXED:
        return None
    return for_each(words, act, each) if "{amount" in "".join(act.verb.phrases) else None


@shape("deed", "{verb} [,] and {cards}")
def and_those(words: Vocabulary, verb: Act, cards: Selector) -> Body | None:
    ends_with_cards = any(phrase.endswith("{cards}") for phrase in verb.verb.phrases)
    if len(verb.targets) != 1 or verb.verb.takes or not ends_with_cards or cards.how == BARE:
        return None
    if (
        verb.targets[0].how == p.ALL == cards.how
        and not (cards.pool or cards.whose)
        and (verb.targets[0].whose or cards.limits)
    ):
        return None
    return verb, replace(verb, targets=(cards,))


# Modifiers, as things that cards and players have or get.

shape.add("signed", "{bonus}", lambda words, bonus: Amount(bonus))
shape.add("signed", "+ {count}", lambda words, count: count)
shape.add("signed", "- {count}", lambda words, count: scaled(count, -1))
shape.add("signed", "{change}", lambda words, change: change)
shape.add(
    "change", "(is (increased | raised | boosted) | go up | increase | rise) by {count}", lambda words, count: count
)
shape.add(
    "change",
    "(is (decreased | reduced | lowered) | go down | decrease | drop) by {count}",
    lambda words, count: scaled(count, -1),
)
shape.add("change", "is {n} [point] (higher | more) [than it otherwise be]", lambda words, n: Amount(n))
shape.add("change", "is {n} [point] lower|less [than it otherwise be]", lambda words, n: Amount(-n))
shape.add("a_bonus", "{signed} {stat}", lambda words, signed, stat: (Modifier(p.BONUS, amount=signed, key=stat),))
shape.add(
    "a_bonus",
    "[+] {stat} equal to {quantity}",
    lambda words, stat, quantity: (Modifier(p.BONUS, amount=quantity, key=stat),),
)
shape.add(
    "a_bonus",
    "- {stat} equal to {quantity}",
    lambda words, stat, quantity: (Modifier(p.BONUS, amount=scaled(quantity, -1), key=stat),),
)
shape.add("bonuses", "{a_bonus} [(, | [,] and) {bonuses}]", lambda words, a_bonus, bonuses=(): a_bonus + bonuses)


class Predicate(NamedTuple):
    modifiers: tuple[Modifier, ...]
    # STATES for "has" and "can't", and BECOMES for "gets".
    mood: str = STATES


def bonuses_only(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    """In "+2/+0", the 0 is only there for the look of it."""
    return tuple(each for each in modifiers if each.amount != Amount(0)) or modifiers


shape.add("bare_predicate", "have {bonuses}", lambda words, bonuses: Predicate(bonuses_only(bonuses)))
shape.add("bare_predicate", "get {bonuses}", lambda words, bonuses: Predicate(bonuses_only(bonuses), BECOMES))
shape.add("bare_predicate", "{modifier}", lambda words, modifier: Predicate((modifier,)))
shape.add("bare_player_predicate", "{player_modifier}", lambda words, player_modifier: Predicate((player_modifier,)))


def qualified(predicate: Predicate, situation: int, each: Amount | None) -> Predicate:
    modifiers = (replace(it, situation=it.situation | situation) for it in predicate.modifiers)
    return predicate._replace(
        modifiers=tuple(replace(it, amount=times(it.amount, each)) if each else it for it in modifiers)
    )


for sort in ("predicate", "player_predicate"):
    shape.add(
        sort,
        f"{{bare_{sort}}} [{{situations}}] [{{each}} [{{situations2}}]]",
        lambda words, situations=0, situations2=0, each=None, **bare: qualified(
            next(iter(bare.values())), situations | situations2, each
        ),
    )
shape.add("situations", "{situation} [{situations}]", lambda words, situation, situations=0: situation | situations)


@shape("predicates", "{predicate} [[,] (and | ,) [it|they] {predicates}]")
def predicates(words: Vocabulary, predicate: Predicate, predicates: Predicate | None = None) -> Predicate:
    return predicate._replace(modifiers=predicate.modifiers + predicates.modifiers) if predicates else predicate


def granting(predicate: Predicate, until: int, once: bool, cards: Selector | None = None) -> Body:
    targets = () if cards is None else (cards,)
    return (
        Act(
            numbers.grant, targets=targets, modifiers=predicate.modifiers, label=predicate.mood, until=until, once=once
        ),
    )


LASTING = "[{until}] [[,] {once}]"
shape.fixed("once", "the first time only", True)


@shape("statement", "{cards} {predicates} " + LASTING, "~{predicates} " + LASTING)
def cards_have(
    words: Vocabulary, predicates: Predicate, cards: Selector = THIS, until: int = UNSAID, once: bool = False
) -> Body:
    return granting(predicates, until, once, cards)


@shape("deed", "{player_predicate} " + LASTING)
def player_has(words: Vocabulary, player_predicate: Predicate, until: int = UNSAID, once: bool = False) -> Body:
    return granting(player_predicate, until, once)


@shape("deed", "give {cards} {bonuses} [{situations}] [{each}] " + LASTING)
def give(
    words: Vocabulary,
    cards: Selector,
    bonuses: tuple[Modifier, ...],
    situations: int = 0,
    each: Amount | None = None,
    until: int = UNSAID,
    once: bool = False,
) -> Body:
    return granting(qualified(Predicate(bonuses_only(bonuses), ""), situations, each), until, once, cards)


# Who does it.

shape.add("clause", "{here} {deed}", lambda words, here, deed: Clause(deed, None, here.inflected))
shape.add("clause", "{statement}", lambda words, statement: Clause(statement, Who(p.YOU)))
shape.add("clause", "{player} must {deed}", lambda words, player, deed: Clause(deed, player, spreads=True))


@shape("clause", "{player} {here} {deed}")
def player_does(words: Vocabulary, player: Who, here: Token, deed: Body) -> Clause:
    return Clause(deed, player, spreads=not here.inflected and player.kind == p.THAT_PLAYER)


@shape("statement", "~{this} {deed}")
def this_does(words: Vocabulary, this: Selector, deed: Body) -> Body | None:
    """A card can deal damage or destroy another, but what it gains or has isn't its player's."""
    first = deed[0]
    is_personal = (
        isinstance(first, Act) and first.verb in (numbers.gain, numbers.lose, numbers.grant) and not first.targets
    )
    return None if is_personal and isinstance(first, Act) and first.actor.kind == p.ACTOR else deed


@shape("clause", "[{player}] may {deed}")
def player_may(words: Vocabulary, deed: Body, player: Who | None = None) -> Clause | None:
    body = with_first(deed, optional=True)
    return Clause(body, player, True, True) if body else None


@shape("clause", "[{player}] [{may}] {deed} (to | for) {deed2}")
def pays_to(words: Vocabulary, deed: Body, deed2: Body, player: Who | None = None, may: bool = False) -> Clause | None:
    cost = is_cost(deed) and with_first(deed, whole=True, **({"optional": True} if may else {}))
    return Clause(in_order(cost, deed2), player, spreads=True) if cost else None


shape.fixed("may", "may", True)


def is_cost(body: Body) -> bool:
    """Giving up something of one's own."""
    act = body[0]
    if not isinstance(act, Act) or act.actor.kind not in (p.ACTOR, p.YOU) or "picks" in act.verb.flags:
        return False
    own = all(
        target.pool == p.THIS or (target.whose is not None and target.whose.kind <= p.YOU) for target in act.targets
    )
    return (
        act.whole or act.verb in (numbers.lose, numbers.remove_counters, moving.discard) or (own and bool(act.targets))
    )


# Joining.

AND = "([,] and | ,)"
THEN = "([,] [and] then [,])"
shape.add("clauses", f"{{clause}} [({AND} | {THEN}) {{clauses}}]", lambda words, clause, clauses=(): (clause, *clauses))
shape.add("alternatives", "{clause} [,] or {clause2}", lambda words, clause, clause2: (clause, clause2))
shape.add(
    "alternatives", "{clause} (, | [,] or) {alternatives}", lambda words, clause, alternatives: (clause, *alternatives)
)
shape.add("group", "{clauses}", lambda words, clauses: in_order(*bodies_of(clauses)))


@shape("group", "{alternatives}")
def one_of(words: Vocabulary, alternatives: tuple[Clause, ...]) -> Body:
    actor, first = alternatives[0].actor, alternatives[0].body[0]
    optional = isinstance(first, Act) and first.optional
    options = [each_act(it.body, lambda act: replace(act, optional=False)) for it in alternatives[:1]]
    options += [acted_by(it.body, it.actor) if it.actor else it.body for it in alternatives[1:]]
    if actor and any(it.actor for it in alternatives[1:]):
        options[0], actor = acted_by(options[0], actor), None
    modes = (Modes(tuple(options), optional=optional),)
    return acted_by(modes, actor) if actor else modes


@shape("group", "{alternatives} [,] your choice")
def one_of_your_choice(words: Vocabulary, alternatives: tuple[Clause, ...]) -> Body:
    first = alternatives[0].actor
    return (Modes(tuple(acted_by(it.body, actor) if (actor := it.actor or first) else it.body for it in alternatives)),)


@shape("group", "{clause} and {alternatives}", "{alternatives} and {clause}")
def and_with_or(words: Vocabulary, **_: object) -> None:
    raise TextError(TWO_WAYS)


shape.add(
    "group",
    "~{clauses} " + THEN + " {alternatives}",
    lambda words, clauses, alternatives: in_order(*bodies_of(clauses), one_of(words, alternatives)),
)
shape.add(
    "group",
    "~{alternatives} " + THEN + " {clauses}",
    lambda words, clauses, alternatives: one_of(words, alternatives) + in_order(*bodies_of(clauses)),
)
shape.add("option", "{clauses}", lambda words, clauses: in_order(*bodies_of(clauses)))
shape.add(
    "option",
    "{clauses} , then if you do , {option}",
    lambda words, clauses, option: (*in_order(*bodies_of(clauses)), If(DONE, option)),
)
shape.add("option", "do this {count} time : {option}", lambda words, count, option: (Repeat(count, option),))
shape.add("options", "{option} ; [or] {option2}", lambda words, option, option2: (option, option2))
shape.add("options", "{option} ; [or] {options}", lambda words, option, options: (option, *options))
shape.add(
    "options",
    "~{option} [,] or {option2}",
    lambda words, option, option2: (
        (option, option2) if len(option) + len(option2) < 4 and not (len(option) > 1 and len(option2) == 1) else None
    ),
)
shape.add(
    "options",
    "{alternatives}",
    lambda words, alternatives: tuple(acted_by(it.body, it.actor) if it.actor else it.body for it in alternatives),
)


@shape("modes", "[{player}] [{may}] choose {n} [:|,|;] {options}")
def modes(
    words: Vocabulary, n: int, options: tuple[Body, ...], player: Who | None = None, may: bool = False
) -> Body | None:
    body = (Modes(options, count=n, optional=may),)
    return None if not 0 < n <= len(options) else acted_by(body, player) if player else body


def is_in_play(condition: Condition) -> bool:
    cards = condition.amount.cards
    return (
        cards is not None and cards.places == 1 and replace(cards, places=0, whose=None) == THIS and condition.low == 1
    )


def standing(act: Act) -> Act:
    return replace(act, label=STATES) if act.verb is numbers.grant else act


@shape("phrase", "{group} [,] while {condition}")
def while_so(words: Vocabulary, group: Body, condition: Condition) -> Body | None:
    grants = all(isinstance(act, Act) and act.verb is numbers.grant for act in group)
    return (If(condition, each_act(group, standing)),) if grants and not is_in_play(condition) else None


@shape("phrase", "{group} [,] if {condition}", "{group} [,] unless {condition2}")
def if_so(
    words: Vocabulary, group: Body, condition: Condition | None = None, condition2: Condition | None = None
) -> Body | None:
    if len(group) > 1 and not is_gate(group[0]):
        raise TextError('A condition after two things can be read in two ways. Put it first: "If …, …".')
    test, act = condition or negated(condition2 or DONE), group[0]
    is_of_each = isinstance(act, Act) and act.actor in (Who(p.EACH_PLAYER), Who(p.EACH_OTHER_PLAYER))
    if isinstance(act, Act) and is_of_each and not test.for_some and Who(p.THAT_PLAYER) in parts_of(test):
        # In "each player discards unless they have …", each is asked in turn.
        return replace(act, actor=replace(act.actor, test=test)), *group[1:]
    if isinstance(act, Act) and any(not it.pool for it in act.targets) and speaks_of_earlier_cards(test):
        # In "flip a card if it is face down", "it" is that card.
        cards = act.targets[0]
        if len(act.targets) > 1 or cards.count is not None or (cards.how == p.ALL and not cards.traits & words.unique):
            raise TextError('"It" could be any of those cards. Describe them instead, as in "a face-down card".')
        on_it = replace(act, targets=(Selector(p.IT),))
        return Act(choices.choose, act.actor, (cards,)), If(test, (on_it, *group[1:]))
    return (If(test, group),)


@shape("phrase", "{group} [,] unless {player} {deed}")
def unless_paid(words: Vocabulary, group: Body, player: Who, deed: Body) -> Body | None:
    cost = with_first(deed, optional=True, whole=True) if len(deed) == 1 else None
    first = group[0]
    if cost and player.kind == p.THAT_PLAYER and isinstance(first, Act) and first.actor.kind != p.ACTOR:
        return *acted_by(cost, first.actor), If(negated(DONE), (replace(first, actor=player), *group[1:]))
    if cost and player.kind == p.THAT_PLAYER and isinstance(first, Act) and first.who.kind > p.YOU:
        return *acted_by(cost, first.who), If(negated(DONE), (replace(first, who=player), *group[1:]))
    return (*acted_by(cost, player), If(negated(DONE), group)) if cost else None


@shape("phrase", "{until} [,|:] {group}")
def for_a_time(words: Vocabulary, until: int, group: Body) -> Body | None:
    body = each_act(group, lambda act: replace(act, until=until) if act.until == UNSAID else act)
    return body if body != group else None


@shape("phrase", "{situations} [,|:] {group}")
def in_a_situation(words: Vocabulary, situations: int, group: Body) -> Body | None:
    def within(act: Act) -> Act:
        return replace(act, modifiers=qualified(Predicate(act.modifiers), situations, None).modifiers)

    body = each_act(group, within)
    return body if body != group else None


@shape("phrase", "{each} [,|:] {group}")
def each_time(words: Vocabulary, each: Amount, group: Body) -> Body | None:
    act = group[0]
    if speaks_of_earlier_cards(group):
        return None
    if len(group) == 1 and isinstance(act, Act) and act.modifiers:
        return (replace(act, modifiers=qualified(Predicate(act.modifiers), 0, each).modifiers),)
    if (
        len(group) == 1
        and isinstance(act, Act)
        and "{amount" in "".join(act.verb.phrases)
        and not any(map(is_chosen, act.targets))
    ):
        return for_each(words, act, each)
    return (Repeat(each, group),)


shape.add("phrase", "{group}", lambda words, group: group)
shape.add(
    "phrase",
    "do this {count} time :|, {group}",
    lambda words, count, group: group if count.is_one() else (Repeat(count, group),),
)
shape.add(
    "phrase",
    "do this as many time as {quantity} :|, {group}",
    lambda words, quantity, group: (Repeat(quantity, group),),
)
shape.add("steps", "{phrase}", lambda words, phrase: phrase)
shape.add("steps", "{modes}", lambda words, modes: modes)
shape.add(
    "steps", "{phrase} ([,] [and] then [,] | [,] and | ,) {modes}", lambda words, phrase, modes: in_order(phrase, modes)
)
shape.add(
    "steps",
    "{phrase} ([,] [and] then [,] | [,] and | [,] but) {guards}",
    lambda words, phrase, guards: in_order(phrase, guards) if isinstance(guards[0], If) else None,
)
shape.add("steps", "~{phrase} " + THEN + " {steps}", lambda words, phrase, steps: in_order(phrase, steps))
shape.add("steps", "~~{delayed}", lambda words, delayed: delayed)
shape.add(
    "steps",
    "~{phrase} ([,] [and] then | [,] and) [,] {delayed}",
    lambda words, phrase, delayed: in_order(phrase, delayed),
)


@shape("steps", "~{phrase} : {steps}")
def chosen_for(words: Vocabulary, phrase: Body, steps: Body) -> Body | None:
    is_a_choice = len(phrase) == 1 and isinstance(phrase[0], Act) and phrase[0].verb.flags & {"picks", "names"}
    return in_order(phrase, steps) if is_a_choice else None


@shape("steps", "~{phrase} ; {steps}")
def cost_or_then(words: Vocabulary, phrase: Body, steps: Body) -> Body:
    return in_order((len(phrase) == 1 and is_cost(phrase) and with_first(phrase, whole=True)) or phrase, steps)


shape.add("guard", "if {condition} [,|:] [then] {steps}", lambda words, condition, steps: (If(condition, steps),))
shape.add("guard", "unless {condition} ,|: {steps}", lambda words, condition, steps: (If(negated(condition), steps),))
shape.add("guard", "on {rolled} [,|:] {steps}", lambda words, rolled, steps: (If(rolled, steps),))
shape.add("guard", "~{rolled} (: | , | =) {steps}", lambda words, rolled, steps: (If(rolled, steps),))
shape.add("guard", "otherwise [,|:] {steps}", lambda words, steps: (Otherwise(steps),))
shape.add("guards", "{guard}", lambda words, guard: guard)


@shape("guards", "{guard} (,|; [but] | [,] but) {guards}", "~{guard} [,] [and|or] {guards}")
def guards(words: Vocabulary, guard: tuple[If | Otherwise], guards: Body) -> Body | None:
    last = guard[0].body[-1]
    return None if isinstance(last, If) and isinstance(guards[0], Otherwise) else guard + guards


shape.add("body", "[then [,]] {steps}", lambda words, steps: steps)
shape.add("body", "[then [,]] {guards}", lambda words, guards: guards)
shape.add("body", "~{steps} ,|;|: {guards}", lambda words, steps, guards: steps + guards)


def waiting(triggers: tuple[Trigger, ...], body: Body, until: int, once: bool, instead: bool = False) -> Act:
    return Act(turns.later, later=Ability(triggers, body, instead=instead), until=max(p.FOR_GOOD, until), once=once)


@shape("deed", "~~deal {count} [damage]")
def bare_damage(words: Vocabulary, count: Amount) -> Body | None:
    return (Act(numbers.damage, amount=count, label=SAME),) if words.damage else None
