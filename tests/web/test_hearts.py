from playwright.sync_api import expect

from tests.web.helpers import assert_accessible, button, start_table
from tests.web.legibility import assert_legible


def test_a_second_tap_unpicks_a_card_and_those_received_are_marked(phone, site):
    table = start_table(phone, site, "hearts", players=4, bots=["random"] * 3)
    while not (direction := table.payload()["view"]["facts"]["passing"]):
        table = start_table(phone, site, "hearts", players=4, bots=["random"] * 3)
    cards = phone.locator(".hand cw-card")
    dealt = cards.evaluate_all("(all) => all.map((card) => Number(card.dataset.card))")
    for at in (0, 1, 2, 3, 1):
        cards.nth(at).tap(position={"x": 10, "y": 20})
    expect(phone.locator(".picked")).to_have_count(2)
    expect(button(phone, f"Pass {direction}")).to_be_disabled()
    cards.nth(4).tap(position={"x": 10, "y": 20})
    button(phone, f"Pass {direction}").tap()

    expect(cards.filter(has_text="New")).to_have_count(3)
    held = {card["id"] for card in table.payload()["view"]["zones"]["p0.hand"]["cards"]}
    assert set(dealt) - held == {dealt[0], dealt[2], dealt[4]}
    for card in held - set(dealt):
        expect(phone.locator(f"[data-card='{card}']")).to_contain_text("passed to you")
    assert_legible(phone)
    assert_accessible(phone)
