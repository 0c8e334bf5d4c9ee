"""Shapes for the words that say how a card comes to run: "When drawn or bought", "As an action, discard this to …"."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Act, Amount, Selector, Trigger, Who
from cardwright.effects.verb import Verb
from cardwright.effects.verbs import moving, numbers
from cardwright.games.monster_fighters.rules import constants as t
from cardwright.games.monster_fighters.rules import verbs
from cardwright.language.shapes.bodies import Body, in_order
from cardwright.language.shapes.lines import USE, Line, side_of
from cardwright.language.shapes.nouns import THIS, YOU
from cardwright.language.shapes.shape import Shapes
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()

# What happens to a card, in any voice: "you draw or buy this", "this is drawn or bought", "on buy".

HAPPENINGS = {
    "draw|drawn": (p.DRAWN,),
    "buy": (t.BUYS,),
    "gain|acquire": (t.BUYS, t.GAINS),
    "spend": (t.SPENDS,),
    "activate|use|used|play|played": (t.ACTIVATES,),
    "discard|discarded": (p.DISCARDED,),
    "destroy|destroyed|sacrifice|destruction": (p.DESTROYED,),
}
for phrase, events in HAPPENINGS.items():
    shape.fixed("happening", phrase, events)
shape.add(
    "happenings",
    "{happening} [([,] or | / | , {happening2} [,] or) [when] [you] {happenings}]",
    lambda words, happening, happening2=(), happenings=(): happening + happening2 + happenings,
)
shape.fixed("by_you", "(by you | from (the board | {your} deck) | (on | during) your turn) [{by_you}]", True)


@shape(
    "occasions",
    "[{player} | the] {happenings} [of] {subject} [{by_you}]",
    "{subject} is|get {happenings} [{by_you}]",
    "{happenings} [{by_you}]",
)
def happens(
    words: Vocabulary, happenings: tuple[int, ...], player: Who = YOU, subject: Selector = THIS, by_you: bool = False
) -> tuple[Trigger, ...] | None:
    if by_you and p.DRAWN in happenings and subject.pool == p.IN_PLACES:
        return None
    return tuple(Trigger(event, side_of(player), subject) for event in dict.fromkeys(happenings))


# Using a card. These bits say at what moment, and at what cost.

DRAWN, BOUGHT, AS_AN_ACTION = 1, 2, 4
MANNERS = {
    "[at (any point | when) | when] (on | during | in) your (turn | action phase | main phase)": 0,
    "({no_action} | as a free action | free action | no action [needed | required] | from your field "
    "| once each turn)": 0,
    "(while | if | when) {this} is on your field": 0,
    "(as | using | for | with | by (spend | using)) (a | your | 1) action": AS_AN_ACTION,
    "[when | on | if | after] [you | ({this} | it) is] (draw | drawn) [{this} | it]": DRAWN,
    "(when | on | if | after | [on] the turn [that]) [you | ({this} | it) is] buy [{this} | it]": BOUGHT,
}
for phrase, bits in MANNERS.items():
    shape.fixed("manner", phrase, bits)
shape.add("manners", "{manner} [[,] [and | or] [later] {manners}]", lambda words, manner, manners=0: manner | manners)

USES = {
    "(discard SELF | (send | put) SELF (to | in | into) (the | your) discard | (activate | use) SELF "
    "by discarding it | discard (and | to) activate SELF)": moving.discard,
    "((destroy | sacrifice | break | shatter | crack | smash | crush | consume) SELF | blow SELF up |"
    " (activate | use) SELF by destroying it | destroy (and | to) activate SELF)": moving.destroy,
    "(activate | use | play) SELF": verbs.activate,
}
for phrase, verb in USES.items():
    for name, card in (("using", "{this} [from your field]"), ("using_it", "it"), ("using_bare", "")):
        shape.fixed(name, phrase.replace("SELF", card), verb)

shape.fixed("using_it_up", "discarding {this}", moving.discard)
shape.fixed("using_it_up", "destroying|sacrificing {this}", moving.destroy)
shape.add("using", "(activate | use) by {using_it_up}", lambda words, using_it_up: using_it_up)

shape.fixed("breaking", "break|shatter|crack|smash|crush", moving.destroy)

LEAD = "~[{manners} [,|:]] [you] [may | can | must] [, {manners3} ,] "
THEN = "([,] (to | for | and | then | and then | so that | so) | : | , | ; [then]) [if you do ,]"


@shape(
    "plain_line",
    LEAD + "{using} [[,] {manners2}] [" + THEN + " {body}]",
    "~{breaking} it and {body}",
    "~by {using_it_up} [[,] {manners2}] [,] [you may] {body}",
    LEAD + "{using_bare} [[,] {manners2}] (to | for | :) {body}",
    "~{manners} [,|:] [you] [may | can | must] ({using_it} | {using_bare}) [[,] {manners2}] [" + THEN + " {body}]",
)
def used(
    words: Vocabulary, manners: int = 0, manners2: int = 0, manners3: int = 0, body: Body = (), **using: Verb
) -> Line:
    manner, (verb,) = manners | manners2 | manners3, using.values()
    costs = [Act(numbers.lose, amount=Amount(1), key=t.ACTIONS, whole=True)] if manner & AS_AN_ACTION else []
    costs += [] if verb is verbs.activate else [Act(verb, targets=(THIS,), whole=True)]
    event = p.DRAWN if manner & DRAWN else t.BUYS if manner == BOUGHT else p.USED
    if event != p.USED and costs:
        costs[0] = replace(costs[0], optional=True)
    parts: list[Body] = [(cost,) for cost in costs]
    parts += [body] if body else []
    return Line(in_order(*parts) if parts else (), USE if event == p.USED else (Trigger(event, p.OWN_SIDE, THIS),))


@shape("plain_line", "~{manners} ,|: {body}")
def used_so(words: Vocabulary, manners: int, body: Body) -> Line | None:
    return used(words, manners, body=body, using=verbs.activate) if manners & AS_AN_ACTION else None
