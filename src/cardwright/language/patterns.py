"""The notation of phrases: `a|b` is either word, `(a b | c)` either run, `[a]` may be left out, and `{slot}` is
anything of that name. A digit tells two slots of one name apart, as in `{cards} and {cards2}`.
`{=also}` is a word as it was written, whatever it is a synonym for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

PART = re.compile(r"\{[^}]*\}|[\[\]()]|[,:;](?:\|[,:;])*|'s\b|[^\s\[\](){}]+?(?='s\b|[\s\[\](){},:;]|$)")
# The slots that take no words, and those that are not worth asking in advance.
EMPTY = ("here", "^", "$")
WIDE = ("...", "etc", "story", "odd", "yell", "done", "doing")
NO_WORDS, ANY_WORD = " ", "  "


class Word(NamedTuple):
    words: frozenset[str]
    written: str


class Slot(NamedTuple):
    kind: str
    name: str


class Either(NamedTuple):
    runs: tuple[Pattern, ...]


Pattern = tuple[Word | Slot | Either, ...]
# The ways on from some point of a phrase. Each is a run of words or a slot, and then the ways on from there.
Ways = tuple[tuple[tuple[frozenset[str], ...], Slot | None, "Ways"], ...]
THE_END: Ways = (((), None, ()),)


class Notation:
    """Reads phrases. `normal` gives the form in which a word reaches the parser.

    With `synonyms`, a run of words may also be what those make of it, so that a phrase can be written as people do.
    """

    def __init__(self, normal: Callable[[str], str], synonyms: Callable[[list[str]], list[str]] | None = None) -> None:
        self.normal, self.synonyms = normal, synonyms
        # A grammar has the same few words and runs thousands of times.
        self.part, self.run = cache(self.read_part), cache(self.read_run)
        self.words: set[str] = set()

    def pattern(self, phrase: str) -> Pattern:
        nest: list[list[list[Word | Slot | Either]]] = [[[]]]
        words: list[str] = []
        for part in [*PART.findall(phrase), "|"]:
            if part[0] not in "[](){" and "|" not in part:
                words.append(part)
                continue
            if words:
                nest[-1][-1] += self.run(*words)
                words = []
            if part == "|":
                nest[-1].append([])
            elif part in "([":
                nest.append([[]])
            elif part in ")]":
                runs = tuple(map(tuple, nest.pop()))
                nest[-1][-1].append(Either((*runs, ()) if part == "]" else runs))
            else:
                nest[-1][-1] += self.part(part)
        return tuple(nest[0][0])

    def read_part(self, part: str) -> Pattern:
        if part[0] == "{":
            return (Slot(part[1:-1].rstrip("23"), part[1:-1]),)
        if "-" in part[1:] and "|" not in part:
            return tuple(self.word([self.normal(it)], part * (not at)) for at, it in enumerate(part.split("-")))
        return (self.word(map(self.normal, part.split("|")), part.partition("|")[0]),)

    def read_run(self, *words: str) -> Pattern:
        run = tuple(part for word in words for part in self.part(word))
        if self.synonyms is None or any("-" in word for word in words):
            return run
        said = self.synonyms(list(words))
        if said == list(map(self.normal, words)):
            return run
        return (Either((run, tuple(self.word([it], it) for it in said))),)

    def word(self, forms: Iterable[str], written: str) -> Word:
        word = Word(frozenset(forms), written)
        self.words |= word.words
        return word


def ways_through(pattern: Pattern, ways: Ways = THE_END) -> Ways:
    words: tuple[frozenset[str], ...] = ()
    for part in reversed(pattern):
        if isinstance(part, Word):
            words = (part.words, *words)
            continue
        ways, words = ((words, None, ways),) if words else ways, ()
        if isinstance(part, Slot):
            ways = (((), part, ways),)
        else:
            ways = tuple(way for run in part.runs for way in ways_through(run, ways))
    return ((words, None, ways),) if words else ways


def needs_of(pattern: Pattern) -> list[frozenset[str]]:
    """Sets of words, of each of which a text must have one if it is to match."""
    needs = []
    for part in pattern:
        if type(part) is Word:
            needs.append(part.words)
        elif type(part) is Either and part.runs[-1] and (need := need_of(part)):
            needs.append(need)
    return needs


@lru_cache(maxsize=4096)
def need_of(either: Either) -> frozenset[str]:
    inner = [needs_of(run) for run in either.runs]
    return frozenset().union(*(each[0] for each in inner)) if all(inner) else frozenset()


def leads_of(pattern: Pattern) -> set[str]:
    """The words, and the slots in braces, that it can start with; and NO_WORDS if it can be empty."""
    leads = {NO_WORDS}
    for part in pattern:
        leads.remove(NO_WORDS)
        if isinstance(part, Word):
            leads |= part.words
        elif isinstance(part, Slot):
            leads.update(leads_for(part.kind))
        else:
            leads.update(*map(leads_of, part.runs))
        if NO_WORDS not in leads:
            break
    return leads


def leads_for(slot: str) -> list[str]:
    if slot[0] == "=":
        return [f"={word}" for word in slot[1:].split("|")]
    return [NO_WORDS if slot in EMPTY else ANY_WORD if slot in WIDE else f"{{{slot}}}"]


def spelled(pattern: Pattern, fill: Callable[[str], str]) -> str:
    """Its first wording. What may be left out is, unless it has a slot that `fill` has words for."""
    words = []
    for part in pattern:
        if isinstance(part, Either):
            first = part.runs[0]
            if part.runs[-1] or any(isinstance(each, Slot) and fill(each.name) for each in first):
                words.append(spelled(first, fill))
        else:
            words.append(part.written if isinstance(part, Word) else fill(part.name))
    return re.sub(r" ([,:;]|'s\b)", r"\1", " ".join(filter(None, words)))
