"""Finding every reading of a sentence, top-down, with each name tried once at each word.

A reading is a value, not a tree, so two ways to one meaning count as one, and only a real doubt is left to refuse.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cardwright.language.errors import TextError
from cardwright.language.patterns import (
    ANY_WORD,
    EMPTY,
    NO_WORDS,
    WIDE,
    Either,
    Pattern,
    Slot,
    Word,
    leads_of,
    needs_of,
)
from cardwright.language.tokens import Sentence, Token

# How many idioms may lead to one another, and how much work one sentence may take.
DEEPEST_IDIOM = 5
MOST_WORK = 60_000
MOST_REMEMBERED = 100_000


@dataclass
class Rule:
    """A phrase, and either what it `means` or a `template` that says it again in other words.

    A reading with `doubt` gives way to any with less.
    """

    pattern: Pattern
    means: Callable[..., Any] | None = None
    template: tuple[Token | str, ...] = ()
    doubt: int = 0
    restated_as: str = ""
    needs: list[frozenset[str]] = field(init=False)
    leads: frozenset[str] = field(init=False)

    def __post_init__(self) -> None:
        self.needs = sorted(needs_of(self.pattern), key=len)
        self.leads = leads_of(self.pattern)


class Reading(NamedTuple):
    end: int
    value: Any
    doubt: int


class Filled(NamedTuple):
    name: str
    start: int
    end: int
    value: Any


class Rules:
    """The rules of each name, found by how they can start. All are added before any is looked for."""

    def __init__(self) -> None:
        self.all: dict[str, list[Rule]] = {}
        self.by_word: dict[str, dict[str, list[tuple[bool, int]]]] = {}
        self.by_slot: dict[str, dict[str, list[tuple[bool, int]]]] = {}
        self.leads: set[str] = set()
        self.openings: dict[str, frozenset[str]] = {}
        self.by_opening: dict[tuple[str, frozenset[str]], list[Rule]] = {}

    def add(self, name: str, rule: Rule) -> None:
        rules = self.all.setdefault(name, [])
        is_recursive = isinstance(rule.pattern[0], Slot) and rule.pattern[0].kind == name
        for lead in rule.leads:
            table = self.by_slot if lead[:1] == "{" else self.by_word
            table.setdefault(name, {}).setdefault(lead, []).append((is_recursive, len(rules)))
        rules.append(rule)
        self.leads |= rule.leads

    def starting(self, name: str, keys: frozenset[str]) -> list[Rule]:
        """Those that can start with a word, or with a slot in braces. One that starts with its own name comes last."""
        if (found := self.by_opening.get((name, keys))) is None:
            words, slots = self.by_word.get(name, {}), self.by_slot.get(name, {})
            places = {it for key in keys for it in words.get(key, ())}
            places.update(*(each for slot, each in slots.items() if not keys.isdisjoint(self.opening(slot))))
            if len(self.by_opening) > MOST_REMEMBERED:
                self.by_opening.clear()
            found = self.by_opening[name, keys] = [self.all[name][at] for _, at in sorted(places)]
        return found

    def opening(self, slot: str) -> frozenset[str]:
        """Every word and slot that a slot can start with."""
        if slot not in self.openings:
            found, left = {slot}, [slot]
            while left:
                name = left.pop()[1:-1]
                new = {*self.by_word.get(name, ()), *self.by_slot.get(name, ())} - found
                found |= new
                left += [lead for lead in new if lead[:1] == "{"]
            self.openings[slot] = frozenset(found)
        return self.openings[slot]


Terminal = Callable[["Parser", int], list[Reading]]


class Parser:
    def __init__(
        self, rules: Rules, terminals: Mapping[str, Terminal], tokens: Sentence, names: Sequence[Sentence]
    ) -> None:
        self.rules, self.terminals, self.tokens, self.names = rules, terminals, tokens, names
        self.words = [*(token.word for token in tokens), ""]
        self.present = {word: at for at, word in enumerate(self.words[:-1])}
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

    def whole(self, name: str) -> list[Reading]:
        return [reading for reading in self.read(name, 0) if reading.end == len(self.tokens)]

    def read(self, name: str, at: int) -> list[Reading]:
        if (known := self.found.get((name, at))) is not None:
            return known
        if self.tail is not None and self.tail[1] <= at < len(self.tokens):
            outer, _, shift = self.tail
            moved = (it._replace(end=it.end - shift) for it in outer.read(name, at + shift))
            return self.found.setdefault((name, at), [it for it in moved if it.end <= len(self.tokens)])
        if name[0] == "=":
            return [Reading(at + 1, True, 0)] if self.spelling(at)[1:] in name[1:].split("|") else []
        # A rule that starts with its own name comes last, and goes on from the readings found so far.
        readings = self.found[name, at] = self.terminals[name](self, at) if name in self.terminals else []
        for rule in self.rules_at(name, at):
            for end, filled, doubt in self.match(rule.pattern, 0, at, (), rule.doubt):
                for value, more in self.meanings(rule, filled, at, end - at):
                    keep(readings, Reading(end, value, doubt + more))
        return readings

    def spelling(self, at: int) -> str:
        return "=" + (self.tokens[at].written.lower() if at < len(self.tokens) else "")

    def rules_at(self, name: str, at: int) -> list[Rule]:
        """Those that could start here, and whose words the sentence has."""
        if (keys := self.keys.get(at)) is None:
            slots = [kind for kind, read in self.terminals.items() if kind not in (*EMPTY, *WIDE) and read(self, at)]
            words = [self.words[at], self.spelling(at), *(f"{{{kind}}}" for kind in slots)]
            keys = self.keys[at] = frozenset([NO_WORDS, ANY_WORD, *self.rules.leads.intersection(words)])
        found, present = [], self.present
        for rule in self.rules.starting(name, keys):
            for need in rule.needs:
                if need.isdisjoint(present):
                    break
            else:
                found.append(rule)
        return found

    def match(
        self, pattern: Pattern, index: int, at: int, filled: tuple[Filled, ...], doubt: int
    ) -> Iterator[tuple[int, tuple[Filled, ...], int]]:
        while index < len(pattern) and type(part := pattern[index]) is Word:
            if self.words[at] not in part.words:
                return
            index, at = index + 1, at + 1
        self.furthest = max(self.furthest, at)
        self.root.work += 1
        if self.root.work > MOST_WORK:
            raise TimeoutError
        if index == len(pattern):
            yield at, filled, doubt
        elif isinstance(part, Slot):
            for end, value, more in self.read(part.kind, at):
                yield from self.match(
                    pattern, index + 1, end, (*filled, Filled(part.name, at, end, value)), doubt + more
                )
        elif isinstance(part, Either):
            for run in part.runs:
                for end, inner, more in self.match(run, 0, at, filled, doubt):
                    yield from self.match(pattern, index + 1, end, inner, more)

    def meanings(self, rule: Rule, filled: tuple[Filled, ...], start: int, length: int) -> list[tuple[Any, int]]:
        if rule.means is None:
            return [(reading.value, reading.doubt) for reading in self.restate(rule.restated_as, rule, filled, start)]
        try:
            value = rule.means(filled)
        except TextError as error:
            if self.refusal is None or length > self.refusal[0]:
                self.refusal = length, error
            return []
        return [] if value is None else [(value, 0)]

    def restate(self, name: str, rule: Rule, filled: tuple[Filled, ...], start: int) -> list[Reading]:
        spans = {each.name: self.tokens[each.start : each.end] for each in filled}
        tokens = tuple(
            it for part in rule.template for it in (spans.get(part, ()) if isinstance(part, str) else [part])
        )
        if self.depth == DEEPEST_IDIOM:
            return []
        if (name, tokens) not in self.root.restated:
            self.root.restated[name, tokens] = []
            inner = Parser(self.rules, self.terminals, tokens, self.names)
            inner.depth, inner.root = self.depth + 1, self.root
            last = next((it for it in filled if it.name == rule.template[-1]), None)
            # Words at which the idiom itself starts are still being read.
            if last is not None and last.start > start:
                inner.tail = self, len(tokens) - (last.end - last.start), last.end - len(tokens)
            self.root.restated[name, tokens] = inner.whole(name)
        return self.root.restated[name, tokens]


def keep(readings: list[Reading], new: Reading) -> None:
    for at, old in enumerate(readings):
        if old.end == new.end and old.value == new.value:
            readings[at] = old if old.doubt <= new.doubt else new
            return
    readings.append(new)
