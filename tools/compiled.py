"""Bring build/compiled up to date. Run it with the Python of .venv.

The build is made in another folder and renamed once it is whole, so build/compiled is never half made.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FINISHED = ROOT / "build" / "compiled"
UNFINISHED = ROOT / "build" / "compiling"
# A copy, so that the clone can be edited and pip can run meanwhile. It keeps its extensions until their code changes.
COPY = ROOT / "build" / "source"
INSTALL = ("install", "--quiet", "--disable-pip-version-check")
EXTENSIONS = (".so", ".pyd")


def sources(root: Path) -> "list[Path]":
    package = (path for path in (root / "src" / "cardwright").rglob("*") if path.is_file() and path.suffix != ".pyc")
    recipe = [root / name for name in ("pyproject.toml", "setup.py", "tools/guided_build.py", "tools/workload.py")]
    return [*recipe, *sorted(root.glob("tools/optimiser/*.*")), *sorted(package)]


def digest(paths: "Iterable[Path]", root: Path) -> str:
    whole = hashlib.sha256(os.environ.get("CARDWRIGHT_UNOPTIMISED", "").encode())
    for path in paths:
        whole.update(path.relative_to(root).as_posix().encode() + hashlib.sha256(path.read_bytes()).digest())
    return whole.hexdigest()


def is_stamped(stamp: Path, wanted: str) -> bool:
    return stamp.exists() and stamp.read_text() == wanted


def is_current() -> bool:
    return is_stamped(FINISHED / ".stamp", digest(sources(ROOT), ROOT))


def has_extensions() -> bool:
    return any(path.suffix in EXTENSIONS for path in FINISHED.rglob("*"))


def copy_sources() -> None:
    # An interrupted compiler can leave half a file, which setuptools would take to be up to date.
    shutil.rmtree(COPY if UNFINISHED.exists() else COPY / "src", ignore_errors=True)
    for path in COPY.glob("build/lib*/**/*"):
        if path.is_file() and path.suffix not in EXTENSIONS:
            path.unlink()
    for path in [*sources(ROOT), ROOT / "README.md", ROOT / "LICENSE"]:
        copy = COPY / path.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, copy)


def build() -> None:
    print("Compiling the rules. It takes a few minutes, the first time and after they change.", flush=True)
    copy_sources()
    stamp, new = digest(sources(COPY), COPY), UNFINISHED / "new"
    shutil.rmtree(UNFINISHED, ignore_errors=True)
    UNFINISHED.mkdir()
    subprocess.run([sys.executable, "-m", "pip", *INSTALL, "--no-deps", "--target", new, COPY], check=True)
    (new / ".stamp").write_text(stamp)
    if FINISHED.exists():
        FINISHED.rename(UNFINISHED / "old")
    new.rename(FINISHED)
    shutil.rmtree(UNFINISHED, ignore_errors=True)


def main() -> int:
    from filelock import FileLock

    with FileLock(ROOT / "build" / "compile.lock"):
        try:
            if not is_current():
                build()
        except subprocess.CalledProcessError as error:
            return error.returncode
    return 0


if __name__ == "__main__":
    sys.exit(main())
