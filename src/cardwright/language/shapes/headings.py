"""Sentences that run on into another with a heading of its own, and titles that say nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardwright.effects import program as p
from cardwright.language.shapes.lines import Line
from cardwright.language.shapes.shape import Shapes
from cardwright.language.vocabulary import Vocabulary

SHAPES = shape = Shapes()


@dataclass(frozen=True)
class Lines(Line):
    """A sentence, and the one that it runs on into."""

    rest: Line = Line()  # noqa: RUF009


def apart(lines: Sequence[Line]) -> Iterator[Line]:
    for line in lines:
        if isinstance(line, Lines):
            yield from apart([Line(**{key: it for key, it in vars(line).items() if key != "rest"}), line.rest])
        else:
            yield line


@shape("line", "~{line} (; | , | / | [,] and | [,] but) [and | but] {headed}", "~~{line} {headed}")
def run_on(words: Vocabulary, line: Line, headed: Line) -> Line | None:
    if isinstance(line, Lines):
        rest = run_on(words, line.rest, headed)
        return rest and replace(line, rest=rest)
    return Lines(**vars(line), rest=headed) if line.body else None


# Only a rewrite puts a stop within a sentence.
shape.add("line", "{gated_line} [,] . {line}", lambda words, gated_line, line: run_on(words, gated_line, line))
shape.add("headed", "{level} :|, {gated_line}", lambda words, level, gated_line: replace(gated_line, level=level))


@shape("headed", "{plain_line}")
def under_a_heading(words: Vocabulary, plain_line: Line) -> Line | None:
    headings = {trigger.event for phrase, trigger in words.triggers.items() if phrase.endswith(":")}
    return plain_line if plain_line.body and any(it.event in headings for it in plain_line.triggers[:1]) else None


@shape("line", "~~{title} : {line}")
def with_a_title(words: Vocabulary, title: str, line: Line) -> Line | None:
    """A word of no meaning may head a line that says for itself when it holds, or which cards it is about."""
    first = line.body[0] if line.body else None
    is_about_cards = (
        isinstance(first, p.Act) and first.modifiers and any(it.pool == p.IN_PLACES for it in first.targets)
    )
    return line if line.triggers or line.gates or isinstance(first, p.If) or is_about_cards else None
