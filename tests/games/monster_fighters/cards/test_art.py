from cardwright.faces.render import draw_face
from cardwright.games.monster_fighters.cards import art
from cardwright.games.monster_fighters.rules import constants
from tests.faces.samples import card


def test_every_colour_has_a_shape_of_its_own():
    assert len({art.COLOURS[colour][1] for colour in constants.COLOURS}) == len(constants.COLOURS)


def test_a_card_shows_both_its_colours_its_cost_and_its_worth():
    canvas = draw_face(card(type="mage", colour="red/blue", cost=4, worth=3), art.STYLE)
    assert [colour for colour, (_, shape) in art.COLOURS.items() if shape in canvas.svg()] == ["red", "blue"]
    assert canvas.texts[-2:] == ["4", "3"]
