from cardwright import Bot
from tests.server.guests import Guest, open_table, party, play_out, serving, update_where, whose_move


class Boaster(Bot):
    """Boasts twice in all, which takes a memory."""

    boasts = 0

    def choose(self, window):
        self.boasts += 1
        return next(move for move in window.moves if window.say(move) == ("boast" if self.boasts <= 2 else "pass"))


class Cheat(Bot):
    def choose(self, window):
        return 999


def test_a_table_of_bots_plays_itself(client):
    table = Guest(client, open_table(client, players=3, bots=["random", "easy", "normal"]))
    assert table.wait_for(lambda seen: seen["over"])["table"]["status"] == "over"


def test_searches_run_in_a_worker_that_is_replaced_if_it_dies(client):
    [ana] = party(client, bots=["hard"])
    seen = whose_move([ana]).look()
    hint = ana.ask("GET", "/hint").json()
    assert hint["step"] == seen["step"] and hint["move"] in seen["moves"]
    assert ana.ask("GET", "/hint").json() == hint
    [worker, *_] = client.app.state.registry.services.search_pool.pool._processes.values()
    worker.kill()
    assert play_out([ana])["table"]["status"] == "over"
    assert ana.ask("GET", "/hint").status_code == 409


def test_a_search_that_fails_costs_a_hint_but_not_the_game(client, monkeypatch):
    def no_processes(*_):
        raise OSError("no more processes")

    monkeypatch.setattr("cardwright.server.tables.search_pool.ProcessPoolExecutor", no_processes)
    [ana] = party(client, bots=["hard"])
    assert whose_move([ana]).ask("GET", "/hint").status_code == 503
    assert play_out([ana])["table"]["status"] == "over"


def test_a_hint_is_only_for_the_seat_that_must_act(client):
    guests = party(client)
    idle = guests[1 - whose_move(guests).seat]
    assert idle.ask("GET", "/hint").status_code == 409
    assert idle.spectator.ask("GET", "/hint").status_code == 401


def test_bots_pause_for_a_watcher_but_not_for_a_script(tmp_path, dare):
    with serving(tmp_path, pace=1000, own_bots={"boaster": f"{__name__}:Boaster"}) as client:
        [script] = party(client, dare, bots=["boaster"])
        script.wait_for(lambda seen: seen["view"]["to_act"] == [0])
        with script.socket() as socket:
            update_where(socket)
            script.play("pass")
            for _ in range(20):
                assert script.look()["view"]["to_act"] == [0, 1]


def test_the_hosts_own_bot_is_asked_for_by_its_name_and_keeps_its_memory(tmp_path, dare):
    place = f"{__name__}:Boaster"
    with serving(tmp_path, own_bots={"boaster": place}) as client:
        assert client.post("/api/tables", json={"game": dare, "bots": [place]}).status_code == 422
        assert Guest(client, open_table(client)).ask("POST", "/bots", bot=place).status_code == 422
        table = Guest(client, open_table(client, dare, bots=["boaster"] * 2))
        assert table.wait_for(lambda seen: seen["over"])["view"]["scores"] == [2, 2]


def test_a_bot_that_breaks_the_rules_stops_only_its_table(tmp_path, dare):
    with serving(tmp_path, own_bots={"cheat": f"{__name__}:Cheat"}) as client:
        ana, _ = party(client, dare)
        [victim] = party(client, dare, bots=["cheat"])
        assert victim.wait_for(lambda seen: seen["over"])["table"]["status"] == "stopped"
        assert ana.play("boast")["view"]["scores"] == [1, 0]
