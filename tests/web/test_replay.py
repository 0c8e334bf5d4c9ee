"""Watching a finished game."""

import re

from playwright.sync_api import expect

from tests.web.helpers import Seated, assert_accessible, assert_fits, button, sit_down, start_table


def test_a_finished_game_is_stepped_through_with_every_secret_shown_and_again_from_its_file(
    page, site, tmp_path, expected_errors
):
    table = start_table(page, site, "hearts", players=4, bots=["random"] * 3)
    button(page, "Menu").click()
    button(page, "Let a bot play for me").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Save the game").click()
    download.value.save_as(tmp_path / "game.json")

    page.get_by_role("link", name="Watch the replay").click()
    expect(page.locator(".prompt")).to_have_text("The deal")
    expect(page.locator("#felt cw-card[face]")).to_have_count(52)
    assert_accessible(page)
    button(page, "Next move").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".count")).to_contain_text("2 /")
    button(page, "Play").click()
    expect(page.locator(".count")).not_to_contain_text("2 /")
    button(page, "To the end").click()
    scores = sorted(table.payload()["view"]["scores"])
    assert sorted(map(int, page.locator(".counter b").all_inner_texts())) == scores

    page.goto("/replay")
    expected_errors.append("status of 422")
    page.get_by_label("Saved game").set_input_files({"name": "x.json", "mimeType": "text/plain", "buffer": b"hello"})
    expect(page.locator("#problem")).to_contain_text("That file")
    page.get_by_label("Saved game").set_input_files(tmp_path / "game.json")
    button(page, "To the end").click()
    assert sorted(map(int, page.locator(".counter b").all_inner_texts())) == scores


def test_a_replay_on_a_phone_is_told_in_words_from_the_viewers_side(page, phone, site):
    ana = start_table(page, site, "sonic-boom", bots=[])
    bo = sit_down(phone, site, ana.id, ["Bo"])
    for _ in range(2):
        mover = ana if ana.payload()["moves"] else bo
        site.call(
            "POST", f"/api/tables/{ana.id}/moves", {"step": mover.payload()["step"], "move": "end"}, mover.tokens[0]
        )
    site.call("POST", f"/api/tables/{ana.id}/resign", token=ana.tokens[0])

    phone.goto(f"/t/{ana.id}/replay")
    near = phone.locator(".seat.near .name")
    expect(near).to_have_text("Bo")
    button(phone, "Next move").tap()
    expect(phone.locator(".prompt")).to_have_text(re.compile(r"^(Ana|You) ended the turn\.$"))
    button(phone, "To the end").tap()
    expect(phone.locator(".prompt")).to_have_text("Ana resigned. Bo wins!")
    assert_fits(phone)
    phone.locator("#ticker").tap()
    expect(phone.locator("dialog li").last).to_have_text("Ana resigned.")
    expect(phone.locator("dialog")).to_contain_text("You ended the turn.")
    button(phone, "Close").tap()
    button(phone, "Next seat").tap()
    expect(near).to_have_text("Ana")


def test_a_replay_of_monster_fighters_shows_no_prices_but_the_viewers(page, site):
    ana = start_table(page, site, "monster-fighters", bots=[])
    bo = Seated(site, ana.id, [site.call("POST", f"/api/tables/{ana.id}/seats", {"name": "Bo"})["token"]])
    while "draw" not in bo.payload()["moves"]:
        mover = ana if ana.payload()["moves"] else bo
        seen = mover.payload()
        move = "end" if "end" in seen["moves"] else seen["moves"][0]
        site.call("POST", f"/api/tables/{ana.id}/moves", {"step": seen["step"], "move": move}, mover.tokens[0])
    site.call("POST", f"/api/tables/{ana.id}/resign", token=ana.tokens[0])
    page.goto(f"/t/{ana.id}/replay")
    button(page, "To the end").click()
    expect(page.locator(".decks")).to_contain_text("Basic deck")
    expect(page.locator(".track .badge", has_text="power")).to_have_count(0)
    button(page, "Next seat").click()
    expect(page.locator(".track .badge", has_text="power")).to_have_count(3)
