"""Running a text: it stops for each choice, and can be cloned or pickled while it waits."""

from __future__ import annotations

from cardwright.effects import targets
from cardwright.effects.control import enter_mode, next_step, walk
from cardwright.effects.game import ACCEPT, DECLINE, mode_word
from cardwright.effects.program import ACTOR, ALL, SHOWN, UNAFFECTED, UNSET, UP_TO, Act
from cardwright.effects.queries import ALONE, count_of, measure, seats_meant
from cardwright.effects.script import END, Routine, Step
from cardwright.effects.table import EffectTable
from cardwright.effects.tasks import NONE, Call, Frame
from cardwright.engine.zones import NO_CARD, NO_SEAT, Card, position


def advance(table: EffectTable, frame: Frame) -> bool:
    """Run one act. False if it is waiting for `frame.seat`."""
    step = walk(table, frame, True)
    act = step.act
    if act is None:
        if step.op == END:
            table.stack.pop()
        return step.op == END
    is_spared = table.modified >> UNAFFECTED & 1 and table.is_unaffected(NO_CARD, frame)
    if is_spared or (act.whole and not frame.accepted and not is_payable(table, frame, act)):
        skip(frame, act)
        return True
    if awaits_consent(frame, step) or not targets.gather(table, frame, act):
        return False
    if act.verb.question is not None and answers_open(table, frame, act):
        return False
    perform(table, frame, step, UNSET)
    return True


def call_for(table: EffectTable, frame: Frame, act: Act, cards: list[Card]) -> Call:
    players = ALONE[frame.seat] if act.who.kind == ACTOR else seats_meant(table, act.who, frame)
    return Call(act, frame, cards, measure(table, act.amount, frame), players)


def perform(table: EffectTable, frame: Frame, step: Step, answer: int) -> None:
    act = step.act
    assert act is not None
    call = call_for(table, frame, act, frame.picks)
    call.answer, call.later = answer, step.later
    possible = targets.has_enough(table, frame, act) and (answer != UNSET or act.verb.question is None)
    # The verb may push frames of its own, so this one moves on first.
    next_step(frame)
    if call.cards:
        table.reach(call)
    note(frame, call)
    if step.together:
        frame.done = perform_together(table, frame, call)
    elif step.must_roll:
        # "If you do" doesn't speak of a roll that had to be made.
        act.verb.run(table, call)
    else:
        frame.done = possible and act.verb.run(table, call)
    if not possible and act.verb.question is not None:
        frame.player, frame.word = NO_SEAT if "names" in act.verb.flags else frame.player, UNSET
    if not act.targets:
        note(frame, call)
    if act.counts:
        frame.many = (how_many(call) if frame.done else 0) + (frame.many if act.adds_up else 0)
    if not table.over:
        table.after_change()


def how_many(call: Call) -> int:
    return len(call.cards) if call.act.targets and call.act.amount.is_one() else call.amount


def perform_together(table: EffectTable, frame: Frame, call: Call) -> bool:
    """Keep each player's choice until the last has made theirs."""
    frame.pending = [*frame.pending, call.seat, len(call.cards), *call.cards]
    while frame.pending and not frame.waiting:
        frame.seat, end = frame.pending[0], 2 + frame.pending[1]
        cards, frame.pending = frame.pending[2:end], frame.pending[end:]
        call.act.verb.run(table, call_for(table, frame, call.act, cards))
    return len(call.cards) > 0


def note(frame: Frame, call: Call) -> None:
    """Settle what the pronouns mean after an act."""
    act, cards = call.act, call.cards
    if act.names:
        frame.them, frame.it = cards, cards[-1] if cards else NO_CARD
    if act.shows:
        frame.shown = cards
    elif frame.shown and cards and act.targets and act.targets[0].pool == SHOWN:
        frame.shown = [card for card in frame.shown if position(cards, card) < 0]


def skip(frame: Frame, act: Act) -> None:
    frame.done = False
    if act.counts and not act.adds_up:
        frame.many = 0
    next_step(frame)


def awaits_consent(frame: Frame, step: Step) -> bool:
    """Whether "you may" needs a question of its own. If something is to be chosen, choosing it is the answer."""
    act = step.act
    return act is not None and act.optional and not frame.accepted and not step.chooses and act.verb.question is None


def answers_open(table: EffectTable, frame: Frame, act: Act) -> list[int]:
    """The positions of the answers to the act's question, once it has its cards."""
    question = act.verb.question
    if question is None or frame.target < len(act.targets) or not targets.has_enough(table, frame, act):
        return NONE
    return question.open(table, call_for(table, frame, act, frame.picks))


def is_payable(table: EffectTable, frame: Frame, act: Act) -> bool:
    """Whether an act could be done in full, as far as the whole table can tell."""
    for selector in act.targets:
        needed = 1 if selector.how == ALL and selector.count is None else count_of(table, selector, frame)
        unsure = targets.must_pretend(table, selector, frame)
        if selector.how != UP_TO and not unsure and len(targets.targetable(table, selector, frame)) < needed:
            return False
    enough = act.verb.enough
    return enough is None or enough(table, call_for(table, frame, act, NONE))


def can_pay(table: EffectTable, frame: Frame) -> bool:
    """Whether the costs that open an ability can all be paid."""
    probe = frame.copy()
    while True:
        step = walk(table, probe, False)
        if step.act is None or not step.act.whole:
            return True
        if not is_payable(table, probe, step.act):
            return False
        probe.done = True
        next_step(probe)


def routine_of(table: EffectTable, frame: Frame) -> Routine:
    routines = table.book.scripts[frame.face].routines
    at = len(routines) - 1
    while routines[at].start > frame.step:
        at -= 1
    return routines[at]


# The decisions of a text that is waiting.


def candidates(table: EffectTable, frame: Frame) -> list[Card]:
    """The cards that it may pick next."""
    step = table.step_of(frame)
    if step.act is None or awaits_consent(frame, step) or frame.target == len(step.act.targets):
        return NONE
    return frame.offered or targets.candidates(table, frame, step.act)


def moves(table: EffectTable, frame: Frame) -> list[int]:
    step, book = table.step_of(frame), table.book
    act = step.act
    if act is None:
        unpicked = [number for number in range(len(step.starts)) if not frame.modes >> number & 1]
        found = [book.answers[mode_word(number)] for number in unpicked]
        return [*found, DECLINE] if step.modes is not None and step.modes.optional else found
    if awaits_consent(frame, step):
        return [ACCEPT, DECLINE]
    if act.verb.question is not None and frame.target == len(act.targets):
        words = act.verb.question.words(book, act)
        found = [book.answers[words[at]] for at in answers_open(table, frame, act)]
        return [*found, DECLINE] if act.optional and not frame.accepted else found
    found = table.moves_choosing(frame.offered or targets.candidates(table, frame, act), frame)
    if not found or act.targets[frame.target].how == UP_TO or (act.optional and not frame.accepted):
        found.append(DECLINE)
    return found


def chosen_by(table: EffectTable, frame: Frame, move: int) -> Card:
    """The card that a move picks, or NO_CARD."""
    act = table.step_of(frame).act
    if act is not None and frame.target < len(act.targets):
        for card in frame.offered or targets.targetable(table, act.targets[frame.target], frame):
            if table.may_name(move, card) and table.choice(card, frame) == move:
                return card
    return NO_CARD


def answer_in(table: EffectTable, step: Step, move: int) -> int:
    """The position of the mode or the word that a move picks."""
    word, act = table.book.answer_words[move], step.act
    if act is None or act.verb.question is None:
        return [mode_word(number) for number in range(len(step.starts))].index(word)
    return act.verb.question.words(table.book, act).index(word)


def play(table: EffectTable, frame: Frame, move: int) -> None:
    step = table.step_of(frame)
    act = step.act
    if act is None:
        if move == DECLINE:
            frame.done, frame.modes, frame.step = frame.modes != 0, 0, step.jump
        else:
            number = answer_in(table, step, move)
            table.tell("mode", "{seat} chose option {amount} of {card}.", frame.seat, frame.card, amount=number + 1)
            enter_mode(frame, step, number)
    elif move == ACCEPT:
        frame.accepted = True
    elif move == DECLINE:
        if act.optional and not frame.accepted:
            skip(frame, act)
        else:
            targets.next_target(frame)
    elif frame.target == len(act.targets):
        perform(table, frame, step, answer_in(table, step, move))
    else:
        frame.picks = [*frame.picks, chosen_by(table, frame, move)]
        frame.taken += 1
        frame.accepted = True
