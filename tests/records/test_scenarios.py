from pathlib import Path

import pytest

from cardwright.records.scenario import run_file

FILES = sorted((Path(__file__).parents[1] / "scenarios").glob("*.toml"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_case_passes(path):
    failures = [f"{result.name}: {result.failure}" for result in run_file(path) if result.failure]
    assert not failures, "\n".join(failures)
