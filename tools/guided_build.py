"""Have GCC build the rules twice: once to count what workload.py runs, and then by those counts."""

import shutil
import subprocess
import sys
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/cardwright")
WORKLOAD = Path(__file__).with_name("workload.py")
# All the C is one file. This lets GCC work on it with every core.
ON_EVERY_CORE = ["-flto=auto"]
# The first build leaves out slow steps that come after the counters are placed.
UNPOLISHED = ["--param=inline-unit-growth=0", "-fno-gcse", "-fno-schedule-insns2", "-fno-tree-pre", "-fira-region=one"]
COUNTING = ["-fprofile-generate", "-fprofile-update=single", *UNPOLISHED]
# GCC counts a function's error paths against inlining it, so it needs a larger allowance.
INLINING = ["--param=max-inline-insns-auto=150", "--param=max-inline-insns-single=300", "--param=inline-unit-growth=80"]
# The rules' loops are short, so copying their bodies only fills the instruction cache.
UNCOPIED = ["-fno-unroll-loops", "-fno-peel-loops", "-fno-tracer", "-fno-reorder-blocks-and-partition"]
GUIDED = ["-fprofile-use", "-Wno-missing-profile", "--param=hot-bb-count-ws-permille=999", *INLINING, *UNCOPIED]


class GuidedBuild(build_ext):
    """The first extension is the library, and the others only open it."""

    def build_extensions(self) -> None:
        library, *others = self.extensions
        self.build_into(self.build_lib, others, [])
        if self.is_stale(library):
            self.count(library)
            self.build_into(self.build_lib, [library], [*ON_EVERY_CORE, *GUIDED])

    def is_stale(self, library: Extension) -> bool:
        built = Path(self.get_ext_fullpath(library.name))
        inputs = [Path(path) for path in (*library.sources, *library.depends, __file__, WORKLOAD)]
        return not built.exists() or any(path.stat().st_mtime > built.stat().st_mtime for path in inputs)

    def count(self, library: Extension) -> None:
        """Without counts, GCC goes by its own guesses. That is better than by some of them."""
        self.forget_counts()
        Path(self.get_ext_fullpath(library.name)).unlink(missing_ok=True)
        with TemporaryDirectory() as folder:
            shutil.copytree(self.build_lib, folder, dirs_exist_ok=True)
            shutil.copytree(
                PACKAGE, Path(folder, PACKAGE.name), dirs_exist_ok=True, ignore=shutil.ignore_patterns("*.so")
            )
            self.build_into(folder, [library], [*ON_EVERY_CORE, *COUNTING])
            if subprocess.run([sys.executable, shutil.copy(WORKLOAD, folder)]).returncode:
                self.forget_counts()

    def forget_counts(self) -> None:
        for counts in Path(self.build_temp).rglob("*.gcda"):
            counts.unlink()

    def build_into(self, folder: str, extensions: list[Extension], flags: list[str]) -> None:
        usual = self.build_lib, self.extensions
        self.build_lib, self.extensions = folder, [with_flags(each, flags) for each in extensions]
        try:
            super().build_extensions()
        finally:
            self.build_lib, self.extensions = usual


def with_flags(extension: Extension, flags: list[str]) -> Extension:
    changed = copy(extension)
    changed.extra_compile_args = changed.extra_link_args = [*extension.extra_compile_args, *flags]
    return changed
