import json
from pathlib import Path

import pypdfium2
import pytest

from cardwright.catalogue.games import open_box
from tests.cli.running import cardwright

ODD_CARD = "name,logo,text\nJuggler,Norse,Juggle the stage.\n"


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.csv").write_text("Name,Mana,Count,Text\nSpark,1,2,Sing a song.\nAsh,3,1,\n")


def words_in(path: str) -> str:
    return "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))


def names_in(folder: str) -> list[str]:
    return sorted(path.name for path in Path(folder).iterdir())


def test_any_sheet_prints_on_the_paper_asked_for():
    outcome = cardwright("print", "mine.csv", "-o", "new/mine.pdf", "--paper", "Letter", "--duplex")
    assert (outcome.code, outcome.err) == (0, "")
    assert "Wrote 3 cards" in outcome.out
    assert [page.get_size() for page in pypdfium2.PdfDocument("new/mine.pdf")] == [(612, 792)] * 2
    assert words_in("new/mine.pdf").count("Sing a song.") == 2


def test_pngs_fill_a_folder_and_leftovers_are_pointed_out():
    assert cardwright("print", "mine.csv", "-o", "out", "--format", "png").err == ""
    assert names_in("out") == ["001-spark.png", "002-spark.png", "003-ash.png", "back.png"]
    Path("mine.csv").write_text("name,text\nAsh,Rest.\n")
    assert "001-spark.png" in cardwright("print", "mine.csv", "-o", "out", "--format", "png").err


def test_a_json_name_means_a_simulator_deck_with_its_pictures_beside_it():
    assert cardwright("print", "mine.csv", "-o", "out/deck.json").code == 0
    assert names_in("out") == ["deck-1.png", "deck-back.png", "deck.json"]
    [deck] = json.loads(Path("out/deck.json").read_text())["ObjectStates"]
    assert deck["CustomDeck"]["1"]["FaceURL"] == Path("out/deck-1.png").resolve().as_uri()


def test_a_games_tokens_can_be_added():
    outcome = cardwright("print", open_box("mosh-pit").cards, "--game", "mosh-pit", "--tokens", "-o", "pit.pdf")
    assert "Wrote 15 cards" in outcome.out
    assert words_in("pit.pdf").count("PANTHEON PASS") == 6


def test_text_that_is_not_understood_prints_only_as_a_draft_and_the_set_need_not_be_whole():
    Path("odd.csv").write_text(ODD_CARD)
    command = ("print", "odd.csv", "--game", "mosh-pit", "-o", "odd.pdf")
    assert cardwright(*command).code == 1
    assert cardwright(*command, "--draft").code == 0
    assert "PLAYS BLANK" in words_in("odd.pdf")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-o mine.csv", "ends in .pdf"),
        ("-o a.pdf --format png", "give -o a folder"),
        ("-o a --format gif", "Choose pdf, png or tts"),
        ("-o a.pdf --paper a5", "Choose a4 or letter"),
        ("-o a --format tts --duplex", "are for PDFs"),
        ("-o a.pdf --game hearts", "fixed cards"),
        ("-o a.pdf --tokens", "needs --game"),
    ],
)
def test_a_bad_request_says_what_would_work_and_writes_nothing(arguments, message):
    outcome = cardwright("print", "mine.csv", *arguments.split())
    assert outcome.code == 1
    assert message in outcome.err
    assert names_in(".") == ["mine.csv"]
