"""What texts do in play. Each outcome was written from the text's meaning, in the terms of `playing`.

`plays/given` has the cards of `samples/given` by name, and `plays/more` has texts of its own.
"""

from pathlib import Path

import pytest

from tests.language.playing import TABLES, outcomes
from tests.language.sampled import SAMPLES, rows_in

PLAYS = Path(__file__).with_name("plays")
GIVEN = {game: {row["name"]: row for row in rows_in(SAMPLES / "given" / f"{game}.tsv")} for game in TABLES}


def cases():
    for path in sorted(PLAYS.glob("*/*.tsv")):
        for play in rows_in(path):
            card = GIVEN[path.stem][play["name"]] if "name" in play else {"name": "Zork", **play}
            yield pytest.param(path.stem, card, play, id=f"{path.stem} {card['text'][:60]}")


@pytest.mark.parametrize(("game", "card", "play"), list(cases()))
def test_a_text_does_what_it_means_and_nothing_else(game, card, play):
    found, wanted = outcomes(game, card, play["given"], play["moves"], play["outcome"])
    assert found == wanted


@pytest.mark.parametrize("game", TABLES)
def test_every_given_text_that_is_clear_is_played(game):
    clear = {name for name, row in GIVEN[game].items() if not row["meaning"].startswith("REFUSE")}
    assert clear == {play["name"] for play in rows_in(PLAYS / "given" / f"{game}.tsv")}
