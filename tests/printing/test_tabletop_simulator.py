import json

import pytest

from cardwright.printing.tabletop_simulator import grid, print_tts
from tests.faces.samples import BACK, FLAT, card, extent, numbered, opened, shade


def test_every_card_id_leads_to_the_cell_that_its_face_fills(tmp_path):
    files = print_tts(numbered(73), FLAT, tmp_path / "deck.json").files
    [deck] = json.loads(files["deck.json"])["ObjectStates"]
    pictures = {(tmp_path / name).as_uri(): opened(data) for name, data in files.items() if name.endswith(".png")}
    assert [picture.size for picture in pictures.values()] == [(4050, 3969), (810, 1134), (405, 567)]
    assert deck["DeckIDs"] == [held["CardID"] for held in deck["ContainedObjects"]]
    assert len(deck["DeckIDs"]) == 73
    for number, card_id in enumerate(deck["DeckIDs"]):
        sheet = deck["CustomDeck"][str(card_id // 100)]
        picture = pictures[sheet["FaceURL"]]
        width, height = picture.width // sheet["NumWidth"], picture.height // sheet["NumHeight"]
        row, column = divmod(card_id % 100, sheet["NumWidth"])
        cell = picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        assert cell.getcolors() == [(405 * 567, shade(number))]
        assert sheet["BackIsHidden"]
    assert extent(pictures[sheet["BackURL"]], BACK) == (0, 0, 405, 567)


@pytest.mark.parametrize("cards", [1, 2, 9, 20, 21, 61, 70])
def test_a_sheet_has_room_for_its_cards_within_ten_by_seven(cards):
    across, down = grid(cards)
    assert 2 <= across <= 10
    assert 2 <= down <= 7
    assert across * down >= cards


def test_copies_share_a_cell_and_a_name_is_not_formatting(tmp_path):
    files = print_tts([card("[b]Bold", count=2), card()], FLAT, tmp_path / "deck.json").files
    [deck] = json.loads(files["deck.json"])["ObjectStates"]
    assert deck["DeckIDs"] == [100, 100, 101]
    assert deck["ContainedObjects"][0]["Nickname"] == "(b)Bold"


def test_one_card_is_not_a_deck(tmp_path):
    [only] = json.loads(print_tts([card()], FLAT, tmp_path / "one.json").files["one.json"])["ObjectStates"]
    assert (only["Name"], only["CardID"], list(only["CustomDeck"])) == ("Card", 100, ["1"])
