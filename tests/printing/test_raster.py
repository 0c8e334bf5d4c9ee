import io

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from cardwright import CardwrightError
from cardwright.catalogue.looks import Look, style_for
from cardwright.faces.crops import Crop
from cardwright.faces.render import face_svg
from cardwright.printing import raster
from cardwright.printing.paper import Paper, print_pdf
from cardwright.printing.pixels import png
from cardwright.printing.pngs import print_pngs
from cardwright.printing.tabletop_simulator import print_tts
from cardwright.sheets.reading import Reading
from cardwright.sheets.sheet import read_sheet
from tests.faces.samples import opened

FRAME = 'x="30" y="40" width="190" height="150" rx="40" fill="#00f"'
OVER = '<rect width="99" height="350" opacity=".5"/><text y="99">{name}</text>'
FRAMES = {
    "under words and a tint": f'<rect id="art" {FRAME}/>{OVER}',
    "partly off the card": f'<g transform="translate(-90 -90)"><rect id="art: fit" {FRAME}/></g>',
    "turned": f'<g transform="rotate(20 125 175)"><rect id="art" {FRAME}/></g>',
    "faded": f'<g opacity=".5"><circle r="90"/><rect id="art" {FRAME}/></g>',
}


def quarters(mode="RGB"):
    picture = Image.new("RGBA", (2, 2))
    picture.putdata([(255, 0, 0, 255), (0, 160, 0, 255), (255, 255, 0, 128), (0, 0, 0, 0)])
    return picture.convert(mode).resize((900, 1200), Image.Resampling.NEAREST)


def illustrated(folder, frame, file="a.png", cards=1):
    (folder / "a.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">{frame}</svg>')
    (folder / "a.csv").write_text("name,art\n" + "".join(f"Imp {at},{file}\n" for at in range(cards)))
    sheet = read_sheet(folder / "a.csv", None, reading=Reading(for_print=True))
    return sheet.readable(), style_for(None, sheet.faces, sheet, Look(layouts=[str(folder / "a.svg")]))[0]


def first_png(faces, style):
    return opened(next(iter(print_pngs(faces, style).files.values())))


def test_a_png_keeps_every_pixel():
    pixels = np.random.default_rng(1).integers(256, size=(64, 101, 3), dtype=np.uint8)
    assert opened(png(Image.fromarray(pixels), 300)).tobytes() == pixels.tobytes()


@pytest.mark.parametrize("frame", FRAMES)
def test_a_picture_looks_the_same_in_a_png_as_in_a_pdf(tmp_path, monkeypatch, frame):
    quarters("RGBA").save(tmp_path / "a.png")
    faces, style = illustrated(tmp_path, FRAMES[frame])
    page = pypdfium2.PdfDocument(print_pdf(faces, style, Paper("card")).files["cards.pdf"])[0]
    expected = page.render(scale=300 / 72).to_pil().convert("RGB").resize((55, 75), Image.Resampling.BOX)
    if frame not in ("turned", "faded"):
        monkeypatch.delattr(Crop, "embedded")
    drawn = first_png(faces, style).reduce(15)
    assert np.abs(np.asarray(drawn, int) - np.asarray(expected)).max() < 40
    assert any(green > 140 and green > red + 50 for _, (red, green, _) in drawn.getcolors(55 * 75))


def test_a_photograph_is_printed_upright_and_no_finer_than_paper_needs(tmp_path):
    details = Image.Exif()
    details[0x0112] = 6
    quarters().resize((2400, 3000)).rotate(90, expand=True).save(tmp_path / "a.jpg", exif=details)
    faces, style = illustrated(tmp_path, '<rect id="art" x="25" y="25" width="200" height="250"/>', "a.jpg")
    assert first_png(faces, style).getpixel((600, 200)) == pytest.approx((0, 160, 0), abs=4)
    page = pypdfium2.PdfDocument(print_pdf(faces, style).files["cards.pdf"])[0]
    assert [each.get_px_size() for each in page.get_objects() if isinstance(each, pypdfium2.PdfImage)] == [(800, 1000)]
    assert "data:image/jpeg" in face_svg(faces[0], style)


def test_workers_draw_the_same_pictures_in_order(tmp_path, monkeypatch):
    quarters().save(tmp_path / "a.webp")
    faces, style = illustrated(tmp_path, FRAMES["under words and a tint"], "a.webp", cards=5)
    alone, steps = print_pngs(faces, style).files, []
    monkeypatch.setattr(raster, "cores", lambda: 2)
    monkeypatch.setattr(raster, "PIXELS_A_WORKER", 1)
    monkeypatch.setattr(raster, "PIXELS_A_BATCH", 1)
    assert print_pngs(faces, style, lambda done, _: steps.append(done)).files == alone
    assert steps == [1, 2, 3, 4, 5, 6]


def test_each_card_on_a_simulators_sheet_has_its_picture(tmp_path):
    quarters().save(tmp_path / "a.jpg")
    faces, style = illustrated(tmp_path, '<rect id="art" width="250" height="350"/>', "a.jpg", cards=3)
    sheet = opened(print_tts(faces, style, tmp_path / "a.json").files["a-1.png"])
    corners = [sheet.getpixel((x + 400, y + 5))[1] for y in (0, 567) for x in (0, 405)]
    assert corners == pytest.approx([160, 160, 160, 255], abs=4)


def test_a_file_that_is_spoiled_after_it_was_read_is_named(tmp_path):
    quarters().save(file := io.BytesIO(), "jpeg")
    (tmp_path / "a.jpg").write_bytes(file.getvalue())
    faces, style = illustrated(tmp_path, FRAMES["under words and a tint"], "a.jpg")
    (tmp_path / "a.jpg").write_bytes(file.getvalue()[:2000])
    with pytest.raises(CardwrightError, match=r"a\.jpg.* is damaged"):
        print_pngs(faces, style)


@pytest.mark.parametrize("size", [(1, 1), (3, 700), (333, 467), (2001, 1501)])
def test_a_picture_of_any_size_fills_its_frame_in_its_own_colour(tmp_path, size):
    Image.new("RGB", size, (200, 30, 90)).save(tmp_path / "a.png", compress_level=1)
    drawn = first_png(*illustrated(tmp_path, '<rect id="art: bottom right" x="25" y="25" width="100" height="100"/>'))
    assert drawn.crop((114, 114, 411, 411)).getcolors() == [(297 * 297, (200, 30, 90))]
