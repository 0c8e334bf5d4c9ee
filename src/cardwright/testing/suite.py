"""The checks as pytest tests, over every player count and variant of the games named."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from cardwright.bots.driver import play_out
from cardwright.catalogue.bots import make_bot
from cardwright.catalogue.games import find_box, load
from cardwright.catalogue.slips import check_experiment
from cardwright.engine.errors import CardwrightError
from cardwright.engine.game import Game
from cardwright.engine.state import State
from cardwright.testing import checks
from cardwright.testing.walks import fingerprint, moments, random_move, snapshot, walk

# Random play can wander for long, and teaches no more for it.
RANDOM_TURNS = 80
MOMENTS_A_GAME = 3

Table = tuple[str, int, Mapping[str, object]]


def tables(names: Sequence[str]) -> Iterator[Table]:
    """Each player count that each variant allows."""
    for name in names:
        box = find_box(name)
        for options in box.variants:
            for players in box.players:
                try:
                    load(name, players, options)
                except CardwrightError:
                    # A variant may be for fewer player counts than its game, but not for none.
                    if players == box.players[-1]:
                        raise
                else:
                    yield name, players, options


def label(table: Table) -> str:
    name, players, options = table
    return "-".join([name, f"{players}p", *map(str, options.values())])


class Conformance:
    """Subclass this as `TestSomething`, and list your games' names or folders in `games`."""

    games: ClassVar[Sequence[str]] = ()
    # Seeds tried for each test at each table. They are the same on every run.
    examples: ClassVar[int] = 3

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        try:
            if isinstance(self.games, str):
                raise CardwrightError(f'{type(self).__name__}.games must be a tuple. Add a comma: ("{self.games}",)')
            found = list(tables(self.games))
        except CardwrightError as error:
            raise pytest.Collector.CollectError(str(error)) from None
        metafunc.parametrize("table", found, ids=label)

    @pytest.fixture
    def game(self, table: Table) -> Game:
        name, players, options = table
        return load(name, players, {**options, "max_turns": RANDOM_TURNS})

    def for_seeds(self, check: Callable[[int], None]) -> None:
        @settings(
            max_examples=self.examples,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.integers(0, 2**64))
        def run(seed: int) -> None:
            check(seed)

        run()

    def at_moments(self, game: Game, check: Callable[[State, Random], Any], count: int = MOMENTS_A_GAME) -> None:
        def along_a_game(seed: int) -> None:
            for at, state in enumerate(moments(game, seed, count)):
                check(state, Random(seed + at))

        self.for_seeds(along_a_game)

    def test_bots_play_a_game_to_its_end(self, table: Table) -> None:
        game = load(*table)
        endings = []

        def play(seed: int) -> None:
            state = game.start(seed)
            play_out(state, [make_bot("normal", game, seed + seat) for seat in range(game.players)])
            assert state.to_act == ()
            assert len(state.scores) == len(state.returns) == game.players
            assert all(-1 <= payoff <= 1 for payoff in state.returns)
            endings.append(state.unfinished)

        self.for_seeds(play)
        assert endings.count(True) <= len(endings) // 2, "bots stall, or max_turns is too low"

    def test_every_face_can_be_drawn(self, table: Table, game: Game) -> None:
        checks.faces_can_be_drawn(find_box(table[0]), game)

    def test_the_lab_can_allot_cards(self, table: Table, game: Game) -> None:
        check_experiment(find_box(table[0]).experiment(game))

    def test_max_turns_ends_a_game_as_unfinished(self, table: Table) -> None:
        name, players, options = table
        *_, end = walk(load(name, players, {**options, "max_turns": 1}).start(0), Random(0))
        assert (end.over, end.unfinished, end.winners, end.returns) == (True, True, (), (0.0,) * players)

    def test_no_card_is_lost_or_doubled(self, game: Game) -> None:
        def play(seed: int) -> None:
            faces: list[int] = []
            for state in walk(game.start(seed), Random(seed)):
                checks.cards_are_accounted_for(state)
                if state.face != faces:
                    assert Counter(faces) <= Counter(state.face), "a card has changed its face"
                    faces = state.face.copy()

        self.for_seeds(play)

    def test_each_legal_move_has_a_text_of_its_own(self, game: Game) -> None:
        self.at_moments(game, lambda state, _: checks.moves_are_well_formed(state), count=10)

    def test_a_clone_is_independent(self, game: Game) -> None:
        self.at_moments(game, lambda state, dice: checks.plays_on_alike(state, state.clone(), dice))

    def test_a_state_pickles_in_mid_effect(self, game: Game) -> None:
        self.at_moments(game, checks.survives_pickling, count=1)

    def test_an_illegal_move_changes_nothing(self, game: Game) -> None:
        self.at_moments(game, checks.refuses_illegal_moves, count=2)

    def test_seed_and_moves_give_the_same_game_watched_or_not(self, game: Game) -> None:
        def play(seed: int) -> None:
            state, watched, dice = game.start(seed), game.start(seed, events=[]), Random(seed)
            while not state.over:
                seat, move = random_move(state, dice)
                watched.apply(seat, watched.parse(seat, state.say(seat, move)))
                state.apply(seat, move)
            assert snapshot(watched) == snapshot(state)
            assert all("{" not in event.text(None) for event in watched.events or [])

        self.for_seeds(play)
        assert fingerprint(game, 1) != fingerprint(game, 2)

    def test_determinizing_keeps_the_view_and_gives_a_possible_world(self, game: Game) -> None:
        self.at_moments(game, lambda state, dice: checks.samples_a_possible_world(state, any_seat(state, dice), dice))

    def test_what_a_seat_cannot_know_makes_no_difference_to_it(self, game: Game) -> None:
        self.at_moments(game, lambda state, dice: checks.keeps_secrets(state, any_seat(state, dice), dice))

    def test_no_bot_can_cheat(self, game: Game) -> None:
        self.at_moments(game, checks.bots_cannot_cheat, count=1)


def any_seat(state: State, dice: Random) -> int:
    """Half the time a seat that must act, since that is where most can go wrong."""
    return dice.choice(state.to_act) if dice.random() < 0.5 else dice.randrange(state.game.players)
