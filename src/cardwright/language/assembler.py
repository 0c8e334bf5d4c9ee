"""Putting a text's sentences together: which of them stand, which start an ability, and which go on with one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from cardwright.effects import program as p
from cardwright.effects.program import Ability, Act, Condition, If, Modifier, Otherwise, Program, Statement, Trigger
from cardwright.effects.script import speaks_of_earlier_cards
from cardwright.effects.verbs import choices, numbers, turns
from cardwright.language.errors import TextError
from cardwright.language.faults import NO_EFFECT, faults_in, loose_ends
from cardwright.language.parts import every, is_this, is_you, leans_back
from cardwright.language.replacements import NOTHING, NOTHING_TO_REPLACE, with_fallback, with_insteads
from cardwright.language.resolving.resolver import Resolver
from cardwright.language.searches import with_shuffles
from cardwright.language.shapes.amounts import negated
from cardwright.language.shapes.bodies import Body, bars_this, is_cost, is_in_play, waiting
from cardwright.language.shapes.choosers import with_choices_made
from cardwright.language.shapes.gaps import filled_in
from cardwright.language.shapes.lines import FLAVOUR, USE, Line
from cardwright.language.shapes.shape import BARE, BECOMES, STATES, UNSAID
from cardwright.language.vocabulary import CardType, Vocabulary

AT_ONCE = (Trigger(),)
AT_EVERY_LEVEL = 'What follows "Level 0:" holds at every level. To end it at level 1, say "Level 0 only:".'
NO_OCCASION = 'Only something that happens can have a limit. Say "Once each turn, if … would …", or how long it lasts.'


@dataclass
class Assembled:
    program: Program
    # Why some of it could never do anything.
    dead: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # All that is wrong with it is that it stops short.
    is_only_loose: bool = False


def assemble(lines: Sequence[Line], words: Vocabulary, card_type: str, is_whole: bool = True) -> Assembled:
    assembler = Assembler(words, words.types.get(card_type, CardType()))
    if lines and all(line == FLAVOUR for line in lines):
        raise TextError("None of that is a rule that this game knows.")
    lines = [line for line in filled_in(lines, words, assembler.card) if line not in (Line(NOTHING), FLAVOUR)]
    lines = lines if words.refereed else with_choices_made(lines)
    for line in with_insteads(words.prepare(lines, card_type) if words.prepare else lines):
        assembler.add(line)
    assembler.close()
    program = Program(tuple(assembler.abilities), tuple(assembler.modifiers))
    program = words.finish(program, card_type) if words.finish else program
    own = words.faults(program, card_type) if words.faults else ()
    loose = [fault for it in program.abilities for fault in loose_ends(it)] if is_whole and not words.refereed else []
    dead = [*assembler.dead, *faults_in(program, words), *own]
    return Assembled(program, dead + loose, assembler.notes, not dead)


class Assembler:
    def __init__(self, words: Vocabulary, card: CardType) -> None:
        self.words, self.card = words, card
        self.abilities: list[Ability] = []
        self.modifiers: list[Modifier] = []
        self.dead: list[str] = []
        self.notes: list[str] = []
        self.level: tuple[Condition, ...] = ()
        self.open: Ability | None = None
        self.resolver = self.fresh()

    def fresh(self) -> Resolver:
        return Resolver(self.words, self.card, self.dead)

    def add(self, line: Line) -> None:
        if line.is_for_each_side and not self.card.neutral:
            raise TextError('Only cards that you control can be given that text. Say "you control".')
        if line.level is not None:
            self.close()
            self.level = (line.level,) if line.level.low > 0 or line.level.high < p.UNBOUNDED else ()
            if not self.level and line.body != NOTHING:
                self.notes = [AT_EVERY_LEVEL]
        if all(trigger in self.card.own_moments for trigger in line.triggers) and line.triggers and not line.instead:
            if line.once:
                raise TextError("A card can't tell whether it has been played before.")
            self.close()
            line = replace(line, triggers=AT_ONCE)
        if line.until != UNSAID and line.triggers in ((), AT_ONCE) and not line.once:
            raise TextError("It says how long, but not of what. Put that just before or after what lasts.")
        if line.limit and not line.triggers and self.only_states(line.body):
            raise TextError(NO_OCCASION)
        if line.limit and not line.body and not line.triggers:
            self.limit_last(line.limit)
        elif self.stands(line):
            self.close()
            for act, gates in grants_in(line.body, (*self.level, *line.gates)):
                self.modifiers += self.fresh().standing(act, gates)
        elif self.is_for_later(line):
            if not line.body and not line.instead:
                raise TextError(NO_EFFECT)
            once = line.once or line.until == UNSAID
            self.go_on((waiting(line.triggers, line.body, line.until, once, line.instead),), line.gates)
        elif line.triggers or line.limit:
            self.begin(line)
        else:
            self.go_on(line.body, line.gates)

    def stands(self, line: Line) -> bool:
        if line.triggers or line.limit or not line.body:
            return False
        grants = list(grants_in(line.body, ()))
        if all(map(bars_this, (act for act, _ in grants))):
            return True
        if not self.card.stays:
            return False
        if not all(self.could_stand(act) for act, _ in grants):
            return False
        if self.open is None or line.gates:
            return True
        if all(it.amount.source == p.COUNTERS for act, _ in grants for it in act.modifiers):
            # A bonus for each counter keeps up with them.
            return not self.resolver.pronouns.has_other_card() and bool(self.open.body)
        # After a trigger, "gets" under a condition, or anything that leans on an earlier sentence, goes on with it.
        leans = leans_back(line.body) or any(cards.as_named for cards in every(p.Selector, line.body))
        becomes = any(gates and act.label == BECOMES for act, gates in grants)
        follows = isinstance(line.body[0], Otherwise) or not self.open.body or speaks_of_earlier_cards(line.body)
        return not (leans or becomes or follows)

    def could_stand(self, act: Statement) -> bool:
        if not isinstance(act, Act) or act.verb is not numbers.grant or act.label not in (STATES, BECOMES):
            return False
        whole_group = all(it.how in (p.ALL, BARE) and it.pool <= p.IT for it in act.targets)
        return whole_group and act.until in (UNSAID, p.WHILE_IN_PLAY) and not act.optional and not act.once

    def only_states(self, body: Body) -> bool:
        acts = [act for act, _ in grants_in(body, ())]
        return bool(acts) and all(self.could_stand(act) and act.label == STATES for act in acts)

    def is_for_later(self, line: Line) -> bool:
        if not line.triggers or line.triggers == AT_ONCE:
            return False
        runs_now = self.open is not None and self.open.triggers == AT_ONCE
        is_its_own = any(is_this(it.subject) for it in line.triggers)
        if line.once and line.until == UNSAID and self.card.stays and not self.resolver.has_acted:
            return self.open is not None
        if line.until != UNSAID or (line.once and (self.open is not None or not self.card.waits)):
            return True
        about_a_turn = line.triggers[0].event in (p.TURN_STARTS, p.TURN_ENDS)
        if self.open is not None and about_a_turn and speaks_of_earlier_cards(line.body):
            return self.resolver.pronouns.has_other_card()
        return (
            not self.card.stays and not is_its_own and (line.soon or about_a_turn) and (runs_now or not self.card.waits)
        )

    def begin(self, line: Line) -> None:
        self.close()
        triggers, body = line.triggers or USE, line.body
        if triggers == USE:
            body = as_activated(body)
            if not line.limit and not any(act.whole for act in every(Act, body)):
                line = replace(line, limit=p.ONCE_A_TURN)
        if triggers != AT_ONCE:
            triggers = tuple(self.resolver.trigger(each, line.instead) for each in triggers)
        gatekeeper = self.fresh()
        gatekeeper.has_amount = self.resolver.has_amount
        gates = tuple(map(gatekeeper.condition, (*self.level, *line.gates)))
        limit = line.limit or (p.ONCE_A_GAME if line.once and self.card.stays else 0)
        if line.instead and triggers in (AT_ONCE, USE):
            raise TextError(NOTHING_TO_REPLACE)
        self.open = Ability(triggers, (), gates, line.instead, limit)
        self.go_on(body, ())

    def go_on(self, body: Body, gates: tuple[Condition, ...]) -> None:
        if self.open is None:
            self.open = Ability(AT_ONCE, (), tuple(map(self.fresh().condition, self.level)))
        for gate in gates:
            body = (If(gate, body),)
        body = tuple(each for it in body for each in (it.body if isinstance(it, If) and self.is_idle(it) else [it]))
        self.resolver.pronouns.sentence += 1
        self.open.body += self.resolver.body(body, self.open.body[-1] if self.open.body else None)

    def is_idle(self, guard: If) -> bool:
        return (
            is_in_play(guard.condition)
            and self.open is not None
            and self.open.triggers[0].event in (p.TURN_STARTS, p.TURN_ENDS)
        )

    def limit_last(self, limit: int) -> None:
        if self.open is None:
            raise TextError("That limit has no ability before it.")
        self.open.limit = limit
        if self.open.triggers == AT_ONCE and self.card.stays:
            self.open.triggers, self.open.body = USE, as_activated(self.open.body)

    def close(self) -> None:
        if self.open is not None:
            if not self.open.body and not self.open.instead:
                raise TextError(NO_EFFECT)
            body = with_shuffles(tuple(it for it in self.open.body if self.words.refereed or not is_no_choice(it)))
            if len(body) > 1 or self.open.triggers == AT_ONCE:
                body = tuple(each for each in body if not (isinstance(each, Act) and each.verb is turns.nothing))
            if body or self.open.instead:
                self.abilities.append(with_fallback(replace(self.open, body=body or NOTHING), self.words))
        self.open, self.resolver = None, self.fresh()


def grants_in(body: Body, gates: tuple[Condition, ...]) -> Iterator[tuple[Act, tuple[Condition, ...]]]:
    """Each act of a sentence, with the conditions that it stands under."""
    last = None
    for statement in body:
        if isinstance(statement, If):
            last = statement.condition
            yield from grants_in(statement.body, gates if is_in_play(last) else (*gates, last))
        elif isinstance(statement, Otherwise) and last is not None:
            yield from grants_in(statement.body, (*gates, negated(last)))
        else:
            yield statement if isinstance(statement, Act) else Act(turns.nothing), gates


def as_activated(body: Body) -> Body:
    """To use an ability is already a choice, so its "you may" asks nothing more. What it gives up first is its cost."""
    first = body[0] if body else None
    if not isinstance(first, Act) or not is_you(first.actor):
        return body
    pays = len(body) > 1 and is_cost(body)
    return replace(first, optional=False, whole=first.whole or pays), *body[1:]


def is_no_choice(step: Statement) -> bool:
    """As in "take it and shuffle it into your deck"."""
    if not isinstance(step, Act) or step.verb is not choices.choose or step.optional or step.names or step.shows:
        return False
    return step.targets[0].pool in (p.IT, p.THEM) and not step.counts
