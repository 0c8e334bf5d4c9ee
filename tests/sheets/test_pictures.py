import base64
import io

import pytest
from PIL import Image

from cardwright import CardwrightError
from cardwright.faces.render import draw_face, face_svg
from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.sheets import limits
from cardwright.sheets.export import write_sheet
from cardwright.sheets.reading import Reading
from cardwright.sheets.sheet import read_rows, read_sheet
from tests.faces.samples import drawn
from tests.sheets.making import faults_in, picture, read, zipped


def naming(art):
    return f"name,type,art\nMoon,planet,{art}\n"


def opened(face):
    return Image.open(io.BytesIO(base64.b64decode(face.word("picture").partition(",")[2])))


@pytest.fixture
def beside(tmp_path):
    (tmp_path / "set/art").mkdir(parents=True)
    (tmp_path / "set/art/Moon.png").write_bytes(picture())
    (tmp_path / "private.png").write_bytes(picture())
    (tmp_path / "set/link.png").symlink_to(tmp_path / "private.png")

    def sheet_naming(art, **options):
        (tmp_path / "set/cards.csv").write_text(naming(art))
        return read_sheet(tmp_path / "set/cards.csv", SHEET, **options)

    return sheet_naming


@pytest.mark.parametrize("art", ["art/Moon.png", "./art/Moon.png", r"Art\moon.PNG", "art/Moon"])
def test_a_picture_comes_from_the_sheets_folder(beside, art):
    assert opened(beside(art).readable()[0]).size == (40, 30)


@pytest.mark.parametrize("art", ["../private.png", "art/../../private.png", "link.png", "{}/private.png", r"C:\a.png"])
def test_no_picture_comes_from_outside_it_even_in_a_draft(beside, tmp_path, art):
    sheet = beside(art.format(tmp_path), draft=True)
    assert "picture" not in sheet.faces[0].columns
    with pytest.raises(CardwrightError, match=r"C2.*own folder"):
        sheet.readable()


def test_a_missing_file_is_a_fault_and_a_brief_for_the_artist_is_a_note(beside):
    assert beside("sun.png").faults[0].cell == "C2"
    for sheet in (beside("a pale moon"), beside("sun.png", draft=True)):
        assert sheet.readable()
        assert "no picture called" in sheet.notes[0]


def test_an_upload_takes_pictures_from_its_zip_and_nowhere_else(tmp_path, monkeypatch):
    assert opened(read(zipped({"set/a.csv": naming("m.png"), "set/m.png": picture()})).faces[0]).size == (40, 30)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "m.png").write_bytes(picture())
    assert "no picture" in faults_in(naming("m.png"))["C2"].message
    assert "from the web" in faults_in(naming("https://example.invalid/m.png"))["C2"].message


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<html><script>alert(1)</script></html>", "PNG, JPEG, WebP or SVG"),
        (picture((400, 300), "JPEG")[:-60], "damaged"),
        (picture((400, 300))[:-60], "damaged"),
        (picture((8000, 8000), mode="1"), "million pixels"),
    ],
    ids=["web page", "short JPEG", "cut short", "vast"],
)
@pytest.mark.parametrize("for_print", [False, True])
def test_a_file_that_is_no_usable_picture_is_a_fault(data, cause, for_print):
    [fault] = read(zipped({"a.csv": naming("m.png"), "m.png": data}), reading=Reading(for_print=for_print)).faults[:1]
    assert fault.cell == "C2"
    assert cause in fault.message


@pytest.mark.parametrize("file", ["m.webp", "m.svg"])
def test_webp_and_svg_pictures_are_drawn_and_travel_with_stored_rows(file):
    red = b'<svg viewBox="0 0 4 3" onload="alert(1)"><rect width="4" height="3" fill="#f00"/><text>Hi</text></svg>'
    if file == "m.webp":
        Image.new("RGB", (400, 300), "red").save(saved := io.BytesIO(), "webp")
        red = saved.getvalue()
    face = read_rows([read(zipped({"a.csv": naming("m"), file: red})).faces[0].columns], SHEET).playable()[0]
    assert drawn([face])[0].getpixel((125, 120)) == pytest.approx((255, 0, 0), abs=4)
    assert "alert" not in face_svg(face)
    assert ["text is left out" in each for each in draw_face(face, None).warnings] == [True] * (file == "m.svg")


def test_a_photograph_is_turned_upright_shrunk_and_stripped_of_its_details():
    details = Image.Exif()
    details[0x0112], details[0x010F] = 6, "A camera"
    image = opened(
        read(zipped({"a.csv": naming("m.jpg"), "m.jpg": picture((2250, 1000), "JPEG", exif=details)})).faces[0]
    )
    assert image.size == (500, 1125)
    assert not image.getexif()


def test_a_picture_travels_with_stored_rows_but_not_with_exports():
    face = read(zipped({"a.csv": naming("m.png"), "m.png": picture()})).faces[0]
    assert read_rows([face.columns], SHEET).playable()[0].columns == face.columns
    assert b"base64" not in write_sheet([face], ".csv")


@pytest.mark.parametrize(
    "stored", ['x" onload="alert(1)', "data:image/svg+xml;base64,AAAA", "data:image/png;base64,AAAA"]
)
def test_a_stored_picture_is_checked_again(stored):
    with pytest.raises(CardwrightError, match="PNG, JPEG"):
        read_rows([{"name": "Moon", "type": "planet", "picture": stored}], SHEET).playable()


def test_a_picture_is_found_in_a_folder_further_in_unless_two_have_its_name(beside):
    assert opened(beside("moon.png").readable()[0]).size == (40, 30)
    files = {"set/a.csv": naming("m.png"), "art/big/m.png": picture()}
    assert opened(read(zipped(files)).faces[0]).size == (40, 30)
    assert "Give its folder too" in faults_in(zipped({**files, "old/m.png": picture()}))["C2"].message


@pytest.mark.parametrize(
    ("mode", "colour", "pixel"),
    [("I;16", 0x8080, (128, 128, 128, 255)), ("RGBA", (200, 0, 0, 0), (0, 0, 0, 0)), ("LA", (0, 128), (0, 0, 0, 128))],
)
def test_deep_and_transparent_pictures_keep_their_look(mode, colour, pixel):
    file = io.BytesIO()
    Image.new(mode, (1200, 20), colour).save(file, "PNG")
    face = read(zipped({"a.csv": naming("m.png"), "m.png": file.getvalue()})).faces[0]
    assert opened(face).convert("RGBA").getpixel((5, 5)) == pytest.approx(pixel, abs=1)


def test_a_fully_illustrated_set_is_shrunk_to_fit_a_table_and_stays_whole_for_print():
    file = io.BytesIO()
    Image.effect_noise((900, 900), 40).save(file, "JPEG", quality=98)
    rows = "".join(f"Moon {number},planet,m.jpg\n" for number in range(500))
    data = zipped({"a.csv": "name,type,art\n" + rows, "m.jpg": file.getvalue()})
    played, printed = read(data).readable(), read(data, reading=Reading(for_print=True)).readable()
    assert sum(len(face.word("picture")) for face in played) < limits.LARGEST_GALLERY
    assert 200 < opened(played[0]).width < 700
    assert printed[0].columns["picture"].read() == file.getvalue()
