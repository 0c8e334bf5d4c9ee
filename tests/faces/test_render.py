"""What holds for the plain layout and for every game's style."""

import base64
import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from cardwright.catalogue.games import built_in, load, open_box
from cardwright.effects.script import ScriptedFace
from cardwright.engine.face import Face
from cardwright.faces.render import back_svg, draw_face, face_svg
from cardwright.printing.paper import print_pngs
from tests.faces.samples import card, opened

SVG = "{http://www.w3.org/2000/svg}"
SHAPES = "svg title desc defs g use path rect circle ellipse clipPath linearGradient radialGradient pattern stop text"
GAMES = list(built_in())
WITH_SHEETS = [name for name in GAMES if open_box(name).sheet]


def changed(game: str, **columns: str) -> Face:
    return Face({**load(game).faces[0].columns, **columns})


def words_on(svg: str) -> str:
    return ElementTree.fromstring(svg).findtext(f"{SVG}desc")


@pytest.mark.parametrize("game", GAMES)
def test_every_starter_card_is_a_small_distinct_svg_whose_text_fits(game):
    faces, style = load(game).faces, open_box(game).style
    drawn = [face_svg(face, style) for face in faces]
    for svg in [*drawn, back_svg(style)]:
        assert ElementTree.fromstring(svg).get("viewBox") == "0 0 250 350"
        assert len(svg) < 40_000
        assert "var(" not in svg
    assert len({svg.partition("</title>")[2] for svg in drawn}) == len(faces)
    canvases = [draw_face(face, style) for face in faces]
    assert [text for canvas in canvases for text in [*canvas.cut_short, *canvas.foreign]] == []


@pytest.mark.parametrize("game", [*GAMES, None])
def test_markup_in_any_cell_stays_text(game):
    markup = '"><script>火{}</script>&\x00\x1b\ud800'
    face = changed(game or GAMES[0])
    for column in [*face.columns, "picture"]:
        svg = face_svg(Face({**face.columns, column: markup}), open_box(game).style if game else None)
        tags = {element.tag.removeprefix(SVG) for element in ElementTree.fromstring(svg.encode()).iter()}
        assert tags <= set(SHAPES.split())


@pytest.mark.parametrize("game", WITH_SHEETS)
def test_a_designers_picture_is_printed_in_place_of_the_art(game):
    file = io.BytesIO()
    Image.new("RGB", (8, 8), (1, 254, 3)).save(file, "png")
    face = changed(game, picture=f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}")
    png = next(iter(print_pngs([face], open_box(game).style).files.values()))
    assert opened(png).getpixel((412, 450)) == (1, 254, 3)


@pytest.mark.parametrize("game", WITH_SHEETS)
def test_only_a_draft_is_marked_as_blank(game):
    columns, style = changed(game).columns, open_box(game).style
    assert "PLAYS BLANK" in words_on(face_svg(ScriptedFace(columns, draft=True), style))
    assert "PLAYS BLANK" not in words_on(face_svg(ScriptedFace(columns), style))


def test_the_plain_layout_shows_every_column_that_is_about_the_card():
    face = card("Ox", type="Beast", a=1, b=2, c=3, d=4, e=5, home="Fen", text="Moo.", art="ox.png", draft="Unknown")
    assert words_on(face_svg(face)) == "Ox Beast · E: 5 · Home: Fen Moo. 1 A 2 B 3 C 4 D"


def test_flavour_gives_way_to_the_rules():
    style = open_box("sonic-boom").style
    assert "Ribbit" in words_on(face_svg(changed("sonic-boom", text="Draw a card.", flavour="Ribbit"), style))
    assert "Ribbit" not in words_on(face_svg(changed("sonic-boom", text="Draw a card. " * 15, flavour="Ribbit"), style))
