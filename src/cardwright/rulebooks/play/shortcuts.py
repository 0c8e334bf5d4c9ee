"""Quicker ways through the commonest steps of a text. Each comes to just what the core's runner would do."""

from __future__ import annotations

from cardwright.effects import runner
from cardwright.effects.control import branch, next_step, show_it
from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import ACTOR, ALL, CHOSEN, IN_PLACES, IT, ONE, TOP, UNSET, Act, Selector
from cardwright.effects.queries import seat_meant
from cardwright.effects.script import END, IF, MODES, Step
from cardwright.effects.tasks import NONE, Frame
from cardwright.effects.verbs import choices, moving, numbers
from cardwright.engine.zones import EVERYONE, NO_CARD, NO_SEAT
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.gauges import Test, gauge_for
from cardwright.rulebooks.play.rules import (
    BRANCHING,
    BY_THE_CORE,
    DRAWING,
    ENDING,
    GAINING,
    LOSING,
    LOWERING,
    RAISING,
    SEEN_BY_NONE,
    SETTING,
    TESTING,
    WITH_ALL,
    WITH_IT,
    WITH_NO_CARDS,
    WITH_ONE_CHOSEN,
    WITH_THE_TOP,
    Plan,
)
from cardwright.rulebooks.play.secrets import goes_by_face
from cardwright.rulebooks.play.table import Table
from cardwright.rulebooks.play.verbs import numbers as own_numbers

ON_THE_SPOT = {
    moving.draw: DRAWING,
    numbers.gain: GAINING,
    numbers.lose: LOSING,
    own_numbers.raise_number: RAISING,
    own_numbers.score: RAISING,
    own_numbers.lower_number: LOWERING,
    own_numbers.set_to: SETTING,
}


def plan_for(board: Board, step: Step) -> Plan:
    act = step.act
    if act is None:
        way = ENDING if step.op == END else TESTING if step.op == IF else BY_THE_CORE if step.op == MODES else BRANCHING
        return Plan(step, way, gauge_for(ONE), None if step.condition is None else Test(step.condition))
    plan = Plan(step, BY_THE_CORE, gauge_for(act.amount))
    if act.verb.question is not None:
        plan.answers = [board.answers[word] for word in act.verb.question.words(board, act)]
        plan.words = list(board.nameable(act).values()) if act.verb is choices.name else []
    if len(act.targets) == 1:
        places = act.targets[0].places
        plan.places = [place for place in range(places.bit_length()) if places >> place & 1]
        plan.by_face = is_by_face(board, act, plan.places)
    is_hidden = act.place != UNSET and board.audiences[board.places[act.place].zone] != EVERYONE
    plan.face_down = is_hidden or "together" in act.verb.flags
    if not (act.optional or act.verb.question is not None or len(act.targets) > 1):
        plan.way = way_for(act, plan)
    return plan


def is_by_face(board: Board, act: Act, places: list[int]) -> bool:
    cards = act.targets[0]
    if len(places) != 1 or places[0] == IN_PLAY or act.whole or act.verb.takes:
        return False
    area = board.rules.areas[places[0]]
    is_in_sight = area is not None and area.seen != SEEN_BY_NONE
    return is_in_sight and cards.pool == IN_PLACES and cards.whose is None and goes_by_face(cards)


def way_for(act: Act, plan: Plan) -> int:
    if not act.targets:
        is_alone = act.who.kind == ACTOR and not (act.names or act.shows or act.counts)
        if is_alone and act.verb in ON_THE_SPOT and (not act.whole or act.verb is numbers.lose):
            return ON_THE_SPOT[act.verb]
        return BY_THE_CORE if act.whole else WITH_NO_CARDS
    cards = act.targets[0]
    if act.whole or cards != Selector(cards.pool, cards.how, places=cards.places):
        return BY_THE_CORE
    if cards.how == CHOSEN:
        return WITH_ONE_CHOSEN if plan.by_face else BY_THE_CORE
    if cards.how != ALL or (cards.pool != IT and IN_PLAY in plan.places):
        return BY_THE_CORE
    if cards.pool == TOP and len(plan.places) == 1:
        return WITH_THE_TOP
    return WITH_IT if cards.pool == IT else WITH_ALL if cards.pool == IN_PLACES else BY_THE_CORE


def advance(table: Table, frame: Frame, most: int) -> bool:
    """As the runner's, but it goes on while the frame is on top, until the turn has had `most` steps."""
    plans, height = table.board.plans[frame.face], len(table.stack)
    while True:
        plan = plans[frame.step]
        way, step = plan.way, plan.step
        if way == BY_THE_CORE or (way == WITH_IT and not is_in_reach(table, frame, step)):
            return runner.advance(table, frame)
        frame.seat = frame.you
        if step.tests_it:
            show_it(table, frame)
        if step.peeks:
            table.witness(step, frame)
        if way == ENDING:
            table.stack.pop()
            return True
        if way <= BRANCHING:
            follow(table, frame, plan)
            continue
        if step.who.kind != ACTOR:
            frame.seat = seat_meant(table, step.who.kind, frame)
        if frame.seat == NO_SEAT:
            frame.done = False
            frame.step += 1
            continue
        if way >= DRAWING:
            do_on_the_spot(table, frame, plan)
        elif not do_with_its_cards(table, frame, plan):
            return False
        if len(table.stack) != height or table.over or table.steps_this_turn >= most:
            return True
        table.steps_this_turn += 1


def is_in_reach(table: Table, frame: Frame, step: Step) -> bool:
    if frame.it == NO_CARD or step.act is None or table.modified:
        return False
    places = step.act.targets[0].places
    return places == 0 or places >> table.board.place_of[table.where[frame.it]] & 1 == 1


def follow(table: Table, frame: Frame, plan: Plan) -> None:
    step, test = plan.step, plan.test
    if test is None:
        branch(table, frame, step)
    elif test.holds(table, frame, frame.player):
        frame.held |= 1 << step.depth
        frame.step += 1
    else:
        frame.held &= -1 if step.chained else ~(1 << step.depth)
        frame.step = step.jump


def do_with_its_cards(table: Table, frame: Frame, plan: Plan) -> bool:
    """False if one must be chosen first."""
    way = plan.way
    if way == WITH_IT:
        frame.picks = [frame.it]
    elif way == WITH_ALL:
        frame.picks = NONE
        for place in plan.places:
            frame.picks = frame.picks + table.cards_in(place, frame.seat)
    elif way != WITH_NO_CARDS and not frame.picks and frame.target == 0:
        cards = table.cards_in(plan.places[0], frame.seat)
        if cards and way == WITH_ONE_CHOSEN:
            return False
        frame.picks = [cards[-1]] if cards else NONE
    runner.perform(table, frame, plan.step, UNSET)
    return True


def do_on_the_spot(table: Table, frame: Frame, plan: Plan) -> None:
    act, way, seat = plan.step.act, plan.way, frame.seat
    assert act is not None
    amount = plan.gauge.of(table, frame, frame.player)
    next_step(frame)
    if way == DRAWING:
        frame.done = table.draw(seat, amount)
    elif way == GAINING:
        frame.done = table.gain(act.key, seat, amount, frame.card) > 0
    elif way == SETTING:
        table.become(act.key, seat, amount, frame.card)
        frame.done = True
    elif way != LOSING:
        table.change(act.key, seat, amount if way == RAISING else -amount, frame.card)
        frame.done = amount != 0
    elif act.whole and table.number(act.key, seat) < amount:
        frame.done = False
        return
    else:
        frame.done = table.lose(act.key, seat, amount, frame.card) > 0 or act.whole
    table.unchecked = True
