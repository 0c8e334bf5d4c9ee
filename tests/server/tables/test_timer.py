import time
from types import SimpleNamespace

import pytest

from cardwright.server.tables import timer
from tests.server.guests import party, serving, whose_move


@pytest.fixture
def wait(monkeypatch):
    """Lets seconds pass for the timer alone."""
    now = [0.0]
    monkeypatch.setattr(timer, "time", SimpleNamespace(monotonic=lambda: now[0]))

    def wait(guest, seconds):
        now[0] += seconds
        guest.client.portal.call(guest.client.app.state.registry.tables[guest.table].changed)

    return wait


def left(guest):
    return {int(seat): ms // 1000 for seat, ms in guest.look()["timer"]["left_ms"].items()}


def test_it_is_off_unless_asked_for(client, dare):
    ana, _ = party(client, dare)
    assert "timer" not in ana.look()
    assert ana.ask("PUT", "/timer", paused=True).status_code == 409


def test_everyone_sees_each_seats_time_and_a_move_renews_only_the_movers(client, dare, wait):
    ana, bo = party(client, dare, timer=30)
    wait(ana, 20)
    ana.play("boast")
    assert left(ana) == left(bo) == left(ana.spectator) == {0: 30, 1: 10}


def test_a_bot_makes_one_move_when_time_runs_out_and_the_seat_stays_its_players(client):
    began = time.monotonic()
    late = whose_move(party(client, "mosh-pit", timer=1))
    seen = late.wait_for(lambda seen: seen["step"] > 1)
    assert time.monotonic() - began >= 1
    assert not seen["table"]["seats"][late.seat]["stand_in"]
    missed = late.wait_for(lambda seen: seen["timer"]["ran_out"])["timer"]["ran_out"][0]
    assert (missed["seat"], missed["after"] > 1) == (late.seat, True)
    assert "peek" in [event["kind"] for event in seen["events"]]


def test_the_bot_finishes_a_compound_move_and_no_more(client, wait):
    [ana] = party(client, "hearts", 4, bots=["easy"] * 3, timer=30)
    wait(ana, 30)
    seen = ana.wait_for(lambda seen: seen["moves"] and seen["moves"][0].startswith("play"))
    assert (len(seen["view"]["zones"]["p0.hand"]["cards"]), left(ana)) == (13, {0: 30})


def test_any_player_pauses_it_and_only_the_host_sets_it(client, dare, wait):
    ana, bo = party(client, dare, timer=30)
    wait(ana, 10)
    assert ana.spectator.ask("PUT", "/timer", paused=True).status_code == 401
    assert bo.ask("PUT", "/timer", paused=True).json()["timer"]["paused_by"] == 1
    wait(ana, 1000)
    ana.ask("PUT", "/timer", paused=False)
    wait(ana, 5)
    assert (left(ana), ana.look()["step"]) == ({0: 15, 1: 15}, 1)
    assert bo.ask("PUT", "/timer", seconds=1).status_code == 403
    assert "timer" not in ana.ask("PUT", "/timer", seconds=0).json()


def test_a_restart_does_not_run_it_down_and_it_waits_until_someone_is_back(tmp_path, dare, wait):
    with serving(tmp_path) as client:
        ana, bo = party(client, dare, timer=30)
        wait(ana, 29)
    with serving(tmp_path) as client:
        ana = ana.at(client)
        assert not ana.spectator.look()["timer"]["running"]
        wait(ana, 1000)
        assert (left(ana), ana.look()["timer"]["running"], ana.look()["step"]) == ({0: 30, 1: 30}, True, 1)
        ana.ask("PUT", "/timer", paused=True)
    with serving(tmp_path) as client:
        assert bo.at(client).look()["timer"]["paused_by"] == 0


def test_a_rematch_keeps_the_timer_but_not_the_pause(client, dare):
    ana, bo = party(client, dare, timer=30)
    ana.ask("PUT", "/timer", paused=True), bo.ask("POST", "/resign")
    assert left(ana) == {}
    ana.table = ana.ask("POST", "/rematch").json()["id"]
    assert (ana.look()["timer"]["seconds"], ana.look()["timer"]["paused_by"]) == (30, None)
