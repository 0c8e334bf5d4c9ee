"""Every page and dialog, with its fields filled, passes axe in a light and a dark browser."""

import random

import pytest
from playwright.sync_api import expect

from cardwright.catalogue.games import built_in, open_box
from tests.web.helpers import button, click_something, lose_the_last_seat, start_table
from tests.web.legibility import Stage, fullest
from tests.web.readable import check


def check_dialog(page, opener):
    opener.click()
    page.locator("dialog[open]").wait_for()
    check(page)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def test_pale_text_typed_into_a_field_is_caught(page):
    page.goto("/")
    page.locator("#name").evaluate("(field) => (field.style.color = 'var(--chalk)')")
    with pytest.raises(AssertionError, match="color-contrast"):
        check(page)


def test_the_home_page_and_a_set_up(page, site):
    start_table(page, site, "mosh-pit")
    page.goto("/")
    page.locator("#tables li").wait_for()
    check(page)
    check_dialog(page, page.locator("[data-game=sonic-boom] button").last)


@pytest.mark.parametrize("path", ["/rules/mosh-pit", "/replay", "/link", "/t/nowhere"])
def test_a_plain_page(phone, path, expected_errors):
    expected_errors.append("status of 404")
    phone.goto(path)
    check(phone)


def test_the_deck_builder_and_its_dialogs(page):
    page.goto("/decks/sonic-boom")
    page.get_by_label("Search").fill("Wolf")
    page.get_by_label("Add Alpha Wolf").click()
    page.locator(".faults").wait_for()
    check(page)
    for name in ("New", "Import", "Export", "Delete"):
        check_dialog(page, button(page, name))
    check_dialog(page, page.locator(".tiles .face").first)


def test_a_players_page_its_dialogs_and_its_link(page, phone, site):
    table = start_table(page, site, "mosh-pit")
    site.call("POST", f"/api/tables/{table.id}/resign", token=table.tokens[0])
    page.goto("/you")
    page.locator("table.results").wait_for()
    check(page)
    for name in ("Add a person", "Delete my data"):
        check_dialog(page, button(page, name))
    button(page, "Use another device").click()
    phone.goto(page.get_by_label("Link for your other device").input_value())
    check(page)
    phone.get_by_text("That isn't me").wait_for()
    check(phone)


def test_the_password_dialog_with_a_wrong_guess(locked, phone):
    phone.goto("/workshop")
    phone.locator("dialog input").fill("wrong")
    phone.keyboard.press("Enter")
    phone.locator("dialog .problem").wait_for()
    check(phone)


def test_a_timer_and_a_request_for_a_seat(page, phone, site):
    table = start_table(page, site, "mosh-pit")
    site.call("PUT", f"/api/tables/{table.id}/timer", {"seconds": 300}, table.tokens[0])
    page.locator(".timer").wait_for()
    check(page)
    phone.goto(f"/t/{table.id}")
    button(phone, "I'm a player here").click()
    check(phone)
    button(phone, "I am Ana").click()
    button(page, "Allow").wait_for()
    button(phone, "Watch while I wait").wait_for()
    check(page), check(phone)


def test_a_lobby_for_its_host_and_for_a_guest(page, phone, site):
    table = start_table(page, site, "sonic-boom", bots=[])
    check(page)
    phone.goto(f"/t/{table.id}")
    phone.locator("#lobby input").first.wait_for()
    check(phone)


@pytest.mark.parametrize("game", built_in())
def test_a_table_and_its_guide(page, site, game):
    players = open_box(game).read_players(None)
    start_table(page, site, game, players=players, bots=["random"] * (players - 1))
    page.locator(".prompt.mine").wait_for()
    check(page)
    check_dialog(page, button(page, "Rules"))


def test_the_dialogs_of_a_table_from_a_hand_over_to_the_replay(phone, site):
    table = start_table(phone, site, "sonic-boom", bots=[], names=["Ana", "Bo"])
    check(phone)
    phone.locator("dialog .primary").click()
    phone.locator(".hand .lit").last.click()
    check(phone)
    button(phone, "Cancel").click()
    button(phone, "Look").click()
    check_dialog(phone, phone.locator(".hand .lit").last)
    check_dialog(phone, phone.locator("#ticker"))
    check_dialog(phone, button(phone, "Menu"))
    for name in ("Invite", "Resign"):
        button(phone, "Menu").click()
        menu = phone.locator("dialog").element_handle()
        phone.locator("dialog").get_by_role("button", name=name).first.click()
        phone.wait_for_function("(menu) => !menu.isConnected && document.querySelector('dialog')", arg=menu)
        check(phone)
        phone.keyboard.press("Escape")
        expect(phone.locator("dialog")).to_have_count(0)

    site.call("POST", f"/api/tables/{table.id}/resign", token=table.tokens[0])
    phone.locator("dialog.results").wait_for()
    check(phone)
    phone.get_by_role("link", name="Watch the replay").click()
    phone.locator("#controls button").first.wait_for()
    check(phone)


def test_the_head_starts_of_a_race(page, site):
    start_table(page, site, "monster-mash", options={"first": 0})
    check_dialog(page, button(page, "Head starts"))


def test_the_news_that_the_last_seat_has_gone(page, site, expected_errors):
    expected_errors.append("status of 409")
    lose_the_last_seat(page, site)
    page.get_by_role("dialog", name="The game has started").wait_for()
    check(page)


@pytest.mark.parametrize(("game", "opener"), [("sonic-boom", ".browse"), ("monster-fighters", ".look-closer")])
def test_a_pile_or_a_field_spread_out(phone, site, game, opener):
    Stage(phone, site, game).show_state(fullest(game, 2, seeds=1))
    check_dialog(phone, phone.locator(opener).first)


def test_the_end_of_a_round(page, site):
    start_table(page, site, "mosh-pit", options={"mode": "match"})
    dice = random.Random(0)
    while page.locator("#felt .lit, .recap").first.wait_for() or not page.locator(".recap").count():
        click_something(page, dice)
    check(page)


def test_a_list_that_scrolls_points_to_what_is_out_of_sight(new_page, site):
    page = new_page(viewport={"width": 375, "height": 553})
    start_table(page, site, "sonic-boom")
    button(page, "Rules").click()
    steps = page.locator(".steps")
    expect(steps).to_have_attribute("data-more", "down")
    steps.evaluate("(list) => list.scrollTo(0, list.scrollHeight)")
    expect(steps).to_have_attribute("data-more", "up")
    page.set_viewport_size({"width": 1280, "height": 1400})
    expect(page.locator("[data-more]")).to_have_count(0)


def test_an_old_browser_is_told_so(page):
    page.goto("/")
    expect(page.locator("#too-old")).to_have_count(0)
    page.add_init_script("delete Array.prototype.toSorted")
    page.goto("/rules/hearts")
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old")
