"""Looking ahead: an action is offered only if its choices can be made and what it says to pay can be paid."""

from __future__ import annotations

from cardwright.effects import runner
from cardwright.effects.program import ALL, ALL_BUT, UNSET, UP_TO, Act, Selector
from cardwright.effects.queries import count_of, holds, measure, select
from cardwright.effects.script import IF, is_chosen
from cardwright.effects.tasks import NONE, Frame
from cardwright.effects.verbs import choices, numbers
from cardwright.engine.zones import NO_CARD, Card, position
from cardwright.rulebooks.play.picking import act_at, answers, suitable
from cardwright.rulebooks.play.rules import Action
from cardwright.rulebooks.play.table import LOOKING_AHEAD, Table


def leads_on(table: Table, action: Action, frame: Frame, card: Card) -> bool:
    return obstacle_after(table, action, frame, card) == UNSET


def obstacle_after(table: Table, action: Action, frame: Frame, card: Card) -> int:
    return first_obstacle(table, action, frame, [card], NONE, NONE)


def picked(table: Table, frame: Frame, act: Act, card: Card) -> Frame:
    probe = frame.copy()
    probe.situation = LOOKING_AHEAD
    if act.names:
        probe.it = card if table.knows(frame.seat, card) else NO_CARD
        probe.them = NONE
    probe.many = 1 if act.counts else probe.many
    return probe


def answered(table: Table, frame: Frame, answer: int) -> Frame:
    probe, act = frame.copy(), act_at(table, frame)
    if act.verb is choices.choose_player:
        probe.player = answer
    elif act.verb is choices.name:
        probe.word = table.plan_of(frame).words[answer]
    else:
        probe.many = act.key + answer
    return probe


def obstacle(table: Table, action: Action, frame: Frame, start: int, gone: list[Card], paid: list[int]) -> int:
    """The first step that couldn't be done, or UNSET. It uses the frame up.

    `gone` has the cards that earlier steps would have taken, and `paid` what they would have cost, by number.
    """
    for at in range(start, len(action.checks)):
        frame.step, frame.picks, frame.target, frame.taken, frame.wanted = action.checks[at], NONE, 0, 0, UNSET
        step = table.step_of(frame)
        act = step.act
        if act is None:
            if step.op == IF and step.condition is not None and holds(table, step.condition, frame):
                return frame.step
        elif act.verb is numbers.lose or act.verb is numbers.gain:
            amount = max(0, measure(table, act.amount, frame))
            before = paid[act.key] if paid else 0
            if act.whole and before + amount > table.number(act.key, frame.seat):
                return frame.step
            if at + 1 < len(action.checks):
                paid = paid.copy() if paid else [0] * len(table.book.numbers)
                paid[act.key] += amount if act.verb is numbers.lose else -amount
        elif act.verb.question is not None:
            found = frame.step
            for answer in answers(table, frame):
                found = obstacle(table, action, answered(table, frame, answer), at + 1, gone, paid)
                if found == UNSET:
                    break
            return found
        elif step.chooses:
            cards = [card for card in suitable(table, frame, action) if position(gone, card) < 0]
            if not has_its_cards(table, frame, act, len(cards), gone):
                return frame.step
            if cards:
                return first_obstacle(table, action, frame, cards, gone, paid)
        elif not runner.is_payable(table, frame, act):
            return frame.step
    return UNSET


def first_obstacle(
    table: Table, action: Action, frame: Frame, cards: list[Card], gone: list[Card], paid: list[int]
) -> int:
    """UNSET if to choose any of the cards leads on."""
    act, at, found = act_at(table, frame), position(action.checks, frame.step) + 1, UNSET
    for card in cards if at < len(action.checks) else NONE:
        taken = gone if act.verb is choices.choose else [*gone, card]
        found = obstacle(table, action, picked(table, frame, act, card), at, taken, paid)
        if found == UNSET:
            break
    return found


def has_its_cards(table: Table, frame: Frame, act: Act, first: int, gone: list[Card]) -> bool:
    """`first` is how many cards there are for the first of its choices."""
    for at, selector in enumerate(act.targets):
        there = first if at == 0 else len([it for it in select(table, selector, frame) if position(gone, it) < 0])
        if there < cards_needed(table, selector, frame) and (is_chosen(selector) or act.verb.takes > 0):
            return False
    return True


def cards_needed(table: Table, selector: Selector, frame: Frame) -> int:
    if selector.group is not None or selector.how == ALL:
        return 1
    return 0 if selector.how == UP_TO or selector.how == ALL_BUT else count_of(table, selector, frame)
