"""Each guided game runs from its deal to the learner's win."""

import pytest

from cardwright import game_names, load
from cardwright.catalogue.games import open_box
from cardwright.catalogue.lessons import LEARNER, Lesson, Step, lesson_of
from cardwright.engine.errors import CardwrightError

TAUGHT = [name for name in game_names() if open_box(name).lesson]


def taught(name, pick):
    """The last state, and by each step's title the state that it began in."""
    lesson, made, began = lesson_of(name), [], {}
    state = load(name, lesson.players, lesson.options).start(lesson.seed, lesson.decks)
    while cue := lesson.cue(made):
        began.setdefault(cue.step.title, state.clone())
        seat = state.to_act[0]
        move = state.parse(seat, cue.moves[pick])
        made.append(state.say(seat, move))
        state.apply(seat, move)
    return state, began


@pytest.mark.parametrize("pick", [0, -1])
@pytest.mark.parametrize("name", TAUGHT)
def test_the_learner_begins_every_step_and_wins_in_whichever_order_is_allowed(name, pick):
    state, began = taught(name, pick)
    assert list(began) == [step.title for step in lesson_of(name).steps]
    assert {each.to_act for each in began.values()} == {(LEARNER,)}
    assert state.winners == (LEARNER,)


def test_sonic_booms_lesson_quotes_the_numbers_that_come_up():
    _, began = taught("sonic-boom", 0)

    def strengths(title):
        return {card["name"]: card["strength"] for card in began[title].view(0)["zones"]["p0.field"]["cards"]}

    assert strengths("The way is clear")["Minotaur"] == 4
    assert strengths("Use what is left")["Bog Troll"] == 5
    assert [began[title].scores for title in ("The way is clear", "Chaos, and a planet")] == [(25, 21), (20, 17)]


def test_a_cue_offers_what_is_left_of_a_group_and_ends_when_the_lesson_is_left():
    lesson = Lesson(0, "", [Step("One", "", "", ["a", ["b", "b", "c"]]), Step("Two", "", "", ["d"])])
    assert [lesson.cue(made).moves for made in ("", "a", "ab", "abb", "acbb")] == [
        ["a"],
        ["b", "c"],
        ["b", "c"],
        ["c"],
        ["d"],
    ]
    assert [lesson.cue(made) for made in ("b", "acc", "abbcd")] == [None] * 3


def test_a_game_with_no_lesson_says_so():
    assert TAUGHT == ["monster-fighters", "sonic-boom"]
    with pytest.raises(CardwrightError, match="no guided game"):
        lesson_of("hearts")
