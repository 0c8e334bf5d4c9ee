"""Tests that every game must pass. They are part of the package, for plug-ins to use too. It needs the `testing` extra."""

import pytest

pytest.register_assert_rewrite("cardwright.testing.checks", "cardwright.testing.suite")

from cardwright.testing.suite import Conformance  # noqa: E402

__all__ = ["Conformance"]
