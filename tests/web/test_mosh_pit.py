import random

from playwright.sync_api import expect

import cardwright
from tests.web.legibility import Stage


def test_results_too_long_for_a_phone_open_on_who_won(page, site):
    page.set_viewport_size({"width": 360, "height": 560})
    state = cardwright.load("mosh-pit", players=6).start(1)
    while not state.over:
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])
    Stage(page, site, "mosh-pit", 6).show_state(state, over=True)
    expect(page.locator("dialog.results")).to_have_attribute("data-more", "down")
    expect(page.locator("dialog.results h2")).to_be_in_viewport()


def test_the_results_of_a_match_break_down_its_last_round(page, site):
    state, dice = cardwright.load("mosh-pit", players=3, options={"mode": "match"}).start(1), random.Random(1)
    while not state.over:
        before, seat = state.scores, state.to_act[0]
        state.apply(seat, dice.choice(state.legal(seat)))
    Stage(page, site, "mosh-pit", 3).show_state(state, over=True)
    results = page.locator("dialog.results")
    expect(results.locator("h3")).to_have_text(f"Round {state.view(0)['facts']['round']}")
    earned = [now - then for now, then in zip(state.scores, before, strict=True)]
    expect(results.locator("dd")).to_contain_text([f"+{each}" if each else "no points" for each in earned])
