from itertools import combinations
from xml.etree import ElementTree

import cardwright
from cardwright.engine.face import Face
from cardwright.faces.render import face_svg
from cardwright.games.monster_mash.art import COATS, STYLE, coats_for

SVG = "{http://www.w3.org/2000/svg}"


def drawing(face):
    """A face without its title or any of its paint: what is left is shape alone."""
    root = ElementTree.fromstring(face_svg(face, STYLE))
    return str(
        [
            (element.tag, {key: value for key, value in element.attrib.items() if key not in ("fill", "stroke")})
            for element in root.iter()
        ]
    )


def test_all_sixty_cards_differ_in_shape_alone_and_have_no_words():
    faces = cardwright.load("monster-mash").faces
    assert len({drawing(face) for face in faces}) == 60
    assert not any(ElementTree.fromstring(face_svg(face, STYLE)).findtext(f"{SVG}desc") for face in faces)


def test_no_two_colours_share_markings_or_a_badge():
    for one, other in combinations(COATS.values(), 2):
        assert one.markings != other.markings
        assert one.badge != other.badge


def test_unknown_words_get_a_look_of_their_own_and_a_caption_that_stays_text():
    def card(name, monster):
        return Face({"name": name, "monster": monster, "colour": "Mauve", "background": "<cave>"})

    assert drawing(card("One", "bat")) == drawing(card("Two", "Bat")) != drawing(card("One", "yeti"))
    assert ElementTree.fromstring(face_svg(card("One", "bat"), STYLE)).findtext(f"{SVG}desc") == "mauve bat, <cave>"
    assert coats_for("mauve") != coats_for("puce")
