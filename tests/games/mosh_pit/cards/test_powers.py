"""What texts do in play. Cards A to I lie in a1 to c3, with the stage to the north, and one of them has the text."""

import pickle
from random import Random

import pytest

from cardwright.catalogue.games import open_box
from cardwright.games.mosh_pit.cards.sheet import SHEET
from cardwright.games.mosh_pit.constants import FIRST_TOKEN, GRID, PANTHEONS, SPARE_TOKENS
from cardwright.games.mosh_pit.pit import CELLS, SIDES
from cardwright.sheets.sheet import read_rows, read_text
from tests.language.sampled import SAMPLES, rows_in

NAMES = "ABCDEFGHI"


def game_with(texts, players=3, **options):
    rows = [
        {"name": f"Fan {name}", "logo": logo, "text": text}
        for name, logo, text in zip(NAMES, [*PANTHEONS, "", "", ""], texts, strict=True)
    ]
    return open_box("mosh-pit").build(read_rows(rows, SHEET).playable(), players, options)


def flipped(text, *moves, cell="b2", stage="north", up="", **options):
    """Seat 0 holds the Aztec token, which is A's, and has peeked at and flipped the card with the text."""
    state = game_with([text * (each == cell) for each in CELLS], **options).new_state(1)
    state.add_cards(GRID, list(range(9)))
    for seat in range(3):
        state.add_card(FIRST_TOKEN + seat, 9 + seat)
    state.add_cards(SPARE_TOKENS, [12, 13, 14])
    state.stage = SIDES.index(stage)
    for name in up:
        state.turn_up(1, NAMES.index(name))
    state.settle()
    return played(state, f"peek {cell}", f"flip {cell}", *moves)


def played(state, *moves):
    for move in moves:
        said = move if " " in move or move == "accept" else f"choose {move}"
        state.apply(state.to_act[0], state.parse(state.to_act[0], said))
    return state


def grid(state):
    return " ".join("".join(state.name_of(card)[-1] for card in state.zones[GRID][at : at + 3]) for at in (0, 3, 6))


def offered(state):
    return {state.say(state.to_act[0], move).split()[-1] for move in state.legal(state.to_act[0])}


def seen(state, seat, zone="grid"):
    return "".join(card["name"][-1] for card in state.view(seat)["zones"][zone]["cards"] if "name" in card)


@pytest.mark.parametrize(
    ("text", "moves", "after"),
    [
        ("Swap this with the card in front of it.", "", "AEC DBF GHI"),
        ("Swap a card in the back row with the card directly in front of it.", "a3", "ABC GEF DHI"),
        ("Swap the cards on either side of this card.", "", "ABC FED GHI"),
        ("Swap the two aisle sections of the front row.", "", "CBA DEF GHI"),
        ("Swap the two aisle columns.", "", "CBA FED IHG"),
        ("Swap two columns.", "a2 b3", "BAC EDF HGI"),
        ("Choose two columns. Exchange them.", "a2 b3", "BAC EDF HGI"),
        ("Choose two rows. Exchange them.", "a2 b3", "ABC GHI DEF"),
        ("Choose a row. Swap it with the front row.", "c3", "GHI DEF ABC"),
        ("Swap each card in the front row with the card behind it.", "", "DEF ABC GHI"),
        ("Swap this card's row with another row.", "a3", "ABC GHI DEF"),
        ("Shift this card's column toward the stage.", "", "AEC DHF GBI"),
        ("Shift a row left or right.", "a1 right", "CAB DEF GHI"),
        ("Shift a row or column in any direction.", "a1 forward", "DBC GEF AHI"),
        ("Choose a row. Shift it one space in either direction.", "b3 left", "ABC DEF HIG"),
        ("Shift the front row 2 spaces left.", "", "CAB DEF GHI"),
        ("Move all cards one row toward the stage. The front row becomes the back row.", "", "DEF GHI ABC"),
        ("Move the back row forward.", "", "ABC GHI DEF"),
        ("Push any card one space in any direction.", "a1 back", "DBC AEF GHI"),
        ("Choose a back row card. Move it to the front of its column, pushing the others back.", "c3", "ABI DEC GHF"),
        ("Move each outer card one space clockwise.", "", "DAB GEC HIF"),
        ("Rotate the grid 90 degrees counterclockwise.", "", "CFI BEH ADG"),
        ("Rotate the four corner cards clockwise.", "", "GBA DEF IHC"),
        ("Pick a column. Swap its front and back cards.", "a2", "GBC DEF AHI"),
        ("Rearrange the front row in any order.", "c1 c1", "CAB DEF GHI"),
        ("Peek at 2 cards. Swap one of them with this card.", "a1 c3 c3", "ABC DIF GHE"),
        ("Peek at a card. If it matches your token, swap it with the front center card.", "a1", "BAC DEF GHI"),
        ("Peek at a card. If it matches your token, swap it with the front center card.", "c1", "ABC DEF GHI"),
        ("If the front center card is face down, swap it with the back center card.", "", "AHC DEF GBI"),
        ("Choose a row. Swap the two cards in its aisle sections.", "b3", "ABC DEF IHG"),
        ("Choose a column. Swap its middle card with its back card.", "a1", "ABC GEF DHI"),
        ("Name a pantheon, then reveal a card. If it matches, swap it with this.", "Aztec a1", "EBC DAF GHI"),
        ("Name a pantheon, then reveal a card. If it matches, swap it with this.", "Greek a1", "ABC DEF GHI"),
        ("If a card in this row is face up, swap the front row with the back row.", "", "ABC DEF GHI"),
        ("Peek at a card, then swap the card you peeked at with this.", "a3", "ABC DGF EHI"),
    ],
)
def test_mp10_cards_go_where_the_text_says(text, moves, after):
    state = flipped(text, *moves.split())
    assert (grid(state), state.to_act, state.mid_move()) == (after, (1,), False)


def test_mp7_places_are_measured_from_the_stage():
    assert grid(flipped("Swap this with the card in front of it.", stage="east")) == "ABC DFE GHI"
    assert grid(flipped("Swap the left column with the centre column.", stage="east")) == "DEF ABC GHI"


@pytest.mark.parametrize(
    ("text", "moves", "options"),
    [
        ("Swap 2 corner cards.", "", "a1 c1 a3 c3"),
        ("Swap 2 cards in the same column.", "a1", "a2 a3"),
        ("Swap two cards that are not adjacent.", "b1", "a2 c2 a3 b3 c3"),
        ("Swap this with a diagonal card.", "", "a1 c1 a3 c3"),
        ("Peek at a card, then peek at a card in the same row.", "a3", "a3 b3 c3"),
        ("Peek at a card, then turn a different card in the back row face up.", "a3", "b3 c3"),
        ("Peek at a card, then exchange it with another target card in the same row.", "a2", "b2 c2"),
        ("Push any card one space in any direction.", "a1", "back right"),
        ("Spin the stage one side, clockwise or counterclockwise.", "", "east west"),
        ("You may move the stage to another side.", "", "east south west decline"),
    ],
)
def test_only_what_fits_the_words_can_be_chosen(text, moves, options):
    assert offered(flipped(text, *moves.split())) == set(options.split())


def test_a_prompt_says_that_a_line_is_picked_by_any_of_its_cards():
    assert flipped("Shuffle a column.").view(0)["prompt"] == "Fan E: choose any card in the column to shuffle."


def test_a_peek_at_a_row_shows_its_cards_to_the_player_alone():
    state = flipped("Look at all the cards in one row.", "b3")
    assert (seen(state, 0), seen(state, 1)) == ("EGHI", "E")


def test_mp10_nobody_can_follow_a_shuffle_of_face_down_cards():
    state = flipped("Peek at all cards in the back row, then shuffle them.")
    assert (seen(state, 0), sorted(grid(state)[-3:]), grid(state)[:7]) == ("E", list("GHI"), "ABC DEF")


def test_mp11_a_card_that_cant_be_moved_cant_be_chosen_for_a_swap_and_holds_its_line():
    state = flipped("This can't be moved. Swap 2 cards in the middle row. Shift the middle row left.", "a2")
    assert offered(state) == {"c2"}
    assert grid(played(state, "c2")) == "ABC FED GHI"


def test_mp11_bans_last_as_long_as_they_say():
    state = flipped("The next player can't peek.")
    assert state.say(1, state.legal(1)[0]) == "flip a1"
    assert played(state, "flip a1").say(2, state.legal(2)[0]) == "peek b1"
    state = flipped("Choose a card. It can't be flipped until your next turn.", "a1", "peek a1")
    assert "a1" not in offered(state)
    assert "a1" in offered(played(state, "flip b1", "peek a1", "flip c1", "peek a1"))
    assert flipped("During the next player's turn, that player can't peek.").view(1)["prompt"].startswith("Flip")
    assert offered(flipped("The next player must flip a corner card.", "peek b1")) == {"a1", "c1", "a3", "c3"}
    assert "a1" not in offered(flipped("Freeze a card. (It can't be flipped until your next turn.)", "a1", "peek a1"))
    assert offered(flipped("Choose a facedown card. The next player must flip it.", "c3", "peek a1")) == {"c3"}


def test_mp11_the_last_card_is_flipped_whatever_bans_it():
    state = flipped("Cards in the front row can't be flipped.", "peek a1", "flip a1", up="BCDFGHI")
    assert state.over


def test_mp11_a_face_up_card_answers_for_whoever_flipped_it():
    state = flipped("Whenever another card is flipped, peek at a card.", "peek a1", "flip a1")
    assert (state.turn, state.to_act) == (1, (0,))


def test_mp11_text_for_the_end_of_the_round_runs_before_the_scores():
    text = "At the end of the game, swap this with the front center card. This card's owner scores 2 points."
    state = flipped(text, "peek c1", "flip c1", cell="a1", up="BDEFGHI", mode="match")
    assert state.scores == (5, 2, 2)


def test_a_copied_power_runs_as_this_cards_own():
    game = game_with(["Swap this with the card behind it.", "Copy the power of a face-up card.", *[""] * 7])
    state = game.start(3)
    for face in (0, 1):
        state.cycle([face, state.cells[state.find(GRID, face)]], 0)
    played(state, "peek a1", "flip a1", "peek b1", "flip b1", "a2")
    assert grid(state)[4:6] == "AB"


def test_mp4_the_last_card_has_no_power_even_when_another_activates_it():
    state = game_with(["Flip a face-down card and activate its power.", "Swap 2 cards.", *[""] * 7]).start(3)
    for face in range(2, 9):
        state.turn_up(0, state.find(GRID, face))
    first, last = (CELLS[state.cells[state.find(GRID, face)]] for face in (0, 1))
    assert played(state, f"peek {first}", f"flip {first}", last).over


def test_mp12_tokens_are_seen_only_by_those_whom_the_text_shows_them():
    state = flipped("Look at another player's token.", "p2")
    assert [seen(state, seat, "p2.token") for seat in range(3)] == ["k", "", "k"]
    assert seen(flipped("Reveal your token."), None, "p0.token") == "c"
    state = flipped("Trade tokens with the player on your left.")
    assert [state.name_of(state.top(FIRST_TOKEN + seat)) for seat in range(3)] == ["Egyptian", "Aztec", "Greek"]
    assert seen(state, 2, "p0.token") + seen(state, 2, "p1.token") == ""
    state = flipped("Look at an unused token. You may swap it with yours.")
    spare = next(token for token in state.zones[SPARE_TOKENS] if state.knows(0, token))
    assert played(state, "accept").top(FIRST_TOKEN) == spare


def test_mp12_a_choice_by_logo_offers_no_card_that_is_hidden():
    assert offered(flipped("Swap this with a neutral card.", up="G")) == {"a3"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Draw two cards.", "no deck"),
        ("Move a card.", "doesn't say where"),
        ("Move this card to the front row.", "what happens to the card that is there"),
        ("Swap this with a card in the fifth row.", "only three rows"),
        ("Rotate it.", "could be the stage, the grid or this card"),
        ("Shift a row toward the stage.", "A row shifts left or right"),
        ("Shift a column toward the stage. The back card goes to the front.", "says otherwise"),
        ("Peek at 3 cards. Swap them.", "exactly 2"),
        ("Peek at a face-up card.", "can never be there"),
        ("Choose a column. Swap the two cards in its aisle sections.", "no such place"),
        ("Reveal a card. Swap it with any card. Turn it face down.", "either of the cards"),
        ("Its owner gains 1 point.", "secret"),
        ("When this is peeked at, flip it.", "only while it is face up"),
    ],
)
def test_what_has_no_one_meaning_here_is_refused_with_the_reason(text, reason):
    (fault,) = read_text(f'name,logo,text\nZed,Aztec,"{text}"', SHEET).faults
    assert reason in fault.message


def test_a_released_another_card_keeps_its_meaning_and_gets_a_note():
    text = "Peek at a card. Swap it with another card."
    assert "b2" not in offered(flipped(text, "a1"))
    assert "any other card" in read_text(f"name,logo,text\nZed,Aztec,{text}", SHEET).notes[0]


def test_the_sample_texts_play_to_an_end_with_a_prompt_an_offer_and_no_secret_in_any_view():
    texts = [row.get("reads as") for path in sorted(SAMPLES.glob("*/mosh-pit.tsv")) for row in rows_in(path)]
    dice = Random(0)
    texts = [text for text in texts if text]
    for start in range(0, len(texts) - 8, 9):
        game = game_with(texts[start : start + 9], max_turns=60)
        state = game.start(start)
        while not state.over:
            seat = state.to_act[0]
            world = state.determinize(seat, 1)
            assert (world.view(seat), world.legal(seat)) == (state.view(seat), state.legal(seat))
            assert all(game.narrator.offer(state, seat, move).label for move in state.legal(seat))
            state.apply(seat, dice.choice(state.legal(seat)))
        assert pickle.loads(pickle.dumps(state)).view(None) == state.view(None)
