import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ImageOps

from cardwright.faces.canvas import Area
from cardwright.faces.lettering import Font, clean, depth, fit, measure
from cardwright.faces.style import Style
from cardwright.printing.paper import print_pngs
from tests.faces.samples import card, opened


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("Wil. 火é\n", min_size=1, max_size=300).map(clean).filter(bool), st.sampled_from(Font))
def test_text_fits_its_box_and_loses_nothing_unless_it_says_so(text, font):
    block = fit(text, font, 120, 60, 20, 7, 1.1)
    assert max(measure(line, font) for line in block.lines) * block.size <= 120.1
    assert depth(len(block.lines), block.size, 1.1) <= 60
    assert block.whole == ("".join("".join(block.lines).split()) == "".join(text.split()))


def test_text_shrinks_before_a_word_is_split():
    block = fit("Headbangers", Font.TITLE, 100, 100, 30, 7, 1)
    assert block.lines == ["Headbangers"]
    assert 7 < block.size < 30


@pytest.mark.parametrize("text", ["Wyrm", "Roll a die. On 4 or more, deal 10 damage. " * 5, "W" * 2000])
def test_the_ink_stays_inside_the_area_that_it_was_given(text):
    area = Area(50, 100, 150, 80)
    style = Style(lambda canvas, face: canvas.write(text, area, 60), lambda canvas: None)
    picture = opened(print_pngs([card()], style).files["001-card.png"])
    left, top, right, bottom = (pixels / 3 - 12.5 for pixels in ImageOps.invert(picture).getbbox())
    assert area.x <= left < right <= area.right
    assert area.y <= top < bottom <= area.bottom
    assert right - left > 0.85 * area.width


def test_cleaning_keeps_line_breaks_and_drops_what_does_not_print():
    assert clean(" Se\u0303nor\t Fang\x00\u202e\ud800\r\n\r\nbites ") == "Sẽnor Fang\nbites"
