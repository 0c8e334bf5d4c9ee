"""Texts that the last release accepted still load, and do what they did. An interpreted run plays only the first 10."""

from pathlib import Path

import pytest

from cardwright.engine import state
from tests.golden.fighters_texts import digest, game_with

LINES = Path(__file__).with_name("612749b-fighters.tsv").read_text().splitlines()
PLAYED = 10 if state.__file__.endswith(".py") else len(LINES)
# These lines load, but play differently: "it" has another card, or a trigger's card is sought in another place.
CHANGED = {117, 170, 252, 423, 496}
DESTROYS_THIS = 376


@pytest.mark.parametrize("number", sorted({*range(1, PLAYED + 1), DESTROYS_THIS}))
def test_a_released_text_loads_and_plays_as_it_did(number):
    kind, text, recorded = LINES[number - 1].split("\t")
    game_with(kind, text)
    assert (digest(game_with(kind, text, revision=1), kind) == recorded) == (number not in CHANGED), text
