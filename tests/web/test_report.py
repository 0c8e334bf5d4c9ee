"""The balance report, as a browser draws it."""

from cardwright.lab.charts import intervals
from cardwright.lab.stats import Estimate

SPILL = """(chart) => Math.max(...[...chart.querySelectorAll("text")].flatMap((text) => {
    const [inner, outer] = [text, chart].map((each) => each.getBoundingClientRect());
    return [outer.left - inner.left, inner.right - outer.right];
}))"""


def test_a_wider_font_than_the_one_measured_clips_no_label(page):
    chart = intervals([("Hungry Behemoth of the Deep Woods", Estimate(0.5, 0.4, 0.6))], 0.5, "won")
    page.set_content(f'<style>text {{ font-family: Verdana, "DejaVu Sans" }}</style>{chart}')
    assert page.locator("svg").evaluate(SPILL) <= 0
