"""Looking ahead: an action is offered only if its choices can be made and what it says to pay can be paid."""

from __future__ import annotations

from cardwright.effects import runner
from cardwright.effects.program import ALL, ALL_BUT, UNSET, UP_TO, Act, Selector
from cardwright.effects.queries import count_of, select
from cardwright.effects.script import is_chosen
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.zones import NO_CARD, Card, position
from cardwright.rulebooks.play.picking import act_at, answers, has_an_answer, is_narrowed, suitable
from cardwright.rulebooks.play.plans import ActionPlan, Plan
from cardwright.rulebooks.play.table import LOOKING_AHEAD, Table


def leads_on(table: Table, action: ActionPlan, frame: Frame, card: Card) -> bool:
    return obstacle_after(table, action, frame, card) == UNSET


def obstacle_after(table: Table, action: ActionPlan, frame: Frame, card: Card) -> int:
    return first_obstacle(table, action, frame, [card], NONE, NONE)


def suppose_picked(table: Table, probe: Frame, act: Act, card: Card) -> None:
    probe.situation = LOOKING_AHEAD
    if act.names:
        probe.it = card if table.knows(probe.seat, card) else NO_CARD
        probe.them = NONE
    if act.counts:
        probe.many = 1


def answered(table: Table, frame: Frame, answer: int) -> Frame:
    probe, plan = frame.copy(), table.plan_of(frame)
    if plan.asks_a_player:
        probe.player = answer
    elif plan.asks_a_word:
        probe.word = plan.words[answer]
    else:
        probe.many = act_at(table, frame).key + answer
    return probe


def obstacle(table: Table, action: ActionPlan, frame: Frame, start: int, gone: list[Card], paid: list[int]) -> int:
    """The first step that couldn't be done, or UNSET. It leaves the frame at that step.

    `gone` has the cards that earlier steps would have taken, and `paid` what they would have cost, by number.
    """
    checks = action.action.checks
    for at in range(start, len(checks)):
        frame.step, frame.picks, frame.target, frame.taken, frame.wanted = checks[at], NONE, 0, 0, UNSET
        plan, is_last = action.steps[frame.step], at + 1 == len(checks)
        act, test = plan.act, plan.test
        if act is None:
            if test is not None and test.holds(table, frame, frame.player):
                return frame.step
        elif plan.sign:
            amount = max(0, plan.gauge.of(table, frame, frame.player))
            before = paid[act.key] if paid else 0
            if act.whole and before + amount > table.number(act.key, frame.seat):
                return frame.step
            if not is_last:
                paid = paid.copy() if paid else [0] * len(table.book.numbers)
                paid[act.key] -= plan.sign * amount
        elif act.verb.question is not None:
            if is_last:
                return UNSET if has_an_answer(table, frame, plan) else frame.step
            found = frame.step
            for answer in answers(table, frame):
                found = obstacle(table, action, answered(table, frame, answer), at + 1, gone, paid)
                if found == UNSET:
                    break
            return found
        elif is_last and plan.by_one_face and not is_narrowed(action, frame.step):
            return UNSET if has_a_card_left(table, frame, plan, gone) else frame.step
        elif plan.step.chooses:
            cards = [card for card in suitable(table, frame, action) if position(gone, card) < 0]
            if not has_its_cards(table, frame, act, len(cards), gone):
                return frame.step
            if cards:
                return first_obstacle(table, action, frame, cards, gone, paid)
        elif not runner.is_payable(table, frame, act):
            return frame.step
    return UNSET


def has_a_card_left(table: Table, frame: Frame, plan: Plan, gone: list[Card]) -> bool:
    faces = plan.sieve.faces(table, frame)
    return any(faces >> table.face[card] & 1 and position(gone, card) < 0 for card in plan.sieve.pool(table, frame))


def first_obstacle(
    table: Table, action: ActionPlan, frame: Frame, cards: list[Card], gone: list[Card], paid: list[int]
) -> int:
    """UNSET if to choose any of the cards leads on."""
    checks = action.action.checks
    at, found = position(checks, frame.step) + 1, UNSET
    if at == len(checks):
        return UNSET
    act, only_picks, probe = act_at(table, frame), action.steps[frame.step].only_picks, frame.copy()
    for card in cards:
        suppose_picked(table, probe, act, card)
        found = obstacle(table, action, probe, at, gone if only_picks else [*gone, card], paid)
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
