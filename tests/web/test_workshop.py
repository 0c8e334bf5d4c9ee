"""The loop that docs/workshop.md shows. With CARDWRIGHT_PICTURES=docs/pictures, it takes that page's pictures."""

import os
import re
from pathlib import Path

import pypdfium2
from playwright.sync_api import expect

from cardwright.server.projects import measuring
from tests.web.helpers import assert_accessible, button

PICTURES = os.environ.get("CARDWRIGHT_PICTURES")


def look(page, picture):
    assert_accessible(page)
    if PICTURES:
        page.wait_for_timeout(3000)
        page.screenshot(path=Path(PICTURES, f"studio-{picture}.jpg"), quality=72)


def test_a_designer_makes_a_card_mends_its_typo_tries_it_tunes_it_and_prints_it(page, monkeypatch):
    if not PICTURES:
        monkeypatch.setattr(measuring, "WORKERS", 1)
        monkeypatch.setattr(measuring, "games_a_round", lambda games: 200)
    page.set_default_timeout(90_000)
    files = []
    page.on("download", files.append)
    page.on("filechooser", files.append)
    page.goto("/workshop")
    button(page, "Start an expansion").click()
    button(page, "Add a card").click()
    page.keyboard.type("Moon Moth")
    text = page.get_by_label("Text", exact=True)
    text.fill("When you pl")
    expect(page.get_by_role("option", selected=True).last).to_have_text("play this,")
    page.keyboard.press("Tab")
    page.keyboard.insert_text("deal 45 damgae to your opponent.")
    expect(page.locator(".mend")).to_be_visible()
    expect(page.locator(".underlined mark")).to_have_text("damgae")
    look(page, "mend")
    page.locator(".mend").click()
    expect(page.locator(".reads")).to_contain_text("deal 45 damage to your opponent")

    button(page, "Try this card").click()
    page.get_by_role("group", name="Hand of").get_by_role("button", name="Moon Moth").wait_for()
    look(page, "trial")
    button(page, "Workshop").click()
    expect(text).to_have_value("When you play this, deal 45 damage to your opponent.")

    page.get_by_role("link", name="Balance").click()
    button(page, "Tune").click()
    page.get_by_role("list", name="Proposals").wait_for(timeout=600_000)
    look(page, "tune")
    button(page, "Accept for Moon Moth").click()
    page.get_by_role("link", name="Moon Moth").click()
    expect(text).not_to_have_value(re.compile("45"))
    tuned = text.input_value()
    assert int(re.fullmatch(r"When you play this, deal (\d+) damage to your opponent.", tuned)[1]) < 45

    page.get_by_role("link", name="Print").click()
    page.get_by_alt_text("The front of sheet 1").wait_for()
    look(page, "print")
    assert files == []
    with page.expect_download() as printed:
        button(page, "Get the PDF").click()
    [sheet] = pypdfium2.PdfDocument(printed.value.path())
    assert f"Moon Moth {tuned}" in " ".join(sheet.get_textpage().get_text_range().split())
