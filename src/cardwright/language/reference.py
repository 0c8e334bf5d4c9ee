"""A game's page of the language reference, made from its vocabulary and its verbs' own definitions.

`make docs` writes docs/card-reference.md from these.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardwright.language.slots import verbs_of
from cardwright.language.vocabulary import Vocabulary


def reference(words: Vocabulary) -> str:
    return "\n".join(lines_for(words))


def lines_for(words: Vocabulary) -> Iterator[str]:
    yield "| Verb | What it does |\n|---|---|"
    for verb in verbs_of(words):
        if verb.phrases:
            yield f"| {listed(verb.phrases[:1])} | {verb.about} |"
    yield "\n| Words | |\n|---|---|"
    tables = {
        'Events, after "when"': words.triggers,
        "What cards have or can't do": words.modifiers,
        "What players have or can't do": words.player_modifiers,
        "Situations": words.situations,
        "Nouns": words.nouns,
        "Before a noun": words.adjectives,
        "After a noun": words.qualifiers,
        "Places": [spot.phrase for spot in words.places],
        "A card's numbers": words.stats,
        "A player's numbers": [*words.numbers, *words.gauges],
        "What a player can name": words.sorts,
        **{f"`{{{name}}}`": phrases for name, phrases in words.lists.items()},
    }
    yield from (f"| {title} | {listed(phrases)} |" for title, phrases in tables.items() if phrases)


def listed(phrases: Iterable[str]) -> str:
    return ", ".join("`" + phrase.replace("|", "\\|") + "`" for phrase in phrases)
