"""What a rulebook's moves mean, for the bots that learn it."""

from __future__ import annotations

import re

from mypy_extensions import mypyc_attr

from cardwright.bots.guide import NO_FACE, Guide
from cardwright.effects.game import ACCEPT, DECLINE
from cardwright.effects.script import Step
from cardwright.engine.state import State
from cardwright.rulebooks.play import endings
from cardwright.rulebooks.play.board import DONE, FIRST_CHOICE, Board
from cardwright.rulebooks.play.rules import WITH_A_CARD, WITH_AN_ANSWER
from cardwright.rulebooks.play.table import Table


@mypyc_attr(serializable=True)
class RulebookGuide(Guide):
    """A move that answers a text means one thing for each verb that asks: to discard a card is not to take it."""

    def __init__(self, game: Board) -> None:
        super().__init__(game)
        self.board = game
        self.extra_names = ["own side is winning the trick"] if game.rules.trick >= 0 else []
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
        return endings.tallies(world)

    def extras(self, state: State, seat: int) -> list[int]:
        assert isinstance(state, Table)
        if not self.extra_names:
            return []
        is_ours = state.trick_winner >= 0 and state.trick_winner in (seat, state.partner(seat))
        return [int(is_ours)]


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
