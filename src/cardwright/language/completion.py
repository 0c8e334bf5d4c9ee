"""What could come next in a text that is being typed.

The grammar says which words can follow. It allows far more than anyone would write, so example texts put those in
order, spell them, and carry them on to the end of a clause.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardwright.language.compiler import Context, Reader
from cardwright.language.grammar import LONGEST_SENTENCE, Grammar, grammar_for
from cardwright.language.idioms import LOOSE
from cardwright.language.parser import Found, Parser, Reading, keep
from cardwright.language.patterns import Ways, leads_for, leads_of
from cardwright.language.rules import Filled, Rule
from cardwright.language.tokens import SENTENCE_END, Token
from cardwright.language.vocabulary import Vocabulary

MOST_OFFERED = 6
LONGEST_PHRASE = 6
# So many words alike before it, and an example is trusted even where synonyms hide it from the grammar.
SURE_CONTEXT = 2
LONGEST_CONTEXT = 4
START = "^"
PIECE = re.compile(r"[+-]?\d+(?:[-/][+-]?\d+)?|[^\W\d_]+(?:['-][^\W\d_]+)*|[,:;.]")
UNFINISHED = re.compile(r"[^\W\d_]+(?:['-][^\W\d_]*)*$")


class Completion(NamedTuple):
    """`words` take the place of the last so many `letters` typed."""

    words: str
    letters: int


class Predictor(Parser):
    """Reads the start of a sentence by its shapes alone, and notes what they would take next."""

    expected: set[str]

    def rules_at(self, name: str, at: int) -> list[Rule]:
        # Loose phrases let nearly anything follow anything. But one of them is the card's own name.
        rules = self.rules.among(self.rules.starting(name, self.keys_at(at)))
        return [it for it in rules if it.doubt < LOOSE or "{name}" in leads_of(it.pattern)]

    def complete(self, rule: Rule, start: int, readings: list[Reading], end: int, filled: Filled, doubt: int) -> None:
        keep(readings, Reading(end, None, 0))

    def match(self, ways: Ways, at: int, filled: Filled, doubt: int, found: Found) -> None:
        left = self.words[at:-1]
        for run, slot, _ in ways:
            if slot is not None and not left:
                self.expected.update(leads_for(slot.kind))
            elif len(run) > len(left) and all(word in options for word, options in zip(left, run, strict=False)):
                self.expected |= run[len(left)]
        super().match(ways, at, (), 0, found)


def next_words(grammar: Grammar, sentence: str, name: str, start: str) -> set[str]:
    """As the parser knows them, with "{n}" if a number can follow."""
    tokens = grammar.tokens(sentence)[:LONGEST_SENTENCE]
    tokens += (Token(",", ","),) * sentence.rstrip().endswith(",")
    predictor = Predictor(grammar.rules, grammar.terminals, tokens, Reader(grammar.vocabulary, Context(name)).names)
    predictor.expected = set() if tokens else {f"{{{start}}}"}
    predictor.read(start, 0)
    slots = [lead for lead in predictor.expected if lead[:1] == "{"]
    return predictor.expected.union(*map(grammar.rules.opening, slots))


def completions(
    typed: str, vocabulary: Vocabulary, name: str = "", examples: Sequence[str] = (), start: str = "line"
) -> list[Completion]:
    """The likeliest first. `typed` is the text up to the caret, on the card with this `name`."""
    sentence = SENTENCE_END.split(typed.rpartition("\n")[2])[-1]
    begun = found[0] if (found := UNFINISHED.search(sentence)) else ""
    before = sentence[: len(sentence) - len(begun)]
    if not begun and typed and not typed[-1].isspace():
        return []
    grammar = grammar_for(vocabulary)
    allowed = next_words(grammar, before, name, start)
    phrases = Counter[str]()
    for phrase, alike in continuations([START, *map(shape_of, PIECE.findall(before))], begun.lower(), examples):
        first = phrase.split()[0].strip(",.:;")
        is_allowed = not allowed.isdisjoint(
            [grammar.normal(first.lower())] if first[:1].isalpha() else ["{n}", "{bonus}"]
        )
        if alike >= SURE_CONTEXT or (is_allowed and (alike or begun)):
            phrases[phrase if alike else first] += 10**alike
    offered = varied([phrase for phrase, _ in phrases.most_common()])
    firsts = {grammar.normal(phrase.split()[0].strip(",.:;").lower()) for phrase in offered}
    bare = sorted(word for word in allowed - firsts if word.isalpha() and word.startswith(begun.lower()))
    offered += sorted(bare, key=len) if begun or len(bare) <= 2 * MOST_OFFERED else []
    cased = (each[0].upper() + each[1:] if not before.strip() else each[0].lower() + each[1:] for each in offered)
    fresh = dict.fromkeys(each for each in cased if each.lower() != begun.lower())
    return [Completion(words, len(begun)) for words in fresh][:MOST_OFFERED]


def continuations(context: list[str], begun: str, examples: Sequence[str]) -> Iterator[tuple[str, int]]:
    """How examples go on from a word that starts so, each with how many words before it are like those typed."""
    for example in examples:
        for pieces, shapes in sentences_of(example):
            for at, piece in enumerate(pieces):
                if piece.lower().startswith(begun) and piece not in ",:;.":
                    pairs = zip(reversed(context[-LONGEST_CONTEXT:]), reversed(shapes[: at + 1]), strict=False)
                    matches = [one == other for one, other in pairs]
                    yield clause_from(pieces[at : at + LONGEST_PHRASE + 1]), [*matches, False].index(False)


def clause_from(pieces: Sequence[str]) -> str:
    """Up to the next mark, or if that is far off, only the first word."""
    end = next((at for at, piece in enumerate(pieces) if piece in ",:;."), None)
    return pieces[0] if end is None else " ".join(pieces[:end]) + pieces[end]


def varied(phrases: list[str]) -> list[str]:
    """Without those that differ only in a number, and with two at most that start alike before any others."""
    unlike = list({tuple(map(shape_of, PIECE.findall(each))): each for each in reversed(phrases)}.values())
    unlike.sort(key=phrases.index)
    firsts = [shape_of(each.split()[0].strip(",.:;")) for each in unlike]
    return [each for _, each in sorted(enumerate(unlike), key=lambda it: firsts[: it[0]].count(firsts[it[0]]) >= 2)]


@lru_cache(maxsize=8192)
def sentences_of(example: str) -> list[tuple[list[str], list[str]]]:
    """Each one's words and marks, and their shapes after START."""
    parts = [PIECE.findall(part) for part in re.split(r"(?<=[.!?])\s+", re.sub(r"\(.*?\)|[*_]", "", example))]
    return [(pieces, [START, *map(shape_of, pieces)]) for pieces in parts]


def shape_of(piece: str) -> str:
    return "0" if piece[-1:].isdigit() else piece.lower()
