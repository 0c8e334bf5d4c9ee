import pytest

from cardwright.faces.playing_cards import PLAYING_CARDS
from cardwright.faces.render import draw_face
from tests.faces.samples import card


@pytest.mark.parametrize(("rank", "pips"), list(zip("23456789T", range(2, 11), strict=True)))
def test_a_number_card_shows_its_number_of_pips_and_an_index_in_two_corners(rank, pips):
    canvas = draw_face(card(rank=rank, suit="clubs"), PLAYING_CARDS)
    assert canvas.svg().count('<use href="#d0"/>') == pips + 2
    assert canvas.texts == [str(pips)] * 2


def test_a_card_outside_the_pack_gets_the_plain_layout():
    assert draw_face(card("Joker"), PLAYING_CARDS).texts == ["Joker"]
