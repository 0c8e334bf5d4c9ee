"""The studio page's side of a project."""

import io
import time
from dataclasses import dataclass

from PIL import Image

from tests.server.devices import Browser
from tests.server.guests import PATIENCE, Guest

MOTH = {"name": "Moon Moth", "type": "creature", "species": "animal", "attack": "6", "defense": "4"}


def png(colour="teal"):
    Image.new("RGB", (300, 300), colour).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


@dataclass
class Tab:
    """It has the document as it last saw it."""

    browser: Browser
    id: str

    def __post_init__(self):
        self.load()

    @classmethod
    def start(cls, browser, kind="expansion", game="sonic-boom"):
        return cls(browser, browser.call("POST", "/projects", kind=kind, game=game)["id"])

    @classmethod
    def of_file(cls, browser, name, content, **query):
        answer = browser.request("POST", "/api/projects/import", params={"name": name, **query}, content=content)
        assert answer.is_success, answer.text
        return cls(browser, answer.json()["id"])

    def request(self, method, path="", **more):
        return self.browser.request(method, f"/api/projects/{self.id}{path}", **more)

    def call(self, method, path="", **body):
        answer = self.request(method, path, json=body if method == "POST" else None)
        assert answer.is_success, answer.text
        return answer.json()

    def load(self):
        latest = self.call("GET")
        self.doc, self.version = latest["document"], latest["version"]
        return self.doc

    def offer(self, continues=False, **changes):
        return self.request("PUT", params={"base": self.version, "continues": continues}, json=self.doc | changes)

    def save(self, continues=False, **changes):
        answer = self.offer(continues, **changes)
        assert answer.is_success, answer.text
        self.doc, self.version = self.doc | changes, answer.json()["version"]
        return self

    def with_card(self, card_id="moth", continues=False, **cells):
        cards = {card["id"]: card["cells"] for card in self.doc["cards"]}
        cards[card_id] = cards.get(card_id, {}) | cells
        columns = list(dict.fromkeys([*self.doc["columns"], *cells]))
        return self.save(continues, columns=columns, cards=[{"id": id, "cells": it} for id, it in cards.items()])

    def with_file(self, path, data):
        digest = self.request("POST", "/files", content=data).json()["digest"]
        return self.save(files=self.doc["files"] | {path: digest})

    def summaries(self):
        return [version["summary"] for version in self.call("GET", "/versions")]

    def typed(self, cells, typed=None):
        return self.call("POST", "/card", id="typed", cells=cells, columns=self.doc["columns"], typed=typed)

    def mends(self, cells):
        found = self.call("POST", "/card?paused=true", id="typed", cells=cells, columns=self.doc["columns"])
        return [fault["mend"] for fault in found["problems"]]

    def trial(self, card):
        return Guest(self.browser, self.call("POST", "/trial", card=card)["id"], "seat:0", 0)

    def until(self, holds):
        deadline = time.monotonic() + 3 * PATIENCE
        while not holds(news := self.call("GET", "/news")):
            assert time.monotonic() < deadline, news
            time.sleep(0.05)
        return news
