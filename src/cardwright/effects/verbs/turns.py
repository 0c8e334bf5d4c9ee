"""Verbs that change whose turn it is, what runs, and when."""

from __future__ import annotations

from typing import Final

from cardwright.effects import abilities, modifiers, runner
from cardwright.effects.judge import Judge
from cardwright.effects.program import (
    DELAYED,
    IN_NEXT_TURN,
    NOW,
    ONE_MORE_TURN,
    RIVAL_SIDE,
    SKIPS_TURN,
    THROUGH_THEIR_NEXT_TURN,
    Modifier,
)
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Call, Frame, Lasting
from cardwright.effects.verb import verb

SKIP: Final = Modifier(SKIPS_TURN)
WAITING: Final = Modifier(DELAYED)
WHOLE_GAME: Final = 1000.0
# The chance that a moment which is waited for comes.
LIKELY: Final = 0.7


@verb("take an extra turn", about="After this one.", flags="commutes")
def extra_turn(state: EffectState, call: Call) -> bool:
    state.extra_turns = [*state.extra_turns, call.seat]
    state.tell("extra", "{seat} got an extra turn.", call.seat)
    return True


@extra_turn.worth
def extra_turn_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return judge.turn_for(state, call.seat)


@verb("skip {your} next turn", about="That turn doesn't happen.", flags="commutes")
def skip_turn(state: EffectState, call: Call) -> bool:
    lasting = Lasting(SKIP, call.seat, call.source, 1)
    lasting.player, lasting.once = call.seat, True
    modifiers.leave(state, lasting)
    state.tell("skip", "{seat} had to skip their next turn.", call.seat)
    return True


@skip_turn.worth
def skip_turn_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return -judge.turn_for(state, call.seat)


@verb("reverse the order of play", about="Turns go round the other way.", flags="idle")
def reverse(state: EffectState, call: Call) -> bool:
    state.direction = -state.direction
    state.tell("reverse", "{seat} reversed the order of play.", call.seat)
    return True


@verb("do nothing", about="For a card or a line that has no effect.", flags="commutes idle")
def nothing(state: EffectState, call: Call) -> bool:
    return True


@verb("win the game", about="The game ends at once.", uses=("deck",))
def win(state: EffectState, call: Call) -> bool:
    state.finish(list(range(state.game.players)) if state.game.cooperative else [call.seat], "a card decided it")
    return True


@win.worth
def win_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return WHOLE_GAME * judge.side(call.seat)


@verb("lose the game", about="That player is out, and the last one left wins.", uses=("deck",))
def lose_game(state: EffectState, call: Call) -> bool:
    state.knock_out(call.seat)
    return True


@lose_game.worth
def lose_game_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return -WHOLE_GAME * judge.side(call.seat)


@verb(
    "copy the effect of {cards}",
    about="Do what a card's text says when it names no moment.",
    ask="choose a card to copy",
    uses=("deck",),
    sources=("play", "discard", "hand", "deck"),
    flags="reveals",
)
def run_text(state: EffectState, call: Call) -> bool:
    for card in call.cards[::-1]:
        state.reveal(card)
        abilities.run_text(state, card, call.seat)
    return True


@run_text.worth
def run_text_worth(judge: Judge, state: EffectState, call: Call) -> float:
    worth = 0.0
    for card in call.cards:
        for routine in state.script(card).routines if state.knows(judge.seat, card) else []:
            if routine.ability.triggers[0].event == NOW:
                worth += judge.effect(state, start_of(card, state.face[card], call.seat, routine.start))
    return worth


@verb(
    "cancel {cards}",
    "cancel that effect",
    about="The text of a card that is about to run doesn't.",
    uses=("deck", "discard"),
    sources=("discard",),
    flags="cancels",
)
def cancel(state: EffectState, call: Call) -> bool:
    waiting = about_to_run(state, call)
    if waiting:
        state.stack = [task for task in state.stack if task not in waiting]
        state.tell("stop", "{card} cancelled {other}.", call.seat, call.source, waiting[0].card)
    return len(waiting) > 0


def about_to_run(state: EffectState, call: Call) -> list[Frame]:
    """With no card named, it is the next whose text names no moment."""
    frames = [task for task in state.stack if isinstance(task, Frame) and task.card != call.source]
    if call.act.targets:
        return [frame for frame in frames if frame.card in call.cards]
    routines = [(frame, runner.routine_of(state, frame)) for frame in frames]
    frames = [frame for frame, it in routines if it.start == frame.step and it.ability.triggers[0].event == NOW]
    return [frame for frame in frames if frame.card == frames[-1].card]


@cancel.worth
def cancel_worth(judge: Judge, state: EffectState, call: Call) -> float:
    return -sum([judge.effect(state, frame.copy()) for frame in about_to_run(state, call)])


def start_of(card: int, face: int, seat: int, step: int) -> Frame:
    frame = Frame(seat, card)
    frame.face, frame.step = face, step
    return frame


@verb(about='Sets up an ability for later, as "the next time" does.')
def later(state: EffectState, call: Call) -> bool:
    lasting = Lasting(WAITING, call.seat, call.source, call.later, call.act.until)
    lasting.once, lasting.frame = call.act.once, call.frame.copy()
    routine, until = state.book.scripts[call.frame.face].routines[call.later], lasting.until % ONE_MORE_TURN
    if until == THROUGH_THEIR_NEXT_TURN or (until == IN_NEXT_TURN and routine.ability.triggers[0].side == RIVAL_SIDE):
        lasting.clock = state.seat_after(call.seat)
    modifiers.leave(state, lasting)
    if routine.ability.instead:
        state.replacing |= routine.signals
    else:
        state.awaited |= routine.signals
    state.tell("lasting", "{card} left a lasting effect.", call.seat, call.source)
    return True


@later.worth
def later_worth(judge: Judge, state: EffectState, call: Call) -> float:
    frame = start_of(
        call.source, call.frame.face, call.seat, state.book.scripts[call.frame.face].routines[call.later].start
    )
    frame.it, frame.them = call.frame.it, call.frame.them
    return LIKELY * judge.effect(state, frame)
