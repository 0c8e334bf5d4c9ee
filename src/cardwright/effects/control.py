"""The one walk of a script's control flow. Running a text and judging one both go through it."""

from __future__ import annotations

from cardwright.effects.program import ACTOR, UNSET
from cardwright.effects.queries import holds, measure, seat_meant, seats_meant
from cardwright.effects.script import ACT, AGAIN, END, FOR_PLAYERS, IF, MODE_DONE, MODES, OTHERWISE, REPEAT, Step
from cardwright.effects.table import EffectTable
from cardwright.effects.tasks import NONE, Frame
from cardwright.engine.zones import NO_CARD, NO_SEAT


def walk(table: EffectTable, frame: Frame, for_real: bool) -> Step:
    """Go on to the next act, choice of modes or end, and make `frame.seat` whoever acts in it."""
    steps = table.book.scripts[frame.face].steps
    while True:
        step = steps[frame.step]
        frame.seat = frame.you
        if for_real and step.tests_it:
            show_it(table, frame)
        if for_real and step.peeks:
            table.witness(step, frame)
        if step.op == END:
            return step
        if step.op != ACT and step.op != MODES:
            branch(table, frame, step)
            continue
        if step.who.kind != ACTOR:
            frame.seat = seat_meant(table, step.who.kind, frame)
        if frame.seat != NO_SEAT:
            return step
        frame.done = False
        frame.step = frame.step + 1 if step.op == ACT else step.jump


def branch(table: EffectTable, frame: Frame, step: Step) -> None:
    frame.step += 1
    if step.op == IF:
        take_branch(frame, step, step.condition is not None and holds(table, step.condition, frame))
    elif step.op == OTHERWISE:
        if frame.held >> step.depth & 1:
            frame.step = step.jump
    elif step.op == MODE_DONE:
        modes = table.book.scripts[frame.face].steps[step.jump]
        frame.step = step.jump
        if modes.modes is not None and frame.modes.bit_count() >= min(modes.modes.count, len(modes.starts)):
            frame.modes, frame.step = 0, modes.jump
    elif step.op == REPEAT:
        times = measure(table, step.times, frame)
        if times > 0:
            frame.repeats = [*frame.repeats, times]
        else:
            frame.step = step.jump
    elif step.op == AGAIN:
        left = frame.repeats[-1] - 1
        frame.repeats = frame.repeats[:-1]
        if left:
            frame.repeats, frame.step = [*frame.repeats, left], step.jump
    elif step.op == FOR_PLAYERS:
        frame.waiting = seats_meant(table, step.who, frame)
        if step.adds_up:
            frame.many = 0
        if not next_actor(frame):
            frame.step = step.jump
    elif next_actor(frame):
        frame.step = step.jump


def take_branch(frame: Frame, step: Step, is_true: bool) -> None:
    """Follow an IF, which the frame has already stepped past."""
    if is_true:
        frame.held |= 1 << step.depth
    else:
        frame.held &= -1 if step.chained else ~(1 << step.depth)
        frame.step = step.jump


def next_actor(frame: Frame) -> bool:
    if not frame.waiting:
        return False
    frame.player, frame.waiting = frame.waiting[0], frame.waiting[1:]
    return True


def show_it(table: EffectTable, frame: Frame) -> None:
    """What a text does because of a card's face would tell the table anyway, so the card is shown."""
    for card in frame.shown + frame.them + ([] if frame.it == NO_CARD else [frame.it]):
        if not table.is_public(card):
            table.reveal(card)
            table.tell("show", "{seat} showed {card}.", frame.you, card)


def next_step(frame: Frame) -> None:
    frame.step += 1
    frame.picks = frame.offered = NONE
    frame.target = frame.taken = 0
    frame.wanted = UNSET
    frame.accepted = False


def enter_mode(frame: Frame, step: Step, number: int) -> None:
    frame.modes |= 1 << number
    frame.step, frame.done = step.starts[number], True
