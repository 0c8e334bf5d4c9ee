"""One touch, one move. Each press carries its own time, so a busy machine can't stretch the gap between two."""

import random
import re
import time
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cardwright import load
from tests.web.helpers import PHONE, Seated, button, start_table

GAP = 0.25
HEARTS = {"players": 4, "bots": ["random"] * 3}


class Hand:
    """Presses with a finger on a phone, and otherwise with a mouse."""

    def __init__(self, page):
        self.page = page
        self.send = page.context.new_cdp_session(page).send
        self.touches = page.evaluate("navigator.maxTouchPoints > 0")

    def half(self, point, down, when=None):
        x, y = point
        stamp = {"timestamp": when or time.time()}
        if self.touches:
            kind, points = ("touchStart", [{"x": x, "y": y}]) if down else ("touchEnd", [])
            self.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **stamp})
        else:
            press = {"type": "mousePressed" if down else "mouseReleased", "button": "left", "clickCount": 1}
            self.send("Input.dispatchMouseEvent", {"x": x, "y": y, **press, **stamp})

    def tap(self, point, when=None):
        """Returns when it happened, once the page has dealt with it."""
        when = when or time.time()
        self.page.evaluate("void (window.tapped = new Promise((done) => addEventListener('mouseup', done, true)))")
        self.half(point, True, when)
        self.half(point, False, when + 0.01)
        self.page.evaluate("tapped.then(() => new Promise(requestAnimationFrame)).then(() => {})")
        return when

    def enter(self, when=None, held=False):
        when = when or time.time()
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "timestamp": when}
        self.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": "\r", "autoRepeat": held, **key})
        self.send("Input.dispatchKeyEvent", {"type": "keyUp", **key})
        return when

    def twice(self, control, then):
        """Tap a control, wait for `then` to show, and tap the same point again."""
        point = middle(control)
        first = self.tap(point)
        then.wait_for()
        self.page.evaluate("beHuman()")
        self.tap(point, first + GAP)

    def twice_onto(self, control, then):
        """The worst double tap: its halves land as close together as they can on a control and on what it brings up."""
        near = control.bounding_box()
        control.click()
        far = then.bounding_box()
        tray(self.page, "Cancel").click()
        point = inside(near, inside(far, middle(control)))
        first = self.tap(point)
        then.wait_for()
        self.page.evaluate("beHuman()")
        self.tap(inside(far, point), first + GAP)


def inside(box, point, margin=8):
    """The nearest point that is well within a box."""
    spans = (box["x"], box["width"]), (box["y"], box["height"])
    return [min(max(at, low + margin), low + size - margin) for at, (low, size) in zip(point, spans, strict=True)]


def middle(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def moves_sent(page):
    """Returns a function that lists the moves that the page has sent since now."""
    page.evaluate("""() => {
      const send = fetch;
      window.sent = [];
      window.fetch = (path, request) => {
        if (path.endsWith("/moves")) sent.push(JSON.parse(request.body).move);
        return send(path, request);
      };
    }""")
    return lambda: page.evaluate("sent")


def tray(page, name):
    return page.locator("#tray button:enabled", has_text=name).first


def move(seated, text):
    body = {"step": seated.payload()["step"], "move": text}
    seated.site.call("POST", f"/api/tables/{seated.id}/moves", body, seated.tokens[0])


@pytest.fixture(params=[{}, PHONE], ids=["mouse", "finger"])
def either(request, new_page):
    return new_page(**request.param)


def test_a_double_tap_on_cancel_does_not_end_the_turn(either, site):
    start_table(either, site, "sonic-boom")
    either.locator(".hand .lit").last.click()
    sent = moves_sent(either)
    Hand(either).twice(tray(either, "Cancel"), tray(either, "End turn"))
    expect(tray(either, "End turn")).to_be_visible()
    assert sent() == []


def test_a_double_tap_on_a_hand_card_does_not_play_it(phone, site):
    start_table(phone, site, "sonic-boom")
    sent = moves_sent(phone)
    Hand(phone).twice_onto(phone.locator(".hand .lit").last, phone.locator(".chooser button").last)
    expect(phone.locator(".chooser")).to_be_visible()
    assert sent() == []


def test_a_double_tap_on_a_card_makes_one_move(either, site):
    start_table(either, site, "mosh-pit")
    sent = moves_sent(either)
    Hand(either).twice(either.locator("#felt .lit").first, either.locator(".lit:has(.memory)"))
    assert len(sent()) == 1


@pytest.mark.parametrize(("first", "moves"), [("Basic deck", 1), ("Battle", 0), ("Draw", 1), ("Restore", 1)])
def test_a_double_tap_in_monster_fighters_does_not_reach_the_next_button(phone, site, first, moves):
    seated = start_table(phone, site, "monster-fighters", players=1, bots=[], options={"mode": "coop"})
    dice = random.Random(0)
    while not any(offer["label"].startswith(first) for offer in seated.payload()["offers"]):
        move(seated, dice.choice(seated.payload()["moves"]))
    step = str(seated.payload()["step"])
    expect(phone.locator("#felt")).to_have_attribute("data-step", step)
    sent = moves_sent(phone)
    moved_on = phone.locator(f'#felt:not([data-step="{step}"]) ~ #tray button:enabled').first
    if moves:
        Hand(phone).twice(tray(phone, first), moved_on)
    else:
        Hand(phone).twice(tray(phone, first), tray(phone, "Fight"))
        # Cancel would have put these buttons away, and All in would have darkened its own.
        assert phone.locator("#tray button:enabled").all_inner_texts() == ["Cancel", "All in", "Fight"]
    assert len(sent()) == moves
    assert phone.locator("dialog").count() == 0


def test_enter_twice_does_not_show_the_next_players_cards(page, site):
    table = start_table(page, site, "hearts", players=4, bots=["random"] * 2, names=["Ana", "Bo"])
    button(page, "I am Ana").click()
    for _ in range(3):
        move(table, table.payload()["moves"][0])
    button(page, "Hide and pass to Bo").focus()
    hand = Hand(page)
    first = hand.enter()
    page.locator("dialog.hand-over").wait_for()
    page.evaluate("beHuman()")
    hand.enter(first + GAP)
    hand.enter(first + 5)
    button(page, "I am Bo").focus()
    hand.enter(first + GAP)
    hand.enter(first + 5, held=True)
    assert page.locator("dialog.hand-over[open]").count() == 1
    hand.enter(first + 5)
    expect(page.locator(".hand cw-card")).to_have_count(13)


def test_a_double_tap_on_the_menu_leaves_it_open(either, site):
    start_table(either, site, "mosh-pit")
    Hand(either).twice(button(either, "Menu"), either.locator("dialog"))
    assert either.locator("dialog[open]").count() == 1


def test_a_double_tap_on_minus_takes_out_one_card(page):
    page.goto("/decks/sonic-boom")
    button(page, "New").click()
    button(page, "Wild Pack").click()
    expect(page.locator(".verdict")).to_contain_text("This deck is legal")
    rows = page.locator(".deck .held li")
    before = rows.all_inner_texts()
    single = next(at for at, text in enumerate(before) if "\N{MULTIPLICATION SIGN}" not in text)
    Hand(page).twice(rows.nth(single).locator(".less"), rows.first)
    assert rows.all_inner_texts() == before[:single] + before[single + 1 :]


def test_a_form_that_waits_for_the_server_is_sent_once(page):
    page.goto("/decks/sonic-boom")
    button(page, "Import").click()
    page.locator("textarea").fill("2 Dark Moon")
    waiting = []
    page.route(
        "**/api/**",
        lambda route: waiting.append(route) if "2 Dark" in (route.request.post_data or "") else route.continue_(),
    )
    for _ in range(2):
        button(page, "Import as a new deck").click()
    page.evaluate("fetch('/api/me').then(() => {})")
    assert len(waiting) == 1
    waiting[0].continue_()
    expect(page.locator(".deck .name")).to_have_count(1)


def test_a_press_aimed_before_the_turn_came_plays_nothing(page, site):
    ana = start_table(page, site, "mosh-pit", bots=[])
    bo = Seated(site, ana.id, [site.call("POST", f"/api/tables/{ana.id}/seats", {"name": "Bo"})["token"]])
    while ana.payload()["moves"]:
        move(ana, ana.payload()["moves"][0])
    expect(page.locator(".prompt")).to_contain_text("Waiting for Bo")
    hand, sent = Hand(page), moves_sent(page)
    page.evaluate("beHuman()")
    while not ana.payload()["moves"]:
        last = time.time()
        move(bo, bo.payload()["moves"][0])
    point = middle(page.locator("#felt .lit").first)
    hand.tap(point, last + GAP)
    assert sent() == []
    with page.expect_request("**/moves"):
        hand.tap(point, time.time() + 0.5)


def test_a_press_that_is_held_while_its_card_changes_meaning_plays_nothing(page, site):
    table = start_table(page, site, "mosh-pit")
    hand, sent = Hand(page), moves_sent(page)
    point = middle(page.locator("#felt .lit").first)
    hand.half(point, down=True)
    move(table, table.payload()["moves"][-1])
    expect(page.locator(".prompt")).to_contain_text("Flip")
    hand.half(point, down=False)
    assert sent() == []


def test_quick_presses_that_are_meant_are_all_taken(page, site):
    start_table(page, site, "sonic-boom")
    hand = Hand(page)
    first = hand.tap(middle(page.locator(".hand .lit").first))
    page.evaluate("beHuman()")
    hand.tap(middle(tray(page, "Cancel")), first + 0.12)
    assert page.locator(".chooser").count() == 0
    hand.tap(middle(page.locator(".hand .lit").first), first + 0.24)
    assert page.locator(".chooser").count() == 1


def test_neighbouring_cards_can_be_picked_in_quick_succession(phone, site):
    start_table(phone, site, "hearts", **HEARTS)
    expect(phone.locator("#log")).to_contain_text(re.compile("(passed three.*){3}"))
    boxes = [card.bounding_box() for card in phone.locator(".hand .lit").all()[:3]]
    first, *others = ((box["x"] + 10, box["y"] + box["height"] / 2) for box in boxes)
    hand = Hand(phone)
    when = hand.tap(first)
    phone.evaluate("beHuman()")
    for point in others:
        when = hand.tap(point, when + 0.15)
    assert phone.locator(".hand .picked").count() == 3


def test_a_move_with_a_warning_is_sent_only_after_a_yes(page, site, monkeypatch):
    narrator = type(load("sonic-boom").narrator)
    offer = narrator.offer
    monkeypatch.setattr(narrator, "offer", lambda *given: replace(offer(*given), warning="It would do nothing."))
    table = start_table(page, site, "sonic-boom")
    sent = moves_sent(page)
    tray(page, "End turn").click()
    expect(page.locator("dialog")).to_contain_text("It would do nothing.")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)

    page.locator(".hand .lit").last.click()
    page.locator(".chooser button").first.click()
    expect(page.locator("dialog")).to_be_visible()
    move(table, "end")
    expect(page.locator("dialog")).to_have_count(0)
    assert sent() == []

    tray(page, "End turn").click()
    button(page, "Do it anyway").click()
    expect(page.locator("dialog")).to_have_count(0)
    assert sent() == ["end"]
