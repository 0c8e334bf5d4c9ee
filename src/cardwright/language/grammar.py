"""A game's grammar: the shared shapes with its own words, parsing one sentence to exactly one tree."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from rapidfuzz import fuzz, process
from rapidfuzz.distance import DamerauLevenshtein

from cardwright.language.tokens import Sentence, TextError, stem
from cardwright.language.vocabulary import Vocabulary

LONGEST_SENTENCE = 60
LARGEST_NUMBER = 999
PHRASE_PART = re.compile(r"\{[^}]*\}|\[[^\]]*\]|:|[^\s:]+")
NUMERAL = re.compile(r"[+-]?[0-9]+")


class Grammar:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        # Each phrase of the vocabulary is a rule named phrase_N, which means the Nth of these.
        self.meanings: list[Any] = []
        self.spellings: dict[str, str] = {}
        self.amounts: list[str] = []
        shapes = files(__package__).joinpath("shapes.lark").read_text(encoding="utf-8")
        shapes = re.sub(r"(?m)^//.*", "", shapes)
        rules = [self.rule(name, phrases) for name, phrases in phrases_by_rule(vocabulary).items()]
        for word in re.findall(r'"([^" ]+)"', shapes):
            self.spellings.setdefault(word, word)
        # Unless it is asked for every reading, Earley picks one without a word.
        self.parser = Lark(
            "\n".join([shapes, *rules, *self.amounts, "%declare NEVER"]),
            start="sentence",
            lexer="basic",
            ambiguity="explicit",
            propagate_positions=True,
        )

    def rule(self, name: str, phrases: Mapping[str, Any]) -> str:
        choices = []
        for phrase, meaning in phrases.items():
            parts = " ".join(self.part(part) for part in PHRASE_PART.findall(phrase))
            choices.append(f"{parts} -> phrase_{len(self.meanings)}")
            self.meanings.append(meaning)
        return f"{name}: " + ("\n | ".join(choices) or "NEVER")

    def part(self, part: str) -> str:
        if part.startswith("{amount:"):
            unit = " ".join(self.part(word) for word in part[8:-1].split())
            name = f"amount_{len(self.amounts)}"
            for word in ("equal", "to"):
                self.spellings.setdefault(word, word)
            self.amounts.append(f'{name}: count {unit} -> fixed | {unit} "equal" "to" quantity -> measured')
            return name
        if part.startswith("{"):
            return part[1:-1]
        if part.startswith("["):
            return "(" + " ".join(self.part(word) for word in part[1:-1].split()) + ")?"
        for word in part.split("|"):
            self.spellings.setdefault(stem(word), word)
        return "(" + " | ".join(f'"{word}"' for word in dict.fromkeys(map(stem, part.split("|")))) + ")"

    def parse(self, sentence: Sentence) -> Tree[Token]:
        """Raises TextError for a sentence with no reading, or with two."""
        if len(sentence.words) > LONGEST_SENTENCE:
            raise TextError(f"A sentence may have {LONGEST_SENTENCE} words at most. Split it in two.")
        for at, word in enumerate(sentence.stems):
            if not NUMERAL.fullmatch(word):
                if word not in self.spellings:
                    reason = f'"{sentence.words[at]}" is not a word that this game knows.'
                    raise TextError(reason, self.respelled(sentence) or self.nearest_phrase(sentence))
            elif len(word) > 6 or abs(int(word)) > LARGEST_NUMBER:
                raise TextError(f"{word[:12]} is too large. Numbers go up to {LARGEST_NUMBER}.")
        try:
            tree = self.parser.parse(sentence.stemmed)
        except UnexpectedInput as error:
            raise TextError(stuck_at(sentence, error), self.nearest_phrase(sentence)) from None
        if any(tree.find_data("_ambig")):
            raise TextError(f'"{sentence}" can be read in two ways. Reword it, or split it in two.')
        return tree

    def respelled(self, sentence: Sentence) -> str:
        """The sentence with its slips of the pen put right, if it then has a reading."""
        for at, word in enumerate(sentence.stems):
            if word not in self.spellings and not NUMERAL.fullmatch(word):
                near = process.extractOne(
                    word, list(self.spellings), scorer=DamerauLevenshtein.distance, score_cutoff=2
                )
                if near is None:
                    return ""
                plural = word != sentence.words[at].lower() and self.spellings[near[0]] == near[0]
                sentence = sentence.with_word(at, self.spellings[near[0]] + "s" * plural)
        try:
            self.parser.parse(sentence.stemmed)
        except UnexpectedInput:
            return ""
        return f"{sentence}."

    def nearest_phrase(self, sentence: Sentence) -> str:
        return max(examples(self.vocabulary), key=lambda text: fuzz.token_set_ratio(text.lower(), sentence.stemmed))


@cache
def grammar_for(vocabulary: Vocabulary) -> Grammar:
    return Grammar(vocabulary)


def phrases_by_rule(words: Vocabulary) -> dict[str, Mapping[str, Any]]:
    return {
        "verb": words.verbs,
        "noun": words.nouns,
        "adjective": words.adjectives,
        "qualifier": words.qualifiers,
        "stat": words.stats,
        "gauge": words.gauges,
        "rank": words.ranks,
        "trigger": {phrase: code for phrase, code in words.triggers.items() if not phrase.endswith(":")},
        "heading": {phrase: code for phrase, code in words.triggers.items() if phrase.endswith(":")},
        "modifier": words.modifiers,
    }


def stuck_at(sentence: Sentence, error: UnexpectedInput) -> str:
    if error.pos_in_stream is None or error.pos_in_stream < 0:
        return f'"{sentence}" stops too soon.'
    at = sentence.index_at(error.pos_in_stream)
    if at == 0:
        return f'A sentence can\'t start with "{sentence.words[0]}".'
    return f'"{sentence.words[at]}" can\'t follow "{Sentence(sentence.words[:at])}".'


def examples(words: Vocabulary) -> Iterator[str]:
    """A sentence for each verb, trigger and modifier."""
    for phrase, verb in words.verbs.items():
        yield example(phrase, words, two=verb.takes == 2 and phrase.count("{cards}") == 1) + "."
    for phrase in words.modifiers:
        yield example(phrase, words) + "."
    for phrase in words.triggers:
        yield example(phrase, words) + (" …" if phrase.endswith(":") else ", …")


def example(phrase: str, words: Vocabulary, two: bool = False) -> str:
    noun = next(iter(words.nouns))
    fills = {
        "{cards}": f"two {noun}s" if two else f"a {noun}",
        "{subject}": "this",
        "{group}": f"{noun}s",
        "{player}": "your opponent" if words.duel else "each player",
        "{stat}": next(iter(words.stats), ""),
        "{number}": "2",
        "{bonus}": "+2",
        "{your}": "your",
    }
    parts = [
        f"2 {part[8:-1]}" if part.startswith("{amount:") else fills.get(part, part.split("|")[0])
        for part in PHRASE_PART.findall(phrase)
        if not part.startswith("[")
    ]
    text = str(Sentence(tuple(parts)))
    return text[0].upper() + text[1:]
