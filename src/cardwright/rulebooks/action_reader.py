"""An action's text as the runner needs it: its conditions apart from its steps, and which steps to look ahead at."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise

from cardwright.effects import program as p
from cardwright.effects.game import IN_DISCARD, IN_HAND, IN_PLAY
from cardwright.effects.program import UNSET, Act, Amount, Condition, If, Limit, Selector, Statement, Who
from cardwright.effects.script import ACT, END, IF, Script, is_chosen, is_plural, parts_of, peeks
from cardwright.effects.verbs import choices, moving, numbers
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import negated
from cardwright.language.shapes.variables import each_of
from cardwright.language.vocabulary import places_in
from cardwright.rulebooks import limits
from cardwright.rulebooks.page import sentences_in
from cardwright.rulebooks.phrases.restrictions import BARRED, IF_ABLE
from cardwright.rulebooks.play import rules as r
from cardwright.rulebooks.play.faces import goes_by_face
from cardwright.rulebooks.play.rules import Action, Gate, Restriction, Rules
from cardwright.rulebooks.play.sieves import is_open
from cardwright.rulebooks.play.verbs import cards, turns
from cardwright.rulebooks.play.verbs.numbers import lower_number, raise_number, set_to

SETS_A_CONDITION = re.compile(r"\b(?:must|can't|can’t|cannot|may not|only|once|not if|not when)\b", re.IGNORECASE)
OF_SEVERAL_CARDS = (
    'Say that of the cards where they are chosen, as in "2 cards of the same rank" or "cards whose total value is 13".'
)
ABOUT_EARLIER_STEPS = (p.THAT_MANY, p.IT_WAS_DONE, p.THE_ROLL, r.NAMED_VALUE)


def script_of(body: tuple[Statement, ...]) -> Script:
    return Script(p.Program((p.Ability((p.Trigger(),), body),)))


def mark_in(statement: Statement) -> Act | None:
    """The mark that a condition or a restriction left."""
    act = statement.body[0] if isinstance(statement, If) and statement.body else statement
    return act if isinstance(act, Act) and act.verb in (turns.refuse, turns.restrict, turns.require) else None


def read_action(action: Action, body: tuple[Statement, ...], words: str, rules: Rules) -> Script:
    """Fills in the action, and gives the script of its steps."""
    body = with_numbers_foreseen(body)
    marked = [it for it in body if mark_in(it)]
    said = [it for it in sentences_in(words) if SETS_A_CONDITION.search(it)]
    quotes = dict(zip(map(id, marked), said if len(said) == len(marked) else [words] * len(marked), strict=True))
    kept: list[Statement] = []
    restrictions: list[tuple[Act | None, Restriction]] = []
    for statement in body:
        mark = mark_in(statement)
        condition = earlier_actions(statement.condition, rules) if mark and isinstance(statement, If) else None
        if condition and any(isinstance(it, Selector) and it.pool == p.THEM for it in parts_of(condition)):
            raise TextError(OF_SEVERAL_CARDS)
        if mark is None or (mark.verb is turns.refuse and condition and is_about_a_choice(condition)):
            kept.append(statement)
        elif mark.verb is turns.restrict:
            last = next((it for it in reversed(kept) if isinstance(it, Act) and any(map(is_chosen, it.targets))), None)
            restrictions.append((last, restriction_of(mark, condition, quotes[id(statement)])))
        elif condition and mark.verb is turns.require:
            action.outcomes.append(Gate(condition, quotes[id(statement)]))
        elif condition is None:
            action.once_a_turn = True
        else:
            action.gates.append(Gate(negated(condition), quotes[id(statement)]))
    script = script_of(tuple(kept))
    for act, restriction in restrictions:
        steps = (at for at, step in enumerate(script.steps) if step.chooses and (act is None or step.act is act))
        if (at := next(steps, None)) is None:
            raise TextError('"Must" is about a card that the action chooses, and it chooses none. Say "Only if …".')
        action.restrictions.append(replace(restriction, step=at))
    refusals = [at for at, step in enumerate(script.steps[1:]) if step.act and step.act.verb is turns.refuse]
    action.quotes = dict(zip(refusals, [quotes[id(it)] for it in kept if mark_in(it)], strict=True))
    action.checks = checks_in(script)
    settle_opening(action, script, rules, words)
    return script


def with_numbers_foreseen(body: tuple[Statement, ...]) -> tuple[Statement, ...]:
    """A choice that goes by a number which has just been set goes by what it was set to, which can be foreseen."""
    done = list(body)
    for at, (setting, choice) in enumerate(pairwise(body), 1):
        if isinstance(setting, Act) and setting.verb is set_to and isinstance(choice, Act):
            number = Amount(source=p.PLAYER_NUMBER, key=setting.key)
            if setting.actor == setting.who == choice.actor == Who() and not numbers_read(setting.amount):
                targets = each_of(choice.targets, Amount, lambda it: setting.amount if it == number else it)  # noqa: B023
                done[at] = replace(choice, targets=targets)
    return tuple(done)


def numbers_read(node: object) -> set[int]:
    return {it.key for it in parts_of(node) if isinstance(it, Amount) and it.source == p.PLAYER_NUMBER}


def earlier_actions(condition: Condition, rules: Rules) -> Condition:
    """An action may ask only about those above it, or two could wait on each other."""
    above = (1 << len(rules.actions)) - 1
    if condition.amount.source == r.CAN_ACT and condition.amount.key == UNSET:
        condition = replace(condition, amount=replace(condition.amount, key=above))
    return replace(condition, parts=tuple(earlier_actions(part, rules) for part in condition.parts))


def actions_asked_about(node: object) -> int:
    asked = 0
    for part in parts_of(node):
        asked |= part.key if isinstance(part, Amount) and part.source == r.CAN_ACT else 0
    return asked


def is_about_a_choice(condition: Condition) -> bool:
    if condition.for_some is not None:
        return False
    for part in parts_of(condition):
        if isinstance(part, Selector) and (part.pool in (p.IT, p.THEM, p.SHOWN) or part.as_named):
            return True
        if isinstance(part, Amount) and part.source in ABOUT_EARLIER_STEPS:
            return True
        if isinstance(part, Who) and part.kind == p.THAT_PLAYER and not has_tests(condition):
            return True
    return False


def has_tests(node: object) -> bool:
    return any(isinstance(it, Who) and (it.test or it.most) for it in parts_of(node)) or any(
        isinstance(it, Condition) and it.for_some for it in parts_of(node)
    )


def restriction_of(mark: Act, gate: Condition | None, quote: str) -> Restriction:
    assert mark.amount.cards is not None
    wanted = replace(mark.amount.cards, places=0)
    seen_by_all = is_open(wanted) and not peeks(gate)
    flags = (mark.label.startswith(BARRED), mark.label.endswith(IF_ABLE), goes_by_face(wanted), seen_by_all)
    return Restriction(UNSET, wanted, quote, gate, *flags)


def checks_in(script: Script) -> list[int]:
    """The steps that always run and that the player does: choices, payments, and what pays for those.

    A choice from a place that an earlier step adds to can't be foreseen, and nor can one about a card turned up, or
    one that goes by a number which an earlier step changes.
    """
    checks, at, filled, is_foreseen, choosing = list[int](), 0, 0, True, 0
    changed: set[int] = set()
    while (step := script.steps[at]).op != END:
        act = step.act
        if step.op == IF and (mark := script.steps[at + 1].act) and mark.verb is turns.refuse:
            if not is_foreseen:
                raise TextError('"Only if" can\'t be about a card that the action has yet to turn up.')
            checks.append(at)
        elif act and step.who.kind in (p.ACTOR, p.YOU) and not act.optional:
            leans = not is_foreseen and any(
                isinstance(it, Selector) and it.pool in (p.IT, p.THEM) for it in parts_of(act)
            )
            asks = (step.chooses and all(can_be_foreseen(it, filled) for it in act.targets)) or act.verb.question
            leans |= bool(changed & numbers_read(act.targets))
            choosing += bool(asks)
            if not leans and (act.whole or act.verb in (numbers.gain, numbers.lose) or asks):
                checks += [at] if choosing <= limits.MOST_CHOICES_CHECKED else []
        if act:
            filled |= places_filled(act)
            changed |= (
                {act.key} if act.verb in (set_to, raise_number, lower_number, numbers.gain, numbers.lose) else set()
            )
            is_foreseen = step.chooses if act.names else is_foreseen
        elif step.op != IF or at not in checks:
            filled = -1
        at = at + 1 if step.op == ACT else step.jump
    while (
        checks
        and (last := script.steps[checks[-1]].act)
        and last.verb in (numbers.gain, numbers.lose)
        and not last.whole
    ):
        checks.pop()
    return checks


def can_be_foreseen(cards: Selector, filled: int) -> bool:
    is_anothers_secret = cards.secret and cards.whose is not None
    return cards.pool in (p.IN_PLACES, p.TOP) and not cards.places & filled and not is_anothers_secret


def places_filled(act: Act) -> int:
    if act.verb is moving.draw or act.verb is moving.swap_hands:
        return 1 << IN_HAND
    if act.verb in (cards.obey, turns.do_phase):
        return -1
    return 1 << act.place if act.place != UNSET else 1 << IN_DISCARD if act.verb is moving.discard else 0


def settle_opening(action: Action, script: Script, rules: Rules, words: str) -> None:
    """Whether the move that takes the action also makes its first choice."""
    first = script.steps[0]
    act, is_checked = first.act, action.checks[:1] == [0]
    hidden = [place for place, area in enumerate(rules.areas) if area and area.seen != r.SEEN_BY_ALL]
    chosen = [it for at in action.checks if (each := script.steps[at].act) for it in each.targets]
    is_picky = bool(action.restrictions) or len(action.checks) > 1 or any(it.secret for it in chosen)
    gates = tuple(gate.condition for gate in action.gates)
    action.peeks = is_picky and any(place in hidden for it in chosen for place in places_in(it.places))
    action.peeks |= (
        peeks(gates) or actions_asked_about(gates) != 0 or any(script.steps[at].peeks for at in action.checks)
    )
    action.peeks |= bool(action.outcomes)
    if act is None or not is_checked:
        return
    if act.verb.question is not None and not act.targets:
        action.opens = r.WITH_AN_ANSWER
        action.peeks |= act.verb is choices.name and act.amount.cards is not None
    elif first.chooses and can_open(act.targets[0], rules):
        action.opens = r.WITH_A_CARD
        if is_any_of_a_place(act, action, rules):
            action.place = places_in(act.targets[0].places)[0]
            price_by_face(action, script, words)


def can_open(cards: Selector, rules: Rules) -> bool:
    """The player must be able to tell the cards apart, and must take at least one."""
    if cards.pool != p.IN_PLACES or not (cards.how == p.CHOSEN or cards.group):
        return False
    areas = [area for place in places_in(cards.places) if (area := rules.areas[place])]
    is_own = cards.whose is None or cards.whose.kind in (p.ACTOR, p.YOU)
    by_position = not cards.secret
    return all(
        it.seen == r.SEEN_BY_ALL or (is_own if it.seen == r.SEEN_BY_OWNER else by_position and not it.pile)
        for it in areas
    )


def is_any_of_a_place(act: Act, action: Action, rules: Rules) -> bool:
    cards = act.targets[0]
    if len(act.targets) > 1 or cards.count is not None or cards.places.bit_count() > 1 or cards.places == 1 << IN_PLAY:
        return False
    area = rules.areas[places_in(cards.places)[0]]
    is_own = cards.whose is None or (cards.whose.kind in (p.ACTOR, p.YOU) and not is_plural(cards.whose))
    by_face = goes_by_face(cards) and all(it.by_face for it in action.restrictions)
    return area is not None and area.seen != r.SEEN_BY_NONE and is_own and by_face


def price_by_face(action: Action, script: Script, words: str) -> None:
    """To pay what the card's own column says is the commonest check, and needs no looking ahead."""
    pay = script.steps[action.checks[-1]].act
    if len(action.checks) != 2 or pay is None or pay.verb is not numbers.lose or pay.amount.cards is None:
        return
    is_its = pay.amount.cards.pool == p.IT and pay.amount == Amount(
        1, p.CARD_STAT, pay.amount.cards, key=pay.amount.key
    )
    if is_its and not any(step.act and step.act.names for step in script.steps[1 : action.checks[-1]]):
        purse = Amount(source=p.PLAYER_NUMBER, key=pay.key)
        affordable = Selector(limits=(Limit(pay.amount.key, high=0, against=purse),))
        action.restrictions.insert(
            0, Restriction(0, affordable, sentence_with("pay", words), by_face=True, is_open=True)
        )
        action.checks.pop()


def sentence_with(word: str, words: str) -> str:
    return next((it for it in sentences_in(words) if word in it.lower()), words)
