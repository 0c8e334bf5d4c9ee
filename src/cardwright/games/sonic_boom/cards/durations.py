"""How long something lasts where the text doesn't say. Where a guess isn't safe, the text is refused."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.program import Act, Condition, If, Modifier, Otherwise, Who
from cardwright.effects.script import is_chosen, parts_of, speaks_of_earlier_cards
from cardwright.effects.verbs import numbers
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.language.errors import Unclear
from cardwright.language.parts import every, leans_back
from cardwright.language.shapes.amounts import count_of
from cardwright.language.shapes.bodies import Body, bars_this, each_act
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import IT, THEM, THIS
from cardwright.language.shapes.shape import STATES, UNSAID
from cardwright.language.shapes.variables import each_of, rewritten

# The label of leave to attack that holds only on the turn that a creature is played.
ON_ARRIVAL = "on arrival"
IS_NEW = Condition(count_of(replace(THIS, traits=c.NEW, secret=True)))
# These are given for good in every game that has them.
LASTING = (p.BONUS, p.SHIELDED, c.NO_TEXT, c.GUARD)
HOW_LONG = 'Say how long that lasts, as in "this turn" or "for good".'


def for_how_long(line: Line, kind: str, before: Sequence[Line]) -> Line:
    """What is only said to be so, as by "has" or "can", is not given for good each time that a trigger fires."""
    acts = every(Act, line.body)
    if {it.event for it in line.triggers} == {p.TURN_ENDS} and not line.soon and acts and all(map(is_a_limit, acts)):
        # The hand limit is only ever applied then.
        everyone = line.triggers[0].side == p.ANY_SIDE
        body = rewritten(line.body, lambda it: Who(p.EACH_PLAYER) if everyone and it == Who(p.THAT_PLAYER) else it)
        return replace(line, triggers=(), body=body)
    goes_on = speaks_of_earlier_cards(line.body) or leans_back(line.body)
    earlier = [it.triggers for it in before if it.triggers] if goes_on else []
    triggers = line.triggers or (earlier[-1] if earlier else ())
    stands = not any(map(is_chosen, every(p.Selector, line.body))) if line.limit else kind in ("creature", "planet")
    if stands and not triggers:
        return line
    events = {it.event for it in triggers}
    is_once = all(it.event == p.NOW or (it.event in (p.PLAYED, c.ENTERS) and it.subject == THIS) for it in triggers)
    is_of_a_chosen_card = not line.triggers and any(map(is_chosen, every(p.Selector, *before)))

    def timed(act: Act) -> Act:
        kinds = {it.kind for it in act.modifiers}
        if act.until == UNSAID and kinds and all(it.label == ON_ARRIVAL for it in act.modifiers):
            return replace(act, until=p.THIS_TURN)
        if not is_untimed(act) or bars_this(act):
            return act
        if (line.triggers or leans_back(line.body)) and events and events <= {c.ATTACKS, c.ATTACKED}:
            return replace(act, until=p.THIS_MOMENT)
        if kind in ("sorcery", "chaos") and kinds <= {c.EAGER, c.TIRELESS}:
            return replace(act, until=p.THIS_TURN)
        is_of_one = any(it.pool or is_chosen(it) for it in act.targets)
        if kind and not kinds.issubset(LASTING) and not (is_of_one and (is_once or is_of_a_chosen_card)):
            raise Unclear(HOW_LONG)
        return act

    return replace(line, body=each_act(tuple(with_arrivals_apart(line.body)), timed))


def is_untimed(act: Act) -> bool:
    return act.verb is numbers.grant and act.label == STATES and act.until == UNSAID and not act.once


def is_a_limit(act: Act) -> bool:
    return is_untimed(act) and all(it.kind in (c.KEEPS_EXACTLY, c.KEEPS_MORE) for it in act.modifiers)


def with_arrivals_apart(body: Body) -> Iterator[Any]:
    """In "give it +2 attack and Haste", only the first is for good."""
    for it in body:
        if isinstance(it, If | Otherwise):
            yield replace(it, body=tuple(with_arrivals_apart(it.body)))
        elif isinstance(it, Act) and len({each.label == ON_ARRIVAL for each in it.modifiers}) == 2:
            brief = tuple(each for each in it.modifiers if each.label == ON_ARRIVAL)
            same = tuple((THEM if cards.count else IT) if cards.how > p.ALL else cards for cards in it.targets)
            yield replace(it, modifiers=tuple(each for each in it.modifiers if each not in brief))
            yield replace(it, modifiers=brief, targets=same)
        else:
            yield it


def only_on_arrival(program: p.Program) -> p.Program:
    def standing(it: Modifier) -> Modifier:
        if it.label != ON_ARRIVAL or it.group is None:
            return it
        if it.group.pool == p.THIS:
            return replace(it, gates=(*it.gates, IS_NEW))
        return replace(it, group=replace(it.group, traits=it.group.traits | c.NEW))

    if not any(isinstance(part, Modifier) and part.label == ON_ARRIVAL for part in parts_of(program)):
        return program
    program = replace(program, modifiers=tuple(map(standing, program.modifiers)))
    return each_of(program, Modifier, lambda it: replace(it, label=""))
