import pytest

from tests.games.sonic_boom.duel import play, position

ROWS = """\
Brute,creature,monster,13,6,
Fox,creature,animal,9,4,
Wall,creature,human,15,20,
"""
ARMED = {"card": "Brute", "stance": "attack"}


def offer(state, move):
    return state.game.narrator.offer(state, 0, state.parse(0, move))


def armed(name):
    return {"card": name, "stance": "attack"}


@pytest.mark.parametrize(
    ("theirs", "target", "outcome"),
    [
        (
            {"field": ["Fox"]},
            "Fox",
            "Your Brute loses 9 attack. Your opponent loses 4 health to your Brute. Their Fox is destroyed. "
            "4 strength is left.",
        ),
        (
            {"field": ["Wall"]},
            "Wall",
            "Their Wall loses 13 attack. You lose 2 health to their Wall. Your Brute is destroyed.",
        ),
        ({"field": ["Brute"]}, "Brute", "Your Brute is destroyed. Their Brute is destroyed."),
        ({"field": [{"card": "Brute", "stance": "shield"}]}, "Brute", "Their Brute is destroyed. 7 strength is left."),
        ({"health": 5}, "player", "Your opponent loses 13 health to your Brute. You win the game."),
        (
            {"field": [{"card": "Web Spider", "stance": "shield"}]},
            "Web Spider",
            {
                "Their Web Spider might be destroyed",
                "The attack by your Brute might be stopped",
                "A die roll could change this",
            },
        ),
    ],
)
def test_an_attack_shows_its_outcome_before_it_is_made(theirs, target, outcome):
    state = position(ROWS, p0={"field": [ARMED]}, p1=theirs)
    before = state.view(0)
    said = offer(state, f"attack Brute > {target}").outcome
    assert outcome == (said if isinstance(outcome, str) else set(said.removesuffix(".").split(". ")))
    assert state.view(0) == before


@pytest.mark.parametrize("sorceries", [["Spell Snare"], ["Force Field"], ["Dragon Trap", "Spike Pit", "Mirror Shield"]])
def test_face_down_sorceries_are_supposed_to_lie_still_whatever_they_are(sorceries):
    state = position(ROWS, p0={"field": [ARMED]}, p1={"sorceries": sorceries})
    said = offer(state, "attack Brute > player").outcome
    assert said == "Your opponent loses 13 health to your Brute. A face-down sorcery could change this."


def test_an_attack_that_wins_its_fight_and_loses_the_game_says_so():
    state = position(ROWS, p0={"field": [ARMED], "health": 10}, p1={"field": ["Fire Imp"]})
    attack = offer(state, "attack Brute > Fire Imp")
    assert attack.outcome.endswith("You lose 10 health to their Fire Imp. You lose the game.")
    assert attack.warning == "This loses you the game."
    assert play(state, "attack Brute > Fire Imp").winners == (1,)


def test_what_a_winner_does_is_in_the_preview():
    state = position(ROWS, p0={"field": [armed("Swamp Hydra")]}, p1={"field": ["Bone Skeleton"]})
    assert "Your Swamp Hydra gets 5 more attack." in offer(state, "attack Swamp Hydra > Bone Skeleton").outcome


def test_a_choice_of_the_opponent_is_named_as_the_doubt():
    state = position(ROWS, p0={"field": [ARMED, "Fox"]}, p1={"field": ["Venom Cobra"]})
    assert offer(state, "attack Brute > Venom Cobra").outcome.endswith(
        "Cobra is destroyed. Then, unless your opponent's choice changes it: One of your cards is destroyed."
    )


def test_a_creature_that_cannot_attack_is_never_told_that_it_can():
    barred = "A card says that Cannon Engineer can't attack."
    assert offer(position(p0={"hand": ["Cannon Engineer"]}), "play Cannon Engineer").outcome == barred
    state = position(p0={"field": ["Cannon Engineer"]})
    stance = offer(state, "stance Cannon Engineer attack")
    assert (stance.outcome, stance.warning) == (barred, "Cannon Engineer can't attack, even in attack stance.")
    assert play(state, "stance Cannon Engineer attack").view(0)["zones"]["p0.field"]["cards"][0]["cant_attack"]


def test_a_creature_that_a_card_turns_as_it_enters_is_told_so():
    state = position(p0={"hand": ["Swift Cheetah"]})
    assert offer(state, "play Swift Cheetah as shield").outcome == "Swift Cheetah can attack this turn."


@pytest.mark.parametrize(
    ("card", "mine", "theirs", "warning"),
    [
        ("Giant Slayer", {}, {"field": ["Fox"]}, "Giant Slayer would do nothing now."),
        ("Giant Slayer", {}, {"sorceries": ["Spell Snare"]}, "Giant Slayer would do nothing now."),
        ("Giant Slayer", {}, {"field": ["Wall"]}, ""),
        ("Giant Slayer", {"field": ["Storm Wizard"]}, {}, ""),
        ("Meteor Strike", {}, {}, "Meteor Strike would only hurt you now."),
        ("Ancient Scroll", {"deck": []}, {}, "Ancient Scroll would do nothing now."),
        ("Finishing Blow", {"deck": ["Fox"]}, {}, ""),
        ("Cinder Dragon", {"health": 10}, {}, "This loses you the game."),
        ("Force Field", {}, {}, ""),
    ],
)
def test_a_wasted_card_is_warned_of(card, mine, theirs, warning):
    assert offer(position(ROWS, p0={"hand": [card], **mine}, p1=theirs), f"play {card}").warning == warning


def test_only_the_answer_that_loses_the_game_is_warned_of():
    state = position(ROWS, p0={"hand": ["Meteor Strike"], "health": 12}, p1={"field": ["Fire Imp", "Fox"]})
    assert "You might lose the game." in offer(state, "play Meteor Strike").outcome
    play(state, "play Meteor Strike")
    assert [offer(state, f"choose {name}").warning for name in ("Fire Imp", "Fox")] == ["This loses you the game.", ""]
