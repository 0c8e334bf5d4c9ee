"""Whom "they" and "each other player" mean in a rule, and how far "each player" and "otherwise" reach."""

import pytest

from cardwright.rulebooks.definition import Definition
from cardwright.rulebooks.faults import RulebookError
from tests.rulebooks.tables import fact, game_of, names, offered, play, position

PAGE = """# Reach
## Pieces
- 4 players.
- A standard pack.
- The deck is a shared face-down pile.
- The pile is a shared face-up pile.
- The count is a shared number that starts at 20.
- Each player has a hand, which only they see.
- Each player has coins, a number that starts at 0.
- Each player has 5 lives.
- The knocker is a role.
## A round
1. Deal 2 cards to each player.
2. Players take turns.
3. {step}
## A turn
1. Take one action.
## Actions
- **Knock:** You become the knocker. The round ends.
- **Play:** Put a card from your hand on the pile. {action}
## At any time
- {watch}
## The end
- After 1 round, the game ends.
- The player with the most lives wins.
"""
WATCH = "When the count is 999, set the count to 0."


def page(step="Raise the count by 1.", action="", watch=WATCH):
    return Definition(PAGE.format(step=step, action=action, watch=watch))


def lives_after(coins, **said):
    """The first seat knocks."""
    state = play(position(page(**said), **{f"p{seat}_coins": it for seat, it in enumerate(coins)}), "knock")
    assert state.over
    return [fact(state, f"p{seat}.lives") for seat in range(4)]


SHOWDOWN = (
    "If a player has 31 coins, each other player loses 1 life. Otherwise, the player with the fewest coins loses "
    "1 life. If that player is the knocker, they lose another life."
)


@pytest.mark.parametrize(
    ("step", "coins", "lives"),
    [
        (SHOWDOWN, [1, 2, 31, 3], [4, 4, 5, 4]),
        (SHOWDOWN, [1, 31, 2, 31], [4, 5, 4, 5]),
        (SHOWDOWN, [1, 2, 3, 1], [3, 5, 5, 4]),
        (SHOWDOWN, [2, 2, 1, 3], [5, 5, 4, 5]),
        ("A player who has no coins loses 1 life.", [1, 0, 0, 1], [5, 4, 4, 5]),
        ("If a player has no coins, they lose 1 life.", [1, 0, 0, 1], [5, 4, 4, 5]),
        ("If the count is 20 and a player has no coins, that player loses 2 lives.", [1, 1, 0, 1], [5, 5, 3, 5]),
        ("If a player has 9 coins, they gain 1 life and each other player loses 1 life.", [0, 0, 9, 0], [4, 4, 6, 4]),
        ("If a player has 9 coins, each other player loses 1 life and they gain 1 life.", [0, 0, 9, 0], [4, 4, 6, 4]),
        ("Each player gains 1 coin. The player with the most coins gains 1 life.", [0, 3, 1, 0], [5, 6, 5, 5]),
        ("Each player gains 1 coin. If a player has 9 coins, the knocker loses 1 life.", [0, 8, 1, 0], [4, 5, 5, 5]),
        ("Each player who has 2 or more coins loses 2 coins and gains 1 life.", [2, 1, 3, 0], [6, 5, 6, 5]),
        ("Each player who has no coins and is not the knocker loses 1 life.", [0, 0, 1, 0], [5, 4, 5, 4]),
        ("Each player except the knocker who has no coins loses 1 life.", [0, 0, 1, 0], [5, 4, 5, 4]),
        ("Each other player loses 1 life, and the knocker gains 1 life.", [0, 0, 0, 0], [6, 4, 4, 4]),
        ("In the first round, the knocker loses 1 life.", [0, 0, 0, 0], [4, 5, 5, 5]),
    ],
)
def test_a_step_reaches_the_players_that_a_reader_would_expect(step, coins, lives):
    assert lives_after(coins, step=step) == lives


def test_at_any_time_the_others_are_other_than_the_player_whom_the_rule_is_about():
    watch = "When a player has 9 coins, each other player loses 1 life and they lose 9 coins."
    assert lives_after([0, 0, 9, 0], watch=watch) == [4, 4, 5, 4]


def test_others_who_can_no_longer_be_told_apart_are_refused():
    with pytest.raises(RulebookError, match="who the others are"):
        game_of(page("If a player has 9 coins, they lose 9 coins and each other player loses 1 life."))


@pytest.mark.parametrize(("card", "count"), [("AC", 21), ("KC", 22), ("9C", 99), ("5C", 25)])
def test_otherwise_answers_all_the_cases_before_it(card, count):
    action = (
        "If it is an ace, raise the count by 1. If it is a face card, raise the count by 2. "
        "If it is a nine, set the count to 99. Otherwise, add its value to the count."
    )
    assert fact(play(position(page(action=action), p0_hand=[card]), f"play {card}"), "count") == count


def test_otherwise_does_not_answer_a_question_about_something_else():
    action = "If it is an ace, add 1 to the count. If it is a heart, add 2 to the count. Otherwise, add 7 to the count."
    assert fact(play(position(page(action=action), p0_hand=["AC"]), "play AC"), "count") == 28


@pytest.mark.parametrize(
    ("action", "counts"), [("Add 1 or 11 to the count.", [21, 31]), ("Add or subtract 10 from the count.", [30, 10])]
)
def test_or_between_two_changes_is_a_choice(action, counts):
    state = play(position(page(action=action), p0_hand=["AC"]), "play AC")
    assert [fact(play(state.clone(), move), "count") for move in offered(state)] == counts


def test_a_card_can_go_face_up_under_a_pile():
    action = "Put the top card of the deck face up under the deck."
    state = play(position(page(action=action), p0_hand=["AC"], p1_hand=["2C"], deck=["3C", "4C"]), "play AC")
    bottom = next(it for it in state.zones if len(it) == 2)[0]
    assert (names(state, "deck"), state.is_public(bottom)) == (["3C", "4C"], True)


def test_the_first_to_get_rid_of_their_cards_wins():
    watch = "The first player to get rid of all their cards wins."
    hands = {f"p{seat}_hand": [f"{seat + 2}C"] for seat in range(4)}
    assert list(play(position(page(watch=watch), **hands), "play 2C").winners) == [0]


def test_it_passes_over_several_cards_to_the_one_before_them():
    action = "Choose a card in your hand. Put 2 cards from your hand on the pile. Put it on the deck."
    state = position(page(action=action), p0_hand=["AC", "2C", "3C", "4C"], deck=["KC"])
    play(state, "play AC", "choose 2C", "choose 3C", "choose 4C")
    assert names(state, "deck")[-1] == "2C"


def test_a_player_who_is_found_to_have_a_card_shows_their_own():
    rules = page().rules.replace("You become the knocker.", "If the next player has a king, they reveal it.")
    state = play(position(Definition(rules), p0_hand=["AC"], p1_hand=["KC"], p2_hand=["KD"]), "knock")
    play(state, *([] if state.over else ["choose KC"]))
    assert [state.name_of(card) for card in range(len(state.face)) if state.is_public(card)] == ["KC"]


def test_a_choice_is_looked_ahead_at_with_the_number_that_the_action_sets():
    action = "Set the count to its value. Put 2 cards from your hand whose total value is the count on the deck."
    assert offered(position(page(action=action), p0_hand=["5C", "2C", "3C"])) == ["knock", "play 5C"]


def test_a_card_can_be_described_by_what_its_value_is():
    action = "You must have a card in your hand whose value is the count."
    hands = [position(page(action=action), count=7, p0_hand=[it]) for it in ("7C", "8C")]
    assert [offered(it) for it in hands] == [["knock", "play 7C"], ["knock"]]


def test_the_most_scores_unless_there_is_a_tie():
    step = "The player with the most coins gains 1 life, unless there is a tie."
    assert [lives_after(it, step=step) for it in ([1, 2, 0, 0], [2, 2, 0, 0])] == [[5, 6, 5, 5], [5] * 4]


def test_a_player_draws_until_their_hand_is_full():
    given = {"p0_hand": ["AC"], "deck": ["2C", "3C", "4C", "5C"]}
    state = play(position(page("The knocker draws until they have 3 cards."), **given), "knock")
    assert names(state, "p0.hand") == ["AC", "2C", "3C"]


def test_what_narrows_an_action_is_sent_there():
    with pytest.raises(RulebookError, match="narrows an action"):
        game_of(page("Put a card from your hand on the pile. It must be a heart."))


def test_a_phase_that_is_ended_in_one_of_its_turns_lets_the_next_turn_begin():
    rules = PAGE.replace("2. Players take turns.", "2. Players take turns at bidding.\n2. Players take turns.")
    rules = rules.replace("## Actions", "## Bidding\n1. Take one action.\n## Actions")
    state = game_of(Definition(rules.format(step="Do nothing.", action="The bidding ends.", watch=WATCH))).start(1)
    first = state.turn
    play(state, offered(state)[-1])
    assert (state.over, state.to_act) == (False, ((first + 1) % 4,))


def test_a_phase_within_a_phase_keeps_who_you_are():
    phases = "## The show\n1. Gain 1 life.\n2. Do the tally.\n## The tally\n1. Gain 2 lives.\n## Actions"
    rules = page("The knocker does the show.").rules.replace("## Actions", phases)
    state = play(position(Definition(rules)), "knock")
    assert [fact(state, f"p{seat}.lives") for seat in range(4)] == [8, 5, 5, 5]


@pytest.mark.parametrize(
    ("step", "places"),
    [("Put the top card of the deck in the crib.", {"deck", "crib"}), ("Shuffle the crib.", {"crib"})],
)
def test_a_pile_stands_for_the_deck_unless_cards_go_from_the_deck_to_it(step, places):
    game = game_of(Definition(page(step).rules.replace("The deck is", "The crib is")))
    assert {zone.name for zone in game.zones} & {"deck", "crib"} == places


def test_the_log_names_the_pile_that_a_card_goes_under():
    events = []
    state = game_of(page(action="Put it on the bottom of the deck.")).start(1, events=events)
    play(state, offered(state)[-1])
    assert [it.template for it in events if it.kind == "bottom"] == ["{seat} put {card} on the bottom of the deck."]
