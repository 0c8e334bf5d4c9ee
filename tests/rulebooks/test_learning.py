"""Bots that learn a rulebook by playing it."""

import numpy as np
import pytest

from cardwright import load
from cardwright.bots import lessons
from cardwright.bots.bot import RandomBot
from cardwright.bots.driver import play_out
from cardwright.bots.holdings import Holdings
from cardwright.bots.learned import LearnedTactics
from cardwright.bots.learned_plans import LearnedPlanner
from cardwright.bots.self_play import fit_deck_value, learn
from cardwright.bots.tactics import NormalBot
from cardwright.bots.window import Window
from cardwright.engine.rng import seeded
from cardwright.rulebooks.opening import guide_to
from tests.rulebooks.copies import copy_of, edit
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
    guesses = {state.say(0, LearnedPlanner(state.game, seed, tactics).choose(Window(state, 0))) for seed in range(3)}
    assert guesses == {"name Envoy"}


def test_a_card_that_was_held_through_two_turns_is_weighed_against_both_cards_played():
    game = load("lantern-court", 2)
    state, holdings = position("lantern-court", 2, p0_hand=["Gossip", "Valet"]), Holdings(game)
    hand, discard = (next(at for at, it in enumerate(game.zones) if it.key == key) for key in ("p1.hand", "p1.discard"))
    at = holdings.zones.index(hand)
    state.zones[discard][:] = [14, 12, 9]
    assert [holdings.played_instead(state, at, card) for card in (7, 10, 13)] == [[9], [12, 9], [14, 12, 9]]


def test_quick_games_find_what_cards_are_worth_where_decks_grow_and_nowhere_else(tmp_path):
    def worths(name, moves):
        guide = guide_to(load(name))
        tactics = LearnedTactics(guide, {"traits": guide.hunches, "turns a player": 25})
        return fit_deck_value(tactics, moves, seeded(1)).get("worths")

    edit(folder := copy_of("market-day", tmp_path), "Draw 2 cards.", "Gain 9 ribbons.")
    halfway = {name: np.polyval(terms[::-1], 0.5) for name, terms in worths(folder, 40_000).items()}
    assert max(halfway, key=halfway.get) == "card Runner"
    assert worths("hedge-war", 10_000) is None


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
