"""A game with no layout of its own, and the taps that every layout shares."""

import pytest
from playwright.sync_api import expect

from cardwright.server.http.pages import templates
from tests.web import small_games
from tests.web.helpers import assert_accessible, button, play_to_end, start_table
from tests.web.legibility import Stage

ATTACKER, SHIELD, TWIN, TARGET = range(4)
OFFERS = [
    {"move": "guard", "label": "Guard", "cards": [ATTACKER], "spot": "", "outcome": ""},
    {"move": "hit", "label": "Attack", "cards": [ATTACKER, TARGET], "spot": "", "outcome": "It takes 3 damage."},
    {"move": "raise", "label": "Raise", "cards": [SHIELD], "spot": "north", "outcome": ""},
    {"move": "end", "label": "End turn", "cards": [], "spot": "", "outcome": ""},
]

# Draws a made-up position on a page that is waiting for a saved game, and notes the moves that are sent.
STAGE = """async ([offers, faces]) => {
  const { layTable } = await import("/static/table/lay.js");
  const { CardSet } = await import("/static/table/cardset.js");
  window.sent = [];
  const play = async (moves) => sent.push(...moves) && !table.cancel();
  const table = await layTable("plug-in", await CardSet.at(faces), { links: [], ready: true, play, aside() {} });
  const card = (id, face) => ({ id, face, name: `Card ${face}` });
  const zone = (name, owner, ...cards) => ({ name, owner, pile: false, count: cards.length, cards });
  const hand = zone("hand", 0, card(0, 0), card(1, 1), card(2, 1));
  const zones = { "p0.hand": hand, lair: zone("lair", null, card(3, 3)) };
  const facts = { "p1.health": 7, wild_suit: "clubs" };
  const view = { players: 2, to_act: [0], winners: [], scores: [0, 0], prompt: "Your move.", zones, facts };
  const seats = ["Ana", "Bo"].map((name) => ({ name, connected: true }));
  document.body.classList.remove("waiting");
  table.show({ step: 1, view, offers, reasons: {}, events: [], table: { seat: 0, seats } });
}"""


@pytest.fixture
def staged(page, site):
    page.goto("/replay")
    page.evaluate(STAGE, [OFFERS, site.call("GET", "/api/games/monster-fighters")["faces"]])
    return page


def card(page, number):
    return page.locator(f"[data-card='{number}']")


def lit(page):
    return page.locator(".lit").evaluate_all("(all) => all.map((each) => JSON.parse(each.dataset.tap))")


def test_a_move_of_two_taps_can_be_cancelled_and_shows_its_outcome_before_it_is_made(staged):
    assert lit(staged) == [ATTACKER, SHIELD, TWIN]
    card(staged, ATTACKER).click()
    assert lit(staged) == [TARGET]
    expect(staged.locator(".chooser button")).to_have_text(["Guard"])
    button(staged, "Cancel").click()
    expect(staged.locator("#tray button")).to_have_text(["End turn"])

    card(staged, ATTACKER).click()
    card(staged, TARGET).click()
    expect(staged.locator(".chooser")).to_contain_text("It takes 3 damage.")
    assert_accessible(staged)
    assert staged.evaluate("sent") == []
    staged.locator(".chooser button").click()
    assert staged.evaluate("sent") == ["hit"]


def test_identical_cards_stand_in_for_each_other_and_facts_and_spots_are_drawn(staged):
    expect(staged.locator(".seat:has([data-spot=p1]) .counter")).to_have_text("Health 7")
    expect(staged.locator(".facts")).to_have_text("Wild suit: clubs♣")
    card(staged, TWIN).click()
    assert lit(staged) == ["north"]
    staged.locator(".lit").click()
    assert staged.evaluate("sent") == ["raise"]


def test_a_move_can_tap_a_pile_a_seat_or_an_empty_row_and_a_player_can_be_out(page, site):
    stage = Stage(page, site, "hearts", 4, generic=True)
    river, court, patience = small_games.river(3), small_games.court(3), small_games.patience()
    stage.show(river.view, river.offers)
    expect(page.locator(".seat.out .who")).to_have_text("AlexandraOut")
    expect(page.locator(".facts .counter")).to_have_text("River 17")
    page.get_by_role("button", name="Deck, 20 cards").click()
    stage.wait_for_moves(1)
    stage.show(court.view, court.offers)
    page.locator("[data-spot=p2]").click()
    stage.wait_for_moves(2)
    stage.show(patience.view, patience.offers)
    card(page, held := patience.offers[0]["cards"][0]).click()
    assert_accessible(page)
    page.get_by_role("button", name="Your reserve").click()
    stage.wait_for_moves(3)
    assert stage.sent == ["draw deck", "choose p2", f"lay {held} p0.reserve"]


def test_a_real_game_is_played_to_its_end_without_its_own_layout(page, site, monkeypatch):
    monkeypatch.setitem(templates.env.globals, "layouts", list)
    table = start_table(page, site, "mosh-pit")
    expect(page.locator(".generic")).to_be_visible()
    play_to_end(page)
    assert table.payload()["over"]


def test_a_card_under_the_pointer_covers_none_of_a_long_log(staged):
    staged.locator("#log").evaluate("(log) => { log.innerHTML = '<li>Ana drew a card.</li>'.repeat(99); }")
    card(staged, TARGET).hover()
    shown, title = (staged.locator(part).bounding_box() for part in ("#preview img", "#log-title"))
    assert shown["height"] > 250 and shown["y"] + shown["height"] <= title["y"]
    assert staged.locator("#log").bounding_box()["height"] > 200
