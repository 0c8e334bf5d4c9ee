"""Shapes for the flow of a game, and for the sentences that only one heading has."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.game import CEILING
from cardwright.effects.program import UNBOUNDED, UNSET, Act, Amount, Condition, If, Otherwise, Repeat, Selector, Who
from cardwright.effects.script import speaks_of_earlier_cards
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import DONE, between, negated
from cardwright.language.shapes.bodies import Body, Clause, bodies_of, each_act, in_order
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import THEY, said_of
from cardwright.language.shapes.shape import BARE, SUBJECT, Shapes
from cardwright.rulebooks.phrases.cards import at_once, carrying, gathering, is_empty, is_loose
from cardwright.rulebooks.phrases.players import EVERYONE, PLAYERS_IN, for_some
from cardwright.rulebooks.phrases.words import Words
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.table import CUT_ACTIONS, CUT_GAME, CUT_PHASE, CUT_ROUND, CUT_TURN
from cardwright.rulebooks.play.verbs import cards, turns

SHAPES = shape = Shapes()
Allowance = tuple[Amount, str]
# The key of `watch_for` in the rule for an empty deck.
AT_A_DRAW = -2
# Labels of `restrict`.
BARRED, IF_ABLE = "barred", " if able"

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
DO = "(do | play | hold | resolve | carry out | go through)"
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

# In the set-up and a round's steps, cards that lie nowhere in particular come from the box, or are gathered up.


@shape("setup_line", "{line}")
def setting_up(words: Words, line: Line) -> Line:
    return replace(line, body=each_act(line.body, from_the_box))


def from_the_box(act: Act) -> Act:
    if act.verb not in (cards.put, cards.shuffle_in):
        return act
    some, who = act.targets[0], Who() if act.who.kind == p.ITS_OWNER else act.who
    if is_loose(some):
        which = cards.FROM_THE_BOX if some.other else cards.FROM_ANYWHERE
        return replace(gathering(some, act.place, who, which, act.verb is cards.shuffle_in), actor=act.actor)
    is_a_kind = some.traits or some.any_of or some.how == p.AT_RANDOM
    if some.pool == p.IN_PLACES and not (some.places or some.whose) and is_a_kind and some.how != p.UP_TO:
        how = p.AT_RANDOM if some.how in (p.CHOSEN, BARE) else some.how
        return replace(act, targets=(replace(some, places=1 << r.IN_BOX, how=how, other=False),))
    return act


@shape("setup_line", "!shuffle the rest [of the card] in|into {one_place}")
def the_rest(words: Words, one_place: Selector) -> Line:
    place = one_place.places.bit_length() - 1
    return Line((gathering(Selector(), place, one_place.whose or Who(), cards.FROM_THE_BOX, True),))


# An action's conditions.

shape.add("action_line", "{line}", lambda words, line: line)
ONLY = "[you (may | can)] [do this]"


@shape("action_line", f"!{ONLY} only if|when|while {{condition}}")
def only_if(words: Words, condition: Condition) -> Line:
    return Line((If(negated(condition), (Act(turns.refuse),)),))


shape.add(
    "action_line",
    "!(you can't do this | not) if|when|while {condition}",
    lambda words, condition: only_if(words, negated(condition)),
)
shape.fixed("action_line", f"!{ONLY} [only] once (each | a | for each) turn", Line((Act(turns.refuse, once=True),)))
shape.fixed("must", "must", "")
shape.fixed("must", "can't", BARRED)
shape.fixed("able", "[,] (if you can [help it] | if possible | if able | unless you have no choice)", IF_ABLE)


@shape(
    "action_line",
    "![if {condition} ,] (it | they | you | the card) {must} {demands} [{able}] [[,] unless {condition2}]",
)
def restriction(
    words: Words,
    must: str,
    demands: Selector,
    able: str = "",
    condition: Condition | None = None,
    condition2: Condition | None = None,
) -> Line | None:
    if demands.places or demands.whose or demands.group:
        return None
    if condition == negated(DONE):
        # After "if you can", the next rule comes into it only when that one couldn't be kept.
        condition, able = None, IF_ABLE
    body: Body = (Act(turns.restrict, amount=carrying(demands), label=must + able),)
    gates = tuple(filter(None, (condition, condition2 and negated(condition2))))
    return Line((If(gates[0] if len(gates) == 1 else Condition(parts=gates), body),) if gates else body)


@shape("action_line", "!you {must} lead [with] {state} [{able}] [[,] unless|until {condition}]")
def on_leading(
    words: Words, must: str, state: Selector, able: str = "", condition: Condition | None = None
) -> Line | None:
    """A player who has nothing else may lead anything."""
    return restriction(words, must, state, IF_ABLE, is_empty(Selector(places=1 << words.trick)), condition)


# Rules that wait for something.


def watching(moment: int, condition: Condition, body: Body) -> Line:
    """In "a player has this and that", the player is the same for both."""
    if condition.parts and not condition.either and (first := condition.parts[0]).for_some and not first.negated:
        parts = (replace(first, for_some=None), *condition.parts[1:])
        condition = replace(condition, parts=parts, for_some=first.for_some)
    return Line((Act(turns.watch_for, key=moment), If(condition, body)))


ALWAYS = Condition()
ROUNDS = Amount(source=r.ROUND_NUMBER)
shape.add("rule_line", "{line}", lambda words, line: line)
shape.fixed("moment", "(a|the|your turn end | a player 's turn end)", r.AT_TURN_END)
shape.add("moment", "a|the round end", lambda words: in_rounds(words, r.AT_ROUND_END))


@shape("rule_line", "!!!when {condition} [,|:] {body}")
def when(words: Words, condition: Condition, body: Body) -> Line:
    return watching(r.ANY_TIME, condition, body)


@shape("rule_line", "!!!!when {moment} [with|and {condition}] [,|:] {body}")
def when_it_ends(words: Words, moment: int, body: Body, condition: Condition = ALWAYS) -> Line:
    return watching(moment, condition, body)


@shape("rule_line", "!!!!after {quantity} round [,|:] {body}", "!!!!{body} after {quantity} round")
def after_rounds(words: Words, quantity: Amount, body: Body) -> Line:
    reached = (
        between(ROUNDS, (quantity.number, UNBOUNDED)) if not quantity.source else Condition(ROUNDS, 0, against=quantity)
    )
    return watching(in_rounds(words, r.AT_ROUND_END), reached, body)


@shape("rule_line", "!!!(a | the first) player|team (who|that|to {having} | whose {owning}) {clauses}")
def a_player_who(
    words: Words, clauses: tuple[Clause, ...], having: Condition = ALWAYS, owning: Condition | None = None
) -> Line | None:
    if having.for_some or clauses[0].actor is not None:
        return None
    body = in_order(*bodies_of((clauses[0]._replace(actor=THEY), *clauses[1:])))
    return watching(r.ANY_TIME, for_some(EVERYONE, owning or said_of(having, THEY)), body)


@shape(
    "rule_line", "!!!!when (a player | you) must draw (from a empty deck | and the|their|your deck is empty) [,] {body}"
)
def at_a_draw(words: Words, body: Body) -> Line:
    return watching(AT_A_DRAW, ALWAYS, body)


@shape("rule_line", "!!!(tie go to | a tie go to | (on | in) a tie [,] | if there is a tie [,]) {player} [win]")
def tie_break(words: Words, player: Who) -> Line | None:
    return Line((Act(turns.break_tie, who=player),)) if player.most else None
