"""Traditional games that aren't shipped. Between them they use most of the language."""

from random import Random

import pytest

from cardwright.testing import checks
from cardwright.testing.walks import random_move
from tests.rulebooks.tables import TRADITIONAL, fact, game_of, names, offered, play, position


@pytest.mark.parametrize("name", sorted(path.stem for path in TRADITIONAL.glob("*.md")))
def test_a_traditional_game_plays_to_its_end_and_keeps_its_secrets(name):
    state, dice, moves = game_of(name).start(2), Random(2), 0
    while not state.over:
        if moves % 9 == 0 and moves < 40:
            seat = dice.randrange(state.game.players)
            checks.moves_are_well_formed(state)
            checks.samples_a_possible_world(state, seat, dice)
            checks.keeps_secrets(state, seat, dice)
        if moves == 3:
            checks.refuses_illegal_moves(state, dice)
            checks.survives_pickling(state, dice)
        state.apply(*random_move(state, dice))
        moves += 1
    assert not state.unfinished
    assert state.winners


def test_the_other_jack_of_the_trump_colour_follows_trumps_and_beats_their_ace():
    state = position("euchre", trump="hearts", p0_hand=["AH"], p1_hand=["JD", "AD"], p2_hand=["9H"], p3_hand=["9C"])
    assert offered(play(state, "play AH")) == ["play JD"]
    assert fact(play(state, "play JD", "play 9H", "play 9C"), "p1.tricks") == 1


def test_the_suit_that_was_turned_down_cannot_be_called_and_a_second_round_of_passes_deals_again():
    state = game_of("euchre").start(1)
    suit = next(it for it in ("clubs", "diamonds", "hearts", "spades") if it[0].upper() == names(state, "kitty")[0][1])
    assert len(offered(play(state, *["pass"] * 4))) == 4
    assert f"call {suit}" not in offered(state)
    assert (fact(play(state, *["pass"] * 4), "round"), state.scores) == (2, (0,) * 4)


def test_a_capture_must_add_up_and_stops_when_it_does():
    state = position("scopa", p0_hand=["7H", "KC"], p1_hand=["2C"], table=["3C", "4D", "5S", "2H", "QS"], deck=["AC"])
    assert offered(play(state.clone(), "capture KC")) == ["choose 2H", "choose 3C", "choose 5S"]
    assert offered(play(state, "capture 7H", "choose 3C")) == ["choose 4D"]
    assert (names(play(state, "choose 4D"), "p0.winnings"), state.turn) == (["7H", "3C", "4D"], 1)


def test_an_action_is_tried_to_see_whether_it_would_go_over_a_limit():
    state = position("ninety-nine", 2, count=95, p0_hand=["5C", "3C", "9C", "TC"], p1_hand=["2C"], deck=["2D"])
    assert offered(state) == ["play 3C", "play 9C", "ten TC"]
    assert offered(play(state, "ten TC")) == ["choose option 2"]


def test_the_rules_at_any_time_are_looked_at_after_an_action_that_ends_the_round():
    state = play(position("ninety-nine", 2, count=99, p0_lives=1, p0_hand=["5C"], p1_hand=["2C"]), "bust")
    assert (state.winners, fact(state, "round")) == ((1,), 1)


def test_the_card_that_was_just_taken_cannot_be_thrown_back():
    state = position("gin", p0_hand=["5C"], p1_hand=["2C"], discard=["9H"], deck=["2D"])
    assert offered(play(state, "take")) == ["throw 5C"]


@pytest.mark.parametrize(("theirs", "scores"), [("9C", (6, -6)), ("3S", (0, 0)), ("AS", (-2, 2))])
def test_deadwood_is_what_the_best_melds_leave(theirs, scores):
    hand = ["7C", "7D", "7H", "7S", "8H", "9H", "3C"]
    state = play(position("gin", step=3, round=2, p0_hand=hand, p1_hand=[theirs], deck=["2D"]), "knock")
    assert (state.scores, fact(state, "p0.winner")) == (scores, theirs == "9C")
