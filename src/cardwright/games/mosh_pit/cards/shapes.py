"""Shapes of Mosh Pit's own: ways to move, choices among them, tests of a section, and asides."""

from __future__ import annotations

from dataclasses import replace

from cardwright.effects import program as p
from cardwright.effects.program import Act, Condition, If, Modes, Selector, Trigger
from cardwright.effects.script import speaks_of_earlier_cards
from cardwright.effects.verbs import choices
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.cards import asides, places, rare_verbs, sense, verbs
from cardwright.games.mosh_pit.pit import TRAITS, lies_so
from cardwright.language.parts import only_act
from cardwright.language.shapes.amounts import DONE, count_of, is_a, negated
from cardwright.language.shapes.bodies import Body
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.nouns import IT, joined
from cardwright.language.shapes.shape import Shapes
from cardwright.language.vocabulary import Vocabulary, term

SHAPES = shape = Shapes()

# Ways to shift.

for phrase, way in places.DIRECTIONS.items():
    shape.fixed("direction", phrase, way)
shape.add(
    "directions",
    "[either] {direction} [[,] [or] {directions}]",
    lambda words, direction, directions=0: direction | directions,
)
shape.add("far", "[over] [by] (a|1 | {n}) [section | step | row | column | card] [over | along]", lambda words, n=1: n)


@shape("way", "[{far}] [,] {directions}", "{directions} {far}", "{direction} {far} {directions}")
def way_of(words: Vocabulary, directions: int, far: int = 1, direction: int = 0) -> int | None:
    key = directions | c.TWO_PLACES * (far == 2)
    return key if far in (1, 2) and direction in (0, directions) and key in words.lists["way"].values() else None


# Turning round: the stage by sides, the grid by quarter turns, and cards by places.

shape.fixed("hand", "clockwise", 1)
shape.fixed("hand", "anticlockwise", -1)
shape.add("quarters", "[by] {n} [degree]", lambda words, n: n // 90 if n in (90, 180, 270) else None)
shape.add("quarters", "[by] (a|1 | {n}) [quarter] (turn | side | step | section | edge) [over]", lambda words, n=1: n)
shape.fixed("quarters", "[by] ([a] half [a] turn | halfway)", 2)
shape.fixed("quarters", "(once | [by] 1)", 1)
AROUND = "[around [the grid]]"


@shape(
    "round",
    f"{AROUND} {{quarters}} {AROUND} [,] [in a] {{hand}} [direction] {AROUND}",
    f"{AROUND} {{hand}} {AROUND} [{{quarters}} | to the next side [of the grid]] {AROUND}",
    "to the (next | adjacent) side [of the grid] [,] [going] {hand}",
    "to the next {hand} side [of the grid]",
    f"{{quarters}} {AROUND}",
)
def turn_of(words: Vocabulary, quarters: int = 1, hand: int = 0) -> int | None:
    return 2 if quarters == 2 else hand * quarters % 4 or None


@shape(
    "spin",
    f"{AROUND} {{far}} {AROUND} {{hand}} {AROUND}",
    f"{{hand}} [{{far}}] {AROUND}",
    "to the next corner|section {hand}",
    "{hand} to the next corner|section",
)
def spin_of(words: Vocabulary, hand: int, far: int = 1) -> int | None:
    return 2 * far + (hand < 0) if 0 < far <= 4 else None


@shape("verb", "rotate the grid {round}")
def rotate_grid(words: Vocabulary, round: int) -> Act | None:
    return Act(rare_verbs.rotate, targets=(term(c.OUTER),), key=(4, 8, 5)[round - 1]) if round else None


@shape("deed", "{verb}")
def row_or_column(words: Vocabulary, verb: Act) -> Body | None:
    if verb.verb is verbs.steer or not any(it.traits & c.AS_LINE == c.AS_LINE for it in verb.targets):
        return None
    ways = [[replace(it, traits=it.traits & ~axis) for it in verb.targets] for axis in (c.AS_COLUMN, c.AS_ROW)]
    return (Modes(tuple((replace(verb, targets=tuple(targets)),) for targets in ways)),)


@shape("verb", "shift {cards} to|into {area} [{afters}]", "put {cards} in|into|on|at {area} [{afters}]")
def move_to(words: Vocabulary, cards: Selector, area: Selector, afters: Selector | None = None) -> Act | None:
    """It is refused unless the text goes on to say that the card there takes its place."""
    there = joined(area, afters or term())
    there = there and (places.definite(there) if places.most(there) == 1 else replace(there, how=p.CHOSEN))
    return sense.refine(Act(verbs.swap, targets=(cards, there), label=asides.ONE_SIDED)) if there else None


@shape("statement", "{the_cards} {goes_to} {area} [,] and {the_cards2} ({goes_to2} | go up) {area2}")
@shape("deed", "shift {the_cards} to|into {area} [,] and [shift] {the_cards2} [up] to|into {area2}")
def each_to_the_others(
    words: Vocabulary, the_cards: Selector, area: Selector, the_cards2: Selector, area2: Selector, **_: bool
) -> Body | None:
    for cards, place in ((the_cards, area2), (the_cards2, area)):
        if places.most(cards) != 1 or place.relations or place.traits & ~cards.traits:
            return None
    act = sense.refine(Act(verbs.swap, targets=(the_cards, the_cards2)))
    return (act,) if act else None


shape.add("count", "~{bonus}", lambda words, bonus: p.Amount(bonus) if bonus > 0 else None)


@shape("deed", "swap {cards} with {the_cards}")
def swap_each(words: Vocabulary, cards: Selector, the_cards: Selector) -> Body | None:
    """Each card of a line with its opposite number in another, however that is described."""
    line = places.as_line(cards)
    if line.traits not in sense.SINGLE_LINES or cards.traits & c.AS_LINE or not the_cards.traits & c.DEFINITE:
        return None
    if any(it.to and it.to.pool not in (p.IT, p.THEM) for it in the_cards.relations):
        return None
    where = the_cards.traits & c.WHERE
    pairs = [
        (one, other)
        for one, here in enumerate(TRAITS[0])
        for other, there in enumerate(TRAITS[0])
        if here & line.traits
        and there & where == where
        and all(lies_so(it.kind, other, one) for it in the_cards.relations)
    ]
    others = [it for it in sense.SINGLE_LINES if len(pairs) == 3 and all(TRAITS[0][other] & it for _, other in pairs)]
    act = others and sense.refine(Act(verbs.swap, targets=(line, term(others[0]))))
    return (act,) if act else None


@shape("phrase", "in {a_line} [,] {group}")
def within_a_line(words: Vocabulary, a_line: Selector, group: Body) -> Body | None:
    act, where = only_act(group), places.in_line(words, a_line)
    if act is None or not act.targets or where is None:
        return None
    targets = tuple(cards for it in act.targets if (cards := joined(it, where)))
    within = sense.refine(replace(act, targets=targets)) if all(not it.pool for it in targets) else None
    return (within,) if within else None


shape.fixed("verb", "swap your token with that token", Act(rare_verbs.take_spare, label=sense.JUST_SEEN))

# Tests of a section. Its card is then "it".


@shape("simple", "{the_cards} is {state}", "{the_cards} is not {state2}")
def section_is(
    words: Vocabulary, the_cards: Selector, state: Selector | None = None, state2: Selector | None = None
) -> Condition | None:
    cards = joined(replace(the_cards, traits=the_cards.traits & ~c.DEFINITE), state or state2 or term())
    if cards is None or the_cards.how != p.ALL or places.most(the_cards) != 1:
        return None
    cards = sense.anchored(Act(choices.choose, targets=(cards,)), 0)
    return Condition(count_of(cards)) if state else negated(Condition(count_of(cards)))


@shape("guard", "!!if {the_cards} is {state} ,|: [then] {steps}")
def if_section_is(words: Vocabulary, the_cards: Selector, state: Selector, steps: Body) -> Body | None:
    named, test = sense.refine(Act(choices.choose, targets=(the_cards,))), is_a(IT, state)
    is_spoken_of = speaks_of_earlier_cards(steps) and the_cards.how == p.ALL and places.most(the_cards) == 1
    return (named, If(test, steps)) if named and test and is_spoken_of else None


@shape("guard", "!!if there is a {kind} ,|: [then] {steps}")
def if_there_is(words: Vocabulary, kind: places.Kind, steps: Body) -> Body | None:
    named = sense.refine(Act(choices.choose, targets=(replace(kind[0], how=p.CHOSEN),)))
    return (named, If(DONE, steps)) if named and kind[0].relations and speaks_of_earlier_cards(steps) else None


@shape("simple", "all|each [of] [the] {kind} is {state}")
def all_are(words: Vocabulary, kind: places.Kind, state: Selector) -> Condition | None:
    if state.traits not in (c.FACE_UP, c.FACE_DOWN) or state != term(state.traits):
        return None
    return negated(Condition(count_of(replace(kind[0], traits=kind[0].traits | c.FACING ^ state.traits))))


shape.add(
    "trigger",
    "!at the {edge} of your next turn",
    lambda words, edge: Line(triggers=(Trigger(edge, p.OWN_SIDE),), once=True),
)
