import pytest

from cardwright.faces.canvas import Area, Canvas
from cardwright.faces.illustration import SHEETS, illustrate, scene_for, subject_of, suggested
from cardwright.faces.parts import parts_in
from cardwright.faces.scenery import FIRE, ICE
from tests.faces.samples import card


def picture(name, subject, **columns):
    canvas = Canvas()
    illustrate(canvas, Area(0, 0, 220, 140), card(name, **columns), subject)
    return canvas.svg()


@pytest.mark.parametrize(
    ("name", "subject", "drawing"),
    [
        ("Ragged Flying Fox", "animal", "fox"),
        ("Dragon Turtle", "monster", "turtle"),
        ("Knight of the Witch", "person", "helm"),
        ("Bloodhounds", "animal", "dog"),
        ("TWO FOXES", "animal", "fox"),
        ("Aristocrat", "animal", None),
    ],
)
def test_a_name_calls_for_what_it_is_about(name, subject, drawing):
    assert getattr(suggested(name, subject), "name", None) == drawing


@pytest.mark.parametrize(("name", "scene"), [("Frost Dragon", ICE), ("Old Dragon", FIRE)])
def test_the_other_words_of_a_name_set_the_scene(name, scene):
    assert scene_for(name, suggested(name, "monster")) is scene


@pytest.mark.parametrize("subject", SHEETS)
def test_every_drawing_appears_on_the_card_named_after_it(subject):
    for part in parts_in(*SHEETS[subject][0]):
        first_outline = part.svg.split(' d="')[1].split('"')[0]
        assert first_outline in picture(part.name, subject)


@pytest.mark.parametrize("subject", ["monster", "animal", "alien", "person", "thing"])
def test_names_that_suggest_nothing_get_pictures_of_their_own_which_outlast_an_edit(subject):
    assert len({picture(f"Xq {number}", subject) for number in range(20)}) == 20
    assert picture("Xq", subject, attack=1) == picture("Xq", subject, attack=2)


@pytest.mark.parametrize("name", ["Wheat", "Card 3"])
def test_a_name_that_only_seems_to_suggest_a_subject_has_none(name):
    assert subject_of(card(name)) is None
