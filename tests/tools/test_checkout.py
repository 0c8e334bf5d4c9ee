"""The script behind `make run`, in a clone whose Python only pretends to install, compile and serve."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.server.guests import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")

# Runs our scripts with the real Python, which then takes this for itself.
STAND_IN = """#!/bin/sh
case "$*" in
"-m uv "*) test ! -e "$CLONE/no-uv";;
*"config list") cat "$CLONE/pip.conf";;
*--no-compile*) echo "$*" >> "$CLONE/pip.log";;
*--target*)
    for last; do target=$source; source=$last; done
    ls "$source" > "$CLONE/found"
    mkdir -p "$target"; touch "$target/half.so" "$source/half.o"
    echo $$ > "$CLONE/compiler"
    while [ ! -e "$CLONE/go" ]; do sleep 0.02; done
    test ! -e "$CLONE/fail";;
"-m cardwright serve"*) echo "serving ${PYTHONPATH#$CLONE/} with $4"; exec sleep 300;;
*) exec "$REAL" -c "import runpy, sys; sys.executable = '$0'; del sys.argv[0]; sys.path.insert(0, '$CLONE/tools')
runpy.run_path(sys.argv[0], run_name='__main__')" "$@";;
esac
"""


@pytest.fixture
def clone(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "tools", tmp_path / "tools")
    files = dict.fromkeys(
        ["setup.py", "constraints.txt", "README.md", "LICENSE", "pip.conf", "src/cardwright/rules.py"], ""
    )
    files |= {"pyproject.toml": "project.dependencies = []", ".venv/.dependencies": "", ".venv/bin/python": STAND_IN}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    (tmp_path / ".venv/bin/python").chmod(0o755)
    return tmp_path.resolve()


@contextmanager
def started(clone):
    """Gives a function that reads up to the line that has some words. Ends with Ctrl-C."""
    settings = {**os.environ, "CLONE": str(clone), "REAL": sys.executable, "CARDWRIGHT_INTERPRETED": ""}
    command = [sys.executable, clone / "tools/checkout.py", "run", "--lan"]
    # A shell starts a background job, such as CI may be, with Ctrl-C ignored.
    terminal = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, env=settings, stdout=subprocess.PIPE, text=True, **terminal) as script:
        try:
            yield lambda words: next(line.strip() for line in script.stdout if words in line)
        finally:
            os.killpg(script.pid, signal.SIGINT)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_serves_while_compiling_and_uses_only_a_build_that_is_whole_and_current(clone):
    with started(clone) as line_with:
        assert line_with("being compiled")
        assert line_with("serving") == "serving src with --lan"
        noted = clone / "compiler"
        compiler = psutil.Process(int(eventually(lambda: noted.exists() and noted.read_text())))
    eventually(lambda: has_ended(compiler))
    assert not (clone / "build/compiled").exists()

    with started(clone) as line_with:
        assert line_with("serving") == "serving src with --lan"
        (clone / "go").touch()
        assert line_with("The rules ").startswith("The rules are compiled")
    assert "half.o" not in (clone / "found").read_text()

    with started(clone) as line_with:
        assert line_with("serving") == "serving build/compiled with --lan"

    (clone / "src/cardwright/rules.py").write_text("edited = True")
    (clone / "go").unlink()
    (clone / "fail").touch()
    with started(clone) as line_with:
        assert line_with("serving") == "serving src with --lan"
        (clone / "go").touch()
        assert line_with("The rules ").startswith("The rules stay interpreted")


@pytest.mark.parametrize(("settings", "fetches_uv"), [("", True), ("global.index-url='https://mirror.example'", False)])
def test_pip_installs_where_uv_fails_or_would_pass_by_a_mirror(clone, settings, fetches_uv):
    (clone / "no-uv").touch()
    (clone / "pip.conf").write_text(settings)
    command = [sys.executable, clone / "tools/checkout.py", "install"]
    subprocess.run(command, env={**os.environ, "CLONE": str(clone)}, check=True)
    asked = [line.split()[-1] for line in (clone / "pip.log").read_text().splitlines()]
    assert asked == (["uv", "pip", "uv", "."] if fetches_uv else ["pip", "."])
