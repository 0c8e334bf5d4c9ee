import pytest

from cardwright.catalogue.games import open_box, starter_set
from cardwright.catalogue.sets import sheet_formats
from cardwright.language.completion import completions

WORDS = open_box("sonic-boom").sheet.vocabulary


def offered(typed, examples=()):
    return [each.words for each in completions(typed, WORDS, "Moon Moth", examples)]


def test_the_grammar_alone_finishes_a_word_that_can_follow_and_no_other():
    assert "Draw" in offered("Dr")
    assert "creature" in offered("Destroy target cre")
    assert "destroy" in offered("When Moon Moth attacks, des")
    assert "destroy" not in offered("Draw 2 des")
    assert offered("Frobnicate the cre") == offered("Draw a card.") == []


def test_examples_carry_a_word_on_to_the_end_of_its_clause():
    examples = ["When this attacks, gain 2 health.", "Gain 5 health for each animal you control."]
    assert offered("When this attacks, g", examples)[0] == "gain 2 health."
    assert completions("Draw a card. Ga", WORDS, examples=examples)[0].letters == 2


@pytest.mark.parametrize("game", [name for name, sheet in sheet_formats().items() if sheet.vocabulary])
def test_most_words_of_a_card_are_offered_after_two_letters_with_only_the_other_cards_to_go_by(game):
    texts = sorted({face.word("text") for face in starter_set(game)} - {""})
    hits = []
    for text in texts[:: max(1, len(texts) // 4)]:
        others, words = [each for each in texts if each != text], text.split()
        for at, word in enumerate(words):
            if len(word := word.strip(",.:")) > 3 and word.isalpha():
                found = completions(" ".join([*words[:at], word[:2]]), sheet_formats()[game].vocabulary, "", others)
                hits.append(any(each.words.lower().startswith(word.lower().removesuffix("s")) for each in found))
    assert sum(hits) > 0.75 * len(hits)
