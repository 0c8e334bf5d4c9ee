"""A printed box against what the engine deals."""

from collections import Counter
from functools import cache

import pytest

from cardwright import CardwrightError
from cardwright.bots.driver import play_randomly
from cardwright.catalogue.games import built_in, open_box, starter_set
from cardwright.engine.rng import seeded
from cardwright.printing.contents import contents

TABLES = [(name, players) for name in built_in() for players in {open_box(name).players[0], open_box(name).players[-1]}]


@cache
def in_box(name, players):
    return Counter(
        {face.name: face.number("count") for face in contents(open_box(name), starter_set(name), players, {})}
    )


def modes(box):
    hardest = {option.name: option.numbers[-1] for option in box.options if option.name == "difficulty"}
    return [{**variant, **hardest, "max_turns": 150} for variant in box.variants]


@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_box_holds_every_card_of_whole_games_in_every_mode(name, players):
    box, played = open_box(name), 0
    for options in modes(box):
        try:
            game = box.build(starter_set(name), players, options)
        except CardwrightError:
            continue
        ready = () if "sealed" in options.values() else game.ready_decks
        for seed, deck in zip(range(1000, 1005), [*ready, *[None] * 5], strict=False):
            state = game.start(seed, [deck] * players if deck else None)
            play_randomly(state, seeded(seed))
            assert not Counter(game.faces[face].name for face in state.face) - in_box(name, players)
            played += 1
    assert played


def test_a_box_holds_the_pieces_that_are_never_dealt_and_no_more_cards_than_are():
    fighters = in_box("monster-fighters", 4)
    assert [fighters[name] for name in ("Conflux", "Agent of the 5th", "Amethyst Scholar")] == [4, 4, 10]
    assert [fighters[name] for name in ("Villager", "Forge Hand", "Action token")] == [24, 2, 4]
    assert [in_box("mosh-pit", 2)[name] for name in ("Stage", "Norse", "Roadie")] == [1, 1, 1]
