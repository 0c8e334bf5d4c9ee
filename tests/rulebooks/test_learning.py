"""Bots that learn a rulebook by playing it."""

import pickle

import numpy as np
import pytest

from cardwright import load, make_bot
from cardwright.bots import lessons
from cardwright.bots.bot import RandomBot
from cardwright.bots.drill import drilled
from cardwright.bots.driver import play_out
from cardwright.bots.habits import DECIDED, Habits
from cardwright.bots.holdings import Holdings
from cardwright.bots.learned import LearnedTactics
from cardwright.bots.learned_plans import LearnedPlanner
from cardwright.bots.self_play import fit_deck_value, learn
from cardwright.bots.tactics import NormalBot
from cardwright.bots.window import Window
from cardwright.catalogue.bots import STANDARD_BOTS
from cardwright.catalogue.games import shipped_rulebooks
from cardwright.engine.rng import seeded
from cardwright.rulebooks.opening import guide_to
from tests.rulebooks.copies import copy_of, edit
from tests.rulebooks.tables import game_of, play, position


def test_the_same_seed_gives_the_same_lesson():
    first, again, other = (learn(guide_to(load("lantern-court")), (400, 400), seed) for seed in (1, 1, 2))
    assert first == again != other


def share_against_random(tactics, games=60):
    game, lead = tactics.game, 0
    for seed in range(games):
        state, seat = game.start(seed // 2), seed % 2
        play_out(
            state, [NormalBot(game, seed, tactics) if each == seat else RandomBot(game, seed) for each in range(2)]
        )
        lead += (seat in state.winners) - (1 - seat in state.winners)
    return (1 + lead / games) / 2


def test_a_little_practice_beats_random_play_with_no_help_from_the_designer():
    guide = guide_to(load("high-water", 2))
    assert share_against_random(LearnedTactics(guide, learn(guide, (1500,) * 3))) >= 0.65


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


def test_drill_finds_habits_that_beat_the_aimless_play_that_it_watched_and_repeats_itself():
    aimless = LearnedTactics(guide_to(game_of("kuhn-poker")), {"choices a player": 6})
    habits = Habits(aimless.guide, drilled(aimless, 800, seeded(1))["habits"], DECIDED)
    assert share_against_random(habits) >= 0.65
    assert drilled(aimless, 200, seeded(1)) == drilled(aimless, 200, seeded(1))


def test_habits_are_given_up_where_they_lose_to_looking_ahead():
    careful = LearnedTactics(guide_to(game_of("high-water")), {"outcomes": {"payoff": 6, "seat +0 sandbags": 9}})
    assert drilled(careful, 1200, seeded(1)) == {}


@pytest.mark.parametrize("name", ["go-fish", "lantern-court"])
def test_habits_see_the_same_in_every_world_that_fits_what_the_seat_knows(name):
    game, dice = game_of(name), seeded(3)
    habits, state = Habits(guide_to(game), {}, 1.0), game.start(3)
    while not state.over and state.turns < 30:
        seat = state.to_act[0]
        moves = state.open_to(seat)
        one, other = (habits.choice(it, seat, moves) for it in (state, state.determinize(seat, dice.word())))
        assert (one.signs, one.rows, one.facts) == (other.signs, other.rows, other.facts)
        state.apply(seat, dice.choice(moves))


def test_the_facts_of_an_ask_remember_what_each_player_has_asked_for():
    hands = {"p0_hand": ["2C", "2D", "5C"], "p1_hand": ["7C", "KC"], "pond": ["8D", "3C", "KD", "3D", "5D"]}
    state = play(position("go-fish", 2, **hands), "ask p1", "choose five", "ask p0", "choose king")
    play(state, "ask p1", "choose five", "ask p0", "choose seven", "ask p1")
    guide = guide_to(state.game)
    facts, moves = guide.facts(), state.open_to(0)
    found = zip(moves, facts.of(state, 0, guide.meant_by(state, moves)), strict=True)
    said = {state.say(0, move): {facts.names[it].rpartition(": ")[2] for it in its} for move, its in found}
    assert said["choose two"] == {"1 held", "2 held", "rivals can't have one"}
    assert said["choose five"] == {"1 held", "1 unseen", "rivals know of one held"}
    assert "a rival has one" in said["choose king"]


@pytest.mark.parametrize(
    "name", [pytest.param(it, marks=[pytest.mark.thorough] * (it != "lantern-court")) for it in shipped_rulebooks()]
)
def test_every_bot_can_be_pickled_and_then_plays_the_same(name, tmp_path):
    state = load(copy_of(name, tmp_path)).start(1)
    for level in STANDARD_BOTS:
        bot, seat = make_bot(level, state.game, 1), state.to_act[0]
        if isinstance(bot, LearnedPlanner):
            bot.simulations = 10
        bot.choose(Window(state, seat))
        twin, its_state = pickle.loads(pickle.dumps((bot, state)))
        assert twin.choose(Window(its_state, seat)) == bot.choose(Window(state, seat))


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
