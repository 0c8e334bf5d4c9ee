"""Shapes for rules that wait for something, under "At any time" and "The end"."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import (
    UNBOUNDED,
    Act,
    Amount,
    Condition,
    If,
)
from cardwright.language.shapes.amounts import between
from cardwright.language.shapes.bodies import Body, Clause, bodies_of, in_order
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import THEY, said_of
from cardwright.language.shapes.shape import Shapes
from cardwright.rulebooks.phrases.flow import in_rounds
from cardwright.rulebooks.phrases.players import for_some
from cardwright.rulebooks.phrases.words import (
    EVERYONE,
    Words,
)
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.verbs import turns

SHAPES = shape = Shapes()
# The key of `watch_for` in the rule for an empty deck.
AT_A_DRAW = -2


def watching(moment: int, condition: Condition, body: Body) -> Line:
    """In "a player has this and that", the player is the same for both."""
    cards = condition.amount.cards
    if cards and condition.amount.source == p.CARD_COUNT and condition.low > 0 and isinstance(body[0], Act):
        # "When a player has a pair, they discard it."
        targets = tuple(cards if it.pool in (p.IT, p.THEM) else it for it in body[0].targets)
        body = (replace(body[0], targets=targets), *body[1:])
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


@shape("rule_line", "!!!(a | the first) player (who|that|to {having} | whose {owning}) {clauses}")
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


shape.fixed(
    "statement",
    "!!(no player win | the game (is | end in) a (draw | tie) | it is a (draw | tie))",
    (Act(turns.draw_game),),
)
