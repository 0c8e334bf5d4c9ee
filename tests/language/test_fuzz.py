"""Any text is either refused with a TextError, or reads back to itself and plays with no leak."""

import os
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from cardwright import CardwrightError, Window, make_bot
from cardwright.catalogue.games import open_box, starter_set
from cardwright.effects.script import ScriptedFace
from cardwright.language.compiler import Context, Reader, compile_text, compiled
from cardwright.language.errors import TextError
from cardwright.language.grammar import grammar_for
from cardwright.language.patterns import Either, Slot
from cardwright.language.readback import read_back
from cardwright.testing import checks
from tests.language.sampled import CELLS, SAMPLES, rows_in, sheet_of

# For a long run, set CARDWRIGHT_FUZZ to how many times more examples to try.
EFFORT = int(os.environ.get("CARDWRIGHT_FUZZ", "1"))
OPEN_ENDED = {
    "n": ["1", "2", "3", "6", "0", "999"],
    "bonus": ["+1", "+2", "-2", "-999"],
    "here": [""],
    "label": ["ice"],
}
JUNK = ["(", ")", "…", "\n", "½", "'", ":", "+", "/", "٣", "\0", "**", "[a]", "{n}", "1-2", "99999999999", "or", "it"]
each_game = pytest.mark.parametrize("game", CELLS)


def derive(rules, dice, pattern, depth=0):
    """The words of some text that fits a pattern. The deeper it gets, the simpler its choices."""
    words = []
    for part in pattern:
        if isinstance(part, Either):
            words += derive(
                rules, dice, () if not part.runs[-1] and dice.random() < 0.75 else dice.choice(part.runs), depth
            )
        elif not isinstance(part, Slot):
            words.append(dice.choice(sorted(part.words)))
        elif part.kind in OPEN_ENDED:
            words.append(dice.choice(OPEN_ENDED[part.kind]))
        elif depth > 40 or part.kind not in rules:
            raise LookupError
        else:
            weights = [
                (0.02 if rule.template or rule.doubt else 1) / len(rule.pattern) ** 2 for rule in rules[part.kind]
            ]
            words += derive(rules, dice, dice.choices(rules[part.kind], weights)[0].pattern, depth + 1)
    return words


def grammatical(game, dice):
    rules = grammar_for(open_box(game).sheet.vocabulary).rules.all
    while True:
        with suppress(LookupError):
            words = list(filter(None, derive(rules, dice, [Slot("line", "line")])))
            if len(words) < 16:
                return " ".join(words) + "."


@cache
def samples(game):
    return [row for path in sorted(SAMPLES.glob(f"*/{game}.tsv")) for row in rows_in(path) if row["reads as"]]


@each_game
def test_mangled_text_compiles_or_is_refused_with_a_reason(game):
    dice, vocabulary = Random(0), open_box(game).sheet.vocabulary
    for _ in range(80 * EFFORT):
        row = dice.choice(samples(game))
        words = dice.choice([row["text"], grammatical(game, dice)]).split()
        at = dice.randrange(len(words))
        junk = dice.choice(JUNK)
        words[at : at + dice.randrange(3)] = dice.choice(
            [[junk], [words[at] + junk], [dice.choice(words)], words[at:], []]
        )
        try:
            compile_text(" ".join(words), vocabulary, Context(row["name"], row["type"]))
        except TextError as error:
            assert error.reason


@each_game
def test_whatever_the_grammar_derives_reads_back_to_the_same_program(game):
    dice, vocabulary, accepted = Random(1), open_box(game).sheet.vocabulary, 0
    while accepted < 60 * EFFORT:
        text, kind = grammatical(game, dice), dice.choice(samples(game))["type"]
        # A sheet for Mosh Pit has no types.
        card = Context("", kind if kind in vocabulary.types else "")
        if not Reader(vocabulary, card, rewrites=False).reads(text):
            continue
        try:
            found = compiled(text, vocabulary, card)
        except TextError:
            continue
        if not found.dead:
            accepted += 1
            said = read_back(found.script.program, vocabulary, card.card_type)
            assert compile_text(said, vocabulary, card).program == found.script.program, (text, said)


def rewritten(game, dice):
    """The starter set, with a few sample texts each put on many of the cards of its type."""
    rows, faces = dice.sample(samples(game), min(10, len(samples(game)))), list(starter_set(game))
    scripts = [sheet_of(game, row).faces[0].script for row in rows]
    for number, face in enumerate(faces):
        suited = [at for at, row in enumerate(rows) if face.word("type") in (row["type"], "")]
        if suited and dice.random() < 0.7:
            at = dice.choice(suited)
            faces[number] = ScriptedFace({**face.columns, "text": rows[at]["text"]}, scripts[at])
    return faces


@each_game
@pytest.mark.parametrize("seed", range(8 * EFFORT))
def test_sample_texts_play_to_the_end_and_keep_every_secret(game, seed):
    box, dice = open_box(game), Random(seed)
    players, options = dice.choice(box.players), {**dice.choice(box.variants), "max_turns": 14}
    try:
        built = box.build(rewritten(game, dice), players, options)
    except CardwrightError:
        built = box.build(rewritten(game, dice), 2, options)
    state = built.start(seed, events=(events := []))
    bots = [make_bot(dice.choice(["random", "normal"]), built) for _ in range(built.players)]
    for _ in range(20_000):
        if state.over:
            break
        seat = state.to_act[0]
        if state.in_script() and dice.random() < 0.3:
            checks.moves_are_well_formed(state)
            checks.keeps_secrets(state, dice.randrange(built.players), dice)
            checks.samples_a_possible_world(state, dice.randrange(built.players), dice)
        move = bots[seat].choose(Window(state, seat))
        assert state.parse(seat, state.say(seat, move)) == move
        assert built.narrator.offer(state, seat, move).label
        assert built.narrator.prompt(state, seat)
        state.apply(seat, move)
    assert state.over
    checks.cards_are_accounted_for(state)
    assert "".join(event.text(0) for event in events)
