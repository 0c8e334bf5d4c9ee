"""A grammar's rules, indexed so that few of the thousands are ever tried at one word.

A set of rules is an int, with a bit for each.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardwright.language.patterns import Pattern, Slot, Ways, leads_of, needs_of, ways_through
from cardwright.language.tokens import Sentence, Token

MOST_REMEMBERED = 100_000
# So many of the words that a rule needs are looked for before it is tried.
NEEDS = 4
# What stood in a phrase's slots: the name of each, where it starts and ends, and its value.
Filled = tuple[tuple[str, int, int, Any], ...]


@dataclass
class Rule:
    """A phrase, and either what it `means`, given its slots, or a `template` that says it again in other words.

    A reading with `doubt` gives way to any with less.
    """

    pattern: Pattern
    means: Callable[..., Any] | None = None
    template: tuple[Token | str, ...] = ()
    doubt: int = 0
    restated_as: str = ""

    @cached_property
    def ways(self) -> Ways:
        return ways_through(self.pattern)

    @cached_property
    def keys(self) -> list[Collection[str]]:
        """What it can start with, and then its needs."""
        return [leads_of(self.pattern), *[*sorted(needs_of(self.pattern), key=len), *[("",)] * NEEDS][:NEEDS]]

    def said(self, slots: Mapping[str, Sequence[Token]]) -> Sentence:
        tokens: list[Token] = []
        for part in self.template:
            tokens += slots.get(part, ()) if isinstance(part, str) else [part]
        return tuple(tokens)


class Rules:
    """All are added before any is looked for."""

    def __init__(self) -> None:
        self.all: dict[str, list[Rule]] = {}
        self.numbered: list[Rule] = []
        # For each name, the rules that each word or {slot} can start; and all that start with their own name.
        self.by_lead: dict[str, dict[str, int]] = {}
        self.leads: set[str] = set()
        self.recursive = 0
        # For a rule's first need, its second, and so on: the rules whose need a word meets, or under "" that have none.
        self.meets: list[dict[str, int]] = [{"": 0} for _ in range(NEEDS)]
        self.forget()

    def forget(self) -> None:
        self.slots: dict[str, list[str]] = {}
        self.openings: dict[str, frozenset[str]] = {}
        self.by_opening: dict[tuple[str, frozenset[str]], int] = {}
        self.listed: dict[int, list[Rule]] = {}

    def copy(self) -> Rules:
        twin = copy(self)
        twin.all = {name: rules.copy() for name, rules in self.all.items()}
        twin.by_lead = {name: leads.copy() for name, leads in self.by_lead.items()}
        twin.numbered, twin.leads, twin.meets = self.numbered.copy(), self.leads.copy(), list(map(copy, self.meets))
        twin.forget()
        return twin

    def add(self, name: str, rule: Rule) -> None:
        bit, first = 1 << len(self.numbered), rule.pattern[0]
        self.all.setdefault(name, []).append(rule)
        self.numbered.append(rule)
        if isinstance(first, Slot) and first.kind == name:
            self.recursive |= bit
        self.leads.update(rule.keys[0])
        for table, words in zip([self.by_lead.setdefault(name, {}), *self.meets], rule.keys, strict=True):
            for word in words:
                table[word] = table.get(word, 0) | bit

    def possible_in(self, words: list[str]) -> list[int]:
        """For each word, the rules whose needs it and those after it meet. The last word is empty."""
        possible = [-1] * len(words)
        for table in self.meets:
            met = 0
            for at in range(len(words) - 1, -1, -1):
                met |= table.get(words[at], 0)
                possible[at] &= met
        return possible

    def starting(self, name: str, keys: frozenset[str]) -> int:
        """Those that can start with one of these words, or slots in braces."""
        if (found := self.by_opening.get((name, keys))) is None:
            if len(self.by_opening) + len(self.listed) > MOST_REMEMBERED:
                self.forget()
            found, table = 0, self.by_lead.get(name, {})
            for key in keys:
                found |= table.get(key, 0)
            for slot in self.first_slots(name):
                found |= 0 if keys.isdisjoint(self.opening(slot)) else table[slot]
            self.by_opening[name, keys] = found
        return found

    def among(self, bits: int) -> list[Rule]:
        """In the order in which they were added, but one that starts with its own name comes last."""
        if (found := self.listed.get(bits)) is None:
            found = []
            for left in (bits & ~self.recursive, bits & self.recursive):
                while left:
                    found.append(self.numbered[(left & -left).bit_length() - 1])
                    left &= left - 1
            self.listed[bits] = found
        return found

    def first_slots(self, name: str) -> list[str]:
        if name not in self.slots:
            self.slots[name] = [lead for lead in self.by_lead.get(name, ()) if lead[0] == "{"]
        return self.slots[name]

    def opening(self, slot: str) -> frozenset[str]:
        """Every word and {slot} that a {slot} can start with."""
        if slot not in self.openings:
            found, left = {slot}, [slot]
            while left:
                name = left.pop()[1:-1]
                left += [lead for lead in self.first_slots(name) if lead not in found]
                found.update(self.by_lead.get(name, ()))
            self.openings[slot] = frozenset(found)
        return self.openings[slot]
