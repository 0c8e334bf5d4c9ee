"""Whole sentences: when they run, how often, and at what level."""

from __future__ import annotations

from dataclasses import dataclass, replace

from cardwright.effects import program as p
from cardwright.effects.program import UNBOUNDED, Act, Amount, Condition, Selector, Trigger, Who
from cardwright.effects.script import parts_of
from cardwright.effects.verbs import turns
from cardwright.language.errors import TextError
from cardwright.language.shapes.amounts import DONE, between
from cardwright.language.shapes.bodies import Body, each_act, in_order, is_cost, is_in_play, waiting, with_first
from cardwright.language.shapes.durations import for_turns
from cardwright.language.shapes.nouns import THEY
from cardwright.language.shapes.shape import BARE, PREVENTS, SOME_OTHER_PLAYER, SOME_PLAYER, UNSAID, Shapes
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()
USE = (Trigger(p.USED),)
ONE_SIDE = {p.NEXT_PLAYER: p.RIVAL_SIDE, p.EACH_OTHER_PLAYER: p.RIVAL_SIDE}


@dataclass(frozen=True)
class Line:
    """A sentence. With `once` or `until`, its triggers are for a later moment and not for every one."""

    body: Body = ()
    triggers: tuple[Trigger, ...] = ()
    level: Condition | None = None
    gates: tuple[Condition, ...] = ()
    limit: int = 0
    instead: bool = False
    once: bool = False
    until: int = UNSAID
    # Its moment is the next of its kind, as in "your next turn", if an earlier sentence gives it a start.
    soon: bool = False
    # It says "their turn", so "each player" is each in their own.
    theirs: bool = False
    # It says "its owner's turn", which is "your turn" unless another card has been named.
    is_for_its_owner: bool = False
    # Its "you" is each player in turn, which only a neutral card can say.
    is_for_each_side: bool = False


# Events.


def side_of(who: Who) -> int:
    if who.kind in (p.YOU, p.ACTOR):
        return p.OWN_SIDE
    if who.kind in (p.NEXT_PLAYER, p.EACH_OTHER_PLAYER, SOME_OTHER_PLAYER):
        return p.RIVAL_SIDE
    if who.kind in (SOME_PLAYER, p.EACH_PLAYER, p.ACTIVE_PLAYER):
        return p.ANY_SIDE
    raise TextError('An event happens to "you", "your opponent", "another player" or "a player".')


@shape("subject", "{cards}")
@shape("other", "{cards}")
def one_card(words: Vocabulary, cards: Selector) -> Selector | None:
    if cards.count is not None:
        raise TextError('A trigger is about one card at a time. Say "one of your".')
    if cards.pool > p.IT or cards.how not in (p.ALL, p.CHOSEN, BARE):
        return None
    return replace(cards, how=p.ALL, places=0 if cards.places == 1 else cards.places)


shape.add(
    "occasion",
    "{event} [{situations}]",
    lambda words, event, situations=0: replace(event, situation=event.situation | situations),
)
shape.add(
    "occasions", "{occasion} [[,] or [when] {occasions}]", lambda words, occasion, occasions=(): (occasion, *occasions)
)
shape.fixed("edge", "start", p.TURN_STARTS)
shape.fixed("edge", "end", p.TURN_ENDS)
shape.fixed("soon", "next", True)
shape.add("event", "{whose} turn {edge}", lambda words, whose, edge: Trigger(edge, side_of(whose)))
shape.add("event", "a turn {edge}", lambda words, edge: Trigger(edge))

shape.add("trigger", "when {occasions}", lambda words, occasions: Line(triggers=occasions))
shape.add("trigger", "~if {occasions}", lambda words, occasions: Line(triggers=occasions))
shape.fixed("trigger", "as you play this", Line(triggers=(Trigger(),)))
shape.add("trigger", "{heading}", lambda words, heading: Line(triggers=(heading,)))
shape.add("trigger", "at the {edge} of each turn", lambda words, edge: Line(triggers=(Trigger(edge),)))
shape.add("trigger", "at the end of this turn", lambda words: Line(triggers=(Trigger(p.TURN_ENDS),), soon=True))
shape.add(
    "trigger",
    "the next time {occasions} [{until}]",
    lambda words, occasions, until=UNSAID: Line(triggers=occasions, once=True, until=until),
)
shape.add(
    "trigger",
    "{until} [,] the next time {occasions}",
    lambda words, occasions, until: Line(triggers=occasions, once=True, until=until),
)
shape.add(
    "trigger", "~when|if {occasions} {until}", lambda words, occasions, until: Line(triggers=occasions, until=until)
)
shape.add(
    "trigger",
    "{until} [,] when|if {occasions}",
    lambda words, occasions, until: Line(triggers=occasions, until=UNSAID if until == p.WHILE_IN_PLAY else until),
)
shape.add(
    "trigger",
    "the first time {occasions} each turn",
    lambda words, occasions: Line(triggers=occasions, limit=p.ONCE_A_TURN),
)


@shape("trigger", "at the {edge} of {whose} [{soon}] turn")
def at_a_turn(words: Vocabulary, edge: int, whose: Who, soon: bool = False) -> Line:
    if whose in (Who(p.ITS_OWNER), Who(p.ITS_CONTROLLER)) and not soon:
        return Line(triggers=(Trigger(edge, p.OWN_SIDE),), is_for_its_owner=True)
    side = p.ANY_SIDE if whose.kind == p.THAT_PLAYER else side_of(whose)
    if soon and whose.kind == p.THAT_PLAYER:
        if not words.duel:
            raise TextError('A card can wait for "your next turn", but not for one other player\'s.')
        side = p.RIVAL_SIDE
    # The end of your next turn is not the end of this one.
    until = p.IN_NEXT_TURN if soon and edge == p.TURN_ENDS and side == p.OWN_SIDE else UNSAID
    return Line(triggers=(Trigger(edge, side),), soon=soon, until=until, theirs=whose.kind == p.THAT_PLAYER)


@shape("trigger", "at the {edge} of each of {whose} next {n} turn")
def for_some_turns(words: Vocabulary, edge: int, whose: Who, n: int) -> Line | None:
    until = for_turns(p.IN_NEXT_TURN, n)
    return Line(triggers=(Trigger(edge, side_of(whose)),), until=until) if until else None


@shape("delayed", "{trigger} [,|:] {steps} [{instead}]", "{trigger} ,|: {guards}")
def delayed(
    words: Vocabulary, trigger: Line, steps: Body = (), guards: Body = (), instead: bool = False
) -> Body | None:
    if not (trigger.once or trigger.soon or trigger.until != UNSAID):
        return None
    line = triggered(words, trigger, steps or guards, instead)
    return (waiting(line.triggers, line.body, line.until, line.once or line.soon, line.instead),)


@shape("delayed", "~{steps} {trigger}")
def delayed_last(words: Vocabulary, steps: Body, trigger: Line) -> Body | None:
    """In "pay this to do that next turn", the cost is paid now."""
    gain = steps[-1]
    if len(steps) == 2 and isinstance(gain, p.If) and gain.condition == DONE:
        later = delayed(words, trigger, gain.body)
        return later and (steps[0], replace(gain, body=later))
    return delayed(words, trigger, steps)


# Sentences.

shape.fixed("instead", "[,] instead", True)
shape.fixed("how_often", "once each turn", p.ONCE_A_TURN)
shape.fixed("how_often", "once each game", p.ONCE_A_GAME)
shape.add("plain_line", "{body} [{instead}]", lambda words, body, instead=False: Line(body, instead=instead))
shape.add("plain_line", "{trigger} [,|:]", lambda words, trigger: trigger)
shape.add("plain_line", "use :|, {body}", lambda words, body: Line(body, USE))


@shape(
    "plain_line",
    "{trigger} ,|: {body} [{instead}]",
    "~{trigger} {body} [{instead}]",
    "{trigger} [,|:] {instead} [,] {body}",
)
def triggered(words: Vocabulary, trigger: Line, body: Body, instead: bool = False) -> Line:
    if any(isinstance(part, Act) and part.label == PREVENTS for part in parts_of(body)):
        body, instead = without_prevention(body), True
    if trigger.theirs and isinstance(first := body[0], Act) and first.actor.kind == p.EACH_PLAYER:
        if first.actor.most:
            raise TextError('Say what is asked of that player, as in "At the start of your turn, if you have …".')
        if first.actor.test:
            body = (p.If(first.actor.test, (replace(first, actor=THEY), *body[1:])),)
    if (
        trigger.theirs
        and isinstance(first := body[0], Act)
        and (first.actor.kind in ONE_SIDE or first.who.kind == p.NEXT_PLAYER)
    ):
        # In "your opponent loses 2 health at the start of their turn", the turn is that one player's.
        side = ONE_SIDE.get(first.actor.kind, p.RIVAL_SIDE) if not first.actor.test else p.ANY_SIDE
        trigger = replace(trigger, triggers=tuple(replace(it, side=side) for it in trigger.triggers))
        if first.actor.kind == p.EACH_OTHER_PLAYER and not first.actor.test:
            body = each_act(body, lambda act: replace(act, actor=THEY) if act.actor == first.actor else act)
    if trigger.theirs:
        body = each_act(body, lambda act: replace(act, actor=THEY) if act.actor == Who(p.EACH_PLAYER) else act)
    return replace(trigger, body=body, instead=instead)


shape.fixed("deed", "prevent that", (Act(turns.nothing, label=PREVENTS),))


def without_prevention(body: Body) -> Body:
    kept = tuple(it for it in body if not (isinstance(it, Act) and it.label == PREVENTS))
    return each_act(kept or body, lambda act: replace(act, label="") if act.label == PREVENTS else act)


@shape("plain_line", "~{body} [,] {trigger}")
def triggered_last(words: Vocabulary, body: Body, trigger: Line) -> Line | None:
    """In "do this, and do that at the end of the turn", only the second waits."""
    return None if trigger.soon and len(body) > 1 else triggered(words, trigger, body)


@shape("plain_line", "if {condition} {trigger} [,] {body}")
def if_at_that_moment(words: Vocabulary, condition: Condition, trigger: Line, body: Body) -> Line:
    return replace(trigger, body=(p.If(condition, body),))


@shape("plain_line", "{trigger} [,] (while | and) {condition} [,|:] {body} [{instead}]")
def triggered_while(
    words: Vocabulary, trigger: Line, condition: Condition, body: Body, instead: bool = False
) -> Line | None:
    return triggered(words, trigger, body if is_in_play(condition) else (p.If(condition, body),), instead)


@shape("plain_line", "{trigger} [,] if {condition} [,|:] {body} [{instead}]")
def triggered_if(words: Vocabulary, trigger: Line, condition: Condition, body: Body, instead: bool = False) -> Line:
    return triggered(words, trigger, (p.If(condition, body),), instead)


@shape("plain_line", "{trigger} [,|:] {group} : {body}")
def triggered_at_a_cost(words: Vocabulary, trigger: Line, group: Body, body: Body) -> Line | None:
    cost = is_cost(group) and with_first(group, whole=True, optional=True)
    return replace(trigger, body=in_order(cost, body)) if cost else None


@shape("plain_line", "{group} : {body}")
def at_a_cost(words: Vocabulary, group: Body, body: Body) -> Line | None:
    costs = [with_first((each,), whole=True) for each in group if is_cost((each,))]
    if len(costs) == len(group):
        return Line(in_order(*filter(None, costs), body), USE)
    act = group[0]
    if isinstance(act, Act) and not (act.modifiers or act.verb.flags & {"picks", "names", "rolls", "looks", "shows"}):
        raise TextError('What comes before a colon is a cost, and that can\'t be one. Say "then", or "You may …".')
    return None


shape.add("gated_line", "{plain_line}", lambda words, plain_line: plain_line)
shape.add(
    "gated_line",
    "{how_often} [,|:] {gated_line}",
    lambda words, how_often, gated_line: replace(gated_line, limit=how_often),
)
shape.add(
    "gated_line",
    "{plain_line} [,] [but] [only] {how_often}",
    lambda words, how_often, plain_line: replace(plain_line, limit=how_often),
)
shape.add("gated_line", "[only] {how_often}", lambda words, how_often: Line(limit=how_often))


@shape("gated_line", "while {condition} [,|:] {gated_line}", "~~if {condition} ,|: {gated_line}")
def gated(words: Vocabulary, condition: Condition, gated_line: Line) -> Line:
    return gated_line if is_in_play(condition) else replace(gated_line, gates=(condition, *gated_line.gates))


@shape("level", "{rank} {n}", "{rank} {bounds}")
def level(words: Vocabulary, rank: Amount, n: int = 0, bounds: tuple[int, int] | None = None) -> Condition | None:
    """A plain number holds from there up, which `exactly` can't be told from here."""
    return (
        between(rank, (n, UNBOUNDED)) if bounds is None else between(rank, bounds) if bounds[0] != bounds[1] else None
    )


shape.add("level", "{rank} {n} only", lambda words, rank, n: between(rank, (n, n)))
NO_TIES = Line((Act(turns.nothing, label="no ties"),))
shape.fixed("line", "on a tie nothing happen", NO_TIES)
ALL_TIED = Line((Act(turns.nothing, label="all tied"),))
shape.fixed("line", "on a tie destroy them all", ALL_TIED)
NOT_OPTIONAL = Line((Act(turns.nothing, label="not optional"),))
shape.fixed("line", "(this | it | that) is not optional", NOT_OPTIONAL)
FLAVOUR = Line((Act(turns.nothing, label="flavour"),))
shape.fixed("line", "¶", FLAVOUR)
shape.add("line", "{gated_line}", lambda words, gated_line: gated_line)
shape.add("line", "{level} :|, {gated_line}", lambda words, level, gated_line: replace(gated_line, level=level))
