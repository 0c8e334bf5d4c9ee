from dataclasses import replace

import pytest
from PIL import Image

from cardwright import CardwrightError
from cardwright.faces.placing import plan_for
from cardwright.faces.plain import BADGE_COLOURS, plain_style
from cardwright.faces.render import draw_face
from cardwright.faces.sizes import SIZES
from cardwright.sheets.reading import Reading
from tests.faces.samples import card, data_uri, drawn, extent
from tests.sheets.making import SAMPLES, read

MARKUP = read((SAMPLES / "own-markup.csv").read_bytes(), None, reading=Reading(for_print=True)).faces
RED, BLUE = (255, 0, 0), (0, 0, 255)


def words_on(face, faces, *chosen):
    return draw_face(face, plain_style(plan_for(faces, chosen))).texts


def test_the_first_guess_leaves_out_ids_and_notes_and_makes_badges_of_numbers():
    plan = plan_for(MARKUP)
    assert plan.withheld == ["id", "designer notes"]
    assert (plan.columns("corner"), plan.columns("badge"), plan.columns("back")) == (["cost"], ["gold"], ["back"])


def test_a_designer_says_which_column_goes_where():
    words = words_on(MARKUP[0], MARKUP, ("ID", "footer"), ("Flavor", "private"), ("cost", "detail"))
    assert {"101", "Cost: 1"} < set(words)
    assert not any("river" in each or "playtest" in each for each in words)


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ([("gould", "badge")], "Did you mean gold"),
        ([("gold", "bage")], "Did you mean badge"),
        ([("gold", "badge"), ("gold", "private")], "two places"),
        ([("gold", "title"), ("id", "title")], "takes one column"),
    ],
)
def test_a_place_that_cannot_be_says_why(chosen, message):
    with pytest.raises(CardwrightError, match=message):
        plan_for(MARKUP, chosen)


def test_a_columns_badge_is_the_same_on_every_card():
    faces = [card("A", range=1, gold="1,200"), card("B", range=None, gold="X"), card("C", range=2, gold=4)]
    colour = tuple(bytes.fromhex(BADGE_COLOURS[1][1:]))
    assert len({extent(each, colour) for each in drawn(faces, plain_style(plan_for(faces)))}) == 1


@pytest.mark.parametrize("size", [*SIZES.values(), SIZES["poker"].landscape()], ids=str)
def test_every_column_is_shown_whole_at_every_size(size):
    face = card("Ox", type="Beast", cost=1, a=1, b=2, c=3, home="Fen", text="Moo. " * 20, flavour="Hm.")
    canvas = draw_face(face, replace(plain_style(plan_for([face])), size=size))
    assert set(canvas.texts) == {"Ox", "BEAST", *"123ABC", "Home: Fen", face.word("text").strip(), "Hm."}
    assert canvas.warnings == []


@pytest.mark.parametrize(
    ("focus", "seen"), [(None, {RED}), ("bottom", {BLUE}), ("50% 95%", {BLUE}), ("fit", {RED, BLUE})]
)
def test_a_portrait_keeps_its_head_unless_it_is_given_another_focus(focus, seen):
    portrait = Image.new("RGB", (100, 200), "white")
    portrait.paste(RED, (0, 15, 100, 40))
    portrait.paste(BLUE, (0, 170, 100, 200))
    [printed] = drawn([card(text="Hop.", picture=data_uri(portrait), focus=focus)])
    assert {colour for _, colour in printed.getcolors(10**6)} & {RED, BLUE} == seen
