from dataclasses import replace

import pytest

from cardwright import CardwrightError
from cardwright.catalogue.games import open_box, starter_set
from cardwright.catalogue.sets import sheet_formats, tried, verdict
from cardwright.sheets.sheet import Sheet


@pytest.mark.parametrize("game", sheet_formats())
def test_a_starter_set_can_be_set_up_for_any_players(game):
    sheet = tried(Sheet(starter_set(game), []), open_box(game))
    assert (sheet.faults, sheet.notes) == ([], [])


@pytest.mark.parametrize(("most", "playable", "notes"), [(0, False, 0), (4, True, 1)])
def test_a_set_is_playable_only_if_a_game_can_be_set_up_from_it(most, playable, notes):
    box = open_box("mosh-pit")

    def game(setup):
        if setup.players > most:
            raise CardwrightError("Too few cards.")
        return box.game(setup)

    sheet = tried(Sheet(starter_set(box.name), []), replace(box, game=game))
    assert ("Playable as" in verdict(sheet, box)) == playable
    assert sheet.notes == ["It can't be set up for 5 or 6 players. Too few cards."] * notes
