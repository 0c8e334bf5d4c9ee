"""How the balance benchmarks print a share of games won."""

from cardwright.lab.formatting import percent_range
from cardwright.lab.stats import rate


def with_interval(wins: float, games: int) -> str:
    share = rate(wins, games)
    return f"{share.value:.1%} ({percent_range(share)})"
