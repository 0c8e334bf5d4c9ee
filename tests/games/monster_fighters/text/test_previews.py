import pytest

from tests.games.monster_fighters.realm import play, position

ROWS = """\
Imp,monster,monster,,,,3,Red cards have no worth in this battle. Defeat: Discard a card.
Slime,monster,monster,,,,3,Only your 2 best cards count in this battle.
Hoarder,monster,monster,,,,3,This monster has +1 power for each card in your discard.
"""


def offer(state, move):
    return state.game.narrator.offer(state, 0, state.parse(0, move))


def revealed(name):
    return {"card": name, "revealed": True}


def test_a_fight_is_previewed_only_as_far_as_the_seat_knows():
    given = {"p0": {"field": ["Red", "Big"]}, "track": [revealed("Imp"), "Troll"], "monsters": ["Slime"]}
    state = play(position(given, ROWS), "battle", "spend Red")
    assert offer(state, "fight 1").outcome == "You lose to Imp, 0 against 8. You discard your Big."
    assert offer(state, "fight 1").warning == "You will lose this battle."
    assert offer(state, "fight 2").outcome == "Your 2 against a hidden monster of 3 to 10. Its text could change this."
    won = offer(play(state, "spend Big"), "fight 1")
    assert (won.outcome, won.warning) == ("You beat Imp, 10 against 8. You tuck Imp and reach level 1.", "")


def test_the_fight_that_wins_the_game_says_so():
    state = position({"p0": {"field": ["Big"]}, "track": [revealed("Imp")]}, ROWS, monsters_to_win=1)
    assert offer(play(state, "battle", "spend Big"), "fight 1").outcome.endswith("You win the game.")


def test_a_blind_fight_with_too_little_is_warned_of():
    state = play(position({"p0": {"field": ["Dot"]}, "track": ["Troll"]}), "battle")
    assert offer(state, "fight 1").warning == "With no cards you will lose this battle."
    assert offer(play(state, "spend Dot"), "fight 1").warning.startswith("Your 1 is less than any hidden monster")


@pytest.mark.parametrize(("monster", "worth", "power"), [("Slime", 12, 8), ("Hoarder", 13, 11)])
def test_the_sum_of_a_battle_under_way_is_the_one_that_the_rules_will_compare(monster, worth, power):
    state = position({"p0": {"field": ["Dot", "Red", "Big"]}, "track": [revealed(monster)]}, ROWS)
    [foe] = play(state, "battle", "spend Dot", "spend Red", "spend Big").view(0)["facts"]["quotes"]["foes"]
    assert (foe["worth"], foe["power"]) == (worth, power)
    assert f"p0 beat {monster}, {worth} against {power}." in [event.text(0) for event in play(state, "fight 1").events]


@pytest.mark.parametrize(
    ("mine", "before", "card", "is_wasted"),
    [
        ({"field": ["Ruby"]}, [], "Ruby", True),
        ({"field": ["Ruby"], "deck": ["Dot"]}, [], "Ruby", False),
        ({"field": ["War Drum"], "deck": ["Dot"], "token": False}, [], "War Drum", False),
        ({"field": ["War Drum"], "deck": ["Dot"], "token": False}, ["draw"], "War Drum", True),
        ({"field": ["War Drum"], "deck": ["Dot"], "token": True}, ["draw"], "War Drum", False),
    ],
)
def test_an_activation_that_comes_to_nothing_is_warned_of(mine, before, card, is_wasted):
    state = play(position({"p0": mine, "track": ["Troll"]}), *before)
    assert offer(state, f"activate {card}").warning == (f"{card} would do nothing now." if is_wasted else "")


def test_tucking_and_piling_say_what_the_boss_becomes():
    state = position({"p0": {"field": ["Big"]}, "track": ["Troll"]}, mode="coop")
    play(state, "battle", "spend Big", "fight 1")
    assert offer(state, "pile").outcome == "The boss's power against you goes from 50 to 40."
    assert offer(state, "tuck").outcome.endswith("goes from 50 to 60.")


@pytest.mark.parametrize(
    ("hero", "buying", "battle"), [("Brakka", [3, 1, 1], [3, 1, 1]), ("Mab", [2, 1, 1], [3, 2, 2])]
)
def test_everyone_sees_cards_whose_worths_add_up_to_their_field(hero, buying, battle):
    view = position({"p0": {"hero": hero, "field": ["Red", "Dot", "Dot"]}}).view(None)
    for key, worths in (("buying_worth", buying), ("worth", battle)):
        assert [card[key] for card in view["zones"]["p0.field"]["cards"]] == worths
        assert view["facts"][f"p0.{key}"] == sum(worths)


def test_prices_and_powers_are_each_seats_own_at_every_step():
    given = {"p0": {"field": ["Boon"]}, "p1": {"hero": "Odile", "tucked": ["Troll"]}}
    state = position(
        {**given, "board": ["Big"], "track": [revealed("Troll")]}, "Boon,mystic,basic,,1,1,,Pay 4 less this turn."
    )
    play(state, "activate Boon")
    quotes = [state.view(viewer)["facts"]["quotes"] for viewer in (0, 1, None)]
    assert [(each["quests"][0]["cost"], each["foes"][0]["power"]) for each in quotes] == [(5, 15), (6, 25), (5, 15)]
