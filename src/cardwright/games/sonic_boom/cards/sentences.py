"""What a sentence means on a card of its type, settled before the sentences are put together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.program import Act, Condition, If, Otherwise, Selector, Trigger, Who
from cardwright.effects.script import is_chosen, parts_of
from cardwright.effects.verbs import choices, moving, numbers, turns
from cardwright.games.sonic_boom.cards.durations import for_how_long, only_on_arrival
from cardwright.games.sonic_boom.cards.verbs import damage, roll_off, stop_attack, swap_stats
from cardwright.games.sonic_boom.rules import constants as c
from cardwright.language.errors import TextError, Unclear
from cardwright.language.parts import every, only_act
from cardwright.language.replacements import is_unsure
from cardwright.language.shapes.amounts import DONE, count_of
from cardwright.language.shapes.bodies import each_act, waiting
from cardwright.language.shapes.lines import USE, Line
from cardwright.language.shapes.nouns import IT, THIS
from cardwright.language.shapes.shape import SOME_PLAYER, STATES, UNSAID
from cardwright.language.shapes.variables import rewritten

CHANGES = (numbers.set_stat, numbers.double_stat, numbers.halve_stat, swap_stats)
EACH_ROLLS = Act(choices.roll, Who(p.EACH_PLAYER), amount=p.Amount(6))
ENEMY_CARDS = Selector(whose=Who(p.NEXT_PLAYER))
LEAVES_PLAY = (Trigger(p.DESTROYED, subject=THIS), Trigger(p.RETURNED, subject=THIS))
IS_GONE = Condition(parts=(DONE, Condition(count_of(replace(IT, places=1)), -p.UNBOUNDED, 0)))


def prepare(lines: Sequence[Line], kind: str) -> list[Line]:
    done: list[Line] = []
    for line in with_a_roll_off(lines):
        line = in_place_of_an_event(line) if line.instead and line.triggers else line
        line = after_a_blow(line, done[-1]) if done and done[-1].body else line
        if kind == "planet" and line.triggers == LEAVES_PLAY:
            line = replace(line, triggers=(*LEAVES_PLAY, Trigger(c.REPLACED, subject=THIS)))
        if kind in ("sorcery", "chaos") and line.triggers == USE:
            line = replace(line, triggers=())
        elif kind in ("creature", "planet") and (not any(it.triggers for it in done) or is_for_your_turn(line)):
            line = on_a_card_that_stays(line, kind)
        line = for_how_long(line, kind, done)
        done += on_a_planet(line) if kind == "planet" and not (done and done[-1].triggers) else [line]
    return done


def with_a_roll_off(lines: Sequence[Line]) -> Sequence[Line]:
    """Where text goes by who rolled higher, each player's roll is kept."""
    if not any((it.source, it.key) == (p.PLAYER_NUMBER, c.DIE_SCORE) for it in every(p.Amount, *lines)):
        return lines
    if {EACH_ROLLS, Act(roll_off)}.isdisjoint(every(Act, *lines)):
        raise TextError('Put "Each player rolls a die." first.')
    return rewritten(tuple(lines), lambda it: Act(roll_off) if it == EACH_ROLLS else it)


def is_for_your_turn(line: Line) -> bool:
    return any(it.amount.source == p.HAS_THE_TURN and it.amount.who.kind <= p.YOU for it in line.gates)


def on_a_card_that_stays(line: Line, kind: str) -> Line:
    """Before any trigger: "you may pay …" is for whenever its player likes, and "is doubled" holds all the time."""
    if line.soon and line.triggers == (Trigger(p.TURN_ENDS),):
        return replace(line, triggers=(Trigger(p.TURN_ENDS, p.OWN_SIDE),), soon=False)
    if line.triggers or line.limit or not line.body:
        return line
    act = line.body[0]
    if isinstance(act, Act) and act.label == STATES and act.until == UNSAID and any(map(is_chosen, act.targets)):
        if act.targets[0].count is not None or not (line.gates or kind == "planet"):
            raise Unclear('That could be of all such cards, or of one that is chosen. Say "All …" or "On play, …".')
        return replace(line, body=(replace(act, targets=(replace(act.targets[0], how=p.ALL),)), *line.body[1:]))
    gates = tuple(it for it in line.gates if it.amount.source != p.HAS_THE_TURN or it.amount.who.kind > p.YOU)
    if isinstance(act, Act) and act.optional and (act.whole or gates != line.gates):
        return replace(line, triggers=USE, gates=gates)
    if isinstance(act, If) and any(it.places >> c.PLAYS for it in every(Selector, act.condition)):
        return replace(line, triggers=(Trigger(),))
    return replace(line, body=each_act(line.body, doubled))


def doubled(act: Act) -> Act:
    if act.verb is not numbers.double_stat or act.until != UNSAID or is_chosen(act.targets[0]):
        return act
    twice = p.Modifier(p.MULTIPLE, amount=p.Amount(2), key=act.key)
    return Act(numbers.grant, targets=act.targets, modifiers=(twice,), label=STATES, until=UNSAID)


def in_place_of_an_event(line: Line) -> Line:
    """An attack or a sorcery is stopped rather than replaced."""
    trigger = line.triggers[0]
    is_chaos = trigger.event == p.DRAWN and trigger.subject is not None and trigger.subject.traits & c.CHAOS
    if trigger.event in (c.ATTACKS, c.ATTACKED) and not is_unsure(line.body):
        return replace(line, instead=False, body=(Act(stop_attack), *line.body))
    if (is_chaos or (trigger.subject is not None and trigger.subject.traits & c.SORCERY)) and not is_unsure(line.body):
        return replace(line, instead=False, body=(Act(turns.cancel, targets=(IT,)), *line.body))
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

    act = None if line.triggers or line.gates or line.limit else only_act(line.body)
    if act and act.verb in CHANGES and act.targets[0].how == p.ALL and act.until != p.THIS_TURN:
        act = replace(act, until=p.WHILE_IN_PLAY)
        yield Line((act,))
        yield Line((replace(act, targets=(IT,)),), (Trigger(c.ENTERS, subject=replace(act.targets[0], places=0)),))
    elif line.triggers == USE or (line.limit and not line.triggers):
        yield replace(line, body=rewritten(line.body, by_its_user))
    else:
        yield line


def finish(program: p.Program, kind: str) -> p.Program:
    """Two wordings of one rule come to one program."""

    def plainly(part: Any) -> Any:
        is_elusive = isinstance(part, p.Modifier) and (part.kind, part.about) == (p.WARDED, ENEMY_CARDS)
        return replace(part, kind=p.CANT_BE_CHOSEN, about=None) if is_elusive else part

    program = only_on_arrival(program)
    return rewritten(program, plainly) if ENEMY_CARDS in parts_of(program) else program


def faults(program: p.Program, kind: str) -> Iterator[str]:
    for ability in program.abilities:
        is_at_its_end = not ability.instead and set(ability.triggers) <= set(LEAVES_PLAY)
        if is_at_its_end and any(it.verb is moving.take_control and not it.until for it in every(Act, ability)):
            yield 'Control ends when this leaves play, so it would never begin. Say how long, as in "this turn".'
    for act in every(Act, program):
        if act.verb.takes == 2 and act.targets[0].pool and len(set(act.targets)) == 1:
            yield "It needs two different cards. Name both in one sentence."
