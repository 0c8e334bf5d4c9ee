import pytest

import cardwright
from cardwright import Window
from cardwright.catalogue.experiment import ENDS_THE_TURN, NO_FACE, Experiment
from cardwright.catalogue.games import open_box, starter_set
from cardwright.engine.rng import seeded
from cardwright.lab.examples import replay
from cardwright.lab.findings import Level, findings
from cardwright.lab.line_search import LineSearch
from cardwright.lab.lines import Habit, Line, When
from cardwright.lab.loops import find_loops, is_the_cards_doing, prove, searched
from cardwright.lab.plan import experiment
from cardwright.lab.report import report_html
from cardwright.lab.runner import Runner
from cardwright.lab.study import study
from cardwright.records.scenario import with_rows
from tests.lab.test_focus import among_blanks

RETREAT_OTHERS = Habit("retreat {}", False, When.LAST)


def among_ants(card, ants="1,1,"):
    rows = [f"Ant {n},creature,animal,{ants}" for n in range(24)]
    return experiment(among_blanks(f"It,{card}", *rows, blanks=0, health=60, max_turns=14), focus=["It"])


def test_a_loop_is_found_followed_and_shown():
    plan = among_ants('creature,monster,1,1,"When you play this, deal 12 damage to your opponent."')
    figures = study(Runner(), plan, 200)
    (finding,) = [it for it in findings(figures) if it.title.startswith("It has a loop")]
    assert finding.level is Level.WARNING
    assert "retreat it" in finding.text
    shown = [line.text for line in replay(figures.plan, finding.example, 0).lines if line.marked]
    assert shown.count("It retreated.") >= 2
    assert finding.text[:40] in report_html(figures, 200)


def test_a_loop_that_is_made_with_other_cards_is_found():
    plan = among_ants('creature,monster,9,9,"When another friendly creature retreats, deal 9 damage to your opponent."')
    (loop,) = find_loops(Runner(), plan, 100)
    assert "while you have it, retreat another card" in str(loop.line)


def test_better_play_that_owes_nothing_to_the_card_is_not_its_loop():
    ants = '1,1,"When this retreats, deal 9 damage to your opponent."'
    plan = among_ants('creature,monster,9,9,"When this attacks, gain 1 health."', ants)
    (loop,) = prove(Runner(), plan, [Line(0, (RETREAT_OTHERS,))], 90)
    assert loop.gain.low > 0
    assert not is_the_cards_doing(Runner(), plan, loop, 90)


def test_a_fighters_loop_is_found_among_the_moves_that_name_no_card():
    box = open_box("monster-fighters")
    text = "When you lose a battle, gain a quest and draw 3 cards."
    rows = f'name,type,pile,cost,worth,text\nIt,specialist,basic,5,2,"{text}"'
    plan = experiment(box.build(with_rows(box, starter_set(box.name), rows)), focus=["It"])
    assert "while you have it, battle whenever you can" in str(LineSearch(plan, plan.focus[0], 24, 0).best())


def test_only_cards_with_text_are_searched_and_only_for_the_normal_bot():
    game, names = cardwright.load("sonic-boom"), ["Minotaur", "Fire Imp"]
    assert searched(experiment(game, focus=names), 1000) == game.faces_named(["Fire Imp"])
    assert searched(experiment(game, ["easy"], focus=names), 1000) == []


def test_any_games_notation_gives_the_kinds_of_its_moves():
    trial = Experiment(game := cardwright.load("sonic-boom"))
    (imp,) = game.faces_named(["Fire Imp"])
    assert trial.gist_in("attack Fire Imp#2 > Minotaur") == ("attack {} > any card", imp)
    assert trial.gist_in("choose {red}") == ("choose (red)", NO_FACE)
    assert trial.gist_in("end") == ENDS_THE_TURN


@pytest.mark.parametrize("name", ["sonic-boom", "monster-fighters"])
def test_a_games_quick_way_names_the_card_that_the_notation_does(name):
    game, dice = cardwright.load(name, options={"max_turns": 30}), seeded(1)
    state, quick, plain = game.start(3), open_box(name).experiment(game), Experiment(game)
    while not state.over:
        window = Window(state, state.to_act[0])
        assert [it[1] for it in quick.gists(window).values()] == [it[1] for it in plain.gists(window).values()]
        state.apply(window.seat, dice.choice(window.moves))
