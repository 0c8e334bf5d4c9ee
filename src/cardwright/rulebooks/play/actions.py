"""Which actions a player can take, with which cards and answers; and taking one."""

from __future__ import annotations

from typing import Final

from cardwright.effects import runner
from cardwright.effects.game import DECLINE
from cardwright.effects.program import UNSET
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card, position
from cardwright.rulebooks.play import secrets
from cardwright.rulebooks.play.board import FIRST_CHOICE
from cardwright.rulebooks.play.inferences import witness_gate, witness_pick
from cardwright.rulebooks.play.lookahead import answered, has_its_cards, leads_on, obstacle
from cardwright.rulebooks.play.picking import (
    act_at,
    action_running,
    answers,
    applies,
    faces_allowed,
    may_stop,
    suitable,
)
from cardwright.rulebooks.play.rules import BY_ITSELF, WITH_A_CARD, WITH_AN_ANSWER, Action, Gate
from cardwright.rulebooks.play.table import Table

# How many of an action's choices are tried, to see how it can end.
DEEPEST_TRIAL: Final = 3

# The moves that take an action.


def open_moves(table: Table, seat: int, actions: int) -> list[int]:
    moves: list[int] = []
    for number in range(len(table.rules.actions)):
        if actions >> number & 1:
            action, before = table.rules.actions[number], len(moves)
            add_moves(table, seat, number, moves)
            if action.outcomes:
                moves[before:] = [it for it in moves[before:] if ends_well(table, action, seat, it)]
    return moves


def ends_well(table: Table, action: Action, seat: int, move: int) -> bool:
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
    if len(trial.stack) <= trial.floor:
        return all(it.test.holds(trial, trial.board.bare_frames[seat], NO_SEAT) for it in action.outcomes)
    frame = trial.running()
    if frame is None or action_running(trial, frame) is not action:
        return True
    return any(ends_well(trial, action, seat, it) for it in trial.choices(frame))


def add_moves(table: Table, seat: int, number: int, moves: list[int]) -> None:
    action, first = table.rules.actions[number], table.board.action_moves[number]
    if table.spent >> number & 1 or (action.gates and closed_gate(table, action, seat) is not None):
        return
    if action.place != UNSET:
        add_faces(table, action, seat, first, moves)
        return
    if action.opens == BY_ITSELF and not action.checks:
        moves.append(first)
        return
    frame = table.text_frame(action.text, seat)
    if action.opens == WITH_A_CARD:
        for card in pickable(table, frame, action):
            move = first + table.choice(card, frame) - FIRST_CHOICE
            if position(moves, move) < 0:
                moves.append(move)
    elif action.opens == WITH_AN_ANSWER:
        moves += [first + answer for answer in answerable(table, frame, action)]
    elif obstacle(table, action, frame, 0, NONE, NONE) == UNSET:
        moves.append(first)


def add_faces(table: Table, action: Action, seat: int, first: int, moves: list[int]) -> None:
    """As `pickable`, for the usual action, whose card is any of some faces in one place."""
    cards, faces, frame = table.cards_in(action.place, seat), table.face, table.board.bare_frames[seat]
    if not cards:
        return
    allowed = secrets.faces_meant(table, action.cards, frame)
    for restriction in action.restrictions:
        if restriction.step == 0 and applies(table, restriction, frame):
            narrowed = allowed & faces_allowed(table, restriction, frame)
            if not restriction.if_able or holds_any(table, cards, narrowed):
                allowed = narrowed
    for card in cards:
        face = faces[card]
        if allowed >> face & 1:
            allowed ^= 1 << face
            if len(action.checks) == 1 or leads_on(table, action, table.text_frame(action.text, seat), card):
                moves.append(first + face)


def holds_any(table: Table, cards: list[Card], faces: int) -> bool:
    for card in cards:  # noqa: SIM110
        if faces >> table.face[card] & 1:
            return True
    return False


def closed_gate(table: Table, action: Action, seat: int) -> Gate | None:
    for gate in action.gates:
        if not gate.test.holds(table, table.board.bare_frames[seat], NO_SEAT):
            return gate
    return None


# What a waiting step may be given.


def pickable(table: Table, frame: Frame, action: Action | None) -> list[Card]:
    cards = suitable(table, frame, action)
    if action is None or position(action.checks, frame.step) < 0:
        return cards
    if frame.picks:
        return cards
    if not has_its_cards(table, frame, act_at(table, frame), len(cards), NONE):
        return NONE
    return [card for card in cards if leads_on(table, action, frame, card)]


def card_moves(table: Table, frame: Frame) -> list[int]:
    action, moves = action_running(table, frame), list[int]()
    by_face = table.plan_of(frame).by_face
    for card in pickable(table, frame, action) or suitable(table, frame, action):
        move = FIRST_CHOICE + table.face[card] if by_face else table.choice(card, frame)
        if position(moves, move) < 0:
            moves.append(move)
    if not moves or may_stop(table, frame):
        moves.append(DECLINE)
    return moves


def answerable(table: Table, frame: Frame, action: Action | None) -> list[int]:
    found = answers(table, frame)
    at = -1 if action is None else position(action.checks, frame.step)
    if action is None or at < 0 or at + 1 == len(action.checks):
        return found
    return [it for it in found if obstacle(table, action, answered(table, frame, it), at + 1, NONE, NONE) == UNSET]


# Taking one.


def take(table: Table, seat: int, move: int) -> None:
    number = table.board.action_in(move)
    action, which = table.rules.actions[number], move - table.board.action_moves[number]
    frame = table.text_frame(action.text, seat)
    table.set_latest_action(seat, number + 1)
    if action.once_a_turn:
        table.spent |= 1 << number
    if action.peeks:
        for gate in action.gates:
            witness_gate(table, gate, frame)
    table.stack.append(frame)
    if action.opens == WITH_A_CARD:
        pick(table, frame, action, FIRST_CHOICE + which)
        return
    table.tell("action", "{seat} chose to {word}.", seat, word=action.name.lower())
    if action.opens == WITH_AN_ANSWER:
        runner.perform(table, frame, table.step_of(frame), which)


def card_for(table: Table, frame: Frame, move: int) -> Card:
    plan = table.plan_of(frame)
    if not plan.by_face:
        return runner.chosen_by(table, frame, move)
    faces = table.face
    for card in table.cards_in(plan.places[0], frame.seat):
        if faces[card] == move - FIRST_CHOICE and position(frame.picks, card) < 0:
            return card
    return NO_CARD


def pick(table: Table, frame: Frame, action: Action | None, move: int) -> None:
    card = card_for(table, frame, move)
    if not frame.picks:
        if table.plan_of(frame).face_down:
            if secrets.mix_if_tracked(table, table.where[card], frame.seat):
                frame.offered = NONE
                card = card_for(table, frame, move)
        elif action is not None and action.restrictions and action.peeks:
            witness_pick(table, action, frame, card)
    frame.picks, frame.accepted = [*frame.picks, card], True
    frame.taken += 1
