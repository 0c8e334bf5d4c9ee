"""Why a program that is understood could never do all that it says, in any game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from cardwright.effects.program import Act, Modifier, Program, Trigger
from cardwright.effects.script import parts_of
from cardwright.language.vocabulary import Vocabulary


def faults_in(program: Program, words: Vocabulary) -> Iterator[str]:
    def is_untimely(situation: int, key: int, possible: Mapping[int, int] | None) -> bool:
        clashes = any((situation & each).bit_count() > 1 for each in words.exclusive_situations)
        return clashes or (possible is not None and situation & ~possible.get(key, 0) != 0)

    parts = list(parts_of(program))
    names_a_card = any(isinstance(part, Act) and part.label.partition(" ")[0] == "card" for part in parts)
    for part in parts:
        if isinstance(part, Trigger) and is_untimely(part.situation, part.event, words.event_situations):
            yield "Its trigger can never fire, because that never happens at such a time."
        if isinstance(part, Modifier) and is_untimely(part.situation, part.kind, words.kind_situations):
            yield "That makes no difference at such a time."
        if isinstance(part, Modifier) and names_a_card and any(it and it.as_named for it in (part.group, part.about)):
            yield "A lasting effect can go by a sort of card that a player names, but not by one card."
