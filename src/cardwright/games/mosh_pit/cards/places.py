"""Shapes for places on the grid: sections, rows and columns, and "the" card that some words single out."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from cardwright.effects import program as p
from cardwright.effects.program import Relation, Selector
from cardwright.games.mosh_pit import constants as c
from cardwright.games.mosh_pit.pit import LIES, TRAITS, lies_so
from cardwright.language.errors import TextError
from cardwright.language.shapes.nouns import IT, THIS, either, joined, picked
from cardwright.language.shapes.shape import Shapes
from cardwright.language.tokens import Token
from cardwright.language.vocabulary import Vocabulary, term

SHAPES = shape = Shapes()
Kind = tuple[Selector, bool]


def relation(words: str) -> int:
    return next(at for at, phrase in enumerate(LIES) if phrase.startswith(words))


AXES = {c.AS_ROW: "row", c.AS_COLUMN: "column", c.AS_LINE: "row or column"}
SAME = {axis: relation(f"in the same {name} [") for axis, name in AXES.items()}
DIFFERENT = {c.AS_ROW: relation("in a different row"), c.AS_COLUMN: relation("in a different column")}
NEXT = {c.AS_ROW: relation("in a row next"), c.AS_COLUMN: relation("in a column next")}
ROWS_BESIDE = {relation("in the row in front"): "in front of", relation("in the row behind"): "behind"}
NEAREST = {relation(f"anywhere {way}"): relation(f"directly {way}") for way in ("in front", "behind")}
TOUCHING, DISTINCT = relation("adjacent to"), relation("distinct")
# What a row or a column can be called, with its axis. Only the first three of each name just one.
LINES = {
    "front": (c.FRONT_ROW, c.AS_ROW),
    "middle": (c.MIDDLE_ROW, c.AS_ROW),
    "back": (c.BACK_ROW, c.AS_ROW),
    "left": (c.LEFT_COLUMN, c.AS_COLUMN),
    "centre": (c.CENTRE_COLUMN, c.AS_COLUMN),
    "right": (c.RIGHT_COLUMN, c.AS_COLUMN),
    "aisle": (c.AISLE, c.AS_COLUMN),
}
REGIONS = {
    "front-row": c.FRONT_ROW,
    "middle-row": c.MIDDLE_ROW,
    "back-row": c.BACK_ROW,
    "left-column": c.LEFT_COLUMN,
    "centre-column": c.CENTRE_COLUMN,
    "right-column": c.RIGHT_COLUMN,
    "front-centre": c.FRONT_ROW | c.CENTRE_COLUMN,
    "back-centre": c.BACK_ROW | c.CENTRE_COLUMN,
    "aisle": c.AISLE,
    "corner": c.CORNER,
    "outer": c.OUTER,
    "very middle": c.VERY_MIDDLE,
}
DIRECTIONS = {
    "toward the stage": c.FORWARD,
    "away from the stage": c.BACKWARD,
    "left": c.LEFTWARD,
    "right": c.RIGHTWARD,
    "toward or away from the stage": c.ALONG_COLUMN,
    "left or right": c.ALONG_ROW,
    "in any direction": c.ANY_WAY,
}
# How a test of a card reads back.
STATES = {
    **{f"in the {name} {AXES[axis]}": traits for name, (traits, axis) in list(LINES.items())[:6]},
    "in an aisle": c.AISLE,
    "in a corner": c.CORNER,
    "on the edge": c.OUTER,
    "in the very middle": c.VERY_MIDDLE,
}

# Sections.

for phrase, traits in REGIONS.items():
    shape.fixed("region", phrase, term(traits))
shape.add("adjective", "{region}", lambda words, region: region)
shape.fixed("region", "middle left", term(c.MIDDLE_ROW | c.LEFT_COLUMN))
shape.fixed("region", "middle right", term(c.MIDDLE_ROW | c.RIGHT_COLUMN))
shape.fixed("region", "middle aisle", term(c.MIDDLE_ROW | c.AISLE))
shape.add("regions", "{region} [[,] {regions}]", lambda words, region, regions=None: joined(region, regions or term()))
shape.add("regions", "{region} or [the|a] {region2}", lambda words, region, region2: either(region, region2))
shape.add("area", "[the | a | any | either | 1 of the [{n}]] {regions} [section]", lambda words, regions, n=0: regions)
shape.add("area", "{in_line}", lambda words, in_line: in_line)
shape.add("qualifier", "in|on|at|from {area}", lambda words, area: area)
shape.add("qualifier", "of {in_line}", lambda words, in_line: in_line)
shape.fixed("qualifier", "of the grid", term())

# Rows and columns. Each is picked by any one of its cards.

for axis, name in AXES.items():
    shape.fixed("axis", name, axis)
shape.add("line_kind", "{here} {axis} [of card]", lambda words, here, axis: (term(axis), here.inflected))
shape.add("line_kind", "random {axis}", lambda words, axis: (Selector(how=p.AT_RANDOM, traits=axis), False))
shape.add("line_kind", "other|different {axis}", lambda words, axis: (Selector(traits=axis, other=True), False))
shape.fixed("line_kind", "aisle|outer column", (term(c.AS_COLUMN | c.AISLE), False))
shape.add("of_kind", "[of the] {line_kind} [of the grid]", lambda words, line_kind: line_kind)
shape.add("a_line", "a|1|any|either {line_kind}", lambda words, line_kind: picked(line_kind, p.CHOSEN))
shape.add(
    "a_line", "~[target] {line_kind}", lambda words, line_kind: None if line_kind[1] else picked(line_kind, p.CHOSEN)
)
shape.add("a_line", "another {axis}", lambda words, axis: Selector(how=p.CHOSEN, traits=axis, other=True))
shape.add("a_line", "its {axis}", lambda words, axis: replace(IT, traits=axis))
shape.add("cards", "{a_line}", lambda words, a_line: a_line)


@shape("line_kind", "adjacent {axis}", "{axis} adjacent [to {anchor}]")
def next_line(words: Vocabulary, axis: int, anchor: Selector | None = None) -> Kind | None:
    return (Selector(traits=axis, relations=(Relation(NEXT[axis], anchor),)), False) if axis in NEXT else None


for name, (traits, axis) in LINES.items():
    names = f"{name} {AXES[axis]}" if traits not in (c.MIDDLE_ROW, c.CENTRE_COLUMN) else f"middle|centre {AXES[axis]}"
    shape.fixed("a_line", f"[the] {'[2] ' * (traits == c.AISLE)}{names} [of card]", term(traits | axis))


@shape("a_line", "{ref} 's {axis}")
def line_of(words: Vocabulary, ref: Selector, axis: int) -> Selector | None:
    return replace(ref, traits=axis, hint=0) if ref.pool in (p.THIS, p.IT) else None


for kind, way in ROWS_BESIDE.items():
    shape.add(
        "a_line",
        f"the row [directly] ({way} {{anchor}} | {way.removesuffix(' of')})",
        lambda words, anchor=None, kind=kind: Selector(traits=c.AS_ROW, relations=(Relation(kind, anchor),)),
    )
shape.add("anchor", "{a_line}", lambda words, a_line: replace(a_line, traits=0) if a_line.pool else None)


@shape("in_line", "{a_line}")
def in_line(words: Vocabulary, a_line: Selector) -> Selector | None:
    """What is true of the cards of a line. One that is yet to be chosen is left for the verb to settle."""
    axis, rest = a_line.traits & c.AS_LINE, a_line.traits & ~c.AS_LINE
    if a_line.pool:
        return Selector(relations=(Relation(SAME[axis], replace(a_line, traits=0)),))
    if a_line.how != p.ALL:
        return Selector(relations=(Relation(SAME[axis], a_line),))
    return Selector(traits=rest, relations=a_line.relations)


@shape("area", "!!the centre|middle [section] of {a_line}")
@shape("qualifier", "midway along {a_line}")
def midway(words: Vocabulary, a_line: Selector) -> Selector | None:
    where = in_line(words, a_line)
    return where and joined(term(c.CENTRE_COLUMN if a_line.traits & c.AS_ROW else c.MIDDLE_ROW), where)


def unchosen_line(cards: Selector) -> Selector | None:
    return next((it.to for it in cards.relations if it.to and it.to.traits & c.AS_LINE), None)


def as_line(cards: Selector) -> Selector:
    """Words for all the cards of one line, as that line."""
    if cards.how != p.ALL or cards.pool or cards.other or cards.any_of or cards.none_of or len(cards.relations) > 1:
        return cards
    if not cards.relations:
        return next((term(traits | axis) for traits, axis in list(LINES.values())[:6] if traits == cards.traits), cards)
    kind, to = cards.relations[0].kind, cards.relations[0].to or IT
    axis = next((axis for axis in (c.AS_ROW, c.AS_COLUMN) if SAME[axis] == kind), 0)
    return replace(to, traits=axis, hint=0) if axis and to.pool in (p.THIS, p.IT) and not cards.traits else cards


# "The" card.


def most(cards: Selector) -> int:
    """How many cards could answer to these words at once."""
    if cards.traits & (c.JUST_PEEKED | c.FLIPPED_BEFORE):
        return 1
    kinds = [it.kind for it in cards.relations] + [TOUCHING] * bool(cards.traits & c.ADJACENT)
    where, any_of = cards.traits & c.WHERE, cards.any_of if cards.any_of & c.WHERE else -1
    places = [at for at, it in enumerate(TRAITS[0]) if it & where == where and it & any_of and not it & cards.none_of]
    return max(sum(all(lies_so(kind, at, anchor) for kind in kinds) for at in places) for anchor in range(9))


def definite(cards: Selector) -> Selector:
    return replace(cards, traits=cards.traits | c.DEFINITE)


@shape("the_cards", "the [{n}] {kind}", "!both [of the] {both}")
def the_cards(words: Vocabulary, kind: Kind = (THIS, True), n: int = 0, both: Kind | None = None) -> Selector | None:
    (cards, plural), n = both or kind, 2 if both else n
    if cards.how != p.ALL or cards.pool or replace(cards, other=False, places=0) == term():
        return None
    if not plural:
        cards = replace(
            cards, relations=tuple(Relation(NEAREST.get(it.kind, it.kind), it.to) for it in cards.relations)
        )
    if n and cards.traits & c.ADJACENT:
        cards = replace(cards, traits=cards.traits & ~c.ADJACENT, relations=(Relation(TOUCHING, THIS),))
    if n == 4 and cards.traits == c.OUTER:
        cards = replace(cards, none_of=c.CORNER)
    count = most(cards)
    if plural or n > 1:
        if n and n != count and not cards.traits & (c.JUST_PEEKED | c.FACING):
            return replace(cards, how=p.CHOSEN, count=p.Amount(n)) if count > n and cards.relations else None
        is_vague = not cards.relations and not cards.traits & ~c.FACING and n
        return None if is_vague else definite(cards) if count <= 2 else cards
    if count == 1:
        sides = c.LEFT_COLUMN | c.RIGHT_COLUMN
        return definite(replace(cards, traits=cards.traits & ~c.AISLE) if cards.traits & sides else cards)
    is_clear = cards.relations or cards.traits & (c.ADJACENT | c.YOURS) or cards.traits >= c.FIRST_PANTHEON
    if not is_clear and cards.traits == c.CENTRE_COLUMN:
        raise TextError('Each row has a centre section. Say which row, or say "the very middle card".')
    return replace(cards, how=p.CHOSEN) if is_clear else None


shape.add("cards", "{the_cards}", lambda words, the_cards: the_cards)


@shape("the_cards", "~[the] {regions} [of {in_line}]")
def the_section(words: Vocabulary, regions: Selector, in_line: Selector | None = None) -> Selector | None:
    """A section stands for its card, as in "swap this with front centre"."""
    cards = joined(regions, in_line or term())
    return definite(cards) if cards and most(cards) == 1 else None


@shape("head", "~{here} {region}")
def a_corner(words: Vocabulary, here: Token, region: Selector) -> Kind | None:
    return (region, here.inflected) if region.traits in (c.CORNER, c.AISLE, c.OUTER) else None


def says(wording: Any, cards: Selector) -> str:
    """The canonical words for lines, and for the one or two cards of a kind."""
    axis, rest = cards.traits & c.AS_LINE, cards.traits & c.WHERE
    if not axis:
        count = most(cards) if cards.traits & c.DEFINITE else 0
        return f"the {'2 ' * (count == 2)}{wording.kind(cards, count == 2, cards.places)}" if count else ""
    name = next((f"{name} " for name, line in LINES.items() if line == (rest, axis)), "") + AXES[axis]
    facing = {c.FACE_UP: "all face-up cards in ", c.FACE_DOWN: "all face-down cards in "}.get(
        cards.traits & c.FACING, ""
    )
    facing = "" if cards.how == p.ALL else facing
    if cards.pool:
        return f"this card's {name}" if cards.pool == p.THIS else f"its {name}"
    for each in cards.relations:
        anchor = wording.cards(each.to) if each.to else ""
        if each.kind in ROWS_BESIDE:
            way = ROWS_BESIDE[each.kind]
            return f"{facing}the row {f'{way} {anchor}' if anchor else way.removesuffix(' of')}"
        name = f"{name} adjacent to {anchor}" if anchor else f"adjacent {name}"
    if cards.how == p.ALL:
        return f"{facing}{'the' if rest else 'each'} {name}{'s' * (rest == c.AISLE)}"
    name = "random " * (cards.how == p.AT_RANDOM) + "other " * cards.other + name
    number = f"{'up to ' * (cards.how == p.UP_TO)}{wording.count(cards.count or p.ONE)}"
    one = "another " + name.removeprefix("other ") if cards.other else f"{'an' if name[0] == 'a' else 'a'} {name}"
    return facing + (one if number == "1" else f"{number} {name}s")
