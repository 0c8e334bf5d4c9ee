"""Keyboards, screen readers and motion."""

import pytest
from playwright.sync_api import expect

from tests.web.helpers import start_table

COUNT_ANIMATIONS = """
window.animated = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  animated.push(this.dataset.card);
  return animate.apply(this, given);
};
"""


def test_a_game_is_played_by_keyboard_alone_and_announced(page, site):
    table = start_table(page, site, "mosh-pit")
    page.locator("#felt .lit").first.wait_for()
    for _ in range(20):
        if not page.locator(".lit:focus").count():
            page.keyboard.press("Tab")
    first = page.locator(":focus").get_attribute("data-card")
    page.keyboard.press("ArrowDown")
    assert page.locator(":focus").get_attribute("data-card") not in (first, None)
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("You peeked at")
    expect(page.locator("#announcer")).to_contain_text("Flip any face-down card.")

    # From here on, the focus finds each next choice by itself.
    while page.locator(".lit:focus, dialog.results").wait_for() or not page.locator("dialog.results").count():
        page.keyboard.press("Enter")
    assert table.payload()["over"]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_card_glides_to_its_new_place_unless_motion_is_reduced(new_page, site, motion, moves):
    page = new_page(reduced_motion=motion)
    page.add_init_script(COUNT_ANIMATIONS)
    start_table(page, site, "hearts", players=4, bots=["random"] * 3)
    card = page.locator(".hand .lit").last.element_handle()
    for _ in range(3):
        page.locator(".hand .lit").last.press("Enter")
    page.evaluate("animated.length = 0")
    page.locator("#tray .primary").click()
    page.wait_for_function("(card) => card.closest('.rivals') !== null", arg=card)
    assert (card.get_attribute("data-card") in page.evaluate("animated")) == moves
