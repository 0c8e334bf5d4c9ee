"""What is worked out once about a rulebook's steps, actions and rules, for some players and some faces."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from cardwright.effects.program import ONE, UNSET, Selector
from cardwright.effects.script import Step
from cardwright.effects.tasks import Frame
from cardwright.rulebooks.play.board import Board
from cardwright.rulebooks.play.conditions import Players, test_for
from cardwright.rulebooks.play.faces import FaceTables
from cardwright.rulebooks.play.gauges import gauge_for
from cardwright.rulebooks.play.rules import AT_ROUND_END, Action, Restriction, Watch
from cardwright.rulebooks.play.sieves import Sieve

# How a step is taken. The core's runner can take any, and the others are shortcuts for the commonest.
BY_THE_CORE: Final = 0
ENDING: Final = 1
TESTING: Final = 2
GOING_ROUND: Final = 3
PASSING_ON: Final = 4
BRANCHING: Final = 5
# Acts whose cards need no search: there are none, or they are "it", a place's top card, all of some faces, or one
# that is chosen.
WITH_NO_CARDS: Final = 6
WITH_IT: Final = 7
WITH_THE_TOP: Final = 8
WITH_ALL: Final = 9
WITH_ONE_CHOSEN: Final = 10
# Acts that ask for a player, or for a word.
WITH_A_PLAYER: Final = 11
WITH_A_WORD: Final = 12
# Acts that are done on the spot.
DRAWING: Final = 13
GAINING: Final = 14
LOSING: Final = 15
RAISING: Final = 16
LOWERING: Final = 17
SETTING: Final = 18


class Plan:
    """Of one step of a script. `planning` fills in what depends on its verb."""

    def __init__(self, board: Board, faces: FaceTables, step: Step) -> None:
        act = step.act
        self.step = step
        self.act = act
        self.way: i64 = BY_THE_CORE
        self.gauge = gauge_for(board, faces, ONE if act is None else act.amount)
        self.test = None if step.condition is None else test_for(board, faces, step.condition)
        # Who acts in it; and whom it goes round, or is done to.
        self.actor: i64 = step.who.kind
        self.players = Players(board, faces, step.who if act is None else act.who)
        # Its first cards, or those that its amount carries.
        cards = None if act is None else act.targets[0] if act.targets else act.amount.cards
        self.sieve = Sieve(board, faces, cards or Selector())
        self.is_sifted = self.sieve.printed != faces.every_face or not self.sieve.is_fixed
        # It goes by cards that may be hidden.
        self.is_telling = step.tests_it or step.peeks
        # Its verb only puts its cards somewhere, only carries out their text, or only picks them for later.
        self.puts = False
        self.obeys = False
        self.only_picks = False
        self.asks_a_player = False
        self.asks_a_word = False
        # 1 if it gains a number, and -1 if it loses one.
        self.sign: i64 = 0
        # It chooses among cards of one place that the chooser can see, so that a move is a face; and just one.
        self.by_face = False
        self.by_one_face = False
        # What it chooses goes where not everyone will see it.
        self.face_down = False
        # The move for each answer to its question; if it asks for a word, what each stands for; and by face, a bit
        # for each word that a card answers to.
        self.answers: list[int] = []
        self.words: list[int] = []
        self.words_of: list[int] = []


class Narrowing:
    """Of a restriction."""

    def __init__(self, board: Board, faces: FaceTables, restriction: Restriction) -> None:
        self.restriction = restriction
        self.step: i64 = restriction.step
        self.gate = None if restriction.gate is None else test_for(board, faces, restriction.gate)
        self.sieve = Sieve(board, faces, restriction.cards)


class ActionPlan:
    def __init__(self, board: Board, faces: FaceTables, number: int, action: Action, steps: list[Plan]) -> None:
        self.action = action
        self.steps = steps
        self.number = number
        self.bit: i64 = 1 << number
        self.first_move: i64 = board.action_moves[number]
        self.gates = [test_for(board, faces, it.condition) for it in action.gates]
        self.outcomes = [test_for(board, faces, it.condition) for it in action.outcomes]
        self.narrowings = [Narrowing(board, faces, it) for it in action.restrictions]
        self.has_if_able = any(it.if_able for it in action.restrictions)


class WatchPlan:
    def __init__(self, board: Board, faces: FaceTables, watch: Watch) -> None:
        self.watch = watch
        self.test = test_for(board, faces, watch.test)
        # A bit for each moment at which it is looked at.
        self.moments: i64 = 1 << watch.moment | int(watch.between_rounds) << AT_ROUND_END


class Plans:
    """A game in which trumps change what a card is has one of these for each trump."""

    part_of_the_game: ClassVar[bool] = True

    def __init__(self, board: Board, faces: FaceTables, steps: list[list[Plan]]) -> None:
        rules = board.rules
        self.board = board
        self.faces = faces
        # By script, and then by step.
        self.steps = steps
        self.actions = [
            ActionPlan(board, faces, number, it, steps[board.first_text + it.text])
            for number, it in enumerate(rules.actions)
        ]
        # The action that each script is the text of.
        self.action_of: list[ActionPlan | None] = [None] * len(steps)
        for plan in self.actions:
            self.action_of[board.first_text + plan.action.text] = plan
        self.watches = [WatchPlan(board, faces, it) for it in rules.watches]
        # By face, the step at which its text starts if that is all there is to playing it.
        self.starts = [UNSET] * board.first_text
        # Frames whose texts have ended, which any state may use again; and for each seat, one that is only ever read.
        self.spare_frames: list[Frame] = []
        self.bare_frames = [Frame(seat) for seat in range(board.players)]
        self.sieves: dict[int, Sieve] = {}
        # Those for each trump, these among them.
        self.by_trump: list[Plans] = []

    def sieve(self, selector: Selector) -> Sieve:
        found = self.sieves.get(id(selector))
        if found is None:
            found = self.sieves[id(selector)] = Sieve(self.board, self.faces, selector)
        return found
