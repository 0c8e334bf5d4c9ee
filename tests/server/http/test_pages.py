import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from cardwright.catalogue.games import built_in, open_box
from cardwright.server.app import STATIC
from cardwright.server.http import pages
from tests.server.guests import serving


@pytest.fixture
def client(tmp_path: Path) -> Iterator[TestClient]:
    with serving(tmp_path) as client:
        yield client


@pytest.mark.parametrize("game", built_in())
def test_every_game_has_a_rules_page_made_from_its_markdown(client: TestClient, game: str) -> None:
    source = open_box(game).file("rules.md").read_text(encoding="utf-8")
    page = client.get(f"/rules/{game}")
    assert page.status_code == 200
    assert page.text.count("<h2>") == len(re.findall(r"^## ", source, re.MULTILINE)) > 0


def test_html_in_a_rules_file_stays_text(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "rules.md").write_text("Play <b>boldly</b>.")
    monkeypatch.setattr("cardwright.catalogue.box.Box.file", lambda box, name: tmp_path / name)
    assert pages.rendered(open_box("hearts").rules_page()) == "<p>Play &lt;b&gt;boldly&lt;/b&gt;.</p>\n"


@pytest.mark.parametrize(
    ("path", "reason"),
    [("/t/nowhere", "no such table"), ("/t/nowhere/replay", "no such table"), ("/rules/<i>mosh", "&lt;i&gt;mosh")],
)
def test_a_wrong_address_gets_a_page_that_says_so(client: TestClient, path: str, reason: str) -> None:
    page = client.get(path)
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert reason in page.text


def test_every_link_in_the_navigation_leads_to_a_page(client: TestClient) -> None:
    assert {client.get(path).status_code for path, _ in pages.NAVIGATION} == {200}


def test_no_script_can_turn_text_into_markup() -> None:
    scripts = list((pages.WEB / "static").rglob("*.js"))
    sinks = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write")
    assert scripts
    assert [script.name for script in scripts if sinks.search(script.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(("suffix", "kind"), [(".js", "text/javascript"), (".css", "text/css"), (".svg", "image/svg")])
def test_content_types_are_ours_whatever_the_system_says(client, monkeypatch, suffix, kind):
    monkeypatch.setattr("starlette.responses.guess_type", lambda _: ("text/plain", None))
    paths = [f"/static/{next(STATIC.rglob(f'*{suffix}')).relative_to(STATIC).as_posix()}"]
    paths += {".js": ["/static/games/sonic-boom/layout.js"], ".svg": ["/favicon.ico"]}.get(suffix, [])
    assert all(client.get(path).headers["content-type"].startswith(kind) for path in paths)
    assert {path.suffix for path in STATIC.rglob("*.*")} - {".ts"} <= pages.CONTENT_TYPES.keys()
