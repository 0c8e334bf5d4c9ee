"""Shapes for actions, turns, rounds and phases, and for the steps that lay the table."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.game import CEILING
from cardwright.effects.program import (
    UNSET,
    Act,
    Amount,
    Condition,
    If,
    Otherwise,
    Repeat,
    Selector,
    Who,
)
from cardwright.effects.script import speaks_of_earlier_cards
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import negated
from cardwright.language.shapes.bodies import Body, Clause, acted_by, bodies_of, each_act, in_order
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.shape import BARE, SUBJECT, Shapes
from cardwright.rulebooks.phrases.dealing import at_once, gathering, is_loose
from cardwright.rulebooks.phrases.players import PLAYERS_IN
from cardwright.rulebooks.phrases.words import (
    Words,
)
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.table import CUT_ACTIONS, CUT_DEAL, CUT_GAME, CUT_PHASE, CUT_ROUND, CUT_TURN
from cardwright.rulebooks.play.verbs import cards as verbs
from cardwright.rulebooks.play.verbs import turns

SHAPES = shape = Shapes()
Allowance = tuple[Amount, str]

# Taking actions.

shape.add("allowance", "{count}", lambda words, count: (count, ""))
shape.add("allowance", "up to {count}", lambda words, count: (count, turns.AT_MOST))
shape.fixed("allowance", "any number of", (Amount(CEILING), turns.AT_MOST))
shape.fixed("allowance", "(1 or more | at least 1)", (Amount(CEILING), turns.AT_LEAST_ONE))
shape.add("actions", "{action} [(, | [,] or | [,] and) {actions}]", lambda words, action, actions=0: action | actions)


@shape("verb", "!take {allowance} [{action_list}] action [: {actions}]")
def take(words: Words, allowance: Allowance, action_list: int = 0, actions: int = 0) -> Act:
    if not (chosen := actions or action_list or words.usual_actions):
        raise TextError('There are no actions. List them under the heading "## Actions".')
    return Act(turns.take_actions, amount=allowance[0], key=chosen, label=allowance[1])


@shape("deed", "!take [{action_list}] action until {condition}")
def take_until(words: Words, condition: Condition, action_list: int = 0) -> Body:
    return until((take(words, (p.ONE, ""), action_list),), condition)


def can_act(actions: int) -> Condition:
    return Condition(Amount(source=r.CAN_ACT, who=Who(SUBJECT), key=actions))


shape.add("having", "!can {actions}", lambda words, actions: can_act(actions))
shape.add("having", "!can't {actions}", lambda words, actions: negated(can_act(actions)))
shape.fixed("having", "!(can't do anything otherwise | can do nothing otherwise)", negated(can_act(UNSET)))

# Loops, turns and phases.


def until(body: Body, condition: Condition | None) -> Body:
    """The condition is tested before each pass, unless it is about a card that the pass brings up."""
    again, stop = (Act(turns.keep_looping),), (Act(turns.stop_loop),)
    if condition is None:
        looped: Body = body + again
    elif speaks_of_earlier_cards(condition):
        looped = (*body, If(condition, stop), Otherwise(again))
    else:
        looped = (If(condition, stop), Otherwise(body + again))
    return Act(turns.begin_loop), Repeat(Amount(CEILING), looped)


shape.add("deed", "{verb} [,] until {condition}", lambda words, verb, condition: until((verb,), condition))


@shape("phrase", "~{clauses} [,] until {condition}", "(repeat | do this) until {condition} :|, {clauses}")
def clauses_until(words: Words, clauses: tuple[Clause, ...], condition: Condition) -> Body | None:
    body = in_order(*bodies_of(clauses))
    return None if any(isinstance(it, Repeat) for it in body) else until(body, condition)


def a_turn(words: Words, phase: int = UNSET) -> Act:
    if phase == UNSET and not words.has_turns:
        raise TextError('The rules don\'t say what a turn is. List its steps under the heading "## A turn".')
    return Act(turns.next_turn, key=phase)


@shape("phrase", "!![the] player take turn [at|of [the] {phase}] [[,] until {condition}]")
def take_turns(words: Words, phase: int = UNSET, condition: Condition | None = None) -> Body:
    return until((a_turn(words, phase),), condition)


@shape("phrase", "!!each player take {count} turn [at|of [the] {phase}]")
def a_turn_each(words: Words, count: Amount, phase: int = UNSET) -> Body:
    once_round: Body = (Repeat(PLAYERS_IN, (a_turn(words, phase),)),)
    return once_round if count.is_one() else (Repeat(count, once_round),)


shape.add("verb", "take a|1 turn [at|of [the] {phase}]", a_turn)
DO = "(do | play | repeat | hold | resolve | carry out | go through)"
shape.add("verb", f"!{DO} [a|the] {{phase}}", lambda words, phase: Act(turns.do_phase, key=phase))


@shape(
    "deed",
    f"!{DO} {{n}} {{phase}}",
    f"!{DO} {{phase}} equal to {{quantity}}",
    f"!{DO} as many {{phase}} as {{quantity}}",
)
def phase_repeated(words: Words, phase: int, n: int = 0, quantity: Amount | None = None) -> Body:
    return (Repeat(quantity or Amount(n), (Act(turns.do_phase, key=phase),)),)


def in_rounds(words: Words, value: int) -> int:
    if not words.has_rounds:
        raise TextError('The game has no rounds. List a round\'s steps under the heading "## A round".')
    return value


shape.fixed("ending", "the game", CUT_GAME)
shape.add("ending", "the|this round", lambda words: in_rounds(words, CUT_ROUND))
shape.fixed("ending", "the|this|your|their turn", CUT_TURN)
shape.add("ending", "[the] {phase}", lambda words, phase: CUT_PHASE << phase)
shape.add("verb", "!end {ending}", lambda words, ending: Act(turns.cut_short, key=ending))
shape.add(
    "statement", "!{ending} (end | is over) [together]", lambda words, ending: (Act(turns.cut_short, key=ending),)
)
shape.fixed("verb", "!(take no more action | stop [taking action])", Act(turns.cut_short, key=CUT_ACTIONS))
shape.add(
    "guard",
    "~otherwise [,] {guards}",
    lambda words, guards: (Otherwise(guards),) if isinstance(guards[0], If) else None,
)
shape.add("phrase", "!together [,] {group}", lambda words, group: each_act(group, at_once))

shape.add(
    "verb",
    "!!(start (a new | the next | another) round | deal again)",
    lambda words: Act(turns.cut_short, key=in_rounds(words, CUT_DEAL)),
)
shape.add("verb", "!(go back | go | return) to step {n}", lambda words, n: Act(turns.go_back, key=n) if n else None)
shape.add(
    "having",
    "!have {past_action}",
    lambda words, past_action: Condition(Amount(source=r.LATEST_ACTION, who=Who(SUBJECT), key=past_action)),
)
shape.add(
    "having",
    "!have not {past_action}",
    lambda words, past_action: Condition(Amount(source=r.LATEST_ACTION, who=Who(SUBJECT), key=past_action), 0, 0),
)

# In the set-up and a round's steps, cards that lie nowhere in particular come from the box, or are gathered up.


@shape("setup_line", "{line}")
def setting_up(words: Words, line: Line) -> Line:
    return replace(line, body=each_act(line.body, from_the_box))


def from_the_box(act: Act) -> Act:
    if act.verb not in (verbs.put, verbs.shuffle_in):
        return act
    some, who = act.targets[0], Who() if act.who.kind == p.ITS_OWNER else act.who
    if is_loose(some):
        which = verbs.FROM_THE_BOX if some.other else verbs.FROM_ANYWHERE
        return replace(gathering(some, act.place, who, which, act.verb is verbs.shuffle_in), actor=act.actor)
    is_a_kind = some.traits or some.any_of or some.how == p.AT_RANDOM
    if some.pool == p.IN_PLACES and not (some.places or some.whose) and is_a_kind and some.how != p.UP_TO:
        how = p.AT_RANDOM if some.how in (p.CHOSEN, BARE) else some.how
        return replace(act, targets=(replace(some, places=1 << r.IN_BOX, how=how, other=False),))
    return act


@shape("setup_line", "!shuffle the rest [of the card] in|into {one_place}")
def the_rest(words: Words, one_place: Selector) -> Line:
    place = one_place.places.bit_length() - 1
    return Line((gathering(Selector(), place, one_place.whose or Who(), verbs.FROM_THE_BOX, True),))


@shape("setup_line", "!starting (with | from | at) {player} , {body}")
def starting_with(words: Words, player: Who, body: Body) -> Line:
    return setting_up(words, Line((Act(turns.go_next, player), *body)))


shape.add(
    "having", "~{action}", lambda words, action: Condition(Amount(source=r.LATEST_ACTION, who=Who(SUBJECT), key=action))
)


@shape("phrase", "!!!{clause} , or [otherwise] {deed} [instead] if {condition}")
def or_else_if(words: Words, clause: Clause, deed: Body, condition: Condition) -> Body:
    """As in "each player draws a card, or takes the last card if the deck is empty"."""
    body = (If(condition, deed), Otherwise(clause.body))
    return acted_by((Act(turns.begin_loop), *body), clause.actor) if clause.actor else body


# One of the options of "choose one" may start with "if" or "until".
shape.add("option", "~{phrase}", lambda words, phrase: phrase)
shape.add("option", "if {condition} , {group}", lambda words, condition, group: (If(condition, group),))
