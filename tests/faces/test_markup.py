import pytest

from cardwright.faces.canvas import Canvas
from cardwright.faces.style import markup_for
from cardwright.faces.supplies import Supplies
from cardwright.sheets.folders import DiskFolder
from tests.faces.samples import card
from tests.sheets.making import picture

FACE = card("Imp", gold=3, flavour="*Hee.*", loop="{loop}{loop}")


def read(text, canvas=None):
    """With bold in <>, italics in // and icons in []."""
    spans = markup_for(canvas or Canvas(), FACE).read(text)
    shown = (("[{}]" if span.icon else "{}").format(span.text) for span in spans)
    return "".join(
        "<" * span.bold + "/" * span.italic + words + "/" * span.italic + ">" * span.bold
        for span, words in zip(spans, shown, strict=True)
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**Swift:**go *now* or _then_", "<Swift:>go /now/ or /then/"),
        ("<B>Swift.</b> <em>Go</em><br>on\\nand on", "<Swift.> /Go/\non\nand on"),
        ("***All*** **a *b* c**", "</All/> <a ></b/>< c>"),
        ("*{name} can't.* {Flavor}", "/Imp// can't./ /Hee./"),
        ("{gold} {icon:gold} {coin}{Hearts}", "3 [gold] [coin][Hearts]"),
        ("Cut &amp; run &lt;b&gt;", "Cut & run <b>"),
        ("{loop}", "{loop}" * 8),
    ],
)
def test_markup_is_shown_and_not_printed(text, shown):
    assert read(text) == shown


@pytest.mark.parametrize("text", ["2*3*4", "X * 2 * Y", "*/* and */*", "Name ___ or ___", "a_b_c", "1 < 2 <u>", "**"])
def test_what_only_looks_like_markup_stays(text):
    assert read(text) == text


def test_a_mark_can_be_escaped():
    assert read(r"\*a\* \{name\}") == "*a* {name}"


def test_a_name_that_means_nothing_is_printed_with_a_warning():
    canvas = Canvas()
    assert read("Gain {zorp}.", canvas) == "Gain {zorp}."
    assert "icons/zorp.svg" in canvas.warnings[0]


def test_a_designers_icons_come_before_ours_and_only_from_their_folder(tmp_path):
    (tmp_path / "set/icons").mkdir(parents=True)
    (tmp_path / "set/icons/Coin.svg").write_text('<svg viewBox="0 0 2 2"><circle r="1" fill="#abcdef"/></svg>')
    (tmp_path / "set/icons/zorp.png").write_bytes(picture())
    (tmp_path / "secret.png").write_bytes(picture())
    canvas = Canvas(supplies=Supplies([DiskFolder(tmp_path / "set")]))
    coin, zorp, secret = markup_for(canvas, FACE).read("{coin}{zorp}{../secret}")
    assert ("#abcdef" in coin.icon, "data:image/png" in zorp.icon, secret.icon) == (True, True, "")
