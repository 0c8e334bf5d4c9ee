"""A browser's side of being a player."""

from dataclasses import dataclass
from http.cookies import SimpleCookie

from fastapi.testclient import TestClient

from tests.server.guests import Guest


@dataclass
class Browser:
    """It has a cookie jar of its own, and speaks for the player whom it last met."""

    client: TestClient
    cookie: str = ""
    player: str = ""

    def headers(self, more=None):
        return {"Cookie": self.cookie, "Cardwright-Player": self.player, **(more or {})}

    def request(self, method, path, headers=None, **more):
        answer = self.client.request(method, path, headers=self.headers(headers), **more)
        self.client.cookies.clear()
        for name, morsel in SimpleCookie(answer.headers.get("set-cookie", "")).items():
            self.cookie = f"{name}={morsel.value}"
        return answer

    def websocket_connect(self, url):
        return self.client.websocket_connect(url, headers=self.headers())

    def call(self, method, path, **body):
        return self.request(method, f"/api{path}", json=body or None).raise_for_status().json()

    def become(self, name):
        self.player = self.call("POST", "/players", name=name)["id"]
        return self

    def sit(self, table, name="Ana"):
        held = self.call("POST", f"/tables/{table}/seats", name=name)
        return Guest(self, table, held["token"], held["seat"])

    def link(self, other):
        other.player = other.call("POST", "/links/use", code=self.call("POST", "/me/link")["code"])["id"]
        return other

    def keep_deck(self, name, cards, formerly=None):
        return self.call("POST", "/me/decks/sonic-boom", formerly=formerly or name, deck={"name": name, "cards": cards})

    def seats(self):
        return {table["id"]: [held["seat"] for held in table["seats"]] for table in self.call("GET", "/me")["tables"]}

    def results(self):
        tallies = self.call("GET", "/me/results")
        return {game: (tally["won"], tally["drew"], tally["lost"]) for game, tally in tallies.items()}
