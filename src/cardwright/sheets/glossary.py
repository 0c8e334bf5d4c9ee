"""A set's keywords: those on its `keywords` tab or file, and those that its cards' reminders define."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from cardwright.language.compiler import NO_CARD, Context, Reader, keywords_of
from cardwright.language.keywords import Keyword, defined, expanded
from cardwright.language.tokens import plain
from cardwright.language.vocabulary import Vocabulary
from cardwright.sheets import limits
from cardwright.sheets.faults import quoted
from cardwright.sheets.grid import Grid, loose, one_line
from cardwright.sheets.layout import PLAYS_AS, TEXT, definition

NAME_HEADERS = ("keyword", "keywords", "name", "word", "term", "ability")
# The best first.
MEANING_HEADERS = (
    *map(loose, (PLAYS_AS.name, "meaning", "means", "definition", "reminder", "reminder text", TEXT.name)),
    *map(loose, TEXT.aliases),
)
PLACEHOLDER = re.compile(r"[{<\[(]\s*[NXnx#]\s*[}>\])]|#")
# A card that could mean any of more definitions than this is only compared with the first few.
MOST_RIVALS = 4


class Glossary:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.reads = Reader(vocabulary, NO_CARD).reads
        # By name in lower case: each that is defined apart from the cards, with the line that stores it;
        # and the definitions in reminders, with the first card that has each.
        self.listed: dict[str, tuple[Keyword, str]] = {}
        self.reminded: dict[str, dict[Keyword, str]] = {}
        self.size = 0

    def define(self, name: str, meaning: str) -> str:
        """Returns why the keyword won't work, if it won't."""
        name, meaning = one_line(name).replace("=", " ").strip(), one_line(meaning)
        self.size += len(name) + len(meaning)
        limits.check_count("characters of keywords", self.size, limits.MOST_RULES_TEXT)
        if len(name) + len(meaning) > limits.LONGEST_CELL:
            return "It is too long."
        keyword = self.keyword_for(PLACEHOLDER.sub("N", name), PLACEHOLDER.sub("N", meaning))
        if keyword is None:
            is_long = len(name.split()) > 3
            return "Its name may have three words at most." if is_long else "Its name already means something here."
        if self.listed.setdefault(keyword.name.casefold(), (keyword, definition(name, meaning)))[0] != keyword:
            return "It is defined twice, and the first counts."
        limits.check_count("keywords", len(self.listed), limits.MOST_KEYWORDS)
        use = f"{keyword.name}: do nothing." if keyword.heads else f"{keyword.name} 2."
        return "" if self.reads(expanded(use, [keyword], self.reads)) else "Its meaning isn't understood."

    def keyword_for(self, name: str, meaning: str) -> Keyword | None:
        """One whose meaning says only when, such as "If this is in the front row", heads a sentence."""
        meaning, bare = plain(meaning).strip(" ()"), plain(name).strip(" :,.")
        is_whole = ":" not in name and "," in meaning.rstrip(" ,")
        heading = None if is_whole else defined(f"{bare}: …", meaning.rstrip(" ,:"), self.reads)
        if heading or ":" in name:
            return heading if heading and not self.reads(f"{bare}: do nothing.") else None
        if not re.search(r"\s(\d+|N|X)$", bare) and (letter := re.search(r"\b[NX]\b", meaning)):
            bare += f" {letter[0]}"
        return defined(bare, meaning, self.reads)

    def add_grid(self, grid: Grid, texts: str) -> Iterator[str]:
        """Yields a note for each keyword that won't work, if the cards' `texts` have it."""
        header, names, meanings = layout_of(grid)
        if sum(map(any, grid.rows)) > 1 and not any(sum(map(bool, row)) > 1 for row in grid.rows[header + 1 :]):
            yield "The list of keywords has no meanings, so it isn't used. Put each in the column beside its keyword."
        for number, row in enumerate(grid.rows[header + 1 :], header + 1):
            name, *said = (row[place] if place < len(row) else "" for place in (names, *meanings))
            reason = name and any(said) and self.define(name, next(filter(None, said)))
            if reason and name.split()[0].strip(":").casefold() in texts:
                yield f"{grid.cell(number, names)}: The keyword {quoted(name)} won't work. {reason}"

    def add_reminders(self, text: str, card: Context) -> None:
        for keyword in keywords_of(text, self.vocabulary, card):
            self.reminded.setdefault(keyword.name.casefold(), {}).setdefault(keyword, card.name)
        limits.check_count("keywords", len(self.reminded), limits.MOST_KEYWORDS)

    def lines_for(self, text: str) -> list[str]:
        """The listed definitions that a text needs, for its card to carry."""
        return [self.listed[name][1] for name in used_in(text, self.listed)]

    def meanings_for(self, text: str, card: Context) -> list[tuple[Keyword, ...]]:
        """Each way to take a text's keywords: one, unless other cards' reminders differ and it has none of its own."""
        usual = {name: self.listed[name][0] for name in used_in(text, self.listed)}
        own = {keyword.name.casefold() for keyword in keywords_of(text, self.vocabulary, card)}
        borrowed = [name for name in used_in(text, self.reminded) if name not in usual and name not in own]
        usual |= {name: next(iter(self.reminded[name])) for name in borrowed}
        rivals = [{name: each} for name in borrowed for each in list(self.reminded[name])[1:]]
        return [tuple((usual | rival).values()) for rival in [{}, *rivals[:MOST_RIVALS]]]

    def disagreement(self, one: Iterable[Keyword], other: Iterable[Keyword]) -> str:
        first, second = next((a, b) for a, b in zip(one, other, strict=True) if a != b)
        cards = self.reminded[first.name.casefold()]
        return (
            f"The reminders of {cards[first]} and {cards[second]} give {quoted(first.name)} different meanings. "
            "Make them agree, or define it on a keywords tab."
        )

    def all(self) -> tuple[Keyword, ...]:
        reminded = (next(iter(each)) for name, each in self.reminded.items() if name not in self.listed)
        return *(keyword for keyword, _ in self.listed.values()), *reminded


def used_in(text: str, names: Iterable[str]) -> list[str]:
    text = plain(text).casefold() if names else ""
    return [name for name in names if name in text and re.search(rf"\b{re.escape(name)}\b", text)]


def layout_of(grid: Grid) -> tuple[int, int, list[int]]:
    """Its header row, its column of names and those of meanings. With no header, the first two that are filled."""
    pairs = [(number, row) for number, row in enumerate(grid.rows) if sum(map(bool, row)) > 1]
    if not pairs:
        return len(grid.rows), 0, []
    number, titles = pairs[0][0], [loose(title) for title in pairs[0][1]]
    filled = [place for place, title in enumerate(pairs[0][1]) if title]
    names = next((titles.index(title) for title in NAME_HEADERS if title in titles), None)
    if names is None:
        return number - 1, filled[0], filled[1:2]
    meanings = [titles.index(title) for title in MEANING_HEADERS if title in titles and titles.index(title) != names]
    return number, names, meanings or [place for place in filled if place != names][:1]
