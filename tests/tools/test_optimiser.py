"""The optimiser's C is compared with Python itself, under an allocator that spoils whatever is freed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
BUILD = """
from mypyc.build import mypycify
from optimiser import c_for
from setuptools import setup

given = ["--config-file=", "trial/hazards.py"]
setup(ext_modules=mypycify(given, opt_level="1", group_name="trial.c", skip_cgen_input=c_for(given, "trial.c")))
"""
RUN = """
import sys
from trial import hazards as h

class PlugIn(h.Holder):
    def hook(self):
        self.rows = []

class Unfinished(h.Holder):
    def __init__(self):
        pass

def tried(function, *args):
    try:
        return function(*args)
    except (IndexError, AttributeError, ValueError) as error:
        return type(error).__name__

def asking(state):
    seen = [state.to_act for _ in range(200)][-1]
    state.to_act, state.large = (1, 2), 5
    return [seen, state.to_act, state.seats(), state.large]

BITS = (0, 3, 5, 6, 8, 13, 30, 31, 61, 62, 63, 80)
EDGES = [sign * 2**bits + step for bits in BITS for sign in (1, -1) for step in (-1, 0, 1)]
HAZARDS = [h.after_setting, h.after_a_call, h.after_a_hook, h.after_dropping_an_item]

def results():
    found = [h.sums(a, b) for a in [*EDGES, h.LARGE] for b in EDGES]
    for hazard in HAZARDS:
        found += [tried(hazard, it) for n in (1, 2**70) for it in (h.Holder(n), PlugIn(n), Unfinished())]
    found += [tried(h.narrowed, [n, 4], at) for n in EDGES if abs(n) < 2**63 for at in (0, -2, 2, -3)]
    found += [h.in_order(numbers) for numbers in (EDGES, [3, -6, 255, 0, 3], [256, 7], [8186, 8185, 300])]
    found += [tried(h.one_more, bytearray([0, 200, 255]), at) for at in range(-4, 4)]
    found += [h.Driven(n).legal() for n in (1, 300, 2**70)]
    found += [asking(h.Dealt(3)), asking(h.Later())]
    return [*found, h.after_its_holder_is_gone(2**70), *map(h.lists, range(40))]

print(results())
results()
before = sys.getallocatedblocks()
for _ in range(30):
    results()
print("leaks" if sys.getallocatedblocks() - before >= 30 else "is tight")
if h.__file__.endswith(".so"):
    try:
        h.Later().to_act = [0]
        print("A list was taken for a tuple.")
    except TypeError:
        pass
print(h.__file__.rpartition(".")[2], file=sys.stderr)
"""


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gcc"), reason="The optimiser is for GCC on Linux.")
def test_optimised_code_does_what_python_does_and_leaks_nothing(tmp_path):
    def run(*arguments):
        env = {**os.environ, "PYTHONPATH": str(HERE.parents[1] / "tools"), "PYTHONMALLOC": "debug"}
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        return done

    (tmp_path / "trial").mkdir()
    (tmp_path / "trial" / "__init__.py").touch()
    shutil.copy(HERE / "hazards.py", tmp_path / "trial")
    interpreted = run("-c", RUN)
    run("-c", BUILD, "build_ext", "--inplace")
    compiled = run("-c", RUN)

    assert (interpreted.stderr.strip(), compiled.stderr.strip()) == ("py", "so")
    assert compiled.stdout.split("], [") == interpreted.stdout.split("], [")
    assert compiled.stdout.endswith("is tight\n")
