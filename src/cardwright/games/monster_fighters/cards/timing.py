"""When a sentence runs, on a card whose type already says something of that."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Act, Amount, Condition, If, Otherwise, Trigger, Who
from cardwright.effects.script import speaks_of_earlier_cards
from cardwright.effects.verbs import numbers
from cardwright.games.monster_fighters.cards.bonuses import (
    THIS_BATTLE,
    TIMED,
    USED_UP,
    is_plain_bonus,
    meaning_this,
    standing,
)
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.errors import TextError
from cardwright.language.faults import NO_EFFECT
from cardwright.language.parts import is_you, only_act, situated
from cardwright.language.shapes.amounts import DONE, count_of
from cardwright.language.shapes.bodies import Body, each_act
from cardwright.language.shapes.lines import USE, Line
from cardwright.language.shapes.nouns import IT, THIS
from cardwright.language.shapes.shape import UNSAID

OWN_TURN = Condition(Amount(source=p.HAS_THE_TURN, who=Who(p.YOU)))
THEIR_TURN = Condition(Amount(source=p.HAS_THE_TURN, who=Who(p.THAT_PLAYER)))
ABOUT_A_TURN = (p.TURN_STARTS, p.TURN_ENDS)


def in_situation(situation: int) -> Condition:
    return Condition(Amount(source=p.SITUATION, key=situation))


def is_about_this(line: Line, *events: int) -> bool:
    is_own = all(it.event in events and it.subject and it.subject.pool in (p.THIS, p.IT) for it in line.triggers)
    return bool(line.triggers) and is_own


def as_trigger(line: Line, kind: str) -> Line:
    """Asking whether this is spent is waiting until it is."""
    if kind == "event":
        line = replace(
            line, gates=tuple(it for it in line.gates if it.amount.cards != replace(THIS, traits=t.REVEALED))
        )
    first = line.body[0] if line.body and not line.triggers else None
    cards = first.condition.amount.cards if isinstance(first, If) and first.condition.low == 1 else None
    if isinstance(first, If) and kind == "event" and cards == replace(THIS, traits=t.REVEALED):
        return replace(line, body=first.body + line.body[1:])
    if not isinstance(first, If) or cards is None or cards.pool not in (p.THIS, p.IT) or cards.places != 1 << t.SPENT:
        return line
    trigger = Trigger(t.SPENDS, p.OWN_SIDE, THIS, situation=t.IN_BATTLE if cards.traits & t.COMMITTED else 0)
    is_plain = not cards.traits & ~(t.IS_SPENT | t.COMMITTED)
    return replace(line, triggers=(trigger,), body=first.body + line.body[1:]) if is_plain else line


def in_good_time(line: Line, kind: str) -> Line:
    """It is too late to pay less once a card is bought, or to be spared once a battle is lost, so those stand."""
    events, act = [it.event for it in line.triggers], only_act(line.body)
    if act and events == [t.BUYS] and act.targets == (IT,) and [it.key for it in act.modifiers] == [t.COST]:
        price = p.Modifier(t.PRICE, amount=act.modifiers[0].amount, about=line.triggers[0].subject)
        is_own = line.triggers[0].side == p.OWN_SIDE and not (line.limit or line.once)
        paying = replace(act, targets=(), modifiers=(price,), until=max(act.until, line.until))
        return replace(line, triggers=(), body=(paying,), until=UNSAID) if is_own else line
    if act and act.later and not act.once:
        sooner = in_good_time(Line(act.later.body, act.later.triggers, until=act.until), kind)
        return line if sooner.triggers else replace(line, body=sooner.body)
    act = act if events == [t.LOSES] else None
    is_spared = act and [(it.kind, it.key) for it in act.modifiers] == [(t.IGNORES, t.DEFEATS)]
    if is_spared and line.triggers[0].situation & t.THIS_BATTLE and kind == "vanguard":
        return replace(line, triggers=(Trigger(t.SPENDS, p.OWN_SIDE, THIS, situation=t.IN_BATTLE),))
    if act and is_spared:
        return replace(line, triggers=(), body=(replace(act, until=max(act.until, line.until)),), until=UNSAID)
    return line


def when_activated(line: Line, kind: str, before: list[Line]) -> Line:
    """Words that repeat how such a card is used, as "You may discard this to …" does, add nothing."""
    repeats = line.triggers == USE or is_about_this(line, t.ACTIVATES)
    repeats |= kind == "agent" and is_about_this(line, p.DRAWN)
    repeats |= kind in ("power", "gemstone") and is_about_this(line, p.DESTROYED) and not line.instead
    repeats |= kind in ("mystic", "mage") and is_about_this(line, p.DISCARDED)
    body = without_cost(line.body, kind)
    repeats |= body != line.body and is_about_this(line, t.BUYS, p.DRAWN) and kind in ("agent", "mage", "gemstone")
    if repeats or (not line.triggers and not any(each.body for each in before)):
        gates = tuple(gate for gate in line.gates if gate not in (OWN_TURN, THEIR_TURN))
        if not body and (gates or line.level):
            raise TextError(NO_EFFECT)
        stands_apart = gates or any(each.triggers for each in before)
        triggers = (Trigger(t.ACTIVATES, p.OWN_SIDE, THIS),) if line.triggers and stands_apart else ()
        limit = 0 if line.limit == p.ONCE_A_TURN else line.limit
        return replace(line, triggers=triggers, body=body, gates=gates, limit=limit)
    return line


def without_cost(body: Body, kind: str) -> Body:
    first = body[0] if body else None
    if isinstance(first, If) and first.condition in (DONE, OWN_TURN):
        return without_cost(first.body + body[1:], kind)
    if isinstance(first, If) and (rest := without_cost(first.body, kind)):
        return replace(first, body=rest), *body[1:]
    if not isinstance(first, Act) or not is_you(first.actor):
        return body
    is_itself = len(first.targets) == 1 and first.targets[0].pool in (p.THIS, p.IT)
    is_the_action = first.verb is numbers.lose and first.whole and kind in ("mage", "gemstone")
    is_used = first.verb is USED_UP[kind] or first.verb is verbs.activate
    return without_cost(body[1:], kind) if (is_used and is_itself) or is_the_action else body


def when_spent(line: Line, kind: str, before: list[Line]) -> Line:
    """Worth is fixed before a Vanguard runs (MF9), so a plain bonus stands instead, for while it is spent."""
    if len(line.triggers) > 1 or (line.triggers and not is_about_this(line, t.SPENDS)):
        return line
    line = with_the_situation_first(line) if kind == "vanguard" and not line.triggers else line
    trigger = line.triggers[0] if line.triggers else Trigger()
    if not line.triggers and before and before[-1].triggers[:1] and before[-1].triggers[0].event in (t.WINS, t.LOSES):
        return line
    act = None if line.triggers or not before else only_act(line.body)
    if act and not act.targets and act.until == p.THIS_MOMENT and speaks_of_earlier_cards(act):
        return line
    if is_plain_bonus(line.body, bool(line.triggers)):
        return replace(line, triggers=(), body=standing(line, trigger))
    if len(line.body) > 1 and line.triggers and is_plain_bonus(line.body[:1]):
        before.append(replace(line, triggers=(), body=standing(replace(line, body=line.body[:1]), trigger)))
        line = replace(line, body=line.body[1:])
    if kind != "vanguard" or not line.body:
        return line
    # Text that turns on what this is spent for, and that has an alternative, asks that as a condition.
    if not line.triggers:
        last = before[-1] if before else Line()
        if isinstance(line.body[0], Otherwise) and is_about_this(last, t.SPENDS) and last.triggers[0].situation:
            before[-1] = as_a_condition(last)
        return line
    if not trigger.situation:
        body = each_act(line.body, meaning_this) if len(line.body) == 1 else line.body
        return replace(line, instead=False, body=body)
    goes_on = any(not each.triggers and not is_plain_bonus(each.body) for each in before)
    return as_a_condition(line) if line.instead or goes_on or isinstance(line.body[-1], Otherwise) else line


def with_the_situation_first(line: Line) -> Line:
    """In "+6 worth in battle, then destroy this", all of it is for a battle."""
    first = line.body[0] if line.body else None
    if not isinstance(first, Act) or not is_plain_bonus((first,)) or is_plain_bonus(line.body):
        return line
    situation = first.modifiers[0].situation & (t.IN_BATTLE | t.BUYING)
    is_followed = situation and isinstance(line.body[1], Act)
    return replace(line, triggers=(Trigger(t.SPENDS, p.OWN_SIDE, THIS, situation=situation),)) if is_followed else line


def as_a_condition(line: Line) -> Line:
    trigger, body = line.triggers[0], line.body
    condition = in_situation(trigger.situation)
    if trigger.other is not None:
        condition = Condition(count_of(replace(trigger.other, pool=p.OTHER_PARTY, places=0)))
    rest = body[-1:] if isinstance(body[-1], Otherwise) else ()
    return replace(line, triggers=(), body=(If(condition, body[: len(body) - len(rest)]), *rest))


def on_time(line: Line, kind: str) -> Line:
    """On a card that stays, "at end of turn" and "if you win" are for every turn. On one that is used, for this."""
    if not line.triggers:
        return line
    if kind == "monster" and is_about_this(line, p.DESTROYED):
        line = replace(line, triggers=(Trigger(t.WINS, p.OWN_SIDE),))
    first = line.triggers[0]
    is_used = kind in USED_UP
    if first.event in ABOUT_A_TURN and line.soon:
        side = p.OWN_SIDE if first.event == p.TURN_ENDS else first.side
        return replace(line, triggers=(replace(first, side=side),), once=kind in TIMED or first.event == p.TURN_STARTS)
    if first.event in (t.WINS, t.LOSES) and line.body and isinstance(line.body[0], Act):
        line = replace(line, body=(meaning_this(line.body[0]), *line.body[1:]))
    if first.event not in (t.WINS, t.LOSES, t.BATTLES) or kind == "vanguard":
        return line
    triggers = situated(line.triggers, drop=THIS_BATTLE)
    if kind == "monster":
        return replace(line, triggers=triggers if first.event == t.BATTLES else situated(triggers, THIS_BATTLE))
    if first.situation & t.THIS_BATTLE and kind not in ("plain", "ranger"):
        return replace(line, triggers=triggers, once=is_used, until=p.THIS_TURN if is_used else line.until)
    return line
