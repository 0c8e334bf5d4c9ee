"""What cards make between them, against counts that are known."""

from collections import Counter
from itertools import combinations, pairwise

from cardwright.rulebooks.play.melds import POKER_KIND, deadwood, longest_run, poker_worth, ways_to_make


def worth(hand):
    cards = hand.split()
    return poker_worth(["23456789TJQKA".index(it[0]) + 2 for it in cards], [ord(it[1]) for it in cards])


def test_poker_hands_are_in_their_order():
    hands = [
        *("AS KD 9H 4C 2C", "AS KD 9H 4C 3C", "2S 2D 5H 4C 3C", "AS AD KH QC JC", "3S 3D 2H 2C 4C", "3S 3D 2H 2C AC"),
        *("AS AD KH KC QC", "2S 2D 2H 4C 3C", "AS 2D 3H 4C 5C", "6S 2D 3H 4C 5C", "AS KD QH JC TC", "7C 5C 4C 3C 2C"),
        *("2S 2D 2H AC AH", "3S 3D 3H 2C 2H KS KD", "2S 2D 2H 2C 3C", "AC 2C 3C 4C 5C", "9H TH JH QH KH AD AS"),
    ]
    assert all(worth(low) < worth(high) for low, high in pairwise(hands))
    assert worth("AS AD 9H 8C 7C 3D 2D") == worth("AH AC 9S 8S 7D")


def test_a_pack_of_five_ranks_has_as_many_of_each_poker_hand_as_it_should():
    pack = [rank + suit for rank in "TJQKA" for suit in "CDHS"]
    kinds = Counter(worth(" ".join(hand)) // POKER_KIND for hand in combinations(pack, 5))
    assert kinds == {1: 7680, 2: 4320, 3: 1920, 4: 1020, 6: 480, 7: 80, 8: 4}


def test_a_card_is_melded_where_it_saves_most():
    ranks = [7, 7, 7, 8, 9]
    assert deadwood(ranks, [1, 2, 3, 3, 3], ranks) == 14


def test_a_whole_pack_melds_in_little_time():
    assert deadwood([*range(13)] * 4, sorted([*range(4)] * 13), [1] * 52) == 0


def test_runs_and_sums_are_counted():
    assert longest_run([3, 4, 4, 5, 6], [1, 1, 2, 1, 2]) == 3
    assert ways_to_make(15, [5, 5, 5, 5, 10]) == 8
