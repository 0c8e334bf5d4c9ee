import re
from copy import deepcopy
from random import Random

import pytest

from cardwright.catalogue.games import starter_set
from cardwright.effects.program import Verb
from cardwright.effects.queries import SCRIPT, Frame
from cardwright.games.sonic_boom.cards.sheet import SHEET
from cardwright.games.sonic_boom.rules.constants import ATTACK, END, RETREAT, SKY, STANCE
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
    assert STARTERS["Demonic Alien"].word("text") == "When you play this, take control of an enemy alien."


def watched(verb, effect, untried):
    def run(state, deed):
        happened = verb.run(state, deed)
        if happened:
            untried.discard(effect)
        return happened

    untried.add(effect)
    return Verb(run, verb.ask, places=verb.places, needs=verb.needs)


def changes(state, modifier, source, seat, card):
    frame = Frame(SCRIPT, seat, source, card)
    applies = state.fits(card, modifier.group, frame) and state.all_hold(modifier.gates, frame)
    return applies and state.measure(modifier.amount, frame) != 0


def note_modifiers(state, untried):
    sources = [(each.card, each.controller) for each in state.creatures] + [(card, 0) for card in state.zones[SKY]]
    for source, seat in sources:
        for at, modifier in enumerate(state.script(source).modifiers):
            effect = state.name_of(source), f"modifier {at}"
            if effect in untried and any(changes(state, modifier, source, seat, each.card) for each in state.creatures):
                untried.discard(effect)


def eager_move(state, dice):
    """Random, but it fights and seldom retreats, so that the field fills and things happen."""
    moves = state.legal(state.to_act[0])
    weights = [
        0.05
        if move == END or RETREAT <= move < RETREAT + 3
        else 0.05
        if STANCE <= move < ATTACK and (move - STANCE) % 3 != 1
        else 1
        for move in moves
    ]
    return dice.choices(moves, weights)[0]


def test_every_effect_of_every_card_does_something_in_play():
    faces, untried = [deepcopy(face) for face in STARTERS.values()], set()
    for face in faces:
        untried |= {(face.name, f"modifier {at}") for at in range(len(face.script.modifiers))}
        for at, step in enumerate(face.script.steps):
            step.verb = step.verb and watched(step.verb, (face.name, f"step {at}"), untried)
    assert {name for name, _ in untried} == {name for name, face in STARTERS.items() if face.word("text")}
    game, dice = BOX.build(faces), Random(0)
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
        ("Zap,sorcery,,,,Monsters have +2 attack.", "F2", "doesn't stay in play"),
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
