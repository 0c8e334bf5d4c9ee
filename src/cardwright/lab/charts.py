"""The report's charts, as plain SVG."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from math import ceil, floor, log10
from unicodedata import east_asian_width

from cardwright.lab.balance import Rate
from cardwright.lab.formatting import points
from cardwright.lab.outcomes import percentile
from cardwright.lab.stats import Estimate

# Narrow enough to stay legible when a phone shrinks it.
WIDTH = 420
ROW = 24
MOST_BARS = 40
MOST_TICKS = 6
FONT_SIZE = 13
# Names are drawn in the reader's own font, so their room is reckoned for a wide one.
LETTER = 0.58 * FONT_SIZE
WIDEST_NAME = 165
GAP = 8
ABOVE, BELOW, LEVEL, INK, SOFT, FAINT = "#c2491d", "#2463a8", "#7d8884", "#1f2725", "#56615d", "#ebe4d3"
GREEN = "#2c7a66"
LOSING, EVEN, WINNING = (127, 176, 227), (247, 243, 232), (240, 154, 114)
# How far from even a match-up is when its colour is at its fullest.
FULLEST_SHADE = 0.3


@dataclass(frozen=True)
class Scale:
    """Puts the values from `low` to `high` at the places from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)

    def ticks(self, finest: float) -> list[float]:
        """Round values, at least `finest` apart."""
        rough = max(finest, (self.high - self.low) / MOST_TICKS)
        step = next(step for times in (1, 2, 5, 10) if (step := times * 10.0 ** floor(log10(rough))) >= rough)
        return [step * at for at in range(ceil(round(self.low / step, 6)), floor(round(self.high / step, 6)) + 1)]


def tag(name: str, inside: str = "", **attributes: str | float) -> str:
    written = (
        f' {key.replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 1)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{''.join(written)}>{inside}</{name}>"


def text(words: str, x: float, y: float, anchor: str = "middle", fill: str = INK, **more: str | float) -> str:
    return tag("text", escape(words), x=x, y=y, dy="0.35em", text_anchor=anchor, fill=fill, **more)


def label(name: str, x: float, y: float, anchor: str = "end", **more: str) -> str:
    """A long name is cut short, and shown whole under the pointer."""
    shown = name[: ceil(WIDEST_NAME / LETTER) + 1]
    while width_of(shown) > WIDEST_NAME:
        shown = shown[:-2].rstrip() + "…"
    return tag("g", text(shown, x, y, anchor, INK, **more) + ("" if shown == name else tag("title", escape(name))))


def width_of(name: str) -> float:
    return LETTER * sum(1.75 if east_asian_width(letter) in "WF" else 1 + letter.isupper() / 4 for letter in name)


def room_for(names: Sequence[str]) -> float:
    return min(WIDEST_NAME, max(map(width_of, names))) + GAP


def picture(parts: Sequence[str], height: float) -> str:
    return tag("svg", "".join(parts), viewBox=f"0 0 {WIDTH} {ceil(height)}", font_size=FONT_SIZE)


def tone(estimate: Estimate, even: float | None) -> str:
    if even is None:
        return GREEN
    return LEVEL if not estimate.beyond(even) else ABOVE if estimate.value > even else BELOW


def intervals(rows: Sequence[tuple[str, Estimate]], even: float | None, title: str, widest: float = 0.0) -> str:
    """A dot and its interval a row. With `even`, those that are surely above or below it are coloured.

    They are shares; or, given `widest`, changes in points, on an axis that reaches that far each way.
    """
    ends = [end for _, it in rows for end in (it.low, it.high)]
    low, high = (0.0, 1.0) if even is None else (min(*ends, even - 0.05), max(*ends, even + 0.05))
    if widest:
        low, high = -widest, widest
    left, step = room_for([name for name, _ in rows]), ROW if len(rows) > 6 else ROW + 10
    x, bottom = Scale(low, high, left + GAP / 2, WIDTH - 8.5 * LETTER), step * len(rows)
    parts = [text(title, min(x((low + high) / 2), WIDTH - width_of(title) / 2), bottom + 34, fill=SOFT)]
    for tick in x.ticks(0.01):
        words = f"{100 * tick:.0f}".replace("-", "−") + ("" if widest else "%")
        parts += [
            tag("path", d=f"M{x(tick):.1f} 0V{bottom}", stroke=FAINT),
            text(words, x(tick), bottom + 13, fill=SOFT),
        ]
    if even is not None:
        parts.append(tag("path", d=f"M{x(even):.1f} 0V{bottom}", stroke=INK, stroke_dasharray="3 3"))
    for at, (name, it) in enumerate(rows):
        y, colour = step * (at + 0.5), tone(it, even)
        bar = f"M{x(it.low):.1f} {y}H{x(it.high):.1f}"
        parts += [
            label(name, left - GAP, y),
            tag("path", d=bar, stroke=colour, stroke_width=3, stroke_linecap="round", opacity="0.45"),
            tag("circle", cx=x(it.value), cy=y, r=4.5, fill=colour),
            text(points(it.value) if widest else f"{it.value:.1%}", WIDTH, y, "end"),
        ]
    return picture(parts, bottom + 44)


def shade(share: float) -> str:
    fullest, part = WINNING if share > 0.5 else LOSING, min(1, abs(share - 0.5) / FULLEST_SHADE)
    return "#" + "".join(f"{round(pale + part * (full - pale)):02x}" for pale, full in zip(EVEN, fullest, strict=True))


def matchups(pairs: dict[tuple[str, str], Rate], names: list[str]) -> str:
    """How often each row beat each column."""
    left, high = room_for(names), 40 if len(names) <= 6 else ROW
    # The columns' names slant, and the last leans into the margin.
    top = 0.8 * left + GAP
    wide = (WIDTH - left - 0.4 * room_for(names[-1:])) / len(names)
    size = min(14, 0.48 * wide)
    parts = []
    for at, name in enumerate(names):
        x, y = left + wide * (at + 0.5), top - GAP
        parts.append(label(name, left - GAP, top + high * (at + 0.5)))
        parts.append(label(name, x, y, "start", transform=f"rotate(-55 {x:.1f} {y:.1f})"))
    for (one, other), rate in pairs.items():
        x, y, share = left + wide * names.index(other), top + high * names.index(one), rate.share.value
        parts.append(tag("rect", x=x + 1, y=y + 1, width=wide - 2, height=high - 2, rx=2, fill=shade(share)))
        parts.append(text(f"{100 * share:.0f}", x + wide / 2, y + high / 2, font_size=size))
    return picture(parts, top + high * len(names))


def lengths(turns: Counter[int]) -> str:
    """A histogram. The rare very long games share its last bar, or they would flatten the rest."""
    shortest, longest = min(turns), percentile(turns, 0.995)
    step = (longest - shortest) // MOST_BARS + 1
    bars: Counter[int] = Counter()
    for length, games in turns.items():
        bars[shortest + (min(length, longest) - shortest) // step * step] += games
    total, left, bottom = turns.total(), 5.5 * LETTER, 160
    x = Scale(max(-0.5, shortest - 2), max(bars) + step + 1, left, WIDTH - 2 * LETTER)
    y = Scale(0, 1.05 * max(bars.values()) / total, bottom, GAP)
    parts = [text("turns", (x.start + x.end) / 2, bottom + 34, fill=SOFT)]
    for tick in y.ticks(0.01):
        parts.append(tag("path", d=f"M{left:.1f} {y(tick):.1f}H{x.end:.1f}", stroke=FAINT))
        parts.append(text(f"{tick:.0%}", left - GAP, y(tick), "end", SOFT))
    parts += [text(f"{tick:,.0f}", x(tick), bottom + 13, fill=SOFT) for tick in x.ticks(1)]
    for at, games in sorted(bars.items()):
        start, top = x(at - 0.5), y(games / total)
        wide = x(at + step - 0.5) - start
        parts.append(tag("rect", x=start + 0.5, y=top, width=wide - 1, height=bottom - top, fill=GREEN))
    return picture(parts, bottom + 44)
