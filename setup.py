"""Compile the rules with mypyc. Where that fails, the same code is installed to run interpreted."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

sys.path.insert(0, str(Path("tools").resolve()))
from guided_build import GuidedBuild

PACKAGE = Path("src/cardwright")
HOT = [
    "adapters/observation.py",
    "adapters/stepper.py",
    "engine/*.py",
    "bots/*.py",
    "effects/*.py",
    "effects/verbs/*.py",
    "games/*/cards/verbs.py",
    "games/*/*.py",
    "games/*/rules/*.py",
    "games/*/bot/*.py",
    "rulebooks/play/*.py",
    "rulebooks/play/verbs/*.py",
]
# These run once or talk to people, so compiling them would only slow the build.
COLD = {
    "__init__",
    "art",
    "box",
    "errors",
    "experiment",
    "extras",
    "lessons",
    "monsters",
    "narrator",
    "options",
    "positions",
    "previews",
    "weights",
    "regression",
    "rehearsal",
    "scenery",
    "self_play",
    "sheet",
    "tenses",
    "vocabulary",
}
# To check indentation, GCC reads the file again for each `if`, which takes minutes in one this long.
# And a newer compiler's warning is no reason to leave the rules interpreted.
C_FLAGS = ["-Wno-misleading-indentation", "-Wno-error", "-fno-plt"] if sys.platform == "linux" else []
LIBRARY = "cardwright.compiled"
# For CI, which tests what mypyc makes of the code and not its speed. It builds in half the time.
UNOPTIMISED = bool(os.environ.get("CARDWRIGHT_UNOPTIMISED"))
COMPILER = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]


def may_have_compiler() -> bool:
    """On Windows, only trying will tell."""
    return sys.platform == "win32" or shutil.which(COMPILER) is not None


def suits_optimiser() -> bool:
    """It is written for GCC on 64-bit Linux, and counts on Python's lock."""
    if sys.platform != "linux" or sys.maxsize < 2**32 or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return False
    return (
        may_have_compiler() and b"Free Software" in subprocess.run([COMPILER, "--version"], capture_output=True).stdout
    )


def extensions() -> list[Extension]:
    if os.environ.get("CARDWRIGHT_INTERPRETED") or not may_have_compiler():
        return []
    from mypyc.build import mypycify
    from optimiser import c_for

    modules = sorted(str(path) for pattern in HOT for path in PACKAGE.glob(pattern) if path.stem not in COLD)
    # An isolated build has none of our dependencies, and the compiled modules need none.
    arguments = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent", *modules]
    ours = c_for(arguments, LIBRARY) if suits_optimiser() else None
    # With the optimiser, it is less code that is quicker.
    level = "0" if UNOPTIMISED else "2" if ours else "3"
    built = mypycify(arguments, opt_level=level, debug_level="0", group_name=LIBRARY, skip_cgen_input=ours)
    for extension in built:
        extension.optional = True
        extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
    return built


class AllOrNothing(GuidedBuild if suits_optimiser() and not UNOPTIMISED else build_ext):
    """Each module's extension only opens one shared library, so part of a build is worse than none."""

    def run(self) -> None:
        super().run()
        outputs = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        # An earlier build may have left one for a module that is no longer compiled, and it would hide the source.
        for path in Path(self.build_lib).rglob("*"):
            if path.suffix in (".so", ".pyd") and not self.inplace and path not in outputs:
                path.unlink()
        if not all(path.exists() for path in outputs):
            for path in outputs:
                path.unlink(missing_ok=True)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
