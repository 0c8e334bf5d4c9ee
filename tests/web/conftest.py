"""A live server and a real browser."""

import os
import random
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import pytest
from playwright.sync_api import Browser, BrowserContext, ConsoleMessage, Page, sync_playwright

from cardwright.engine.face import Face
from cardwright.server.app import create_app
from cardwright.server.run import running
from tests.web.helpers import LAPTOP, PHONE, UNHURRIED, Site, needs

# The whole browser builds its own toolbar for each new context, which doubles the cost of a test.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
FLAGS = [
    *("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"),
    # Two processes fewer save a fifth of the time that a page takes to open.
    *("--in-process-gpu", "--enable-features=NetworkServiceInProcess2"),
]
# With these, CI would take over 15 minutes on two cores. `make test-all` runs them too.
THOROUGH = {
    *("company", "deck_builder", "generic_layout", "legibility", "meanings", "monster_fighters_felt"),
    *("packs", "players", "playing", "seats", "studio"),
}


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    for item in items:
        if item.path.parent == Path(__file__).parent and item.path.stem.removeprefix("test_") in THOROUGH:
            item.add_marker(pytest.mark.thorough)
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser() -> Iterator[Browser]:
    named = os.environ.get("CARDWRIGHT_CHROMIUM")
    path = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    needs(path, "Chromium was not found. Put it on PATH, or set CARDWRIGHT_CHROMIUM to its path.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def own_cards() -> dict[str, Sequence[Face]]:
    """Override this to play some games with other cards than their starter sets."""
    return {}


@pytest.fixture
def site(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, own_cards: dict[str, Sequence[Face]]) -> Iterator[Site]:
    """A server whose bots don't pause, and whose deals are the same in every run."""
    monkeypatch.setattr("secrets.randbits", random.Random(0).getrandbits)
    with running(create_app(tmp_path / "data", pace=0, think=0.05, own_cards=own_cards)) as url:
        yield Site(url)


@pytest.fixture
def expected_errors() -> list[str]:
    """A test adds part of each console error that it means to cause, such as "status of 422"."""
    return []


@pytest.fixture
def locked(monkeypatch: pytest.MonkeyPatch, expected_errors: list[str]) -> None:
    """Gives the server the password "sesame". Name it before any page."""
    monkeypatch.setenv("CARDWRIGHT_PASSWORD", "sesame")
    expected_errors.append("status of 401")


@pytest.fixture
def new_page(browser: Browser, site: Site, expected_errors: list[str]) -> Iterator[Callable[..., Page]]:
    """Opens a page in a browser of its own. Keywords go to Playwright's `new_context`."""
    contexts: list[BrowserContext] = []
    errors: list[str] = []

    def note(message: ConsoleMessage) -> None:
        if message.type == "error":
            errors.append(f"{message.text} ({message.location['url']})")

    def open_page(**settings: object) -> Page:
        context = browser.new_context(**{"base_url": site.url, "reduced_motion": "reduce", **LAPTOP, **settings})
        context.set_default_timeout(20_000)
        context.add_init_script(UNHURRIED)
        context.on("console", note)
        context.on("weberror", lambda fault: errors.append(fault.error.stack or fault.error.message))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert [error for error in errors if not any(part in error for part in expected_errors)] == []


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()


@pytest.fixture
def phone(new_page: Callable[..., Page]) -> Page:
    return new_page(**PHONE)
