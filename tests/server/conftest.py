import pytest

from cardwright.catalogue.games import built_in
from tests.server.guests import serving


@pytest.fixture
def client(tmp_path):
    with serving(tmp_path) as client:
        yield client


@pytest.fixture
def dare(monkeypatch):
    """Puts the test game on the shelf."""
    monkeypatch.setitem(built_in(), "dare", "tests.server.dare")
    return "dare"
