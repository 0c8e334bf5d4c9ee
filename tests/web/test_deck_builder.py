from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.helpers import assert_accessible

SAMPLE = Path(__file__).parent / "samples" / "decks-1.json"
KEPT = "import('/static/lib/kept-decks.js').then(({ keptDecks }) => keptDecks('sonic-boom'))"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def double_click(page, control):
    control.hover()
    page.evaluate("beHuman(); new Promise((seen) => setTimeout(seen, 500))")
    for _ in range(2):
        page.mouse.down()
        page.mouse.up()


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


def test_a_deck_is_judged_at_each_change_kept_and_played(builder):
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
    button(builder, "Play a game").click()
    expect(builder.locator("#felt .plate", has_text="Player 1")).to_contain_text("<b>Howl</b>")
    builder.goto("/")
    builder.locator("#games li", has_text="Sonic Boom").get_by_role("button").last.click()
    expect(builder.locator("dialog option", has_text="<b>Howl</b>").first).to_be_attached()


def test_the_builder_keeps_its_place_through_a_reload_a_second_tab_and_a_network_cut(builder, expected_errors):
    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    name = builder.get_by_label("Deck name")
    for start in ("Wild Pack", "An empty deck"):
        button(builder, "New").click()
        button(builder, start).click()
    button(builder, "My Wild Pack").click()
    builder.get_by_label("Search").fill("wolf")
    builder.reload()
    expect(name).to_have_value("My Wild Pack")
    expect(builder.get_by_label("Search")).to_have_value("wolf")

    tab = builder.context.new_page()
    tab.goto(builder.url)
    expect(tab.get_by_label("Deck name")).to_have_value("My Wild Pack")
    tab.get_by_label("Deck name").fill("Howl")
    tab.keyboard.press("Enter")
    expect(name).to_have_value("Howl")
    button(tab, "My deck").click()
    tab.close()
    builder.reload()
    expect(name).to_have_value("Howl")

    builder.context.set_offline(True)
    builder.get_by_label("Add Alpha Wolf").click()
    expect(builder.locator(".verdict")).to_contain_text("Your changes are kept")
    builder.context.set_offline(False)
    expect(builder.locator(".verdict")).to_contain_text("Alpha Wolf is in the deck 2 times")


def test_a_double_tap_takes_out_one_card_and_imports_one_deck(builder):
    button(builder, "Import").click()
    builder.locator("textarea").fill("Alpha Wolf\nMinotaur\nGiant Lizard")
    double_click(builder, button(builder, "Import as a new deck"))
    held = builder.locator(".deck .held li")
    expect(held).to_have_count(3)
    expect(builder.locator(".faults")).to_be_visible()
    double_click(builder, held.first.locator(".less"))
    assert [len(deck["cards"]) for deck in builder.evaluate(KEPT)] == [2]
    double_click(builder, builder.get_by_label("Add Dark Moon"))
    expect(builder.locator(".deck")).to_contain_text("Dark Moon ×2")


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


def test_a_repeat_that_is_not_allowed_is_told_at_its_card(phone):
    phone.goto("/decks/sonic-boom")
    phone.get_by_label("Search").fill("Alpha Wolf")
    for _ in range(2):
        phone.get_by_label("Add Alpha Wolf").click()
    expect(phone.locator(".tiles .fault")).to_have_text("Alpha Wolf is in the deck 2 times. Only planets may repeat.")
    phone.locator(".tiles .face").click()
    expect(phone.locator("dialog .fault")).to_be_visible()
    phone.locator("dialog .less").click()
    expect(phone.locator(".fault")).to_have_count(0)
