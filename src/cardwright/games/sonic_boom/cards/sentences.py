"""What a sentence means on a card of its type, settled before the sentences are put together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.program import Act, Condition, If, Otherwise, Selector, Trigger, Who
from cardwright.effects.verbs import numbers
from cardwright.games.sonic_boom.cards.verbs import cancel, damage, stop_attack, swap_stats
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.language.replacements import is_unsure
from cardwright.language.shapes.amounts import count_of
from cardwright.language.shapes.bodies import waiting
from cardwright.language.shapes.lines import USE, Line
from cardwright.language.shapes.nouns import IT
from cardwright.language.shapes.shape import SOME_PLAYER, UNSAID
from cardwright.language.shapes.variables import rewritten

CHANGES = (numbers.set_stat, numbers.double_stat, numbers.halve_stat, swap_stats)
IS_GONE = Condition(count_of(replace(IT, places=1)), -p.UNBOUNDED, 0)


def prepare(lines: Sequence[Line], kind: str) -> list[Line]:
    done: list[Line] = []
    for line in lines:
        line = in_place_of_an_event(line) if line.instead and line.triggers else line
        line = after_a_blow(line, done[-1]) if done and done[-1].body else line
        done += on_a_planet(line) if kind == "planet" and not (done and done[-1].triggers) else [line]
    return done


def in_place_of_an_event(line: Line) -> Line:
    """An attack or a sorcery is stopped rather than replaced, and a draw is replaced before its card is known."""
    trigger, *others = line.triggers
    if trigger.event == p.DRAWN and trigger.subject == Selector():
        return replace(line, triggers=(replace(trigger, subject=None), *others))
    is_chaos = trigger.event == p.DRAWN and trigger.subject is not None and trigger.subject.traits & c.CHAOS
    if trigger.event in (c.ATTACKS, c.ATTACKED) and not is_unsure(line.body):
        return replace(line, instead=False, body=(Act(stop_attack), *line.body))
    if (is_chaos or (trigger.subject is not None and trigger.subject.traits & c.SORCERY)) and not is_unsure(line.body):
        return replace(line, instead=False, body=(Act(cancel, targets=(IT,)), *line.body))
    return line


def after_a_blow(line: Line, last: Line) -> Line:
    """After "deal 3 damage to a creature", "if it dies" asks whether it just has."""
    act = last.body[-1]
    is_a_blow = isinstance(act, Act) and act.verb in (damage, numbers.grant) and len(act.targets) > 0
    if not is_a_blow or line.instead or [(it.event, it.subject) for it in line.triggers] != [(p.DESTROYED, IT)]:
        return line
    if line.until != UNSAID:
        return Line((If(IS_GONE, line.body), Otherwise((waiting(line.triggers, line.body, line.until, True),))))
    return Line((If(IS_GONE, line.body),)) if isinstance(act, Act) and act.verb is damage else line


def on_a_planet(line: Line) -> Iterator[Line]:
    """Each player uses it for themselves, and what it makes of all creatures it makes of those that come later."""

    def by_its_user(part: Any) -> Any:
        return Who() if part in (Who(p.EACH_PLAYER), Who(p.THAT_PLAYER), Who(SOME_PLAYER)) else part

    act = line.body[0] if len(line.body) == 1 and not (line.triggers or line.gates or line.limit) else None
    if isinstance(act, Act) and act.verb in CHANGES and act.targets[0].how == p.ALL and act.until != p.THIS_TURN:
        act = replace(act, until=p.WHILE_IN_PLAY)
        yield Line((act,))
        yield Line((replace(act, targets=(IT,)),), (Trigger(c.ENTERS, subject=replace(act.targets[0], places=0)),))
    elif line.triggers == USE or (line.limit and not line.triggers):
        yield replace(line, body=rewritten(line.body, by_its_user))
    else:
        yield line
