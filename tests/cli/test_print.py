import json
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

from cardwright.catalogue.games import open_box
from cardwright.printing.leaflet import print_leaflet
from cardwright.printing.paper import PAPERS
from tests.cli.running import cardwright
from tests.sheets.making import SAMPLES, picture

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
    assert deck["CustomDeck"]["1"]["FaceURL"] == f"file:///{Path('out/deck-1.png').resolve()}"


@pytest.mark.parametrize(
    ("choice", "said"),
    [
        (("--where", "mana=1"), "Wrote 2 cards"),
        (("--where", "Mana!=1", "--where", "name=ash|spark"), "Wrote 1 card "),
        (("--where", "mana=7"), "Choose 1 or 3"),
        (("--where", "mnaa=1"), "Did you mean mana?"),
        (("--only", "park"), "Did you mean Spark?"),
        (("--deck", "Red"), "use --where"),
        (("--columns", "name,text"), "Row 1 is a header already"),
    ],
)
def test_cards_are_chosen_by_a_column_and_a_wrong_choice_gets_advice(choice, said):
    outcome = cardwright("print", "mine.csv", "-o", "mine.pdf", *choice)
    assert said in outcome.out + outcome.err


def test_one_card_prints_whatever_is_wrong_with_the_others():
    Path("odd.csv").write_text(ODD_CARD + "Fans,Greek,\n")
    command = ("print", "odd.csv", "--game", "mosh-pit", "-o", "odd.pdf", "--only")
    assert [cardwright(*command, name).code for name in ("Fans", "Juggler")] == [0, 1]


def test_a_card_whose_back_cell_was_missed_is_named():
    Path("mine.csv").write_text("name,back\nA,Day\nB,Day\nC,Day\nOdd,\n")
    assert "empty for Odd" in cardwright("print", "mine.csv", "-o", "mine.pdf", "--fold").err


def test_an_upright_back_is_turned_on_landscape_cards():
    back = Image.new("RGB", (550, 750), "red")
    back.paste("blue", (0, 0, 550, 40))
    back.save("back.png")
    cardwright(
        "print", "mine.csv", "--landscape", "--back", "back.png", "--only", "Ash", "-o", "out", "--format", "png"
    )
    assert [Image.open("out/back.png").getpixel((x, 400)) for x in (20, 99)] == [(0, 0, 255), (255, 0, 0)]


@pytest.mark.parametrize("game", ["mosh-pit", "hearts"])
def test_a_leaflet_leaves_out_what_only_a_program_needs(game):
    leaflet = print_leaflet(open_box(game).rules_page(), [], 4, PAPERS["a4"])
    words = words_in(leaflet)
    assert ("unfinished" in words, "Options" in words) == (False, game == "mosh-pit")


def test_a_games_tokens_can_be_added():
    outcome = cardwright("print", open_box("mosh-pit").cards, "--game", "mosh-pit", "--tokens", "-o", "pit.pdf")
    assert "Wrote 15 cards" in outcome.out
    assert words_in("pit.pdf").count("PANTHEON TOKEN") == 6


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
        ("-o a.pdf --paper a5", "Choose a4, letter or card"),
        ("-o a --format tts --duplex", "are for PDFs"),
        ("-o a.pdf --game hearts", "fixed cards"),
        ("-o a.pdf --tokens", "needs --game"),
        ("-o a.pdf --box", "needs --game"),
        ("-o a.pdf --size huge", "such as 63x88mm"),
        ("-o a.pdf --size 250x280mm", "Try --paper card"),
        ("-o a.pdf --size 1x1mm", "from 20 to 300 mm"),
        ("-o a.pdf --fold --duplex", "Choose one"),
        ("-o a.pdf --offset 1,1", "needs --duplex"),
        ("-o a.pdf --gutter wide", "as in 3mm"),
        ("-o a.pdf --only Sprak", "Did you mean Spark"),
        ("-o a.pdf other.csv", "one sheet at a time"),
        ("-o a.pdf --deck Red", "no deck or file called"),
        ("-o a.pdf --packs 1 --deck Red", "Choose one of"),
        ("-o a.pdf --layout clasic", "Did you mean classic"),
        ("-o a.pdf --font mine.csv", "isn't a TTF or OTF"),
        ("-o a.json --host-url cards", "starts with https://"),
    ],
)
def test_a_bad_request_says_what_would_work_and_writes_nothing(arguments, message):
    outcome = cardwright("print", "mine.csv", *arguments.split())
    assert outcome.code == 1
    assert message in outcome.err
    assert names_in(".") == ["mine.csv"]


def test_a_designers_sheet_prints_its_markup_and_keeps_its_secrets():
    outcome = cardwright("print", SAMPLES / "own-markup.csv", "-o", "a.pdf", "--duplex")
    words = words_in("a.pdf")
    assert "Wrote 6 cards" in outcome.out
    assert "aren't printed: id, designer notes" in outcome.err
    assert [words.count(each) for each in ("Surge can't be copied", "Everything adds up", "Places", "Spells")] == [
        3,
        1,
        2,
        4,
    ]
    assert not any(each in words for each in ("**", "<b>", "{", "101", "playtest"))


def test_a_sheet_with_columns_like_ours_is_printed_whole():
    assert "Wrote 9 cards" in cardwright("print", SAMPLES / "own-like-ours.csv", "-o", "a.pdf").out
    assert all(each in words_in("a.pdf") for each in ("UNIT", "ATTACK", "DEFENSE", "scout 1"))


def test_each_back_has_a_png_and_may_be_a_picture():
    Path("gold.png").write_bytes(picture((300, 420)))
    Path("mine.csv").write_text("name,back\nA,\nB,Spells\nC,gold.png\nD,Spells\n")
    assert cardwright("print", "mine.csv", "-o", "out", "--format", "png").code == 0
    assert names_in("out")[4:] == ["back-gold-png.png", "back-spells.png", "back.png"]


@pytest.mark.parametrize(
    ("arguments", "cards"),
    [
        (("mine.csv", "--only", "spark"), 2),
        (("mine.csv", "--only", "Ash", "Spark"), 3),
        (("mine.csv", "--only", "Ash,Spark"), 3),
        (("mine.csv", "--deck", "list.txt"), 5),
        (("sonic-boom", "--deck", "wild pack"), 30),
    ],
)
def test_some_cards_can_be_chosen(arguments, cards):
    Path("list.txt").write_text("4 Ash\nSpark\n")
    assert f"Wrote {cards} cards" in cardwright("print", *arguments, "-o", "a.pdf").out


def test_only_what_looks_different_or_is_more_is_printed_again():
    Path("old.csv").write_text("name,count,cost,notes\nSame,1,1,a\nMore,1,1,\nDearer,2,1,\nGone,1,1,\n")
    Path("new.csv").write_text("name,count,cost,notes\nSame,1,1,b\nMore,3,1,\nDearer,2,2,\nNew,1,1,\n")
    cardwright("print", "new.csv", "--changed-since", "old.csv", "-o", "a.pdf")
    assert [words_in("a.pdf").count(name) for name in ("Same", "More", "Dearer", "New", "Gone")] == [0, 2, 2, 1, 0]
    assert "No card has changed" in cardwright("print", "new.csv", "--changed-since", "new.csv", "-o", "b.pdf").out
    assert not Path("b.pdf").exists()
    Path("free.csv").write_text("name\nSame\n")
    assert "Wrote 1 card " in cardwright("print", "free.csv", "--changed-since", "old.csv", "-o", "b.pdf").out


def test_printed_packs_are_those_that_the_same_seed_lists():
    packs = cardwright("cards", "packs", "sonic-boom", "--count", 2, "--seed", 5, "--json").json
    cardwright("print", "sonic-boom", "--packs", 2, "--seed", 5, "-o", "a.pdf")
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument("a.pdf")]
    assert len(pages) == 4
    assert all(name in pages[at // 9] for at, name in enumerate(packs[0] + packs[1]))


def test_a_box_has_its_pieces_and_the_rules_for_players():
    outcome = cardwright("print", open_box("mosh-pit").cards, "--box", "--players", 3, "-o", "box.pdf")
    assert (outcome.code, outcome.err) == (0, "Note: The backs aren't printed without --duplex or --fold.\n")
    assert all(each in words_in("box.pdf") for each in ("STAGE", "for 3 players", "MP8"))
    assert "For designers" not in words_in("box.pdf")


def test_one_of_our_layouts_is_copied_to_edit_and_never_over_an_edit():
    assert cardwright("layouts").out.split() == ["classic", "full-art", "ink-saver", "modern"]
    assert cardwright("layouts", "modern", "-o", "own").code == 0
    Path("own/front.svg").write_text(Path("own/front.svg").read_text().replace("{name}", "The {name}"))
    assert cardwright("layouts", "modern", "-o", "own").code == 1
    cardwright("print", "mine.csv", "--layout", "own/front.svg", "-o", "a.pdf")
    assert "The Spark" in words_in("a.pdf")
