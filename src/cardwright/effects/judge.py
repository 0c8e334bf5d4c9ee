"""What a text would be worth to a seat, without running it: the verbs say what they would change, and a game's
judge says what such changes are worth."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardwright.effects import runner, targets
from cardwright.effects.control import enter_mode, next_step, walk
from cardwright.effects.game import ACCEPT, DECLINE, IN_PLAY
from cardwright.effects.program import ALL, AT_RANDOM, IN_PLACES, UNSET, UP_TO, Act, Modifier, Selector
from cardwright.effects.queries import count_of, pool_of
from cardwright.effects.script import END, Step
from cardwright.effects.state import EffectState
from cardwright.effects.tasks import Call, Frame
from cardwright.engine.tabletop import HIDDEN
from cardwright.engine.zones import NO_CARD, Card

# Acts judged for one decision. Past this, what is left of a text counts for nothing.
MOST_ACTS: Final = 400


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Judge:
    """A game's prices. Each method gives a worth to `self.seat`, and reads no face that is HIDDEN."""

    def __init__(self, seat: int, window: Any) -> None:
        """`window.sample(seed)` gives a world that fits what the seat knows."""
        self.seat = seat
        self.window = window
        self.acts = 0

    # What a game supplies. Each is given its own kind of state.

    def side(self, seat: int) -> float:
        """How much another seat's gain is this one's."""
        return 1.0 if seat == self.seat else -1.0

    def moving(self, state: Any, card: Card, place: int, seat: int) -> float:
        """Putting a card in one of `seat`'s places."""
        return 0.0

    def destroying(self, state: Any, card: Card) -> float:
        return 0.0

    def controlling(self, state: Any, card: Card, seat: int, brief: bool) -> float:
        return self.moving(state, card, IN_PLAY, seat) * (0.2 if brief else 1.0)

    def drawing(self, state: Any, seat: int, count: int) -> float:
        return self.side(seat) * count

    def changing(self, state: Any, key: int, seat: int, change: int) -> float:
        """Adding to one of `seat`'s numbers."""
        return self.side(seat) * change

    def modifying(self, state: Any, modifier: Modifier, amount: int, card: Card, seat: int, until: int) -> float:
        """Leaving a modifier on a card, or with NO_CARD on `seat` or on its group as `seat` reads it."""
        return 0.0

    def seeing(self, state: Any, card: Card, seat: int) -> float:
        """`seat` learning a card."""
        return 0.0 if state.knows(seat, card) else 0.1 * self.side(seat)

    def turn_for(self, state: Any, seat: int) -> float:
        return 2.0 * self.drawing(state, seat, 1)

    def standing(self, world: Any) -> float:
        """A whole position, in a world with no hidden faces."""
        return 0.0

    # Judging a text.

    def effect(self, state: EffectState, frame: Frame) -> float:
        """The rest of a text, with every choice made well by whoever makes it. It uses the frame up."""
        total = 0.0
        while self.acts < MOST_ACTS:
            step = walk(state, frame, False)
            if step.op == END:
                break
            self.acts += 1
            act = step.act
            if act is None or act.verb.question is not None or act.optional or step.must_roll:
                return total + self.branches(state, frame, step)
            if step.feeds and step.chooses:
                return total + self.best_pick(state, frame, step)
            total += self.one_act(state, frame, act)
        return total

    def branches(self, state: EffectState, frame: Frame, step: Step) -> float:
        act, sign = step.act, 1.0 if self.side(frame.seat) > 0.0 else -1.0
        if act is None:
            left = [number for number in range(len(step.starts)) if not frame.modes >> number & 1]
            return sign * max([sign * self.mode(state, frame, step, number) for number in left] or [0.0])
        if act.optional and not frame.accepted:
            return sign * max(sign * self.accepting(state, frame), sign * self.declining(state, frame, act))
        if "rolls" in act.verb.flags:
            sides, dice = act.amount.number, max(1, act.key)
            return sum([self.rolled(state, frame, dice * (side + 1)) for side in range(sides)]) / sides
        if act.verb.question is not None:
            cards = self.picks(state, frame, act)
            answers = act.verb.question.open(state, runner.call_for(state, frame, act, cards))
            return sign * max([sign * self.answered(state, frame, act, cards, each) for each in answers] or [0.0])
        if step.feeds and step.chooses:
            return self.best_pick(state, frame, step)
        return self.one_act(state, frame, act) + self.effect(state, frame)

    def mode(self, state: EffectState, frame: Frame, step: Step, number: int) -> float:
        probe = frame.copy()
        enter_mode(probe, step, number)
        return self.effect(state, probe)

    def accepting(self, state: EffectState, frame: Frame) -> float:
        probe = frame.copy()
        probe.accepted = True
        return self.effect(state, probe)

    def declining(self, state: EffectState, frame: Frame, act: Act) -> float:
        probe = frame.copy()
        runner.skip(probe, act)
        return self.effect(state, probe)

    def rolled(self, state: EffectState, frame: Frame, roll: int) -> float:
        probe = frame.copy()
        probe.value, probe.many, probe.done = roll, roll, True
        next_step(probe)
        return self.effect(state, probe)

    def answered(self, state: EffectState, frame: Frame, act: Act, cards: list[Card], answer: int) -> float:
        probe = frame.copy()
        return self.done_to(state, probe, act, cards, answer) + self.effect(state, probe)

    def best_pick(self, state: EffectState, frame: Frame, step: Step) -> float:
        """Where later steps use the cards, the first is chosen for the sake of the whole text."""
        act, sign = step.act, 1.0 if self.side(frame.seat) > 0.0 else -1.0
        assert act is not None
        cards = targets.candidates(state, frame, act)
        if not cards or frame.picks:
            return self.one_act(state, frame, act) + self.effect(state, frame)
        return sign * max([sign * self.picking(state, frame, act, card) for card in cards])

    def picking(self, state: EffectState, frame: Frame, act: Act, card: Card) -> float:
        probe = frame.copy()
        targets.wanted(state, act.targets[probe.target], probe)
        probe.picks, probe.accepted = [*frame.picks, card], True
        probe.taken += 1
        return self.one_act(state, probe, act) + self.effect(state, probe)

    def one_act(self, state: EffectState, frame: Frame, act: Act) -> float:
        if act.whole and not frame.picks and not runner.is_payable(state, frame, act):
            runner.skip(frame, act)
            return 0.0
        if len(act.targets) == 1 and act.targets[0].how == AT_RANDOM:
            return self.at_random(state, frame, act)
        return self.done_to(state, frame, act, self.picks(state, frame, act), UNSET)

    def done_to(self, state: EffectState, frame: Frame, act: Act, cards: list[Card], answer: int) -> float:
        call = runner.call_for(state, frame, act, cards)
        call.answer, call.later = answer, state.step_of(frame).later
        frame.done = len(cards) >= max(act.verb.takes, min(1, len(act.targets)))
        worth = self.verb(state, call) if frame.done else 0.0
        runner.note(frame, call)
        if act.counts:
            frame.many = runner.how_many(call)
        next_step(frame)
        return worth

    def at_random(self, state: EffectState, frame: Frame, act: Act) -> float:
        cards = self.options(state, act.targets[0], frame)
        count = min(len(cards), targets.wanted(state, act.targets[0], frame))
        mean = sum([self.on_one(state, frame, act, card) for card in cards]) / max(1, len(cards))
        self.done_to(state, frame, act, cards[:count], UNSET)
        return mean * count

    def picks(self, state: EffectState, frame: Frame, act: Act) -> list[Card]:
        """The cards that its chooser would give an act, each judged alone."""
        sign = 1.0 if self.side(frame.seat) > 0.0 else -1.0
        while frame.target < len(act.targets):
            selector = act.targets[frame.target]
            cards = self.options(state, selector, frame)
            if selector.how == ALL:
                frame.picks = frame.picks + cards
            else:
                worths = [sign * self.on_one(state, frame, act, card) for card in cards]
                for _ in range(min(len(cards), targets.wanted(state, selector, frame) - frame.taken)):
                    best = worths.index(max(worths))
                    if (
                        selector.how == UP_TO
                        and worths[best] + (self.each_more(state, frame) if act.counts else 0.0) <= 0.0
                    ):
                        break
                    frame.picks = [*frame.picks, cards.pop(best)]
                    worths.pop(best)
            targets.next_target(frame)
        return frame.picks

    def each_more(self, state: EffectState, frame: Frame) -> float:
        """What later steps give for one more card, as "draw that many" does."""
        fewer, more = frame.copy(), frame.copy()
        fewer.many, more.many = len(frame.picks), len(frame.picks) + 1
        fewer.done = more.done = True
        next_step(fewer)
        next_step(more)
        return self.side(frame.seat) * (self.effect(state, more) - self.effect(state, fewer))

    def options(self, state: EffectState, selector: Selector, frame: Frame) -> list[Card]:
        """A search among hidden cards is taken to find something. A card that is being played is no option."""
        cards = targets.targetable(state, selector, frame)
        if not cards and selector.secret and selector.how != ALL:
            cards = [card for card in pool_of(state, selector, frame) if state.face[card] == HIDDEN]
            cards = cards[: count_of(state, selector, frame)]
        if selector.pool == IN_PLACES and frame.card in cards and self.is_leaving(state, frame.card):
            cards.remove(frame.card)
        return cards

    def is_leaving(self, state: Any, card: Card) -> bool:
        """Whether a card whose text is being judged will have left its place by the time that text runs."""
        return False

    def on_one(self, state: EffectState, frame: Frame, act: Act, card: Card) -> float:
        if act.verb.takes > 1 or act.verb.question is not None:
            return 0.0
        return self.verb(state, runner.call_for(state, frame, act, [card]))

    def verb(self, state: EffectState, call: Call) -> float:
        judged = call.act.verb.judged
        return self.by_trying(state, call) if judged is None else judged(self, state, call)

    def by_trying(self, state: EffectState, call: Call) -> float:
        """Run a verb that doesn't say what it is worth, in a world that fits what the seat knows."""
        world = self.window.sample(0)
        assert isinstance(world, EffectState)
        before, height = self.standing(world), len(world.stack)
        trial = Call(call.act, call.frame.copy(), call.cards, call.amount, call.players)
        trial.answer = call.answer
        call.act.verb.run(world, trial)
        world.after_change()
        while len(world.stack) > height and not world.over:
            task = world.stack[-1]
            if not (runner.advance(world, task) if isinstance(task, Frame) else task.advance(world)):
                break
        return self.standing(world) - before

    # Judging a move.

    def decision(self, state: EffectState, frame: Frame, move: int) -> float:
        """One of the moves of a text that is waiting, with all that follows it."""
        step, self.acts = state.step_of(frame), 0
        act = step.act
        if move == ACCEPT:
            return self.accepting(state, frame)
        if move == DECLINE:
            if act is None or (act.optional and not frame.accepted):
                return 0.0 if act is None else self.declining(state, frame, act)
            probe = frame.copy()
            targets.next_target(probe)
            return self.one_act(state, probe, act) + self.effect(state, probe)
        if act is None:
            return self.mode(state, frame, step, runner.answer_in(state, step, move))
        card = runner.chosen_by(state, frame, move)
        if card == NO_CARD:
            return self.answered(state, frame, act, frame.picks, runner.answer_in(state, step, move))
        return self.picking(state, frame, act, card)

    def decisions(self, state: EffectState, frame: Frame, moves: list[int]) -> list[float]:
        """As `decision` for each, but good only for comparing them. Cards that nothing later uses are judged alone."""
        step = state.step_of(frame)
        act = step.act
        if (
            act is None
            or len(act.targets) != 1
            or step.feeds
            or act.verb.takes > 1
            or act.verb.question
            or DECLINE in moves
        ):
            return [self.decision(state, frame, move) for move in moves]
        return [self.on_one(state, frame, act, runner.chosen_by(state, frame, move)) for move in moves]

    def text_of(self, state: EffectState, card: Card, seat: int, start: int) -> float:
        """What the ability of a card that starts at this step would do for `seat` now."""
        frame = Frame(seat, card, card)
        frame.face, frame.step, frame.player, self.acts = state.face[card], start, seat, 0
        return self.effect(state, frame)
