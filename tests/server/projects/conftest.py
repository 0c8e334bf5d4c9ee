import pytest

from tests.server.designers import MOTH, Tab
from tests.server.devices import Browser


@pytest.fixture
def ana(client):
    return Browser(client).become("Ana")


@pytest.fixture
def tab(ana):
    """An expansion with one card."""
    return Tab.start(ana).with_card(**MOTH, text="When this is destroyed, draw 2 cards.")
