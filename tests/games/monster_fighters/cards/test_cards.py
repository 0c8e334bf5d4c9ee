"""The starter set: its make-up, and that every card's text does something when its time comes."""

from collections import Counter

import pytest

from cardwright.catalogue.games import starter_set
from cardwright.catalogue.positions import Given
from cardwright.effects.script import ScriptedFace
from cardwright.games.monster_fighters.box import BOX
from cardwright.games.monster_fighters.rules.constants import TYPES
from cardwright.records.scenario import flatten
from tests.games.monster_fighters.realm import moves_in, names, play, position

FACES = starter_set("monster-fighters")
WITH_TEXT = [face for face in FACES if face.word("text")]

# Something for any text to work on.
FIELD = ["Villager", "Town Guard", "Sun Paladin", "Hedge Druid", "Fox Cub", "Lance Rider", "Storm Wizard", "Sapphire"]
FIELD += ["Masked Thief", "Iron Colossus", "Amethyst"]
DISCARD = ["Villager", "Sellsword", "Fire Giant"]
DECK = ["Villager", "Town Guard"] * 4
BOARD = ["Flame Knight", "Bee Swarm", "Tide Witch", "Oak Elder"]
TRACK = ["Bog Goblin", {"card": "Dusk Bat", "revealed": True}, {"card": "Marsh Hag", "revealed": True}, "Frost Yeti"]
ALL_IN = [f"spend {name}" for name in FIELD[:-1]]
ARMY = ["Iron Colossus"] * 3
# Each trips the passives of some heroes and Specialists.
ERRANDS = [
    ["buy Bee Swarm", "spend Iron Colossus", "spend Lance Rider", "done"],
    ["activate Storm Wizard"],
    ["draw", "activate Pickpocket"],
    ["restore"],
    ["battle", "fight 1"],
    ["battle", *ALL_IN, "fight 1"],
    ["draw", "decline", "end", "draw", "end"],
]


def table(game, mine=(), **more):
    mine = {"field": FIELD, "discard": DISCARD, "deck": DECK, **dict(mine)}
    theirs = {"field": FIELD, "discard": DISCARD, "deck": DECK}
    given = {"p0": mine, "p1": theirs, "board": BOARD, "track": TRACK, "gemstones": ["Ruby"], **more}
    state = game.new_state(0)
    BOX.positions.arrange(state, 0, Given(game, flatten(given)))
    state.events = []
    return state


def story(state, moves):
    """The sums on offer, and all that happens when each question in an effect gets its first answer."""
    sums = state.view(0)["facts"]["quotes"]
    for move in [*moves, ""]:
        while not state.over and move not in moves_in(state) and (state.stack or move):
            play(state, moves_in(state)[0])
        if move and not state.over:
            play(state, move)
    return sums, [event.text(0) for event in state.events if event.kind != "effect"]


def trials(game, face):
    """Positions and moves that give a card of this type its moment."""
    name, kind = face.name, face.word("type")
    if kind == "event":
        yield table(game, board=[*BOARD, ""], basic=[name]), ["draw", "end", "refill basic"]
    elif kind in ("agent", "ranger"):
        yield table(game, {"deck": [name, *DECK]}), ["draw"]
    elif kind in ("vanguard", "plain"):
        yield table(game, {"field": [*FIELD, name]}), ["battle", f"spend {name}", "fight 1"]
    elif kind in ("hero", "specialist"):
        mine = {"hero": name} if kind == "hero" else {"field": [*FIELD, name]}
        for errand in ERRANDS:
            yield table(game, {**mine, "deck": ["Pickpocket", *DECK], "tucked": ["Pack Wolf"] * 2}), errand
    else:
        yield table(game, {"field": [*FIELD, name]}), [f"activate {name}"]


def with_text(face, text):
    """The game with this card's text replaced."""
    from cardwright.language.compiler import compile_text

    changed = ScriptedFace({**face.columns, "text": text}, compile_text(text, BOX.sheet.vocabulary))
    return BOX.build([changed if each is face else each for each in FACES], 2, {"monsters_to_win": 5})


def stories(face, text):
    game = with_text(face, text)
    if face.word("type") != "monster":
        return [story(state, moves) for state, moves in trials(game, face)]
    fights = [[*ALL_IN, *["spend Iron Colossus"] * 3], []]
    track = [{"card": face.name, "revealed": True}, *TRACK]
    mine = {"field": FIELD + ARMY}
    return [story(table(game, mine, track=track), ["battle", *spends, "fight 1"]) for spends in fights]


@pytest.mark.parametrize("face", WITH_TEXT, ids=lambda face: face.name)
def test_each_sentence_of_a_card_changes_what_happens(face):
    sentences = [sentence + "." for sentence in face.word("text").removesuffix(".").split(". ")]
    told = [stories(face, " ".join(sentences[:count])) for count in range(len(sentences) + 1)]
    for count, sentence in enumerate(sentences):
        assert told[count] != told[count + 1], f"{sentence!r} made no difference"


def test_the_set_has_all_that_the_rules_call_for():
    kinds = Counter(face.word("type") for face in FACES)
    assert all(kinds[kind] >= 6 for kind in TYPES if kind not in ("boss", "amethyst"))
    monsters = [face for face in FACES if face.word("type") == "monster"]
    assert len(monsters) >= 20
    assert all(face.script.modifiers and len(face.script.routines) == 2 for face in monsters)
    common = [face for face in FACES if face.word("pile") in ("basic", "unique") and not face.word("character")]
    assert len({colour for face in common for colour in face.word("colour").split("/") if colour}) >= 4
    assert any("/" in face.word("colour") for face in common)


def test_twelve_characters_each_have_a_hero_and_cards_in_every_pile():
    heroes = [face for face in FACES if face.word("type") == "hero"]
    assert len({hero.word("text") for hero in heroes}) == len(heroes) == 12
    for hero in heroes:
        kit = [face for face in FACES if face.word("character") == hero.name and face is not hero]
        assert {face.word("pile") for face in kit} == {"starter", "basic", "unique"}


def quoted(rows, given):
    return position(given, rows).view(0)["facts"]["quotes"]


@pytest.mark.parametrize(
    ("text", "battle", "buying", "cost", "edges"),
    [
        ("Your red cards have +1 worth.", [1, 3], [1, 4], 4, [0, 0]),
        ("Your red cards have +1 worth in battle.", [1, 3], [1, 3], 4, [0, 0]),
        ("Your other cards have +2 worth when buying.", [1, 2], [1, 5], 4, [0, 0]),
        ("This has +1 worth for each card in your discard.", [3, 2], [3, 3], 4, [0, 0]),
        ("Blue quests cost you 9 less.", [1, 2], [1, 3], 0, [0, 0]),
        ("Quests cost you 1 more.", [1, 2], [1, 3], 5, [0, 0]),
        ("You have +2 worth against revealed monsters.", [1, 2], [1, 3], 4, [0, 2]),
        ("You have +2 worth against face-down monsters.", [1, 2], [1, 3], 4, [2, 0]),
        ("Level 1: You have +2 worth in battle.", [1, 2], [1, 3], 4, [0, 0]),
    ],
)
def test_a_passive_changes_just_the_sums_that_it_names(text, battle, buying, cost, edges):
    given = {"p0": {"field": ["Aide", "Red"], "discard": ["Dot", "Dot"]}, "board": ["Dual"]}
    sums = quoted(
        f"Aide,specialist,basic,,1,1,,{text}", {**given, "track": ["Troll", {"card": "Troll", "revealed": True}]}
    )
    assert (sums["battle"], sums["quests"][0]["worths"], sums["quests"][0]["cost"]) == (battle, buying, cost)
    assert [foe["edge"] for foe in sums["foes"]] == edges


@pytest.mark.parametrize(
    ("condition", "result"),
    [
        ("Red cards have -5 worth in this battle.", "lost to Foe, 11 against 12"),
        ("Only your 2 best cards count in this battle.", "beat Foe, 12 against 12"),
        ("This monster has +1 power for each card in your discard.", "lost to Foe, 13 against 15"),
        ("Cards have +1 worth in this battle. Red cards have no worth in this battle.", "beat Foe, 13 against 12"),
    ],
)
def test_a_condition_changes_the_battle(condition, result):
    state = position(
        {"p0": {"field": ["Dot", "Red", "Big"]}, "track": ["Foe"]}, f"Foe,monster,monster,,,,12,{condition}"
    )
    play(state, "battle", "spend Dot", "spend Red", "spend Big", "fight 1")
    assert f"p0 {result}." in [event.text(0) for event in state.events]


def test_what_an_effect_gives_for_this_turn_ends_with_it():
    rows = "Boon,mystic,basic,,1,1,,Pay 3 less this turn. Get +4 worth in battle this turn. Take another action."
    state = position({"p0": {"field": ["Boon"]}, "p1": {"deck": ["Dot"]}, "board": ["Dual"], "track": ["Troll"]}, rows)

    def terms():
        facts = state.view(0)["facts"]
        return facts["quotes"]["quests"][0]["cost"], facts["quotes"]["foes"][0]["edge"], facts["actions"]

    play(state, "activate Boon")
    assert terms() == (1, 4, 2)
    play(state, "restore", "draw", "end", "draw", "end")
    assert terms() == (4, 0, 1)


def test_a_vanguard_that_returns_to_the_field_does_so_once_a_turn():
    state = position({"p0": {"field": ["Undying Champion"]}, "track": ["Troll"]})
    fight = ("battle", "spend Undying Champion", "fight 1")
    assert names(play(state, *fight), "p0.field") == ["Undying Champion"]
    assert names(play(state, "token", *fight), "p0.field") == []


@pytest.mark.parametrize("text", ["Return this to your field.", "Destroy this."])
def test_a_card_that_another_has_put_on_the_deck_is_out_of_its_own_reach(text):
    stacker = "Stacker,vanguard,basic,,1,1,,Put a card in your discard on top of your deck.\n"
    rows = f"{stacker}Stayer,vanguard,basic,,1,1,,{text}\n"
    state = position({"p0": {"field": ["Stacker", "Stayer"], "deck": []}, "track": ["Troll"]}, rows)
    play(state, "battle", "spend Stacker", "spend Stayer", "fight 1", "choose Stayer")
    assert [state.name_of(card) for card in state.deck(0)] == ["Stayer"]
