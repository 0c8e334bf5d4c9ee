from pathlib import Path

import pytest

from cardwright.catalogue.games import open_box
from tests.cli.running import cardwright

QUICK = ("--bots", "random", "--workers", 1)


def test_simulate_counts_every_game_once_and_credits_bots_in_the_order_given():
    counts = cardwright(
        "simulate", "monster-mash", "--games", 7, "--bots", "random,hard", "--workers", 1, "--json"
    ).json
    assert counts == {"games": 7, "unfinished": 0, "no_winner": 0, "wins_by_seat": [3, 4], "wins_by_bot": [0, 7]}


def test_unfinished_games_are_not_counted_as_draws():
    counts = cardwright("simulate", "mosh-pit", "--games", 4, "--option", "max_turns=2", *QUICK, "--json").json
    assert (counts["unfinished"], counts["no_winner"], counts["wins_by_seat"]) == (4, 0, [0, 0])


def test_the_bots_named_set_the_number_of_seats():
    outcome = cardwright("simulate", "high-card", "--games", 9, "--bots", "random,easy,normal", "--workers", 1)
    assert outcome.code == 0
    assert "going third" in outcome.out


def test_ctrl_c_reports_what_was_played(tmp_path: Path):
    rows, bot = tmp_path / "rows.csv", "tests.lab.helpers:PressesCtrlC"
    outcome = cardwright("simulate", "high-card", "--games", 10**7, "--bots", bot, "--workers", 1, "--csv", rows)
    played = len(rows.read_text().splitlines()) - 1
    assert outcome.code == 130
    assert f"the first {played:,} of 10,000,000 games" in outcome.err
    assert outcome.out.startswith(f"{played:,} games")


def test_balance_gives_cards_strongest_first_and_writes_a_report(tmp_path: Path):
    report = tmp_path / "report.html"
    cards = cardwright("balance", "mosh-pit", "--games", 150, *QUICK, "--json", "--report", report).json["cards"]
    assert [list(card) for card in cards] == [["name", "effect", "low", "high"]] * 9
    assert cards == sorted(cards, key=lambda card: -card["effect"])
    assert all(-1 < card["low"] < card["effect"] < card["high"] < 1 for card in cards)
    assert "Wins by token" in report.read_text()


def test_the_report_is_written_though_nobody_reads_the_output(tmp_path: Path, monkeypatch: pytest.MonkeyPatch):
    def show(figures: object) -> None:
        raise SystemExit(1)

    monkeypatch.setattr("cardwright.cli.balance.show", show)
    assert cardwright("balance", "mosh-pit", "--games", 20, *QUICK, "--report", tmp_path / "report.html").code == 1
    assert "by random bots" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize("games", [1, 120])
def test_balance_says_which_bots_played_however_few_the_games(games, tmp_path: Path):
    outcome = cardwright("balance", "mosh-pit", "--games", games, *QUICK, "--report", tmp_path / "report.html")
    assert outcome.code == 0
    assert "by random bots" in outcome.out
    assert "by random bots" in (tmp_path / "report.html").read_text()


def test_compare_names_the_edit_and_tells_change_from_noise(tmp_path: Path):
    def compare(before: str, after: str, *more: str):
        sheet = tmp_path / "new.csv"
        sheet.write_text(open_box("mosh-pit").cards.read_text().replace(before, after))
        return cardwright("compare", "mosh-pit", "starter", sheet, "--games", 200, *QUICK, *more)

    assert "No change" in compare("They came", "They left").out
    noise = compare("stage clockwise", "stage anticlockwise").out
    assert "Lighting Tech: text Move the stage clockwise" in noise
    assert "differences are only noise" in noise
    shorter = compare("Peek at two cards.", "Flip three face-down cards.", "--json").json
    (length,) = [measure for measure in shorter["measures"] if measure["name"] == "Game length"]
    assert length["high"] < 0
    assert not shorter["only_noise"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("simulate", "mosh-pit", "--bots", "nromal"), "Did you mean normal?"),
        (("simulate", "mosh-pit", "--players", 3, "--bots", "easy,easy"), "that is 3, not 2"),
        (("simulate", "mosh-pit", "--workers", 2, "--cluster", "tcp://127.0.0.1:1"), "not both"),
        (("simulate", "mosh-pit", "--games", 0), "--games"),
        (("balance", "mosh-pit", "--report", "no/such/folder/report.html"), "a folder that exists"),
        (("balance", "mosh-pit", "--report", "same", "--csv", "same"), "already uses"),
    ],
)
def test_bad_input_gets_a_plain_message_before_any_game(arguments, message):
    outcome = cardwright(*arguments)
    assert outcome.code in (1, 2)
    assert message in outcome.err
    assert not outcome.out
