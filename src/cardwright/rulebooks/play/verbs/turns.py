"""Verbs that say who acts, what comes next, and what ends."""

from __future__ import annotations

from typing import Final

from cardwright.effects.program import ACTOR, UNSET
from cardwright.effects.queries import about, measure
from cardwright.effects.tasks import NONE, Call
from cardwright.effects.verb import verb
from cardwright.engine.zones import NO_CARD
from cardwright.rulebooks.play.flow import Following, Taking, go_to_step, start_turn
from cardwright.rulebooks.play.table import BETWEEN_TURNS, CUT_GAME, Table

# Labels of `take_actions`. With neither, the player takes just that many.
AT_MOST: Final = "at most"
AT_LEAST_ONE: Final = "at least one"


def fewest_actions(label: str, most: int) -> int:
    return 0 if label == AT_MOST else 1 if label == AT_LEAST_ONE else most


@verb(about="Take some of the actions that its key has a bit for.")
def take_actions(state: Table, call: Call) -> bool:
    state.stack.append(Taking(call.seat, call.act.key, fewest_actions(call.act.label, call.amount), call.amount))
    return True


@verb(about="The next player takes a turn: the usual one, or the phase that is its key.")
def next_turn(state: Table, call: Call) -> bool:
    phase = call.act.key
    if call.act.actor.kind != ACTOR and state.progress == BETWEEN_TURNS:
        if not state.is_in(call.seat):
            return False
        state.next_up = call.seat
    return start_turn(state, state.rules.turn if phase == UNSET else state.rules.phases[phase].as_turn)


@verb(about="Follow the steps of the phase that is its key.")
def do_phase(state: Table, call: Call) -> bool:
    seat = call.seat
    if call.act.actor.kind == ACTOR and state.progress == BETWEEN_TURNS:
        # "You" stays as it is in the list that calls for the phase, which in a round is whoever goes next.
        seat = next(it.seat for it in state.stack[::-1] if isinstance(it, Following))
    state.stack.append(Following(seat, NO_CARD, NO_CARD, state.rules.phases[call.act.key].start))
    return True


@verb(
    "go next",
    "take the next turn",
    "lead [next | first]",
    "go first",
    about="Take the next turn. Turns go on round from there.",
)
def go_next(state: Table, call: Call) -> bool:
    if state.progress == BETWEEN_TURNS and call.frame.you == state.leader():
        call.frame.you = call.seat
    state.next_up = call.seat
    if state.rules.turn == UNSET:
        state.turn = call.seat
    return True


@verb("sit out", about="Take no more turns in this round.")
def sit_out(state: Table, call: Call) -> bool:
    if state.is_in(call.seat):
        state.resting |= 1 << call.seat
        state.tell("rest", "{seat} sat out.", call.seat)
        state.leave_turn(call.seat)
    return True


@verb("come back in", about="Stop sitting out.")
def come_back(state: Table, call: Call) -> bool:
    state.changes += state.resting >> call.seat & 1
    state.resting &= ~(1 << call.seat)
    state.set_latest_action(call.seat, 0)
    return True


@verb("become the {role}", about="Take a role from whoever has it. Of several players, the first does.")
def appoint(state: Table, call: Call) -> bool:
    call.frame.waiting = NONE
    if state.number(call.act.key, 0) != call.seat + 1:
        state.set_number(call.act.key, 0, call.seat + 1)
        state.tell("role", "{seat} became the {word}.", call.seat, word=state.book.numbers[call.act.key])
    return True


@verb(about="Leave a role with nobody.")
def dismiss(state: Table, call: Call) -> bool:
    state.set_number(call.act.key, 0, 0)
    return True


@verb(about="End the game, the round, the turn, the actions or a phase, as its key says.")
def cut_short(state: Table, call: Call) -> bool:
    state.cuts |= call.act.key
    if call.act.key == CUT_GAME:
        end_game(state, call)
    return True


def end_game(state: Table, call: Call) -> None:
    state.cuts |= CUT_GAME
    if state.ended_by == UNSET:
        state.ended_by = call.frame.face


@verb("win [the game]", about="The game ends. Partners, and players who play together, win together.")
def win(state: Table, call: Call) -> bool:
    if not state.is_out(call.seat):
        state.won |= 1 << call.seat
        end_game(state, call)
    return True


@verb("lose [the game]", about="The game ends, and the others win.")
def lose(state: Table, call: Call) -> bool:
    state.lost |= 1 << call.seat
    end_game(state, call)
    return True


@verb(about="The game ends with no winner.")
def draw_game(state: Table, call: Call) -> bool:
    state.won, state.lost = 0, (1 << state.game.players) - 1
    end_game(state, call)
    return True


@verb(about="Once this item is done, go back to the step of its list that is its key.")
def go_back(state: Table, call: Call) -> bool:
    go_to_step(state, call.act.key)
    return True


@verb(about="Of those who have won so far, keep those who have the most, or the least, of something.")
def break_tie(state: Table, call: Call) -> bool:
    who = call.act.who
    assert who.most is not None
    seats = [seat for seat in range(state.game.players) if state.won >> seat & 1]
    amounts = [measure(state, who.most, about(call.frame, seat)) * (-1 if who.fewest else 1) for seat in seats]
    state.won = sum([1 << seat for at, seat in enumerate(seats) if amounts[at] == max(amounts)])
    return True


# Loops. One that goes on "until" something is a repeat whose count of passes left these verbs set.


@verb(about="Only says who acts in the loop that follows.", flags="picks")
def begin_loop(state: Table, call: Call) -> bool:
    return True


@verb(about="Make this pass of the loop the last.", flags="picks")
def stop_loop(state: Table, call: Call) -> bool:
    call.frame.repeats = [*call.frame.repeats[:-1], 1]
    return True


@verb(about="Go round again, unless nothing has happened since the last time.", flags="picks")
def keep_looping(state: Table, call: Call) -> bool:
    clock, repeats = state.changes + state.beats, call.frame.repeats
    call.frame.repeats = [*repeats[:-1], 1 if repeats[-1] == clock + 1 else clock + 2]
    return True


# Marks that a sentence leaves for the compiler, which do nothing when they run.


@verb(about='Stands under the opposite of an "only if".', flags="picks")
def refuse(state: Table, call: Call) -> bool:
    return True


@verb(about="Stands under what must hold once an action is done.", flags="picks")
def require(state: Table, call: Call) -> bool:
    return True


@verb(about="Says what the card that an action chooses must be.", flags="picks")
def restrict(state: Table, call: Call) -> bool:
    return True


@verb(
    about="Opens a rule that waits for a moment, its key. A player whom it names is then called they.",
    flags="names picks",
)
def watch_for(state: Table, call: Call) -> bool:
    return True
