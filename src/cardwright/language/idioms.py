"""A game's files of idioms, read once for all the grammars that share them, as the drafts of a rulebook do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from cardwright.language.patterns import PART, Notation, Pattern
from cardwright.language.rewriting import REWRITES
from cardwright.language.rules import Rule
from cardwright.language.tokens import Synonyms, Token, stem
from cardwright.language.vocabulary import Vocabulary

IDIOMS = Path(__file__).with_name("idioms.txt")
# The doubt of a loose phrase. An idiom has 1, so that a reading with fewer of them is taken first.
LOOSE = 4
# An idiom for one of these may say several things, and so is read as the second.
RESTATED_AS = {"deed": "body", "statement": "body", "event": "occasion"}

# These are for `echoes`, and are no phrases.
ECHO_SECTIONS = ("echoes", "reminders", "guesses", "caveats", "titles")
# A line of a file of idioms: its section, its phrase, and what that means.
Entry = tuple[str, str, str]


class Idioms:
    """`taken` are the synonyms and misspellings that are nouns of the game, and so stand for nothing else."""

    def __init__(self, paths: tuple[Path, ...], taken: frozenset[str]) -> None:
        swaps = [(name, said, to) for name, said, to, key in swaps_in(paths) if key not in taken]
        self.synonyms = Synonyms({said: to for name, said, to in swaps if name == "synonyms"})
        self.spellings = {said: to for name, said, to in swaps if name == "misspellings"}
        self.normal, self.template_part = cache(self.normal_form), cache(self.read_template_part)
        self.notation, self.shape = Notation(self.normal, self.synonyms.said_for), cache(self.read_shape)
        entries = [entry for path in paths for entry in entries_in(path)]
        others = ("misspellings", "synonyms", REWRITES, *ECHO_SECTIONS)
        self.rules = self.rules_of(it for it in entries if it[0] not in others)
        self.words = frozenset(self.notation.words)
        self.rewrites = [entry for entry in entries if entry[0] == REWRITES]

    def rules_of(self, entries: Iterable[Entry]) -> list[tuple[str, Rule]]:
        rules = []
        for name, phrase, template in entries:
            parts = tuple(part for word in template.split() for part in self.template_part(word))
            # An idiom that means nothing only marks out some words, for other idioms' slots.
            means = None if template else lambda **_: True
            pattern, doubt = self.notation.pattern(phrase.lstrip("~!")), doubt_of(phrase) + bool(template)
            rules.append((name, Rule(pattern, means, parts, doubt, RESTATED_AS.get(name, name))))
        return rules

    def read_shape(self, phrase: str) -> tuple[Pattern, set[str]]:
        """With its words."""
        notation = Notation(self.normal)
        return notation.pattern(phrase.lstrip("~!")), notation.words

    def read_template_part(self, word: str) -> list[Token | str]:
        return [it[1:-1] if it[0] == "{" else Token(self.normal(it), it, stem(it) != it) for it in PART.findall(word)]

    def normal_form(self, word: str) -> str:
        """A word of a phrase, as it reaches the parser."""
        said = self.synonyms.said_for([word])
        return said[0] if len(said) == 1 else stem(word)


shared_idioms = lru_cache(maxsize=16)(Idioms)


def idioms_of(vocabulary: Vocabulary) -> Idioms:
    paths = tuple(filter(None, (IDIOMS, vocabulary.idioms, vocabulary.released)))
    taken = {stems_of(noun) for noun in vocabulary.reserved}
    taken |= {f"{lead} {noun}" for lead in ("the", "in") for noun in taken}
    return shared_idioms(paths, frozenset(key for *_, key in swaps_in(paths) if key in taken))


def doubt_of(phrase: str) -> int:
    marks = phrase[: len(phrase) - len(phrase.lstrip("~!"))]
    return LOOSE * marks.count("~") - 2 * marks.count("!")


def stems_of(phrase: str) -> str:
    return " ".join(map(stem, phrase.lstrip("=").split()))


@cache
def swaps_in(paths: tuple[Path, ...]) -> list[tuple[str, str, str, str]]:
    """Each synonym and misspelling as an Entry, with its stems."""
    entries = (entry for path in paths for entry in entries_in(path) if entry[0] in ("synonyms", "misspellings"))
    return [(name, it.strip(), to, stems_of(it.strip())) for name, said, to in entries for it in said.split(",")]


def entries_in(path: Path) -> Iterator[Entry]:
    section = ""
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("== "):
            section = line[3:]
        elif line and not line.startswith("#"):
            phrase, _, meaning = line.partition(" =>")
            yield section, phrase.strip(), meaning.strip()
