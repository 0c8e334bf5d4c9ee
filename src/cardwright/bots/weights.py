"""A bot's weights, kept in JSON files beside it. benchmarks/fit_weights.py and fit_value.py fit them by self-play."""

import json
from pathlib import Path


def weights_in(package: str) -> dict[str, float]:
    """Those of the bot in this package."""
    return {name: float(weight) for name, weight in json.loads(file_of(package).read_text(encoding="utf-8")).items()}


def network_in(package: str) -> list[list[float]]:
    """The units of its fitted value."""
    units: list[list[float]] = json.loads(file_of(package, "value").read_text(encoding="utf-8"))
    return units


def file_of(package: str, name: str = "weights") -> Path:
    return Path(__file__).parents[2].joinpath(*package.split("."), f"{name}.json")
