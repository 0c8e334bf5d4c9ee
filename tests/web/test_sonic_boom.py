import random
import re

import pytest
from playwright.sync_api import expect

from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.server.app import create_app
from cardwright.server.run import running
from cardwright.sheets.sheet import read_text
from tests.web.helpers import Seated, Site, assert_accessible, assert_fits, click_something, play_to_end, start_table

# Whatever is dealt from this set, both hands hold creatures that can fight and take each other.
THIEVES = "name,type,species,attack,defense,text\n" + "\n".join(
    [f"Lull {n},chaos,,,,Draw a card." for n in range(5)]
    + [f'Thief {n},creature,alien,9,4,"When you play this, take control of up to one enemy alien."' for n in range(25)]
)


def test_a_game_is_played_to_its_end_by_clicking(phone, site):
    start_table(phone, site, "sonic-boom", bots=["normal"], options={"health": 25}, deck="Monster Mayhem")
    dice = random.Random(0)
    for _ in range(4):
        click_something(phone, dice)
    assert_fits(phone)
    assert_accessible(phone)
    play_to_end(phone)
    expect(phone.locator("dialog.results")).to_be_visible()


class TestWithCounters:
    @pytest.fixture
    def own_cards(self):
        charged = THIEVES.replace("take control of up to one enemy alien", "put two charge counters on this")
        return {"sonic-boom": read_text(charged, SHEET).playable()}

    def test_a_card_shows_its_counters(self, page, site):
        ana = start_table(page, site, "sonic-boom", bots=[])
        ben = Seated(site, ana.id, [site.call("POST", f"/api/tables/{ana.id}/seats", {"name": "Ben"})["token"]])
        if ben.payload()["moves"]:
            move(ben, "end")
        played = move(ana, r"play Thief \d+")
        expect(on_field(page, played).locator(".badge.middle")).to_have_text("2 charge")


class TestWithThieves:
    @pytest.fixture
    def site(self, tmp_path):
        own_cards = {"sonic-boom": read_text(THIEVES, SHEET).playable()}
        with running(create_app(tmp_path, pace=0, own_cards=own_cards)) as url:
            yield Site(url)

    def test_cards_lie_by_stance_and_controller_and_an_attack_is_foreseen(self, page, site):
        ana = start_table(page, site, "sonic-boom", bots=[])
        ben = Seated(site, ana.id, [site.call("POST", f"/api/tables/{ana.id}/seats", {"name": "Ben"})["token"]])
        if ben.payload()["moves"]:
            move(ben, "end")
        mine, stolen = move(ana, r"play Thief \d+"), move(ana, r"play Thief \d+")
        move(ana, "end")
        shield = move(ben, "play .* as shield")
        move(ben, f"choose {stolen.removeprefix('play ')}")
        move(ben, "end")
        mine, stolen, shield = (on_field(page, played) for played in (mine, stolen, shield))
        for card, angle in ((shield, "90deg"), (mine, "-14deg"), (stolen, "166deg")):
            expect(card).to_have_css("--turn", angle)

        expect(page.locator("#tray")).to_contain_text("End turn")
        mine.click()
        page.get_by_role("button", name="Attack stance").click()
        expect(mine).to_contain_text("Strength 9")
        shield.click()
        page.get_by_role("button", name="5 strength is left").click()
        expect(mine).to_contain_text("Strength 5")
        expect(stolen).to_have_css("--turn", "-14deg")
        assert_fits(page)


def move(seated, pattern):
    """Make the first move that fits a pattern, and return it."""
    payload = seated.payload()
    text = next(text for text in payload["moves"] if re.fullmatch(pattern, text))
    seated.site.call(
        "POST", f"/api/tables/{seated.id}/moves", {"step": payload["step"], "move": text}, seated.tokens[0]
    )
    return text


def on_field(page, played):
    side = "far" if played.endswith("shield") else "near"
    name = played.removeprefix("play ").removesuffix(" as shield")
    return page.locator(f".creatures.{side}").get_by_role("button", name=f"{name},")
