import pytest

from cardwright.catalogue.games import starter_set
from cardwright.faces.render import draw_face
from cardwright.games.mosh_pit import art
from tests.faces.samples import card


def test_every_starter_power_has_a_pictogram():
    signs = {face.name: art.sign_of(face) for face in starter_set("mosh-pit")}
    assert all(signs.values())
    assert signs["Jaguar Jumpers"] == (art.SWAP, "")


@pytest.mark.parametrize("logo", ["Norse", "Fire", "Mesopotamian"])
def test_any_logo_is_named_and_coloured_alike_on_its_card_and_its_token(logo):
    for face in (card(logo=logo), card(logo, logo=logo, type="token")):
        canvas = draw_face(face, art.STYLE)
        assert logo.upper() in canvas.texts
        assert art.colour_of(logo) in canvas.svg()
