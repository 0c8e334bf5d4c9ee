"""An enlarged card says what its text is taken to mean."""

import pytest
from playwright.sync_api import expect

from cardwright.games.mosh_pit.cards.sheet import SHEET
from cardwright.sheets.sheet import read_text
from tests.web.helpers import start_table

PRINTED, PLAYS_AS = "Start a <b>wall</b> of death!", "Shift 1 row left or right."
CARDS = "name,logo,text,plays as\n" + "".join(f"Fan {name},Aztec,{PRINTED},{PLAYS_AS}\n" for name in "ABCDEFGHI")
SHOWN = ["Start a wall of death!", PLAYS_AS, "When you flip this, shift a row left or right."]


@pytest.fixture
def own_cards():
    return {"mosh-pit": read_text(CARDS, SHEET).playable()}


def test_at_the_table_where_a_direction_is_then_a_button(phone, site):
    table = start_table(phone, site, "mosh-pit")
    cell = phone.locator(".cells .cell").first.get_by_role("button")
    for prompt in ("Peek at", "Flip any", "choose any card in the row to shift"):
        expect(phone.get_by_text(prompt).first).to_be_visible()
        cell = (
            phone.locator(".cells .cell").nth(free_cell(table)).get_by_role("button") if prompt == "Peek at" else cell
        )
        cell.tap()
    expect(phone.get_by_role("button", name="Left", exact=True)).to_be_visible()
    phone.get_by_role("button", name="Look").tap()
    cell.tap()
    expect(phone.locator("dialog.zoom dd")).to_have_text(SHOWN)


def free_cell(table):
    return [card["up"] for card in table.payload()["view"]["zones"]["grid"]["cards"]].index(False)
