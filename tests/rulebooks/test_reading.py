"""Reading a rulebook: its files, its stored form, its faults, and pages that have been mangled."""

import json
import os
import re
import shutil
import zipfile
from random import Random

import pytest

from cardwright.engine.errors import CardwrightError
from cardwright.rulebooks.box import SHIPPED, box_of
from cardwright.rulebooks.definition import Definition, read_definition
from cardwright.rulebooks.faults import RulebookError
from cardwright.testing.walks import random_move
from tests.rulebooks.tables import TRADITIONAL, definition_of, edited, game_of

# More can be tried with CARDWRIGHT_FUZZ=1000.
MANGLINGS = int(os.environ.get("CARDWRIGHT_FUZZ", "12"))
FORMAT_1 = """{"version": 1, "cards": [{"name": "Pip", "count": 4, "text": "Gain 1 point."}], "rules":
"# Tiny\\n## Pieces\\n- 2 players.\\n- The deck is a shared face-down pile.\\n- The heap is a shared face-up pile.\\n\
- Each player has 0 points.\\n## Set-up\\n- Shuffle all cards into the deck.\\n## A turn\\n\
1. Put the top card of the deck on the heap, then do what it says.\\n## The end\\n\
- When the deck is empty, the game ends.\\n- The player with the most points wins."}"""


def test_a_rulebook_stored_in_format_1_still_plays():
    state = game_of(Definition.from_json(json.loads(FORMAT_1))).start(1)
    assert (state.scores, state.winners) == ((2, 2), (0, 1))


def test_a_folder_its_page_and_its_zip_are_one_definition_which_survives_json(tmp_path):
    folder = SHIPPED / "high-water"
    with zipfile.ZipFile(tmp_path / "game.zip", "w") as packed:
        for path in folder.iterdir():
            packed.write(path, f"game/{path.name}")
    definition = read_definition(folder)
    assert definition == read_definition(folder / "rules.md") == read_definition(tmp_path / "game.zip")
    assert Definition.from_json(json.loads(json.dumps(definition.to_json()))) == definition


@pytest.mark.parametrize(
    ("data", "reason"),
    [({"version": 2}, "newer"), ([], "damaged"), ({"version": 1, "rules": "", "cards": [{"name": []}]}, "damaged")],
)
def test_stored_data_that_is_newer_or_damaged_is_refused(data, reason):
    with pytest.raises(CardwrightError, match=reason):
        Definition.from_json(data)


def test_a_page_is_the_same_whatever_ends_its_lines_and_however_its_accents_are_stored(tmp_path):
    (tmp_path / "rules.md").write_bytes("# Cafe\u0301\r## Pieces\r\n".encode())
    assert read_definition(tmp_path).rules == "# Caf\xe9\n## Pieces\n"


def test_a_sheet_that_links_out_of_its_folder_is_not_read(tmp_path):
    shutil.copy(SHIPPED / "high-water/rules.md", tmp_path)
    (tmp_path / "cards.csv").symlink_to(SHIPPED / "high-water/cards.csv")
    with pytest.raises(CardwrightError, match="links"):
        read_definition(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("2. Draw a card.", "2. Drwa a card.", r'line 22: "Drwa" .* Did you mean "Draw a card\."'),
        ("shared face-up pile", "shared face-up pyle", r'line 9: .*pyle.* Did you mean "a face-up pile"'),
        ("- 2 to 5 players.", "- 2 to 50 players.", "line 7: A game has from 1 to 10 players"),
        ("## At any time", "## At any tme", r'line 28: .* Did you mean "## At any time"|line 30'),
        ("**Play:** ", "", "line 26: An action starts with its name"),
        (
            "- Shuffle all cards into the deck.\n- Each player draws 3 cards.",
            "- Gain 1 sandbag.",
            "line 14: No step brings the cards out",
        ),
        ("that player wins", "the game ends", "line 34: The game ends, but nothing says who wins"),
        ("# High Water", "# High Water\n<!-- format 2 -->", "line 2: .* needs a newer Cardwright"),
        ("Raise the river, but", "x" * 30_000, "the limit is 30,000"),
    ],
    ids=lambda it: it[:20],
)
def test_a_fault_is_named_by_its_line(old, new, fault):
    with pytest.raises(RulebookError, match=fault):
        box_of(edited("high-water", old, new))


def test_every_fault_is_listed_at_once_with_those_of_the_cards():
    definition = edited("high-water", "Draw a card", "Juggle a card")
    cards = [{**row, "text": "Lower the rivr by 4."} if row["name"] == "Sluice" else row for row in definition.cards]
    with pytest.raises(RulebookError) as refusal:
        box_of(definition.with_cards(cards))
    assert [(it.line, "Sluice" in it.card) for it in refusal.value.faults] == [(22, False), (0, True)]


def test_the_same_sentences_with_other_nouns_play_the_same_game():
    nouns = {"wagon": "library", "market": "trade row", "stall": "trash", "coin": "energy", "ribbons": "lives"}
    nouns |= {
        "ribbon": "life",
        "coins": "energy",
        "fame": "victory",
        "good": "ally",
        "starter": "basic",
        "Penny": "Pass",
    }

    def renamed(text):
        return re.sub(r"\w+", lambda word: nouns.get(word[0], word[0]), text) if isinstance(text, str) else text

    usual = definition_of("market-day")
    other = Definition(
        renamed(usual.rules), tuple({renamed(k): renamed(v) for k, v in it.items()} for it in usual.cards)
    )
    one, two, dice = game_of(usual, 3, max_turns=90).start(1), game_of(other, 3, max_turns=90).start(1), Random(1)
    while not one.over:
        seat, move = random_move(one, dice)
        assert one.legal(seat) == two.legal(seat)
        one.apply(seat, move)
        two.apply(seat, move)
        assert (one.numbers, one.tally(seat)) == (two.numbers, two.tally(seat))


def mangled(rules, others, dice):
    lines = rules.split("\n")
    at = dice.choice([at for at, line in enumerate(lines) if re.match(r"-|\d|##", line)])
    words, how = lines[at].split(" "), dice.randrange(6)
    spot = dice.randrange(1, len(words))
    if how < 2:
        words[spot : spot + how] = [dice.choice([*rules.split(), "0", "999", "{seat}", "٣", "\0"])]
    elif how == 2:
        del words[spot]
    elif how == 3:
        words = []
    else:
        donor = dice.choice([it for it in (rules if how == 4 else others).split("\n") if re.match(r"-|\d", it)])
        words = [lines[at] + "\n" + donor]
    return "\n".join([*lines[:at], " ".join(words), *lines[at + 1 :]])


@pytest.mark.parametrize("seed", range(MANGLINGS))
def test_a_mangled_page_is_refused_with_reasons_or_else_plays(seed):
    dice, games = Random(seed), sorted(it.stem for it in (*SHIPPED.iterdir(), *TRADITIONAL.iterdir()))
    definition, other = (definition_of(dice.choice(games)) for _ in range(2))
    try:
        game = game_of(Definition(mangled(definition.rules, other.rules, dice), definition.cards), max_turns=30)
    except RulebookError as error:
        assert all(fault.message for fault in error.faults)
        return
    events = []
    state = game.start(seed, events=events)
    for _ in range(60):
        if not state.over:
            seat, move = random_move(state, dice)
            assert state.view(seat)["prompt"]
            assert game.narrator.offer(state, seat, move).label
            state.apply(seat, state.parse(seat, state.say(seat, move)))
    assert all(isinstance(event.text(0), str) for event in events)
