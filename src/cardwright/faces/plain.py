"""The layout for a sheet that belongs to no game, at any size. A `Plan` says which column goes where."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from math import ceil

from cardwright.engine.face import Face
from cardwright.faces.canvas import BLEED, WHITE, Area, Canvas
from cardwright.faces.colours import darker, ink_on, lighter
from cardwright.faces.fonts import Font
from cardwright.faces.illustration import illustrate_anything
from cardwright.faces.markup import Markup, words_of
from cardwright.faces.pictures import focus_of, picture_in, place_picture
from cardwright.faces.placing import TINTS, Plan, plan_for
from cardwright.faces.style import Passage, Style, depths_of, markup_for, write_passages

PAPER = "#fffdf8"
GOLD = "#ffd666"
CREAM = "#efe4c6"
TEXT = Font(400)
LABEL = Font(700, tracking=60)
BADGE_COLOURS = [TINTS[name] for name in ("red", "blue", "green", "orange", "purple", "teal", "pink", "brown")]
MOST_BADGES = 8
# Any lower, and its label would be under 5 points.
LOWEST_BADGE = 35
# The size of the text, and the least that it shrinks to before the picture has given way.
TEXT_SIZE, READABLE = 16, 13
LOWEST_PICTURE = 56
# Its share of a landscape card's width.
PICTURE_BESIDE = 0.42
LIST = re.compile(r"\n(?:[-*•]|\d[.)]) ")


def plain_style(plan: Plan) -> Style:
    return Style(partial(front, plan=plan), back, partial(back_of, plan=plan), flexible=True)


def front(canvas: Canvas, face: Face, plan: Plan | None = None) -> None:
    plan = plan or plan_for([face])
    tint, markup = plan.tint(face), markup_for(canvas, face)
    canvas.fill(tint)
    # Lengths suit a poker card, and a smaller one has less of each.
    unit = min(1.15, (canvas.card.width * canvas.card.height / (250 * 350)) ** 0.4)
    rest = canvas.card.inset(BLEED + 0.5)
    if plan.columns("title", "corner"):
        heading, rest = cut(rest, 38 * unit, 4 * unit)
        draw_heading(canvas, face, plan, markup, heading)
    if footer := markup.read(plan.words(face, "footer")):
        rest, line = cut(rest, rest.height - 11, 2)
        canvas.write(footer, line, 8.5, ink_on(tint))
    canvas.rect(rest, PAPER, 7)
    badges = plan.columns("badge")
    if any(map(face.word, badges[:MOST_BADGES])):
        across = len(badges) if len(badges) <= rest.width // 44 else ceil(min(len(badges), MOST_BADGES) / 2)
        rest, row = cut(rest, rest.height - max(LOWEST_BADGE, 42 * unit) * ceil(len(badges[:MOST_BADGES]) / across) - 2)
        draw_badges(canvas, face, plan, row.inset(2, 0)._replace(height=row.height - 2), across)
    passages = [
        Passage(markup.read(plan.words(face, "text", "\n\n")), TEXT),
        Passage(markup.read(plan.details(face, [*badges[MOST_BADGES:], *plan.columns("detail")])), TEXT, 0.82),
        Passage(markup.read(plan.words(face, "flavour", "\n")), Font.ITALIC, 0.78, 0.72),
    ]
    draw_body(canvas, face, plan, [each for each in passages if words_of(each.text)], rest, unit)


def cut(area: Area, height: float, gap: float = 0) -> tuple[Area, Area]:
    """The top of an area, and what is left below a gap."""
    return area._replace(height=height), area._replace(y=area.y + height + gap, height=area.height - height - gap)


def draw_heading(canvas: Canvas, face: Face, plan: Plan, markup: Markup, area: Area) -> None:
    tint, side = plan.tint(face), area.height
    if price := markup.read(plan.words(face, "corner")):
        width = side * (1 if len(words_of(price)) < 3 else 1.5)
        coin = area._replace(x=area.right - width, width=width)
        canvas.rect(coin.inset(1), GOLD, side / 2 - 1, stroke=PAPER, stroke_width=2)
        canvas.write(price, coin.inset(5), side * 0.72, font=Font.TITLE)
        area = area._replace(width=area.width - width - 4)
    title = markup.read(plan.words(face, "title"))
    canvas.write(title, area.inset(3, 0), side * 0.68, ink_on(tint), font=Font.TITLE, align="start")


def draw_body(canvas: Canvas, face: Face, plan: Plan, passages: Sequence[Passage], area: Area, unit: float) -> None:
    """The picture, the type on a band, and the words. The picture gives way to long text."""
    kind, tint = markup_for(canvas, face).read(plan.words(face, "type")), plan.tint(face)
    band, window = 19 * unit * bool(kind), None
    if plan.has_picture:
        if passages and canvas.card.width > 1.2 * canvas.card.height:
            words = area._replace(width=area.width * (1 - PICTURE_BESIDE)).inset(9, 4)
            is_crowded = sum(depths_of(canvas, passages, words, 0.8 * READABLE * unit)) > words.height - band
            window = area._replace(width=area.width * PICTURE_BESIDE / (2 if is_crowded else 1))
            area = area._replace(x=window.right, width=area.width - window.width)
        else:
            needed = sum(depths_of(canvas, passages, area.inset(9), READABLE * unit)) + 7 * len(passages) + 10
            room = area.height - band
            height = min(room * 0.56, max(room - needed, min(LOWEST_PICTURE, room * 0.25))) if passages else room
            window, area = cut(area, height)
    if window:
        draw_window(canvas, face, plan, window.inset(3))
    if kind:
        strip, area = cut(area, band)
        strip = strip.inset(3, 0)._replace(y=strip.y + (0 if window and window.y < strip.y else 3))
        canvas.rect(strip._replace(height=band - 2), lighter(tint, 0.84), 4)
        capitals = tuple(span._replace(text=span.text.upper()) for span in kind)
        canvas.write(capitals, strip._replace(height=band - 2).inset(6, 1), 11 * unit, darker(tint, 0.45), font=LABEL)
    is_long = sum(depths_of(canvas, passages[:1], area.inset(9), TEXT_SIZE * unit)) > 4 * TEXT_SIZE * unit
    is_list = bool(LIST.search(plan.words(face, "text", "\n")))
    size = TEXT_SIZE * unit * (1 if window else 1.35)
    write_passages(canvas, passages, area.inset(9, 4), size, align="start" if is_long or is_list else "centre")


def draw_window(canvas: Canvas, face: Face, plan: Plan, window: Area) -> None:
    with canvas.within(window, 5):
        if picture := picture_in(canvas, face, next(iter(plan.columns("picture")), "art")):
            canvas.rect(window, lighter(plan.tint(face), 0.9))
            place_picture(canvas, picture, window, focus_of(face))
        else:
            illustrate_anything(canvas, window, face)


def draw_badges(canvas: Canvas, face: Face, plan: Plan, area: Area, across: int) -> None:
    """Each column has its own place and colour, which stays empty on a card that has no such value."""
    columns, markup = plan.columns("badge")[:MOST_BADGES], markup_for(canvas, face)
    width, height = min(76 if across < 3 else 120, area.width / across), area.height / ceil(len(columns) / across)
    spread = (area.width - width) / (across - 1) if across > 1 else 0
    for at, column in enumerate(columns):
        if not face.word(column):
            continue
        x = area.x + (at % across * spread if spread else area.width - width)
        badge = Area(x, area.y + at // across * height, width, height).inset(1)
        canvas.rect(badge, BADGE_COLOURS[at], 5)
        value, label = cut(badge.inset(2, 1.5), badge.height * 0.64)
        canvas.write(markup.read(face.word(column)), value, value.height, WHITE, font=Font.TITLE)
        canvas.write(plan.label(column).upper(), label, 8.5, WHITE, font=Font(700), smallest=5)


def back(canvas: Canvas, colour: str = "#27406b", words: str = "") -> None:
    canvas.fill(colour)
    panel, (x, y) = canvas.card.inset(16), canvas.card.centre
    with canvas.within(panel, 6):
        reach = ceil(max(canvas.card[2:]) / 25) * 25
        strands = (
            f"M{x + at - reach} {y + way * reach}l{2 * reach} {-2 * way * reach}"
            for at in range(-reach, reach + 1, 25)
            for way in (1, -1)
        )
        canvas.line("".join(strands), lighter(colour, 0.2), 2)
    canvas.rect(panel, "none", 6, stroke=CREAM, stroke_width=3)
    if words:
        plate = panel.inset(12) if len(words) > 30 else Area.around(x, y, panel.width - 30, min(64, panel.height / 2))
        canvas.rect(plate, darker(colour, 0.3), 8, stroke=CREAM, stroke_width=2.5)
        text = markup_for(canvas, Face({"name": ""})).read(words if len(words) > 30 else words[0].upper() + words[1:])
        canvas.write(
            text,
            plate.inset(9, 6),
            18 if len(words) > 30 else 32,
            CREAM,
            font=Font.BODY if len(words) > 30 else Font.TITLE,
        )
        return
    with canvas.at(x, y, min(canvas.card[2:]) / 250):
        canvas.path("M0-60l60 60-60 60-60-60z", colour, stroke=CREAM, stroke_width=3)
        canvas.path("M0-35q5 30 35 35-30 5-35 35-5-30-35-35 30-5 35-35z", CREAM)


def back_of(canvas: Canvas, face: Face, plan: Plan | None = None) -> None:
    """Cards with the same words in their `back` column share a back, which shows those words."""
    plan = plan or plan_for([face])
    if words := plan.words(face, "back"):
        back(canvas, darker(plan.tint_for(words, plan.columns("back")[0]), 0.3), words)
    else:
        back(canvas)


PLAIN = Style(front, back, back_of, flexible=True)
