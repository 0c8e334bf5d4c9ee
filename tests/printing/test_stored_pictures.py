"""Printed pages against pictures of them that were looked at. To store new ones, run this module with python -m."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter

from tests.cli.running import cardwright
from tests.sheets.making import SAMPLES

STORED = Path(__file__).with_name("pictures")
MARKUP = (SAMPLES / "own-markup.csv", "--copies", "none", "--private", "amount", "--fold")
PAGES = {
    "plain": MARKUP,
    **{name: (*MARKUP, "--layout", name) for name in ("classic", "full-art", "modern", "ink-saver")},
    **{
        f"{name}-{shape}": (*MARKUP, "--layout", name, *size)
        for name, shape, size in (
            ("classic", "landscape", ["--landscape"]),
            ("full-art", "square", ["--size", "square"]),
            ("modern", "mini", ["--size", "mini"]),
            ("ink-saver", "tarot", ["--size", "tarot"]),
        )
    },
    "landscape-mini": (SAMPLES / "own-formats.xlsx", "--size", "mini", "--landscape", "--gutter", "3"),
    "sonic-boom": ("sonic-boom", "--only", "Fire Imp", "Backfire", "--fold"),
    "monster-fighters": ("monster-fighters", "--only", "Fenn", "Dusk Bat", "--fold"),
}


def printed(name, folder):
    assert cardwright("print", *PAGES[name], "-o", folder / "a.pdf").code == 0
    with pypdfium2.PdfDocument(folder / "a.pdf") as pdf:
        return pdf[0].render(scale=160 / 72).to_pil().convert("RGB").reduce(5)


def difference(one, other):
    """The most that any spot differs in brightness, once a blur has hidden the stored picture's compression."""
    one, other = (np.asarray(each.convert("L").filter(ImageFilter.BoxBlur(1)), int) for each in (one, other))
    return np.abs(one - other).max()


@pytest.mark.parametrize("name", PAGES)
def test_a_page_looks_as_it_did(name, tmp_path):
    page, stored = printed(name, tmp_path), Image.open(STORED / f"{name}.webp")
    assert difference(page, stored) < 24


def test_the_comparison_notices_one_changed_number(tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_text(MARKUP[0].read_text().replace("1,200", "1,700"))
    monkeypatch.setitem(PAGES, "plain", (tmp_path / "a.csv", *MARKUP[1:]))
    assert difference(printed("plain", tmp_path), Image.open(STORED / "plain.webp")) >= 24


if __name__ == "__main__":
    for name in sys.argv[1:] or PAGES:
        with TemporaryDirectory() as folder:
            printed(name, Path(folder)).save(STORED / f"{name}.webp", quality=90)
