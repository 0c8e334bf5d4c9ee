"""Which actions a player can take, with which cards, and what taking one shows of their hand."""

from __future__ import annotations

from typing import Final

from cardwright.effects import runner, targets
from cardwright.effects.game import DECLINE
from cardwright.effects.groups import additions, is_whole
from cardwright.effects.program import ACTOR, ALL, ALL_BUT, CHOSEN, UNSET, UP_TO, Act, Selector
from cardwright.effects.queries import count_of, describes, holds, measure, select
from cardwright.effects.script import IF, is_chosen
from cardwright.effects.tasks import NONE, Frame
from cardwright.effects.verbs import choices, numbers
from cardwright.engine.events import VERDICT
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card, position
from cardwright.rulebooks.play import secrets
from cardwright.rulebooks.play.board import FIRST_CHOICE
from cardwright.rulebooks.play.rules import BY_ITSELF, CAN_ACT, WITH_A_CARD, WITH_AN_ANSWER, Action, Gate, Restriction
from cardwright.rulebooks.play.table import LOOKING_AHEAD, Table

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


def act_at(table: Table, frame: Frame) -> Act:
    act = table.step_of(frame).act
    assert act is not None
    return act


def closed_gate(table: Table, action: Action, seat: int) -> Gate | None:
    for gate in action.gates:
        if not gate.test.holds(table, table.board.bare_frames[seat], NO_SEAT):
            return gate
    return None


def action_running(table: Table, frame: Frame) -> Action | None:
    return table.board.action_of[frame.face]


# What a waiting step may be given.


def applies(table: Table, restriction: Restriction, frame: Frame) -> bool:
    return restriction.gate is None or restriction.gate.holds(table, frame, frame.player)


def faces_allowed(table: Table, restriction: Restriction, frame: Frame) -> int:
    faces = secrets.faces_meant(table, restriction.cards, frame)
    return table.faces.every_face & ~faces if restriction.barred else faces


def restricted(table: Table, restriction: Restriction, frame: Frame, cards: list[Card]) -> list[Card]:
    if restriction.step != frame.step or frame.target != 0 or not applies(table, restriction, frame):
        return cards
    # A card that the chooser can't see is taken as it comes.
    kept = [
        card
        for card in cards
        if not table.knows(frame.seat, card) or describes(table, restriction.cards, card, frame) != restriction.barred
    ]
    return cards if restriction.if_able and not kept else kept


def suitable(table: Table, frame: Frame, action: Action | None) -> list[Card]:
    """The cards that a step could pick next, whatever comes after it."""
    act = act_at(table, frame)
    plan, selector = table.plan_of(frame), act.targets[frame.target]
    if plan.by_face:
        faces, there = secrets.faces_meant(table, selector, frame), table.cards_in(plan.places[0], frame.seat)
        cards = [card for card in there if faces >> table.face[card] & 1 and position(frame.picks, card) < 0]
    else:
        cards = targets.candidates(table, frame, act)
    group = selector.group
    if action is not None:
        for restriction in action.restrictions:
            cards = restricted(table, restriction, frame, cards)
    if group is None:
        return cards
    count = count_of(table, selector, frame) if selector.how == CHOSEN else UNSET
    return additions(table, group, measure(table, group.size, frame), latest_picks(frame), cards, count)


def latest_picks(frame: Frame) -> list[Card]:
    return frame.picks[len(frame.picks) - frame.taken :]


def pickable(table: Table, frame: Frame, action: Action | None) -> list[Card]:
    cards = suitable(table, frame, action)
    if action is None or position(action.checks, frame.step) < 0:
        return cards
    if frame.picks:
        return cards
    if not has_its_cards(table, frame, act_at(table, frame), len(cards), NONE):
        return NONE
    return [card for card in cards if leads_on(table, action, frame, card)]


def may_stop(table: Table, frame: Frame) -> bool:
    """Whether the cards picked so far will do."""
    act = act_at(table, frame)
    selector = act.targets[frame.target]
    if act.optional and not frame.accepted:
        return True
    group = selector.group
    if selector.how != UP_TO or group is None:
        return selector.how == UP_TO
    return is_whole(table, group, measure(table, group.size, frame), latest_picks(frame))


def has_its_sum(table: Table, frame: Frame) -> bool:
    """Whether cards that had to add up to something now do."""
    act = act_at(table, frame)
    group = act.targets[frame.target].group if frame.target < len(act.targets) else None
    return group is not None and group.total != UNSET and frame.taken > 0 and may_stop(table, frame)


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


def answers(table: Table, frame: Frame) -> list[int]:
    """A word may have to be that of a card somewhere, as in "name a rank in your hand"."""
    act = act_at(table, frame)
    if act.verb is not choices.name:
        return runner.answers_open(table, frame, act)
    if act.amount.cards is None:
        return list(range(len(table.plan_of(frame).words)))
    words, held = table.plan_of(frame).words, select(table, act.amount.cards, frame)
    faces = 0
    for card in held:
        if table.knows(frame.seat, card):
            faces |= 1 << table.face[card]
    return [at for at, word in enumerate(words) if table.faces.named(word) & faces]


def answerable(table: Table, frame: Frame, action: Action | None) -> list[int]:
    found = answers(table, frame)
    at = -1 if action is None else position(action.checks, frame.step)
    if action is None or at < 0 or at + 1 == len(action.checks):
        return found
    return [it for it in found if obstacle(table, action, answered(table, frame, it), at + 1, NONE, NONE) == UNSET]


# Looking ahead: an action is offered only if its choices can be made and what it says to pay can be paid.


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


def witness_pick(table: Table, action: Action, frame: Frame, card: Card) -> None:
    """To break a rule that says "if you can" is to have no card that keeps it."""
    selector = act_at(table, frame).targets[0]
    if not any(it.if_able for it in action.restrictions) or not table.plan_of(frame).by_face:
        return
    allowed = secrets.faces_meant(table, selector, frame)
    for restriction in action.restrictions:
        if restriction.step == frame.step and applies(table, restriction, frame):
            if not restriction.is_open:
                return
            narrowed = allowed & faces_allowed(table, restriction, frame)
            if narrowed >> table.face[card] & 1:
                allowed = narrowed
            elif restriction.if_able and act_at(table, frame).place != UNSET:
                table.rule_out(table.zones[table.where[card]], narrowed)


def witness_gate(table: Table, gate: Gate, frame: Frame) -> None:
    condition = gate.test.condition
    if condition.amount.source == CAN_ACT and condition.negated and condition.amount.who.kind == ACTOR:
        witness_none(table, frame.seat, condition.amount.key)
    else:
        secrets.witness_condition(table, condition, frame)


def witness_none(table: Table, seat: int, actions: int) -> None:
    """A player has shown that they can take none of these."""
    for number, action in enumerate(table.rules.actions):
        if actions >> number & 1 and action.peeks:
            table.tell(VERDICT, "")
            if (
                action.place != UNSET
                and len(action.checks) == 1
                and not (action.gates or action.outcomes or action.once_a_turn)
            ):
                rule_out_all_for(table, action, table.text_frame(action.text, seat))


def rule_out_all_for(table: Table, action: Action, frame: Frame) -> None:
    selector = act_at(table, frame).targets[0]
    allowed = secrets.faces_meant(table, selector, frame)
    for restriction in action.restrictions:
        if restriction.step == 0 and not restriction.if_able:
            if not restriction.is_open:
                return
            if applies(table, restriction, frame):
                allowed &= faces_allowed(table, restriction, frame)
    if secrets.is_open(selector):
        table.rule_out(table.cards_in(action.place, frame.seat), allowed)
