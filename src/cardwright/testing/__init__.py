"""Tests that every game must pass, shipped for plug-ins to run too. They need the `testing` extra."""

import pytest

pytest.register_assert_rewrite("cardwright.testing.checks", "cardwright.testing.suite")

from cardwright.testing.suite import Conformance  # noqa: E402

__all__ = ["Conformance"]
