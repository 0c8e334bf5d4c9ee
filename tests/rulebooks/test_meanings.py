"""Sentences that are easy to misread, each played from a position."""

from cardwright.rulebooks.definition import Definition
from tests.rulebooks.tables import fact, game_of, names, offered, play, position

TEXTS = {
    "Ebb": "Gain 1 coin and lower the river by 2.",
    "Broom": "Put all cards in your stall, your hand, and your vault in the heap.",
    "Trader": "Swap stalls with another player.",
    "Mover": "Each player passes a card from their stall to the next player.",
    "Fork": "Choose one: if you have 2 or more coins, gain 5 coins; or until your next turn, you can't be chosen.",
    "Lookout": "If a player's vault is empty, raise the river by 1.",
    "Loner": "If only one player has a Pebble in their stall, raise the river by 1.",
    "Census": "Set each player's coins to the number of cards in their hand.",
    "Pebble": "",
}
MARKET = Definition(
    """# Sentences
## Pieces
- 2 to 3 players.
- The heap is a shared face-up pile.
- The river is a shared number that starts at 5.
- Each player has a hand, which only they see.
- Each player has a stall, a face-up row.
- Each player has a vault, a face-down pile.
- Each player has coins, a number that starts at 0.
## Set-up
- Each player puts a copy of all cards in their hand.
## A turn
1. Take one action.
## Actions
- **Play:** Put a card from your hand on the heap, then do what it says.
## The end
- When all hands are empty, the game ends.
- The player with the most coins wins.
""",
    tuple({"name": name, "text": text} for name, text in TEXTS.items()),
)
TRICKS = Definition("""# Prizes
## Pieces
- 2 players.
- A standard pack.
- Aces are worth 11.
- All other cards are worth 0.
- The deck is a shared face-down pile.
- The trick is a shared face-up row.
- The discard is a shared face-up pile.
- Each player has a hand, which only they see.
- Each player has points, a number that starts at 0.
## A round
1. Deal 2 cards to each player.
2. Play 2 tricks.
## A trick
1. Each player takes a turn.
2. The winner of the trick scores the total value in the trick, and the other player draws a card.
3. Put the trick on the discard.
## A turn
1. Take one action.
## Actions
- **Play:** Put a card from your hand in the trick.
## The end
- After 1 round, the game ends.
- The player with the most points wins.
""")


def after(card, *moves, players=2, **given):
    hands = {"p0_hand": [card, "Pebble"], "p1_hand": ["Pebble"] * 3}
    return play(position(MARKET, players, **hands | given), f"play {card}", *moves)


def test_lower_after_and_is_a_verb():
    state = after("Ebb")
    assert (fact(state, "p0.coins"), fact(state, "river")) == (1, 3)


def test_a_list_of_three_places_means_all_of_them():
    state = after("Broom", p0_stall=["Ebb"], p0_vault=["Fork"], p1_stall=["Mover"])
    assert sorted(names(state, "heap")) == ["Broom", "Ebb", "Fork", "Pebble"]


def test_any_place_that_each_player_has_can_be_swapped():
    state = after("Trader", "choose p2", players=3, p0_stall=["Ebb"], p2_stall=["Fork", "Mover"])
    assert [names(state, f"p{seat}.stall") for seat in range(3)] == [["Fork", "Mover"], [], ["Ebb"]]


def test_a_card_that_is_passed_from_a_place_goes_to_the_same_place():
    state = after("Mover", "choose Ebb", "choose Fork", p0_stall=["Ebb"], p1_stall=["Fork", "Mover"])
    assert [names(state, f"p{seat}.stall") for seat in range(2)] == [["Fork"], ["Mover", "Ebb"]]


def test_an_option_may_have_a_condition_or_a_duration_of_its_own():
    assert [fact(after("Fork", "choose option 1", p0_coins=coins), "p0.coins") for coins in (1, 2)] == [1, 7]
    state = after("Fork", "choose option 2", p1_hand=["Trader"], p0_stall=["Ebb"])
    assert names(play(state, "play Trader"), "p0.stall") == ["Ebb"]


def test_a_players_place_in_a_condition_is_any_players():
    vaults = [{"p0_vault": ["Ebb"]}, {"p1_vault": ["Ebb"]}, {"p0_vault": ["Ebb"], "p1_vault": ["Ebb"]}]
    assert [fact(after("Lookout", **it), "river") for it in vaults] == [6, 6, 5]


def test_only_one_player_is_neither_none_nor_two():
    stalls = [{}, {"p1_stall": ["Pebble"]}, {"p0_stall": ["Pebble"], "p1_stall": ["Pebble"]}]
    assert [fact(after("Loner", **it), "river") for it in stalls] == [5, 6, 5]


def test_each_players_number_is_set_by_their_own_cards():
    state = after("Census")
    assert (fact(state, "p0.coins"), fact(state, "p1.coins")) == (1, 3)


def test_the_other_player_is_whoever_did_not_win_the_trick_and_other_cards_are_worth_what_is_said():
    for seed in range(8):
        state = game_of(TRICKS).start(seed)
        play(state, offered(state)[-1])
        play(state, offered(state)[-1])
        winner, aces = state.trick_winner, str(names(state, "discard")).count("A")
        assert [len(names(state, f"p{seat}.hand")) for seat in (winner, 1 - winner)] == [1, 2]
        assert (state.scores[winner], state.scores[1 - winner]) == (11 * aces, 0)
