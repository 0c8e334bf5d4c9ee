import io
import zipfile

import pytest

from cardwright import load
from cardwright.catalogue.games import shipped_rulebooks
from cardwright.engine.errors import CardwrightError
from cardwright.server.projects import files
from cardwright.sheets.archive import pack
from tests.server.designers import Tab, png
from tests.server.devices import Browser
from tests.server.guests import serving
from tests.sheets.making import SAMPLES

SHEET = "Name,Type,Species,ATK,Defense,Text,My notes\nMoon Moth,creature,animal,6,4,,=too good?\n"


def cells_of(tab):
    return [card["cells"] for card in tab.doc["cards"]]


def test_a_few_cards_for_a_game_become_an_expansion_with_every_column(ana):
    tab = Tab.of_file(ana, "night_things.csv", SHEET)
    assert (tab.doc["title"], tab.doc["kind"], tab.doc["game"]) == ("night things", "expansion", "sonic-boom")
    assert tab.doc["columns"] == ["name", "type", "species", "attack", "defense", "text", "My notes"]
    assert tab.call("GET", "/check")["verdict"] == "Ready to play"
    assert ",'=too good?" in tab.request("GET", "/export.csv").text


def test_a_sheet_with_faults_comes_in_as_it_was_typed(ana):
    tab = Tab.of_file(ana, "a.csv", (SAMPLES / "faulty.csv").read_bytes(), kind="expansion", game="sonic-boom")
    first = tab.call("GET", "/check")["problems"][0]
    assert (first["card"], first["column"], first["mend"]) == (tab.doc["cards"][0]["id"], "type", "creature")
    assert cells_of(tab)[0]["type"] == "creture"


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.csv", b"%PDF-1.7", "This is a PDF"),
        ("a.csv", b"", "empty"),
        ("a.csv", b"name,text\nMoth,Draw, then discard,x\n", "more cells than the header"),
        ("a.zip", pack({"a.csv": b"", "b.csv": b""}).read(), "two sheets"),
        ("a.zip", pack({"a.csv": SHEET.encode(), "cardwright.json": b'{"format": 2}'}).read(), "newer Cardwright"),
    ],
)
def test_a_file_that_cant_be_read_whole_leaves_no_project(ana, name, content, reason):
    answer = ana.request("POST", "/api/projects/import", params={"name": name}, content=content)
    assert answer.status_code == 422 and reason in answer.json()["detail"]
    assert ana.client.app.state.studio.projects.select("true") == []


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "zip"])
def test_what_goes_out_comes_back_the_same(tab, suffix):
    tab.with_card(flavour='Two "lines",\nété', art="art/moth.png", attack="+6").with_file("art/moth.png", png())
    file = tab.request("GET", f"/export.{suffix}").content
    back = tab.request("POST", "/import", params={"name": f"a.{suffix}"}, content=file).json()["document"]
    assert back == tab.doc
    if suffix == "zip":
        assert {**Tab.of_file(tab.browser, "a.zip", file).doc, "cards": tab.doc["cards"]} == tab.doc


def test_a_rulebooks_zip_is_a_game_that_the_commands_load(ana, tmp_path):
    tab = Tab.start(ana, "rulebook", "high-water")
    (path := tmp_path / "mine.zip").write_bytes(file := tab.request("GET", "/export.zip").content)
    assert zipfile.ZipFile(io.BytesIO(file)).namelist() == ["rules.md", "cards.csv", "cardwright.json"]
    assert load(path).name == "my-game"
    assert Tab.of_file(ana, "rules.md", (shipped_rulebooks()["go-fish"] / "rules.md").read_bytes()).call(
        "GET", "/check"
    )["playable"]


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "moths").mkdir()
    (path / "mine.csv").write_text(SHEET)
    return path


def following(client):
    browser = Browser(client).become("Ana")
    return Tab(browser, browser.call("GET", "/projects")[0]["id"])


def test_a_folder_is_followed_both_ways_and_through_a_restart(folder, tmp_path):
    with serving(tmp_path / "data", project_folders=[folder]) as client:
        tab = following(client)
        moth = tab.doc["cards"][0]["id"]
        (folder / "mine.csv").write_text(SHEET.replace("Moon Moth,creature,animal,6", "Sun Moth,creature,animal,16"))
        assert tab.offer(title="Late").status_code == 409
        assert [(card["id"], card["cells"]["attack"]) for card in tab.load()["cards"]] == [(moth, "16")]
        tab.with_card(moth, defense="9").with_file("art/moth.png", png())
        assert "Sun Moth,creature,animal,16,9" in (folder / "mine.csv").read_text()
        assert (folder / "art" / "moth.png").read_bytes() == png()
    with serving(tmp_path / "data", project_folders=[folder]) as client:
        assert (following(client).id, following(client).version) == (tab.id, tab.version)
    with serving(tmp_path / "data") as tab.browser.client:
        assert tab.request("GET").status_code == 404


def test_a_followed_folder_keeps_its_own_separator_and_capitals(folder, tmp_path):
    rules = (shipped_rulebooks()["high-water"] / "rules.md").read_text(encoding="utf-8")
    (folder / "mine.csv").write_text("name;cost;text\nSandbag;1;Wait, and see.\n")
    (folder / "Rules.MD").write_bytes(rules.replace("\n", "\r").encode())
    with serving(tmp_path / "data", project_folders=[folder]) as client:
        tab = following(client)
        assert tab.doc["rules"] == rules
        tab.with_card(tab.doc["cards"][0]["id"], cost="2").save(rules="# Mine")
    assert {path.name: path.read_text() for path in folder.iterdir()} == {
        "mine.csv": "name;cost;text\nSandbag;2;Wait, and see.\n",
        "Rules.MD": "# Mine",
    }


def test_a_sheet_that_holds_more_than_cards_is_never_written_over(folder, tmp_path):
    (folder / "mine.csv").write_text(text := f"{SHEET}# Ideas for later\n")
    with serving(tmp_path / "data", project_folders=[folder]) as client:
        tab = following(client)
        assert "Edit the cards in mine.csv" in tab.offer(cards=[]).json()["detail"]
        (folder / "mine.csv").write_text('name,text\n"half saved')
        assert "quote" in tab.call("GET", "/news")["disk_problem"]
        assert tab.load()["cards"] and tab.offer(title="New").status_code == 422
        (folder / "mine.csv").write_text(text)
        assert tab.call("GET", "/news")["disk_problem"] == ""


def test_a_folder_with_no_project_stops_the_server_from_starting(tmp_path):
    with (
        pytest.raises(CardwrightError, match="no sheet and no rules"),
        serving(tmp_path / "a", project_folders=[tmp_path]),
    ):
        pass


def test_rules_under_another_name_are_said_to_be_left_out(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "game.zip", "w") as packed:
        packed.writestr("game/rules.md.txt", "# Orchard")
        packed.writestr("game/cards.csv", "name,points\nApple,2\n")
    found = files.imported(files.open_upload(path, path.name), repr, files.Settings())
    assert found.notes == ["rules.md.txt was left out. A game of your own needs its rules as text in rules.md."]
