from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.helpers import assert_accessible

SAMPLE = Path(__file__).parent / "samples" / "decks-1.json"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.fixture
def builder(page):
    page.goto("/decks/sonic-boom")
    expect(page.locator(".tiles li")).to_have_count(135)
    return page


def test_search_filters_and_order_narrow_the_cards(builder):
    tiles = builder.locator(".tiles li")
    builder.get_by_label("Search").fill("TAKE control")
    expect(tiles).to_have_count(4)
    button(builder, "Alien").click()
    expect(tiles).to_have_count(2)
    builder.get_by_label("Sort by").select_option("Highest defense")
    expect(tiles.first.get_by_label("Add Mind Leech")).to_be_visible()
    button(builder, "Sorcery").click()
    expect(tiles).to_have_count(1)
    assert_accessible(builder)


def test_a_deck_is_judged_at_each_change_kept_and_offered_for_a_seat(builder):
    verdict = builder.locator(".verdict")
    button(builder, "New").click()
    button(builder, "Wild Pack").click()
    expect(verdict).to_contain_text("This deck is legal")
    builder.get_by_label("Add Alpha Wolf").click()
    expect(verdict).to_contain_text("Alpha Wolf is in the deck 2 times")
    builder.locator(".deck").get_by_label("Take out Alpha Wolf").click()
    builder.get_by_label("Deck name").fill("<b>Howl</b>")
    builder.keyboard.press("Enter")
    builder.reload()
    expect(builder.get_by_label("Deck name")).to_have_value("<b>Howl</b>")
    builder.get_by_role("link", name="Play a game").click()
    builder.locator("#games li", has_text="Sonic Boom").get_by_role("button").last.click()
    expect(builder.locator("dialog option", has_text="<b>Howl</b>").first).to_be_attached()


def test_a_list_is_imported_from_a_file_mended_and_exported(builder):
    button(builder, "Import").click()
    notepad = "2x dark moon\r\nMinotuar\r\n".encode("utf-16")
    builder.get_by_label("text file").set_input_files({"name": "Mine.txt", "mimeType": "text/plain", "buffer": notepad})
    expect(builder.locator("textarea")).not_to_be_empty()
    button(builder, "Import as a new deck").click()
    expect(builder.locator(".verdict")).to_contain_text("Did you mean Minotaur?")
    builder.get_by_label("Take out Minotuar").click()
    button(builder, "Export").click()
    with builder.expect_download() as download:
        builder.get_by_role("link", name="Download").click()
    assert (download.value.suggested_filename, download.value.path().read_text()) == ("Mine.txt", "2 Dark Moon\n")


def test_decks_kept_in_the_first_format_still_open_on_a_phone_and_can_be_deleted(phone):
    phone.goto("/static/art/icon.svg")
    phone.evaluate("(text) => localStorage.setItem('cardwright.decks.sonic-boom', text)", SAMPLE.read_text())
    phone.goto("/decks/sonic-boom")
    button(phone, "See deck").tap()
    expect(phone.locator(".deck .name")).to_have_text(["Minotaur", "Dark Moon ×2", "Backfire"])
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390
    button(phone, "Delete").tap()
    button(phone.locator("dialog"), "Delete").tap()
    expect(phone.locator(".deck .name")).to_have_count(0)
