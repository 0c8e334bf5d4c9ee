"""Small questions about the pieces of a program, which the language and every game's wording ask."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from cardwright.effects import program as p
from cardwright.effects.program import Act, Amount, Modifier, Selector, Statement, Trigger
from cardwright.effects.script import is_chosen, parts_of
from cardwright.language.shapes.shape import BARE

Part = TypeVar("Part")
Situated = TypeVar("Situated", Modifier, Trigger)


def every(sort: type[Part], *nodes: object) -> list[Part]:
    """The pieces of one sort within some others, in the order of the text."""
    return [part for part in parts_of(nodes) if isinstance(part, sort)]


def measures(node: object, *sources: int) -> bool:
    return any(amount.source in sources for amount in every(Amount, node))


def leans_back(node: object) -> bool:
    """Whether it goes by what an earlier step rolled, did or counted."""
    return measures(node, p.THE_ROLL, p.IT_WAS_DONE, p.THAT_MANY)


def only_act(body: tuple[Statement, ...]) -> Act | None:
    return body[0] if len(body) == 1 and isinstance(body[0], Act) else None


def is_this(cards: Selector | None) -> bool:
    return cards is not None and cards.pool == p.THIS


def is_apart(cards: Selector) -> bool:
    """Whether it leaves out a card that was named before."""
    return any(it.kind == p.APART for it in cards.relations)


def is_you(who: p.Who) -> bool:
    return who.kind in (p.ACTOR, p.YOU)


def situated(parts: tuple[Situated, ...], add: int = 0, drop: int = 0) -> tuple[Situated, ...]:
    return tuple(replace(part, situation=part.situation & ~drop | add) for part in parts)


def picks(act: Act) -> bool:
    """Whether a player chooses its first cards."""
    return len(act.targets) > 0 and (is_chosen(act.targets[0]) or act.targets[0].how == BARE)
