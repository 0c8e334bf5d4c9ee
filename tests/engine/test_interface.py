import copy
import json

import numpy as np
import pytest

import cardwright
from cardwright import CardwrightError, IllegalMove


@pytest.fixture
def pit():
    return cardwright.load("mosh-pit", players=3).start(seed=7)


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ({"name": "moshpit"}, "Did you mean mosh-pit?"),
        ({"name": "mosh-pit", "players": 9}, "2 to 6 players"),
        ({"name": "sonic-boom", "players": "two"}, "exactly 2 players"),
        ({"name": "mosh-pit", "options": {"mdoe": "match"}}, "Did you mean mode?"),
        ({"name": "mosh-pit", "options": {"mode": "league"}}, "single or match"),
        ({"name": "mosh-pit", "options": {"target": 0}}, "from 1 to 50"),
        ({"name": "mosh-pit", "options": {"target": True}}, "from 1 to 50"),
        ({"name": "sonic-boom", "options": {"passive_damage": 3}}, "true or false"),
        ({"name": "mosh-pit", "options": ["mode"]}, "mapping"),
        ({"name": "hearts", "cards": "mine.csv"}, "fixed cards"),
    ],
)
def test_a_bad_load_says_what_would_work(arguments, advice):
    with pytest.raises(CardwrightError) as error:
        cardwright.load(**arguments)
    assert advice in str(error.value)


def test_options_may_be_typed_as_text():
    options = cardwright.load("sonic-boom", options={"health": " 40", "passive_damage": "False"}).options
    assert (options["health"], options["passive_damage"]) == (40, False)


def test_decks_are_refused_where_nobody_brings_one():
    with pytest.raises(CardwrightError, match="no decks"):
        cardwright.load("mosh-pit").start(1, decks=["a", "b"])
    with pytest.raises(CardwrightError, match="2 decks"):
        cardwright.load("sonic-boom").start(1, decks=[None])


def test_numpy_integers_serve_as_seeds_seats_and_moves(pit):
    state = cardwright.load("mosh-pit", players=np.int8(3)).start(np.int64(7))
    seat = np.int32(state.to_act[0])
    state.apply(seat, np.array(state.legal(seat))[0])
    pit.apply(pit.to_act[0], pit.legal(pit.to_act[0])[0])
    assert json.dumps(state.determinize(seat, np.uint8(1)).view(seat)) == json.dumps(pit.view(int(seat)))


@pytest.mark.parametrize(
    ("text", "reason"),
    [("flip a1", "Peek before you flip. You can: peek a1, peek b1"), ("dance", "'dance' is not a move now.")],
)
def test_an_illegal_move_says_why_and_what_would_work(pit, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        pit.parse(pit.to_act[0], text)


def test_a_seat_out_of_turn_or_out_of_range_is_told_so(pit):
    seat = pit.to_act[0]
    with pytest.raises(IllegalMove, match=f"waiting for p{seat}"):
        pit.apply((seat + 1) % 3, pit.legal(seat)[0])
    with pytest.raises(IllegalMove, match="from 0 to 2"):
        pit.view(-1)
    with pytest.raises(IllegalMove, match="whole number"):
        pit.apply(seat, "peek a1")


def test_changing_the_list_of_legal_moves_makes_nothing_legal(pit):
    seat = pit.to_act[0]
    pit.legal(seat).append(0)
    cardwright.Window(pit, seat).moves.append(0)
    with pytest.raises(IllegalMove):
        pit.apply(seat, 0)


def test_a_deep_copy_is_a_clone_that_shares_the_game(pit):
    twin = copy.deepcopy(pit)
    assert (twin is pit, twin.game is pit.game, twin.view(0)) == (False, True, pit.view(0))


def test_games_without_a_seed_differ():
    hearts = cardwright.load("hearts")
    assert hearts.start().view(0) != hearts.start().view(0)


def test_the_engine_calls_a_plug_ins_own_version_of_a_method_that_the_manual_offers():
    """Compiled, a call to a `final` method would pass it by."""
    called = set()

    class Watched(cardwright.State):
        def ask(self, seat):
            called.add("ask")
            super().ask(seat)

        def reveal(self, card, audience=-1):
            called.add("reveal")
            super().reveal(card, audience)

        def tell(self, kind, *arguments, **named):
            called.add(kind)
            super().tell(kind, *arguments, **named)

    state = Watched(cardwright.load("hearts"), 0)
    state.move(state.add_card(0, 0), next(at for at, zone in enumerate(state.game.zones) if zone.seen_by == -1))
    state.begin_turn(0)
    state.finish([], "a test")
    assert called >= {"ask", "reveal", "over"}
