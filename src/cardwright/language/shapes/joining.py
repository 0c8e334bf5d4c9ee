"""How clauses join: one after another, under a condition, at a cost, or as a choice."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from cardwright.effects import program as p
from cardwright.effects.program import (
    Act,
    Amount,
    Condition,
    If,
    Modes,
    Otherwise,
    Repeat,
    Selector,
    Who,
)
from cardwright.effects.script import is_chosen, parts_of, speaks_of_earlier_cards
from cardwright.effects.verbs import choices, numbers
from cardwright.language.errors import TextError
from cardwright.language.parts import every
from cardwright.language.shapes.amounts import DONE, negated
from cardwright.language.shapes.bodies import (
    Body,
    Clause,
    acted_by,
    bodies_of,
    each_act,
    in_order,
    is_cost,
    is_gate,
    is_in_play,
    with_first,
)
from cardwright.language.shapes.clauses import for_each
from cardwright.language.shapes.durations import is_a_ban
from cardwright.language.shapes.grants import Predicate, qualified
from cardwright.language.shapes.nouns import IT, YOU
from cardwright.language.shapes.shape import STATES, UNSAID, Shapes
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()

TWO_WAYS = '"And" with "or" can be read in two ways. Say "Choose one: …; or …".'
AND = "([,] and | ,)"
THEN = "([,] [and] then [,])"
shape.add("clauses", f"{{clause}} [({AND} | {THEN}) {{clauses}}]", lambda words, clause, clauses=(): (clause, *clauses))
shape.add("alternatives", "{clause} [,] or {clause2}", lambda words, clause, clause2: (clause, clause2))
shape.add(
    "alternatives", "{clause} (, | [,] or) {alternatives}", lambda words, clause, alternatives: (clause, *alternatives)
)
shape.add("group", "{clauses}", lambda words, clauses: in_order(*bodies_of(clauses)))


@shape("group", "{alternatives}")
def a_choice(words: Vocabulary, alternatives: tuple[Clause, ...]) -> Body | None:
    """In "can't do this or that", nobody has a choice."""
    is_of_a_ban = alternatives[0].lead == "can't" and alternatives[1].actor is None
    return None if is_of_a_ban else one_of(words, alternatives)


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
shape.add("option", "{clauses}", lambda words, clauses: in_order(*bodies_of(tuple(map(with_you_kept, clauses)))))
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
    lambda words, alternatives: tuple(in_order(*bodies_of((with_you_kept(it),))) for it in alternatives),
)


def with_you_kept(clause: Clause) -> Clause:
    """In an option that another player chooses, what "you" do is still done by you."""
    if clause.actor != YOU or not clause.lead:
        return clause
    return clause._replace(body=each_act(clause.body, partial(handed_on, Who(), YOU)))


def handed_on(old: Who, new: Who, act: Act) -> Act:
    return replace(act, actor=new) if act.actor == old else act


@shape("modes", "[{player}] [{may}] choose {n} [:|,|;] {options}")
def modes(
    words: Vocabulary, n: int, options: tuple[Body, ...], player: Who | None = None, may: bool = False
) -> Body | None:
    if player in (None, YOU):
        options = tuple(each_act(option, partial(handed_on, YOU, Who())) for option in options)
    body = (Modes(options, count=n, optional=may),)
    return None if not 0 < n <= len(options) else acted_by(body, player) if player else body


def standing(act: Act) -> Act:
    return replace(act, label=STATES) if act.verb is numbers.grant else act


@shape("phrase", "{group} [,] while {condition}")
def while_so(words: Vocabulary, group: Body, condition: Condition) -> Body | None:
    grants = all(isinstance(act, Act) and act.verb is numbers.grant for act in group)
    if grants and len({act.targets for act in every(Act, group)}) > 1 and not is_in_play(condition):
        raise TextError('A condition after two things can be read in two ways. Put it first: "While …, …".')
    return (If(condition, each_act(group, standing)),) if grants and not is_in_play(condition) else None


@shape("phrase", "{group} [,] if {condition}", "{group} [,] unless {condition2}")
def if_so(
    words: Vocabulary, group: Body, condition: Condition | None = None, condition2: Condition | None = None
) -> Body | None:
    last, test = group[-1], condition or negated(condition2 or DONE)
    if len(group) > 1 and isinstance(last, Act) and last.targets[:1] == (IT,) and speaks_of_earlier_cards(test):
        # In "reveal a card and discard it if it is red", there is nothing to test at first.
        return *group[:-1], If(test, (last,))
    if len(group) > 1 and not is_gate(group[0]):
        raise TextError('A condition after two things can be read in two ways. Put it first: "If …, …".')
    act = group[0]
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
    if cost and isinstance(first, Act) and first.until == UNSAID and any(is_a_ban(words, it) for it in first.modifiers):
        raise TextError('A player can\'t pay each time to lift a ban. Say "When …, … unless …", or how long it lasts.')
    if cost and player.kind in (p.ITS_OWNER, p.ITS_CONTROLLER) and isinstance(first, Act) and first.targets:
        cards, *others = first.targets
        if cards.pool == p.IN_PLACES and (cards.count or others or cards.how == p.ALL):
            raise TextError("One player can pay for only one card.")
        choice = () if cards.pool else (Act(choices.choose, first.actor, (cards,)),)
        on_it = first if cards.pool else replace(first, targets=(Selector(p.IT),))
        return *choice, *acted_by(cost, player), If(negated(DONE), (on_it, *group[1:]))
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
shape.add("steps", "do this {count} time : {modes}", lambda words, count, modes: (Repeat(count, modes),))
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
