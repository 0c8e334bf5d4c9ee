"""What holds for the plain layout and for every game's style."""

import base64
import io
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from cardwright.catalogue.games import built_in, load, open_box
from cardwright.effects.script import ScriptedFace
from cardwright.engine.face import Face
from cardwright.faces.canvas import Canvas
from cardwright.faces.render import back_svg, draw_face, face_svg
from cardwright.printing.pngs import print_pngs
from tests.faces.samples import drawn, opened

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
    assert [text for canvas in canvases for text in [*canvas.warnings, *canvas.foreign]] == []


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


def test_flavour_gives_way_to_the_rules_with_a_warning():
    style = open_box("sonic-boom").style
    short, long = (draw_face(changed("sonic-boom", text="Draw a card. " * n, flavour="Ribbit"), style) for n in (1, 22))
    assert ("Ribbit" in short.texts, short.warnings) == (True, [])
    assert ("Ribbit" in long.texts, "flavour is left out" in long.warnings[0]) == (False, True)


@pytest.mark.parametrize("game", [name for name in WITH_SHEETS if open_box(name).sheet.vocabulary])
def test_a_games_card_shows_bold_italics_and_line_breaks(game):
    texts = ["Draw one", "**Draw** one", "*Draw* one", "Draw\none"]
    canvases = [draw_face(changed(game, text=text), open_box(game).style) for text in texts]
    assert len({canvas.svg() for canvas in canvases}) == 4
    assert not any("*" in text for canvas in canvases for text in canvas.texts)


@pytest.mark.parametrize(
    ("game", "names", "badges"),
    [
        ("sonic-boom", ["Cinder Dragon"], "sonic_boom.cards.art.draw_stat"),
        ("monster-fighters", ["Iron Colossus", "Ash Dragon"], "monster_fighters.cards.art.draw_numbers"),
        ("monster-mash", [], "monster_mash.art.draw_badge"),
        ("mosh-pit", [], None),
        ("hearts", [], None),
    ],
)
def test_badges_and_words_stay_inside_the_safe_zone(monkeypatch, game, names, badges):
    faces = [face for face in load(game).faces if face.name in names] or load(game).faces[:9]
    whole = drawn(faces, open_box(game).style, 200)
    monkeypatch.setattr(Canvas, "write", lambda *_, **__: None)
    if badges:
        monkeypatch.setattr(f"cardwright.games.{badges}", lambda *_: None)
    for one, other in zip(whole, drawn(faces, open_box(game).style, 200), strict=True):
        left, top, right, bottom = ImageChops.difference(one, other).getbbox()
        assert min(left, top, 500 - right, 700 - bottom) >= 24
