"""What the cards' columns give the rules: numbers to measure, and words that pick out kinds of card."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardwright.engine.face import Cell, Face
from cardwright.language.errors import TextError
from cardwright.language.tokens import NUMBERS, plain, stem, words_in
from cardwright.rulebooks import limits
from cardwright.rulebooks.faults import nearest
from cardwright.rulebooks.nouns import same_word, spellings
from cardwright.rulebooks.play.faces import FaceTables
from cardwright.rulebooks.play.rules import MOST_STATS
from cardwright.sheets.layout import is_private

SUITS = ("clubs", "diamonds", "spades", "hearts")
RANKS = "23456789TJQKA"
RANK_WORDS = (*NUMBERS[2:11], "jack", "queen", "king", "ace")
UNPRINTED_TRAITS = ("face up", "face down", "just taken")
# Columns that no rule reads.
UNREAD = frozenset({"name", "count", "text", "art", "picture", "draft"})
# Columns that are for printing or for the designer's notes, unless they hold numbers that the rules speak of.
SELDOM_READ = frozenset({"flavour", "focus", "rarity"})
PLAIN_WORDS = re.compile(r"[^\W\d_]+(?:[ '-][^\W_]+){0,3}")
# Some cards, by the words that they must have in each of some columns.
Kind = dict[str, set[str]]
# A column that no card prints, with its two words: for the trump suit, and for the other suit of its colour.
TRUMP, TRUMPS_COLOUR = "trump", "offsuit"
OFF_SUIT = re.compile(r"(?:other )?(\w+) of (?:the )?(?:same colou?r(?: as (?:the )?trumps?)?|trump(?:'s)? colou?r)")


@dataclass
class Column:
    """A stat. If it has `words`, a card's word is its place among them, counted from 1."""

    name: str
    words: list[str] = field(default_factory=list)


@dataclass
class Columns:
    is_pack: bool
    stats: list[Column]
    # Each trait's column and word, after those that every game has.
    traits: list[tuple[str, str]] = field(default_factory=lambda: [("", it) for it in UNPRINTED_TRAITS])
    # What the rules say that some cards' numbers are, later ones overruling. A name stands for another column.
    rulings: list[tuple[str, list[Kind], int | str]] = field(default_factory=list)
    # Cards that belong to the trump suit, whatever they have printed on them.
    as_trumps: list[Kind] = field(default_factory=list)

    def stat(self, name: str) -> int | None:
        return next((at for at, column in enumerate(self.stats) if same_word(column.name, name)), None)

    def has_word(self, word: str) -> bool:
        return any(same_word(it, word) for _, it in self.traits)

    def words_of(self, face: Face, trump: str = "") -> dict[str, str]:
        """What a card is while that suit is trumps."""
        words = self.printed_words(face)
        if trump and words.get("suit") == trump:
            words[TRUMP] = TRUMP
        elif trump and self.is_pack and words.get("colour") == colour_of(trump):
            words[TRUMP] = TRUMPS_COLOUR
        return {**words, "suit": trump} if trump and is_among(words, self.as_trumps) else words

    def printed_words(self, face: Face) -> dict[str, str]:
        words = {name: str(cell).lower() for name, cell in face.columns.items() if cell is not None}
        if not self.is_pack:
            return words
        if words.get("suit") not in SUITS or len(rank := face.word("rank")) != 1 or rank not in RANKS:
            return {"rank": "joker"}
        court = {"court": "face card"} if rank in "JQK" else {}
        return {
            "rank": RANK_WORDS[RANKS.index(rank)],
            "suit": words["suit"],
            "colour": colour_of(words["suit"]),
            **court,
        }

    def follow_the_trump(self) -> bool:
        return bool(self.as_trumps) or any(TRUMP in kind for _, kinds, _ in self.rulings for kind in kinds)

    def tables_of(self, faces: Sequence[Face]) -> list[FaceTables]:
        """For no trump, and then for each suit as the trump if that changes any card."""
        suit = self.stat("suit")
        tables = []
        for trump in ["", *(self.stats[suit].words if self.follow_the_trump() and suit is not None else [])]:
            cards = [(face, self.words_of(face, trump)) for face in faces]
            traits = [
                sum(1 << bit for bit, it in enumerate(self.traits) if words.get(it[0]) == it[1]) for _, words in cards
            ]
            stats = [[self.value(column, words, face) for column in self.stats] for face, words in cards]
            tables.append(FaceTables(traits, stats, len(self.traits)))
        return tables

    def value(self, column: Column, words: Mapping[str, str], face: Face | None = None) -> int:
        word = words.get(column.name, "")
        value = column.words.index(word) + 1 if word in column.words else face.number(column.name) if face else 0
        if self.is_pack and (rank := words.get("rank")) in RANK_WORDS and column.name in ("rank", "value"):
            order = RANK_WORDS.index(str(rank)) + 2
            value = order if column.name == "rank" else 1 if rank == "ace" else min(order, 10)
        elif not column.words and not face and re.fullmatch(r"-?[0-9]+", word):
            value = int(word)
        for name, kinds, ruled in self.rulings:
            if name == column.name and is_among(words, kinds):
                value = ruled if isinstance(ruled, int) else self.unruled(ruled, column.name, words, face)
        return value

    def unruled(self, name: str, asker: str, words: Mapping[str, str], face: Face | None) -> int:
        """Another column's number, which can't itself be borrowed from a third."""
        own = Columns(self.is_pack, self.stats, rulings=[it for it in self.rulings if isinstance(it[2], int)])
        return 0 if name == asker else own.value(self.stats[self.stat(name) or 0], words, face)

    def trait_values(self) -> list[int]:
        """The number that each trait's word has in its column."""
        stats = [self.stat(column) if column else None for column, _ in self.traits]
        pairs = zip(stats, self.traits, strict=True)
        return [0 if stat is None else self.value(self.stats[stat], {column: word}) for stat, (column, word) in pairs]

    def add_traits(self, column: str, words: Sequence[str]) -> None:
        self.traits += [(column, word) for word in dict.fromkeys(words) if (column, word) not in self.traits]

    def kinds_in(self, phrase: str) -> list[Kind]:
        """Cards as Pieces names them, such as "the 2s to 6s" or "the jack and queen of spades"."""
        known = {spelling: trait for trait in self.traits if trait[0] for spelling in spellings(trait[1])}
        said = [
            token.word
            for token in words_in(OFF_SUIT.sub(rf"\1 of {TRUMPS_COLOUR}", phrase).replace("face card", "court"))
        ]
        kinds, at, qualifies = [Kind()], 0, False
        known |= {("court",): ("court", "face card")} if self.is_pack else {}
        known |= {(word,): (TRUMP, word) for word in (TRUMP, TRUMPS_COLOUR) if (word,) not in known}
        while at < len(said):
            length = next((it for it in (4, 3, 2, 1) if tuple(said[at : at + it]) in known), 0)
            if length:
                column, word = known[tuple(said[at : at + length])]
                joins = said[at - 1] in (",", "and", "or", "the", "a") and at > 1
                if joins and kinds[-1] and (column not in kinds[-1] or (qualifies and column != [*kinds[-1]][-1])):
                    kinds, qualifies = [*kinds, Kind()], False
                words = kinds[-1].setdefault(column, set())
                if words and "to" in said[at - 2 : at] and word in RANK_WORDS and words <= set(RANK_WORDS):
                    words.update(RANK_WORDS[max(map(RANK_WORDS.index, words)) : RANK_WORDS.index(word)])
                words.add(word)
                qualifies |= len(kinds[-1]) > 1
            elif said[at] not in (
                ",",
                "and",
                "or",
                "the",
                "a",
                "all",
                "each",
                "every",
                "of",
                "to",
                "card",
                "s",
                "suit",
            ):
                guess = nearest(said[at], [word for column, word in self.traits if column])
                raise TextError(f'"{said[at]}" is no kind of card in this game.', guess)
            at += length or 1
        return kinds


def colour_of(suit: str) -> str:
    return "red" if suit in ("diamonds", "hearts") else "black"


def is_among(words: Mapping[str, str], kinds: list[Kind]) -> bool:
    return any(all(words.get(column) in wanted for column, wanted in kind.items()) for kind in kinds)


def pack_columns() -> Columns:
    stats = [Column("rank"), Column("value"), Column("suit", list(SUITS)), Column("colour", ["black", "red"])]
    columns = Columns(True, stats)
    for name, words in (("suit", SUITS), ("rank", (*RANK_WORDS, "joker")), ("colour", ("black", "red"))):
        columns.add_traits(name, words)
    columns.add_traits("court", ["face card"])
    return columns


def pack_faces(packs: int, jokers: int) -> list[Face]:
    more: dict[str, Cell] = {"count": packs} if packs > 1 else {}
    faces = [Face({"name": it + suit[0].upper(), "rank": it, "suit": suit, **more}) for suit in SUITS for it in RANKS]
    return [*faces, Face({"name": "Joker", "count": jokers})] if jokers else faces


def are_numbers(cells: Sequence[Cell]) -> bool:
    filled = [str(cell) for cell in cells if cell not in (None, "", "-")]
    return bool(filled) and all(re.fullmatch(r"[+-]?[0-9]+", cell) for cell in filled)


def is_spoken_of(column: str, text: str) -> bool:
    before = r"\b(?:its|their|total|more|less|fewer|most|least|highest|lowest|same|\d+)"
    return re.search(rf"{before}\s+{re.escape(column)}s?\b", text, re.IGNORECASE) is not None


def sheet_columns(rows: Sequence[Mapping[str, Cell]], all_text: str) -> Columns:
    """A card's name, or a number in a column, is a trait only if some text could use it as one."""
    columns, names = Columns(False, []), dict.fromkeys(name for row in rows for name in row)
    said = " ".join(["", *(token.word for token in words_in(plain(all_text))), ""])
    for name in names:
        cells = [cell for row in rows if (cell := row.get(name)) not in (None, "", "-")]
        if (name in SELDOM_READ or is_private(name)) and not (are_numbers(cells) and is_spoken_of(name, all_text)):
            continue
        if name in UNREAD or not PLAIN_WORDS.fullmatch(name) or len(columns.stats) == MOST_STATS:
            continue
        words = list(dict.fromkeys(str(cell).lower() for cell in cells))
        if 2 * sum(bool(re.fullmatch(r"[+-]?[0-9]+", str(cell))) for cell in cells) >= len(cells):
            columns.stats.append(Column(name))
            if re.search(rf" (?:name|choose|call|guess|declare) a {re.escape(stem(name))} ", said):
                columns.add_traits(name, sorted(words, key=lambda word: (len(word), word))[: 2 * limits.MOST_WORDS])
        elif len(words) <= limits.MOST_WORDS and all(map(PLAIN_WORDS.fullmatch, words)):
            columns.stats.append(Column(name, words))
            columns.add_traits(name, words)
    titles = [title for row in rows if PLAIN_WORDS.fullmatch(title := str(row["name"]).lower())]
    columns.add_traits("name", [it for it in titles if any(f" {' '.join(form)} " in said for form in spellings(it))])
    if " name " in said and len(columns.stats) < MOST_STATS:
        columns.stats.append(Column("name", list(dict.fromkeys(str(row["name"]).lower() for row in rows))))
    return columns
