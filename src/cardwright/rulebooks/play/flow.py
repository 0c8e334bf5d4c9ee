"""The flow of a game: its lists of steps, its turns and rounds, and the taking of actions."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from cardwright.effects import abilities
from cardwright.effects.modifiers import expire
from cardwright.effects.program import THIS_TURN, TURN_ENDS, TURN_STARTS, UNSET
from cardwright.effects.tasks import NONE, Task
from cardwright.engine.zones import NO_CARD, NO_SEAT
from cardwright.rulebooks.play import actions, endings, inferences, shortcuts
from cardwright.rulebooks.play.board import DONE
from cardwright.rulebooks.play.rules import (
    ANY_TIME,
    AT_ROUND_END,
    AT_TURN_END,
    BEGIN_ROUND,
    BEGIN_TURN,
    CLOSE_TURN,
    END_ROUND,
    END_TURN,
    JUMP,
    RETURN,
    RUN,
    TAKE,
    TURNS,
    Stage,
)
from cardwright.rulebooks.play.table import (
    BETWEEN_TURNS,
    CLOSING_A_TURN,
    CLOSING_THE_GAME,
    CUT_ACTIONS,
    CUT_DEAL,
    CUT_GAME,
    CUT_PHASE,
    CUT_ROUND,
    CUT_TURN,
    IN_A_TURN,
    Table,
)
from cardwright.rulebooks.play.watches import check


@mypyc_attr(serializable=True)
class Following(Task):
    """A list of steps, at the stage `value`. With no `seat`, "you" is whoever would take the next turn."""

    def copy(self) -> Task:
        return Following(self.seat, NO_CARD, NO_CARD, self.value)

    def advance(self, state: Table) -> bool:
        height, flow = len(state.stack), state.rules.flow
        while len(state.stack) == height and not state.over:
            if state.cuts:
                unwind(state)
                break
            if state.unchecked and is_amid_turn(state) and check(state, state.turn, ANY_TIME, 0, state.changes):
                break
            stage = flow[self.value]
            self.value += 1
            self.enter(state, stage)
            # It has left the stack, where a rule may have taken its place.
            if stage.op == END_TURN:
                break
        return True

    def enter(self, state: Table, stage: Stage) -> None:
        op, seat = stage.op, self.seat
        state.unchecked = op in (RUN, TAKE)
        if seat == NO_SEAT and state.unchecked:
            seat = state.leader()
        if op == RUN:
            shortcuts.run_text(state, stage.to, seat)
        elif op == TAKE:
            state.stack.append(Taking(seat, stage.actions, stage.fewest, stage.most))
        elif op == TURNS:
            self.value -= 1
            if not start_turn(state, stage.to):
                state.cuts |= CUT_GAME
        elif op == BEGIN_TURN:
            if state.awaited:
                state.announce(TURN_STARTS, seat)
        elif op == CLOSE_TURN:
            state.progress = CLOSING_A_TURN
            if state.awaited and not state.is_out(seat):
                state.announce(TURN_ENDS, seat)
        elif op == END_TURN:
            state.stack.pop()
            leave_turn(state)
            check(state, seat, AT_TURN_END, state.rules.endings, state.changes)
        elif op == BEGIN_ROUND:
            begin_round(state)
        elif op == END_ROUND:
            state.resting = 0
            check(state, state.turn, AT_ROUND_END, 0, state.changes)
        elif op == JUMP:
            self.value = stage.to
        elif op == RETURN:
            state.stack.pop()
        else:
            endings.finish(state)


def is_amid_turn(state: Table) -> bool:
    return state.progress == IN_A_TURN or state.progress == CLOSING_A_TURN


def start_turn(state: Table, stage: int) -> bool:
    """False if there is nobody to take it."""
    if state.progress != BETWEEN_TURNS or state.players_in() == 0:
        return False
    if state.next_up == NO_SEAT:
        state.pass_turn()
    else:
        state.upcoming, state.next_up, state.resume_after = state.next_up, NO_SEAT, NO_SEAT
    seat = state.upcoming
    while not state.is_in(seat):
        seat = state.seat_after(seat)
    if state.begin_turn(seat):
        state.progress, state.spent, state.unchecked = IN_A_TURN, 0, False
        state.just_taken = NO_CARD
        state.beats += 1
        state.stack.append(Following(seat, NO_CARD, NO_CARD, stage))
    return True


def leave_turn(state: Table) -> None:
    state.progress = BETWEEN_TURNS
    if state.lasting:
        expire(state, THIS_TURN)


def begin_round(state: Table) -> None:
    """Each is started by the next player. One with no turns in it counts as a turn, so that the game has a limit."""
    if state.round:
        state.starter = state.seat_along(state.starter, 1)
    state.round += 1
    state.next_up, state.turn, state.direction, state.extra_turns = state.starter, state.starter, 1, NONE
    state.spent = state.tricks_led = state.latest = 0
    state.turns_before = state.turns
    state.tell("round", "Round {amount} began.", amount=state.round)
    if state.rules.turn == UNSET or state.turns < state.round - 1:
        state.begin_turn(state.starter)
        state.turns_before += int(state.rules.turn != UNSET)


def unwind(state: Table) -> None:
    """End the largest thing that has been told to."""
    cuts, rules, stack = state.cuts, state.rules, state.stack
    if cuts & ~(CUT_TURN | CUT_ACTIONS) and not cuts & CUT_GAME and state.unchecked and is_amid_turn(state):
        # What ends a round or a phase is still an action or a step, after which the rules are looked at.
        stack.append(Cutting(state.turn, NO_CARD, NO_CARD, cuts))
        state.cuts = 0
        check(state, state.turn, ANY_TIME, 0, state.changes)
        return
    is_past_play = stack[0].value > rules.round_close
    state.cuts, resume = 0, rules.round_end if cuts & CUT_DEAL or is_past_play else rules.round_close
    if state.progress == CLOSING_THE_GAME:
        return
    if cuts & CUT_GAME:
        state.progress, state.resting = CLOSING_THE_GAME, 0
        endings.show_what_scores(state)
        stack.clear()
        stack.append(
            Following(state.turn, NO_CARD, NO_CARD, len(rules.flow) - 1 if state.won | state.lost else rules.finale)
        )
    elif cuts & (CUT_ROUND | CUT_DEAL) and state.round and stack[0].value <= resume:
        del stack[1:]
        stack[0].value = resume
        leave_turn(state)
    elif not (cuts >= CUT_PHASE and leave_phase(state, cuts)):
        leave_turn_or_actions(state, cuts)


@mypyc_attr(serializable=True)
class Cutting(Task):
    """Keeps the cuts that are its `value` waiting."""

    def advance(self, state: Table) -> bool:
        state.stack.pop()
        state.cuts |= self.value
        return True


def leave_phase(state: Table, cuts: int) -> bool:
    stack = state.stack
    for number, phase in enumerate(state.rules.phases):
        for at, task in enumerate(stack):
            if cuts & CUT_PHASE << number and isinstance(task, Following) and phase.start < task.value < phase.stop:
                if turn_in(state) >= at:
                    leave_turn(state)
                # If it was being taken as a turn, the text that gives out those turns ends too.
                del stack[at - int(task.value > phase.as_turn) :]
                state.cuts = cuts & CUT_TURN
                return True
    return False


def turn_in(state: Table) -> int:
    """Where on the stack the turn's own steps are, or -1."""
    flow = state.rules.flow
    for at, task in enumerate(state.stack):
        if isinstance(task, Following) and flow[closing_stage(state, task.value)].op == END_TURN:
            return at
    return -1


def closing_stage(state: Table, stage: int) -> int:
    """The last stage of the list that this one is in."""
    flow = state.rules.flow
    while flow[stage].op == RUN or flow[stage].op == TAKE or flow[stage].op in (BEGIN_TURN, CLOSE_TURN):
        stage += 1
    return stage


def go_to_step(state: Table, step: int) -> None:
    """The list that is being followed goes on from its `step`, counted from 1."""
    task, flow = next(it for it in state.stack[::-1] if isinstance(it, Following)), state.rules.flow
    first = task.value
    while first > 0 and flow[first - 1].op in (RUN, TAKE):
        first -= 1
    task.value = min(first + step - 1, task.value - 1)


def leave_turn_or_actions(state: Table, cuts: int) -> None:
    stack, at = state.stack, turn_in(state)
    if cuts & CUT_TURN and state.progress == IN_A_TURN and at >= 0:
        del stack[at + 1 :]
        stack[at].value = closing_stage(state, stack[at].value) - 1
    elif cuts & (CUT_TURN | CUT_ACTIONS):
        for task in stack[::-1]:
            if isinstance(task, Taking):
                task.most = 0
                break


@mypyc_attr(serializable=True)
class Taking(Task):
    """A player who must take `fewest` more actions, and may take `most`. `value` has a bit for each action."""

    def __init__(self, seat: int, actions: int, fewest: int, most: int) -> None:
        self.seat = seat
        self.card = NO_CARD
        self.it = NO_CARD
        self.value = actions
        self.picks = NONE
        self.fewest = fewest
        self.most = most
        self.has_acted = False

    def copy(self) -> Task:
        twin = Taking(self.seat, self.value, self.fewest, self.most)
        twin.has_acted = self.has_acted
        return twin

    def advance(self, state: Table) -> bool:
        if state.cuts:
            unwind(state)
            return True
        if self.has_acted:
            self.has_acted = False
            if check(state, state.turn if is_amid_turn(state) else self.seat, ANY_TIME, 0, state.changes):
                return True
        if self.most > 0 and not state.is_out(self.seat):
            moves = self.listed(state)
            if moves and not self.is_idle(state, moves):
                state.listed, state.listed_for = moves, self.seat
                return False
            if not moves:
                inferences.witness_none(state, self.seat, self.value)
                state.tell("stuck", "{seat} could do nothing.", self.seat)
        state.stack.pop()
        return True

    def is_idle(self, state: Table, moves: list[int]) -> bool:
        """Nobody is asked out of turn only to decline, if all can see that they must."""
        if self.seat == state.turn or moves[0] != DONE:
            return False
        return not any(it.peeks for number, it in enumerate(state.rules.actions) if self.value >> number & 1)

    def listed(self, state: Table) -> list[int]:
        moves = actions.open_moves(state, self.seat, self.value)
        if state.awaited and (moves or self.fewest <= 0):
            abilities.add_uses(state, self.seat, moves)
        if self.fewest <= 0:
            moves.append(DONE)
        return moves

    def moves(self, state: Table) -> list[int]:
        """In a sampled world, a player who had a move may have none."""
        return self.listed(state) or [DONE]

    def play(self, state: Table, move: int) -> None:
        if move == DONE:
            self.most = 0
            return
        self.has_acted = True
        if move >= state.board.action_moves[-1]:
            abilities.use(state, self.seat, move)
        else:
            self.fewest -= 1
            self.most -= 1
            actions.take(state, self.seat, move)
