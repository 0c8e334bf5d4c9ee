"""Bots that learn a rulebook by playing it."""

import pytest

from cardwright import load, make_bot
from cardwright.bots import lessons
from cardwright.bots.driver import play_out
from cardwright.bots.self_play import learn
from cardwright.rulebooks.opening import guide_to


def test_the_same_seed_gives_the_same_lesson():
    first, again, other = (learn(guide_to(load("lantern-court")), seed, effort=2000) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("name", ["high-water", "lantern-court"])
def test_normal_beats_random_with_no_help_from_the_designer(name):
    game, lead = load(name, 2), 0
    for seed in range(200):
        state, seat = game.start(seed // 2), seed % 2
        play_out(state, [make_bot("normal" if each == seat else "random", game, 2 * seed + each) for each in range(2)])
        lead += (seat in state.winners) - (1 - seat in state.winners)
    assert (1 + lead / 200) / 2 >= 0.65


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
