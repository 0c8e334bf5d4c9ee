import re

import pytest

from cardwright import IllegalMove
from tests.games.monster_fighters.realm import play, position


def test_a_purchase_shows_its_running_worth_with_colours():
    state = play(position({"p0": {"field": ["Red", "Dot"]}, "board": ["Dual"]}), "buy Dual", "spend Red")
    assert state.view(0)["prompt"] == "Spend cards to buy Dual: 3 of 4."


def test_a_monster_that_was_looked_at_is_known_to_that_seat_alone():
    state = position({"p0": {"field": ["Sapphire"], "token": True}, "track": ["Troll"]})
    play(state, "token", "activate Sapphire", "choose 1")
    assert [foe["power"] for foe in state.view(0)["facts"]["quotes"]["foes"]] == [10]
    assert "Troll" not in str([state.view(1), state.view(None), [event.view(1) for event in state.events]])


def test_coop_shows_the_boss_as_each_seat_would_meet_it():
    given = {"p1": {"tucked": ["Troll"]}, "defeated": ["Troll"], "board": ["Dot", {"card": "", "covered": True}]}
    facts = position(given, mode="coop").view(None)["facts"]
    assert (facts["boss_power"], facts["p0.boss_power"], facts["p1.boss_power"]) == (40, 40, 50)
    assert (facts["covered"], facts["spots"]) == ([2], 2)


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ([], "buy Big", "It costs 9, and your field comes to 2 towards it."),
        ([], "buy Red", "An Amethyst covers that spot for good."),
        ([], "buy Dual", "Dual is not for sale."),
        ([], "draw", "Your deck is empty."),
        ([], "end", "You must take your action first."),
        ([], "activate Lance Rider", "A Vanguard acts when you spend it"),
        (["battle"], "spend Amethyst", "An Amethyst can't be spent."),
        (["battle", "spend Lance Rider"], "spend Lance Rider", "You have already chosen it."),
        (["battle", "fight 1"], "battle", "You have used your action."),
        (["token"], "token", "Your token flips only once a game."),
    ],
)
def test_a_refusal_says_why(before, move, reason):
    board = ["Big", {"card": "Red", "covered": True}]
    given = {"p0": {"field": ["Lance Rider", "Amethyst"]}, "board": board, "track": ["Troll"]}
    state = position(given, "Lance Rider,vanguard,basic,,1,2,,")
    with pytest.raises(IllegalMove, match=re.escape(reason)):
        play(state, *before, move)


def test_a_needless_copy_number_is_not_blamed_on_the_price():
    state = position({"p0": {"field": ["Big"]}, "board": ["Red", "Red"]})
    with pytest.raises(IllegalMove, match="leave out the number"):
        play(state, "buy Red#2")
