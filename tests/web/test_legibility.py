"""Crowded positions of every layout, at every size of screen."""

import pytest
from playwright.sync_api import expect

from tests.web import small_games
from tests.web.legibility import Stage, faults, faults_by_screen, fullest, offer


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("sonic-boom", 2, {}),
        ("mosh-pit", 6, {"mode": "match"}),
        ("mosh-pit", 5, {}),
        ("monster-fighters", 3, {}),
        ("hearts", 4, {}),
    ],
)
def test_a_full_table_can_be_read(page, site, game, players, options):
    Stage(page, site, game, players).show_state(fullest(game, players, **options))
    assert faults_by_screen(page) == {}


def test_shields_can_be_read_above_three_long_buttons(page, site):
    view = fullest("sonic-boom", 2).view(0)
    creatures = [card for seat in (0, 1) for card in view["zones"][f"p{seat}.field"]["cards"]]
    for card in creatures:
        card["stance"] = "shield"
    buttons = [offer(f"Let your opponent {deed}") for deed in ("draw a card", "gain 5 health", "discard a card")]
    Stage(page, site, "sonic-boom").show(view, [*buttons, offer("Choose", creatures[0]["id"])])
    assert faults_by_screen(page) == {}


@pytest.mark.parametrize(("players", "here"), [(8, 1), (4, 3)])
def test_monster_mash_can_be_read_alone_and_around_one_screen(page, site, players, here):
    stage = Stage(page, site, "monster-mash", players, here)
    race = stage.payload["race"] | {"head_starts": [1500, 700] + [0] * (players - 2)}
    stage.show_state(fullest("monster-mash", players), race=race)
    assert faults_by_screen(page) == {}


def test_games_with_no_layout_can_be_read(page, site):
    stage = Stage(page, site, "hearts", 4, generic=True)
    for game in (small_games.river(8), small_games.tricks(6), small_games.market(4), small_games.patience()):
        stage.show(game.view, game.offers)
        assert faults_by_screen(page) == {}, game.view["prompt"]


@pytest.mark.parametrize("game", ["sonic-boom", "mosh-pit"])
def test_a_layout_offers_choices_that_it_has_never_heard_of(page, site, game):
    page.set_viewport_size({"width": 360, "height": 560})
    view = fullest(game, 2, seeds=1).view(0)
    cards = [{"id": 900 + depth, "face": depth, "name": f"Card {depth}", "depth": depth} for depth in range(9)]
    view["zones"]["p1.vault"] = {"name": "vault", "owner": 1, "pile": True, "count": 9, "cards": cards}
    searches = [offer("Choose", card["id"]) for card in cards]
    others = [offer("Choose", spot="p1"), offer("Choose", spot="attic"), offer("Seven")]
    stage = Stage(page, site, game)
    stage.show(view, searches + others)
    expect(page.locator(".offered .caption")).to_have_text("Normal bot 2's vault")
    assert faults(page) == []
    controls = [".offered [data-card='908']", ".offered [data-spot=p1]", "[data-spot=attic]", "#tray button"]
    for count, control in enumerate(controls, 1):
        page.locator(control).click()
        stage.wait_for_moves(count)
    assert stage.sent == ["choose 908", "choose p1", "choose attic", "seven"]


SPOILERS = {
    '"Deck" is cut off': ".caption { width: 1em; overflow: hidden }",
    '"Deck" is in type of 7 px': ".caption { font-size: 7px }",
    '"Bank" overlaps "Deck"': ".caption { position: fixed; top: 300px; left: 20px }",
    '"Deck" is broken over two lines': ".caption { width: 1em; overflow-wrap: anywhere }",
    "is partly off the felt": ".hand { translate: 0 200px }",
    "is covered": ".hand { pointer-events: none }",
}
RESTYLE = """(rule) => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(`#felt ${rule}`);
}"""


def test_each_way_of_spoiling_a_table_is_noticed(page, site):
    game = small_games.river(2)
    Stage(page, site, "hearts", 4, generic=True).show(game.view, game.offers)
    for fault, rule in SPOILERS.items():
        page.evaluate(RESTYLE, rule)
        assert any(fault in each for each in faults(page)), fault
