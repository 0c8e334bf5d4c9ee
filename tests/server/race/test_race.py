"""The referee at a live table. Its clock is the test's, so only the timers that close windows take real time."""

from contextlib import ExitStack

import pytest

from cardwright.server.race import windows as race
from tests.server.guests import eventually, party, serving, update_where


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(race, "now_ms", clock := Clock())
    monkeypatch.setattr(race, "AWAY_SECONDS", 0.02)
    return clock


@pytest.fixture
def client(tmp_path, clock):
    with serving(tmp_path) as client:
        yield client


def seated(client, players=2, **more):
    return party(client, "monster-mash", players, **more)


def open_window(guests):
    """Flip until a window opens, and give its number."""

    def flip():
        for guest in guests:
            if (seen := guest.look())["race"]["window"]:
                return seen["race"]["window"]
            if seen["moves"]:
                guest.play()
        return None

    return eventually(flip)


def mash(guest, reaction_ms, step=None):
    return guest.ask("POST", "/moves", step=step or guest.look()["step"], move="mash", reaction_ms=reaction_ms)


def mashers(guest):
    return [event["seat"] for event in guest.look()["events"] if event["kind"] in ("mash", "mistake")]


def message_of(socket, kind):
    while (message := socket.receive_json())["type"] != kind:
        pass
    return message


def flush(socket):
    socket.send_json({"type": "beat"})
    message_of(socket, "beat")


def test_the_quicker_mash_wins_though_it_arrives_second_and_all_are_told_the_margin(client, clock):
    ana, bo = guests = seated(client)
    window = open_window(guests)
    clock.now += 500
    assert mash(ana, 480).json()["moves"] == []
    assert mashers(ana) == []
    mash(bo, 450)
    assert mashers(ana) == [1]
    assert ana.spectator.look()["race"]["result"] == {
        "window": window,
        "mashes": [
            {"seat": 1, "reaction_ms": 450, "head_start_ms": 0},
            {"seat": 0, "reaction_ms": 480, "head_start_ms": 0},
        ],
    }


def test_nobody_else_can_tell_that_the_referee_holds_a_mash(client, clock):
    ana, bo = guests = seated(client)
    open_window(guests)
    before = bo.look(), bo.spectator.look()
    clock.now += 500
    mash(ana, 2000)
    assert (bo.look(), bo.spectator.look()) == before


def test_a_lone_mash_wins_once_nobody_could_beat_it(client, clock):
    ana, _ = guests = seated(client)
    open_window(guests)
    clock.now += 500
    mash(ana, 480)
    assert eventually(lambda: mashers(ana)) == [0]


def test_a_mash_can_be_repeated_but_not_changed_and_a_close_second_costs_nothing(client, clock):
    ana, bo = guests = seated(client)
    open_window(guests)
    step, held = ana.look()["step"], ana.look()["view"]["scores"][0]
    clock.now += 500
    assert [mash(ana, 2000, step).status_code, mash(ana, 400, step).status_code] == [200, 200]
    assert ana.send(step, "wait").status_code == 409
    mash(bo, 450)
    assert mash(ana, 2000, step).status_code == 200
    assert mashers(ana) == [1]
    assert ana.look()["view"]["scores"][0] == held


def test_a_mash_for_one_window_is_never_judged_on_the_next(client, clock):
    ana, bo = guests = seated(client)
    window, step = open_window(guests), ana.look()["step"]
    ana.play("wait")
    bo.play("wait")
    assert open_window(guests) > window
    clock.now += 500
    assert mash(ana, 450, step).status_code == 409
    with ana.socket() as socket:
        socket.send_json({"type": "claim", "window": window, "move": "mash", "reaction_ms": 450})
        flush(socket)
        assert ana.look()["moves"] == ["mash", "wait"]
    assert mashers(ana) == []


def test_a_mash_that_is_too_early_sits_the_window_out_at_no_cost(client, clock):
    ana, bo = guests = seated(client)
    open_window(guests)
    clock.now += 30
    seen = mash(ana, 400).json()
    assert (seen["race"]["call"], seen["moves"], seen["view"]["to_act"]) == ("too-early", [], [1])
    bo.play("wait")
    assert mashers(ana) == []


def test_a_window_refuses_flips_and_closes_by_itself(client, clock):
    ana, bo = guests = seated(client)
    open_window(guests)
    assert bo.send(bo.look()["step"], "flip 1").status_code == 422
    clock.now += 2600
    ana.play("wait")
    assert ana.wait_for(lambda seen: not seen["race"]["window"])["view"]["facts"]["phase"] == "flip"


def test_a_measured_round_trip_is_made_up_for_and_a_lie_gains_only_the_allowance(client, clock):
    ana, bo = guests = seated(client)
    with ana.socket() as socket:
        socket.send_json({"type": "measure"})
        ping = message_of(socket, "ping")
        clock.now += 300
        socket.send_json({"type": "pong", "n": ping["n"]})
        flush(socket)
        window = open_window(guests)
        clock.now += 700
        mash(bo, 150)
        socket.send_json({"type": "claim", "window": window, "move": "mash", "reaction_ms": 400})
        result = update_where(socket, lambda seen: seen["race"]["result"])["race"]["result"]
    assert [(each["seat"], each["reaction_ms"]) for each in result["mashes"]] == [(0, 400), (1, 560)]


def test_a_mash_after_the_verdict_only_shows_the_margin(client, clock):
    ana, bo = guests = seated(client)
    with bo.socket() as socket:
        window = open_window(guests)
        clock.now += 700
        mash(ana, 560)
        assert mashers(ana) == [0]
        socket.send_json({"type": "claim", "window": window, "move": "mash", "reaction_ms": 690})
        flush(socket)
        assert [each["reaction_ms"] for each in ana.look()["race"]["result"]["mashes"]] == [560, 690]
        assert mashers(ana) == [0]


def test_messages_that_make_no_sense_are_ignored(client):
    ana, _ = guests = seated(client)
    window = open_window(guests)
    claim = {"type": "claim", "window": window, "move": "mash", "reaction_ms": 400}
    with ana.socket() as socket, ana.spectator.socket() as watching:
        for message in (
            {"type": "pong"},
            {"type": "pong", "n": []},
            claim | {"reaction_ms": "1"},
            claim | {"move": "x"},
        ):
            socket.send_json(message)
        watching.send_json(claim)
        flush(socket)
        flush(watching)
        assert ana.look()["moves"] == ["mash", "wait"]


def test_a_head_start_is_shown_to_all_and_counts_and_outlives_a_restart(tmp_path, clock):
    with serving(tmp_path) as client:
        ana, bo = guests = seated(client)
        assert ana.ask("PUT", "/race", head_starts=[0, 600]).status_code == 200
        open_window(guests)
    with serving(tmp_path) as client:
        ana, bo = ana.at(client), bo.at(client)
        assert ana.spectator.look()["race"]["head_starts"] == [0, 600]
        assert ana.look()["race"]["window"]
        clock.now += 400
        mash(ana, 400)
        clock.now += 500
        mash(bo, 900)
        assert mashers(ana) == [1]


def test_saving_one_setting_keeps_the_others(client):
    ana, bo = seated(client)
    ana.ask("PUT", "/race", head_starts=[500, None])
    bo.ask("PUT", "/race", window_ms=4000)
    race = bo.ask("PUT", "/race", head_starts=[None, 200]).json()["race"]
    assert (race["head_starts"], race["window_ms"]) == ([500, 200], 4000)


def pause(socket, on):
    socket.send_json({"type": "pause", "on": on})
    flush(socket)


def test_a_lone_player_pauses_the_race_and_the_window_then_starts_again(client, clock):
    [ana] = seated(client, bots=["hard"], options={"first": 0})
    with ana.socket() as socket:
        window = open_window([ana])
        pause(socket, True)
        clock.now += 60_000
        assert ana.look()["race"]["window"] is None
        assert ana.look()["moves"] == ["mash", "wait"]
        pause(socket, False)
        assert ana.look()["race"]["window"] == window
        clock.now += 200
        mash(ana, 200)
        assert eventually(lambda: mashers(ana)) == [0]


def test_a_pause_needs_everyone_and_ends_when_one_of_them_leaves(client):
    ana, bo = guests = seated(client)
    with ana.socket() as first, bo.socket() as second:
        window = open_window(guests)
        pause(first, True)
        assert bo.look()["race"]["window"] == window
        pause(second, True)
        assert bo.look()["race"]["window"] is None
    with ana.socket() as again:
        flush(again)
        assert eventually(lambda: ana.look()["race"]["window"]) == window


@pytest.mark.parametrize("body", [{"head_starts": [0]}, {"head_starts": [0, -1]}, {"window_ms": 5}, {"pace": 1}])
def test_bad_settings_are_refused(client, body):
    ana, _ = seated(client)
    assert ana.ask("PUT", "/race", **body).status_code == 422


def test_only_a_player_in_a_racing_game_sets_head_starts(client):
    assert seated(client)[0].spectator.ask("PUT", "/race", window_ms=4000).status_code == 401
    ana, _ = party(client, "mosh-pit")
    assert ana.ask("PUT", "/race", window_ms=4000).status_code == 409
    assert "race" not in ana.look()


@pytest.mark.parametrize("how", ["closes", "goes silent"])
def test_a_player_who_drops_out_holds_nobody_up(client, clock, how):
    ana, bo = seated(client, options={"first": 1})
    with ExitStack() as link:
        socket = link.enter_context(bo.socket())
        socket.send_json({"type": "measure"})
        message_of(socket, "ping")
        if how == "closes":
            link.close()
        else:
            clock.now += 4000
        open_window([ana])
        assert ana.look()["events"][1]["seat"] == 1
        assert ana.play("wait")["view"]["facts"]["phase"] == "flip"


def test_with_everyone_gone_the_game_waits(client):
    [ana] = seated(client, bots=["hard"], options={"first": 0})
    with ana.socket() as socket:
        flush(socket)
    table = client.app.state.registry.tables[ana.table]
    eventually(lambda: not table.links)
    client.portal.call(table.race.move_for_the_absent)
    assert ana.spectator.look()["view"]["turns"] == 1


def test_a_script_plays_a_whole_game_against_every_kind_of_bot(client):
    [ana] = seated(client, 5, bots=["random", "easy", "normal", "hard"], options={"max_turns": 60})
    while not (seen := ana.wait_for(lambda seen: seen["moves"] or seen["over"]))["over"]:
        ana.send(seen["step"], seen["moves"][-1]).raise_for_status()
    assert seen["table"]["status"] == "over"
    assert 1 in mashers(ana)
