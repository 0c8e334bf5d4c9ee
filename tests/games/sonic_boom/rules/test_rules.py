"""What a scenario can't show: the deal, dice, and who knows what. tests/scenarios has the rest of the rules."""

from collections import Counter
from random import Random

import pytest

from cardwright import CardwrightError
from cardwright.bots.driver import play_out
from cardwright.catalogue.bots import make_bot
from cardwright.engine.events import REVEAL
from cardwright.games.sonic_boom.rules.bonuses import apply_modifiers
from cardwright.games.sonic_boom.rules.constants import DECK, HAND, SORCERIES
from cardwright.testing.walks import snapshot, walk
from tests.games.sonic_boom.duel import names, play, position, starter_game

GAME = starter_game()
ARMED = {"field": [{"card": "Minotaur", "stance": "attack"}]}


def test_sb2_each_player_draws_three_and_then_the_starter_draws_again():
    starters = Counter()
    for seed in range(40):
        events = []
        state = GAME.start(seed, events=events)
        starters[state.turn] += 1
        drawers = [event.seat for event in events if event.kind in ("draw", "chaos")]
        assert drawers[:6] == [state.turn] * 3 + [1 - state.turn] * 3
        if not any(event.kind == "chaos" for event in events):
            assert drawers[6:] == [state.turn]
            assert state.scores == (100, 100)
    assert min(starters[0], starters[1]) > 10


def test_sb4_chaos_in_opening_hands_runs_before_the_first_turn_and_the_starters_first():
    rows = "".join(f"Omen {n},chaos,,,,Gain {n} health.\n" for n in range(1, 6))
    game = position(rows).game
    deck = [f"Omen {n}" for n in range(1, 6)] + [face.name for face in game.faces[:25]]
    both = 0
    for seed in range(40):
        events = []
        state = game.start(seed, [deck, deck], events)
        draws = [at for at, event in enumerate(events) if event.kind in ("draw", "chaos")]
        opening = events[: draws[6]]
        drawn = [(event.seat, event.cards[0].name) for event in opening if event.kind == "chaos"]
        assert [(event.seat, event.cards[0].name) for event in opening if event.kind == "heal"] == drawn
        assert not any("Omen" in name for seat in range(2) for name in names(state, state.zones[HAND + seat]))
        both += len({seat for seat, _ in drawn}) == 2
    assert both


def test_sb6_a_waiting_sorcery_is_secret_until_it_fires():
    state = position(p0={"hand": ["Force Field"]})
    state.events = []
    play(state, "play Force Field")
    assert [event.text(1) for event in state.events if event.template] == ["p0 laid a card face down."]
    assert state.view(1)["zones"]["p0.sorceries"]["cards"] == [{"id": state.top(SORCERIES)}]


def test_a_die_roll_gives_each_outcome_about_half_the_time():
    rows = 'Bet,sorcery,,,,"Roll a die. On 4 or more, deal 10 damage to your opponent. Otherwise, lose 5 health."'
    start = position(rows, p0={"hand": ["Bet"]})
    outcomes = Counter(play(start.determinize(0, seed), "play Bet").scores for seed in range(200))
    assert set(outcomes) == {(100, 90), (95, 100)}
    assert min(outcomes.values()) > 75


def test_a_revealed_hand_is_seen_by_everyone():
    state = play(position(p0={"hand": ["Probe Drone"]}, p1={"hand": ["Minotaur"]}), "play Probe Drone")
    assert state.view(None)["zones"]["p1.hand"]["cards"][0]["name"] == "Minotaur"


def test_sb1_an_imagined_opponent_has_a_legal_deck_of_its_own_with_every_card_in_a_possible_place():
    for seed in range(3):
        for step, state in enumerate(walk(GAME.start(seed, ["Wild Pack", "Last Outpost"]), Random(seed))):
            if step % 10 == 0:
                world = state.determinize(0, step)
                theirs = names(world, [card for card, owner in enumerate(world.owner) if owner == 1])
                assert GAME.pool.faults(theirs) == []
                assert all(world.printed(card).word("type") != "chaos" for card in world.zones[HAND + 1])
                assert all(world.print_of(card).waits for card in world.zones[SORCERIES + 1])
                assert step or sorted(theirs) != sorted(GAME.ready_decks["Last Outpost"])


def test_a_sorcery_that_let_an_attack_by_is_no_longer_imagined_as_one_that_would_have_fired():
    def imagined(state):
        return {state.determinize(0, seed).name_of(state.top(SORCERIES + 1)) for seed in range(80)}

    state = position(p0=ARMED, p1={"sorceries": ["Spell Snare"]})
    before, state.events = imagined(state), []
    play(state, "attack Minotaur > player")
    assert before - imagined(state) == {"Force Field", "Spike Pit", "Mirror Shield", "Dragon Trap"}
    assert any(event.kind == REVEAL for event in state.events), "the attack could be taken back"


def test_a_tiny_position_can_be_imagined_and_played_on():
    state = position(p0={"deck": ["Backfire"]}, p1={"hand": ["Minotaur"] * 2, "sorceries": ["Force Field"] * 12})
    world = state.determinize(0, 1)
    assert names(world, world.zones[DECK]) == ["Backfire"]
    play_out(world, [make_bot("normal", world.game, seat) for seat in range(2)])
    assert world.winners == (0,)


def test_cards_that_set_each_other_off_for_ever_end_the_game_unfinished():
    rows = 'Zombie,creature,monster,1,1,"When a creature is destroyed, put it into play. Destroy it."'
    state = play(position(rows, p0=ARMED, p1={"field": ["Zombie"]}), "attack Minotaur > Zombie")
    assert state.unfinished


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"p0": {"field": ["Minotaur"] * 4}}, "3 at most"),
        ({"p0": {"field": ["Dark Moon"]}}, "only creatures"),
        ({"p0": {"sorceries": ["Lightning Bolt"]}}, "only sorceries that wait"),
        ({"p0": {"health": 0}}, "at least 1"),
        ({"p0": {"hand": [{"card": "Minotaur", "attack": 14}]}}, "above its printed"),
        ({"planet": ["Minotaur"]}, "one planet, or none"),
    ],
)
def test_an_impossible_position_is_refused(given, reason):
    with pytest.raises(CardwrightError, match=reason):
        position(**given)


def test_sb10_remembered_bonuses_are_always_what_working_them_out_afresh_gives():
    for seed in range(15):
        for state in walk(GAME.start(seed), Random(seed)):
            afresh = state.clone()
            afresh.is_stale = True
            apply_modifiers(afresh)
            assert snapshot(afresh.creatures) == snapshot(state.creatures)
            assert all(each.printed.script.signals & ~state.awaited == 0 for each in state.creatures)


def test_moves_that_cards_names_would_write_alike_each_get_their_own_text():
    rows = "Knight,creature,human,5,5,\nKnight as shield,creature,human,6,6,"
    state = position(rows, p0={"hand": ["Knight", "Knight as shield"]})
    texts = [state.say(0, move) for move in state.legal(0)]
    assert "play Knight as shield (2)" in texts
    assert [state.parse(0, text) for text in texts] == state.legal(0)


def test_the_log_does_not_say_that_a_player_moved_a_card_that_was_moved_for_them():
    state = position(p0={"hand": ["Time Warp"]}, p1={"field": ["Minotaur"]})
    state.events = []
    play(state, "play Time Warp", "choose Minotaur")
    assert "Minotaur went on top of the deck." in [event.text(0) for event in state.events]
