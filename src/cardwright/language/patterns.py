"""The notation of phrases: `a|b` is either word, `(a b | c)` either run, `[a]` may be left out, and `{slot}` is
anything of that name. A digit tells two slots of one name apart, as in `{cards} and {cards2}`.
`{=also}` is a word as it was written, whatever it is a synonym for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

PART = re.compile(r"\{[^}]*\}|[\[\]()]|[,:;](?:\|[,:;])*|'s\b|[^\s\[\](){}]+?(?='s\b|[\s\[\](){},:;]|$)")
# The slots that take no words, and those that are not worth asking in advance.
EMPTY = ("here", "^", "$")
WIDE = ("...", "etc", "story", "yell", "done", "doing")
NO_WORDS, ANY_WORD = " ", "  "


@dataclass(frozen=True, slots=True)
class Word:
    words: frozenset[str]
    written: str


@dataclass(frozen=True, slots=True)
class Slot:
    kind: str
    name: str


@dataclass(frozen=True, slots=True)
class Either:
    runs: tuple[Pattern, ...]


Pattern = tuple[Word | Slot | Either, ...]


def pattern_of(phrase: str, normal: Callable[[str], str]) -> Pattern:
    """`normal` gives the form in which a word reaches the parser."""
    return runs_in(iter(PART.findall(phrase)), normal, "")[0]


def runs_in(parts: Iterator[str], normal: Callable[[str], str], closer: str) -> tuple[Pattern, ...]:
    runs: list[list[Word | Slot | Either]] = [[]]
    for part in parts:
        if part == closer:
            break
        if part == "|":
            runs.append([])
        elif part in "([":
            inner = runs_in(parts, normal, ")" if part == "(" else "]")
            runs[-1].append(Either((*inner, ()) if part == "[" else inner))
        elif part.startswith("{"):
            runs[-1].append(Slot(part[1:-1].rstrip("23"), part[1:-1]))
        elif "-" in part[1:] and "|" not in part:
            runs[-1] += [Word(frozenset([normal(word)]), part * (not at)) for at, word in enumerate(part.split("-"))]
        else:
            runs[-1].append(Word(frozenset(map(normal, part.split("|"))), part.split("|")[0]))
    return tuple(map(tuple, runs))


def folded(pattern: Pattern, synonyms: Callable[[list[str]], list[str]]) -> Pattern:
    """Each run of words may also be what the synonyms make of it, so that a phrase can be written as people do."""
    done: list[Word | Slot | Either] = []
    for are_words, parts in groupby(pattern, lambda part: isinstance(part, Word) and len(part.words) == 1):
        run = tuple(parts)
        if not are_words:
            done += [Either(tuple(folded(it, synonyms) for it in x.runs)) if isinstance(x, Either) else x for x in run]
            continue
        words = [part for part in run if isinstance(part, Word)]
        said = synonyms([word.written for word in words]) if all(map(is_whole, words)) else None
        is_same = said in (None, [min(word.words) for word in words])
        done += run if is_same else [Either((run, tuple(Word(frozenset([it]), it) for it in said or ())))]
    return tuple(done)


def is_whole(word: Word) -> bool:
    return bool(word.written) and "-" not in word.written


def needs_of(pattern: Pattern) -> list[frozenset[str]]:
    """Sets of words, of each of which a text must have one if it is to match."""
    needs = []
    for part in pattern:
        if isinstance(part, Word):
            needs.append(part.words)
        elif isinstance(part, Either) and all(inner := [needs_of(run) for run in part.runs]):
            needs.append(frozenset().union(*(each[0] for each in inner)))
    return needs


def leads_of(pattern: Pattern) -> frozenset[str]:
    """The words, and the slots in braces, that it can start with; and NO_WORDS if it can be empty."""
    leads: set[str] = set()
    for part in pattern:
        if isinstance(part, Either):
            inner = frozenset().union(*map(leads_of, part.runs))
        elif isinstance(part, Slot):
            inner = frozenset(leads_for(part.kind))
        else:
            inner = part.words
        leads |= inner - {NO_WORDS}
        if NO_WORDS not in inner:
            return frozenset(leads)
    return frozenset([*leads, NO_WORDS])


def leads_for(slot: str) -> list[str]:
    if slot[0] == "=":
        return [f"={word}" for word in slot[1:].split("|")]
    return [NO_WORDS if slot in EMPTY else ANY_WORD if slot in WIDE else f"{{{slot}}}"]


def parts_in(pattern: Pattern) -> Iterator[Word | Slot]:
    for part in pattern:
        if isinstance(part, Either):
            for run in part.runs:
                yield from parts_in(run)
        else:
            yield part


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
