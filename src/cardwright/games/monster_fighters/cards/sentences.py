"""What a sentence means on a card of its type, settled before the sentences are put together."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.game import IN_DECK
from cardwright.effects.program import Act, If, Modifier, Selector
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import turns
from cardwright.games.monster_fighters.cards import timing
from cardwright.games.monster_fighters.cards.bonuses import TIMED, USED_UP, for_how_long, on_the_player
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.errors import TextError
from cardwright.language.parts import every, measures, only_act
from cardwright.language.shapes.bodies import each_act
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import IT, THIS
from cardwright.language.shapes.shape import UNSAID

NO_WORTH = Modifier(p.MULTIPLE, amount=p.Amount(0), key=t.WORTH)


def prepare(lines: Sequence[Line], kind: str) -> list[Line]:
    done: list[Line] = []
    for line in lines:
        if line == Line(limit=p.ONCE_A_TURN) and kind in TIMED:
            # MF20 has that limit already.
            continue
        if kind in ("mystic", "power") and done and says_it_is_free(line, done):
            continue
        if done and is_left_out_of_a_count(line, done[-1]):
            raise TextError('To leave this out of a count, say "other cards". Or put "This has no worth." first.')
        line = replace(line, body=each_act(line.body, on_the_player))
        if not done and timing.is_about_this(line, *(each.event for each in line.triggers)):
            line = replace(line, triggers=tuple(replace(each, subject=THIS) for each in line.triggers))
        line = timing.as_trigger(timing.in_good_time(with_it_settled(line, done), kind), kind)
        if kind == "vanguard" or timing.is_about_this(line, t.SPENDS):
            line = timing.when_spent(line, kind, done)
        elif kind in USED_UP:
            line = timing.when_activated(line, kind, done)
        elif kind == "ranger" and line.instead and timing.is_about_this(line, t.BUYS):
            line = replace(line, triggers=(), body=(If(timing.in_situation(t.BUYING), line.body),))
            done = [replace(each, triggers=()) if timing.is_about_this(each, p.DRAWN) else each for each in done]
        line = timing.on_time(line, kind)
        if any(map(sets_off_text, line.triggers)):
            line = replace(line, body=each_act(line.body, as_cancelled))
        if kind in TIMED and line.once and line.until == UNSAID and THIS not in parts_of(line.triggers):
            line = replace(line, until=p.FOR_GOOD)
        done.append(replace(line, body=each_act(line.body, lambda act: for_how_long(act, line, kind, done))))  # noqa: B023
    return done


def sets_off_text(trigger: p.Trigger) -> bool:
    cards = trigger.subject or THIS
    return not cards.pool and (trigger.event == t.ACTIVATES or cards.traits & (t.EVENT | t.RANGER | t.VANGUARD) != 0)


def as_cancelled(act: Act) -> Act:
    """To cancel a card usually takes its worth or its text. But where its text is about to run, that stops it."""
    is_blanked = act.modifiers in ((NO_WORTH,), (Modifier(t.NO_TEXT),)) and act.until == UNSAID
    return (
        Act(turns.cancel, optional=act.optional)
        if is_blanked and act.targets[:1] and act.targets[0].pool == p.IT
        else act
    )


def says_it_is_free(line: Line, before: list[Line]) -> bool:
    """With no other card named, "It takes no action" is of this one, and not of a card that it drew."""
    act = only_act(line.body)
    if act is None or line.triggers or act.targets != (IT,) or act.until != UNSAID:
        return False
    named = {cards for it in every(Act, *before) for cards in it.targets}
    return [it.kind for it in act.modifiers] == [t.TAKES_NO_ACTION] and named <= {THIS, IT}


def is_left_out_of_a_count(line: Line, last: Line) -> bool:
    """After a count of cards, "this doesn't count" may not be about its worth."""
    act = None if line.triggers or line.gates else only_act(line.body)
    is_worthless = act is not None and act.targets in ((THIS,), (IT,)) and act.modifiers == (NO_WORTH,)
    return is_worthless and measures(last.body, p.CARD_COUNT)


def with_it_settled(line: Line, before: list[Line]) -> Line:
    """What "it" is where no card has been named: the deck that is restored, or what an extra action is taken on."""
    acts = every(Act, *before, line)
    named = [act.verb for act in acts if act.verb is verbs.free_action or act.targets not in ((), (IT,), (THIS,))]
    has_a_deck = any(it.places == 1 << IN_DECK and not it.pool for it in every(Selector, line))

    def settled(act: Act) -> Act:
        if act.targets == (IT,) and act.modifiers and named == [verbs.free_action]:
            return for_the_next(act)
        is_the_deck = act.targets == (IT,) and act.verb is verbs.restore and has_a_deck and not named
        return replace(act, verb=verbs.restore_deck, targets=()) if is_the_deck else act

    return replace(line, body=each_act(line.body, settled))


def for_the_next(act: Act) -> Act:
    """In "Buy a quest. It costs 3 less.", it is whichever is bought."""
    first = act.modifiers[0]
    if first.kind != p.BONUS or first.key == t.WORTH or len(act.modifiers) > 1:
        raise TextError('"It" has not been chosen yet. Say "Your next purchase …" or "In your next battle …".')
    kind, situation = (t.PRICE, 0) if first.key == t.COST else (t.FOE_POWER, t.IN_BATTLE)
    modifier = Modifier(kind, amount=first.amount, situation=situation)
    return replace(act, targets=(), modifiers=(modifier,), until=p.THIS_TURN, once=True)
