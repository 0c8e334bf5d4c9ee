"""A bot's weights, kept in a JSON file beside it. benchmarks/fit_weights.py fits them by self-play."""

import json
from pathlib import Path


def weights_in(package: str) -> dict[str, float]:
    """Those of the bot in this package."""
    return {name: float(weight) for name, weight in json.loads(file_of(package).read_text(encoding="utf-8")).items()}


def file_of(package: str) -> Path:
    return Path(__file__).parents[2].joinpath(*package.split("."), "weights.json")
