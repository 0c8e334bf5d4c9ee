"""A rulebook is found by its path, and then goes wherever its game does."""

import pickle
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from cardwright import CardwrightError, load
from cardwright.catalogue.games import box_for, open_box
from cardwright.records.saved import read_saved
from cardwright.records.verify import verify
from cardwright.testing.walks import fingerprint, walk
from tests.rulebooks.copies import copy_of, edit

SAMPLES = Path(__file__).parents[1] / "records" / "samples"


def in_a_new_process(code: str, given: object = None) -> str:
    start = "import pickle, sys; given = pickle.load(sys.stdin.buffer); "
    ran = subprocess.run([sys.executable, "-c", start + code], input=pickle.dumps(given), capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()
    return ran.stdout.decode().strip()


@pytest.fixture
def folder(tmp_path):
    folder = copy_of("high-water", tmp_path)
    edit(folder, "sandbags, a number that starts at 2", "sandbags, a number that starts at 1")
    return folder


def test_a_folder_its_rules_and_its_zip_are_one_game(folder, tmp_path):
    zipped = shutil.make_archive(tmp_path / "game", "zip", tmp_path, folder.name)
    [played] = {fingerprint(load(path), 1) for path in (folder, str(folder), folder / "rules.md", zipped)}
    assert played != fingerprint(load("high-water"), 1)


def test_a_name_from_the_network_is_never_a_path(folder):
    with pytest.raises(CardwrightError, match="no game"):
        open_box(str(folder))


def test_a_missing_folder_is_not_taken_for_a_misspelt_name(tmp_path):
    with pytest.raises(CardwrightError, match="There is no game at"):
        load(tmp_path / "gone")


def test_two_rulebooks_with_one_title_keep_their_own_rules(folder):
    mine, shipped = load(folder), load("high-water")
    assert mine.name == shipped.name
    assert "starts at 1" in box_for(mine).rules_page()
    assert "starts at 1" not in box_for(shipped).rules_page()


def test_a_rulebook_never_takes_the_name_of_a_game_with_a_layout(folder):
    edit(folder, "# High Water", "# Hearts")
    assert load(folder).name == "hearts-rulebook"


def test_a_pickled_state_plays_on_in_another_process_without_its_folder(folder):
    state = load(folder).start(3)
    shutil.rmtree(folder)
    code = "from cardwright.testing.walks import Random, walk; print([*walk(given, Random(0))][-1].turns)"
    *_, end = walk(state.clone(), Random(0))
    assert in_a_new_process(code, state) == str(end.turns)


def test_an_openspiel_game_is_registered_by_path_and_pickles_with_its_rules(folder):
    pyspiel = pytest.importorskip("pyspiel")
    from cardwright.adapters.openspiel import register

    name = register(folder)
    edit(folder, "starts at 1", "starts at 3")
    assert register(folder) != name
    game = pyspiel.load_game(name)
    shutil.rmtree(folder)
    assert in_a_new_process("print(given.loaded()[0].start(0).view(0)['facts']['p0.sandbags'])", game) == "1"


def test_a_saved_game_of_version_2_needs_nothing_but_itself():
    saved = read_saved(SAMPLES / "rulebook-2.json")
    assert (saved.game, saved.to_json()["version"], verify(saved)) == ("masked-ball", 2, "")


def test_naming_the_games_and_showing_help_read_no_rulebook():
    code = (
        "import cardwright.cli.main; print('whist' in cardwright.game_names(), 'cardwright.rulebooks' in sys.modules)"
    )
    assert in_a_new_process(code) == "True False"
