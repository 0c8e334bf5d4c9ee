import io
import zipfile

import pypdfium2
import pytest

from cardwright.catalogue.sets import sheet_formats
from tests.server.designers import MOTH, Tab, png


def test_a_card_is_checked_as_it_is_typed_with_a_mend_a_meaning_and_words_to_come(tab):
    [fault] = tab.typed(MOTH | {"text": "When this dies, drwa 2 cards."})["problems"]
    assert fault["column"] == "text" and '"drwa"' in fault["message"]
    [mend] = tab.mends(MOTH | {"text": "When this dies, drwa 2 cards."})
    assert tab.typed(MOTH | {"text": mend})["reads_as"] == "When this is destroyed, draw 2 cards."
    assert [each["mend"] for each in tab.with_card(text="When this dies, drwa 2 cards.").call("GET", "/mends")] == [
        mend
    ]
    assert ["destroyed,", 3] in tab.typed(MOTH, "When this is des")["completions"]


def test_a_keystroke_gives_up_on_slow_rewrites_and_the_pause_settles_them(tab, monkeypatch):
    monkeypatch.setattr("cardwright.server.projects.keystrokes.REWRITING_SECONDS", 0)
    cells = MOTH | {"attack": "many", "text": "When you play this, draw 17 cards and and gain 1 health."}
    assert [fault["column"] for fault in tab.typed(cells)["problems"]] == ["attack", "text"]
    assert tab.mends(cells | {"attack": "1"}) == []
    assert "draw 17 cards" in tab.typed(cells | {"attack": "1"})["reads_as"]


def test_a_typed_card_knows_the_keywords_of_the_others(tab):
    tab.with_card(text="Flutter (When you play this, draw a card.)")
    assert "draw a card" in tab.typed(MOTH | {"name": "Sun Moth", "text": "Flutter."})["reads_as"]


@pytest.mark.parametrize("game", sheet_formats())
def test_a_new_set_is_playable_and_a_new_card_has_no_fault_and_a_face_even_when_emptied(ana, game):
    tab = Tab.start(ana, "set", game)
    check = tab.call("GET", "/check")
    assert (check["playable"], check["own"]) == (True, [])
    assert tab.typed(check["blank"] | {"name": "New"})["problems"] == []
    for cells in ({}, {"name": "<b>", "type": "?", "count": "x"}):
        assert tab.request("POST", "/face", json={"id": "a", "cells": cells, "columns": tab.doc["columns"]}).is_success
    assert ana.request("GET", f"/workshop/{tab.id}/guide").is_success


def test_an_expansion_replaces_the_starter_card_of_its_name_and_faults_keep_their_places(tab):
    tab.with_card("ours", **MOTH | {"name": "minotaur", "attack": "many", "art": "none.png"})
    problems = tab.call("GET", "/check")["problems"]
    assert [(each["card"], each["column"]) for each in problems] == [("ours", "attack"), ("ours", "art")]
    game = tab.with_card("ours", attack="1", art="").call("GET", "/game")
    names = [face["name"] for face in tab.browser.call("GET", game["faces"].removeprefix("/api"))]
    assert "Minotaur" not in names and [names[at] for at in game["own"]] == ["minotaur", "Moon Moth"]


def test_a_rulebook_has_its_faults_by_line_and_a_sample_game(ana):
    tab = Tab.start(ana, "rulebook", "high-water")
    rules = tab.doc["rules"]
    slip = rules.replace("Raise the river by its", "Riase the river by its")
    [fault] = tab.call("POST", "/rules?paused=true", rules=slip)["problems"]
    assert tab.call("POST", "/rules", rules=slip)["problems"] == [fault | {"mend": ""}]
    assert fault["mend"] == rules.split("\n")[fault["line"] - 1]
    typed = rules[: rules.index("ffle all cards")]
    assert any(
        words.startswith("Shuffle") for words, _ in tab.call("POST", "/rules", rules=rules, typed=typed)["completions"]
    )
    sample = tab.call("GET", "/sample?players=3")
    assert sample["ended"] and sample["players"] == 3 and "Cy" in str(sample["lines"])
    card = tab.doc["cards"][0]["id"]
    [fault] = tab.with_card(card, text="Lowr the river by 4.").call("GET", "/check")["problems"]
    assert (fault["card"], fault["column"]) == (card, "text")
    assert tab.mends(tab.doc["cards"][0]["cells"]) == ["Lower the river by 4."]
    typed = tab.typed(
        tab.doc["cards"][0]["cells"] | {"text": "Lower the river by 4, then look at the next player's hand."}
    )
    assert typed["reads_as"] == "Lower the river by 4. Look at all cards in the next player's hand."
    typed = tab.typed(tab.doc["cards"][0]["cells"] | {"text": "Take one action."})
    assert (typed["problems"], typed["reads_as"]) == ([], "")


def test_a_report_belongs_to_its_project_and_can_be_stopped_running_or_waiting(ana, monkeypatch):
    monkeypatch.setattr("cardwright.server.projects.measuring.WORKERS", 1)
    first, second = Tab.start(ana, "set", "mosh-pit"), Tab.start(ana, "set", "mosh-pit")
    first.call("POST", "/runs", games=1_000_000)
    assert first.request("POST", "/runs", json={}).status_code == 409
    second.call("POST", "/runs")
    assert second.call("GET", "/news")["run"]["state"] == "waiting"
    assert second.call("DELETE", "/runs") is None and second.call("GET", "/runs") == []
    first.until(lambda news: news["run"]["played"])
    Tab(ana, first.id).call("DELETE", "/runs")
    last = first.until(lambda news: not news["run"])["last_run"]
    [run] = first.call("GET", "/runs")
    assert (run["id"], run["stopped"]) == (last, True) and 0 < run["games"] < 1_000_000
    report = first.request("GET", f"/runs/{last}.html")
    assert "Roadie" in report.text and "sandbox" in report.headers["content-security-policy"]


def test_a_focused_report_gives_the_length_and_first_wins_of_ordinary_games(tab, monkeypatch):
    monkeypatch.setattr("cardwright.server.projects.measuring.WORKERS", 1)
    tab.call("POST", "/runs", games=200, focus=["Minotaur"])
    tab.until(lambda news: not news["run"])
    [run] = tab.call("GET", "/runs")
    assert (run["games"], run["ordinary_games"]) == (200, 20)
    assert 10 < run["turns"] < 50 and 0 < run["first_wins"] < 1


def pages_of(answer):
    assert answer.is_success, answer.text
    return [(page.get_size(), page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(answer.content)]


def test_the_print_choices_reach_the_pdf_and_its_preview(tab):
    before = tab.version
    tab.with_card("sun", **MOTH | {"name": "Sun Moth"}).with_file("back.png", png())
    tab.save(look=tab.doc["look"] | {"layout": "classic", "size": "tarot", "back": "back.png"})
    order = {"paper": "card", "backs": "duplex", "which": "changed", "since": before}
    (size, words), _ = pages_of(tab.request("POST", "/print", json=order))
    assert size == pytest.approx((216, 360)) and "Sun Moth" in words
    shown = tab.call("POST", "/preview", which="all", paper="card", backs="duplex", sheet=999)
    assert (shown["sheet"] + 1, len(shown["sides"])) == (shown["sheets"], 2) and shown["cards"] > 100 and shown["decks"]
    assert (
        tab.request("POST", "/preview", json={"which": "deck", "deck": __file__}).json()["detail"] == "Choose a deck."
    )
    assert tab.call("POST", "/preview", which="list", decklist="3 Sun Moth\nMinotaur")["cards"] == 4
    pictures = tab.request("POST", "/print", json={"format": "png", "which": "only", "names": ["Sun Moth"]})
    assert zipfile.ZipFile(io.BytesIO(pictures.content)).namelist() == ["001-sun-moth.png", "back.png"]


def test_cards_with_no_game_print_and_say_why_they_cant_be_played(ana):
    tab = Tab.start(ana, "print", "").with_card("1", count="10")
    assert tab.call("POST", "/preview")["sheets"] == 2
    assert "no game" in tab.request("POST", "/runs", json={}).json()["detail"]
