import csv
from math import sqrt, tanh
from random import Random

import pytest

from cardwright.catalogue.games import open_box
from cardwright.engine.errors import CardwrightError
from cardwright.lab.knobs import Knob, cells_for, knobs_of, reprinted
from cardwright.lab.mending import aim_for, mend
from cardwright.lab.plan import experiment
from cardwright.lab.stats import Estimate
from cardwright.lab.tune import Tuner, tune
from cardwright.sheets.sheet import read_text
from tests.cli.running import cardwright
from tests.lab.test_focus import HEADER, among_blanks

SHEET = open_box("sonic-boom").sheet
ZAPPING = among_blanks("Zap,sorcery,,,,Deal 45 damage to your opponent.")
DAMAGE, ATTACK = Knob("text", 0, 45, 1, 135), Knob("attack", None, 10, 1, 20)


def card(row, header=HEADER):
    return read_text(f"{header}\n{row}", SHEET).playable()[0]


def mended(effect_of, allowed=lambda settings: True):
    """The damage and attack that the search settles on, when it is told their exact effect."""

    def values(settings):
        return settings.get(DAMAGE, 45), settings.get(ATTACK, 10)

    search = mend([DAMAGE, ATTACK], {}, effect_of(45, 10), aim_for(0), allowed)
    try:
        settings = next(search)
        while True:
            settings = search.send(effect_of(*values(settings)))
    except StopIteration as end:
        return values(end.value)


def test_the_number_that_needs_the_least_change_is_changed_no_further_than_it_needs():
    assert mended(lambda damage, attack: 0.002 * (damage - 45) + 0.03 * (attack - 8)) == (45, 8)
    damage, attack = mended(lambda damage, attack: 0.15 * tanh((damage - 20) / 20))
    assert (20 <= damage <= 22, attack) == (True, 10)


def test_a_number_whose_effect_levels_off_at_once_is_still_brought_to_even():
    assert mended(lambda damage, attack: 0.3 * tanh((damage - 3) / 12)) == (3, 10)


def test_a_weak_card_is_raised_and_a_drawback_moves_the_other_way():
    assert mended(lambda damage, attack: 0.02 * (attack - 14))[1] in (13, 14)
    assert 68 <= mended(lambda damage, attack: 0.002 * (75 - damage))[0] <= 80


def test_two_numbers_change_when_one_is_not_enough_and_none_when_none_helps():
    damage, attack = mended(lambda damage, attack: 0.001 * damage + 0.01 * (attack - 1) - 0.001)
    assert (damage < 15, attack) == (True, 1)
    assert mended(lambda damage, attack: 0.2) == (45, 10)


class Simulated(Tuner):
    """In place of games, each round gives Zap's true effect and the luck of that many."""

    def __init__(self, effect_of, games, seed):
        super().__init__(ZAPPING, ["Zap"], games, ["random"], seed)
        self.effect_of = effect_of

    def effects(self, runner, plan, games):
        damage, error = next(iter(self.settings[0].values()), 45), 0.7 / sqrt(games)
        value = self.effect_of(damage) + Random(f"{plan.seed} {damage} {games}").gauss(0, error)
        return {0: Estimate(value, value - 1.96 * error, value + 1.96 * error)}

    def plan(self):
        return experiment(self.game, self.bots, seed=self.seed, focus=self.focus)


def simulated(effect_of, games):
    return [Simulated(effect_of, games, seed).run(None)[0] for seed in range(40)]


@pytest.mark.parametrize("games", [100, 1000])
def test_a_short_run_leaves_a_fair_card_alone_and_does_not_call_it_even_or_beyond_mending(games):
    tuned = simulated(lambda damage: 0.002 * (damage - 40), games)
    assert sum(bool(it.proposals) for it in tuned) <= 2
    assert sum("More games would tell" in it.verdict for it in tuned) >= 30


def test_a_card_that_is_five_points_out_is_mended_in_spite_of_luck():
    tuned = simulated(lambda damage: 0.002 * (damage - 20), 10_000)
    damages = [int(it.proposals[0].new.split()[1]) for it in tuned]
    assert all(5 <= damage <= 35 for damage in damages)


def test_edits_that_only_seemed_to_help_are_not_proposed():
    assert sum(bool(it.proposals) for it in simulated(lambda damage: 0.2, 1000)) <= 2


def test_a_card_that_the_game_would_refuse_is_never_proposed():
    assert mended(lambda damage, attack: 0.02 * attack, lambda settings: settings.get(ATTACK, 10) > 5) == (45, 6)
    ox = card("Ox,creature,animal,10,9,")
    assert reprinted(ox, {ATTACK: 0}, SHEET) is None
    assert reprinted(ox, {ATTACK: 4}, SHEET).number("attack") == 4


def test_numbers_are_found_in_columns_digits_and_words_but_not_in_reminders():
    face = card('Owl,creature,animal,5,6,"When you play this, draw two cards and gain 12 health. (You keep 7.)"')
    knobs = knobs_of(face, [face], SHEET)
    assert [(it.column, it.printed) for it in knobs] == [("text", 2), ("text", 12), ("attack", 5), ("defense", 6)]
    assert cells_for(face, dict(zip(knobs, (1, 9, 5, 7), strict=True))) == {
        "text": "When you play this, draw 1 card and gain 9 health. (You keep 7.)",
        "defense": 7,
    }


def test_printed_text_and_what_it_plays_as_change_together():
    face = card("Zap,sorcery,Zap them for 9!,Deal 9 damage to your opponent.", "name,type,text,plays as")
    (knob,) = knobs_of(face, [face], SHEET)
    assert cells_for(face, {knob: 4}) == {"plays as": "Deal 4 damage to your opponent.", "text": "Zap them for 4!"}


def test_tune_writes_the_last_sheet_with_its_edits_and_says_what_it_could_not_mend(tmp_path):
    base, more, out = (tmp_path / f"{name}.csv" for name in ("base", "more", "out"))
    rows = [f"Dud {n},sorcery,,,," for n in range(40)] + [f"Gust {n},chaos,,,," for n in range(5)]
    base.write_text("\n".join([HEADER, *rows]))
    more.write_text(
        "name,type,text,notes\nDoom,sorcery,Deal 45 damage to your opponent.,=mine\nFate,sorcery,You win the game.,"
    )
    quick = ("--games", 250, "--bots", "random", "--workers", 1, "--option", "health=40", "--option", "max_turns=6")
    doom, fate = cardwright("tune", "sonic-boom", "--cards", base, "--cards", more, "-o", out, *quick, "--json").json[
        "cards"
    ]
    assert doom["before"]["value"] > 0.05 > abs(doom["after"]["value"])
    assert (fate["even"], fate["edits"]) == (False, [])
    assert "no number to change" in fate["verdict"]
    (edit,) = doom["edits"]
    assert int(edit["new"].split()[1]) < 40
    with out.open(encoding="utf-8-sig") as file:
        assert list(csv.reader(file)) == [
            ["name", "type", "text", "notes"],
            ["Doom", "sorcery", edit["new"], "'=mine"],
            ["Fate", "sorcery", "You win the game.", ""],
        ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("sonic-boom",), "No card is new or changed"),
        (("sonic-boom", "--focus", "Minotaur", "-o", "out.pdf"), "end its name with .csv"),
        (("hearts", "--focus", "x"), "fixed cards"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, message):
    assert message in cardwright("tune", *arguments).err


def test_tuning_can_be_stopped():
    seen = [0]
    with pytest.raises(CardwrightError, match="Stopped"):
        tune(among_blanks(), ["Dud 1"], 10**6, workers=1, progress=seen.append, cancelled=lambda: seen[-1] > 0)
