from collections.abc import Iterator

import pytest
from threadpoolctl import threadpool_limits

from cardwright.catalogue.games import built_in


@pytest.fixture(autouse=True)
def high_card_on_the_shelf() -> Iterator[None]:
    built_in()["high-card"] = "tests.lab.high_card"
    yield
    del built_in()["high-card"]


@pytest.fixture(autouse=True, scope="module")
def one_blas_thread() -> Iterator[None]:
    """As in a run. Small products are many times slower on several threads, if the cores are busy."""
    with threadpool_limits(1):
        yield
