"""What "instead" means: in place of the sentence before, or in place of an event."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.program import Ability, Act, If, Modes, Otherwise, Selector, Statement, Who
from cardwright.effects.script import parts_of, speaks_of_earlier_cards
from cardwright.effects.verbs import choices, moving, numbers, turns
from cardwright.language.errors import Misread, TextError
from cardwright.language.shapes.amounts import DONE, MANY, negated
from cardwright.language.shapes.bodies import Body, is_gate
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.shape import AS_USUAL, SAME
from cardwright.language.shapes.variables import rewritten
from cardwright.language.vocabulary import Vocabulary

NOTHING_TO_REPLACE = '"Instead" needs "If …" and a sentence before it, or an event, as in "If this would be destroyed".'
NOTHING = (Act(turns.nothing),)
# What each event does, for when a card chooses not to replace it after all.
EVENTS = {
    p.DESTROYED: moving.destroy,
    p.DISCARDED: moving.discard,
    p.DRAWN: moving.draw,
    p.NUMBER_RISES: numbers.gain,
    p.NUMBER_FALLS: numbers.lose,
}


def with_insteads(lines: Sequence[Line]) -> list[Line]:
    """Turn "A. If C, B instead." into "If C, B. Otherwise, A.", and end a level where one that replaces it begins."""
    done: list[Line] = []
    for line in map(before_the_card_is_known, lines):
        guard = line.body[0] if line.body else None
        last = done[-1] if done else Line()
        if isinstance(guard, If) and line == Line((If(guard.condition, NOTHING),)) and is_apart(guard) and last.body:
            done[-1] = replace(last, body=(If(negated(guard.condition), last.body),))
            continue
        if line.instead and not line.triggers and isinstance(guard, If) and only_asks(last, guard):
            done[-1] = replace(last, body=last.body + line.body, instead=True)
        elif line.instead and not line.triggers and isinstance(guard, If) and guard.condition == negated(DONE):
            done.append(replace(line, instead=False))
        elif not line.instead or (line.triggers and line.level is None):
            done.append(line)
        elif line.level is not None and done and done[-1].level is not None:
            done[-1] = replace(done[-1], level=replace(done[-1].level, high=line.level.low - 1))
            done.append(replace(line, instead=False))
        elif (
            done
            and isinstance(guard, If)
            and len(line.body) == 1
            and done[-1].body
            and isinstance(done[-1].body[-1], Act)
        ):
            *kept, usual = done[-1].body
            done[-1] = replace(done[-1], body=(*kept, *in_place_of(usual, guard)))
        elif len(line.body) == 2 and isinstance(guard, Act) and isinstance(line.body[1], If):
            done.append(replace(line, instead=False, body=in_place_of(guard, line.body[1])))
        else:
            raise Misread(NOTHING_TO_REPLACE)
    return done


def before_the_card_is_known(line: Line) -> Line:
    """A draw is replaced whatever it would have brought."""

    def plainly(part: Any) -> Any:
        if not isinstance(part, Line | Ability) or not part.instead:
            return part
        triggers = (replace(it, subject=None) if it.subject == Selector() else it for it in part.triggers)
        return replace(part, triggers=tuple(triggers)) if all(it.event == p.DRAWN for it in part.triggers) else part

    is_of_a_draw = any(isinstance(part, p.Trigger) and part.event == p.DRAWN for part in parts_of(line))
    return rewritten(line, plainly) if is_of_a_draw else line


def only_asks(line: Line, guard: If) -> bool:
    """As in "If this would be destroyed, roll a die. On a 6, … instead.", where it is the event that is replaced."""
    act = line.body[0] if len(line.body) == 1 and line.triggers else None
    return isinstance(act, Act) and ("rolls" in act.verb.flags or (act.optional and guard.condition == DONE))


def in_place_of(usual: Statement, guard: If) -> Body:
    """What the second leaves out, as in "deal 14 instead", is the same as in the first."""
    other = guard.body[0]
    if not isinstance(usual, Act) or not isinstance(other, Act):
        return guard, Otherwise((usual,))
    choice: Body = ()
    if speaks_of_earlier_cards(guard) and usual.targets and usual.targets[0].pool == p.IN_PLACES:
        choice = (Act(choices.choose, usual.actor, usual.targets[:1]),)
        usual = replace(usual, targets=(p.Selector(p.IT), *usual.targets[1:]))
    if other.label == SAME and other.verb is numbers.damage:
        guard = replace(guard, body=(replace(usual, amount=other.amount), *guard.body[1:]))
    return *choice, guard, Otherwise((usual,))


def is_apart(guard: If) -> bool:
    """Whether its condition could have been asked before the sentence that it follows."""
    sources = {part.source for part in parts_of(guard) if isinstance(part, p.Amount)}
    return not speaks_of_earlier_cards(guard) and sources.isdisjoint((p.THE_ROLL, p.THAT_MANY, p.IT_WAS_DONE))


def is_unsure(body: Body) -> bool:
    """Whether it may come to nothing after it has begun."""
    last = body[-1] if body else None
    return isinstance(last, If) or (isinstance(last, Modes) and last.optional) or any(map(is_gate, body))


def with_fallback(ability: Ability, words: Vocabulary) -> Ability:
    """A replacement that comes to nothing, as one with a "may" or a roll can, lets the event happen after all."""
    trigger, body = ability.triggers[0], ability.body
    if not ability.instead:
        return ability
    if words.replaceable is not None and any(it.event not in words.replaceable for it in ability.triggers):
        raise TextError('Nothing can happen "instead" of that. Say what happens when it does.')
    if any(it.event == p.DRAWN and (it.subject or it.situation) for it in ability.triggers):
        raise TextError('A draw is replaced before its card is known. Say "If you would draw a card".')
    if not is_unsure(body):
        return ability
    is_own = trigger.subject is not None and trigger.subject.pool == p.THIS
    acts = [part for part in parts_of(body) if isinstance(part, Act)]
    forgets = any((it.names and trigger.subject and not is_own) or it.counts or "names" in it.verb.flags for it in acts)
    if trigger.event not in EVENTS or len(ability.triggers) > 1 or forgets or any(map(is_gate, body[:-2])):
        raise TextError('What happens "instead" of that must be certain. It can\'t hang on a "may", a cost or a roll.')
    if trigger.event in (p.DESTROYED, p.DISCARDED):
        places = 1 << words.sources(EVENTS[trigger.event])[0]
        usual = Act(EVENTS[trigger.event], targets=(Selector(p.THIS if is_own else p.IT, places=places),))
    else:
        amount = p.ONE if trigger.event == p.DRAWN else MANY
        usual = Act(EVENTS[trigger.event], Who(p.THAT_PLAYER), amount=amount, key=trigger.key)
    after_all = (replace(usual, label=AS_USUAL),)
    return replace(
        ability, body=(*body, Otherwise(after_all) if isinstance(body[-1], If) else If(negated(DONE), after_all))
    )
