"""Cues for how often, and for how long."""

from __future__ import annotations

import re
from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Act
from cardwright.effects.verbs import choices, moving, numbers
from cardwright.language.cues.said import Cues, Said
from cardwright.language.errors import Unclear
from cardwright.language.parts import every, only_act, picks
from cardwright.language.shapes.bodies import Body
from cardwright.language.shapes.durations import is_a_ban
from cardwright.language.shapes.gaps import LEFT_OUT
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import IT
from cardwright.language.shapes.shape import STATES, UNSAID
from cardwright.language.shapes.variables import each_of, with_acts, with_bodies
from cardwright.language.vocabulary import Vocabulary

CUES = cue = Cues()
ADDS = "also|additional(?:ly)?|extra|further|another|too|as well|addition"
STAT_VERBS = (numbers.set_stat, numbers.double_stat, numbers.halve_stat)
AND_UP = re.compile(r"\W*[a-z]+\.? ?1 ?(?:\+|(?:and|or) [a-z]+)(?!.*\b(?:also|too|as well|addition))", re.IGNORECASE)


@cue("(?:first|next) time (?:that )?(?:each|every) (?:other )?(?:player|opponent)")
def once_for_each(said: Said) -> Line | None:
    if not said.card.neutral and (said.has("(?:each|every) player") or not said.words.duel):
        raise Unclear('A card can\'t count once for each player. Say "the first time a player …", or "whenever".')
    return None


@cue("each of (?:your|their) turns|(?<!of )(?:each|every|per) turn")
def for_ever_after(said: Said) -> Line | None:
    line = said.line
    is_each_turn = any(it.event in (p.TURN_STARTS, p.TURN_ENDS) for it in line.triggers) and not line.limit
    if is_each_turn and not said.card.stays and line.until == UNSAID:
        raise Unclear(
            'This card leaves once it has run. Say how often, as in "at the start of each of your next 3 turns".'
        )
    return None


@cue("(?:each|every) time")
def more_than_once(said: Said) -> Line | None:
    if said.line.triggers and said.card.waits and said.line.until == UNSAID:
        raise Unclear('This card leaves once it has run. Say how long, as in "Until your next turn, whenever …".')
    return None


@cue("if")
def in_place_of_the_last(said: Said) -> Line | None:
    """In "Draw a card. If …, draw 2 cards.", that could be 2 or 3."""

    def size(act: Act) -> tuple[object, int]:
        amount = act.modifiers[0].amount if act.modifiers else act.amount
        what = [(it.kind, it.key) for it in act.modifiers], act.verb, act.key, amount.source
        return (what, act.actor.kind in (p.ACTOR, p.YOU), act.who), abs(amount.number)

    line, last = said.line, only_act(said.before[-1].body) if said.before else None
    guard = line.body[0] if line.body and not (line.instead or line.triggers or line.level) else None
    act = only_act(guard.body) if isinstance(guard, p.If) and guard.condition.amount.source != p.IT_WAS_DONE else None
    if act is None or last is None or said.has(ADDS + "|more(?! than)|again") or any(not it.pool for it in act.targets):
        return None
    if size(act)[0] == size(last)[0] and size(act)[1] > size(last)[1]:
        raise Unclear('That could add to the first number, or replace it. Say "more" or "instead".')
    return None


@cue(r"(?:once|when|after) (?:the|that) (?:fight|combat|battle|attack) (?:is over|ends)|afterwards?$")
def after_the_fight(said: Said) -> Line | None:
    """Text that answers an attack runs before the fight."""
    is_too_soon = said.trigger is not None and said.trigger.event in said.words.parts_played
    is_in_order = said.has("afterwards?$") and len(every(Act, said.line)) > 1
    if is_too_soon and not is_in_order:
        raise Unclear('That would happen before the fight. Start a sentence with "When … survives a fight".')
    return None


@cue("(?:when|while) (?:attack|defend|fight)ing")
def only_meanwhile(said: Said) -> Line | None:
    def states(act: Act) -> list[Act]:
        return [replace(act, label=STATES) if act.verb is numbers.grant and act.until == UNSAID else act]

    return with_acts(said.line, states) if said.line.triggers and said.words.parts_played else None


@cue(r"and .*(?:turn|eot)$")
def for_as_long(said: Said) -> Line | None:
    """In "this gets +2 and that gets -2 until end of turn", both do."""

    def changes_a_stat(act: Act) -> bool:
        return act.verb in STAT_VERBS or any(it.kind <= p.MULTIPLE for it in act.modifiers)

    def spread(body: Body) -> Body:
        last = body[-1] if body else None
        if not isinstance(last, Act) or last.until in (UNSAID, p.FOR_GOOD) or not changes_a_stat(last):
            return body
        untimed = [it for it in body if isinstance(it, Act) and it.until == UNSAID]
        if any(it.verb is moving.take_control for it in untimed):
            raise Unclear("That could be how long both last, or only the second. Say how long after each.")
        return tuple(replace(it, until=last.until) if it in untimed and isinstance(it, Act) else it for it in body)

    is_apart = said.has("then|permanent(?:ly)?|for good|counters?") or said.words.groups_last
    return None if is_apart else with_bodies(said.line, spread)


@cue(r"^\W*[a-z]*\.? ?\d")
def in_place_of_a_lower_level(said: Said) -> Line | None:
    def bare(line: Line) -> object:
        return each_of((line.triggers, line.body), p.Amount, lambda it: replace(it, number=1))

    line = said.line
    lower = (it for it in said.before if it.level and it.level.high == p.UNBOUNDED and it.body != line.body)
    is_added = line.instead or said.has(ADDS)
    is_added |= any(it.label == LEFT_OUT for it in every(p.Modifier, line))
    if line.level and not is_added and any(bare(it) == bare(line) for it in lower):
        raise Unclear('That could add to the level before, or replace it. Say "also" or "instead".')
    return None


def explained_by(line: Line, last: Line, words: Vocabulary) -> Line:
    """In "Lock a card. It can't be swapped this turn.", the second sentence says all that the first means."""
    if line.triggers or not (line.body and last.body):
        return last
    act, ban = last.body[-1], line.body[0]
    if not (isinstance(act, Act) and isinstance(ban, Act) and picks(act) and ban.targets == (IT,)):
        return last
    are_bans = all(it.modifiers and all(is_a_ban(words, each) for each in it.modifiers) for it in (act, ban))
    choice = Act(choices.choose, targets=act.targets)
    return replace(last, body=(*last.body[:-1], choice)) if are_bans and act.until == UNSAID != ban.until else last


def at_no_higher_level(line: Line) -> Line:
    """Beside "Level 1 and up", a bare "Level 0" is for that level alone."""
    is_for_all = line.level is not None and line.level.low <= 0 and line.level.high == p.UNBOUNDED
    return replace(line, level=replace(line.level, high=0)) if line.level and is_for_all else line
