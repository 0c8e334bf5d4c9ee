import io
from dataclasses import replace

import pypdfium2
import pytest
from PIL import Image

from cardwright.engine.errors import CardwrightError
from cardwright.faces.sizes import SIZES
from cardwright.faces.style import Style
from cardwright.printing import raster
from cardwright.printing.paper import Paper, print_pdf
from cardwright.printing.pngs import print_pngs
from cardwright.printing.run import Printed
from tests.faces.samples import BACK, BLEED, FLAT, card, extent, numbered, opened, shade

PPI = 100


def pages_of(printed: Printed) -> list[pypdfium2.PdfPage]:
    return list(pypdfium2.PdfDocument(printed.files["cards.pdf"]))


def picture_of(page: pypdfium2.PdfPage, ppi: int = PPI) -> Image.Image:
    return page.render(scale=ppi / 72).to_pil().convert("RGB")


@pytest.mark.parametrize(("paper", "points"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
def test_nine_poker_cards_lie_edge_to_edge_in_the_middle_of_the_paper(paper, points):
    [page] = pages_of(print_pdf(numbered(9), FLAT, Paper(paper)))
    assert page.get_size() == pytest.approx(points, abs=0.01)
    picture = picture_of(page)
    for number in range(9):
        left, top = picture.width / 2 - 375 + number % 3 * 250, picture.height / 2 - 525 + number // 3 * 350
        assert extent(picture, shade(number)) == pytest.approx((left, top, left + 250, top + 350), abs=1.5)


def test_cut_marks_line_up_with_the_edges_of_the_cards():
    picture = picture_of(pages_of(print_pdf(numbered(9), FLAT, Paper("letter")))[0], 200).convert("L")
    across = {round(x / 200, 1) for x in range(picture.width) if picture.getpixel((x, 30)) < 200}
    down = {round(y / 200 * 4) / 4 for y in range(picture.height) if picture.getpixel((30, y)) < 200}
    assert across == {0.5, 3, 5.5, 8}
    assert down == {0.25, 3.75, 7.25, 10.75}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_back_lies_behind_its_front_with_bleed_all_round(paper):
    pages = pages_of(print_pdf(numbered(10), FLAT, Paper(paper, duplex=True)))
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


def test_only_text_that_cannot_fit_is_reported():
    [endless] = print_pdf([card("Long", text="Draw a card. " * 40), card("Жук", text="Draw a card. " * 400)]).warnings
    assert endless.startswith("Жук: the text from “Draw a card.")


def test_pictures_drawn_on_several_cores_are_the_same_and_in_order(monkeypatch):
    alone, told = print_pngs(numbered(3), FLAT).files, []
    monkeypatch.setattr(raster, "PIXELS_A_WORKER", 1)
    monkeypatch.setattr(raster, "PIXELS_A_BATCH", 1)
    assert print_pngs(numbered(3), FLAT, lambda *progress: told.append(progress)).files == alone
    assert told == [(1, 4), (2, 4), (3, 4), (4, 4)]


def test_a_print_shop_gets_a_page_a_side_with_bleed_and_a_trim_box():
    tarot = replace(FLAT, size=SIZES["tarot"])
    pages = pages_of(print_pdf(numbered(2), tarot, Paper("card", duplex=True)))
    assert [page.get_size() for page in pages] == [(3 * 72, 5 * 72)] * 4
    assert pages[0].get_trimbox() == (9, 9, 207, 351)
    assert extent(picture_of(pages[1]), BACK) == (0, 0, 300, 500)


def test_a_gutter_is_filled_with_bleed_and_an_offset_moves_only_the_backs():
    fronts, backs = map(
        picture_of, pages_of(print_pdf(numbered(2), FLAT, Paper(duplex=True, gutter=10, offset=(8, -4))))
    )
    first, second = extent(fronts, shade(0)), extent(fronts, shade(1))
    assert second[0] - first[2] == pytest.approx(10, abs=1.5)
    assert fronts.getpixel((first[2] + 3, 200)) == BLEED
    left, top, _, _ = extent(backs, BACK)
    assert (left, top) == pytest.approx((backs.width - second[2] - 12.5 + 8, first[1] - 12.5 - 4), abs=2)


def test_a_folded_back_lies_behind_its_front_and_is_the_same_way_up():
    def mark_the_top(canvas, colour):
        canvas.rect(canvas.card._replace(height=50), "#" + bytes(colour).hex())

    style = Style(lambda canvas, face: mark_the_top(canvas, BLEED), lambda canvas: mark_the_top(canvas, BACK))
    [page] = map(picture_of, pages_of(print_pdf([card()], style, Paper(fold=True))))
    folded = page.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert extent(folded, BACK) == pytest.approx(extent(page, BLEED), abs=2)


@pytest.mark.parametrize(("size", "a_page"), [("poker", 9), ("bridge", 10), ("tarot", 4), ("mini", 18), ("square", 12)])
def test_a_page_holds_as_many_cards_as_fit_either_way_up(size, a_page):
    style = replace(FLAT, size=SIZES[size])
    assert [len(pages_of(print_pdf([card(count=a_page + more)], style))) for more in (0, 1)] == [1, 2]


@pytest.mark.parametrize(
    ("faces", "paper", "message"),
    [
        ([card(count=0)], "a4", "no cards to print"),
        ([card(count=5001)], "a4", "at most 5,000"),
        ([card()], "a3", "Choose a4, letter or card"),
    ],
)
def test_a_run_that_cannot_be_printed_says_why(faces, paper, message):
    with pytest.raises(CardwrightError, match=message):
        print_pdf(faces, paper=Paper(paper))
