"""Several people, on one device or on several, and links that drop."""

from playwright.sync_api import expect

from tests.web.helpers import assert_accessible, button, sit_down, start_table


def faces_shown(page):
    urls = page.locator("cw-card[face]").evaluate_all("(cards) => cards.map((card) => card.getAttribute('face'))")
    return {int(url.rpartition("/")[2].removesuffix(".svg")) for url in urls}


def hand_of(table, seat):
    return {card["face"] for card in table.payload(seat)["view"]["zones"][f"p{seat}.hand"]["cards"]}


def pass_cards(page):
    for _ in range(3):
        page.locator(".hand .lit:not(.picked)").last.press("Enter")
    page.locator("#tray .primary").click()


def test_a_hand_over_takes_every_secret_off_the_page(page, site):
    table = start_table(page, site, "hearts", players=4, bots=["random"] * 2, names=["Ana", "Bo"])
    assert faces_shown(page) == set()
    assert_accessible(page)
    button(page, "I am Ana").click()
    expect(page.locator(".hand cw-card")).to_have_count(13)
    assert faces_shown(page) == hand_of(table, 0)

    pass_cards(page)
    button(page, "Hide and pass to Bo").click()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    expect(page.locator("dialog.hand-over")).to_be_visible()
    expect(page.locator("cw-card, #log li, #announcer p")).to_have_count(0)
    button(page, "I am Bo").click()
    expect(page.locator(".hand cw-card")).to_have_count(13)
    assert faces_shown(page) == hand_of(table, 1)


def test_a_spectator_follows_the_game_and_sees_no_secret(page, new_page, site):
    table = start_table(page, site, "hearts", players=4, bots=["random"] * 3)
    watcher = new_page()
    watcher.goto(f"/t/{table.id}")
    expect(watcher.locator(".hand cw-card")).to_have_count(13)
    pass_cards(page)
    expect(watcher.locator("#log")).to_contain_text("Ana passed three cards")
    expect(watcher.locator("#tools")).to_contain_text("Watching")
    expect(watcher.locator(".lit")).to_have_count(0)
    assert faces_shown(watcher).isdisjoint(hand_of(table, 0))


def test_a_disconnected_page_says_so_takes_no_moves_and_comes_back(page, site, expected_errors):
    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    table = start_table(page, site, "mosh-pit")
    card = page.locator("#felt .lit").first.element_handle()
    step = table.payload()["step"]
    page.context.set_offline(True)
    expect(page.locator("#banner")).to_contain_text("Disconnected")
    expect(page.locator(".lit")).to_have_count(0)
    card.click()
    expect(page.locator("#toast")).to_contain_text("You are disconnected")

    page.context.set_offline(False)
    expect(page.locator("#banner")).to_be_empty()
    assert table.payload()["step"] == step
    card.click()
    expect(page.locator("#log")).to_contain_text("You peeked at")
    expect(page.locator("#log li", has_text="The crowd came in")).to_have_count(1)


def test_a_bot_stands_in_for_a_player_who_is_away_and_gives_the_seat_back(page, new_page, site):
    table = start_table(page, site, "hearts", players=4, bots=["random"] * 2)
    friend = new_page()
    sit_down(friend, site, table.id, ["Bo"])
    friend.goto("about:blank")
    pass_cards(page)
    expect(page.locator(".prompt")).to_have_text("Waiting for Bo, who is away.")
    button(page, "Let a bot stand in").click()
    expect(page.locator("#log")).to_contain_text("Bo passed three cards")
    expect(page.locator("[data-spot=p1]")).to_contain_text("a bot stands in")
    friend.goto(f"/t/{table.id}")
    expect(page.locator("[data-spot=p1]")).not_to_contain_text("a bot stands in")

    button(friend, "Menu").click()
    button(friend, "Let a bot play for me").click()
    button(friend, "Take my seat back").click()
    expect(friend.locator(".prompt")).not_to_contain_text("A bot is playing")
    assert not table.payload()["table"]["seats"][1]["stand_in"]


def test_a_background_tab_says_when_it_is_your_turn(page, site):
    start_table(page, site, "mosh-pit")
    page.locator("#felt .lit").first.wait_for()
    assert "Your turn" not in page.title()
    page.evaluate("""() => {
      Object.defineProperty(document, "hidden", {value: true});
      document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
    }""")
    assert page.title().startswith("● Your turn")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "/static/art/icon-turn.svg")
