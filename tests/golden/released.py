"""The starter sets as the last release had them. Today's may have other numbers and deck lists."""

from functools import cache
from pathlib import Path

from cardwright.catalogue.games import open_box, read_set, starter_set


@cache
def released_set(name):
    sheet = Path(__file__).with_name("612749b") / f"{name}.csv"
    return read_set(open_box(name), sheet) if open_box(name).sheet else starter_set(name)
