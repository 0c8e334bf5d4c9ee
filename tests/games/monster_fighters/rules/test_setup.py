from collections import Counter

import pytest

import cardwright
from cardwright import CardwrightError
from cardwright.catalogue.games import starter_set
from cardwright.games.monster_fighters.box import BOX
from tests.games.monster_fighters.realm import moves_in, names, play

FACES = starter_set("monster-fighters")


def drafted(players=2, seed=1, **options):
    state = cardwright.load("monster-fighters", players, options).start(seed, events=[])
    for _ in range(2 * players):
        play(state, moves_in(state)[0])
    return state


def cast(state, seat):
    return [names(state, f"p{seat}.hero")[0], state.view(None)["facts"][f"p{seat}.included"]]


def copies(pile, characters):
    wanted = [face for face in FACES if face.word("pile") == pile and face.word("character") in ("", *characters)]
    return Counter({face.name: face.number("count") for face in wanted if face.word("type") != "hero"})


def test_mf1_each_player_plays_one_of_three_secret_characters_and_includes_another():
    state = cardwright.load("monster-fighters", 4).start(3)
    dealt = [names(state, f"p{seat}.dealt") for seat in range(4)]
    assert len({name for hand in dealt for name in hand}) == 12
    assert not any("name" in card for card in state.view(1)["zones"]["p0.dealt"]["cards"])
    played, included, third = dealt[0]
    assert moves_in(state) == [f"character {name}" for name in dealt[0]]
    assert moves_in(play(state, f"character {played}")) == [f"include {included}", f"include {third}"]
    assert cast(play(state, f"include {included}"), 0) == [played, included]
    assert names(state, "characters") == [third]


def test_mf2_both_characters_bring_their_cards():
    state = drafted()
    everyone = cast(state, 0) + cast(state, 1)
    for seat in range(2):
        own = names(state, f"p{seat}.deck") + names(state, f"p{seat}.field")
        assert Counter(own) == copies("starter", cast(state, seat))
    board, conflux = names(state, "board"), Counter({"Conflux": copies("basic", ())["Conflux"]})
    assert Counter(names(state, "basic") + board[:4]) == copies("basic", everyone)
    assert Counter(names(state, "unique") + board[4:]) == copies("unique", everyone) + Counter(everyone[1::2]) + conflux


def test_mf3_the_board_is_dealt_without_events_and_the_track_face_down():
    for seed in range(20):
        state = drafted(1, seed, mode="coop", difficulty=5)
        board = [state.game.faces[card["face"]] for card in state.view(0)["zones"]["board"]["cards"]]
        assert [face.word("pile") == "unique" for face in board] == [False] * 4 + [True] * 2
        assert "event" not in [face.word("type") for face in board]
        assert ["name" in card for card in state.view(0)["zones"]["track"]["cards"]] == [False] * 3


def test_mf3_options_set_the_size_of_the_board_and_the_track():
    state = drafted(quests=8, track=5)
    assert (len(names(state, "board")), len(names(state, "track"))) == (8, 5)


def test_mf4_later_seats_draw_more_and_keep_three_with_no_effects():
    state = drafted(4)
    assert [len(names(state, f"p{seat}.field")) for seat in range(4)] == [3, 4, 5, 6]
    decks = [len(names(state, f"p{seat}.deck")) for seat in range(4)]
    for seat in (1, 2, 3):
        kept = names(state, f"p{seat}.field")[-3:]
        assert state.to_act == (seat,)
        assert sorted(names(play(state, *(f"keep {name}" for name in kept)), f"p{seat}.field")) == sorted(kept)
        assert len(names(state, f"p{seat}.deck")) == decks[seat] + seat
    assert (state.to_act, state.turns) == ((0,), 1)
    assert "effect" not in [event.kind for event in state.events]


@pytest.mark.parametrize("difficulty", [0, 3])
def test_mf21_coop_swaps_conflux_for_agents_and_adds_scholars_to_each_deck(difficulty):
    state = drafted(mode="coop", difficulty=difficulty)
    for deck in (Counter(names(state, "basic")), Counter(names(state, "unique"))):
        assert (deck["Conflux"], deck["Amethyst Scholar"]) == (0, difficulty)
        assert deck["Agent of the 5th"] == copies("basic", ())["Conflux"]
    assert "Temple Healer" in names(state, "basic") + names(state, "board")
    assert names(state, "boss") == ["The 5th God"]


def test_mf21_versus_has_no_coop_cards():
    state = drafted()
    assert "coop" not in {state.printed(card).word("pile") for card in range(len(state.face))}


def test_playing_alone_needs_coop():
    with pytest.raises(CardwrightError, match="set the option mode to coop"):
        cardwright.load("monster-fighters", 1)


def test_a_set_with_too_few_characters_says_how_many_it_needs():
    with pytest.raises(CardwrightError, match=r"4 players need 12\. This set has 11"):
        BOX.build([face for face in FACES if face.word("character") != "Nyx"], 4).start(0)
