"""Running scripts: a stack of frames that stops for each choice, and can be cloned or pickled while it waits."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.effects.program import (
    ACT,
    AT_RANDOM,
    CHOSEN,
    END,
    FOR_PLAYERS,
    IF,
    IT,
    OTHERWISE,
    THIS,
    UNBOUNDED,
    UP_TO,
    Ability,
    Selector,
    Step,
    VerbCall,
    script_of,
)
from cardwright.effects.queries import NO_PICKS, SCRIPT, EffectReader, Frame
from cardwright.engine.game import Game
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, NO_CARD, Card, position

# The first two moves of every scripted game.
DECLINE: Final = 0
ACCEPT: Final = 1

# Far beyond any real turn. Cards that trigger each other for ever end the game as unfinished.
MOST_STEPS_A_TURN: Final = 3000

# Far more cards than any game has.
CARD_NUMBERS: Final = 1 << 20


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class ScriptedState(EffectReader):
    """A game whose cards have text. It supplies `turn_moves`, `play_turn`, `choice` and `carry_on`."""

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.stack: list[Frame] = []
        self.steps_this_turn = 0

    def copy_to(self, twin: State) -> None:
        assert isinstance(twin, ScriptedState)
        twin.stack = [frame.copy() for frame in self.stack]
        twin.steps_this_turn = self.steps_this_turn
        self.copy_rules_to(twin)

    # What a game supplies.

    def copy_rules_to(self, twin: ScriptedState) -> None:
        """Copy the game's own fields. Compiled games have no `__dict__`, and list theirs."""
        State.copy_to(self, twin)

    def turn_moves(self, seat: int) -> list[int]:
        """The moves open when no script is waiting: the turn's own, or those of a task on the stack."""
        raise NotImplementedError

    def play_turn(self, seat: int, move: int) -> None:
        raise NotImplementedError

    def choice(self, card: Card, frame: Frame) -> int:
        """The move that chooses a card. Cards that can't be told apart share one."""
        raise NotImplementedError

    def carry_on(self, frame: Frame) -> bool:
        """Advance the task on top of the stack, and pop it when it ends. False if `frame.seat` must decide."""
        raise NotImplementedError

    def after_deed(self) -> None:
        """Apply the rules that look at the table whenever a verb has changed it."""

    # What a game calls.

    def push(self, task: int, seat: int, card: Card = NO_CARD, it: Card = NO_CARD, value: int = 0) -> None:
        """Put a task on the stack. The last pushed runs first."""
        self.stack.append(Frame(task, seat, card, it, value))

    def fire(self, trigger: int, card: Card, seat: int, it: Card = NO_CARD) -> bool:
        """Put on the stack what `seat`'s card does on a trigger that concerns `it`. False if that is nothing.

        The caller reveals the card if it fires, since a frame is common knowledge.
        """
        script = self.script(card)
        fired = False
        if script.answers(trigger):
            for at in range(len(script.abilities) - 1, -1, -1):
                if script.abilities[at].trigger == trigger:
                    fired = self.start(script.abilities[at], card, seat, it) or fired
        return fired

    def start(self, ability: Ability, card: Card, seat: int, it: Card) -> bool:
        frame = Frame(SCRIPT, seat, card, it)
        if ability.subject is not None and not self.fits(it, ability.subject, frame):
            return False
        if not self.all_hold(ability.gates, frame):
            return False
        frame.face = self.face[card]
        frame.step = ability.start
        self.stack.append(frame)
        return True

    def confine(self, frame: Frame) -> None:
        """Let a script that hasn't begun target only what is a valid target now, however the table changes."""
        steps = script_of(self.game.faces[frame.face]).steps
        probe = frame.copy()
        within: list[int] = []
        actors, shared_until = [frame.seat], 0
        while steps[probe.step].op != END or probe.step < shared_until:
            step = steps[probe.step]
            if step.op == FOR_PLAYERS:
                actors, shared_until = self.seats_meant(step.player, frame.seat), step.skip_to
            elif step.op == END:
                actors = [frame.seat]
            for selector in step.targets:
                for seat in actors:
                    probe.seat = seat
                    within += [target_key(probe.step, card) for card in self.select(selector, probe)]
            probe.step += 1
        frame.within = within

    def settle(self) -> None:
        """Run the stack until someone must decide. With nothing pending, that is the seat whose turn it is."""
        while self.stack and not self.over:
            frame = self.stack[-1]
            self.steps_this_turn += 1
            if self.steps_this_turn > MOST_STEPS_A_TURN:
                self.abandon()
            elif not (self.run_step(frame) if frame.task == SCRIPT else self.carry_on(frame)):
                self.ask(frame.seat)
                return
        if self.over:
            self.stack.clear()
        else:
            self.ask(self.turn)

    def mid_move(self) -> bool:
        return len(self.stack) > 0

    def in_script(self) -> bool:
        """Whether the decision now waiting is a card's."""
        return len(self.stack) > 0 and self.stack[-1].task == SCRIPT

    def step_of(self, frame: Frame) -> Step:
        return script_of(self.game.faces[frame.face]).steps[frame.step]

    def candidates(self, frame: Frame, most: int = UNBOUNDED) -> list[Card]:
        """The cards that a waiting script may pick next, or the first few."""
        step = self.step_of(frame)
        cards: list[Card] = []
        if frame.target < len(step.targets) and not self.awaits_consent(frame, step):
            selector = step.targets[frame.target]
            for card in self.cards_in(selector.place, frame.seat):
                if self.may_target(card, selector, frame) and self.can_finish(frame, step, card):
                    cards.append(card)
                    if len(cards) == most:
                        break
        return cards

    def chosen_by(self, move: int) -> Card:
        """The card that a move picks for the waiting script, or NO_CARD."""
        frame = self.stack[-1]
        targets = self.step_of(frame).targets
        if frame.target == len(targets):
            return NO_CARD
        selector = targets[frame.target]
        for card in self.cards_in(selector.place, frame.seat):
            if self.may_target(card, selector, frame) and self.choice(card, frame) == move:
                return card
        return NO_CARD

    # The engine's hooks.

    def begin_turn(self, seat: int) -> bool:
        self.steps_this_turn = 0
        return super().begin_turn(seat)

    def shuffle(self, zone: int) -> None:
        """A shuffled card is lost to the effects that named it."""
        super().shuffle(zone)
        for frame in self.stack:
            if frame.card != NO_CARD and self.where[frame.card] == zone:
                frame.card = NO_CARD
            if frame.it != NO_CARD and self.where[frame.it] == zone:
                frame.it = NO_CARD
            if frame.within is not None:
                frame.within = [key for key in frame.within if self.where[key % CARD_NUMBERS] != zone]

    def moves(self, seat: int) -> list[int]:
        if not self.in_script():
            return self.turn_moves(seat)
        frame = self.stack[-1]
        step = self.step_of(frame)
        if self.awaits_consent(frame, step):
            return [ACCEPT, DECLINE]
        moves: list[int] = []
        for card in self.candidates(frame):
            move = self.choice(card, frame)
            if position(moves, move) < 0:
                moves.append(move)
        if not moves or step.targets[frame.target].how == UP_TO or (step.optional and not frame.accepted):
            moves.append(DECLINE)
        return moves

    def play(self, seat: int, move: int) -> None:
        if self.in_script():
            self.answer(self.stack[-1], move)
        else:
            self.play_turn(seat, move)
        self.settle()

    # Running a script.

    def answer(self, frame: Frame, move: int) -> None:
        if move == ACCEPT:
            frame.accepted = True
        elif move != DECLINE:
            frame.picks = [*frame.picks, self.chosen_by(move)]
            frame.taken += 1
            frame.accepted = True
        elif self.step_of(frame).optional and not frame.accepted:
            frame.done = False
            next_step(frame)
        else:
            next_target(frame)

    def run_step(self, frame: Frame) -> bool:
        """Run one step. False if it is waiting for `frame.seat`."""
        step = self.step_of(frame)
        if step.op == ACT:
            return self.run_verb(frame, step)
        frame.step += 1
        if step.op == END:
            self.stack.pop()
        elif step.op == IF:
            holds = step.condition is not None and self.holds(step.condition, frame)
            frame.held = holds or (step.chained and frame.held)
            if not holds:
                frame.step = step.skip_to
        elif step.op == OTHERWISE:
            if frame.held:
                frame.step = step.skip_to
        elif step.op == FOR_PLAYERS:
            for seat in reversed(self.seats_meant(step.player, frame.seat)):
                theirs = frame.copy()
                theirs.seat = seat
                self.stack.append(theirs)
            frame.step = step.skip_to
        else:
            frame.value = 1 + self.roll(6)
            self.tell("roll", "{seat} rolled a {amount}.", frame.seat, amount=frame.value)
        return True

    def run_verb(self, frame: Frame, step: Step) -> bool:
        if self.awaits_consent(frame, step) or not self.gather_targets(frame, step):
            return False
        verb, cards = step.verb, frame.picks
        assert verb is not None
        amount = self.measure(step.amount, frame)
        deed = VerbCall(frame.seat, frame.card, cards, amount, self.seats_meant(step.player, frame.seat), step.stat)
        possible = len(cards) >= (cards_wanted(step) if verb.whole else min(1, len(step.targets)))
        if cards:
            frame.it = cards[-1]
        elif step.targets:
            frame.it = NO_CARD
        # The verb may push frames of its own, so this one moves on first.
        next_step(frame)
        frame.done = possible and verb.run(self, deed)
        if not self.over:
            self.after_deed()
        return True

    def gather_targets(self, frame: Frame, step: Step) -> bool:
        """Pick all that needs no decision. False if one is needed."""
        while frame.target < len(step.targets):
            selector = step.targets[frame.target]
            if is_chosen(selector):
                if frame.taken < selector.count and (self.candidates(frame, 1) or self.must_pretend(selector, frame)):
                    return False
            elif selector.how == AT_RANDOM:
                cards = self.targetable(selector, frame)
                while cards and frame.taken < selector.count:
                    frame.picks = [*frame.picks, cards.pop(self.roll(len(cards)))]
                    frame.taken += 1
            else:
                frame.picks = frame.picks + self.targetable(selector, frame)
            next_target(frame)
        return True

    def awaits_consent(self, frame: Frame, step: Step) -> bool:
        """Whether "you may" needs a question of its own. If a card is to be chosen, choosing it is the answer."""
        if not step.optional or frame.accepted:
            return False
        return not any(is_chosen(selector) for selector in step.targets)

    def must_pretend(self, selector: Selector, frame: Frame) -> bool:
        """Whether skipping a choice would show the table that the seat's hidden cards hold no target."""
        return selector.secret and any(
            self.known[card] != EVERYONE for card in self.cards_in(selector.place, frame.seat)
        )

    def may_target(self, card: Card, selector: Selector, frame: Frame) -> bool:
        if position(frame.picks, card) >= 0 or not self.fits(card, selector, frame):
            return False
        return frame.within is None or position(frame.within, target_key(frame.step, card)) >= 0

    def targetable(self, selector: Selector, frame: Frame) -> list[Card]:
        if selector.how == THIS or selector.how == IT:
            return [card for card in self.select(selector, frame) if position(frame.picks, card) < 0]
        return [card for card in self.cards_in(selector.place, frame.seat) if self.may_target(card, selector, frame)]

    def can_finish(self, frame: Frame, step: Step, card: Card) -> bool:
        """Whether a step that needs all its cards can still get them after picking this one."""
        if step.verb is None or not step.verb.whole or len(frame.picks) + 1 >= cards_wanted(step):
            return True
        experiment = frame.copy()
        experiment.picks = [*frame.picks, card]
        experiment.taken += 1
        if experiment.taken == step.targets[experiment.target].count:
            next_target(experiment)
        if experiment.target == len(step.targets):
            return True
        if is_chosen(step.targets[experiment.target]):
            return len(self.candidates(experiment, 1)) > 0
        return len(self.targetable(step.targets[experiment.target], experiment)) > 0


def target_key(step: int, card: Card) -> int:
    return step * CARD_NUMBERS + card


def is_chosen(selector: Selector) -> bool:
    return selector.how == CHOSEN or selector.how == UP_TO


def cards_wanted(step: Step) -> int:
    return sum(selector.count for selector in step.targets)


def next_target(frame: Frame) -> None:
    frame.target += 1
    frame.taken = 0


def next_step(frame: Frame) -> None:
    frame.step += 1
    frame.picks = NO_PICKS
    frame.target = frame.taken = 0
    frame.accepted = False
