"""A game whose cards have text: the flow of its turn, and the changes that every such game's verbs make."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects import abilities, modifiers, runner
from cardwright.effects.control import walk
from cardwright.effects.game import CEILING, IN_DECK, IN_DISCARD, IN_HAND, IN_PLAY, EffectGame
from cardwright.effects.program import (
    BONUS,
    CANT_BE_CHOSEN,
    CANT_CHOOSE_PLAYER,
    CANT_DRAW,
    CANT_GAIN,
    DESTROYED,
    DISCARDED,
    DRAWN,
    LOSES_HALF,
    LOSES_LESS,
    LOSES_MORE,
    LOSES_TIMES,
    NUMBER_FALLS,
    NUMBER_RISES,
    SHIELDED,
    SKIPS_TURN,
    UNSET,
)
from cardwright.effects.script import END
from cardwright.effects.table import NO_DEPARTED, EffectTable
from cardwright.effects.targets import CARD_NUMBERS
from cardwright.effects.tasks import NONE, Frame, Lasting, Moment, Task
from cardwright.engine.state import State
from cardwright.engine.tenses import counted
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card, only

# Far beyond any real turn. Cards that trigger each other for ever end the game as unfinished.
MOST_STEPS_A_TURN: Final = 3000
# In the order in which they count.
LOSS_KINDS: Final = [LOSES_MORE, LOSES_TIMES, LOSES_HALF, LOSES_LESS, SHIELDED]
ON_LOSSES: Final = 1 << LOSES_MORE | 1 << LOSES_TIMES | 1 << LOSES_HALF | 1 << LOSES_LESS | 1 << SHIELDED


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class EffectState(EffectTable):
    def __init__(self, game: EffectGame, seed: int) -> None:
        super().__init__(game, seed)
        self.phase: i64 = 0
        self.steps_this_turn: i64 = 0
        # Whose turn is about to begin, and those who take an extra one first. Clones share the list.
        self.upcoming = 0
        self.extra_turns = NONE
        # The last seat to take a turn in the usual order, while an extra one is under way.
        self.resume_after = NO_SEAT

    def copy_to(self, twin: State) -> None:
        assert isinstance(twin, EffectState)
        twin.book, twin.stack, twin.numbers = self.book, [task.copy() for task in self.stack], self.numbers.copy()
        twin.lasting, twin.departed, twin.used = self.lasting, self.departed, self.used
        twin.awaited, twin.replacing, twin.modified = self.awaited, self.replacing, self.modified
        twin.out, twin.direction, twin.phase = self.out, self.direction, self.phase
        twin.steps_this_turn, twin.upcoming = self.steps_this_turn, self.upcoming
        twin.extra_turns, twin.resume_after = self.extra_turns, self.resume_after
        self.copy_rules_to(twin)

    def copy_rules_to(self, twin: EffectState) -> None:
        """Copy the game's own fields. Compiled games have no `__dict__`, and list theirs."""
        State.copy_to(self, twin)

    # The flow of a turn.

    def settle(self) -> None:
        """Run the stack, and then the turn, until someone must decide."""
        while not self.over:
            if self.stack:
                task = self.stack[-1]
                self.steps_this_turn += 1
                if self.steps_this_turn > MOST_STEPS_A_TURN:
                    self.abandon()
                elif not (runner.advance(self, task) if isinstance(task, Frame) else task.advance(self)):
                    self.ask(task.seat)
                    return
                continue
            if self.departed:
                self.departed = NO_DEPARTED
            phase = self.book.turn[self.phase]
            if phase.moves is not None and (phase.when is None or phase.when(self, self.turn)):
                self.ask(self.turn)
                return
            self.next_phase()
            if phase.run is not None:
                phase.run(self, self.turn)
            elif phase.event != UNSET:
                self.announce(phase.event, self.turn)
        self.stack.clear()

    @final
    def next_phase(self) -> None:
        self.phase += 1
        if self.phase == len(self.book.turn):
            self.phase = 0

    def moves(self, seat: int) -> list[int]:
        if self.stack:
            task = self.stack[-1]
            return runner.moves(self, task) if isinstance(task, Frame) else task.moves(self)
        moves = self.book.turn[self.phase].moves
        assert moves is not None
        return moves(self, seat)

    def play(self, seat: int, move: int) -> None:
        if not self.stack:
            play = self.book.turn[self.phase].play
            assert play is not None
            play(self, seat, move)
        elif isinstance(task := self.stack[-1], Frame):
            runner.play(self, task, move)
        else:
            task.play(self, move)
        self.settle()

    def mid_move(self) -> bool:
        return len(self.stack) > 0

    def end_turn(self) -> None:
        modifiers.end_turn(self)
        self.pass_turn()

    def pass_turn(self) -> None:
        """Settle whose turn comes next: an extra one, or else the next player's who doesn't skip it."""
        last = self.turn if self.resume_after == NO_SEAT else self.resume_after
        if self.extra_turns:
            self.upcoming, self.extra_turns, self.resume_after = self.extra_turns[0], self.extra_turns[1:], last
            return
        self.upcoming, self.resume_after = self.seat_after(last), NO_SEAT
        while self.modified >> SKIPS_TURN & 1 and (skips := modifiers.on_player(self, SKIPS_TURN, self.upcoming)):
            modifiers.use_up(self, skips[:1])
            self.tell("skip", "{seat} skipped a turn.", self.upcoming)
            self.upcoming = self.seat_after(self.upcoming)

    def begin_turn(self, seat: int) -> bool:
        self.steps_this_turn = 0
        if self.lasting:
            modifiers.start_turn(self, seat)
        if self.used:
            self.used = [key for key in self.used if key & 1]
        return super().begin_turn(seat)

    @final
    def announce(self, event: int, seat: int, card: Card = NO_CARD, other: Card = NO_CARD, situation: int = 0) -> None:
        if abilities.sides_hearing(self, event, card):
            moment = Moment(event, seat, card, other)
            moment.situation = situation
            abilities.announce(self, moment)

    def is_amid_harm(self) -> bool:
        """Whether the text that is running goes straight on to harm someone else. It all counts as one blow."""
        frame = self.running()
        if frame is None or runner.routine_of(self, frame).start == frame.step:
            return False
        steps, at = self.book.scripts[frame.face].steps, frame.step
        if steps[at].condition is not None:
            return False
        step = walk(self, frame.copy(), False)
        return step.op != END and step.act is not None and "harms" in step.act.verb.flags and not step.act.optional

    def stat(self, card: Card, stat: int) -> int:
        """As printed, with every bonus that it has in play. A penalty stops at 0."""
        printed = self.printed_stat(card, stat)
        if not self.modified >> BONUS & 1 or not self.lies_in(card, IN_PLAY):
            return printed
        bonus = modifiers.total([it for it in modifiers.on_card(self, BONUS, card) if it.modifier.key == stat])
        return max(min(0, printed), printed + bonus)

    # Moving cards. A game overrides these where its rules have more to say.

    def put(self, card: Card, place: int, seat: int) -> bool:
        """Every move that an effect makes goes through here. False if there is no room."""
        if self.lies_in(card, IN_PLAY):
            self.remember(card, self.controller(card), [self.stat(card, stat) for stat in range(len(self.book.stats))])
            modifiers.forget(self, card)
        self.move(card, self.zone_of(place, seat))
        if place == IN_PLAY:
            self.listen_to(self.script(card))
        return True

    def draw(self, seat: int, count: int) -> bool:
        """One at a time, and each card does what it does before the next. From an empty deck it just fails."""
        if count <= 0 or not self.cards_in(IN_DECK, seat):
            return False
        if self.is_barred(CANT_DRAW, seat):
            modifiers.use_up(self, modifiers.on_player(self, CANT_DRAW, seat)[:1])
            return False
        if count > 1:
            self.stack.append(Drawing(seat, value=count - 1))
        if not (self.replacing and abilities.replaced(self, Moment(DRAWN, seat))):
            self.draw_one(seat)
        return True

    @final
    def is_barred(self, kind: i64, seat: int) -> bool:
        return self.modified >> kind & 1 != 0 and len(modifiers.on_player(self, kind, seat)) > 0

    def draw_one(self, seat: int) -> None:
        card = self.cards_in(IN_DECK, seat)[-1]
        self.put(card, IN_HAND, seat)
        self.tell("draw", "{seat} drew {card}.", seat, card)
        self.announce(DRAWN, seat, card)

    def discard(self, card: Card, seat: int, template: str = "{seat} discarded {card}.") -> None:
        """`seat` is whose discard it goes to if it has no owner."""
        owner = self.owner_of(card)
        owner = seat if owner == NO_SEAT else owner
        self.put(card, IN_DISCARD, owner)
        self.tell("discard", template, owner, card)
        self.announce(DISCARDED, owner, card)

    def destroy(self, cards: list[Card], seat: int) -> None:
        """Cards that go together all see each other go."""
        for card in cards:
            self.tell("destroy", "{card} was destroyed.", seat, card)
            self.announce(DESTROYED, seat, card)
        for card in cards:
            self.put(card, IN_DISCARD, max(0, self.owner_of(card)))

    def show(self, card: Card, seat: int) -> None:
        """`seat` shows a card to everyone."""
        self.reveal(card)
        self.tell("show", "{seat} showed {card}.", seat, card)

    def look_at(self, card: Card, seat: int) -> None:
        self.reveal(card, only(seat))
        self.tell("look", "{seat} looked at {card}.", seat, card)

    def point_out(self, cards: list[Card], seat: int) -> None:
        for card in cards:
            self.tell("choose", "{seat} chose {card}.", seat, card)

    def create(self, face: int, place: int, seat: int) -> Card:
        """Bring a new card into the game. NO_CARD if there is no room."""
        card = self.add_card(self.zone_of(place, seat), face)
        self.reveal(card)
        if place == IN_PLAY:
            self.listen_to(self.script(card))
        return card

    def grant(self, lasting: Lasting) -> bool:
        """Leave a modifier behind, and tell of it."""
        modifier, amount, card = lasting.modifier, lasting.amount, lasting.card
        modifiers.leave(self, lasting)
        if modifier.kind == BONUS and card != NO_CARD:
            template = "{card} got {amount} more {word}." if amount > 0 else "{card} lost {amount} {word}."
            stat = self.book.stats[modifier.key]
            self.tell("bonus", template, self.controller(card), card, amount=abs(amount), word=stat)
        elif card != NO_CARD and card != lasting.source:
            self.tell("lasting", "{card} came under the effect of {other}.", lasting.seat, card, lasting.source)
        else:
            self.tell("lasting", "{card} left a lasting effect.", lasting.seat, lasting.source)
        return True

    def take_control(self, card: Card, seat: int, source: Card, until: int) -> bool:
        """Where cards are controlled by whoever's place they lie in, taking one is for good."""
        self.tell("control", "{seat} took control of {card}.", seat, card)
        return self.put(card, IN_PLAY, seat)

    def may_choose(self, seat: int, chooser: int) -> bool:
        return seat == chooser or not modifiers.on_player(self, CANT_CHOOSE_PLAYER, seat)

    def is_choosable(self, card: Card, seat: int) -> bool:
        if not self.modified >> CANT_BE_CHOSEN & 1 or self.controller(card) == seat or not self.lies_in(card, IN_PLAY):
            return True
        return not modifiers.on_card(self, CANT_BE_CHOSEN, card)

    def knock_out(self, seat: int) -> None:
        """The last player left wins. Those who play together lose together."""
        self.out |= 1 << seat
        self.tell("out", "{seat} went out of the game.", seat)
        left = [each for each in range(self.game.players) if not self.is_out(each)]
        if self.game.cooperative or len(left) <= 1:
            self.finish([] if self.game.cooperative else left, "a card decided it")

    def shuffle(self, zone: int) -> None:
        """A shuffled card is lost to the effects that named it."""
        super().shuffle(zone)
        for task in self.stack:
            self.lose_track(task, zone)
        if self.departed:
            self.departed = [each for each in self.departed if self.where[each.card] != zone]

    @final
    def lose_track(self, task: Task, zone: int) -> None:
        where = self.where
        if task.card != NO_CARD and where[task.card] == zone:
            task.card = NO_CARD
        if task.it != NO_CARD and where[task.it] == zone:
            task.it = NO_CARD
        if isinstance(task, Frame):
            task.them = task.them and [card for card in task.them if where[card] != zone]
            task.shown = task.shown and [card for card in task.shown if where[card] != zone]
            if task.other != NO_CARD and where[task.other] == zone:
                task.other = NO_CARD
            if task.within is not None:
                task.within = [key for key in task.within if where[key % CARD_NUMBERS] != zone]

    # Changing numbers. Each stays from 0 to CEILING.

    def set_number(self, key: int, seat: int, number: int) -> None:
        self.numbers[key * self.game.players + seat] = max(0, min(CEILING, number))

    def gain(self, key: int, seat: int, amount: int, source: Card) -> int:
        """Returns how much was gained."""
        if amount <= 0 or modifiers.on_player(self, CANT_GAIN, seat, key):
            return 0
        moment = Moment(NUMBER_RISES, seat, NO_CARD, source, amount)
        moment.key = key
        if abilities.replaced(self, moment):
            return 0
        self.set_number(key, seat, self.number(key, seat) + amount)
        self.tell_change(key, seat, amount, source)
        abilities.announce(self, moment)
        return amount

    def lose(self, key: int, seat: int, amount: int, source: Card, situation: int = 0) -> int:
        """Returns how much was lost, after whatever prevents it, even if there was less to lose."""
        if self.modified & ON_LOSSES and amount > 0:
            amount = self.after_prevention(key, seat, amount, source, situation)
        if amount <= 0:
            return 0
        moment = Moment(NUMBER_FALLS, seat, NO_CARD, source, amount)
        moment.key, moment.situation = key, situation
        if abilities.replaced(self, moment):
            return 0
        self.set_number(key, seat, self.number(key, seat) - amount)
        self.tell_change(key, seat, -amount, source)
        if abilities.is_awaited(self, NUMBER_FALLS):
            abilities.announce(self, moment)
        return amount

    def after_prevention(self, key: int, seat: int, amount: int, source: Card, situation: int) -> int:
        left = amount
        for kind in LOSS_KINDS:
            left = self.altered(left, modifiers.on_player(self, kind, seat, key, situation), source)
        if left < amount and self.events is not None:
            spared = amount - max(0, left)
            name = counted(self.book.numbers[key], spared)
            self.tell(
                "prevent", "{seat} kept {amount} {word} that would have been lost.", seat, amount=spared, word=name
            )
        return left

    def altered(self, loss: int, boosts: list[modifiers.Boost], source: Card) -> int:
        """What is left of a loss after some modifiers, which are used up as they count."""
        for boost in boosts:
            if loss <= 0 or not modifiers.concerns(self, boost, source):
                continue
            kind, before = boost.modifier.kind, loss
            if kind == LOSES_TIMES:
                loss *= boost.amount
            elif kind == LOSES_HALF:
                loss = (loss + boost.amount - 1) // 2
            else:
                loss += boost.amount if kind == LOSES_MORE else -boost.amount
            loss = min(loss, CEILING)
            modifiers.use_up(self, [boost])
            if kind == SHIELDED and boost.lasting is not None:
                modifiers.remove(self, boost.lasting)
                if boost.amount > before:
                    modifiers.leave(self, boost.lasting.changed(boost.amount - before, boost.lasting.until))
        return loss

    def tell_change(self, key: int, seat: int, change: int, source: Card) -> None:
        if self.events is not None:
            template = "{seat} gained {amount} {word}." if change > 0 else "{seat} lost {amount} {word}."
            word = counted(self.book.numbers[key], abs(change))
            self.tell("number", template, seat, source, amount=abs(change), word=word)


@mypyc_attr(serializable=True)
class Drawing(Task):
    def advance(self, state: EffectState) -> bool:
        state.stack.pop()
        state.draw(self.seat, self.value)
        return True
