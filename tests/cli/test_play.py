import json

import pytest

from cardwright import Bot, game_names, load
from cardwright.catalogue.games import open_box
from cardwright.cli.play import seating
from tests.cli.running import cardwright


class LastMove(Bot):
    def choose(self, window):
        return window.moves[-1]


def bots_for(game):
    """A rulebook's usual bots must first learn it, which is tried here on the smallest."""
    return ("--bots", "random") if open_box(game).rulebook and game != "kuhn-poker" else ()


@pytest.mark.parametrize("game", game_names())
def test_a_person_plays_any_game_to_its_end_and_it_replays(game, tmp_path):
    saved = tmp_path / "game.json"
    arguments = ("--seed", 3, "--option", "max_turns=4", "--save", saved, *bots_for(game))
    played = cardwright("play", game, *arguments, typed="1\n" * 300)
    assert played.code == 0, played.err
    assert "Game over" in played.out
    replayed = cardwright("replay", saved, "--tables")
    assert (replayed.code, "Verified" in replayed.out) == (0, True)


@pytest.mark.parametrize("game", game_names())
def test_bots_alone_play_the_same_game_for_the_same_seed(game):
    arguments = ("play", game, "--people", 0, "--seed", 5, "--option", "max_turns=12", "--json", *bots_for(game))
    first, second = cardwright(*arguments), cardwright(*arguments)
    assert first.json["over"]
    assert first == second


def test_the_end_of_input_ends_the_game_cleanly_and_keeps_its_moves(tmp_path):
    outcome = cardwright("play", "mosh-pit", "--people", 2, "--save", tmp_path / "g.json", typed="PEEK b2\nflip a1\n")
    assert outcome.code == 0
    assert [move["move"] for move in json.loads((tmp_path / "g.json").read_text())["moves"]] == ["peek b2", "flip a1"]


def test_a_bad_line_is_explained_and_costs_nothing():
    outcome = cardwright("play", "mosh-pit", "--people", 2, "--json", typed="flip a1\n99\n[/]\nhint\nlook rodie\nq\n")
    assert outcome.json["moves"] == 0
    for said in ("Peek before you flip", "from 1 to 9", "'[/]' is not a move", "A bot would peek", "mean Roadie?"):
        assert said in outcome.err


def test_a_person_sees_their_own_hand_and_not_the_bots():
    game = load("hearts")
    state = game.start(1)
    hands = [{card["name"] for card in state.view(seat)["zones"][f"p{seat}.hand"]["cards"]} for seat in range(4)]
    shown = set(cardwright("play", "hearts", "--seed", 1).out.split())
    assert [len(hand & shown) for hand in hands] == [13, 0, 0, 0]


def test_a_bot_of_ones_own_takes_a_seat(tmp_path):
    cardwright("play", "mosh-pit", "--bots", f"{__name__}:LastMove", "--people", 0, "--save", tmp_path / "g.json")
    assert json.loads((tmp_path / "g.json").read_text())["moves"][0]["move"] == "peek c3"


@pytest.mark.parametrize(
    ("seats", "people", "bots", "seated"),
    [
        (4, None, ["hard"], ["", "hard", "hard", "hard"]),
        (2, None, ["easy", "hard"], ["easy", "hard"]),
        (2, 1, ["easy", "hard"], ["", "easy", "hard"]),
        (2, 3, ["normal"], ["", "", ""]),
    ],
)
def test_people_sit_first_and_bots_fill_the_table(seats, people, bots, seated):
    assert seating(seats, True, people, bots) == seated


def test_replay_shows_a_changed_game_and_names_the_first_difference(tmp_path):
    cardwright("play", "mosh-pit", "--people", 2, "--save", path := tmp_path / "g.json", typed="peek b2\nflip a1\n")
    assert cardwright("replay", path, "--json").json["verified"]
    path.write_text(path.read_text().replace('"move":"flip a1"', '"move":"flip c3"'))
    outcome = cardwright("replay", path)
    assert outcome.code == 1
    assert "flipped" in outcome.out
    assert "Not verified. Move 2" in outcome.err
