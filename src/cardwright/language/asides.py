"""Asides: words that only remind of a rule, as "wrapping around" does. Each is dropped, but only where it is true."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.program import Ability, Act, If, Modes, Otherwise, Program, Repeat
from cardwright.effects.script import parts_of
from cardwright.effects.verb import verb
from cardwright.effects.verbs import turns
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import negated
from cardwright.language.shapes.bodies import Body, Clause
from cardwright.language.shapes.nouns import YOU
from cardwright.language.shapes.shape import Shapes
from cardwright.language.shapes.variables import rewritten

JOINED = "[with | [,] but | ; | : | [,] so [that]]"


@verb(about="Stands for the aside in its label, or for words that are refused for the reason there.")
def aside(state: object, call: object) -> bool:
    raise AssertionError("`Asides.dropped` leaves none")


def is_aside(part: object) -> bool:
    return isinstance(part, Act) and part.verb is aside


class Asides:
    """`true_of` has a test for each phrase, which some act before it must pass. `vague` has why a phrase is refused."""

    def __init__(self, true_of: Mapping[str, Callable[[Act], object]], vague: Mapping[str, str]) -> None:
        self.true_of = true_of
        self.shapes = shape = Shapes()
        for phrase in true_of:
            shape.fixed("aside", phrase, (Act(aside, label=phrase),))
        for phrase, reason in vague.items():
            shape.fixed("deed", f"~~{phrase}", (Act(aside, label=reason),))
        shape.add("statement", f"~{JOINED} {{aside}}", lambda words, aside: aside)
        shape.add("deed", f"~{{verb}} {JOINED} {{aside}}", lambda words, verb, aside: (verb, *aside))
        shape.add(
            "clauses",
            f"~{{clause}} {JOINED} {{aside}} [[,] (and | , | [and] then) {{clauses}}]",
            lambda words, clause, aside, clauses=(): (clause, Clause(aside, YOU), *clauses),
        )

    def dropped(self, program: Program) -> Program:
        """A copy of the program without them. Raises TextError for one that is untrue."""
        acts = [part for part in parts_of(program) if isinstance(part, Act)]
        for at, said in enumerate(acts):
            if is_aside(said) and said.label not in self.true_of:
                raise TextError(said.label)
            if is_aside(said) and not any(self.true_of[said.label](act) for act in acts[:at] if not is_aside(act)):
                raise TextError(
                    "That comments on something that the card hasn't done, or says otherwise than the rules."
                )
        program = rewritten(program, without_asides)
        return replace(program, abilities=tuple(it for it in program.abilities if it.body))


def without_asides(part: Any) -> Any:
    if isinstance(part, Ability | If | Otherwise | Repeat):
        return replace(part, body=with_exception(kept(part.body)))
    if isinstance(part, Modes):
        part = replace(part, options=tuple(map(kept, part.options)))
        if not all(part.options):
            raise TextError("One of the options only comments on another.")
    return part


def kept(body: Body) -> Body:
    return tuple(it for it in body if not is_aside(it) and (isinstance(it, Act | Modes) or it.body))


def with_exception(body: Body) -> Body:
    """In "Swap this with a card. If it is in the front row, nothing happens", the test comes first."""
    if len(body) < 2 or not isinstance(last := body[-1], If) or last.body != (Act(turns.nothing),):
        return body
    act, amount = body[-2], last.condition.amount
    if not isinstance(act, Act) or amount.cards is None:
        return body
    if amount.cards.pool == p.IT and act.names:
        if act.targets[0].pool != p.THIS:
            raise TextError('"Nothing happens" comes too late there. Describe the card instead, or test it first.')
        amount, act = replace(amount, cards=replace(amount.cards, pool=p.THIS)), replace(act, names=False)
    return *body[:-2], If(negated(replace(last.condition, amount=amount)), (act,))
