import pytest

from tests.server.designers import MOTH, Tab
from tests.server.devices import Browser


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr("cardwright.server.projects.keystrokes.REWRITING_SECONDS", 60)


@pytest.fixture
def ana(client):
    return Browser(client).become("Ana")


@pytest.fixture
def tab(ana):
    """An expansion with one card."""
    return Tab.start(ana).with_card(**MOTH, text="When this is destroyed, draw 2 cards.")
