"""SB18 and SB19: sealed play from Python, in the lab and in saved games."""

from collections import Counter

import pytest

from cardwright import Bot, CardwrightError, load, make_bot
from cardwright.catalogue.bots import sealed_deck, sealed_pool
from cardwright.catalogue.games import open_box, starter_set
from cardwright.lab.plan import Plan, experiment
from cardwright.records.recorder import record
from cardwright.records.verify import verify

GAME = load("sonic-boom", options={"mode": "sealed"})


def brought(state, seat):
    return [state.name_of(card) for card in state.brought(seat)]


@pytest.mark.parametrize("packs", [2, 3, 6])
def test_each_seat_opens_packs_of_its_own_and_is_dealt_from_them(packs):
    game = load("sonic-boom", options={"mode": "sealed", "packs": packs})
    for seed in range(10):
        assert [len(set(pack)) for pack in game.packs(seed, 0)] == [18] * packs
        assert game.packs(seed, 0) == game.packs(seed, 0) != game.packs(seed, 1)
        for seat in range(2):
            deck = brought(game.start(seed), seat)
            assert Counter(deck) <= Counter(sealed_pool(game, seed, seat))
            assert len(game.read_deck(deck)) == 30


def test_a_deck_from_other_packs_is_refused():
    theirs = sealed_deck(GAME, 1, 1)
    assert sorted(brought(GAME.start(1, [None, theirs]), 1)) == sorted(theirs)
    with pytest.raises(CardwrightError, match=r"(?s)Seat 0's deck must come from its own packs.*isn't one of your"):
        GAME.start(1, [theirs, None])


def test_a_planet_goes_in_only_as_often_as_it_was_opened():
    seed = next(n for n in range(99) if sealed_pool(GAME, n, 0).count("Dark Moon") == 1)
    others = [
        name for name in sealed_pool(GAME, seed, 0) if GAME.faces[GAME.pool.look_up(name)].word("type") != "planet"
    ]
    deck = GAME.names_of(GAME.first_deck(GAME.faces_named(["Dark Moon", "Dark Moon", *others])))
    with pytest.raises(CardwrightError, match="Dark Moon is in the deck 2 times, and you have 1"):
        GAME.start(seed, [deck, None])


def test_a_bot_keeps_the_strong_cards_and_leaves_the_weak():
    deck = make_bot("normal", GAME).build_deck([face.name for face in GAME.faces])
    assert {"Star Emperor", "Bog Troll", "Cinder Dragon"} <= set(deck)
    assert not {"Bone Skeleton", "Backfire", "Stampede", "Second Wind"} & set(deck)


def test_every_bot_but_random_builds_as_normal_does_unless_it_has_its_own_way():
    bots = [*(make_bot(level, GAME) for level in ("easy", "normal", "hard")), Bot(GAME, 0)]
    assert [sealed_deck(GAME, 4, 0, bot) for bot in bots] == [sealed_deck(GAME, 4, 0)] * 4
    assert sealed_deck(GAME, 4, 0, make_bot("random", GAME)) != sealed_deck(GAME, 4, 0)


def test_a_simulated_game_is_played_with_built_decks_and_can_be_saved():
    moves = []
    played = Plan(GAME).play(0, moves)
    assert played.deal.decks == [sealed_deck(GAME, played.seed, seat) for seat in range(2)]
    assert verify(record(GAME, played.seed, moves, played.deal.decks)) == ""


def test_a_balance_run_deals_from_packs_too():
    plan = experiment(GAME)
    assert all(plan.play(number).deal.state.over for number in range(6))


def test_what_sealed_play_cannot_do_is_refused_in_words():
    with pytest.raises(CardwrightError, match="give no decks"):
        Plan(GAME, decks=["Wild Pack", None])
    with pytest.raises(CardwrightError, match="only in sealed play"):
        load("sonic-boom").packs(0, 0)
    with pytest.raises(CardwrightError, match="no seat 2"):
        GAME.packs(0, 2)
    with pytest.raises(CardwrightError, match="No legal deck"):
        make_bot("normal", GAME).build_deck(["Minotaur"])
    with pytest.raises(CardwrightError, match="can't be made from 3 packs"):
        open_box("sonic-boom").build(starter_set("sonic-boom")[:100], options={"mode": "sealed"})
