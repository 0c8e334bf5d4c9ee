"""Compile the rules with mypyc. Where that fails, the same code is installed to run interpreted."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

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
# Hidden symbols and a larger allowance let the compiler inline mypyc's list helpers: about a tenth faster.
INLINING = ["-fvisibility=hidden", "--param=max-inline-insns-auto=60", "--param=inline-unit-growth=80"]
# The rules wait on the instruction cache, so their code is not padded.
PACKED = ["-falign-jumps=1", "-falign-loops=1", "-falign-labels=1"]
# To check indentation, GCC reads the file again for each `if`, which takes minutes in one this long.
QUIET = ["-Wno-misleading-indentation"]
C_FLAGS = {"linux": [*INLINING, *QUIET, "-fno-plt"], "darwin": ["-fvisibility=hidden"]}.get(sys.platform, [])
# All the C is one file. This lets GCC work on it with every core.
ON_EVERY_CORE = ["-flto=auto"]
# What runs only for an error or for a number of more than 62 bits, and what runs once, at import.
SELDOM_RUN = [
    *("CPy_AddTraceback", "CPy_TypeError", "CPy_TypeErrorTraceback", "CPy_AttributeError", "CPyError_OutOfMemory"),
    *("PyErr_SetString", "CPyTagged_IncRef", "CPyTagged_DecRef", "CPyTagged_IsEq_", "CPyTagged_IsLt_"),
    *("CPyTagged_Add_", "CPyTagged_Subtract_", "CPyTagged_Rshift_", "CPyTagged_BitwiseLongOp_", "CPyTagged_Negate_"),
    *("CPyTagged_Invert_", "PyErr_Occurred"),
]
RUN_ONCE = re.compile(
    r"^(?=(?:char CPyDef_\w+___top_level__|int CPyExec_\w+|int CPyGlobalsInit)\(.*(?<!;)$)", re.MULTILINE
)
# What only Python calls: these unpack arguments, or get and set attributes. They are kept small and out of the way.
WRAPPERS = re.compile(r"^(?=(?:PyObject \*CPyPy_\w+|\w+_[gs]et_\w+\(.*closure)\W.*(?<!;)$)", re.MULTILINE)
# An item that is taken from a list only to be read as an int needs no reference of its own.
READ_AS_INT = r"(    if \(likely\(PyLong_Check\(\1\)\)\)\n.*\n    else \{\n.*\n    \}\n)    CPy_DECREF\(\1\);\n"
BORROWINGS = {
    r"    CPy_INCREF\((\w+)\);\n" + READ_AS_INT: r"\2",
    r"    (\w+) = (CPyList_GetItem(?:Int64)?)(\(.*\n    if .*\n.*\n.*\n    \}\n)"
    + READ_AS_INT: r"    \1 = \2Borrow\3\4",
}
SHORTCUTS = Path("tools/shortcuts.h")
END_OF_RUNTIME = '#include "__native_'
# For CI, which tests what mypyc makes of the code and not its speed. It builds in half the time.
UNOPTIMISED = bool(os.environ.get("CARDWRIGHT_UNOPTIMISED"))
COMPILER = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]


def may_have_compiler() -> bool:
    """On Windows, only trying will tell."""
    return sys.platform == "win32" or shutil.which(COMPILER) is not None


def is_gcc() -> bool:
    if sys.platform != "linux":
        return False
    return "Free Software Foundation" in subprocess.run([COMPILER, "--version"], capture_output=True, text=True).stdout


def tune(source: Path) -> None:
    """Add our shortcuts, and tell GCC what seldom runs. It then builds sooner, and packs the rest closer together."""
    code = source.read_text()
    if "cold, noinline" not in code:
        hints = "".join(f"extern __typeof__({name}) {name} __attribute__((cold, noinline));\n" for name in SELDOM_RUN)
        for pattern, borrowing in BORROWINGS.items():
            code = re.sub(pattern, borrowing, code)
        code = WRAPPERS.sub('__attribute__((optimize("Os"), section(".text.wrappers"))) ', code)
        code = code.replace(END_OF_RUNTIME, SHORTCUTS.read_text() + END_OF_RUNTIME, 1)
        source.write_text('#include "CPy.h"\n' + hints + RUN_ONCE.sub('__attribute__((optimize("O0"))) ', code))


def extensions() -> list[Extension]:
    if os.environ.get("CARDWRIGHT_INTERPRETED") or not may_have_compiler():
        return []
    from mypyc.build import mypycify

    modules = sorted(str(path) for pattern in HOT for path in PACKAGE.glob(pattern) if path.stem not in COLD)
    # An isolated build has none of our dependencies, and the compiled modules need none.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    level = "0" if UNOPTIMISED else "3"
    built = mypycify([*flags, *modules], opt_level=level, debug_level="0", group_name="cardwright.compiled")
    for extension in built:
        extension.optional = True
        extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
    if is_gcc():
        library = built[0]
        tune(Path(library.sources[0]))
        library.extra_compile_args += [] if UNOPTIMISED else [*PACKED, *ON_EVERY_CORE]
        library.extra_link_args = [*library.extra_compile_args]
    return built


class AllOrNothing(build_ext):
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
