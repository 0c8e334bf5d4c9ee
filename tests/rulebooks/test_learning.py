"""Bots that learn a rulebook by playing it."""

import pytest

from cardwright import load
from cardwright.bots import lessons
from cardwright.bots.bot import RandomBot
from cardwright.bots.driver import play_out
from cardwright.bots.learned import LearnedTactics
from cardwright.bots.rollouts import RolloutBot
from cardwright.bots.self_play import learn
from cardwright.bots.tactics import NormalBot
from cardwright.bots.window import Window
from cardwright.rulebooks.opening import guide_to
from tests.rulebooks.tables import play, position


def test_the_same_seed_gives_the_same_lesson():
    first, again, other = (learn(guide_to(load("lantern-court")), (400, 400), seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_little_practice_beats_random_play_with_no_help_from_the_designer():
    game, lead = load("high-water", 2), 0
    tactics = LearnedTactics(guide_to(game), learn(guide_to(game), (1500,) * 3))
    for seed in range(60):
        state, seat = game.start(seed // 2), seed % 2
        play_out(
            state, [NormalBot(game, seed, tactics) if each == seat else RandomBot(game, seed) for each in range(2)]
        )
        lead += (seat in state.winners) - (1 - seat in state.winners)
    assert (1 + lead / 60) / 2 >= 0.65


def test_hard_counts_the_cards_that_are_left_where_a_few_worlds_would_mislead():
    hands = {"p0_hand": ["Gossip", "Valet"], "p1_hand": ["Envoy"]}
    state = play(position("lantern-court", 2, deck=["Envoy"] * 4 + ["Fencer", "Juggler"], **hands), "play Gossip")
    tactics = LearnedTactics(guide_to(state.game), {})
    guesses = {state.say(0, RolloutBot(state.game, seed, tactics).choose(Window(state, 0))) for seed in range(3)}
    assert guesses == {"name Envoy"}


@pytest.fixture
def learned(tmp_path, monkeypatch):
    """Asks for a lesson as a new process would. Each one that is learned has the next number."""
    monkeypatch.setenv("CARDWRIGHT_CACHE", str(tmp_path / "cache"))
    numbers = iter(range(1, 9))

    def ask(subject):
        monkeypatch.setattr(lessons, "remembered", {})
        return lessons.lesson_for(subject, lambda: {"horizon": next(numbers)})["horizon"]

    return ask


def test_a_lesson_is_kept_until_the_rules_change(learned):
    assert [learned("rules"), learned("rules"), learned("edited rules")] == [1, 1, 2]


def test_a_damaged_lesson_is_learned_again(learned):
    learned("rules")
    [path] = lessons.cache_folder().iterdir()
    path.write_text(path.read_text().replace('"horizon": 1', '"horizon": 7'))
    assert learned("rules") == 2


def test_a_cache_that_cannot_be_written_stops_nothing(learned, tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert [learned("rules"), learned("rules")] == [1, 2]
