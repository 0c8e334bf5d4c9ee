"""Sealed play, guided games and collecting, as a player meets them. Each screen is swept for accessibility."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.helpers import assert_fits, button, start_table
from tests.web.readable import check


def look(page, name):
    check(page, fill=False)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name


def open_packs(page, count, onward):
    for left in reversed(range(count)):
        expect(button(page, "Tear it open")).to_be_visible()
        if not left:
            look(page, "wrapper")
        button(page, "Tear it open").click()
        expect(page.locator(".pack .up")).to_have_count(17)
        button(page, "Turn it over").click()
        expect(page.locator(".pack .rare.up")).to_have_count(1)
        if not left:
            look(page, "pack")
        button(page, "Next pack" if left else onward).click()


def test_sealed_packs_are_opened_and_built_from_while_a_friend_waits(phone, page):
    phone.goto("/")
    button(phone, "Sealed: Sonic Boom: Monster Madness").click()
    phone.get_by_label("Packs that each player opens").select_option("2")
    button(phone, "Open the table and invite").click()
    phone.wait_for_url("**/t/*")
    page.goto(phone.url)
    page.get_by_label("Your name").fill("Bo")
    button(page, "Take a seat").click()
    button(page, "Close").click()
    button(page, "Build it for me").click()
    look(page, "sealed-built")
    button(page, "Play it").click()
    expect(page.get_by_role("heading", name="Waiting for Player 1 to build")).to_be_visible()
    look(page, "sealed-waiting")

    open_packs(phone, 2, "Build a deck")
    look(phone, "sealed-pool")
    only_copy = phone.locator(".tiles li", has_not_text="You have").first.locator(".more").element_handle()
    only_copy.click()
    only_copy.click(force=True)
    phone.reload()
    expect(phone.locator(".deck-bar")).to_contain_text("1 card, not legal")
    button(phone, "See deck").click()
    button(phone, "Build it for me").click()
    look(phone, "sealed-deck")
    button(phone, "Play it").click()
    for each in (phone, page):
        expect(each.locator("#felt .sonic-boom")).to_be_visible()


def test_people_who_share_a_device_open_their_packs_in_turn(page, site):
    start_table(page, site, "sonic-boom", bots=[], names=["Ana", "Bo"], options={"mode": "sealed"})
    pools = []
    for name in ("Ana", "Bo"):
        expect(button(page, f"I am {name}")).to_be_visible()
        expect(page.locator(".tiles li")).to_have_count(0)
        for press in (f"I am {name}", "Close", "Build it for me"):
            button(page, press).click()
        expect(page.locator("h1")).to_have_text(f"{name}, build your sealed deck")
        pools.append(page.locator(".tiles img").evaluate_all("(all) => all.map(({ alt }) => alt)"))
        button(page, "Play it").click()
    expect(page.locator(".at-table dialog.hand-over")).to_be_visible()
    assert pools[0] != pools[1]


def tap(page, name):
    """The lit card of this name."""
    page.locator("#felt .lit:not(.picked)", has_text=name).first.press("Enter")


def follow_the_coach(page, script, to_the_end=True):
    """A word in brackets is a card to tap, and any other the start of a button's label."""
    for number, presses in enumerate(script, 1):
        expect(page.locator("#coach progress")).to_have_attribute("value", str(number))
        expect(page.locator("#coach .task")).not_to_contain_text("Coach is playing")
        assert_fits(page)
        if number in (1, len(script)):
            look(page, f"lesson-{number}")
        for press in presses.split(", "):
            if press.startswith("["):
                tap(page, press[1:-1])
            else:
                page.locator("#tray button:enabled", has_text=re.compile(f"^{press}", re.IGNORECASE)).first.click()
    if to_the_end:
        expect(page.get_by_role("heading", name="You win!")).to_be_visible()
        look(page, "lesson-end")


SCRIPTS = {
    "Sonic Boom: Monster Madness": [
        *("[Minotaur], Play", "End", "[Minotaur], Attack stance", "[Ragged], Attack", "[Minotaur], [Coach], Attack"),
        *("[Bog Troll], Play, End", "[Dark Moon], Play", "[Bog Troll], Attack stance, [Giant Lizard], Attack"),
        *("[Bog Troll], [Coach], Attack", "[Force Field], Lay, End", "[Lightning Bolt], Play"),
    ],
    "Monster Fighters": [
        *("[Brakka], Play", "[Zephyr], Include", "Draw", "End", "[Flame Knight], [Forge Hand], [Villager], Buy", "End"),
        *("Basic", "[War Drum], [Forge Hand], Buy", "End", "Restore, End", "Flip, Draw", "[War Drum], Activate"),
        "Battle, All in, Fight",
    ],
}


@pytest.mark.parametrize("title", SCRIPTS)
def test_a_lesson_is_won_by_doing_what_the_coach_says(phone, title):
    phone.goto("/")
    button(phone, f"Learn by playing: {title}").click()
    follow_the_coach(phone, SCRIPTS[title])
    button(phone, "Play a full game").click()
    expect(phone.locator("dialog.results")).to_have_count(0)
    expect(phone.locator("#felt > *").first).to_be_visible()
    expect(phone.locator("#coach")).to_be_hidden()
    phone.goto("/you")
    expect(phone.get_by_text("Your results will be here")).to_be_visible()


def test_a_wrong_payment_in_a_lesson_is_put_back(page, expected_errors):
    expected_errors.append("status of 409")
    page.goto("/")
    button(page, "Learn by playing: Monster Fighters").click()
    script = SCRIPTS["Monster Fighters"][:4]
    follow_the_coach(page, [*script, "[Flame Knight], [Forge Hand]"], to_the_end=False)
    expect(page.locator("#tray")).to_contain_text("You pay 4 of 5")
    page.locator("#felt [data-tap]:not(.picked)", has_text="Forge Hand").first.press("Enter")
    expect(page.locator("#toast")).to_contain_text("Not in this lesson")
    tap(page, "Villager")
    expect(page.locator("#tray")).to_contain_text("You pay 5 of 5")
    button(page, "Buy").click()
    expect(page.locator("#coach progress")).to_have_attribute("value", "6")


def test_skipping_a_lesson_frees_every_move(page):
    page.goto("/")
    button(page, "Learn by playing: Sonic Boom: Monster Madness").click()
    expect(page.locator("#felt .lit")).to_have_count(1)
    look(page, "lesson-laptop")
    button(page, "Skip lesson").click()
    expect(page.locator("#felt .lit")).to_have_count(4)
    expect(page.locator("#coach")).to_be_hidden()


def test_a_collection_is_begun_and_its_deck_taken_to_the_first_rival(phone):
    phone.goto("/")
    phone.get_by_role("link", name="Collect").click()
    expect(phone.locator(".tally")).to_have_text("0 of 135 cards")
    look(phone, "collection-new")
    button(phone, "Open 3 packs").click()
    button(phone, "Tear it open").click()
    expect(phone.locator(".pack .up")).to_have_count(17)
    phone.reload()
    open_packs(phone, 3, "Done")
    phone.get_by_role("link", name="Album").click()
    expect(phone.locator(".pocket")).to_have_count(135)
    look(phone, "album")
    phone.locator(".pocket.empty.rare").first.click()
    expect(button(phone, "Trade 60 spares for it")).to_be_disabled()
    look(phone, "trade")
    button(phone, "Close").click()
    phone.get_by_role("link", name="Deck").click()
    phone.locator(".tiles .held .less").first.click()
    look(phone, "collection-deck")
    phone.get_by_role("link", name="Rivals").click()
    expect(button(phone, "Challenge: Pip the Stable Hand")).to_be_disabled()
    phone.get_by_role("link", name="Finish it").click()
    button(phone, "See deck").click()
    button(phone, "Build it for me").click()
    button(phone, "To the rivals").click()
    expect(button(phone, "Challenge: Pip the Stable Hand")).to_be_enabled()
    look(phone, "rivals")
    button(phone, "Challenge: Pip the Stable Hand").click()
    expect(phone.locator("#felt")).to_contain_text("Pip")
