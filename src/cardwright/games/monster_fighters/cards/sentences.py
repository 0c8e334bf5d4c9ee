"""What a sentence means on a card of its type, settled before the sentences are put together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK
from cardwright.effects.program import Act, Amount, Condition, If, Otherwise, Selector, Trigger, Who
from cardwright.effects.script import is_plural, parts_of
from cardwright.effects.verbs import moving
from cardwright.games.monster_fighters.cards.bonuses import USED_UP, for_how_long, on_the_player
from cardwright.games.monster_fighters.cards.scopes import ELLIPSIS
from cardwright.games.monster_fighters.cards.shapes import NO_NOUN, YOUR_CHOICE, Lines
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
from cardwright.language.shapes.bodies import each_act
from cardwright.language.shapes.lines import USE, Line
from cardwright.language.shapes.nouns import IT, THIS
from cardwright.language.shapes.shape import UNSAID
from cardwright.language.shapes.variables import rewritten

LEVEL = Amount(source=p.PLAYER_NUMBER, who=Who(p.YOU), key=t.LEVEL)


def prepare(lines: Sequence[Line], kind: str) -> list[Line]:
    done: list[Line] = []
    for line in apart(lines):
        line = with_gaps_filled(replace(line, body=each_act(line.body, on_the_player)), done)
        if not done and is_about_this(line, *(each.event for each in line.triggers)):
            line = replace(line, triggers=tuple(replace(each, subject=THIS) for each in line.triggers))
        line = as_trigger(in_good_time(with_cards_settled(for_the_others(line, done), done), kind), kind)
        if kind == "vanguard" or is_about_this(line, t.SPENDS):
            line = when_spent(line, kind, done)
        elif kind in USED_UP:
            line = when_activated(line, kind, done)
        elif kind == "ranger" and line.instead and is_about_this(line, t.BUYS):
            line = replace(line, triggers=(), body=(If(in_situation(t.BUYING), line.body),))
        if line.triggers == USE and not line.body:
            raise TextError("It says how it is used, but not what happens then.")
        line = on_time(line, kind)
        done.append(replace(line, body=each_act(line.body, lambda act: for_how_long(act, line, kind, done))))  # noqa: B023
    return done


def apart(lines: Sequence[Line]) -> Iterator[Line]:
    """Run-on sentences one by one. After "If you win, …", "otherwise" is "if you lose"."""
    won: tuple[Trigger, ...] = ()
    for line in lines:
        if isinstance(line, Lines):
            yield from apart([Line(**{key: it for key, it in vars(line).items() if key != "rest"}), line.rest])
            continue
        last = line.body[-1] if line.body else None
        if line.triggers:
            won = line.triggers if line.triggers[0].event == t.WINS else ()
        if any(isinstance(each, If) for each in line.body):
            won = ()
        if won and isinstance(last, Otherwise):
            yield from [replace(line, body=line.body[:-1])] if len(line.body) > 1 else []
            line = Line(last.body, (replace(won[0], event=t.LOSES),))
        yield line


def with_cards_settled(line: Line, before: list[Line]) -> Line:
    """What "discard 1", "restore it" and "of your choice" mean."""
    acts = [part for each in [*before, line] for part in parts_of(each.body) if isinstance(part, Act)]
    has_looked = any(
        "looks" in act.verb.flags and act.targets[0].pool == p.TOP and act.targets[0].count for act in acts
    )
    is_about_the_deck = any(
        isinstance(part, Selector) and part.places == 1 << IN_DECK and not part.pool for part in parts_of(line)
    )

    def settled(node: Any) -> Any:
        if isinstance(node, Act) and node.label == NO_NOUN:
            return replace(
                node, label="", targets=(replace(node.targets[0], pool=p.SHOWN if has_looked else p.IN_PLACES),)
            )
        if (
            isinstance(node, Act)
            and node.verb is verbs.restore
            and node.targets == (IT,)
            and is_about_the_deck
            and not any(act is not node and act.targets != (IT,) and act.targets for act in acts)
        ):
            return replace(node, verb=verbs.restore_deck, targets=())
        if isinstance(node, Act) and any(cards.traits & YOUR_CHOICE for cards in node.targets):
            return chosen_by_you(node)
        return node

    line = rewritten(line, settled)
    if any(isinstance(part, Selector) and part.traits & YOUR_CHOICE for part in parts_of(line)):
        raise TextError('"Of your choice" needs cards that something is done to.')
    return line


def for_the_others(line: Line, before: list[Line]) -> Line:
    """After "each player who …", "all other players" are those who didn't."""
    first, last = line.body[0] if line.body else None, before[-1].body[0] if before and before[-1].body else None
    if (
        line.triggers
        or not (isinstance(first, Act) and isinstance(last, Act))
        or first.actor != Who(p.EACH_OTHER_PLAYER)
    ):
        return line
    if last.actor.test or last.actor.most:
        raise TextError(
            '"Each other player" could be all but you, or all but those just named. Say who, as in "each player who …".'
        )
    return line


def chosen_by_you(act: Act) -> Act:
    targets = tuple(replace(cards, traits=cards.traits & ~YOUR_CHOICE) for cards in act.targets)
    if act.actor.kind in (p.ACTOR, p.YOU):
        return replace(act, targets=targets)
    if is_plural(act.actor) or act.verb not in (moving.discard, moving.destroy):
        raise TextError(
            "You can't choose for another player. Say what you do, as in \"Destroy a card on another player's field.\""
        )
    return replace(act, actor=Who(), targets=(replace(targets[0], whose=act.actor),))


def with_gaps_filled(line: Line, before: list[Line]) -> Line:
    """What a sentence with "instead" leaves out is as in the one before, as in "Level 2: +5 instead"."""
    last = before[-1] if before else Line()
    grants = [part for part in parts_of(last.body) if isinstance(part, Act) and part.modifiers]

    def filled(act: Act) -> Act:
        if not act.modifiers or (act.modifiers[0].label != ELLIPSIS and not line.instead):
            return act
        said, earlier = act.modifiers[0], grants[-1].modifiers[0] if grants else None
        if said.label == ELLIPSIS and (earlier is None or earlier.kind == t.PRICE or not line.instead):
            raise TextError(f'"{said.amount.number:+d}" doesn\'t say of what: cards, worth or actions.')
        is_bare = not (said.situation or said.about) and act.until == UNSAID
        if earlier is None or not is_bare or not (said.label or said.kind == earlier.kind):
            return act
        amount = replace(earlier.amount, number=said.amount.number) if said.amount.source == p.FIXED else said.amount
        keeps_cards = said.label or not act.targets or act.targets[0].pool in (p.IT, p.THEM)
        return replace(
            grants[-1],
            modifiers=(replace(earlier, amount=amount),),
            targets=grants[-1].targets if keeps_cards else act.targets,
        )

    line = replace(line, body=each_act(line.body, filled))
    if line.instead and line.level is not None and before:
        if last.level is None and all(each.level is None for each in before):
            before[-1] = replace(last, level=Condition(LEVEL, -p.UNBOUNDED))
        return replace(line, triggers=line.triggers or last.triggers)
    return line
