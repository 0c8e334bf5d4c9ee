"""One person against bots."""

import random

from playwright.sync_api import expect

from tests.web.helpers import assert_accessible, assert_fits, button, click_something, play_to_end, start_table

HEARTS = {"players": 4, "bots": ["random"] * 3}


def test_mosh_pit_is_played_to_its_end_and_then_again(page, site):
    table = start_table(page, site, "mosh-pit", players=3, bots=["random", "random"])
    assert_accessible(page)
    play_to_end(page)
    view = table.payload()["view"]
    assert view["over"]
    expect(page.locator(".results .winner")).to_have_count(len(view["winners"]))
    expect(page.locator(".stage")).to_have_class(f"stage {view['facts']['stage']}")
    assert_accessible(page)

    button(page, "Rematch").click()
    page.wait_for_url(lambda url: table.id not in url)
    expect(page.locator(".prompt")).to_have_text("Peek at a face-down card.")


def test_a_match_shows_each_round_as_it_ends(phone, site):
    table = start_table(phone, site, "mosh-pit", players=6, bots=["random"] * 5, options={"mode": "match"})
    dice = random.Random(0)
    ready = phone.locator("#felt .lit, .recap").first
    while ready.wait_for() or not phone.locator(".recap").count():
        click_something(phone, dice)
    expect(phone.locator("dialog h2")).to_have_text("Round 1 is over")
    expect(phone.locator(".recap cw-card[face]")).to_have_count(9)
    assert sum(map(int, phone.locator("dialog strong").all_inner_texts())) > 0
    button(phone, "Carry on").tap()
    expect(phone.locator("#felt .lit").first).to_be_visible()
    expect(phone.locator(".own .score")).to_have_text(str(table.payload()["view"]["scores"][0]))
    assert_fits(phone)


def test_hearts_is_played_to_its_end_on_a_narrow_phone(new_page, site):
    page = new_page(viewport={"width": 360, "height": 680})
    table = start_table(page, site, "hearts", **HEARTS)
    assert_fits(page)
    assert_accessible(page)
    assert play_to_end(page) >= 13
    assert sorted(map(int, page.locator(".results strong").all_inner_texts())) == sorted(
        table.payload()["view"]["scores"]
    )
    expect(page.locator("#log")).to_contain_text("played the queen of spades.")


def test_a_peek_is_remembered_across_a_reload_and_any_card_can_be_seen_large(phone, site):
    table = start_table(phone, site, "mosh-pit")
    phone.locator("#felt .lit").first.tap()
    expect(phone.locator(".prompt")).to_contain_text("Flip")
    before = table.payload()
    name = before["events"][-1]["cards"][0]["name"]
    phone.reload()
    remembered = phone.get_by_role("button", name=f"{name}, face down")
    expect(remembered.locator(".memory")).to_be_visible()

    button(phone, "Look").tap()
    remembered.tap()
    expect(phone.locator("dialog.zoom h2")).to_have_text(name)
    button(phone, "Close").tap()
    phone.get_by_role("button", name="your token").tap()
    expect(phone.locator(".why")).to_contain_text("It isn't played.")
    assert_accessible(phone)
    assert table.payload()["step"] == before["step"]


def test_the_guide_and_the_rules_are_at_hand(page, site):
    start_table(page, site, "mosh-pit")
    button(page, "New to this? See how to play").click()
    expect(page.locator(".steps .scene")).to_have_count(4)
    assert_accessible(page)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Full rules").click()
    expect(opened.value.locator("main")).to_contain_text("MP9")
    page.keyboard.press("Escape")
    expect(page.locator("dialog, .nudge")).to_have_count(0)


def test_a_hint_marks_a_legal_move_and_a_move_that_showed_nothing_is_taken_back_whole(page, site):
    table = start_table(page, site, "hearts", players=4, bots=[])
    for name in ("Bo", "Cy", "Di"):
        site.call("POST", f"/api/tables/{table.id}/seats", {"name": name})
    expect(button(page, "Take back")).to_be_disabled()
    button(page, "Take back").click(force=True)
    expect(page.locator("#toast")).to_have_text("You have no move to take back.")
    button(page, "Hint").click()
    expect(page.locator("#toast")).to_contain_text("Hint: Pass (the ")
    page.locator(".lit.hinted").click(position={"x": 8, "y": 20})
    for _ in range(2):
        page.locator(".hand .lit:not(.picked)").last.press("Enter")
    page.locator("#tray .primary").click()
    expect(page.locator(".hand cw-card")).to_have_count(10)
    button(page, "Take back").click()
    expect(page.locator(".hand cw-card")).to_have_count(13)


def test_resigning_needs_a_yes(page, site):
    table = start_table(page, site, "mosh-pit")
    button(page, "Menu").click()
    assert_accessible(page)
    button(page, "Resign").click()
    button(page, "Cancel").click()
    assert not table.payload()["over"]
    button(page, "Menu").click()
    button(page, "Resign").click()
    button(page, "Resign").click()
    expect(page.locator("dialog.results")).to_contain_text("You resigned.")
    assert table.payload()["view"]["winners"] == [1]
