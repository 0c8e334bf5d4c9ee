"""Each game's `web/view.d.ts` is held to the views that the game really gives, by tsc itself."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from cardwright import load
from cardwright.catalogue.games import built_in, open_box
from cardwright.engine.views import build_view
from cardwright.engine.zones import ALL_SEEING, SPECTATOR
from tests.web.helpers import needs

ROOT = Path(__file__).parents[2]
TSC = ROOT / "node_modules" / ".bin" / "tsc"
SEEDS, MOST_MOVES = 6, 300

# A view may hold nothing that isn't declared, and whatever is declared must turn up in some view.
CHECK = """
import type {{ View }} from "{root}/src/cardwright/web/static/table/types.js";
import type {{ Game }} from "{root}/src/cardwright/games/{folder}/web/view.js";

type Unsent<Declared, Sent> = Declared extends unknown ? (Sent & Declared extends never ? Declared : never) : never;
function none<_Keys extends never>() {{}}

none<Unsent<keyof Game["facts"], {facts}>>();
none<Unsent<keyof Game["card"], {fields}>>();
export const views: View<Game>[] = {views};
"""


def games_of(name):
    """The game as it usually is, and with each other word that an option takes."""
    yield load(name)
    for option in open_box(name).options:
        yield from (load(name, options={option.name: word}) for word in option.words if word != option.default)


def views_of(name):
    for game in games_of(name):
        for seed in range(SEEDS):
            state, dice = game.start(seed), random.Random(seed)
            for _ in range(MOST_MOVES):
                if state.over:
                    break
                seat = state.to_act[0]
                yield build_view(state, seat)
                state.apply(seat, dice.choice(state.open_to(seat)))
            yield from (build_view(state, viewer) for viewer in (SPECTATOR, ALL_SEEING))


def shapes_in(value, path=""):
    """Each place in a value with what is there: a word, an object's keys, or else a type."""
    if isinstance(value, dict):
        yield path, tuple(value)
        for key, each in value.items():
            yield from shapes_in(each, f"{path}/{key}")
    elif isinstance(value, list):
        for each in value:
            yield from shapes_in(each, path)
    else:
        yield path, value if isinstance(value, str) and value.isalpha() and value.islower() else type(value)


def varied(views):
    """Only the views that show something which no earlier one did."""
    seen = set()
    for view in views:
        if fresh := set(shapes_in(view)) - seen:
            seen |= fresh
            yield view


def faults_in(name, views, folder):
    needs(TSC.is_file(), "TypeScript is not installed. Run npm install.")
    cards = [card for view in views for zone in view["zones"].values() for card in zone["cards"]]
    facts, fields = (
        " | ".join(map(json.dumps, set().union(*objects))) or "never"
        for objects in ([view["facts"] for view in views], cards)
    )
    listed = json.dumps(views, indent=0)
    source = CHECK.format(root=ROOT.as_posix(), folder=name.replace("-", "_"), facts=facts, fields=fields, views=listed)
    (folder / "views.ts").write_text(source, encoding="utf-8")
    (folder / "tsconfig.json").write_text(json.dumps({"extends": str(ROOT / "tsconfig.json"), "include": ["views.ts"]}))
    run = subprocess.run([TSC, "-p", folder], capture_output=True, text=True, check=False)
    assert run.stdout or not run.returncode, run.stderr
    return sorted({line.partition("error ")[2] or line for line in run.stdout.splitlines()})


@pytest.mark.parametrize("name", built_in())
def test_a_game_sends_just_what_its_layout_is_told_to_expect(name, tmp_path):
    assert faults_in(name, list(varied(views_of(name))), tmp_path) == []


def test_a_renamed_fact_is_caught_under_both_its_names(tmp_path):
    view = next(views_of("hearts"))
    view["facts"]["broken"] = view["facts"].pop("hearts_broken")
    faults = "\n".join(faults_in("hearts", [view], tmp_path))
    assert "broken\"' does not exist" in faults
    assert '"hearts_broken"' in faults
