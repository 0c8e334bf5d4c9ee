"""Run or test a clone, on any system, with nothing installed but Python.

    python tools/checkout.py run [FLAGS OF cardwright serve]
    python tools/checkout.py test [ARGUMENTS OF pytest]
    python tools/checkout.py install [EXTRA]

.venv holds the clone interpreted, so that no stale extension hides an edit. The compiled build lies beside it.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import compiled

ROOT = compiled.ROOT
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PIP: "list[str | Path]" = [PYTHON, "-m", "pip"]
UV: "list[str | Path]" = [PYTHON, "-m", "uv", "pip"]
LOG = Path("build/compile.log")
INTERPRETED = "CARDWRIGHT_INTERPRETED"
UNCOMPILED = {**os.environ, INTERPRETED: "1"}


def pip_install(stamp: str, pip: "list[str | Path]", *wanted: str) -> None:
    """The stamp is left last, so a step that is interrupted is done again."""
    listed = compiled.digest([ROOT / "pyproject.toml", ROOT / "constraints.txt"], ROOT)
    if not compiled.is_stamped(VENV / stamp, listed):
        print("Installing what Cardwright needs into .venv.", flush=True)
        pinned = ["-c", "constraints.txt", *wanted]
        if not (has_uv(pip) and succeeds(*UV, "install", "--quiet", "--python", PYTHON, *pinned)):
            subprocess.run([*pip, *compiled.INSTALL, "--no-compile", *pinned], cwd=ROOT, env=UNCOMPILED, check=True)
        (VENV / stamp).write_text(listed)


def succeeds(*command: "str | Path") -> bool:
    return subprocess.run(command, cwd=ROOT, env=UNCOMPILED, capture_output=True).returncode == 0


def has_uv(pip: "list[str | Path]") -> bool:
    """It takes a quarter of pip's time. It doesn't read pip's settings, so it isn't used if they name an index."""
    if succeeds(*UV, "--help"):
        return True
    settings = subprocess.run([*pip, "config", "list"], capture_output=True, text=True).stdout
    if ".index-url=" in settings or ".no-index=" in settings:
        return False
    return succeeds(*pip, *compiled.INSTALL, "--no-compile", "-c", "constraints.txt", "uv")


def install_dependencies() -> None:
    """The least that will serve. It borrows this Python's pip if it can, since setting up another takes seconds."""
    import tomllib

    pip = PIP
    if not (VENV / ".dependencies").exists():
        borrowing = Path(sys.prefix) != VENV and has_pip()
        subprocess.run([sys.executable, "-m", "venv", *["--without-pip"] * borrowing, VENV], check=True)
        if borrowing:
            pip = [sys.executable, "-m", "pip", "--python", PYTHON]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pip_install(".dependencies", pip, "pip", *project["dependencies"])


def has_pip() -> bool:
    """One that can install into another Python."""
    with suppress(metadata.PackageNotFoundError):
        return int(metadata.version("pip").partition(".")[0]) >= 23
    return False


def install(extra: str = "") -> None:
    install_dependencies()
    pip_install(f".{extra or 'runtime'}", PIP, "-e", f".[{extra}]" if extra else ".")


def finish_setting_up() -> int:
    if hasattr(os, "nice"):
        os.nice(15)
    install()
    return subprocess.call([PYTHON, compiled.__file__])


def run(*flags: str) -> int:
    install_dependencies()
    if os.environ.get(INTERPRETED):
        return serve(ROOT / "src", flags)
    if compiled.is_current():
        return serve(compiled.FINISHED, flags)
    print(
        "Starting now, with the rules interpreted: every game plays the same, but hard bots think less far ahead.\n"
        "They are being compiled meanwhile, which takes a few minutes. The next start will use that build.",
        flush=True,
    )
    build = start_build()
    try:
        return serve(ROOT / "src", flags)
    finally:
        stop(build)


def start_build() -> "subprocess.Popen[bytes]":
    (ROOT / LOG).parent.mkdir(exist_ok=True)
    with (ROOT / LOG).open("ab") as log:
        command = [PYTHON, __file__, "finish"]
        build = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True)
    threading.Thread(target=announce, args=(build,), daemon=True).start()
    return build


def announce(build: "subprocess.Popen[bytes]") -> None:
    if (status := build.wait()) == 0 and compiled.has_extensions():
        print("The rules are compiled. Restart whenever you like, to use them: games carry on.", flush=True)
    elif status >= 0:
        print(f"The rules stay interpreted. Compiling needs a C compiler: see {LOG}.", flush=True)


def stop(build: "subprocess.Popen[bytes]") -> None:
    """Along with the compilers that it started."""
    if build.poll() is None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(build.pid)], capture_output=True)
        else:
            with suppress(ProcessLookupError):
                os.killpg(build.pid, signal.SIGTERM)
        print("Compiling was stopped, and will begin again at the next start.", flush=True)


def serve(code: Path, flags: "tuple[str, ...]") -> int:
    """Ctrl-C reaches the server by itself, and other signals are passed on."""
    command = [PYTHON, "-m", "cardwright", "serve", *flags]
    server = subprocess.Popen(command, env={**os.environ, "PYTHONPATH": str(code)})
    signal.signal(signal.SIGINT, lambda *_: None)
    for name in {"SIGTERM", "SIGHUP"} & set(dir(signal)):
        if signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda *_: server.terminate())
    return server.wait()


def test(*arguments: str) -> int:
    install("dev")
    return subprocess.call([PYTHON, "-m", "pytest", "-q", *(arguments or ("-n", "auto"))], cwd=ROOT)


def main(command: str = "", *arguments: str) -> "int | str | None":
    if sys.version_info < (3, 11):  # noqa: UP036
        return "Cardwright needs Python 3.11 or later. Run this with one, or try make PYTHON=python3.11"
    commands = {"run": run, "test": test, "install": install, "finish": finish_setting_up}
    try:
        return commands[command](*arguments) if command in commands else __doc__
    except subprocess.CalledProcessError:
        return "Installing failed, for the reason above. Run this again once that is mended."
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
