"""Showing a page any position, and checking that it can be read at every size of screen."""

import json
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, WebSocketRoute

import cardwright
from cardwright.engine.state import State
from cardwright.server.tables.payload import offers_to
from tests.web.helpers import Site, sit_down

SCREENS = [(375, 553), (360, 560), (390, 844), (640, 330), (667, 375), (844, 390), (1280, 800)]
NAMES = ["Ana", "Normal bot 2", "Alexandra", "Bo", "Grandma Josephine", "Cy", "Easy bot 7", "Mohammed"]
FAULTS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip().removesuffix(";")
# A resize is drawn in one frame, and settles in the next.
SETTLED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
# In Monster Fighters a tile's text is cut to the lines that fit, and a deal's scrolls, both on purpose.
SKIP_LONG_TEXT = "document.querySelectorAll('.says, .deal .outcome').forEach((each) => each.classList.add('unseen'))"


def faults(page: Page) -> list[str]:
    page.evaluate(SETTLED)
    return page.evaluate(FAULTS)


def assert_legible(page: Page) -> None:
    """No text on the felt is tiny, clipped or overlapping, no card is off it, and all that is lit can be touched."""
    assert faults(page) == []


def faults_by_screen(page: Page, screens: Sequence[tuple[int, int]] = SCREENS) -> dict[str, list[str]]:
    found = {}
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLED)
        page.evaluate(SKIP_LONG_TEXT)
        found[f"{width}x{height}"] = faults(page)
    return {screen: each for screen, each in found.items() if each}


class Stage:
    """A real table's page, whose socket is ours. `sent` gathers the moves that it makes."""

    def __init__(
        self, page: Page, site: Site, game: str, players: int = 2, here: int = 1, generic: bool = False
    ) -> None:
        self.page = page
        self.sockets: list[WebSocketRoute] = []
        self.sent: list[str] = []
        table = site.call("POST", "/api/tables", {"game": game, "players": players})["id"]
        page.route_web_socket("**/socket", self.connect)
        if generic:
            stand_in = 'export { default } from "/static/layouts/generic.js";'
            page.route(
                "**/games/*/layout.js", lambda route: route.fulfill(body=stand_in, content_type="text/javascript")
            )
        page.route("**/moves", self.take_move)
        self.payload = site.call("GET", f"/api/tables/{table}")
        self.payload["table"]["seat"] = 0
        sit_down(page, site, table, NAMES[:here])

    def connect(self, socket: WebSocketRoute) -> None:
        seat = len(self.sockets)
        self.sockets.append(socket)
        socket.on_message(lambda text: self.answer(seat, json.loads(text)["type"]))

    def answer(self, seat: int, kind: str) -> None:
        if kind == "hello":
            self.push(seat)
        elif kind == "beat":
            self.sockets[seat].send('{"type": "beat"}')

    def take_move(self, route: Any) -> None:
        # The test runs on during `fulfill`, so the step is counted first.
        self.sent.append(route.request.post_data_json["move"])
        self.payload["step"] += 1
        route.fulfill(json={})
        self.push(0)

    def push(self, seat: int) -> None:
        table = self.payload["table"] | {"seat": seat}
        self.sockets[seat].send(json.dumps(self.payload | {"type": "update", "table": table}))

    def show(self, view: dict[str, Any], offers: list[dict[str, Any]], **more: Any) -> None:
        step = self.payload["step"] + 1
        sitter = self.payload["table"]["seats"][0] | {"connected": True}
        seats = [sitter | {"name": name} for name in NAMES[: view["players"]]]
        self.payload["table"] |= {"status": "playing", "seats": seats}
        self.payload |= {
            "step": step,
            "view": view,
            "offers": offers,
            "moves": [each["move"] for each in offers],
        } | more
        for seat in range(len(self.sockets)):
            self.push(seat)
        self.page.locator(f"#felt[data-step='{step}']").wait_for()

    def wait_for_moves(self, count: int) -> None:
        """Until the page has made this many moves, and could make another."""
        while len(self.sent) < count:
            self.page.wait_for_event("requestfinished")
        self.page.locator(f"#felt[data-step='{self.payload['step']}'] .lit").first.wait_for()

    def show_state(self, state: State, **more: Any) -> None:
        self.show(state.view(0), offers_to(state, 0, NAMES) if 0 in state.to_act else [], **more)


def offer(label: str, *cards: int, spot: str = "") -> dict[str, Any]:
    move = " ".join([label.lower(), *map(str, cards), spot]).strip()
    return {"move": move, "label": label, "cards": cards, "spot": spot, "outcome": ""}


def fullness(view: dict[str, Any]) -> int:
    """Cards that lie spread out, and the things said of them."""
    spreads = [zone for zone in view["zones"].values() if not zone["pile"] and zone["name"] != "out"]
    return sum(len(card) for zone in spreads for card in zone["cards"]) + len(str(view["facts"]))


def fullest(game: str, players: int, seeds: int = 2, **options: Any) -> State:
    """Of the first seat's decisions in a few random games, the one with most on the table."""
    rules, best, most = cardwright.load(game, players=players, options=options), None, -1
    for seed in range(seeds):
        state, dice = rules.start(seed), random.Random(seed)
        while not state.over and state.turns < 40:
            seat = state.to_act[0]
            if seat == 0 and (full := fullness(state.view(0))) > most:
                best, most = state.clone(), full
            state.apply(seat, dice.choice(state.legal(seat)))
    assert best
    return best
