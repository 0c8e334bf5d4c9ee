import pytest

from cardwright.bots.window import Window
from cardwright.games.monster_fighters.bot.odds import Odds
from cardwright.games.monster_fighters.rules import constants as t
from tests.games.monster_fighters.realm import play, position

MONSTERS = ["Troll", "Rat", "Wisp"]
ROWS = "Rat,monster,monster,,,,3,\nWisp,monster,monster,,,,2,Red cards have no worth.\n"


@pytest.mark.parametrize("tucked", [[], ["Rat"]])
@pytest.mark.parametrize("field", [["Dot"], ["Red"], ["Red", "Dot"], ["Big"], ["Big", "Red", "Dot"], ["Big", "Big"]])
def test_the_odds_against_a_hidden_monster_are_those_of_fighting_each_that_it_could_be(field, tucked):
    def against(monster):
        others = [each for each in MONSTERS if each != monster]
        return position({"p0": {"field": field, "tucked": tucked}, "track": [monster], "monsters": others}, ROWS)

    moves = ["battle", *(f"spend {card}" for card in field), "fight 1"]
    wins = [any(event.kind == "victory" for event in play(against(each), *moves).events) for each in MONSTERS]
    window = Window(against("Troll"), 0)
    assert Odds(window, window.state, window.state.field(0)).against(t.FIGHT) == sum(wins) / len(wins)
