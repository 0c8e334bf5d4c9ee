"""What texts do in play. Zork has the text; the other cards have none unless their row says."""

# ruff: noqa: E501

import pytest

from cardwright import Window, make_bot
from cardwright.games.sonic_boom.rules.constants import DIE_SCORE
from tests.games.sonic_boom.duel import BOX, play, position

ROWS = """Zork,{},"{}"
Imp,creature,monster,2,2,
Ogre,creature,monster,12,4,
Scout,creature,human,5,3,
Fox,creature,animal,4,4,
Bard,creature,human,3,3,"At the start of your turn, gain 1 health. Your other creatures have +1 attack."
Zap,sorcery,,,,Destroy a creature.
Quake,sorcery,,,,Destroy all creatures.
Jab,sorcery,,,,Deal 3 damage to a creature.
"""
CELLS = {"creature": "creature,monster,9,9", "sorcery": "sorcery,,,", "planet": "planet,,,"}
DECK = ["Imp"] * 8
ATTACKER, ATTACKING_FOX = {"card": "Zork", "stance": "attack"}, {"card": "Fox", "stance": "attack"}
SHIELD = {"card": "Scout", "stance": "shield"}
OGRE_STRIKES = ["end", "stance Ogre attack", "attack Ogre > Zork"]
SHIELDED = "Divine Shield (The first time this would take damage, ignore it.)"


def table(kind, text, seed=0, **given):
    """A creature starts on the field, and anything else in hand, unless the position says."""
    usual = {"p0_field" if kind == "creature" else "p0_hand": ["Zork"], "p0_deck": DECK, "p1_deck": DECK}
    seats = {"p0": {}, "p1": {}}
    for key, cards in (usual | given).items():
        seats[key[:2]][key[3:]] = cards
    return position(ROWS.format(CELLS[kind], text.replace('"', '""')), seed, **seats)


def seen(state):
    """Health, and the cards of each zone. A creature is its name with its attack."""
    found = {key.replace(".", "_"): it for key, it in BOX.positions.describe(state).items()}
    for key, cards in found.items():
        if isinstance(cards, list):
            found[key] = [f"{it['card']} {it['attack']}" if "field" in key else it["card"] for it in cards]
    return found | {"moves": {state.say(state.to_act[0], move) for move in state.legal(state.to_act[0])}}


def case(kind, text, moves, expected, **given):
    return pytest.param(kind, text, given, moves, expected, id=f"{text[:60]} {moves[-1:]}")


@pytest.mark.parametrize(
    ("kind", "text", "given", "moves", "expected"),
    [
        # Damage that is prevented, or passed on.
        case("creature", SHIELDED, OGRE_STRIKES, {"p0_field": ["Zork 9"], "p0_health": 97}, p1_field=["Ogre"]),
        case("creature", SHIELDED, ["play Jab", "choose Zork"] * 2, {"p0_field": ["Zork 6"]}, p0_hand=["Jab", "Jab"]),
        case("creature", "Takes 2 less damage.", ["attack Zork > Scout"], {"p0_field": ["Zork 6"]}, p0_field=[ATTACKER], p1_field=["Scout"]),
        case("planet", "All damage players take is halved.", ["play Zork", "attack Fox > player"], {"p1_health": 98}, p0_field=[ATTACKING_FOX]),
        case("creature", "Lifesteal (Damage this deals also heals you.)", ["attack Zork > player"], {"p0_health": 109}, p0_field=[ATTACKER]),
        case("creature", "Poisonous (Destroy any creature damaged by this.)", OGRE_STRIKES, {"p1_field": []}, p1_field=["Ogre"]),
        case("creature", "This deals piercing damage.", ["attack Zork > Scout"], {"p1_health": 94, "p1_field": []}, p0_field=[ATTACKER], p1_field=[SHIELD]),
        case("sorcery", "Gain 15 health, up to a maximum of 100.", ["play Zork"], {"p0_health": 100}, p0_health=90),
        # Fights.
        case("creature", "Gets +5 attack when it fights a monster.", OGRE_STRIKES, {"p1_field": [], "p1_health": 98}, p1_field=["Ogre"]),
        case("creature", "Gets +5 attack when attacking.", OGRE_STRIKES, {"p0_field": []}, p1_field=["Ogre"]),
        case("creature", "Gets +5 attack when attacking.", ["attack Zork > player"], {"p1_health": 86, "p0_field": ["Zork 9"]}, p0_field=[ATTACKER]),
        case("creature", "Can attack twice each turn.", ["attack Zork > player"] * 2, {"p1_health": 82, "moves": {"end", "retreat Zork"}}, p0_field=[ATTACKER]),
        case("creature", "Cannot be destroyed by battle with a Monster.", OGRE_STRIKES, {"p0_field": ["Zork 9"]}, p1_field=["Ogre"]),
        case("creature", "Cannot be destroyed by battle with a Human.", OGRE_STRIKES, {"p0_field": []}, p1_field=["Ogre"]),
        case("creature", "Can't be attacked until it attacks.", [*OGRE_STRIKES[:2], "attack Ogre > player"], {"p0_health": 88}, p1_field=["Ogre"]),
        case("creature", "Must complete two passive turns before it can attack.", ["play Zork", "end", "end"], {"moves": {"end", "retreat Zork", "stance Zork shield", "play Imp", "play Imp as shield"}}, p0_field=[], p0_hand=["Zork"]),
        case("creature", "Must complete two passive turns before it can attack.", ["play Zork", *["end"] * 4, "stance Zork attack", "attack Zork > player"], {"p1_health": 91}, p0_field=[], p0_hand=["Zork"]),
        case("creature", "Each time this completes a passive turn, gain 5 health.", ["end"], {"p0_health": 105}),
        case("creature", "Each time this completes a passive turn, gain 5 health.", ["stance Zork shield", "end"], {"p0_health": 100}),
        # What can touch a card.
        case("creature", "Can't be targeted by sorceries.", ["play Zap"], {"moves": {"choose Imp"}}, p0_hand=["Zap"], p1_field=["Imp"]),
        case("creature", "Can't be targeted by enemy sorceries.", ["play Zap", "choose Zork"], {"p0_field": []}, p0_hand=["Zap"]),
        case("creature", "Can't be targeted by sorceries.", ["play Quake"], {"p0_field": []}, p0_hand=["Quake"]),
        case("creature", "Unaffected by sorceries.", ["play Quake"], {"p0_field": ["Zork 9"], "p1_field": []}, p0_hand=["Quake"], p1_field=["Imp"]),
        case("sorcery", "Silence a creature.", ["play Zork", "choose Bard", "end"], {"p1_health": 100, "p1_field": ["Bard 3", "Imp 2"]}, p1_field=["Bard", "Imp"]),
        case("sorcery", "Silence a creature this turn.", ["play Zork", "choose Bard", "end"], {"p1_health": 101, "p1_field": ["Bard 3", "Imp 3"]}, p1_field=["Bard", "Imp"]),
        case("sorcery", "Transform a creature into a 1/1 Animal.", ["play Zork", "choose Ogre"], {"p1_field": ["1/1 animal token 1"]}, p1_field=["Ogre"]),
        case("sorcery", "Equip to a Human. It gains 5 ATK.", ["play Zork", "choose Scout", "end"], {"p0_field": ["Scout 10"]}, p0_field=["Scout"]),
        case("planet", "Every creature's attack is doubled.", ["play Zork", "play Imp"], {"p0_field": ["Imp 4"], "p1_field": ["Fox 8"]}, p0_hand=["Zork", "Imp"], p1_field=["Fox"]),
        case("sorcery", "A creature loses half its attack, rounded up.", ["play Zork", "choose Scout"], {"p1_field": ["Scout 2"]}, p1_field=["Scout"]),
        case("planet", "When this leaves play, gain 4 health.", ["play Zork", "play Zork"], {"p0_health": 104}, p0_hand=["Zork", "Zork"]),
        case("sorcery", "Destroy all creatures except Animals.", ["play Zork"], {"p1_field": ["Fox 4"]}, p1_field=["Imp", "Fox"]),
        case("sorcery", "Your creature fights an enemy creature.", ["play Zork", "choose Ogre", "choose Fox"], {"p0_field": ["Ogre 8"], "p1_field": []}, p0_field=["Ogre"], p1_field=["Fox"]),
        case("sorcery", "Secret: When you would take fatal damage, prevent it.", ["play Zork", "end", "attack Fox > player"], {"p0_health": 3}, p0_health=3, p1_field=[ATTACKING_FOX]),
        case("sorcery", "Secret: When you would take fatal damage, prevent it.", ["play Zork", "end", "attack Fox > player"], {"p0_health": 96, "p0_sorceries": ["Zork"]}, p1_field=[ATTACKING_FOX]),
        # Text that is given.
        case("planet", 'All Monsters have "Deathrattle: Gain 2 health."', ["play Zork", "play Quake"], {"p0_health": 100, "p1_health": 102}, p0_hand=["Zork", "Quake"], p1_field=["Imp", "Fox"]),
        case("planet", "All Animals have Lifesteal. (Damage they deal also heals their controller.)", ["play Zork", "attack Fox > player"], {"p0_health": 104, "p1_health": 96}, p0_field=[ATTACKING_FOX]),
        case("sorcery", 'Give a creature "When this dies, gain 7 health."', ["play Zork", "choose Imp", "play Quake"], {"p0_health": 107}, p0_hand=["Zork", "Quake"], p0_field=["Imp", "Fox"]),
        case("sorcery", "Give a friendly creature +1/+1 and Wary. (It can't be attacked.)", ["play Zork", "choose Imp", "end", "stance Ogre attack", "attack Ogre > player"], {"p0_field": ["Imp 3"]}, p0_field=["Imp"], p1_field=["Ogre"]),
        # Instead.
        case("creature", "If this would be destroyed, you may pay 5 health instead.", ["play Quake", "accept"], {"p0_field": ["Zork 9"], "p0_health": 95}, p0_hand=["Quake"]),
        case("creature", "If this would be destroyed, you may pay 5 health instead.", ["play Quake", "decline"], {"p0_field": [], "p0_health": 100}, p0_hand=["Quake"]),
        case("creature", "If this would be destroyed, you may pay 5 health instead.", [*OGRE_STRIKES, "decline"], {"p0_field": []}, p1_field=["Ogre"]),
        case("creature", "If this would die, if you have a human, return it to your hand instead.", ["play Quake"], {"p0_field": [], "p0_hand": []}, p0_hand=["Quake"]),
        case("creature", "If you would draw a card, you may gain 3 health instead.", ["end", "end", "accept"], {"p0_hand": [], "p0_health": 103}),
        case("creature", "If you would draw a card, you may gain 3 health instead.", ["end", "end", "decline"], {"p0_hand": ["Imp"]}),
        case("creature", "When you would take damage, prevent that damage.", ["end", "stance Ogre attack", "attack Ogre > Zork"], {"p0_health": 100}, p1_field=["Ogre"]),
        case("sorcery", "Destroy a creature you control. If you can't, lose 5 health.", ["play Zork", "choose Imp"], {"p0_health": 100}, p0_field=["Imp"]),
        case("sorcery", "Gain 5 health. If you control a monster, this has no effect.", ["play Zork"], {"p0_health": 100}, p0_field=["Imp"]),
        # Costs, and looking back.
        case("sorcery", "As an additional cost, sacrifice a creature. Gain 5 health.", [], {"moves": {"end"}}),
        case("sorcery", "As an additional cost, sacrifice a creature. Gain 5 health.", ["play Zork", "choose Imp"], {"p0_health": 105, "p0_field": []}, p0_field=["Imp"]),
        case("sorcery", "Play only if you have 20 or less health. Gain 5 health.", [], {"moves": {"end"}}),
        case("sorcery", "Play only if you have 20 or less health. Gain 5 health.", ["play Zork"], {"p0_health": 25}, p0_health=20),
        case("sorcery", "If you played another card this turn, gain 5 health.", ["play Zork"], {"p0_health": 100}),
        case("sorcery", "If you played another card this turn, gain 5 health.", ["play Imp", "play Zork"], {"p0_health": 105}, p0_hand=["Zork", "Imp"]),
        case("sorcery", "Gain 2 health for each creature that died this turn.", ["play Quake", "play Zork"], {"p0_health": 104}, p0_hand=["Zork", "Quake"], p1_field=["Imp", "Fox"]),
        case("sorcery", "Deal 3 damage to a creature. If it dies, gain 5 health.", ["play Zork", "choose Imp"], {"p0_health": 105}, p1_field=["Imp"]),
        case("sorcery", "Deal 3 damage to a creature. If it dies, gain 5 health.", ["play Zork", "choose Fox"], {"p0_health": 100}, p1_field=["Fox"]),
        case("planet", "Players can't play more than one card per turn.", ["play Zork", "end", "play Imp"], {"moves": {"end", "retreat Imp"}}, p1_hand=["Fox"]),
        # Decks and hands.
        case("sorcery", "Reveal cards from your deck until you reveal an Animal. Put it into your hand and discard the rest.", ["play Zork", "choose Fox"], {"p0_hand": ["Fox"], "p0_deck": ["Scout"]}, p0_deck=["Imp", "Ogre", "Fox", "Scout"]),
        case("sorcery", "Draw a Human.", ["play Zork"], {"p0_hand": ["Scout"]}, p0_deck=["Imp", "Scout", "Fox"]),
        case("sorcery", "Look at your opponent's hand and pick a card. They discard it.", ["play Zork", "choose Fox"], {"p1_hand": ["Imp"]}, p1_hand=["Imp", "Fox"], p1_field=["Ogre"]),
        case("sorcery", "Both players shuffle their hand into their deck, then draw 1 card.", ["play Zork"], {"p0_hand": ["Imp"], "p1_hand": ["Imp"]}),
        case("creature", "When this returns to your hand, it regains all its lost attack.", ["retreat Zork", "end", "end", "play Zork"], {"p0_field": ["Zork 9"]}, p0_field=[{"card": "Zork", "attack": 2}]),
        # Turns.
        case("sorcery", "At the end of each of your next 2 turns, gain 1 health.", ["play Zork", *["end"] * 8], {"p0_health": 102}),
        case("sorcery", "At the start of each of your opponent's next three turns, they lose 2 health.", ["play Zork", *["end"] * 9], {"p1_health": 94}),
        case("sorcery", "A creature gets -2 attack for 2 turns.", ["play Zork", "choose Fox", *["end"] * 3], {"p1_field": ["Fox 2"]}, p1_field=["Fox"]),
        case("sorcery", "A creature gets -2 attack for 2 turns.", ["play Zork", "choose Fox", *["end"] * 4], {"p1_field": ["Fox 4"]}, p1_field=["Fox"]),
        case("sorcery", "Skip your next draw.", ["play Zork", *["end"] * 4], {"p0_hand": ["Imp"]}),
        case("sorcery", "Your turn is over.", ["play Zork"], {"p1_hand": ["Imp"]}),
        case("planet", "Once per turn, each player may pay 2 health to draw a card.", ["play Zork", "use Zork"], {"p0_health": 98, "p1_health": 100}),
    ],
)  # fmt: skip
def test_a_text_does_what_it_says(kind, text, given, moves, expected):
    found = seen(play(table(kind, text, **given), *moves))
    assert {key: found[key] for key in expected} == expected


def test_in_a_roll_off_the_lower_roll_loses_and_a_tie_spares_both():
    text, outcomes = "Both players roll a die. The player with the lower roll takes 8 damage.", set()
    for seed in range(20):
        state = play(table("sorcery", text, seed), "play Zork")
        mine, theirs = (state.number(DIE_SCORE, seat) for seat in (0, 1))
        assert (state.health(0), state.health(1)) == (100 - 8 * (mine < theirs), 100 - 8 * (theirs < mine))
        outcomes.add((mine > theirs) - (mine < theirs))
    assert outcomes == {-1, 0, 1}


@pytest.mark.parametrize(
    "text",
    [
        "Transform a creature into a 1/1 Animal.",
        "Silence a creature and deal 3 damage to it.",
        "Reveal cards from your deck until you reveal a creature. Put it into your hand and draw a card.",
        "Draw two Monsters.",
    ],
)
def test_normal_plays_a_new_mechanic_against_the_other_side(text):
    state = table("sorcery", text, p0_field=["Fox"], p1_field=["Bard", "Ogre"])
    bot = make_bot("normal", state.game, 0)
    state.apply(0, bot.choose(Window(state, 0)))
    while state.in_script():
        state.apply(0, bot.choose(Window(state, 0)))
    assert (seen(state)["p0_out"], seen(state)["p0_field"]) == (["Zork"], ["Fox 4"])
