"""The compiled loop behind a Batch: many games, and the bytes that describe them."""

from __future__ import annotations

from collections.abc import Callable

from mypy_extensions import i64, mypyc_attr

from cardwright.adapters.observation import Observer
from cardwright.bots.bot import Bot
from cardwright.bots.driver import move_of
from cardwright.bots.window import Window
from cardwright.engine.errors import CardwrightError, IllegalMove
from cardwright.engine.game import Deck, Game
from cardwright.engine.state import State

MOST_DEALS_IN_VAIN = 1000


@mypyc_attr(serializable=True)
class Stepper:
    """With an `opponent`, which makes a bot from a seed, only `learner` is ever left to move."""

    def __init__(self, game: Game, size: int, opponent: Callable[[int], Bot] | None, learner: int) -> None:
        self.game = game
        self.opponent = opponent
        self.learner = learner
        self.observer = Observer(game)
        self.observations = bytearray(size * self.observer.size)
        self.masks = bytearray(size * game.move_count)
        self.seats = bytearray(size)
        self.next_seed = 0
        self.decks: list[Deck] | None = None
        self.states: list[State] = []
        self.bots: list[list[Bot]] = [[] for _ in range(size)]

    def restart(self, seed: int) -> None:
        """The caller has cleared the bytes."""
        self.next_seed = seed
        self.states = [self.deal(at) for at in range(len(self.seats))]
        for at, state in enumerate(self.states):
            self.describe(at, state)

    def check(self, moves: list[int], skip: list[bool] | None) -> None:
        for at, state in enumerate(self.states):
            seat, move = state.to_act[0], moves[at]
            if move not in state.open_to(seat) and not (skip and skip[at]):
                raise IllegalMove(f"In game {at}: {self.game.narrator.refusal(state, seat, move)}")

    def step(self, moves: list[int], skip: list[bool] | None) -> list[tuple[int, State]]:
        """Returns the games that ended, or were given an illegal move. The caller has cleared the bytes."""
        ended: list[tuple[int, State]] = []
        for at, state in enumerate(self.states):
            if not (skip and skip[at]) and not self.goes_on(state, moves[at], self.bots[at]):
                ended.append((at, state))
                state = self.states[at] = self.deal(at)
            self.describe(at, state)
        return ended

    def goes_on(self, state: State, move: int, bots: list[Bot]) -> bool:
        seat = state.to_act[0]
        if move not in state.open_to(seat):
            return False
        state.act(seat, move)
        if bots:
            self.answer(state, bots)
        return not state.over

    def deal(self, at: int) -> State:
        """A game that ends before a move is wanted is passed over."""
        for _ in range(MOST_DEALS_IN_VAIN):
            seed, players = self.next_seed, self.game.players
            state = self.game.start(seed, self.decks)
            self.next_seed += 1
            if self.opponent is not None:
                self.bots[at] = [self.opponent(seed * players + seat) for seat in range(players)]
                self.answer(state, self.bots[at])
            if not state.over:
                return state
        raise CardwrightError(f"{MOST_DEALS_IN_VAIN} games in a row ended with no move to make.")

    def answer(self, state: State, bots: list[Bot]) -> None:
        while not state.over and state.to_act[0] != self.learner:
            seat = state.to_act[0]
            state.apply(seat, move_of(bots[seat], Window(state, seat)))

    def describe(self, at: i64, state: State) -> None:
        seat, masks = state.to_act[0], self.masks
        self.seats[at] = seat
        self.observer.fill(self.observations, at * self.observer.size, state, seat)
        first: i64 = at * self.game.move_count
        move: i64
        for move in state.open_to(seat):
            masks[first + move] = 1
