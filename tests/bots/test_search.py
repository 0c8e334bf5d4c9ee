import pytest

import cardwright
from cardwright import CardwrightError, Window, make_bot
from cardwright.bots.search import SearchBot
from cardwright.catalogue.bots import import_bot, tactics_for
from cardwright.catalogue.games import open_box
from cardwright.catalogue.positions import Given


def roadie_or_bust():
    """Aztec wins only by flipping the Roadie and then moving the stage to the west."""
    grid = ["Scarab Surfers", "Olympus Ultras", "Valhalla Headbangers", "Jaguar Jumpers", "Banshee Choir"]
    grid += ["Thunder Drummers", "Bouncer"]
    given = {"grid": [*({"card": name, "up": True} for name in grid), "Roadie", "Lighting Tech"], "p0.token": "Aztec"}
    game = cardwright.load("mosh-pit")
    state = game.new_state(0)
    open_box("mosh-pit").positions.arrange(state, 0, Given(game, given))
    return state


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_bot_finds_a_win_that_takes_three_decisions(name):
    state = roadie_or_bust()
    bot = make_bot(name, state.game, 1)
    while not state.over:
        state.apply(state.to_act[0], bot.choose(Window(state, state.to_act[0])))
    assert (state.winners, state.ending) == ((0,), "front centre won")


def test_search_makes_the_simulations_that_it_is_given_and_repeats_itself():
    state = cardwright.load("hearts").start(1)
    window = Window(state, state.to_act[0])
    bots = [SearchBot(state.game, 4, tactics_for(state.game), 50) for _ in range(2)]
    assert len({bot.choose(window) for bot in bots}) == 1
    assert bots[0].simulated == 50


def test_with_no_time_to_think_search_plays_by_the_tactics():
    state = cardwright.load("hearts").start(1)
    window = Window(state, state.to_act[0])
    assert make_bot("hard", state.game, 2, seconds=1e-12).choose(window) == make_bot("normal", state.game, 2).choose(
        window
    )


@pytest.mark.parametrize(
    ("find", "name", "advice"),
    [
        (make_bot, "nromal", "Did you mean normal?"),
        (make_bot, "cardwright.bots.bot:RandomBot", "There is no bot called"),
        (import_bot, "no_such_module:Bot", "can't be imported"),
        (import_bot, "json:JSONDecoder", "subclass of cardwright.Bot"),
    ],
)
def test_a_bad_bot_name_says_what_would_work(find, name, advice):
    with pytest.raises(CardwrightError, match=advice):
        find(name, cardwright.load("hearts"))
