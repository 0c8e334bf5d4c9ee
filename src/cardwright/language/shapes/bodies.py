"""What the shapes do to the steps of a sentence: say who takes them, and put them in order."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cardwright.effects import program as p
from cardwright.effects.program import (
    Ability,
    Act,
    Condition,
    If,
    Modes,
    Statement,
    Trigger,
    Who,
)
from cardwright.effects.verbs import moving, numbers, turns
from cardwright.language.shapes.amounts import DONE
from cardwright.language.shapes.nouns import THIS
from cardwright.language.shapes.shape import UNSAID

Body = tuple[Statement, ...]


class Clause(NamedTuple):
    """One with no `actor` has that of the one before if its verb has an -s, or if that one `spreads`, as "may" does."""

    body: Body
    actor: Who | None = None
    inflected: bool = False
    spreads: bool = False
    # Its first word after the actor.
    lead: str = ""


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
    # A "may" that only ends a longer step, as in "scry 1", is that step's own affair.
    hangs = is_gate(first[-1]) and not is_gate(rest[0]) and not (len(first) > 1 and is_a_look(first[0]))
    return (*first, If(DONE, rest)) if hangs else first + rest


def is_a_look(statement: Statement) -> bool:
    return isinstance(statement, Act) and "looks" in statement.verb.flags and not is_gate(statement)


def bodies_of(clauses: tuple[Clause, ...]) -> list[Body]:
    bodies, last = [], Clause(())
    for clause in clauses:
        # In "each player gets +1 card and +5 health", the one verb is for both.
        is_also_got = last.lead == "get" and clause.lead[:1] in ("+", "-")
        # "Can't" has no -s to show whose it is.
        goes_on = clause.inflected or last.spreads or is_also_got or clause.lead == "can't"
        if clause.actor is None and last.actor is not None and goes_on:
            chosen = last.actor.kind < 0 or last.actor.test or last.actor.most or last.spreads
            last = clause._replace(actor=last.actor, spreads=last.spreads, lead="get" if is_also_got else clause.lead)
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


def is_cost(body: Body) -> bool:
    """Giving up something of one's own."""
    act = body[0]
    if not isinstance(act, Act) or act.actor.kind not in (p.ACTOR, p.YOU) or act.verb.flags & {"picks", "commutes"}:
        return False
    if "looks" in act.verb.flags and act.targets[0].pool == p.TOP and not act.whole:
        return False
    own = all(
        target.pool == p.THIS or (target.whose is not None and target.whose.kind in (p.ACTOR, p.YOU, p.THAT_PLAYER))
        for target in act.targets
    )
    return (
        act.whole or act.verb in (numbers.lose, numbers.remove_counters, moving.discard) or (own and bool(act.targets))
    )


def is_in_play(condition: Condition) -> bool:
    cards = condition.amount.cards
    return (
        cards is not None and cards.places == 1 and replace(cards, places=0, whose=None) == THIS and condition.low == 1
    )


def waiting(triggers: tuple[Trigger, ...], body: Body, until: int, once: bool, instead: bool = False) -> Act:
    return Act(turns.later, later=Ability(triggers, body, instead=instead), until=max(p.FOR_GOOD, until), once=once)


def bars_this(act: Act) -> bool:
    """Whether it says that its own card can't be played."""
    return [(it.kind, it.about) for it in act.modifiers] == [(p.CANT_PLAY, THIS)] and act.until == UNSAID
