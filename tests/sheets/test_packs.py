from collections import Counter

import pytest

from cardwright import CardwrightError, load
from cardwright.catalogue.games import starter_set
from cardwright.engine.face import Face
from cardwright.engine.rng import seeded
from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.sheets.packs import Packer, PackFormat
from cardwright.sheets.sheet import read_rows
from tests.cli.running import cardwright
from tests.sheets.making import CLEAN, read

STARTER = starter_set("sonic-boom")


def of_rarities(*rarities):
    return [Face({"name": f"Card {at}", "rarity": rarity}) for at, rarity in enumerate(rarities)]


def deck_from(cards):
    def named(*types):
        return list(dict.fromkeys(card.name for card in cards if card.word("type") in types))

    planets = [card.name for card in cards if card.word("type") == "planet"]
    return named("chaos")[:5] + (named("creature", "sorcery") + planets[:3])[:25]


def test_every_pack_has_one_make_up_and_every_card_turns_up_as_often_as_its_rarity_says():
    packs = [[STARTER[card] for card in pack] for pack in Packer(STARTER, SHEET.packs).packs(600, seeded(1))]
    for pack in packs:
        assert len(set(pack)) == 18
        assert Counter(card.word("rarity") for card in pack) == {"common": 13, "uncommon": 4, "rare": 1}
        assert sum(card.word("type") == "chaos" for card in pack) == 3
    seen = Counter(card for pack in packs for card in pack)
    assert len(seen) == 135
    rare, common = ([seen[card] for card in STARTER if card.word("rarity") == word] for word in ("rare", "common"))
    assert max(rare) < min(common)


@pytest.mark.parametrize("faces", [STARTER, [*STARTER[:25], *STARTER[-5:]]], ids=["starter", "smallest"])
def test_a_pool_always_holds_a_legal_deck(faces):
    faces = [Face({**face.columns, "rarity": None}) for face in faces] if len(faces) == 30 else faces
    game, packer = load("sonic-boom"), Packer(faces, SHEET.packs)
    for seed in range(25):
        cards = [faces[card] for pack in packer.pool(3, seeded(seed)) for card in pack]
        assert len(game.read_deck(deck_from(cards))) == 30


@pytest.mark.parametrize(
    ("rarities", "make_up"),
    [([None] * 20, [18, 0, 0]), (["C"] * 20 + ["Rare"], [17, 0, 1]), (["c"] * 3 + ["u", "r"] * 10, [3, 10, 5])],
)
def test_the_make_up_bends_to_what_a_set_has(rarities, make_up):
    packer = Packer(of_rarities(*rarities), PackFormat())
    pack = packer.pack(seeded(0))
    assert [sum(packer.rarity[card] == rarity for card in pack) for rarity in range(3)] == make_up


def test_what_cannot_be_packed_says_why():
    with pytest.raises(CardwrightError, match='Card 0 has the rarity "mythic"'):
        Packer(of_rarities("mythic"), PackFormat())
    with pytest.raises(CardwrightError, match="18 different cards, and this set has 2"):
        Packer(of_rarities("c", "r"), PackFormat())
    with pytest.raises(CardwrightError, match="can't be made from 1 pack "):
        Packer(STARTER, SHEET.packs).pool(1, seeded(0))


def test_faces_have_a_rarity_only_if_their_sheet_does_and_it_may_be_any_word():
    assert "rarity" not in read(CLEAN).faces[0].columns
    [face] = read("name,type,Rarity\nMoon,planet,Mythic\n").readable()
    assert read_rows([face.columns], SHEET).faces[0].columns["rarity"] == "Mythic"


def test_the_command_lists_names_and_a_seed_repeats_them():
    def opened(count, seed):
        return cardwright("cards", "packs", "sonic-boom", "--count", count, "--seed", seed, "--json").json

    assert opened(2, 7) == opened(5, 7)[:2] != opened(2, 8)
    assert set(opened(1, 7)[0]) < {face.name for face in STARTER}
    assert "  Rare: " in cardwright("cards", "packs", "sonic-boom").out
