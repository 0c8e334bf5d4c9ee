"""The cards that a move is about, such as those of the rank that it names, and where a seat knows them to be."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from cardwright.bots.guide import NO_FACE, Facts
from cardwright.bots.holdings import MOST_PAIRED
from cardwright.effects.game import IN_HAND
from cardwright.effects.program import UNSET
from cardwright.engine.state import State
from cardwright.engine.zones import NO_SEAT
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.table import Table

# Counts are told apart up to this. Each fact is "at least so many", so that what is learned of 2 goes for 3.
MOST: Final = 4
FACTS: Final = [
    *[f"{count} {what}" for what in ("held", "unseen") for count in range(1, MOST + 1)],
    "a rival has one",
    "rivals can't have one",
    "rivals know of one held",
]
UNSEEN: Final = MOST
A_RIVAL_HAS_ONE: Final = 2 * MOST
RIVALS_HAVE_NONE: Final = A_RIVAL_HAS_ONE + 1
SHOWN: Final = A_RIVAL_HAS_ONE + 2


@mypyc_attr(serializable=True)
class Subject:
    def __init__(self, has: list[bool], first_fact: int) -> None:
        """`has` is by face."""
        self.has = has
        self.faces = sum([1 << face for face, it in enumerate(has) if it])
        self.members = [face for face, it in enumerate(has) if it]
        self.first_fact = first_fact

    def add_facts(self, facts: list[int], table: Table, seat: int, unseen_of: list[int]) -> None:
        has, known, faces, first = self.has, table.known, table.face, self.first_fact
        audience: i64 = 1 << seat
        held = unseen = 0
        is_shown = rival_has = rival_may = False
        card: i64
        for player in range(table.game.players):
            for card in table.cards_in(IN_HAND, player):
                knowers: i64 = known[card]
                if not knowers & audience:
                    rival_may = rival_may or table.ruled_out[card] & self.faces != self.faces
                elif has[faces[card]] and player == seat:
                    held, is_shown = held + 1, is_shown or knowers != audience
                elif has[faces[card]]:
                    rival_has = True
        for claim in table.claims:
            if claim[0] == self.faces:
                holder = self.holder(table, seat, claim)
                is_shown, rival_has = is_shown or holder == seat, rival_has or holder not in (seat, NO_SEAT)
        for face in self.members:
            unseen += unseen_of[face]
        for count in range(min(held, MOST)):
            facts.append(first + count)
        for count in range(min(unseen, MOST)):
            facts.append(first + UNSEEN + count)
        if rival_has:
            facts.append(first + A_RIVAL_HAS_ONE)
        elif not (rival_may and unseen):
            facts.append(first + RIVALS_HAVE_NONE)
        if is_shown:
            facts.append(first + SHOWN)

    def holder(self, table: Table, seat: int, claim: list[int]) -> int:
        """Whose hand has every card that might make a claim true, as far as the seat knows, if any one has."""
        zone = -1
        for at in range(1, len(claim)):
            card = claim[at]
            if not table.knows(seat, card) or self.has[table.face[card]]:
                if zone not in (-1, table.where[card]):
                    return NO_SEAT
                zone = table.where[card]
        return table.game.zones[zone].owner if zone >= 0 and table.board.place_of[zone] == IN_HAND else NO_SEAT


@mypyc_attr(serializable=True)
class Subjects(Facts):
    """A card's subject is its copies or, among many faces, its rank and its suit. A word's is the cards that have it.

    All the answers to one question share their facts, so what is learned of naming kings goes for naming twos.
    """

    def __init__(self, game: Board, meanings: list[tuple[str, int]]) -> None:
        super().__init__()
        rules, stats = game.rules, game.tables[0].stats
        columns = {name: [each[stat] for each in stats] for stat, name in enumerate(rules.stats)}
        columns["name"] = list(range(len(game.faces)))
        words = {word: (rules.stats[stat], value) for stat, its in rules.words.items() for value, word in its.items()}
        words |= {face.name: ("name", at) for at, face in enumerate(game.faces)}
        is_a_pack = len(game.faces) > MOST_PAIRED and UNSET not in (rules.rank, rules.suit)
        of_a_card = [rules.stats[rules.rank], rules.stats[rules.suit]] if is_a_pack else ["name"]
        firsts: dict[str, int] = {}
        self.by_meaning: list[list[Subject]] = []
        for kind, face in meanings:
            if face == NO_FACE:
                question, about = named_in(kind, words)
            else:
                question, about = kind, [(column, columns[column][face]) for column in of_a_card]
            self.by_meaning.append([])
            for column, value in about:
                topic = f"{question}, of its {column}"
                if topic not in firsts:
                    firsts[topic] = len(self.names)
                    self.names += [f"{topic}: {fact}" for fact in FACTS]
                has = [it == value for it in columns[column][: len(game.faces)]]
                self.by_meaning[-1].append(Subject(has, firsts[topic]))

    def of(self, world: State, seat: int, meanings: list[int]) -> list[list[int]]:
        assert isinstance(world, Table)
        unseen = unseen_by_face(world, seat)
        found: list[list[int]] = []
        for meaning in meanings:
            facts: list[int] = []
            for subject in self.by_meaning[meaning]:
                subject.add_facts(facts, world, seat, unseen)
            found.append(facts)
        return found


def named_in(kind: str, words: dict[str, tuple[str, int]]) -> tuple[str, list[tuple[str, int]]]:
    """The question, and the column and value of the word that ends a kind of move, if one does."""
    for at, letter in enumerate(kind):
        if letter == " " and kind[at + 1 :] in words:
            return kind[:at], [words[kind[at + 1 :]]]
    return kind, []


def unseen_by_face(table: Table, seat: int) -> list[int]:
    """Anyone can count these, since everyone knows what cards the game has."""
    counts, faces = [0] * len(table.game.faces), table.face
    audience: i64 = 1 << seat
    card: i64 = 0
    knowers: i64
    for knowers in table.known:
        if not knowers & audience:
            counts[faces[card]] += 1
        card += 1  # noqa: SIM113
    return counts
