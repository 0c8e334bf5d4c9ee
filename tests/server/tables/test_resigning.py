import pytest

from cardwright.server.tables.verdicts import winners_without
from tests.server.guests import party, serving


def test_resigning_a_duel_gives_it_to_the_rival(client, dare):
    ana, bo = party(client, dare)
    ana.ask("POST", "/resign")
    seen = bo.look()
    assert (seen["over"], seen["moves"], seen["view"]["winners"], seen["view"]["ending"]) == (True, [], [1], "resigned")
    assert bo.send(seen["step"], "pass").status_code == 409
    assert bo.ask("POST", "/resign").status_code == 409
    assert bo.ask("GET", "/replay").json()["frames"][-1]["view"]["winners"] == [1]


def test_with_more_rivals_a_bot_plays_out_the_resigned_seat(client):
    ana, bo, cy = party(client, players=3, options={"mode": "match"})
    ana.ask("POST", "/resign")
    assert ana.send(ana.look()["step"], "peek a1").status_code == 409
    while not any(event["seat"] == 0 and event["kind"] == "flip" for event in bo.look()["events"]):
        for guest in (bo, cy):
            if guest.look()["moves"]:
                guest.play()
    assert bo.ask("POST", "/resign").json()["view"]["winners"] == [2]


def test_a_team_plays_on_until_its_last_person_resigns_and_then_has_lost(client, dare):
    ana, bo = party(client, dare, options={"coop": True})
    assert not ana.ask("POST", "/resign").json()["over"]
    view = bo.ask("POST", "/resign").json()["view"]
    assert (view["over"], view["winners"]) == (True, [])


@pytest.mark.parametrize(("bots", "winners"), [(1, [1]), (3, [])])
def test_when_the_only_person_resigns_only_a_lone_bot_has_won(client, bots, winners):
    [ana] = party(client, players=bots + 1, bots=["random"] * bots)
    view = ana.ask("POST", "/resign").json()["view"]
    assert (view["over"], view["winners"], view["resigned"]) == (True, winners, [0])


def test_a_resigned_seat_that_comes_first_has_not_won_at_the_table_or_in_the_replay(tmp_path, dare, monkeypatch):
    monkeypatch.setattr("cardwright.server.tables.autoplay.Autoplay.choose", always_pass)
    with serving(tmp_path) as client:
        ana, bo, cy = party(client, dare, 3)
        for guest in (ana, ana, cy):
            guest.play("boast")
        ana.ask("POST", "/resign")
        for guest in (bo, cy) * 3:
            guest.wait_for(lambda seen: seen["moves"])
            guest.play("pass")
        view = ana.wait_for(lambda seen: seen["over"])["view"]
        assert (view["scores"], view["winners"], view["resigned"]) == ([2, 0, 1], [2], [0])
    with serving(tmp_path) as client:
        assert ana.at(client).look()["view"] == view
        assert ana.at(client).ask("GET", "/replay").json()["frames"][-1]["view"]["winners"] == [2]


async def always_pass(autoplay, state, seat):
    return state.parse(seat, "pass")


@pytest.mark.parametrize(
    ("winners", "scores", "instead"),
    [
        ([0, 1], [5, 5, 1], [1]),
        ([0], [0, 9, 4, 13], [2]),
        ([0], [7, 3, 3, 1], [1, 2]),
        ([0], [0, 26, 26, 26], []),
        ([], [3, 2, 1], []),
    ],
)
def test_the_best_of_the_rest_win_in_a_resigned_seats_place(winners, scores, instead):
    assert winners_without([0], winners, scores) == instead
