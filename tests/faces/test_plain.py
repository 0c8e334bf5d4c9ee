from dataclasses import replace

import pytest
from PIL import Image

from cardwright import CardwrightError
from cardwright.catalogue.looks import Look, style_for
from cardwright.faces.placing import TINTS, plan_for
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


def printed(text, **look):
    """Each card's canvas, and the notes on the sheet's look."""
    sheet = read(text, None, reading=Reading(for_print=True))
    style, notes = style_for(None, sheet.faces, sheet, Look(**look))
    return [draw_face(face, style) for face in sheet.faces], notes


def test_columns_go_by_the_designers_own_headers():
    [canvas], _ = printed("Card Name,ATK,Home Port\nImp,3,Fen\n", places=[("Card Name", "footer")])
    assert {"ATK", "Home Port: Fen", "Imp"} <= set(canvas.texts)


def test_details_keep_their_order_however_long_they_are():
    [canvas], _ = printed("name,question,answer\nQuiz,Who wrote Emma and in which decade was that?,Austen\n")
    assert "Question: Who wrote Emma and in which decade was that?\nAnswer: Austen" in canvas.texts


def test_a_column_of_colours_names_colours_the_cards():
    canvases, _ = printed("name,type,faction\nImp,Crew,Red\nElf,Crew,Green\n")
    assert [canvas.ground for canvas in canvases] == [TINTS["red"], TINTS["green"]]


def test_a_slip_in_the_focus_is_noted_and_the_column_stays_off_the_cards():
    canvases, notes = printed("name,focus,last edited\nImp,fit,May\nElf,middel,June\n")
    assert [canvas.texts for canvas in canvases] == [["Imp"], ["Elf"]]
    assert notes[-1].startswith('Elf: "middel" is no focus')


@pytest.mark.parametrize(
    ("text", "marks"), [("<u>Keep</u>", ["<u>"]), ("**Swift", ["**"]), ("~~old~~", ["~~"]), ("2**3 x<y", [])]
)
def test_markup_that_is_printed_as_it_is_gets_a_warning(text, marks):
    assert [warning.split()[0] for warning in draw_face(card(text=text), None).warnings] == marks


def test_card_in_braces_is_the_icon_and_not_the_name():
    assert "Draw 1 card." in draw_face(card("Imp", text="Draw 1 {card}."), None).texts


@pytest.mark.parametrize(("side", "warnings"), [(100, 1), (400, 0)])
def test_a_picture_too_coarse_for_its_window_gets_a_warning(side, warnings):
    face = card(art="a.png", picture=data_uri(Image.new("RGB", (side, side))))
    assert sum("pixels an inch" in each for each in draw_face(face, None).warnings) == warnings


def test_a_tall_portrait_keeps_its_head_in_a_wide_window():
    portrait = Image.new("RGB", (300, 600), BLUE)
    portrait.paste(RED, (100, 30, 200, 40))
    assert extent(drawn([card(text="Hop.", art="a.png", picture=data_uri(portrait))])[0], RED)


@pytest.mark.parametrize(("focus", "has_chin"), [(None, True), ("fill", False)])
def test_a_portrait_is_drawn_back_to_its_chin_and_its_sides_are_blurred_out_to_the_window(focus, has_chin):
    portrait = Image.new("RGB", (400, 600), BLUE)
    portrait.paste(RED, (150, 370, 250, 390))
    [page] = drawn([card(text="Hop.", art="a.png", picture=data_uri(portrait), focus=focus)])
    assert any(red > 240 and green < 20 for _, (red, green, _) in page.getcolors(10**6)) == has_chin
    assert [page.getpixel((x, 100)) for x in (22, 228)] == [pytest.approx(BLUE, abs=3)] * 2
