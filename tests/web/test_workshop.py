from pathlib import Path

from playwright.sync_api import expect

from tests.sheets.making import SAMPLES
from tests.web.helpers import assert_accessible

NAME = "<img src=x onerror=alert(1)>"


def test_a_designer_edits_the_starter_set_then_balances_prints_and_plays_it(page, site, tmp_path, expected_errors):
    page.goto("/workshop")
    with page.expect_download() as starter:
        page.get_by_label("Download The Lords of Rock: Mosh Pit as CSV").click()
    text = Path(starter.value.path()).read_text(encoding="utf-8")
    (sheet := tmp_path / "mine.csv").write_text(text.replace("Roadie", NAME).replace("Move the stage to", "Lug"))

    page.locator("#file").set_input_files(sheet)
    expect(page.get_by_role("list", name="Faults")).to_contain_text(f"C8{NAME}")
    expect(page.get_by_role("button", name="Start a table")).to_have_count(0)
    page.get_by_role("button", name="Play it as a draft").click()
    expect(page.get_by_role("status")).to_contain_text("9 cards, 1 of them blank")
    expect(page.locator(".gallery li").first).to_contain_text("Plays as a blank")
    assert_accessible(page)

    # Every frame gets the harness's own script, which the report's sandbox refuses.
    expected_errors.append("/report.html' because the document's frame is sandboxed")
    page.get_by_label("Games").select_option("1,000,000")
    page.get_by_role("button", name="Run a report").click()
    page.wait_for_function("() => document.querySelector('progress')?.value > 0", timeout=90_000)
    page.get_by_role("button", name="Stop").click()
    expect(page.frame_locator("iframe").locator("body")).to_contain_text(NAME, timeout=90_000)
    expect(page.frame_locator("iframe").locator("script, [onerror]")).to_have_count(0)

    with page.expect_download() as printed:
        page.get_by_role("button", name="Get the PDF").click()
    assert Path(printed.value.path()).read_bytes().startswith(b"%PDF")

    page.get_by_text("Game options").click()
    page.get_by_label("Players").select_option("3")
    page.get_by_role("button", name="Start a table").click()
    page.wait_for_url("**/t/*")
    table = site.call("GET", f"/api/tables/{page.url.rpartition('/')[2]}")["table"]
    assert len(table["seats"]) == 3
    assert NAME in [card["name"] for card in site.call("GET", table["faces"])]


def test_on_a_phone_every_fault_shows_and_nothing_scrolls_sideways(phone, expected_errors):
    expected_errors.append("status of 422")
    phone.goto("/workshop")
    phone.locator("#file").set_input_files({"name": "a.csv", "mimeType": "text/csv", "buffer": b"%PDF-1.7"})
    expect(phone.get_by_role("status")).to_contain_text("This is a PDF")
    phone.locator("#file").set_input_files(SAMPLES / "faulty.csv")
    expect(phone.locator(".faults code")).to_have_text(["B2", "D3", "F4", "A6"])
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    phone.locator("#file").set_input_files(SAMPLES / "own-formats.xlsx")
    expect(phone.locator(".gallery li")).to_have_count(2)
    phone.get_by_label("Keep hidden rows").check()
    expect(phone.locator(".gallery li")).to_have_count(3)
    expect(phone.get_by_role("checkbox", name="Stats")).not_to_be_checked()
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
