"""Compile the rules with mypyc. Where that fails, the same code is installed to run interpreted."""

import os
import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/cardwright")
HOT = [
    "adapters/observation.py",
    "engine/*.py",
    "bots/*.py",
    "effects/*.py",
    "effects/verbs/*.py",
    "games/*/cards/verbs.py",
    "games/*/*.py",
    "games/*/rules/*.py",
    "games/*/bot/*.py",
]
# These run once or talk to people, so compiling them would only slow the build.
COLD = {
    "__init__",
    "art",
    "box",
    "errors",
    "experiment",
    "lessons",
    "monsters",
    "narrator",
    "options",
    "positions",
    "previews",
    "weights",
    "rehearsal",
    "scenery",
    "self_play",
    "sheet",
    "tenses",
    "vocabulary",
}
# Hidden symbols and a larger allowance let the compiler inline mypyc's list helpers: about a tenth faster.
INLINING = ["-fvisibility=hidden", "--param=max-inline-insns-auto=60", "--param=inline-unit-growth=80"]
C_FLAGS = {"linux": [*INLINING, "-fno-plt"], "darwin": ["-fvisibility=hidden"]}.get(sys.platform, [])


def may_have_compiler() -> bool:
    """On Windows, only trying will tell."""
    compiler = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    return sys.platform == "win32" or shutil.which(compiler.split()[0]) is not None


def extensions() -> list[Extension]:
    if os.environ.get("CARDWRIGHT_INTERPRETED") or not may_have_compiler():
        return []
    from mypyc.build import mypycify

    modules = sorted(str(path) for pattern in HOT for path in PACKAGE.glob(pattern) if path.stem not in COLD)
    # An isolated build has none of our dependencies, and the compiled modules need none.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    built = mypycify([*flags, *modules], opt_level="3", debug_level="0", group_name="cardwright.compiled")
    for extension in built:
        extension.optional = True
        extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
    return built


class AllOrNothing(build_ext):
    """Each module's extension only opens one shared library, so part of a build is worse than none."""

    def run(self) -> None:
        super().run()
        outputs = [Path(self.get_ext_fullpath(extension.name)) for extension in self.extensions]
        if not all(path.exists() for path in outputs):
            for path in outputs:
                path.unlink(missing_ok=True)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
