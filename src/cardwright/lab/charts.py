"""The report's charts, as static SVG. Names reach a chart only as data, never as part of an expression."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

import altair as alt
import vl_convert

from cardwright.lab.balance import Rate
from cardwright.lab.outcomes import percentile
from cardwright.lab.stats import Estimate

# Narrow enough to stay legible when a phone shrinks it.
WIDTH = 420
ROW = 24
MOST_BARS = 40
ABOVE, BELOW, LEVEL, INK, FAINT = "#c2491d", "#2463a8", "#7d8884", "#1f2725", "#ebe4d3"
GREEN = "#2c7a66"
FONT = "Helvetica, Arial, Liberation Sans, sans-serif"
# Labels are measured in Liberation Sans, and a reader who has none of these fonts may get one a sixth wider.
SLACK = 26


def to_svg(chart: Any, height: int, margin: int = 5) -> str:
    padding = {"left": SLACK, "top": 5, "right": margin, "bottom": 5}
    styled = (
        chart.properties(width=WIDTH, height=height, autosize=alt.AutoSizeParams(type="fit-x", contains="padding"))
        .configure(background="transparent", font=FONT, padding=padding)
        .configure_view(stroke=None)
        .configure_axis(labelFontSize=13, titleFontSize=13, titleFontWeight="normal", labelLimit=150, labelPadding=6)
        .configure_axisQuantitative(gridColor=FAINT, tickCount=5)
        .configure_axisBand(labelColor=INK)
    )
    spec = styled.to_dict()
    spec["config"]["axis"] |= {"domain": False, "ticks": False}
    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def table(rows: Sequence[dict[str, Any]]) -> Any:
    return alt.Chart({"values": [{**row, "order": at} for at, row in enumerate(rows)]})


def in_order(field: str = "order") -> Any:
    return alt.EncodingSortField(field, op="min")


def tone(estimate: Estimate, even: float | None) -> str:
    if even is None:
        return GREEN
    return LEVEL if not estimate.beyond(even) else ABOVE if estimate.value > even else BELOW


def intervals(rows: Sequence[tuple[str, Estimate]], even: float | None, title: str, widest: float = 0.0) -> str:
    """A dot and its interval a row. With `even`, those that are surely above or below it are coloured.

    They are shares; or, given `widest`, changes in points, on an axis that reaches that far each way.
    """
    scale, style = (100, "+.1f") if widest else (1, ".1%")
    values = [
        {"name": name, "tone": tone(it, even)} | {end: scale * at for end, at in vars(it).items()} for name, it in rows
    ]
    ends = [end for _, it in rows for end in (it.low, it.high)]
    low, high = (0.0, 1.0) if even is None else (min(*ends, even - 0.05), max(*ends, even + 0.05))
    if widest:
        low, high = -widest, widest
    span = alt.Scale(domain=[scale * low, scale * high], nice=False, zero=False)
    axis = alt.Axis(format="~r" if widest else ".0%")
    base = table(values).encode(y=alt.Y("name:N", sort=in_order(), title=None))
    coloured = base.encode(color=alt.Color("tone:N", scale=None))
    layers = [
        coloured.mark_rule(strokeWidth=3, strokeCap="round", opacity=0.45).encode(
            x=alt.X("low:Q", scale=span, axis=axis, title=title), x2="high:Q"
        ),
        coloured.mark_circle(size=80, opacity=1).encode(x="value:Q"),
        base.mark_text(align="right", x="width", dx=56, fontSize=13, color=INK).encode(
            text=alt.Text("value:Q", format=style)
        ),
    ]
    if even is not None:
        layers.insert(0, table([{"even": scale * even}]).mark_rule(color=INK, strokeDash=[3, 3]).encode(x="even:Q"))
    return to_svg(alt.layer(*layers), (ROW if len(rows) > 6 else ROW + 10) * len(rows))


def matchups(pairs: dict[tuple[str, str], Rate], names: list[str]) -> str:
    """How often each row beat each column."""
    values = [
        {"one": one, "other": other, "share": it.share.value, "row": names.index(one), "column": names.index(other)}
        for (one, other), it in pairs.items()
    ]
    base = table(values).encode(
        x=alt.X("other:N", sort=in_order("column"), title=None, axis=alt.Axis(orient="top", labelAngle=-40)),
        y=alt.Y("one:N", sort=in_order("row"), title=None),
    )
    shades = alt.Scale(domain=[0.2, 0.5, 0.8], range=["#7fb0e3", "#f7f3e8", "#f09a72"], clamp=True, interpolate="rgb")
    cells = base.mark_rect(stroke="white", strokeWidth=2).encode(color=alt.Color("share:Q", scale=shades, legend=None))
    figures = (
        base.transform_calculate(points="round(100 * datum.share)")
        .mark_text(fontSize=14 if len(names) <= 8 else 11, color=INK)
        .encode(text="points:Q")
    )
    # The last column's slanted name leans into the margin.
    return to_svg(cells + figures, len(names) * (40 if len(names) <= 6 else ROW), margin=min(90, 3 * len(names[-1])))


def lengths(turns: Counter[int]) -> str:
    """A histogram. The rare very long games share its last bar, or they would flatten the rest."""
    shortest, longest = min(turns), percentile(turns, 0.995)
    step = (longest - shortest) // MOST_BARS + 1
    bars: Counter[int] = Counter()
    for length, games in turns.items():
        bars[shortest + (min(length, longest) - shortest) // step * step] += games
    total = turns.total()
    values = [{"from": at - 0.5, "to": at + step - 0.5, "share": games / total} for at, games in sorted(bars.items())]
    span = alt.Scale(domain=[shortest - 2, max(bars) + step + 1], nice=False, zero=False)
    chart = (
        table(values)
        .mark_rect(color=GREEN, stroke="white", strokeWidth=1)
        .encode(
            x=alt.X("from:Q", title="turns", scale=span, axis=alt.Axis(format="d", tickMinStep=1, grid=False)),
            x2="to:Q",
            y=alt.Y("share:Q", title=None, axis=alt.Axis(format="~%")),
            y2=alt.datum(0),
        )
    )
    return to_svg(chart, 150)
