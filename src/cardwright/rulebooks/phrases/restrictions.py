"""Shapes for the sentences that say when an action can be taken, and with which cards."""

from __future__ import annotations

from typing import NamedTuple

from cardwright.effects.program import (
    UNBOUNDED,
    Act,
    Amount,
    Condition,
    If,
    Selector,
)
from cardwright.language.shapes.amounts import DONE, negated
from cardwright.language.shapes.bodies import Body
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.shape import Shapes
from cardwright.rulebooks.phrases.dealing import carrying
from cardwright.rulebooks.phrases.measures import is_empty
from cardwright.rulebooks.phrases.words import (
    Words,
)
from cardwright.rulebooks.play.verbs import turns

SHAPES = shape = Shapes()


class Bound(NamedTuple):
    compared: tuple[int, int, Amount | None]
    # It is about what the action would lead to, as in "go above".
    is_afterwards: bool = False


shape.add("bound", "be {compared}", lambda words, compared: Bound(compared))
shape.add("bound", "be {bounds}", lambda words, bounds: Bound((bounds[0], bounds[1], None)))
shape.add("bound", "~(be | equal | match) {quantity}", lambda words, quantity: Bound((0, 0, quantity)))
shape.add("bound", "(go | rise | fall | drop | end up) {compared}", lambda words, compared: Bound(compared, True))
shape.add(
    "bound", "(exceed | pass | go past) {quantity}", lambda words, quantity: Bound((1, UNBOUNDED, quantity), True)
)

# Labels of `restrict`.
BARRED, IF_ABLE = "barred", " if able"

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


@shape("action_line", "!!![if {condition} ,] {quantity} {must} {bound}")
def bounded(words: Words, quantity: Amount, must: str, bound: Bound, condition: Condition | None = None) -> Line | None:
    test = Condition(quantity, *bound.compared)
    test = negated(test) if must == BARRED else test
    test = Condition(parts=(negated(condition), test), either=True) if condition else test
    if not quantity.source:
        return None
    return Line((If(test, (Act(turns.require),)),)) if bound.is_afterwards else only_if(words, test)
