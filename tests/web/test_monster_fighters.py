"""Monster Fighters in the browser."""

import pytest
from playwright.sync_api import Page, expect

from tests.web.helpers import Seated, Site, assert_accessible, assert_fits, button, start_table

pytestmark = pytest.mark.browser

# Waits for this seat's next decision, and says whether the game is still on.
READY = """(step) => document.querySelector("dialog.results") ? "over"
  : document.querySelector("dialog.question[open]") ? "warned"
  : document.querySelector("#felt").dataset.step !== step
    && document.querySelector("#tray .prompt.mine") && document.querySelector("#felt .lit, #tray button:enabled")
    && document.querySelector("#felt").dataset.step"""


def tap(page: Page, card: int) -> None:
    page.locator(f'#felt [data-tap="{card}"]').click()


def tray_button(page: Page, name: str) -> None:
    page.locator("#tray button", has_text=name).first.click()


def buy(page: Page, quotes: dict, quest: dict) -> None:
    tap(page, quest["id"])
    paid = 0
    for card, worth in zip(quotes["cards"], quest["worths"], strict=True):
        if paid < quest["cost"]:
            tap(page, card)
            paid += worth
    tray_button(page, "Buy")


def decide(page: Page, payload: dict) -> None:
    """Battle when the odds look fair, buy something dear, or else take the first move on offer."""
    moves, quotes = payload["moves"], payload["view"]["facts"].get("quotes")
    if "battle" in moves and quotes["cards"]:
        stuck = "draw" not in moves and "restore" not in moves
        for foe in reversed(quotes["foes"]):
            if stuck or sum(foe["worths"]) >= (quotes["unseen"][0] + 2 if foe["power"] is None else foe["power"]):
                tap(page, foe["id"])
                tray_button(page, "All in")
                return tray_button(page, "Fight")
    on_sale = [offer["cards"][0] for offer in payload["offers"] if offer["move"].startswith("buy ")]
    if on_sale and (dear := [quest for quest in quotes["quests"] if quest["id"] in on_sale and quest["cost"] >= 5]):
        return buy(page, quotes, dear[0])
    wanted = next((move for move in ("end", "draw", "restore", "pile") if move in moves), moves[0])
    offer = payload["offers"][moves.index(wanted)]
    if wanted == "battle":
        tray_button(page, "Battle")
        return tray_button(page, "Fight")
    if not offer["cards"] and not offer["spot"]:
        return tray_button(page, offer["label"])
    if offer["spot"]:
        page.locator(f'[data-spot="{offer["spot"]}"]').click()
    else:
        tap(page, offer["cards"][0])
    return page.locator(".chooser button").first.click() if offer["outcome"] else None


def play_until(page: Page, seated: Seated, stop=lambda payload: False) -> dict:
    step = ""
    while (seen := page.wait_for_function(READY, arg=step, polling=15).json_value()) != "over":
        if seen == "warned":
            button(page, "Do it anyway").click()
            continue
        step, payload = seen, seated.payload()
        if str(payload["step"]) != step or payload["view"]["facts"]["step"] in ("buy", "battle"):
            continue
        if stop(payload):
            return payload
        decide(page, payload)
    return seated.payload()


def first_purchase(page: Page, site: Site) -> tuple[Seated, dict, dict]:
    """A table at which the player can buy something that takes at least one card."""

    def quests(payload: dict) -> list[dict]:
        offered = [offer["cards"][0] for offer in payload["offers"] if offer["move"].startswith("buy ")]
        quoted = payload["view"]["facts"]["quotes"]["quests"] if offered else []
        return [quest for quest in quoted if quest["id"] in offered and quest["cost"] > 0]

    seated = start_table(page, site, "monster-fighters")
    payload = play_until(page, seated, quests)
    return seated, payload, quests(payload)[0]


def test_a_versus_game_is_played_to_its_end(page: Page, site: Site) -> None:
    seated = start_table(page, site, "monster-fighters", bots=["normal"], options={"monsters_to_win": 2})
    view = play_until(page, seated)["view"]
    assert [view["scores"][seat] for seat in view["winners"]] == [2]
    assert_fits(page)


def test_a_coop_game_is_played_alone_to_its_end_on_a_phone(phone: Page, site: Site) -> None:
    seated = start_table(phone, site, "monster-fighters", players=1, bots=[], options={"mode": "coop", "difficulty": 5})
    play_until(phone, seated, lambda payload: "draw" in payload["moves"])
    expect(phone.locator(".doom")).to_have_text("0 of 6 spots lost")
    assert_fits(phone)
    assert_accessible(phone)
    view = play_until(phone, seated)["view"]
    assert view["ending"] in ("the boss was beaten", "Amethysts covered the board")
    expect(phone.locator(".doom .lost")).to_have_text(f"{len(view['facts']['covered'])} of 6 spots lost")


def test_a_rivals_field_spreads_out_large_on_a_small_phone(phone: Page, site: Site) -> None:
    phone.set_viewport_size({"width": 360, "height": 680})
    seated = start_table(phone, site, "monster-fighters", players=4, bots=["easy"] * 3)
    payload = play_until(phone, seated, lambda payload: "draw" in payload["moves"])
    assert_fits(phone)
    rival = (payload["table"]["seat"] + 1) % 4
    button(phone, f"See the field of {payload['table']['seats'][rival]['name']}").tap()
    held = [
        card["name"] for zone in ("field", "hero") for card in payload["view"]["zones"][f"p{rival}.{zone}"]["cards"]
    ]
    shown = phone.locator("dialog cw-card").all()
    assert [card.get_attribute("aria-label") for card in shown] == held
    assert min(card.bounding_box()["width"] for card in shown) > 130
    assert_accessible(phone)


def test_a_payment_shows_its_running_worth_and_can_be_changed_or_cancelled(phone: Page, site: Site) -> None:
    seated, payload, quest = first_purchase(phone, site)
    quotes, reckoning = payload["view"]["facts"]["quotes"], phone.locator(".reckoning")
    tap(phone, quest["id"])
    expect(button(phone, "Buy")).to_be_disabled()
    for card in quotes["cards"]:
        tap(phone, card)
    expect(reckoning).to_have_text(f"You pay {sum(quest['worths'])} of {quest['cost']}")
    expect(button(phone, "Buy")).to_be_enabled()
    tap(phone, quotes["cards"][0])
    expect(reckoning).to_have_text(f"You pay {sum(quest['worths'][1:])} of {quest['cost']}")
    tray_button(phone, "Cancel")
    expect(reckoning).to_have_count(0)
    assert seated.payload()["step"] == payload["step"]


def test_a_payment_that_was_cut_off_can_be_cancelled_or_taken_up_after_a_reload(page: Page, site: Site) -> None:
    seated, payload, quest = first_purchase(page, site)
    move = next(offer["move"] for offer in payload["offers"] if offer["cards"] == [quest["id"]])
    site.call("POST", f"/api/tables/{seated.id}/moves", {"step": payload["step"], "move": move}, seated.tokens[0])
    page.reload()
    expect(page.locator(".reckoning")).to_have_text(f"You pay 0 of {quest['cost']}")
    tray_button(page, "Cancel")
    expect(page.locator(".reckoning")).to_have_count(0)
    assert seated.payload()["moves"] == payload["moves"]
    site.call(
        "POST", f"/api/tables/{seated.id}/moves", {"step": seated.payload()["step"], "move": move}, seated.tokens[0]
    )
    expect(page.locator(".reckoning")).to_have_text(f"You pay 0 of {quest['cost']}")
    for card in payload["view"]["facts"]["quotes"]["cards"]:
        tap(page, card)
    tray_button(page, "Buy")
    expect(page.locator(".reckoning")).to_have_count(0)
    assert quest["id"] not in [card["id"] for card in seated.payload()["view"]["zones"]["board"]["cards"]]
