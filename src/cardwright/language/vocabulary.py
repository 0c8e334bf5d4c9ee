"""The words that a game adds to the shared sentence shapes of `shapes.lark`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from cardwright.effects.program import UNSET, Verb


@dataclass(frozen=True)
class Term:
    """What a noun, adjective or qualifier says of a card: traits that it has, and perhaps where it lies."""

    traits: int = 0
    place: int = UNSET


@dataclass(frozen=True, eq=False, kw_only=True)
class Vocabulary:
    """Each key is a phrase. Case and plurals don't matter; `a|b` is either word, and `[a]` may be left out.

    | Slot             | Stands for                                              | In                |
    |------------------|---------------------------------------------------------|-------------------|
    | {cards}          | this; it; a monster; up to two cards; all enemy aliens  | verbs             |
    | {amount:health}  | 5 health; health equal to the roll                      | verbs             |
    | {player}         | you; your opponent; each player; each other player      | verbs             |
    | {subject}        | this; an enemy creature; another monster                | triggers          |
    | {group}          | this; monsters; your other animals                      | modifiers         |
    | {number} {bonus} | 2, or two; +2 or -2                                     | verbs, modifiers  |
    | {stat}           | one of `stats`                                          | verbs, modifiers  |
    | {your}           | your, or their when another player acts                 | anywhere          |
    """

    verbs: Mapping[str, Verb]
    nouns: Mapping[str, Term]
    # Before the noun, and after it.
    adjectives: Mapping[str, Term] = field(default_factory=dict)
    qualifiers: Mapping[str, Term] = field(default_factory=dict)
    # What "your" means before a noun, if it means anything.
    yours: Term | None = None
    stats: Mapping[str, int] = field(default_factory=dict)
    # A number that a player has, as `read(state, seat)`: "if you have 30 or less health".
    gauges: Mapping[str, Callable[[Any, int], int]] = field(default_factory=dict)
    # Gauges that can head a line, as in "Level 2:". The line holds from that number up.
    ranks: Mapping[str, Callable[[Any, int], int]] = field(default_factory=dict)
    # Numbered from 1. One that ends in a colon heads a line, as in "Victory:".
    triggers: Mapping[str, int] = field(default_factory=dict)
    modifiers: Mapping[str, int] = field(default_factory=dict)
    # Places whose cards only their holder sees, or nobody.
    hidden_places: frozenset[int] = frozenset()
    # Traits that show even on a hidden card.
    open_traits: int = 0
    # Whether there is exactly one other player, so that "your opponent" means someone.
    duel: bool = False
