"""Monster Mash in real browsers, with a small set in which covering the one blue card makes a match."""

import re

import pytest
from playwright.sync_api import expect

from cardwright.catalogue.games import starter_set
from cardwright.effects.script import BLANK, ScriptedFace
from cardwright.games.monster_mash.box import BOX
from cardwright.server.app import create_app
from cardwright.server.run import running
from tests.web.helpers import Site, assert_accessible, assert_fits, button, sit_down, start_table

# Longer than any mash that is too early.
REACTION_MS = 200
SLOW_PRESS_MS = 600


@pytest.fixture
def site(tmp_path):
    faces = starter_set(BOX.name)
    blue = next(face for face in faces if face.name == "Blue Floppy")
    plain = [face for face in faces if face.word("background") != blue.word("background")]
    reds = [face for face in plain if face.word("colour") == "red"]
    reds.append(ScriptedFace({**reds[0].columns, "name": "Red Twin"}, BLANK))
    with running(create_app(tmp_path / "data", pace=0, own_cards={BOX.name: [*reds, blue]})) as url:
        yield Site(url)


def set_race(seated, **settings):
    seated.site.call("PUT", f"/api/tables/{seated.id}/race", settings, seated.tokens[0])


def cover_the_blue_card(page, *watchers):
    page.locator(".slot.lit").filter(has=page.get_by_label("Blue Floppy")).click()
    for each in (page, *watchers):
        each.locator(".mash[data-window]").wait_for()
    page.wait_for_timeout(REACTION_MS)


def flip_to_the_end(*pages):
    """Nobody mashes again, so the hands run out."""
    while not pages[0].locator("dialog.results").count():
        for page in pages:
            page.keyboard.press("n")
            page.evaluate("document.querySelector('.slot.lit')?.click()")
        pages[0].wait_for_timeout(50)


def test_two_browsers_play_a_game_and_both_see_who_mashed_first(page, phone, site):
    ana = start_table(page, site, BOX.name, bots=[], options={"first": 0})
    sit_down(phone, site, ana.id, ["Bo"])
    set_race(ana, window_ms=10_000)

    page.get_by_role("button", name="Head starts").click()
    page.get_by_role("slider", name="Bo").fill("3000")
    set_race(ana, head_starts=[50, None])
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    for each in (page, phone):
        expect(each.locator(".start")).to_have_count(2)
    assert ana.payload()["race"]["head_starts"] == [50, 3000]

    cover_the_blue_card(page, phone)
    page.keyboard.press("Space")
    phone.locator(".masher").tap()
    for each in (page, phone):
        expect(each.locator(".margin")).to_have_text(re.compile(r"Bo was first by \d+ ms"))
        expect(each.locator(".judged")).to_have_text("A match")
        assert_fits(each)
    assert_accessible(phone)

    # The stack of two puts Ana behind.
    phone.locator(".slot:has(.badge) cw-card.lit").tap()
    expect(page.locator("#log")).to_contain_text(re.compile(r"Bo gave stack \d to you"))
    flip_to_the_end(page, phone)
    expect(phone.locator("dialog.results")).to_contain_text("You win!")
    expect(page.locator("dialog.results")).to_contain_text("Bo wins!")
    expect(page.locator(".standings strong")).to_have_text(["0 left", re.compile(r"^[1-9]\d* left")])


def test_three_play_a_game_on_one_screen_with_a_pad_or_a_key_each(page, site):
    seated = start_table(page, site, BOX.name, players=3, bots=[], names=["Ana", "Bo", "Cy"], options={"first": 0})
    set_race(seated, window_ms=10_000)
    cover_the_blue_card(page)
    page.keyboard.press("l")
    page.get_by_role("button", name="Mash for Ana").dispatch_event("pointerdown")
    expect(page.locator(".margin")).to_have_text(re.compile(r"Bo was first by \d+ ms"))
    assert_accessible(page)
    assert_fits(page)

    set_race(seated, window_ms=1000)
    page.keyboard.press("2")
    page.locator('[data-spot="p2"].lit').click()
    expect(page.locator("#log")).to_contain_text("gave stack 2 to Cy")
    flip_to_the_end(page)
    expect(page.locator("dialog.results")).to_contain_text("wins!")


def test_head_starts_are_chosen_with_the_table(phone):
    phone.goto("/")
    phone.locator("[data-game=monster-mash]").get_by_role("button").last.tap()
    phone.locator("dialog").get_by_label("Your name").fill("Ana")
    phone.get_by_label("Seat 2", exact=True).select_option("easy")
    phone.get_by_role("slider", name="Head start for Ana").fill("700")
    assert_accessible(phone)
    button(phone, "Start the game").tap()
    expect(phone.locator(".foot .start")).to_have_text("Head start of 700 ms")


def test_around_one_screen_the_guide_shows_the_pads_and_no_other_monster_is_drawn(page, site):
    start_table(page, site, BOX.name, bots=[], names=["Ana", "Bo"])
    expect(page.locator("#felt .big-monster")).to_have_count(2)
    expect(page.locator("#felt .pad .big-monster")).to_have_count(2)
    expect(page.locator(".cards-left i")).to_have_count(8)
    button(page, "Rules").click()
    expect(page.locator(".own-pads")).to_have_text("AnaBo")
    expect(page.locator(".guide .slap:not(.on-pad)")).to_have_count(0)


def test_a_slow_press_flips_and_the_race_waits_while_a_lone_player_reads_the_guide(phone, site):
    seated = start_table(phone, site, BOX.name, bots=[], options={"first": 0})
    site.call("POST", f"/api/tables/{seated.id}/bots", {"bot": "easy"})
    set_race(seated, window_ms=10_000, head_starts=[3000, 0])
    stack = phone.locator(".slot.lit").filter(has=phone.get_by_label("Blue Floppy"))
    # A phone sends no click after a long press.
    stack.dispatch_event("pointerdown", {"pointerType": "touch"})
    phone.wait_for_timeout(SLOW_PRESS_MS)
    stack.dispatch_event("pointerup", {"pointerType": "touch"})
    phone.locator(".mash[data-window]").wait_for()

    button(phone, "Rules").tap()
    phone.locator(".mash:not([data-window])").wait_for()
    assert seated.payload()["view"]["facts"]["phase"] == "window"
    button(phone, "Got it").tap()
    phone.locator(".mash[data-window]").wait_for()
    phone.wait_for_timeout(REACTION_MS)
    phone.locator(".masher").tap()
    expect(phone.locator(".judged")).to_have_text("A match")


def test_a_mistake_shows_the_cards_that_did_not_match_and_muting_is_remembered(phone, site):
    seated = start_table(phone, site, BOX.name, bots=[], options={"first": 0})
    site.call("POST", f"/api/tables/{seated.id}/seats", {"name": "Bo"})
    set_race(seated, window_ms=10_000)
    phone.get_by_role("button", name="Mute").tap()
    phone.reload()
    expect(phone.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")

    phone.locator(".slot.lit").filter(has_not=phone.get_by_label("Blue Floppy")).first.tap()
    phone.locator(".mash[data-window]").wait_for()
    phone.wait_for_timeout(REACTION_MS)
    phone.locator(".masher").tap()
    expect(phone.locator(".judged")).to_have_text("No match")
    expect(phone.locator(".judged cw-card")).to_have_count(3)
    expect(phone.locator(".foot .score")).to_have_text("7")
