"""Quicker ways through the commonest steps of a text. Each comes to just what the core's runner would do."""

from __future__ import annotations

from cardwright.effects import runner
from cardwright.effects.control import branch, next_step, show_it
from cardwright.effects.game import IN_PLAY
from cardwright.effects.program import (
    ACTOR,
    ALL,
    CHOSEN,
    EACH_PLAYER,
    IN_PLACES,
    IT,
    ITS_OWNER,
    ONE,
    TOP,
    UNSET,
    Act,
    Selector,
    Who,
)
from cardwright.effects.queries import seat_meant, seats_meant
from cardwright.effects.script import END, FOR_PLAYERS, IF, MODES, Step, is_plural
from cardwright.effects.tasks import NONE, Frame
from cardwright.effects.verbs import choices, moving, numbers
from cardwright.engine.zones import EVERYONE, NO_CARD, NO_SEAT, Card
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
    WITH_A_PLAYER,
    WITH_A_WORD,
    WITH_ALL,
    WITH_IT,
    WITH_NO_CARDS,
    WITH_ONE_CHOSEN,
    WITH_THE_TOP,
    Plan,
)
from cardwright.rulebooks.play.secrets import goes_by_face
from cardwright.rulebooks.play.table import Table
from cardwright.rulebooks.play.verbs import cards as own_cards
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
ASKING = {choices.choose_player: WITH_A_PLAYER, choices.name: WITH_A_WORD}


def plan_for(board: Board, step: Step) -> Plan:
    plan = plain_plan(board, step)
    plan.actor, plan.is_telling = step.who.kind, step.tests_it or step.peeks
    return plan


def plain_plan(board: Board, step: Step) -> Plan:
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
    if not (act.optional or len(act.targets) > 1):
        plan.way = way_for(act, plan) if act.verb.question is None else ASKING.get(act.verb, BY_THE_CORE)
    if not (act.shows or act.counts):
        plan.puts = act.verb is own_cards.put and act.who.kind in (ACTOR, ITS_OWNER) and not is_plural(act.who)
        plan.obeys = act.verb is own_cards.obey and not act.names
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
        way = plan.way
        if way == BY_THE_CORE or (way == WITH_IT and not is_in_reach(table, frame, plan.step)):
            return runner.advance(table, frame)
        if way == ENDING:
            table.retire(frame)
            return True
        frame.seat = frame.you
        if plan.is_telling:
            tell_what_it_goes_by(table, frame, plan.step)
        if way <= BRANCHING:
            follow(table, frame, plan)
            continue
        if plan.actor != ACTOR:
            frame.seat = seat_meant(table, plan.actor, frame)
            if frame.seat == NO_SEAT:
                frame.done = False
                frame.step += 1
                continue
        if way >= DRAWING:
            amount = plan.gauge.of(table, frame, frame.player)
            frame.step += 1
            frame.done = do_on_the_spot(table, plan, frame.seat, amount, frame.card)
        elif not (ask(table, frame, plan) if way >= WITH_A_PLAYER else do_with_its_cards(table, frame, plan)):
            return False
        if len(table.stack) != height or table.over or table.steps_this_turn >= most:
            return True
        table.steps_this_turn += 1


def run_text(table: Table, text: int, seat: int) -> None:
    """Start a step of a list. One that only draws, or only changes a number, needs no frame."""
    plans = table.board.plans[table.board.first_text + text]
    plan = plans[0]
    if len(plans) == 2 and plan.way >= DRAWING and plan.actor == ACTOR and not plan.is_telling:
        do_on_the_spot(table, plan, seat, plan.gauge.of(table, table.board.bare_frames[seat], NO_SEAT), NO_CARD)
    else:
        table.stack.append(table.text_frame(text, seat))


def tell_what_it_goes_by(table: Table, frame: Frame, step: Step) -> None:
    is_shown = not frame.shown and len(frame.them) < 2 and frame.it != NO_CARD and table.is_public(frame.it)
    if step.tests_it and not is_shown:
        show_it(table, frame)
    if step.peeks:
        table.witness(step, frame)


def is_in_reach(table: Table, frame: Frame, step: Step) -> bool:
    if frame.it == NO_CARD or step.act is None or table.modified:
        return False
    places = step.act.targets[0].places
    return places == 0 or places >> table.board.place_of[table.where[frame.it]] & 1 == 1


def follow(table: Table, frame: Frame, plan: Plan) -> None:
    step, test = plan.step, plan.test
    if step.op == FOR_PLAYERS and step.who.kind == EACH_PLAYER and is_everyone(table, step.who):
        frame.player, frame.waiting = frame.seat, table.board.seats_after[frame.seat]
        frame.step += 1
    elif test is None:
        branch(table, frame, step)
    elif test.holds(table, frame, frame.player):
        frame.held |= 1 << step.depth
        frame.step += 1
    else:
        frame.held &= -1 if step.chained else ~(1 << step.depth)
        frame.step = step.jump


def is_everyone(table: Table, who: Who) -> bool:
    return who.test is None and who.most is None and not table.out and table.direction == 1


def ask(table: Table, frame: Frame, plan: Plan) -> bool:
    """False if there is a choice to make."""
    act = plan.step.act
    assert act is not None
    if plan.way == WITH_A_WORD:
        return False
    seats = [seat for seat in seats_meant(table, act.who, frame) if table.may_choose(seat, frame.seat)]
    if len(seats) < 2:
        runner.perform(table, frame, plan.step, seats[0] if seats else UNSET)
    return len(seats) < 2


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
    cards, act = frame.picks, plan.step.act
    if act is None or not cards or not (plan.obeys or (plan.puts and table.events is None)):
        runner.perform(table, frame, plan.step, UNSET)
        return True
    next_step(frame)
    if act.names:
        frame.them, frame.it = cards, cards[-1]
    if plan.obeys:
        own_cards.carry_out(table, cards, frame.seat)
    else:
        own_cards.send(table, act, cards, frame.seat, frame.seat, False)
    frame.done = table.unchecked = True
    return True


def do_on_the_spot(table: Table, plan: Plan, seat: int, amount: int, source: Card) -> bool:
    """Whether anything was done."""
    act, way = plan.step.act, plan.way
    assert act is not None
    if act.whole and table.number(act.key, seat) < amount:
        return False
    table.unchecked = True
    if way == DRAWING:
        return table.draw(seat, amount)
    if way == GAINING:
        return table.gain(act.key, seat, amount, source) > 0
    if way == LOSING:
        return table.lose(act.key, seat, amount, source) > 0 or act.whole
    if way == SETTING:
        table.become(act.key, seat, amount, source)
    else:
        table.change(act.key, seat, amount if way == RAISING else -amount, source)
    return way == SETTING or amount != 0
