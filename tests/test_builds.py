"""The compiled and interpreted builds play alike, and a machine with no compiler can install."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from cardwright.engine import state
from tests.web.helpers import needs

ROOT = Path(__file__).parents[1]

FINGERPRINTS = """
import json, cardwright
from cardwright.bots.driver import play_out
from cardwright.engine import state
from cardwright.catalogue.games import built_in
from cardwright.testing.suite import label, tables
from cardwright.testing.walks import fingerprint

found = {"compiled": not state.__file__.endswith(".py")}
for name, players, options in tables(built_in()):
    game = cardwright.load(name, players, {**options, "max_turns": 60})
    bots, moves = [cardwright.make_bot("normal", game, seat) for seat in range(players)], []
    play_out(game.start(5), bots, moves)
    found[label((name, players, options))] = [fingerprint(game, 2**70 + 1), fingerprint(game, -3), moves]
print(json.dumps(found))
"""


def python(*arguments, **settings):
    done = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_seed_and_moves_give_the_same_game_compiled_or_not():
    needs(not state.__file__.endswith(".py"), "This is the interpreted build. make test runs the compiled one.")
    compiled = json.loads(python("-c", FINGERPRINTS))
    interpreted = json.loads(python("-c", FINGERPRINTS, env={**os.environ, "PYTHONPATH": str(ROOT / "src")}))
    assert (compiled.pop("compiled"), interpreted.pop("compiled")) == (True, False)
    assert compiled == interpreted


def test_with_no_compiler_the_wheel_holds_every_file_and_runs_interpreted(tmp_path):
    clone, unpacked = tmp_path / "clone", tmp_path / "site"
    for folder in ("src/cardwright", "tools"):
        shutil.copytree(ROOT / folder, clone / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, clone)
    sources = {path.relative_to(clone / "src").as_posix() for path in (clone / "src").rglob("*") if path.is_file()}
    python("-m", "build", "--wheel", "--no-isolation", cwd=clone, env={**os.environ, "CC": "no-such-compiler"})
    with zipfile.ZipFile(next((clone / "dist").glob("*.whl"))) as wheel:
        assert sources <= set(wheel.namelist())
        wheel.extractall(unpacked)
    outside = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(unpacked)}}
    assert "interpreted" in python("-m", "cardwright", "--version", **outside)
    assert json.loads(python("-m", "cardwright", "play", "mosh-pit", "--people", "0", "--json", **outside))["over"]
