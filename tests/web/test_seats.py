"""Taking seats, stepping away from them, and playing again."""

import random

from playwright.sync_api import expect

from tests.web.helpers import (
    PHONE,
    assert_accessible,
    button,
    click_something,
    lose_the_last_seat,
    sit_down,
    start_table,
)


def seats_of(table, key):
    return [seat[key] for seat in table.payload()["table"]["seats"]]


def test_a_second_tab_adds_its_seat_to_the_first_and_the_host_can_send_a_guest_away(page, new_page, site):
    table = start_table(page, site, "mosh-pit", players=4, bots=[])
    tab = page.context.new_page()
    tab.goto(page.url)
    for where, name in ((tab, "Bo"), (page, "Cy")):
        where.get_by_label("Another player on this device").fill(name)
        button(where, "Add player").click()
        expect(where.locator(".standings")).to_contain_text(name)
    for where in (tab, page):
        expect(button(where, "Leave")).to_have_count(3)
    tab.locator("li", has_text="Cy").get_by_role("button").click()
    tab.close()

    guest = new_page()
    sit_down(guest, site, table.id, ["Di"])
    expect(button(guest, "Remove")).to_have_count(0)
    page.goto("/")
    expect(guest.locator("li", has_text="Ana")).to_contain_text("host · away")
    page.go_back()
    button(page, "Remove").click()
    expect(guest.get_by_role("alert").first).to_contain_text("has been freed")
    assert seats_of(table, "name") == ["Ana", "Bo", None, None]


def test_whoever_loses_the_race_for_the_last_seat_is_told(page, site, expected_errors):
    expected_errors.append("status of 409")
    lose_the_last_seat(page, site)
    expect(page.locator("dialog")).to_contain_text("Someone else took the last seat before you could.")
    button(page, "OK").click()
    expect(page.locator("#tools")).to_contain_text("Watching")


def test_a_shared_device_asks_who_steps_away_and_gives_any_seat_back(phone, site):
    options = {"mode": "match", "target": 50}
    table = start_table(phone, site, "mosh-pit", players=3, bots=[], names=["Ana", "Bo", "Cy"], options=options)
    names = ["Ana", "Bo", "Cy"]
    [mover] = table.payload()["view"]["to_act"]
    other = (mover + 1) % 3
    button(phone, f"I am {names[mover]}").tap()
    button(phone, "Menu").tap()
    expect(phone.locator(".chosen-options dd")).to_have_text(["Match", "50"])
    expect(phone.locator(".standings small")).to_have_text(["Seat 1", "Seat 2", "Seat 3"])
    for name in ("Let a bot play for…", names[other], "Menu"):
        button(phone, name).tap()
    expect(button(phone, "Take the seat back")).to_be_visible()
    assert seats_of(table, "stand_in") == [seat == other for seat in range(3)]
    assert_accessible(phone)
    for name in ("Take the seat back", "Menu", "Resign", names[mover]):
        button(phone, name).tap()
    expect(phone.locator("dialog[open] h2")).to_have_text(f"Resign for {names[mover]}?")
    button(phone, "Resign").tap()
    expect(phone.locator("dialog.hand-over")).to_be_visible()
    assert seats_of(table, "resigned") == [seat == mover for seat in range(3)]
    assert not any(seats_of(table, "stand_in"))


def test_a_scoreboard_on_a_shared_device_is_followed_by_a_hand_over(page, site):
    start_table(page, site, "mosh-pit", bots=[], names=["Ana", "Bo"], options={"mode": "match"})
    dice = random.Random(0)
    ready = page.locator("#felt .lit, #tray .primary, dialog[open] .primary").first
    while ready.wait_for() or not page.locator(".recap").count():
        click_something(page, dice)
    button(page, "Carry on").click()
    expect(page.locator("dialog.hand-over")).to_be_visible()
    expect(page.locator("cw-card, #log li")).to_have_count(0)


def test_a_rematch_waits_for_the_others_who_are_asked_at_the_table_and_at_home(page, new_page, site, expected_errors):
    expected_errors.append("status of 401")
    table = start_table(page, site, "mosh-pit", players=4, bots=[])
    bo, cy, di = new_page(**PHONE), new_page(), new_page()
    for guest, name in ((bo, "Bo"), (cy, "Cy"), (di, "Di")):
        table.tokens.extend(sit_down(guest, site, table.id, [name]).tokens)
    for token in table.tokens[1:]:
        site.call("POST", f"/api/tables/{table.id}/resign", token=token)
    for guest in (cy, di):
        guest.goto("about:blank")
    expect(page.locator(".results .ending")).to_have_text("Bo, Cy and Di resigned.")
    button(page, "Rematch").click()
    expect(page.locator("#lobby h2").first).to_have_text("Waiting for Bo, Cy and Di")

    expect(bo.locator(".results .note")).to_have_text("Ana has asked for a rematch.")
    assert_accessible(bo)
    button(bo, "No thanks").tap()
    cy.goto("/")
    asked = cy.get_by_role("link", name="Rematch?")
    expect(asked).to_be_visible()
    expect(page.locator("#lobby h2").first).to_have_text("Waiting for Cy, Di and 1 more player")
    asked.click()
    di.goto(page.url)
    expect(page.locator("#lobby h2").first).to_have_text("Waiting for 1 more player")
    button(page, "Add bot").click()
    expect(di.get_by_role("button", name="your token")).to_be_visible()


def test_a_lone_player_is_spoken_to_as_one_and_their_score_has_a_name(page, site):
    table = start_table(page, site, "monster-fighters", players=1, bots=[], options={"mode": "coop"})
    site.call("POST", f"/api/tables/{table.id}/resign", token=table.tokens[0])
    expect(page.locator(".results :is(h2, .score-name)")).to_have_text(["You lost.", "Level"])
    expect(button(page, "Play again")).to_be_visible()


def test_a_resignation_keeps_its_place_in_the_log_through_a_reload(page, site):
    table = start_table(page, site, "mosh-pit", players=3, bots=[])
    table.tokens.extend(site.call("POST", f"/api/tables/{table.id}/seats", {"name": name})["token"] for name in "BC")
    [mover] = table.payload()["view"]["to_act"]
    leaver = 2 if mover == 1 else 1
    site.call("POST", f"/api/tables/{table.id}/resign", token=table.tokens[leaver])
    step = site.call("GET", f"/api/tables/{table.id}", token=table.tokens[mover])["step"]
    site.call("POST", f"/api/tables/{table.id}/moves", {"step": step, "move": "peek a1"}, table.tokens[mover])
    for _ in range(2):
        expect(page.locator("#log li")).to_contain_text(["went first", f"{'ABC'[leaver]} resigned.", "peeked"])
        page.reload()
