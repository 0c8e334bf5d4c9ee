import json
import random
import re
from contextlib import ExitStack

import pytest

import cardwright
from cardwright.catalogue.games import coded_names
from cardwright.engine import views
from cardwright.engine.zones import SPECTATOR, is_among
from cardwright.server.tables.packed_view import encode
from cardwright.server.tables.payload import view_for
from tests.server.guests import Guest, eventually, open_table, party, play_out, serving, update_where


class Listener:
    """Goes through all that one viewer is sent, knowing from the server's own state what they have been shown."""

    def __init__(self, guest, table):
        self.guest, self.table = guest, table
        self.viewer = SPECTATOR if guest.seat is None else guest.seat
        self.shown = set()
        self.heard = 0
        faces = table.game.faces
        self.names = re.compile("|".join(rf"\b{re.escape(face.name)}\b" for face in sorted(faces, key=longest_first)))

    def catch_up(self):
        state, log = self.table.state, self.table.log
        known = [state.face[card] for card in range(len(state.face)) if state.knows(self.viewer, card)]
        glimpses = [glimpse for event in log.recent for glimpse in event.cards]
        for face in {*known, *(glimpse.face for glimpse in glimpses if is_among(self.viewer, glimpse.audience))}:
            self.shown.update(self.names.findall(str(state.game.faces[face].columns)))

    def hear(self, message):
        self.heard += 1
        text = json.dumps({**message, "table": None}, ensure_ascii=False)
        assert self.table.record.seed not in json.dumps(message)
        assert set(self.names.findall(text)) <= self.shown, "a hidden card was named"
        faces = self.table.game.faces
        assert {faces[int(face)].name for face in re.findall(r'"face": (\d+)', text)} <= self.shown

    def look(self):
        """No card in the view has a face unless this viewer knows that very card."""
        seen, state = self.guest.look(), self.table.state
        for zone in seen["view"]["zones"].values():
            assert all(state.knows(self.viewer, card["id"]) for card in zone["cards"] if "face" in card)
        self.hear(seen)
        return seen


def longest_first(face):
    return -len(face.name)


def listen_to_a_whole_game(client, game, players):
    guests, rng = party(client, game, players), random.Random(1)
    table = client.app.state.registry.tables[guests[0].table]
    listeners = [Listener(guest, table) for guest in (guests[0], guests[0].spectator)]
    with ExitStack() as stack:
        sockets = [stack.enter_context(listener.guest.socket()) for listener in listeners]
        while True:
            for listener, socket in zip(listeners, sockets, strict=True):
                listener.catch_up()
                socket.send_json({"type": "beat"})
                while (message := socket.receive_json())["type"] != "beat":
                    listener.hear(message)
            if table.over:
                return listeners
            seat, state = table.state.to_act[0], table.state
            if rng.random() < 0.2:
                for listener in listeners:
                    listener.look()
                listeners[0].hear(guests[0].send(table.step(0), "nonsense").json())
            if seat == 0:
                # Nothing that a seat is told depends on what it doesn't know.
                truth, table.match.state = encode(view_for(table, 0)), state.determinize(0, 7)
                assert encode(view_for(table, 0)) == truth
                table.match.state = state
            move = cardwright.make_bot("normal", state.game, rng.getrandbits(32)).choose(cardwright.Window(state, seat))
            if table.racing:
                client.portal.call(table.play, seat, move)
                continue
            answer = guests[seat].send(table.step(seat), state.say(seat, move)).raise_for_status()
            if seat == 0:
                listeners[0].catch_up()
                listeners[0].hear(answer.json())


# Rulebooks share one engine, so CI tries those with the most kinds of secret.
IN_CI = {*coded_names(), "gops", "lantern-court", "kuhn-poker"}
GAMES = [pytest.param(it, marks=() if it in IN_CI else pytest.mark.thorough) for it in cardwright.game_names()]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_sent_to_a_seat_or_a_spectator_in_a_whole_game_holds_a_hidden_card(client, game):
    listeners = listen_to_a_whole_game(client, game, cardwright.load(game).players)
    # A rulebook's game can end in one move.
    fewest = 10 if game in coded_names() else 2
    assert all(listener.heard > fewest and listener.shown for listener in listeners)


def test_a_planted_leak_is_caught(client, monkeypatch):
    def leaky_view(state, viewer):
        return {**views.build_view(state, viewer), "facts": {"corner": state.name_of(state.zones[0][0])}}

    monkeypatch.setattr(
        "cardwright.server.tables.payload.view_for", lambda table, seat: {"view": leaky_view(table.state, 0)}
    )
    with pytest.raises(AssertionError, match="a hidden card was named"):
        listen_to_a_whole_game(client, "mosh-pit", 2)


def test_the_record_and_the_replay_are_kept_back_until_the_end(client):
    ana, _ = guests = party(client)
    for guest in (ana, ana.spectator, Guest(client, open_table(client))):
        assert [guest.ask("GET", path).status_code for path in ("/record", "/replay")] == [403, 403]
    play_out(guests)
    assert [ana.spectator.ask("GET", path).status_code for path in ("/record", "/replay")] == [200, 200]


def test_ids_tokens_and_seeds_are_long_and_random_and_no_token_is_stored(tmp_path):
    with serving(tmp_path, seed=None) as client:
        guests = [party(client)[0] for _ in range(8)]
        seeds = {int(client.app.state.registry.tables[guest.table].record.seed) for guest in guests}
    assert len(seeds) == 8 and 90 < max(seeds).bit_length() <= 96
    assert all(re.fullmatch("[0-9a-f]{32}", guest.table) and len(guest.token) == 32 for guest in guests)
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert all(guest.table.encode() in stored and guest.token.encode() not in stored for guest in guests)


@pytest.mark.parametrize(
    "route",
    ["POST /moves", "POST /take-back", "POST /resign", "POST /rematch", "GET /hint", "DELETE /seats/0",
     "PUT /seats/0/stand-in", "DELETE /seats/0/stand-in"],
)  # fmt: skip
def test_only_a_token_of_this_table_can_act_at_it(client, dare, route):
    (ana, _), (stranger, _) = party(client, dare), party(client, dare)
    before = ana.look()
    for token in (None, "guess", stranger.token, client.app.state.registry.tables[ana.table].record.taken(0).key):
        assert Guest(client, ana.table, token).ask(*route.split(), step=1, move="boast").status_code == 401
    assert ana.look() == before


def test_a_socket_with_a_wrong_token_is_told_so_and_sent_nothing_else(client):
    ana, _ = party(client)
    with Guest(client, ana.table, "guess").socket() as socket:
        assert socket.receive_json()["type"] == "error"
        assert socket.receive()["code"] == 4401
    with ana.socket() as socket:
        assert update_where(socket)["view"]["seat"] == 0
    eventually(lambda: client.app.state.registry.sockets == 0)
