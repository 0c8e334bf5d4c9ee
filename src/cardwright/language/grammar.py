"""A game's grammar: the shared shapes, the game's own phrases, and the idioms that say those in other words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache, partial
from pathlib import Path

from cardwright.engine.errors import CardwrightError
from cardwright.language import rewriting, slots
from cardwright.language.errors import TextError
from cardwright.language.haste import Undecided
from cardwright.language.idioms import doubt_of, entries_in, idioms_of
from cardwright.language.parser import Parser, Reading, Terminal
from cardwright.language.patterns import leads_of, needs_of
from cardwright.language.rules import Rule, Rules
from cardwright.language.shapes import (
    amounts,
    choosers,
    clauses,
    durations,
    gaps,
    grants,
    headings,
    joining,
    lines,
    nouns,
    texts,
    variables,
)
from cardwright.language.tokens import (
    WORD,
    Sentence,
    Token,
    plain,
    stem,
    trimmed,
    words_in,
    written,
)
from cardwright.language.vocabulary import Vocabulary
from cardwright.language.wording import first_wording

LONGEST_SENTENCE = 80
LARGEST_NUMBER = 999
KEYWORD_HINT = " If it is a keyword, put its meaning in brackets after it, or on a keywords tab."
NUMERAL = re.compile(r"[+-]?[0-9]+")
REWRITES = Path(__file__).with_name("rewrites.txt")
MODULES = (
    *(nouns, choosers, amounts, durations, clauses, grants, joining),
    *(lines, variables, headings, gaps, texts, slots),
)
SHAPES = [shape for module in MODULES for shape in module.SHAPES.listed]
SHARED_PHRASES = [phrase for verb in slots.SHARED_VERBS for phrase in verb.phrases]


def shortened(word: str) -> set[str]:
    """Two words that are one slip apart have one of these in common."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


class Grammar:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.idioms = idioms = idioms_of(vocabulary)
        self.synonyms, self.spellings, self.normal = idioms.synonyms, idioms.spellings, idioms.normal
        self.known = set(idioms.words)
        things = (*vocabulary.nouns, *vocabulary.stats, *vocabulary.numbers)
        self.weighty = {*map(stem, things), "can't", "cannot", "another", "other", "turn"}
        self.rules = Rules()
        self.terminals: dict[str, Terminal] = {
            "n": number,
            "bonus": bonus,
            "here": here,
            "name": own_name,
            "label": self.label,
            "card_name": card_name,
            "title": self.title,
            **rewriting.terminals(self.plain_verb, lambda tokens: list(self.unknown(tokens))),
        }
        for name, phrase, means in [*SHAPES, *slots.shapes_of(vocabulary)]:
            pattern, words = idioms.shape(phrase)
            self.rules.add(name, Rule(pattern, partial(means, vocabulary), doubt=doubt_of(phrase)))
            self.known |= words
        for name, rule in idioms.rules:
            self.rules.add(name, rule)
        if not vocabulary.refereed:
            self.check_slots()

    def check_slots(self) -> None:
        """A phrase with a slot that nothing fills would never match, and cards would get the blame."""
        words = self.vocabulary
        known = {*self.rules.all, *self.terminals, *words.lists, "stat", "number"}
        phrases = [phrase for verb in words.verbs for phrase in verb.phrases]
        for phrase in (*phrases, *words.triggers, *words.modifiers, *words.player_modifiers):
            for slot in re.findall(r"\{([^=}][^}]*)\}", phrase):
                if slot.rstrip("23") not in known:
                    raise CardwrightError(
                        f'The vocabulary\'s phrase "{phrase}" has {{{slot}}}, which is no slot. '
                        "The usual ones are {cards}, {amount} and {player}, and in a trigger {subject}."
                    )

    @cached_property
    def with_rewrites(self) -> Rules:
        """Made only once a sentence needs it. A rulebook is read as it stands."""
        rules = self.rules.copy()
        entries = [] if self.vocabulary.refereed else [*self.idioms.rewrites, *entries_in(REWRITES)]
        for name, rule in self.idioms.rules_of(entries):
            rules.add(name, rule)
        return rules

    def is_in_a_rewrite(self, word: str) -> bool:
        return bool(self.with_rewrites) and word in self.idioms.notation.words

    def leads(self, word: str, names: Sequence[str]) -> bool:
        """Whether it is a number, or starts some phrase with one of these names."""
        said = [token.word for token in self.tokens(word)]
        leads = (self.rules.by_lead.get(name, {}) for name in names)
        return any(map(str.isdecimal, said)) or any(not it.keys().isdisjoint(said) for it in leads)

    def plain_verb(self, word: str) -> str:
        said = self.synonyms.apply([Token(stem(word), word)])
        return said[0].word if len(said) == 1 and said[0].word in self.known and len(word) > 1 else ""

    def again(self, sentence: Sentence) -> Sentence:
        """With the synonyms for what other synonyms gave."""
        done = self.synonyms.apply([token._replace(written="") for token in sentence])
        return sentence if [it.word for it in done] == [it.word for it in sentence] else done

    def respelled(self, text: str) -> str:
        def spelled(word: re.Match[str]) -> str:
            right = self.spellings.get(word[0].lower(), word[0])
            return right[0].upper() + right[1:] if word[0][0].isupper() else right

        return WORD.sub(spelled, text)

    def tokens(self, text: str) -> Sentence:
        return trimmed(self.synonyms.apply(words_in(self.respelled(plain(text)))))

    def label(self, parser: Parser, at: int) -> list[Reading]:
        """Any word may name a counter."""
        word = parser.words[at]
        return (
            [Reading(at + 1, word, 0)] if word.isalpha() and parser.words[at + 1] == "counter" and word != "a" else []
        )

    def title(self, parser: Parser, at: int) -> list[Reading]:
        """Words with capitals, one of which means nothing."""
        return [it for it in card_name(parser, at) if any(self.unknown(parser.tokens[at : it.end]))]

    def parse(
        self, sentence: Sentence, names: Sequence[Sentence] = (), name: str = "line", rewrites: bool = True
    ) -> list[Reading]:
        """Its readings, the likeliest first. Raises TextError if it has none. `names` are those of its own card."""
        if len(sentence) > LONGEST_SENTENCE:
            raise TextError(f"A sentence may have {LONGEST_SENTENCE} words at most. Split it in two.")
        for token in sentence:
            if NUMERAL.fullmatch(token.word) and (len(token.word) > 6 or abs(int(token.word)) > LARGEST_NUMBER):
                raise TextError(f"{token.word[:12]} is too large. Numbers go up to {LARGEST_NUMBER}.")
        parser = Parser(self.rules, self.terminals, sentence, names)
        try:
            readings = parser.whole(name)
        except TimeoutError:
            raise TextError(f'"{written(sentence)}" has too many ways to go. Split it in two.') from None
        if not readings:
            refusal = self.refusal(parser)
            if not (readings := self.second_chance(parser, refusal) if rewrites and name == "line" else []):
                raise refusal
            readings = [it._replace(doubt=it.doubt + rewriting.REWRITTEN) for it in readings]
        if "x" in parser.words and not (readings := [it for it in readings if not variables.has_x(it.value)]):
            raise TextError('Say what X is in the same sentence, as in "…, where X is the number of …".')
        return sorted(readings, key=lambda reading: reading.doubt)

    def second_chance(self, parser: Parser, refusal: TextError) -> list[Reading]:
        """None is given to a sentence that was read, and refused for what it says."""
        if parser.refusal and (parser.refusal[0] == len(parser.tokens) or "two ways" in parser.refusal[1].reason):
            return []
        if self.has_a_slip(parser.tokens, parser.names):
            return []
        again = Parser(self.with_rewrites, self.terminals, parser.tokens, parser.names)
        again.furthest, again.restated = parser.furthest, parser.restated
        again.found = parser.found
        try:
            return rewriting.readings_after_rewrites(
                again, "line", lambda tokens: list(self.unknown(tokens, parser.names)), self.again
            )
        except TimeoutError:
            return []
        except Undecided:
            raise Undecided(refusal.reason) from None

    def has_a_slip(self, sentence: Sentence, names: Sequence[Sentence] = ()) -> bool:
        """Whether a strange word is all but one that a rule hangs on, or two run together. It is never passed over."""
        for word in (token.word for token in self.unknown(sentence, names) if len(token.word) > 2):
            halves = ((stem(word[:at]), word[at:]) for at in range(3, len(word)))
            if any(one in self.known and (other == "a" or other in self.weighty) for one, other in halves):
                return True
            if any(shortened(word) & shortened(it) for it in self.weighty if len(it) > 3 and it[0] == word[0]):
                return True
        return False

    def unknown(self, sentence: Sentence, names: Sequence[Sentence] = ()) -> Iterator[Token]:
        own = {token.word for name in names for token in name}
        for at, token in enumerate(sentence):
            is_label = at + 1 < len(sentence) and sentence[at + 1].word == "counter"
            if (
                token.word not in self.known
                and token.word not in own
                and not NUMERAL.fullmatch(token.word)
                and not is_label
            ):
                yield token

    def refusal(self, parser: Parser) -> TextError:
        sentence, at = parser.tokens, parser.furthest
        for words, reason in self.vocabulary.lacks.items():
            if any(self.normal(word) in parser.words for word in words.split()):
                return TextError(reason)
        if parser.refusal is not None:
            return parser.refusal[1]
        for token in self.unknown(sentence, parser.names):
            if self.is_in_a_rewrite(token.word) and token not in sentence[at : at + 1]:
                continue
            hint = KEYWORD_HINT if len(sentence) < 3 and token.written[:1].isupper() else ""
            return TextError(f'"{token.written}" is not a word that this game knows.{hint}')
        if at >= len(sentence):
            return TextError(f'"{written(sentence)}" stops too soon.')
        word = sentence[at].written or sentence[at].word
        if usage := self.usage(parser.words[at:]):
            return TextError(f'"{written(sentence[at:])}" lacks some words. Say "{usage}".')
        if at == 0:
            return TextError(f'A sentence can\'t start with "{word}".')
        return TextError(f'"{word}" can\'t follow "{written(sentence[:at])}".')

    def usage(self, words: Sequence[str]) -> str:
        """The phrase of the game's own verb that these words begin, if they lack a word of each one that they do."""
        verbs = () if self.vocabulary.refereed else self.vocabulary.verbs
        patterns = {phrase: self.idioms.shape(phrase)[0] for verb in verbs for phrase in verb.phrases}
        begun = [phrase for phrase, pattern in patterns.items() if words[0] in leads_of(pattern)]
        is_shared = any(words[0] in leads_of(self.idioms.shape(it)[0]) for it in SHARED_PHRASES)
        if is_shared or not all(any(need.isdisjoint(words) for need in needs_of(patterns[it])) for it in begun):
            return ""
        return '" or "'.join(first_wording(phrase, lambda _: "…") for phrase in begun[:2])


def number(parser: Parser, at: int) -> list[Reading]:
    word = parser.words[at]
    return [Reading(at + 1, int(word), 0)] if word.isascii() and word.isdecimal() else []


def bonus(parser: Parser, at: int) -> list[Reading]:
    word = parser.words[at]
    return [Reading(at + 1, int(word), 0)] if word[:1] in ("+", "-") and NUMERAL.fullmatch(word) else []


def here(parser: Parser, at: int) -> list[Reading]:
    """No words: only what the next is, and whether it has its -s."""
    return [Reading(at, parser.tokens[at]._replace(written=""), 0)] if at < len(parser.tokens) else []


def own_name(parser: Parser, at: int) -> list[Reading]:
    """Not in the plural: on the Robot King, "Robots" are others."""
    found = []
    for name in filter(None, parser.names):
        said = parser.tokens[at : at + len(name)]
        if rewriting.words_of(said) == rewriting.words_of(name) and said[-1].inflected <= name[-1].inflected:
            found.append(Reading(at + len(name), True, 0))
    return found


def card_name(parser: Parser, at: int) -> list[Reading]:
    """Words with capitals, as in "a card other than Town Guard"."""
    end = at
    while end < len(parser.tokens) and parser.tokens[end].written[:1].isupper():
        end += 1
    return [Reading(end, written(parser.tokens[at:end]), 0)] if end > at else []


@lru_cache(maxsize=64)
def grammar_for(vocabulary: Vocabulary) -> Grammar:
    return Grammar(vocabulary)
