"""Which actions a player can take, with which cards and answers; and taking one."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from cardwright.effects import runner
from cardwright.effects.game import DECLINE
from cardwright.effects.program import UNSET
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card, position
from cardwright.rulebooks.play import secrets, shortcuts
from cardwright.rulebooks.play.board import FIRST_CHOICE
from cardwright.rulebooks.play.inferences import witness_gate, witness_pick
from cardwright.rulebooks.play.lookahead import answered, has_its_cards, leads_on, obstacle, suppose_picked
from cardwright.rulebooks.play.picking import (
    act_at,
    action_running,
    answers,
    applies,
    faces_allowed,
    is_narrowed,
    may_stop,
    suitable,
)
from cardwright.rulebooks.play.plans import ActionPlan, Plan
from cardwright.rulebooks.play.rules import BY_ITSELF, WITH_A_CARD, WITH_AN_ANSWER, Gate
from cardwright.rulebooks.play.sieves import holds_any
from cardwright.rulebooks.play.table import Table

# How many of an action's choices are tried, to see how it can end.
DEEPEST_TRIAL: Final = 3

# The moves that take an action.


def open_moves(table: Table, seat: int, actions: i64) -> list[int]:
    moves: list[int] = []
    actions &= ~table.spent
    for plan in table.plans.actions:
        if actions & plan.bit and not (plan.gates and closed_gate(table, plan, seat)):
            before = len(moves)
            add_moves(table, seat, plan, moves)
            if plan.outcomes:
                moves[before:] = [it for it in moves[before:] if ends_well(table, plan, seat, it)]
    return moves


def ends_well(table: Table, plan: ActionPlan, seat: int, move: int) -> bool:
    """Whether, on a copy, the move can lead to what the action says must hold afterwards."""
    if table.trial_depth == DEEPEST_TRIAL:
        return True
    trial = table.clone()
    assert isinstance(trial, Table)
    trial.trial_depth += 1
    if table.board.action_in(move) >= 0:
        trial.floor = len(trial.stack)
        take(trial, seat, move)
        trial.settle()
    else:
        trial.floor = len(trial.stack) - 1
        trial.play(seat, move)
    # The trump may have changed, and with it the plans.
    plan = trial.plans.actions[plan.number]
    if len(trial.stack) <= trial.floor:
        return all(it.holds(trial, trial.plans.bare_frames[seat], NO_SEAT) for it in plan.outcomes)
    frame = trial.running()
    if frame is None or action_running(trial, frame) is not plan:
        return True
    return any(ends_well(trial, plan, seat, it) for it in trial.choices(frame))


def add_moves(table: Table, seat: int, plan: ActionPlan, moves: list[int]) -> None:
    action, first = plan.action, plan.first_move
    if action.place != UNSET:
        add_faces(table, plan, seat, moves)
        return
    if action.opens == BY_ITSELF and not action.checks:
        moves.append(first)
        return
    frame = table.text_frame(action.text, seat)
    if action.opens == WITH_A_CARD:
        for card in pickable(table, frame, plan):
            move = first + table.choice(card, frame) - FIRST_CHOICE
            if position(moves, move) < 0:
                moves.append(move)
    elif action.opens == WITH_AN_ANSWER:
        for answer in answerable(table, frame, plan):
            moves.append(first + answer)
    elif obstacle(table, plan, frame, 0, NONE, NONE) == UNSET:
        moves.append(first)
    table.recycle(frame)


def add_faces(table: Table, plan: ActionPlan, seat: int, moves: list[int]) -> None:
    """As `pickable`, for the usual action, whose card is any of some faces in one place."""
    cards, frame = table.cards_in(plan.action.place, seat), table.plans.bare_frames[seat]
    if not cards:
        return
    allowed = plan.steps[0].sieve.faces(table, frame)
    for narrowing in plan.narrowings:
        if narrowing.step == 0 and applies(table, narrowing, frame):
            narrowed = allowed & faces_allowed(table, narrowing, frame)
            if not narrowing.restriction.if_able or holds_any(table, cards, narrowed):
                allowed = narrowed
    if len(plan.action.checks) > 1 and holds_any(table, cards, allowed):
        allowed = faces_leading_on(table, plan, seat, cards, allowed)
    add_each_face(table, cards, allowed, plan.first_move, moves)


def faces_leading_on(table: Table, plan: ActionPlan, seat: int, cards: list[Card], untried: int) -> int:
    probe, faces = table.text_frame(plan.action.text, seat), 0
    act, only_picks = act_at(table, probe), plan.steps[0].only_picks
    for card in cards:
        bit = 1 << table.face[card] & untried
        if bit:
            untried ^= bit
            suppose_picked(table, probe, act, card)
            faces |= bit if obstacle(table, plan, probe, 1, NONE if only_picks else [card], NONE) == UNSET else 0
    table.recycle(probe)
    return faces


def add_each_face(table: Table, cards: list[Card], allowed: int, first: i64, moves: list[int]) -> None:
    faces = table.face
    card: i64
    for card in cards:
        face = faces[card]
        if allowed >> face & 1:
            allowed ^= 1 << face
            moves.append(first + face)


def closed_gate(table: Table, plan: ActionPlan, seat: int) -> Gate | None:
    frame = table.plans.bare_frames[seat]
    for at, gate in enumerate(plan.gates):
        if not gate.holds(table, frame, NO_SEAT):
            return plan.action.gates[at]
    return None


# What a waiting step may be given.


def pickable(table: Table, frame: Frame, action: ActionPlan | None) -> list[Card]:
    cards = suitable(table, frame, action)
    if action is None or frame.picks or position(action.action.checks, frame.step) < 0:
        return cards
    if not has_its_cards(table, frame, act_at(table, frame), len(cards), NONE):
        return NONE
    return [card for card in cards if leads_on(table, action, frame, card)]


def card_moves(table: Table, frame: Frame, plan: Plan) -> list[int]:
    action, moves = action_running(table, frame), list[int]()
    if plan.by_one_face and not is_narrowed(action, frame.step) and not has_checks_after(action, frame.step):
        add_each_face(table, plan.sieve.pool(table, frame), plan.sieve.faces(table, frame), FIRST_CHOICE, moves)
        return moves or [DECLINE]
    for card in pickable(table, frame, action) or suitable(table, frame, action):
        move = FIRST_CHOICE + table.face[card] if plan.by_face else table.choice(card, frame)
        if position(moves, move) < 0:
            moves.append(move)
    if not moves or may_stop(table, frame):
        moves.append(DECLINE)
    return moves


def has_checks_after(action: ActionPlan | None, step: int) -> bool:
    return action is not None and 0 <= position(action.action.checks, step) < len(action.action.checks) - 1


def answerable(table: Table, frame: Frame, action: ActionPlan | None) -> list[int]:
    found = answers(table, frame)
    if action is None or not has_checks_after(action, frame.step):
        return found
    after = position(action.action.checks, frame.step) + 1
    return [it for it in found if obstacle(table, action, answered(table, frame, it), after, NONE, NONE) == UNSET]


# Taking one.


def take(table: Table, seat: int, move: int) -> None:
    number = table.board.action_in(move)
    plan = table.plans.actions[number]
    action, which = plan.action, move - plan.first_move
    frame = table.text_frame(action.text, seat)
    table.set_latest_action(seat, number + 1)
    if action.once_a_turn:
        table.spent |= plan.bit
    if action.peeks:
        for gate in action.gates:
            witness_gate(table, gate, frame)
    table.stack.append(frame)
    if action.opens == WITH_A_CARD:
        pick(table, frame, plan, FIRST_CHOICE + which)
        return
    if table.events is not None:
        table.tell("action", "{seat} chose to {word}.", seat, word=action.name.lower())
    if action.opens == WITH_AN_ANSWER:
        shortcuts.answer(table, frame, plan.steps[0], which)


def card_for(table: Table, frame: Frame, plan: Plan, move: int) -> Card:
    if not plan.by_face:
        return runner.chosen_by(table, frame, move)
    faces = table.face
    wanted: i64 = move - FIRST_CHOICE
    card: i64
    for card in plan.sieve.pool(table, frame):
        face: i64 = faces[card]
        if face == wanted and position(frame.picks, card) < 0:
            return card
    return NO_CARD


def pick(table: Table, frame: Frame, action: ActionPlan | None, move: int) -> None:
    plan = table.plan_of(frame)
    card = card_for(table, frame, plan, move)
    if not frame.picks:
        if plan.face_down:
            if secrets.mix_if_tracked(table, table.where[card], frame.seat):
                frame.offered = NONE
                card = card_for(table, frame, plan, move)
        elif action is not None and action.has_if_able and action.action.peeks and plan.by_face:
            witness_pick(table, action, frame, card)
    frame.picks, frame.accepted = [*frame.picks, card] if frame.picks else [card], True
    frame.taken += 1
