"""The rules that no scenario can show: the card set, the deal, and what is secret."""

import json
from collections import Counter
from itertools import combinations

import pytest

import cardwright
from cardwright.engine.face import Face
from cardwright.games.monster_mash.box import BOX
from cardwright.games.monster_mash.rules import DISCARD, FIRST_HAND, MASH, STACKS, WAIT
from cardwright.games.monster_mash.sheet import check_set

FACES = cardwright.load("monster-mash").faces


def tally(*columns, faces=FACES):
    return Counter(tuple(face.word(column) for column in columns) for face in faces)


def flipped(seed, players=2):
    state = cardwright.load("monster-mash", players).start(seed)
    state.apply(state.turn, state.legal(state.turn)[0])
    return state


def test_mm1_twelve_monsters_come_once_in_each_of_four_colours_and_multi():
    assert len(tally("monster")) == 12
    assert set(tally("colour")) == {("red",), ("blue",), ("green",), ("yellow",), ("multi",)}
    assert list(tally("monster", "colour").values()) == [1] * 60


def test_mm1_backgrounds_are_independent_of_colour_and_monster():
    assert list(tally("background").values()) == [15] * 4
    assert list(tally("colour", "background").values()) == [3] * 20
    plain = [face for face in FACES if face.word("colour") != "multi"]
    assert list(tally("monster", "background", faces=plain).values()) == [1] * 48


@pytest.mark.parametrize(("players", "held"), list(zip(range(2, 9), (28, 19, 14, 11, 9, 8, 7), strict=True)))
def test_mm2_hands_are_equal_and_unseen_and_the_excess_is_discarded(players, held):
    state = cardwright.load("monster-mash", players).start(1)
    assert [len(cards) for cards in state.zones] == [1, 1, 1, 57 - players * held, *[held] * players]
    assert not any(
        state.knows(seat, card) for seat in range(players) for zone in state.zones[DISCARD:] for card in zone
    )


def test_mm2_the_first_three_cards_never_match_or_show_two_multis():
    game = cardwright.load("monster-mash")
    for seed in range(400):
        state = game.start(seed)
        tops = [state.printed(state.top(stack)) for stack in range(STACKS)]
        colours = [face.word("colour") for face in tops if face.word("colour") != "multi"]
        assert len(set(colours)) > 1
        assert len(tally("monster", faces=tops)) > 1
        assert len(tally("background", faces=tops)) > 1


def test_mm2_the_first_player_is_chosen_or_random():
    def firsts(options):
        return {cardwright.load("monster-mash", 3, options).start(seed).turn for seed in range(20)}

    assert firsts({"first": 2}) == {2}
    assert firsts({}) == {0, 1, 2}
    with pytest.raises(cardwright.CardwrightError, match="from 0 to 2"):
        firsts({"first": 3})


def test_mm5_every_seat_races_in_a_seeded_random_order():
    windows = [state for seed in range(60) if (state := flipped(seed, 3)).racing()]
    assert len({state.to_act for state in windows}) == 6
    assert all(state.legal(seat) == [MASH, WAIT] for state in windows for seat in range(3))
    assert flipped(5, 8).to_act == flipped(5, 8).to_act


def test_mm5_a_view_says_the_same_of_windows_with_and_without_a_match():
    windows = [state for seed in range(80) if (state := flipped(seed)).racing()]
    assert {bool(state.match()) for state in windows} == {True, False}
    assert len({json.dumps([state.view(0)["prompt"], state.view(0)["facts"]]) for state in windows}) == 1


def test_mm6_matches_are_what_the_words_on_the_cards_say():
    looks = cardwright.load("monster-mash").looks
    for three in combinations(range(0, 60, 2), 3):
        monsters, colours, backgrounds = (
            {FACES[face].word(column) for face in three} for column in ("monster", "colour", "background")
        )
        assert bool(looks.match(*three)) == (
            len(monsters) == 1 or len(backgrounds) == 1 or len(colours - {"multi"}) < 2
        )


def test_mm10_picked_up_cards_stay_known_but_lie_face_down():
    state = next(state for seed in range(9) if (state := flipped(seed)).racing() and not state.match())
    state.apply(0, MASH)
    picked_up = state.zones[FIRST_HAND][:4]
    world = state.determinize(1, 7)
    assert [world.face[card] for card in picked_up] == [state.face[card] for card in picked_up]
    assert "face" not in json.dumps(state.view(0))


def plain_set(count, background):
    return [Face({"name": n, "monster": n, "colour": n, "background": background or n}) for n in map(str, range(count))]


def test_a_set_that_is_too_small_or_always_matches_is_refused():
    assert list(check_set(plain_set(11, ""))) == []
    assert "at least 11" in next(check_set(plain_set(10, "")))
    assert "no game can start" in next(check_set(plain_set(20, "cave")))
    with pytest.raises(cardwright.CardwrightError, match="don't match"):
        BOX.build(plain_set(20, "cave")).start(1)
