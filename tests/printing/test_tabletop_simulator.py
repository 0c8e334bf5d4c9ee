import json
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from cardwright.printing.tabletop_simulator import grid, local_address, print_tts
from tests.faces.samples import BACK, FLAT, card, extent, numbered, opened, shade


def test_every_card_id_leads_to_the_cell_that_its_face_fills(tmp_path):
    files = print_tts(numbered(73), FLAT, tmp_path / "deck.json").files
    [deck] = json.loads(files["deck.json"])["ObjectStates"]
    pictures = {local_address(tmp_path / name): opened(data) for name, data in files.items() if name.endswith(".png")}
    assert sorted(picture.size for picture in pictures.values()) == [(405, 567), (810, 1134), (4050, 3969)]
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


def test_a_local_path_is_written_as_the_simulator_writes_it():
    assert local_address(PureWindowsPath(r"C:\My cards\é.png")) == "file:///C:\\My cards\\é.png"
    assert local_address(PurePosixPath("/My cards/a.png")) == "file:////My cards/a.png"


def test_hosted_pictures_get_their_addresses_and_mixed_backs_a_sheet_of_their_own(tmp_path):
    faces = [card(back="red"), card(back="blue")]
    files = print_tts(faces, None, tmp_path / "my deck.json", "https://example.invalid/cards/").files
    sheet = json.loads(files["my deck.json"])["ObjectStates"][0]["CustomDeck"]["1"]
    assert sheet["FaceURL"] == "https://example.invalid/cards/my%20deck-1.png"
    assert sheet["UniqueBack"]
    assert opened(files["my deck-back-1.png"]).size == opened(files["my deck-1.png"]).size
