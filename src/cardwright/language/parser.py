"""Finding every reading of a sentence, top-down, with each name tried once at each word.

A reading is a value, not a tree, so two ways to one meaning count as one, and only a real doubt is left to refuse.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from cardwright.language.errors import TextError
from cardwright.language.patterns import ANY_WORD, EMPTY, NO_WORDS, WIDE, Ways
from cardwright.language.rules import Filled, Rule, Rules
from cardwright.language.tokens import Sentence

# How many idioms may lead to one another, and how much work one sentence may take.
DEEPEST_IDIOM = 5
MOST_WORK = 60_000


class Reading(NamedTuple):
    end: int
    value: Any
    doubt: int


Terminal = Callable[["Parser", int], list[Reading]]
# Is told where a match ends, what stood in its slots, and its doubt.
Found = Callable[[int, Filled, int], None]


class Parser:
    def __init__(
        self, rules: Rules, terminals: Mapping[str, Terminal], tokens: Sentence, names: Sequence[Sentence]
    ) -> None:
        self.rules, self.terminals, self.tokens, self.names = rules, terminals, tokens, names
        self.words = [*(token.word for token in tokens), ""]
        self.found: dict[tuple[str, int], list[Reading]] = {}
        self.keys: dict[int, frozenset[str]] = {}
        # The furthest word that was reached; and the refusal that covered most words.
        self.furthest = 0
        self.refusal: tuple[int, TextError] | None = None
        self.depth = 0
        self.root = self
        self.work = 0
        self.restated: dict[tuple[str, Sentence], list[Reading]] = {}
        # An idiom often ends with words that another parser has: which, where they start here, and how far they moved.
        self.tail: tuple[Parser, int, int] | None = None

    @cached_property
    def possible(self) -> list[int]:
        return self.rules.possible_in(self.words)

    def whole(self, name: str) -> list[Reading]:
        return [reading for reading in self.read(name, 0) if reading.end == len(self.tokens)]

    def read(self, name: str, at: int) -> list[Reading]:
        if (known := self.found.get((name, at))) is not None:
            return known
        if self.tail is not None and self.tail[1] <= at < len(self.tokens):
            outer, _, shift = self.tail
            last = len(self.tokens) + shift
            moved = [Reading(end - shift, it, doubt) for end, it, doubt in outer.read(name, at + shift) if end <= last]
            return self.found.setdefault((name, at), moved)
        if name[0] == "=":
            return [Reading(at + 1, True, 0)] if self.spelling(at)[1:] in name[1:].split("|") else []
        # A rule that starts with its own name comes last, and goes on from the readings found so far.
        readings = self.found[name, at] = self.terminals[name](self, at) if name in self.terminals else []
        for rule in self.rules_at(name, at) if name in self.rules.all else ():
            self.match(rule.ways, at, (), rule.doubt, partial(self.complete, rule, at, readings))
        return readings

    def spelling(self, at: int) -> str:
        return "=" + (self.tokens[at].written.lower() if at < len(self.tokens) else "")

    def rules_at(self, name: str, at: int) -> list[Rule]:
        """Those that could start here, and whose words the rest of the sentence has."""
        return self.rules.among(self.rules.starting(name, self.keys.get(at) or self.keys_at(at)) & self.possible[at])

    def keys_at(self, at: int) -> frozenset[str]:
        slots = [f"{{{it}}}" for it, read in self.terminals.items() if it not in EMPTY + WIDE and read(self, at)]
        leads = self.rules.leads.intersection([self.words[at], self.spelling(at), *slots])
        return self.keys.setdefault(at, frozenset([NO_WORDS, ANY_WORD, *leads]))

    def match(self, ways: Ways, at: int, filled: Filled, doubt: int, found: Found) -> None:
        words = self.words
        for run, slot, rest in ways:
            if run:
                end = at
                for options in run:
                    if words[end] not in options:
                        break
                    end += 1
                else:
                    self.furthest = max(self.furthest, end)
                    self.match(rest, end, filled, doubt, found)
            elif slot is None:
                found(at, filled, doubt)
            else:
                self.root.work += 1
                if (readings := self.found.get((slot[0], at))) is None:
                    readings = self.read(slot[0], at)
                for end, value, more in readings:
                    self.furthest = max(self.furthest, end)
                    self.match(rest, end, (*filled, (slot[1], at, end, value)), doubt + more, found)

    def matches(self, rule: Rule, at: int) -> list[tuple[int, Filled]]:
        """Where each ends, and what stood in its slots."""
        found: list[tuple[int, Filled]] = []
        self.match(rule.ways, at, (), 0, lambda end, filled, _: found.append((end, filled)))
        return found

    def complete(self, rule: Rule, start: int, readings: list[Reading], end: int, filled: Filled, doubt: int) -> None:
        self.root.work += 1
        if self.root.work > MOST_WORK:
            raise TimeoutError
        if rule.means is None:
            for _, value, more in self.restate(rule, filled, start):
                keep(readings, Reading(end, value, doubt + more))
            return
        try:
            value = rule.means(**{name: value for name, _, _, value in filled})
        except TextError as error:
            if self.refusal is None or end - start > self.refusal[0]:
                self.refusal = end - start, error
            return
        if value is not None:
            keep(readings, Reading(end, value, doubt))

    def restate(self, rule: Rule, filled: Filled, start: int) -> list[Reading]:
        if self.depth == DEEPEST_IDIOM:
            return []
        name, tokens = rule.restated_as, rule.said({slot: self.tokens[at:end] for slot, at, end, _ in filled})
        if (known := self.root.restated.get((name, tokens))) is not None:
            return known
        self.root.restated[name, tokens] = []
        inner = Parser(self.rules, self.terminals, tokens, self.names)
        inner.depth, inner.root = self.depth + 1, self.root
        for slot, at, end, _ in filled:
            # Words at which the idiom itself starts are still being read.
            if slot == rule.template[-1] and at > start:
                inner.tail = self, len(tokens) - (end - at), end - len(tokens)
        readings = self.root.restated[name, tokens] = inner.whole(name)
        return readings


def keep(readings: list[Reading], new: Reading) -> None:
    for at, old in enumerate(readings):
        if old.end == new.end and old.value == new.value:
            readings[at] = old if old.doubt <= new.doubt else new
            return
    readings.append(new)
