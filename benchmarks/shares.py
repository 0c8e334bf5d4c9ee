"""How the balance benchmarks print a share of games won."""

from cardwright.lab.stats import rate
from cardwright.lab.words import percent_range


def with_interval(wins: float, games: int) -> str:
    share = rate(wins, games)
    return f"{share.value:.1%} ({percent_range(share)})"
