import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageOps

from cardwright.faces import fonts
from cardwright.faces.canvas import Area
from cardwright.faces.fonts import Font, FontFile, Fonts, our_folder
from cardwright.faces.lettering import fit
from cardwright.faces.markup import Span, clean
from cardwright.faces.shaping import left_to_right, shape
from cardwright.faces.style import Style
from cardwright.printing.paper import print_pdf
from tests.faces.samples import card, drawn
from tests.web.helpers import needs


def lines_of(text, font=Font.BODY, width=1000, **more):
    return fit((Span(text),), font, width, 1000, 20, 20, **more).lines


def seen(line):
    return [piece.text for piece in left_to_right(line.pieces) if piece.text != " "]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.text("Wil. 火éש\n", min_size=1, max_size=300).map(clean).filter(bool),
    st.sampled_from([Font.BODY, Font.TITLE, Font.ITALIC]),
)
def test_text_fits_its_box_and_loses_nothing_unless_it_says_so(text, font):
    block = fit((Span(text),), font, 120, 60, 20, 7)
    assert max(line.width for line in block.lines) * block.size <= 120.1
    assert block.depth <= 60
    written = "".join(piece.text for line in block.lines for piece in line.pieces)
    assert block.whole == ("".join(written.split()) == "".join(text.split()))


def test_text_shrinks_before_a_word_is_split():
    block = fit((Span("Headbangers"),), Font.TITLE, 100, 100, 30, 7)
    assert list(map(seen, block.lines)) == [["Headbangers"]]
    assert 7 < block.size < 30


@pytest.mark.parametrize("text", ["Wyrm", "Roll a die. On 4 or more, deal 10 damage. " * 5, "W" * 2000], ids=len)
def test_the_ink_stays_inside_the_area_that_it_was_given(text):
    area = Area(50, 100, 150, 80)
    [picture] = drawn([card()], Style(lambda canvas, face: canvas.write(text, area, 60), lambda canvas: None), 300)
    left, top, right, bottom = (pixels / 3 for pixels in ImageOps.invert(picture).getbbox())
    assert area.x - 0.5 <= left < right <= area.right + 0.5
    assert area.y <= top < bottom <= area.bottom
    assert right - left > 0.8 * area.width


def test_a_paragraph_is_parted_by_more_than_a_line_is():
    first, second, third = lines_of("Pay.\nDraw.\n\nRest.")
    assert third.drop - second.drop > 1.3 * (second.drop - first.drop)


def test_right_to_left_words_are_seen_in_reverse_and_what_is_among_them_is_not():
    [line] = lines_of("משוך 12 Big Imp קלף.")
    assert line.right_to_left
    assert seen(line) == [".", "קלף", "Big", "Imp", "12", "משוך"]
    top, bottom = lines_of("אחד שניים", width=50)
    assert (seen(top), seen(bottom)) == (["אחד"], ["שניים"])


def test_arabic_letters_join():
    needs(fonts.system_font("ب"), "This computer has no Arabic font.")
    [[word]], [[letter]] = ([line.pieces for line in lines_of(text)] for text in ("ببب", "ب"))
    assert len({glyph.number for glyph in (*shape(word)[0], *shape(letter)[0])}) == 4


def test_a_letter_that_no_font_has_is_reported_with_what_to_install(monkeypatch):
    monkeypatch.setattr(fonts, "system_font", lambda letter: None)
    [warning] = print_pdf([card("Gate", text="بوابة")]).warnings
    assert warning.startswith("Gate: no font on this computer has")
    assert "Noto Sans" in warning


def test_a_designers_font_comes_first_and_imitates_the_bold_that_it_lacks():
    own = Fonts([file := FontFile(our_folder() / "SourceSansPro-Light.ttf")])
    plain, bold = (own.finder(Font(bold=bold))("a") for bold in (False, True))
    assert plain.file is bold.file is file
    assert "q" in plain.outline(30) != bold.outline(30)


def test_cleaning_keeps_paragraphs_and_drops_what_does_not_print():
    assert clean(" Se\u0303nor\t Fang\x00\u202e\ud800\r\n\r\n\nbites ") == "Sẽnor Fang\n\nbites"
