import pytest

from tests.cli.running import cardwright
from tests.sheets.making import SAMPLES


@pytest.mark.parametrize(
    "line",
    [
        "cards list a.csv --game mosh-pit --game=sonic-boom",
        "print a.csv -oa.pdf --output b.pdf",
        "simulate mosh-pit --csv a.csv --json --csv b.csv",
        "play mosh-pit --option mode=match --option mode=single",
    ],
)
def test_an_option_given_two_values_is_refused(line):
    outcome = cardwright(*line.split())
    assert outcome.code == 1
    assert "was given twice" in outcome.err


def test_the_same_value_twice_is_no_conflict():
    assert cardwright("cards", "list", SAMPLES / "clean.csv", "--game", "sonic-boom", "--game", "sonic-boom").code == 0
