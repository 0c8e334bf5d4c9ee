import random

from playwright.sync_api import expect

import cardwright
from tests.web.legibility import Stage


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
