import runpy
from collections import Counter
from pathlib import Path

import pytest

from cardwright.games.sonic_boom.cards.vocabulary import WORDS
from cardwright.language import suggestions
from cardwright.language.compiler import Context
from cardwright.language.suggestions import Speller

SORCERY, CREATURE = Context("Zap", "sorcery"), Context("Ox", "creature")
BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "suggestions.py"))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("When tihs is destroyed, deal 10 damage to your opponent.", ("tihs", "this")),
        ("When this is destroyed, draw a card form your deck.", ("form", "from")),
        ("When this attacks, draw acard.", ("acard", "a card")),
        ("When this attacks, dis card a card.", ("dis card", "discard")),
        ("When this attacks, draw 2 cardz.", ("cardz", "cards")),
        ("Hen this attacks, draw a card.", ("Hen", "When")),
        ("When this attacks, your opnonnt loses 3 health.", ("opnonnt", "opponent")),
    ],
)
def test_a_suggestion_changes_only_the_slip(text, meant):
    assert Speller(WORDS).mended(text, CREATURE) == text.replace(*meant)


@pytest.mark.parametrize("text", ["Juggle 6 pineapples.", "Draw 2 cards. Befriend a creature.", "Gain 1000 health."])
def test_nothing_is_suggested_unless_it_is_near(text):
    assert Speller(WORDS).mended(text, SORCERY) == ""


def test_nothing_is_suggested_where_two_mends_give_different_rules():
    assert Speller(WORDS).mended("Gain fixe health.", SORCERY) == "Gain five health."
    assert Speller(WORDS).mended("Gain fine health.", SORCERY) == ""


def test_a_set_full_of_faults_gets_only_so_much_work(monkeypatch):
    monkeypatch.setattr(suggestions, "WORDS_A_SET", 100)
    speller = Speller(WORDS)
    found = [speller.mended(f"Gain {number} helth.", SORCERY) for number in range(1, 40)]
    assert (found[0], found[-1]) == ("Gain 1 health.", "")


@pytest.mark.parametrize(("game", "every"), [("mosh-pit", 1), ("sonic-boom", 8), ("monster-fighters", 8)])
def test_slips_in_a_sample_of_starter_texts_are_restored_and_no_rule_is_changed(game, every):
    counts = Counter(result for result, _, _ in BENCHMARK["trials"](game, 1, every=every))
    assert counts["changed"] == 0
    assert counts["restored"] >= 0.95 * sum(counts[result] for result in BENCHMARK["REFUSED"]) > 0
