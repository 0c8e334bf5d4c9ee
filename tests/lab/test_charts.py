from collections import Counter
from xml.etree.ElementTree import fromstring

import pytest

from cardwright.lab import charts
from cardwright.lab.stats import Estimate


def words(chart):
    return {text.text: float(text.get("x")) for text in chart.iter("text")}


def test_a_dot_stands_at_its_value_on_the_axis_and_is_coloured_only_if_surely_uneven():
    rows = [("Ogre", Estimate(0.1, 0.05, 0.15)), ("Imp", Estimate(0, -0.1, 0.1)), ("Rat", Estimate(-0.1, -0.2, -0.01))]
    chart = fromstring(charts.intervals(rows, 0.0, "points", widest=0.2))
    at = words(chart)
    assert [(float(dot.get("cx")), dot.get("fill")) for dot in chart.iter("circle")] == [
        (at["10"], charts.ABOVE),
        (at["0"], charts.LEVEL),
        (at["−10"], charts.BELOW),
    ]
    assert {"+10.0", "−10.0"} <= at.keys()


@pytest.mark.parametrize("name", ["Grand Vizier of the Very Long Name", "龍" * 100, "W" * 100])
def test_a_long_name_is_cut_to_its_room_and_kept_whole_as_a_tip(name):
    chart = fromstring(charts.intervals([(name, Estimate(0.5, 0.4, 0.6))], None, "won"))
    [(shown, right)] = [(text, x) for text, x in words(chart).items() if text.endswith("…")]
    assert charts.width_of(shown) <= right
    assert chart.find(".//title").text == name


@pytest.mark.parametrize("turns", [{0: 1}, {7: 500}, {10: 30, 11: 10}, dict.fromkeys(range(1, 5000), 3)])
def test_a_histograms_bars_fit_the_picture(turns):
    bars = list(fromstring(charts.lengths(Counter(turns))).iter("rect"))
    assert 0 < len(bars) <= charts.MOST_BARS
    assert all(0 < float(bar.get("width")) < charts.WIDTH - float(bar.get("x")) for bar in bars)
    assert all(float(bar.get("y")) >= 0 and float(bar.get("height")) > 0 for bar in bars)
