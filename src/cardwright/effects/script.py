"""A program laid out as numbered steps, so that an effect which waits for a decision is only a position in one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from cardwright.effects.program import (
    ACTOR,
    ALL_BUT,
    BOTH_OF_YOU,
    CHOSEN,
    EACH_PLAYER,
    IT,
    IT_WAS_DONE,
    ONE,
    SHOWN,
    THAT_MANY,
    THAT_PLAYER,
    THE_ACTOR,
    THEM,
    THIS,
    UP_TO,
    USED,
    Ability,
    Act,
    Amount,
    Condition,
    If,
    Modes,
    Otherwise,
    Program,
    Repeat,
    Selector,
    Statement,
    Trigger,
    Who,
    signal,
)
from cardwright.engine.face import Cell, Face

# What a step does.
END: Final = 0
ACT: Final = 1
MODES: Final = 2
IF: Final = 3
OTHERWISE: Final = 4
FOR_PLAYERS: Final = 5
NEXT_ACTOR: Final = 6
REPEAT: Final = 7
AGAIN: Final = 8
MODE_DONE: Final = 9


@mypyc_attr(serializable=True)
class Step:
    def __init__(self, op: int, depth: int = 0) -> None:
        self.op = op
        self.act: Act | None = None
        self.modes: Modes | None = None
        self.condition: Condition | None = None
        self.who = THE_ACTOR
        self.times = ONE
        self.chained = False
        # Which of a frame's `held` bits an IF and its OTHERWISE share.
        self.depth = depth
        # Where it goes on from if it skips what it governs, or goes back to; and where each mode starts.
        self.jump = 0
        self.starts: list[int] = []
        # Whether a player picks cards for it; whether it tests a card that may be hidden, and so shows it;
        # and whether later steps use its cards.
        self.chooses = False
        self.tests_it = False
        self.feeds = False
        # It goes by the faces of cards in a hidden place.
        self.peeks = False
        # All its players choose before it is done for any.
        self.together = False
        self.must_roll = False
        self.adds_up = False
        # The routine that it sets up for later.
        self.later = 0


@mypyc_attr(serializable=True)
class Routine:
    """An ability and the step that it starts at. A `delayed` one runs only once an act has set it up."""

    def __init__(self, ability: Ability, number: int, delayed: bool) -> None:
        self.ability = ability
        self.number = number
        self.delayed = delayed
        self.instead = ability.instead
        self.limit = ability.limit
        self.cancels = any(isinstance(part, Act) and "cancels" in part.verb.flags for part in parts_of(ability))
        self.start = 0
        self.signals: i64 = 0
        for trigger in ability.triggers:
            self.signals |= signal(trigger.event, trigger.side)
        # It answers only what happens to its own card; and it asks nothing else of the moment.
        self.is_about_itself = all(each.subject is not None and each.subject.pool == THIS for each in ability.triggers)
        bare = Selector(THIS) if self.is_about_itself and not delayed else None
        self.is_plain = not ability.gates and all(it == Trigger(it.event, it.side, bare) for it in ability.triggers)

    def is_activated(self) -> bool:
        return not self.delayed and self.ability.triggers[0].event == USED


@mypyc_attr(serializable=True)
class Script:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.modifiers = list(program.modifiers)
        self.steps: list[Step] = []
        self.routines = [Routine(ability, number, False) for number, ability in enumerate(program.abilities)]
        # Sets of bits: what it answers, what it answers about its own card, what it replaces, and its modifiers.
        self.signals: i64 = 0
        self.own_signals: i64 = 0
        self.replaces: i64 = 0
        self.kinds: i64 = 0
        for routine in self.routines:
            if routine.ability.instead:
                self.replaces |= routine.signals
                continue
            self.signals |= routine.signals
            for trigger in routine.ability.triggers:
                if trigger.subject is not None and trigger.subject.pool == THIS:
                    self.own_signals |= signal(trigger.event, trigger.side)
        for modifier in program.modifiers:
            self.kinds |= 1 << modifier.kind
        # Every trait and place that it speaks of, so that a game need keep track of no others.
        self.traits = self.places = 0
        for part in parts_of(program):
            if isinstance(part, Selector):
                self.traits |= part.traits | part.any_of | part.none_of
                self.places |= part.places
        at = 0
        while at < len(self.routines):
            self.routines[at].start = len(self.steps)
            self.lay_out(self.routines[at].ability.body, 0, False)
            self.steps.append(Step(END))
            at += 1
        for step in self.steps:
            step.peeks = peeks((step.act, step.condition, step.who, step.times))

    def add(self, op: int, depth: int = 0) -> Step:
        self.steps.append(Step(op, depth))
        return self.steps[-1]

    def lay_out(self, body: tuple[Statement, ...], depth: int, in_loop: bool) -> None:
        at = 0
        while at < len(body):
            first, end = body[at], at + 1
            # In "If …. Otherwise, if …. Otherwise, ….", the last goes with the second "if".
            while isinstance(first, Otherwise) and end < len(body) and isinstance(body[end], Otherwise):
                first, end = Otherwise((*first.body, body[end])), end + 1
            actor = first.actor if isinstance(first, Act) else first.chooser if isinstance(first, Modes) else THE_ACTOR
            if in_loop or not is_plural(actor):
                self.lay_statement(first, body[end:], depth, in_loop)
            else:
                while end < len(body) and (follows_on(body[end], actor) or is_an_answer(body[end], first)):
                    end += 1
                loop, start = self.add(FOR_PLAYERS), len(self.steps)
                self.lay_out(body[at:end], depth + 1, True)
                self.steps[start].together = isinstance(first, Act) and "together" in first.verb.flags
                self.add(NEXT_ACTOR).jump = start
                loop.who, loop.jump, loop.adds_up = actor, len(self.steps), isinstance(first, Act) and first.adds_up
            at = end

    def lay_statement(self, statement: Statement, rest: tuple[Statement, ...], depth: int, in_loop: bool) -> None:
        if isinstance(statement, Act):
            step = self.add(ACT)
            step.act, step.tests_it = statement, tests_it(statement.targets) or tests_it(statement.amount)
            step.who = Who(THAT_PLAYER) if in_loop and is_plural(statement.actor) else statement.actor
            step.chooses = any(is_chosen(target) for target in statement.targets)
            step.must_roll = "rolls" in statement.verb.flags and not statement.optional
            step.feeds = speaks_of_earlier_cards(rest)
            if statement.later is not None:
                step.later = len(self.routines)
                self.routines.append(Routine(statement.later, step.later, True))
        elif isinstance(statement, Modes):
            self.lay_modes(statement, depth, in_loop)
        elif isinstance(statement, Repeat):
            step, start = self.add(REPEAT), len(self.steps)
            self.lay_out(statement.body, depth + 1, in_loop)
            self.add(AGAIN).jump = start
            step.times, step.jump = statement.times, len(self.steps)
        else:
            step = self.add(IF if isinstance(statement, If) else OTHERWISE, depth)
            if isinstance(statement, If):
                step.condition, step.chained = statement.condition, statement.chained
                step.tests_it = tests_it(statement.condition)
            self.lay_out(statement.body, depth + 1, in_loop)
            step.jump = len(self.steps)

    def lay_modes(self, modes: Modes, depth: int, in_loop: bool) -> None:
        at, step = len(self.steps), self.add(MODES)
        step.modes, step.who = modes, Who(THAT_PLAYER) if in_loop and is_plural(modes.chooser) else modes.chooser
        for option in modes.options:
            step.starts.append(len(self.steps))
            self.lay_out(option, depth + 1, in_loop)
            self.add(MODE_DONE).jump = at
        step.jump = len(self.steps)


def is_chosen(selector: Selector) -> bool:
    return selector.how == CHOSEN or selector.how == UP_TO or selector.how == ALL_BUT


def is_plural(who: Who) -> bool:
    """Whether it may be several players, or none."""
    return who.kind >= EACH_PLAYER or who.test is not None or who.most is not None


def parts_of(node: Any) -> Iterator[Any]:
    """A piece of a program, and every piece within it."""
    left = [node]
    while left:
        part = left.pop()
        if isinstance(part, tuple):
            left += part[::-1]
        elif names := field_names(part.__class__):
            yield part
            left += [it for name in names if (it := getattr(part, name)) and not isinstance(it, int)]


@cache
def field_names(kind: Any) -> list[str]:
    """Last first, and none unless it is a dataclass."""
    return [field.name for field in fields(kind)][::-1] if is_dataclass(kind) else []


def tests_it(node: Any) -> bool:
    picked = (part for part in parts_of(node) if isinstance(part, Selector) and not is_chosen(part))
    return any(part.secret and part.pool in (IT, THEM, SHOWN) for part in picked)


def peeks(node: Any) -> bool:
    picked = (part for part in parts_of(node) if isinstance(part, Selector) and not is_chosen(part))
    return any(part.secret and part.places != 0 and part.pool not in (THIS, IT, THEM, SHOWN) for part in picked)


def speaks_of_earlier_cards(node: Any) -> bool:
    return any(isinstance(part, Selector) and part.pool in (IT, THEM, SHOWN) for part in parts_of(node))


def speaks_of_that_player(node: Any) -> bool:
    """Of one who was named before it. In "the player with the most cards in their hand", they are named there."""
    if isinstance(node, tuple):
        return any(speaks_of_that_player(each) for each in node)
    if isinstance(node, Who):
        return node.kind in (THAT_PLAYER, BOTH_OF_YOU)
    if isinstance(node, Condition) and node.for_some is not None:
        return False
    return any(speaks_of_that_player(getattr(node, name)) for name in field_names(node.__class__))


def is_an_answer(statement: Statement, offer: Statement) -> bool:
    """Whether it is "if they do" or "if they don't", after what each of some players may do."""
    is_about_doing = isinstance(statement, If) and statement.condition.amount.source == IT_WAS_DONE
    return is_about_doing and isinstance(offer, Act) and offer.optional


def follows_on(statement: Statement, actor: Who) -> bool:
    """Whether a statement goes on with what each of some players was doing, so that each does both in turn."""
    parts = list(parts_of(statement))
    if isinstance(statement, Otherwise) or speaks_of_that_player(statement):
        return True
    # Players who were picked out for what they have aren't picked out again halfway.
    if (actor.test or actor.most) and any(isinstance(part, Who) and part == actor for part in parts):
        return True
    if any(isinstance(part, Act) and (part.actor.kind == ACTOR or part.actor != actor) for part in parts):
        return False
    counts = any(isinstance(part, Amount) and part.source in (THAT_MANY, IT_WAS_DONE) for part in parts)
    return counts or speaks_of_earlier_cards(statement)


BLANK: Final = Script(Program())


@mypyc_attr(serializable=True)
class ScriptedFace(Face):
    """A face read from a sheet. A `draft` has text that wasn't understood, and plays as a blank."""

    def __init__(self, columns: dict[str, Cell], script: Script = BLANK, draft: bool = False) -> None:
        super().__init__(columns)
        self.script = script
        self.draft = draft


def script_of(face: Face) -> Script:
    return face.script if isinstance(face, ScriptedFace) else BLANK
