"""A rulebook's game and its state, which put the table, the actions and the flow together."""

from __future__ import annotations

from collections.abc import Callable
from operator import index
from typing import Any, Final, SupportsIndex

from mypy_extensions import mypyc_attr

from cardwright.effects import runner, targets
from cardwright.effects.control import next_step
from cardwright.effects.game import ACCEPT, DECLINE
from cardwright.effects.program import UNSET, Act, Amount
from cardwright.effects.script import Step
from cardwright.effects.table import NO_DEPARTED
from cardwright.effects.tasks import Frame
from cardwright.engine.game import Setup
from cardwright.engine.rng import seeded
from cardwright.engine.state import NO_MOVES, State
from cardwright.engine.zones import NO_SEAT, position
from cardwright.rulebooks.play import actions, amounts, endings, picking, secrets, shortcuts
from cardwright.rulebooks.play.board import FIRST_CHOICE, Board
from cardwright.rulebooks.play.faces import FaceTables
from cardwright.rulebooks.play.flow import Following
from cardwright.rulebooks.play.planning import plans_for
from cardwright.rulebooks.play.plans import Plan
from cardwright.rulebooks.play.rules import IN_BOX, WITH_A_CARD, Rules
from cardwright.rulebooks.play.table import Table

# Far beyond any real turn. Rules that go round for ever end the game as unfinished.
MOST_STEPS_A_TURN: Final = 10_000


@mypyc_attr(serializable=True)
class RulebookGame(Board):
    def __init__(self, setup: Setup, rules: Rules, tables: list[FaceTables], maker: Callable[[Setup], Any]) -> None:
        """A pickle holds the `maker`, which reads the rulebook again."""
        super().__init__(setup, rules, tables)
        self.maker = maker
        self.plans = plans_for(self)[0]
        self.action_names = [action.name for action in rules.actions]

    def face_of_move(self, move: int) -> int:
        """The face of the card that a move plays or chooses, or -1."""
        number = self.action_in(move)
        if number >= 0 and self.rules.actions[number].opens == WITH_A_CARD:
            which = (move - self.action_moves[number]) % self.width
        else:
            which = (move - FIRST_CHOICE) % self.width if FIRST_CHOICE <= move < self.action_moves[0] else -1
        return which if which < self.first_text else -1

    def new_state(self, seed: int) -> State:
        return RulebookState(self, self.plans, seed)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.maker, (self.setup,)


@mypyc_attr(serializable=True)
class RulebookState(Table):
    def deal(self, decks: list[list[int] | None]) -> None:
        self.bring_in(self.zone_of(IN_BOX, 0), self.board.stock)
        first = self.roll(self.game.players) if self.board.first == NO_SEAT else self.board.first
        self.starter = self.next_up = self.turn = first
        self.stack.append(Following(NO_SEAT))
        self.settle()

    def settle(self) -> None:
        while not self.over:
            if len(self.stack) <= self.floor:
                return
            task = self.stack[-1]
            self.steps_this_turn += 1
            if self.steps_this_turn > MOST_STEPS_A_TURN:
                self.abandon()
            elif isinstance(task, Frame):
                if not shortcuts.advance(self, task, MOST_STEPS_A_TURN) and not self.answer_for(task):
                    self.ask(task.seat)
                    return
            else:
                if len(self.stack) < 3:
                    self.departed = NO_DEPARTED
                if not task.advance(self):
                    self.ask(task.seat)
                    return
        self.stack.clear()

    def answer_for(self, frame: Frame) -> bool:
        """Spare a player a question that everyone can see leaves no choice."""
        plan = self.plan_of(frame)
        act = plan.act
        if act is None or runner.awaits_consent(frame, plan.step):
            return False
        if frame.picks and picking.has_all_it_can(self, frame):
            targets.next_target(frame)
            return True
        if plan.asks_a_player:
            seats = picking.answers(self, frame)
            if len(seats) == 1:
                runner.perform(self, frame, plan.step, seats[0])
            return len(seats) == 1
        if plan.asks_a_word and self.has_nothing_to_name(frame, plan, act):
            frame.word = UNSET
            runner.skip(frame, act)
            return True
        return False

    def has_nothing_to_name(self, frame: Frame, plan: Plan, act: Act) -> bool:
        if frame.player == NO_SEAT and self.plans.steps[frame.face][frame.step - 1].asks_a_player:
            return True
        return act.amount.cards is not None and not picking.has_an_answer(self, frame, plan)

    def moves(self, seat: int) -> list[int]:
        frame = self.stack[-1]
        if not isinstance(frame, Frame):
            return frame.moves(self)
        moves, action = self.choices(frame), picking.action_running(self, frame)
        if action is None or not action.outcomes:
            return moves
        return [move for move in moves if actions.ends_well(self, action, seat, move)] or moves

    def choices(self, frame: Frame) -> list[int]:
        plan = self.plan_of(frame)
        act = plan.act
        if act is None or runner.awaits_consent(frame, plan.step):
            return runner.moves(self, frame)
        if act.verb.question is None or frame.target < len(act.targets):
            return actions.card_moves(self, frame, plan)
        moves = plan.answers
        found = actions.answerable(self, frame, picking.action_running(self, frame)) or picking.answers(self, frame)
        return [moves[at] for at in found] or [DECLINE]

    def play(self, seat: int, move: int) -> None:
        frame = self.stack[-1]
        self.beats += 1
        if not isinstance(frame, Frame):
            frame.play(self, move)
        elif ACCEPT < move < self.board.action_moves[0]:
            actions.pick(self, frame, picking.action_running(self, frame), move)
        elif move == DECLINE and self.is_at_question(frame):
            next_step(frame)
        elif (answer := position(self.plan_of(frame).answers, move)) >= 0:
            shortcuts.answer(self, frame, self.plan_of(frame), answer)
        else:
            runner.play(self, frame, move)
        self.settle()

    def is_at_question(self, frame: Frame) -> bool:
        step = self.step_of(frame)
        return step.act is not None and step.act.verb.question is not None and not runner.awaits_consent(frame, step)

    def mid_move(self) -> bool:
        frame = self.running()
        return frame is not None and frame.seat == frame.you and len(self.stack) > 1 and not self.is_step(frame)

    def is_step(self, frame: Frame) -> bool:
        return frame.face >= self.board.first_text and picking.action_running(self, frame) is None

    # Amounts.

    def own_quantity(self, amount: Amount, frame: Frame) -> int:
        return amounts.quantity(self, amount, frame)

    def tallies(self) -> list[int]:
        return endings.tallies(self)

    def tally(self, seat: int) -> int:
        """The score if the game ended now. It reads hidden cards, so a bot asks it only of a sampled world."""
        return self.tallies()[seat]

    def score(self, seat: int) -> int:
        rules = self.rules
        if not rules.scoring and rules.base_score == UNSET:
            return int(seat in self.winners)
        return 0 if rules.scored_places and (self.unfinished or not self.over) else self.tally(seat)

    # Secrets.

    def witness(self, step: Step, frame: Frame) -> None:
        secrets.witness(self, step, frame)

    def determinize(self, seat: SupportsIndex, seed: SupportsIndex) -> State:
        world = self.clone()
        assert isinstance(world, RulebookState)
        world.rng = seeded(index(seed))
        world.listed, world.listed_for = NO_MOVES, NO_SEAT
        secrets.resample(world, self.read_seat(seat))
        return world

    def features(self, seat: int) -> list[int]:
        game, numbers = self.board, self.numbers
        found = [numbers[slot] for slot in game.slots_from[seat]]
        for away in (self.out, self.resting):
            for ahead in range(game.players):
                found.append(away and away >> (seat + ahead) % game.players & 1)
        stage, frame = 0, self.running()
        for task in self.stack:
            stage = task.value if isinstance(task, Following) else stage
        waiting, step = (0, 0) if frame is None else (frame.face + 1, frame.step)
        found += [int(self.direction < 0), self.round, stage, waiting, step]
        return found

    def __reduce__(self) -> tuple[Any, ...]:
        reduced = super().__reduce__()
        del reduced[1][1]["rules"], reduced[1][1]["faces"], reduced[1][1]["plans"]
        return with_rules, reduced


def with_rules(make: Callable[..., RulebookState], arguments: tuple[Any, ...]) -> RulebookState:
    """A pickle leaves the rules to the game."""
    state = make(*arguments)
    assert isinstance(state.board, RulebookGame)
    state.rules, state.plans = state.board.rules, state.board.plans
    state.take_up_plans()
    return state
