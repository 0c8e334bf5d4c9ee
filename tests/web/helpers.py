"""What browser tests do again and again."""

import json
import os
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import pytest
from playwright.sync_api import Locator, Page, expect

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# Making a client takes longer than a request does. It keeps no connection, since each test has a new server.
HTTP = httpx.Client(trust_env=False, timeout=20, limits=httpx.Limits(max_keepalive_connections=0))

expect.set_options(timeout=20_000)

# A script presses faster than anyone can aim, so a page is told that its player sees every change at once.
# `beHuman()` puts the real times back.
UNHURRIED = """addEventListener("DOMContentLoaded", async () => {
  if (!document.querySelector("script[src$='presses.js']")) return;
  const { TIMES } = await import("/static/lib/presses.js");
  const human = { ...TIMES };
  window.beHuman = () => Object.assign(TIMES, human);
  for (const wait in TIMES) TIMES[wait] = -Infinity;
})"""

# What a player could click next: a dialog's way on, else a chooser's moves, else whatever is lit and the buttons.
NEXT_CLICKS = """() => {
  if (document.querySelector("dialog.results")) return "over";
  const all = (selector) => [...document.querySelectorAll(selector)];
  const onward = all("#tray button:enabled").filter((button) => !/^(Cancel|Results|Rematch)$/.test(button.textContent));
  const choices = document.querySelector("dialog.question") ? all("dialog.question .danger")
    : document.querySelector("dialog[open]") ? all("dialog[open] .primary")
    : all(".chooser:not(.slim)").length ? all(".chooser button:enabled") : [...all("#felt .lit"), ...onward];
  if (all("#felt *").some((each) => each.getAnimations().some(({ id }) => id === "glide"))) return false;
  const points = choices.flatMap((choice) => {
    choice.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = choice.getBoundingClientRect();
    const tries = [0.5, 0.12, 0.88].flatMap((a) => [0.5, 0.12, 0.88].map((b) => [x + a * width, y + b * height]));
    const hits = (point) => document.elementFromPoint(...point)?.closest(".lit, button") === choice;
    return tries.filter(hits).slice(0, 1);
  });
  return points.length > 0 && points;
}"""


@dataclass(frozen=True)
class Site:
    url: str

    def call(self, method: str, path: str, body: object = None, token: str = "") -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = HTTP.request(method, self.url + path, json=body, headers=headers)
        assert answer.is_success, answer.text
        return answer.json()


@dataclass(frozen=True)
class Seated:
    """A table, and the tokens of the seats that one page holds."""

    site: Site
    id: str
    tokens: list[str]

    def payload(self, at: int = 0) -> Any:
        return self.site.call("GET", f"/api/tables/{self.id}", token=self.tokens[at])


def needs(found: object, reason: str) -> None:
    """Skip for want of a tool, except in CI, where that would hide a broken set-up."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def start_table(
    page: Page,
    site: Site,
    game: str,
    *,
    players: int = 2,
    bots: Sequence[str] = ("random",),
    options: Mapping[str, object] | None = None,
    names: Sequence[str] = ("Ana",),
    deck: str | list[str] | None = None,
) -> Seated:
    """Make a table, seat `names` at this page, and open it."""
    table = site.call("POST", "/api/tables", {"game": game, "players": players, "bots": bots, "options": options or {}})
    return sit_down(page, site, table["id"], names, deck)


def sit_down(page: Page, site: Site, table: str, names: Sequence[str], deck: str | list[str] | None = None) -> Seated:
    seats = [site.call("POST", f"/api/tables/{table}/seats", {"name": name, "deck": deck}) for name in names]
    remembered = json.dumps({"version": 1, "value": [{"id": table, "seats": seats}]})
    page.goto(f"{site.url}/static/art/icon.svg")
    page.evaluate("(text) => localStorage.setItem('cardwright.tables', text)", remembered)
    page.goto(f"{site.url}/t/{table}")
    page.locator("#felt > *, #lobby > *, dialog.hand-over").first.wait_for()
    return Seated(site, table, [seat["token"] for seat in seats])


def lose_the_last_seat(page: Page, site: Site) -> None:
    """Ask for a table's last seat, which someone else takes while the request is on its way."""
    table = site.call("POST", "/api/tables", {"game": "mosh-pit", "players": 2, "bots": ["easy"]})["id"]

    def overtake(route: Any) -> None:
        site.call("POST", f"/api/tables/{table}/seats", {"name": "Bo"})
        route.continue_()

    page.route("**/seats", overtake)
    page.goto(f"/t/{table}")
    page.get_by_label("Your name").fill("Ana")
    button(page, "Take a seat").click()


def button(page: Page, name: str) -> Locator:
    """The button with exactly this name, in the open dialog if there is one."""
    return page.locator("dialog[open], body").last.get_by_role("button", name=name, exact=True)


def click_something(page: Page, dice: random.Random) -> bool:
    """Wait until there is something to click, and click one such thing. False if the results are showing."""
    points = page.wait_for_function(NEXT_CLICKS, polling=20).json_value()
    if points != "over":
        page.mouse.click(*dice.choice(points))
    return points != "over"


def play_to_end(page: Page, seed: int = 0, most_clicks: int = 2000) -> int:
    """Click lit things and buttons at random until the results show. Returns the number of clicks."""
    dice = random.Random(seed)
    for clicks in range(most_clicks):
        if not click_something(page, dice):
            return clicks
    raise AssertionError(f"The game hadn't ended after {most_clicks} clicks.")


def assert_accessible(page: Page, only: str = "") -> None:
    """Axe finds nothing serious or critical, by all its rules or `only` the one named."""
    needs(AXE.is_file(), "axe-core is not installed. Run npm install.")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    settings = {"resultTypes": ["violations"], "preload": False} | ({"runOnly": [only]} if only else {})
    found = page.evaluate("(settings) => axe.run(settings).then((run) => run.violations)", settings)
    serious = [
        (fault["id"], node["html"][:160], node["failureSummary"])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not serious, serious


def assert_fits(page: Page) -> None:
    """Neither the page nor the felt scrolls."""
    spill = """() => [document.documentElement, document.querySelector("#felt")].flatMap(
        (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight])"""
    assert max(spilled := page.evaluate(spill)) <= 1, spilled
