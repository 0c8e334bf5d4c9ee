"""A game means the same whatever its pieces are called, and in whatever order its headings come."""

import re
from random import Random

import pytest

from cardwright import load
from cardwright.testing.walks import random_move
from tests.rulebooks.copies import copy_of

RENAMINGS = [
    ("high-water", "bank=top shelf, river=order, sandbags=indices, sandbag=index, depth=lore, Play=Pick up"),
    ("market-day", "wagon=trash, stall=play area, coins=quizzes, coin=quiz, cost=defence, fame=rarity, good=spy"),
    ("lantern-court", "cloakroom=Hall of Mirrors, rank=status, Gossip=Dr. Who, Host=Player"),
]


def renamed(folder, renaming):
    names = dict(pair.split("=") for pair in renaming.split(", "))
    for path in folder.iterdir():
        text = re.sub(rf"\b({'|'.join(names)})\b", lambda word: names[word[0]], path.read_text(encoding="utf-8"))
        title, *sections = text.split("\n## ")
        path.write_text("\n## ".join([title, *reversed(sections)]), encoding="utf-8")
    return folder


@pytest.mark.parametrize(("name", "renaming"), RENAMINGS)
def test_a_renamed_game_plays_move_for_move_as_the_first_did(name, renaming, tmp_path):
    games = [load(it, 3, options={"max_turns": 30}) for it in (name, renamed(copy_of(name, tmp_path), renaming))]
    for seed in range(4):
        (one, other), dice = [game.start(seed) for game in games], Random(seed)
        while not one.over:
            seat, move = random_move(one, dice)
            assert one.legal(seat) == other.legal(seat)
            one.apply(seat, move)
            other.apply(seat, move)
            assert (one.zones, one.numbers, one.tallies()) == (other.zones, other.numbers, other.tallies())
        assert one.winners == other.winners
