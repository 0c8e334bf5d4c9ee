"""Mending slips of a letter in a text that was refused.

A suggestion is the writer's whole text with only the slips changed. It compiles, and it is offered only if every
mend that is as small, and in words as usual, gives the same rule.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice, pairwise, product
from string import ascii_lowercase
from typing import NamedTuple

from rapidfuzz.distance import DamerauLevenshtein

from cardwright.effects.program import Program
from cardwright.engine.tenses import plural
from cardwright.language.compiler import Context, Reader, compiled
from cardwright.language.errors import TextError
from cardwright.language.grammar import grammar_for
from cardwright.language.haste import keep_time
from cardwright.language.keywords import expanded, keywords_in
from cardwright.language.readback import read_back
from cardwright.language.tokens import NUMBER_WORDS, stem
from cardwright.language.vocabulary import Vocabulary

# How many words may be tried out, for a whole set and for one text.
WORDS_A_SET = 30_000
WORDS_A_TEXT = 6_000
MOST_SLIPS_A_SENTENCE = 3
MOST_MENDS = 64
# A word this long may have two slips.
LONG_WORD = 7
LONGEST_WORD = 30

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*")
# A reminder stays with the sentence before it.
SENTENCE = re.compile(r"(?:\([^()]*\)|\[[^\[\]]*\]|[^.!?])+[.!?]*(?:\s*(?:\([^()]*\)|\[[^\[\]]*\]))?|[.!?]+")


class Mend(NamedTuple):
    start: int
    end: int
    words: str


class Speller:
    """One serves a whole set, and stops suggesting once it has done a set's share of work."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.allowance = WORDS_A_SET

    @cached_property
    def known(self) -> frozenset[str]:
        grammar = grammar_for(self.vocabulary)
        return frozenset(filter(WORD.fullmatch, {*grammar.known, *grammar.synonyms.words, *NUMBER_WORDS, "hundred"}))

    def mended(self, text: str, context: Context) -> str:
        """Empty if nothing is near, or if it is unclear what was meant."""
        if self.allowance <= 0:
            return ""
        search = Search(self, text, context)
        try:
            return grammar_for(self.vocabulary).respelled(search.best())
        except (TimeoutError, TextError):
            return ""
        finally:
            self.allowance -= search.spent


class Search:
    def __init__(self, speller: Speller, text: str, context: Context) -> None:
        self.text, self.context, self.vocabulary = text, context, speller.vocabulary
        self.reader = Reader(self.vocabulary, context)
        # A mend has to be read as it stands, since rewriting each one would take far too long.
        self.strict = Reader(self.vocabulary, context, rewrites=False)
        self.keywords = (*context.keywords, *keywords_in(text, self.reader.reads_unnamed))
        own = WORD.findall(" ".join([context.name, *(keyword.name for keyword in self.keywords)]).lower())
        self.known = speller.known | {*own, *map(stem, own)}
        self.spent = 0

    def best(self) -> str:
        sentences = SENTENCE.findall(self.text)
        faulty = [not self.reads(each, self.reader) for each in sentences]
        if any(faulty):
            options = [(self.mends_of(it) if bad else []) or [it] for it, bad in zip(sentences, faulty, strict=True)]
            texts = ["".join(each) for each in islice(product(*options), MOST_MENDS + 1)]
            if len(texts) > MOST_MENDS:
                return ""
        else:
            # Each sentence can be read, but not after the others.
            slips = self.slips_in(self.text, WORD.finditer(self.text))
            texts = self.readable(applied(self.text, [mend]) for mend in slips)
        programs = {text: program for text in texts if (program := self.program_of(text)) is not None}
        gaps = {text: distance(self.text, text) for text in programs}
        nearest = min(gaps.values(), default=None)
        near = [text for text in programs if gaps[text] == nearest]
        meant = [programs[text] for text in [it for it in near if self.is_usual(it, programs[it])] or near]
        if nearest is None or any(one != other for one, other in pairwise(meant)):
            return ""
        said = read_back(meant[0], self.vocabulary, self.context.card_type) if self.vocabulary.reads_back else ""
        alike = [text for text in programs if gaps[text][0] == nearest[0] and programs[text] == meant[0]]
        return max(sorted(alike, key=gaps.__getitem__), key=lambda text: fluency(text, said))

    def is_usual(self, text: str, program: Program) -> bool:
        """Whether the words that a mend brings in are those of its read-back, as "until" is and "unit" isn't."""
        said = read_back(program, self.vocabulary, self.context.card_type) if self.vocabulary.reads_back else ""
        new, old, usual = ({stem(word) for word in WORD.findall(each)} for each in (text, self.text, said))
        return new - old <= usual

    def mends_of(self, sentence: str) -> list[str]:
        """The smallest changes that let a sentence be read."""
        words = list(WORD.finditer(sentence))
        outside = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", lambda aside: " " * len(aside[0]), sentence)
        strange = [it for it in WORD.finditer(outside) if self.is_strange(it, sentence)]
        strange = strange or [it for it in words if self.is_strange(it, sentence)]
        if len(strange) > MOST_SLIPS_A_SENTENCE:
            return []
        if not strange:
            return self.readable(applied(sentence, [mend]) for mend in self.slips_in(sentence, words))
        near = [self.slips_in(sentence, [word]) for word in strange]
        found = self.readable(combined(sentence, near))
        if not found:
            far = [mends or self.two_slips_in(word) for mends, word in zip(near, strange, strict=True)]
            found = self.readable(combined(sentence, far)) if far != near else []
        return found

    def is_strange(self, word: re.Match[str], sentence: str) -> bool:
        is_label = sentence[word.end() :].lower().startswith(" counter")
        return not is_label and not self.is_known(word[0].lower().replace("’", "'"))

    def is_known(self, word: str) -> bool:
        word = word.removesuffix("'s") if len(word) > 3 else word
        return word in self.known or stem(word) in self.known

    def slips_in(self, sentence: str, words: Iterable[re.Match[str]]) -> list[Mend]:
        """What each of these words could have been, before one slip in it or in the space beside it."""
        mends: list[Mend] = []
        for word in words:
            start, end, slip = *word.span(), word[0].replace("’", "'")
            spellings = one_slip_from(slip) if len(slip) <= LONGEST_WORD else ()
            sound = [each for each in spellings if self.is_sound(each.lower(), slip.lower())]
            # A real word becomes one that starts a condition only where a condition would start.
            opens = ("when", "if") if not sentence[:start].strip() else ("if",) * sentence[:start].endswith(", ")
            sound = [
                it
                for it in sound
                if it.lower() in opens or it.lower() not in ("when", "if") or not self.is_known(slip.lower())
            ]
            mends += self.around(sentence, start, end)
            mends += [Mend(start, end, cased(each, slip, not sentence[:start].strip())) for each in sound]
        return list(dict.fromkeys(mends))

    def is_sound(self, spelling: str, slip: str) -> bool:
        """No mend changes one number into another, nor "when" or "any" into a word that says less."""
        parts = re.split("[ -]", spelling)
        is_a_change = {spelling, slip} <= NUMBER_WORDS.keys() or (slip, spelling) in (("when", "then"), ("any", "an"))
        return spelling != slip and all(map(self.is_known, parts)) and not is_a_change

    def around(self, sentence: str, start: int, end: int) -> Iterator[Mend]:
        """A space within a word, or one letter on the wrong side of a space."""
        before = re.search(r"([^\W\d_]+) $", sentence[:start])
        after = re.match(r" ([^\W\d_]+(?:'[^\W\d_]+)*)", sentence[end:])
        spans = [(before.start(), end)] if before else []
        for first, last in [*spans, *([(start, end + after.end())] if after else [])]:
            one, other = sentence[first:last].split(" ")
            for words in (one + other, f"{one[:-1]} {one[-1]}{other}", f"{one}{other[0]} {other[1:]}"):
                if all(map(self.is_known, words.lower().split(" "))):
                    yield Mend(first, last, words)

    def two_slips_in(self, word: re.Match[str]) -> list[Mend]:
        lower = word[0].lower()
        spellings = sorted({*self.known, *map(plural, self.known)}) if LONG_WORD <= len(lower) <= LONGEST_WORD else []
        near = [each for each in spellings if DamerauLevenshtein.distance(lower, each, score_cutoff=2) == 2]
        return [Mend(*word.span(), cased(each, word[0], False)) for each in near if each not in NUMBER_WORDS]

    def readable(self, sentences: Iterable[str]) -> list[str]:
        return [sentence for sentence in dict.fromkeys(sentences) if self.reads(sentence, self.strict)]

    def reads(self, sentence: str, reader: Reader) -> bool:
        self.spend(sentence)
        try:
            keywords = (*self.context.keywords, *keywords_in(sentence, reader.reads), *self.keywords)
            said = expanded(sentence, keywords, reader.reads)
        except TextError:
            return False
        return not WORD.search(said) or reader.reads(said) or reader.reads(said.replace("\n", ". "))

    def program_of(self, text: str) -> Program | None:
        self.spend(text)
        try:
            found = compiled(text, self.vocabulary, self.context)
        except TextError:
            return None
        return None if found.dead else found.script.program

    def spend(self, text: str) -> None:
        keep_time()
        self.spent += 1 + text.count(" ")
        if self.spent > WORDS_A_TEXT:
            raise TimeoutError


def one_slip_from(word: str) -> Iterator[str]:
    """With a letter put back, two swapped, one changed, or one taken out."""
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    yield from (head + letter + tail for head, tail in cuts for letter in ascii_lowercase + "' -")
    yield from (head + tail[1] + tail[0] + tail[2:] for head, tail in cuts if len(tail) > 1)
    yield from (head + letter + tail[1:] for head, tail in cuts if tail for letter in ascii_lowercase + "' -")
    yield from (head + tail[1:] for head, tail in cuts if tail)


def cased(spelling: str, slip: str, starts_sentence: bool) -> str:
    if len(slip) > 2 and slip.isupper():
        return spelling.upper()
    # The slip may have lost or moved the capital.
    has_capital = slip[0].isupper() or (starts_sentence and (spelling[0] != slip[0] or not slip.islower()))
    first, space, rest = spelling.partition(" ")
    return first.capitalize() + space + rest if has_capital else spelling


def combined(sentence: str, options: list[list[Mend]]) -> Iterator[str]:
    """One mend for each strange word. Two halves of a word share theirs."""
    for mends in product(*options):
        ordered = sorted(set(mends))
        if all(one.end <= other.start for one, other in pairwise(ordered)):
            yield applied(sentence, ordered)


def applied(sentence: str, mends: list[Mend]) -> str:
    for mend in reversed(mends):
        sentence = sentence[: mend.start] + mend.words + sentence[mend.end :]
    return sentence


def distance(text: str, mended: str) -> tuple[int, int, bool]:
    """How many slips lie between them. Of as many, those that keep its capitals, and then its letters, are likelier."""
    slips = DamerauLevenshtein.distance(text.lower(), mended.lower())
    return slips, DamerauLevenshtein.distance(text, mended), text.replace(" ", "") != mended.replace(" ", "")


def fluency(text: str, read_back: str) -> tuple[int, int]:
    """Of two spellings of one rule, such as "2 card" and "2 cards", the better is more like its read-back."""
    words, usual = (re.findall(r"[\w'+-]+", each.lower()) for each in (text, read_back))
    pairs, stems = set(pairwise(usual)), set(map(stem, usual))
    return sum(pair in pairs for pair in pairwise(words)), -sum(stem(word) not in stems for word in words)
