"""The studio beyond the tutorial's loop."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.server.designers import png
from tests.sheets.making import SAMPLES
from tests.web.helpers import LAPTOP, PHONE, assert_accessible, button, play_to_end
from tests.web.readable import check

NAME = "<img src=x onerror=alert(1)>"
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
IN_SIGHT = """(element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + Math.min(width / 2, 30), y + height / 2));
}"""
DROP = """(target, data) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (each) => each.charCodeAt(0))], "mine.png"));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def offline(expected_errors):
    expected_errors.append("ERR_")


def start(page, form="Card set", game="mosh-pit"):
    page.goto("/workshop")
    choices = page.get_by_role("form", name=form)
    if game:
        choices.get_by_role("combobox").select_option(label=game.replace("mosh-pit", "The Lords of Rock: Mosh Pit"))
    choices.get_by_role("button").click()
    page.locator(".studio-bar").wait_for()
    return page


def tab(page, name):
    page.get_by_role("navigation", name="Project").get_by_role("link", name=name).click()


def saved(page):
    expect(page.locator(".saved")).to_have_text("Saved")


def column(page, number):
    return page.locator(f"#grid td:nth-child({number})")


def test_the_grid_is_worked_by_keyboard_takes_a_paste_and_a_picture_and_undoes(page):
    start(page, "Cards to print", "").locator("#grid").focus()
    page.evaluate(PASTE, f'Cost\tCard Name\n3\t{NAME}\n4\t"Two\nlines"\n')
    expect(column(page, 1)).to_have_text(["My first card", NAME, "Two lines"])
    for key in ("ArrowRight", "ArrowRight", "7", "Enter", "8", "Escape", "Shift+ArrowUp", "Shift+ArrowUp"):
        page.keyboard.press(key)
    expect(column(page, 3)).to_have_text(["2", "7", "4"])
    page.evaluate(PASTE, "5")
    expect(column(page, 3)).to_have_text(["5", "5", "5"])
    page.keyboard.press("Control+z")
    expect(column(page, 3)).to_have_text(["2", "7", "4"])
    page.keyboard.press("Shift+Enter")
    expect(page.locator("#card-name")).to_be_focused()

    page.locator(".face").evaluate(DROP, base64.b64encode(png()).decode())
    expect(page.get_by_label("Art", exact=True)).to_have_value("art/mine.png")
    saved(page)
    assert "<image" in page.request.get(f"{page.url.replace('workshop', 'api/projects').replace('#', '/')}.svg").text()
    check(page, fill=False)
    for name in ("Files", "History"):
        tab(page, name)
        page.locator(".supplies img, .changes").wait_for()
        check(page, fill=False)
    page.get_by_role("button", name="Started").click()
    button(page, "Restore this version").click()
    tab(page, "Cards")
    expect(column(page, 1)).to_have_text(["My first card"])


@pytest.mark.parametrize("screen", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_a_faulty_word_is_in_sight_in_a_wide_grid_and_so_is_the_cursor(new_page, screen):
    page = start(new_page(**screen), game="Monster Fighters")
    page.locator("#grid").focus()
    text = "When you buy this, draw 2 cards. " * 5 + "Then darw a card."
    page.evaluate(PASTE, f"name\ttext\nTown Guard\t{text}\n")
    mark = page.locator("#grid mark")
    expect(mark).to_have_text("darw")
    assert mark.evaluate(IN_SIGHT)
    expect(page.locator("#grid td.text").nth(1)).to_have_text(text)
    for key in ["ArrowRight"] * 12 + ["ArrowLeft"] * 12:
        page.keyboard.press(key)
        assert page.locator("#cursor").evaluate(IN_SIGHT)


def test_two_tabs_merge_ask_where_they_clash_and_lose_nothing_offline(page, offline, expected_errors):
    expected_errors.append("status of 409")
    start(page)
    other = page.context.new_page()
    other.goto(page.url)
    other.locator("#card-name").wait_for()
    other.route("**/api/projects/**", lambda route: route.abort())
    other.locator("#card-name").fill("Offline Fans")
    other.get_by_label("Flavour").fill("Typed offline.")
    expect(other.locator(".saved")).to_have_text("Not saved")
    page.locator("#card-name").fill("Online Fans")
    page.get_by_label("Logo").fill("Greek")
    saved(page)

    other.on("dialog", lambda leaving: leaving.accept())
    other.reload()
    other.unroute("**/api/projects/**")
    expect(other.locator("dialog tbody tr")).to_have_text(["Offline Fans: nameOffline FansOnline Fans"])
    assert_accessible(other)
    button(other, "Keep the other").click()
    for each in (other, page):
        expect(each.locator("#grid tbody tr").first).to_contain_text("Online FansGreek")
        expect(each.get_by_label("Flavour")).to_have_value("Typed offline.")
    page.keyboard.press("Control+z")
    expect(other.get_by_label("Logo")).to_have_value("Aztec")
    expect(other.get_by_label("Flavour")).to_have_value("Typed offline.")


def test_a_report_outlasts_a_dropped_connection_and_a_reload_and_shows_itself(page, offline, expected_errors):
    # Every frame gets the harness's own script, which the report's sandbox refuses.
    expected_errors.append(".html' because the document's frame is sandboxed")
    page.set_default_timeout(90_000)
    tab(start(page), "Balance")
    page.get_by_label("Games").select_option("1,000,000")
    button(page, "Run a report").click()
    button(page, "Stop").wait_for()
    page.context.set_offline(True)
    expect(page.locator(".saved")).to_contain_text("offline")
    page.context.set_offline(False)
    page.reload()
    page.wait_for_function("() => document.querySelector('progress')?.value > 0")
    button(page, "Stop").click()
    page.frame_locator("iframe").get_by_text("Roadie").first.wait_for(state="attached")
    expect(page.locator(".result")).to_contain_text("stopped early")
    page.locator("iframe").evaluate("(frame) => frame.remove()")
    assert_accessible(page)


def test_a_friend_on_a_phone_plays_by_the_link_and_leaves_a_comment(page, phone):
    tab(start(page), "Playtest")
    button(page, "Make a playtest link").click()
    phone.goto(page.get_by_label("Playtest link").input_value())
    phone.get_by_label("Your name").fill("Bo")
    check(phone)
    button(phone, "Play against bots").tap()
    play_to_end(phone)
    phone.get_by_label("A comment for the designer").fill(NAME)
    button(phone, "Send the comment").tap()
    expect(page.locator("blockquote")).to_have_text(f"Bo: {NAME}")
    expect(page.get_by_role("row", name="Games finished")).to_contain_text("1")
    check(page, fill=False)


def test_the_bots_figures_beside_peoples_are_those_of_the_present_cards(page, expected_errors):
    expected_errors.append(".html' because the document's frame is sandboxed")
    project = start(page).url.split("#")[0]
    tab(page, "Playtest")
    button(page, "Play against bots").click()
    page.wait_for_url("**/t/*")
    page.locator("#felt [role=button]").first.wait_for()
    page.goto(f"{project}#balance")
    page.get_by_label("Games").select_option("2,000")
    page.get_by_text("Cards to look at").click()
    page.get_by_label("Roadie").check()
    button(page, "Run a report").click()
    page.get_by_role("link", name="Download the report").wait_for(timeout=90_000)
    tab(page, "Playtest")
    bots = page.locator(".figures td:last-child")
    expect(bots).to_contain_text(["200", re.compile(r"^[1-9]\d*$"), re.compile(r"^[1-9][\d.]*%$")])
    tab(page, "Cards")
    page.locator("#card-name").fill("Other Fans")
    tab(page, "Playtest")
    expect(page.get_by_text("The project has changed since the last report.")).to_be_visible()
    assert set(bots.all_inner_texts()) == {"–"}


def test_a_new_cards_numbers_follow_its_type_and_undo_outlasts_a_trial(page):
    start(page, "Expansion", "")
    button(page, "Add a card").click()
    page.keyboard.type("Minotaur")
    expect(page.get_by_text("This replaces the starter card")).to_be_visible()
    page.get_by_label("Type").select_option("sorcery")
    for label in ("Species", "Attack", "Defense"):
        expect(page.get_by_label(label)).to_have_value("")
    page.locator("#card-name").fill("Zap")
    page.get_by_label("Text", exact=True).fill("Draw a card.")
    button(page, "Try this card").click()
    button(page, "Workshop").click()
    button(page, "Undo").click()
    expect(page.get_by_label("Text", exact=True)).to_have_value("")


def test_rows_that_were_pasted_over_a_card_can_be_added_instead(page):
    start(page, "Cards to print", "").locator("#grid").focus()
    page.evaluate(PASTE, "Lamp\tItem")
    expect(page.locator(".notice")).to_contain_text("Pasted over My first card.")
    button(page, "Add as new cards instead").click()
    expect(column(page, 1)).to_have_text(["My first card", "Lamp"])


def test_the_deck_builder_has_an_expansions_cards(page):
    start(page, "Expansion", "")
    button(page, "Add a card").click()
    page.keyboard.type("Moon Moth")
    tab(page, "Playtest")
    button(page, "Build a deck").click()
    expect(page.get_by_role("button", name="Moon Moth").first).to_be_attached()
    page.go_back()
    button(page, "Play against bots").click()
    expect(page.get_by_text("With the new cards").first).to_be_attached()


def test_a_rule_is_mended_and_the_sample_game_follows(page):
    rules = start(page, "Rulebook game", "").get_by_label("The rulebook")
    rules.fill(rules.input_value().replace("draws 3 cards", "drwas 1 card"))
    expect(page.locator(".underlined mark")).to_have_text("drwas")
    check(page, fill=False)
    page.keyboard.press("Control+.")
    expect(page.locator(".turns li").first).to_have_text(re.compile(r"^Set-upAna drew [\w ]+\. Bo drew [\w ]+\. $"))
    with page.expect_popup() as guide:
        page.get_by_role("link", name="Language guide").click()
    expect(guide.value.get_by_role("heading", name="Wordings that work")).to_be_visible()
    assert_accessible(guide.value)


def test_on_a_phone_a_sheet_is_opened_and_its_faults_mended_with_no_sideways_scroll(phone, expected_errors):
    expected_errors.append("status of 422")
    phone.goto("/workshop")
    phone.locator(".drop input").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"%PDF-1.7"})
    button(phone, "Read the file").tap()
    expect(phone.get_by_role("alert")).to_contain_text("This is a PDF")
    check(phone, fill=False)
    button(phone, "Close").tap()
    phone.locator(".drop input").set_input_files(SAMPLES / "faulty.csv")
    button(phone, "Read the file").tap()
    phone.get_by_role("button", name="4 faults").tap()
    check(phone)
    phone.locator("dialog .mend").first.tap()
    expect(phone.locator("dialog .fault")).to_have_count(3)
    phone.locator("dialog .fault a").first.tap()
    expect(phone.locator(".editor .fault")).to_be_visible()
    for name in ("Balance", "Playtest", "Print", "Files", "History", "Cards"):
        expect(phone.locator(".tab")).to_have_js_property("scrollWidth", 390)
        tab(phone, name)
