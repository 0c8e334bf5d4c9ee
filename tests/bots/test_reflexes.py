from statistics import quantiles

import pytest

from cardwright.bots.reflexes import EASY, HARD, NORMAL, QUICKEST_MS, SLOWEST_MS
from cardwright.engine.rng import seeded


@pytest.mark.parametrize("reflexes", [EASY, NORMAL, HARD])
def test_reaction_times_spread_around_the_median_within_human_limits(reflexes):
    rng = seeded(1)
    times = [reflexes.time_ms(rng) for _ in range(2000)]
    low, middle, high = quantiles(times)
    assert QUICKEST_MS < min(times) < max(times) < SLOWEST_MS
    assert middle == pytest.approx(reflexes.median_ms, rel=0.05)
    assert high - low > 100


def test_misses_and_false_alarms_come_at_their_rates():
    rng = seeded(2)

    def rate(real, resemblance):
        return sum(EASY.reacts(rng, real, resemblance) for _ in range(5000)) / 5000

    assert rate(True, 1.0) == pytest.approx(1 - EASY.misses, abs=0.02)
    assert rate(False, 1.0) == pytest.approx(EASY.false_alarms, abs=0.015)
    assert rate(False, 0.0) == 0
