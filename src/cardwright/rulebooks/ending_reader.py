"""Reading the rules that wait, under "At any time" and "The end", and what a score is made of."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import UNSET, Act, Amount, Condition, If, Selector, Statement, Who
from cardwright.effects.script import parts_of, peeks
from cardwright.effects.verbs import numbers as shared_numbers
from cardwright.language.errors import TextError
from cardwright.rulebooks.action_reader import script_of
from cardwright.rulebooks.draft import Body, Draft, acts_in, reads
from cardwright.rulebooks.page import END, Item
from cardwright.rulebooks.phrases.moments import AT_A_DRAW
from cardwright.rulebooks.phrases.numbers import score_key
from cardwright.rulebooks.phrases.teams import CAPTAINS
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.rules import Stage, Watch
from cardwright.rulebooks.play.verbs import numbers, turns

SCORING = (numbers.score, shared_numbers.gain, shared_numbers.lose)


def add_watch(draft: Draft, body: Body, item: Item, section: str) -> bool:
    if len(body) < 2 or not isinstance(body[0], Act) or body[0].verb is not turns.watch_for:
        return False
    if not isinstance(body[1], If):
        raise TextError('A rule that waits can\'t ask for a choice first. Say "you", "a player" or "each player".')
    moment, condition, steps = body[0].key, body[1].condition, body[1].body + body[2:]
    if any(act.verb is turns.watch_for for act in acts_in(steps)):
        raise TextError('Give each "When …" an item of its own.')
    text = draft.add_text(steps, section, item)
    if moment == AT_A_DRAW:
        draft.rules.restock = text
    else:
        hidden = peeks(condition) or reads(condition, r.CAN_ACT) or reads(condition, r.SCORE)
        of_numbers = not any(isinstance(it, Selector) for it in parts_of(condition)) and not hidden
        ends_play = any(act.verb is turns.cut_short for act in acts_in(steps))
        between_rounds = moment == r.ANY_TIME and (section == END or (of_numbers and not ends_play))
        draft.rules.watches.append(Watch(text, condition, moment, hidden, between_rounds))
    return True


def add_ending(draft: Draft, item: Item) -> None:
    body = draft.body_of(item.text, "rule_line", END)
    acts = acts_in(body)
    if add_watch(draft, body, item, END):
        if any(act.verb is numbers.score and act.key == UNSET for act in acts):
            raise TextError('Say what players score in an item of its own, as in "Each player scores …".')
    elif any(act.verb is numbers.score for act in acts) and all(act.verb in SCORING for act in acts):
        if reads(body, r.SCORE):
            raise TextError("A score can't be made of itself.")
        if any(isinstance(it, p.Modes | p.Repeat) for it in parts_of(body)):
            raise TextError('Say what players score with "for each", and with no choice in it.')
        draft.rules.scoring.append(draft.add_text(body, END, item))
    elif any(act.verb is numbers.score and act.key == UNSET for act in acts):
        raise TextError("Say what players score in an item of its own.")
    else:
        draft.rules.flow.append(Stage(r.RUN, draft.add_text(body, END, item)))


def settle_scores(draft: Draft) -> None:
    """With no rule for scoring, the score is whatever decides the winner."""
    rules, key = draft.rules, score_key(draft.words)
    winners = (act.actor for body in draft.bodies.get(END, []) for act in acts_in(body) if act.verb is turns.win)
    decider = next((who for who in winners if who.most is not None), Who())
    rules.lowest_wins = decider.fewest
    scored = tuple(rules.texts[text].script.program for text in rules.scoring)
    if not scored and decider.most is not None and not reads(decider.most, r.SCORE):
        act = Act(numbers.score, CAPTAINS if decider.test else Who(p.EACH_PLAYER), amount=decider.most)
        rules.scoring.append(draft.add_text((act,), END, Item(0, "")))
        scored = (rules.texts[-1].script.program,)
    elif not any(isinstance(it, Amount) and it.source == p.PLAYER_NUMBER and it.key == key for it in parts_of(scored)):
        rules.base_score = key if key == UNSET or rules.numbers[key].owner != r.SHARED or not rules.teams else UNSET
        count_scores_as(draft, key)
    else:
        count_scores_as(draft, key)
    for part in parts_of(scored):
        rules.scored_places |= part.places if isinstance(part, Selector) and part.secret else 0


def count_scores_as(draft: Draft, key: int) -> None:
    """Where a number called points is only part of the score, "the most points" means the whole score."""
    for stage in draft.rules.flow[draft.rules.finale : -1]:
        text = draft.rules.texts[stage.to]
        body = tuple(by_score(it, key) for it in text.script.program.abilities[0].body)
        text.script = script_of(body) if draft.rules.scoring else text.script


def as_a_watch(body: Body) -> Body:
    """At any time, "If …" and "Each player who …" mean "When …"."""
    first, mark = body[0] if body else None, Act(turns.watch_for, key=r.ANY_TIME)
    if isinstance(first, If) and not any(isinstance(it, p.Otherwise) for it in body):
        return mark, *body
    if isinstance(first, Act) and first.actor.test is not None:
        return mark, If(Condition(Amount(source=p.PLAYER_COUNT, who=first.actor)), body)
    return body


def by_score(statement: Statement, key: int) -> Statement:
    if not isinstance(statement, Act) or (most := statement.actor.most) is None:
        return statement
    is_points = most.source == p.PLAYER_NUMBER and most.key == key
    return (
        replace(statement, actor=replace(statement.actor, most=Amount(source=r.SCORE, who=most.who)))
        if is_points
        else statement
    )
