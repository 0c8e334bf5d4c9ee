"""Monster Fighters can be read at every size of screen, whatever is being decided."""

import pytest
from playwright.sync_api import expect

from cardwright.engine.rehearsal import suppose
from cardwright.server.tables.payload import offers_to
from tests.games.monster_fighters.realm import play, position
from tests.web.helpers import assert_accessible, button
from tests.web.legibility import NAMES, Stage, faults_by_screen, offer

SCREENS = [(360, 560), (375, 553), (360, 640), (390, 844), (667, 375), (1280, 720)]
FIELD = ["Villager"] * 3 + ["Town Guard", "Forge Hand", "War Drum", "Undying Champion", "Toadstool Troop", "Ruby"]
BOARD = ["Flame Knight", "Banner Knight", "Night Courier", "Odile", "Shadow Assassin", "Royal Charter"]


def crowded(players, mode):
    seat = {"field": FIELD, "deck": ["Villager"] * 5, "discard": ["Pedlar", "Sprite"], "tucked": ["Dusk Bat"]}
    heroes = ["Mab", "Brakka", "Corvin", "Torva"]
    given = {f"p{number}": {**seat, "hero": heroes[number]} for number in range(players)}
    board = [*BOARD[:5], {"card": BOARD[5], "covered": mode == "coop"}]
    track = [{"card": "Skeleton Captain", "revealed": True}, "Ash Dragon", {"card": "Cave Slime", "revealed": True}]
    piles = {"gemstones": ["Emerald", "Opal"], "basic": ["Sellsword"], "monsters": ["Cellar Rat King"]}
    return position({**given, **piles, "board": board, "track": track}, players=players, mode=mode)


class FightersStage(Stage):
    """Also answers for the server when the page tries out a purchase or a battle."""

    def __init__(self, page, site, state):
        self.state = state
        page.route("**/preview", self.preview)
        super().__init__(page, site, "monster-fighters")
        self.show_state(state)

    def preview(self, route):
        world, moves = suppose(self.state, 0, route.request.post_data_json["moves"])
        route.fulfill(json={"moves": moves, "view": world.view(0), "offers": offers_to(world, 0, NAMES)})

    def play(self, *moves):
        self.show_state(play(self.state, *moves))

    def tap(self, name):
        self.page.locator("#felt [role=button]", has_text=name).last.click()


def decisions(stage):
    """Bring up one kind of decision after another."""
    page = stage.page
    yield "action"
    stage.tap("Banner Knight")
    stage.tap("Forge Hand")
    expect(page.locator(".reckoning")).to_have_text("You pay 3 of 5")
    yield "purchase"
    button(page, "Cancel").click()
    stage.tap("Cave Slime")
    button(page, "All in").click()
    expect(page.locator(".reckoning")).to_have_text("Your 28 against power 27")
    yield "battle"
    if stage.state.game.cooperative:
        stage.play("draw", "end")
    else:
        stage.play("battle", "fight 1")
    yield "choice"


@pytest.mark.parametrize(("players", "mode"), [(4, "versus"), (1, "coop")])
def test_a_crowded_table_can_be_read_on_every_screen(page, site, players, mode):
    stage = FightersStage(page, site, crowded(players, mode))
    assert {decision: found for decision in decisions(stage) if (found := faults_by_screen(page, SCREENS))} == {}


def test_a_phone_gives_its_room_to_the_choice_and_the_rest_is_a_tap_away(phone, site):
    stage = FightersStage(phone, site, crowded(2, "versus"))
    stage.play("battle", "fight 1")
    expect(phone.locator(".quests")).to_have_count(0)
    assert_accessible(phone)
    button(phone, "See the whole table").tap()
    expect(phone.locator(".quests .tile")).to_have_count(7)
    with phone.expect_request("**/moves") as sent:
        stage.tap("Villager")
    assert sent.value.post_data_json["move"] == "choose Villager"


def test_a_hopeless_fight_is_asked_about_before_any_move_is_sent(phone, site):
    stage = FightersStage(phone, site, crowded(2, "versus"))
    button(phone, "Battle").tap()
    button(phone, "Fight").tap()
    expect(phone.locator("dialog")).to_contain_text("With no cards you will lose this battle.")
    button(phone, "Cancel").tap()
    expect(phone.locator(".reckoning")).to_have_text("Your 4 against power 20–28")
    assert_accessible(phone)
    assert stage.sent == []


def test_choices_that_the_layout_has_never_met_can_all_be_made(phone, site):
    phone.set_viewport_size({"width": 360, "height": 560})
    stage = FightersStage(phone, site, crowded(4, "versus"))
    view = stage.state.view(0)
    view["facts"]["step"] = "other"
    far = [view["zones"][zone]["cards"][-1]["id"] for zone in ("p0.discard", "p2.field", "p0.hero")]
    for taken, offers, control in [
        (1, [offer("Take", card) for card in far], phone.locator(".offered .lit").nth(1)),
        (1, [offer("Pick", spot=f"p{seat}") for seat in (1, 2)], phone.locator(".plate.lit").last),
        (9, [offer(str(number)) for number in range(10)], button(phone, "9")),
    ]:
        stage.show(view, offers)
        with phone.expect_request("**/moves") as sent:
            control.tap()
        assert sent.value.post_data_json["move"] == offers[taken]["move"]


def test_a_tile_says_what_a_card_would_and_an_enlarged_monster_has_its_present_power(phone, site):
    stage = FightersStage(phone, site, crowded(2, "versus"))
    expect(phone.locator(".quests .title").last).to_have_text("Emerald, top of 2")
    expect(phone.get_by_role("button", name="can be chosen")).to_have_count(phone.locator("#felt .lit").count())
    button(phone, "Look").tap()
    stage.tap("Cave Slime")
    expect(phone.locator("dialog .badge")).to_have_text("power 27")
    phone.keyboard.press("Escape")
