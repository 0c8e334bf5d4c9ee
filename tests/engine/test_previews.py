"""Previews against what then happens, in the real game and not in a sampled world."""

import re
from collections import Counter
from random import Random

import pytest

import cardwright
from cardwright.catalogue.games import open_box
from cardwright.engine.rehearsal import suppose
from cardwright.engine.tenses import foretold
from cardwright.games.monster_fighters.text.previews import FightersPreview
from cardwright.games.sonic_boom.text.previews import SonicBoomPreview
from tests.golden.released import released_set

DOUBT = re.compile(r"Then, unless |could (change|add to) this")
NO_CARD = -1


def positions(game, keen_on, keenness=8):
    """Random play that leans towards some moves, without end."""
    dice = Random(0)
    while True:
        state = game.start(dice.getrandbits(32))
        while not state.over and state.turns < 60:
            seat = state.to_act[0]
            moves = {move: state.say(seat, move) for move in state.legal(seat)}
            yield state, seat, moves
            weights = [keenness if re.match(keen_on, text) else 1 for text in moves.values()]
            state.apply(seat, dice.choices(list(moves), weights)[0])


def check(preview, said, tally):
    """What was called certain happens, first and in order; and with no doubt given, nothing else does."""
    real, seat, dice = preview.state.clone(), preview.seat, Random(tally.total())
    real.events = []
    real.apply(seat, preview.move)
    while not real.over and preview.is_pending(real):
        real.apply(real.to_act[0], dice.choice(real.legal(real.to_act[0])))
    first = preview.first
    happened, foreseen = (
        [event.text(seat) for event in events if event.template]
        for events in (real.events, first.events[: first.certain])
    )
    assert happened[: len(foreseen)] == foreseen
    assert all(foretold(event.template, (), True) != event.template for event in preview.told(real.events))
    if DOUBT.search(said):
        tally["doubted"] += 1
        return None
    assert happened == foreseen
    assert ("You win the game." in said, "You lose the game." in said) == (
        real.returns[seat] > 0,
        real.returns[seat] < 0,
    )
    tally["certain"] += 1
    tally["final"] += real.over
    return real


def test_three_thousand_attacks_in_sonic_boom_go_as_previewed():
    game, tally = cardwright.load("sonic-boom"), Counter()
    for state, seat, moves in positions(game, r"attack|stance .* attack|play (?!.* as shield)"):
        for move in (move for move, text in moves.items() if text.startswith("attack ")):
            offer = game.narrator.offer(state, seat, move)
            if real := check(SonicBoomPreview(state, seat, move, NO_CARD), offer.outcome, tally):
                said = offer.outcome.lower()
                assert said.count("is destroyed") == sum(event.kind == "destroy" for event in real.events)
                if not real.over:
                    lost, gained = (
                        sum(map(int, re.findall(rf"you {verb} (\d+) health", said))) for verb in ("lose", "gain")
                    )
                    assert real.scores[seat] == state.scores[seat] - lost + gained
        if tally["certain"] + tally["doubted"] >= 3000:
            break
    assert tally["certain"] > 2000 and tally["doubted"] > 100 and tally["final"] > 10


@pytest.mark.parametrize("mode", ["versus", "coop"])
def test_a_thousand_fights_in_monster_fighters_go_as_previewed(mode):
    # With today's starting cards, random fighters too seldom win.
    game, tally = open_box("monster-fighters").build(released_set("monster-fighters"), 3, {"mode": mode}), Counter()
    for state, seat, moves in positions(game, r"spend|draw|done|end", keenness=25):
        for move in (move for move, text in moves.items() if text.startswith("fight ")):
            offer = game.narrator.offer(state, seat, move)
            if state.knows(seat, offer.cards[0]) and (
                real := check(FightersPreview(state, seat, move), offer.outcome, tally)
            ):
                result = next(event for event in real.events if event.kind in ("victory", "defeat"))
                assert f"{result.amount} against {result.word}." in offer.outcome
                assert bool(offer.warning) == (result.kind == "defeat")
                tally[result.kind] += 1
        if tally["certain"] + tally["doubted"] >= 1000:
            break
    assert min(tally["victory"], tally["defeat"], tally["doubted"]) > 10


@pytest.mark.parametrize(
    ("template", "yours", "present", "possible"),
    [
        ("{seat} drew {card}.", ("seat",), "{seat} draw {card}.", "{seat} might draw {card}."),
        ("{seat} restored {card}.", (), "{seat} restores {card}.", "{seat} might restore {card}."),
        ("{card} was stopped.", ("seat",), "{card} is stopped.", "{card} might be stopped."),
        ("{card} swapped places.", (), "{card} swaps places.", "{card} might swap places."),
        ("{seat} went and reached it.", (), "{seat} goes and reaches it.", "{seat} might go and reach it."),
        ("{seat} piled it, and the boss lost.", ("seat",), "{seat} pile it, and the boss loses.", None),
        ("{seat} copied {card}.", (), "{seat} copies {card}.", "{seat} might copy {card}."),
    ],
)
def test_an_event_is_retold_as_what_happens_or_what_might(template, yours, present, possible):
    assert foretold(template, yours, True) == present
    assert possible in (None, foretold(template, yours, False))


def test_moves_can_be_supposed_only_while_they_could_be_taken_back():
    game = cardwright.load("monster-fighters")
    state, seat, _ = next(each for each in positions(game, "keep") if "battle" in each[2].values())
    before = state.view(seat)
    card = before["facts"]["quotes"]["cards"][-1]
    world, moves = suppose(state, seat, ["battle", card])
    assert moves == ["battle", f"spend {state.name_of(card)}"]
    assert len(world.view(seat)["facts"]["chosen"]) == 1
    assert suppose(state, seat, ["battle", "fight 1"]) is None
    assert suppose(state, seat, ["draw"]) is None
    assert state.view(seat) == before
