"""What a rulebook's sentences mean, a position at a time."""

import pytest

from cardwright.engine.errors import IllegalMove
from tests.rulebooks.tables import edited, fact, game_of, names, offered, play, position


def test_rules_at_any_time_run_from_the_top_until_nothing_changes():
    state = position("high-water", 3, river=20, p0_sandbags=1, p0_hand=["Shower", "Sluice"], p1_hand=["Eddy"])
    play(state, "play Shower")
    assert (fact(state, "river"), fact(state, "p0.out"), state.turn) == (0, True, 1)
    assert (names(state, "p0.hand"), names(state, "deck")) == (["Sluice"], ["Shower"])


def test_a_rule_at_any_time_waits_until_the_action_is_over():
    state = play(
        position("high-water", 2, river=20, p0_hand=["Sluice"], p1_hand=["Drizzle"], deck=["Eddy"] * 3), "play Sluice"
    )
    assert (fact(state, "river"), fact(state, "p0.sandbags")) == (16, 2)


def test_a_number_never_goes_below_nothing():
    state = play(
        position("high-water", 2, river=1, p0_hand=["Sluice"], p1_hand=["Drizzle"], deck=["Eddy"] * 3), "play Sluice"
    )
    assert fact(state, "river") == 0


def test_taking_one_action_is_skipped_if_none_can_be_taken():
    state = position("high-water", 2, p1_hand=["Drizzle"], deck=["Eddy"] * 3)
    assert (state.to_act, names(state, "p0.hand")) == ((1,), ["Eddy"])


def test_an_action_is_offered_only_if_it_can_be_paid_for_and_the_refusal_quotes_the_rule():
    state = position("market-day", 2, p0_coins=3, market=["Purse", "Judge"], wagon=["Runner"] * 9)
    assert offered(state) == ["buy Purse", "done"]
    with pytest.raises(IllegalMove, match='The rule is: "Pay coins equal to its cost'):
        state.parse(0, "buy Judge")


def test_payments_in_one_action_add_up():
    dearer = edited("market-day", "Put it in your discard.", "Pay 1 coin. Put it in your discard.")
    state = position(dearer, 2, p0_coins=3, market=["Purse", "Sweeper"], wagon=["Runner"] * 9)
    assert offered(state) == ["buy Sweeper", "done"]


def test_the_rule_for_an_empty_deck_applies_in_the_middle_of_a_draw():
    state = position("market-day", 2, p0_hand=["Runner"], p0_deck=["Purse"], p0_discard=["Judge"], wagon=["Crier"])
    assert names(play(state, "play Runner"), "p0.hand") == ["Purse", "Judge"]


def test_a_card_can_be_destroyed_in_either_of_two_places_and_then_scores_nothing():
    state = position("market-day", 2, p0_hand=["Sweeper", "Old Sign"], p0_discard=["Old Sign"], p1_deck=["Pavilion"])
    assert offered(play(state, "play Sweeper")) == ["choose Old Sign in discard", "choose Old Sign in hand", "decline"]
    play(state, "choose Old Sign in discard", "done")
    assert (state.scores, state.winners) == ((1, 3), (1,))


def test_a_protected_player_cannot_be_chosen_and_a_duel_with_nobody_does_nothing():
    state = position("lantern-court", 2, p0_hand=["Chaperone", "Envoy"], p1_hand=["Fencer"], deck=["Gossip"] * 5)
    play(state, "play Chaperone", "play Fencer")
    assert (state.over, state.out, state.turn) == (False, 0, 0)


@pytest.mark.parametrize(("theirs", "winners"), [("Gossip", (0,)), ("Envoy", (1,)), ("Valet", ())])
def test_the_lower_of_two_hands_is_out_and_a_tie_spares_both(theirs, winners):
    state = position("lantern-court", 2, p0_hand=["Fencer", "Valet"], p1_hand=[theirs], deck=["Gossip"] * 5)
    assert play(state, "play Fencer").winners == winners


def test_a_tie_is_a_shared_win_and_players_who_are_out_cannot_share_it():
    hands = {"p0_hand": ["Chaperone", "Valet"], "p1_hand": ["Valet"], "p2_hand": ["Host"]}
    assert play(position("lantern-court", 3, p2_out=True, **hands), "play Chaperone").winners == (0, 1)


def test_a_wrong_guess_rules_that_card_out_of_sampled_worlds():
    hands = {"p0_hand": ["Gossip", "Valet"], "p1_hand": ["Envoy"], "p2_hand": ["Juggler"]}
    state = play(
        position("lantern-court", 3, deck=["Fencer", "Host", "Fencer"], **hands),
        "play Gossip",
        "choose p2",
        "name Fencer",
    )
    assert {names(state.determinize(0, seed), "p2.hand")[0] for seed in range(40)} == {"Envoy", "Juggler", "Host"}


def test_failing_to_follow_suit_rules_the_suit_out_of_sampled_worlds():
    hands = {"p1_hand": ["2C", "3D"], "p2_hand": ["4H", "5H"], "p3_hand": ["6H", "7C"], "p0_hand": ["8C"]}
    state = play(position("whist", turn=1, trick=["AH"], **hands), "play 2C")
    assert {names(state.determinize(0, seed), "p1.hand")[0] for seed in range(30)} == {"3D", "7C"}
    with pytest.raises(IllegalMove, match="You must follow suit if you can"):
        play(state, "play 4H", "play 7C")


def test_to_ask_for_a_rank_is_to_hold_it_in_every_sampled_world():
    state = position(
        "go-fish", 2, p0_hand=["7H", "9C", "2D"], p1_hand=["KS", "KD"], pond=["4C", "5C", "7S", "8D", "JH"]
    )
    play(state, "ask p1", "choose seven")
    hands = [names(state.determinize(1, seed), "p0.hand") for seed in range(30)]
    assert all(any(name[0] == "7" for name in hand[:3]) for hand in hands)
    assert len({name for hand in hands for name in hand if name[0] == "7"}) > 1


def test_a_sampled_world_keeps_each_players_own_cards_in_their_own_deck():
    state = game_of("market-day", 2, first=0).start(3)
    for seed in range(5):
        world = state.determinize(0, seed)
        assert sorted(names(world, "p1.deck") + names(world, "p1.hand")) == ["Old Sign"] * 3 + ["Penny"] * 7


def test_a_choice_made_at_the_same_time_stays_secret_until_all_have_chosen():
    state = play(game_of("gops", first=0).start(1), "choose 5S")
    bids = {names(play(state.determinize(1, seed), "choose 2C"), "discard")[1] for seed in range(40)}
    assert len({it for it in bids if it.endswith("S")}) > 8


@pytest.mark.parametrize(("trump", "winner"), [("spades", 3), ("diamonds", 2)])
def test_a_trick_goes_to_the_highest_trump_or_else_the_highest_of_the_suit_led(trump, winner):
    state = position("whist", turn=3, trump=trump, trick=["9H", "AC", "KH"], p3_hand=["2S"])
    state.put(state.zones[state.zone_of(1, 3)][0], state.rules.trick, 3)
    assert state.trick_winner == winner


def test_a_run_is_built_from_its_ends_and_cannot_stop_short():
    hand = ["4H", "5H", "6H", "7H", "9H", "5C"]
    state = position("rummy", 2, step=2, p0_hand=hand, p1_hand=["2C"], stock=["2D"])
    assert offered(state) == ["done", "sequence 4H", "sequence 5H", "sequence 6H", "sequence 7H"]
    assert offered(play(state, "sequence 5H")) == ["choose 4H", "choose 6H"]
    assert offered(play(state, "choose 6H", "choose 7H")) == ["choose 4H", "decline"]
    assert "extend 4H" in offered(play(state, "decline"))


def test_a_set_must_be_as_large_as_the_last_and_higher():
    state = position(
        "president",
        3,
        pile=["9C", "9D"],
        width=2,
        p0_hand=["5C", "5D", "KC", "KD", "AC"],
        p1_hand=["3C"],
        p2_hand=["3D"],
    )
    assert offered(state) == ["beat KC", "beat KD", "pass"]


def test_a_condition_may_read_the_card_that_is_about_to_be_played():
    rule = "Put a card from your hand on the bank. Only if its depth plus the river is 20 or less."
    state = position(
        edited("high-water", "Put a card from your hand on the bank.", rule),
        2,
        river=16,
        p0_hand=["Shower", "Downpour"],
    )
    assert offered(state) == ["play Shower"]


def test_standing_text_counts_while_its_card_is_in_play_and_triggers_fire():
    state = position("hedge-war", step=1, p0_garden=["Vixen", "Stoat"], p1_garden=["Toad"], p0_deck=["Snare"], p0_sun=4)
    assert fact(state, "p1.flowers") == 20 - (2 + 3 - 1)
    play(state, "try Snare", "choose Toad in p1.garden")
    assert (fact(state, "p0.flowers"), names(state, "p1.discard")) == (18, ["Toad"])


@pytest.mark.parametrize(("lamp", "returns"), [(5, (1.0, 1.0)), (0, (-1.0, -1.0))])
def test_players_who_play_together_win_or_lose_together(lamp, returns):
    state = position("lighthouse", 2, lamp=lamp, rocks=["Spray"], p0_hand=["Sandbag"])
    assert play(state, "brace Sandbag", "choose Spray").returns == returns


def test_ending_a_turn_skips_the_rest_of_it():
    state = play(position("truffle-hunt", 2, step=2, basket=["Morel", "Button"], forest=["Button"] * 5), "go home")
    assert (fact(state, "p0.points"), state.turn) == (3, 1)


def test_rules_that_never_settle_end_the_game_as_unfinished():
    endless = edited("high-water", "- A player who", "- When the river is 0 or more, gain 1 sandbag.\n- A player who")
    state = game_of(endless, 2).start(1)
    state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    assert state.unfinished
