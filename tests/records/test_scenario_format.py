import pytest

from cardwright import CardwrightError
from cardwright.records.scenario import run_file, run_text

CASE = """game = "sonic-boom"
[[case]]
given.p0.hand = ["Minotaur"]
given.p0.deck = ["Giant Lizard", "Alien Vanguard"]
given.p1.field = ["Alien Vanguard", {card = "Giant Lizard", stance = "shield"}]
"""


@pytest.mark.parametrize(
    ("line", "failure"),
    [
        ('expect.p1.field = [{card = "Giant Lizard", stance = "shield"}, "Alien Vanguard"]', ""),
        ('expect.p1.field = [{stance = "shield"}, "Alien Vanguard"]', ""),
        ('expect.p1.field = [{card = "Giant Lizard", stance = "attack"}, "Alien Vanguard"]', 'stance = "shield"'),
        ('expect.p1.field = ["Alien Vanguard"]', "p1.field should be"),
        ('expect.p0.deck = ["Alien Vanguard", "Giant Lizard"]', "p0.deck should be"),
        ("expect.p0.health = 99", "p0.health should be 99, but it is 100."),
        ("expect.p0.helth = 100", "Did you mean p0.health?"),
        ("given.p0.helth = 100", "Did you mean p0.health?"),
        ('given.p0.health = "lots"', "a whole number"),
        ('given.p0.field = [{card = "Minotaur", stanse = "shield"}]', "Did you mean stance?"),
        ('expect.p0.hand = [{card = "Minotaur", colour = "red"}]', "no field called 'colour'"),
        ('given.p1.hand = ["Minotaurr"]', "Did you mean Minotaur?"),
        ('move = ["p0 end"]', "Did you mean moves?"),
        ('moves = ["p1 end"]', "Move 1, 'p1 end', is illegal."),
        ('refused = ["p0 end"]', "should be refused"),
        ('refused = ["end"]', "must be a seat"),
        ("turn = 2", "no seat 2"),
    ],
)
def test_a_case_passes_or_says_what_is_wrong(line, failure):
    [result] = run_text(CASE + line)
    assert failure in result.failure
    assert bool(result.failure) == bool(failure)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("game = ", "not TOML"),
        ('game = "mosh-pit"', "at least one"),
        ("version = 2\n" + CASE, "newer Cardwright"),
        ("gmae = 1\n" + CASE, "Did you mean game?"),
    ],
)
def test_a_file_that_cannot_be_run_says_why(text, advice):
    with pytest.raises(CardwrightError, match=advice):
        run_text(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_runs(tmp_path, encoding):
    path = tmp_path / "scenario.toml"
    path.write_text("version = 1\n" + CASE, encoding=encoding, newline="\r\n")
    assert [result.failure for result in run_file(path)] == [""]


@pytest.mark.parametrize(
    ("lines", "failure"),
    [
        ('given.track = ["", "Imp"]\nexpect.track = ["Imp", ""]', 'but it is ["", "Imp"]'),
        ('given.track = ["", "Imp", "Imp"]\nexpect.track = ["", "Imp"]', 'but it is ["", "Imp", "Imp"]'),
        ('given.p0.hero = "Ace"\nexpect.p0.hero = []', 'but it is ["Ace"]'),
        ('given.p0.hero = ["Ace", "Ace"]', "one card at most"),
    ],
)
def test_a_second_way_of_writing_a_zone_is_checked_as_strictly(lines, failure):
    cards = "name,type,power\\nImp,monster,1\\nAce,hero,"
    [result] = run_text(f'game = "monster-fighters"\ncards = "{cards}"\n[[case]]\n{lines}')
    assert failure in result.failure
