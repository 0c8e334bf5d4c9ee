"""Getting to a table."""

import re

from playwright.sync_api import expect

from cardwright.server.http.invites import Reach
from tests.web.helpers import PHONE, assert_accessible, button, start_table


def options_at(page, site):
    page.wait_for_url("**/t/*")
    return site.call("GET", f"/api/tables/{page.url.rpartition('/')[2]}")["table"]["options"]


def test_the_second_click_from_the_home_page_is_a_move_and_the_table_is_there_on_return(page):
    page.goto("/")
    expect(page.locator(".showcase cw-card").first).to_be_visible()
    assert_accessible(page)
    button(page, "Play now: The Lords of Rock: Mosh Pit").click()
    page.locator("#felt .lit").first.click()
    expect(page.locator("#log")).to_contain_text("You peeked at")

    table = page.url
    page.goto("/")
    page.locator("#tables").get_by_role("link", name="Your turn").click()
    expect(page.locator(".prompt")).to_contain_text("Flip any face-down card.")
    assert page.url == table


def test_a_friend_joins_by_code_with_just_a_name_which_stays_text(page, new_page, expected_errors):
    page.goto("/")
    button(page, "Friends and options: The Lords of Rock: Mosh Pit").click()
    page.get_by_label("Players").select_option("3")
    page.get_by_label("One round, or a match").select_option("match")
    page.get_by_label("Points that win").select_option("4")
    assert_accessible(page)
    button(page, "Open the table and invite").click()
    expect(page.locator(".invite")).to_contain_text("cardwright serve --lan")
    assert_accessible(page)

    friend = new_page(**PHONE)
    friend.goto("/")
    expected_errors.append("status of 404")
    friend.get_by_label("Got a code?").fill("WRONG1")
    button(friend, "Join").tap()
    expect(friend.locator("#problem")).to_contain_text("code")
    friend.get_by_label("Got a code?").fill(page.locator(".code").inner_text().lower())
    friend.keyboard.press("Enter")
    friend.locator("#lobby").get_by_label("Your name").fill("<b>Bo</b>")
    button(friend, "Take a seat").tap()
    expect(page.locator(".plate .name")).to_contain_text(["<b>Bo</b>"])
    expect(friend.locator(".own")).to_contain_text("First to 4")


def test_one_player_is_given_co_op_and_only_its_options(page, site):
    page.goto("/")
    button(page, "Friends and options: Monster Fighters").click()
    expect(page.get_by_label("Monsters that win")).to_be_visible()
    expect(page.get_by_label("Difficulty")).to_have_count(0)
    page.get_by_label("Players").select_option("1")
    expect(page.get_by_label("Rivals, or all").locator("option")).to_have_text(["Co-op"])
    expect(page.get_by_label("Monsters that win")).to_have_count(0)
    page.get_by_label("Difficulty").select_option("4")
    button(page, "Start the game").click()
    assert options_at(page, site).items() >= {"mode": "coop", "difficulty": 4}.items()


def test_only_a_seat_at_the_table_can_flip_first(page, site):
    page.goto("/")
    button(page, "Friends and options: Monster Mash").click()
    page.get_by_label("Players").select_option("4")
    page.get_by_label("Who flips first").select_option(label="Seat 4")
    page.get_by_label("Players").select_option("2")
    expect(page.get_by_label("Who flips first").locator("option")).to_have_text(["Random", "Seat 1", "Seat 2"])
    expect(page.get_by_label("Who flips first")).to_have_value("random")
    page.get_by_label("Who flips first").select_option(label="Seat 2")
    button(page, "Open the table and invite").click()
    assert options_at(page, site)["first"] == 1


def test_the_lobby_shows_a_qr_code_and_its_seats_can_be_changed(page, site, monkeypatch):
    monkeypatch.setattr(Reach, "loopback_only", False)
    start_table(page, site, "mosh-pit", players=3, bots=["easy"])
    page.wait_for_function("() => document.querySelector('img.qr')?.naturalWidth > 0")
    button(page, "Remove").click()
    expect(page.get_by_text("Waiting for 2 more players")).to_be_visible()
    page.get_by_label("Another player on this device").fill("Bo")
    button(page, "Add player").click()
    expect(page.get_by_text("Waiting for 1 more player")).to_be_visible()
    button(page, "Add bot").click()
    expect(page.locator("dialog.hand-over")).to_contain_text(re.compile("Pass to (Ana|Bo)"))


def test_a_pasted_deck_is_told_why_it_is_illegal_and_can_be_mended(page, site):
    sonic = site.call("GET", "/api/games/sonic-boom")
    deck = next(iter(sonic["decks"].values()))
    page.goto("/")
    button(page, f"Friends and options: {sonic['title']}").click()
    page.get_by_label("Seat 2").select_option("easy")
    page.get_by_label("Deck of player 2").select_option("pasted")
    page.get_by_label("One card a line").fill("\n".join(deck[1:]))
    button(page, "Start the game").click()
    expect(page.locator(".place .problem li").first).to_contain_text("29")
    page.get_by_label("Deck of player 2").select_option("")
    expect(page.locator("dialog .problem")).to_have_count(0)
    page.get_by_label("Deck of player 2").select_option("pasted")
    page.get_by_label("One card a line").fill("# Mine\n" + "\n".join(f"1x {name}" for name in deck))
    button(page, "Start the game").click()
    expect(page.locator("#felt cw-card").first).to_be_visible()


def test_what_a_later_version_stored_is_left_alone(page):
    later = '{"version":99,"value":{"first":"Ana"}}'
    page.goto("/")
    page.evaluate("(text) => localStorage.setItem('cardwright.name', text)", later)
    page.reload()
    expect(page.get_by_label("Your name")).to_have_value("")
    page.get_by_label("Your name").fill("Bo")
    assert page.evaluate("localStorage.getItem('cardwright.name')") == later


def test_seats_stay_in_the_order_chosen(page, site):
    page.goto("/")
    expect(page.locator("[data-game=monster-mash] .facts")).to_have_text("2–8 players · Age 6+ · 20 minutes")
    expect(page.locator("[data-game=hearts] .facts")).to_have_text("4 players")
    button(page, "Friends and options: Monster Mash").click()
    page.get_by_label("Players").select_option("4")
    for seat, who in ((2, "easy"), (3, ":friend"), (4, ":here")):
        page.get_by_label(f"Seat {seat}", exact=True).select_option(who)
    button(page, "Open the table and invite").click()
    expect(page.locator("#lobby .name")).to_have_text(["Player 1", "Pixel", "Empty seat", "Player 4"])
