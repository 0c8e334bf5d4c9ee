import pytest

from cardwright.catalogue.games import starter_set
from tests.cli.running import cardwright
from tests.sheets.making import CLEAN, FIVE_CARDS, ROWS, SAMPLES, picture


@pytest.fixture
def exported(tmp_path):
    assert cardwright("cards", "export", "mosh-pit", "-o", tmp_path / "pit.csv").code == 0
    return tmp_path / "pit.csv"


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize("game", [[], ["--game", "sonic-boom"]])
@pytest.mark.parametrize("sample", ["clean.csv", "same-excel-europe.csv", "same-titled.csv"])
def test_list_gives_the_same_cards_whether_or_not_the_game_is_named(sample, game):
    listed = cardwright("cards", "list", SAMPLES / sample, "--json", *game).json
    assert [tuple(card[name] for name in ROWS[0]) for card in listed] == FIVE_CARDS


def test_list_shows_names_as_typed_and_leaves_pictures_out(tmp_path):
    (tmp_path / "a.png").write_bytes(picture())
    (tmp_path / "own.csv").write_text("name,[/x],art\n[bold]Imp[/] :smile:\x1b]0;,3,a.png\n")
    shown = cardwright("cards", "list", tmp_path / "own.csv").out
    assert "[bold]Imp[/] :smile:" in shown
    assert "\x1b" not in shown
    assert list(cardwright("cards", "list", tmp_path / "own.csv", "--json").json[0]) == ["name", "[/x]", "art"]


@pytest.mark.parametrize("command", ["list", "check"])
def test_all_four_faults_are_reported_at_once(command):
    outcome = cardwright("cards", command, SAMPLES / "faulty.csv", "--game", "sonic-boom")
    lines = (outcome.out + outcome.err).splitlines()
    assert outcome.code == 1
    assert [line[:2] for line in lines[:4]] == ["B2", "D3", "F4", "A6"]
    assert 'Did you mean "creature"?' in lines[0]
    assert 'Did you mean "Return' in lines[2]


def test_check_says_whether_a_set_is_playable(exported, tmp_path):
    assert cardwright("cards", "check", exported, "--json").json["playable"]
    (tmp_path / "five.csv").write_text(CLEAN, encoding="utf-8")
    outcome = cardwright("cards", "check", tmp_path / "five.csv")
    assert outcome.code == 1
    assert "5 cards read with no faults, but not yet a playable set for Sonic Boom" in outcome.out


def test_an_expansion_is_checked_with_the_set_that_it_joins(tmp_path):
    more = tmp_path / "more.csv"
    more.write_text("name,type,text\nDrunk,sorcery,Draw two cards.\n")
    check = ("cards", "check", more, "--game", "sonic-boom")
    assert "add --cards starter" in cardwright(*check).out
    found = cardwright(*check, "--cards", "starter", "--json").json
    assert (found["playable"], found["cards"]) == (True, len(starter_set("sonic-boom")) + 1)
    assert list(found["reads_as"]) == ["Drunk"]
    assert "not yet a playable set" in cardwright(*check, "--cards", more).out
    edit(more, "Draw two", "Drxw two")
    lines = cardwright(*check, "--cards", "starter", "--explain").out.splitlines()
    assert lines[2:4] == [
        "  Reads as: (not understood)",
        '  Fault:    C2: "Drxw" is not a word that this game knows. Did you mean "Draw two cards."?',
    ]
    assert lines[-2].startswith("1 fault.")


def test_the_terminal_shows_a_printed_text_with_what_it_plays_as(tmp_path):
    (tmp_path / "more.csv").write_text("name,logo,text,plays as\nThunder Drummers,Aztec,Hic!,Swap two cards.\n")
    sheets = ("--cards", "starter", "--cards", tmp_path / "more.csv")
    played = cardwright("play", "mosh-pit", *sheets, typed="look thunder drummers\n")
    assert "Hic! (Plays as: Swap two cards.)" in played.out


def test_a_draft_lets_one_odd_card_through_as_a_blank(exported):
    edit(exported, "Swap two cards.", "Crowd-surf.")
    assert "With --draft" in cardwright("cards", "check", exported).out
    assert cardwright("play", "mosh-pit", "--cards", exported).code == 1
    assert "1 of them blank" in cardwright("cards", "check", exported, "--draft").out
    played = cardwright("play", "mosh-pit", "--cards", exported, "--draft", typed="look thunder drummers\n")
    assert "Plays as a blank." in played.out
    assert "C7 (Thunder Drummers)" in played.err


def test_watching_checks_again_after_each_save(exported, monkeypatch):
    saves = {
        2: lambda: edit(exported, "Swap two cards.", "Swxp two cards!!"),
        6: exported.unlink,
        8: lambda: exported.write_text(""),
        12: lambda: cardwright("cards", "export", "mosh-pit", "-o", exported),
    }
    ticks = iter(range(16))

    def sleep(_):
        if (tick := next(ticks, None)) is None:
            raise KeyboardInterrupt
        saves.get(tick, lambda: None)()

    monkeypatch.setattr("cardwright.cli.cards.time.sleep", sleep)
    outcome = cardwright("cards", "check", exported, "--watch")
    reports = outcome.out.split("Watching")[1:]
    assert [("Playable" in report, "Swxp" in report) for report in reports] == [
        (True, False),
        (False, True),
        (False, False),
        (True, False),
    ]
    assert outcome.code == 0


def test_exporting_over_an_edited_sheet_keeps_it(exported):
    edit(exported, "Roadie", "Rigger")
    assert "pit-old.csv" in cardwright("cards", "export", "mosh-pit", "-o", exported).out
    assert "Rigger" in exported.with_name("pit-old.csv").read_text()
    assert "Roadie" in exported.read_text()


def test_export_turns_any_sheet_of_the_game_into_a_clean_one(tmp_path):
    cardwright("cards", "export", "sonic-boom", "--cards", SAMPLES / "same-titled.csv", "-o", tmp_path / "a.xlsx")
    assert len(cardwright("cards", "list", tmp_path / "a.xlsx", "--json").json) == 5


def test_an_export_keeps_the_starter_sheets_order_of_columns(tmp_path):
    cardwright("cards", "export", "sonic-boom", "-o", tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text(encoding="utf-8-sig").startswith("name,type,species,attack,defense,text,")
