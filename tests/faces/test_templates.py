"""Templates as drawing programs write them, and as nobody should."""

import base64
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from cardwright import CardwrightError
from cardwright.catalogue.games import open_box
from cardwright.catalogue.looks import Look, style_at_table, style_for
from cardwright.faces.canvas import SMALLEST_TYPE
from cardwright.faces.placing import plan_for
from cardwright.faces.render import back_svg, draw_back, draw_face, face_svg
from cardwright.faces.sizes import POKER, SIZES
from cardwright.faces.templates.geometry import bounds, moved
from cardwright.faces.templates.layouts import Layouts, shipped
from cardwright.faces.templates.template import Template
from cardwright.printing.paper import print_pdf
from cardwright.printing.pngs import print_pngs
from cardwright.sheets.sheet import Sheet
from tests.faces.samples import card, data_uri, drawn, extent, opened
from tests.sheets.making import picture

SAMPLES = Path(__file__).with_name("samples")
RED, BLUE = (255, 0, 0), (0, 0, 255)
IMP = card("Imp", type="Spell", cost=2, text="Hop " * 30, art="a.png", picture=data_uri(Image.new("RGB", (4, 4), RED)))
OGRE = card("Ogre", type="Beast", cost=None, text="Stomp.", art=None)


def svg(body, size='viewBox="0 0 250 350"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'


def styled(*layouts, faces=(IMP, OGRE), **look):
    return style_for(None, faces, Sheet([], []), Look(layouts=list(map(str, layouts)), **look))


@pytest.fixture
def template(tmp_path):
    def saved(body, name="set/card.svg", **more):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(body if body.startswith(("<!", "<html")) else svg(body, **more))
        return tmp_path / name

    return saved


@pytest.mark.parametrize("program", ["inkscape", "figma"])
def test_named_frames_take_a_cards_words_and_picture(program):
    style, notes = styled(SAMPLES / f"{program}.svg")
    assert (style.size, len(notes)) == (POKER, 1)
    assert "no picture for Ogre" in notes[0]
    assert sorted(draw_face(IMP, style).texts) == ["2", "Cost", IMP.word("text").strip(), "Imp"]
    assert sorted(draw_face(OGRE, style).texts) == ["Ogre", "Stomp."]
    spell, beast = drawn([IMP, OGRE], style)
    assert extent(spell, RED) == pytest.approx((25, 60, 225, 180), abs=1.5)
    assert (spell.getpixel((3, 3)), beast.getpixel((3, 3))) == (BLUE, (0, 128, 0))


@pytest.mark.parametrize(
    "frame",
    [
        '<rect id="text" x="50" y="100" width="150" height="60" fill="none"/>',
        '<g transform="matrix(0 2 -2 0 200 100)"><rect id="Rules" width="30" height="75" fill="none"/></g>',
        '<g id="text"><path d="M50 100h150v60H50z" fill="none"/><text x="55" y="120" font-size="20">Words</text></g>',
        '<rect id="frame" x="50" y="100" width="150" height="60"/><text x="55" y="120" font-size="20">{text}</text>',
    ],
    ids=["a bare shape", "turned and scaled", "a group", "a frame beside a text"],
)
def test_text_is_wrapped_and_shrunk_to_its_frame(template, frame):
    [printed] = drawn([IMP], styled(template(frame))[0])
    left, top, right, bottom = ImageOps.invert(printed).getbbox()
    assert 50 <= left < 75 < 175 < right <= 200
    assert 100 <= top < 115 < 145 < bottom <= 160


@pytest.mark.parametrize(
    ("name", "shown"),
    [("if cost", [1, 0]), ("if not cost", [0, 1]), ("if Type = beast | imp", [0, 1]), ("if type != beast_2", [1, 0])],
)
def test_a_part_is_shown_by_a_column(template, name, shown):
    style, _ = styled(template(f'<circle id="{name}" r="9" fill="#abcdef" display="none"/>'))
    assert [int("#abcdef" in face_svg(face, style)) for face in (IMP, OGRE)] == shown
    assert "display" not in face_svg(IMP, style) + face_svg(OGRE, style)


def test_each_type_can_have_its_template_and_each_card_its_back(template, tmp_path):
    for name in ("front", "spell", "back", "back-gold", "special"):
        template(f'<text y="50">{name}</text>', f"set/{name}.svg")
    faces = [IMP, card("Ogre", type="Beast", back="Gold"), card("Elf", type="Spell", layout="special.svg")]
    style, _ = styled(tmp_path / "set", faces=faces)
    assert [draw_face(face, style).texts for face in faces] == [["spell"], ["front"], ["special"]]
    assert [draw_back(style, face).texts for face in faces] == [["back"], ["back-gold"], ["back"]]
    style, _ = styled(f"beast={tmp_path / 'set/special.svg'}")
    assert (draw_face(OGRE, style).texts, "Imp" in draw_face(IMP, style).texts) == (["special"], True)
    with pytest.raises(CardwrightError, match="Two layouts were given"):
        styled("classic", "modern")


def test_a_game_folders_layouts_are_used_at_its_table(template, tmp_path):
    template('<text y="50">Own {name}</text>', "layouts/spell.svg")
    template('<text y="50">Own back</text>', "layouts/back.svg")
    style = style_at_table(replace(open_box("sonic-boom"), folder=tmp_path), [IMP, OGRE])
    assert "Own Imp" in face_svg(IMP, style)
    assert "Own back" in back_svg(style)
    assert face_svg(OGRE, style) == face_svg(OGRE, open_box("sonic-boom").style)


def test_notes_name_what_a_template_leaves_out(template):
    body = '<script>alert(1)</script><g id="if colur"/><text y="50" font-family="Zapf" onclick="a()">{name}</text>'
    style, notes = styled(template(body), size=SIZES["tarot"])
    for words in ("type, text, art, cost", "stretched", "<script>", "colur", "Zapf"):
        assert words in " ".join(notes)
    assert not any(word in face_svg(IMP, style) for word in ("script", "onclick"))


@pytest.mark.parametrize(
    ("size", "card_size"),
    [
        ('width="63mm" height="88mm" viewBox="0 0 63 88"', (248, 346.5)),
        ('width="825" height="1125"', (250, 350)),
        ('width="3in" height="5in" viewBox="0 0 30 50"', (275, 475)),
        ('viewBox="0 0 700 500"', (350, 250)),
    ],
)
def test_a_template_gives_the_cards_size_with_or_without_bleed(template, size, card_size):
    assert styled(template("", size=size))[0].size == pytest.approx(card_size, abs=0.1)


def test_a_ground_that_ends_at_the_edge_runs_into_the_bleed(template):
    style, _ = styled(template('<rect width="100%" height="100%" fill="red"/>'))
    assert opened(print_pngs([OGRE], style).files["001-ogre.png"]).getcolors() == [(825 * 1125, RED)]


def test_a_linked_picture_beside_the_template_is_taken_in(template, tmp_path):
    path = template('<image href="paper%20one.png" width="9" height="9"/>')
    path.with_name("paper one.png").write_bytes(picture())
    assert 'href="data:image/png' in face_svg(OGRE, styled(path)[0])


CLONES = "".join(f'<g id="g{at + 1}">' + f'<use href="#g{at}"/>' * 10 + "</g>" for at in range(9))
INNER = base64.b64encode(svg('<image href="../secret.png"/>').encode()).decode()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<image href="../secret.png"/>', "own folder"),
        ('<image href="link.png"/>', "own folder"),
        (f'<image href="data:image/svg+xml;base64,{INNER}"/>', "own folder"),
        ('<image href="https://example.invalid/a.png"/>', "outside its folder"),
        ('<image href="file:///secret.png"/>', "outside its folder"),
        ('<use href="other.svg#a"/>', "outside its folder"),
        ('<rect style="fill:url(https://example.invalid/a#b)"/>', "outside its folder"),
        ("<style>rect{fill:\\75rl(//example.invalid)}</style><rect/>", "outside its folder"),
        ('<image href="gone.png"/>', "isn't there"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]><svg>&a;</svg>', "entities"),
        (f'<g id="g0"/>{CLONES}', "too many shapes"),
        ('<g id="a"><use href="#a"/></g>', "clones within clones"),
        ("<g>" * 100 + "</g>" * 100, "groups within groups"),
        ('<g transform="matrix(1 2)"/>', "transform"),
        ('<path id="name" d="M"/>', "can't be a frame"),
        ("<g>", "can't be read as SVG"),
        ("<html/>", "isn't an SVG"),
    ],
    ids=lambda value: value[:30],
)
def test_a_template_that_reaches_outside_or_is_broken_is_refused_by_name(template, tmp_path, body, cause):
    path = template(body)
    (tmp_path / "secret.png").write_bytes(picture())
    path.with_name("link.png").symlink_to(tmp_path / "secret.png")
    with pytest.raises(CardwrightError, match=f"card.svg: .*{cause}"):
        styled(path)


@pytest.mark.parametrize("name", shipped())
def test_our_templates_show_every_column_of_any_sheet(name):
    numbers = {f"stat {letter}": at for at, letter in enumerate("abcdef", 11)}
    face = card("Ox", type="Beast", mana=9, home="Fen", rarity="Rare", text="Moo.", flavour="Hm.", **numbers)
    style, notes = styled(name, faces=[face])
    canvas = draw_face(face, style)
    assert (notes, canvas.warnings) == ([], [])
    assert [value for value in face.columns.values() if str(value).lower() not in " ".join(canvas.texts).lower()] == []


@pytest.mark.parametrize("name", shipped())
@pytest.mark.parametrize("size", [*SIZES.values(), POKER.landscape(), SIZES["mini"].landscape()], ids=str)
def test_our_templates_keep_words_in_the_safe_zone_and_badges_unstretched_at_every_size(name, size):
    layouts = Layouts()
    layouts.add(name)
    template = Template(layouts.fronts[""].suited_to(size).drawing, plan_for([IMP]), size)
    assert template.drawn_at.width / template.drawn_at.height == pytest.approx(size.width / size.height, rel=0.25)
    for part in (part for part in template.parts if part.orders.is_called("frame")):
        box = moved(bounds(part.node), part.inner)
        assert min(box.x, box.y, size.width - box.right, size.height - box.bottom) > 12.49
    for part in (part for part in template.parts if part.node.tag == "circle"):
        assert part.inner.a == pytest.approx(part.inner.d, rel=0.002)


@pytest.mark.parametrize(("columns", "middles"), [("a", [20]), ("ab", [20, 200]), ("abc", [20, 110, 200])])
def test_a_spread_spaces_the_badges_that_the_set_has_in_order(template, columns, middles):
    fills = ("#f00", "#00f", "#0f0", "#ff0")
    badges = "".join(
        f'<g id="if badge {at + 1}"><rect x="{10 + 60 * at}" y="9" width="20" height="20" fill="{fill}"/></g>'
        for at, fill in enumerate(fills)
    )
    face = card(**dict.fromkeys(columns, 1))
    style, _ = styled(template(f'<g id="spread">{badges}</g><text y="99">{{badge 4}}</text>'), faces=[face])
    [page] = drawn([face], style)
    found = [extent(page, colour)[0] + 10 for colour in (RED, BLUE, (0, 255, 0))[: len(columns)]]
    assert found == pytest.approx(middles, abs=1.5)


def test_words_with_no_frame_stop_at_a_shape_that_would_hide_them(template):
    body = '<text x="20" y="40" font-size="20" fill="#00f">{name}</text>'
    body += '<circle cx="170" cy="35" r="20" fill-opacity=".1"/>'
    face = card("The Long-Winded Vizier")
    assert 120 < extent(drawn([face], styled(template(body), faces=[face])[0], 300)[0], BLUE)[2] / 3 < 150


def test_prose_with_no_frame_ends_above_a_shape_that_would_hide_it(template):
    body = '<text x="20" y="40" font-size="20" fill="#00f">{text}</text>'
    body += '<rect y="120" width="250" height="230" fill-opacity="0"/>'
    assert 90 < extent(drawn([IMP], styled(template(body))[0], 300)[0], BLUE)[3] / 3 <= 120


@pytest.mark.parametrize(("words", "warning"), [(20, ""), (36, "fits only at 4."), (90, "its end is cut")])
def test_a_long_text_shrinks_below_5_points_with_a_warning_before_it_is_cut(template, words, warning):
    face = card(text="Hop " * words)
    style, _ = styled(template('<rect id="text" x="20" y="20" width="100" height="32" fill="none"/>'), faces=[face])
    assert [warning in each for each in draw_face(face, style).warnings] == [True] * bool(warning)


@pytest.mark.parametrize("name", shipped())
def test_our_templates_have_no_type_under_5_points_on_a_mini_landscape_card(name):
    layouts, size = Layouts(), SIZES["mini"].landscape()
    layouts.add(name)
    template = Template(layouts.fronts[""].suited_to(size).drawing, plan_for([IMP]), size)
    assert min(frame.size for frames in template.texts.values() for frame in frames) >= SMALLEST_TYPE


@pytest.mark.parametrize(("luck", "shown"), [("25%", True), ("$1,200", True), (20, False), ("X", False), (None, False)])
def test_a_part_may_be_shown_above_a_number(template, luck, shown):
    face = card(luck=luck)
    style, _ = styled(template('<text id="if luck &gt; 20" y="40">Lucky</text>'), faces=[face])
    assert draw_face(face, style).texts == ["Lucky"] * shown


def test_the_manuals_example_works(tmp_path):
    page = (Path(__file__).parents[2] / "docs/templates.md").read_text(encoding="utf-8")
    (tmp_path / "a.svg").write_text(page.split("```svg")[1].split("```")[0])
    style, notes = styled(tmp_path / "a.svg")
    assert (notes, draw_face(IMP, style).texts) == ([], ["Imp", IMP.word("text").strip(), "2"])


def test_a_frame_may_be_named_as_the_sheet_heads_its_column(template):
    style, _ = styled(template('<text id="Card Name" x="20" y="40">Sample</text>'))
    assert draw_face(IMP, style).texts == ["Imp"]


@pytest.mark.parametrize(("end", "words"), [("\n", "Ogre\nStomp."), (" ", "Ogre Stomp.")])
def test_a_line_that_the_designer_broke_stays_broken_and_one_that_inkscape_wrapped_does_not(template, end, words):
    lines = f'<tspan x="20" y="40">{{name}}{end}</tspan><tspan x="20" y="60">{{text}}</tspan>'
    style, _ = styled(template(f'<text xml:space="preserve" style="white-space:pre">{lines}</text>'))
    assert draw_face(OGRE, style).texts == [words]


def test_a_text_that_its_name_centres_is_centred_where_its_sample_was(template):
    def middle(name):
        style, _ = styled(template(f'<text id="{name}" x="40" y="60" font-size="30" fill="red">Sample words</text>'))
        left, _, right, _ = extent(drawn([OGRE], style)[0], RED)
        return (left + right) / 2

    assert middle("name: centre") == pytest.approx(middle("fixed"), abs=3)


def test_a_template_that_no_card_takes_and_one_that_is_missing_are_noted(template):
    _, notes = styled(f"spel={template('<g/>')}", faces=[IMP, card("Elf", layout="wide")])
    assert notes == [
        "No card's type or layout is spel, so its template isn't used.",
        "Elf: there is no template called wide.",
    ]


def test_a_drawing_left_on_an_a4_page_is_noted(template):
    _, notes = styled(template("<g/>", size='width="210mm" height="297mm" viewBox="0 0 210 297"'))
    assert any("Resize it to the card" in note for note in notes)


def test_a_slip_in_a_template_is_one_warning_with_a_suggestion(template):
    faces = [card(name, type="Beast") for name in "ABCD"]
    style, _ = styled(template('<text x="20" y="40">{Typ}</text>'), faces=faces)
    [warning] = print_pdf(faces, style).warnings
    assert warning.startswith("Every card: {Typ}")
    assert warning.endswith("did you mean {type}?")


def test_a_template_draws_no_picture_if_the_art_is_private(template):
    style, _ = styled(template('<rect id="art" width="99" height="99"/>'), places=[("art", "private")])
    assert "<image" not in face_svg(IMP, style)


def test_a_missing_back_names_its_card():
    with pytest.raises(CardwrightError, match=r"Elf: there is no file called bak\.png"):
        styled(faces=[card("Elf", back="bak.png")])
