"""Any text is either refused with a TextError, or plays."""

import os
from collections import defaultdict
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import HealthCheck, Phase, assume, given, note, reject, settings
from hypothesis import strategies as st

from cardwright import CardwrightError, Window, make_bot
from cardwright.catalogue.games import open_box, starter_set
from cardwright.catalogue.sets import sheet_formats
from cardwright.effects.script import ScriptedFace
from cardwright.language.compiler import compile_text
from cardwright.language.grammar import grammar_for
from cardwright.language.errors import TextError

GAMES = [name for name, expected in sheet_formats().items() if expected.vocabulary]
# For a long run, set CARDWRIGHT_FUZZ to how many times more examples to try.
EFFORT = int(os.environ.get("CARDWRIGHT_FUZZ", "1"))
FUZZ = settings(
    deadline=None,
    derandomize=EFFORT == 1,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
OPEN_ENDED = {
    "NUMBER": ["1", "2", "1", "2", "3", "6", "0", "999"],
    "BONUS": ["+1", "+2", "-2", "+0", "+999", "-999"],
    "POSSESSOR": ["card's"],
    "NEVER": ["never"],
}


@cache
def derivations(game):
    """What each rule and each word of a game's grammar can become."""
    parser = grammar_for(open_box(game).sheet.vocabulary).parser
    rules = defaultdict(list)
    for rule in parser.rules:
        rules[rule.origin.name].append([symbol.name for symbol in rule.expansion])
    return dict(rules), {terminal.name: [terminal.pattern.value] for terminal in parser.terminals} | OPEN_ENDED


def derive(game, dice, symbol="sentence"):
    rules, words = derivations(game)
    if symbol in words:
        return [dice.choice(words[symbol])]
    choices = rules[symbol]
    # Left to chance, nearly every sentence would have every optional part, and be refused for one of them.
    weights = [0.4 ** len(parts) if any(set(other) < set(parts) for other in choices) else 1 for parts in choices]
    return [word for part in dice.choices(choices, weights)[0] for word in derive(game, dice, part)]


def grammatical(game, dice):
    return " ".join(" ".join(derive(game, dice)) + "." for _ in range(dice.choice([1, 1, 2, 3])))


@pytest.mark.parametrize("game", GAMES)
@settings(FUZZ, max_examples=60 * EFFORT)
@given(dice=st.randoms(use_true_random=True), junk=st.text(max_size=12))
def test_mangled_text_compiles_or_raises_a_text_error_with_a_reason(game, dice, junk):
    words = grammatical(game, dice).split()
    at = dice.randrange(len(words))
    words[at : at + dice.randrange(3)] = dice.choice([[junk], [words[at] + junk], [dice.choice(words)], words[at:], []])
    try:
        compile_text(" ".join(words), open_box(game).sheet.vocabulary)
    except TextError as error:
        assert error.reason


def rewritten(game, dice):
    """The starter set, with a few new texts each put on many of the cards that it suits."""
    expected, faces, scripts = open_box(game).sheet, list(starter_set(game)), {}
    while len(scripts) < 6:
        with suppress(TextError):
            text = grammatical(game, dice)
            scripts[text] = compile_text(text, expected.vocabulary)
    for number, face in enumerate(faces):
        text = dice.choice(list(scripts))
        changed = ScriptedFace({**face.columns, "text": text}, scripts[text])
        if dice.random() < 0.7 and not list(expected.check_card(changed)):
            faces[number] = changed
    return faces, list(scripts)


@pytest.mark.parametrize("game", GAMES)
@settings(FUZZ, max_examples=6 * EFFORT)
@given(dice=st.randoms(use_true_random=True))
def test_any_text_that_compiles_plays_to_the_end(game, dice):
    box = open_box(game)
    faces, texts = rewritten(game, dice)
    note("\n".join(texts))
    assume(not list(box.sheet.check_set(faces)))
    players, options = dice.choice(box.players), {**dice.choice(box.variants), "max_turns": 10}
    try:
        built = box.build(faces, players, options)
    except CardwrightError:
        reject()
    state = built.start(dice.randrange(1000), events=(events := []))
    bots = [make_bot(dice.choice(["random", "normal"]), built) for _ in range(players)]
    for _ in range(20_000):
        if state.over:
            break
        seat = state.to_act[0]
        move = bots[seat].choose(Window(state, seat))
        assert state.parse(seat, state.say(seat, move)) == move
        built.narrator.offer(state, seat, move)
        assert built.narrator.prompt(state, seat)
        state.apply(seat, move)
    assert state.over
    assert "".join(event.text(0) for event in events)
    assert state.view(0)["over"]
