import pytest

from tests.server.guests import party


@pytest.fixture
def ana(client):
    [ana] = party(client, "monster-fighters", players=1, options={"mode": "coop"})
    while "battle" not in ana.look()["moves"]:
        ana.play()
    return ana


def test_a_preview_shows_what_making_its_moves_shows_and_makes_none(ana):
    before = ana.look()
    cards = before["view"]["facts"]["quotes"]["cards"]
    foreseen = ana.ask("POST", "/preview", step=before["step"], moves=["battle", *reversed(cards)]).json()
    assert ana.look() == before
    assert len(foreseen["moves"]) == 1 + len(cards) > 1
    for move in foreseen["moves"]:
        made = ana.play(move)
    assert (foreseen["view"], foreseen["offers"]) == (made["view"], made["offers"])


@pytest.mark.parametrize(
    ("moves", "status", "reason"),
    [
        (["battle", "fight 1"], 409, "would show a card"),
        (["draw"], 409, "would show a card"),
        (["end"], 422, "take your action first"),
        (["battle", -1], 422, "No move is made by tapping"),
        (["battle", 10**9], 422, "No move is made by tapping"),
        (["battle"] * 101, 422, "100"),
    ],
)
def test_a_preview_that_would_tell_a_secret_or_makes_no_sense_is_refused(ana, moves, status, reason):
    answer = ana.ask("POST", "/preview", step=ana.look()["step"], moves=moves)
    assert (answer.status_code, reason in answer.text) == (status, True)
    assert ana.look()["table"]["status"] == "playing"


def test_a_preview_needs_the_seat_and_its_present_step(ana):
    step = ana.look()["step"]
    assert ana.spectator.ask("POST", "/preview", step=step, moves=["battle"]).status_code == 401
    assert ana.ask("POST", "/preview", step=step - 1, moves=["battle"]).status_code == 409
