"""Being the same player on another device, sharing one, and what people at a table do for each other."""

import json

from playwright.sync_api import expect

from tests.web.helpers import PHONE, button, start_table

OLD_DECKS = json.dumps({"version": 1, "value": [{"name": "Wolves", "cards": ["Alpha Wolf"]}]})


def test_what_a_browser_held_follows_its_player_to_a_phone_until_that_is_signed_out(page, phone, site):
    page.goto("/static/art/icon.svg")
    page.evaluate("(text) => localStorage.setItem('cardwright.decks.sonic-boom', text)", OLD_DECKS)
    page.evaluate("""localStorage.setItem('cardwright.name', '{"version": 1, "value": "Ana"}')""")
    table = start_table(page, site, "mosh-pit")
    assert table.tokens[0] not in page.evaluate("JSON.stringify(localStorage) + document.cookie")
    page.evaluate("localStorage.clear()")
    page.goto("/you")
    button(page, "Use another device").click()
    phone.goto(page.get_by_label("Link for your other device").input_value())
    button(phone, "Continue as Ana").tap()
    phone.locator("#tables a").wait_for()
    phone.goto("/decks/sonic-boom")
    expect(phone.locator(".deck .name")).to_have_text(["Alpha Wolf"])
    phone.goto(f"/t/{table.id}")
    phone.locator(".prompt.mine").wait_for()
    button(page, "Done").click()
    page.locator(".listing li", has_text="Last used").get_by_role("button").click()
    button(page, "Sign out").click()
    expect(phone.locator(".watching")).to_be_visible()


def test_two_people_share_a_device_and_one_is_downloaded_deleted_and_loaded_again(page):
    page.goto("/decks/sonic-boom")
    with page.expect_response("**/api/me/decks/*"):
        page.get_by_label("Add Alpha Wolf").click()
    page.goto("/you")
    with page.expect_response("**/api/me/name"):
        page.get_by_label("Your name").fill("Ana")
    with page.expect_download() as download:
        button(page, "Download my data").click()
    button(page, "Add a person").click()
    page.get_by_label("Their name").fill("Bo")
    button(page, "Add and switch").click()
    page.get_by_role("link", name="Not Bo?").click()
    button(page, "Switch to Ana").click()
    page.get_by_role("link", name="Not Ana?").click()
    button(page, "Delete my data").click()
    button(page, "Delete for good").click()
    expect(page.get_by_label("Your name")).to_have_value("Bo")
    assert page.request.get("/api/me").json()["decks"] == {}
    page.get_by_label("Load a player").set_input_files(download.value.path())
    expect(page.get_by_label("Your name")).to_have_value("Ana")
    assert page.request.get("/api/me").json()["decks"]["sonic-boom"][0]["cards"] == ["Alpha Wolf"]


def test_a_deck_changed_with_no_connection_reaches_the_server_from_the_next_page(page, expected_errors):
    expected_errors.append("ERR_FAILED")
    page.goto("/decks/sonic-boom")
    page.route("**/api/me/decks/*", lambda route: route.abort())
    page.get_by_label("Add Alpha Wolf").click()
    page.goto("/static/art/icon.svg")
    page.unroute("**/api/me/decks/*")
    with page.expect_response("**/api/me/decks/*") as saved:
        page.goto("/")
    assert saved.value.json() == [{"name": "My deck", "cards": ["Alpha Wolf"]}]


def test_someone_who_sat_down_in_a_chat_app_gets_their_seat_back_in_their_browser(page, new_page, site):
    table, in_app, browser = start_table(page, site, "mosh-pit", bots=[]), new_page(**PHONE), new_page(**PHONE)
    in_app.goto(f"/t/{table.id}")
    in_app.get_by_label("Your name").fill("Bo")
    button(in_app, "Take a seat").tap()
    in_app.locator("#felt cw-card:visible").first.wait_for()
    browser.goto(f"/t/{table.id}")
    button(browser, "I'm a player here").tap()
    button(browser, "I am Bo").tap()
    expect(browser.locator("dialog")).to_contain_text("still open in another browser")
    expect(in_app.locator("dialog")).to_contain_text("If that is you")
    in_app.close()
    expect(browser.locator("dialog")).to_contain_text("Ana can allow it")
    button(page, "Allow").click()
    expect(browser.locator("dialog, .watching")).to_have_count(0)
    browser.goto("/")
    expect(browser.locator("#tables")).to_contain_text("with Ana")


def test_the_timer_is_chosen_at_set_up_counts_down_pauses_and_has_a_bot_move(page, site):
    page.goto("/")
    button(page, "Friends and options: The Lords of Rock: Mosh Pit").click()
    page.get_by_label("Seat 2").select_option("easy")
    page.get_by_label("Turn timer").select_option(label="5 minutes a move")
    button(page, "Start the game").click()
    expect(page.locator("cw-countdown")).to_contain_text("4:5")
    page.locator(".timer").click()
    expect(page.locator("#toast")).to_have_text("You paused the timer.")
    expect(page.locator(".timer")).to_contain_text("Paused")
    page.request.put(
        page.url.replace("/t/", "/api/tables/") + "/timer",
        data={"seconds": 1},
        headers={"Authorization": "Bearer seat:0"},
    )
    expect(page.locator("#log")).to_contain_text("You peeked at")
    expect(page.locator("#log")).to_contain_text("Time ran out, so a bot moved for you.")


def test_the_password_is_asked_for_once_and_never_of_a_guest(locked, page, phone):
    page.goto("/")
    button(page, "Friends and options: The Lords of Rock: Mosh Pit").click()
    button(page, "Open the table and invite").click()
    for guess in ("wrong", "sesame"):
        page.get_by_label("Password", exact=True).fill(guess)
        with page.expect_response("**/api/password"):
            page.keyboard.press("Enter")
    phone.goto(page.get_by_label("Link to this table").input_value())
    phone.get_by_label("Your name").fill("Bo")
    button(phone, "Take a seat").tap()
    phone.locator("#felt cw-card:visible").first.wait_for()
    page.goto("/workshop")
    button(page, "Start an expansion").wait_for()
    phone.goto("/workshop")
    expect(phone.locator("dialog")).to_contain_text("This server has a password")
