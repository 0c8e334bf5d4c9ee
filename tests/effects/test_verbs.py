"""A verb is one definition. This one is made here, outside the package, and then works in both deck games."""

import re
from dataclasses import replace

import pytest

from cardwright import Window, make_bot
from cardwright.catalogue.games import open_box, starter_set
from cardwright.effects.game import IN_DECK, IN_DISCARD, IN_PLAY
from cardwright.effects.script import ScriptedFace
from cardwright.effects.tasks import Frame
from cardwright.engine.zones import NO_SEAT
from cardwright.language.compiler import Context, compile_text
from cardwright.language.errors import TextError
from cardwright.language.readback import read_back
from cardwright.language.reference import reference
from cardwright.plugin import verb

# For each game, a type of card whose text runs soon, and its word for the cards that a player has in play.
GAMES = {"sonic-boom": ("sorcery", "creature"), "monster-fighters": ("mystic", "card")}
each_game = pytest.mark.parametrize("name", GAMES)


@verb("bury {cards}", about="Put cards under their owner's deck.", ask="choose a card to bury", uses=("deck",))
def bury(state, call):
    for card in call.cards:
        owner = state.owner_of(card)
        state.tell("bury", "{seat} buried {card}.", call.seat, card)
        state.put(card, IN_DECK, owner)
        deck = state.cards_in(IN_DECK, owner)
        deck.insert(0, deck.pop())
    return True


def words_with_bury(name):
    words = open_box(name).sheet.vocabulary
    return replace(words, verbs=[*words.verbs, bury])


WORDS = {name: words_with_bury(name) for name in GAMES}


def game_with(name, text):
    """The starter set, with this text on every card of one type."""
    kind = GAMES[name][0]
    script = compile_text(text, WORDS[name], Context("", kind))
    faces = [
        ScriptedFace({**face.columns, "text": text}, script) if face.word("type") == kind else face
        for face in starter_set(name)
    ]
    return open_box(name).build(faces, 2)


def decisions(game, bot, games):
    """Each decision inside a text, as the state, the seat, the bot's move and the events so far."""
    for seed in range(games):
        state, chooser = game.start(seed, events=(events := [])), make_bot("random", game, seed)
        for _ in range(400):
            if state.over:
                break
            seat = state.to_act[0]
            if state.in_script():
                yield state, seat, make_bot(bot, game, seed).choose(Window(state, seat)), events
            state.apply(seat, chooser.choose(Window(state, seat)))


def burials(name, bot):
    game = game_with(name, f"Bury a {GAMES[name][1]}.")
    for state, seat, move, events in decisions(game, bot, 18):
        if state.step_of(state.running()).act.verb is bury:
            yield state, seat, move, events


@each_game
def test_a_new_verb_reads_back_and_is_in_the_reference(name):
    kind, noun = GAMES[name]
    program = compile_text(f"bury up to two {noun}s", WORDS[name], Context("", kind)).program
    assert f"bury up to 2 {noun}s" in read_back(program, WORDS[name], kind).lower()
    assert "| `bury {cards}` | Put cards under their owner's deck. |" in reference(WORDS[name])


@each_game
def test_a_new_verb_is_prompted_for_done_and_logged(name):
    state, seat, move, _ = next(burials(name, "normal"))
    assert state.game.narrator.prompt(state, seat).endswith(": choose a card to bury.")
    (card,) = state.game.narrator.offer(state, seat, move).cards
    world, owner = state.clone(), state.owner_of(card)
    world.events = []
    world.apply(seat, move)
    assert world.cards_in(IN_DECK, owner)[0] == card
    assert f"buried {state.name_of(card)}." in world.events[0].text(seat)


def test_normal_makes_sense_of_a_verb_that_does_not_say_what_it_is_worth():
    choices = 0
    for state, seat, move, _ in burials("sonic-boom", "normal"):
        if {creature.controller for creature in state.creatures} == {0, 1}:
            choices += 1
            (card,) = state.game.narrator.offer(state, seat, move).cards
            assert state.controller(card) != seat
    assert choices >= 5


def test_normal_gives_up_its_least_card_to_such_a_verb_in_the_other_game():
    choices = 0
    for state, seat, move, _ in burials("monster-fighters", "normal"):
        (card,) = state.game.narrator.offer(state, seat, move).cards
        faces = {each: state.printed(each) for each in state.field(seat)}
        plain = {each: face.number("worth") for each, face in faces.items() if not face.word("text")}
        if card in plain and len(set(plain.values())) > 1:
            choices += 1
            assert plain[card] == min(plain.values())
    assert choices >= 5


@each_game
@pytest.mark.parametrize(
    ("text", "logged", "leaves"),
    [
        ("Draw a card.", "drew", IN_DECK),
        ("Discard the top card of your deck.", "from the top", IN_DECK),
        ("Destroy a {noun} you control.", "destroyed", IN_PLAY),
        ("Return a card from your discard to your hand.", "back|restored|returned", IN_DISCARD),
        ("Look at the top card of your deck.", "looked at", None),
        ("Reveal the top card of your deck.", "showed", None),
        ("Shuffle a card from your discard into your deck.", "shuffled|restored", IN_DISCARD),
        ("Put a card from your discard on top of your deck.", "on top of", IN_DISCARD),
    ],
)
def test_the_shared_verbs_work_in_both_deck_games(name, text, logged, leaves):
    game = game_with(name, text.format(noun=GAMES[name][1]))
    state = with_cards_everywhere(game)
    seat, face = state.turn, next(at for at, it in enumerate(game.faces) if it.word("type") == GAMES[name][0])
    before = own_cards(state, leaves, seat)
    state.events = []
    run_text_of(state, face, seat)
    assert re.search(logged, " ".join(event.text(seat) for event in state.events))
    assert leaves is None or own_cards(state, leaves, seat) < before


def own_cards(state, place, seat):
    return 0 if place is None else sum(state.owner_of(card) == seat for card in state.cards_in(place, seat))


def with_cards_everywhere(game):
    """A position at the start of a move, in which the player has cards in play, in the deck and in the discard."""
    state, bot = game.start(1), make_bot("random", game, 1)
    fewest = {IN_PLAY: 1, IN_DECK: 2, IN_DISCARD: 5}
    while state.mid_move() or any(own_cards(state, place, state.turn) < count for place, count in fewest.items()):
        state.apply(state.to_act[0], bot.choose(Window(state, state.to_act[0])))
    return state


def run_text_of(state, face, seat):
    """Run a face's text as if its card had been played, taking the first choice each time."""
    frame = Frame(seat, state.cards_in(IN_PLAY, seat)[0])
    frame.face = face
    state.stack.append(frame)
    state.listed_for = NO_SEAT
    state.settle()
    while state.in_script():
        state.apply(state.to_act[0], state.legal(state.to_act[0])[0])


@verb("plunder {amount} pearls from {player}", about="Take pearls.")
def plunder(state, call):
    return False


def test_an_own_verb_counts_its_unit_and_shows_its_phrase_to_a_card_that_leaves_some_out():
    words = replace(WORDS["sonic-boom"], verbs=[*WORDS["sonic-boom"].verbs, plunder])
    for text in ("Plunder 1 pearl from your opponent.", "Plunder 2 pearls from your opponent."):
        assert read_back(compile_text(text, words).program, words) == text
    for text in ("Plunder 2 pearls.", "When this attacks, plunder 2 pearls."):
        with pytest.raises(TextError, match=r'lunder 2 pearls" lacks some words\. Say "plunder … pearls from …"'):
            compile_text(text, words)
