import io

import pypdfium2
import pytest
from PIL import Image

from cardwright.engine.errors import CardwrightError
from cardwright.printing.paper import print_pdf, print_pngs
from cardwright.printing.typeset import Printed
from tests.faces.samples import BACK, BLEED, FLAT, card, extent, numbered, opened, shade

PPI = 100


def pages_of(printed: Printed) -> list[pypdfium2.PdfPage]:
    return list(pypdfium2.PdfDocument(printed.files["cards.pdf"]))


def picture_of(page: pypdfium2.PdfPage, ppi: int = PPI) -> Image.Image:
    return page.render(scale=ppi / 72).to_pil().convert("RGB")


@pytest.mark.parametrize(("paper", "points"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
def test_nine_poker_cards_lie_edge_to_edge_in_the_middle_of_the_paper(paper, points):
    [page] = pages_of(print_pdf(numbered(9), FLAT, paper))
    assert page.get_size() == pytest.approx(points, abs=0.01)
    picture = picture_of(page)
    for number in range(9):
        left, top = picture.width / 2 - 375 + number % 3 * 250, picture.height / 2 - 525 + number // 3 * 350
        assert extent(picture, shade(number)) == pytest.approx((left, top, left + 250, top + 350), abs=1.5)


def test_cut_marks_line_up_with_the_edges_of_the_cards():
    picture = picture_of(pages_of(print_pdf(numbered(9), FLAT, "letter"))[0], 200).convert("L")
    across = {round(x / 200, 1) for x in range(picture.width) if picture.getpixel((x, 30)) < 200}
    down = {round(y / 200 * 4) / 4 for y in range(picture.height) if picture.getpixel((30, y)) < 200}
    assert across == {0.5, 3, 5.5, 8}
    assert down == {0.25, 3.75, 7.25, 10.75}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_back_lies_behind_its_front_with_bleed_all_round(paper):
    pages = pages_of(print_pdf(numbered(10), FLAT, paper, duplex=True))
    assert len(pages) == 4
    left, top, right, bottom = extent(picture_of(pages[2]), shade(9))
    seen_through = picture_of(pages[3]).transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert extent(seen_through, BACK) == pytest.approx((left - 12.5, top - 12.5, right + 12.5, bottom + 12.5), abs=2)


def test_the_count_column_gives_the_copies_and_the_pdf_can_be_searched():
    printed = print_pdf([card("Twin", count=10), card("Absent", count=0), card("#panic() $x$")])
    words = "".join(page.get_textpage().get_text_range() for page in pages_of(printed))
    assert (printed.cards, words.count("Twin"), words.count("Absent")) == (11, 10, 0)
    assert "#panic() $x$" in words


def test_a_png_is_a_poker_card_at_300_ppi_with_an_eighth_of_an_inch_of_bleed():
    files = print_pngs(numbered(1), FLAT).files
    front = opened(files["001-card-0.png"])
    assert front.size == opened(files["back.png"]).size == (825, 1125)
    assert Image.open(io.BytesIO(files["back.png"])).info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert extent(front, BLEED) == (0, 0, 825, 1125)
    assert extent(front, shade(0)) == pytest.approx((37.5, 37.5, 787.5, 1087.5), abs=0.5)


def test_each_copy_has_a_png_whose_name_stays_in_the_folder():
    files = print_pngs([card("../Señor Fang", count=2), card("???")], FLAT).files
    assert list(files) == ["001-señor-fang.png", "002-señor-fang.png", "003-card.png", "back.png"]


def test_only_text_that_cannot_fit_and_glyphs_that_are_missing_are_reported():
    faces = [card("Long", text="Draw a card. " * 40), card("Endless", text="Draw a card. " * 400), card("Жук 火")]
    endless, foreign = print_pdf(faces).warnings
    assert endless.startswith("Endless: the text that starts “Draw a card.")
    assert foreign.startswith("Жук 火: the card font has no glyph for 火.")


@pytest.mark.parametrize(
    ("faces", "paper", "message"),
    [
        ([card(count=0)], "a4", "no cards to print"),
        ([card(count=5001)], "a4", "at most 5,000"),
        ([card()], "a3", "Choose a4 or letter"),
    ],
)
def test_a_run_that_cannot_be_printed_says_why(faces, paper, message):
    with pytest.raises(CardwrightError, match=message):
        print_pdf(faces, paper=paper)
