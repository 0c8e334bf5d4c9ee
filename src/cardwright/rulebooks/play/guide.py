"""What a rulebook's moves mean, for the bots that learn it."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import mypyc_attr

from cardwright.bots.guide import NO_FACE, Facts, Guide
from cardwright.effects.game import ACCEPT, DECLINE, IN_DECK, IN_HAND
from cardwright.effects.program import UNSET
from cardwright.effects.script import Step
from cardwright.engine.state import State
from cardwright.rulebooks.play.board import DONE, FIRST_CHOICE, Board
from cardwright.rulebooks.play.rules import SEEN_BY_NONE, WITH_A_CARD, WITH_AN_ANSWER
from cardwright.rulebooks.play.subjects import Subjects
from cardwright.rulebooks.play.table import Table

# A column with more different words than this is a label, not a sort of card.
MOST_SORTS: Final = 6
MOST_QUALITIES: Final = 12
# Ranks and suits that are this far apart are counted as one.
KINDS_COUNTED: Final = 20
TRICK_FACTS: Final = ["winning the trick", "winning a fuller trick", "winning with a high card", "winning with a trump"]
HAND_FACTS: Final = ["trumps held", "ranks of trumps held", "high cards held", "pairs", "suited pairs", "neighbours"]


@mypyc_attr(serializable=True)
class RulebookGuide(Guide):
    """A move that answers a text means one thing for each verb that asks: to discard a card is not to take it."""

    def __init__(self, game: Board) -> None:
        super().__init__(game)
        self.board = game
        rules, hand = game.rules, game.rules.areas[IN_HAND]
        self.qualities = qualities_of(game)
        self.has_own_decks = game.places[IN_DECK].stride != 0
        self.weighs_tricks = rules.trick != UNSET
        self.weighs_hands = hand is not None and hand.seen != SEEN_BY_NONE and UNSET not in (rules.rank, rules.suit)
        self.extra_names = [*TRICK_FACTS * self.weighs_tricks, *HAND_FACTS * self.weighs_hands]
        self.meanings = [self.meaning_alone(move) for move in range(game.move_count)]
        # For each step of each script, how far on the meanings of its answers are.
        self.shifts: list[list[int]] = []
        starts: dict[str, int] = {}
        for script in game.scripts:
            self.shifts.append([])
            for step in script.steps:
                question = question_at(step)
                if question and question not in starts:
                    starts[question] = len(self.meanings)
                    self.meanings += [self.answer(question, move) for move in range(game.move_count)]
                self.shifts[-1].append(starts.get(question, 0))

    def meaning_alone(self, move: int) -> tuple[str, int]:
        board = self.board
        number = board.action_in(move)
        if number < 0:
            face = board.use_in(move)[0]
            return ("done", NO_FACE) if move == DONE else ("use" if face >= 0 else "", face)
        action, which = board.rules.actions[number], move - board.action_moves[number]
        act = board.rules.texts[action.text].script.steps[0].act
        if action.opens == WITH_AN_ANSWER and act is not None and act.verb.question is not None:
            return f"{action.name} {impersonal(act.verb.question.words(board, act)[which])}", NO_FACE
        return action.name, self.face_at(which) if action.opens == WITH_A_CARD else NO_FACE

    def answer(self, question: str, move: int) -> tuple[str, int]:
        if move in (ACCEPT, DECLINE):
            return f"{question}: {'yes' if move == ACCEPT else 'no'}", NO_FACE
        if FIRST_CHOICE <= move < self.board.action_moves[0]:
            return question, self.face_at(move - FIRST_CHOICE)
        word = self.board.answer_words.get(move, "")
        return f"{question}: {impersonal(word)}" if word else "", NO_FACE

    def face_at(self, choice: int) -> int:
        face = choice % self.board.width
        return face if face < len(self.board.faces) else NO_FACE

    def meant_by(self, state: State, moves: list[int]) -> list[int]:
        assert isinstance(state, Table)
        frame = state.running()
        if frame is None:
            return moves
        shift = self.shifts[frame.face][frame.step]
        return [shift + move for move in moves]

    def scores(self, world: State) -> list[int]:
        assert isinstance(world, Table)
        tallies = world.tallies()
        return [-it for it in tallies] if world.rules.lowest_wins else tallies

    def facts(self) -> Facts:
        return Subjects(self.board, self.meanings)

    def extras(self, state: State, seat: int) -> list[int]:
        assert isinstance(state, Table)
        return (trick_facts(state, seat) if self.weighs_tricks else []) + (
            hand_facts(state, seat) if self.weighs_hands else []
        )


def qualities_of(game: Board) -> dict[str, list[int]]:
    rules, numbers, sorts = game.rules, dict[str, list[int]](), dict[str, list[int]]()
    for stat, name in enumerate(rules.stats):
        column = [stats[stat] for stats in game.tables[0].stats]
        words = rules.words.get(stat, {})
        if stat not in rules.worded and len(set(column)) > 1:
            numbers[name] = column
        elif 1 < len(set(column)) <= MOST_SORTS and name != "colour":
            sorts |= {f"{name} {word}": [int(it == value) for it in column] for value, word in words.items()}
    return dict([*numbers.items(), *sorts.items()][:MOST_QUALITIES])


def trick_facts(table: Table, seat: int) -> list[int]:
    count = len(table.cards_in(table.rules.trick, seat))
    side = 0 if count == 0 else 1 if table.trick_winner in (seat, table.partner(seat)) else -1
    is_trumped = table.rules.trump != UNSET and table.best_suit == table.number(table.rules.trump, seat)
    return [side, side * count, side * table.best_rank, side * int(is_trumped)]


def hand_facts(table: Table, seat: int) -> list[int]:
    """How the cards of the seat's own hand go together."""
    rules, stats = table.rules, table.faces.stats
    trump = 0 if rules.trump == UNSET else table.number(rules.trump, seat)
    ranks, suits = [0] * KINDS_COUNTED, [0] * KINDS_COUNTED
    trumps = trump_ranks = squares = pairs = suited = neighbours = 0
    held: list[int] = [0] * KINDS_COUNTED
    for card in table.cards_in(IN_HAND, seat):
        printed = stats[table.face[card]]
        rank, suit = printed[rules.rank] % KINDS_COUNTED, printed[rules.suit] % KINDS_COUNTED
        if trump and suit == trump:
            trumps, trump_ranks = trumps + 1, trump_ranks + rank
        squares, pairs, suited = squares + rank * rank, pairs + ranks[rank], suited + suits[suit]
        neighbours += (held[suit] >> rank & 1) + (held[suit] >> rank + 2 & 1)
        ranks[rank] += 1
        suits[suit] += 1
        held[suit] |= 2 << rank
    return [trumps, trump_ranks, squares // 8, pairs, suited, neighbours]


def question_at(step: Step) -> str:
    """Empty if the step never asks anything."""
    act = step.act
    if act is None:
        return "mode" if step.starts else ""
    asks = step.chooses or act.optional or act.verb.question is not None
    return f"{act.verb.name} to {act.place}" if asks else ""


def impersonal(word: str) -> str:
    """Which seat a player has says nothing about them."""
    return re.sub(r"\bp\d+$", "a player", word)
