"""Words whose meaning depends on how the whole sentence was read, held against that reading.

"Of your choice" adds nothing to "Destroy a creature", but it does to "Your opponent discards a card". Each cue is
some words as they were written, and what must then change in the reading. Where that isn't plain, it is refused.
"""

from __future__ import annotations

from collections.abc import Iterable

from cardwright.language.cues import cards, choosers, players, times
from cardwright.language.cues.said import Said
from cardwright.language.shapes.lines import Line
from cardwright.language.tokens import plain
from cardwright.language.vocabulary import CardType, Vocabulary

CUES = [*choosers.CUES, *cards.CUES, *players.CUES, *times.CUES]


def heeded(texts: Iterable[str], lines: Iterable[Line], words: Vocabulary, card: CardType) -> list[Line]:
    done, text = list[Line](), ""
    for written, line in zip(texts, lines, strict=True):
        if line.level and line.level.low == 1 and times.AND_UP.match(written):
            done = list(map(times.at_no_higher_level, done))
        if done and "can" not in text:
            done[-1] = times.explained_by(line, done[-1], words)
        text = " ".join(plain(written).lower().split())
        for pattern, heed in CUES:
            if pattern.search(text):
                line = heed(Said(text, line, tuple(done), words, card)) or line
        done.append(line)
    return done
