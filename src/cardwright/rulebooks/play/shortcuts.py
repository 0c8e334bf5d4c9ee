"""Quicker ways through the commonest steps of a text. Each comes to just what the core's runner would do."""

from __future__ import annotations

from mypy_extensions import i64

from cardwright.effects import runner
from cardwright.effects.control import branch, next_step, show_it, take_branch
from cardwright.effects.program import ACTOR, UNSET, Act
from cardwright.effects.queries import ALONE
from cardwright.effects.script import Step
from cardwright.effects.tasks import NONE, Call, Frame
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card
from cardwright.rulebooks.play import secrets
from cardwright.rulebooks.play.places import seat_of
from cardwright.rulebooks.play.plans import (
    BRANCHING,
    BY_THE_CORE,
    DRAWING,
    ENDING,
    GAINING,
    GOING_ROUND,
    LOSING,
    PASSING_ON,
    RAISING,
    SETTING,
    WITH_A_PLAYER,
    WITH_A_WORD,
    WITH_ALL,
    WITH_IT,
    WITH_ONE_CHOSEN,
    WITH_THE_TOP,
    Plan,
)
from cardwright.rulebooks.play.sieves import holds_any, sifted
from cardwright.rulebooks.play.table import Table
from cardwright.rulebooks.play.verbs.cards import carry_out, send


def advance(table: Table, frame: Frame, most: i64) -> bool:
    """As the runner's, but it goes on while the frame is on top, until the turn has had `most` steps."""
    plans, stack = table.plans, table.stack
    steps, height = plans.steps[frame.face], len(stack)
    while True:
        plan = steps[frame.step]
        way, act = plan.way, plan.act
        if way == ENDING:
            table.retire(frame)
            return True
        frame.seat = frame.you
        if way == BY_THE_CORE or (act is not None and way < WITH_A_PLAYER and needs_the_core(table, frame, plan)):
            return runner.advance(table, frame)
        if plan.is_telling:
            tell_what_it_goes_by(table, frame, plan.step)
        if act is None:
            follow(table, frame, plan)
            continue
        if not find_actor(table, frame, plan):
            continue
        if way >= DRAWING:
            amount = plan.gauge.of(table, frame, frame.player)
            frame.step += 1
            frame.done = do_on_the_spot(table, act, way, frame.seat, amount, frame.card)
        elif not (ask(table, frame, plan) if way >= WITH_A_PLAYER else do_with_its_cards(table, frame, plan, act)):
            return False
        if len(stack) != height or table.over or table.steps_this_turn >= most or table.plans is not plans:
            return True
        table.steps_this_turn += 1


def run_text(table: Table, text: int, seat: int) -> None:
    """Start a step of a list. One that only draws, or only changes a number, needs no frame."""
    steps = table.plans.steps[table.board.first_text + text]
    plan = steps[0]
    act = plan.act
    if act is not None and len(steps) == 2 and plan.way >= DRAWING and plan.actor == ACTOR and not plan.is_telling:
        amount = plan.gauge.of(table, table.plans.bare_frames[seat], NO_SEAT)
        do_on_the_spot(table, act, plan.way, seat, amount, NO_CARD)
    else:
        table.stack.append(table.text_frame(text, seat))


def needs_the_core(table: Table, frame: Frame, plan: Plan) -> bool:
    if plan.way == WITH_IT:
        if frame.it == NO_CARD or table.modified:
            return True
        places = plan.sieve.selector.places
        return places != 0 and places >> table.board.place_of[table.where[frame.it]] & 1 == 0
    if plan.way == WITH_ALL:
        return plan.is_sifted and len(table.departed) > 0
    if plan.way != WITH_ONE_CHOSEN or frame.picks or frame.target:
        return False
    if not plan.by_face or (plan.sieve.selector.secret and not plan.is_sifted):
        return True
    # With nothing to choose, a player may still have to pretend.
    return plan.is_sifted and (plan.actor != ACTOR or not has_a_card(table, frame, plan))


def has_a_card(table: Table, frame: Frame, plan: Plan) -> bool:
    return holds_any(table, plan.sieve.pool(table, frame), plan.sieve.faces(table, frame))


def tell_what_it_goes_by(table: Table, frame: Frame, step: Step) -> None:
    is_shown = not frame.shown and len(frame.them) < 2 and frame.it != NO_CARD and table.is_public(frame.it)
    if step.tests_it and not is_shown:
        show_it(table, frame)
    if step.peeks:
        secrets.witness(table, step, frame)


def find_actor(table: Table, frame: Frame, plan: Plan) -> bool:
    """If there is nobody to act, the step is passed over."""
    if plan.actor != ACTOR:
        frame.seat = seat_of(table, plan.actor, frame, frame.player)
        if frame.seat == NO_SEAT:
            frame.done = False
            frame.step += 1
            return False
    return True


def follow(table: Table, frame: Frame, plan: Plan) -> None:
    step, test, way = plan.step, plan.test, plan.way
    if way == GOING_ROUND:
        frame.step = frame.step + 1 if begin_with(frame, plan.players.of(table, frame, frame.player)) else step.jump
    elif way == PASSING_ON:
        frame.step = step.jump if begin_with(frame, frame.waiting) else frame.step + 1
    elif way == BRANCHING or test is None:
        branch(table, frame, step)
    else:
        frame.step += 1
        take_branch(frame, step, test.holds(table, frame, frame.player))


def begin_with(frame: Frame, seats: list[int]) -> bool:
    """The first of them acts, and the rest wait."""
    count = len(seats)
    frame.waiting = NONE if count < 2 else ALONE[seats[1]] if count == 2 else seats[1:]
    if count:
        frame.player = seats[0]
    return count > 0


def ask(table: Table, frame: Frame, plan: Plan) -> bool:
    """False if there is a choice to make."""
    if plan.way == WITH_A_WORD:
        return False
    seats = choosable(table, frame, plan)
    if len(seats) < 2:
        answer(table, frame, plan, seats[0] if seats else UNSET)
    return len(seats) < 2


def choosable(table: Table, frame: Frame, plan: Plan) -> list[int]:
    seats = plan.players.of(table, frame, frame.player)
    return [seat for seat in seats if table.may_choose(seat, frame.seat)] if table.modified else seats


def answer(table: Table, frame: Frame, plan: Plan, which: int) -> None:
    if which != UNSET and plan.words_of:
        secrets.witness_one_of(table, plan.sieve.pool(table, frame), table.faces.named(plan.words[which]))
    if which == UNSET or table.events is not None or (plan.way != WITH_A_PLAYER and plan.way != WITH_A_WORD):
        runner.perform(table, frame, plan.step, which)
        return
    if plan.way == WITH_A_PLAYER:
        frame.player = which
    else:
        frame.word = plan.words[which]
    next_step(frame)
    frame.done = table.unchecked = True


def do_with_its_cards(table: Table, frame: Frame, plan: Plan, act: Act) -> bool:
    """False if one must be chosen first."""
    way, cards = plan.way, frame.picks
    if way == WITH_IT:
        cards = [frame.it]
    elif way == WITH_ALL:
        cards = plan.sieve.pool(table, frame)
        cards = sifted(table, cards, plan.sieve.faces(table, frame)) if plan.is_sifted else cards.copy()
    elif way == WITH_THE_TOP:
        pile = table.cards_in(plan.sieve.selector.places.bit_length() - 1, frame.seat)
        cards = [pile[len(pile) - 1]] if pile else NONE
    elif way == WITH_ONE_CHOSEN and not cards and not frame.target and plan.sieve.pool(table, frame):
        return False
    if plan.step.together or (act.targets and not cards) or is_direct(table, plan):
        next_step(frame)
        if act.names:
            frame.them, frame.it = cards, cards[len(cards) - 1] if cards else NO_CARD
        if act.shows:
            frame.shown = cards
        if plan.step.together:
            do_together(table, frame, plan, act, cards)
        elif cards:
            do_directly(table, frame, plan, act, cards)
        frame.done = len(cards) > 0
    else:
        call = call_for(table, frame, plan, act, cards)
        next_step(frame)
        runner.note(frame, call)
        frame.done = act.verb.run(table, call)
        if not act.targets:
            runner.note(frame, call)
    table.unchecked = True
    return True


def call_for(table: Table, frame: Frame, plan: Plan, act: Act, cards: list[Card]) -> Call:
    they: i64 = frame.player
    call = Call(act, frame, cards, plan.gauge.of(table, frame, they), plan.players.of(table, frame, they))
    call.later = plan.step.later
    return call


def is_direct(table: Table, plan: Plan) -> bool:
    """Whether its verb needs no call."""
    return plan.obeys or (table.events is None and (plan.puts or plan.only_picks))


def do_directly(table: Table, frame: Frame, plan: Plan, act: Act, cards: list[Card]) -> None:
    if plan.obeys:
        carry_out(table, cards, frame.seat)
    elif plan.puts:
        send(table, act, cards, frame.seat, frame.seat, False)


def do_together(table: Table, frame: Frame, plan: Plan, act: Act, cards: list[Card]) -> None:
    """Keep each player's choice until the last has made theirs."""
    pending = frame.pending + [frame.seat, len(cards)] + cards  # noqa: RUF005
    frame.pending = pending if frame.waiting else NONE
    at = len(frame.pending)
    while at < len(pending):
        frame.seat, end = pending[at], at + 2 + pending[at + 1]
        if is_direct(table, plan):
            do_directly(table, frame, plan, act, pending[at + 2 : end])
        else:
            act.verb.run(table, call_for(table, frame, plan, act, pending[at + 2 : end]))
        at = end


def do_on_the_spot(table: Table, act: Act, way: i64, seat: int, amount: int, source: Card) -> bool:
    """Whether anything was done."""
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
