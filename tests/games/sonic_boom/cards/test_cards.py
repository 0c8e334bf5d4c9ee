import re
from random import Random

import pytest

from cardwright.catalogue.games import starter_set
from cardwright.effects import modifiers
from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.games.sonic_boom.rules.moves import END, RETREAT, STANCE, STRIKE
from cardwright.sheets.sheet import read_text
from tests.games.sonic_boom.duel import BOX, HEADER

STARTERS = {face.name: face for face in starter_set("sonic-boom")}
MOST_GAMES = 600


def test_the_starter_set_has_135_cards_and_no_two_differ_only_in_their_numbers():
    shapes = [re.sub(r"\d+", "N", face.word("text")) for face in STARTERS.values() if face.word("text")]
    assert len(STARTERS) == 135
    assert len(set(shapes)) == len(shapes) >= 125


def test_the_cards_in_the_rulebook_examples_have_their_numbers():
    attacks = [STARTERS[name].number("attack") for name in ("Minotaur", "Ragged Flying Fox", "Demonic Alien")]
    assert attacks == [13, 9, 9]
    assert STARTERS["Giant Lizard"].number("defense") == STARTERS["Alien Vanguard"].number("attack") - 2
    assert STARTERS["Demonic Alien"].word("text").startswith("When you play this, take control of an enemy alien.")


def note_modifiers(state, untried):
    for boost in modifiers.boosts(state, -1):
        if (
            boost.lasting is None
            and boost.amount
            and any(modifiers.is_on_card(state, boost, it.card) for it in state.creatures)
        ):
            source = boost.frame.card
            untried.discard((state.face[source], f"modifier {state.script(source).modifiers.index(boost.modifier)}"))


def watch(verb, untried, monkeypatch):
    run = verb.run

    def watched(state, call):
        happened = run(state, call)
        if happened:
            untried.discard((call.frame.face, id(call.act)))
        return happened

    monkeypatch.setattr(verb, "run", watched)


def eager_move(state, dice):
    """Random, but it fights and seldom retreats, so that the field fills and things happen."""
    moves = state.legal(state.to_act[0])
    weights = [
        0.05
        if move == END or RETREAT <= move < RETREAT + 3
        else 0.05
        if STANCE <= move < STRIKE and (move - STANCE) % 3 != 1
        else 1
        for move in moves
    ]
    return dice.choices(moves, weights)[0]


def test_every_effect_of_every_card_does_something_in_play(monkeypatch):
    game, dice, untried = BOX.build(list(STARTERS.values())), Random(0), set()
    for face, script in enumerate(game.scripts):
        untried |= {(face, f"modifier {at}") for at in range(len(script.modifiers))}
        untried |= {(face, id(step.act)) for step in script.steps if step.act}
    for verb in {act.verb for act in game.acts()}:
        watch(verb, untried, monkeypatch)
    assert {face for face, _ in untried} == {at for at, face in enumerate(game.faces) if face.word("text")}
    for seed in range(MOST_GAMES):
        state = game.start(seed)
        while untried and not state.over:
            state.apply(state.to_act[0], eager_move(state, dice))
            note_modifiers(state, untried)
    assert untried == set()


@pytest.mark.parametrize(
    ("row", "cell", "reason"),
    [
        ("Blob,creature,,3,3,", "C2", "needs a species"),
        ("Blob,creature,alien,0,3,", "D2", "at least 1 attack"),
        ("Zap,sorcery,,3,,Gain 1 health.", "D2", "Only a creature has attack"),
        ("Zap,sorcery,,,,Give this +2 attack.", "F2", "never"),
        ('Oops,chaos,,,,"When a creature attacks, gain 1 health."', "F2", "names no moment"),
        ('Zap,sorcery,,,,"Gain 1 health. When a creature attacks, stop that attack."', "F2", "two cards"),
    ],
)
def test_a_card_that_could_never_work_is_a_fault(row, cell, reason):
    (fault,) = map(str, read_text(HEADER + row, SHEET).faults)
    assert cell in fault
    assert reason in fault


def test_card_text_that_slipped_into_the_decks_column_is_a_fault():
    (fault,) = read_text(HEADER.strip() + ",decks\nZap,sorcery,,,,,Gain 1 health.", SHEET).faults
    assert "G2" in str(fault)
