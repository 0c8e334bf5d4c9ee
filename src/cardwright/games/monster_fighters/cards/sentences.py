"""What a sentence means on a card of its type, settled before the sentences are put together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK, IN_PLAY
from cardwright.effects.program import Act, If, Modifier, Otherwise, Selector, Trigger, Who
from cardwright.effects.script import is_plural, parts_of
from cardwright.effects.verbs import moving
from cardwright.games.monster_fighters.cards.bonuses import TIMED, USED_UP, for_how_long, on_the_player
from cardwright.games.monster_fighters.cards.shapes import TARGET, YOUR_CHOICE
from cardwright.games.monster_fighters.cards.timing import (
    as_trigger,
    in_good_time,
    in_situation,
    is_about_this,
    on_time,
    when_activated,
    when_spent,
)
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import DONE, negated
from cardwright.language.shapes.bodies import each_act
from cardwright.language.shapes.lines import USE, Line
from cardwright.language.shapes.nouns import IT, THIS
from cardwright.language.shapes.shape import SOME_PLAYER
from cardwright.language.shapes.variables import rewritten


def prepare(lines: Sequence[Line], kind: str) -> list[Line]:
    done: list[Line] = []
    for line in with_outcomes(by_its_owner(tuple(lines))):
        if line == Line(limit=p.ONCE_A_TURN) and kind in TIMED:
            # MF20 has that limit already.
            continue
        line = replace(line, body=each_act(line.body, on_the_player))
        if not done and is_about_this(line, *(each.event for each in line.triggers)):
            line = replace(line, triggers=tuple(replace(each, subject=THIS) for each in line.triggers))
        line = as_trigger(in_good_time(with_cards_settled(line, done), kind), kind)
        if kind == "vanguard" or is_about_this(line, t.SPENDS):
            line = when_spent(line, kind, done)
        elif kind in USED_UP:
            line = when_activated(line, kind, done)
        elif kind == "ranger" and line.instead and is_about_this(line, t.BUYS):
            line = replace(line, triggers=(), body=(If(in_situation(t.BUYING), line.body),))
            done = [replace(each, triggers=()) if is_about_this(each, p.DRAWN) else each for each in done]
        if line.triggers == USE and all(isinstance(it, Act) and it.whole for it in line.body):
            raise TextError("It says how it is used, but not what happens then.")
        line = on_time(line, kind)
        done.append(replace(line, body=each_act(line.body, lambda act: for_how_long(act, line, kind, done))))  # noqa: B023
    return done


def by_its_owner(lines: tuple[Line, ...]) -> tuple[Line, ...]:
    """A text that opens with "its owner" or "its controller" speaks of you, and so does its "they"."""
    first = next((part for part in parts_of(lines) if isinstance(part, Act) and part.targets != (THIS,)), None)
    is_its_own = all(it.subject in (None, THIS) and not it.other for line in lines for it in line.triggers)
    if first is None or first.actor.kind not in (p.ITS_OWNER, p.ITS_CONTROLLER) or not is_its_own:
        return lines
    return rewritten(lines, lambda node: Who() if node in (first.actor, Who(p.THAT_PLAYER)) else node)


def with_outcomes(lines: Sequence[Line]) -> Iterator[Line]:
    """After "If you win, …", "otherwise" and "if you don't" are "if you lose"."""
    won: tuple[Trigger, ...] = ()
    is_optional = False
    for line in lines:
        last = line.body[-1] if line.body else None
        if line.triggers:
            won = line.triggers if line.triggers[0].event == t.WINS else ()
        if won and isinstance(last, If) and last.condition == negated(DONE) and not is_optional:
            line = replace(line, body=(*line.body[:-1], last := Otherwise(last.body)))
        is_optional = any(isinstance(it, Act) and (it.optional or it.whole) for it in parts_of(line.body))
        if any(isinstance(each, If) for each in line.body):
            won = ()
        if won and isinstance(last, Otherwise):
            yield from [replace(line, body=line.body[:-1])] if len(line.body) > 1 else []
            line = Line(last.body, (replace(won[0], event=t.LOSES),))
        yield line


def with_cards_settled(line: Line, before: list[Line]) -> Line:
    """What "restore it" and "of your choice" mean."""
    acts = [part for each in [*before, line] for part in parts_of(each.body) if isinstance(part, Act)]
    named = [act for act in acts if act.verb is verbs.free_action or act.targets not in ((), (IT,), (THIS,))]
    is_for_an_extra_action = [act.verb for act in named] == [verbs.free_action]
    is_about_the_deck = any(
        isinstance(part, Selector) and part.places == 1 << IN_DECK and not part.pool for part in parts_of(line)
    )

    def settled(node: Any) -> Any:
        if isinstance(node, Act) and node.modifiers and node.targets == (IT,) and is_for_an_extra_action:
            return for_the_next(node)
        if (
            isinstance(node, Act)
            and node.verb is verbs.restore
            and node.targets == (IT,)
            and is_about_the_deck
            and not any(act is not node and act.targets != (IT,) and act.targets for act in acts)
        ):
            return replace(node, verb=verbs.restore_deck, targets=())
        if isinstance(node, Act) and any(cards.traits & TARGET for cards in node.targets):
            node = with_any_target(node)
        if isinstance(node, Act) and any(cards.traits & YOUR_CHOICE for cards in node.targets):
            return chosen_by_you(node)
        return node

    line = rewritten(line, settled)
    if any(isinstance(part, Selector) and part.traits & (YOUR_CHOICE | TARGET) for part in parts_of(line)):
        raise TextError('"Target" and "of your choice" need cards that something is done to.')
    return line


def for_the_next(act: Act) -> Act:
    """In "Buy a quest. It costs 3 less.", it is whichever is bought."""
    first = act.modifiers[0]
    if first.kind != p.BONUS or first.key == t.WORTH or len(act.modifiers) > 1:
        raise TextError('"It" has not been chosen yet. Say "Your next purchase …" or "In your next battle …".')
    kind, situation = (t.PRICE, 0) if first.key == t.COST else (t.FOE_POWER, t.IN_BATTLE)
    modifier = Modifier(kind, amount=first.amount, situation=situation)
    return replace(act, targets=(), modifiers=(modifier,), until=p.THIS_TURN, once=True)


def with_any_target(act: Act) -> Act:
    takes_away = act.verb in (moving.destroy, moving.discard) or (act.who.kind == p.ITS_OWNER and act.place != IN_PLAY)
    whose = Who(SOME_PLAYER) if takes_away and act.actor.kind in (p.ACTOR, p.YOU) else None
    targets = (replace(it, traits=it.traits ^ TARGET, whose=whose) if it.traits & TARGET else it for it in act.targets)
    return replace(act, targets=tuple(targets))


def chosen_by_you(act: Act) -> Act:
    targets = tuple(replace(cards, traits=cards.traits & ~YOUR_CHOICE) for cards in act.targets)
    if act.actor.kind in (p.ACTOR, p.YOU):
        return replace(act, targets=targets)
    if is_plural(act.actor) or act.verb not in (moving.discard, moving.destroy):
        raise TextError(
            "You can't choose for another player. Say what you do, as in \"Destroy a card on another player's field.\""
        )
    return replace(act, actor=Who(), targets=(replace(targets[0], whose=act.actor),))
