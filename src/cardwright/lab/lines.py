"""A line of play: the habits that a bot keeps with one card, whatever its own judgement says."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from cardwright.bots.bot import Bot
from cardwright.bots.window import Window
from cardwright.catalogue.experiment import ENDS_THE_TURN, Experiment, Gist

# An ability that pays for itself could be used for ever.
MOST_OVERRULINGS = 300


class When(StrEnum):
    FIRST = "{} whenever you can"
    LAST = "{} at the end of each turn"
    NEVER = "never {}"


class Habit(NamedTuple):
    """When to make one kind of move. It is `own` if it is made with the line's card, and not another or none."""

    action: str
    own: bool
    when: When

    def __str__(self) -> str:
        return self.when.format(self.action.format("it" if self.own else "another card"))


class Line(NamedTuple):
    face: int
    habits: tuple[Habit, ...] = ()

    def __str__(self) -> str:
        own, others = ([str(habit) for habit in self.habits if habit.own is wanted] for wanted in (True, False))
        return ", and ".join([*own, f"while you have it, {' and '.join(others)}"] if others else own)

    def plus(self, habit: Habit) -> Line:
        return Line(self.face, (*self.habits, habit))

    def without(self, habit: Habit) -> Line:
        return Line(self.face, tuple(it for it in self.habits if it != habit))


class Coached(Bot):
    """Follows the lines. They only narrow its moves: `bot` picks among those that are left, such as the targets."""

    def __init__(self, bot: Bot, experiment: Experiment, lines: Sequence[Line]) -> None:
        super().__init__(bot.game, 0)
        self.bot = bot
        self.experiment = experiment
        self.habits = {
            when: [(line.face, habit) for line in lines for habit in line.habits if habit.when is when] for when in When
        }
        self.overrulings = 0

    def choose(self, window: Window) -> int:
        if len(window.moves) == 1 or self.overrulings >= MOST_OVERRULINGS:
            return self.bot.choose(window)
        return self.choose_among(window, self.experiment.gists(window))

    def choose_among(self, window: Window, gists: dict[int, Gist]) -> int:
        if moves := self.meant(When.FIRST, window, gists):
            return self.overruled(window, moves)
        if barred := self.meant(When.NEVER, window, gists):
            window.moves = [move for move in gists if move not in barred] or barred
        usual = self.bot.choose(window)
        if gists[usual] == ENDS_THE_TURN and (moves := self.meant(When.LAST, window, gists)):
            return self.overruled(window, moves)
        return usual

    def meant(self, when: When, window: Window, gists: dict[int, Gist]) -> list[int]:
        """The moves of the first such habit that has any."""
        for face, (action, own, _) in self.habits[when]:
            moves = [move for move, it in gists.items() if it[0] == action and (it[1] == face) is own]
            if moves and (own or self.experiment.has(window, face)):
                return moves
        return []

    def overruled(self, window: Window, moves: list[int]) -> int:
        self.overrulings += 1
        window.moves = moves
        return self.bot.choose(window)

    def reaction_ms(self, window: Window, move: int) -> float:
        return self.bot.reaction_ms(window, move)


class Scout(Coached):
    """Follows a line, and notes each habit that would have made it play otherwise."""

    def __init__(self, bot: Bot, experiment: Experiment, line: Line) -> None:
        super().__init__(bot, experiment, [line])
        self.face = line.face
        self.passed_up: set[Habit] = set()

    def choose_among(self, window: Window, gists: dict[int, Gist]) -> int:
        move = super().choose_among(window, gists)
        (made, used), has = gists[move], self.experiment.has(window, self.face)
        if used == self.face:
            self.passed_up.add(Habit(made, True, When.NEVER))
        for action, own in {(action, face == self.face) for action, face in gists.values()}:
            if (own or has) and (action, own) != (made, used == self.face):
                self.passed_up.add(Habit(action, own, When.FIRST))
                if gists[move] == ENDS_THE_TURN:
                    self.passed_up.add(Habit(action, own, When.LAST))
        return move
